// What the editors share: the history, saving through kills and full disks, drafts and deleting.
#include "app/edit/drafts.h"
#include "app/edit/own_files.h"
#include "base/files.h"
#include "base/rng.h"
#include "system/clock.h"
#include "tests/support/fight.h"
#include "tests/support/scratch.h"

#include <string.h>
#ifndef _WIN32
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

#define OWN "mods/" OWN_MOD

// A unit whose hat has a picture of its own, unless `picture` is 0.
typedef struct Version {
    const char *name, *more;
    int health, picture; // bytes
} Version;

typedef struct Bench {
    Document document;
    Version version;
    ARRAY(Catalog *) catalogs;
} Bench;

static const char *name_of(const Document *document) {
    return ((const Version *)document->version)->name;
}

static void write_unit(const Document *document, Written *written, Arena *arena) {
    const Version *version = document->version;
    written->text = arena_printf(arena, "name: %s\nhealth: %d\n%s\n", version->name,
                                 version->health, version->more);
    if (!version->picture) return;
    size_t size = (size_t)version->picture;
    const char *picture =
        written_companion(written, "hat.png",
                          memset(arena_alloc(arena, size, 1), version->health, size), size, arena);
    written->text =
        arena_printf(arena, "%slook: [{shape: box, on: head, size: [1, 1, 1], texture: %s}]\n",
                     written->text, picture);
}

static const DocumentKind unit_kind = {
    .schema = &unit_schema, .size = sizeof(Version), .name = name_of, .write = write_unit};

static const Catalog *reload(void *context) {
    Errors ignored = {0};
    Catalog *catalog = catalog_load((const char *[]){SOURCE_DIR "/data", OWN}, 2, &ignored);
    errors_free(&ignored);
    array_push(&((Bench *)context)->catalogs, catalog);
    return catalog;
}

static void start(Bench *bench, const char *name) {
    *bench = (Bench){.version = {name, "", 100, 0}};
    document_start(&bench->document, &unit_kind, reload(bench), &bench->version, "mods", NULL);
}

static void finish(Bench *bench) {
    document_free(&bench->document);
    while (bench->catalogs.count)
        catalog_destroy(bench->catalogs.items[--bench->catalogs.count]);
    array_free(&bench->catalogs);
}

static void set_health(Bench *bench, int health, const char *gesture) {
    bench->version.health = health;
    document_changed(&bench->document, gesture);
}

static const char *save(Bench *bench) {
    document_changed(&bench->document, NULL);
    return document_save(&bench->document, reload, bench, scratch_errors());
}

static void a_gesture_is_one_step_and_a_new_change_ends_the_future(void **state) {
    (void)state;
    Bench bench;
    start(&bench, "Ogre");
    Document *document = &bench.document;
    set_health(&bench, 100, NULL);
    assert_false(document_undo(document));
    set_health(&bench, 101, "drag");
    set_health(&bench, 102, "drag");
    document_end_gesture(document);
    set_health(&bench, 103, "drag");
    assert_true(document_undo(document) && bench.version.health == 102);
    assert_true(document_undo(document) && bench.version.health == 100);
    assert_false(document_is_unsaved(document));
    assert_true(document_redo(document) && bench.version.health == 102);
    assert_true(document_is_unsaved(document));
    set_health(&bench, 104, "drag");
    assert_false(document_redo(document));
    assert_true(document_undo(document) && bench.version.health == 102);
    for (int i = 0; i < DOCUMENT_UNDO_STEPS + 50; i++)
        set_health(&bench, 200 + i, NULL);
    assert_int_equal(document->past.count, DOCUMENT_UNDO_STEPS);
    while (document_undo(document)) {
    }
    assert_int_equal(bench.version.health, 100);
    finish(&bench);
}

static void a_file_keeps_its_id_and_takes_no_others_name(void **state) {
    (void)state;
    Bench bench;
    start(&bench, "Ogre");
    assert_string_equal(save(&bench), OWN "/units/ogre.yaml");
    bench.version.name = "Troll";
    assert_string_equal(save(&bench), OWN "/units/ogre.yaml");
    bench.version.name = "SWORDSMAN";
    assert_null(save(&bench));
    assert_contains(scratch_take_errors(), "there is a unit 'swordsman' already");
    document_detach(&bench.document);
    bench.version.name = "troll";
    assert_null(save(&bench));
    assert_contains(scratch_take_errors(), "there is a unit 'ogre' already");
    assert_string_equal(own_free_name(reload(&bench), &unit_schema, "troll", scratch_arena()),
                        "troll 2");
    bench.version.name = "Ogre";
    assert_string_equal(save(&bench), OWN "/units/ogre_2.yaml");
    assert_contains(scratch_read(OWN "/units/ogre.yaml"), "name: Troll");
    finish(&bench);
}

static void what_another_file_needs_is_neither_spoilt_nor_deleted(void **state) {
    (void)state;
    Bench bench;
    start(&bench, "Ogre");
    bench.version.more = "cost: 100";
    bench.version.picture = 10;
    const char *path = save(&bench), *text = scratch_read(path);
    scratch_write(
        OWN "/campaigns/raid.yaml",
        "name: The Raid\nlevels:\n- {id: one, budget: 150, solution: [{unit: ogre, at: "
        "[-5, 0]}], battle: {teams: [{name: You}, {units: [{unit: clubman, at: [5, 0]}]}]}}");
    bench.version.more = "cost: 200";
    assert_null(save(&bench));
    assert_contains(scratch_take_errors(), "the campaign 'The Raid' needs it as it is");
    assert_string_equal(scratch_read(path), text);
    disk_remove(OWN "/campaigns/raid.yaml");

    scratch_write(OWN "/units/heir.yaml", "extends: ogre\nname: Heir\n");
    assert_null(own_delete("mods", &unit_schema, "ogre", reload, &bench, scratch_arena(),
                           scratch_errors()));
    assert_string_equal(scratch_take_errors(),
                        "the unit 'Heir' needs it; change or delete that first\n");
    assert_string_equal(scratch_read(path), text);
    disk_remove(OWN "/units/heir.yaml");

    const char *aside =
        own_delete("mods", &unit_schema, "ogre", reload, &bench, scratch_arena(), scratch_errors());
    assert_string_equal(scratch_list(OWN "/units"), "");
    assert_non_null(library_read(catalog_library(fight_catalog()), &unit_schema, aside,
                                 scratch_arena(), scratch_errors()));
    finish(&bench);
}

static void only_companions_that_nothing_names_are_swept(void **state) {
    (void)state;
    Bench bench;
    start(&bench, "Ogre");
    scratch_write(OWN "/units/mine-12345678.png", "a picture of the player's");
    bench.version.picture = 10;
    save(&bench);
    document_detach(&bench.document);
    bench.version.name = "Twin";
    save(&bench);
    bench.version.picture = 11;
    save(&bench);
    bench.version.picture = 12;
    save(&bench);
    assert_non_null(catalog_find(reload(&bench), &unit_schema, "ogre"));
    assert_string_equal(scratch_run(0, "ls " OWN "/units/*.png | wc -l").out, "3\n");
    assert_true(file_exists(OWN "/units/mine-12345678.png"));
    finish(&bench);
}

static const Catalog *keep_first_catalog(void *context) {
    return ((Bench *)context)->catalogs.items[0];
}

static void a_save_follows_only_the_link_that_its_document_came_through(void **state) {
    (void)state;
    skip_on_windows(WINE_HIDES_LINKS);
    Bench bench;
    start(&bench, "Ogre");
    const char *path = save(&bench);
    scratch_run(0, "mv %s kept; ln -s \"$PWD/kept\" %s", path, path);
    set_health(&bench, 123, NULL);
    assert_non_null(save(&bench));
    assert_contains(scratch_read("kept"), "health: 123");
    document_detach(&bench.document);
    bench.version.name = "Troll";
    scratch_write("precious", "old");
    scratch_run(0, "ln -s \"$PWD/precious\" " OWN "/units/troll.yaml");
    // As when the player's own mod is switched off, so that its ids seem free.
    catalog_destroy(bench.catalogs.items[0]);
    bench.catalogs.items[0] =
        catalog_load((const char *[]){SOURCE_DIR "/data"}, 1, scratch_errors());
    bench.document.catalog = bench.catalogs.items[0];
    assert_null(document_save(&bench.document, keep_first_catalog, &bench, scratch_errors()));
    assert_contains(scratch_take_errors(), "troll.yaml is a link");
    assert_string_equal(scratch_read("precious"), "old");
    finish(&bench);
}

#ifdef _WIN32
NEEDS_LINUX(a_full_disk_leaves_the_file_and_the_draft_as_they_were, "setrlimit and fork")
NEEDS_LINUX(a_kill_at_any_moment_leaves_whole_files, "setrlimit and fork")
#else
static void limit_files(rlim_t bytes) {
    signal(SIGXFSZ, SIG_IGN);
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
    setrlimit(RLIMIT_FSIZE, &limit);
}

// The disk fills at once, within the picture, or within the YAML after it.
static void a_full_disk_leaves_the_file_and_the_draft_as_they_were(void **state) {
    (void)state;
    Bench bench;
    start(&bench, "Ogre");
    Draft draft = {0};
    bench.version.picture = 40;
    const char *path = save(&bench), *text = scratch_read(path),
               *files = scratch_list(OWN "/units");
    assert_true(draft_keep(&draft, &bench.document, "drafts", scratch_errors()));
    for (rlim_t room = 0; room <= 60; room += 30) {
        set_health(&bench, 200 + (int)room, NULL);
        limit_files(room);
        bool saved = save(&bench),
             kept = draft_keep(&draft, &bench.document, "drafts", scratch_errors());
        limit_files(RLIM_INFINITY);
        assert_false(saved || kept);
        assert_contains(scratch_take_errors(), "cannot write");
        assert_true(document_is_unsaved(&bench.document));
        assert_string_equal(scratch_read(path), text);
        assert_string_equal(scratch_list(OWN "/units"), files);
        assert_string_equal(scratch_read("drafts/1/units/ogre.yaml"), text);
        assert_string_equal(scratch_list("drafts/1/units"), files);
    }
    assert_non_null(save(&bench));
    assert_contains(scratch_read(path), "health: 260");
    draft_drop(&draft);
    assert_string_equal(scratch_list("drafts"), "");
    finish(&bench);
}

// Tells of each version through `told` once it is on the disk.
static _Noreturn void write_for_ever(Bench *bench, const char *path, int told) {
    Draft draft = {0};
    for (int health = 1;; health++) {
        set_health(bench, health, NULL);
        if (document_store(&bench->document, &unit_schema, path, scratch_errors()) !=
                STORED_WHOLE ||
            !draft_keep(&draft, &bench->document, "drafts", scratch_errors()) ||
            write(told, &health, sizeof health) < 0)
            _exit(1);
        own_sweep(OWN);
    }
}

static void assert_whole(const char *path, int least_health) {
    const UnitDef *unit = library_read(catalog_library(fight_catalog()), &unit_schema, path,
                                       scratch_arena(), scratch_errors());
    assert_string_equal(scratch_take_errors(), "");
    assert_at_least(unit->health, least_health);
    size_t size;
    const char *picture =
        file_read(unit->look.items[0].texture, 1, &size, scratch_arena(), scratch_errors());
    assert_int_equal(size, 300000);
    assert_int_equal(picture[size - 1], (char)(int)unit->health);
}

static void a_kill_at_any_moment_leaves_whole_files(void **state) {
    (void)state;
    Bench bench;
    start(&bench, "Ogre");
    bench.version.picture = 300000;
    const char *path = save(&bench);
    Rng dice = rng_make(16, 0);
    for (int i = 0; i < check_cases(12, 100); i++) {
        int ends[2], health = 0, next = 1;
        assert_int_equal(pipe(ends), 0);
        pid_t child = fork();
        if (!child) write_for_ever(&bench, path, ends[1]);
        close(ends[1]);
        assert_int_equal(read(ends[0], &health, sizeof health), sizeof health);
        LeftDraft left;
        bool taken_alive = draft_find("drafts", &next, &left, scratch_arena());
        clock_sleep(rng_range(&dice, 0, 0.03f));
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
        while (read(ends[0], &health, sizeof health) > 0) {
        }
        close(ends[0]);
        assert_false(taken_alive);
        assert_whole(path, health);
        next = 1;
        assert_true(draft_find("drafts", &next, &left, scratch_arena()));
        assert_string_equal(left.id, "ogre");
        assert_whole(left.path, health);
        draft_drop(&left.draft);
    }
    finish(&bench);
}
#endif

static void a_draft_stays_at_the_last_version_that_loads(void **state) {
    (void)state;
    Bench bench;
    start(&bench, "Ogre");
    Draft draft = {0};
    for (int health = 50; health >= -50; health -= 100) {
        set_health(&bench, health, NULL);
        assert_true(draft_keep(&draft, &bench.document, "drafts", scratch_errors()));
    }
    draft_let_go(&draft);
    LeftDraft left;
    assert_true(draft_find("drafts", &(int){1}, &left, scratch_arena()));
    assert_null(left.id);
    assert_contains(scratch_read(left.path), "health: 50");
    draft_drop(&left.draft);
    finish(&bench);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_gesture_is_one_step_and_a_new_change_ends_the_future),
        scratch_test(a_file_keeps_its_id_and_takes_no_others_name),
        scratch_test(what_another_file_needs_is_neither_spoilt_nor_deleted),
        scratch_test(only_companions_that_nothing_names_are_swept),
        scratch_test(a_save_follows_only_the_link_that_its_document_came_through),
        scratch_test(a_full_disk_leaves_the_file_and_the_draft_as_they_were),
        scratch_test(a_kill_at_any_moment_leaves_whole_files),
        scratch_test(a_draft_stays_at_the_last_version_that_loads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

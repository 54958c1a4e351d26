// Packs, manifests and the folder of installed mods, through the program.
#include "base/archive.h"
#include "base/files.h"
#include "base/save.h"
#include "sim/battle_def.h"
#include "tests/support/scratch.h"
#include "units/catalog.h"

#include <string.h>

#define HOME "XDG_DATA_HOME=\"$PWD/home\" XDG_CONFIG_HOME=\"$PWD/config\" "

static const char WEDGE[] = "mtllib tin hat.mtl\nusemtl tin\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\n"
                            "f 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n";

static void write_hat(const char *folder) {
    scratch_write(arena_printf(scratch_arena(), "%s/hat.obj", folder), "%s", WEDGE);
    scratch_write(arena_printf(scratch_arena(), "%s/tin hat.mtl", folder),
                  "newmtl tin\nKd 0 0 1\n");
}

static void write_knights(void) {
    scratch_write("knights/mod.yaml", "{name: Tin Knights, version: 1.10, author: Ada}");
    scratch_write("knights/README.md", "Knights of tin.");
    scratch_write("knights/units/squire.yaml",
                  "{extends: swordsman, health: 77, look: [{mesh: meshes/hat.obj, on: head, size: "
                  "[0.3, 0.3, 0.3]}]}");
    scratch_write("knights/maps/pit.yaml",
                  "{size: [40, 40], ground: {image: heights/pit.png, image_height: 1}}");
    scratch_write("knights/battles/joust.yaml",
                  "{map: pit, teams: [{units: [{unit: squire, at: [-2, 0]}]}, {units: [{unit: "
                  "clubman, at: [2, 0]}]}]}");
    write_hat("knights/meshes");
    scratch_run(
        0, "mkdir knights/heights && cp \"$SOURCE/data/maps/tarn.png\" knights/heights/pit.png");
}

static const char *hash_with(const char *options) {
    Ran ran = scratch_run(0, HOME "fracas run joust --seconds 0.2 --json --strict %s", options);
    return json_string_value(json_object_get(scratch_json(ran.out), "hash"));
}

// As a desktop zips a folder: with the folder itself, and litter beside it.
static void zip_with_wrapping(const char *from, const char *to) {
    size_t size;
    Archive archive = {0};
    const char *bytes = file_read(from, 1, &size, scratch_arena(), scratch_errors());
    archive_unpack(&archive, bytes, size, ARCHIVE_MAX_MB);
    ArchiveFile *files = ARENA_NEW(scratch_arena(), ArchiveFile, 2 * archive.count);
    for (int i = 0; i < 2 * archive.count; i++) {
        files[i] = archive.files[i / 2];
        files[i].name = arena_printf(scratch_arena(), "%sknights-main/%s", i % 2 ? "__MACOSX/" : "",
                                     files[i].name);
    }
    bytes = archive_pack(to, files, 2 * archive.count, &size, scratch_arena(), scratch_errors());
    assert_true(file_write(to, bytes, size, scratch_errors()));
    arena_free(&archive.arena);
}

static void a_pack_fights_as_its_folder_does(void **state) {
    (void)state;
    write_knights();
    assert_contains(scratch_run(0, "fracas pack knights --strict").out,
                    "Packed 8 files into tin-knights.zip");
    scratch_run(0, "cd knights && touch -d 2001-01-01 units/* && chmod +x mod.yaml && touch "
                   "units/squire.yaml~ Thumbs.db && "
                   "TZ=XXX-9 fracas pack . -o again.zip && fracas pack . -o again.zip --strict && "
                   "cmp again.zip ../tin-knights.zip");
    scratch_run(0, "fracas check tin-knights.zip --strict");
    const char *hash = hash_with("--data knights");
    assert_string_equal(hash_with("--data tin-knights.zip"), hash);
    zip_with_wrapping("tin-knights.zip", "deep.zip");
    assert_string_equal(hash_with("--data deep.zip"), hash);
    scratch_run(0, "mkdir -p deep/__MACOSX/knights/units home/fracas/mods && cp -r knights deep/");
    assert_string_equal(hash_with("--data deep/"), hash);

    scratch_run(0, "mv deep.zip home/fracas/mods");
    assert_string_equal(hash_with("--mods"), hash);
    assert_contains(scratch_run(2, HOME "fracas run joust").err, "no such file or battle");
    scratch_write("config/fracas/settings.yaml", "mods_off: [deep.zip]");
    assert_contains(scratch_run(2, HOME "fracas --mods run joust").err, "no such file or battle");
}

static void pack_refuses_what_would_not_travel(void **state) {
    (void)state;
    scratch_write("bad/units/ogre.yaml", "helth: 1");
    scratch_write("vague/mod.yaml", "version: latest");
    scratch_write("doubtful/units/ogre.yml.txt", "health: 1");
    scratch_write("doubtful/units/imp.yaml", "health: 1");
    scratch_write("fake.zip", "text\n");
    assert_true(folder_make("empty", scratch_errors()));
    write_hat("hidden/.art");
    scratch_write("hidden/units/imp.yaml", "look: [{mesh: .art/hat.obj, size: [1, 1, 1]}]");
    static const char *const cases[][2] = {
        {"pack hidden -o out.zip", ".art/hat.obj: the mod uses this"},
        {"pack bad -o out.zip", "bad/units/ogre.yaml:1:1: helth"},
        {"pack vague -o out.zip", "version: 'latest' is not numbers"},
        {"pack doubtful -o out.zip --strict", "it belongs at units/ogre.yaml"},
        {"pack empty -o out.zip", "holds no mod"},
        {"pack doubtful -o out.tar", "must end in .zip"},
        {"check fake.zip", "fake.zip: the pack is refused: it is not a zip archive"},
        {"run demo --data missing.zip", "no pack 'missing.zip'"},
        {"run \"$SOURCE/tests/released/data.zip\"", "a pack goes after --data"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(scratch_run(2, "fracas %s", cases[i][0]).err, cases[i][1]);
    assert_false(file_exists("out.zip"));

    assert_contains(scratch_run(0, "fracas check vague").err,
                    "vague/mod.yaml:1:10: warning: version");
    scratch_write("bad/units/ogre.yaml",
                  "look: [{mesh: ../../elsewhere/hat.obj, size: [1, 1, 1]}]");
    assert_contains(scratch_run(2, "fracas check bad").err, "it leads outside the mod");
}

static void requirements_order_mods_and_clashes_are_told(void **state) {
    (void)state;
    scratch_write("knights/mod.yaml", "{name: Tin Knights, version: 1.10}");
    scratch_write("knights/units/squire.yaml", "{extends: swordsman, health: 77}");
    scratch_write("patch/mod.yaml", "requires: [tin knights >= 1.9]");
    scratch_write("patch/units/squire.yaml", "{extends: squire, health: 888}");
    scratch_write("rival/Units/Squire.yml", "{extends: clubman, health: 999}");
    assert_contains(scratch_run(0, "fracas list units --data patch --data knights --strict").out,
                    " 888 ");
    assert_contains(scratch_run(2, "fracas check patch").err,
                    "patch/mod.yaml: warning: patch needs the pack 'tin knights' 1.9 or later, "
                    "which is not loaded");
    Ran ran = scratch_run(0, "fracas list units --data knights --data rival");
    assert_contains(ran.out, " 999 ");
    assert_contains(
        ran.err,
        "rival/Units/Squire.yml: warning: 'squire' is also defined by knights/units/squire.yaml");
    assert_contains(scratch_run(0, "cp -r knights copy && fracas check knights copy").err,
                    "Tin Knights 1.10 is loaded twice");
    scratch_write("patch/mod.yaml", "requires: [Tin Knights >= 1.10.1]");
    assert_contains(scratch_run(0, "fracas check patch knights").err,
                    "1.10.1 or later, and knights is version 1.10");
    scratch_write("knights/mod.yaml", "{name: Tin Knights, requires: [patch]}");
    assert_contains(scratch_run(0, "fracas check patch knights").err,
                    "requiring 'patch' makes a loop");
}

static void a_saved_file_names_the_pack_that_it_needs(void **state) {
    (void)state;
    write_knights();
    scratch_run(0, "fracas pack knights -o k.zip && mkdir saved");
    Catalog *catalog =
        catalog_load((const char *[]){SOURCE_DIR "/data", "k.zip"}, 2, scratch_errors());
    BattleDef *def = battle_def_load(catalog, "joust", scratch_arena(), scratch_errors());
    assert_true(battle_def_save(def, "saved/joust.yaml", scratch_errors()));
    UnitDef hero = *(const UnitDef *)catalog_find(catalog, &unit_schema, "squire");
    hero.health = 500;
    SaveOptions options = {.base = catalog_find(catalog, &unit_schema, "squire"),
                           .known = catalog_library(catalog)};
    assert_true(save_file(&unit_schema, &hero, options, "saved/hero.yaml", scratch_errors()));
    scratch_run(0, "fracas check saved --data k.zip --strict");
    scratch_run(0, "fracas check saved --data knights --strict");
    assert_string_equal(
        scratch_run(2, "fracas run saved/joust.yaml").err,
        "saved/joust.yaml:2:11: this battle needs the pack 'Tin Knights' 1.10 or later, which is "
        "not loaded; install it and switch it on, or give it with --data\n");
    assert_contains(scratch_run(2, "fracas check saved/hero.yaml").err,
                    "this unit needs the pack 'Tin Knights'");

    // A battle's own mesh belongs to no pack, so it goes along, with all that it names.
    write_hat("loose/art");
    scratch_write(
        "loose/a.yaml",
        "teams: [{units: [{at: [0, 0], unit: {look: [{mesh: art/hat.obj, size: [1, 1, 1]}]}}]}]");
    def = battle_def_load(catalog, "loose/a.yaml", scratch_arena(), scratch_errors());
    assert_true(battle_def_save(def, "saved/a.yaml", scratch_errors()));
    scratch_run(
        0, "rm -r loose && test -f saved/*/'tin hat.mtl' && fracas check saved/a.yaml --strict");
    catalog_destroy(catalog);
}

static void the_released_data_loads_as_a_mod(void **state) {
    (void)state;
    scratch_run(0, "fracas check \"$SOURCE/tests/released/data.zip\"");
    Catalog *catalog = catalog_load(
        (const char *[]){SOURCE_DIR "/data", SOURCE_DIR "/tests/released/data.zip/data"}, 2,
        scratch_errors());
    assert_string_equal(scratch_take_errors(), "");
    const MapDef *tarn = catalog_find(catalog, &map_schema, "tarn");
    assert_contains(tarn->ground.image, "data.zip/");
    catalog_destroy(catalog);
}

static void zip_of_one(const char *path, const char *name) {
    ArchiveFile file = {.name = name, .bytes = "health: 7", .size = 9};
    size_t size;
    const char *bytes = archive_pack(path, &file, 1, &size, scratch_arena(), scratch_errors());
    assert_true(file_write(path, bytes, size, scratch_errors()));
}

static void check_and_data_agree_on_what_a_zip_holds(void **state) {
    (void)state;
    zip_of_one("Weapons.zip", "Weapons/units/ogre.yaml");
    assert_contains(scratch_run(0, "fracas list units --data Weapons.zip --strict").out, "ogre");
    zip_of_one("flat.zip", "ogre.yaml");
    assert_contains(scratch_run(2, "fracas check flat.zip").err, "would not be read");
}

static void a_link_out_of_a_mod_is_not_packed(void **state) {
    (void)state;
    skip_on_windows(WINE_HIDES_LINKS);
    scratch_write("elsewhere/pit.yaml", "ground: {image: tarn.png}");
    scratch_copy(SOURCE_DIR "/data/maps/tarn.png", "elsewhere/tarn.png");
    scratch_run(0, "mkdir linked && ln -s ../elsewhere linked/maps");
    assert_contains(scratch_run(2, "fracas pack linked -o out.zip").err,
                    "linked/maps/pit.yaml: a link leads to");
    assert_contains(scratch_run(0, "fracas check linked").err,
                    "pit.yaml: warning: a link leads to");
    write_hat("elsewhere");
    scratch_write("elsewhere/hat.yaml", "look: [{mesh: hat.obj, size: [1, 1, 1]}]");
    scratch_run(0, "rm elsewhere/pit.yaml && mv linked/maps linked/units");
    assert_contains(scratch_run(2, "fracas check linked").err, "'hat.obj' is outside the mod");
    assert_false(file_exists("out.zip"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_pack_fights_as_its_folder_does),
        scratch_test(pack_refuses_what_would_not_travel),
        scratch_test(requirements_order_mods_and_clashes_are_told),
        scratch_test(a_saved_file_names_the_pack_that_it_needs),
        scratch_test(the_released_data_loads_as_a_mod),
        scratch_test(check_and_data_agree_on_what_a_zip_holds),
        scratch_test(a_link_out_of_a_mod_is_not_packed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

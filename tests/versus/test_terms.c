// The parcel of a match: what goes in it, and what opening one can and cannot do.
#include "base/archive.h"
#include "base/files.h"
#include "sim/replay/replay.h"
#include "system/thread.h"
#include "tests/versus/parties.h"
#include "units/faction.h"
#include "versus/terms/plain.h"

#include <string.h>

#define TEAMS(red, blue) "teams: [{units: [" red "]}, {units: [" blue "]}]\n"
#define DUEL TEAMS("{unit: clubman, at: [-5, 0]}", "{unit: archer, at: [5, 0]}")

static const Customs ONE_ROUND = {.rounds = 1};

// The parcel's files, each as its name and then its bytes as far as they are text.
static const char *contents(const Terms *terms) {
    size_t size;
    const void *parcel = terms_parcel(terms, &size);
    Archive archive = {0};
    archive_unpack(&archive, parcel, size, ARCHIVE_MAX_MB);
    const char *text = "";
    for (const ArchiveFile *file = archive.files; file < archive.files + archive.count; file++)
        text = arena_printf(scratch_arena(), "%s== %s\n%s\n", text, file->name, file->bytes);
    arena_free(&archive.arena);
    return text;
}

static const UnitDef *unit_in(const Terms *terms, const char *id) {
    return catalog_find(terms_catalog(terms), &unit_schema, id);
}

#ifdef _WIN32
#define TEMPORARY_VARIABLE "TMP"
#else
#define TEMPORARY_VARIABLE "TMPDIR"
#endif

static void watch_temporary_files(void) {
    assert_true(folder_make("temporary", scratch_errors()));
    scratch_set_variable(TEMPORARY_VARIABLE, path_whole(scratch_arena(), "temporary"));
}

static bool leaves_no_files(void) {
    scratch_set_variable(TEMPORARY_VARIABLE, NULL);
    return !*folder_list("temporary", scratch_arena(), scratch_errors());
}

static void the_shipped_data_makes_a_tiny_parcel(void **state) {
    (void)state;
    Customs customs = {5, {(const char *[]){"tin_crown", "BOG FOLK"}, 2}, .possession = true};
    Parties parties = parties_meet("demo", customs, fight_catalog(), fight_catalog());
    const Terms *terms = parties.terms[PLAYER_GUEST];
    size_t size;
    terms_parcel(terms, &size);
    assert_at_most(size, 1000);
    assert_false(terms_bring_data(terms));
    assert_false(terms_install(terms, "pack.zip", scratch_errors()));
    assert_contains(scratch_take_errors(), "only the game's own data");
    const Customs *got = terms_customs(terms);
    assert_true(got->rounds == 5 && got->possession && !got->orders);
    assert_string_equal(got->factions.items[0], "Tin Crown");
    int count, knights = 0;
    const UnitDef *const *roster = terms_roster(terms, &count);
    for (int i = 0; i < count; i++) {
        assert_contains("Tin Crown, Bog Folk", roster[i]->faction);
        assert_int_not_equal(roster[i]->role, UNIT_EXTRA);
        knights += roster[i] == unit_in(terms, "knight");
    }
    assert_int_equal(knights, 1);
    assert_int_equal(army_suggested(terms, PLAYER_HOST).count, 0);
    parties_leave(parties);
}

static void the_hosts_army_leaves_no_trace(void **state) {
    (void)state;
#define GUEST "{unit: archer, at: [9, 0], count: 4}"
    Parties one =
        parties_plain(TEAMS("{unit: horse, at: [-5, 3]}, {unit: engineer, at: [-9, 0]}", GUEST));
    Parties other = parties_plain(TEAMS(
        "{unit: engineer, at: [-20, 7], count: 9, group: secret}, {unit: knight, at: [-3, -8]},"
        "{unit: horse, at: [-30, -9], count: 2, order: hold}",
        GUEST));
    assert_string_equal(contents(one.terms[0]), contents(other.terms[0]));
    parties_leave(one);
    parties_leave(other);
}

static const char *refusal_to_make(const char *battle, Customs customs) {
    assert_null(terms_make(parties_battle(fight_catalog(), battle), customs, fight_catalog(),
                           scratch_errors()));
    return scratch_take_errors();
}

static void what_cannot_be_a_match_is_refused(void **state) {
    (void)state;
    assert_contains(refusal_to_make("teams: [{}, {neutral: hostile}]", ONE_ROUND),
                    "two sides, and this has 1");
    assert_contains(refusal_to_make("teams: [{}, {}, {}]", ONE_ROUND), "two sides, and this has 3");
    assert_contains(refusal_to_make(DUEL, (Customs){0}), "rounds: 0 is outside 1..99");
    Customs misspelt = {.rounds = 1, .factions = {(const char *[]){"Tin Crow"}, 1}};
    assert_contains(refusal_to_make(DUEL, misspelt),
                    "no faction 'Tin Crow'; did you mean 'Tin Crown'?");
    scratch_write("mod/factions/nobody.yaml", "name: Nobody");
    Catalog *catalog = parties_catalog("mod");
    Customs empty = {.rounds = 1, .factions = {(const char *[]){"Nobody"}, 1}};
    assert_null(terms_make(parties_battle(catalog, DUEL), empty, catalog, scratch_errors()));
    assert_contains(scratch_take_errors(), "the roster would be empty");
    catalog_destroy(catalog);
}

static void the_hosts_mods_hold_and_the_guests_do_not(void **state) {
    (void)state;
    scratch_write("cheat/units/clubman.yaml", "{extends: clubman, health: 5000}");
    scratch_write("cheat/units/dragon.yaml", "{name: Dragon}");
    scratch_write("cheat/rules/classic.yaml", "{extends: classic, damage_scale: 3}");
    Catalog *cheat = parties_catalog("cheat");
    Catalog *released = parties_catalog(SOURCE_DIR "/tests/released/mod");
    const Catalog *hosts[] = {fight_catalog(), released};
    for (int i = 0; i < COUNT_OF(hosts); i++) {
        Parties parties =
            parties_meet(TEAMS("{unit: clubman, at: [-2, 0]}, {unit: lancer, at: [-9, 4]}",
                               "{unit: archer, at: [2, 0]}, {unit: catapult, at: [20, 0]}"),
                         ONE_ROUND, hosts[i], cheat);
        parties_check_fight(parties, 120);
        assert_null(unit_in(parties.terms[PLAYER_GUEST], "dragon"));
        assert_null(strstr(contents(parties.terms[PLAYER_GUEST]), SOURCE_DIR));
        assert_int_equal(terms_bring_data(parties.terms[PLAYER_GUEST]), hosts[i] == released);
        if (hosts[i] == released) {
            assert_true(terms_install(parties.terms[PLAYER_GUEST], "kept.zip", scratch_errors()));
            scratch_run(0, "fracas check kept.zip");
        }
        parties_leave(parties);
    }
    catalog_destroy(cheat);
    catalog_destroy(released);
}

static void only_what_the_match_needs_goes(void **state) {
    (void)state;
    scratch_write("mod/units/squire.yaml", "{faction: Tin Crown, weapon: stick}");
    scratch_write("mod/weapons/stick.yaml", "{extends: club}");
    scratch_write("mod/units/knight.yaml", "{extends: knight, faction: Exiles}");
    scratch_write("mod/units/private.yaml", "{faction: Diary}");
    scratch_write("mod/maps/private.yaml", "{name: Diary}");
    Catalog *host = parties_catalog("mod");
    Customs customs = {.rounds = 1, .factions = {(const char *[]){"Tin Crown"}, 1}};
    Parties parties = parties_meet(DUEL, customs, host, fight_catalog());
    const Terms *terms = parties.terms[PLAYER_GUEST];
    assert_true(terms_hires(terms, unit_in(terms, "squire")));
    assert_false(terms_hires(terms, unit_in(terms, "knight")));
    assert_null(strstr(contents(terms), "Diary"));
    parties_leave(parties);
    catalog_destroy(host);
}

// Every mesh is long and thin, so that fitting it changes its piece's size.
static bool inspect(MediaKind kind, const char *path, MediaFacts *facts, Errors *errors) {
    (void)kind;
    *facts = (MediaFacts){.known = true, .mapped = true, .half = {{0.2f, 0.3f, 1}}};
    if (!strstr(path, "/torn/")) return true;
    errors_add(errors, "%s: is torn", path);
    return false;
}

static int files_of(const BattleDef *def) {
    Assets *assets = assets_create(def);
    int count = assets->files.count;
    assets_destroy(assets);
    return count;
}

static void save_replay(const BattleDef *def, const char *path) {
    Assets *assets = assets_create(def);
    Replay *replay = replay_create(assets, REPLAY_REWIND_MB);
    Battle *battle = battle_create(def, (BattleOptions){0});
    Snapshot snapshot = {0};
    snapshot_take(&snapshot, assets, battle);
    replay_record(replay, &snapshot);
    assert_true(replay_save(replay, path, scratch_errors()));
    snapshot_free(&snapshot);
    battle_destroy(battle);
    replay_destroy(replay);
    assets_destroy(assets);
}

// Fails unless it opens with all the files that it names.
static void check_replay(const char *path, const Catalog *catalog) {
    Errors errors = {0};
    Replay *replay = replay_load(path, &errors);
    assert_non_null(replay);
    replay_find_files(replay, library_mods(catalog_library(catalog)), path, &errors);
    assert_int_equal(errors.warnings.count, 0);
    replay_destroy(replay);
    errors_free(&errors);
}

static void meshes_and_sounds_stay_at_home(void **state) {
    (void)state;
    scratch_run(0, "python3 $SOURCE/examples/bath_time/make.py pond && cp -r pond copy && "
                   "cp -r pond torn && rm -r torn/*/*.yaml copy/*/*.yaml");
    media_set_inspector(inspect);
    Catalog *host = parties_catalog("pond"), *copy = parties_catalog("copy"),
            *torn = parties_catalog("torn");
    const Catalog *guests[] = {fight_catalog(), torn, copy};
    for (int i = 0; i < COUNT_OF(guests); i++) {
        Parties parties = parties_meet("bath-time", ONE_ROUND, host, guests[i]);
        const Terms *terms = parties.terms[PLAYER_GUEST];
        assert_null(strstr(contents(terms), "== meshes"));
        assert_null(strstr(contents(terms), path_whole(scratch_arena(), ".")));
        const BattleDef *fight = parties_fight(parties, PLAYER_GUEST);
        int files = files_of(parties.battle);
        assert_at_least(files, 5);
        assert_int_equal(files_of(parties_fight(parties, PLAYER_HOST)), files);
        assert_int_equal(files_of(fight), guests[i] == copy ? files : 0);
        assert_int_equal(unit_in(terms, "sudsy")->look.items[0].shape,
                         guests[i] == copy ? PIECE_MESH : PIECE_CAPSULE);
        const Piece *own = &unit_in(parties.terms[PLAYER_HOST], "duckling")->look.items[0];
        const Piece *seen = &unit_in(terms, "duckling")->look.items[0];
        Vec3 far_off = glms_vec3_mul(piece_color(own), own->mean);
        assert_at_most(
            v3_distance(piece_color(seen), guests[i] == copy ? piece_color(own) : far_off), 0.01);
        assert_int_equal(faction_named(terms_catalog(terms), "Bath Time").emblem, EMBLEM_DROP);
        uint64_t hash = parties_hash(parties.battle, 90);
        assert_int_equal(parties_hash(fight, 90), hash);
        assert_true(battle_def_save(fight, "saved.yaml", scratch_errors()));
        assert_true(terms_install(terms, "kept.zip", scratch_errors()));
        save_replay(fight, "saved.replay");
        parties_leave(parties);
        check_replay("saved.replay", guests[i]);
        assert_int_equal(parties_hash(parties_battle(guests[i], "saved.yaml"), 90), hash);
        assert_string_equal(scratch_run(0, "fracas check kept.zip").err, "");
    }
    media_set_inspector(NULL);
    catalog_destroy(host);
    catalog_destroy(copy);
    catalog_destroy(torn);
}

static void a_maps_pictures_travel_and_are_not_left_behind(void **state) {
    (void)state;
    scratch_copy(SOURCE_DIR "/data/maps/tarn.png", "home/mine.png");
    scratch_copy(SOURCE_DIR "/data/maps/islands.png", "home/paint.png");
    watch_temporary_files();
    Parties parties = parties_plain("map: {ground: {image: mine.png, paint: paint.png}}\n" DUEL);
    scratch_remove("home");
    parties_check_fight(parties, 20);
    assert_at_least(terms_field(parties.terms[PLAYER_GUEST])->map.def->paint.rows, 2);
    assert_true(terms_install(parties.terms[PLAYER_GUEST], "mods/kept.zip", scratch_errors()));
    uint64_t hash = parties_hash(parties.battle, 20);
    save_replay(parties_fight(parties, PLAYER_GUEST), "saved.replay");
    parties_leave(parties);
    assert_true(leaves_no_files());
    check_replay("saved.replay", fight_catalog());
    assert_int_equal(parties_hash(parties_battle(fight_catalog(), "saved.yaml"), 20), hash);
    scratch_run(0, "fracas check mods/kept.zip");
}

typedef struct Opener {
    const Terms *from;
    const Catalog *own;
    Terms *terms;
    Errors errors;
} Opener;

static void open_parcel(void *context) {
    Opener *opener = context;
    size_t size;
    const void *parcel = terms_parcel(opener->from, &size);
    opener->terms = terms_open(parcel, size, opener->own, &opener->errors);
}

static void threads_can_open_parcels_at_once(void **state) {
    (void)state;
    Parties parties = parties_plain(TEAMS("{unit: {id: ogre, health: 777}, at: [-5, 0]}", ""));
    Opener openers[3];
    Thread *threads[COUNT_OF(openers)];
    for (int i = 0; i < COUNT_OF(openers); i++) {
        openers[i] = (Opener){.from = parties.terms[PLAYER_HOST], .own = fight_catalog()};
        threads[i] = thread_start(open_parcel, &openers[i]);
    }
    for (int i = 0; i < COUNT_OF(openers); i++) {
        thread_join(threads[i]);
        assert_non_null(openers[i].terms);
        assert_near(unit_in(openers[i].terms, "ogre")->health, 777, 0);
        terms_destroy(openers[i].terms);
        errors_free(&openers[i].errors);
    }
    parties_leave(parties);
}

#define PLAYER "{ground: {at: [0, 0], size: [50, 50]}, room: 100}"
#define SHEET "{id: made-up, customs: {rounds: 1}, players: [" PLAYER ", " PLAYER "]}"
#define EMPTY TEAMS("", "")

// Opens a parcel that has up to one file more than it must.
static Terms *open_forged(const Catalog *own, const char *sheet, const char *battle,
                          const char *name, const char *text) {
    ArchiveFile files[] = {{"match.yaml", sheet, strlen(sheet)},
                           {"battle.yaml", battle, strlen(battle)},
                           {name, text, name ? strlen(text) : 0}};
    size_t size;
    const char *parcel =
        archive_pack("parcel", files, name ? 3 : 2, &size, scratch_arena(), scratch_errors());
    return terms_open(parcel, size, own, scratch_errors());
}

static void a_parcel_has_few_enough_values_to_hold(void **state) {
    (void)state;
    char *list = arena_alloc(scratch_arena(), TERMS_MOST_VALUES + 2, 2);
    for (int i = 0; i <= 2 * TERMS_MOST_VALUES; i++)
        list[i] = (char)(!i ? '[' : i % 2 ? 'a' : ',');
    assert_null(open_forged(fight_catalog(), SHEET, list, NULL, NULL));
    assert_contains(scratch_take_errors(), "limit of 1000000 values");
}

static void a_bad_parcel_is_refused(void **state) {
    (void)state;
    static const struct {
        const char *sheet, *battle, *name, *text, *refusal;
    } cases[] = {
        {SHEET, EMPTY, "../units/a.yaml", "{}", "leads out of"},
        {SHEET, EMPTY, "mod.yaml", "name: Knights", "'mod.yaml' has no place"},
        {SHEET, EMPTY, "meshes/a.obj", "v 0 0 0", "has no place"},
        {SHEET, EMPTY, "units/a\xe2\x80\x8f.yaml", "{}", "'units/a?.yaml' has no place"},
        {SHEET, EMPTY, "units/clubman.yaml", "cost: 0", "the terms/units/clubman.yaml:1:7: cost"},
        {SHEET, EMPTY, "maps/a.yaml", "ground: {image: /etc/a.png}", "not a picture that came"},
        {SHEET, EMPTY, "maps/a.yaml", "ground: {paint: files/paint.png}", "not a picture that"},
        {SHEET, "map: {ground: {image: 'fracas:maps/tarn.png'}}\n" EMPTY, NULL, NULL,
         "not a picture"},
        {SHEET, "extends: demo\n" EMPTY, NULL, NULL, "extends: unknown battle key"},
        {SHEET, "teams: [{}]", NULL, NULL, "two sides"},
        {SHEET, "teams: [{name: A}, {name: A}]", NULL, NULL, "two teams are called"},
        {SHEET, DUEL, NULL, NULL, "an army for the host"},
        {SHEET, TEAMS("", "{unit: {}, at: [1, 1]}"), NULL, NULL, "has no id"},
        {SHEET, TEAMS("", "{unit: horse, at: [1, 1], count: 101}"), NULL, NULL, "has room for"},
        {SHEET, EMPTY "script: [{time: 1, team: 5, spawn: {unit: horse, at: [0, 0]}}]", NULL, NULL,
         "not a team's name"},
        {"{id: a, customs: {rounds: 1}, players: [" PLAYER "]}", EMPTY, NULL, NULL,
         "a match has 2"},
        {"[", EMPTY, NULL, NULL, "the terms/match.yaml:"},
    };
    watch_temporary_files();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_null(open_forged(fight_catalog(), cases[i].sheet, cases[i].battle, cases[i].name,
                                cases[i].text));
        assert_contains(scratch_take_errors(), cases[i].refusal);
    }
    assert_true(leaves_no_files());
    assert_null(terms_open("", 0, fight_catalog(), scratch_errors()));
    assert_contains(scratch_take_errors(), "not a zip");
    const char *many = "";
    for (int i = 0; i < 90; i++)
        many = arena_printf(scratch_arena(), "%skey%d: 1\n", many, i);
    assert_null(open_forged(fight_catalog(), SHEET, EMPTY, "units/a.yaml", many));
    assert_int_equal(scratch_errors()->messages.count, PLAIN_MOST_MESSAGES + 1);
}

static void a_parcel_names_no_file_but_a_packs_media(void **state) {
    (void)state;
    const char *files[] = {"own/hat.obj", "own/notes.txt", "outside.obj"};
    for (int i = 0; i < COUNT_OF(files); i++)
        scratch_write(files[i], "v 0 0 0");
    Catalog *own = parties_catalog("own");
    const char *names[] = {"own:hat.obj", "own:notes.txt", "own:../outside.obj", "outside.obj",
                           path_whole(scratch_arena(), "outside.obj")};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const char *battle = arena_printf(scratch_arena(),
                                          EMPTY "things: [{kind: box, look: "
                                                "[{shape: cone, mesh: '%s', size: [1, 1, 1]}]}]",
                                          names[i]);
        Terms *terms = open_forged(own, SHEET, battle, NULL, NULL);
        assert_non_null(terms);
        const Piece *piece = terms_field(terms)->things.items[0].look.items;
        assert_int_equal(piece->shape, PIECE_CONE);
        assert_string_equal(path_name(piece->mesh), i ? "" : "hat.obj");
        terms_destroy(terms);
    }
    catalog_destroy(own);
}

static void its_text_is_made_harmless(void **state) {
    (void)state;
    Terms *terms = open_forged(fight_catalog(), SHEET,
                               "name: \"../\\u202egnp\\\\.exe\"\n"
                               "teams: [{name: \"R\\e[2J\\x9b\\x7f\"}, {name: Синие}]\n"
                               "script: [{time: 1, message: \"a\\nb\\u2028\\U000e0041\"}]",
                               "units/a.yaml", "name: \"\\u2067A\\r\"");
    assert_string_equal(scratch_take_errors(), "");
    const BattleDef *field = terms_field(terms);
    assert_string_equal(field->name, "-.-?gnp-.exe");
    assert_string_equal(field->teams.items[0].name, "R?[2J?\?");
    assert_string_equal(field->teams.items[1].name, "Синие");
    assert_string_equal(field->script.items[0].message, "a b?\?");
    assert_string_equal(unit_in(terms, "a")->name, "?A?");
    terms_destroy(terms);
    assert_string_equal(plain_text(scratch_arena(), "\xc0\xaf\xed\xa0\x80-\xe2\x80"), "?\?\?-?\?");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_shipped_data_makes_a_tiny_parcel),
        scratch_test(the_hosts_army_leaves_no_trace),
        scratch_test(what_cannot_be_a_match_is_refused),
        scratch_test(the_hosts_mods_hold_and_the_guests_do_not),
        scratch_test(only_what_the_match_needs_goes),
        scratch_test(meshes_and_sounds_stay_at_home),
        scratch_test(a_maps_pictures_travel_and_are_not_left_behind),
        scratch_test(threads_can_open_parcels_at_once),
        scratch_test(a_parcel_has_few_enough_values_to_hold),
        scratch_test(a_bad_parcel_is_refused),
        scratch_test(a_parcel_names_no_file_but_a_packs_media),
        scratch_test(its_text_is_made_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Battle files: what they refuse, where their units stand, and saving them.
#include "base/save.h"
#include "tests/support/fight.h"
#include "tests/support/scratch.h"

static const BattleDef *parse(const char *text) {
    return battle_def_parse(fight_catalog(), "battle.yaml", text, scratch_arena(),
                            scratch_errors());
}

static uint64_t hash_after_a_while(const BattleDef *def) {
    if (!def) fail_msg("%s", scratch_take_errors());
    Battle *battle = battle_create(def, (BattleOptions){0});
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++)
        battle_tick(battle);
    uint64_t hash = battle_hash(battle);
    battle_destroy(battle);
    return hash;
}

#define ONE_BLOCK(block) "teams: [{units: [{unit: clubman, " block "}]}]\n"

static void impossible_battles_are_refused(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"name: Empty", "teams: is missing"},
        {"teams: []", "has 0 items, outside 1..8"},
        {"teams: [{}, {}, {}, {}, {}, {}, {}, {}, {}]", "has 9 items"},
        {"teams: [{name: A}, {name: A}]", "two teams are called 'A'"},
        {"teams: [{units: [{unit: swordman, at: [0, 0]}]}]",
         "1:25: unit: there is no unit 'swordman'; did you mean 'swordsman'?"},
        {ONE_BLOCK("at: [9000, 0]"), "at: [9000, 0] is off the map"},
        {ONE_BLOCK("at: [0, 0], count: 50, columns: 50, spacing: 90"), "off the ground"},
        {ONE_BLOCK("at: [0, 0]") "map: islands", "off the ground"},
        {ONE_BLOCK("at: [0, 0], order: {move_to: [0, 9000]}"), "move_to: [0, 9000] is off the map"},
        {"{map: stacks, teams: [{units: [{unit: catapult, at: [5, 0]}]}]}",
         "'catapult' is too wide"},
        {ONE_BLOCK("at: [0, 0], order: move_to"), "needs a value"},
        {ONE_BLOCK("at: [0, 0], order: {hold: 1}"), "write hold by itself"},
        {ONE_BLOCK("at: [0, 0], order: atack"), "did you mean 'attack'?"},
        {ONE_BLOCK("at: [0, 0], count: 20001"), "outside 1..20000"},
        {ONE_BLOCK("at: [0, 0], count: 20000}, {unit: clubman, at: [0, 0]"), "the limit is 20000"},
        {ONE_BLOCK("at: [0, 0]") "script: [{time: 1, unit: 1, kill: true}]", "there is no unit 1"},
        {ONE_BLOCK("at: [0, 0]") "script: [{time: 1, unit: 0, count: 3}]", "there is no unit 2"},
        {ONE_BLOCK("at: [0, 0]") "definitions: {units: [{id: spare, health: 0}]}",
         "health: 0 is outside"},
        {ONE_BLOCK("at: [0, 0]") "definitions: {units: [{id: a}, {id: a}]}", "'a' is repeated"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        if (parse(cases[i][0])) fail_msg("accepted: %s", cases[i][0]);
        assert_contains(scratch_take_errors(), cases[i][1]);
    }
}

static void a_short_file_cannot_fill_the_memory(void **state) {
    (void)state;
    const char *maps = "";
    for (int i = 0; i < 40; i++)
        maps = arena_printf(scratch_arena(), "%s{id: m%d, size: [1000, 1000], ground: {cell: 1}},",
                            maps, i);
    assert_null(
        parse(arena_printf(scratch_arena(), "{teams: [{}], definitions: {maps: [%s]}}", maps)));
    assert_contains(scratch_take_errors(), "limit of 64 MB");
}

static void a_block_is_centered_and_faces_the_enemy(void **state) {
    (void)state;
    const BattleDef *def =
        parse("teams: [{units: [{unit: clubman, at: [3, -10], count: 6, columns: 3, spacing: 2}]},"
              "        {units: [{unit: clubman, at: [3, 10]}]}]");
    Spot spots[6];
    placement_spots(def, 0, def->teams.items[0].units.items, spots);
    for (int i = 0; i < 6; i++) {
        assert_near(spots[i].facing, PI / 2, 1e-5);
        assert_near(spots[i].at.x, 5 - 2 * (i % 3), 1e-5);
        assert_near(spots[i].at.y, i < 3 ? -9 : -11, 1e-5);
    }
}

static void a_block_is_twice_as_wide_as_deep_and_roomy(void **state) {
    (void)state;
    const BattleDef *def =
        parse("teams: [{units: [{unit: {extends: clubman, scale: 3}, at: [0, 0], count: 50}]}]");
    const PlacementDef *block = def->teams.items[0].units.items;
    Spot spots[50];
    placement_spots(def, 0, block, spots);
    float spacing = spots[1].at.y - spots[0].at.y;
    assert_at_least(spacing, 2 * unit_def_radius(block->unit.def));
    assert_near(spots[49].at.y - spots[0].at.y, 9 * spacing, 1e-4);
    assert_near(spots[0].at.x - spots[49].at.x, 4 * spacing, 1e-4);
}

static void a_saved_battle_fights_the_same_without_its_mod(void **state) {
    (void)state;
    scratch_write("mod/weapons/club.yaml", "{extends: club, mass: 3.3}");
    scratch_write("mod/units/brute.yaml", "{extends: clubman, scale: 1.3}");
    Catalog *modded =
        catalog_load((const char *[]){SOURCE_DIR "/data", "mod"}, 2, scratch_errors());
    const BattleDef *def =
        battle_def_parse(modded, "battle.yaml",
                         "rules: {extends: classic, friendly_fire: true}\nscript: [{time: 1, unit: "
                         "0, shove: [9, 0, 0], balance: no}]\n"
                         "teams: [{units: [{unit: brute, at: [-1, 0], facing: 12.3}, {unit: brute, "
                         "at: [-1, 2], order: hold}]},\n"
                         "  {units: [{unit: {extends: archer, speed: 1}, at: [4, 0], order: "
                         "{move_to: [0, 0]}}, {unit: archer, at: [4, 2]}]}]",
                         scratch_arena(), scratch_errors());
    uint64_t hash = hash_after_a_while(def);
    assert_true(battle_def_save(def, "saved.yaml", scratch_errors()));
    catalog_destroy(modded);
    const BattleDef *saved =
        battle_def_load(fight_catalog(), "saved.yaml", scratch_arena(), scratch_errors());
    assert_int_equal(hash_after_a_while(saved), hash);
    const PlacementDef *brutes = saved->teams.items[0].units.items;
    assert_ptr_equal(brutes[0].unit.def, brutes[1].unit.def);
    assert_true(saved->teams.items[1].units.items[1].unit.def->info.shipped);
}

// This fails when a `finish` leaves in a field what its file could not say.
// The game fights a battle as its text reads, and that text lies in no folder.
static void a_map_that_inherits_a_shipped_picture_is_read_back_from_text(void **state) {
    (void)state;
    static const char *const maps[] = {"tarn", "islands"};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        Fight *fight =
            fight_parse(ONE_BLOCK("at: [-20, 0]") "map: {extends: %s, decor: []}", maps[i]);
        SaveOptions options = {.known = catalog_library(fight_catalog())};
        const char *text = save_text(&battle_schema, fight->def, options, scratch_arena());
        const BattleDef *again =
            battle_def_parse(fight_catalog(), "again", text, scratch_arena(), scratch_errors());
        assert_string_equal(scratch_take_errors(), "");
        assert_string_equal(again->map.def->ground.image, fight->def->map.def->ground.image);
        assert_string_equal(again->map.def->ground.paint, fight->def->map.def->ground.paint);
        fight_end(fight);
    }
    const char *stray = ONE_BLOCK("at: [0, 0]") "map: {ground: {paint: 'fracas:../README.md'}}";
    assert_null(
        battle_def_parse(fight_catalog(), "stray", stray, scratch_arena(), scratch_errors()));
    assert_contains(scratch_take_errors(), "outside");
}

static void every_shipped_definition_survives_saving(void **state) {
    (void)state;
    const Library *library = catalog_library(fight_catalog());
    for (const Schema *const *kind = catalog_kinds; *kind; kind++)
        for (int i = 0; i < library_count(library, *kind); i++) {
            const DefInfo *def = library_at(library, *kind, i);
            const char *text = save_text(*kind, def, (SaveOptions){0}, scratch_arena());
            const void *again =
                library_parse(library, *kind, def->path, text, scratch_arena(), scratch_errors());
            if (scratch_errors()->warnings.count)
                fail_msg("%s", scratch_errors()->warnings.items[0]);
            assert_string_equal(scratch_take_errors(), "");
            assert_string_equal(save_text(*kind, again, (SaveOptions){0}, scratch_arena()), text);
        }
}

static void units_and_rules_written_out_fight_the_same(void **state) {
    (void)state;
    const Library *nothing = library_load((const Schema *[]){NULL}, NULL, 0, scratch_errors());
    for (int i = 0; i < catalog_count(fight_catalog(), &unit_schema); i += check_cases(3, 1)) {
        const DefInfo *unit = catalog_at(fight_catalog(), &unit_schema, i);
        const DefInfo *rules = catalog_at(fight_catalog(), &rules_schema,
                                          i % catalog_count(fight_catalog(), &rules_schema));
        const BattleDef *def =
            parse(arena_printf(scratch_arena(),
                               "{rules: %s, teams: [{units: [{unit: %s, at: [-2, 0]}]}, "
                               "{units: [{unit: clubman, at: [2, 0]}]}]}",
                               rules->id, unit->id));
        const char *text =
            save_text(&battle_schema, def, (SaveOptions){.known = nothing}, scratch_arena());
        if (hash_after_a_while(parse(text)) != hash_after_a_while(def))
            fail_msg("%s under %s", unit->id, rules->id);
    }
    library_destroy((Library *)nothing);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(impossible_battles_are_refused),
        scratch_test(a_short_file_cannot_fill_the_memory),
        scratch_test(a_block_is_centered_and_faces_the_enemy),
        scratch_test(a_block_is_twice_as_wide_as_deep_and_roomy),
        scratch_test(a_saved_battle_fights_the_same_without_its_mod),
        scratch_test(a_map_that_inherits_a_shipped_picture_is_read_back_from_text),
        scratch_test(every_shipped_definition_survives_saving),
        scratch_test(units_and_rules_written_out_fight_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

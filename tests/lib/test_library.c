// The public header, used as it should be.
#include "tests/lib/duel.h"

#include <fenv.h>
#include <inttypes.h>
#include <limits.h>
#include <locale.h>
#include <string.h>

static void assert_hash_is(uint64_t hash, const json_t *result) {
    assert_string_equal(arena_printf(scratch_arena(), "%016" PRIx64, hash),
                        json_string_value(json_object_get(result, "hash")));
}

static void test_a_whole_fight_is_that_of_the_command(void **state) {
    (void)state;
    scratch_write("duel.yaml", "%s", duel_text);
    for (int seed = 0; seed < 3; seed++) {
        json_t *run =
            scratch_json(scratch_run(0, "fracas run duel.yaml --seed %d --json", seed).out);
        FracasBattle battle = duel_create(seed);
        assert_false(fracas_battle_result(battle).over);
        assert_string_equal(fracas_battle_result_json(battle), "null");
        assert_true(fracas_battle_step(battle, INT_MAX));
        FracasResult result = fracas_battle_result(battle);
        assert_true(result.over);
        assert_string_equal(result.reason, "eliminated");
        assert_int_equal(result.ticks, json_integer_value(json_object_get(run, "ticks")));
        assert_string_equal(result.teams[result.winner].name,
                            json_string_value(json_object_get(run, "winner")));
        assert_hash_is(duel_finish(battle, 10), run);
    }
}

static void test_text_from_a_windows_file_is_the_same_battle(void **state) {
    (void)state;
    FracasBattleDef def = fracas_default_battle_def();
    def.seed = 1;
    def.text = "\xef\xbb\xbf\r\nTeams:\r\n\r\n"
               "  - Units: [{Unit: Swordsman, At: [-2, 0], Count: 3}]\r\n"
               "  - Units: [{Unit: CLUBMAN, At: [2, 0]}]";
    FracasBattle typed = fracas_battle_create(duel_catalog(), &def), clean = duel_create(1);
    assert_true(fracas_battle_command(typed, "\xef\xbb\xbfUnit: 0\r\n\r\nOrder: Hold\r\n"));
    assert_true(fracas_battle_command(clean, "{unit: 0, order: hold}"));
    assert_int_equal(duel_finish(typed, 30), duel_finish(clean, 30));
}

#ifdef _WIN32
// tests/python/test_host.py does this on Linux.
static void test_a_hosts_decimal_comma_changes_nothing(void **state) {
    (void)state;
    FracasBattle plain = duel_create(1);
    assert_non_null(setlocale(LC_ALL, "German_Germany.1252"));
    FracasCatalog catalog = fracas_catalog_create(NULL);
    FracasBattleDef def = fracas_default_battle_def();
    def.text = duel_text;
    def.seed = 1;
    FracasBattle german = fracas_battle_create(catalog, &def);
    bool saved =
        fracas_battle_save(german, ".\\german.yaml") && fracas_battle_step(german, INT_MAX);
    const char *result = fracas_battle_result_json(german);
    assert_string_equal(localeconv()->decimal_point, ",");
    setlocale(LC_ALL, "C");
    assert_true(saved && fracas_battle_save(plain, "plain.yaml") &&
                fracas_battle_step(plain, INT_MAX));
    assert_string_equal(scratch_read("german.yaml"), scratch_read("plain.yaml"));
    size_t untimed = (size_t)(strstr(result, "\"timing\"") - result);
    assert_memory_equal(result, fracas_battle_result_json(plain), untimed);
    fracas_battle_destroy(plain);
    fracas_battle_destroy(german);
    fracas_catalog_destroy(catalog);
}
#endif

static void test_a_command_may_name_what_the_script_could(void **state) {
    (void)state;
    const char *cues[] = {"{team: 0, spawn: {unit: brute, at: [0, 5]}}",
                          "{team: 0, spawn: {unit: clubman, at: [0, 9]}}",
                          "{team: 0, spawn: {unit: {extends: brute, scale: 2}, at: [0, -9]}}"};
    FracasBattleDef def = fracas_default_battle_def();
    def.text = "definitions:\n"
               "  units: [{id: brute, extends: monk, health: 321}, {id: clubman, extends: clubman, "
               "health: 7}]\n"
               "time_limit: 0.5\n"
               "teams: [{units: [{unit: monk, at: [0, 0]}]}]\n";
    scratch_write("script.yaml", "%sscript: [%s, %s, %s]", def.text, cues[0], cues[1], cues[2]);
    FracasCatalog catalog = fracas_catalog_create(NULL);
    FracasBattle first = fracas_battle_create(catalog, &def), battle = fracas_battle_copy(first);
    fracas_catalog_destroy(catalog);
    fracas_battle_destroy(first);
    for (int i = 0; i < 3; i++)
        if (!fracas_battle_command(battle, cues[i])) fail_msg("%s", fracas_last_error());
    assert_true(fracas_battle_step(battle, 30) && fracas_battle_save(battle, "saved.yaml"));
    assert_near(fracas_battle_units(battle).items[1].health, 321, 0);
    assert_near(fracas_battle_units(battle).items[2].health, 7, 0);
    uint64_t hash = fracas_battle_hash(battle);
    assert_hash_is(hash, scratch_json(scratch_run(0, "fracas run script.yaml --json").out));
    assert_hash_is(hash, scratch_json(scratch_run(0, "fracas run saved.yaml --json").out));
    fracas_battle_destroy(battle);
}

static void test_events_and_units_tell_the_same_story(void **state) {
    (void)state;
    FracasBattle battle = duel_create(1);
    FracasUnits units = fracas_battle_units(battle);
    assert_int_equal(units.count, DUEL_UNITS);
    assert_string_equal(units.items[3].type, "clubman");
    assert_near(units.items[3].com[0], 2, 0.3);
    float health = units.items[3].health, harm = 0;
    assert_true(fracas_battle_step(battle, INT_MAX));
    FracasEvents events = fracas_battle_events(battle);
    assert_int_equal(json_array_size(scratch_json(fracas_battle_events_json(battle))),
                     events.count);
    int killer = FRACAS_NOBODY;
    for (const FracasEvent *event = events.items; event < events.items + events.count; event++) {
        if (event->unit == 3 && !strcmp(event->type, "hit")) harm += event->damage;
        if (event->unit == 3 && !strcmp(event->type, "death")) killer = event->other;
    }
    units = fracas_battle_units(battle);
    assert_false(units.items[3].alive);
    assert_at_least(harm, health);
    assert_between(killer, 0, 2);
    assert_int_equal(units.items[killer].kills, 1);
    assert_true(fracas_battle_step(battle, 1));
    assert_int_equal(fracas_battle_events(battle).count, 0);
    fracas_battle_destroy(battle);
}

static void send_commands_that_point_to_things(FracasBattle battle) {
    assert_true(fracas_battle_command(battle, "{time: 0.5, message: Reinforcements}"));
    assert_true(fracas_battle_command(
        battle, "{time: 0.5, team: Blue, spawn: {unit: {extends: clubman, cost: 7}, at: [5, 5]}}"));
}

static void test_a_copy_outlives_its_original_and_its_catalog(void **state) {
    (void)state;
    FracasBattleDef def = fracas_default_battle_def();
    def.text = duel_text;
    FracasCatalog catalog = fracas_catalog_create(NULL);
    FracasBattle original = fracas_battle_create(catalog, &def), twin = duel_create(def.seed);
    assert_true(fracas_catalog_destroy(catalog));
    send_commands_that_point_to_things(original);
    send_commands_that_point_to_things(twin);
    FracasBattle copy = fracas_battle_copy(original);
    assert_true(fracas_battle_command(original, "{unit: 0, kill: true}"));
    uint64_t changed = duel_finish(original, 60);
    // This takes over any memory that has been released too soon.
    FracasBattle other = duel_create(2);
    assert_true(fracas_battle_command(other, "{message: Something else}"));
    duel_finish(other, 1);
    assert_true(fracas_battle_step(copy, 60));
    assert_int_equal(fracas_battle_units(copy).count, DUEL_UNITS + 1);
    assert_int_equal(fracas_battle_units(copy).items[DUEL_UNITS].cost, 7);
    assert_true(fracas_battle_save(copy, "saved.yaml"));
    assert_contains(scratch_read("saved.yaml"), "Reinforcements");
    uint64_t hash = duel_finish(copy, 0);
    assert_int_equal(hash, duel_finish(twin, 60));
    assert_int_not_equal(hash, changed);
    assert_hash_is(hash,
                   scratch_json(scratch_run(0, "fracas run saved.yaml --seconds 1 --json").out));
}

static void test_mods_add_unit_types(void **state) {
    (void)state;
    scratch_write("mod/units/aardvark.yaml", "{extends: clubman, name: Ant bear, cost: 123}");
    FracasCatalogDef def = fracas_default_catalog_def();
    def.mods = (const char *[]){"mod"};
    def.mod_count = 1;
    FracasCatalog catalog = fracas_catalog_create(&def);
    FracasUnitTypes types = fracas_catalog_unit_types(catalog);
    assert_int_equal(types.count, fracas_catalog_unit_types(duel_catalog()).count + 1);
    assert_string_equal(types.items[0].id, "aardvark");
    assert_string_equal(types.items[0].name, "Ant bear");
    assert_int_equal(types.items[0].cost, 123);
    fracas_catalog_destroy(catalog);
}

static void test_the_hosts_rounding_changes_nothing_and_is_kept(void **state) {
    (void)state;
    uint64_t expected = duel_finish(duel_create(1), 60);
    fesetround(FE_UPWARD);
    uint64_t hash = duel_finish(duel_create(1), 60);
    int rounding = fegetround();
    fesetround(FE_TONEAREST);
    assert_int_equal(hash, expected);
    assert_int_equal(rounding, FE_UPWARD);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(test_a_command_may_name_what_the_script_could),
        scratch_test(test_a_whole_fight_is_that_of_the_command),
        cmocka_unit_test(test_text_from_a_windows_file_is_the_same_battle),
#ifdef _WIN32
        scratch_test(test_a_hosts_decimal_comma_changes_nothing),
#endif
        scratch_test(test_events_and_units_tell_the_same_story),
        scratch_test(test_a_copy_outlives_its_original_and_its_catalog),
        scratch_test(test_mods_add_unit_types),
        scratch_test(test_the_hosts_rounding_changes_nothing_and_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

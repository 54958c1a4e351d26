// Results by kind of unit.
#include "sim/report.h"
#include "tests/support/fight.h"

#include <string.h>

static double figure(const json_t *object, const char *key) {
    assert_true(json_is_number(json_object_get(object, key)));
    return json_number_value(json_object_get(object, key));
}

static const json_t *team_of(const json_t *result, int team) {
    return json_array_get(json_object_get(result, "teams"), (size_t)team);
}

static double of_kind(const json_t *result, int team, const char *id, const char *key) {
    const json_t *kind;
    size_t i;
    json_array_foreach(json_object_get(team_of(result, team), "kinds"), i,
                       kind) if (!strcmp(json_string_value(json_object_get(kind, "id")),
                                         id)) return figure(kind, key);
    fail_msg("team %d has no %s", team, id);
    return 0;
}

static void expect_sums(const json_t *team) {
    double units = 0, alive = 0, dealt = 0;
    const json_t *kind;
    size_t i;
    json_array_foreach(json_object_get(team, "kinds"), i, kind) {
        dealt += figure(kind, "damage_dealt");
        if (json_is_true(json_object_get(kind, "mount"))) continue;
        units += figure(kind, "placed") + figure(kind, "spawned") + figure(kind, "summoned") +
                 figure(kind, "joined") - figure(kind, "left");
        alive += figure(kind, "alive");
    }
    assert_near(units, figure(team, "units"), 0);
    assert_near(alive, figure(team, "alive"), 0);
    assert_near(dealt, figure(team, "damage_dealt"), 0.05);
}

// Fights to the end. The kinds must add up to their teams, and be the same in a copy that was made
// on the way and has gone on past the end.
static json_t *result_of(Fight *fight, int seed) {
    fight_start(fight, seed);
    fight_run(fight, 1.5f);
    Battle *copy = battle_clone(fight->battle, (BattleOptions){0});
    while (battle_result(fight->battle)->reason == REASON_NONE)
        battle_tick(fight->battle);
    while (battle_field(copy)->tick < battle_result(fight->battle)->ticks + TICKS_PER_SECOND)
        battle_tick(copy);
    json_t *result = report_result(fight->battle, 1), *later = report_result(copy, 1);
    assert_true(json_equal(json_object_get(result, "teams"), json_object_get(later, "teams")));
    for (int team = 0; team_of(result, team); team++)
        expect_sums(team_of(result, team));
    json_decref(later);
    battle_destroy(copy);
    fight_end(fight);
    return result;
}

static void each_kind_has_its_arrivals_and_its_deeds(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(2, 10); seed++) {
        json_t *result = result_of(
            fight_parse("time_limit: 30\n"
                        "teams:\n"
                        "- units:\n"
                        "  - unit: {extends: swordsman, health: 9000, weapon: {extends: sword, "
                        "multiplier: 100}}\n"
                        "    at: [-2, 0]\n"
                        "    count: 2\n"
                        "  - {unit: lancer, at: [-30, 0], order: idle}\n"
                        "- units:\n"
                        "  - unit: {id: host, abilities: [{trigger: death, effect: summon, "
                        "unit: clubman, count: 2}]}\n"
                        "    at: [2, 0]\n"
                        "script: [{time: 1, team: 1, spawn: {unit: clubman, at: [3, 2]}}]\n"),
            seed);
        assert_near(of_kind(result, 0, "swordsman", "placed"), 2, 0);
        assert_near(of_kind(result, 0, "swordsman", "kills"), 4, 0);
        assert_near(of_kind(result, 0, "horse", "alive"), 1, 0);
        assert_near(of_kind(result, 0, "lancer", "damage_dealt"), 0, 0);
        assert_near(of_kind(result, 1, "clubman", "placed"), 0, 0);
        assert_near(of_kind(result, 1, "clubman", "spawned"), 1, 0);
        assert_near(of_kind(result, 1, "clubman", "summoned"), 2, 0);
        assert_near(of_kind(result, 1, "clubman", "deaths"), 3, 0);
        assert_at_least(of_kind(result, 1, "host", "damage_taken"), 100);
        assert_at_least(of_kind(result, 0, "swordsman", "swings"), 4);
        json_decref(result);
    }
}

static void a_neutral_team_has_its_kinds_too(void **state) {
    (void)state;
    json_t *result =
        result_of(fight_parse("time_limit: 8\n"
                              "teams:\n"
                              "- units: [{unit: monk, at: [-1, 0], order: idle}]\n"
                              "- units: [{unit: monk, at: [45, 45], order: idle}]\n"
                              "- {neutral: hostile, units: [{unit: swordsman, at: [1, 0]}]}\n"),
                  1);
    assert_near(of_kind(result, 2, "swordsman", "placed"), 1, 0);
    assert_at_least(of_kind(result, 2, "swordsman", "damage_dealt"), 1);
    json_decref(result);
}

// A unit with these abilities, 4 m from a dummy that stands still; another keeps the battle going.
static json_t *result_of_powers(const char *abilities) {
    return result_of(
        fight_parse("time_limit: 4\n"
                    "teams:\n"
                    "- units: [{unit: {id: mage, abilities: [%s]}, at: [-2, 0], order: hold}]\n"
                    "- units:\n"
                    "  - {unit: {id: dummy}, at: [2, 0], order: idle}\n"
                    "  - {unit: {id: spare}, at: [45, 45], order: idle}\n",
                    abilities),
        1);
}

#define ONCE "target: enemy, range: 6, uses: 1, "

static void a_deed_counts_for_the_side_and_the_form_of_its_time(void **state) {
    (void)state;
    json_t *result =
        result_of_powers("{" ONCE "effects: [{effect: damage, amount: 30}, {effect: convert}]}");
    assert_near(of_kind(result, 1, "dummy", "left"), 1, 0);
    assert_near(of_kind(result, 1, "dummy", "damage_taken"), 30, 0.01);
    assert_near(of_kind(result, 0, "dummy", "joined"), 1, 0);
    assert_near(of_kind(result, 0, "dummy", "alive"), 1, 0);
    json_decref(result);

    result = result_of_powers("{" ONCE "effect: damage, amount: 500}, "
                              "{target: corpse, range: 8, effect: raise}");
    assert_near(of_kind(result, 0, "mage", "kills"), 1, 0);
    assert_near(of_kind(result, 1, "dummy", "deaths"), 1, 0);
    assert_near(of_kind(result, 0, "dummy", "raised"), 1, 0);
    assert_near(of_kind(result, 0, "dummy", "alive"), 1, 0);
    json_decref(result);

    result = result_of_powers("{" ONCE "effect: damage, amount: 30}, "
                              "{trigger: time, after: 3, effect: transform, unit: monk}");
    assert_near(of_kind(result, 0, "mage", "damage_dealt"), 30, 0.01);
    assert_near(of_kind(result, 0, "mage", "alive"), 0, 0);
    assert_near(of_kind(result, 0, "monk", "joined"), 1, 0);
    json_decref(result);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_has_its_arrivals_and_its_deeds),
        cmocka_unit_test(a_neutral_team_has_its_kinds_too),
        cmocka_unit_test(a_deed_counts_for_the_side_and_the_form_of_its_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

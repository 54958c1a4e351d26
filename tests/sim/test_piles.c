// Bodies that stand inside each other cost in proportion to their number.
#include "tests/support/fight.h"

static int contacts_of(const Fight *fight) {
    return physics_stats(fight->field->physics).contacts;
}

static int count_piled(const Fight *fight, int first, int end) {
    int piled = 0;
    for (int id = first; id < end; id++)
        piled += physics_piled(fight->field->physics, fight_unit(fight, id)->body.group);
    return piled;
}

static void a_thousand_on_one_spot_have_few_contacts_each(void **state) {
    (void)state;
    Fight *fight = fight_start(fight_scene("../faults/limits/one-spot"), 1);
    for (int tick = 0; tick < 3; tick++) {
        fight_tick(fight);
        assert_at_most(contacts_of(fight), 50 * 1000);
    }
    assert_between(fight->result->curbed[CURB_PILED], 900, 992);
    fight_end(fight);
}

static void a_pile_of_spawns_comes_apart_and_a_copy_goes_on_alike(void **state) {
    (void)state;
    Fight *fight = fight_parse("teams: [{units: [{unit: clubman, at: [40, 40], order: idle}]}]\n"
                               "script: [{time: 0, every: 0.017, times: 4, team: '0', spawn:\n"
                               "  {unit: clubman, at: [0.2, 0.2], count: 40, spacing: 0,\n"
                               "   order: {move_to: [20, 0]}}}]");
    fight_run(fight_start(fight, 1), 0.1f);
    assert_at_least(count_piled(fight, 1, 161), 65);
    Battle *copy = battle_clone(fight->battle, (BattleOptions){.threads = 2});
    for (int tick = 0; tick < 3; tick++) {
        battle_tick(copy);
        fight_tick(fight);
    }
    assert_int_equal(battle_hash(copy), battle_hash(fight->battle));
    battle_destroy(copy);
    while (count_piled(fight, 1, 161) > 0 && fight_seconds(fight) < 5)
        fight_tick(fight);
    assert_int_equal(count_piled(fight, 1, 161), 0);
    assert_int_equal(fight->result->recoveries, 0);
    fight_end(fight);
}

static void both_teams_have_places_in_a_pile(void **state) {
    (void)state;
    Fight *fight = fight_parse(
        "teams: [{units: [{unit: clubman, at: [0.2, 0.2], count: 100, spacing: 0, facing: 0}]},\n"
        "        {units: [{unit: clubman, at: [0.2, 0.2], count: 100, spacing: 0, facing: 0}]}]");
    fight_tick(fight_start(fight, 1));
    assert_between(count_piled(fight, 0, 100), 80, 99);
    assert_near(count_piled(fight, 100, 200), count_piled(fight, 0, 100), 2);
    fight_end(fight);
}

static void a_lift_bears_the_whole_of_a_pile(void **state) {
    (void)state;
    Fight *fight = fight_parse(
        "teams: [{units: [{unit: clubman, at: [0.2, 0.2], count: 400, spacing: 0, height: 3.3,\n"
        "                  order: idle}]}]\n"
        "things: [{kind: platform, size: [10, 10, 0.3], height: 3, mass: 20000,\n"
        "          moves: {slide: [0, 0, 0.1], force: 1000000}}]");
    fight_run(fight_start(fight, 1), 0.3f);
    int piled = count_piled(fight, 0, 400);
    float heights = 0;
    for (int id = 0; id < 400; id++)
        heights += count_piled(fight, id, id + 1) ? fight_unit(fight, id)->body.center.z : 0;
    assert_at_least(piled, 65);
    assert_at_least(heights / (float)piled, 4.1);
    fight_end(fight);
}

static void a_small_pile_and_a_tight_press_are_left_whole(void **state) {
    (void)state;
    Fight *fight = fight_parse("teams: [{units: [{unit: clubman, at: [-30, 0], count: 30,\n"
                               "                  spacing: 0},\n"
                               "                 {unit: clubman, at: [9, 0], count: 400,\n"
                               "                  spacing: 0.45}]}]");
    fight_run(fight_start(fight, 1), 0.05f);
    assert_int_equal(fight->result->curbed[CURB_PILED], 0);
    fight_end(fight);
}

static void crates_that_are_sunk_in_each_other_have_few_contacts_each(void **state) {
    (void)state;
    Fight *fight =
        fight_parse("teams: [{units: [{unit: clubman, at: [40, 40]}]}]\n"
                    "map: {things: [{kind: crate, size: [4, 4, 1], at: [0.1, 0.1], count: 200,\n"
                    "                step: [0.2, 0, 0], mirror: xy}]}");
    fight_tick(fight_start(fight, 1));
    assert_between(contacts_of(fight), 800 * 8, 800 * 50);
    fight_end(fight);
}

static void floors_in_one_place_hold_a_unit_as_one_does(void **state) {
    (void)state;
    Fight *fight = fight_parse(
        "teams: [{units: [{unit: clubman, at: [0, 0], order: idle}]}]\n"
        "map: {size: [10, 10], things: [{kind: box, size: [4, 4, 1], count: 200, mirror: xy,\n"
        "                                at: [0.1, 0.1], step: [0.001, 0, 0]}]}");
    fight_run(fight_start(fight, 1), 0.5f);
    assert_between(contacts_of(fight), 2, 150);
    assert_at_least(fight_point(fight, 0, "head").z, 2.4);
    fight_end(fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thousand_on_one_spot_have_few_contacts_each),
        cmocka_unit_test(a_pile_of_spawns_comes_apart_and_a_copy_goes_on_alike),
        cmocka_unit_test(both_teams_have_places_in_a_pile),
        cmocka_unit_test(a_lift_bears_the_whole_of_a_pile),
        cmocka_unit_test(a_small_pile_and_a_tight_press_are_left_whole),
        cmocka_unit_test(crates_that_are_sunk_in_each_other_have_few_contacts_each),
        cmocka_unit_test(floors_in_one_place_hold_a_unit_as_one_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

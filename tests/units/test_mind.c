// What units decide to do.
#include "tests/support/fight.h"

#include "units/unit_grid.h"

#define HARMLESS "rules: {extends: classic, damage_scale: 0}\n"

static float distance_to(const Fight *fight, int unit, float x, float y) {
    return v3_length(v3_flat(v3_sub(fight_point(fight, unit, "com"), v3(x, y, 0))));
}

static void the_unit_grid_agrees_with_a_search_of_all(void **state) {
    (void)state;
    enum { UNITS = 300 };
    Unit *units = NEW(Unit, UNITS);
    UnitGrid *grid = unit_grid_create();
    Rng rng = rng_make(1, 0);
    for (int round = 0; round < 60; round++) {
        int count = rng_below(&rng, UNITS), near[UNITS], nearest = NO_OWNER, within = 0;
        float span = rng_range(&rng, 1, 200), least = INFINITY, radius = span / 3;
        Vec3 at = v3(rng_bell(&rng) * span, rng_bell(&rng) * span, 0);
        for (int id = 0; id < count; id++) {
            units[id] = (Unit){.id = id, .team = rng_below(&rng, 4), .alive = id % 7 > 0};
            units[id].body.center = v3(rng_bell(&rng) * span, rng_bell(&rng) * span / 3, 0);
            float distance = v3_distance(units[id].body.center, at);
            if (!units[id].alive || units[id].team % 2) continue;
            within += distance <= radius;
            if (distance < least) nearest = id;
            least = minf(least, distance);
        }
        Physics *physics = physics_create(&(PhysicsDef){0});
        unit_grid_fill(grid, units, count, physics, NULL);
        physics_destroy(physics);
        assert_int_equal(unit_grid_nearest(grid, at, 0x5), nearest);
        assert_int_equal(unit_grid_near(grid, at, radius, 0x5, near, UNITS), within);
    }
    unit_grid_destroy(grid);
    free(units);
}

static void a_file_of_attackers_spreads_round_its_enemy(void **state) {
    (void)state;
    Fight *fight = fight_parse(
        HARMLESS "teams: [{units: [{unit: swordsman, at: [-8, 0], count: 6, columns: 1}]},"
                 "        {units: [{unit: clubman, at: [0, 0], order: idle}]}]");
    for (int seed = 1; seed <= check_cases(3, 20); seed++) {
        fight_run(fight_start(fight, seed), 14);
        for (int unit = 0; unit < 6; unit++)
            assert_at_least(fight_count(fight, EVENT_SWING, unit), 1);
    }
    fight_end(fight);
}

static void archers_stop_at_their_range(void **state) {
    (void)state;
    Fight *fight = fight_parse(HARMLESS "teams: [{units: [{unit: archer, at: [-70, 0]}]},"
                                        "{units: [{unit: clubman, at: [0, 0], order: idle}]}]");
    fight_run(fight_start(fight, 1), 35);
    assert_between(distance_to(fight, 0, 0, 0), 15, 60);
    assert_at_least(fight_count(fight, EVENT_SHOT, 0), 3);
    fight_end(fight);
}

static void a_unit_that_holds_fights_from_its_spot(void **state) {
    (void)state;
    Fight *fight =
        fight_parse(HARMLESS "teams: [{units: [{unit: swordsman, at: [0, 0], order: hold}]},"
                             "{units: [{unit: clubman, at: [0, 6], order: idle},"
                             "         {unit: clubman, at: [-14, 0]}]}]\n"
                             "script: [{time: 12, unit: 2, kill: true}]");
    fight_run(fight_start(fight, 1), 18);
    assert_at_least(fight_count(fight, EVENT_SWING, 0), 2);
    assert_int_equal(fight_count(fight, EVENT_SWING, 1), 0);
    assert_at_most(distance_to(fight, 0, 0, 0), 0.6);
    fight_end(fight);
}

static void a_block_that_is_sent_round_a_wall_gathers_there(void **state) {
    (void)state;
    Fight *fight = fight_parse("map: gate\nteams: [{units: [{unit: clubman, at: [-6, 12], count: 8,"
                               "order: {move_to: [6, 12]}}]}]");
    fight_run(fight_start(fight, 1), 25);
    for (int unit = 0; unit < 8; unit++) {
        assert_at_most(distance_to(fight, unit, 6, 12), 3.5);
        assert_at_most(v3_length(fight_unit(fight, unit)->body.velocity), 0.5);
    }
    fight_end(fight);
}

static void a_possessed_unit_follows_the_player_until_it_is_handed_back(void **state) {
    (void)state;
    Fight *fight = fight_parse(HARMLESS "teams: [{units: [{unit: swordsman, at: [0, 0]}]},"
                                        "{units: [{unit: clubman, at: [8, 0], order: idle}]}]");
    fight_control(fight_start(fight, 1), 0, &(Intent){.move = V3_Y});
    fight_run(fight, 3);
    assert_at_least(fight_point(fight, 0, "com").y, 5);
    Intent strike = {.aiming = true, .aim = v3(0, 20, 1.3f), .attack = true};
    fight_control(fight, 0, &strike);
    fight_run(fight, 1);
    assert_at_least(fight_count(fight, EVENT_SWING, 0), 1);
    fight_control(fight, 0, NULL);
    fight_run(fight, 8);
    assert_at_least(fight_count(fight, EVENT_HIT, 1), 1);
    fight_end(fight);
}

static void a_rider_fights_on_when_its_mount_dies(void **state) {
    (void)state;
    Fight *fight = fight_parse(HARMLESS "teams: [{units: [{unit: lancer, at: [-12, 0]}]},"
                                        "{units: [{unit: clubman, at: [0, 0], order: idle}]}]");
    for (int seed = 1; seed <= check_cases(2, 10); seed++) {
        fight_run(fight_start(fight, seed), 1);
        Battlefield *field = battle_tamper(fight->battle);
        unit_kill(field, &field->units.items[fight_unit(fight, 0)->carrier], "script", NO_OWNER);
        fight_run(fight, 20);
        assert_int_equal(fight_unit(fight, 0)->carrier, NO_OWNER);
        assert_int_equal(fight->result->reason, REASON_NONE);
        assert_at_least(fight_count(fight, EVENT_HIT, 1), 1);
    }
    fight_end(fight);
}

static void a_mount_alone_does_not_keep_its_team_in_the_battle(void **state) {
    (void)state;
    Fight *fight = fight_parse("teams: [{units: [{unit: lancer, at: [-12, 0]}]},"
                               "        {units: [{unit: clubman, at: [0, 0], order: idle}]}]\n"
                               "script: [{time: 0.5, unit: 0, kill: true}]");
    fight_run(fight_start(fight, 1), 1);
    assert_true(fight_unit(fight, 2)->alive);
    assert_int_equal(fight->result->winner, 1);
    fight_end(fight);
}

static void nobody_chases_a_mount_that_has_lost_its_rider(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(2, 10); seed++) {
        Fight *fight =
            fight_start(fight_parse(HARMLESS "teams:\n"
                                             "- units: [{unit: clubman, at: [0, 0], count: 4}]\n"
                                             "- units: [{unit: lancer, at: [4, 0], order: hold}, "
                                             "{unit: gnome, at: [-25, 0], order: idle}]\n"
                                             "script: [{time: 1.5, unit: 4, kill: true}]"),
                        seed);
        fight_run(fight, 3);
        for (int unit = 0; unit < 4; unit++)
            assert_int_equal(fight_unit(fight, unit)->mind.target, 5);
        fight_end(fight);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_unit_grid_agrees_with_a_search_of_all),
        cmocka_unit_test(a_file_of_attackers_spreads_round_its_enemy),
        cmocka_unit_test(archers_stop_at_their_range),
        cmocka_unit_test(a_unit_that_holds_fights_from_its_spot),
        cmocka_unit_test(a_block_that_is_sent_round_a_wall_gathers_there),
        cmocka_unit_test(a_possessed_unit_follows_the_player_until_it_is_handed_back),
        cmocka_unit_test(a_rider_fights_on_when_its_mount_dies),
        cmocka_unit_test(nobody_chases_a_mount_that_has_lost_its_rider),
        cmocka_unit_test(a_mount_alone_does_not_keep_its_team_in_the_battle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The end waits for what a death sets off, and fighting is never a stalemate.
#include "tests/support/fight.h"

#define BOMB "{abilities: [{trigger: death, effect: explode, radius: 3, amount: 50}]}"
#define KILL_UNIT_1 "script: [{time: 0.5, unit: 1, kill: true}]"

static void expect_end(Fight *fight, Reason reason, int winner, float least, float most) {
    for (int seed = 1; seed <= check_cases(2, 10); seed++) {
        fight_run(fight_start(fight, seed), most + 1);
        assert_int_equal(fight->result->reason, reason);
        assert_int_equal(fight->result->winner, winner);
        assert_between(fight_seconds(fight), least, most);
        assert_int_equal(fight->result->ticks, fight->field->tick);
        assert_true(fight->field->over);
        assert_int_equal(fight->field->winner, winner);
    }
    fight_end(fight);
}

static void what_the_last_death_summons_fights_on(void **state) {
    (void)state;
    Fight *fight = fight_scene("tactics/last-death-ability");
    for (int seed = 1; seed <= check_cases(3, 20); seed++) {
        fight_run(fight_start(fight, seed), 60);
        assert_int_equal(fight->result->teams[1].units, 4);
        assert_int_equal(fight->result->reason, REASON_ELIMINATED);
        assert_int_equal(fight->result->teams[1 - fight->result->winner].alive, 0);
    }
    fight_end(fight);
}

// The script kills before abilities act, so the first death here only lights the chain.
static void a_chain_of_death_blasts_makes_a_draw(void **state) {
    (void)state;
    expect_end(fight_parse("teams: [{units: [{unit: " BOMB ", at: [2, 0], order: idle}]},"
                           "        {units: [{unit: " BOMB ", at: [0, 0], order: idle},"
                           "                 {unit: " BOMB ", at: [4, 0], order: idle}]},"
                           "        {units: [{unit: {}, at: [6, 0], order: idle}]}]\n" KILL_UNIT_1),
               REASON_ELIMINATED, -1, 0.5f, 0.6f);
}

static void a_marked_unit_takes_its_killer_along(void **state) {
    (void)state;
    expect_end(fight_parse("teams: [{units: [{unit: swordsman, at: [-2, 0]}],"
                           "         objective: {kind: kill_unit, unit: 1}},"
                           "        {units: [{unit: {health: 1, abilities: [{trigger: death, "
                           "effect: explode, radius: 5, amount: 50}]}, at: [0, 0], order: idle},"
                           "                 {unit: {}, at: [30, 0], order: idle}]}]"),
               REASON_ELIMINATED, 1, 0.3f, 8);
}

static void a_marked_units_summons_do_not_undo_the_objective(void **state) {
    (void)state;
    expect_end(fight_parse("teams: [{units: [{unit: swordsman, at: [-2, 0]}],"
                           "         objective: {kind: kill_unit, unit: 1}},"
                           "        {units: [{unit: {health: 1, abilities: [{trigger: death, "
                           "effect: summon, unit: rattler}]}, at: [0, 0], order: idle}]}]"),
               REASON_OBJECTIVE, 0, 0.3f, 8);
}

static void a_dead_shooters_shot_still_counts(void **state) {
    (void)state;
    static const char *const weapons[] = {"bow", "bomb"};
    for (int i = 0; i < COUNT_OF(weapons); i++) {
        Fight *fight = fight_parse(
            "teams: [{units: [{unit: {weapon: {extends: %s, shot: {spread: 0}}}, at: [-5, 0]}]},"
            "        {units: [{unit: {health: 1}, at: [5, 0], order: idle}]}]",
            weapons[i]);
        for (int seed = 1; seed <= check_cases(2, 10); seed++) {
            fight_start(fight, seed);
            while (fight_count(fight, EVENT_SHOT, 0) == 0)
                assert_true(fight_tick(fight));
            battle_tamper(fight->battle)->units.items[0].condition.doom = "test";
            fight_run(fight, 10);
            assert_int_equal(fight->result->reason, REASON_ELIMINATED);
            assert_int_equal(fight->result->winner, -1);
        }
        fight_end(fight);
    }
}

static void a_last_unit_that_is_thrown_wins_only_if_it_lands(void **state) {
    (void)state;
#define THROWN_FROM(map)                                                                           \
    fight_parse("map: " map "\nteams: [{units: [{unit: {}, at: [-6, 0], order: idle}]},"           \
                "{units: [{unit: {abilities: [{trigger: death, effect: knock_back, radius: 3,"     \
                "speed: 6}]}, at: [-8, 0], order: idle}]}]\n" KILL_UNIT_1)
    expect_end(THROWN_FROM("islands"), REASON_ELIMINATED, -1, 1, 6);
    expect_end(THROWN_FROM("flat"), REASON_ELIMINATED, 0, 1, 4);
}

static void a_fire_that_a_death_lights_burns_out_first(void **state) {
    (void)state;
    expect_end(fight_parse("teams: [{units: [{unit: {health: 15}, at: [0, 0], order: idle}]},"
                           "{units: [{unit: {abilities: [{trigger: death, effect: burn, radius: "
                           "3}]}, at: [2, 0], order: idle}]}]\n" KILL_UNIT_1),
               REASON_ELIMINATED, -1, 1, 3);
}

static void a_last_unit_whose_fuse_is_lit_has_not_won(void **state) {
    (void)state;
    Fight *fight = fight_parse("teams: [{units: [{unit: keg_runner, at: [-2, 0]}]},"
                               "        {units: [{unit: {}, at: [0, 0], order: idle}]}]");
    for (int seed = 1; seed <= check_cases(2, 10); seed++) {
        fight_start(fight, seed);
        while (!ability_winding_up(fight_unit(fight, 0)))
            assert_true(fight_tick(fight));
        battle_tamper(fight->battle)->units.items[1].condition.doom = "test";
        fight_run(fight, 5);
        assert_int_equal(fight->result->reason, REASON_ELIMINATED);
        assert_int_equal(fight->result->winner, -1);
    }
    fight_end(fight);
}

static void a_death_off_the_map_sets_nothing_off(void **state) {
    (void)state;
    expect_end(fight_parse("map: islands\n"
                           "teams: [{units: [{unit: {abilities: [{trigger: death, effect: summon, "
                           "unit: rattler}]}, at: [-6, 0], order: idle}]},"
                           "        {units: [{unit: {}, at: [9, 0], order: idle}]}]\n"
                           "script: [{time: 0.5, unit: 0, shove: [450, 0, 200]}]"),
               REASON_ELIMINATED, 1, 1, 6);
}

static float seconds_since_death(const Fight *fight) {
    int last = 0;
    for (int i = 0; i < fight->events.count; i++)
        if (fight->events.items[i].type == EVENT_DEATH) last = fight->events.items[i].tick;
    return (float)(fight->field->tick - last) * TICK_SECONDS;
}

static void summoners_are_no_stalemate_while_units_die(void **state) {
    (void)state;
    Fight *fight = fight_scene("tactics/summoners-stalemate");
    for (int seed = 3; seed <= check_cases(3, 14); seed++) {
        fight_run(fight_start(fight, seed), (float)check_cases(34, 600));
        assert_at_least(fight_count(fight, EVENT_DEATH, NO_OWNER), 12);
        if (fight->result->reason == REASON_STALEMATE)
            assert_at_least(seconds_since_death(fight), 29.9);
    }
    fight_end(fight);
}

static void healing_under_blows_is_no_stalemate(void **state) {
    (void)state;
    expect_end(fight_parse("time_limit: 45\n"
                           "teams: [{units: [{unit: {weapon: dagger}, at: [-2, 0]}]},"
                           "        {units: [{unit: {health: 1000, mass: 300, abilities: [{effect: "
                           "heal, amount: 1000, cooldown: 0.2}]}, at: [0, 0], order: hold}]}]"),
               REASON_TIME_LIMIT, -1, 45, 45);
}

static void reserves_that_march_up_after_a_fight_are_no_stalemate(void **state) {
    (void)state;
    expect_end(fight_parse("teams: [{units: [{unit: {weapon: sword, speed: 1}, at: [0, 0]}]},"
                           "        {units: [{unit: {health: 1}, at: [2, 0], order: idle},"
                           "                 {unit: {health: 1}, at: [42, 0], order: idle}]}]"),
               REASON_ELIMINATED, 0, 35, 70);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_the_last_death_summons_fights_on),
        cmocka_unit_test(a_chain_of_death_blasts_makes_a_draw),
        cmocka_unit_test(a_marked_unit_takes_its_killer_along),
        cmocka_unit_test(a_marked_units_summons_do_not_undo_the_objective),
        cmocka_unit_test(a_dead_shooters_shot_still_counts),
        cmocka_unit_test(a_last_unit_that_is_thrown_wins_only_if_it_lands),
        cmocka_unit_test(a_fire_that_a_death_lights_burns_out_first),
        cmocka_unit_test(a_last_unit_whose_fuse_is_lit_has_not_won),
        cmocka_unit_test(a_death_off_the_map_sets_nothing_off),
        cmocka_unit_test(summoners_are_no_stalemate_while_units_die),
        cmocka_unit_test(healing_under_blows_is_no_stalemate),
        cmocka_unit_test(reserves_that_march_up_after_a_fight_are_no_stalemate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

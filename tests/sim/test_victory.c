// The ways in which a battle ends.
#include "tests/support/fight.h"

#define IDLE_PAIR(red_extra)                                                                       \
    "teams: [{units: [{unit: clubman, at: [-5, 0], order: idle}]" red_extra "},"                   \
    "        {units: [{unit: clubman, at: [5, 0], order: idle, count: 2}]}]\n"

static void expect_end(Fight *fight, Reason reason, int winner, float least, float most) {
    fight_run(fight_start(fight, 1), most + 1);
    assert_int_equal(fight->result->reason, reason);
    assert_int_equal(fight->result->winner, winner);
    assert_between(fight_seconds(fight), least, most);
    fight_end(fight);
}

static void one_team_runs_to_its_time_limit_even_when_dead(void **state) {
    (void)state;
    expect_end(fight_parse("time_limit: 35\nteams: [{units: [{unit: clubman, at: [0, 0]}]}]\n"
                           "script: [{time: 1, unit: 0, kill: true}]"),
               REASON_TIME_LIMIT, -1, 35, 35);
}

static void thirty_idle_seconds_are_a_stalemate(void **state) {
    (void)state;
    expect_end(fight_parse(IDLE_PAIR("")), REASON_STALEMATE, -1, 30, 30.1f);
}

static void a_death_puts_off_the_stalemate(void **state) {
    (void)state;
    expect_end(fight_parse(IDLE_PAIR("") "script: [{time: 5, unit: 1, kill: true}]"),
               REASON_STALEMATE, -1, 35, 35.1f);
}

static void a_long_march_is_no_stalemate(void **state) {
    (void)state;
    expect_end(fight_parse("teams: [{units: [{unit: swordsman, at: [-55, 0]}]},"
                           "        {units: [{unit: clubman, at: [55, 0], order: idle}]}]"),
               REASON_ELIMINATED, 0, 35, 70);
}

static void harmless_battles_have_no_stalemate(void **state) {
    (void)state;
    expect_end(
        fight_parse(IDLE_PAIR("") "time_limit: 33\nrules: {extends: classic, damage_scale: 0}"),
        REASON_TIME_LIMIT, -1, 33, 33);
}

static void the_last_deaths_in_one_tick_are_a_draw(void **state) {
    (void)state;
    expect_end(fight_parse(IDLE_PAIR("") "script: [{time: 1, unit: 0, kill: true},"
                                         "{time: 1, unit: 1, kill: true},"
                                         "{time: 1, unit: 2, kill: true}]"),
               REASON_ELIMINATED, -1, 1, 1.02f);
}

static void a_unit_thrown_off_the_map_is_out(void **state) {
    (void)state;
    Fight *fight = fight_parse("map: islands\n"
                               "teams: [{units: [{unit: clubman, at: [-6, 0], order: idle}]},"
                               "        {units: [{unit: clubman, at: [9, 0], order: idle}]}]\n"
                               "script: [{time: 1, unit: 0, shove: [450, 0, 200]}]");
    fight_run(fight_start(fight, 1), 10);
    assert_int_equal(fight->result->winner, 1);
    assert_true(fight_unit(fight, 0)->removed);
    assert_int_equal(fight_count(fight, EVENT_DEATH, 0), 1);
    fight_end(fight);
}

static void a_team_wins_by_surviving(void **state) {
    (void)state;
    expect_end(fight_parse(IDLE_PAIR(", objective: {kind: survive, seconds: 40}")),
               REASON_OBJECTIVE, 0, 40, 40);
}

static void a_team_wins_by_killing_the_marked_unit(void **state) {
    (void)state;
    expect_end(
        fight_parse(IDLE_PAIR(
            ", objective: {kind: kill_unit, unit: 2}") "script: [{time: 1, unit: 2, kill: true}]"),
        REASON_OBJECTIVE, 0, 1, 1.02f);
}

static void a_place_is_held_only_while_no_enemy_is_in_it(void **state) {
    (void)state;
    expect_end(fight_parse("teams: [{units: [{unit: clubman, at: [-2, 0], order: idle}],"
                           "         objective: {kind: hold, at: [0, 0], radius: 4, seconds: 3}},"
                           "        {units: [{unit: clubman, at: [2, 0], order: idle},"
                           "                 {unit: clubman, at: [9, 0], order: idle}]}]\n"
                           "script: [{time: 2, unit: 1, kill: true}]"),
               REASON_OBJECTIVE, 0, 4.9f, 5.1f);
}

static void eight_teams_fight_until_one_is_left(void **state) {
    (void)state;
    Fight *fight = fight_parse("teams: [{units: [{unit: swordsman, at: [7, 0], count: 3}]},"
                               "{units: [{unit: clubman, at: [5, 5]}]},"
                               "{units: [{unit: clubman, at: [0, 7]}]},"
                               "{units: [{unit: clubman, at: [-5, 5]}]},"
                               "{units: [{unit: clubman, at: [-7, 0]}]},"
                               "{units: [{unit: clubman, at: [-5, -5]}]},"
                               "{units: [{unit: clubman, at: [0, -7]}]},"
                               "{units: [{unit: clubman, at: [5, -5]}]}]");
    fight_run(fight_start(fight, 1), 120);
    assert_int_equal(fight->result->reason, REASON_ELIMINATED);
    for (int team = 0; team < MAX_TEAMS; team++)
        assert_int_equal(fight->result->teams[team].alive > 0, team == fight->result->winner);
    fight_end(fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_team_runs_to_its_time_limit_even_when_dead),
        cmocka_unit_test(thirty_idle_seconds_are_a_stalemate),
        cmocka_unit_test(a_death_puts_off_the_stalemate),
        cmocka_unit_test(a_long_march_is_no_stalemate),
        cmocka_unit_test(harmless_battles_have_no_stalemate),
        cmocka_unit_test(the_last_deaths_in_one_tick_are_a_draw),
        cmocka_unit_test(a_unit_thrown_off_the_map_is_out),
        cmocka_unit_test(a_team_wins_by_surviving),
        cmocka_unit_test(a_team_wins_by_killing_the_marked_unit),
        cmocka_unit_test(a_place_is_held_only_while_no_enemy_is_in_it),
        cmocka_unit_test(eight_teams_fight_until_one_is_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

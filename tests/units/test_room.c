// Room to fight: ranks, turns and routs.
#include "tests/support/fight.h"
#include "units/sight.h"

#define HARMLESS "rules: {extends: classic, damage_scale: 0}\n"

enum { SAMPLE_TICKS = 15 };

static float nearest_living(const Fight *fight, int id) {
    float least = INFINITY;
    for (int other = 0; other < fight->field->units.count; other++)
        if (other != id && fight_unit(fight, other)->alive)
            least = minf(least, sight_distance(fight_unit(fight, id), fight_unit(fight, other)));
    return least;
}

// Seconds from the first death until three quarters of them have happened.
static float dying_seconds(const Fight *fight) {
    int deaths = fight_count(fight, EVENT_DEATH, NO_OWNER), seen = 0, first = 0;
    for (const Event *event = fight->events.items; deaths > 0; event++) {
        if (event->type != EVENT_DEATH) continue;
        if (seen++ == 0) first = event->tick;
        if (4 * seen >= 3 * deaths) return (float)(event->tick - first) * TICK_SECONDS;
    }
    return 0;
}

static void a_melee_has_room_and_lasts(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(1, 12); seed++) {
        int columns = seed % 2 ? 10 : 0, samples = 0, roomy = 0, stooped = 0;
        Fight *fight =
            fight_parse("teams:\n"
                        "- units: [{unit: swordsman, at: [-8, 0], count: 40, columns: %d}]\n"
                        "- units: [{unit: day_tripper, at: [8, 0], count: 40, columns: %d}]\n",
                        columns, columns);
        fight_start(fight, seed);
        while (fight_tick(fight)) {
            if (fight->field->tick % SAMPLE_TICKS || !fight_count(fight, EVENT_HIT, NO_OWNER))
                continue;
            for (int id = 0; id < fight->field->units.count; id++) {
                samples += fight_unit(fight, id)->alive;
                roomy += fight_unit(fight, id)->alive && nearest_living(fight, id) >= 0.8f;
                stooped += fight_unit(fight, id)->alive && fight_point(fight, id, "head").z < 1.3f;
            }
        }
        assert_int_equal(fight->result->reason, REASON_ELIMINATED);
        assert_at_least(2 * roomy, samples + 1); // so the median is 0.8 m or more
        print_message("%.3f stooped, %.2f with room, %.1f s\n", (double)stooped / samples,
                      (double)roomy / samples, dying_seconds(fight));
        assert_at_least(stooped, 0.08 * samples);
        assert_at_least(dying_seconds(fight), 10);
        fight_end(fight);
    }
}

static void a_gang_takes_turns_at_one_enemy(void **state) {
    (void)state;
    enum { GANG = 8 };
    Fight *fight = fight_parse(HARMLESS "teams:\n"
                                        "- units: [{unit: swordsman, at: [-6, 0], count: 8}]\n"
                                        "- units: [{unit: knight, at: [0, 0], order: idle}]\n");
    for (int seed = 1; seed <= check_cases(1, 10); seed++) {
        fight_run(fight_start(fight, seed), 4);
        int close = 0, ticks = 0;
        for (; fight_seconds(fight) < 22; ticks++) {
            fight_tick(fight);
            for (int id = 0; id < GANG; id++)
                close += sight_distance(fight_unit(fight, id), fight_unit(fight, GANG)) < 1.6f;
        }
        assert_between((float)close / (float)ticks, 1, 4);
        for (int id = 0; id < GANG; id++)
            assert_at_least(fight_count(fight, EVENT_SWING, id), 1);
    }
    fight_end(fight);
}

static void fighters_pass_through_a_line_of_their_own_archers(void **state) {
    (void)state;
    Fight *fight = fight_parse(
        HARMLESS "teams:\n"
                 "- units: [{unit: swordsman, at: [-9, 0], count: 2},\n"
                 "          {unit: archer, at: [-6, 0], count: 12, columns: 12, order: idle}]\n"
                 "- units: [{unit: clubman, at: [0, 0], order: idle}]\n");
    for (int seed = 1; seed <= check_cases(1, 10); seed++) {
        fight_run(fight_start(fight, seed), 12);
        assert_at_least(fight_count(fight, EVENT_SWING, 0), 1);
        assert_at_least(fight_count(fight, EVENT_SWING, 1), 1);
    }
    fight_end(fight);
}

// Runs a battle to its end, and returns the most seconds that went by between two blows.
static float longest_lull(Fight *fight, int *routs) {
    int last = 0, longest = 0;
    bool fled = false;
    while (fight_tick(fight)) {
        for (int id = 0; id < fight->field->units.count; id++)
            fled |= fight_unit(fight, id)->modifiers.fleeing;
        for (int i = 0; i < fight->field->events.count; i++)
            if (fight->field->events.items[i].type == EVENT_HIT) last = fight->field->tick;
        if (last) longest = maxi(longest, fight->field->tick - last);
    }
    assert_int_equal(fight->result->reason, REASON_ELIMINATED);
    *routs += fled;
    return (float)longest * TICK_SECONDS;
}

static void a_rout_does_not_stop_the_battle(void **state) {
    (void)state;
    Fight *fights[] = {fight_parse("rules: gritty\nteams:\n"
                                   "- units: [{unit: knight, at: [-7, 0], count: 3}]\n"
                                   "- units: [{unit: turnip_levy, at: [7, 0], count: 14}]\n"),
                       fight_scene("../../data/battles/gritty-showcase")};
    for (int i = 0; i < check_cases(1, COUNT_OF(fights)); i++) {
        int routs = 0;
        for (int seed = 1; seed <= check_cases(1, 8); seed++)
            assert_at_most(longest_lull(fight_start(fights[i], seed), &routs), 9);
        assert_at_least(routs, 1);
    }
    for (int i = 0; i < COUNT_OF(fights); i++)
        fight_end(fights[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_melee_has_room_and_lasts),
        cmocka_unit_test(a_gang_takes_turns_at_one_enemy),
        cmocka_unit_test(fighters_pass_through_a_line_of_their_own_archers),
        cmocka_unit_test(a_rout_does_not_stop_the_battle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

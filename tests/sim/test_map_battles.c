// Real armies at a gateway, a chasm and a bridge.
#include "tests/support/fight.h"

#include <string.h>

static int count_lost(const Fight *fight) {
    int lost = 0;
    for (int i = 0; i < fight->events.count; i++) {
        const Event *event = &fight->events.items[i];
        lost += event->type == EVENT_DEATH &&
                (!strcmp(event->name, "out_of_bounds") || !strcmp(event->name, "drowned"));
    }
    return lost;
}

static void both_armies_find_the_gateway(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(1, 2); seed++) {
        Fight *fight = fight_scene("gateway");
        for (int team = 0; team < 2; team++)
            fight->def->teams.items[team].units.items[0].count /= check_cases(3, 1);
        fight_start(fight, seed);
        while (fight_tick(fight)) {
        }
        assert_int_equal(fight->result->reason, REASON_ELIMINATED);
        assert_int_equal(fight->result->recoveries, 0);
        fight_end(fight);
    }
}

static void with_no_way_across_nobody_falls(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(1, 8); seed++) {
        Fight *fight = fight_start(fight_scene("no-way-across"), seed);
        fight_run(fight, 45);
        assert_int_equal(fight->result->reason, REASON_STALEMATE);
        assert_int_equal(fight_count(fight, EVENT_DEATH, NO_OWNER), 0);
        fight_end(fight);
    }
}

static void a_crowd_marches_over_the_bridge_and_nobody_falls(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(1, 8); seed++) {
        Fight *fight = fight_parse("map: bridge\nteams: [{units: [{unit: clubman, at: [-12, 7], "
                                   "count: 20, order: {move_to: [14, -5]}}]}]");
        fight_run(fight_start(fight, seed), 30);
        assert_int_equal(count_lost(fight), 0);
        for (int unit = 0; unit < 20; unit++)
            assert_at_least(fight_point(fight, unit, "com").x, 5);
        fight_end(fight);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_armies_find_the_gateway),
        cmocka_unit_test(with_no_way_across_nobody_falls),
        cmocka_unit_test(a_crowd_marches_over_the_bridge_and_nobody_falls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// A fighter picks a target that it can reach and a line that is clear.
#include "tests/support/strike.h"

#define EACH_SEED for (int seed = 1; seed <= check_cases(2, 12); seed++)

// The hits of unit 0's team on a team.
static int count_hits(const Fight *fight, int team) {
    int count = 0;
    for (int i = 0; i < fight->events.count; i++) {
        const Event *event = &fight->events.items[i];
        count += event->type == EVENT_HIT && event->other != NO_OWNER &&
                 fight_unit(fight, event->unit)->team == team;
    }
    return count;
}

// Runs until a unit is hurt, and fails if that takes more than some seconds.
static void await_harm(Fight *fight, int victim, float seconds) {
    while (fight_unit(fight, victim)->condition.damage_taken == 0) {
        assert_at_most(fight_seconds(fight), seconds);
        fight_tick(fight);
    }
}

static int count_attacks(const Fight *fight) {
    return fight_count(fight, EVENT_SWING, 0) + fight_count(fight, EVENT_SHOT, 0);
}

static void spare_friends(const char *scene) {
    Fight *fight = fight_scene(scene);
    int attacks = 0, on_friends = 0;
    EACH_SEED {
        fight_run(fight_start(fight, seed), (float)check_cases(16, 30));
        if (count_hits(fight, 1) == 0) fail_msg("%s, seed %d: no enemy was hit", scene, seed);
        attacks += count_attacks(fight);
        on_friends += count_hits(fight, 0);
    }
    if (on_friends > attacks / 10)
        fail_msg("%s: %d hits on friends in %d attacks", scene, on_friends, attacks);
    fight_end(fight);
}

static void arrows_and_bullets_spare_friends(void **state) {
    (void)state;
    spare_friends("tactics/arrow-in-friend");
    spare_friends("lines/musket-behind-friends");
    spare_friends("lines/friend-behind-enemy");
}

static void bombs_and_boulders_spare_friends(void **state) {
    (void)state;
    spare_friends("lines/bomb-near-friend");
    spare_friends("lines/cannon-near-friend");
    spare_friends("lines/boulder-toward-friends");
}

static void swings_spare_friends(void **state) {
    (void)state;
    spare_friends("lines/swing-by-friends");
}

// Unit 0 has to hurt `victim` in time, and in no more than some attacks.
static void reach(const char *scene, int victim, float seconds, int attacks) {
    Fight *fight = fight_scene(scene);
    print_message("%s\n", scene);
    EACH_SEED {
        await_harm(fight_start(fight, seed), victim, seconds);
        assert_at_most(count_attacks(fight), attacks);
    }
    fight_end(fight);
}

static void a_spearman_goes_round_a_wall(void **state) {
    (void)state;
    Fight *fight = fight_scene("tactics/spear-at-wall");
    EACH_SEED {
        fight_start(fight, seed);
        while (fight_unit(fight, 0)->body.center.x < 0 && fight_tick(fight)) {
        }
        assert_at_most(count_attacks(fight), 2);
        fight_run(fight, 30);
        assert_int_equal(fight->result->winner, 0);
    }
    fight_end(fight);
}

static void a_mammoth_goes_round_a_wall(void **state) {
    (void)state;
    Fight *fight = fight_scene("tactics/horns-through-wall");
    EACH_SEED {
        float farthest = 0;
        fight_start(fight, seed);
        while (fight_unit(fight, 1)->condition.damage_taken == 0 && fight_tick(fight))
            farthest = maxf(farthest, fabsf(fight_unit(fight, 0)->body.center.y));
        assert_at_least(farthest, 6);
        // The first touch may only brush a hand.
        fight_run(fight, 5);
        assert_at_least(fight_unit(fight, 1)->condition.damage_taken, 10);
    }
    fight_end(fight);
}

static void an_enemy_behind_walls_is_left_for_one_in_the_open(void **state) {
    (void)state;
    reach("lines/enemy-in-pen", 2, 10, 3);
    reach("lines/hold-at-wall", 2, 6, 3);
    reach("lines/archer-holds-at-wall", 2, 12, 5);
}

// Unit 0 has to hurt unit 2 in time, with no more than two attacks at unit 1 above it.
static void pass_over(const char *scene, float seconds) {
    Fight *fight = fight_scene(scene);
    print_message("%s\n", scene);
    EACH_SEED {
        int overhead = 0;
        for (fight_start(fight, seed); fight_unit(fight, 2)->condition.damage_taken == 0;) {
            assert_at_most(fight_seconds(fight), seconds);
            int before = count_attacks(fight);
            fight_tick(fight);
            if (fight_unit(fight, 0)->mind.target != 2) overhead += count_attacks(fight) - before;
        }
        assert_at_most(overhead, 2);
    }
    fight_end(fight);
}

static void an_enemy_overhead_is_left_for_one_on_the_ground(void **state) {
    (void)state;
    pass_over("tactics/swing-at-flier", 12);
    reach("lines/under-a-flier", 2, 10, 3);
    reach("lines/enemy-on-tower", 2, 10, 3);
}

static void a_crate_is_no_line_either(void **state) {
    (void)state;
    reach("lines/enemy-behind-crate", 1, 20, 3);
}

static void a_boulder_is_not_thrown_at_a_slit(void **state) {
    (void)state;
    reach("lines/boulder-at-slit", 1, 20, 2);
}

static void a_boulder_finds_its_way_past_roofs_and_walls(void **state) {
    (void)state;
    reach("lines/boulder-under-roof", 1, 20, 2);
    reach("lines/boulder-into-corner", 1, 4, 1);
    reach("lines/boulder-over-low-wall", 2, 20, 2);
}

static void a_cut_that_scenery_stops_comes_from_another_side(void **state) {
    (void)state;
    reach("lines/sweep-into-corner", 1, 20, 4);
    reach("lines/chop-under-roof", 1, 25, 9);
}

static void an_archer_gives_up_on_an_enemy_that_arrows_do_not_hurt(void **state) {
    (void)state;
    reach("lines/immune-enemy", 2, 24, 10);
}

static void await_ability(Fight *fight, float seconds) {
    while (fight_count(fight, EVENT_ABILITY, 0) == 0) {
        assert_at_most(fight_seconds(fight), seconds);
        fight_tick(fight);
    }
}

static void powers_are_carried_round_a_wall(void **state) {
    (void)state;
    Fight *hex = fight_scene("lines/power-at-wall"),
          *cure = fight_scene("lines/patient-behind-wall");
    EACH_SEED {
        await_ability(fight_start(hex, seed), 12);
        strike_unit(fight_start(cure, seed), 1)->condition.health = 20;
        await_ability(cure, 12);
        assert_at_least(fight_unit(cure, 1)->condition.health, 30);
    }
    fight_end(hex);
    fight_end(cure);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arrows_and_bullets_spare_friends),
        cmocka_unit_test(bombs_and_boulders_spare_friends),
        cmocka_unit_test(swings_spare_friends),
        cmocka_unit_test(a_spearman_goes_round_a_wall),
        cmocka_unit_test(a_mammoth_goes_round_a_wall),
        cmocka_unit_test(an_enemy_behind_walls_is_left_for_one_in_the_open),
        cmocka_unit_test(an_enemy_overhead_is_left_for_one_on_the_ground),
        cmocka_unit_test(a_crate_is_no_line_either),
        cmocka_unit_test(a_boulder_is_not_thrown_at_a_slit),
        cmocka_unit_test(a_boulder_finds_its_way_past_roofs_and_walls),
        cmocka_unit_test(a_cut_that_scenery_stops_comes_from_another_side),
        cmocka_unit_test(an_archer_gives_up_on_an_enemy_that_arrows_do_not_hurt),
        cmocka_unit_test(powers_are_carried_round_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

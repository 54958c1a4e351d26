// Whole battles: they end, they are fair, and they repeat.
#include "tests/support/fight.h"

#include <string.h>

static void check_weapon_lands_varied_blows(const Fight *fight, const char *weapon) {
    float least = INFINITY, most = 0;
    for (int i = 0; i < fight->events.count; i++) {
        const Event *event = &fight->events.items[i];
        if (event->type != EVENT_HIT || strcmp(event->name, weapon) != 0) continue;
        least = minf(least, event->figures.force);
        most = maxf(most, event->figures.force);
    }
    assert_at_least(most / least, 1.05);
}

static void skirmish_ends_by_elimination_with_every_weapon_in_use(void **state) {
    (void)state;
    Fight *fight = fight_scene("skirmish");
    for (int seed = 1; seed <= check_cases(2, 20); seed++) {
        fight_run(fight_start(fight, seed), 90);
        assert_int_equal(fight->result->reason, REASON_ELIMINATED);
        assert_int_equal(fight->result->recoveries, 0);
        assert_at_most(fight->result->max_joint_gap, 0.05);
        const char *weapons[] = {"club", "sword", "spear", "bow"};
        for (int i = 0; i < COUNT_OF(weapons); i++)
            check_weapon_lands_varied_blows(fight, weapons[i]);
    }
    fight_end(fight);
}

static uint64_t hash_after(Fight *fight, int seed, int threads) {
    fight_run(fight_start_with(fight, seed, (BattleOptions){.threads = threads}),
              (float)check_cases(6, 90));
    return battle_hash(fight->battle);
}

static void a_battle_repeats_whatever_ran_before_it(void **state) {
    (void)state;
    Fight *fight = fight_scene("skirmish");
    uint64_t first = hash_after(fight, 1, 1);
    assert_int_not_equal(hash_after(fight, 2, 1), first);
    assert_int_equal(hash_after(fight, 1, 1), first);
    assert_int_equal(hash_after(fight, 1, 3), first);
    fight_end(fight);
}

// The quick run finds only a gross edge; test_fair_start.c looks for small ones.
static void mirrored_armies_win_about_equally(void **state) {
    (void)state;
    Fight *fight = fight_parse("teams: [{units: [{unit: swordsman, at: [-4, 0], count: 5}]},"
                               "        {units: [{unit: swordsman, at: [4, 0], count: 5}]}]");
    int seeds = check_cases(20, 200), wins[2] = {0};
    for (int seed = 1; seed <= seeds; seed++) {
        fight_run(fight_start(fight, seed), 300);
        if (fight->result->winner >= 0) wins[fight->result->winner]++;
    }
    print_message("%d seeds: %d wins to %d\n", seeds, wins[0], wins[1]);
    assert_at_least(wins[0] + wins[1], 0.95 * seeds);
    // 2.8 standard deviations of a fair coin, which for 200 seeds is 60%.
    assert_at_most(maxi(wins[0], wins[1]), seeds / 2.0 + sqrt(2.0 * seeds));
    fight_end(fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(skirmish_ends_by_elimination_with_every_weapon_in_use),
        cmocka_unit_test(a_battle_repeats_whatever_ran_before_it),
        cmocka_unit_test(mirrored_armies_win_about_equally),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

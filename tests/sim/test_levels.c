// The shipped levels. Loading one already holds its solution to the budget, roster and zone.
#include "sim/campaign/campaign.h"
#include "tests/support/fight.h"

// Stops as soon as a majority is settled either way.
static bool wins_most(BattleDef *def, int seeds) {
    int wins = 0, losses = 0;
    while (wins <= seeds / 2 && losses <= seeds / 2) {
        def->seed = 1 + wins + losses;
        Battle *battle = battle_create(def, (BattleOptions){0});
        while (battle_result(battle)->reason == REASON_NONE)
            battle_tick(battle);
        *(battle_result(battle)->winner == CAMPAIGN_PLAYER ? &wins : &losses) += 1;
        battle_destroy(battle);
    }
    return wins > losses;
}

static void stored_solutions_are_within_budget_and_win_most_seeds(void **state) {
    (void)state;
    Arena arena = {0};
    Errors errors = {0};
    const CampaignDef *campaign = campaign_load_all(fight_catalog(), &arena, &errors)[0];
    if (errors.messages.count) fail_msg("%s", errors.messages.items[0]);
    assert_at_least(campaign->levels.count, 15);
    int failures = 0;
    for (int i = 0; i < campaign->levels.count; i++) {
        const LevelDef *level = &campaign->levels.items[i];
        assert_at_most(level_par(level), level->budget);
        assert_true(*level->hint);
        if (i % check_cases(4, 1)) continue;
        if (wins_most(level_solved(level, &arena), check_cases(3, 11))) continue;
        print_error("the solution of '%s' loses\n", level->id);
        failures++;
    }
    arena_free(&arena);
    assert_int_equal(failures, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stored_solutions_are_within_budget_and_win_most_seeds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The shipped levels. Loading one already holds its solution to the budget, roster and zone.
#include "sim/campaign/campaign.h"
#include "tests/support/fight.h"

#include <string.h>

static const CampaignDef *shipped(const char *id, Arena *arena) {
    Errors errors = {0};
    const CampaignDef **campaigns = campaign_load_all(fight_catalog(), arena, &errors);
    if (errors.messages.count) fail_msg("%s", errors.messages.items[0]);
    while (*campaigns && strcmp((*campaigns)->info.id, id) != 0)
        campaigns++;
    assert_non_null(*campaigns);
    return *campaigns;
}

static int count_messages(const BattleDef *def) {
    int messages = 0;
    for (int i = 0; i < def->script.count; i++)
        messages += *def->script.items[i].message ? def->script.items[i].times : 0;
    return messages;
}

// With `as_told`, a win counts only if every message of the script was shown on the way to it.
static bool is_won(const BattleDef *def, bool as_told) {
    Battle *battle = battle_create(def, (BattleOptions){0});
    int messages = 0, skipped = 0;
    while (battle_result(battle)->reason == REASON_NONE) {
        battle_tick(battle);
        const Events *events = &battle_field(battle)->events;
        for (int i = 0; i < events->count; i++) {
            messages += events->items[i].type == EVENT_MESSAGE;
            skipped += events->items[i].type == EVENT_SKIPPED;
        }
    }
    bool won = battle_result(battle)->winner == CAMPAIGN_PLAYER;
    battle_destroy(battle);
    if (!as_told) return won;
    if (skipped) fail_msg("'%s' skips a cue on seed %d", def->name, def->seed);
    return won && messages == count_messages(def);
}

// Stops as soon as a majority is settled either way.
static bool wins_most(BattleDef *def, int seeds, bool as_told) {
    int wins = 0, losses = 0;
    while (wins <= seeds / 2 && losses <= seeds / 2) {
        def->seed = 1 + wins + losses;
        *(is_won(def, as_told) ? &wins : &losses) += 1;
    }
    return wins > losses;
}

// The quick run fights only one level in every `stride`.
static void assert_solutions_win(const char *id, int least_levels, int stride) {
    Arena arena = {0};
    const CampaignDef *campaign = shipped(id, &arena);
    assert_at_least(campaign->levels.count, least_levels);
    int failures = 0;
    for (int i = 0; i < campaign->levels.count; i++) {
        const LevelDef *level = &campaign->levels.items[i];
        assert_at_most(level_par(level), level->budget);
        assert_true(*level->hint);
        if (i % check_cases(stride, 1)) continue;
        if (wins_most(level_solved(level, &arena), check_cases(3, 11), true)) continue;
        print_error("the solution of '%s' loses, or wins before its script is done\n", level->id);
        failures++;
    }
    arena_free(&arena);
    assert_int_equal(failures, 0);
}

static void the_solutions_of_the_turnip_war_win_most_seeds(void **state) {
    (void)state;
    assert_solutions_win("turnip-war", 15, 4);
}

static void the_solutions_of_the_unpaid_bill_win_most_seeds_through_every_turn(void **state) {
    (void)state;
    assert_solutions_win("unpaid-bill", 12, 9);
}

// Whether a cue that changes the fight comes with a message, so that seeing one is seeing both.
static bool is_told(const BattleDef *def, const CueDef *cue) {
    for (int i = 0; i < def->script.count && name_given(cue->when.cue); i++) {
        const CueDef *other = &def->script.items[i];
        if (*other->message && name_given(other->name) && !strcmp(other->name, cue->when.cue))
            return true;
    }
    return false;
}

static void every_level_of_the_unpaid_bill_has_a_turn_and_tells_of_it(void **state) {
    (void)state;
    Arena arena = {0};
    const CampaignDef *campaign = shipped("unpaid-bill", &arena);
    for (int i = 0; i < campaign->levels.count; i++) {
        const BattleDef *def = &campaign->levels.items[i].start;
        int turns = 0;
        for (int k = 0; k < def->script.count; k++) {
            const CueDef *cue = &def->script.items[k];
            if (!cue->has_spawn && !cue_stirs(cue)) continue;
            if (!is_told(def, cue)) fail_msg("cue %d of '%s' follows no message", k, def->name);
            turns++;
        }
        if (!turns) fail_msg("'%s' has no turn", def->name);
    }
    arena_free(&arena);
}

// The level with its whole budget spent on its cheapest unit, in the middle of the player's ground.
static BattleDef *with_a_mob(LevelDef level, Arena *arena) {
    const UnitDef *cheapest = level.roster.items[0].def;
    for (int i = 1; i < level.roster.count; i++)
        if (level.roster.items[i].def->cost < cheapest->cost) cheapest = level.roster.items[i].def;
    PlacementDef mob = level.army.items[0];
    mob.unit.def = cheapest;
    mob.count = level.budget / cheapest->cost;
    mob.at = level.start.map.def->zones.items[CAMPAIGN_PLAYER].at;
    mob.columns = 0;
    mob.spacing = NAN;
    mob.order = (Order){0};
    level.army.items = &mob;
    level.army.count = 1;
    return level_solved(&level, arena);
}

static void mere_numbers_lose_the_unpaid_bill(void **state) {
    (void)state;
    Arena arena = {0};
    const CampaignDef *campaign = shipped("unpaid-bill", &arena);
    int failures = 0;
    for (int i = 0; i < campaign->levels.count; i++) {
        const LevelDef *level = &campaign->levels.items[i];
        if (i % check_cases(12, 1)) continue;
        if (!wins_most(with_a_mob(*level, &arena), check_cases(1, 3), false)) continue;
        print_error("a mob wins '%s'\n", level->id);
        failures++;
    }
    arena_free(&arena);
    assert_int_equal(failures, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_solutions_of_the_turnip_war_win_most_seeds),
        cmocka_unit_test(the_solutions_of_the_unpaid_bill_win_most_seeds_through_every_turn),
        cmocka_unit_test(every_level_of_the_unpaid_bill_has_a_turn_and_tells_of_it),
        cmocka_unit_test(mere_numbers_lose_the_unpaid_bill),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

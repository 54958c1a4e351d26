// The shipped levels. Loading one already holds its solution to the budget, roster and zone.
#include "sim/campaign/army.h"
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
static bool wins_most(BattleDef *def, int first_seed, int seeds, bool as_told) {
    int wins = 0, losses = 0;
    while (wins <= seeds / 2 && losses <= seeds / 2) {
        def->seed = first_seed + wins + losses;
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
        if (wins_most(level_solved(level, &arena), 1, check_cases(3, 11), true)) continue;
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

enum { CHEAP = 110 }; // the most that a cheap unit costs
enum { FIRST_MOB_SEED = 101 };
enum { MOST_STEPS_ONTO_GROUND = 40 };

// Where a mob stands, and with what order.
typedef enum MobPlace { MOB_IN_THE_MIDDLE, MOB_AS_THE_SOLUTION, MOB_PLACE_COUNT } MobPlace;

static PlacementDef dearest_block(const LevelDef *level) {
    const PlacementDef *dearest = level->army.items;
    for (const PlacementDef *block = dearest; block < level->army.items + level->army.count;
         block++)
        if (block->count * block->unit.def->cost > dearest->count * dearest->unit.def->cost)
            dearest = block;
    return *dearest;
}

// The level with its whole budget spent on one block of one unit.
static BattleDef *with_a_mob(LevelDef level, const UnitDef *unit, MobPlace where, Arena *arena) {
    PlacementDef mob = dearest_block(&level);
    Vec2 middle = level_ground(&level).at, stray;
    if (where == MOB_IN_THE_MIDDLE) {
        mob.at = middle;
        mob.order = (Order){.kind = ORDER_ATTACK};
    }
    mob.unit.def = unit;
    mob.count = level.budget / unit->cost;
    mob.columns = 0;
    mob.spacing = NAN;
    level.army.items = &mob;
    level.army.count = 1;
    for (int step = 0; level_strays(&level, level_solved(&level, arena), &mob, &stray); step++) {
        assert_at_most(step, MOST_STEPS_ONTO_GROUND);
        mob.at = glms_vec2_lerp(mob.at, middle, 0.1f);
    }
    return level_solved(&level, arena);
}

static int count_winning_mobs(const LevelDef *level, Arena *arena) {
    int tried = 0, winners = 0;
    for (int i = 0; i < level->roster.count; i++) {
        const UnitDef *unit = level->roster.items[i].def;
        for (MobPlace where = 0; where < MOB_PLACE_COUNT && unit->cost <= CHEAP; where++, tried++) {
            if (!wins_most(with_a_mob(*level, unit, where, arena), FIRST_MOB_SEED,
                           check_cases(1, 3), false))
                continue;
            print_error("a mob of '%s' wins '%s' from place %d\n", unit->info.id, level->id, where);
            winners++;
        }
    }
    assert_at_least(tried, 1);
    return winners;
}

// The quick run tries only the first level that is held to it.
static void assert_mobs_lose(const char *id, int thirds_spared) {
    Arena arena = {0};
    const CampaignDef *campaign = shipped(id, &arena);
    int first = campaign->levels.count * thirds_spared / 3, winners = 0;
    for (int i = first; i < check_cases(first + 1, campaign->levels.count); i++)
        winners += count_winning_mobs(&campaign->levels.items[i], &arena);
    arena_free(&arena);
    assert_int_equal(winners, 0);
}

static void mere_numbers_lose_the_turnip_war_after_its_first_third(void **state) {
    (void)state;
    assert_mobs_lose("turnip-war", 1);
}

static void mere_numbers_lose_the_unpaid_bill(void **state) {
    (void)state;
    assert_mobs_lose("unpaid-bill", 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_solutions_of_the_turnip_war_win_most_seeds),
        cmocka_unit_test(the_solutions_of_the_unpaid_bill_win_most_seeds_through_every_turn),
        cmocka_unit_test(every_level_of_the_unpaid_bill_has_a_turn_and_tells_of_it),
        cmocka_unit_test(mere_numbers_lose_the_turnip_war_after_its_first_third),
        cmocka_unit_test(mere_numbers_lose_the_unpaid_bill),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Prices from Price it, judged by other fights: those of `fracas balance`, on other seeds.
#include "app/workshop/price_search.h"
#include "app/workshop/randomise.h"
#include "base/save.h"
#include "tests/support/fight.h"
#include "tests/support/scratch.h"

enum { FIRST_UNIT = 501, FIRST_FIGHT = 90000 };

// For the first side: 1 for a win, and a half for a draw.
static double score_of(const Matchup *matchup, int seed) {
    double spent[2];
    BattleDef *def =
        matchup_battle(fight_catalog(), matchup, spent, scratch_arena(), scratch_errors());
    assert_non_null(def);
    def->seed = seed;
    def->solver = SOLVER_CROWD;
    Battle *battle = battle_create(def, (BattleOptions){0});
    while (battle_result(battle)->reason == REASON_NONE)
        battle_tick(battle);
    int winner = battle_result(battle)->winner;
    battle_destroy(battle);
    return winner < 0 ? 0.5 : winner == matchup->swapped;
}

// Against one in every `stride` of the roster, at the full budget and from each side in turn.
static double win_rate(const UnitDef *unit, int stride) {
    const Catalog *catalog = fight_catalog();
    Arena *arena = scratch_arena();
    Node *tree = save_tree(&unit_schema, unit, (SaveOptions){0}, arena);
    Matchup matchup = {.sides = {{unit, node_copy(arena, tree, node_get(tree, "format"))}},
                       .escort = matchup_contender(matchup_escort(catalog), arena),
                       .budget = MATCHUP_BUDGET,
                       .seconds = MATCHUP_SECONDS,
                       .map = catalog_find(catalog, &map_schema, MATCHUP_MAP),
                       .rules = catalog_find(catalog, &rules_schema, MATCHUP_RULES)};
    double score = 0;
    int fights = 0;
    for (int i = 0; i < catalog_count(catalog, &unit_schema); i += stride) {
        const UnitDef *enemy = catalog_at(catalog, &unit_schema, i);
        if (!matchup_admits(enemy)) continue;
        matchup.sides[1] = matchup_contender(enemy, arena);
        matchup.swapped = fights++ % 2;
        score += score_of(&matchup, FIRST_FIGHT + i);
    }
    return score / fights;
}

static void random_units_at_their_prices_win_about_half_their_fights(void **state) {
    (void)state;
    const Catalog *catalog = fight_catalog();
    Presets *presets = presets_load(catalog, scratch_errors());
    // Half the roster measures a rate less well, so the quick band is wider.
    int stride = check_cases(2, 1);
    double leeway = check_cases(25, 20) / 100.0;
    for (int seed = FIRST_UNIT; seed < FIRST_UNIT + check_cases(1, 10); seed++) {
        UnitDef unit = {.faction = "Workshop"};
        randomise_unit(&unit, (RandomStock){catalog, presets, NULL}, (uint64_t)seed,
                       scratch_arena());
        unit = *presets_build(presets, &unit, scratch_arena());
        PriceSearch *search = price_search_start(catalog, &unit, 2);
        PriceReport report = price_search_finish(search);
        price_search_destroy(search);
        assert_int_equal(report.verdict, PRICE_FAIR);
        unit.cost = report.cost;
        double rate = win_rate(&unit, stride);
        print_message("%d, %s: %.0f%% at %d\n", seed, unit.name, 100 * rate, unit.cost);
        assert_near(rate, 0.5, leeway);
    }
    presets_free(presets);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(random_units_at_their_prices_win_about_half_their_fights)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

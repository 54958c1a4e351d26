// Price it, without a window.
#include "app/workshop/price_search.h"
#include "base/rng.h"
#include "tests/support/fight.h"
#include "tests/support/scratch.h"

#include <string.h>

// Its fights are over in moments, and it is worth many times what its health suggests.
#define SNIPER "extends: archer, health: 10, weapon: {extends: bow, cooldown: 0.2, multiplier: 100}"

// The unit is gone before the first fight ends, as it is after an edit.
static PriceSearch *start(const Catalog *catalog, const char *text, int threads) {
    Arena arena = {0};
    const UnitDef *unit = library_parse(catalog_library(catalog), &unit_schema, "unit", text,
                                        &arena, scratch_errors());
    assert_string_equal(scratch_take_errors(), "");
    PriceSearch *search = price_search_start(catalog, unit, threads);
    arena_free(&arena);
    return search;
}

static PriceReport price_in(const Catalog *catalog, const char *text, int threads) {
    PriceSearch *search = start(catalog, text, threads);
    PriceReport report = price_search_finish(search);
    price_search_destroy(search);
    return report;
}

static PriceVerdict verdict_on(const char *text) {
    return price_in(fight_catalog(), text, 2).verdict;
}

static void only_how_a_unit_fights_decides_its_price(void **state) {
    (void)state;
    scratch_write("mine/units/bargain.yaml", "{extends: giant, cost: 1, role: line}");
    scratch_write("mine/mod.yaml", "name: Mine");
    Catalog *modded =
        catalog_load((const char *[]){SOURCE_DIR "/data", "mine"}, 2, scratch_errors());
    PriceReport one = price_in(fight_catalog(), "{" SNIPER "}", 1);
    PriceReport other =
        price_in(modded, "{" SNIPER ", cost: 7, name: '%s: \"ж\"', look: [], girth: 2}", 3);
    assert_int_equal(one.verdict, PRICE_FAIR);
    assert_between(one.cost, 500, 1500);
    assert_true(one.low < one.cost && one.cost < one.high && one.progress == 1);
    assert_int_equal(other.cost, one.cost);
    assert_int_equal(other.fight_count, one.fight_count);
    for (int i = 0; i < one.fight_count; i++) {
        assert_string_equal(other.fights[i].enemy->info.id, one.fights[i].enemy->info.id);
        assert_true(other.fights[i].edge == one.fights[i].edge);
    }
    catalog_destroy(modded);
}

static void a_unit_with_no_fair_price_is_given_none(void **state) {
    (void)state;
    assert_int_equal(verdict_on("{extends: healer}"), PRICE_SUPPORT);
    assert_int_equal(verdict_on("{health: 250}"), PRICE_HARMLESS);
    assert_int_equal(verdict_on("{health: 1000000, weapon: {extends: bow, cooldown: 0.05, "
                                "multiplier: 100, shot: {count: 8, fan: 20, draw: 0.1}}}"),
                     PRICE_UNBEATABLE);
    assert_int_equal(verdict_on("{health: 1, speed: 1, weapon: {extends: fists, multiplier: 0.2}}"),
                     PRICE_FEEBLE);
    if (!check_cases(0, 1)) return;
    assert_int_equal(verdict_on("{extends: healer, role: line}"), PRICE_HARMLESS);
    assert_int_equal(verdict_on("{health: 1000000, weapon: greatsword}"), PRICE_UNBEATABLE);
}

static void a_pricing_shows_its_progress_and_stops_when_asked(void **state) {
    (void)state;
    price_search_destroy(start(fight_catalog(), "{extends: clubman}", 4));
    PriceSearch *search = start(fight_catalog(), "{extends: knight}", 2);
    PriceReport report = price_search_report(search);
    while (report.fight_count < 2 && report.verdict == PRICE_PENDING) {
        float before = report.progress;
        report = price_search_report(search);
        assert_at_least(report.progress, before);
    }
    assert_int_equal(report.verdict, PRICE_PENDING);
    assert_between(report.progress, 0.01, 0.99);
    price_search_destroy(search);

    PriceField field;
    const UnitDef *knight = catalog_find(fight_catalog(), &unit_schema, "knight");
    assert_true(price_field_make(&field, fight_catalog(), knight, scratch_errors()));
    PriceFight fight = {.enemy = knight, .cost = knight->cost};
    atomic_bool stop = true;
    assert_false(price_fight(&field, &fight, 1, &stop, scratch_errors()));
    assert_int_equal(fight.work, 0);
    price_field_free(&field);
}

static void a_field_that_is_too_small_is_reported(void **state) {
    (void)state;
    scratch_write("tiny/maps/flat.yaml", "size: [20, 20]");
    Catalog *catalog =
        catalog_load((const char *[]){SOURCE_DIR "/data", "tiny"}, 2, scratch_errors());
    scratch_take_errors();
    PriceSearch *search = start(catalog, "{extends: clubman}", 2);
    PriceReport report = price_search_finish(search);
    assert_int_equal(report.verdict, PRICE_FAILED);
    assert_contains(report.problem, "map");
    price_search_destroy(search);
    catalog_destroy(catalog);
}

// The search alone, on made-up fights of a unit of known worth.
typedef struct Imagined {
    double worth; // the price at which it wins half its fights
    double rout;  // added to the edge of each win
    float draws;
} Imagined;

static PriceReport search_for(Imagined unit, int guess, Rng *rng) {
    PriceReport report = {.cost = guess};
    while (report.verdict == PRICE_PENDING) {
        for (int left = price_round_size(&report); left > 0; left--) {
            double lead = log(unit.worth / report.cost) + 0.25 * rng_bell(rng);
            double edge = 0.55 * lead + (lead > 0 ? unit.rout : 0);
            bool drawn = rng_range(rng, 0, 1) < unit.draws;
            assert_at_most(report.fight_count, PRICE_MOST_FIGHTS - 1);
            report.fights[report.fight_count++] =
                (PriceFight){.cost = report.cost,
                             .outcome = drawn      ? 0
                                        : lead > 0 ? 1
                                                   : -1,
                             .edge = drawn ? 0 : fmax(fmin(edge, 0.69), -0.69),
                             .hurt = true};
        }
        price_judge(&report);
    }
    return report;
}

static void the_search_finds_any_worth_from_any_guess(void **state) {
    (void)state;
    Rng rng = rng_make(11, 0);
    for (int i = 0; i < 300; i++) {
        double worth = expf(rng_range(&rng, logf(10), logf(6000)));
        int guess = (int)expf(rng_range(&rng, logf(PRICE_LEAST + 1), logf(PRICE_MOST)));
        PriceReport report = search_for((Imagined){.worth = worth}, guess, &rng);
        assert_int_equal(report.verdict, PRICE_FAIR);
        assert_near(log(report.cost / worth), 0, 0.2);
        assert_int_equal(search_for((Imagined){.worth = 1}, guess, &rng).verdict, PRICE_FEEBLE);
        assert_int_equal(search_for((Imagined){.worth = 1e5}, guess, &rng).verdict,
                         PRICE_UNBEATABLE);
        assert_int_equal(search_for((Imagined){.worth = 100, .draws = 0.95f}, 100, &rng).verdict,
                         PRICE_UNDECIDED);
    }
}

// As a mammoth does, which tramples some armies whole and is barely pulled down by the rest.
static void a_unit_whose_wins_are_routs_is_priced_to_win_half_its_fights(void **state) {
    (void)state;
    enum { SEARCHES = 50 };
    Rng rng = rng_make(12, 0);
    double excess = 0;
    for (int i = 0; i < SEARCHES; i++)
        excess += log(search_for((Imagined){.worth = 1000, .rout = 0.5}, 1400, &rng).cost / 1000.0);
    assert_near(excess / SEARCHES, 0, 0.07);
}

static void what_it_beats_is_clearest_first_and_spoils_no_prize(void **state) {
    (void)state;
    PriceReport report = {.cost = 100,
                          .fight_count = 7,
                          .fights = {{fight_kind("giant"), 20, .outcome = 1, .edge = 0.69},
                                     {fight_kind("clubman"), 100, .outcome = 1, .edge = 0.1},
                                     {fight_kind("archer"), 100, .outcome = 1, .edge = 0.5},
                                     {fight_kind("archer"), 100, .outcome = 1, .edge = 0.4},
                                     {fight_kind("magnate"), 100, .outcome = 1, .edge = 0.6},
                                     {fight_kind("monk"), 100, .outcome = 0},
                                     {fight_kind("knight"), 20, .outcome = -1, .edge = -0.2}}};
    Locks locks = {0};
    array_push(&locks.shut, (Lock){.kind = &unit_schema, .id = "magnate"});
    const PriceFight *fights[6];
    assert_int_equal(price_highlights(&report, 1, &locks, fights, 6), 2);
    assert_ptr_equal(fights[0], &report.fights[2]);
    assert_ptr_equal(fights[1], &report.fights[1]);
    assert_int_equal(price_highlights(&report, 1, NULL, fights, 1), 1);
    assert_ptr_equal(fights[0]->enemy, fight_kind("magnate"));
    assert_int_equal(price_highlights(&report, -1, &locks, fights, 6), 1);
    assert_ptr_equal(fights[0]->enemy, fight_kind("knight"));
    locks_free(&locks);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(only_how_a_unit_fights_decides_its_price),
        scratch_test(a_unit_with_no_fair_price_is_given_none),
        scratch_test(a_unit_whose_wins_are_routs_is_priced_to_win_half_its_fights),
        scratch_test(a_pricing_shows_its_progress_and_stops_when_asked),
        scratch_test(a_field_that_is_too_small_is_reported),
        scratch_test(the_search_finds_any_worth_from_any_guess),
        scratch_test(what_it_beats_is_clearest_first_and_spoils_no_prize),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

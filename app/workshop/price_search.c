// The search goes in rounds, each of a few fights at one price, against enemies that it has yet to
// meet. Every fight's margin says what the unit is worth, and the next round is fought there.
#include "app/workshop/price_search.h"

#include "base/maths.h"
#include "base/pool.h"
#include "system/thread.h"

enum { OPENING_FIGHTS = 4, ROUND_FIGHTS = 8, WANTED_FIGHTS = 48, LEAST_FIGHTS = 16 };
enum { FIRST_SEED = 7000 };

// Units times ticks, after which LEAST_FIGHTS will do.
static const int64_t PATIENCE = 2500000;
// How the mean edge falls with the logarithm of the price. It is under 1, since routs all count the
// same.
static const double SLOPE = 0.7;
// A fight counts if its price was within this logarithm of the answer.
static const double NEAR = 0.45;
static const double ROUT = 0.45; // a round's mean edge, from which it says only "much more"
static const double DEVIATIONS_95 = 1.96;

struct PriceSearch {
    PriceField field;
    int threads;
    Thread *thread;
    atomic_bool stop;
    Mutex *lock; // over the rest
    PriceReport shown;
    Errors errors;
};

typedef struct Round {
    PriceSearch *search;
    PriceFight *fights;
    int first, count; // the number of its first fight, and how many it has
    float progress, step;
    Errors errors[ROUND_FIGHTS];
} Round;

static void run_fights(void *context, int begin, int end) {
    Round *round = context;
    PriceSearch *search = round->search;
    for (int i = begin; i < end && !atomic_load(&search->stop); i++) {
        if (!price_fight(&search->field, &round->fights[i], FIRST_SEED + round->first + i,
                         &search->stop, &round->errors[i]))
            continue;
        mutex_lock(search->lock);
        search->shown.fights[search->shown.fight_count++] = round->fights[i];
        round->progress += round->step;
        search->shown.progress = maxf(search->shown.progress, round->progress);
        mutex_unlock(search->lock);
    }
}

static int within_range(double cost) {
    return (int)fmin(fmax(round(cost), PRICE_LEAST), PRICE_MOST);
}

// Across the roster a unit costs about its health.
static int first_guess(const UnitDef *unit) {
    double health = unit->health + (unit->mount.def ? unit->mount.def->health : 0);
    for (int i = 0; i < unit->crew.count; i++)
        health += unit->crew.items[i].def->health;
    return within_range(fmin(1.2 * health, 2 * MATCHUP_BUDGET));
}

// The logarithm of the price at which a fight would have been even.
static double worth_in(const PriceFight *fight) {
    return maths_log(fight->cost) + fight->edge / SLOPE;
}

typedef struct Estimate {
    double worth, error; // a logarithm, and its standard error
    int count, draws;    // of the fights that it rests on
} Estimate;

static Estimate estimate_near(const PriceReport *report, int cost) {
    Estimate estimate = {0};
    double sum = 0, squares = 0;
    for (const PriceFight *fight = report->fights; fight < report->fights + report->fight_count;
         fight++) {
        if (fabs(maths_log((double)fight->cost / cost)) > NEAR) continue;
        estimate.count++;
        estimate.draws += fight->outcome == 0;
        sum += worth_in(fight);
        squares += worth_in(fight) * worth_in(fight);
    }
    if (!estimate.count) return estimate;
    estimate.worth = sum / estimate.count;
    estimate.error = sqrt(fmax(squares / estimate.count - estimate.worth * estimate.worth, 0) /
                          maxi(estimate.count - 1, 1));
    return estimate;
}

// Moves the report's cost on after a round at that cost, and gives any verdict.
static void judge(PriceReport *report) {
    int tried = report->cost;
    Estimate estimate = estimate_near(report, tried);
    double step = estimate.worth - maths_log(tried);
    int64_t work = 0;
    bool hurt = false;
    for (int i = 0; i < report->fight_count; i++) {
        work += report->fights[i].work;
        hurt |= report->fights[i].hurt;
    }
    if (fabs(step) * SLOPE > ROUT) step *= 1.3;
    report->cost = within_range(tried * maths_exp(step));
    int behind = estimate_near(report, report->cost).count;
    bool enough = behind >= WANTED_FIGHTS || (behind >= LEAST_FIGHTS && work > PATIENCE) ||
                  report->fight_count + ROUND_FIGHTS > PRICE_MOST_FIGHTS;
    report->progress = minf((float)behind / WANTED_FIGHTS, 1);
    bool clear = fabs(step) > DEVIATIONS_95 * estimate.error || enough;
    if (!hurt && report->fight_count >= 3 * OPENING_FIGHTS)
        report->verdict = PRICE_HARMLESS;
    else if (estimate.count >= LEAST_FIGHTS && 2 * estimate.draws > estimate.count)
        report->verdict = PRICE_UNDECIDED;
    else if (tried == PRICE_MOST && step > 0 && clear)
        report->verdict = PRICE_UNBEATABLE;
    else if (tried == PRICE_LEAST && step < 0 && clear)
        report->verdict = hurt ? PRICE_FEEBLE : PRICE_HARMLESS;
    else if (enough)
        report->verdict = PRICE_FAIR;
    if (report->verdict != PRICE_FAIR) return;
    double margin = DEVIATIONS_95 * estimate.error;
    report->cost = (int)cost_rounded(maths_exp(estimate.worth));
    report->low = (int)cost_rounded(maths_exp(estimate.worth - margin));
    report->high = (int)cost_rounded(maths_exp(estimate.worth + margin));
}

// Takes the next enemies that can be met at the price, or else the next.
static void pair_off(const PriceField *field, Round *round, int cost, int *next) {
    for (int i = 0; i < round->count; i++) {
        const UnitDef *enemy = NULL;
        for (int tries = 0; tries <= field->enemies.count; tries++) {
            enemy = field->enemies.items[(*next)++ % field->enemies.count];
            if (price_can_meet(field, cost, enemy)) break;
        }
        round->fights[i] = (PriceFight){.enemy = enemy, .cost = cost};
    }
}

static void undo_pool(void *pool) {
    pool_destroy(pool);
}

static void run_rounds(void *context) {
    PriceSearch *search = context;
    PriceReport report = price_search_report(search);
    Pool *pool = pool_create(mini(search->threads, ROUND_FIGHTS));
    ON_FAILURE(undo_pool, pool);
    for (int next = 0; report.verdict == PRICE_PENDING;) {
        bool opening = estimate_near(&report, report.cost).count < ROUND_FIGHTS;
        Round round = {.search = search,
                       .fights = report.fights + report.fight_count,
                       .first = report.fight_count,
                       .count = opening ? OPENING_FIGHTS : ROUND_FIGHTS,
                       .progress = report.progress,
                       .step = 1.0f / WANTED_FIGHTS};
        pair_off(&search->field, &round, report.cost, &next);
        pool_run(pool, round.count, 1, run_fights, &round);
        for (int i = 0; i < round.count; i++) {
            errors_add_all(&search->errors, &round.errors[i]);
            errors_free(&round.errors[i]);
        }
        if (atomic_load(&search->stop) || search->errors.messages.count) break;
        report.fight_count += round.count;
        judge(&report);
        mutex_lock(search->lock);
        float progress = maxf(search->shown.progress, report.progress);
        search->shown = report;
        search->shown.progress = report.verdict ? 1 : minf(progress, 1);
        mutex_unlock(search->lock);
    }
    pool_destroy(pool);
}

static void fail(PriceSearch *search, const char *problem) {
    mutex_lock(search->lock);
    search->shown.verdict = PRICE_FAILED;
    search->shown.problem = problem;
    mutex_unlock(search->lock);
}

static void run(void *context) {
    PriceSearch *search = context;
    if (!memory_guard(run_rounds, search))
        fail(search, memory_failure());
    else if (search->errors.messages.count)
        fail(search, search->errors.messages.items[0]);
}

PriceSearch *price_search_start(const Catalog *catalog, const UnitDef *unit, int threads) {
    PriceSearch *search = NEW(PriceSearch, 1);
    search->threads = maxi(threads, 1);
    search->lock = memory_require(mutex_create());
    if (unit->role == UNIT_SUPPORT) {
        search->shown.verdict = PRICE_SUPPORT;
    } else if (!price_field_make(&search->field, catalog, unit, &search->errors)) {
        fail(search, search->errors.messages.items[0]);
    } else {
        search->shown.cost = first_guess(search->field.unit.def);
        search->thread = thread_start(run, search);
        if (!search->thread) fail(search, "the system would start no thread");
    }
    return search;
}

PriceReport price_search_report(PriceSearch *search) {
    mutex_lock(search->lock);
    PriceReport report = search->shown;
    mutex_unlock(search->lock);
    return report;
}

PriceReport price_search_finish(PriceSearch *search) {
    if (search->thread) thread_join(search->thread);
    search->thread = NULL;
    return search->shown;
}

void price_search_destroy(PriceSearch *search) {
    if (!search) return;
    atomic_store(&search->stop, true);
    price_search_finish(search);
    price_field_free(&search->field);
    errors_free(&search->errors);
    mutex_destroy(search->lock);
    free(search);
}

int price_highlights(const PriceReport *report, int outcome, const Locks *locks,
                     const PriceFight **fights, int most) {
    int count = 0;
    for (; count < most; count++) {
        const PriceFight *best = NULL;
        for (const PriceFight *fight = report->fights; fight < report->fights + report->fight_count;
             fight++) {
            // A win at far too low a price says nothing, and nor does a loss at far too high a one.
            bool passed = fight->outcome != outcome ||
                          outcome * maths_log((double)report->cost / fight->cost) > NEAR / 2 ||
                          locks_find(locks, &unit_schema, &fight->enemy->info);
            for (int i = 0; i < count; i++)
                passed |= fights[i]->enemy == fight->enemy;
            if (!passed && (!best || outcome * (worth_in(fight) - worth_in(best)) > 0))
                best = fight;
        }
        if (!best) break;
        fights[count] = best;
    }
    return count;
}

// The search goes in rounds, each of a few fights at one price, against enemies that it has yet to
// meet. Every fight's result says what the unit is worth, and the next round is fought there.
#include "app/workshop/price_search.h"

#include "base/pool.h"
#include "system/thread.h"

enum { FIRST_SEED = 7000 };

static const float NEARLY = 0.97f; // the most progress that is shown without a verdict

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
    Errors errors[PRICE_ROUND_FIGHTS];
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
        search->shown.progress = clampf(round->progress, search->shown.progress, NEARLY);
        mutex_unlock(search->lock);
    }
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
    Pool *pool = pool_create(mini(search->threads, PRICE_ROUND_FIGHTS));
    ON_FAILURE(undo_pool, pool);
    for (int next = 0; report.verdict == PRICE_PENDING;) {
        Round round = {.search = search,
                       .fights = report.fights + report.fight_count,
                       .first = report.fight_count,
                       .count = price_round_size(&report),
                       .progress = report.progress,
                       .step = 1.0f / PRICE_WANTED_FIGHTS};
        pair_off(&search->field, &round, report.cost, &next);
        pool_run(pool, round.count, 1, run_fights, &round);
        for (int i = 0; i < round.count; i++) {
            errors_add_all(&search->errors, &round.errors[i]);
            errors_free(&round.errors[i]);
        }
        if (atomic_load(&search->stop) || search->errors.messages.count) break;
        report.fight_count += round.count;
        price_judge(&report);
        mutex_lock(search->lock);
        float progress = maxf(search->shown.progress, report.progress);
        search->shown = report;
        search->shown.progress = report.verdict ? 1 : minf(progress, NEARLY);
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
        search->shown.cost = price_guess(search->field.unit.def);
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

#include "app/workshop/price_report.h"

#include "base/maths.h"

enum { OPENING_FIGHTS = 4, LEAST_FIGHTS = 40 };

// Units times ticks, after which LEAST_FIGHTS will do.
static const int64_t PATIENCE = 2500000;
// A fight scores WIN for a win or minus it for a loss, plus MARGIN times its edge. Edges steady the
// estimate, but a unit whose wins are routs can have even edges while it wins under a third.
static const double WIN = 0.4, MARGIN = 0.35;
// How the mean score falls with the logarithm of the price. Over 8 random units the edge fell by
// 0.41 to 0.63, and the win rate by 0.5 to 1.5.
static const double SLOPE = 1.0;
// A fight counts if its price was within this logarithm of the answer.
static const double NEAR = 0.35;
// Routs all score the same, so a step beyond ROUT towards untried prices is stretched.
static const double ROUT = 0.45, STRETCH = 2.2;
static const double COST_PER_HEALTH = 1.2; // about, over the roster
static const double DEVIATIONS_95 = 1.96;

static double within_range(double cost) {
    return fmin(fmax(round(cost), PRICE_LEAST), PRICE_MOST);
}

int price_guess(const UnitDef *unit) {
    double health = unit->health + (unit->mount.def ? unit->mount.def->health : 0);
    for (int i = 0; i < unit->crew.count; i++)
        health += unit->crew.items[i].def->health;
    return (int)within_range(COST_PER_HEALTH * health);
}

// The logarithm of the price at which a fight would have been even.
static double worth_in(const PriceFight *fight) {
    return maths_log(fight->cost) + (MARGIN * fight->edge + WIN * fight->outcome) / SLOPE;
}

typedef struct Estimate {
    double worth, error;         // a logarithm, and its standard error
    int count, draws, unscathed; // of the fights that it rests on
} Estimate;

static Estimate estimate_within(const PriceReport *report, int cost, double reach) {
    Estimate estimate = {0};
    double sum = 0, squares = 0;
    for (const PriceFight *fight = report->fights; fight < report->fights + report->fight_count;
         fight++) {
        if (fabs(maths_log((double)fight->cost / cost)) > reach) continue;
        estimate.count++;
        estimate.draws += fight->outcome == 0;
        estimate.unscathed += fight->unscathed;
        sum += worth_in(fight);
        squares += worth_in(fight) * worth_in(fight);
    }
    if (!estimate.count) return estimate;
    estimate.worth = sum / estimate.count;
    estimate.error = sqrt(fmax(squares / estimate.count - estimate.worth * estimate.worth, 0) /
                          maxi(estimate.count - 1, 1));
    return estimate;
}

static Estimate estimate_near(const PriceReport *report, int cost) {
    return estimate_within(report, cost, NEAR);
}

// A few fights are easily flukes, so those at prices further off have a say beside them.
static int next_price(const PriceReport *report, Estimate here) {
    if (here.count < 2 * PRICE_ROUND_FIGHTS) here = estimate_within(report, report->cost, 2 * NEAR);
    double step = here.worth - maths_log(report->cost);
    bool untried = true;
    for (int i = 0; i < report->fight_count; i++)
        untried &= (report->fights[i].cost - report->cost) * step <= 0;
    if (untried && fabs(step) > ROUT) step *= STRETCH;
    return (int)within_range(report->cost * maths_exp(step));
}

int price_round_size(const PriceReport *report) {
    int behind = estimate_near(report, report->cost).count;
    bool ending = behind + OPENING_FIGHTS >= PRICE_WANTED_FIGHTS;
    return behind < PRICE_ROUND_FIGHTS || ending ? OPENING_FIGHTS : PRICE_ROUND_FIGHTS;
}

static void name_price(PriceReport *report, Estimate estimate) {
    double margin = DEVIATIONS_95 * estimate.error;
    report->verdict = PRICE_FAIR;
    report->cost = (int)cost_rounded(within_range(maths_exp(estimate.worth)));
    report->low = (int)cost_rounded(maths_exp(estimate.worth - margin));
    report->high = (int)cost_rounded(maths_exp(estimate.worth + margin));
}

void price_judge(PriceReport *report) {
    int tried = report->cost;
    Estimate here = estimate_near(report, tried);
    int64_t work = 0;
    bool hurt = false;
    for (int i = 0; i < report->fight_count; i++) {
        work += report->fights[i].work;
        hurt |= report->fights[i].hurt;
    }
    double step = here.worth - maths_log(tried);
    int moved = next_price(report, here);
    Estimate next = estimate_near(report, moved);
    report->progress = minf((float)next.count / PRICE_WANTED_FIGHTS, 1);
    bool enough =
        next.count >= PRICE_WANTED_FIGHTS || (next.count >= LEAST_FIGHTS && work > PATIENCE);
    bool spent = report->fight_count + PRICE_ROUND_FIGHTS > PRICE_MOST_FIGHTS;
    bool clear = fabs(step) > DEVIATIONS_95 * here.error;
    if (!hurt && report->fight_count >= PRICE_ROUND_FIGHTS)
        report->verdict = PRICE_HARMLESS;
    else if (hurt && tried == PRICE_MOST &&
             ((clear && step > 0) || 2 * here.unscathed > here.count))
        report->verdict = PRICE_UNBEATABLE;
    else if (clear && tried == PRICE_LEAST && step < 0)
        report->verdict = PRICE_FEEBLE;
    else if (here.draws >= PRICE_ROUND_FIGHTS && 2 * here.draws > here.count)
        report->verdict = PRICE_UNDECIDED;
    else if (enough || spent)
        name_price(report, next.count > here.count ? next : here);
    else
        report->cost = moved;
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
            if (passed) continue;
            if (!best || outcome * (worth_in(fight) - worth_in(best)) > 0) best = fight;
        }
        if (!best) break;
        fights[count] = best;
    }
    return count;
}

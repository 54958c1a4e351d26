// It starts with armies of one kind, and then varies the best so far and tries new mixtures in
// turn. The best of many owes something to luck, so it asks more of an army than a proof does.
#include "cli/prove/search.h"

#include "cli/common/output.h"

enum { ROUND = 4 }; // armies that are tried at once

static const double SURE_SHARE = 0.8; // of the seeds: an army that wins so many ends the search

typedef struct Candidate {
    Muster army;
    int wins;
    double margin; // the mean
} Candidate;

typedef struct Search {
    const Terms *terms;
    Recruiter recruiter;
    int wanted; // wins; a candidate is dropped once it cannot have them
    Candidate round[ROUND], best;
    int tried;
} Search;

static void try_range(void *context, int begin, int end) {
    Search *search = context;
    const Terms *terms = search->terms;
    for (Candidate *one = search->round + begin; one < search->round + end; one++) {
        LevelDef level = muster_level(search->recruiter.level, &one->army);
        int fought = 0;
        // One that loses its first fight is seldom worth a second.
        while (one->army.count && fought < terms->seeds && (!fought || one->wins) &&
               one->wins + terms->seeds - fought >= search->wanted) {
            Attempt attempt = trial_fight(&level, terms, fought++);
            one->wins += attempt.won;
            one->margin += attempt.margin;
        }
        one->margin /= maxi(fought, 1);
    }
}

static bool is_better(const Candidate *one, const Candidate *other) {
    if (!one->army.count || !other->army.count) return one->army.count;
    return one->wins != other->wins ? one->wins > other->wins : one->margin > other->margin;
}

static Muster propose(Search *search, int tries) {
    Recruiter *recruiter = &search->recruiter;
    int number = search->tried++;
    const UnitDef *lead = recruiter->offer.items[number % recruiter->offer.count];
    if (number < mini(recruiter->offer.count, tries / 2)) return muster_fresh(recruiter, lead, 0);
    if (number % ROUND && search->best.army.count)
        return muster_varied(recruiter, &search->best.army);
    lead = recruiter->offer.items[rng_below(&recruiter->rng, recruiter->offer.count)];
    return muster_fresh(recruiter, lead, rng_below(&recruiter->rng, MUSTER_MOST_BLOCKS));
}

static int cost_of(const Search *search, Muster *army) {
    LevelDef level = muster_level(search->recruiter.level, army);
    return level_cost(&level);
}

// Par is the solution's cost, so one that spends the whole budget would give every win three stars.
static void economise(Search *search) {
    static const float shares[] = {0.85f, 0.7f};
    search->wanted = search->terms->seeds;
    int cost = cost_of(search, &search->best.army);
    for (int i = 0; i < COUNT_OF(shares); i++) {
        Muster army = muster_thinned(&search->recruiter, &search->best.army, shares[i]);
        int less = cost_of(search, &army);
        if (less >= cost) army.count = 0;
        search->round[i] = (Candidate){.army = army};
        if (army.count) cost = less;
    }
    pool_run(search->terms->pool, COUNT_OF(shares), 1, try_range, search);
    for (int i = 0; i < COUNT_OF(shares); i++)
        if (search->round[i].wins == search->wanted) search->best = search->round[i];
}

Find search_level(const LevelDef *level, const Catalog *catalog, const Terms *terms, int tries) {
    Arena arena = {0};
    Search search = {terms, recruiter_make(level, catalog, &arena), .wanted = terms->wins};
    int sure = maxi(terms->wins, (int)ceil(SURE_SHARE * terms->seeds));
    Meter meter = {0};
    while (search.recruiter.offer.count && search.tried < tries && search.best.wins < sure) {
        meter_show(&meter, 0, "%d of %d armies tried", search.tried, tries);
        int count = mini(ROUND, tries - search.tried);
        for (int i = 0; i < count; i++)
            search.round[i] = (Candidate){.army = propose(&search, tries)};
        pool_run(terms->pool, count, 1, try_range, &search);
        for (int i = 0; i < count; i++)
            if (is_better(&search.round[i], &search.best)) search.best = search.round[i];
    }
    Find find = {.tried = search.tried};
    if (search.best.wins >= terms->wins) {
        if (search.best.wins == terms->seeds) economise(&search);
        find = (Find){search.best.army, search.best.wins, cost_of(&search, &search.best.army),
                      search.tried};
    }
    meter_clear(&meter);
    arena_free(&arena);
    return find;
}

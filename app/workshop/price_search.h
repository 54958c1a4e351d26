// Finds a unit's fair cost by fighting it against the roster, on threads of its own. It needs no
// window. The answer depends on neither the threads nor the cost, name or looks that the unit has.
#pragma once

#include "app/workshop/price_fight.h"
#include "sim/campaign/locks.h"

enum { PRICE_LEAST = 5, PRICE_MOST = 10000, PRICE_MOST_FIGHTS = 96 };

typedef enum PriceVerdict {
    PRICE_PENDING,
    PRICE_FAIR,
    PRICE_FEEBLE,     // it loses even at PRICE_LEAST
    PRICE_UNBEATABLE, // it wins even at PRICE_MOST
    PRICE_HARMLESS,   // it hurt nobody
    PRICE_SUPPORT,    // its worth is in what it does for others
    PRICE_UNDECIDED,  // most of its fights are draws
    PRICE_FAILED,     // see `problem`
} PriceVerdict;

typedef struct PriceReport {
    PriceVerdict verdict;
    float progress;      // 0 to 1
    int cost;            // the fair one, or the best guess so far
    int low, high;       // what chance leaves open about a fair one, 19 times in 20
    const char *problem; // lasts as long as the search
    PriceFight fights[PRICE_MOST_FIGHTS];
    int fight_count;
} PriceReport;

typedef struct PriceSearch PriceSearch;

// Starts on a copy of a loaded unit. The catalog must outlive the search.
PriceSearch *price_search_start(const Catalog *catalog, const UnitDef *unit, int threads);

// How it stands. This never waits for a fight.
PriceReport price_search_report(PriceSearch *search);

// Waits for the verdict.
PriceReport price_search_finish(PriceSearch *search);

// Stops within a tick, and releases the search, or NULL.
void price_search_destroy(PriceSearch *search);

// Fills `fights` with up to `most` of its clearest wins (1) or losses (-1) at about the report's
// cost, one for each enemy that is not locked, and returns how many. `locks` may be NULL.
int price_highlights(const PriceReport *report, int outcome, const Locks *locks,
                     const PriceFight **fights, int most);

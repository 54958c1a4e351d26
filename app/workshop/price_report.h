// What a unit's fights say of its price, and at what price to fight next.
#pragma once

#include "app/workshop/price_fight.h"
#include "sim/campaign/locks.h"

enum { PRICE_LEAST = 5, PRICE_MOST = 10000 };
enum { PRICE_ROUND_FIGHTS = 8, PRICE_WANTED_FIGHTS = 64, PRICE_MOST_FIGHTS = 128 };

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

// A price to begin at, for a loaded unit.
int price_guess(const UnitDef *unit);

// How many fights the next round should have, at the report's cost.
int price_round_size(const PriceReport *report);

// After a round at the report's cost: moves that and the progress on, and gives any verdict.
void price_judge(PriceReport *report);

// Fills `fights` with up to `most` of its clearest wins (1) or losses (-1) at about the report's
// cost, one for each enemy that is not locked, and returns how many. `locks` may be NULL.
int price_highlights(const PriceReport *report, int outcome, const Locks *locks,
                     const PriceFight **fights, int most);

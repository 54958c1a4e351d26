// When to offer the crowd solver to a player whose battle runs slow. It needs no window or clock.
#pragma once

#include "physics/physics.h"

typedef enum OfferState { OFFER_UNMADE, OFFER_OPEN, OFFER_OVER } OfferState;

// Zero has not been made yet. It is made once.
typedef struct Offer {
    OfferState state;
    float seconds; // for which the battle has been slow, and then for which the offer has stood
} Offer;

// How a live battle has lately run.
typedef struct Workload {
    SolverKind solver;
    double tick_seconds; // that the simulation takes
    bool lagging;        // behind the speed that the player asked for
} Workload;

// Takes in `elapsed` seconds in which the player could have seen the offer.
void offer_observe(Offer *offer, Workload load, float elapsed);

#include "app/watch/offer.h"

static const float SLOW_SECONDS = 2; // a blast or a busy moment is no reason to start again
static const float OPEN_SECONDS = 20;

void offer_observe(Offer *offer, Workload load, float elapsed) {
    if (offer->state == OFFER_OVER) return;
    offer->seconds += elapsed;
    if (offer->state == OFFER_OPEN) {
        if (load.solver != SOLVER_ODE || offer->seconds >= OPEN_SECONDS) offer->state = OFFER_OVER;
        return;
    }
    // With ticks that fit in real time, the lag comes from drawing or from fast-forwarding.
    if (load.solver != SOLVER_ODE || !load.lagging || load.tick_seconds <= TICK_SECONDS)
        offer->seconds = 0;
    else if (offer->seconds >= SLOW_SECONDS)
        *offer = (Offer){.state = OFFER_OPEN};
}

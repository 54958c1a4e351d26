#include "app/watch/holdup.h"

#include "base/vec.h"

static const double STALL_SECONDS = 0.25;
static const float AVERAGING_SECONDS = 2, STANDING_SECONDS = 0.6f;
static const float NOTICED_LAG = 0.2f, FORGOTTEN_LAG = 0.1f;

static Culprit culprit_of(const Holdup *holdup, Headway headway) {
    if (headway.stalled > STALL_SECONDS)
        return headway.connected ? CULPRIT_STALLED : CULPRIT_DROPPED;
    bool slow = holdup->culprit == CULPRIT_SELF || holdup->culprit == CULPRIT_SLOW;
    if (holdup->lag < (slow ? FORGOTTEN_LAG : NOTICED_LAG)) return CULPRIT_NONE;
    return holdup->waiting > holdup->lag / 2 ? CULPRIT_SLOW : CULPRIT_SELF;
}

void holdup_observe(Holdup *holdup, Headway headway, float elapsed) {
    if (elapsed <= 0) return;
    // A stall says nothing of how fast either machine is.
    if (headway.stalled <= STALL_SECONDS && holdup->last.stalled <= STALL_SECONDS) {
        float share = minf(elapsed / AVERAGING_SECONDS, 1);
        float fought = (float)(headway.fought - holdup->last.fought),
              waited = (float)(headway.waited - holdup->last.waited);
        holdup->lag = maxf(lerpf(holdup->lag, 1 - fought / elapsed, share), 0);
        holdup->waiting = lerpf(holdup->waiting, waited / elapsed, share);
    }
    holdup->last = headway;
    Culprit culprit = culprit_of(holdup, headway);
    holdup->standing -= elapsed;
    if (culprit < holdup->culprit && holdup->standing > 0) return;
    holdup->culprit = culprit;
    holdup->standing = STANDING_SECONDS;
}

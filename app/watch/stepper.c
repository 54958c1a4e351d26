#include "app/watch/stepper.h"

#include "system/clock.h"

static const double LONGEST_WAIT_SECONDS = 0.02;
static const double MOST_OWED_SECONDS = 0.1; // that are made up for after this machine's own hiccup

static double tick_seconds(const Battle *battle) {
    double sum = 0;
    for (int stage = 0; stage < STAGE_COUNT; stage++)
        sum += battle_stage_seconds(battle)[stage];
    return sum;
}

Stepped stepper_step(Stepper *stepper, Battle *battle) {
    Lockstep *lockstep = stepper->lockstep;
    if (battle_result(battle)->reason != REASON_NONE || lockstep_pace(lockstep).backlog) {
        stepper->due = 0;
        return lockstep_step(lockstep, battle, LONGEST_WAIT_SECONDS);
    }
    clock_sleep(stepper->due - clock_seconds());
    double began = clock_seconds();
    if (stepper->due == 0) stepper->due = began;
    Stepped step = lockstep_step(lockstep, battle, 0);
    if (step == STEP_WAITING) {
        // Time that is waited is not made up for. So whoever is ahead drops back, until the other's
        // commands come in good time.
        step = lockstep_step(lockstep, battle, LONGEST_WAIT_SECONDS);
        stepper->due = clock_seconds() - (step == STEP_TAKEN ? tick_seconds(battle) : 0);
        stepper->waited += stepper->due - began;
    }
    if (step == STEP_TAKEN)
        stepper->due = fmax(stepper->due, began - MOST_OWED_SECONDS) + TICK_SECONDS;
    return step;
}

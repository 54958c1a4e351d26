// The workshop's own presets, which a group of tests loads and frees.
#pragma once

#include "app/workshop/presets.h"
#include "tests/support/fight.h"

static Presets *shipped;

static inline int load_shipped(void **state) {
    (void)state;
    Errors errors = {0};
    shipped = presets_load(fight_catalog(), &errors);
    int faults = errors.messages.count + errors.warnings.count;
    errors_free(&errors);
    return faults;
}

static inline int free_shipped(void **state) {
    (void)state;
    presets_free(shipped);
    return 0;
}

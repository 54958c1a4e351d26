// The workshop's Randomise. It needs no window.
#pragma once

#include "app/workshop/presets.h"

// What units are made from.
typedef struct RandomStock {
    const Catalog *catalog;
    const Presets *presets;
    const Locks *locks; // or NULL
} RandomStock;

// Makes `unit` a new one that loads and can fight, from nothing that is locked. It keeps its `info`
// and faction. The same seed and stock give the same unit. What it points at is in `arena` or the
// stock.
void randomise_unit(UnitDef *unit, RandomStock stock, uint64_t seed, Arena *arena);

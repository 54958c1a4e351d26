// Finds a unit's fair cost by fighting it against the roster, on threads of its own. It needs no
// window. The answer depends on neither the threads nor the cost, name or looks that the unit has.
#pragma once

#include "app/workshop/price_report.h"

typedef struct PriceSearch PriceSearch;

// Starts on a copy of a loaded unit. The catalog must outlive the search.
PriceSearch *price_search_start(const Catalog *catalog, const UnitDef *unit, int threads);

// How it stands. This never waits for a fight.
PriceReport price_search_report(PriceSearch *search);

// Waits for the verdict.
PriceReport price_search_finish(PriceSearch *search);

// Stops within a tick, and releases the search, or NULL.
void price_search_destroy(PriceSearch *search);

// Pictures of what levels unlock.
#pragma once

#include "app/ui/portraits.h"
#include "sim/campaign/campaign.h"

typedef struct Exhibit {
    const DefInfo *def;
    int kind; // the unit, or a dummy with the gear; -1 if no dummy can bear it
} Exhibit;

// Zero is empty. The catalogs that it is given must outlive it.
typedef struct Showcase {
    Assets *assets;
    ARRAY(Exhibit) exhibits;
    Portraits units, weapons;
    Arena arena;
} Showcase;

// Draws a prize in a square box.
void showcase_draw(Showcase *showcase, Ui *ui, Renderer *renderer, const Catalog *catalog,
                   const Prize *prize, Rect box);
void showcase_free(Showcase *showcase);

// The workshop's Price it: a button, and the dialog that it opens.
#pragma once

#include "app/shell/shell.h"
#include "app/workshop/price_search.h"

// Zero is idle. It must stay where it is, and outlive its dialog.
typedef struct Price {
    PriceSearch *search; // or NULL
    uint64_t print;      // of all in the unit that may change a fight
    int taken;           // a cost that the player has accepted, and the caller has yet to hear of
} Price;

// Draws the button "Price it" in a box of 130 points or more, and returns the cost that the player
// has just accepted, or 0. `unit` is the last version that loaded, and need last only for the call.
// The fights go on while the button is out of sight, and are dropped when it next meets a unit
// that would fight otherwise. `catalog` and `locks` must last until price_free.
int price_button(Price *price, App *app, Rect box, const Catalog *catalog, const UnitDef *unit,
                 const Locks *locks);

// Stops any fights at once, and leaves it idle.
void price_free(Price *price);

// Units and props that are out of any battle: what is copied, and what a formation holds. It needs
// no window.
#pragma once

#include "app/place/layout.h"
#include "base/node.h"
#include "sim/campaign/locks.h"

// Zero is empty.
typedef struct Cutting {
    Placeds placed; // about their middle. One team's are drawn up against an enemy toward +x
    bool mixed;     // of several teams, which they keep, as they do the way that they face
    bool has_units;
} Cutting;

void cutting_free(Cutting *cutting);

// What its units cost.
int cutting_cost(const Cutting *cutting);

// The selection as YAML, which for one team's units is an army file. NULL if nothing is selected.
const char *cutting_write(const Layout *layout, Arena *arena);

// Reads such text, or any army file, and leaves out and reports each entry that will not load.
// `name` stands for the file in messages. What the entries point at is in `arena`. False if the
// text is something else altogether.
bool cutting_read(Cutting *cutting, const Catalog *catalog, const char *name, const char *text,
                  size_t size, Arena *arena, Errors *errors);

// The kind of such a file.
extern const Schema cutting_schema;

// Whether a file is a formation or an army. One with `teams` is a battle, wherever it lies.
bool cutting_is_file(const Node *root, Arena *arena);

// What the player may place.
typedef struct Market {
    const UnitDef *const *cards; // in a level
    int card_count;
    const Locks *locks; // or NULL
} Market;

// The card for a unit, or NULL. One that a level defines in place has been saved whole, and is
// known by its name.
const UnitDef *market_card(Market market, const UnitDef *unit);

// Takes out what may not be placed in a layout, and says what and why.
void cutting_vet(Cutting *cutting, const Layout *layout, Market market, Errors *errors);

// Where a cutting is to go.
typedef struct Destination {
    Vec2 at;
    float turn; // from facing the enemy
    int team;   // without a team line
} Destination;

// Fills `newcomers` for layout_add. Returns how many will attack, as their goal has no ground.
int cutting_land(const Cutting *cutting, const Layout *layout, Destination to, Placeds *newcomers);

// "3 left out: No room there. ", and so on for each refusal among newcomers; or "".
const char *cutting_refusals(const Placeds *newcomers, Arena *arena);

// A map that is being edited, as a document. It needs no window.
#pragma once

#include "app/mapmaker/ground/land_files.h"
#include "app/mapmaker/item.h"

// One version of it.
typedef struct Design {
    MapDef map; // with no ground, things or decor, and nothing derived
    Land land;
    LIST(const Item *) items;
    int dabs; // of brushes, which write to their tiles in place
} Design;

// It stays where it is while it is started.
typedef struct Blueprint {
    Document document;
    Design design;
    LandFiles files;
} Blueprint;

// Which of a design's items are meant. Those past its end are not.
typedef ARRAY(bool) Chosen;

// What the loader says of a design, but for its ground.
typedef struct Appraisal {
    const char *problem, *warning; // the first of each, or NULL
    int warnings;
} Appraisal;

extern const DocumentKind blueprint_kind;

// Begins on a map, all of whose memory must outlive it. One of the player's own is edited in place,
// and any other as a copy under a free name, which with `keeps_name` is its own if possible.
void blueprint_start(Blueprint *blueprint, const Catalog *catalog, const MapDef *map,
                     const char *mods, bool keeps_name);
void blueprint_free(Blueprint *blueprint);

// A map to begin with: level for a seed of 0, and else hilly.
const MapDef *blueprint_fresh_map(int seed, Arena *arena);

Appraisal blueprint_appraise(const Blueprint *blueprint, Arena *arena);

// Writes the present version into `folder`, and reads it back as the game would.
const MapDef *blueprint_load(const Blueprint *blueprint, const char *folder, Arena *arena,
                             Errors *errors);

static inline bool chosen_has(const Chosen *chosen, int item) {
    return item >= 0 && item < chosen->count && chosen->items[item];
}
void chosen_set(Chosen *chosen, int item, bool on);
int chosen_count(const Chosen *chosen);

// Adds copies of the chosen items.
void blueprint_gather(const Blueprint *blueprint, const Chosen *chosen, Items *items);

// Puts `items` in the places of the chosen ones, removes those that are left over or appends the
// rest, and leaves `items` chosen. It refuses what would bring a new error or warning, and returns
// why; else NULL.
const char *blueprint_replace(Blueprint *blueprint, Chosen *chosen, const Items *items,
                              Arena *arena);

// Replaces one item, whatever the loader will say of it.
void blueprint_set_item(Blueprint *blueprint, int index, Item item, const char *gesture);

// Sets a team's zone, or adds that of the next. It is cut down to the map.
void blueprint_set_zone(Blueprint *blueprint, int team, Deployment zone, const char *gesture);
void blueprint_remove_zone(Blueprint *blueprint, int team);

// Cuts or extends the map about its centre. Lines that cross the new edge are shortened. Returns
// how many items lost something.
int blueprint_resize(Blueprint *blueprint, Vec2 size);

// Items as YAML, which outlasts a document, and back. The second adds nothing if the text does not
// load.
const char *blueprint_clip(const Blueprint *blueprint, const Items *items, Arena *arena);
void blueprint_unclip(Blueprint *blueprint, const char *text, Items *items, Errors *errors);

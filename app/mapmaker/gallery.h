// The dialog that chooses what to start from: level ground, hills or any map.
#pragma once

#include "app/shell/shell.h"
#include "world/map.h"

// What the player chose. Whoever acts on it clears `made`.
typedef struct GalleryChoice {
    bool made;
    const MapDef *map; // of the catalog; or NULL, and then
    int seed;          // as for blueprint_fresh_map
} GalleryChoice;

// `current` is the map that closing the dialog leaves the player with, or NULL. `choice` must
// outlive it.
void gallery_open(App *app, const MapDef *current, GalleryChoice *choice);

// Shows where a walker can go, by the game's own ways. They are worked out on another thread, and
// the last answer stays on show meanwhile. In each frame that it is wanted:
//
//     walk_map_update(walk, &map, WALKER_GIANT, document.revision);
//     walk_map_draw(walk, &list);
#pragma once

#include "render/draw_list.h"
#include "world/access.h"

typedef enum WalkerSize { WALKER_SMALL, WALKER_NORMAL, WALKER_GIANT, WALKER_COUNT } WalkerSize;

typedef struct WalkMap WalkMap;

WalkMap *walk_map_create(void);
void walk_map_destroy(WalkMap *walk);

// Takes an answer that is ready, and asks again if `revision` or the walker is another. It never
// waits. `map` has its size, terrain, water, zones, things and footprints, which are copied.
void walk_map_update(WalkMap *walk, const MapDef *map, WalkerSize walker, int revision);

// Whether the answer on show is that of the last update's revision and walker.
bool walk_map_is_current(const WalkMap *walk);

// Tints the list's ground, and the tops of things, by their Access.
void walk_map_draw(const WalkMap *walk, DrawList *list);

// The best Access that there is in a team's zone; ACCESS_NONE before the first answer.
Access walk_map_zone(const WalkMap *walk, int team);

// The colour and the words for an Access, for a legend.
Vec3 walk_map_color(Access access);
const char *walk_map_label(Access access);

// What the ways allow each size.
Stature walk_map_stature(WalkerSize walker);

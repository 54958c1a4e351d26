// Where a walker can stand and step. Only world/ includes this.
//
// The map is cut into cells, grouped in tiles. Most tiles are plain, gentle ground, and store
// nothing; the rest store each cell's floors, so a bridge and the ground below it are both there.
// Flow fields run on nodes: a whole plain tile, or the largest squares that fit in another.
#pragma once

#include "world/map.h"

#define NAV_CELL 0.5f // m
enum { NAV_TILE = 8, NAV_NONE = -1 };

// Opposite headings differ in their last bit, and the first bit is the axis.
typedef enum Heading { EAST, WEST, NORTH, SOUTH, HEADING_COUNT } Heading;

typedef struct NavFloor {
    float z;
    int node;
} NavFloor;

typedef struct NavCell {
    int first, count; // in Nav.floors, lowest first
} NavCell;

typedef enum TileKind {
    TILE_BARREN, // no floor anywhere
    TILE_DETAILED,
    TILE_PLAIN, // gentle ground, which goes on for a cell beyond it
    TILE_QUIET, // plain, as are the eight around it
} TileKind;

typedef struct NavTile {
    TileKind kind;
    int index; // its first cell if it is detailed, else its node
} NavTile;

// A place to stand.
typedef struct Stand {
    int x, y;  // a cell
    int floor; // in Nav.floors; NAV_NONE on a plain tile
} Stand;

typedef struct NavNode {
    Vec3 centre;
    Stand corner; // of the least x and y
    int side;     // cells
    int region;   // the same for all that can be walked to from here
    int first_link, link_count;
} NavNode;

// A way into a node.
typedef struct NavLink {
    int from;
    float cost; // m
    int drop;   // the Heading of a jump down; NAV_NONE for a walk
} NavLink;

typedef struct Nav {
    const MapDef *map;
    Vec2 origin;
    int columns, rows; // of tiles
    NavTile *tiles;
    ARRAY(NavCell) cells;
    ARRAY(NavFloor) floors;
    ARRAY(NavNode) nodes;
    ARRAY(NavLink) links;
    bool open; // every tile is plain
} Nav;

// Finds the floors of a map on which `prints` are fixed.
void nav_build(Nav *nav, const MapDef *map, const Footprint *prints, int count);
void nav_free(Nav *nav);

// Makes the nodes and links of the floors.
void nav_connect(Nav *nav);

// The floor that a place is on or above, or else the nearest within a few metres.
bool nav_find(const Nav *nav, Vec3 place, Stand *stand);

// Moves to the next cell, if a walker can.
bool nav_step(const Nav *nav, Stand *stand, Heading heading);

// Moves to the next cell by a short, safe fall, if that leads where no walk does.
bool nav_drop(const Nav *nav, Stand *stand, Heading heading);

// Whether a straight walk from `from`, which is at `start`, to `end` arrives on `to`.
bool nav_line(const Nav *nav, Stand from, Vec3 start, Stand to, Vec3 end);

// Whether what stops a step is a wall, and not a fall.
bool nav_is_wall(const Nav *nav, Stand stand, Heading heading);

// Walks from `place` by as much of `shift` as is free, a few metres at most, and returns where to.
Vec3 nav_advance(const Nav *nav, Stand *stand, Vec3 place, Vec3 shift);

// See world_steer.
Vec3 nav_steer(const Nav *nav, Vec3 from, float radius, Vec3 momentum, Vec3 velocity);

// The middle of a stand's floor.
Vec3 nav_point(const Nav *nav, Stand stand);

static inline const NavTile *nav_tile(const Nav *nav, int x, int y) {
    return &nav->tiles[y / NAV_TILE * nav->columns + x / NAV_TILE];
}

static inline const NavCell *nav_cell(const Nav *nav, const NavTile *tile, int x, int y) {
    return &nav->cells.items[tile->index + y % NAV_TILE * NAV_TILE + x % NAV_TILE];
}

static inline int nav_node(const Nav *nav, Stand stand) {
    return stand.floor == NAV_NONE ? nav_tile(nav, stand.x, stand.y)->index
                                   : nav->floors.items[stand.floor].node;
}

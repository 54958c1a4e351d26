// Where a walker can stand and step. Only world/ includes this.
//
// The map is cut into cells, grouped in tiles. Most tiles are plain, gentle ground, and store
// nothing; the rest store each cell's floors, so a bridge and the ground below it are both there.
// Flow fields run on nodes: a whole plain tile, or the largest squares that fit in another.
// A Nav is made for one size of walker, and its nodes cover only the floors with room for that.
#pragma once

#include "base/state.h"
#include "world/map.h"
#include "world/stature.h"

#include <stdatomic.h>

#define NAV_CELL 0.25f     // m
#define NAV_STEEPEST 0.65f // rise over run, 33°: the most that walkers are sent up
enum { NAV_TILE = 16, NAV_NONE = -1 };

// Opposite headings differ in their last bit, and the first bit is the axis.
typedef enum Heading { EAST, WEST, NORTH, SOUTH, HEADING_COUNT } Heading;

typedef enum Fit {
    FIT_ROOMY,
    FIT_TIGHT,  // too near a wall or a brink for a way to lead there, but it can be trodden
    FIT_BARRED, // under too low a roof, or on too steep a ramp
} Fit;

typedef struct NavFloor {
    float z;
    float rise; // m to the next cell, along a ramp
    union {
        int node;   // of a roomy floor
        int refuge; // of any other: in Nav.refuges, or NAV_NONE
    };
    uint8_t fit; // a Fit
    bool ground; // the terrain, and not a thing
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
    Vec3 center;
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
    Stature stature;
    Vec2 origin;
    int columns, rows; // of tiles
    int tile_count;
    NavTile *tiles;
    ARRAY(NavCell) cells;
    ARRAY(NavFloor) floors;
    ARRAY(Stand) refuges; // roomy places, each the nearest to some floors that are not
    ARRAY(NavNode) nodes;
    ARRAY(NavLink) links;
    bool open; // every tile is plain
} Nav;

// Finds the floors of a map on which `prints` are fixed.
void nav_build(Nav *nav, const MapDef *map, const Footprint *prints, int count, Stature stature);

// The same, unless another thread sets `stop` meanwhile. Then it returns false, and the Nav is fit
// only to be cleared.
bool nav_build_unless(Nav *nav, const MapDef *map, const Footprint *prints, int count,
                      Stature stature, const atomic_bool *stop);

extern const StateType nav_state;

// Whether the walker can stand clear of `prints` somewhere in the cell about `middle`.
bool nav_has_room(const Nav *nav, const Footprint *prints, int count, Vec3 middle);

// Marks the floors that are too near an edge, and gives a refuge to all that are not roomy.
void nav_fit_walker(Nav *nav);

// Moves to the nearest roomy floor, unless it is on one; false if there is none.
bool nav_take_refuge(const Nav *nav, Stand *stand);

// Whether a walker on `stand` is as good as at `place`.
bool nav_is_beside(const Nav *nav, Stand stand, Vec3 place);

// Makes the nodes and links of the floors.
void nav_connect(Nav *nav);

// The floor that a place is on or above, or else the nearest within a few metres.
bool nav_find(const Nav *nav, Vec3 place, Stand *stand);

// Each moves to the next cell, if it has a floor within a step: any floor, one that the walker can
// tread, or one with room for it.
typedef bool NavMove(const Nav *nav, Stand *stand, Heading heading);
NavMove nav_adjoin, nav_tread, nav_step;

// Moves to the next cell by a short, safe fall, if that leads where no walk does.
bool nav_drop(const Nav *nav, Stand *stand, Heading heading);

// Whether a straight walk from `from`, which is at `start`, to `end` arrives on `to`.
bool nav_line(const Nav *nav, NavMove *move, Stand from, Vec3 start, Stand to, Vec3 end);

// How high the wall is that stops a step; 0 if it is a fall.
float nav_wall_height(const Nav *nav, Stand stand, Heading heading);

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

static inline Fit nav_fit(const Nav *nav, Stand stand) {
    return stand.floor == NAV_NONE ? FIT_ROOMY : (Fit)nav->floors.items[stand.floor].fit;
}

// Of a roomy stand.
static inline int nav_node(const Nav *nav, Stand stand) {
    return stand.floor == NAV_NONE ? nav_tile(nav, stand.x, stand.y)->index
                                   : nav->floors.items[stand.floor].node;
}

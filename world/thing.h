// Scenery and props: the solid things that stand on a map.
#pragma once

#include "base/look.h"
#include "world/thing_parts.h"

// All are boxes but the ball, and the ramp, a wedge that rises along its own +x. Crates and balls
// are loose, and an area is not solid.
typedef enum ThingKind {
    THING_BOX,
    THING_WALL,
    THING_POST,
    THING_PLATFORM,
    THING_RAMP,
    THING_CRATE,
    THING_BALL,
    THING_AREA,
    THING_KIND_COUNT
} ThingKind;

enum { THING_MAX_PIECES = 24 };

// The tab of the map editor's tray that a model is under.
typedef enum Category {
    CATEGORY_OTHER,
    CATEGORY_FORT,
    CATEGORY_BUILDINGS,
    CATEGORY_NATURE,
    CATEGORY_ORNAMENTS,
    CATEGORY_BREAKABLE,
    CATEGORY_MOVING,
    CATEGORY_HAZARDS,
    CATEGORY_COUNT
} Category;

extern const char *const category_names[];

// Scenery or a prop: in a map, in a battle, or as a model in a file of its own. One that names a
// model has the model's kind, size and colour; thing_resolve gives it the rest.
typedef struct ThingDef {
    DefInfo info;              // of a model
    const char *title, *about; // likewise
    Category category;         // likewise
    ThingKind kind;
    float height; // m from the ground to its underside
    Vec3 size, color;
    Look look;
    float mass; // kg; 0 for what suits it
    bool breakable;
    float strength; // J; likewise
    int pieces;     // likewise
    const ThingMoves *moves;
    const ThingHurts *hurts;
    const ThingExplodes *explodes;
    bool stopped;
    REF(struct ThingDef) model;
    const char *name; // for cues; may be NULL or "" until it is resolved
    Vec2 at;
    bool absolute; // `height` counts from z = 0
    float facing;
    // What the file gave, and what it took from the model with `none`.
    bool has_kind, has_breakable, has_stopped;
    bool no_moves, no_hurts, no_explodes;
    // Set by thing_resolve.
    bool resolved;
    Vec3 look_scale, moves_scale; // along its own axes; a twin moves with y negated
} ThingDef;

// Twins across x = 0, across y = 0, or both. The values are bits.
typedef enum Mirror { MIRROR_NONE, MIRROR_X, MIRROR_Y, MIRROR_XY } Mirror;

extern const char *const mirror_names[];

// Copies of a thing in a line, as a map lists them.
typedef struct ThingRow {
    ThingDef thing;
    int count;
    Vec3 step; // m from each copy to the next
    Mirror mirror;
} ThingRow;

extern const Schema thing_schema, thing_row_schema, thing_model_schema;

// A thing where it stands, ready for tests against places.
typedef struct Footprint {
    ThingKind kind;
    Vec3 center, half;
    Vec2 forward; // its own +x
    bool shunned; // an area that is no place to walk
} Footprint;

// A kind of thing at (0, 0), with the size and colour that it has when a file gives none.
ThingDef thing_default(ThingKind kind);

// One of a model at (0, 0).
ThingDef thing_of_model(const ThingDef *model);

// A thing with all that it takes from its model and its kind written out.
ThingDef thing_resolve(const ThingDef *thing);

// What cues call it: its name, its model's id, or "".
const char *thing_name(const ThingDef *thing);

// What events call it: that, or else its kind.
const char *thing_label(const ThingDef *thing);

// Whether a resolved thing is a rigid body: loose, or moved by a motor.
static inline bool thing_has_body(const ThingDef *thing) {
    return thing->kind == THING_CRATE || thing->kind == THING_BALL || thing->moves;
}

// Whether it has a body that nothing holds in its place.
static inline bool thing_is_loose(const ThingDef *thing) {
    return thing_has_body(thing) && !thing->moves;
}

// The kg of such a body.
float thing_mass(const ThingDef *thing);

// The most pieces that a resolved thing breaks into.
int thing_piece_count(const ThingDef *thing);

// Copy number `index` of a row, before mirroring.
ThingDef thing_row_copy(const ThingRow *row, int index);

// Whether `twin` (a Mirror: the axes to flip) is among those that `mirror` asks for.
bool mirror_includes(Mirror mirror, int twin);

// Flips a place and a facing across the axes of `twin`.
void mirror_flip(int twin, Vec2 *at, float *facing);

// Whether a thing overlaps the square of side 2 × `half_side` about (x, y); if so, its height
// there.
bool footprint_covers(const Footprint *print, float x, float y, float half_side, float *top);

// The level distance from (x, y) to a thing, and the thing's height where it is nearest.
float footprint_distance(const Footprint *print, float x, float y, float *top);

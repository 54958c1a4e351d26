// Who and what is in a battle, and how each looks. A cast is baked from the definitions and copies
// all that it needs, so a replay that holds one outlives any change to the data.
//
// It holds every kind of unit that the battle could come to use, summons included. So it does not
// change while the battle runs, and any thread may read it.
#pragma once

#include "sim/battle.h"

enum { CAST_NAME_SIZE = 128, NO_ARMOR = -1 };
enum { CAST_MAX_BODIES = SKELETON_MAX_PARTS + 2 * WEAPON_MAX_BODIES }; // of one kind

// A run of items in one of a cast's arrays.
typedef struct Span {
    int first, count;
} Span;

// A piece at its final size, on a numbered body.
typedef struct CastPiece {
    PieceShape shape;
    Paint paint;
    int body;
    int armor;  // the slot that it falls off with, or NO_ARMOR
    Pose pose;  // in the body's frame
    Vec3 half;  // m
    Vec3 color; // with PAINT_TEAM, what the team's colour is multiplied by
} CastPiece;

typedef struct CastPart {
    char name[CAST_NAME_SIZE];
    PartRole role;
    Vec3 half; // m: of the box that holds it
} CastPart;

// A weapon in the hand of one kind of unit.
typedef struct CastGear {
    int body, body_count; // among the unit's bodies; no bodies in an empty hand
    WeaponKind kind;
    int tip_body;   // the body that strikes
    Vec3 heel, tip; // the ends of its trail, in that body's frame
    bool strung;    // a bow, with a string from `nocks[0]` to `nocks[1]` on its first body
    bool smokes;    // a gun
    Vec3 nocks[2];
} CastGear;

// One figure of a unit at rest, which with a mount or a crew is several.
typedef struct CastFigure {
    int kind;
    int first_pose; // in Cast.poses, with the soles at the origin and facing +x
} CastFigure;

// A kind of unit. Its bodies are its parts, then those of each hand's weapon.
typedef struct CastKind {
    const UnitDef *def; // only to find it by; NULL in a cast that was read from a file
    char id[CAST_NAME_SIZE], name[CAST_NAME_SIZE];
    int cost;
    float health;
    float height, radius; // m, of its own body
    int body_count;
    int head, torso; // bodies
    Span parts, pieces, figures;
    CastGear gear[2]; // by Side
    float eye_radius; // m; 0 if it has no eyes
    Pose eye;         // the left one, on the head and looking along its own +x
} CastKind;

// What a weapon shoots, at scale 1.
typedef struct CastMissile {
    const WeaponDef *def; // as CastKind.def
    Span pieces;
    float tail;   // m from its origin back to its last piece's end
    bool streaks; // it flies point first
} CastMissile;

typedef struct CastThing {
    ThingKind kind;
    Vec3 size, color;
    Pose pose; // of its centre, when the battle starts
} CastThing;

typedef struct CastMap {
    char name[CAST_NAME_SIZE];
    Vec2 size;
    bool planar;
    Terrain terrain; // its heights are the cast's own
    float water;     // the height of its surface; NAN if there is none
    Vec3 ground_color, cliff_color, water_color, sky_color, haze_color;
    Span decor; // pieces, in the world
} CastMap;

typedef struct Cast {
    char name[CAST_NAME_SIZE];
    int team_count;
    char team_names[MAX_TEAMS][CAST_NAME_SIZE];
    CastMap map;
    ARRAY(CastKind) kinds;
    ARRAY(CastMissile) missiles;
    ARRAY(CastThing) things; // the map's, then the battle's
    ARRAY(CastPiece) pieces;
    ARRAY(CastPart) parts;
    ARRAY(CastFigure) figures;
    ARRAY(Pose) poses;
    ARRAY(float) heights;
} Cast;

// The cast of a battle, which may have no units yet. NULL makes an empty one with no map.
Cast *cast_create(const BattleDef *def);
void cast_destroy(Cast *cast);

// A cast of its own that is the same as `cast`.
Cast *cast_copy(const Cast *cast);

// The kind baked from `def`, which is added if it is new, with all that it rides, carries or
// summons.
int cast_add_kind(Cast *cast, const UnitDef *def);

// The kind baked from `def`, or -1.
int cast_find_kind(const Cast *cast, const UnitDef *def);

// The missile that `def` shoots, or -1.
int cast_find_missile(const Cast *cast, const WeaponDef *def);

// A thing as it would stand on a map.
CastThing cast_thing(const MapDef *map, const ThingDef *def);

// The height of the terrain at a place; NAN over the void.
float cast_ground(const Cast *cast, float x, float y);

// Who and what is in a battle, and how each looks. Assets are baked from the definitions and copy
// all that they need, so a replay that holds them outlives any change to the data.
//
// They hold every kind of unit that the battle's file could come to use, spawns and summons
// included. So they do not change while a tick runs, and any thread may read them.
#pragma once

#include "base/mod.h"
#include "sim/battle.h"

enum { ASSET_NAME_SIZE = 128, NO_ARMOR = -1 };
enum { ASSET_MAX_BODIES = SKELETON_MAX_PARTS + 2 * WEAPON_MAX_BODIES }; // of one kind

#define GUN_SPEED 120.0f // m/s: no string throws faster, so what does smokes and bangs

// A run of items in one of the arrays of Assets.
typedef struct Span {
    int first, count;
} Span;

enum { ASSET_FILE_NAME_SIZE = 1024, NO_FILE = 0, NO_PATH = -1 };

// A mesh, an image or a sound. Assets hold its name and not its contents.
typedef struct FileAsset {
    MediaKind kind;
    char pack[ASSET_NAME_SIZE];      // the name of its mod; "" for a file that lay beside a battle
    char name[ASSET_FILE_NAME_SIZE]; // its path inside that
    int path;                        // in Assets.paths, or NO_PATH if it is not at hand
    uint64_t key;                    // a hash of that path
} FileAsset;

// What a kind of unit has sounds of its own for. The first are its voice's.
typedef enum Sounding {
    SOUNDING_ATTACK,
    SOUNDING_HURT,
    SOUNDING_FALL,
    SOUNDING_DEATH,
    SOUNDING_CHEER,
    SOUNDING_SWING,
    SOUNDING_HIT,
    SOUNDING_SHOT,
    SOUNDING_BLAST,
    SOUNDING_BLOCK,
    SOUNDING_ABILITY,
    SOUNDING_COUNT,
} Sounding;

// One take of a sound.
typedef struct SoundAsset {
    Sounding occasion;
    char name[EVENT_NAME_SIZE]; // that the event must have; "" for any
    int tag;                    // of an ability's: see Event.sound
    int file;
} SoundAsset;

// A piece at its final size, on a numbered body.
typedef struct PieceAsset {
    PieceShape shape;
    Paint paint;
    int body;
    int armor;  // the slot that it falls off with, or NO_ARMOR
    Pose pose;  // in the body's frame
    Vec3 half;  // m
    Vec3 color; // with PAINT_TEAM, what the team's colour is multiplied by
    float fade; // 0 is solid, 1 invisible
    float glow; // 0..1
    // With either file it is drawn as a model, and `shape` stands in when that is not at hand.
    int mesh, texture; // see assets_file
    bool stretched;    // it fills its box, and need not keep its proportions
    bool reflected;    // in y
    Vec3 mean;         // its files' colour from far off
} PieceAsset;

typedef struct PartAsset {
    char name[ASSET_NAME_SIZE];
    PartRole role;
    Vec3 half; // m: of the box that holds it
} PartAsset;

// A weapon in the hand of one kind of unit.
typedef struct GearAsset {
    int body, body_count; // among the unit's bodies; no bodies in an empty hand
    WeaponKind kind;
    int tip_body;   // the body that strikes
    Vec3 heel, tip; // the ends of its trail, in that body's frame
    bool strung;    // a bow, with a string from `nocks[0]` to `nocks[1]` on its first body
    bool smokes;    // a gun
    Vec3 nocks[2];
} GearAsset;

// One figure of a unit at rest, which with a mount or a crew is several.
typedef struct FigureAsset {
    int kind;
    int first_pose; // in Assets.poses, with the soles at the origin and facing +x
} FigureAsset;

// A kind of unit. Its bodies are its parts, then those of each hand's weapon.
typedef struct KindAsset {
    const UnitDef *def; // only to find it by; NULL in assets that were read from a file
    char id[ASSET_NAME_SIZE], name[ASSET_NAME_SIZE];
    int cost;
    float health;
    float height, radius; // m, of its own body
    int body_count;
    int head, torso; // bodies
    Span parts, pieces, figures;
    GearAsset gear[2]; // by Side
    float eye_radius;  // m; 0 if it has no eyes
    Pose eye;          // the left one, on the head and looking along its own +x
    Span sounds;
    float voice_pitch, voice_volume;
} KindAsset;

// What a weapon shoots, at scale 1.
typedef struct MissileAsset {
    const WeaponDef *def; // as KindAsset.def
    Span pieces;
    float tail;   // m from its origin back to its last piece's end
    bool streaks; // it flies point first
} MissileAsset;

// How a status shows.
typedef struct StatusAsset {
    const StatusDef *def; // as KindAsset.def
    char name[ASSET_NAME_SIZE];
    Vec3 color;
    float tint, fade;
    Motes particles;
    float spin;  // rad/s
    Span pieces; // for a man; the body of each is its Perch
} StatusAsset;

typedef struct ThingAsset {
    ThingKind kind;
    Vec3 size, color;
    Pose pose;   // of its centre, when the battle starts
    Span pieces; // of its look, about that centre; none for its plain shape
    bool flames;
} ThingAsset;

// Finds the pieces that have been baked for things with one look and size.
typedef struct ThingLook {
    const void *source; // what they were baked from
    Vec3 scale;
    Vec3 size, color; // of a pendulum with no look of its own
    Span pieces;
} ThingLook;

typedef struct MapAsset {
    char name[ASSET_NAME_SIZE];
    Vec2 size;
    bool planar;
    Terrain terrain;   // its heights are the assets' own
    GroundPaint paint; // and so are its pixels
    float water;       // the height of its surface; NAN if there is none
    Vec3 ground_color, cliff_color, water_color, sky_color, haze_color;
    Span decor; // pieces, in the world
} MapAsset;

// The text of one of the script's messages.
typedef struct MessageAsset {
    int cue;
    int start; // in Assets.text, where it ends with a 0
} MessageAsset;

typedef struct Assets {
    char name[ASSET_NAME_SIZE];
    int team_count;
    int neutral_count; // the last so many of those
    char team_names[MAX_TEAMS][ASSET_NAME_SIZE];
    MapAsset map;
    ARRAY(KindAsset) kinds;
    ARRAY(MissileAsset) missiles;
    ARRAY(StatusAsset) statuses;
    ARRAY(ThingAsset) things; // the map's, then the battle's
    ARRAY(PieceAsset) pieces;
    ARRAY(ThingLook) thing_looks; // not in files
    ARRAY(PartAsset) parts;
    ARRAY(FigureAsset) figures;
    ARRAY(Pose) poses;
    ARRAY(float) heights;
    ARRAY(uint8_t) pixels;
    ARRAY(MessageAsset) messages; // in the order of their cues
    ARRAY(char) text;
    ARRAY(FileAsset) files;
    ARRAY(char) paths;
    ARRAY(SoundAsset) sounds;
} Assets;

// The assets of a battle, which may have no units yet. NULL makes empty ones with no map.
Assets *assets_create(const BattleDef *def);
void assets_destroy(Assets *assets);

// A copy that shares nothing with `assets`.
Assets *assets_copy(const Assets *assets);

// The kind baked from `def`, which is added if it is new, with all that it rides, carries or
// summons.
int assets_add_kind(Assets *assets, const UnitDef *def);

// The kind baked from `def`, or -1.
int assets_find_kind(const Assets *assets, const UnitDef *def);

// The status baked from `def`, or -1 for one that shows in another way or not at all.
int assets_find_status(const Assets *assets, const StatusDef *def);

// The missile that `def` shoots, or -1.
int assets_find_missile(const Assets *assets, const WeaponDef *def);

// The text of the message that is cue number `cue`, or NULL.
const char *assets_find_message(const Assets *assets, int cue);

// The file with a number, which counts from 1; NULL for NO_FILE and one that is not at hand.
static inline const FileAsset *assets_file(const Assets *assets, int number) {
    const FileAsset *file = number == NO_FILE ? NULL : &assets->files.items[number - 1];
    return file && file->path != NO_PATH ? file : NULL;
}

// Where a file that is at hand is read from.
static inline const char *assets_path(const Assets *assets, const FileAsset *file) {
    return assets->paths.items + file->path;
}

// Finds the files of a replay's assets among `mods`, or beside the replay at `path`, and warns of
// those that are missing or bad.
void assets_find_files(Assets *assets, Mods mods, const char *path, Errors *errors);

// A thing as it would stand on a map, or with NULL about the origin. Its look is added if it is
// new.
ThingAsset assets_thing(Assets *assets, const MapDef *map, const ThingDef *def);

// The height of the terrain at a place; NAN over the void.
float assets_ground(const Assets *assets, float x, float y);

// The colour of gentle ground at a place, with its paint.
Vec3 assets_ground_color(const Assets *assets, float x, float y);

// Weapon files. Shields, bows and siege arms are weapons too.
//
// A weapon's frame has +z from the hand to the tip and +x out of its edge or face. Its figures are
// for a wielder of scale 1.
#pragma once

#include "base/look.h"
#include "weapons/hit.h"
#include "weapons/shot_def.h"
#include "weapons/swing_def.h"
#include "weapons/weapon_sounds.h"

typedef enum WeaponKind { WEAPON_MELEE, WEAPON_RANGED, WEAPON_SHIELD } WeaponKind;

enum { WEAPON_MAX_BODIES = 5 };

#define WEAPON_USUAL_MASS 70.0f // kg: the wielder that weapon files are written for
#define WEAPON_BOW_BRACE 0.14f  // m from a bow's grip back to its string
#define WEAPON_BOW_DRAW 0.35f   // m that the string is drawn

// A stretch of a weapon that hurts more or less than the rest.
typedef struct ZoneDef {
    float within; // m of the end that leads
    float multiplier;
} ZoneDef;

// Where a weapon wants to be, for the right hand. The left mirrors it.
typedef struct HoldDef {
    Vec3 at;       // the hand, in m from the shoulder: forward, left, up
    Vec3 turn;     // see quat_from_euler
    Quat rotation; // derived
} HoldDef;

// Links and a head that hang from the end of a handle.
typedef struct ChainDef {
    int links;
    float length;      // m, from the handle to the head
    float head_mass;   // kg
    float head_length; // m; 0 is a ball
    float head_radius; // m
    float whirl;       // m/s
} ChainDef;

// Fixes a weapon to a part of the body in place of a hand.
typedef struct AttachmentDef {
    const char *part;
    Vec3 at; // m from the part's centre
} AttachmentDef;

typedef struct WeaponDef {
    DefInfo info;
    const char *name;
    WeaponKind kind;
    float mass;        // kg, without a chain's head
    float length;      // m, from the hand to the tip
    float butt;        // m behind the hand
    float radius;      // m
    float width;       // m, of a shield
    float second_hand; // m along it from the first; 0 for one hand
    float cover;       // a shield's term in the skill check
    bool edged;
    bool natural;   // part of the body: it is never dropped
    float hardness; // see collision_describe; NAN to work it out
    float multiplier;
    LIST(ZoneDef) zones;
    DamageDef damage_def;
    HoldDef hold;
    const HoldDef *carry; // with no enemy to face; NULL is the hold
    LIST(SwingDef) swings;
    GestureRef guard, aim, reload;
    float cooldown; // s
    float couch;    // m/s of charge from which it strikes without a swing; 0 is never
    const ChainDef *chain;
    const AttachmentDef *mount;
    const ShotDef *shot;
    bool strung;       // a bow
    Look pieces;       // as written, from the hand
    float look_length; // the length that the pieces were drawn for
    // For units/, which alone knows what they are.
    LIST(struct AbilityDef) abilities;
    WeaponSounds sounds;
    // Derived.
    Look look;      // each piece in the frame of its own body: see weapon_def_body
    int body_count; // the last one strikes
    Vec3 heel, tip; // the ends of what strikes, in the last body's frame
    Vec3 nocks[2];  // the ends of a bow's string, in the first body's frame
} WeaponDef;

// A sphere round a unit that turns small projectiles aside.
typedef struct DeflectDef {
    float radius;   // m
    float cooldown; // s
} DeflectDef;

extern const Schema weapon_schema, deflect_schema, launch_schema;

enum { MAX_ABILITIES = 8 }; // of a weapon, a unit or a status
extern const Schema ability_schema;

// Fills `look` from `pieces`, or with a plain one if there are none. For the schema's `finish`.
void weapon_def_dress(WeaponDef *def, Review *review);

// Resolves each swing's `then` and gives it its damage. Likewise.
void weapon_def_link_swings(WeaponDef *def, Review *review);

// Warns of each key that has no effect in it. Likewise.
void weapon_def_review_unused(const WeaponDef *def, Review *review);

// Whether it strikes with swings of its own: a melee weapon, or a shield that bashes.
static inline bool weapon_def_strikes(const WeaponDef *def) {
    return def->kind == WEAPON_MELEE || (def->kind == WEAPON_SHIELD && def->swings.count > 0);
}

// Where the hand is in the first body's frame.
Vec3 weapon_def_grip(const WeaponDef *def);

// The index of the body that a piece is `on`, or -1.
int weapon_def_body(const WeaponDef *def, const char *on);

// From the hand to the farthest point that strikes, with any chain straight, in metres.
float weapon_def_span(const WeaponDef *def);

// Whether it is long and thrusts, so that it can hold an enemy off.
bool weapon_def_is_pole(const WeaponDef *def);

// The damage multiplier at some metres from the end that leads.
float weapon_def_multiplier(const WeaponDef *def, float from_tip);

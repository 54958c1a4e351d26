// The record that every blow makes. Weapons report hits; units/harm.h turns them into harm.
#pragma once

#include "base/schema.h"
#include "physics/physics.h"

typedef struct LaunchDef {
    float angle; // 0 is away from the attacker, π/2 up
    float knockback, growth, hitstun;
} LaunchDef;

// What the damage pipeline needs to know of a weapon or a projectile.
typedef struct DamageDef {
    float penetration;
    float accuracy;          // the skill check's weapon term
    float balance;           // 0: weight in the grip; 1: in the head
    bool precise;            // may try criticals
    const LaunchDef *launch; // or NULL
} DamageDef;

typedef enum HitSource {
    SOURCE_BLADE,
    SOURCE_PROJECTILE,
    SOURCE_COLLISION,
    SOURCE_BLAST,
    SOURCE_BURN,  // or another status
    SOURCE_POWER, // an ability's own damage
} HitSource;

typedef enum HitTarget {
    TARGET_PART,
    TARGET_SHIELD,    // stopped by the victim's shield
    TARGET_WEAPON,    // met the victim's weapon
    TARGET_DEFLECTOR, // bounced off the victim's sphere
    TARGET_SCENERY,   // no victim
} HitTarget;

typedef struct Hit {
    HitSource source;
    HitTarget target;
    int attacker, victim; // units, or NO_OWNER
    int part;             // of the victim's skeleton, for TARGET_PART
    BodyId body;          // what was struck
    const char *weapon;   // an id
    // The weapon that made it, itself or by its shot or that shot's blast; else NULL.
    const struct WeaponDef *weapon_def;
    const DamageDef *damage_def;
    Vec3 point;
    Vec3 direction;   // of the blow, of length 1
    float speed;      // closing, at the point, m/s
    float mass;       // of the striking body, kg
    float length;     // of the weapon, m
    float multiplier; // of the zone that struck
    float quality;
    float precision; // 0..1: how near the point aimed at it landed
    float impulse;   // N·s along `direction`
    float seconds;   // in contact
    // The share of its speed that a cut had lost in earlier victims. The impulse shows that loss,
    // and the quality must not count it again.
    float spent;
    bool unfelt; // no contact was solved, as for an arrow, so the victim has yet to get the impulse
    Layer layer; // of what a weapon or a blast struck. In scenery, `part` numbers the thing
} Hit;

typedef ARRAY(Hit) Hits;

// Whether it is harm with no blow to it: its `multiplier` is its damage.
static inline bool hit_is_direct(const Hit *hit) {
    return hit->source == SOURCE_BURN || hit->source == SOURCE_POWER;
}

// What two masses that meet act as.
static inline float reduced_mass(float a, float b) {
    return 1 / (1 / a + 1 / b);
}

// For a striker that is not in the solver: it stops dead, within a tick, in a body of `mass` kg.
static inline void hit_stop_dead(Hit *hit, float mass) {
    hit->impulse = reduced_mass(hit->mass, mass) * hit->speed;
    hit->seconds = TICK_SECONDS;
    hit->unfelt = true;
}

// Things that happened in a tick. Events point at nothing in the battle, so they can be kept.
#pragma once

#include "base/memory.h"
#include "base/vec.h"
#include "units/armor.h"
#include "units/flourish.h"

typedef enum EventType {
    EVENT_SWING,
    EVENT_SHOT,
    EVENT_HIT,
    EVENT_BLOCK,
    EVENT_DEFLECT,
    EVENT_KNOCKDOWN,
    EVENT_LAUNCH,
    EVENT_DEATH,
    EVENT_SPARK, // a blade or a projectile met scenery
    EVENT_BLAST,
    EVENT_BOUNCE,
    EVENT_SMASH,
    EVENT_LAND,
    EVENT_PARRY,
    EVENT_DODGE,
    EVENT_ARMOR_BREAK,
    EVENT_DISARM,
    EVENT_ABILITY,
    EVENT_RECOVERY,
    EVENT_MISS, // a blade touched, but the skill check had it dodged
    EVENT_MESSAGE,
    EVENT_SKIPPED, // a cue could not act when its time came
    EVENT_TYPE_COUNT,
} EventType;

enum { EVENT_NAME_SIZE = 48, EVENT_SILENT = -1 };

#define EVENT_SMITE_NAME "smite" // of the blast of a `smite` cue, and of its hits

// The groups of figures that a hit can carry, as bits.
typedef enum FigureGroup {
    FIGURES_CONTACT = 1 << 0, // every hit
    FIGURES_FORCE = 1 << 1,
    FIGURES_MUSCLE = 1 << 2,
    FIGURES_ENERGY = 1 << 3,
    FIGURES_SKILL = 1 << 4,
    FIGURES_REDUCTION = 1 << 5,
    FIGURES_ARMOR = 1 << 6,
    FIGURES_HEALTH = 1 << 7,
    FIGURES_WOUND = 1 << 8,
    FIGURES_TALLY = 1 << 9,
    FIGURES_IMBALANCE = 1 << 10,
    FIGURES_LAUNCH = 1 << 11,
    FIGURES_IMPULSE = 1 << 12, // every hit but those in replays of version 1
} FigureGroup;

// One layer of armour that a blow met, in joules.
typedef struct LayerFigures {
    float resistance, padding, wear;
} LayerFigures;

// The figures of each stage that a hit went through; docs/combat.md defines them.
typedef struct HitFigures {
    unsigned groups;
    float speed, mass, force, multiplier, quality, scale, push, damage;
    float impulse, contact_time, gain;
    float damage_per_newton;
    float muscle, striking_mass;
    float joules, imparted;
    float roll, weapon_term, precision, accuracy, reflex, defence, attack, directness;
    float reduction;
    float penetration, skipped, critical, through, cut, blunt;
    int layer_count;
    LayerFigures layers[UNIT_MAX_ARMOR];
    float health;
    float toughness, fracture, function;
    float tally;
    float imbalance, incapacitation;
    float stage, knockback, growth, launch, launch_speed, hitstun;
} HitFigures;

typedef struct Event {
    EventType type;
    int tick;
    int unit;  // who did it or whom it befell; a hit's victim
    int other; // a hit's attacker, a death's killer, an ability's target; or NO_OWNER
    Vec3 point, direction;
    float size;                 // a speed in m/s; a blast's or an ability's radius in m
    char name[EVENT_NAME_SIZE]; // the weapon's id, a death's cause or an ability's effect
    char part[EVENT_NAME_SIZE];
    HitFigures figures;
    Flourish flourish; // of an ability
    int relay;         // the unit that its beam starts at: the user, or the last link of a chain
    int sound;         // of an ability: the tag of its own, 0 for the usual, or EVENT_SILENT
    int cue;           // of a message or a skipped cue: its place in the script, from 0
    const char *text;  // of a message. It belongs to the cue, or to a replay's assets
} Event;

typedef ARRAY(Event) Events;

// Receives one named value of an event: `text` if that is not NULL, else `number`.
typedef void EventVisitor(void *context, const char *key, const char *text, double number);

// The event's `type` in --events.
const char *event_type_name(EventType type);

// Visits the fields that follow `t` and `type` in --events. A unit that is nobody is NAN.
void event_visit(const Event *event, EventVisitor *visitor, void *context);

// Room for the longest explanation.
enum { EVENT_EXPLANATION_SIZE = 2048 };

// Writes the sum of a hit, or of a blow that a skill check turned, as readable lines that each end
// in a newline. For any other event it writes "".
void event_explain(const Event *event, char *text, size_t size);

// A unit in a battle, and the field on which units meet.
#pragma once

#include "base/state.h"
#include "units/ability.h"
#include "units/animator.h"
#include "units/curbs.h"
#include "units/event.h"
#include "units/mind.h"
#include "units/rules.h"
#include "units/status.h"
#include "units/unit_def.h"
#include "weapons/projectiles.h"
#include "world/world.h"

enum { MAX_TEAMS = 8 };

typedef enum GuardKind { GUARD_NONE, GUARD_PARRY, GUARD_DODGE } GuardKind;

// The parry or dodge that a unit is making.
typedef struct Guard {
    GuardKind kind;
    float seconds;  // since it began
    float rest;     // s until it can dodge again
    Vec3 direction; // of a dodge
} Guard;

typedef struct Unit {
    int id, team;
    const UnitDef *def;
    bool alive;
    bool removed;             // its bodies are gone: it left the map
    int carrier;              // the unit that it rides, or NO_OWNER
    int rider;                // the unit that steers it, or NO_OWNER
    bool is_mount;            // it was spawned to carry a rider, and does not count toward victory
    int crew_left;            // of those that it carries
    int first_carried;        // the number of the first of those, which the rest follow
    bool possessed;           // a command has taken it from its AI
    bool no_lift, no_balance; // switched off by the test bench
    bool hidden;              // by a status
    bool unarmed;             // it has been raised, and gets its weapons back once it stands
    uint8_t spared;           // the teams with which its own is at peace, as bits
    Rng rng;
    Rng whim;  // for its gestures
    int lot;   // drawn from the seed, to settle what its number would otherwise settle
    int phase; // ticks by which its periodic work is offset
    Ragdoll body;
    Weapon weapons[2]; // by Side
    Mind mind;
    Intent intent;
    Intent control; // what it is told to want while it is possessed
    Guard guard;
    Animator animator;
    WeaponPhase engine; // of the shooting engine that it serves, as the tick's forces begin
    Condition condition;
    Modifiers modifiers; // for this tick
    Statuses statuses;
    Abilities abilities;
    float damage_dealt;
    int kills;
    Rope rope;
    int origin;            // the team that it first appeared on
    int home;              // the team that it goes back to, after it has been converted for a time
    const UnitDef *native; // likewise, the form
    int risings;           // from the dead
    int founder;           // the placed unit from which it was summoned, at any remove; or itself
    int brood;             // how many have this one for their founder
} Unit;

// A unit to be added at the end of the tick.
typedef struct Summons {
    const UnitDef *def;
    int team;
    int founder; // of one that an ability summons
    Vec3 position;
    float facing;
} Summons;

// What the stages of a tick share. A parallel stage changes only its own unit.
typedef struct Battlefield {
    const RulesDef *rules;
    WeaponRules weapon_rules;
    const MapDef *map;
    World *world;
    Physics *physics;
    Projectiles *projectiles;
    struct UnitGrid *grid;
    ARRAY(Unit) units;
    ARRAY(int) teams; // by unit number, for `weapon_rules`
    // What a team's damage differs by from the sum of its units', since some have changed sides.
    float damage_carried[MAX_TEAMS];
    Powers powers;
    struct Guides *guides;
    float hours_marched[MAX_TEAMS];
    int tick;
    bool backward; // in this tick the serial stages go from last to first; see field_turn
    bool over;     // the battle has its result, and goes on only for the look of it
    int winner;    // a team; -1 for a draw, and until it is over
    // This tick's. Only serial stages append here.
    Hits hits;
    Blasts blasts;
    Events events;
    ARRAY(Summons) summons;
    int room;  // for how many more units the battle has, besides those summons
    int reach; // how many more bodies blasts and burns may catch
    int64_t curbed[CURB_COUNT];
} Battlefield;

// An event at the unit's centre in this tick, with nobody else in it.
Event unit_event(const Battlefield *field, const Unit *unit, EventType type, const char *name);

// Takes a rider or one of a crew off what carries it, if anything does. Serial.
void unit_unseat(Battlefield *field, Unit *unit);

// Kills a unit, once, however often it is called. `killer` may be NO_OWNER. Serial.
void unit_kill(Battlefield *field, Unit *unit, const char *cause, int killer);

// Builds unit number `id` with its mount and crew. Those that come with it are numbered
// from `*extra` on, which is moved past them; `field->units` must already count them all. Serial.
void unit_spawn(Battlefield *field, int id, int *extra, const Summons *what, Order order, int seed);

// Kills a unit and takes its bodies out of the battle. Serial.
void unit_remove(Battlefield *field, Unit *unit, const char *cause);

// Puts a unit on another team, with orders to attack. Serial.
void unit_change_team(Battlefield *field, Unit *unit, int team);

// Brings a corpse to life where it lies, with a share of its health and no statuses. Serial.
void unit_revive(Battlefield *field, Unit *unit, float health);

// Gives a unit back the weapons that it has dropped. Serial.
void unit_rearm(Battlefield *field, Unit *unit);

// Replaces a living unit's body and gear with those of another kind, standing at unit_soles. It
// keeps its number, orders, statuses, velocity and share of health. It must carry nobody. Serial.
void unit_reshape(Battlefield *field, Unit *unit, const UnitDef *def);

// The place on the floor under a unit, or under its body if it is high in the air.
Vec3 unit_soles(const Battlefield *field, const Unit *unit);

// The place that its enemies aim at.
const BodyState *unit_torso(const Battlefield *field, const Unit *unit);

enum { UNIT_MAX_POINTS = RAGDOLL_MAX_POINTS + 1 };

// Fills the points that traces show, and returns how many: none once it is removed.
int unit_points(const Battlefield *field, const Unit *unit, NamedPoint points[UNIT_MAX_POINTS]);

// Whether this is the one tick in `period` for a unit's periodic work. The seed picks the tick, so
// that a low number gives no head start.
static inline bool unit_due(const Battlefield *field, const Unit *unit, int period) {
    return (field->tick + unit->phase) % period == 0;
}

// Which of `count` units or hits has turn number `turn` in a serial stage. To go first can be to
// win, so the seed decides in each tick which end begins.
static inline int field_turn(const Battlefield *field, int turn, int count) {
    return field->backward ? count - 1 - turn : turn;
}

// Whether it hovers, so that walls and edges mean nothing to it.
static inline bool unit_flies(const Unit *unit) {
    return unit->modifiers.hover > 0;
}

// The bit mask of the teams that it fights.
static inline unsigned unit_enemies(const Unit *unit) {
    return ~(1u << unit->team | unit->spared);
}

// About where its soles are when it stands.
static inline Vec3 unit_footing(const Unit *unit) {
    return v3_mad(unit->body.center, V3_UP, -0.55f * unit->body.height);
}

// The unit whose legs or wheels move it: its carrier, or itself.
static inline const Unit *unit_mover(const Battlefield *field, const Unit *unit) {
    return unit->carrier == NO_OWNER ? unit : &field->units.items[unit->carrier];
}

// Whether it runs through its enemies, as does whatever carries it.
static inline bool unit_charges(const Battlefield *field, const Unit *unit) {
    return unit->def->tactic == TACTIC_CHARGE &&
           unit_mover(field, unit)->def->tactic == TACTIC_CHARGE;
}

// Whether it is worth attacking: alive, in sight, and not a mount that has lost its rider.
static inline bool unit_is_combatant(const Unit *unit) {
    return unit->alive && !unit->hidden && !(unit->is_mount && unit->rider == NO_OWNER);
}

// For copying and hashing: see base/state.h.
extern const StateType battlefield_state;

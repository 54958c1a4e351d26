// Abilities in a battle: how those of a unit stand, and what sets them off.
#pragma once

#include "units/ability_def.h"
#include "weapons/hit.h"

struct Battlefield;
struct Unit;
struct WeaponDef;

typedef enum GrabPhase { GRAB_NONE, GRAB_REACH, GRAB_HOLD } GrabPhase;

typedef struct Grab {
    GrabPhase phase;
    int victim;
    int effect; // among those of its ability
    float time; // s in this phase
    JointId joint;
} Grab;

// What has fired a trigger.
typedef struct Cause {
    int other;    // the other unit in it, or NO_OWNER
    Vec3 point;   // where a shot landed
    float damage; // of a hit
    int echo;     // how many abilities led to it, each setting off the next
    bool carried; // it was the unit's own weapon or shot, which takes an effect along
} Cause;

// An ability that has been triggered, and has yet to act.
typedef struct Due {
    int slot;
    Cause cause;
} Due;

// How one ability of a unit stands.
typedef struct AbilityState {
    const AbilityDef *def;
    // It has the ability while it has this status, or else this form and any such weapon.
    const struct StatusDef *status;
    const struct UnitDef *form;
    const struct WeaponDef *weapon;
    int master;    // the unit on whose side it acts
    float rest;    // s until it is ready
    float wind_up; // s until it goes off; 0 without one
    Cause cause;   // of that
    int uses;
    int made[1 + MAX_LISTED_EFFECTS]; // how many each effect has summoned or raised
    bool leaping;
    int leap_tick;
    Grab grab;
} AbilityState;

// A unit's abilities. One at most is winding up, one leaping and one grabbing.
typedef struct Abilities {
    // All that it has ever had, its definition's first. So a slot keeps its number, and losing an
    // ability for a while renews neither its cooldown nor its uses.
    ARRAY(AbilityState) slots;
    ARRAY(Due) dues;
    int subject; // the unit that it last aimed a power at
    // For the AI.
    int patient;            // a friend to walk to, or NO_OWNER
    float patient_distance; // m to come within
} Abilities;

// What ties a unit that is STATUS_TETHERED.
typedef struct Rope {
    int holder;     // a unit, or NO_OWNER
    Vec3 stake;     // without one
    float length;   // m
    float least;    // m that it is reeled in to
    float speed;    // m/s, of that
    float reeling;  // m/s now
    float strength; // N
    float load;     // N that it has lately borne
    Vec3 color;
} Rope;

// Where one of the dead lies.
typedef struct Corpse {
    int unit;
    Vec3 center;
} Corpse;

// What the abilities of all units share.
typedef struct Powers {
    float earshot;     // m: the longest range at which anyone hears of a death
    ARRAY(int) deaths; // that have yet to be heard of
    // Within ability_act alone.
    int budget; // how many more units may be touched by an effect in this tick
    int echo;   // of what is acting; see Cause
    bool sides_changed, corpses_listed;
    ARRAY(Corpse) corpses;
} Powers;

// Gives a unit the abilities of its definition and of its weapons, or takes them up again.
void ability_start(struct Battlefield *field, struct Unit *unit);

// Applies what a unit's abilities have under way to its modifiers. Parallel.
void ability_affect(struct Unit *unit);

// Uses the abilities whose triggers have fired, works grabs and ropes, and lets statuses act.
// Serial, between decisions and forces. Appends to the field's blasts and summons.
void ability_act(struct Battlefield *field);

// Fires the triggers of both units of a hit that has done `damage`.
void ability_notice_hit(const struct Battlefield *field, struct Unit *attacker, struct Unit *victim,
                        const Hit *hit, float damage);

// Fires the trigger of a unit that has stopped a hit.
void ability_notice_block(struct Battlefield *field, const Hit *hit);

// Fires the triggers of those whose shots have landed in this tick.
void ability_notice_landings(struct Battlefield *field);

// Fires the triggers of a unit that has just died, of its killer and of those who hear of it.
void ability_notice_death(struct Battlefield *field, struct Unit *unit, int killer);

// Whether a unit has the ability in a slot now.
bool ability_is_held(const struct Unit *unit, const AbilityState *state);

enum { MANUAL_POWERS = 4 };

// Lists the slots of the powers that a player may use by hand, in the order of Intent.power, and
// returns how many: the first that it has now and would use whenever they are ready.
int ability_manual_slots(const struct Unit *unit, int slots[MANUAL_POWERS]);

// Whether something has triggered one of its abilities that has yet to act. Its death counts.
bool ability_pending(const struct Unit *unit);

// Whether it is winding up one of its abilities.
bool ability_winding_up(const struct Unit *unit);

// Whether it has leapt, and has yet to land.
bool ability_leaping(const struct Unit *unit);

// The grab that a unit has under way; without one, its phase is GRAB_NONE.
Grab grab_current(const struct Unit *unit);

// Whether `user` is free to pick up `victim`, and strong enough.
bool grab_possible(const struct Unit *user, const struct Unit *victim);

// What the parts of the ability system share.
#pragma once

#include "units/harm_stages.h"

// More units than fit in a search. A list that was cut short would favour one side of the map.
enum { ABILITY_MOST_NEAR = 1024 };

#define SHORTEST_GESTURE_COOLDOWN 0.5f // s: what goes off more often is a steady state

// One use of an ability, as far as one effect on one unit.
typedef struct AbilityUse {
    Battlefield *field;
    Unit *user;
    Unit *master; // whose friends and enemies are meant, and who answers for it: mostly the user
    int slot;
    const AbilityDef *def;
    Cause cause;
    int step; // the number of `effect` in the ability
    const EffectDef *effect;
    Unit *target;   // NULL where a shot has landed on nobody
    Unit *previous; // the last that this effect was applied to, or NULL
    bool at_spot;   // it happens where a shot landed
    float strength; // what a chain has left of it
    float damage;   // of the trigger, and of the effects before this one
    bool sounded;   // an event has carried its sound
    bool bidden;    // a player has asked for it
} AbilityUse;

// What an effect does, and how it is used.
typedef struct EffectRule {
    const char *keys;                      // that mean something to it, between spaces
    float (*apply)(const AbilityUse *use); // returns the damage that it did
    bool (*useful)(const AbilityUse *use); // NULL if it always is
    Effect manner;                         // the effect whose gesture it borrows, if any
    bool helps;                            // round its user it goes to friends; see effect_helps
    bool hurts;                            // nobody would want it for themselves
    bool spreads;                          // it is for the living, each within the radius
    bool placed;                           // it happens at a place, and needs nobody there
    bool in_person;                        // no weapon or shot takes it along
    bool bodily;                           // it takes a living user, and somebody else for a target
    bool tends;                            // its user walks to a friend who needs it
    bool grabs; // its user closes in for it, and the reach is its wind-up
    bool
        sustained; // it keeps up `status`: without orders, and with no gesture or event to renew it
    const StatusDef *status; // that it gives, if any
} EffectRule;

// The effects' names in files and events, ending in NULL.
extern const char *const effect_names[EFFECT_COUNT + 1];

// The effect's row of the table.
const EffectRule *effect_rule(Effect effect);

// That of an ability's first effect.
static inline const EffectRule *ability_rule(const AbilityDef *def) {
    return effect_rule(ability_effect(def, 0)->effect);
}

// Valid until the user is next given a status or another form.
static inline AbilityState *use_state(const AbilityUse *use) {
    return &use->user->abilities.slots.items[use->slot];
}

// Where a blow or a pull comes from: the user, or where its shot landed.
static inline Vec3 use_origin(const AbilityUse *use) {
    return use->at_spot ? use->cause.point : use->user->body.center;
}

// ability_check.c

// The `finish` of an item of `effects`, and of an ability.
void effect_check(void *memory, Review *review);
void conditions_check(void *memory, Review *review);
void ability_check(void *memory, Review *review);

// ability_effects.c

// The status that a use gives, or NULL.
const StatusDef *effect_status(const AbilityUse *use);

// Gives the target that status, for as long as the effect says, and returns it.
Status *effect_give_status(const AbilityUse *use);

// Whether round its user it goes to friends.
bool effect_helps(const AbilityUse *use);

// Whether it is plainly meant for an enemy.
bool effect_hurts(const EffectDef *def);

// Whether a unit has harm that healing can mend.
bool effect_can_heal(const Unit *unit, const RulesDef *rules);

// Mends that much of it.
void effect_mend(Unit *unit, const RulesDef *rules, float amount);

// ability_targets.c

// A use of the ability in a slot, at its first effect and with no target yet.
AbilityUse use_begin(Battlefield *field, Unit *user, int slot, Cause cause);

// Whether the user is as the conditions want it.
bool targets_user_fits(const AbilityUse *use);

// Whether a unit is as they want the target.
bool targets_fit(const AbilityUse *use, const Unit *unit);

// Whether the target is immune to the effect.
bool targets_resist(const AbilityUse *use);

// Whether the ability's first effect would do anything, with this for its target.
bool targets_useful(const AbilityUse *use, Unit *target);

// Whether no scenery keeps the use from a unit.
bool targets_reach(const AbilityUse *use, const Unit *target);

// Those that a use has picked.
typedef struct Picked {
    Unit *items[MAX_TARGETS + MAX_CHAIN];
    int count;
} Picked;

// The best target within `range` that is not among `picked`, which may be NULL; or NULL.
Unit *targets_find(const AbilityUse *use, float range, const Picked *picked);

// The next link of a chain, or NULL.
Unit *targets_follow(const AbilityUse *use, const Picked *picked);

// Sets the use's first target, and returns whether there is any point in going on.
bool targets_choose(AbilityUse *use);

// Lists up to ABILITY_MOST_NEAR of the dead within a radius, on the level.
int targets_corpses(Battlefield *field, Vec3 center, float radius, int *units);

// ability_use.c

// Whether a use would only keep up what it has already done to its target.
bool use_renews(const AbilityUse *use);

// Applies the ability's effects to its first target, to the others that it picks, and to those
// within their radius.
void use_apply(AbilityUse use);

// ability.c

// Gives a unit the abilities of a status that it is about to get from `giver`, for `seconds`.
void ability_take_on(Battlefield *field, Unit *unit, const StatusDef *status, float seconds,
                     int giver);

// ability_triggers.c

// Marks the unit's abilities with a trigger as due. With a `weapon`, no other weapon's are.
void ability_fire(Unit *unit, Trigger trigger, Cause cause, const WeaponDef *weapon);

// Fires the triggers of those who are near the latest deaths.
void ability_spread_news(Battlefield *field);

// ability_summon.c

// Adds a summons round the target or the spot. Those with no room are left for its next use.
float summon_apply(const AbilityUse *use);
bool summon_useful(const AbilityUse *use);

// ability_change.c

float convert_apply(const AbilityUse *use);
bool convert_useful(const AbilityUse *use);
float raise_apply(const AbilityUse *use);
bool raise_suits(const UnitDef *def);
bool raise_useful(const AbilityUse *use);
float transform_apply(const AbilityUse *use);
bool transform_useful(const AbilityUse *use);

// Undoes the changes whose statuses have ended, which are bits, and arms the risen.
void change_settle(Battlefield *field, Unit *unit, unsigned ended);

// Has everybody forget an enemy that has become a friend, and the reverse.
void change_forget_sides(Battlefield *field);

// ability_rope.c

float rope_tie(const AbilityUse *use);
bool rope_useful(const AbilityUse *use);

// One tick of the rope on a unit that is tethered.
void rope_update(Battlefield *field, Unit *unit);

// status_upkeep.c

// Lets a unit's serial statuses act for one tick.
void status_upkeep(Battlefield *field, Unit *unit);

// ability_wind_up.c

// Starts the gesture for a use, and applies it if it has no wind-up.
void wind_up_begin(const AbilityUse *use);

// One tick of a wind-up that is under way, with the effects at its end.
void wind_up_update(Battlefield *field, Unit *user, int slot);

// Starts the gesture of a unit that has just got hold of its victim, for some seconds.
void wind_up_throw(Unit *user, const AbilityDef *def, float seconds);

// ability_grab.c

// Starts reaching for the target.
void grab_start(const AbilityUse *use);

// One tick of reaching, lifting and throwing.
void grab_update(Battlefield *field, Unit *user, int slot);

// The way that a grab bends its user.
Vec3 grab_lean(const Unit *user);

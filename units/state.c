// The state tables of units, and of the field that they are on.
#include "units/guide.h"
#include "units/unit_grid.h"

STATE_TYPE(intent_state, Intent,
           STATE_VALUES(Intent, move, aiming, aim, aim_velocity, attack, parry, dodge, headlong),
           STATE_VALUES(Intent, stay, jump, manual, swing, power));

STATE_TYPE(mind_state, Mind, STATE_LINK(Mind, route),
           STATE_VALUES(Mind, order, size, measured, post, way, way_tick, gathering, facing),
           STATE_VALUES(Mind, eagerness, hesitation, hand, respite, misses, target, direct, clear),
           STATE_VALUES(Mind, fouled, led, gap, jostle, queued, leader, room, waiting),
           STATE_VALUES(Mind, patient, patient_seen, patient_direct, patient_in_reach, threat,
                        dodges, cue, mark),
           STATE_VALUES(Mind, stuck, dash, dash_for));

STATE_TYPE(guard_state, Guard, STATE_VALUES(Guard, kind, seconds, rest, direction));

STATE_TYPE(animator_state, Animator, STATE_STRUCT(Animator, gesture, &gesture_state),
           STATE_VALUES(Animator, occasion, rate, left, reloaded, boredom));

STATE_TYPE(crash_state, Crash, STATE_VALUES(Crash, kind, attacker, speed, mass),
           STATE_STRUCT(Crash, collision, &collision_state));

STATE_TYPE(condition_state, Condition,
           STATE_VALUES(Condition, health, damage_taken, factors, function, durability, covers,
                        last_attacker, mourned),
           STATE_VALUES(Condition, bleeding, morale, panicking, fled, attacks, collapse_time, down,
                        velocity),
           STATE_VALUES(Condition, launched_from, launched_to, rebound, flying, launch_tick,
                        jostled_tick),
           STATE_TEXT(Condition, doom), STATE_STRUCT(Condition, crash, &crash_state));

STATE_TYPE(status_state, Status, STATE_DEF(Status, def, status_schema),
           STATE_VALUES(Status, kind, seconds, source, stacks, pace, guard, damage, height));

STATE_TYPE(modifiers_state, Modifiers,
           STATE_VALUES(Modifiers, pace, vigor, frenzy, lame, hover, lean),
           STATE_VALUES(Modifiers, helpless, frozen, rooted, fleeing));

STATE_TYPE(cause_state, Cause, STATE_VALUES(Cause, other, point, damage, echo, carried));

STATE_TYPE(due_state, Due, STATE_VALUES(Due, slot), STATE_STRUCT(Due, cause, &cause_state));

STATE_TYPE(ability_state, AbilityState, STATE_DEF(AbilityState, def, ability_schema),
           STATE_DEF(AbilityState, status, status_schema),
           STATE_DEF(AbilityState, form, unit_schema),
           STATE_DEF(AbilityState, weapon, weapon_schema),
           STATE_VALUES(AbilityState, master, rest, wind_up, uses, made, leaping, leap_tick, grab),
           STATE_STRUCT(AbilityState, cause, &cause_state));

STATE_TYPE(abilities_state, Abilities, STATE_LIST(Abilities, slots, &ability_state),
           STATE_LIST(Abilities, dues, &due_state),
           STATE_VALUES(Abilities, subject, patient, patient_distance));

STATE_TYPE(rope_state, Rope,
           STATE_VALUES(Rope, holder, stake, length, least, speed, reeling, strength, load),
           STATE_UNHASHED(Rope, color));

STATE_TYPE(powers_state, Powers, STATE_VALUES(Powers, earshot), STATE_LIST(Powers, deaths, NULL),
           STATE_UNCOPIED(Powers, budget, echo, sides_changed, corpses_listed),
           STATE_LIST(Powers, corpses, NULL, .role = STATE_ROLE_UNCOPIED));

STATE_TYPE(unit_state, Unit, STATE_DEF(Unit, def, unit_schema),
           STATE_VALUES(Unit, id, team, alive, removed, carrier, rider, is_mount, crew_left),
           STATE_UNHASHED(Unit, first_carried),
           STATE_VALUES(Unit, possessed, no_lift, no_balance, rng, whim, lot, phase, engine),
           STATE_VALUES(Unit, spared, damage_dealt, kills),
           STATE_STRUCT(Unit, body, &ragdoll_state), STATE_STRUCT(Unit, weapons, &weapon_state),
           STATE_STRUCT(Unit, mind, &mind_state), STATE_STRUCT(Unit, intent, &intent_state),
           STATE_STRUCT(Unit, control, &intent_state), STATE_STRUCT(Unit, guard, &guard_state),
           STATE_STRUCT(Unit, animator, &animator_state),
           STATE_STRUCT(Unit, condition, &condition_state),
           STATE_LIST(Unit, statuses, &status_state), STATE_STRUCT(Unit, rope, &rope_state),
           STATE_VALUES(Unit, hidden, unarmed, origin, home, risings, founder, brood),
           STATE_DEF(Unit, native, unit_schema), STATE_STRUCT(Unit, modifiers, &modifiers_state),
           STATE_STRUCT(Unit, abilities, &abilities_state));

static void release_grid(void *field) {
    unit_grid_destroy(((Battlefield *)field)->grid);
}

STATE_TYPE_RELEASING(
    battlefield_state, Battlefield, release_grid, STATE_OWNED(Battlefield, world, &world_state),
    STATE_OWNED(Battlefield, physics, &physics_state),
    STATE_OWNED(Battlefield, projectiles, &projectiles_state),
    STATE_OWNED(Battlefield, guides, &guides_state), STATE_LIST(Battlefield, units, &unit_state),
    STATE_LIST(Battlefield, teams, NULL), STATE_STRUCT(Battlefield, powers, &powers_state),
    STATE_VALUES(Battlefield, hours_marched, damage_carried, tick, backward),
    // The verdict: see battle_hash.
    STATE_UNHASHED(Battlefield, over, winner),
    // These are the battle's definition's, or point at the battle.
    STATE_UNHASHED(Battlefield, rules, map, weapon_rules),
    // The last tick made these, and the next makes its own before it reads any.
    STATE_LIST(Battlefield, events, NULL, .role = STATE_ROLE_UNHASHED),
    STATE_LIST(Battlefield, hits, NULL, .role = STATE_ROLE_UNCOPIED),
    STATE_LIST(Battlefield, blasts, NULL, .role = STATE_ROLE_UNCOPIED),
    STATE_LIST(Battlefield, summons, NULL, .role = STATE_ROLE_UNCOPIED),
    STATE_UNHASHED(Battlefield, curbed), STATE_UNCOPIED(Battlefield, grid, room, reach));

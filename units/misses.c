#include "units/misses.h"

#include "units/act.h"
#include "units/sight.h"

// A shot is judged while the last may still be in the air, and misses more often by chance.
enum { VAIN_SWINGS = 4, VAIN_SHOTS = 5, SPURN_TICKS = 4 * TICKS_PER_SECOND };

static const float NEW_ANGLE_SECONDS = 1.2f; // of circling, in case there is no other enemy

static bool has_touched(const Unit *unit, Side side) {
    return unit_can_attack_with(unit, side) && unit->weapons[side].swing.victim_count > 0;
}

// Armour may stop a blow that was well aimed, so a swing need only touch.
static bool has_worked(const Unit *unit, const Battlefield *field) {
    const Misses *misses = &unit->mind.misses;
    if (!sight_shoots(unit)) return has_touched(unit, SIDE_RIGHT) || has_touched(unit, SIDE_LEFT);
    return field->rules->damage_scale == 0 || unit->damage_dealt != misses->dealt ||
           field->units.items[unit->mind.target].condition.damage_taken != misses->taken;
}

bool misses_allow_attack(Unit *unit, const Battlefield *field) {
    Mind *mind = &unit->mind;
    Misses *misses = &mind->misses;
    bool again = misses->target == mind->target && !has_worked(unit, field);
    misses->count = again ? misses->count + 1 : 0;
    misses->target = mind->target;
    misses->dealt = unit->damage_dealt;
    misses->taken = field->units.items[mind->target].condition.damage_taken;
    if (misses->count < (sight_shoots(unit) ? VAIN_SHOTS : VAIN_SWINGS)) return true;
    *misses =
        (Misses){.target = NO_OWNER, .spurned = mind->target, .until = field->tick + SPURN_TICKS};
    mind->respite = NEW_ANGLE_SECONDS;
    mind->clear = false;
    return false;
}

#include "sim/suspense.h"

#include "physics/query.h"

static const float FALLING_SPEED = 1.5f; // m/s downward; a stride dips more slowly
static const float SLIDING_SPEED = 1.0f; // m/s, with which the fallen may still reach an edge

bool suspense_of_abilities(const Battlefield *field, bool living_too) {
    for (int id = 0; id < field->units.count; id++) {
        const Unit *unit = &field->units.items[id];
        if ((living_too || !unit->alive) && ability_pending(unit)) return true;
    }
    return living_too && field->powers.deaths.count > 0;
}

bool suspense_of_shots(const Battlefield *field, int team, int shooter) {
    for (int i = 0; i < projectiles_count(field->projectiles); i++) {
        int owner = projectiles_threat(field->projectiles, field->physics, i, field->map->abyss);
        if (owner == NO_OWNER || (shooter != NO_OWNER && owner != shooter)) continue;
        // Nobody is hit by their own shot, so a living friend's leaves at least that friend.
        const Unit *unit = &field->units.items[owner];
        if (unit->team != team || (field->rules->friendly_fire && !unit->alive)) return true;
    }
    return false;
}

static bool is_over_a_drop(const Battlefield *field, Vec3 place) {
    Touch floor;
    return !physics_ray(field->physics, place, v3(place.x, place.y, field->map->abyss),
                        (Filter){LAYERS_GROUND, NO_OWNER}, &floor) ||
           map_peril(field->map, floor.point);
}

static bool is_in_peril(const Battlefield *field, const Unit *unit) {
    if ((status_harms(&unit->statuses) && field->rules->harm != HARM_TALLY) ||
        unit->team != unit->home)
        return true;
    const Unit *mover = unit_mover(field, unit);
    const Condition *condition = &mover->condition;
    Vec3 velocity = mover->body.velocity;
    if (condition->flying || condition->crash.kind != CRASH_NONE ||
        (condition->down && v3_length(velocity) > SLIDING_SPEED))
        return true;
    return !unit_flies(mover) &&
           (velocity.z < -FALLING_SPEED || is_over_a_drop(field, mover->body.center));
}

bool suspense_of_peril(const Battlefield *field, int team) {
    for (int id = 0; id < field->units.count; id++) {
        const Unit *unit = &field->units.items[id];
        if (unit->team == team && unit->alive && !unit->is_mount && !is_in_peril(field, unit))
            return false;
    }
    return true;
}

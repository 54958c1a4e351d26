#include "sim/sanity.h"

void sanity_measure(Vitals *vitals, const Battlefield *field, const Unit *unit) {
    const Ragdoll *body = &unit->body;
    vitals->faulted = physics_faulted(field->physics, body->group) || !v3_finite(body->center);
    if (vitals->faulted) return;
    vitals->peril = map_peril(field->map, unit_torso(field, unit)->pose.position);
    vitals->torn = unit->carrier != NO_OWNER && physics_wrenched(field->physics, body->group);
    vitals->gap = vitals->gaps[field->tick % GAP_TICKS] =
        physics_joint_gap(field->physics, body->group);
    for (int i = 0; i < GAP_TICKS; i++)
        vitals->gap = minf(vitals->gap, vitals->gaps[i]);
    float fastest = 0;
    for (int part = 0; part < body->skeleton->parts.count; part++) {
        Vec3 velocity = physics_body(field->physics, body->parts[part])->velocity;
        fastest = maxf(fastest, v3_dot(velocity, velocity));
    }
    vitals->speed = sqrtf(fastest);
}

void sanity_enforce(const Vitals *vitals, int count, Battlefield *field, Result *result) {
    // Things, rubble and balls are removed by their own keepers.
    result->recoveries += physics_take_faults(field->physics);
    for (int id = 0; id < count; id++) {
        Unit *unit = &field->units.items[id];
        if (unit->removed) continue;
        if (vitals[id].faulted) {
            if (!v3_finite(unit->body.center)) unit->body.center = unit->mind.mark;
            result->recoveries++;
            array_push(&field->events, unit_event(field, unit, EVENT_RECOVERY, ""));
            unit_remove(field, unit, "bad_number");
            physics_take_faults(field->physics); // which has just been counted
            continue;
        }
        result->max_joint_gap = maxf(result->max_joint_gap, vitals[id].gap);
        result->max_speed = maxf(result->max_speed, vitals[id].speed);
        if (vitals[id].torn) unit_unseat(field, unit);
        if (vitals[id].peril)
            unit_remove(field, unit, unit->modifiers.fleeing ? "fled" : vitals[id].peril);
        else if (!unit->alive && unit->def->melts && !ability_pending(unit))
            unit_remove(field, unit, "melted");
    }
}

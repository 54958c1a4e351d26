// Tethers. A rope is a constraint that the solver holds between two torsos, or a torso and a stake:
// it pulls both ends alike, never pushes, and has a strength.
#include "physics/query.h"
#include "units/ability_effects.h"
#include "weapons/cover.h"

#define SHORTEST 0.5f      // m
#define STAKE_SLACK 1.5f   // m of rope from a stake, unless it is given
#define TAUT_WITHIN 0.6f   // m of slack, which is more than two ends part in a tick
#define MOST_STRETCH 1.0f  // m, past which it snaps
#define GIVE_SECONDS 0.25f // over which it spreads a jerk
#define REEL_GAIN 15.0f    // m/s² with which the reel gets up speed, and loses it
#define STALLING_LOAD 0.6f // of its strength
#define STAKE_HEIGHT 0.15f // m above the floor
#define MOST_DROP 30.0f    // m down to that floor

enum { SNAG_TICKS = 12 }; // between looks for a wall across it

static Vec3 knot(const Battlefield *field, const Unit *unit) {
    return unit_torso(field, unit)->pose.position;
}

bool rope_useful(const AbilityUse *use) {
    return use->target->alive && !status_has(&use->target->statuses, STATUS_TETHERED);
}

static bool drive_stake(const AbilityUse *use, Vec3 *stake) {
    Vec3 from = use->at_spot ? v3_mad(use->cause.point, V3_UP, STAKE_HEIGHT)
                             : knot(use->field, use->target);
    Touch floor;
    if (!physics_ray(use->field->physics, from, v3_mad(from, V3_UP, -MOST_DROP),
                     (Filter){LAYER_TERRAIN | LAYER_SOLID, NO_OWNER}, &floor))
        return false;
    *stake = v3_mad(floor.point, V3_UP, STAKE_HEIGHT);
    return true;
}

float rope_tie(const AbilityUse *use) {
    const EffectDef *def = use->effect;
    Unit *unit = use->target;
    const Unit *holder = def->anchor == ANCHOR_USER       ? use->user
                         : def->anchor == ANCHOR_PREVIOUS ? use->previous
                                                          : NULL;
    Vec3 color = flourish_is_colored(def->flourish.color) ? def->flourish.color
                                                          : use->def->own.flourish.color;
    Rope rope = {
        .holder = NO_OWNER, .speed = def->speed, .strength = def->strength, .color = color};
    if (holder && !holder->removed &&
        unit_mover(use->field, holder) != unit_mover(use->field, unit))
        rope.holder = holder->id;
    else if (def->anchor != ANCHOR_GROUND || !drive_stake(use, &rope.stake))
        return 0;
    Vec3 end = rope.holder == NO_OWNER ? rope.stake : knot(use->field, holder);
    float distance = maxf(v3_distance(end, knot(use->field, unit)), SHORTEST);
    float usual = rope.holder == NO_OWNER ? maxf(distance, STAKE_SLACK) : distance;
    rope.least = isnan(def->length) ? usual : def->length;
    rope.length = maxf(distance, rope.least);
    unit->rope = rope;
    effect_give_status(use);
    return 0;
}

// The newtons with which the solver held it in the last step.
static float tension(const Battlefield *field, const Unit *unit, BodyId other_end) {
    int count;
    const Impact *impacts = physics_impacts(field->physics, unit->body.group, &count);
    for (int i = 0; i < count; i++)
        if (impacts[i].tag_b.layer == LAYER_SENSOR && impacts[i].b.bits == other_end.bits)
            return impacts[i].impulse / TICK_SECONDS;
    return 0;
}

// It slows down in time to stop, and under a load that would snap the rope.
static void reel(Rope *rope) {
    float left = rope->length - rope->least;
    float gain =
        (rope->load > STALLING_LOAD * rope->strength ? -1.0f : 1.0f) * REEL_GAIN * TICK_SECONDS;
    rope->reeling = clampf(rope->reeling + gain, 0, minf(rope->speed, sqrtf(2 * REEL_GAIN * left)));
    rope->length = maxf(rope->length - rope->reeling * TICK_SECONDS, rope->least);
}

void rope_update(Battlefield *field, Unit *unit) {
    Rope *rope = &unit->rope;
    const Unit *holder = rope->holder == NO_OWNER ? NULL : &field->units.items[rope->holder];
    if (holder ? holder->removed || !(holder->alive || unit->alive) : !unit->alive) {
        status_end(&unit->statuses, STATUS_TETHERED);
        return;
    }
    Vec3 near = knot(field, unit), far = holder ? knot(field, holder) : rope->stake;
    ContactDef pull = {.a = unit->body.parts[unit->body.skeleton->torso],
                       .point = near,
                       .normal = v3_sub(far, near),
                       .gap = rope->length - v3_distance(near, far),
                       .rope = true};
    if (holder) pull.b = holder->body.parts[holder->body.skeleton->torso];
    rope->load = lerpf(rope->load, tension(field, unit, pull.b), TICK_SECONDS / GIVE_SECONDS);
    bool tearing = physics_wrenched(field->physics, unit->body.group) ||
                   (holder && physics_wrenched(field->physics, holder->body.group));
    if (rope->load > rope->strength || pull.gap < -MOST_STRETCH || tearing ||
        (unit_due(field, unit, SNAG_TICKS) && cover_between(field->physics, near, far))) {
        status_end(&unit->statuses, STATUS_TETHERED);
        return;
    }
    reel(rope);
    pull.haul = rope->reeling;
    if (pull.gap < TAUT_WITHIN) physics_request_contact(field->physics, &pull);
}

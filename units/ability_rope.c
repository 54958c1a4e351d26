// Tethers. A rope is a constraint that the solver holds between two torsos, or a torso and a stake:
// it pulls both ends alike, never pushes, and has a strength.
#include "physics/query.h"
#include "units/ability_effects.h"
#include "weapons/cover.h"

#define SHORTEST 0.5f        // m
#define STAKE_SLACK 1.5f     // m of rope from a stake, unless it is given
#define TAUT_WITHIN 0.6f     // m of slack, which is more than two ends part in a tick
#define FIRMNESS 0.3f        // of a stretch that is undone each tick
#define MOST_RECOIL 1.0f     // m/s at which that is done
#define MOST_STRETCH 1.0f    // m, past which it snaps
#define REELING_STRETCH 0.3f // m, past which the reel stalls
#define STAKE_HEIGHT 0.15f   // m above the floor
#define MOST_DROP 30.0f      // m down to that floor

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

void rope_update(Battlefield *field, Unit *unit) {
    Rope *rope = &unit->rope;
    const Unit *holder = rope->holder == NO_OWNER ? NULL : &field->units.items[rope->holder];
    if (holder ? holder->removed || !(holder->alive || unit->alive) : !unit->alive) {
        status_end(&unit->statuses, STATUS_TETHERED);
        return;
    }
    Vec3 near = knot(field, unit), far = holder ? knot(field, holder) : rope->stake;
    float distance = v3_distance(near, far), stretch = distance - rope->length;
    bool tearing = physics_wrenched(field->physics, unit->body.group) ||
                   (holder && physics_wrenched(field->physics, holder->body.group));
    if (stretch > MOST_STRETCH || tearing ||
        (unit_due(field, unit, SNAG_TICKS) && cover_between(field->physics, near, far))) {
        status_end(&unit->statuses, STATUS_TETHERED);
        return;
    }
    float reeled = stretch > REELING_STRETCH
                       ? 0
                       : minf(rope->speed * TICK_SECONDS, rope->length - rope->least);
    rope->length -= reeled;
    if (stretch < -TAUT_WITHIN) return;
    float recoil =
        stretch > 0 ? minf(FIRMNESS * stretch / TICK_SECONDS, MOST_RECOIL) : stretch / TICK_SECONDS;
    ContactDef pull = {.a = unit->body.parts[unit->body.skeleton->torso],
                       .tag_b = {LAYER_SENSOR, NO_OWNER, 0},
                       .point = near,
                       .normal = v3_sub(far, near),
                       .gap = -stretch,
                       .most_impulse = rope->strength * TICK_SECONDS,
                       .kept_speed = -recoil - reeled / TICK_SECONDS};
    if (holder) pull.b = holder->body.parts[holder->body.skeleton->torso];
    physics_request_contact(field->physics, &pull);
}

#include "sim/hand.h"

#include "units/harm_stages.h"

static const float STIFFNESS = 70, DAMPING = 13; // 1/s² and 1/s: a little short of critical
// A limb takes this many times the body's weight, so that the rest dangles from it. More would tear
// its joints, and is spread over the whole body.
static const float LIMB_WEIGHTS = 1.3f;
static const float LIMB_DAMPING = 20;   // 1/s, of the limb's motion against the body's
static const float THING_SPIN_DRAG = 3; // 1/s
static const float HELD_STUN = 0.5f;    // s, renewed each tick
static const float FLUNG_SPEED = 4, FLUNG_STUN = 1.2f; // m/s and s
enum { MOST_CLUTCHES = 1024 };

STATE_TYPE(clutch_state, Clutch, STATE_VALUES(Clutch, unit, part, at, to, strength));
STATE_TYPE(hand_state, Hand, STATE_LIST(Hand, clutches, &clutch_state));

static void clutch(Hand *hand, Battlefield *field, Clutch fresh) {
    for (int i = 0; i < hand->clutches.count; i++) {
        Clutch *held = &hand->clutches.items[i];
        if (held->unit != fresh.unit || (fresh.unit == NO_OWNER && held->part != fresh.part))
            continue;
        *held = fresh;
        return;
    }
    if (hand->clutches.count < MOST_CLUTCHES)
        array_push(&hand->clutches, fresh);
    else
        field->curbed[CURB_GRABS]++;
}

void hand_grab_unit(Hand *hand, Battlefield *field, Unit *unit, const GrabDef *grab) {
    unit_unseat(field, unit);
    clutch(hand, field,
           (Clutch){.unit = unit->id,
                    .part = grab->has_part ? grab->part : -1,
                    .to = grab->to,
                    .strength = grab->strength});
}

bool hand_grab_thing(Hand *hand, Battlefield *field, const GrabDef *grab) {
    if (world_thing_state(field->world, grab->thing)->gone) return false;
    world_mark_thrown(field->world, grab->thing);
    // A place outside it would be a lever that no thing's inertia could steady.
    Vec3 half = v3_scale(world_thing(field->world, grab->thing)->size, 0.5f);
    Vec3 at = glms_vec3_maxv(v3_scale(half, -1), glms_vec3_minv(grab->at, half));
    clutch(hand, field, (Clutch){NO_OWNER, grab->thing, at, grab->to, grab->strength});
    return true;
}

void hand_release(Hand *hand, Battlefield *field, int unit) {
    int kept = 0;
    for (int i = 0; i < hand->clutches.count; i++) {
        Clutch held = hand->clutches.items[i];
        if (unit != NO_OWNER && held.unit != unit) {
            hand->clutches.items[kept++] = held;
            continue;
        }
        Unit *flung = held.unit == NO_OWNER ? NULL : &field->units.items[held.unit];
        if (flung && flung->alive && v3_length(flung->body.velocity) > FLUNG_SPEED)
            launch_unit(field, flung, flung->body.velocity, FLUNG_STUN, NO_OWNER);
    }
    hand->clutches.count = kept;
}

// The force on a load that is held at `point`, with its weight.
static Vec3 spring(const Clutch *held, Vec3 point, Vec3 velocity, float mass) {
    Vec3 pull = v3_mad(v3_scale(v3_sub(held->to, point), STIFFNESS), velocity, -DAMPING);
    return v3_scale(v3_limit(v3_mad(pull, V3_UP, GRAVITY), held->strength), mass);
}

static bool pull_unit(const Clutch *held, Battlefield *field) {
    Unit *unit = &field->units.items[held->unit];
    if (unit->removed) return false;
    Ragdoll *body = &unit->body;
    // It may have changed form since, for one with fewer parts.
    bool fits = held->part >= 0 && held->part < body->skeleton->parts.count;
    int part = fits ? held->part : body->skeleton->torso;
    const BodyState *limb = physics_body(field->physics, body->parts[part]);
    Vec3 force = spring(held, limb->pose.position, body->velocity, body->mass);
    Vec3 borne = v3_mad(v3_limit(force, LIMB_WEIGHTS * GRAVITY * body->mass),
                        v3_sub(limb->velocity, body->velocity), -LIMB_DAMPING * limb->mass);
    physics_apply_force(field->physics, body->parts[part], borne);
    ragdoll_push(body, field->physics, part, limb->pose.position,
                 v3_scale(v3_sub(force, borne), TICK_SECONDS), 0);
    if (unit->alive) status_add(&unit->statuses, STATUS_STUNNED, HELD_STUN, NO_OWNER);
    return true;
}

static bool pull_thing(const Clutch *held, Battlefield *field) {
    const ThingState *state = world_thing_state(field->world, held->part);
    const BodyState *body = state->gone ? NULL : physics_body(field->physics, state->body);
    if (!body) return false;
    Vec3 point = pose_point(body->pose, held->at);
    Vec3 size = world_thing(field->world, held->part)->size;
    float side = minf(size.x, minf(size.y, size.z)), least_inertia = body->mass * side * side / 6;
    Vec3 force = spring(held, point, body->velocity, body->mass);
    Vec3 borne = v3_limit(force, LIMB_WEIGHTS * GRAVITY * body->mass);
    physics_apply_force_at(field->physics, state->body, borne, point);
    physics_apply_force(field->physics, state->body, v3_sub(force, borne));
    physics_apply_torque(field->physics, state->body,
                         v3_scale(body->spin, -THING_SPIN_DRAG * least_inertia));
    return true;
}

void hand_pull(Hand *hand, Battlefield *field) {
    int kept = 0;
    for (int i = 0; i < hand->clutches.count; i++) {
        Clutch held = hand->clutches.items[i];
        if ((held.unit == NO_OWNER ? pull_thing : pull_unit)(&held, field))
            hand->clutches.items[kept++] = held;
    }
    hand->clutches.count = kept;
}

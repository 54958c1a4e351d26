// A sleeping group is in no world. To what moves, it is scenery until a contact wakes it.
#include "physics/solve/step.h"

#define STILL 0.02f          // m that a body may stray and still count as still
#define STILL_AT_LAST 0.08f  // m, once patience runs out: the limbs in a heap never quite stop
#define STILL_PROP 0.002f    // m, for a prop, which may be slowly toppling
#define ROLLING_DRAG 2.5f    // m/s² lost at the surface of a capsule that touches something
#define LEAST_ROLLER 0.15f   // m: thinner capsules lose spin no faster than this one
#define DANGLING_DRAG 5.0f   // rad/s² lost by the rest of its group
#define LONGEST_DANGLER 1.0f // m from its middle: a longer one loses less, or it could not topple
#define HARD_BLOW 45.0f      // N·s
#define HARD_SPEED 2.0f      // m/s
#define NUDGE 0.1f           // m/s that wakes a prop
#define HEAVE 0.5f           // m/s that wakes what lies on top
#define SLUMP 1.0f           // m/s, when what moves beneath is dead too
#define WEDGED 0.08f         // m of overlap
#define BENEATH (-0.5f)      // the upward share of a normal that points down from a sleeper
enum { STILL_STEPS = TICKS_PER_SECOND / 2, PATIENCE_STEPS = 4 * TICKS_PER_SECOND };

bool sleep_disturbed_by(const Physics *physics, const Contact *contact) {
    const Body *mover = body_of(physics, contact->a), *sleeper = body_of(physics, contact->b);
    const Group *movers = group_of(physics, mover->group);
    const Group *sleepers = group_of(physics, sleeper->group);
    if (contact->closing > HARD_SPEED && contact->closing * mover->state.mass > HARD_BLOW)
        return true;
    // A prop with a motor could never gain the speed to wake what pins it.
    if (!movers->makeup.passive && movers->makeup.layers & LAYER_PROP) return true;
    // The dead may sleep in a tangle, but must not trap the living.
    if (!movers->makeup.passive && -contact->at.gap > WEDGED) return true;
    float speed = v3_length(contact_velocity(physics, contact));
    if (!(sleepers->makeup.layers & LAYER_PART)) return speed > NUDGE;
    return contact->at.normal.z < BENEATH && speed > (movers->makeup.passive ? SLUMP : HEAVE);
}

// Whether a body is still near where it came to rest, counting its turning too.
static bool stays(const Body *body, float within) {
    Vec3 point = pose_point(body->state.pose, body->state.shape.half);
    return v3_distance(body->state.pose.position, body->rest_position) < within &&
           v3_distance(point, body->rest_point) < 2 * within;
}

// Stands for rolling resistance, and for the friction in the joints of what lies on something.
Vec3 sleep_drag(const Body *body, float seconds) {
    const BodyState *state = &body->state;
    if (state->shape.kind != SHAPE_CAPSULE) return V3_ZERO;
    float rate = state->touching ? ROLLING_DRAG / maxf(state->shape.radius, LEAST_ROLLER)
                                 : DANGLING_DRAG / maxf(body->extent / LONGEST_DANGLER, 1);
    Vec3 slowing = v3_limit(v3_scale(state->spin, -1 / seconds), rate);
    Quat rotation = state->pose.rotation;
    return quat_rotate(rotation,
                       body_inertia_times(body, quat_rotate(quat_inverse(rotation), slowing)));
}

void sleep_watch(const Physics *physics, Group *group) {
    if (!group->makeup.passive) return;
    group->sleep.lying = false;
    for (int i = 0; i < group->makeup.bodies.count; i++)
        group->sleep.lying |= body_of(physics, group->makeup.bodies.items[i])->state.touching != 0;
    bool still = true;
    group->sleep.restless_steps = mini(group->sleep.restless_steps + 1, PATIENCE_STEPS);
    float within = lerpf(STILL, STILL_AT_LAST, (float)group->sleep.restless_steps / PATIENCE_STEPS);
    if (group->makeup.layers & LAYER_PROP) within = STILL_PROP;
    for (int i = 0; i < group->makeup.bodies.count; i++)
        still = still && stays(body_of(physics, group->makeup.bodies.items[i]), within);
    group->sleep.still_steps = still ? mini(group->sleep.still_steps + 1, STILL_STEPS) : 0;
    for (int i = 0; i < group->makeup.bodies.count && !still; i++) {
        Body *body = body_of(physics, group->makeup.bodies.items[i]);
        body->rest_position = body->state.pose.position;
        body->rest_point = pose_point(body->state.pose, body->state.shape.half);
    }
}

static bool drowsy(const Group *group) {
    return group->makeup.passive && group->sleep.still_steps >= STILL_STEPS &&
           !group->strain.yielding_steps && !group->strain.wrenched_steps;
}

// Keeps awake whatever is tied to a group that stays awake, through any chain of ties.
static void hold_ties_awake(Physics *physics) {
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < physics->work->awake.count; i++) {
            int index = physics->work->awake.items[i];
            Group *group = group_of(physics, index);
            for (int k = 0;
                 group->makeup.ties > 0 && k < group->makeup.joints.count && drowsy(group); k++) {
                int other = joint_other_group(physics, group->makeup.joints.items[k], index);
                if (drowsy(group_of(physics, other))) continue;
                group->sleep.still_steps = STILL_STEPS - 1;
                changed = true;
            }
        }
    }
}

void sleep_settle(Physics *physics) {
    hold_ties_awake(physics);
    for (int i = 0; i < physics->work->awake.count; i++) {
        Group *group = group_of(physics, physics->work->awake.items[i]);
        if (!drowsy(group)) continue;
        group->sleep.asleep = true;
        for (int k = 0; k < group->makeup.bodies.count; k++) {
            BodyState *state = &body_of(physics, group->makeup.bodies.items[k])->state;
            state->velocity = state->spin = V3_ZERO;
        }
        group_measure(physics, group);
    }
}

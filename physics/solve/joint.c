// A joint is a pin and some rows of spin. Angles come from splitting the turn of b against a into a
// swing and a twist, which has no gimbal to lock.
#include "physics/solve/solver.h"
#include "physics/solve/step.h"

#define MOST_MENDING 12.0f  // m/s at which a gap is closed
#define LIMIT_FIRMNESS 0.6f // of the angle past a limit that is taken back each step
#define MOST_UNBENDING 6.0f // rad/s at which it is
#define LIMIT_LOOKOUT 0.04f // radians: a limit farther than this after the step costs no row
#define MOST_ALIGNING 20.0f // rad/s at which a locked axis is turned back
enum { MOST_SPIN_ROWS = 6 };

// How b is turned against a, in the world.
typedef struct Bend {
    Quat turn;           // from where b would be at rest
    Vec3 axis_a, axis_b; // the joint's axis as each body carries it
    float twist;
} Bend;

typedef struct Rows {
    SpinRow items[MOST_SPIN_ROWS];
    int count;
    Vec3 spin; // of b against a
    float seconds;
    float excess; // radians past a limit
} Rows;

float joint_gap(const Physics *physics, const Joint *joint) {
    Vec3 on_a = pose_point(body_of(physics, joint->a)->state.pose, joint->anchor_a);
    Vec3 on_b = pose_point(body_of(physics, joint->b)->state.pose, joint->anchor_b);
    return v3_distance(on_a, on_b);
}

// atan2 to within 2e-5 radians, and cheaper than libm's: every joint needs it every step.
static float quick_angle(float y, float x) {
    float ratio = minf(fabsf(x), fabsf(y)) / maxf(maxf(fabsf(x), fabsf(y)), 1e-20f);
    float square = ratio * ratio;
    float angle =
        ratio *
        (0.999866f + square * (-0.3302995f +
                               square * (0.180141f + square * (-0.085133f + square * 0.0208351f))));
    angle = fabsf(y) > fabsf(x) ? PI / 2 - angle : angle;
    return copysignf(x < 0 ? PI - angle : angle, y);
}

static Bend joint_bend(const Physics *physics, const Joint *joint) {
    Quat a = body_of(physics, joint->a)->state.pose.rotation;
    Quat b = body_of(physics, joint->b)->state.pose.rotation;
    Bend bend = {.turn = quat_mul(b, quat_inverse(quat_mul(a, joint->rest))),
                 .axis_a = quat_rotate(a, joint->axis)};
    bend.axis_b = quat_rotate(bend.turn, bend.axis_a);
    float sine = v3_dot(v3(bend.turn.x, bend.turn.y, bend.turn.z), bend.axis_a);
    bend.twist = 2 * quick_angle(sine * copysignf(1, bend.turn.w), fabsf(bend.turn.w));
    // The angle wraps opposite the middle of its range, as far as can be from both limits.
    float off_middle = bend.twist - (joint->low + joint->high) / 2;
    if (fabsf(off_middle) > PI) bend.twist -= copysignf(2 * PI, off_middle);
    return bend;
}

static float bend_swing(const Bend *bend) {
    return quick_angle(v3_length(v3_cross(bend->axis_a, bend->axis_b)),
                       v3_dot(bend->axis_a, bend->axis_b));
}

static bool limits_twist(const Joint *joint) {
    return joint->kind == JOINT_HINGE ? joint->low < joint->high
                                      : joint->kind == JOINT_BALL && joint->swing > 0;
}

float physics_hinge_angle(const Physics *physics, JointId id) {
    int index = slots_find(&physics->joint_slots, id.bits);
    return index < 0 ? 0 : joint_bend(physics, &physics->joints.items[index]).twist;
}

float physics_limit_excess(const Physics *physics, GroupId id) {
    int index = slots_find(&physics->group_slots, id.bits);
    float worst = 0;
    for (int i = 0; index >= 0 && i < group_of(physics, index)->makeup.joints.count; i++) {
        const Joint *joint =
            &physics->joints.items[group_of(physics, index)->makeup.joints.items[i]];
        if (!limits_twist(joint)) continue;
        Bend bend = joint_bend(physics, joint);
        worst = maxf(worst, maxf(joint->low - bend.twist, bend.twist - joint->high));
        if (joint->kind == JOINT_BALL) worst = maxf(worst, bend_swing(&bend) - joint->swing);
    }
    return worst;
}

// Keeps an angle that grows about `axis`, and has `room` left, from passing its limit.
static void add_limit(Rows *rows, Vec3 axis, float room) {
    if (room - maxf(v3_dot(rows->spin, axis), 0) * rows->seconds > LIMIT_LOOKOUT) return;
    rows->excess = maxf(rows->excess, -room);
    float back = room > 0 ? -room / rows->seconds
                          : minf(-room * LIMIT_FIRMNESS / rows->seconds, MOST_UNBENDING);
    rows->items[rows->count++] = (SpinRow){v3_scale(axis, -1), back, SPIN_AT_LEAST};
}

// Locks an axis, turning back what `error` has about it.
static void add_lock(Rows *rows, Vec3 axis, Vec3 error, float firmness) {
    float speed = -v3_dot(error, axis) * firmness / rows->seconds;
    rows->items[rows->count++] =
        (SpinRow){axis, clampf(speed, -MOST_ALIGNING, MOST_ALIGNING), INFINITY};
}

static void add_twist_limits(Rows *rows, const Joint *joint, Vec3 axis, float twist) {
    if (joint->low == joint->high) {
        rows->excess = maxf(rows->excess, fabsf(twist - joint->low));
        add_lock(rows, axis, v3_scale(axis, twist - joint->low), LIMIT_FIRMNESS);
        return;
    }
    add_limit(rows, axis, joint->high - twist);
    add_limit(rows, v3_scale(axis, -1), twist - joint->low);
}

static Vec3 square_to(Vec3 axis) {
    return v3_unit_or(v3_cross(axis, fabsf(axis.z) < 0.7f ? V3_UP : V3_X), V3_Y);
}

static void add_ball_rows(Rows *rows, const Joint *joint, const Bend *bend) {
    Vec3 across = v3_cross(bend->axis_a, bend->axis_b);
    float sine = v3_length(across);
    if (sine > 1e-4f) add_limit(rows, v3_scale(across, 1 / sine), joint->swing - bend_swing(bend));
    add_twist_limits(rows, joint, v3_unit_or(v3_add(bend->axis_a, bend->axis_b), bend->axis_a),
                     bend->twist);
}

static void add_hinge_rows(Rows *rows, const Joint *joint, const Bend *bend) {
    Vec3 axis = bend->axis_a, side = square_to(axis), error = v3_cross(axis, bend->axis_b);
    if (joint->drive_torque > 0) {
        float speed = joint->drive_speed;
        if (limits_twist(joint))
            speed = clampf(speed, minf((joint->low - bend->twist) / rows->seconds, MOST_UNBENDING),
                           maxf((joint->high - bend->twist) / rows->seconds, -MOST_UNBENDING));
        rows->items[rows->count++] = (SpinRow){axis, speed, joint->drive_torque};
    }
    add_lock(rows, side, error, joint->firmness);
    add_lock(rows, v3_cross(axis, side), error, joint->firmness);
    if (limits_twist(joint)) add_twist_limits(rows, joint, axis, bend->twist);
}

static void add_fixed_rows(Rows *rows, const Joint *joint, const Body *a, const Body *b) {
    Vec3 error = quat_error(quat_mul(a->state.pose.rotation, joint->rest), b->state.pose.rotation);
    const Vec3 axes[] = {V3_X, V3_Y, V3_UP};
    for (int k = 0; k < 3; k++)
        add_lock(rows, quat_rotate(b->state.pose.rotation, axes[k]), error, joint->firmness);
}

static void add_stiffness_rows(Rows *rows, const Joint *joint, const Body *a) {
    const Vec3 axes[] = {V3_X, V3_Y, V3_UP};
    if (joint->kind == JOINT_HINGE)
        rows->items[rows->count++] =
            (SpinRow){quat_rotate(a->state.pose.rotation, joint->axis), 0, joint->stiffness};
    for (int k = 0; joint->kind == JOINT_BALL && k < 3; k++)
        rows->items[rows->count++] = (SpinRow){axes[k], 0, joint->stiffness};
}

float joint_load(const Physics *physics, const Joint *joint, float seconds, Solver *solver) {
    const Body *a = body_of(physics, joint->a), *b = body_of(physics, joint->b);
    float firmness = joint->firmness, most = MOST_MENDING * seconds;
    if (group_of(physics, b->group)->strain.joint_gap * firmness > most)
        firmness = minf(firmness, most / maxf(joint_gap(physics, joint), most));
    solver_pin(solver, a, b, joint, firmness);
    Rows rows = {.spin = v3_sub(b->state.spin, a->state.spin), .seconds = seconds};
    if (joint->stiffness > 0) add_stiffness_rows(&rows, joint, a);
    if (joint->kind == JOINT_FIXED) {
        add_fixed_rows(&rows, joint, a, b);
    } else if (joint->kind == JOINT_HINGE || joint->swing > 0) {
        Bend bend = joint_bend(physics, joint);
        (joint->kind == JOINT_HINGE ? add_hinge_rows : add_ball_rows)(&rows, joint, &bend);
    }
    solver_spin(solver, b, a, rows.items, rows.count, seconds);
    return rows.excess;
}

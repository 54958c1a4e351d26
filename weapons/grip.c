#include "weapons/grip.h"

#define WIDEST_BEARING DEGREES(60)
#define EASY_REACH 0.95f   // share of an arm's length: a straight arm locks, and drags the body
#define CLOSING_GAP 0.025f // m: a second hand this near its place closes on the weapon

static const Spring second_hand_spring = {22, 0.8f, 120};

// The point that the weapon swings about, and how far the hand can go from it.
static Vec3 grip_pivot(const Weapon *weapon, Pose torso, float *reach) {
    const Holder *first = &weapon->holders[0];
    *reach = first->reach;
    if (weapon->holder_count == 1 || weapon->def->strung) return pose_point(torso, first->shoulder);
    Vec3 middle = v3_lerp(first->shoulder, weapon->holders[1].shoulder, 0.5f);
    Vec3 half = v3_sub(middle, first->shoulder);
    float square = first->reach * first->reach;
    *reach = sqrtf(maxf(square - v3_dot(half, half), square / 4));
    return pose_point(torso, middle);
}

Vec3 grip_point(const Weapon *weapon, Pose body, Vec3 from_hand) {
    return pose_point(body,
                      v3_scale(v3_add(weapon_def_grip(weapon->def), from_hand), weapon->scale));
}

Grip grip_read(Weapon *weapon, const Ragdoll *wielder, Physics *physics, float vigor) {
    Grip grip = {.weapon = weapon,
                 .wielder = wielder,
                 .physics = physics,
                 .vigor = vigor,
                 .body = physics_body(physics, weapon->bodies[0]),
                 .torso = physics_body(physics, wielder->parts[wielder->skeleton->torso])};
    grip.hand = grip_point(weapon, grip.body->pose, V3_ZERO);
    grip.axis = quat_rotate(grip.body->pose.rotation, V3_UP);
    grip.pivot = grip_pivot(weapon, grip.torso->pose, &grip.reach);
    if (grip.reach == 0) grip.pivot = grip.hand;
    return grip;
}

Vec3 grip_shoulder(const Grip *grip) {
    return pose_point(grip->torso->pose, grip->weapon->holders[0].shoulder);
}

Vec3 grip_spring(const Grip *grip, Spring spring, Vec3 error, Vec3 lag) {
    // Past about half a radian a tick, an explicit spring rings more than it damps.
    float rate = minf(spring.rate / grip->weapon->tempo, 0.45f / TICK_SECONDS);
    Vec3 pull = v3_mad(v3_scale(error, rate * rate), lag, 2 * spring.damping * rate);
    return v3_limit(pull, spring.most * grip->vigor);
}

static Vec3 without(Vec3 a, Vec3 direction) {
    return v3_mad(a, direction, -v3_dot(a, direction));
}

static Vec3 within_reach(const Grip *grip, const Holder *holder, Vec3 goal) {
    Vec3 shoulder = pose_point(grip->torso->pose, holder->shoulder);
    return v3_add(shoulder, v3_limit(v3_sub(goal, shoulder), EASY_REACH * holder->reach));
}

static bool second_hand_is_away(const Grip *grip) {
    return grip->wielder->acting.hands[!grip->weapon->side].weight > 0;
}

// The pull acts at the common centre of weapon and hands, so that it does not turn the weapon, and
// the torso takes its reaction, so that a hold never tows the body.
Vec3 grip_pull(const Grip *grip, Vec3 goal, Vec3 velocity, Vec3 free, Spring spring) {
    const Weapon *weapon = grip->weapon;
    if (grip->reach == 0) {
        physics_apply_force(grip->physics, weapon->bodies[0], v3(0, 0, grip->body->mass * GRAVITY));
        return V3_ZERO;
    }
    if (weapon->holder_count == 2 && !weapon->def->strung && !second_hand_is_away(grip)) {
        Vec3 apart = v3_scale(grip->axis, weapon->def->second_hand * weapon->scale);
        goal = v3_sub(within_reach(grip, &weapon->holders[1], v3_add(goal, apart)), apart);
    }
    Vec3 error = v3_sub(within_reach(grip, &weapon->holders[0], goal), grip->hand);
    Vec3 lag =
        v3_sub(v3_add(grip->torso->velocity, velocity), body_velocity_at(grip->body, grip->hand));
    Vec3 pull = grip_spring(grip, spring, without(error, free), without(lag, free));
    Vec3 force = v3_scale(pull, weapon->mass_data.mass);
    physics_apply_force_at(grip->physics, weapon->bodies[0],
                           v3_mad(force, V3_UP, weapon->mass_data.mass * GRAVITY),
                           v3_mad(grip->hand, grip->axis, weapon->mass_data.center));
    physics_apply_force(grip->physics, grip->wielder->parts[grip->wielder->skeleton->torso],
                        v3_scale(force, -1));
    return pull;
}

void grip_turn(const Grip *grip, Quat goal, Vec3 free, Spring spring) {
    const Weapon *weapon = grip->weapon;
    if (grip_is_rigid(weapon)) return;
    spring.most /= weapon->scale;
    Vec3 error = without(quat_error(grip->body->pose.rotation, goal), free);
    Vec3 turn = grip_spring(grip, spring, error, without(v3_scale(grip->body->spin, -1), free));
    float spare = (weapon->mass_data.inertia - weapon->mass_data.roll) * v3_dot(turn, grip->axis);
    physics_apply_torque(grip->physics, weapon->bodies[0],
                         v3_mad(v3_scale(turn, weapon->mass_data.inertia), grip->axis, -spare));
}

void grip_second_hand(const Grip *grip) {
    Weapon *weapon = grip->weapon;
    const Holder *holder = &weapon->holders[1];
    if (weapon->holder_count < 2) return;
    if (second_hand_is_away(grip) || holder->joint.bits) {
        weapon->regripping = second_hand_is_away(grip) && holder->joint.bits;
        return;
    }
    Vec3 place = weapon->def->strung ? v3(-WEAPON_BOW_BRACE - WEAPON_BOW_DRAW * weapon->draw, 0, 0)
                                     : v3(0, 0, weapon->def->second_hand);
    Vec3 goal = grip_point(weapon, grip->body->pose, place);
    const BodyState *forearm = physics_body(grip->physics, holder->body);
    Vec3 hand = pose_point(forearm->pose, holder->hand);
    Vec3 lag = v3_sub(body_velocity_at(grip->body, goal), body_velocity_at(forearm, hand));
    Vec3 pull =
        grip_spring(grip, second_hand_spring, v3_sub(within_reach(grip, holder, goal), hand), lag);
    // Half of the mass: across the forearm, the hand is lighter than it is along it.
    Vec3 force = v3_scale(pull, holder->mass / 2);
    physics_apply_force_at(grip->physics, holder->body,
                           v3_mad(force, V3_UP, holder->mass * GRAVITY), hand);
    physics_apply_force(grip->physics, grip->wielder->parts[grip->wielder->skeleton->torso],
                        v3_scale(force, -1));
    weapon->regripping =
        !weapon->def->strung && v3_distance(hand, goal) < CLOSING_GAP * weapon->scale;
}

void grip_jolt(const Ragdoll *wielder, Physics *physics, Vec3 impulse) {
    for (int i = 0; i < wielder->skeleton->parts.count; i++) {
        float share = physics_body(physics, wielder->parts[i])->mass / wielder->mass;
        physics_apply_force(physics, wielder->parts[i], v3_scale(impulse, share / TICK_SECONDS));
    }
}

Quat grip_rotation(Vec3 axis, Vec3 edge) {
    Vec3 y = v3_unit_or(v3_cross(axis, edge), v3_unit_or(v3_cross(axis, V3_X), V3_Y));
    return quat_from_axes(v3_cross(y, axis), y, axis);
}

Vec3 grip_bearing(const Grip *grip, Vec3 aim) {
    float facing = grip->wielder->facing;
    float turn = angle_wrap(v3_yaw(v3_sub(aim, grip->pivot)) - facing);
    // A rider cannot turn its mount on the spot, so it twists further in the saddle.
    float widest = grip->wielder->stance == STANCE_RIDING ? 2 * WIDEST_BEARING : WIDEST_BEARING;
    return v3_from_yaw(facing + clampf(turn, -widest, widest));
}

bool grip_is_rigid(const Weapon *weapon) {
    const WeaponDef *def = weapon->def;
    if (weapon->holders[0].reach > 0 || def->kind == WEAPON_RANGED) return false;
    for (int i = 0; i < def->swings.count; i++)
        if (def->swings.items[i].style == STYLE_CUT) return false;
    return true;
}

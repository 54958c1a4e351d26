#include "weapons/hold.h"

#include "weapons/chain.h"

#define GUARD_DISTANCE 5.0f // m beyond its span at which a weapon comes from the carry to the guard
#define SHIELD_RAISE 0.18f  // m, in a parry
#define LEVEL_WITHIN 0.87f  // the cosine of the furthest that a pole is turned from its hold
#define FLINCHING_VIGOR 0.15f
#define CARRY_SWING 0.28f // m that a carried weapon goes with each radian of the arm's swing
#define SLACK_RATE 12.0f  // 1/s

static const Spring loose_pull = {12, 0.45f, 70}, loose_turn = {10, 0.4f, 160};
static const Spring firm_pull = {19, 0.8f, 110}, firm_turn = {19, 0.75f, 260};
static const Spring gesture_pull = {17, 0.7f, 80}, gesture_turn = {14, 0.65f, 180};

// The blade across the face, and the blade thrown out to meet an arrow.
static const HoldDef parry_hold = {.at = {{0.42f, -0.08f, 0.12f}},
                                   .rotation = {{-0.574f, 0, 0, 0.819f}}};
static const HoldDef flick_hold = {.at = {{0.5f, 0.15f, -0.05f}},
                                   .rotation = {{-0.45f, 0.45f, 0, 0.771f}}};
// The hand held up for a shot that is coming back.
static const HoldDef catch_hold = {.at = {{0.35f, -0.15f, 0.4f}}, .rotation = {{0, 0, 0, 1}}};

Quat hold_rotation(const Weapon *weapon, const HoldDef *hold) {
    Quat q = hold->rotation;
    return weapon->side == SIDE_RIGHT ? q : (Quat){{-q.x, q.y, -q.z, q.w}};
}

static Vec3 hold_place(const Grip *grip, const HoldDef *hold, Quat frame) {
    Vec3 at = v3_scale(hold->at, grip->weapon->scale);
    if (grip->weapon->side == SIDE_LEFT) at.y = -at.y;
    return v3_add(grip_shoulder(grip), quat_rotate(frame, at));
}

static void pull_to_hold(const Grip *grip, const HoldDef *hold, Quat frame, bool firm) {
    grip_pull(grip, hold_place(grip, hold, frame), V3_ZERO, V3_ZERO, firm ? firm_pull : loose_pull);
}

void hold_in_frame(const Grip *grip, const HoldDef *hold, Quat frame, bool firm) {
    pull_to_hold(grip, hold, frame, firm);
    grip_turn(grip, quat_mul(frame, hold_rotation(grip->weapon, hold)), V3_ZERO,
              firm ? firm_turn : loose_turn);
}

static Quat frame_toward(const Grip *grip, Vec3 aim) {
    return quat_from_yaw(v3_yaw(grip_bearing(grip, aim)));
}

static void hold_shield(const Grip *grip, const WeaponInput *wield) {
    HoldDef hold = grip->weapon->def->hold;
    if (wield->parry) hold.at.z += SHIELD_RAISE;
    Quat frame = wield->aiming || wield->parry ? frame_toward(grip, wield->aim)
                                               : quat_from_yaw(grip->wielder->facing);
    hold_in_frame(grip, &hold, frame, true);
}

// A pole keeps its point on the enemy.
static void level_at(const Grip *grip, Vec3 aim) {
    const Weapon *weapon = grip->weapon;
    Quat frame = quat_from_yaw(grip->wielder->facing);
    pull_to_hold(grip, &weapon->def->hold, frame, false);
    Quat rotation = quat_mul(frame, hold_rotation(weapon, &weapon->def->hold));
    Vec3 axis = quat_rotate(rotation, V3_UP), toward = v3_unit_or(v3_sub(aim, grip->hand), axis);
    // A hold that points elsewhere is left as it is, and so is one whose enemy is past the point.
    if (v3_dot(axis, toward) > LEVEL_WITHIN)
        rotation = quat_mul(quat_between(axis, toward), rotation);
    grip_turn(grip, rotation, V3_ZERO, firm_turn);
}

// A body that bends in a gesture keeps its weapon up.
static Quat hold_frame(const Grip *grip) {
    Quat torso = grip->torso->pose.rotation;
    const float *pose = grip->wielder->acting.pose;
    float bend = pose[POSE_PITCH] + pose[POSE_BEND];
    return bend > 0 ? quat_mul(torso, quat_axis_angle(V3_Y, -bend)) : torso;
}

// The hand goes where a gesture wants it, and the weapon with it.
static void follow_gesture(const Grip *grip, const HoldDef *hold, const HandGoal *goal) {
    Quat frame = grip->torso->pose.rotation,
         rotation = quat_mul(frame, hold_rotation(grip->weapon, hold));
    Vec3 place = v3_lerp(hold_place(grip, hold, frame), v3_add(grip_shoulder(grip), goal->reach),
                         goal->weight);
    grip_pull(grip, place, v3_scale(goal->velocity, 0.5f), V3_ZERO, gesture_pull);
    Vec3 axis = quat_rotate(rotation, V3_UP);
    Vec3 point = v3_unit_or(v3_lerp(axis, v3_unit_or(goal->point, axis), goal->weight), axis);
    grip_turn(grip, quat_mul(quat_between(axis, point), rotation), V3_ZERO, gesture_turn);
}

// What is carried in one hand swings with the arm.
static void carry(const Grip *grip, HoldDef hold) {
    if (grip->weapon->holder_count == 1)
        hold.at.x += CARRY_SWING * grip->wielder->gait.flair *
                     ragdoll_arm_swing(grip->wielder, grip->weapon->side);
    hold_in_frame(grip, &hold, hold_frame(grip), false);
}

static bool on_guard(const Grip *grip, const WeaponInput *wield) {
    const WeaponDef *def = grip->weapon->def;
    float near =
        def->shot ? def->shot->range : weapon_def_span(def) + GUARD_DISTANCE + 2 * def->couch;
    return wield->aiming &&
           v3_distance(wield->aim, grip->hand) < near * maxf(grip->weapon->scale, 1);
}

static void hold_or_guard(const Grip *grip, const WeaponInput *wield) {
    Weapon *weapon = grip->weapon;
    const WeaponDef *def = weapon->def;
    bool in_hand = grip->reach > 0, near = on_guard(grip, wield);
    weapon->guarding = wield->parry && in_hand && def->kind != WEAPON_RANGED;
    const HandGoal *goal = &grip->wielder->acting.hands[weapon->side];
    const HoldDef *hold = def->carry && !near ? def->carry : &def->hold;
    if (weapon->catching && in_hand) {
        hold_in_frame(grip, &catch_hold, quat_from_yaw(grip->wielder->facing), true);
    } else if (goal->weight > 0 && in_hand && !wield->parry && weapon->jarred == 0 &&
               weapon->deflector.flick == 0) {
        follow_gesture(grip, hold, goal);
    } else if (def->kind == WEAPON_SHIELD) {
        hold_shield(grip, wield);
    } else if (weapon->jarred > 0) {
        grip_pull(grip, grip->hand, V3_ZERO, V3_ZERO, firm_pull);
        grip_turn(grip, grip->body->pose.rotation, V3_ZERO, firm_turn);
    } else if (weapon->deflector.flick > 0 && in_hand) {
        hold_in_frame(grip, &flick_hold, frame_toward(grip, weapon->deflector.toward), true);
    } else if (weapon->guarding) {
        hold_in_frame(grip, &parry_hold, frame_toward(grip, wield->aim), true);
    } else if (near && in_hand && weapon_def_is_pole(def)) {
        level_at(grip, wield->aim);
    } else if (near) {
        hold_in_frame(grip, hold, hold_frame(grip), false);
    } else {
        carry(grip, *hold);
    }
    if (def->chain) chain_hang(grip, near && weapon->phase == PHASE_HOLD);
}

// A blow near the arm lets its guard drop.
void hold_update(const Grip *grip, const WeaponInput *wield) {
    Grip slack = *grip;
    int hand = grip->wielder->skeleton->hands[grip->weapon->side];
    if (hand >= 0) slack.vigor *= lerpf(1, FLINCHING_VIGOR, ragdoll_slack(grip->wielder, hand));
    hold_or_guard(&slack, wield);
}

// The weapon is laid level, or it would prop the arm up or lever it against the ground.
void hold_slack(const Grip *grip) {
    const Weapon *weapon = grip->weapon;
    if (weapon->def->kind == WEAPON_SHIELD || grip_is_rigid(weapon)) return;
    Grip weak = *grip;
    weak.vigor = 0.5f;
    Vec3 level = v3_unit_or(v3_flat(grip->axis), V3_X);
    if (grip->reach > 0)
        grip_turn(&weak, grip_rotation(level, v3_cross(V3_UP, level)), V3_ZERO, loose_turn);
    for (int i = 0; i < weapon->body_count; i++) {
        const BodyState *body = physics_body(grip->physics, weapon->bodies[i]);
        Vec3 drag =
            i ? v3_scale(v3_sub(grip->torso->velocity, body->velocity), SLACK_RATE) : V3_ZERO;
        physics_apply_force(grip->physics, weapon->bodies[i],
                            v3_scale(v3_mad(drag, V3_UP, 0.9f * GRAVITY), body->mass));
    }
}

#include "weapons/shoot.h"

#include "weapons/ballistics.h"
#include "weapons/hold.h"
#include "weapons/sides.h"
#include "weapons/swing.h"
#include "weapons/volley.h"

#define ARROW_AHEAD 0.55f  // m from a bow's grip to the point of an undrawn arrow
#define JAVELIN_AHEAD 0.9f // m from the hand to the point
#define THROW_DELAY 0.07f  // s after a thrust would land, when the arm is straight
#define RELOAD_SHARE 0.4f  // of the cooldown: the next shot is in place this long before it ends
#define RECOIL_SPEED 3.0f  // m/s: the most that a shot kicks the weapon itself
#define HURL_SPIN_UP DEGREES(30) // an arm needs no more than this to reach its speed
#define BOWLING_PITCH DEGREES(10)
#define BOWLING_DROP 1.2f    // m below its aim that a ball is bowled at: at the feet
#define LOW_STRETCH 0.7f     // of a flat arc, after which it is among heads
#define HURL_TIMEOUT 1.5f    // s
#define WINCH_SPEED 0.9f     // rad/s
#define ARM_STOP DEGREES(-5) // from upright
#define ARM_STOP_TIME 0.5f   // s that it stands there before it is winched down

enum { MOST_TOUCHES = 64 };

static float top_speed(const Weapon *weapon) {
    return course_top_speed(weapon->def->shot, weapon->scale);
}

static Arc solve(const Weapon *weapon, Vec3 from, Vec3 aim, Vec3 aim_velocity, bool lobbed) {
    return ballistics_solve(from, aim, aim_velocity, top_speed(weapon),
                            shot_def_gravity(weapon->def->shot), lobbed);
}

// Where the projectile starts. A small one starts by the shoulder, so that it cannot begin beyond a
// target at arm's length; an arm lets go where its cup is moving at the angle of the shot.
static Vec3 origin(const Weapon *weapon, const Ragdoll *wielder, const Physics *physics, Vec3 aim,
                   bool lobbed) {
    Pose torso = physics_body(physics, wielder->parts[wielder->skeleton->torso])->pose;
    Vec3 shoulder = pose_point(torso, weapon->holders[0].shoulder);
    const ShotDef *shot = weapon->def->shot;
    if (shot->release == RELEASE_THROW) return v3_mad(shoulder, V3_UP, 0.25f * weapon->scale);
    if (shot->release == RELEASE_LOOSE) return shoulder;
    Vec3 ahead = v3_unit_or(v3_flat(v3_sub(aim, shoulder)), V3_X);
    float pitch = lobbed ? BALLISTICS_LOB : BOWLING_PITCH;
    Vec3 arm = v3_mad(v3_scale(V3_UP, maths_cos(pitch)), ahead, -maths_sin(pitch));
    return v3_mad(shoulder, arm, weapon->def->length * weapon->scale);
}

static bool arc_is_clear(const Weapon *weapon, const Ragdoll *wielder, const Physics *physics,
                         const WeaponRules *rules, Vec3 aim, bool lobbed) {
    Arc arc = solve(weapon, origin(weapon, wielder, physics, aim, lobbed), aim, V3_ZERO, lobbed);
    return ballistics_clear(physics, rules, weapon, &arc);
}

// Finds an arc that is clear, and says whether there is one. An arm lobs for choice.
static bool choose_arc(const Weapon *weapon, const Ragdoll *wielder, const Physics *physics,
                       const WeaponRules *rules, Vec3 aim, bool *lobbed) {
    const ShotDef *shot = weapon->def->shot;
    *lobbed = shot->release == RELEASE_HURL;
    if (arc_is_clear(weapon, wielder, physics, rules, aim, *lobbed)) return true;
    // A lob is slow, so it suits only what is slow anyway.
    bool has_other = *lobbed ? shot->bowls : shot->speed < 50 && shot_def_can_lob(shot);
    if (!has_other || !arc_is_clear(weapon, wielder, physics, rules, aim, !*lobbed)) return false;
    *lobbed = !*lobbed;
    return true;
}

static bool circuit_is_clear(const Weapon *weapon, const Ragdoll *wielder, const Physics *physics,
                             const WeaponRules *rules, Vec3 aim, int bend) {
    return ballistics_circuit_clear(physics, rules, weapon,
                                    origin(weapon, wielder, physics, aim, false), aim, bend);
}

// The same for a shot that returns. It goes out on its own side for choice, and straight if it
// must.
static bool choose_bend(const Weapon *weapon, const Ragdoll *wielder, const Physics *physics,
                        const WeaponRules *rules, Vec3 aim, int *bend) {
    static const int bends[] = {1, -1, 0};
    for (int i = 0; i < COUNT_OF(bends); i++) {
        *bend = weapon->side == SIDE_RIGHT ? bends[i] : -bends[i];
        if (circuit_is_clear(weapon, wielder, physics, rules, aim, *bend)) return true;
    }
    return false;
}

bool weapon_line_clear(const Weapon *weapon, const Ragdoll *wielder, const Physics *physics,
                       const WeaponRules *rules, Vec3 aim) {
    bool lobbed;
    int bend;
    Touch touch;
    if (weapon->def && weapon->def->shot && weapon->def->shot->returns)
        return weapon->phase == PHASE_WIND_UP
                   ? circuit_is_clear(weapon, wielder, physics, rules, aim, weapon->swing.bend)
                   : choose_bend(weapon, wielder, physics, rules, aim, &bend);
    if (weapon->def && weapon->def->shot) {
        if (weapon->phase != PHASE_WIND_UP)
            return choose_arc(weapon, wielder, physics, rules, aim, &lobbed);
        // It has chosen its arc already.
        return arc_is_clear(weapon, wielder, physics, rules, aim, weapon->swing.lobbed);
    }
    return !physics_ray(physics, wielder->center, aim, (Filter){LAYER_SOLID, NO_OWNER}, &touch);
}

// The velocity that the shooter means to give, with its error.
static Vec3 intended_velocity(const Grip *grip, Vec3 from) {
    const Swing *swing = &grip->weapon->swing;
    bool bowled = grip->weapon->def->shot->bowls && !swing->lobbed;
    Vec3 velocity = solve(grip->weapon, from, v3_mad(swing->aim, V3_UP, bowled ? -BOWLING_DROP : 0),
                          swing->aim_velocity, swing->lobbed)
                        .velocity;
    float speed = v3_length(velocity) * (1 + swing->error.z);
    float yaw = v3_yaw(grip_bearing(grip, v3_add(grip->pivot, velocity))) + swing->error.x;
    float pitch = maths_atan2(velocity.z, v3_length(v3_flat(velocity))) + swing->error.y;
    return v3_scale(v3_mad(v3_scale(v3_from_yaw(yaw), maths_cos(pitch)), V3_UP, maths_sin(pitch)),
                    speed);
}

static bool friend_between(const Grip *grip, const WeaponRules *rules, Vec3 from, Vec3 to) {
    const Weapon *weapon = grip->weapon;
    Touch touches[MOST_TOUCHES];
    int count = physics_overlap(grip->physics, from, to, weapon->def->shot->radius * weapon->scale,
                                (Filter){LAYER_PART, weapon->owner}, touches, MOST_TOUCHES);
    for (int i = 0; rules && i < count; i++)
        if (rules->teams[touches[i].tag.owner] == rules->teams[weapon->owner] &&
            sides_alive(rules, touches[i].tag.owner))
            return true;
    return false;
}

// A ball is bowled, low and fast, unless that would take it through scenery or friends.
static bool can_bowl(const Grip *grip, const WeaponInput *wield) {
    const Weapon *weapon = grip->weapon;
    if (!weapon->def->shot->bowls) return false;
    Vec3 from = origin(weapon, grip->wielder, grip->physics, wield->aim, false);
    Arc arc = solve(weapon, from, wield->aim, V3_ZERO, false);
    return ballistics_clear(grip->physics, wield->rules, weapon, &arc) &&
           !friend_between(grip, wield->rules, ballistics_point(&arc, LOW_STRETCH * arc.seconds),
                           wield->aim);
}

static void begin(const Grip *grip, const WeaponInput *wield) {
    Weapon *weapon = grip->weapon;
    const ShotDef *shot = weapon->def->shot;
    if (shot->release == RELEASE_THROW) {
        swing_begin(grip, wield->aim, false);
    } else {
        weapon->swing = (Swing){.aim = wield->aim};
        weapon->phase = PHASE_WIND_UP;
        weapon->attacks++;
    }
    Swing *swing = &weapon->swing;
    weapon->lost = false;
    if (shot->returns)
        choose_bend(weapon, grip->wielder, grip->physics, wield->rules, wield->aim, &swing->bend);
    else if (!can_bowl(grip, wield))
        choose_arc(weapon, grip->wielder, grip->physics, wield->rules, wield->aim, &swing->lobbed);
    swing->error.x = shot->spread * rng_bell(&weapon->rng);
    swing->error.y = shot->spread * rng_bell(&weapon->rng);
    // A lob's range hardly depends on its angle, so it errs in speed.
    if (swing->lobbed) swing->error = v3(swing->error.x, 0, swing->error.y / 2);
}

// Where a shot that returns is to pass, which `velocity` points straight at. Its way there is an
// arc, longer than the chord by a / sin a, and the target goes on for that much longer.
static Vec3 circuit_goal(const Weapon *weapon, Vec3 from, Vec3 velocity) {
    const Swing *swing = &weapon->swing;
    float seconds = solve(weapon, from, swing->aim, swing->aim_velocity, false).seconds;
    float curve = swing->bend ? weapon->def->shot->curve : 0;
    return v3_mad(v3_mad(from, velocity, seconds), v3_flat(swing->aim_velocity),
                  seconds * curve * curve / 6);
}

// Seconds into the attack at which the next shot of a burst is due, if the first is at `first`.
static float next_due(const Weapon *weapon, float first) {
    return first + (float)weapon->swing.shot_count * weapon->def->shot->interval;
}

static void release(const Grip *grip, Vec3 position, Vec3 velocity, Shots *shots) {
    Weapon *weapon = grip->weapon;
    const ShotDef *shot = weapon->def->shot;
    Vec3 goal = weapon->swing.aim;
    if (shot->returns) {
        goal = circuit_goal(weapon, position, velocity);
        velocity = course_set_off(shot, weapon->scale, v3_sub(goal, position), weapon->swing.bend);
    }
    bool last = volley_shoot(grip, position, velocity, goal, shots);
    float recoil = weapon->def->shot->recoil * weapon->heft;
    float own = minf(recoil, RECOIL_SPEED * weapon->mass_data.mass);
    Vec3 back = v3_scale(v3_unit_or(velocity, V3_X), -1);
    if (recoil > 0) {
        // Above the barrel's line, so that the muzzle jumps.
        physics_apply_force_at(grip->physics, weapon->bodies[0], v3_scale(back, own / TICK_SECONDS),
                               v3_mad(grip->body->pose.position, V3_UP, 0.2f * weapon->scale));
        grip_jolt(grip->wielder, grip->physics, v3_scale(back, recoil - own));
    }
    if (last) swing_end(weapon);
}

static void loose(const Grip *grip, Shots *shots) {
    Weapon *weapon = grip->weapon;
    const WeaponDef *def = weapon->def;
    Vec3 from = origin(weapon, grip->wielder, grip->physics, weapon->swing.aim, false);
    Vec3 velocity = intended_velocity(grip, from), ahead = v3_unit_or(velocity, V3_X);
    Vec3 up = v3_unit_or(v3_mad(V3_UP, ahead, -ahead.z), V3_X);
    HoldDef hold = def->hold;
    if (!def->strung) hold.rotation = quat_axis_angle(V3_Y, PI / 2);
    hold_in_frame(grip, &hold, grip_rotation(up, ahead), true);
    weapon->swing.time += TICK_SECONDS / weapon->tempo;
    weapon->draw = minf(weapon->swing.time / (0.75f * def->shot->draw), 1);
    if (weapon->swing.time >= next_due(weapon, def->shot->draw))
        release(grip, from, velocity, shots);
}

static void throw_by_hand(const Grip *grip, const WeaponInput *wield, WeaponOutput *wielding,
                          Shots *shots) {
    Weapon *weapon = grip->weapon;
    Swing *swing = &weapon->swing;
    bool due = swing->time >= next_due(weapon, swing->def->contact_time + THROW_DELAY);
    if (swing->shot_count > 0) {
        // The rest of a burst are flicked from the hold.
        hold_update(grip, wield);
        swing->time += TICK_SECONDS / weapon->tempo;
    } else if (!due) {
        swing_update(grip, wielding);
    }
    if (due) release(grip, grip->hand, intended_velocity(grip, grip->hand), shots);
}

// Radians that the arm leans forward of upright, along a level direction.
static float arm_lean(const Grip *grip, Vec3 ahead) {
    return maths_atan2(v3_dot(grip->axis, ahead), grip->axis.z);
}

// Drives the arm's lean at `speed`, and keeps it in the upright plane along `ahead`.
static void drive_arm(const Grip *grip, Vec3 ahead, float speed) {
    const Weapon *weapon = grip->weapon;
    Vec3 left = v3_cross(V3_UP, ahead);
    Quat in_plane =
        quat_mul(quat_axis_angle(left, arm_lean(grip, ahead)), quat_from_yaw(v3_yaw(ahead)));
    Vec3 spin = v3_mad(v3_scale(quat_error(grip->body->pose.rotation, in_plane), 10), left, speed);
    float fastest = top_speed(weapon) / (weapon->def->length * weapon->scale);
    float torque = weapon->mass_data.inertia * fastest * fastest / (2 * HURL_SPIN_UP) * 1.5f;
    physics_drive_spin(grip->physics, weapon->bodies[0],
                       &(SpinMotor){in_plane, spin, v3(torque, torque, torque)});
    grip_pull(grip, grip->hand, V3_ZERO, V3_ZERO, (Spring){0});
}

// Brings the arm to its stop after a throw, and then slowly down to its rest.
static void winch(const Grip *grip, Vec3 ahead) {
    Weapon *weapon = grip->weapon;
    weapon->swing.time += TICK_SECONDS;
    bool thrown =
        weapon->phase == PHASE_RECOVER && weapon->swing.past && weapon->swing.time < ARM_STOP_TIME;
    float error =
        angle_wrap((thrown ? ARM_STOP : weapon->def->hold.turn.y) - arm_lean(grip, ahead));
    drive_arm(grip, ahead, thrown ? 15 * error : clampf(6 * error, -WINCH_SPEED, WINCH_SPEED));
}

// The shot leaves with the cup's own velocity, so the aim lies in how fast the arm is driven.
static void hurl(const Grip *grip, Shots *shots) {
    Weapon *weapon = grip->weapon;
    Swing *swing = &weapon->swing;
    Vec3 from = origin(weapon, grip->wielder, grip->physics, swing->aim, swing->lobbed);
    Vec3 wanted = intended_velocity(grip, from), ahead = v3_unit_or(v3_flat(wanted), V3_X);
    float length = weapon->def->length * weapon->scale, draw = weapon->def->shot->draw;
    if (swing->time < draw) {
        winch(grip, ahead);
        return;
    }
    weapon->phase = PHASE_STRIKE;
    swing->time += TICK_SECONDS;
    drive_arm(grip, ahead, v3_length(wanted) / length);
    float late = arm_lean(grip, ahead) + maths_atan2(wanted.z, v3_length(v3_flat(wanted)));
    if (late >= 0) {
        // The arm passed the point of release within the last tick.
        Quat back = quat_axis_angle(v3_cross(V3_UP, ahead), -late);
        Vec3 cup = v3_scale(quat_rotate(back, grip->axis), length);
        Vec3 velocity = v3_cross(grip->body->spin, cup);
        float flown = late * length + weapon->def->shot->radius * weapon->scale;
        release(grip, v3_mad(v3_add(grip->hand, cup), v3_unit_or(velocity, ahead), flown), velocity,
                shots);
        swing->past = true;
        swing->time = 0;
    } else if (swing->time > draw + HURL_TIMEOUT) {
        swing_end(weapon);
    }
}

void shoot_update(const Grip *grip, const WeaponInput *wield, WeaponOutput *wielding,
                  Shots *shots) {
    Weapon *weapon = grip->weapon;
    Release kind = weapon->def->shot->release;
    if (wield->stay && weapon->phase == PHASE_WIND_UP) swing_end(weapon);
    if (wield->attack && weapon_ready(weapon)) begin(grip, wield);
    if (!weapon_attacking(weapon)) {
        if (kind == RELEASE_HURL)
            winch(grip, v3_from_yaw(grip->wielder->facing));
        else
            hold_update(grip, wield);
        return;
    }
    if (wield->aiming) {
        weapon->swing.aim = wield->aim;
        weapon->swing.aim_velocity = wield->aim_velocity;
    }
    if (kind == RELEASE_LOOSE)
        loose(grip, shots);
    else if (kind == RELEASE_THROW)
        throw_by_hand(grip, wield, wielding, shots);
    else
        hurl(grip, shots);
}

bool weapon_load_pose(const Weapon *weapon, const Physics *physics, Pose *pose) {
    const WeaponDef *def = weapon->def;
    if (!def || !def->shot || weapon->phase == PHASE_DROPPED) return false;
    const ShotDef *shot = def->shot;
    if (weapon->away > 0 && !weapon_attacking(weapon)) return false;
    if (weapon->phase == PHASE_RECOVER && (!shot->returns || weapon->lost) &&
        weapon->rest > RELOAD_SHARE * weapon_cooldown(weapon, weapon->swing.def))
        return false;
    if (shot->release == RELEASE_LOOSE && shot->radius == 0 && !shot->sticks && !def->strung)
        return false;
    Pose body = physics_body(physics, weapon->bodies[0])->pose;
    // A pointed weapon's +x is down, and an arm's is the way that it throws.
    Vec3 place = v3(-def->radius - 0.02f, 0, def->length + 0.1f);
    if (def->strung)
        place = v3(ARROW_AHEAD - WEAPON_BOW_DRAW * weapon->draw, 0, 0.03f);
    else if (shot->release == RELEASE_THROW && shot->radius == 0 && shot->spin > 0)
        place = v3(0, 0, def->length); // its look is drawn about its middle
    else if (shot->release == RELEASE_THROW)
        place = shot->radius > 0 ? quat_rotate(quat_inverse(body.rotation), v3(0, 0, shot->radius))
                                 : v3(0, 0, minf(JAVELIN_AHEAD, 3 * def->length));
    else if (shot->release == RELEASE_HURL)
        place = v3(shot->radius, 0, def->length);
    pose->position = grip_point(weapon, body, place);
    pose->rotation =
        def->strung ? quat_mul(body.rotation, quat_axis_angle(V3_Y, PI / 2)) : body.rotation;
    return true;
}

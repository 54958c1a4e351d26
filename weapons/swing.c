// The force curve alone speeds a stroke up. The hold stays on only to guide it: it carries the hand
// round the shoulder and keeps the blade in one plane, or on one line, with its target.
#include "weapons/swing.h"

#include "weapons/chain.h"
#include "weapons/hold.h"
#include "weapons/range.h"

#define COCKED_ARM DEGREES(95)  // from the line to the target
#define COCKED_ARMS DEGREES(68) // with two hands on the weapon
#define COCKED_EXTENSION 0.8f   // share of the arm's length
#define LEAST_EXTENSION 0.15f   // the same, against an enemy who has got in close
#define FOLLOW_ARM DEGREES(-40)
#define PAST_ANGLE DEGREES(-20) // of the blade: from here on it is following through
#define SPENT_ANGLE DEGREES(-55)
#define FOLLOW_TIME 0.16f      // s that a cut may run on after it is due
#define LUNGE_TIME 0.24f       // the same for a thrust, whose target may be reeling away
#define THRUST_DROP 0.22f      // m below the shoulder that a thrust starts from
#define THROW_LIFT 0.25f       // m above it, for a throw
#define THRUST_BACK (-0.12f)   // m ahead of it
#define FULL_EXTENSION 0.88f   // share of the arm's length
#define MOST_THRUST_MASS 0.1f  // share of the wielder that a thrust moves: a head, but not a cart
#define LOWEST_AIM 0.6f        // share of the whole reach below the shoulder, without a crouch
#define EDGE_ERROR DEGREES(16) // one deviation
#define CRAMPED_SWEEP DEGREES(85) // from overhead, under a roof
#define COUCH_WARNING 0.5f        // s before it would land that a lance is levelled
#define COUCH_TIME 1.2f           // s
#define COMBO_WINDOW 0.8f // s from when it is ready, in which a swing that was earned may be made
#define BASH_BACK 0.1f    // m ahead of the shoulder that a shield is drawn in to

static const Spring stroke_pull = {22, 0.75f, 130}, stroke_turn = {24, 0.8f, 300};
static const Spring wind_up_pull = {17, 0.8f, 90}, wind_up_turn = {17, 0.8f, 220};

static const Spring mount_spring = {7, 0.5f, 20};

// The plane of a swing, through the pivot.
typedef struct Plane {
    Vec3 ahead;  // to the target
    Vec3 side;   // where a cut comes from
    Vec3 normal; // side × ahead: the axis that it turns about
    float distance;
} Plane;

// How far a cut stretches the arm, to land at `distance` from the pivot.
static float extension_for(const Grip *grip, float distance) {
    float sweet_spot = range_sweet_spot(grip->weapon, grip->weapon->swing.def);
    return clampf(distance - sweet_spot, LEAST_EXTENSION * grip->reach, grip->reach);
}

// A cut that lands far from its end would bury that end in the ground, were it aimed at the feet.
static Vec3 clear_of_ground(const Grip *grip, Vec3 level, Vec3 ahead, float distance) {
    const Weapon *weapon = grip->weapon;
    if (isnan(weapon->swing.def->lands) || grip->wielder->stance != STANCE_UP) return ahead;
    float length = extension_for(grip, distance) + weapon_def_span(weapon->def) * weapon->scale;
    float room = grip->pivot.z - grip->wielder->footing.floor - weapon->def->radius * weapon->scale;
    float lowest = -clampf(room / length, 0, 1);
    return ahead.z >= lowest ? ahead
                             : v3_mad(v3_scale(level, sqrtf(1 - lowest * lowest)), V3_UP, lowest);
}

static Plane plane_of(const Grip *grip) {
    const Weapon *weapon = grip->weapon;
    const Swing *swing = &weapon->swing;
    float left = maxf(swing->def->contact_time - swing->time, 0) * weapon->tempo;
    Vec3 drift = v3_flat(v3_sub(swing->aim_velocity, grip->wielder->velocity));
    Vec3 aim = v3_mad(swing->aim, drift, minf(left, 0.1f)), offset = v3_sub(aim, grip->pivot);
    Vec3 level = grip_bearing(grip, aim), right = v3_cross(level, V3_UP);
    offset = v3_mad(v3(0, 0, offset.z), level, v3_length(v3_flat(offset)));
    Plane plane = {.ahead = v3_unit_or(offset, level), .distance = v3_length(offset)};
    plane.ahead = clear_of_ground(grip, level, plane.ahead, plane.distance);
    float from = weapon->side == SIDE_RIGHT ? swing->from : -swing->from;
    plane.side =
        v3_mad(v3_scale(v3_cross(right, plane.ahead), maths_cos(from)), right, maths_sin(from));
    plane.normal = v3_cross(plane.side, plane.ahead);
    return plane;
}

static Vec3 plane_direction(const Plane *plane, float angle) {
    return v3_mad(v3_scale(plane->ahead, maths_cos(angle)), plane->side, maths_sin(angle));
}

static float plane_angle(const Plane *plane, Vec3 direction) {
    return maths_atan2(v3_dot(direction, plane->side), v3_dot(direction, plane->ahead));
}

static float lead_sign(const Weapon *weapon) {
    return weapon->swing.def->reversed ? -1.0f : 1.0f;
}

// The weapon with its leading end along `lead` and its edge toward `edge`, give or take the roll.
static Quat pointing(const Weapon *weapon, Vec3 lead, Vec3 edge) {
    Quat rotation = grip_rotation(v3_scale(lead, lead_sign(weapon)), edge);
    return quat_mul(rotation, quat_from_yaw(weapon->swing.roll));
}

// The end that leads, where it is now.
static Vec3 leading_end(const Grip *grip) {
    const Weapon *weapon = grip->weapon;
    if (!weapon->swing.def->reversed) return weapon_tip(weapon, grip->physics);
    return v3_mad(grip->hand, grip->axis, -weapon->def->butt * weapon->scale);
}

static float cramped_from(Weapon *weapon) {
    if (weapon->cramp.overhead) return 0;
    return rng_below(&weapon->rng, 2) ? CRAMPED_SWEEP : -CRAMPED_SWEEP;
}

static const SwingDef *take_swing(Weapon *weapon) {
    const WeaponDef *def = weapon->def;
    const SwingDef *swing = weapon_swing(weapon);
    weapon->attacks++;
    if (weapon->combo == 0) {
        do
            weapon->turn = (weapon->turn + 1) % def->swings.count;
        while (!def->swings.items[weapon->turn].opens);
    }
    weapon->combo = 0;
    return swing;
}

void swing_begin(const Grip *grip, Vec3 aim, bool couched) {
    Weapon *weapon = grip->weapon;
    Swing *swing = &weapon->swing;
    *swing = (Swing){.def = take_swing(weapon),
                     .aim = aim,
                     .start = grip->wielder->center,
                     .facing = grip->wielder->facing,
                     .roll = EDGE_ERROR * rng_bell(&weapon->rng),
                     .pace = v3_length(v3_flat(grip->wielder->velocity)),
                     .couched = couched};
    weapon->cramp.known &= v3_distance(weapon->cramp.place, swing->start) < grip->wielder->height;
    swing->from = swing->def->from;
    if (weapon->cramp.known && swing->def->style == STYLE_CUT) swing->from = cramped_from(weapon);
    Plane plane = plane_of(grip);
    swing->direction =
        plane_direction(&plane, swing->def->style == STYLE_CUT ? -SWING_PUSH_ANGLE : 0);
    weapon->phase = couched ? PHASE_STRIKE : PHASE_WIND_UP;
}

void swing_note_scenery(Weapon *weapon) {
    const Swing *swing = &weapon->swing;
    if (swing->def->style != STYLE_CUT || swing->victim_count > 0) return;
    weapon->cramp = (Cramp){true, swing->from != 0, swing->start};
}

void swing_note_hit(Weapon *weapon) {
    const SwingDef *swing = weapon->swing.def;
    if (swing->follower < 0) return;
    weapon->follower = swing->follower;
    weapon->combo = COMBO_WINDOW * weapon->tempo;
    // A blow is read over a few ticks, and its swing may be over by then.
    if (weapon_attacking(weapon)) return;
    weapon->rest = swing->link * weapon->tempo;
    weapon->dragging = false;
}

void swing_end(Weapon *weapon) {
    weapon->phase = PHASE_RECOVER;
    weapon->draw = 0;
    weapon->rest =
        weapon_cooldown(weapon, weapon->swing.def) * rng_range(&weapon->rng, 0.85f, 1.15f);
    if (weapon->combo > 0) weapon->rest = weapon->swing.def->link * weapon->tempo;
}

bool swing_can_couch(const Grip *grip, Vec3 aim) {
    const Weapon *weapon = grip->weapon;
    if (weapon->def->couch == 0) return false;
    Vec3 offset = v3_flat(v3_sub(aim, grip->hand));
    float speed = v3_dot(grip->wielder->velocity, v3_unit_or(offset, V3_ZERO));
    float gap = v3_length(offset) - weapon_def_span(weapon->def) * weapon->scale;
    // Horns need no room to be levelled in.
    bool room = gap > 0 || grip_is_rigid(weapon);
    return speed >= weapon->def->couch && room && gap < speed * COUCH_WARNING;
}

// The kg that a thrust moves.
static float thrust_mass(const Grip *grip) {
    return minf(grip->weapon->mass_data.mass,
                grip->weapon->mass + MOST_THRUST_MASS * grip->wielder->mass);
}

// Pushes the force point. Returns the acceleration that this gives it for each metre from the hand.
static Vec3 push_by_curve(const Grip *grip) {
    Weapon *weapon = grip->weapon;
    const SwingDef *swing = weapon->swing.def;
    const MassData *mass_data = &weapon->mass_data;
    float span =
        (swing->reversed ? weapon->def->butt : weapon_def_span(weapon->def)) * weapon->scale;
    float length = weapon->def->chain ? weapon->def->length * weapon->scale : span;
    float center = mass_data->center * lead_sign(weapon);
    float out = maxf(swing->point * length, center + 0.25f * length);
    float push =
        swing_def_force(swing, weapon->swing.time + TICK_SECONDS / weapon->tempo / 2) * grip->vigor;
    float per_meter = push / (swing->point * span);
    float force = swing->style == STYLE_CUT ? per_meter * mass_data->inertia / (out - center)
                                            : push * thrust_mass(grip);
    weapon->force = v3_scale(weapon->swing.direction, force);
    // A thrust is pushed through the centre, or it would slew whenever it is not quite on line.
    weapon->point = v3_mad(grip->hand, grip->axis,
                           swing->style == STYLE_CUT ? out * lead_sign(weapon) : mass_data->center);
    physics_apply_force_at(grip->physics, weapon->bodies[0], weapon->force, weapon->point);
    return v3_scale(weapon->swing.direction, per_meter);
}

// Where the hand should be in a cut; `progress` is 0 when the stroke starts and 1 when it is due.
static Vec3 cut_hand(const Grip *grip, const Plane *plane, float progress, float extension) {
    float cocked = grip->weapon->holder_count == 2 ? COCKED_ARMS : COCKED_ARM;
    float eased = progress * progress * (2 - minf(progress, 1));
    float angle = maxf(cocked * (1 - eased), FOLLOW_ARM);
    float radius = lerpf(COCKED_EXTENSION * grip->reach, extension, minf(eased, 1));
    return v3_mad(grip->pivot, plane_direction(plane, angle), radius);
}

static void wind_up_cut(const Grip *grip, const Plane *plane) {
    const Weapon *weapon = grip->weapon;
    Vec3 lead = plane_direction(plane, weapon->swing.def->arc);
    grip_pull(grip, cut_hand(grip, plane, 0, 0), V3_ZERO, V3_ZERO, wind_up_pull);
    grip_turn(grip, pointing(weapon, lead, v3_cross(plane->normal, lead)), V3_ZERO, wind_up_turn);
    push_by_curve(grip);
    if (weapon->def->chain) chain_trail(grip, lead);
}

static void stroke_cut(const Grip *grip, const Plane *plane) {
    Weapon *weapon = grip->weapon;
    Swing *swing = &weapon->swing;
    float stroke = swing->def->contact_time - swing->def->stroke_time;
    float progress = (swing->time - swing->def->stroke_time) / stroke;
    float extension = extension_for(grip, plane->distance);
    Vec3 goal = cut_hand(grip, plane, progress, extension);
    Vec3 next = cut_hand(grip, plane, progress + TICK_SECONDS / weapon->tempo / stroke, extension);
    Vec3 carry =
        grip_pull(grip, goal, v3_scale(v3_sub(next, goal), TICKS_PER_SECOND), V3_ZERO, stroke_pull);

    Vec3 lead = plane_direction(plane, plane_angle(plane, v3_scale(grip->axis, lead_sign(weapon))));
    grip_turn(grip, pointing(weapon, lead, v3_cross(plane->normal, lead)), plane->normal,
              stroke_turn);
    Vec3 spin_up = push_by_curve(grip);
    if (weapon->def->chain) chain_swing(grip, spin_up, carry, plane->normal);

    float angle = plane_angle(plane, v3_sub(leading_end(grip), grip->hand));
    if (progress < 0.5f) return;
    swing->past |= angle < PAST_ANGLE;
    if (angle < SPENT_ANGLE && !weapon->def->shot) follow_begin(grip);
}

// Where a thrust or a throw starts from.
static Vec3 thrust_start(const Grip *grip, const Plane *plane) {
    const Weapon *weapon = grip->weapon;
    if (weapon->def->kind == WEAPON_SHIELD) {
        // It stays across the body, as it is held.
        Vec3 at = weapon->def->hold.at;
        at = v3(BASH_BACK, weapon->side == SIDE_RIGHT ? at.y : -at.y, at.z / 2);
        return v3_mad(grip->pivot, quat_rotate(quat_from_yaw(v3_yaw(plane->ahead)), at),
                      weapon->scale);
    }
    float height = weapon->def->shot ? THROW_LIFT : -THRUST_DROP;
    Vec3 up = v3_unit_or(v3_mad(V3_UP, plane->ahead, -plane->ahead.z), V3_UP);
    Vec3 back = v3_mad(grip->pivot, plane->ahead,
                       (weapon->def->shot ? -THROW_LIFT : THRUST_BACK) * weapon->scale);
    // A large ball has to pass the head.
    float wide = weapon->def->shot ? weapon->def->shot->radius * weapon->scale / 2 : 0;
    back = v3_mad(back, v3_cross(plane->ahead, up), weapon->side == SIDE_RIGHT ? wide : -wide);
    return v3_mad(back, up, height * weapon->scale + wide);
}

// A weapon that is fixed to its mount is aimed by moving that: a beast lowers its head.
static void steer_mount(const Grip *grip, Vec3 aim) {
    Vec3 tip = weapon_tip(grip->weapon, grip->physics), ahead = v3_from_yaw(grip->wielder->facing);
    Vec3 error = v3_sub(aim, tip),
         lag = v3_sub(grip->torso->velocity, body_velocity_at(grip->body, tip));
    Vec3 pull = grip_spring(grip, mount_spring, v3_mad(error, ahead, -v3_dot(error, ahead)),
                            v3_mad(lag, ahead, -v3_dot(lag, ahead)));
    physics_apply_force_at(grip->physics, grip->weapon->bodies[0],
                           v3_scale(pull, thrust_mass(grip)), grip->hand);
}

static void point_at_aim(const Grip *grip, const Plane *plane, Vec3 from, Spring spring) {
    Vec3 aim = v3_mad(grip->pivot, plane->ahead, plane->distance);
    Vec3 lead = v3_unit_or(v3_sub(aim, from), plane->ahead);
    if (grip_is_rigid(grip->weapon)) steer_mount(grip, aim);
    const Weapon *weapon = grip->weapon;
    Quat goal = weapon->def->kind == WEAPON_SHIELD
                    ? quat_mul(quat_from_yaw(v3_yaw(plane->ahead)),
                               hold_rotation(weapon, &weapon->def->hold))
                    : pointing(weapon, lead, v3(0, 0, -1));
    grip_turn(grip, goal, V3_ZERO, spring);
}

static void wind_up_thrust(const Grip *grip, const Plane *plane) {
    Vec3 start = thrust_start(grip, plane);
    grip_pull(grip, start, V3_ZERO, V3_ZERO, wind_up_pull);
    point_at_aim(grip, plane, start, wind_up_turn);
    push_by_curve(grip);
}

static void stroke_thrust(const Grip *grip, const Plane *plane) {
    Vec3 start = thrust_start(grip, plane),
         aim = v3_mad(grip->pivot, plane->ahead, plane->distance);
    grip_pull(grip, start, V3_ZERO, v3_unit_or(v3_sub(aim, start), plane->ahead), stroke_pull);
    point_at_aim(grip, plane, start, stroke_turn);
    Vec3 arm = v3_sub(grip->hand, grip->pivot);
    bool extended = grip->reach > 0 && v3_dot(arm, plane->ahead) > 0 &&
                    v3_length(arm) > FULL_EXTENSION * grip->reach;
    // Pushing a straight arm would only open its joints.
    if (!extended) push_by_curve(grip);
}

static void charge(const Grip *grip, const Plane *plane, WeaponOutput *wielding) {
    Weapon *weapon = grip->weapon;
    Vec3 tucked = v3_mad(thrust_start(grip, plane), plane->ahead, 0.4f * grip->reach);
    grip_pull(grip, tucked, V3_ZERO, V3_ZERO, stroke_pull);
    point_at_aim(grip, plane, grip->hand, stroke_turn);
    // It is committed, and does not slow down for its target.
    wielding->stepping = grip->wielder->stance == STANCE_UP && weapon->swing.victim_count == 0;
    wielding->facing = v3_yaw(plane->ahead);
    wielding->velocity = v3_scale(v3_from_yaw(wielding->facing), weapon->swing.pace);
    bool passed = v3_dot(v3_sub(weapon->swing.aim, grip->hand), grip->wielder->velocity) < 0;
    if (passed || weapon->swing.time > COUCH_TIME) swing_end(weapon);
}

// It stoops to a low target. The rest of what the body does is the swing's gesture.
static void stoop(const Grip *grip, const Plane *plane, WeaponOutput *wielding) {
    Weapon *weapon = grip->weapon;
    Swing *swing = &weapon->swing;
    float whole_reach = grip->reach + weapon_def_span(weapon->def) * weapon->scale;
    float too_low =
        grip->pivot.z - swing->aim.z - (grip_is_rigid(weapon) ? 0 : LOWEST_AIM * whole_reach);
    if (!weapon->def->shot)
        swing->crouch = clampf(swing->crouch + too_low / grip->wielder->height, 0, 1);
    wielding->crouch = swing->crouch;
    wielding->lean = v3_scale(v3_unit_or(v3_flat(plane->ahead), V3_ZERO), swing->crouch);
}

void swing_update(const Grip *grip, WeaponOutput *wielding) {
    Weapon *weapon = grip->weapon;
    Swing *swing = &weapon->swing;
    bool cut = swing->def->style == STYLE_CUT;
    Plane plane = plane_of(grip);
    if (weapon->phase == PHASE_WIND_UP && swing->time >= swing->def->stroke_time)
        weapon->phase = PHASE_STRIKE;
    bool winding = weapon->phase == PHASE_WIND_UP;
    if (swing->couched)
        charge(grip, &plane, wielding);
    else if (winding)
        (cut ? wind_up_cut : wind_up_thrust)(grip, &plane);
    else if (cut)
        stroke_cut(grip, &plane);
    else
        stroke_thrust(grip, &plane);
    stoop(grip, &plane, wielding);
    swing->time += TICK_SECONDS / weapon->tempo;
    if (weapon->phase != PHASE_STRIKE || swing->couched ||
        swing->time <= swing->def->contact_time + (cut ? FOLLOW_TIME : LUNGE_TIME))
        return;
    if (cut)
        follow_begin(grip);
    else
        swing_end(weapon);
}

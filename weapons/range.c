#include "weapons/range.h"

#include "physics/query.h"

#define SIZE_UP_PERIOD 0.4f   // s
#define SIZE_UP_DISTANCE 5.0f // m beyond the weapon's span
#define USUAL_GIRTH 0.18f     // m: a person's, which a swing allows for anyway
#define CUT_EXTENSION 0.95f   // share of the arm's length, with what the lunge adds
#define THRUST_EXTENSION 0.7f // the same: a thrust is fastest before the arm is straight
#define HIGHEST_AIM 0.6f      // share of the whole reach, above the shoulder
#define STEP_ALLOWANCE 0.45f  // m that a step-in can be trusted to cover from a standstill
#define BASH_ALLOWANCE 0.9f   // the same for a shield, which goes in with the whole body
#define STEP_LAG 0.08f        // s that legs take to answer
#define LEAST_STANDOFF 0.5f   // m from a low target: any nearer, and the wielder trips over it
#define LUNGE 0.1f            // m by which a rigid mount should overlap its target
#define HURL_LEAST 0.12f      // share of its range inside which an arm cannot drop a shot
#define SHOULDER_HEIGHT 0.78f // share of the wielder's
#define STOOP 0.05f           // the same, below its soles
#define LEAN 0.25f            // m that the body adds to a stroke

enum { MOST_TOUCHES = 32 };

float range_sweet_spot(const Weapon *weapon, const SwingDef *swing) {
    const WeaponDef *def = weapon->def;
    float span = swing->reversed ? def->butt : weapon_def_span(def);
    if (def->kind == WEAPON_SHIELD)
        return (def->radius - weapon_def_grip(def).x) * weapon->scale + USUAL_GIRTH;
    // A thrust meets the near side of its target, and a cut should pass through the middle.
    if (swing->style == STYLE_THRUST) return (span + def->radius) * weapon->scale + USUAL_GIRTH;
    // Cramped, it keeps back and strikes with the very end, which would else meet the wall.
    if (weapon->cramp.known) return span * weapon->scale;
    if (!isnan(swing->lands)) return swing->lands * span * weapon->scale;
    if (def->chain)
        return (span - def->chain->head_length / 3 + def->chain->head_radius / 2) * weapon->scale;
    return (span - minf(0.12f * span, 0.15f)) * weapon->scale;
}

// The level distance from the wielder's centre to an aim that is `slant` from the pivot.
static float level_distance(const Weapon *weapon, float slant) {
    float rise = weapon->target_size.rise, square = slant * slant;
    float least = maxf(slant / 3, minf(slant, LEAST_STANDOFF * weapon->scale));
    return sqrtf(maxf(square - rise * rise, least * least)) + weapon->holders[0].shoulder.x;
}

static float best_distance(const Weapon *weapon) {
    const SwingDef *swing = weapon_swing(weapon);
    float arm =
        weapon->holders[0].reach * (swing->style == STYLE_CUT ? CUT_EXTENSION : THRUST_EXTENSION);
    return level_distance(weapon, range_sweet_spot(weapon, swing) +
                                      (arm > 0 ? arm : -LUNGE * weapon->scale));
}

float weapon_swing_seconds(const Weapon *weapon) {
    if (!weapon->def || !weapon_def_strikes(weapon->def)) return 0;
    return weapon_swing(weapon)->contact_time * weapon->tempo;
}

Reach weapon_reach(const Weapon *weapon, const Ragdoll *wielder) {
    const WeaponDef *def = weapon->def;
    if (!def || (!def->shot && !weapon_def_strikes(def)) || weapon->phase == PHASE_DROPPED)
        return (Reach){0, wielder->radius + 0.5f, wielder->radius + 0.5f};
    if (def->shot) {
        float range = def->shot->range * minf(weapon->scale, 1);
        return (Reach){def->shot->release == RELEASE_HURL ? HURL_LEAST * range : 0,
                       minf(0.8f * range, shot_def_tight_range(def->shot)), range};
    }
    float best = best_distance(weapon), arm = weapon->holders[0].reach;
    float stride = def->kind == WEAPON_SHIELD ? BASH_ALLOWANCE : STEP_ALLOWANCE;
    float step = wielder->stance == STANCE_RIDING ? 0.3f * arm : stride * weapon->scale;
    bool thrust = weapon_swing(weapon)->style == STYLE_THRUST;
    float least = thrust ? best - 0.6f * arm - STEP_RETREAT * weapon->scale : 0.35f * best;
    float girth = weapon->target_size.girth;
    return (Reach){maxf(least, 0), best + girth, best + step + girth};
}

static float full_reach(const Weapon *weapon) {
    return weapon->holders[0].reach + weapon_def_span(weapon->def) * weapon->scale;
}

Heights weapon_heights(const Weapon *weapon, const Ragdoll *wielder) {
    float shoulder = SHOULDER_HEIGHT * wielder->height, reach = full_reach(weapon);
    // On foot it can always stoop to what lies on its own floor.
    float stoop = wielder->stance == STANCE_RIDING ? shoulder - reach : -STOOP * wielder->height;
    return (Heights){minf(shoulder - reach, stoop), shoulder + HIGHEST_AIM * reach};
}

Swath weapon_swath(const Weapon *weapon) {
    const SwingDef *swing = weapon_swing(weapon);
    float length = full_reach(weapon) + weapon->holders[0].shoulder.x + LEAN * weapon->scale;
    float across =
        swing->style == STYLE_CUT ? fabsf(maths_sin(swing->from)) * full_reach(weapon) : 0;
    return (Swath){length, across + fabsf(weapon->holders[0].shoulder.y) +
                               weapon->def->radius * weapon->scale};
}

// How far a body extends from its centre in a direction.
static float extent(const BodyState *body, Vec3 direction) {
    Vec3 local = quat_rotate(quat_inverse(body->pose.rotation), direction), half = body->shape.half;
    if (body->shape.kind == SHAPE_CAPSULE) return body->shape.radius + fabsf(v3_dot(local, half));
    return 1 /
           maxf(maxf(fabsf(local.x) / half.x, fabsf(local.y) / half.y), fabsf(local.z) / half.z);
}

// The part of `owner` that is nearest the wielder's shoulder: a giant's leg, or a small enemy's
// head.
static BodyId find_stand_in(const Grip *grip, Vec3 aim, int owner) {
    Touch touches[MOST_TOUCHES];
    Vec3 level = v3(aim.x, aim.y, grip->pivot.z);
    bool high = aim.z > level.z;
    int count = physics_overlap(grip->physics, high ? level : aim, level,
                                high ? 0.6f * (aim.z - level.z) : USUAL_GIRTH,
                                (Filter){LAYER_PART, grip->weapon->owner}, touches, MOST_TOUCHES);
    BodyId best = {0};
    float nearest = INFINITY;
    for (int i = 0; i < count; i++) {
        float distance =
            v3_distance(physics_body(grip->physics, touches[i].body)->pose.position, grip->pivot);
        if (touches[i].tag.owner != owner || distance >= nearest) continue;
        nearest = distance;
        best = touches[i].body;
    }
    return best;
}

static void size_up(const Grip *grip, Vec3 aim, float whole_reach) {
    TargetSize *target_size = &grip->weapon->target_size;
    Touch touch;
    *target_size = (TargetSize){0};
    if (!physics_overlap(grip->physics, aim, aim, 0.01f, (Filter){LAYER_PART, grip->weapon->owner},
                         &touch, 1))
        return;
    float rise = aim.z - grip->pivot.z;
    if (rise > HIGHEST_AIM * whole_reach || rise < -whole_reach)
        target_size->stand_in = find_stand_in(grip, aim, touch.tag.owner);
    Vec3 back = v3_unit_or(v3_flat(v3_sub(grip->pivot, aim)), V3_X);
    BodyId struck = target_size->stand_in.bits ? target_size->stand_in : touch.body;
    target_size->girth = maxf(extent(physics_body(grip->physics, struck), back) - USUAL_GIRTH, 0);
}

// The point on a part's axis that is nearest to `point`.
static Vec3 nearest_on_part(const BodyState *part, Vec3 point) {
    Vec3 half = part->shape.kind == SHAPE_CAPSULE ? part->shape.half : V3_ZERO;
    float along = v3_dot(pose_local(part->pose, point), half) / maxf(v3_dot(half, half), 1e-6f);
    return pose_point(part->pose, v3_scale(half, clampf(along, -1, 1)));
}

Vec3 range_mark(const Grip *grip, Vec3 aim) {
    Weapon *weapon = grip->weapon;
    TargetSize *target_size = &weapon->target_size;
    float whole_reach = grip->reach + weapon_def_span(weapon->def) * weapon->scale;
    target_size->age += TICK_SECONDS;
    if (v3_length(v3_flat(v3_sub(aim, grip->pivot))) > whole_reach + SIZE_UP_DISTANCE)
        *target_size = (TargetSize){.age = INFINITY};
    else if (target_size->age > SIZE_UP_PERIOD && weapon->phase == PHASE_HOLD)
        size_up(grip, aim, whole_reach);
    if (physics_has_body(grip->physics, target_size->stand_in))
        aim = nearest_on_part(physics_body(grip->physics, target_size->stand_in), grip->pivot);
    target_size->rise = minf(aim.z - grip->pivot.z, HIGHEST_AIM * whole_reach);
    return v3_mad(aim, v3_unit_or(v3_flat(v3_sub(grip->pivot, aim)), V3_X), target_size->girth);
}

void range_step_in(const Grip *grip, WeaponOutput *wielding) {
    const Weapon *weapon = grip->weapon;
    const Swing *swing = &weapon->swing;
    float left = (swing->def->contact_time - swing->time) * weapon->tempo;
    float bearing = angle_wrap(v3_yaw(v3_sub(swing->aim, swing->start)) - swing->facing);
    if (left <= 0 || fabsf(bearing) > STEP_BEARING || grip->wielder->stance != STANCE_UP) return;

    Vec3 center = grip->wielder->center, aim = v3_mad(swing->aim, swing->aim_velocity, left);
    Vec3 toward = v3_unit_or(v3_flat(v3_sub(swing->aim, center)), v3_from_yaw(swing->facing));
    float gone = v3_dot(v3_sub(center, swing->start), toward);
    float wanted = v3_dot(v3_sub(aim, center), toward) - best_distance(weapon);
    wanted =
        clampf(gone + wanted, -STEP_RETREAT * weapon->scale, STEP_ADVANCE * weapon->scale) - gone;
    wanted -= v3_dot(grip->wielder->velocity, toward) * STEP_LAG * weapon->tempo;
    float fastest = STEP_SPEED * weapon->tempo;
    wielding->stepping = true;
    wielding->velocity =
        v3_scale(toward, clampf(wanted / maxf(left, 0.2f * weapon->tempo), -fastest, fastest));
    wielding->facing = swing->facing + clampf(bearing, -STEP_TURN, STEP_TURN);
}

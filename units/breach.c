#include "units/breach.h"

#include "physics/query.h"
#include "units/line_of_fire.h"
#include "units/melee.h"
#include "units/sight.h"

static const float NOTICE_M = 1.5f;    // beyond its reach
static const float SHOOT_M = 12;       // from which a shooter takes it on
static const float PROBE_WIDTH = 1.5f; // of its radius
static const float KNEE_HEIGHT = 0.3f; // of its height
static const float DEPTH_M = 0.15f;    // behind the surface, where it aims
static const float AIM_WITHIN = DEGREES(35);
enum { MOST_TOUCHES = 8 };

// The nearest place on a barrier within `range` of `from`, along `way`.
static bool find_barrier(const Unit *mover, const Battlefield *field, Vec3 from, Vec3 way,
                         float range, Vec3 *place) {
    const Filter things = {LAYER_SOLID | LAYER_PROP, NO_OWNER};
    float radius = PROBE_WIDTH * mover->body.radius, nearest = INFINITY;
    Vec3 to = v3_mad(from, way, range);
    Touch touches[MOST_TOUCHES + 1];
    // One that it meets squarely comes before one that it brushes.
    int count = physics_ray(field->physics, from, to, things, touches);
    if (!count || !world_is_barrier(field->world, touches->tag.part))
        count = physics_overlap(field->physics, v3_mad(from, way, radius),
                                count ? touches->point : to, radius, things, touches, MOST_TOUCHES);
    for (const Touch *touch = touches; touch < touches + count; touch++) {
        float distance = v3_distance(from, touch->point);
        if (distance >= nearest || !world_is_barrier(field->world, touch->tag.part)) continue;
        nearest = distance;
        *place = touch->point;
    }
    return !isinf(nearest);
}

void breach_attack(const Unit *unit, const Battlefield *field, Intent *intent) {
    const Unit *mover = unit_mover(field, unit);
    Vec3 way = unit->mind.way, place;
    if (!sight_weapon(unit) || v3_length(way) == 0) return;
    Reach reach = line_of_fire_reach(unit, field);
    bool shoots = sight_shoots(unit);
    if (shoots) reach.best = reach.most = minf(reach.most, maxf(SHOOT_M, 1.5f * reach.least));
    Vec3 chest = unit_torso(field, unit)->pose.position;
    Vec3 knee = v3_mad(unit_footing(mover), V3_UP, KNEE_HEIGHT * mover->body.height);
    if (!find_barrier(mover, field, chest, way, reach.most + NOTICE_M, &place) &&
        !find_barrier(mover, field, knee, way, reach.most + NOTICE_M, &place))
        return;
    Vec3 toward = v3_flat(v3_sub(place, unit->body.center)), direction = v3_unit_or(toward, way);
    float distance = v3_length(toward) + DEPTH_M;
    bool faces = unit->carrier != NO_OWNER ||
                 v3_dot(direction, v3_from_yaw(unit->body.facing)) > maths_cos(AIM_WITHIN);
    intent->aiming = true;
    intent->aim = v3_mad(place, direction, DEPTH_M);
    intent->aim_velocity = V3_ZERO;
    intent->stay = false;
    intent->attack = faces && distance <= reach.most && distance >= reach.least;
    intent->move = distance < reach.least
                       ? v3_scale(direction, -1)
                       : melee_approach(mover, direction, maxf(distance - reach.best, 0));
}

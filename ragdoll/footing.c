// What a body stands on: the lift ray, the feet and the slope.
#include "physics/query.h"
#include "ragdoll/control.h"

#define RAY_HEIGHTS 1.15f    // the lift ray's length, in body heights
#define BEARING_NORMAL 0.5f  // the least z of a contact's normal that can take weight
#define STEEPEST_NORMAL 0.7f // steeper ground is a wall, not a slope
#define SLOPE_BLEND 0.15f    // a tick

static void cast_ray(Ragdoll *ragdoll, const Physics *physics) {
    Footing *footing = &ragdoll->footing;
    footing->ray_from = part_body(ragdoll, physics, crown_part(ragdoll->skeleton))->pose.position;
    footing->ray_to = v3_mad(footing->ray_from, V3_UP, -RAY_HEIGHTS * ragdoll->height);
    Touch touch;
    footing->grounded = physics_ray(physics, footing->ray_from, footing->ray_to,
                                    (Filter){LAYERS_GROUND, NO_OWNER}, &touch);
    Vec3 slope = V3_ZERO;
    if (footing->grounded) {
        footing->ray_to = touch.point;
        if (touch.normal.z > STEEPEST_NORMAL)
            slope = v3_scale(v3_flat(touch.normal), -1 / touch.normal.z);
    }
    footing->slope = v3_lerp(footing->slope, slope, SLOPE_BLEND);
}

static void sense_feet(Ragdoll *ragdoll, const Physics *physics) {
    const SkeletonDef *skeleton = ragdoll->skeleton;
    Footing *footing = &ragdoll->footing;
    Vec3 ankles = V3_ZERO;
    Vec3 rest = V3_ZERO;
    // A foot that is up in a gesture is nothing to stand over.
    int spared = ragdoll->stance == STANCE_UP ? __builtin_popcount(ragdoll->acting.feet) : 0;
    if (spared == skeleton->legs.count) spared = 0;
    float each = 1 / (float)(skeleton->legs.count - spared);
    float lowest = INFINITY;
    for (int i = 0; i < skeleton->legs.count; i++) {
        int index = skeleton->legs.items[i].shin;
        const PartDef *shin = &skeleton->parts.items[index];
        Vec3 ankle = footing->ankles[i] = part_point(ragdoll, physics, index, shin->to);
        footing->bearing[i] = part_body(ragdoll, physics, index)->ground_normal.z > BEARING_NORMAL;
        footing->supported |= footing->bearing[i];
        float climb = v3_dot(footing->slope, v3_sub(ragdoll->center, ankle));
        lowest = minf(lowest, ankle.z - shin->radius * ragdoll->scale + climb);
        if (spared && ragdoll->acting.feet >> i & 1) continue;
        ankles = v3_mad(ankles, ankle, each);
        rest = v3_mad(rest, shin->to, each);
    }
    // Between footfalls the floor is taken to go on as it was.
    float coasting = footing->floor + v3_dot(footing->slope, ragdoll->velocity) * TICK_SECONDS;
    footing->floor = footing->supported ? lowest : minf(lowest, coasting);
    float ahead = spared ? 0 : (skeleton->center.x - rest.x) * ragdoll->scale;
    footing->middle = v3_mad(ankles, v3_from_yaw(ragdoll->facing), ahead);
}

static void sense_underside(Ragdoll *ragdoll, const Physics *physics) {
    Footing *footing = &ragdoll->footing;
    for (int i = 0; i < ragdoll->skeleton->parts.count; i++)
        footing->supported |= part_body(ragdoll, physics, i)->ground_normal.z > BEARING_NORMAL;
    footing->floor = footing->ray_to.z;
    footing->middle = ragdoll->center;
}

void footing_sense(Ragdoll *ragdoll, const Physics *physics) {
    const SkeletonDef *skeleton = ragdoll->skeleton;
    for (int i = 0; i < skeleton->legs.count; i++)
        physics_prefetch_body(physics, ragdoll->parts[skeleton->legs.items[i].shin]);
    cast_ray(ragdoll, physics);
    ragdoll->footing.supported = false;
    if (skeleton->legs.count)
        sense_feet(ragdoll, physics);
    else
        sense_underside(ragdoll, physics);
}

// The puppet's strings: upward forces on head and torso.
#include "physics/query.h"
#include "ragdoll/control.h"

#define BASE_LIFT 0.26f     // of its weight, when upright; the legs carry the rest
#define LIFT_PER_SAG 1.2f   // weights a metre
#define SLUMP 0.14f         // m of sag
#define LIFT_PER_SLUMP 3.5f // weights more a metre past that
#define HARDEST_PULL 1.5f   // weights before damping, which sets how fast it gets up
#define LIFT_DAMPING 0.77f  // weights per m/s
#define HEAD_SHARE 0.3f
#define LOST_FEET 0.5f   // m between feet and centre of mass at which lift is gone
#define LOSING_FEET 0.2f // m over which it fades

#define HOVER_STIFFNESS 0.9f // weights a metre
#define HOVER_DAMPING 0.45f  // weights per m/s
#define HOVER_MOST 1.7f      // weights
#define HOVER_BOB 0.12f      // m
#define HOVER_BOB_RATE 2.6f  // rad/s
#define HOVER_CLIMB 4.0f     // m/s
#define HOVER_FORESIGHT 1.2f // s
#define HOVER_SIGHT 4.0f     // times its height: ground further down is a gap
#define THRUST_RATE 3.0f     // 1/s
#define THRUST_MOST 6.0f     // m/s²

static float rest_height(const Ragdoll *ragdoll) {
    return ragdoll->skeleton->parts.items[crown_part(ragdoll->skeleton)].center.z * ragdoll->scale;
}

static float crown_height(const Ragdoll *ragdoll) {
    const Footing *footing = &ragdoll->footing;
    return footing->ray_from.z - footing->floor;
}

static float meant_height(const Ragdoll *ragdoll) {
    float stoop = ragdoll->stance == STANCE_UP ? ragdoll->gait.stoop : 0;
    return rest_height(ragdoll) - ragdoll->gait.dip - stoop;
}

float lift_stature(const Ragdoll *ragdoll) {
    return crown_height(ragdoll) / meant_height(ragdoll);
}

static void pull(const Control *control, Vec3 force) {
    const Ragdoll *ragdoll = control->ragdoll;
    const SkeletonDef *skeleton = ragdoll->skeleton;
    BodyId torso = ragdoll->parts[skeleton->torso];
    if (!skeleton->upright) {
        physics_apply_force_at(control->physics, torso, force, ragdoll->center);
        return;
    }
    physics_apply_force(control->physics, ragdoll->parts[skeleton->head],
                        v3_scale(force, HEAD_SHARE));
    physics_apply_force(control->physics, torso, v3_scale(force, 1 - HEAD_SHARE));
}

void lift_hold(const Control *control, float most) {
    const Ragdoll *ragdoll = control->ragdoll;
    const Footing *footing = &ragdoll->footing;
    if (!footing->grounded) return;
    // With nothing underfoot it must come down, as far as its legs can surely reach.
    float reached = meant_height(ragdoll) - SLUMP * ragdoll->build.size;
    bool aloft = !footing->supported && footing->ray_from.z - footing->ray_to.z > reached;
    if (aloft && ragdoll->stance == STANCE_UP) most = BASE_LIFT;
    // Nor can strings hold up a body whose feet have been left behind.
    float astray =
        v3_length(v3_flat(v3_sub(ragdoll->center, footing->middle))) / ragdoll->build.size;
    if (ragdoll->stance == STANCE_UP) most *= clampf((LOST_FEET - astray) / LOSING_FEET, 0, 1);
    float sag = meant_height(ragdoll) - crown_height(ragdoll);
    float climb =
        ragdoll->velocity.z - v3_dot(footing->slope, ragdoll->velocity) - ragdoll->gait.bounce;
    sag /= ragdoll->build.size;
    // Gentle while the legs are coping, so that the feet stay heavy, and firm once they are not.
    float slump = ragdoll->stance == STANCE_UP ? maxf(sag - SLUMP, 0) : sag;
    float pulling = minf(BASE_LIFT + LIFT_PER_SAG * sag + LIFT_PER_SLUMP * slump, HARDEST_PULL);
    float lift = pulling - LIFT_DAMPING * climb / ragdoll->build.tempo;
    float weight = ragdoll->mass * GRAVITY;
    pull(control, v3(0, 0, weight * clampf(lift, 0, most) * control->effort));
}

// Follows the ground below, climbs at what is in the way, and keeps its height over a gap.
static void track_ground(const Control *control, float height) {
    Ragdoll *ragdoll = control->ragdoll;
    Gait *gait = &ragdoll->gait;
    Filter scenery = {LAYERS_GROUND, NO_OWNER};
    Vec3 crown = ragdoll->footing.ray_from;
    Vec3 soles = v3_mad(crown, V3_UP, -rest_height(ragdoll));
    float most = HOVER_CLIMB * ragdoll->build.tempo * TICK_SECONDS;
    Touch touch;
    if (v3_length(gait->velocity) > 0 &&
        physics_ray(control->physics, soles, v3_mad(soles, gait->velocity, HOVER_FORESIGHT),
                    scenery, &touch))
        gait->ground = minf(gait->ground + most, soles.z);
    else if (physics_ray(control->physics, crown, v3_mad(crown, V3_UP, -HOVER_SIGHT * height),
                         scenery, &touch))
        gait->ground = maxf(touch.point.z, gait->ground - most / 3);
}

void lift_hover(const Control *control) {
    const Ragdoll *ragdoll = control->ragdoll;
    const Build *build = &ragdoll->build;
    Vec3 crown = ragdoll->footing.ray_from;
    float height = ragdoll->altitude + rest_height(ragdoll);
    track_ground(control, height);
    float bob = HOVER_BOB * build->size * maths_sin(HOVER_BOB_RATE * ragdoll->clock / build->tempo);
    float sag = ragdoll->gait.ground + height + bob - crown.z;
    float lift = 1 + HOVER_STIFFNESS * sag / build->size -
                 HOVER_DAMPING * ragdoll->velocity.z / build->tempo;
    Vec3 lag = v3_sub(ragdoll->gait.velocity, v3_flat(ragdoll->velocity));
    Vec3 thrust = v3_limit(v3_scale(lag, THRUST_RATE), THRUST_MOST);
    thrust.z = GRAVITY * clampf(lift, 0, HOVER_MOST);
    pull(control, v3_scale(thrust, build->weight * HUMAN_MASS));
}

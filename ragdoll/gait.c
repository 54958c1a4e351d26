// Stepping. Swinging feet go where they will catch the body; planted ones drive it.
#include "physics/query.h"
#include "ragdoll/control.h"

#define ACCELERATION 9.0f // m/s²
#define TURN_RATE 7.0f    // rad/s
#define TURN_GAIN 12.0f   // 1/s
#define HIP_TURN 0.8f     // radians toward a sideways path

#define SLOWEST_PERIOD 0.43f   // s from one beat to the next
#define PERIOD_PER_SPEED 0.05f // s per m/s
#define QUICKEST_PERIOD 0.21f  // s
#define LOOK_AHEAD 0.25f       // s of stray velocity that count as imbalance
#define STEP_IMBALANCE 0.12f   // m
#define STEP_MISPLACED 0.2f    // m that a standing foot may be from its place
#define STEP_ARC 0.13f         // m
#define STEP_LEAD 0.42f        // of a stance's travel, ahead of the hip
#define STEP_CATCH 0.12f       // s of velocity error added to a step
#define LONGEST_REACH 0.6f     // m from below the hip
#define HIGHEST_STEP 0.45f     // m
#define PUSH_GAIN 3.0f
#define CENTERING 3.0f    // 1/s: how a standing body returns over its feet
#define HEIGHT_GAIN 12.0f // 1/s
#define FEEL_SPEED 1.2f   // m/s at which a planted foot seeks missing ground

#define SWING_TORQUE 500.0f  // N·m
#define STANCE_TORQUE 130.0f // N·m
#define KNEE_TORQUE 225.0f   // N·m
#define FOOT_GRIP 2.0f

void gait_reset(Ragdoll *ragdoll) {
    ragdoll->gait = (Gait){.velocity = v3_flat(ragdoll->velocity),
                           .heading = ragdoll->facing,
                           .wait = -1,
                           .period = SLOWEST_PERIOD,
                           .ground = ragdoll->footing.floor};
}

// As a human's would be.
static float pace(const Ragdoll *ragdoll) {
    float speed = maxf(v3_length(ragdoll->gait.velocity), v3_length(v3_flat(ragdoll->velocity)));
    return speed / ragdoll->build.tempo;
}

void gait_steer(const Control *control) {
    Ragdoll *ragdoll = control->ragdoll;
    Gait *gait = &ragdoll->gait;
    Vec3 change = v3_sub(v3_flat(control->drive->velocity), gait->velocity);
    gait->velocity = v3_add(gait->velocity, v3_limit(change, ACCELERATION * TICK_SECONDS));

    // A long body's feet have further to go round.
    float bulk = maxf(1, 2 * ragdoll->radius / ragdoll->build.size);
    float most = TURN_RATE / (ragdoll->build.tempo * bulk);
    float error = angle_wrap(control->drive->facing - gait->heading);
    gait->turning = clampf(TURN_GAIN * error / ragdoll->build.tempo, -most, most);
    gait->heading = angle_wrap(gait->heading + gait->turning * TICK_SECONDS);

    if (ragdoll->skeleton->pelvis == ragdoll->skeleton->torso || !ragdoll->skeleton->upright)
        return;
    Vec3 forward = v3_from_yaw(gait->heading);
    float ahead = v3_dot(forward, gait->velocity) / ragdoll->build.tempo;
    float aside = v3_cross(forward, gait->velocity).z / ragdoll->build.tempo;
    // Backing away, the hips turn so that the heels lead.
    bool backing = ahead < (gait->hips * aside < 0 ? -0.1f : -0.4f) * fabsf(aside);
    float hips = HIP_TURN * (backing ? -aside : aside) / maxf(1, hypotf(ahead, aside));
    gait->hips = lerpf(gait->hips, hips, 0.1f / ragdoll->build.tempo);
}

Vec3 gait_imbalance(const Ragdoll *ragdoll) {
    // Being held back is no loss of balance, so any speed up to the one it tries for is in order.
    Vec3 wanted = ragdoll->gait.velocity;
    float share = v3_dot(ragdoll->velocity, wanted) / maxf(v3_dot(wanted, wanted), 1e-6f);
    Vec3 stray = v3_mad(ragdoll->velocity, wanted, -clampf(share, 0, 1));
    Vec3 offset = v3_sub(ragdoll->center, ragdoll->footing.middle);
    return v3_flat(v3_mad(offset, stray, LOOK_AHEAD * ragdoll->build.tempo));
}

static float leg_strength(const Ragdoll *ragdoll) {
    return ragdoll->build.torque * 2 / (float)ragdoll->skeleton->legs.count;
}

// From the centre of mass to where a foot stands at rest; level.
static Vec3 stand_offset(const Ragdoll *ragdoll, const LegDef *leg, Quat hips) {
    Vec3 rest = v3_sub(ragdoll->skeleton->parts.items[leg->shin].to, ragdoll->skeleton->center);
    return quat_rotate(hips, v3_scale(v3_flat(rest), ragdoll->scale));
}

// Where an ankle should come down in `seconds`, on the floor.
static Vec3 landing(const Ragdoll *ragdoll, const LegDef *leg, Quat hips, float seconds) {
    const Gait *gait = &ragdoll->gait;
    Vec3 velocity = v3_flat(ragdoll->velocity);
    Vec3 lead = v3_scale(velocity, STEP_LEAD * gait->period);
    lead = v3_mad(lead, v3_sub(velocity, gait->velocity), STEP_CATCH * ragdoll->build.tempo);
    Vec3 stand = stand_offset(ragdoll, leg, hips);
    stand = v3_mad(stand, v3_cross(V3_UP, stand), gait->turning * (seconds + 0.3f * gait->period));
    Vec3 offset = v3_add(stand, v3_limit(lead, LONGEST_REACH * ragdoll->build.size));
    offset = v3_mad(offset, velocity, seconds);
    Vec3 place = v3_add(ragdoll->center, offset);
    place.z = ragdoll->footing.floor + v3_dot(ragdoll->footing.slope, offset) +
              ragdoll->skeleton->parts.items[leg->shin].radius * ragdoll->scale;
    return place;
}

// How far above the floor the thing at a landing place is: a stair, a corpse, a hollow.
static float feel_ahead(const Control *control, const LegDef *leg, Vec3 place) {
    const Ragdoll *ragdoll = control->ragdoll;
    const BodyState *shin = part_body(ragdoll, control->physics, leg->shin);
    float range = HIGHEST_STEP * ragdoll->build.size;
    place.z -= shin->shape.radius;
    Touch touch;
    bool found =
        physics_ray(control->physics, v3_mad(place, V3_UP, range), v3_mad(place, V3_UP, -range),
                    (Filter){LAYERS_GROUND | LAYER_PART, shin->tag.owner}, &touch);
    return found && touch.along > 0 ? touch.point.z - place.z : 0;
}

static void start_step(const Control *control, int index, Quat hips) {
    Ragdoll *ragdoll = control->ragdoll;
    const LegDef *leg = &ragdoll->skeleton->legs.items[index];
    Step *step = &ragdoll->gait.steps[index];
    float size = ragdoll->build.size;
    float speed = pace(ragdoll);
    // Both feet are down for a moment in a walk, and neither is in a run.
    float duration = ragdoll->gait.period * minf(0.88f + 0.06f * speed, 1.15f);
    float clumsy = (0.015f + 0.12f * (1 - control->drive->vigor)) * size;
    *step = (Step){.duration = duration, .from = ragdoll->footing.ankles[index]};
    step->stray.x = clumsy * rng_bell(&ragdoll->rng);
    step->stray.y = clumsy * rng_bell(&ragdoll->rng);
    step->rise = feel_ahead(control, leg, landing(ragdoll, leg, hips, duration));
    step->arc = STEP_ARC * size * rng_range(&ragdoll->rng, 0.85f, 1.3f) * (0.85f + 0.15f * speed) *
                    (1 - 0.6f * control->drive->lame[leg->side]) +
                0.6f * fabsf(step->rise);
    if (part_body(ragdoll, control->physics, leg->shin)->touching & (LAYER_PART | LAYER_LOOSE))
        step->arc += STEP_ARC * size;
}

// The leg that is furthest from where it should be, and how far.
static const LegDef *worst_leg(const Ragdoll *ragdoll, Quat hips, float *distance) {
    const LegDef *worst = ragdoll->skeleton->legs.items;
    *distance = 0;
    for (int i = 0; i < ragdoll->skeleton->legs.count; i++) {
        const LegDef *leg = &ragdoll->skeleton->legs.items[i];
        Vec3 place = v3_mad(landing(ragdoll, leg, hips, 0), ragdoll->gait.velocity, 0.1f);
        float off = v3_length(v3_flat(v3_sub(place, ragdoll->footing.ankles[i])));
        if (off <= *distance) continue;
        *distance = off;
        worst = leg;
    }
    return worst;
}

// Starts the next beat's steps, if there is anywhere to go or any balance to mend.
static void beat(const Control *control, Quat hips) {
    Ragdoll *ragdoll = control->ragdoll;
    Gait *gait = &ragdoll->gait;
    const Build *build = &ragdoll->build;
    float misplaced;
    const LegDef *worst = worst_leg(ragdoll, hips, &misplaced);
    float imbalance = v3_length(gait_imbalance(ragdoll)) / build->size;
    bool going = v3_length(gait->velocity) > 0.1f;
    bool unsteady = imbalance > STEP_IMBALANCE || misplaced > STEP_MISPLACED * build->size;
    if (!going && (!unsteady || control->drive->no_balance)) return;

    gait->beat = gait->wait < -0.1f * build->tempo ? worst->beat : 1 - gait->beat;
    float haste = maxf(pace(ragdoll), going ? 0 : 2);
    // The sound leg hurries through, to spare the lame one that bears the weight meanwhile.
    float limp = control->drive->lame[1 - gait->beat] - control->drive->lame[gait->beat];
    gait->period = maxf(SLOWEST_PERIOD - PERIOD_PER_SPEED * haste, QUICKEST_PERIOD) * build->tempo *
                   (1 - 0.3f * limp) * rng_range(&ragdoll->rng, 0.94f, 1.06f);
    gait->wait = gait->period;
    for (int i = 0; i < ragdoll->skeleton->legs.count; i++)
        if (ragdoll->skeleton->legs.items[i].beat == gait->beat) start_step(control, i, hips);
}

static void swing(const Control *control, int index, Quat hips) {
    Ragdoll *ragdoll = control->ragdoll;
    const LegDef *leg = &ragdoll->skeleton->legs.items[index];
    Step *step = &ragdoll->gait.steps[index];
    Vec3 place = landing(ragdoll, leg, hips, step->duration - step->time);
    place = v3_mad(v3_add(place, step->stray), V3_UP, step->rise);
    step->time += TICK_SECONDS;
    float t = minf(step->time / step->duration, 1);
    Vec3 ankle = v3_lerp(step->from, place, t * t * (3 - 2 * t));
    ankle.z += step->arc * 4 * t * (1 - t);
    Vec3 reach = leg_reach(control, leg);
    Vec3 hip =
        v3_mad(v3_sub(ragdoll->footing.ankles[index], reach), ragdoll->velocity, TICK_SECONDS);
    float strength = leg_strength(ragdoll);
    LegGoal goal = {v3_sub(ankle, hip), hips, SWING_TORQUE * strength, KNEE_TORQUE * strength};
    leg_drive(control, leg, &goal);
    physics_grip(control->physics, ragdoll->parts[leg->shin], 0);
}

// The velocity that planted legs give the hips, level.
static Vec3 push_velocity(const Ragdoll *ragdoll) {
    const Gait *gait = &ragdoll->gait;
    Vec3 wanted = gait->velocity;
    if (gait->wait <= 0)
        wanted = v3_mad(wanted, v3_sub(ragdoll->footing.middle, ragdoll->center),
                        CENTERING / ragdoll->build.tempo);
    return v3_flat(v3_lerp(ragdoll->velocity, wanted, PUSH_GAIN));
}

static void stand(const Control *control, int index, Quat hips, Vec3 velocity) {
    const Ragdoll *ragdoll = control->ragdoll;
    const Footing *footing = &ragdoll->footing;
    const LegDef *leg = &ragdoll->skeleton->legs.items[index];
    Vec3 reach = leg_reach(control, leg);
    Vec3 offset = v3_sub(v3_sub(footing->ankles[index], reach), ragdoll->center);
    if (!footing->bearing[index]) velocity = v3_flat(ragdoll->velocity);
    velocity = v3_mad(velocity, v3_cross(V3_UP, offset), ragdoll->gait.turning);

    float rest = ragdoll->skeleton->parts.items[leg->thigh].pivot.z * ragdoll->scale;
    float height = footing->floor + rest - ragdoll->gait.dip;
    if (!ragdoll->skeleton->upright) height += v3_dot(footing->slope, offset);
    float sag = height - (ragdoll->center.z + offset.z);
    velocity.z = v3_dot(footing->slope, v3_flat(ragdoll->velocity)) +
                 HEIGHT_GAIN * sag / ragdoll->build.tempo;
    if (!footing->bearing[index])
        velocity.z = ragdoll->velocity.z + FEEL_SPEED * ragdoll->build.tempo;

    float strength = leg_strength(ragdoll);
    LegGoal goal = {v3_mad(reach, velocity, -TICK_SECONDS), hips, STANCE_TORQUE * strength,
                    KNEE_TORQUE * strength};
    leg_drive(control, leg, &goal);
    physics_grip(control->physics, ragdoll->parts[leg->shin], FOOT_GRIP);
}

// Lowers the hips as far as the stride needs, and further for a tired body or a lame leg.
static void crouch(const Control *control) {
    Ragdoll *ragdoll = control->ragdoll;
    Gait *gait = &ragdoll->gait;
    const Drive *drive = control->drive;
    float speed = minf(pace(ragdoll), 4);
    float dip = 0.01f + 0.025f * speed + 0.1f * (1 - drive->vigor) + 0.1f * v3_length(drive->lean) +
                0.1f * v3_length(ragdoll->footing.slope);
    if (gait->wait > 0) dip += 0.14f * drive->lame[1 - gait->beat];
    gait->dip = lerpf(gait->dip, dip * ragdoll->build.size, 0.2f);
}

void gait_walk(const Control *control) {
    Ragdoll *ragdoll = control->ragdoll;
    Gait *gait = &ragdoll->gait;
    Quat hips = quat_from_yaw(gait->heading + gait->hips);
    gait->wait -= TICK_SECONDS;
    if (gait->wait <= 0) beat(control, hips);
    crouch(control);
    Vec3 velocity = push_velocity(ragdoll);
    for (int i = 0; i < ragdoll->skeleton->legs.count; i++) {
        if (gait->steps[i].time < gait->steps[i].duration)
            swing(control, i, hips);
        else
            stand(control, i, hips, velocity);
    }
    float stride = gait->wait <= 0 ? 0 : gait->beat == SIDE_LEFT ? 1 : -1;
    gait->stride = lerpf(gait->stride, stride, minf(3 * TICK_SECONDS / gait->period, 1));
}

void gait_gather(const Control *control) {
    const Ragdoll *ragdoll = control->ragdoll;
    Quat hips = quat_from_yaw(ragdoll->gait.heading);
    float strength = ragdoll->skeleton->legs.count ? leg_strength(ragdoll) : 0;
    for (int i = 0; i < ragdoll->skeleton->legs.count; i++) {
        const LegDef *leg = &ragdoll->skeleton->legs.items[i];
        Vec3 reach = leg_reach(control, leg);
        Vec3 rest = quat_rotate(hips, leg_rest(ragdoll, leg));
        // No longer than there is room for, or the leg would prop the body up askew.
        float room = ragdoll->footing.ankles[i].z - reach.z - ragdoll->footing.ray_to.z;
        if (ragdoll->footing.grounded) rest.z = maxf(rest.z, -maxf(room, -0.3f * rest.z));
        LegGoal goal = {v3_lerp(reach, rest, 0.2f / ragdoll->build.tempo), hips,
                        STANCE_TORQUE * strength, KNEE_TORQUE * strength};
        leg_drive(control, leg, &goal);
        physics_grip(control->physics, ragdoll->parts[leg->shin], 0.1f);
    }
}

void gait_pedal(const Control *control, float energy) {
    Ragdoll *ragdoll = control->ragdoll;
    float phase = (4 + 9 * energy) * ragdoll->clock / ragdoll->build.tempo;
    ragdoll->gait.stride = sinf(phase);
    Quat hips = part_body(ragdoll, control->physics, ragdoll->skeleton->pelvis)->pose.rotation;
    Vec3 circle =
        v3_scale(v3(sinf(phase), 0, 0.4f * cosf(phase)), 0.35f * energy * ragdoll->build.size);
    for (int i = 0; i < ragdoll->skeleton->legs.count; i++) {
        const LegDef *leg = &ragdoll->skeleton->legs.items[i];
        Vec3 reach = v3_mad(v3_scale(leg_rest(ragdoll, leg), 0.85f), circle, leg->beat ? 1 : -1);
        float torque = 0.4f * STANCE_TORQUE * leg_strength(ragdoll);
        LegGoal goal = {v3_lerp(leg_reach(control, leg), quat_rotate(hips, reach), 0.3f), hips,
                        torque, torque};
        leg_drive(control, leg, &goal);
    }
}

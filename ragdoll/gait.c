// When and where to step. Every step is aimed to catch the body, so walking and keeping balance
// are one rule.
#include "physics/query.h"
#include "ragdoll/control.h"

#define SLOWEST_PERIOD 0.43f    // s from one beat to the next
#define PERIOD_PER_SPEED 0.041f // s per m/s
#define QUICKEST_PERIOD 0.215f  // s
#define PERIOD_JITTER 0.05f
#define BALANCE_HASTE 2.0f // m/s: balance steps are as quick as a walk at this speed
#define SLOPE_HASTE 0.43f  // more of it on a rise of 1 in 1
#define LIMP_HASTE 0.3f    // of a period
// Of a period. Both feet are down for a moment in a walk, and neither is in a run.
#define SWING_SHARE 0.89f
#define SWING_SHARE_PER_SPEED 0.046f // s/m
#define SWING_SHARE_MOST 1.3f

#define GALLOP_PACE 3.4f        // m/s at which four legs start to gallop
#define GALLOP_BLEND 1.0f       // m/s more until they do wholly
#define GALLOP_EASE 0.4f        // a beat, or the footfalls would change order with every surge
#define GALLOP_PERIOD 0.052f    // longer than a trot's
#define GALLOP_SWING_SHARE 1.4f // of a period
#define GALLOP_LEAD 0.47f       // as STEP_LEAD

#define LOOK_AHEAD 0.25f     // s of stray velocity that count as imbalance
#define STEP_IMBALANCE 0.12f // m
#define STEP_MISPLACED 0.2f  // m that a standing foot may be from its place
#define GOING_SPEED 0.1f     // m/s
#define SETTLE_SECONDS 0.1f  // without a step, after which either foot may go first

#define STEP_LEAD 0.59f       // of a period's travel, ahead of the hip
#define STEP_CATCH 0.1f       // s of velocity error added to a step
#define SLOPE_LEAD 0.096f     // m per m/s on a rise of 1 in 1
#define CLIMBING_LEAD 0.7f    // of that, on four legs
#define EAGERNESS 0.17f       // m/s: the most lack of speed that the feet hang back for
#define LONGEST_LEAD 0.52f    // m
#define HIGHEST_STEP 0.45f    // m
#define PLAIN_ARC 0.11f       // m, in a step that is not for show
#define STUB_ARC 0.11f        // m more after a stumble
#define HURDLE_DEPTH 0.02f    // m behind its face that a wall's top is felt for
#define HURDLE_SHARE 0.5f     // of its arc that a foot is counted on to have reached
#define RISE_ARC 0.5f         // more for each metre up or down
#define ARC_PER_SPEED 0.0043f // m per m/s
#define STEP_STRAY 0.015f     // m
#define WEAK_STRAY 0.12f      // m more with no vigor

#define DIP_PER_SPEED 0.0075f         // m per m/s
#define DIP_PER_SPEED_SQUARED 0.0015f // m per (m/s)²
#define SLOPE_DIP 0.097f              // m on a rise of 1 in 1
#define CLIMBING_DIP 1.6f             // times its part that grows with speed, on four legs
#define STANDING_DIP 0.01f            // m
#define WEAK_DIP 0.1f                 // m with no vigor, or for a whole Drive.lean
#define LAME_DIP 0.14f                // m
#define CROUCH_DIP 0.3f               // m
#define BUCKLE_DIP 0.16f              // m, under the hardest blow
#define DEEPEST_DIP 0.36f             // m
#define DIP_BLEND 0.2f                // a tick
#define FASTEST_PACE 5.0f             // m/s; faster than this changes nothing more

void gait_reset(Ragdoll *ragdoll) {
    ragdoll->gait = (Gait){.velocity = v3_flat(ragdoll->velocity),
                           .heading = ragdoll->facing,
                           .frame = quat_from_yaw(ragdoll->facing),
                           .wait = -1,
                           .period = SLOWEST_PERIOD * ragdoll->build.tempo,
                           .ground = ragdoll->footing.floor};
}

void gait_halt(Gait *gait) {
    gait->wait = -1;
    gait->bounce = gait->flair = 0;
    for (int i = 0; i < SKELETON_MAX_LEGS; i++)
        gait->steps[i] = (Step){0};
}

float gait_lead(const Gait *gait) {
    if (gait->wait <= 0) return 0;
    return gait->beat == SIDE_LEFT ? 1 : -1;
}

float gait_phase(const Gait *gait) {
    return gait->wait > 0 ? clampf(1 - gait->wait / gait->period, 0, 1) : 0;
}

float gait_energy(const Ragdoll *ragdoll) {
    return v3_length(ragdoll->gait.velocity) / ragdoll->build.tempo;
}

// Its speed, or the one that it tries for, as a human's would be.
static float pace(const Ragdoll *ragdoll) {
    float speed = maxf(v3_length(ragdoll->gait.velocity), v3_length(v3_flat(ragdoll->velocity)));
    return minf(speed / ragdoll->build.tempo, FASTEST_PACE);
}

// Being held back is no loss of balance, so any speed up to the one that it tries for is in order.
static Vec3 sound_velocity(const Ragdoll *ragdoll) {
    Vec3 wanted = ragdoll->gait.velocity;
    float share = v3_dot(ragdoll->velocity, wanted) / maxf(v3_dot(wanted, wanted), 1e-6f);
    return v3_scale(wanted, clampf(share, 0, 1));
}

float gait_imbalance(const Ragdoll *ragdoll) {
    Vec3 stray = v3_sub(ragdoll->velocity, sound_velocity(ragdoll));
    Vec3 offset = v3_sub(ragdoll->center, ragdoll->footing.middle);
    return v3_length(v3_flat(v3_mad(offset, stray, LOOK_AHEAD * ragdoll->build.tempo))) /
           ragdoll->build.size;
}

Vec3 gait_landing(const Ragdoll *ragdoll, const LegDef *leg, float seconds) {
    const Gait *gait = &ragdoll->gait;
    const Build *build = &ragdoll->build;
    const PartDef *shin = &ragdoll->skeleton->parts.items[leg->shin];
    Vec3 velocity = v3_flat(ragdoll->velocity);
    Vec3 sound = sound_velocity(ragdoll);
    Vec3 lack = v3_limit(v3_sub(gait->velocity, sound), EAGERNESS * build->tempo);
    Vec3 lead =
        v3_mad(v3_scale(velocity, lerpf(STEP_LEAD, GALLOP_LEAD, gait->gallop) * gait->period),
               v3_sub(velocity, v3_add(sound, lack)), STEP_CATCH * build->tempo);
    // Uphill of the hips, where the lower leg keeps the ground within reach for longer.
    float uphill = SLOPE_LEAD * (ragdoll->skeleton->legs.count >= 4 ? CLIMBING_LEAD : 1);
    lead = v3_mad(lead, ragdoll->footing.slope, uphill * pace(ragdoll) * build->size);
    Vec3 rest = v3_scale(v3_flat(v3_sub(shin->to, ragdoll->skeleton->center)), ragdoll->scale);
    const float *pose = ragdoll->acting.pose;
    float side = leg->side == SIDE_LEFT ? build->size : -build->size;
    rest.x -= side * pose[POSE_SPLIT];
    rest.y += side * (ragdoll->style.stance * gait->bearing + pose[POSE_STRADDLE]);
    Vec3 offset = quat_rotate(gait->frame, rest);
    offset = v3_mad(offset, v3_cross(V3_UP, offset), gait->turning * (seconds + gait->period / 3));
    offset = v3_add(offset, v3_limit(lead, LONGEST_LEAD * build->size));
    offset = v3_mad(offset, velocity, seconds);
    Vec3 place = v3_add(ragdoll->center, offset);
    place.z = ragdoll->footing.floor + v3_dot(ragdoll->footing.slope, offset) +
              shin->radius * ragdoll->scale;
    return place;
}

// How far above the floor the thing at a landing place is: a stair, a corpse, a hollow.
static float feel_ahead(const Control *control, const BodyState *shin, Vec3 place) {
    float range = HIGHEST_STEP * control->ragdoll->build.size;
    place.z -= shin->shape.radius;
    Touch touch;
    bool found =
        physics_ray(control->physics, v3_mad(place, V3_UP, range), v3_mad(place, V3_UP, -range),
                    (Filter){LAYERS_GROUND | LAYER_PART, shin->tag.owner}, &touch);
    return found && touch.along > 0 ? touch.point.z - place.z : 0;
}

// The arc that takes a foot over any low wall between here and its landing place.
static float hurdle(const Control *control, const BodyState *shin, Vec3 from, Vec3 to) {
    Touch touch;
    if (!physics_ray(control->physics, from, to, (Filter){LAYER_SOLID, NO_OWNER}, &touch)) return 0;
    float length = v3_distance(from, to),
          along = v3_distance(from, touch.point) / maxf(length, 1e-3f);
    Vec3 top = v3_mad(touch.point, v3_unit_or(v3_sub(to, from), V3_X), HURDLE_DEPTH);
    float height = feel_ahead(control, shin, top);
    return height <= 0
               ? 0
               : (height + shin->shape.radius) / maxf(4 * along * (1 - along), HURDLE_SHARE);
}

static void start_step(const Control *control, int index) {
    Ragdoll *ragdoll = control->ragdoll;
    const LegDef *leg = &ragdoll->skeleton->legs.items[index];
    const BodyState *shin = part_body(ragdoll, control->physics, leg->shin);
    Step *step = &ragdoll->gait.steps[index];
    float size = ragdoll->build.size;
    float speed = pace(ragdoll);
    float share = minf(SWING_SHARE + SWING_SHARE_PER_SPEED * speed, SWING_SHARE_MOST);
    share = lerpf(share, GALLOP_SWING_SHARE, ragdoll->gait.gallop);
    *step =
        (Step){.duration = share * ragdoll->gait.period, .from = ragdoll->footing.ankles[index]};
    float looseness = style_looseness(ragdoll);
    float clumsiness = (STEP_STRAY * looseness + WEAK_STRAY * (1 - control->drive->vigor)) * size;
    step->stray.x = clumsiness * rng_bell(&ragdoll->rng);
    step->stray.y = clumsiness * rng_bell(&ragdoll->rng);
    Vec3 landing = gait_landing(ragdoll, leg, step->duration);
    step->rise = feel_ahead(control, shin, landing);
    float lift = style_knee_lift(ragdoll, PLAIN_ARC);
    // A shuffle would stub its toes on whatever it has felt ahead.
    if (fabsf(step->rise) > lift / 2 * size) lift = maxf(lift, PLAIN_ARC);
    step->arc = (lift + ARC_PER_SPEED * speed) * size * rng_range(&ragdoll->rng, 0.85f, 1.3f);
    step->arc *= 1 - style_lameness(control, (int)leg->side) / 2;
    step->arc += RISE_ARC * fabsf(step->rise);
    step->arc =
        maxf(step->arc, hurdle(control, shin, step->from, v3_mad(landing, V3_UP, step->rise)));
    // What it has stubbed its foot on, it steps over.
    if (shin->touching & (LAYER_PART | LAYER_LOOSE)) step->arc += STUB_ARC * size;
}

// The leg that is furthest from where it should be, and how far.
static const LegDef *worst_leg(const Ragdoll *ragdoll, float *distance) {
    const LegDef *worst = ragdoll->skeleton->legs.items;
    *distance = 0;
    for (int i = 0; i < ragdoll->skeleton->legs.count; i++) {
        const LegDef *leg = &ragdoll->skeleton->legs.items[i];
        Vec3 place = v3_mad(gait_landing(ragdoll, leg, 0), ragdoll->gait.velocity, LOOK_AHEAD);
        float off = v3_length(v3_flat(v3_sub(place, ragdoll->footing.ankles[i])));
        if (off <= *distance) continue;
        *distance = off;
        worst = leg;
    }
    return worst;
}

// Starts the next beat's steps, if there is anywhere to go or any balance to mend.
static void beat(const Control *control) {
    Ragdoll *ragdoll = control->ragdoll;
    Gait *gait = &ragdoll->gait;
    const Build *build = &ragdoll->build;
    float misplaced;
    const LegDef *worst = worst_leg(ragdoll, &misplaced);
    bool going = v3_length(gait->velocity) > GOING_SPEED;
    bool unsteady = gait->imbalance > STEP_IMBALANCE || misplaced > STEP_MISPLACED * build->size;
    if (!going && (!unsteady || control->drive->no_balance || ragdoll->acting.feet)) return;

    gait->beat = gait->wait < -SETTLE_SECONDS * build->tempo ? worst->beat : 1 - gait->beat;
    float asked = minf(v3_length(control->drive->velocity) / build->tempo, FASTEST_PACE);
    float haste = maxf(pace(ragdoll), going ? asked : BALANCE_HASTE);
    haste *= 1 + SLOPE_HASTE * v3_length(ragdoll->footing.slope);
    // The sound leg hurries through, to spare the lame one that bears the weight meanwhile.
    float limp = style_lameness(control, 1 - gait->beat) - style_lameness(control, gait->beat);
    float jitter = PERIOD_JITTER * sqrtf(style_looseness(ragdoll));
    float plain = maxf(SLOWEST_PERIOD - PERIOD_PER_SPEED * haste, QUICKEST_PERIOD);
    gait->period = style_period(ragdoll, plain, haste) * build->tempo *
                   (1 - LIMP_HASTE * limp + rng_range(&ragdoll->rng, -jitter, jitter));
    float speed = v3_length(v3_flat(ragdoll->velocity)) / build->tempo;
    if (ragdoll->skeleton->legs.count >= 4)
        gait->gallop =
            lerpf(gait->gallop, clampf((speed - GALLOP_PACE) / GALLOP_BLEND, 0, 1), GALLOP_EASE);
    gait->period *= 1 + GALLOP_PERIOD * gait->gallop;
    gait->wait = gait->period;
    for (int i = 0; i < ragdoll->skeleton->legs.count; i++) {
        const LegDef *leg = &ragdoll->skeleton->legs.items[i];
        // With one side half a beat late, a trot's two footfalls become a gallop's four.
        float late = leg->side == SIDE_LEFT ? gait->gallop * gait->period / 2 : 0;
        if (leg->beat == gait->beat) gait->steps[i].delay = late + TICK_SECONDS / 2;
    }
}

// Lowers the hips as far as the stride needs, and further for a tired body or a lame leg.
static void crouch(const Control *control) {
    Ragdoll *ragdoll = control->ragdoll;
    Gait *gait = &ragdoll->gait;
    const Drive *drive = control->drive;
    float speed = pace(ragdoll);
    // Four legs slip on a slope unless they are bent further than two.
    float stride = minf(speed, 2) * (ragdoll->skeleton->legs.count >= 4 ? CLIMBING_DIP : 1);
    float dip = STANDING_DIP + (DIP_PER_SPEED + DIP_PER_SPEED_SQUARED * speed) * speed +
                SLOPE_DIP * v3_length(ragdoll->footing.slope) * (stride + 1) / 2 +
                WEAK_DIP * (1 - drive->vigor + v3_length(drive->lean));
    if (gait->wait > 0) dip += LAME_DIP * style_lameness(control, 1 - gait->beat);
    dip += ragdoll->style.crouch * gait->bearing;
    dip += CROUCH_DIP * ragdoll->acting.pose[POSE_CROUCH];
    dip += style_bob(ragdoll, &gait->bounce);
    dip += BUCKLE_DIP * flinch_depth(ragdoll) * ragdoll->flinch.size;
    dip = minf(dip + CROUCH_DIP * drive->crouch, DEEPEST_DIP);
    // A sprawling body has long legs and little room below it.
    float room = -leg_rest(ragdoll, ragdoll->skeleton->legs.items).z / HUMAN_LEG;
    gait->dip = lerpf(gait->dip, dip * minf(ragdoll->build.size, room), DIP_BLEND);
}

void gait_plan(const Control *control) {
    style_update(control);
    Gait *gait = &control->ragdoll->gait;
    gait->wait -= TICK_SECONDS;
    gait->ground = control->ragdoll->footing.floor;
    if (gait->wait <= 0) beat(control);
    for (int i = 0; i < control->ragdoll->skeleton->legs.count; i++) {
        float *delay = &gait->steps[i].delay;
        if (*delay > 0 && *delay <= TICK_SECONDS) start_step(control, i);
        *delay = maxf(*delay - TICK_SECONDS, 0);
    }
    crouch(control);

    gait->stride = lerpf(gait->stride, gait_lead(gait), minf(3 * TICK_SECONDS / gait->period, 1));
}

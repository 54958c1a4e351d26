#include "view/secondary_motion.h"

#include <string.h>

static const float TRAIL_SECONDS = 0.14f, TRAIL_OPACITY = 0.75f;
static const float TRAIL_WIDTH = 0.65f; // of the blade, from its tip
static const float TRAIL_MOST_M = 0.8f;
static const float PUPIL_SPRING = 90, PUPIL_DAMPING = 2.5f; // per s², per s
static const float PUPIL_SHAKE = 7;                         // eye radii/s for each m/s of jolt
static const float PUPIL_BOUNCE = 0.6f;
static const float LONGEST_STEP_S = 1 / 14.0f; // just over the widest step of a replay
static const float DUSTY_SPEED = 1.0f;         // body heights a second
static const float DUST_STRIDE = 0.8f;         // body heights

static void shake_pupil(Pupil *pupil, Vec2 jolt, Vec2 rest, float elapsed) {
    pupil->before = pupil->at;
    Vec2 pull = glms_vec2_scale(glms_vec2_sub(rest, pupil->at), PUPIL_SPRING * elapsed);
    pupil->velocity = glms_vec2_scale(glms_vec2_add(glms_vec2_add(pupil->velocity, pull), jolt),
                                      1 - PUPIL_DAMPING * elapsed);
    pupil->at = glms_vec2_muladds(pupil->velocity, elapsed, pupil->at);
    if (glms_vec2_norm2(pupil->at) <= 1) return;
    pupil->at = glms_vec2_normalize(pupil->at);
    float outward = maxf(glms_vec2_dot(pupil->velocity, pupil->at), 0);
    pupil->velocity = glms_vec2_muladds(pupil->at, -(1 + PUPIL_BOUNCE) * outward, pupil->velocity);
}

// Each eye rests a little askew and is shaken differently, or they would move as one.
static void follow_eyes(SecondaryMotion *motion, Pose head, int unit, float elapsed) {
    Vec3 velocity = v3_scale(v3_sub(head.position, motion->head), 1 / elapsed);
    Vec3 jolt = quat_rotate(quat_inverse(head.rotation), v3_sub(motion->head_velocity, velocity));
    jolt = v3_scale(v3_limit(jolt, 4), PUPIL_SHAKE);
    motion->head_velocity = velocity;
    Rng rng = {(uint64_t)unit};
    for (int side = 0; side < 2; side++) {
        Vec2 rest = {{rng_range(&rng, -0.4f, 0.4f), rng_range(&rng, -0.4f, 0.3f)}};
        Vec2 shake = {{jolt.y + jolt.x * (side ? -0.5f : 0.5f), jolt.z * (side ? 1.2f : 0.8f)}};
        shake_pupil(&motion->pupils[side], shake, rest, minf(elapsed, LONGEST_STEP_S));
    }
}

static void follow_blade(Trail *trail, const GearAsset *gear, const Pose *poses, float seconds) {
    if (trail->count && seconds - trail->times[trail->count - 1] > LONGEST_STEP_S) trail->count = 0;
    if (trail->count == TRAIL_SAMPLES) {
        trail->count--;
        memmove(trail->blades, trail->blades + 1, (TRAIL_SAMPLES - 1) * sizeof *trail->blades);
        memmove(trail->times, trail->times + 1, (TRAIL_SAMPLES - 1) * sizeof *trail->times);
    }
    Pose pose = poses[gear->tip_body];
    trail->blades[trail->count] =
        (Segment){pose_point(pose, gear->heel), pose_point(pose, gear->tip)};
    trail->times[trail->count++] = seconds;
}

// Runners kick up dust, and so does whoever hits the ground.
static void follow_feet(SecondaryMotion *motion, const Assets *assets, const Snapshot *snapshot,
                        const SnapshotUnit *unit, float elapsed, Particles *particles) {
    const KindAsset *kind = &assets->kinds.items[unit->kind];
    Vec3 torso = snapshot->poses.items[unit->first_pose + kind->torso].position;
    Vec3 moved = v3_sub(torso, motion->torso);
    float level = v3_length(v3_flat(moved)), scale = sqrtf(kind->height / HUMAN_HEIGHT_M);
    bool running = unit->stance == STANCE_UP && level > DUSTY_SPEED * HUMAN_HEIGHT_M * elapsed;
    bool falling = unit->stance != STANCE_UP && !motion->fallen && moved.z < -elapsed;
    motion->fallen &= unit->stance != STANCE_UP;
    motion->stride += running ? level : 0;
    if (motion->stride < DUST_STRIDE * kind->height && !falling) return;
    Vec3 ground = v3(torso.x, torso.y, assets_ground(assets, torso.x, torso.y));
    if (falling && torso.z - ground.z < 0.2f * kind->height) {
        motion->fallen = true;
        particles_add(particles, SPRAY_DUST, ground, V3_UP, 0.8f * scale, snapshot->tick);
    } else if (!falling) {
        motion->stride = 0;
        if (torso.z - ground.z < kind->height)
            particles_add(particles, SPRAY_STEP, ground, V3_UP, scale * scale, snapshot->tick);
    }
}

void secondary_motion_follow(SecondaryMotion *motion, const Assets *assets,
                             const Snapshot *snapshot, int unit, float elapsed,
                             Particles *particles) {
    const SnapshotUnit *seen = &snapshot->units.items[unit];
    const KindAsset *kind = &assets->kinds.items[seen->kind];
    const Pose *poses = snapshot->poses.items + seen->first_pose;
    if (seen->removed) return;
    if (motion->seen) {
        if (seen->alive) follow_eyes(motion, poses[kind->head], unit, elapsed);
        follow_feet(motion, assets, snapshot, seen, elapsed, particles);
    } else {
        motion->stride = (float)(unit % 7) / 7 * DUST_STRIDE * kind->height;
    }
    motion->seen = true;
    motion->head = poses[kind->head].position;
    motion->torso = poses[kind->torso].position;
    for (int side = 0; side < 2; side++)
        if (seen->phases[side] == PHASE_STRIKE && kind->gear[side].body_count &&
            kind->gear[side].kind == WEAPON_MELEE)
            follow_blade(&motion->trails[side], &kind->gear[side], poses,
                         (float)snapshot->tick * TICK_SECONDS);
}

// The edge of a trail at one time: clear at its inner end, and fading with age at the tip.
static void trail_edge(Segment blade, float age, Vertex edge[2]) {
    float fresh = clampf(1 - age / TRAIL_SECONDS, 0, 1);
    Vec3 inward = v3_limit(v3_scale(v3_sub(blade.heel, blade.tip), TRAIL_WIDTH), TRAIL_MOST_M);
    edge[0] = (Vertex){v3_mad(blade.tip, inward, fresh), rgba(v3(1, 1, 1), 0)};
    edge[1] = (Vertex){blade.tip, rgba(v3(1, 1, 0.96f), TRAIL_OPACITY * fresh)};
}

bool trail_shows(const Trail *trail, float seconds) {
    return trail->count && seconds - trail->times[trail->count - 1] <= TRAIL_SECONDS;
}

void trail_draw(const Trail *trail, DrawList *list, Segment blade, float seconds) {
    Vertex older[2], newer[2];
    trail_edge(trail->blades[0], seconds - trail->times[0], older);
    for (int i = 1; i < trail->count && trail->times[i - 1] < seconds; i++) {
        trail_edge(trail->times[i] > seconds ? blade : trail->blades[i], seconds - trail->times[i],
                   newer);
        if (newer[1].color.a) draw_quad(&list->sheets, older[0], older[1], newer[1], newer[0]);
        memcpy(older, newer, sizeof older);
    }
}

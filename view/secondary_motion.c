#include "view/secondary_motion.h"

static const float PUPIL_SPRING = 90, PUPIL_DAMPING = 2.5f; // per s², per s
static const float PUPIL_SHAKE = 7;                         // eye radii/s for each m/s of jolt
static const float PUPIL_BOUNCE = 0.6f;
static const float LONGEST_STEP_S = 1 / 14.0f; // just over the widest step of a replay
static const float THROWN_SPEED = 5.5f, LEAP_SPEED = 4, FLYING_SPEED = 2; // m/s
static const float FLIGHT_SECONDS = 0.55f, FLIGHT_OPACITY = 1;
static const float FLIGHT_WIDTH = 0.13f; // to each side, in the unit's own heights
static const float SMOKE_EVERY_S = 0.2f;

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

// A flight starts with a throw or a leap, and lasts for as long as the unit is off its feet.
static void follow_flight(SecondaryMotion *motion, const Assets *assets, const SnapshotUnit *unit,
                          Vec3 torso, Vec3 velocity, float seconds, float elapsed) {
    float speed = v3_length(velocity), height = assets->kinds.items[unit->kind].height;
    bool up = unit->stance == STANCE_UP,
         under_way = path_shows(&motion->flight, seconds, 1.5f * elapsed);
    bool starting = up ? velocity.z > LEAP_SPEED : speed > THROWN_SPEED;
    if (unit->stance == STANCE_RIDING || !(starting || (under_way && speed > FLYING_SPEED))) return;
    if (up && !starting && !(torso.z - assets_ground(assets, torso.x, torso.y) > height)) return;
    if (!under_way) motion->flight.count = 0;
    path_extend(&motion->flight, torso, seconds, FLIGHT_SECONDS);
}

void secondary_motion_follow(SecondaryMotion *motion, const Assets *assets,
                             const Snapshot *snapshot, int unit, float elapsed,
                             Particles *particles) {
    const SnapshotUnit *seen = &snapshot->units.items[unit];
    const KindAsset *kind = &assets->kinds.items[seen->kind];
    const Pose *poses = snapshot->poses.items + seen->first_pose;
    if (seen->removed) return;
    float seconds = (float)snapshot->tick * TICK_SECONDS;
    Vec3 torso = poses[kind->torso].position;
    if (motion->seen) {
        Vec3 velocity = v3_scale(v3_sub(torso, motion->torso), 1 / elapsed);
        if (seen->alive) follow_eyes(motion, poses[kind->head], unit, elapsed);
        dust_follow(&motion->dust, assets, snapshot, unit, velocity, elapsed, particles);
        follow_flight(motion, assets, seen, torso, velocity, seconds, elapsed);
    } else {
        motion->dust.stride = (float)(unit % 7) / 7 * kind->height; // or an army would puff in step
    }
    motion->seen = true;
    motion->head = poses[kind->head].position;
    motion->torso = torso;
    if (seen->burning && seconds - motion->smoked >= SMOKE_EVERY_S) {
        motion->smoked = seconds;
        particles_add(particles, SPRAY_SOOT, motion->head, V3_UP, kind->height / HUMAN_HEIGHT_M,
                      snapshot->tick);
    }
    for (int side = 0; side < 2; side++) {
        const GearAsset *gear = &kind->gear[side];
        if (seen->phases[side] != PHASE_STRIKE || !gear->body_count || gear->kind != WEAPON_MELEE)
            continue;
        Pose pose = poses[gear->tip_body];
        trail_extend(&motion->trails[side],
                     (Segment){pose_point(pose, gear->heel), pose_point(pose, gear->tip)}, seconds);
    }
}

void secondary_motion_draw_flight(const SecondaryMotion *motion, DrawList *list,
                                  const KindAsset *kind, int team, float seconds) {
    if (!path_shows(&motion->flight, seconds, FLIGHT_SECONDS)) return;
    Vec3 color = v3_lerp(view_palette_color(list->palette, team), v3(1, 1, 1), 0.7f);
    path_draw(&motion->flight, list,
              (Ribbon){color, FLIGHT_OPACITY, FLIGHT_WIDTH * kind->height, FLIGHT_SECONDS},
              seconds);
}

#include "view/dust.h"

static const float RUN_SPEED = 1.8f, CHARGE_SPEED = 5, SKID_SPEED = 2, FALL_SPEED = 1; // m/s
// These are in the unit's own heights.
static const float RUN_STRIDE = 0.8f, CHARGE_STRIDE = 0.35f, SKID_STRIDE = 0.22f;
static const float LYING = 0.22f; // a torso this low is on the ground
static const float FOOT_LIFTED = 0.03f, FOOT_PLANTED = 0.015f;
static const float HEAVY_HEIGHT_M = 2.6f;
static const float FOOTFALL_SCALE = 0.42f;  // of a landing's dust
static const float BACKWARD_COSINE = -0.5f; // one who goes this way at a run has been shoved

_Static_assert(SKELETON_MAX_PARTS <= 32, "Dust.lifted has a bit for each");

static Vec3 ground_under(const Assets *assets, Vec3 point) {
    return v3(point.x, point.y, assets_ground(assets, point.x, point.y));
}

static void follow_feet(Dust *dust, const Assets *assets, const KindAsset *kind, const Pose *poses,
                        int tick, Particles *particles) {
    for (int i = 0; i < kind->parts.count; i++) {
        const PartAsset *part = &assets->parts.items[kind->parts.first + i];
        if (part->role != ROLE_SHIN) continue;
        Vec3 sole = pose_point(poses[i], v3(0, 0, -part->half.z)),
             ground = ground_under(assets, sole);
        float clearance = (sole.z - ground.z) / kind->height;
        if (clearance > FOOT_LIFTED) dust->lifted |= 1u << i;
        if (!(clearance < FOOT_PLANTED && dust->lifted >> i & 1)) continue;
        dust->lifted &= ~(1u << i);
        particles_kick_up(particles, assets, SPRAY_DUST, ground, V3_UP,
                          FOOTFALL_SCALE * kind->height / HUMAN_HEIGHT_M, tick);
    }
}

void dust_follow(Dust *dust, const Assets *assets, const Snapshot *snapshot, int unit,
                 Vec3 velocity, float elapsed, Particles *particles) {
    const SnapshotUnit *seen = &snapshot->units.items[unit];
    const KindAsset *kind = &assets->kinds.items[seen->kind];
    const Pose *poses = snapshot->poses.items + seen->first_pose;
    bool up = seen->stance == STANCE_UP, heavy = kind->height >= HEAVY_HEIGHT_M;
    float speed = v3_length(v3_flat(velocity)), size = kind->height / HUMAN_HEIGHT_M;
    if (seen->stance == STANCE_RIDING) return;
    if (up && heavy) follow_feet(dust, assets, kind, poses, snapshot->tick, particles);
    dust->fallen &= !up;

    Pose torso = poses[kind->torso];
    Vec3 heading = v3_unit_or(v3_flat(velocity), V3_X);
    bool moving = speed > (up ? RUN_SPEED : SKID_SPEED), charging = up && speed > CHARGE_SPEED;
    bool skidding =
        !up || (moving && v3_dot(heading, quat_rotate(torso.rotation, V3_X)) < BACKWARD_COSINE);
    bool falling = !up && !dust->fallen && velocity.z < -FALL_SPEED;
    dust->stride += moving ? speed * elapsed : 0;
    float stride = skidding ? SKID_STRIDE : charging ? CHARGE_STRIDE : RUN_STRIDE;
    bool due = moving && dust->stride >= stride * kind->height;
    if (!due && !falling) return;
    Vec3 ground = ground_under(assets, torso.position);
    if (!(torso.position.z - ground.z < (up ? 1 : LYING) * kind->height)) return;
    dust->stride = 0;
    dust->fallen |= falling;
    if (falling)
        particles_kick_up(particles, assets, SPRAY_DUST, ground, V3_UP, 0.7f * sqrtf(size),
                          snapshot->tick);
    else if (skidding || charging)
        particles_kick_up(particles, assets, SPRAY_SKID, ground,
                          v3_scale(heading, skidding ? 1 : -1), (charging ? 1.3f : 1) * sqrtf(size),
                          snapshot->tick);
    else if (!heavy)
        particles_kick_up(particles, assets, SPRAY_STEP, ground, V3_UP, size, snapshot->tick);
}

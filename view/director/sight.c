#include "view/director/sight.h"

static const float GROUND_STEP_M = 0.5f, LEAST_HEIGHT_M = 0.45f;
static const float CLOTHED = 1.15f;     // a part is drawn thicker than it is
static const float ROUNDED = 0.85f;     // of its box, that a piece hides
static const float SEEN_THROUGH = 0.6f; // a piece's fade
static const float SMALLEST_M = 0.25f;  // of decoration that is in the way: no flower is

typedef struct Gathering {
    Sight *sight;
    Vec3 center;
    float radius;
} Gathering;

static void add(const Gathering *near, Pose pose, Vec3 half, bool wedge, int unit) {
    float radius = v3_length(half);
    if (v3_distance(pose.position, near->center) < near->radius + radius)
        array_push(&near->sight->obstacles, (Obstacle){pose, half, radius, wedge, unit});
}

static void add_pieces(const Gathering *near, Pose pose, Span span) {
    for (int i = 0; i < span.count; i++) {
        const PieceAsset *piece = &near->sight->assets->pieces.items[span.first + i];
        if (piece->fade < SEEN_THROUGH && v3_length(piece->half) > SMALLEST_M)
            add(near, pose_mul(pose, piece->pose),
                v3_scale(piece->half, piece->shape == PIECE_BOX ? 1 : ROUNDED), false, NO_OWNER);
    }
}

void sight_gather(Sight *sight, const Assets *assets, Moment moment, Vec3 center, float radius) {
    const Gathering near = {sight, center, radius};
    const Snapshot *now = moment.to;
    sight->assets = assets;
    sight->obstacles.count = 0;
    add_pieces(&near, (Pose){V3_ZERO, QUAT_IDENTITY}, assets->map.decor);
    for (int i = 0; i < now->things.count; i++) {
        const ThingAsset *thing = &assets->things.items[i];
        if (!now->things.items[i].present) continue;
        add_pieces(&near, now->things.items[i].pose, thing->pieces);
        if (thing->kind != THING_AREA)
            add(&near, now->things.items[i].pose, v3_scale(thing->size, 0.5f),
                thing->kind == THING_RAMP, NO_OWNER);
    }
    for (int unit = 0; unit < now->units.count; unit++) {
        const SnapshotUnit *seen = &now->units.items[unit];
        const KindAsset *kind = &assets->kinds.items[seen->kind];
        const Pose *poses = now->poses.items + seen->first_pose;
        if (seen->removed ||
            v3_distance(poses->position, center) > radius + kind->height + 2 * kind->radius)
            continue;
        for (int part = 0; part < kind->parts.count; part++)
            add(&near, poses[part],
                v3_scale(assets->parts.items[kind->parts.first + part].half, CLOTHED), false, unit);
        // A giant's club or a balloon hides more than its owner does.
        for (int i = 0; i < kind->pieces.count; i++) {
            const PieceAsset *piece = &assets->pieces.items[kind->pieces.first + i];
            if (glms_vec3_min(piece->half) > SMALLEST_M && piece->fade < SEEN_THROUGH)
                add(&near, pose_mul(poses[piece->body], piece->pose),
                    v3_scale(piece->half, ROUNDED), false, unit);
        }
    }
}

bool sight_is_clear(const Sight *sight, Vec3 eye, Vec3 target, int unit) {
    float length = v3_distance(eye, target);
    Ray ray = {eye, v3_unit_or(v3_sub(target, eye), V3_X)};
    for (int step = 0; (float)(step + 1) * GROUND_STEP_M < length; step++) {
        Vec3 at = v3_mad(eye, ray.direction, (float)step * GROUND_STEP_M);
        if (at.z < assets_ground(sight->assets, at.x, at.y)) return false;
    }
    for (int i = 0; i < sight->obstacles.count; i++) {
        const Obstacle *box = &sight->obstacles.items[i];
        Vec3 offset = v3_sub(box->pose.position, eye);
        Vec3 miss =
            v3_mad(offset, ray.direction, -clampf(v3_dot(offset, ray.direction), 0, length));
        if (v3_dot(miss, miss) > box->radius * box->radius ||
            (box->unit == unit && unit != NO_OWNER))
            continue;
        if (view_pick_box(box->pose, box->half, box->wedge, ray) < length) return false;
    }
    return true;
}

bool sight_has_room(const Sight *sight, Vec3 eye, float room) {
    // fmaxf ignores the NAN of the void, and of a map with no water.
    if (eye.z - LEAST_HEIGHT_M <
        fmaxf(assets_ground(sight->assets, eye.x, eye.y), sight->assets->map.water))
        return false;
    for (int i = 0; i < sight->obstacles.count; i++) {
        const Obstacle *box = &sight->obstacles.items[i];
        if (v3_distance(eye, box->pose.position) > box->radius + room) continue;
        Vec3 outside = v3_sub(glms_vec3_abs(pose_local(box->pose, eye)), box->half);
        if (v3_length(glms_vec3_maxv(outside, V3_ZERO)) < room) return false;
    }
    return true;
}

void sight_free(Sight *sight) {
    array_free(&sight->obstacles);
}

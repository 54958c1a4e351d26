#include "units/room.h"

#include "physics/query.h"

#define CORE 0.5f         // of a part's thickness; a shallower overlap is soon pushed out
#define STEP 0.15f        // m
#define MOST_RISE 4000.0f // m
enum { MOST_STEPS = 400 };

static bool is_limb(const PartDef *part) {
    return part->parent_index >= 0 && part->role != ROLE_TORSO && part->role != ROLE_PELVIS &&
           part->role != ROLE_HEAD && part->role != ROLE_WHEEL;
}

// What counts as being buried.
typedef struct Fit {
    unsigned layers;
    float core; // of a part's thickness
    bool limbs_too;
} Fit;

static bool is_buried(const Physics *physics, const UnitDef *def, Pose pose, Fit fit) {
    const SkeletonDef *skeleton = def->skeleton.def;
    for (int i = 0; i < skeleton->parts.count; i++) {
        const PartDef *part = &skeleton->parts.items[i];
        if (is_limb(part) && !fit.limbs_too) continue;
        Vec3 half = part->shape.half;
        float radius = part->shape.kind == SHAPE_BOX ? glms_vec3_min(half) : part->shape.radius;
        // A box is tried along the two diagonals of its middle.
        for (int k = 0; k <= (part->shape.kind == SHAPE_BOX); k++) {
            if (part->shape.kind == SHAPE_BOX)
                half = glms_vec3_mul(part->shape.half, v3(fit.core, k ? fit.core : -fit.core, 0));
            Touch touch;
            if (physics_overlap(
                    physics, pose_point(pose, v3_scale(v3_sub(part->center, half), def->scale)),
                    pose_point(pose, v3_scale(v3_add(part->center, half), def->scale)),
                    fit.core * radius * def->scale, (Filter){fit.layers, NO_OWNER}, &touch, 1))
                return true;
        }
    }
    return false;
}

static bool company_is_buried(const Physics *physics, const UnitDef *def, Pose pose, Fit fit) {
    const UnitDef *carrier = def->mount.def ? def->mount.def : def;
    for (int i = 0; i < unit_def_head_count(def) - 1; i++) {
        const UnitDef *rider = def->mount.def ? def : def->crew.items[i].def;
        const SeatDef *seat = &carrier->skeleton.def->seats.items[i];
        Pose seated = {pose_point(pose, v3_scale(seat->at, carrier->scale)),
                       quat_mul(pose.rotation, quat_from_yaw(seat->facing))};
        seated = ragdoll_pose_on_seat(rider->skeleton.def, rider->scale, seat, seated);
        if (is_buried(physics, rider, seated, fit)) return true;
    }
    return is_buried(physics, carrier, pose, fit);
}

static bool is_taken(const Physics *physics, const UnitDef *def, Vec3 position, float facing,
                     bool limbs_too) {
    const UnitDef *carrier = def->mount.def ? def->mount.def : def;
    Pose pose = ragdoll_pose_on_ground(carrier->skeleton.def, physics, position, facing);
    return company_is_buried(physics, def, pose,
                             (Fit){LAYER_SOLID | LAYER_TERRAIN, CORE, limbs_too});
}

Vec3 room_find(const Physics *physics, const UnitDef *def, Vec3 position, float facing) {
    for (int step = 0; step < MOST_STEPS; step++) {
        if (!is_taken(physics, def, position, facing, step > 0)) return position;
        position.z += STEP;
    }
    // The top of a mountain of a thing is found by doubling, and then by halves.
    float rise = STEP;
    while (rise < MOST_RISE && is_taken(physics, def, v3_mad(position, V3_UP, rise), facing, true))
        rise *= 2;
    position.z += rise;
    while ((rise /= 2) >= STEP)
        if (!is_taken(physics, def, v3_mad(position, V3_UP, -rise), facing, true))
            position.z -= rise;
    return position;
}

bool room_is_clear(const Physics *physics, const UnitDef *def, Vec3 position, float facing) {
    const UnitDef *carrier = def->mount.def ? def->mount.def : def;
    Pose pose = ragdoll_pose_on_ground(carrier->skeleton.def, physics, position, facing);
    // Its feet would touch a floor, and one of them would be in a ramp.
    pose.position.z += STEP;
    return !company_is_buried(physics, def, pose, (Fit){LAYER_SOLID | LAYER_PROP, 1, true});
}

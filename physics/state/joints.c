// Making and removing joints.
#include "physics/state/state.h"

#define FIRMNESS 0.5f // of a gap closed each step, by default

int joint_other_group(const Physics *physics, int joint, int group) {
    int a = body_of(physics, physics->joints.items[joint].a)->group;
    return a == group ? body_of(physics, physics->joints.items[joint].b)->group : a;
}

static void list_joint(Physics *physics, int joint, int change) {
    int ends[2] = {body_of(physics, physics->joints.items[joint].a)->group,
                   body_of(physics, physics->joints.items[joint].b)->group};
    bool ties = ends[0] != ends[1];
    for (int k = 0; k <= ties; k++) {
        Group *group = group_of(physics, ends[k]);
        if (change > 0)
            array_push(&group->makeup.joints, joint);
        else
            indices_remove(&group->makeup.joints, joint);
        if (ties) group->makeup.ties += change;
        flag_set(&group->input.stirred, true);
    }
}

void joint_enlist(Physics *physics, int joint) {
    list_joint(physics, joint, 1);
}

void joint_delist(Physics *physics, int joint) {
    list_joint(physics, joint, -1);
}

static bool joint_def_usable(const JointDef *def) {
    return place_usable(def->anchor) && place_usable(def->axis) &&
           isfinite(def->swing + def->low + def->high + def->firmness);
}

JointId physics_add_joint(Physics *physics, const JointDef *def) {
    int a = slots_find(&physics->body_slots, def->a.bits);
    int b = slots_find(&physics->body_slots, def->b.bits);
    if (a < 0 || b < 0 || a == b) return (JointId){0};
    if (!joint_def_usable(def)) {
        flag_set(&group_of(physics, body_of(physics, b)->group)->input.faulted, true);
        return (JointId){0};
    }
    Pose pose_a = body_of(physics, a)->state.pose, pose_b = body_of(physics, b)->state.pose;
    int index = slots_take(&physics->joint_slots);
    array_extend(&physics->joints, index + 1);
    physics->joints.items[index] = (Joint){
        .kind = def->kind,
        .a = a,
        .b = b,
        .anchor_a = pose_local(pose_a, def->anchor),
        .anchor_b = pose_local(pose_b, def->anchor),
        .axis = quat_rotate(quat_inverse(pose_a.rotation), v3_unit_or(def->axis, V3_UP)),
        .rest = quat_mul(quat_inverse(pose_a.rotation), pose_b.rotation),
        .swing = clampf(def->swing, 0, PI),
        .low = clampf(minf(def->low, def->high), -2 * PI, 2 * PI),
        .high = clampf(maxf(def->low, def->high), -2 * PI, 2 * PI),
        .firmness = def->firmness > 0 ? minf(def->firmness, 1) : FIRMNESS,
    };
    joint_enlist(physics, index);
    return (JointId){physics->joint_slots.handles.items[index]};
}

void physics_remove_joint(Physics *physics, JointId id) {
    int index = slots_find(&physics->joint_slots, id.bits);
    if (index < 0) return;
    joint_delist(physics, index);
    slots_vacate(&physics->joint_slots, index);
}

// The angles of single joints, as the solvers see them.
#include "physics/rows/bend.h"

WIDE Bend bend_of(const Physics *physics, int index, WideJoint *turning) {
    Joint *joint = &physics->joints.items[index];
    *turning = joint_gather(&(WidePlaces){{joint}});
    return joint_bend(
        turning, GATHER(&(WidePlaces){{body_of(physics, joint->a)}}, Body, state.pose.rotation),
        GATHER(&(WidePlaces){{body_of(physics, joint->b)}}, Body, state.pose.rotation));
}

float physics_hinge_angle(const Physics *physics, JointId id) {
    int index = slots_find(&physics->joint_slots, id.bits);
    WideJoint joint;
    return index < 0 ? 0 : bend_of(physics, index, &joint).twist;
}

float physics_limit_excess(const Physics *physics, GroupId id) {
    int index = slots_find(&physics->group_slots, id.bits);
    float worst = 0;
    for (int i = 0; index >= 0 && i < group_of(physics, index)->makeup.joints.count; i++) {
        WideJoint joint;
        Bend bend = bend_of(physics, group_of(physics, index)->makeup.joints.items[i], &joint);
        if (!mask_any(limits_twist(&joint))) continue;
        worst = maxf(worst, maxf(joint.low - bend.twist, bend.twist - joint.high));
        if (mask_any(joint.ball)) worst = maxf(worst, bend_swing(&bend) - joint.swing);
    }
    return worst;
}

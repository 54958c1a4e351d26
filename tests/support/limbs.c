#include "tests/support/limbs.h"

Vec3 limbs_tip(const Fight *fight, int unit, const char *part) {
    const Ragdoll *body = &fight_unit(fight, unit)->body;
    return ragdoll_limb_tip(body, fight->field->physics, skeleton_find(body->skeleton, part));
}

const BodyState *limbs_part(const Fight *fight, int unit, const char *part) {
    const Ragdoll *body = &fight_unit(fight, unit)->body;
    return physics_body(fight->field->physics, body->parts[skeleton_find(body->skeleton, part)]);
}

Vec3 limbs_on_torso(const Fight *fight, int unit, const char *part) {
    return pose_local(limbs_part(fight, unit, "torso")->pose, limbs_tip(fight, unit, part));
}

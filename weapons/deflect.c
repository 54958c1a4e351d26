// The sphere that turns small projectiles aside, and the flick that shows it.
#include "weapons/weapon.h"

#define SPHERE_MASS_SHARE 0.01f // of the wielder's
#define FLICK_TIME 0.2f         // s

void weapon_add_deflector(Weapon *weapon, const DeflectDef *def, const Ragdoll *wielder,
                          Physics *physics) {
    if (!weapon->def) return;
    BodyId torso = wielder->parts[wielder->skeleton->torso];
    Pose pose = physics_body(physics, torso)->pose;
    BodyId sphere = physics_add_body(
        physics, &(BodyDef){.group = wielder->group,
                            .pose = pose,
                            .shape = {SHAPE_CAPSULE, .radius = def->radius * wielder->scale},
                            .mass = SPHERE_MASS_SHARE * wielder->mass,
                            .tag = {LAYER_SENSOR, weapon->owner, (int)weapon->side}});
    physics_add_joint(
        physics,
        &(JointDef){
            .kind = JOINT_BALL, .a = torso, .b = sphere, .anchor = pose.position, .axis = V3_UP});
    weapon->deflector = (Deflector){.def = def, .sphere = sphere};
}

void weapon_deflected(Weapon *weapon, Physics *physics, const Hit *hit) {
    (void)physics;
    if (!weapon->deflector.def) return;
    weapon->deflector.flick = FLICK_TIME * weapon->tempo;
    weapon->deflector.toward = hit->point;
}

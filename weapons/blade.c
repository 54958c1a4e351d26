#include "weapons/blade.h"

#define FULL_SPEED_SHARE 0.7f  // of the peak
#define COUCH_BODY_SHARE 0.25f // of the wielder's mass, which is behind a couched weapon

// These fit the default hardness to what the solver reports in duels. A cut comes down on a man who
// has the ground under him, and a charge carries him along. A thrust is still being driven as it
// lands, unless it is so short that the arm is already straight. A chain's head has its links
// behind it, and if it is a rod it turns.
#define CUT_STRUCK_MASS 50.0f // kg
#define TRUNK_SHARE 1.14f     // times the mass behind a cut, for the body that turns with it
#define WHIP_SHARE 1.23f      // the same for a stiff weapon in one hand, which gains most by that
#define CHARGED_MASS 33.0f    // kg
#define BUTT_SHARE 2.0f       // times the mass of the part that a mounted weapon drives
#define GORE_SHARE 1.3f       // the same at a run
#define THRUST_DRIVE 0.7f     // times the weapon's mass
#define SHORT_THRUST 0.77f    // of the mass behind it, at no length
#define LONG_THRUST 1.2f      // m
#define BALL_SHARE 1.12f      // times the head's mass
#define ROD_SHARE 0.95f

float blade_edge(float angle) {
    return (1 + maths_sin(angle)) / 2;
}

float blade_edge_toward(const Weapon *weapon, Quat rotation, Vec3 direction) {
    if (!weapon->def->edged || weapon->swing.def->style == STYLE_THRUST) return 1;
    Vec3 local = quat_rotate(quat_inverse(rotation), direction);
    return blade_edge(maths_atan2(fabsf(local.x), fabsf(local.y)));
}

float blade_kept(int earlier) {
    return maths_powf(1 - BLADE_CUT_LOSS, (float)earlier);
}

float blade_quality(float speed, float peak, float along, float edge, int earlier) {
    float raw = speed / (FULL_SPEED_SHARE * peak) * (1 + along) / 2 * edge;
    return clampf(raw, 0.5f, 1.5f) * blade_kept(earlier);
}

float blade_from_tip(const Weapon *weapon, float along) {
    const WeaponDef *def = weapon->def;
    return (1 - along) *
           (weapon->swing.def->reversed ? def->butt : v3_distance(def->heel, def->tip));
}

static float own_mass(const Weapon *weapon) {
    const WeaponDef *def = weapon->def;
    return (def->chain ? def->chain->head_mass : def->mass) * weapon->heft;
}

float blade_mass(const Weapon *weapon, const Ragdoll *wielder) {
    return own_mass(weapon) + (weapon->swing.couched ? COUCH_BODY_SHARE * wielder->mass : 0);
}

float blade_mass_behind(const Weapon *weapon, const Ragdoll *wielder, float along) {
    const WeaponDef *def = weapon->def;
    const SwingDef *swing = weapon->swing.def;
    const MassData *mass_data = &weapon->mass_data;
    if (weapon->swing.couched && weapon->holders[0].reach > 0)
        return mass_data->mass + wielder->mass;
    if (def->chain)
        return (def->chain->head_length > 0 ? ROD_SHARE : BALL_SHARE) * own_mass(weapon);
    if (swing->style == STYLE_THRUST) return mass_data->mass;
    float lever =
        along * (swing->reversed ? -def->butt : def->length) * weapon->scale - mass_data->center;
    return 1 / (1 / mass_data->mass + lever * lever / mass_data->inertia);
}

float blade_hardness(const Weapon *weapon, const Ragdoll *wielder, float along) {
    if (!isnan(weapon->def->hardness)) return weapon->def->hardness;
    float behind = blade_mass_behind(weapon, wielder, along), struck = COLLISION_STRUCK_MASS;
    if (weapon->swing.couched || weapon->holders[0].reach == 0) {
        struck = CHARGED_MASS;
        if (weapon->holders[0].reach == 0)
            behind *= weapon->swing.couched ? GORE_SHARE : BUTT_SHARE;
    } else if (weapon->swing.def->style == STYLE_CUT) {
        struck = CUT_STRUCK_MASS;
        behind *= weapon->holder_count == 1 && !weapon->def->chain ? WHIP_SHARE : TRUNK_SHARE;
    } else {
        behind += THRUST_DRIVE * own_mass(weapon);
        behind *= lerpf(SHORT_THRUST, 1, minf(weapon->def->length / LONG_THRUST, 1));
    }
    return collision_hardness(blade_mass(weapon, wielder), behind, struck);
}

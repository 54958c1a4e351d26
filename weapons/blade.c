#include "weapons/blade.h"

#include "weapons/range.h"

#define FULL_SPEED_SHARE 0.7f  // of the peak
#define CHAIN_SHARE 1.1f       // times the mass of its head, which a chain has behind it
#define COUCH_BODY_SHARE 0.25f // of the wielder's mass, which is behind a couched weapon

// These fit the default hardness to what the solver reports in duels. A cut comes down on a man who
// has the ground under him, and a thrust is still being driven as it lands.
#define CUT_STRUCK_MASS 50.0f // kg
#define THRUST_DRIVE 0.6f     // times the weapon's mass

float blade_edge(float angle) {
    return (1 + sinf(angle)) / 2;
}

float blade_edge_toward(const Weapon *weapon, Quat rotation, Vec3 direction) {
    if (!weapon->def->edged || weapon->swing.def->style == STYLE_THRUST) return 1;
    Vec3 local = quat_rotate(quat_inverse(rotation), direction);
    return blade_edge(atan2f(fabsf(local.x), fabsf(local.y)));
}

float blade_kept(int earlier) {
    return powf(1 - BLADE_CUT_LOSS, (float)earlier);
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

float blade_mass_behind(const Weapon *weapon, const Ragdoll *wielder) {
    const SwingDef *swing = weapon->swing.def;
    const Poise *poise = &weapon->poise;
    if (weapon->swing.couched && weapon->holders[0].reach > 0) return poise->mass + wielder->mass;
    if (weapon->def->chain) return CHAIN_SHARE * own_mass(weapon);
    if (swing->style == STYLE_THRUST) return poise->mass;
    float lever =
        range_sweet_spot(weapon, swing) - (swing->reversed ? -1.0f : 1.0f) * poise->center;
    return 1 / (1 / poise->mass + lever * lever / poise->inertia);
}

float blade_hardness(const Weapon *weapon, const Ragdoll *wielder) {
    if (!isnan(weapon->def->hardness)) return weapon->def->hardness;
    float behind = blade_mass_behind(weapon, wielder), struck = COLLISION_STRUCK_MASS;
    if (weapon->swing.def->style == STYLE_CUT)
        struck = CUT_STRUCK_MASS;
    else if (weapon->holders[0].reach > 0 && !weapon->swing.couched)
        behind += THRUST_DRIVE * own_mass(weapon);
    return collision_hardness(blade_mass(weapon, wielder), behind, struck);
}

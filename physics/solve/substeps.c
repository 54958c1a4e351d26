// How many substeps each island takes. The solver has 8 iterations whatever it is given, so this is
// the only way to more stiffness. Each cause asks for a number, and an island takes the greatest.
#include "physics/solve/step.h"

#define STRAINED_GAP 0.035f  // m of joint gap past which a group takes more
#define STRAINED_SHARE 0.02f // of its size, if that is less
#define STRAINED_EXCESS DEGREES(8)
#define STRAINED_SINKING 0.25f // of a limb's radius
#define HURTLING 30.0f         // m/s for each further substep of a jointed group
#define CHAIN_TURN 0.1f        // radians that a body of a chain may turn in one substep
#define CALM_CHAIN 10.0f       // rad/s: a slower one holds with none
#define CHAIN_BLOW 2.0f        // m/s at which a chain meets something
#define HEAVY_RATIO 6.0f       // of the masses of two groups that touch

enum { HEAVY_SUBSTEPS = 4, URGENCY_TO_SHARE = 8 };

// In a step of t seconds a body that spins at ω pulls its joints open by (ω t)² / 2 of its length.
static int for_chain(const Physics *physics, const Group *group) {
    float spin = 0;
    for (int i = 0; i < group->makeup.bodies.count; i++) {
        const Body *body = body_of(physics, group->makeup.bodies.items[i]);
        if (body->chained) spin = maxf(spin, v3_length(body->state.spin));
    }
    return spin > CALM_CHAIN ? 1 + (int)minf(spin * TICK_SECONDS / CHAIN_TURN, MAX_SUBSTEPS - 1)
                             : 1;
}

int substeps_for_group(const Physics *physics, const Group *group) {
    if (flag_get(&group->input.jolted)) return MAX_SUBSTEPS;
    return maxi(group->strain.substeps, group->makeup.chained ? for_chain(physics, group) : 1);
}

int substeps_for_link(const Physics *physics, const Link *link) {
    const Group *a = group_of(physics, link->a), *b = group_of(physics, link->b);
    if (a->makeup.layers & b->makeup.layers & LAYER_PROP) return MAX_SUBSTEPS;
    const Contact *contacts = link_contacts(physics, link);
    for (int i = 0; (a->makeup.chained || b->makeup.chained) && i < link->count; i++) {
        bool chained = body_of(physics, contacts[i].a)->chained ||
                       (contacts[i].b != NONE && body_of(physics, contacts[i].b)->chained);
        if (chained && contacts[i].asked && contacts[i].closing > CHAIN_BLOW) return MAX_SUBSTEPS;
    }
    const Group *heavy = a->extent.mass > b->extent.mass ? a : b,
                *light = a->extent.mass > b->extent.mass ? b : a;
    bool crushes = heavy->extent.mass > HEAVY_RATIO * light->extent.mass &&
                   (light->makeup.layers & (LAYER_PART | LAYER_PROP));
    return crushes ? HEAVY_SUBSTEPS : 1;
}

// A unit that swings a flail should not make all who lean on it take substeps.
bool substeps_worth_sharing(const Link *link) {
    return link->urgency >= URGENCY_TO_SHARE;
}

void substeps_review(Group *group, int taken) {
    // An error shrinks with the square of the step.
    float error =
        maxf(group->strain.joint_gap / minf(STRAINED_GAP, STRAINED_SHARE * group->makeup.size),
             group->strain.limit_excess / STRAINED_EXCESS);
    error = maxf(error, group->strain.sinking / STRAINED_SINKING);
    float strain = maxf((float)taken * sqrtf(error), group->extent.speed / HURTLING);
    int wanted = group->makeup.joints.count > 0 ? 1 + (int)minf(strain, MAX_SUBSTEPS - 1) : 1;
    // The limb that lands first is about to bear the whole body.
    if (group->strain.crashing && group->makeup.joints.count > 0)
        wanted = maxi(wanted, HEAVY_SUBSTEPS);
    // Over-relaxed friction overshoots, so a loaded contact creeps the way that its friction
    // pushes, at a speed that goes with the step.
    if (group->strain.unearned > WEDGED_SHARE * group->makeup.size) wanted = MAX_SUBSTEPS;
    group->strain.crashing = false;
    group->strain.substeps = maxi(wanted, group->strain.substeps - 1);
}

// What is done for a group whose joints do not hold even with substeps. Its contacts contradict
// each other, as for a body impaled on a platform or locked in a wheel, so they give way: they are
// all turned to push it out one way, and at last that way is up.
#include "physics/solve/step.h"

#define WRENCHED_SHARE 0.035f // of its size
#define WRENCHED_EXCESS DEGREES(15)
#define IMPALED 0.9f // of a limb's radius
#define SUNK 0.03f   // m into a solid
#define WRAPPED 0.2f // m into a pillar
#define ALONG 0.5f   // cosine between normals that push the same way
enum { STEPS_TO_YIELD = 5, STEPS_TO_TEAR = 10, STEPS_OF_RELIEF = 12 };

static void count_wrenching(Group *group, bool wrenched) {
    group->strain.wrenched_steps = wrenched ? group->strain.wrenched_steps + 1 : 0;
    group->strain.yielding_steps = group->strain.wrenched_steps >= STEPS_TO_YIELD
                                       ? STEPS_OF_RELIEF
                                       : maxi(group->strain.yielding_steps - 1, 0);
    group->strain.torn_steps = group->strain.wrenched_steps >= STEPS_TO_TEAR
                                   ? STEPS_OF_RELIEF
                                   : maxi(group->strain.torn_steps - 1, 0);
}

// Friction locks a wreck that leans on a wall, and the solver's error then drives it in until its
// joints burst. The same error, at the ground, can walk it up the wall.
static void watch_wedging(Group *group) {
    bool wedged = group->makeup.passive && maxf(group->strain.joint_gap, group->strain.unearned) >
                                               WEDGED_SHARE * group->makeup.size;
    group->strain.slipping_steps =
        wedged ? STEPS_OF_RELIEF : maxi(group->strain.slipping_steps - 1, 0);
}

void strain_watch(Group *group) {
    count_wrenching(group, group->strain.joint_gap > WRENCHED_SHARE * group->makeup.size ||
                               group->strain.limit_excess > WRENCHED_EXCESS ||
                               group->strain.sinking > IMPALED);
    if (group->strain.escaping) {
        group->strain.yielding_steps = STEPS_OF_RELIEF;
        if (group->strain.torn_steps > 0) group->strain.torn_steps = STEPS_OF_RELIEF;
    }
    group->strain.escaping = false;
    watch_wedging(group);
}

void strain_notice(Group *group, const Box *box, const Manifold *manifold) {
    for (int i = 0; i < manifold->count; i++)
        if (manifold->items[i].gap < -WRAPPED && way_out_is_pillar(group, box))
            group->strain.escaping = true;
}

static bool is_steep(const Contact *contact) {
    return contact->at.normal.z > 0 && contact->at.normal.z < FLOOR_SLOPE;
}

static bool is_pinched(const Contacts *contacts, int first) {
    const Contact *end = contacts->items + contacts->count;
    for (const Contact *one = contacts->items + first; one < end; one++)
        for (const Contact *other = one + 1; is_steep(one) && other < end; other++)
            if (is_steep(other) && maxf(one->at.gap, other->at.gap) < CONTACT_SKIN &&
                v3_dot(one->at.normal, other->at.normal) < 0)
                return true;
    return false;
}

// The sides of a narrow gully press with many times the weight of what is in it, and no solver
// could hold its joints.
void strain_widen_gully(Contacts *contacts, int first) {
    if (first == contacts->count || !is_pinched(contacts, first)) return;
    for (int i = first; i < contacts->count; i++) {
        Vec3 *normal = &contacts->items[i].at.normal;
        if (is_steep(&contacts->items[i]))
            *normal = v3_unit_or(v3_add(v3_unit_or(v3_flat(*normal), V3_ZERO), V3_UP), V3_UP);
    }
}

void strain_yield(Group *group, const Body *body, const Box *box, Vec3 way_out,
                  Manifold *manifold) {
    // The sides of a pillar could clamp it.
    float least = way_out_is_pillar(group, box) ? ALONG : -ALONG;
    int kept = 0;
    for (int i = 0; i < manifold->count; i++) {
        ManifoldPoint at = manifold->items[i];
        float agreement = v3_dot(at.normal, way_out);
        if (at.gap < -SUNK) {
            group->strain.escaping = true;
            at.point = body->state.pose.position;
            at.normal = way_out;
        } else if (agreement < least) {
            continue;
        }
        manifold->items[kept++] = at;
    }
    manifold->count = kept;
}

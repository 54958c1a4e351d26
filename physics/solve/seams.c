// A contact between two worlds is solved here, before either is stepped, as if its bodies had no
// joints. Both get the same impulse, so momentum is kept exactly. Joints only make a body harder to
// move, so the impulse errs on the small side and adds no energy; what overlap remains makes the
// link more urgent, and the next step puts it inside a world.
#include "physics/solve/step.h"

enum { SEAM_ITERATIONS = 4 };

// How fast a body's point will move along the normal once its forces have acted.
static float speed_ahead(const Body *body, const ManifoldPoint *at) {
    Vec3 lever = v3_cross(v3_sub(at->point, body->state.pose.position), at->normal);
    return v3_dot(body_velocity_at(&body->state, at->point), at->normal) +
           TICK_SECONDS * (v3_dot(body->controls.force, at->normal) / body->state.mass +
                           v3_dot(body->controls.torque, lever) / body->least_inertia);
}

// The speed that an impulse of 1 N·s gives the point, at most.
static float mobility(const Body *body, const ManifoldPoint *at) {
    Vec3 lever = v3_cross(v3_sub(at->point, body->state.pose.position), at->normal);
    return 1 / body->state.mass + v3_dot(lever, lever) / body->least_inertia;
}

static void add_impulse(Body *body, const ManifoldPoint *at, float impulse) {
    Vec3 force = v3_scale(at->normal, impulse / TICK_SECONDS);
    body->controls.force = v3_add(body->controls.force, force);
    body->controls.torque = v3_add(body->controls.torque,
                                   v3_cross(v3_sub(at->point, body->state.pose.position), force));
}

static void relax(const Physics *physics, const Contact *contact, float *total) {
    Body *a = body_of(physics, contact->a), *b = body_of(physics, contact->b);
    const ManifoldPoint *at = &contact->at;
    float lacking =
        contact_parting_speed(contact, TICK_SECONDS) - speed_ahead(a, at) + speed_ahead(b, at);
    float impulse = maxf(lacking / (mobility(a, at) + mobility(b, at)), -*total);
    if (impulse == 0) return;
    if (*total == 0) impacts_touch(physics, contact);
    *total += impulse;
    add_impulse(a, at, impulse);
    add_impulse(b, at, -impulse);
}

void seams_solve(Physics *physics) {
    physics->work->seams.count = physics->work->seam_impulses.count = 0;
    for (int i = 0; i < physics->work->links.count; i++) {
        const Link *link = &physics->work->links.items[i];
        for (int k = 0; link->seam && k < link->count; k++)
            array_push(&physics->work->seams, link_contacts(physics, link)[k]);
    }
    for (int i = 0; i < physics->work->seams.count; i++)
        impacts_foresee(physics, &physics->work->seams.items[i], TICK_SECONDS);
    array_extend(&physics->work->seam_impulses, physics->work->seams.count);
    for (int iteration = 0; iteration < SEAM_ITERATIONS; iteration++)
        for (int i = 0; i < physics->work->seams.count; i++)
            relax(physics, &physics->work->seams.items[i], &physics->work->seam_impulses.items[i]);
    for (int i = 0; i < physics->work->seams.count; i++)
        if (physics->work->seams.items[i].watched)
            impacts_add(physics, &physics->work->seams.items[i],
                        physics->work->seam_impulses.items[i], TICK_SECONDS);
}

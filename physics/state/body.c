#include "physics/state/body.h"

#define LEAST_MASS 0.001f   // kg
#define MOST_MASS 1e7f      // kg
#define LEAST_SIZE 0.001f   // m
#define MOST_SIZE 100.0f    // m, from a body's centre
#define MOST_SLENDER 100.0f // the ratio of a body's greatest inertia to its least

bool body_def_usable(const BodyDef *def) {
    return place_usable(def->pose.position) && quat_usable(def->pose.rotation) && def->mass > 0 &&
           v3_length(def->shape.half) <= MOST_SIZE && fabsf(def->shape.radius) <= MOST_SIZE &&
           fabsf(def->least_radius) <= MOST_SIZE && isfinite(def->mass + def->friction);
}

static void set_inertia(Body *body, float least_radius) {
    const Shape *shape = &body->state.shape;
    Vec3 half = shape->half, squares = glms_vec3_mul(half, half), axis = v3_unit_or(half, V3_ZERO);
    float length2 = v3_dot(half, half), radius2 = shape->radius * shape->radius;
    float ball = 0.4f * least_radius * least_radius, mass = body->state.mass;
    if (shape->kind == SHAPE_BOX) {
        float least = maxf(ball, length2 / 3 / MOST_SLENDER);
        for (int k = 0; k < 3; k++)
            body->inertia[k] = mass * maxf((length2 - squares.raw[k]) / 3, least);
        body->least_inertia = minf(body->inertia[0], minf(body->inertia[1], body->inertia[2]));
        return;
    }
    // A cylinder between two half balls, which have the share `caps` of the volume.
    float length = sqrtf(length2), caps = 2 * shape->radius / (2 * shape->radius + 3 * length);
    float across = lerpf(radius2 / 4 + length2 / 3,
                         0.4f * radius2 + length2 + 0.75f * length * shape->radius, caps);
    float along = maxf(lerpf(0.5f, 0.4f, caps) * radius2, maxf(ball, across / MOST_SLENDER));
    across = maxf(across, along);
    for (int k = 0; k < 3; k++) {
        body->inertia[k] = mass * (across + (along - across) * axis.raw[k] * axis.raw[k]);
        body->inertia[3 + k] = mass * (along - across) * axis.raw[k / 2] * axis.raw[k ? 2 : 1];
    }
    body->least_inertia = mass * along;
}

Body body_make(const BodyDef *def) {
    Shape shape = def->shape;
    shape.radius = maxf(shape.radius, LEAST_SIZE);
    for (int k = 0; k < 3 && shape.kind == SHAPE_BOX; k++)
        shape.half.raw[k] = maxf(fabsf(shape.half.raw[k]), LEAST_SIZE);
    Capsule hull = capsule_hull(&shape);
    Body body = {.state = {.pose = {def->pose.position, quat_normalize(def->pose.rotation)},
                           .mass = clampf(def->mass, LEAST_MASS, MOST_MASS),
                           .shape = shape,
                           .tag = def->tag},
                 .friction = maxf(def->friction, 0),
                 .hull_half = hull.half,
                 .hull_radius = hull.radius,
                 .extent = v3_length(shape.half),
                 .most_spin = def->chained ? MAX_CHAIN_SPIN : MAX_SPIN,
                 .report_impacts = def->report_impacts,
                 .chained = def->chained,
                 .skids = def->skids && def->tag.layer == LAYER_HELD,
                 .struck_step = NONE};
    set_inertia(&body, def->least_radius);
    return body;
}

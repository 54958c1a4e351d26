#include "physics/sweep.h"

#include "physics/state/state.h"

#define SLICE_ANGLE DEGREES(5)
#define MOST_SLICES 48.0f

typedef struct Search {
    const Physics *physics;
    const Sweep *sweep;
    Capsule probe; // holds the whole motion
    Approach *approaches;
    int count, most;
} Search;

// Where a body will be after some seconds.
static Pose pose_ahead(const BodyState *body, float seconds) {
    if (seconds == 0) return body->pose;
    Vec3 half = v3_scale(body->spin, seconds / 2);
    // The series of the tangent: a quaternion (tan(a) × axis, 1) turns by 2a.
    half = v3_scale(half, 1 + v3_dot(half, half) / 3);
    Quat turn = quat_normalize((Quat){{half.x, half.y, half.z, 1}});
    return (Pose){v3_mad(body->pose.position, body->velocity, seconds),
                  quat_mul(turn, body->pose.rotation)};
}

static float turn_travel(const BodyState *body) {
    return v3_length(body->spin) * v3_length(body->shape.half) * TICK_SECONDS;
}

// One thing that the capsule may meet: a body, or else a solid's box.
typedef struct Obstacle {
    const BodyState *body;
    const Box *box;
} Obstacle;

// How they stand at `time`. Returns false if they are further apart than `reach`.
static bool measure(const Sweep *sweep, Obstacle obstacle, float time, float reach,
                    Approach *approach) {
    BodyState mover = *sweep->body, other;
    mover.pose = pose_ahead(sweep->body, time * TICK_SECONDS);
    Manifold manifold;
    manifold_start(&manifold, reach);
    if (obstacle.body) {
        other = *obstacle.body;
        other.pose = pose_ahead(obstacle.body, time * TICK_SECONDS);
        collide_bodies(&mover, &other, &manifold);
    } else {
        collide_body_box(&mover, obstacle.box, &manifold);
    }
    const ManifoldPoint *nearest = manifold_deepest(&manifold);
    if (!nearest) return false;
    Vec3 half = mover.shape.half,
         on_axis = v3_mad(nearest->point, nearest->normal, nearest->gap + mover.shape.radius);
    float along = v3_dot(pose_local(mover.pose, on_axis), half) / maxf(v3_dot(half, half), 1e-12f);
    approach->time = time;
    approach->gap = nearest->gap;
    approach->normal = nearest->normal;
    approach->along = clampf(along, -1, 1);
    approach->point = obstacle.body
                          ? pose_point(obstacle.body->pose, pose_local(other.pose, nearest->point))
                          : nearest->point;
    return true;
}

static void list(Search *search, const Approach *approach) {
    int at = mini(search->count, search->most - 1);
    if (search->count == search->most && search->approaches[at].time <= approach->time) return;
    for (; at > 0 && search->approaches[at - 1].time > approach->time; at--)
        search->approaches[at] = search->approaches[at - 1];
    search->approaches[at] = *approach;
    search->count = mini(search->count + 1, search->most);
}

// No part of a gap can close faster than `travel` a tick, so the slices across it are skipped.
static void follow(Search *search, Obstacle obstacle, Approach now) {
    const Sweep *sweep = search->sweep;
    const BodyState *mover = sweep->body, *other = obstacle.body;
    Vec3 velocity = other ? v3_sub(mover->velocity, other->velocity) : mover->velocity;
    float travel = v3_length(velocity) * TICK_SECONDS + turn_travel(mover) +
                   (other ? turn_travel(other) : 0) + 1e-6f;
    float slices =
        maxf(travel / mover->shape.radius, v3_length(mover->spin) * TICK_SECONDS / SLICE_ANGLE);
    float slice = 1 / clampf(slices, 1, MOST_SLICES);
    Approach best = {.gap = INFINITY};
    for (float time = 0;
         measure(sweep, obstacle, time, travel * (1 - time) + sweep->margin, &now);) {
        if (now.gap < best.gap) best = now;
        if (now.gap <= 0 || time >= 1) break;
        time = minf(time + maxf(now.gap / travel, slice), 1);
    }
    if (best.gap <= sweep->margin) list(search, &best);
}

static void visit_group(void *context, int index) {
    Search *search = context;
    const Physics *physics = search->physics;
    const Group *group = group_of(physics, index);
    const Sweep *sweep = search->sweep;
    if (!(group->makeup.layers & sweep->layers) ||
        !sweep->meets(sweep->context, group->makeup.owner))
        return;
    for (int block = 0; block < group->extent.blocks.count; block++)
        for (unsigned near = group_test(physics, group, block, &search->probe); near;
             near &= near - 1) {
            int body = group->makeup.bodies.items[block * BLOCK_CAPSULES + __builtin_ctz(near)];
            const BodyState *state = &body_of(physics, body)->state;
            if (state->tag.layer & sweep->layers)
                follow(search, (Obstacle){.body = state},
                       (Approach){{physics->body_slots.handles.items[body]}, .tag = state->tag});
        }
}

static void visit_solid(void *context, int index) {
    Search *search = context;
    const Solid *solid = &search->physics->solids.items[index];
    Tag tag = {LAYER_SOLID, NO_OWNER, solid->index};
    if (!solid->unseen) follow(search, (Obstacle){.box = &solid->box}, (Approach){.tag = tag});
}

int physics_sweep(const Physics *physics, const Sweep *sweep, Approach *approaches, int most) {
    const BodyState *body = sweep->body;
    Search search = {
        physics,    sweep, capsule_around(pose_ahead(body, TICK_SECONDS / 2), &body->shape),
        approaches, 0,     most};
    search.probe.radius +=
        sweep->margin + (v3_length(body->velocity) * TICK_SECONDS + turn_travel(body)) / 2;
    Bounds bounds = bounds_around(search.probe.center, search.probe.half, search.probe.radius);
    if (sweep->layers & LAYER_SOLID) grid_visit(&physics->solid_grid, bounds, visit_solid, &search);
    grid_visit(&physics->group_grid, bounds, visit_group, &search);
    return search.count;
}

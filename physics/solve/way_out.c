// Which way a solid pushes out a group that yields.
#include "physics/query.h"
#include "physics/solve/step.h"

#define KERB 0.2f     // m above a group's lowest point, up to which a solid is its floor
#define AGAINST 0.02f // m

// How far the group reaches against a direction, from a place.
static float trailing_reach(const Physics *physics, const Group *group, Vec3 from, Vec3 direction) {
    float least = INFINITY;
    for (int i = 0; i < group->makeup.bodies.count; i++) {
        const BodyState *body = &body_of(physics, group->makeup.bodies.items[i])->state;
        if (body->tag.layer & LAYERS_GHOSTLY) continue;
        Capsule around = capsule_around(body->pose, &body->shape);
        least = minf(least, v3_dot(v3_sub(around.center, from), direction) -
                                fabsf(v3_dot(around.half, direction)) - around.radius);
    }
    return -least;
}

typedef struct Room {
    const Physics *physics;
    Vec3 place;
    bool taken;
} Room;

static void try_solid(void *context, int solid) {
    Room *room = context;
    const Box *box = &room->physics->solids.items[solid].box;
    Vec3 outside = v3_sub(v3_abs(box_local(box, v3_sub(room->place, box->center))), box->half);
    room->taken |= glms_vec3_max(outside) < 0;
}

// Whether the way from a place along a line is clear of the ground and of other solids.
static bool has_room(const Physics *physics, Vec3 from, Vec3 line) {
    enum { SAMPLES = 4 };
    for (int i = 0; i < SAMPLES; i++) {
        Room room = {physics, v3_mad(from, line, ((float)i + 0.5f) / SAMPLES), false};
        if (room.place.z < terrain_height(&physics->def.terrain, room.place.x, room.place.y))
            return false;
        grid_visit(&physics->solid_grid, bounds_around(room.place, V3_ZERO, 0), try_solid, &room);
        if (room.taken) return false;
    }
    return true;
}

bool way_out_is_pillar(const Group *group, const Box *box) {
    Bounds own = group->extent.solid_bounds, solid = box_bounds(box);
    Vec3 own_size = v3_sub(own.high, own.low), size = v3_sub(solid.high, solid.low);
    float width = maxf(size.x, size.y);
    return solid.high.z > own.high.z && size.z > width && width < 2 * maxf(own_size.x, own_size.y);
}

typedef struct Walls {
    const Physics *physics;
    const Group *group;
    int count;
} Walls;

static void count_wall(void *context, int solid) {
    Walls *walls = context;
    const Group *group = walls->group;
    const Solid *met = &walls->physics->solids.items[solid];
    if (met->unseen || box_bounds(&met->box).high.z < group->extent.solid_bounds.low.z + KERB)
        return;
    Manifold manifold;
    manifold_start(&manifold, AGAINST);
    for (int i = 0; i < group->makeup.bodies.count && !manifold.count; i++) {
        const BodyState *body = &body_of(walls->physics, group->makeup.bodies.items[i])->state;
        if (!(body->tag.layer & LAYERS_GHOSTLY)) collide_body_box(body, &met->box, &manifold);
    }
    walls->count += manifold.count > 0;
}

// Whether the group is against more than one solid, besides its floor.
static bool is_hemmed_in(const Physics *physics, const Group *group) {
    Walls walls = {physics, group, 0};
    grid_visit(&physics->solid_grid, group->extent.solid_bounds, count_wall, &walls);
    return walls.count > 1;
}

Vec3 way_out_find(const Physics *physics, const Group *group, const Box *box) {
    Vec3 best = V3_UP;
    // The ways out of two solids may be opposed, but up suits them all. Up a pillar is a long way.
    if (group->strain.torn_steps > 0 &&
        (!way_out_is_pillar(group, box) || is_hemmed_in(physics, group)))
        return best;
    float shortest = INFINITY;
    for (int k = 0; k < 6; k++) {
        Vec3 way = v3_scale(box->axes[k / 2], k % 2 ? -1.0f : 1.0f);
        Vec3 face = v3_mad(box->center, way, box->half.raw[k / 2]);
        float distance = trailing_reach(physics, group, face, way);
        float length = distance + trailing_reach(physics, group, face, v3_scale(way, -1));
        Vec3 exit =
            v3_mad(group->extent.center, way, v3_dot(v3_sub(face, group->extent.center), way));
        if (distance >= shortest || !has_room(physics, exit, v3_scale(way, length))) continue;
        shortest = distance;
        best = way;
    }
    return best;
}

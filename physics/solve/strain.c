// What is done for a group whose joints do not hold even with substeps. Its contacts contradict
// each other, as for a body impaled on a platform or locked in a wheel, so they give way: they are
// all turned to push it out one way, and at last that way is up.
#include "physics/query.h"
#include "physics/solve/step.h"

#define WRENCHED_SHARE 0.035f // of its size
#define WRENCHED_EXCESS DEGREES(15)
#define IMPALED 0.9f // of a limb's radius
#define SUNK 0.03f   // m into a solid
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

void strain_watch(Group *group) {
    count_wrenching(group, group->strain.joint_gap > WRENCHED_SHARE * group->makeup.size ||
                               group->strain.limit_excess > WRENCHED_EXCESS ||
                               group->strain.sinking > IMPALED);
    if (group->strain.escaping) {
        group->strain.yielding_steps = STEPS_OF_RELIEF;
        if (group->strain.torn_steps > 0) group->strain.torn_steps = STEPS_OF_RELIEF;
    }
    group->strain.escaping = false;
}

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

Vec3 strain_way_out(const Physics *physics, const Group *group, const Box *box) {
    Vec3 best = V3_UP;
    // The ways out of two solids may be opposed, but up suits them all.
    if (group->strain.torn_steps > 0) return best;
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

void strain_yield(Group *group, const Body *body, Vec3 way_out, Manifold *manifold) {
    int kept = 0;
    for (int i = 0; i < manifold->count; i++) {
        ManifoldPoint at = manifold->items[i];
        float agreement = v3_dot(at.normal, way_out);
        if (at.gap < -SUNK) {
            group->strain.escaping = true;
            at.point = body->state.pose.position;
            at.normal = way_out;
        } else if (agreement < -ALONG) {
            continue;
        }
        manifold->items[kept++] = at;
    }
    manifold->count = kept;
}

#include "physics/query.h"

#include "physics/collide/terrain.h"
#include "physics/state/state.h"

#define RAY_PIECE 4.0f // m: a long ray asks the grid a piece at a time, and stops at the first hit
#define PAST_THE_END 1.000001f
enum { MOST_RAY_PIECES = 256 };

typedef struct Query Query;

struct Query {
    const Physics *physics;
    Filter filter;
    Capsule probe;
    void (*try_capsule)(Query *query, const Capsule *capsule, Touch what);
    void (*try_box)(Query *query, const Box *box, Touch what);
    RayCast cast;
    Touch *touches;
    int count, most; // a ray has no most, as each touch replaces the last
};

static const Touch terrain_touch = {.tag = {LAYER_TERRAIN, NO_OWNER, 0}};

static void try_body(Query *query, int index) {
    const BodyState *body = &body_of(query->physics, index)->state;
    int skip = query->filter.skip_owner;
    if (!(body->tag.layer & query->filter.layers) || (skip != NO_OWNER && body->tag.owner == skip))
        return;
    Touch what = {.body = {query->physics->body_slots.handles.items[index]}, .tag = body->tag};
    if (body->shape.kind == SHAPE_BOX) {
        Box box = box_at(body->pose, body->shape.half);
        query->try_box(query, &box, what);
    } else {
        Capsule capsule = capsule_around(body->pose, &body->shape);
        query->try_capsule(query, &capsule, what);
    }
}

static void visit_group(void *context, int index) {
    Query *query = context;
    if (query->count == query->most) return;
    const Group *group = group_of(query->physics, index);
    if (!(group->makeup.layers & query->filter.layers)) return;
    for (int block = 0; block < group->extent.blocks.count; block++)
        for (unsigned near = group_test(query->physics, group, block, &query->probe); near;
             near &= near - 1)
            try_body(query,
                     group->makeup.bodies.items[block * BLOCK_CAPSULES + __builtin_ctz(near)]);
}

static void visit_solid(void *context, int index) {
    Query *query = context;
    const Solid *solid = &query->physics->solids.items[index];
    if (!solid->unseen && query->count != query->most)
        query->try_box(query, &solid->box, (Touch){.tag = {LAYER_SOLID, NO_OWNER, solid->index}});
}

// Aims the query's probe, tries the solids and bodies near it, and returns its bounds.
static Bounds probe_between(Query *query, Vec3 from, Vec3 to, float radius) {
    const Physics *physics = query->physics;
    query->probe = (Capsule){v3_lerp(from, to, 0.5f), v3_scale(v3_sub(to, from), 0.5f), radius};
    Bounds bounds = bounds_around(query->probe.center, query->probe.half, radius + CONTACT_SKIN);
    if (query->filter.layers & LAYER_SOLID)
        grid_visit(&physics->solid_grid, bounds, visit_solid, query);
    if (query->filter.layers & physics->layers)
        grid_visit(&physics->group_grid, bounds, visit_group, query);
    return bounds;
}

static void note_hit(Query *query, Touch what) {
    what.point = v3_mad(query->cast.from, query->cast.line, query->cast.along);
    what.normal = query->cast.normal;
    what.along = minf(query->cast.along, 1);
    query->touches[0] = what;
    query->count = 1;
}

static void ray_capsule(Query *query, const Capsule *capsule, Touch what) {
    if (cast_capsule(&query->cast, capsule)) note_hit(query, what);
}

static void ray_box(Query *query, const Box *box, Touch what) {
    if (cast_box(&query->cast, box)) note_hit(query, what);
}

bool physics_ray(const Physics *physics, Vec3 from, Vec3 to, Filter filter, Touch *touch) {
    if (!place_usable(from) || !place_usable(to)) return false;
    Query query = {.physics = physics,
                   .filter = filter,
                   .try_capsule = ray_capsule,
                   .try_box = ray_box,
                   .cast = {from, v3_sub(to, from), PAST_THE_END, V3_UP},
                   .touches = touch,
                   .most = NONE};
    if ((filter.layers & LAYER_TERRAIN) && terrain_cast(&physics->def.terrain, &query.cast))
        note_hit(&query, terrain_touch);
    int pieces = 1 + (int)minf(v3_length(v3_flat(query.cast.line)) / RAY_PIECE, MOST_RAY_PIECES);
    for (int i = 0; i < pieces && (float)i / (float)pieces < query.cast.along; i++)
        probe_between(&query, v3_lerp(from, to, (float)i / (float)pieces),
                      v3_lerp(from, to, minf((float)(i + 1) / (float)pieces, query.cast.along)), 0);
    return query.count > 0;
}

static void note_overlap(Query *query, const Manifold *manifold, Touch what) {
    const ManifoldPoint *deepest = manifold_deepest(manifold);
    if (!deepest || query->count >= query->most) return;
    const Capsule *probe = &query->probe;
    float along = v3_dot(v3_sub(deepest->point, probe->center), probe->half) /
                  maxf(v3_dot(probe->half, probe->half), 1e-12f);
    what.point = deepest->point;
    what.normal = deepest->normal;
    what.along = clampf((along + 1) / 2, 0, 1);
    query->touches[query->count++] = what;
}

static void overlap_capsule(Query *query, const Capsule *capsule, Touch what) {
    Manifold manifold;
    manifold_start(&manifold, 0);
    collide_capsules(&query->probe, capsule, &manifold);
    note_overlap(query, &manifold, what);
}

static void overlap_box(Query *query, const Box *box, Touch what) {
    Manifold manifold;
    manifold_start(&manifold, 0);
    collide_capsule_box(&query->probe, box, &manifold);
    note_overlap(query, &manifold, what);
}

int physics_overlap(const Physics *physics, Vec3 from, Vec3 to, float radius, Filter filter,
                    Touch *touches, int most) {
    if (!place_usable(from) || !place_usable(to) || !(radius >= 0 && radius <= MAX_DISTANCE))
        return 0;
    Query query = {.physics = physics,
                   .filter = filter,
                   .try_capsule = overlap_capsule,
                   .try_box = overlap_box,
                   .touches = touches,
                   .most = most};
    Bounds bounds = probe_between(&query, from, to, radius);
    if (filter.layers & LAYER_TERRAIN) {
        const Terrain *terrain = &physics->def.terrain;
        Manifold manifold;
        manifold_start(&manifold, 0);
        terrain_collide_capsule(terrain, terrain_patch(terrain, bounds), &query.probe, &manifold);
        note_overlap(&query, &manifold, terrain_touch);
    }
    return query.count;
}

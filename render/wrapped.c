#include "render/wrapped.h"

#include "render/meshes.h"

static const float LEVEL = 0.999f; // of a normal's z, on the cap of a round shape
static const float BEVEL = 0.02f;  // of a box's thinnest side, so that its image reaches its edges

// As the primitives' vertex shader finds it.
static Vec3 rounding_of(PieceShape shape, Vec3 half) {
    Vec3 r = half;
    Rounding rounding = mesh_rounding(shape);
    if (rounding == ROUND_CAPS) r.z = minf(half.z, maxf(half.x, half.y));
    if (rounding == ROUND_EDGES) r = glms_vec3_broadcast(BEVEL * glms_vec3_min(half));
    if (rounding == ROUND_TUBE) r.x = r.y = minf(half.z, 0.4f * minf(half.x, half.y));
    return r;
}

// `at` is in the box from -1 to 1. From above, the image's top is to the front.
static Vec2 flat_spot(Vec3 at, Vec3 facing) {
    Vec3 size = glms_vec3_abs(facing);
    Vec2 spot = {{copysignf(1, -facing.z) * at.y, at.x}};
    if (size.x >= maxf(size.y, size.z)) spot = (Vec2){{copysignf(1, facing.x) * at.y, at.z}};
    if (size.y > maxf(size.x, size.z)) spot = (Vec2){{copysignf(1, -facing.y) * at.x, at.z}};
    return (Vec2){{0.5f + spot.x / 2, 0.5f - spot.y / 2}};
}

// The turn is measured from the triangle's middle, so that none spans the seam.
static Vec2 round_spot(Vec3 at, Vec3 middle) {
    float turn = v3_yaw(middle);
    if (v3_length(v3_flat(at)) > 1e-3f) turn += remainderf(v3_yaw(at) - turn, 2 * PI);
    return (Vec2){{0.5f + turn / (2 * PI), 0.5f - at.z / 2}};
}

static void map_triangle(ModelVertex corners[3], Vec3 half, bool round) {
    Vec3 at[3], middle = V3_ZERO, facing = V3_ZERO;
    for (int i = 0; i < 3; i++) {
        at[i] = glms_vec3_div(corners[i].position, half);
        middle = v3_add(middle, at[i]);
        facing = v3_add(facing, corners[i].normal);
    }
    bool capped = fabsf(at[0].z - at[1].z) + fabsf(at[0].z - at[2].z) < 1 - LEVEL;
    for (int i = 0; i < 3; i++)
        corners[i].spot = round && !capped ? round_spot(at[i], middle) : flat_spot(at[i], facing);
}

Model wrapped_model(PieceShape shape, Vec3 half, Arena *arena) {
    Meshes meshes = meshes_build();
    MeshRange range = meshes.ranges[shape][DETAIL_COUNT - 1];
    Model model = {.vertices = {ARENA_NEW(arena, ModelVertex, range.count), range.count},
                   .indices = {ARENA_NEW(arena, uint32_t, range.count), range.count},
                   .surfaces = {ARENA_NEW(arena, Surface, 1), 1},
                   .half = half};
    model.surfaces.items[0] =
        (Surface){0, range.count, NO_IMAGE, NO_IMAGE, .wraps = {WRAP_CLAMP, WRAP_CLAMP}};
    Vec3 r = rounding_of(shape, half);
    bool round = shape != PIECE_BOX && shape != PIECE_WEDGE && shape != PIECE_BLADE;
    for (int i = 0; i < range.count; i++) {
        const MeshVertex *vertex = &meshes.vertices.items[meshes.indices.items[range.first + i]];
        model.vertices.items[i] = (ModelVertex){
            v3_add(glms_vec3_mul(vertex->anchor, v3_sub(half, r)),
                   glms_vec3_mul(vertex->offset, r)),
            glms_vec3_normalize(glms_vec3_div(vertex->normal, r)), .color = {255, 255, 255, 255}};
        model.indices.items[i] = (uint32_t)i;
        if (i % 3 == 2) map_triangle(&model.vertices.items[i - 2], half, round);
    }
    meshes_free(&meshes);
    return model;
}

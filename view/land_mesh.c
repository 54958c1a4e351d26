#include "view/land_mesh.h"

enum { CLIFF_BANDS = 4, PEAK_SIDES = 6 };

// Each band of a cliff: how far down it ends, how far its corners wander, and its shade.
static const struct {
    float depth, wander, shade;
} BANDS[CLIFF_BANDS + 1] = {
    {0, 0, 1}, {0.35f, 0, 1}, {3, 0.45f, 1}, {11, 0.9f, 0.88f}, {70, 2, 0.8f}};

static const float CLIFF_STEP_M = 2.5f;
static const float ROCKY_BELOW = 0.8f, ROCKY_SHARPNESS = 2.5f; // of the normal's z
static const float FACET_SHARE = 0.55f;
static const float SEA_M = 2500;
static const float HORIZON_M = 520; // beyond the map's corners

float landscape_noise(int x, int y, int salt) {
    Rng rng = rng_make((uint64_t)(uint32_t)x << 32 | (uint32_t)y, (uint64_t)salt);
    return rng_range(&rng, -1, 1);
}

static Vec3 face_normal(Vec3 a, Vec3 b, Vec3 c) {
    return v3_unit_or(v3_cross(v3_sub(b, a), v3_sub(c, a)), V3_UP);
}

static void add_triangle(LandMesh *mesh, Vec3 a, Vec3 b, Vec3 c, Rgba color) {
    Vec3 normal = face_normal(a, b, c);
    array_push(&mesh->triangles, (GroundVertex){a, normal, color, 1});
    array_push(&mesh->triangles, (GroundVertex){b, normal, color, 1});
    array_push(&mesh->triangles, (GroundVertex){c, normal, color, 1});
}

// Rock shows where the ground round a corner is steep, so its edge follows the contours and not
// the triangles.
static GroundVertex turf_vertex(const LandMesh *mesh, int x, int y, Vec3 facet) {
    const Lattice *lattice = &mesh->lattice;
    Vec3 at = lattice_corner(lattice, x, y);
    Vec3 along_x = v3_sub(lattice_corner(lattice, x + 1, y), lattice_corner(lattice, x - 1, y));
    Vec3 along_y = v3_sub(lattice_corner(lattice, x, y + 1), lattice_corner(lattice, x, y - 1));
    Vec3 rounded = v3_unit_or(v3_cross(along_x, along_y), facet);
    float cover = 0.5f + (rounded.z - ROCKY_BELOW) * ROCKY_SHARPNESS;
    Vec3 normal = glms_vec3_normalize(v3_lerp(rounded, facet, FACET_SHARE));
    return (GroundVertex){at, normal, rgba(lattice->assets->map.cliff_color, cover),
                          mesh->sunshine[y * (lattice->columns + 1) + x]};
}

static void add_turf(LandMesh *mesh, int x, int y, const Vec3 corners[4]) {
    static const int order[] = {0, 1, 2, 0, 2, 3};
    for (int i = 0; i < COUNT_OF(order); i++) {
        int half = i / 3, at = order[i];
        Vec3 facet = face_normal(corners[0], corners[half + 1], corners[half + 2]);
        array_push(&mesh->triangles,
                   turf_vertex(mesh, x + (at == 1 || at == 2), y + (at >= 2), facet));
    }
}

// It depends on the place alone, so that neighbouring faces meet.
static Vec3 cliff_point(Vec3 top, int band) {
    int x = (int)lroundf(top.x * 8), y = (int)lroundf(top.y * 8);
    Vec3 wander = v3(landscape_noise(x, y, band), landscape_noise(x, y, band + 8),
                     2 * landscape_noise(x, y, band + 16));
    return v3_mad(v3_mad(top, V3_UP, -BANDS[band].depth), wander, BANDS[band].wander);
}

// The ground is on the left of the way from `from` to `to`.
static void add_cliff(LandMesh *mesh, Vec3 from, Vec3 to) {
    const Assets *assets = mesh->lattice.assets;
    int most = maxi(LATTICE_MOST_CELLS / maxi(mesh->lattice.columns, mesh->lattice.rows), 1);
    int steps = (int)clampf(v3_distance(from, to) / CLIFF_STEP_M, 1, (float)most);
    for (int i = 0; i < steps * CLIFF_BANDS; i++) {
        int step = i / CLIFF_BANDS, band = i % CLIFF_BANDS + 1;
        Vec3 a = v3_lerp(from, to, (float)step / (float)steps);
        Vec3 b = step + 1 == steps ? to : v3_lerp(from, to, (float)(step + 1) / (float)steps);
        Vec3 middle = v3_lerp(a, b, 0.5f), color = assets->map.cliff_color;
        if (band == 1) color = v3_scale(assets_ground_color(assets, middle.x, middle.y), 0.85f);
        Rgba shade = rgba(v3_scale(color, BANDS[band].shade), 0);
        Vec3 upper = cliff_point(a, band - 1), lower = cliff_point(b, band);
        add_triangle(mesh, upper, cliff_point(a, band), lower, shade);
        add_triangle(mesh, upper, lower, cliff_point(b, band - 1), shade);
    }
}

bool land_mesh_add_block(LandMesh *mesh, int left, int bottom) {
    bool rim = false;
    static const int beyond[4][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    for (int cell = 0; cell < BLOCK_CELLS * BLOCK_CELLS; cell++) {
        int x = left + cell % BLOCK_CELLS, y = bottom + cell / BLOCK_CELLS;
        Vec3 at[4], unused[4];
        if (!lattice_cell(&mesh->lattice, x, y, at)) continue;
        add_turf(mesh, x, y, at);
        for (int i = 0; i < 4; i++) {
            if (lattice_cell(&mesh->lattice, x + beyond[i][0], y + beyond[i][1], unused)) continue;
            add_cliff(mesh, at[i], at[(i + 1) % 4]);
            rim = true;
        }
    }
    return rim;
}

void land_mesh_add_peak(LandMesh *mesh, int index) {
    const MapAsset *map = &mesh->lattice.assets->map;
    float distance =
        glms_vec2_norm(map->size) / 2 + HORIZON_M * (1 + 0.35f * landscape_noise(index, 0, 1));
    Vec3 center = v3_scale(v3_from_yaw(2 * PI * (float)index / HORIZON_PEAKS), distance);
    float radius = distance * (0.2f + 0.06f * landscape_noise(index, 0, 2));
    Vec3 top = v3(center.x, center.y, distance * (0.05f + 0.04f * landscape_noise(index, 0, 3)));
    Vec3 rings[2][PEAK_SIDES];
    for (int i = 0; i < PEAK_SIDES; i++) {
        Vec3 out = v3_from_yaw(2 * PI * (float)i / PEAK_SIDES + (float)index);
        rings[0][i] = v3_mad(center, out, radius * (0.3f + 0.1f * landscape_noise(index, i, 4)));
        rings[0][i].z = top.z * (0.6f + 0.2f * landscape_noise(index, i, 5));
        rings[1][i] = v3_mad(v3(center.x, center.y, -70), out, 1.3f * radius);
    }
    Rgba color = rgba(v3_lerp(map->ground_color, v3_scale(map->sky_color, 0.7f), 0.6f), 0);
    for (int i = 0; i < PEAK_SIDES; i++) {
        int next = (i + 1) % PEAK_SIDES;
        add_triangle(mesh, top, rings[0][i], rings[0][next], color);
        add_triangle(mesh, rings[0][i], rings[1][i], rings[1][next], color);
        add_triangle(mesh, rings[0][i], rings[1][next], rings[0][next], color);
    }
}

void land_mesh_add_sea_bed(LandMesh *mesh) {
    const MapAsset *map = &mesh->lattice.assets->map;
    float depth = map->water - WATER_CLEAR_M;
    Rgba color = rgba(map->cliff_color, 0);
    Vec3 low = v3(-SEA_M, -SEA_M, depth), high = v3(SEA_M, SEA_M, depth);
    add_triangle(mesh, low, v3(SEA_M, -SEA_M, depth), high, color);
    add_triangle(mesh, low, high, v3(-SEA_M, SEA_M, depth), color);
}

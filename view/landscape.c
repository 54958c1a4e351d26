#include "view/landscape.h"

#include "base/hash.h"
#include "view/lattice.h"

enum { PATCH_CELLS = 8 }; // along a side
enum { CLIFF_BANDS = 4, HORIZON_PEAKS = 56, PEAK_SIDES = 6 };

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

static const float TURF_MOST_CELL_M = 12;
enum { TURF_LEAST_ALPHA = 136 }; // from which the shader shows no rock

typedef struct Builder {
    const MapAsset *map;
    Landscape *landscape;
    Lattice lattice;
    bool distant;                 // the terrain is done, and the horizon is next
    float *sunshine;              // of each of its corners
    ARRAY(GroundVertex) unsorted; // the triangles of the next patches
} Builder;

float landscape_noise(int x, int y, int salt) {
    Rng rng = rng_make((uint64_t)(uint32_t)x << 32 | (uint32_t)y, (uint64_t)salt);
    return rng_range(&rng, -1, 1);
}

static Vec3 face_normal(Vec3 a, Vec3 b, Vec3 c) {
    return v3_unit_or(v3_cross(v3_sub(b, a), v3_sub(c, a)), V3_UP);
}

static void add_triangle(Builder *builder, Vec3 a, Vec3 b, Vec3 c, Rgba color) {
    Vec3 normal = face_normal(a, b, c);
    array_push(&builder->unsorted, (GroundVertex){a, normal, color, 1});
    array_push(&builder->unsorted, (GroundVertex){b, normal, color, 1});
    array_push(&builder->unsorted, (GroundVertex){c, normal, color, 1});
}

static bool is_of_kind(const Builder *builder, const GroundVertex corners[3], GroundKind kind) {
    Vec3 a = corners[0].position, b = corners[1].position, c = corners[2].position;
    if (kind == GROUND_CASTER)
        return !builder->distant && v3_dot(v3_cross(v3_sub(b, a), v3_sub(c, a)), TO_SUN) < 0;
    if (minf(minf(a.z, b.z), c.z) < builder->map->water + BEACH_M) return kind == GROUND_WET;
    if (builder->distant) return kind == GROUND_DISTANT;
    bool turf = mini(mini(corners[0].color.a, corners[1].color.a), corners[2].color.a) >=
                    TURF_LEAST_ALPHA &&
                (float)builder->lattice.stride * builder->map->terrain.cell <= TURF_MOST_CELL_M;
    return kind == (turf ? GROUND_TURF : GROUND_ROCKY);
}

// Moves the unsorted triangles into the landscape, as a patch for each kind.
static void close_patches(Builder *builder) {
    Landscape *landscape = builder->landscape;
    for (GroundKind kind = 0; kind < GROUND_KIND_COUNT; kind++) {
        int first = landscape->triangles.count;
        Vec3 low = glms_vec3_broadcast(INFINITY), high = glms_vec3_broadcast(-INFINITY);
        for (int i = 0; i < builder->unsorted.count; i += 3) {
            const GroundVertex *corners = &builder->unsorted.items[i];
            if (!is_of_kind(builder, corners, kind)) continue;
            for (int k = 0; k < 3; k++) {
                array_push(&landscape->triangles, corners[k]);
                low = glms_vec3_minv(low, corners[k].position);
                high = glms_vec3_maxv(high, corners[k].position);
            }
        }
        if (landscape->triangles.count > first)
            array_push(&landscape->patches,
                       (GroundPatch){v3_lerp(low, high, 0.5f), v3_distance(low, high) / 2, kind,
                                     first, landscape->triangles.count - first});
    }
    builder->unsorted.count = 0;
}

// Rock shows where the ground round a corner is steep, so its edge follows the contours and not
// the triangles.
static GroundVertex turf_vertex(const Builder *builder, int x, int y, Vec3 facet) {
    const Lattice *lattice = &builder->lattice;
    Vec3 at = lattice_corner(lattice, x, y);
    Vec3 along_x = v3_sub(lattice_corner(lattice, x + 1, y), lattice_corner(lattice, x - 1, y));
    Vec3 along_y = v3_sub(lattice_corner(lattice, x, y + 1), lattice_corner(lattice, x, y - 1));
    Vec3 rounded = v3_unit_or(v3_cross(along_x, along_y), facet);
    float cover = 0.5f + (rounded.z - ROCKY_BELOW) * ROCKY_SHARPNESS;
    Vec3 normal = glms_vec3_normalize(v3_lerp(rounded, facet, FACET_SHARE));
    return (GroundVertex){at, normal, rgba(builder->map->cliff_color, cover),
                          builder->sunshine[y * (lattice->columns + 1) + x]};
}

static void add_turf(Builder *builder, int x, int y, const Vec3 corners[4]) {
    static const int order[] = {0, 1, 2, 0, 2, 3};
    for (int i = 0; i < COUNT_OF(order); i++) {
        int half = i / 3, at = order[i];
        Vec3 facet = face_normal(corners[0], corners[half + 1], corners[half + 2]);
        array_push(&builder->unsorted,
                   turf_vertex(builder, x + (at == 1 || at == 2), y + (at >= 2), facet));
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
static void add_cliff(Builder *builder, Vec3 from, Vec3 to) {
    int most = maxi(LATTICE_MOST_CELLS / maxi(builder->lattice.columns, builder->lattice.rows), 1);
    int steps = (int)clampf(v3_distance(from, to) / CLIFF_STEP_M, 1, (float)most);
    for (int i = 0; i < steps * CLIFF_BANDS; i++) {
        int step = i / CLIFF_BANDS, band = i % CLIFF_BANDS + 1;
        Vec3 a = v3_lerp(from, to, (float)step / (float)steps);
        Vec3 b = step + 1 == steps ? to : v3_lerp(from, to, (float)(step + 1) / (float)steps);
        Vec3 color =
            band == 1 ? v3_scale(builder->map->ground_color, 0.85f) : builder->map->cliff_color;
        Rgba shade = rgba(v3_scale(color, BANDS[band].shade), 0);
        Vec3 upper = cliff_point(a, band - 1), lower = cliff_point(b, band);
        add_triangle(builder, upper, cliff_point(a, band), lower, shade);
        add_triangle(builder, upper, lower, cliff_point(b, band - 1), shade);
    }
}

static void add_patch(Builder *builder, int left, int bottom) {
    static const int beyond[4][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    for (int cell = 0; cell < PATCH_CELLS * PATCH_CELLS; cell++) {
        int x = left + cell % PATCH_CELLS, y = bottom + cell / PATCH_CELLS;
        Vec3 at[4], unused[4];
        if (!lattice_cell(&builder->lattice, x, y, at)) continue;
        add_turf(builder, x, y, at);
        for (int i = 0; i < 4; i++)
            if (!lattice_cell(&builder->lattice, x + beyond[i][0], y + beyond[i][1], unused))
                add_cliff(builder, at[i], at[(i + 1) % 4]);
    }
    close_patches(builder);
}

static void add_terrain(Builder *builder) {
    const Lattice *lattice = &builder->lattice;
    int across = lattice->columns + 1, corners = across * (lattice->rows + 1);
    builder->sunshine = NEW(float, corners);
    for (int i = 0; i < corners; i++)
        builder->sunshine[i] = lattice_sunshine(lattice, i % across, i / across);
    for (int y = 0; y < lattice->rows; y += PATCH_CELLS)
        for (int x = 0; x < lattice->columns; x += PATCH_CELLS)
            add_patch(builder, x, y);
    free(builder->sunshine);
}

static void add_peak(Builder *builder, int index) {
    const MapAsset *map = builder->map;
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
        add_triangle(builder, top, rings[0][i], rings[0][next], color);
        add_triangle(builder, rings[0][i], rings[1][i], rings[1][next], color);
        add_triangle(builder, rings[0][i], rings[1][next], rings[0][next], color);
    }
    close_patches(builder);
}

// Closes the view through the water, at the depth from which nothing shows.
static void add_sea_bed(Builder *builder) {
    float depth = builder->map->water - WATER_CLEAR_M;
    Rgba color = rgba(builder->map->cliff_color, 0);
    Vec3 low = v3(-SEA_M, -SEA_M, depth), high = v3(SEA_M, SEA_M, depth);
    add_triangle(builder, low, v3(SEA_M, -SEA_M, depth), high, color);
    add_triangle(builder, low, high, v3(-SEA_M, SEA_M, depth), color);
    close_patches(builder);
}

Landscape landscape_build(const Assets *assets) {
    const MapAsset *map = &assets->map;
    Landscape landscape = {.water = map->water,
                           .turf_color = map->ground_color,
                           .water_color = map->water_color,
                           .sky_color = map->sky_color,
                           .haze_color = map->haze_color};
    Builder builder = {.map = map, .landscape = &landscape, .lattice = lattice_of(assets)};
    if (!builder.lattice.columns) return landscape;
    add_terrain(&builder);
    builder.distant = true;
    for (int i = 0; i < HORIZON_PEAKS; i++)
        add_peak(&builder, i);
    if (!isnan(map->water)) add_sea_bed(&builder);
    array_free(&builder.unsorted);
    landscape.hash = hash_bytes(HASH_START, landscape.triangles.items,
                                (size_t)landscape.triangles.count * sizeof(GroundVertex));
    return landscape;
}

void landscape_free(Landscape *landscape) {
    array_free(&landscape->triangles);
    array_free(&landscape->patches);
}

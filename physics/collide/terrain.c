#include "physics/collide/terrain.h"

#include "physics/collide/terrain_cell.h"
#include "physics/query.h"

#define SAME_SLOPE 0.97f   // cosine between normals that one contact serves
#define RIDGE_LEAD 0.003f  // m nearer than its neighbours say, for a point between them
#define LEAST_STRIDE 0.15f // m between the points tried along a capsule
enum { MOST_AXIS_SAMPLES = 32 };

// The two nearest places with different slopes: a ball in a gully touches both sides.
typedef struct Nearby {
    ManifoldPoint best, second;
} Nearby;

float terrain_height(const Terrain *terrain, float x, float y) {
    Cell cell;
    Vec3 slope;
    return cell_under(terrain, x, y, &cell) ? 0 - cell_clearance(&cell, v3(x, y, 0), &slope) : NAN;
}

Patch terrain_patch(const Terrain *terrain, Bounds bounds) {
    Patch patch = {-INFINITY, terrain->heights != NULL};
    if (!terrain->heights) return patch;
    Span xs = span_of(terrain, 0, bounds.low.x, bounds.high.x);
    Span ys = span_of(terrain, 1, bounds.low.y, bounds.high.y);
    for (int y = ys.first; y <= ys.last; y++)
        for (int x = xs.first; x <= xs.last; x++) {
            Cell cell;
            bool ground = cell_at(terrain, x, y, &cell);
            patch.level &= ground && cell.x == 0 && cell.y == 0 && cell.both == 0;
            if (ground) patch.top = maxf(patch.top, cell_top(&cell));
        }
    return patch;
}

static void nearby_offer(Nearby *nearby, ManifoldPoint next) {
    bool alike = v3_dot(next.normal, nearby->best.normal) > SAME_SLOPE;
    if (next.gap < nearby->best.gap) {
        if (!alike) nearby->second = nearby->best;
        nearby->best = next;
    } else if (!alike && next.gap < nearby->second.gap) {
        nearby->second = next;
    }
}

static void offer_point(ManifoldPoint *nearest, Vec3 point, Vec3 on_ground) {
    Vec3 line = v3_sub(point, on_ground);
    float distance = v3_length(line);
    if (distance < nearest->gap)
        *nearest = (ManifoldPoint){on_ground, v3_unit_or(line, V3_UP), distance};
}

// A triangle's face goes to `faces` if the point is squarely over it, else its rim to `rim`,
// unless that is farther than the ground below the point, which is `clearance` away.
static void offer_triangle(const Cell *cell, bool upper, Vec3 point, float reach, float clearance,
                           Nearby *faces, ManifoldPoint *rim) {
    Vec3 local = v3_sub(point, cell->corner), normal = slope_normal(cell_slope(cell, upper));
    float above = v3_dot(local, normal), size = cell->size;
    if (above > reach || above < -ON_THE_SURFACE) return;
    Vec3 foot = v3_mad(local, normal, -above);
    float major = upper ? foot.y : foot.x, minor = upper ? foot.x : foot.y;
    if (minor >= 0 && minor <= major && major <= size) {
        nearby_offer(faces, (ManifoldPoint){v3_add(cell->corner, foot), normal, above});
        return;
    }
    float aside = maxf(maxf(-minor, major - size), (minor - major) * 0.7f); // at least
    float farthest = clearance + 10 * ON_THE_SURFACE;
    if (above * above + aside * aside > farthest * farthest) return;
    Vec3 corners[3] = {V3_ZERO, upper ? v3(0, size, cell->y) : v3(size, 0, cell->x),
                       v3(size, size, cell->both)};
    for (int k = 0; k < 3; k++) {
        Vec3 edge = v3_sub(corners[(k + 1) % 3], corners[k]);
        float along = clampf(v3_dot(v3_sub(local, corners[k]), edge) / v3_dot(edge, edge), 0, 1);
        offer_point(rim, point, v3_add(cell->corner, v3_mad(corners[k], edge, along)));
    }
}

static void offer_cliff(const Cell *cell, Vec3 point, ManifoldPoint *rim) {
    Vec3 slope, wall = v3(clampf(point.x, cell->corner.x, cell->corner.x + cell->size),
                          clampf(point.y, cell->corner.y, cell->corner.y + cell->size), point.z);
    if (cell_clearance(cell, wall, &slope) < 0) offer_point(rim, point, wall);
}

// The shortest way out for a point in the ground: up, or through a cliff beside it.
static ManifoldPoint way_out(const Terrain *terrain, const Cell *cell, Vec3 point, Vec3 normal,
                             float clearance) {
    ManifoldPoint out = {.normal = normal, .gap = clearance * normal.z};
    Vec3 middle = v3_mad(cell->corner, v3(1, 1, 0), cell->size / 2);
    for (int k = 0; k < 4; k++) {
        Vec3 side = v3_scale(k < 2 ? V3_X : V3_Y, k % 2 ? -1.0f : 1.0f);
        Vec3 beyond = v3_mad(middle, side, cell->size);
        float gap = v3_dot(v3_sub(point, middle), side) - cell->size / 2;
        if (gap > out.gap && isnan(terrain_height(terrain, beyond.x, beyond.y)))
            out = (ManifoldPoint){.normal = side, .gap = gap};
    }
    out.point = v3_mad(point, out.normal, -out.gap);
    return out;
}

static Nearby meet_point(const Terrain *terrain, Patch patch, Vec3 point, float reach) {
    Nearby faces = {.best.gap = INFINITY, .second.gap = INFINITY};
    ManifoldPoint rim = {.gap = INFINITY};
    Cell cell;
    Vec3 slope;
    bool over_ground = cell_under(terrain, point.x, point.y, &cell);
    float clearance = over_ground ? cell_clearance(&cell, point, &slope) : INFINITY;
    if (over_ground && clearance <= 0) {
        faces.best = way_out(terrain, &cell, point, slope_normal(slope), clearance);
        return faces;
    }
    if (over_ground) {
        Vec3 normal = slope_normal(slope);
        float above = clearance * normal.z;
        // Out of reach, the plane below is answer enough; terrain_collide_capsule compares gaps.
        if (above > reach)
            faces.best = (ManifoldPoint){v3_mad(point, normal, -above), normal, above};
    }
    if (point.z - reach > patch.top) return faces;
    Span xs = span_of(terrain, 0, point.x - reach, point.x + reach);
    Span ys = span_of(terrain, 1, point.y - reach, point.y + reach);
    for (int y = ys.first; y <= ys.last; y++)
        for (int x = xs.first; x <= xs.last; x++) {
            if (!cell_at(terrain, x, y, &cell)) continue;
            offer_triangle(&cell, false, point, reach, clearance, &faces, &rim);
            offer_triangle(&cell, true, point, reach, clearance, &faces, &rim);
            if (!over_ground) offer_cliff(&cell, point, &rim);
        }
    // A rim that is no nearer than a face is only the seam between two triangles.
    if (rim.gap < faces.best.gap) nearby_offer(&faces, rim);
    return faces;
}

// Adds a ball's points that are nearer than `within`, and returns its least gap.
static float meet_ball(const Terrain *terrain, Patch patch, Vec3 center, float radius, float within,
                       Manifold *manifold) {
    if (patch.level) {
        float gap = center.z - radius - patch.top;
        manifold_add(manifold, (ManifoldPoint){v3(center.x, center.y, patch.top), V3_UP, gap});
        return gap;
    }
    Nearby nearby = meet_point(terrain, patch, center, radius + manifold->reach);
    nearby.best.gap -= radius;
    nearby.second.gap -= radius;
    if (nearby.best.gap < within) manifold_add(manifold, nearby.best);
    if (nearby.second.gap < within) manifold_add(manifold, nearby.second);
    return nearby.best.gap;
}

void terrain_collide_capsule(const Terrain *terrain, Patch patch, const Capsule *capsule,
                             Manifold *manifold) {
    Vec3 from = v3_sub(capsule->center, capsule->half), to = v3_add(capsule->center, capsule->half);
    float radius = capsule->radius;
    float first = meet_ball(terrain, patch, from, radius, INFINITY, manifold);
    if (v3_dot(capsule->half, capsule->half) == 0) return;
    float last = meet_ball(terrain, patch, to, radius, INFINITY, manifold);
    if (patch.level) return;
    // Between the ends, only a ridge or a ledge can come nearer than they say.
    float stride = minf(maxf(2 * radius, LEAST_STRIDE), terrain->cell / 2);
    int pieces = (int)minf(ceilf(v3_distance(from, to) / stride), MOST_AXIS_SAMPLES);
    for (int i = 1; i < pieces; i++) {
        float along = (float)i / (float)pieces, expected = first * (1 - along) + last * along;
        meet_ball(terrain, patch, v3_lerp(from, to, along), radius, expected - RIDGE_LEAD,
                  manifold);
    }
}

// Point number x + 3y + 9z of a box's corners and of the middles of its edges and faces.
static Vec3 lattice_point(const Box *box, int number) {
    int x = number % 3 - 1, y = number / 3 % 3 - 1, z = number / 9 - 1;
    return box_point(box, glms_vec3_mul(v3((float)x, (float)y, (float)z), box->half));
}

void terrain_collide_box(const Terrain *terrain, Patch patch, const Box *box, Manifold *manifold) {
    static const int corners[] = {0, 2, 6, 8, 18, 20, 24, 26};
    float gaps[27];
    for (int i = 0; i < 8; i++)
        gaps[corners[i]] =
            meet_ball(terrain, patch, lattice_point(box, corners[i]), 0, INFINITY, manifold);
    // On a crest, a middle comes nearer than the points on either side of it say.
    for (int stride = 1; stride <= 9 && !patch.level; stride *= 3)
        for (int k = 0; k < 27; k++) {
            bool later_middle = (stride < 3 && k / 3 % 3 == 1) || (stride < 9 && k / 9 == 1);
            if (k / stride % 3 != 1 || later_middle) continue;
            float expected = (gaps[k - stride] + gaps[k + stride]) / 2;
            gaps[k] = meet_ball(terrain, patch, lattice_point(box, k), 0, expected - RIDGE_LEAD,
                                manifold);
        }
}

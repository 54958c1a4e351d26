// The heights of a Land, and where a ray meets them.
#include "app/mapmaker/ground/land.h"

#include "app/mapmaker/ground/surface.h"

static const float PICK_STRIDE = 0.25f; // of a cell
static const float PICK_MOST_M = 1e4f;
static const float PICK_SUNK_M = 0.05f; // under the ground, past which a ray came through a cliff
enum { PICK_REFINEMENTS = 20 };

Vec2 land_origin(const Land *land) {
    return ground_grid(land->size, land->cell).origin;
}

float land_round(const Land *land, float height) {
    if (isnan(height)) return NAN;
    return (float)lroundf(clampf(height / land->step, INT16_MIN, INT16_MAX)) * land->step;
}

float land_height(const Land *land, Vec2 at) {
    return surface_height(&land->heights,
                          (double)at.x / land->cell + (land->heights.columns - 1) / 2.0,
                          (double)at.y / land->cell + (land->heights.rows - 1) / 2.0);
}

// How far above the ground a point of the ray is; NAN over the void.
static float clearance(const Land *land, Ray ray, float along) {
    Vec3 at = v3_mad(ray.origin, ray.direction, along);
    return at.z - land_height(land, (Vec2){{at.x, at.y}});
}

// Narrows `near` and `far` to the part of the ray that is in the box that holds any such land.
static void clip_to_land(const Land *land, Ray ray, float *near, float *far) {
    Vec2 origin = land_origin(land);
    Vec3 half = v3(land->cell - origin.x, land->cell - origin.y, 1 - INT16_MIN * land->step);
    for (int axis = 0; axis < 3; axis++) {
        float start = ray.origin.raw[axis], rate = ray.direction.raw[axis];
        if (rate == 0) continue;
        float one = (-half.raw[axis] - start) / rate, other = (half.raw[axis] - start) / rate;
        *near = maxf(*near, minf(one, other));
        *far = minf(*far, maxf(one, other));
    }
}

static float pick_ground(const Land *land, Ray ray) {
    float near = 0, far = PICK_MOST_M, stride = PICK_STRIDE * land->cell;
    clip_to_land(land, ray, &near, &far);
    bool was_under = clearance(land, ray, near) <= 0;
    for (int i = 1; near + (float)(i - 1) * stride < far; i++) {
        float below = near + (float)i * stride, above = below - stride;
        bool under = clearance(land, ray, below) <= 0, entered = under && !was_under;
        was_under = under;
        if (!entered) continue;
        for (int k = 0; k < PICK_REFINEMENTS; k++) {
            float middle = (above + below) / 2;
            *(clearance(land, ray, middle) <= 0 ? &below : &above) = middle;
        }
        if (clearance(land, ray, below) > -PICK_SUNK_M) return below;
    }
    return INFINITY;
}

LandPick land_pick(const Land *land, Ray ray, float level, Vec3 *point) {
    float along = pick_ground(land, ray);
    LandPick found = isfinite(along) ? LAND_GROUND : LAND_VOID;
    if (found == LAND_VOID) along = (level - ray.origin.z) / ray.direction.z;
    if (!(along >= 0 && along <= PICK_MOST_M)) return LAND_MISSED;
    *point = v3_mad(ray.origin, ray.direction, along);
    return found;
}

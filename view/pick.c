// What lies under the cursor.
#include "view/staging.h"

static const float PART_SLACK = 1.3f; // limbs are easier to click than they are thick
static const float MARCH_MOST_M = 3000;
enum { REFINEMENTS = 20 };

// A ray's run inside a convex shape, as the planes that bound the shape are added.
typedef struct Passage {
    Ray ray;
    float enter, leave;
} Passage;

static void clip(Passage *passage, Vec3 normal, float offset) {
    float outside = v3_dot(passage->ray.origin, normal) - offset;
    float rate = v3_dot(passage->ray.direction, normal);
    if (rate < 0) passage->enter = maxf(passage->enter, -outside / rate);
    if (rate > 0) passage->leave = minf(passage->leave, -outside / rate);
    if (rate == 0 && outside > 0) passage->leave = -1;
}

float view_pick_box(Pose pose, Vec3 half, bool wedge, Ray ray) {
    Ray local = {pose_local(pose, ray.origin),
                 quat_rotate(quat_inverse(pose.rotation), ray.direction)};
    Passage passage = {local, 0, INFINITY};
    const Vec3 axes[] = {V3_X, V3_Y, V3_UP};
    for (int i = 0; i < 6; i++)
        clip(&passage, v3_scale(axes[i / 2], i & 1 ? -1 : 1), half.raw[i / 2]);
    if (wedge) clip(&passage, v3(-half.z, 0, half.x), 0);
    return passage.enter <= passage.leave ? passage.enter : INFINITY;
}

static float pick_part(const Assets *assets, const KindAsset *kind, int part, Pose pose, Ray ray) {
    Vec3 half = assets->parts.items[kind->parts.first + part].half;
    return view_pick_box(pose, v3_scale(half, PART_SLACK), false, ray);
}

static bool passes_near(Ray ray, Vec3 point, float radius) {
    return v3_length(v3_cross(v3_sub(point, ray.origin), ray.direction)) < radius;
}

float staging_pick_thing(const ThingAsset *thing, Ray ray) {
    return view_pick_box(thing->pose, v3_scale(thing->size, 0.5f), thing->kind == THING_RAMP, ray);
}

float staging_pick_unit(const Assets *assets, const Standing *standing, Ray ray) {
    Span figures = assets->kinds.items[standing->kind].figures;
    Pose place = {standing->position, quat_from_yaw(standing->facing)};
    float nearest = INFINITY;
    for (int i = 0; i < figures.count; i++) {
        FigureAsset figure = assets->figures.items[figures.first + i];
        const KindAsset *kind = &assets->kinds.items[figure.kind];
        const Pose *rest = assets->poses.items + figure.first_pose;
        if (!passes_near(ray, pose_point(place, rest->position), kind->height + 2 * kind->radius))
            continue;
        for (int part = 0; part < kind->parts.count; part++)
            nearest =
                minf(nearest, pick_part(assets, kind, part, pose_mul(place, rest[part]), ray));
    }
    return nearest;
}

int view_pick_part(const Assets *assets, Moment moment, int unit, Ray ray, float *along) {
    const KindAsset *kind = &assets->kinds.items[moment.to->units.items[unit].kind];
    int picked = -1;
    *along = INFINITY;
    for (int part = 0; part < kind->parts.count; part++) {
        float distance = pick_part(assets, kind, part, moment_pose(moment, unit, part), ray);
        if (distance < *along) picked = part;
        *along = minf(*along, distance);
    }
    return picked;
}

int view_pick_unit(const Assets *assets, Moment moment, Ray ray) {
    int picked = NO_OWNER;
    float nearest = INFINITY;
    for (int unit = 0; unit < moment.to->units.count; unit++) {
        const SnapshotUnit *seen = &moment.to->units.items[unit];
        const KindAsset *kind = &assets->kinds.items[seen->kind];
        if (seen->removed || !passes_near(ray, moment_pose(moment, unit, 0).position,
                                          kind->height + 2 * kind->radius))
            continue;
        float along;
        view_pick_part(assets, moment, unit, ray, &along);
        if (along < nearest) picked = unit;
        nearest = minf(nearest, along);
    }
    return picked;
}

// How far above the terrain a point of the ray is; NAN over the void.
static float clearance(const Assets *assets, Ray ray, float along) {
    Vec3 at = v3_mad(ray.origin, ray.direction, along);
    return at.z - assets_ground(assets, at.x, at.y);
}

static float pick_terrain(const Assets *assets, Ray ray) {
    for (float near = 0, far; near < MARCH_MOST_M; near = far) {
        far = near + 0.25f + near / 200;
        if (!(clearance(assets, ray, far) <= 0) || clearance(assets, ray, near) <= 0) continue;
        float above = near, below = far;
        for (int i = 0; i < REFINEMENTS; i++) {
            float middle = (above + below) / 2;
            *(clearance(assets, ray, middle) <= 0 ? &below : &above) = middle;
        }
        // A ray that comes in from the void through a cliff never met the surface.
        if (clearance(assets, ray, below) > -0.05f) return below;
    }
    return INFINITY;
}

bool view_pick_ground(const Assets *assets, Ray ray, Vec3 *point) {
    float nearest = pick_terrain(assets, ray);
    for (int i = 0; i < assets->things.count; i++)
        nearest = minf(nearest, staging_pick_thing(&assets->things.items[i], ray));
    if (isinf(nearest)) return false;
    *point = v3_mad(ray.origin, ray.direction, nearest);
    return true;
}

#include "physics/collide/collide.h"

#include <stddef.h>

#define BOX_HALVINGS 14
#define WORTH_A_CONTACT 0.002f // m nearer than both ends, for a capsule's middle

const ManifoldPoint *manifold_deepest(const Manifold *manifold) {
    const ManifoldPoint *deepest = NULL;
    for (int i = 0; i < manifold->count; i++)
        if (!deepest || manifold->items[i].gap < deepest->gap) deepest = &manifold->items[i];
    return deepest;
}

Box box_at(Pose pose, Vec3 half) {
    Vec3 x = quat_rotate(pose.rotation, V3_X), y = quat_rotate(pose.rotation, V3_Y);
    return (Box){pose.position, {x, y, v3_cross(x, y)}, half};
}

Bounds box_bounds(const Box *box) {
    Vec3 reach = V3_ZERO;
    for (int k = 0; k < 3; k++)
        reach = v3_mad(reach, v3_abs(box->axes[k]), box->half.raw[k]);
    return bounds_around(box->center, reach, 0);
}

static Vec3 box_direction(const Box *box, Vec3 local) {
    return v3_mad(v3_mad(v3_scale(box->axes[0], local.x), box->axes[1], local.y), box->axes[2],
                  local.z);
}

Vec3 box_point(const Box *box, Vec3 local) {
    return v3_add(box->center, box_direction(box, local));
}

Vec3 box_local(const Box *box, Vec3 direction) {
    return v3(v3_dot(direction, box->axes[0]), v3_dot(direction, box->axes[1]),
              v3_dot(direction, box->axes[2]));
}

Capsule capsule_hull(const Shape *shape) {
    if (shape->kind == SHAPE_CAPSULE) return (Capsule){V3_ZERO, shape->half, shape->radius};
    Vec3 across = shape->half, along = V3_ZERO;
    int longest = across.x >= maxf(across.y, across.z) ? 0 : across.y >= across.z ? 1 : 2;
    along.raw[longest] = across.raw[longest];
    across.raw[longest] = 0;
    return (Capsule){V3_ZERO, along, v3_length(across)};
}

void collide_capsules(const Capsule *a, const Capsule *b, Manifold *manifold) {
    Nearest at = capsules_nearest(a, b);
    Vec3 on_b = v3_mad(b->center, b->half, at.on_b);
    Vec3 line = v3_sub(v3_mad(a->center, a->half, at.on_a), on_b);
    float distance = v3_length(line);
    Vec3 normal = distance > 1e-6f ? v3_scale(line, 1 / distance)
                                   : v3_unit_or(v3_cross(a->half, b->half), V3_X);
    manifold_add(manifold, (ManifoldPoint){v3_mad(on_b, normal, b->radius), normal,
                                           distance - a->radius - b->radius});
}

// A point against a box, all in the box's frame.
static ManifoldPoint meet_box(Vec3 point, Vec3 half) {
    Vec3 nearest = v3(clampf(point.x, -half.x, half.x), clampf(point.y, -half.y, half.y),
                      clampf(point.z, -half.z, half.z));
    Vec3 line = v3_sub(point, nearest);
    float distance = v3_length(line);
    if (distance > 1e-6f) return (ManifoldPoint){nearest, v3_scale(line, 1 / distance), distance};
    Vec3 depth = v3_sub(half, v3_abs(point)), normal = V3_ZERO;
    int face = depth.z <= minf(depth.x, depth.y) ? 2 : depth.x <= depth.y ? 0 : 1;
    normal.raw[face] = point.raw[face] < 0 ? -1.0f : 1.0f;
    return (ManifoldPoint){v3_mad(point, normal, depth.raw[face]), normal, -depth.raw[face]};
}

static void add_from_box(Manifold *manifold, const Box *box, ManifoldPoint local, float radius) {
    if (local.gap - radius > manifold->reach) return;
    manifold_add(manifold, (ManifoldPoint){box_point(box, local.point),
                                           box_direction(box, local.normal), local.gap - radius});
}

void collide_capsule_box(const Capsule *a, const Box *b, Manifold *manifold) {
    Vec3 center = box_local(b, v3_sub(a->center, b->center)), half = box_local(b, a->half);
    Bounds mine = bounds_around(center, half, a->radius + manifold->reach);
    Bounds theirs = bounds_around(V3_ZERO, b->half, 0);
    if (!bounds_overlap(&mine, &theirs)) return;
    ManifoldPoint first = meet_box(v3_sub(center, half), b->half);
    add_from_box(manifold, b, first, a->radius);
    if (v3_dot(half, half) == 0) return;
    ManifoldPoint last = meet_box(v3_add(center, half), b->half);
    add_from_box(manifold, b, last, a->radius);
    if (v3_dot(first.normal, half) >= 0 || v3_dot(last.normal, half) <= 0) return;
    // The distance to a box is convex along a line, so its slope leads to the nearest point.
    ManifoldPoint middle = first;
    float along = 0, stride = 0.5f;
    for (int i = 0; i < BOX_HALVINGS; i++) {
        middle = meet_box(v3_mad(center, half, along), b->half);
        along += v3_dot(middle.normal, half) < 0 ? stride : -stride;
        stride /= 2;
    }
    if (middle.gap < minf(first.gap, last.gap) - WORTH_A_CONTACT)
        add_from_box(manifold, b, middle, a->radius);
}

void collide_body_box(const BodyState *a, const Box *b, Manifold *manifold) {
    if (a->shape.kind == SHAPE_BOX) {
        Box box = box_at(a->pose, a->shape.half);
        collide_boxes(&box, b, manifold);
    } else {
        Capsule capsule = capsule_around(a->pose, &a->shape);
        collide_capsule_box(&capsule, b, manifold);
    }
}

void collide_bodies(const BodyState *a, const BodyState *b, Manifold *manifold) {
    if (b->shape.kind == SHAPE_BOX) {
        Box box = box_at(b->pose, b->shape.half);
        collide_body_box(a, &box, manifold);
    } else if (a->shape.kind == SHAPE_BOX) {
        int first = manifold->count;
        collide_bodies(b, a, manifold);
        for (ManifoldPoint *it = manifold->items + first; it < manifold->items + manifold->count;
             it++)
            *it = (ManifoldPoint){v3_mad(it->point, it->normal, it->gap), v3_scale(it->normal, -1),
                                  it->gap};
    } else {
        Capsule mine = capsule_around(a->pose, &a->shape);
        Capsule theirs = capsule_around(b->pose, &b->shape);
        collide_capsules(&mine, &theirs, manifold);
    }
}

// Ends a cast at its start, inside something.
static bool cast_stop_inside(RayCast *cast) {
    if (cast->along <= 0) return false;
    cast->along = 0;
    cast->normal = v3_unit_or(v3_scale(cast->line, -1), V3_UP);
    return true;
}

// When from + t × line comes within `radius` of the origin; INFINITY if it does not.
static float entry_time(Vec3 from, Vec3 line, float radius) {
    float speed2 = v3_dot(line, line);
    if (speed2 < 1e-20f) return INFINITY;
    // Working from the nearest point keeps the precision of a long line past a thin shape.
    float nearest = -v3_dot(from, line) / speed2;
    Vec3 miss = v3_mad(from, line, nearest);
    float spare = radius * radius - v3_dot(miss, miss);
    return spare < 0 || nearest < 0 ? INFINITY : maxf(nearest - sqrtf(spare / speed2), 0);
}

static Vec3 off_axis(Vec3 point, Vec3 axis, float length) {
    return v3_mad(point, axis, -clampf(v3_dot(point, axis), -length, length));
}

bool cast_capsule(RayCast *cast, const Capsule *capsule) {
    Vec3 from = v3_sub(cast->from, capsule->center), axis = v3_unit_or(capsule->half, V3_UP);
    float length = v3_length(capsule->half), radius = capsule->radius;
    if (v3_length(off_axis(from, axis, length)) <= radius) return cast_stop_inside(cast);
    float along =
        entry_time(off_axis(from, axis, INFINITY), off_axis(cast->line, axis, INFINITY), radius);
    if (!(fabsf(v3_dot(v3_mad(from, cast->line, along), axis)) <= length))
        along = minf(entry_time(v3_sub(from, capsule->half), cast->line, radius),
                     entry_time(v3_add(from, capsule->half), cast->line, radius));
    if (along >= cast->along) return false;
    cast->along = along;
    cast->normal = v3_unit_or(off_axis(v3_mad(from, cast->line, along), axis, length), V3_UP);
    return true;
}

bool cast_box(RayCast *cast, const Box *box) {
    Vec3 from = box_local(box, v3_sub(cast->from, box->center)), line = box_local(box, cast->line);
    float enter = 0, leave = cast->along;
    int face = -1;
    for (int k = 0; k < 3; k++) {
        if (line.raw[k] == 0) {
            if (fabsf(from.raw[k]) > box->half.raw[k]) return false;
            continue;
        }
        float side = copysignf(box->half.raw[k], line.raw[k]);
        float in = (-side - from.raw[k]) / line.raw[k];
        if (in > enter) {
            enter = in;
            face = k;
        }
        leave = minf(leave, (side - from.raw[k]) / line.raw[k]);
    }
    if (enter > leave || enter >= cast->along) return false;
    if (face < 0) return cast_stop_inside(cast);
    cast->along = enter;
    cast->normal = v3_scale(box->axes[face], line.raw[face] > 0 ? -1.0f : 1.0f);
    return true;
}

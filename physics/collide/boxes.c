// Box against box: the axis that parts them most, then one face clipped to the other.
#include "physics/collide/collide.h"

// Of nearly equal axes, b's faces win over a's and both over edges, so a stack's contacts stay put.
#define FACE_PREFERENCE 0.001f // m
#define EDGE_PREFERENCE 0.01f  // m
#define FACE_OVERHANG 0.001f   // m: flush corners are kept whole

enum { MOST_CORNERS = 8 };

typedef struct Parting {
    Vec3 normal; // from b toward a
    float gap;
    int axis_a, axis_b; // -1 for the box that gives no axis
} Parting;

typedef struct Polygon {
    Vec3 corners[MOST_CORNERS];
    int count;
} Polygon;

static float box_reach(const Box *box, Vec3 direction) {
    return v3_dot(v3_abs(box_local(box, direction)), box->half);
}

static void try_axis(Parting *best, const Box *a, const Box *b, Parting next, float preference) {
    float apart = v3_dot(v3_sub(a->center, b->center), next.normal);
    next.gap = fabsf(apart) - box_reach(a, next.normal) - box_reach(b, next.normal);
    if (apart < 0) next.normal = v3_scale(next.normal, -1);
    if (next.gap > best->gap + preference) *best = next;
}

static Parting find_parting(const Box *a, const Box *b, float reach) {
    Parting best = {V3_UP, -INFINITY, -1, 0};
    for (int k = 0; k < 3; k++)
        try_axis(&best, a, b, (Parting){b->axes[k], 0, -1, k}, 0);
    for (int k = 0; k < 3; k++)
        try_axis(&best, a, b, (Parting){a->axes[k], 0, k, -1}, FACE_PREFERENCE);
    for (int k = 0; k < 9 && best.gap <= reach; k++) {
        Vec3 across = v3_cross(a->axes[k / 3], b->axes[k % 3]);
        float sine = v3_length(across);
        if (sine > 0.05f)
            try_axis(&best, a, b, (Parting){v3_scale(across, 1 / sine), 0, k / 3, k % 3},
                     EDGE_PREFERENCE);
    }
    return best;
}

// The edge along `axis` that lies farthest in a direction.
static Capsule leading_edge(const Box *box, int axis, Vec3 direction) {
    Vec3 local = box_local(box, direction);
    for (int k = 0; k < 3; k++)
        local.raw[k] = k == axis ? 0 : copysignf(box->half.raw[k], local.raw[k]);
    return (Capsule){box_point(box, local), v3_scale(box->axes[axis], box->half.raw[axis]), 0};
}

// The face that looks most in a direction, measured from `origin`.
static Polygon leading_face(const Box *box, Vec3 direction, Vec3 origin) {
    Vec3 local = box_local(box, direction), size = v3_abs(local);
    int axis = size.x >= maxf(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
    Polygon face = {.count = 4};
    for (int i = 0; i < 4; i++) {
        Vec3 corner = box->half;
        if (local.raw[axis] < 0) corner.raw[axis] *= -1;
        if (i >= 2) corner.raw[(axis + 1) % 3] *= -1;
        if (i == 1 || i == 2) corner.raw[(axis + 2) % 3] *= -1;
        face.corners[i] = v3_sub(box_point(box, corner), origin);
    }
    return face;
}

// The part of a polygon that is at most `limit` along a direction.
static Polygon clip(const Polygon *polygon, Vec3 direction, float limit) {
    Polygon kept = {.count = 0};
    for (int i = 0; i < polygon->count; i++) {
        Vec3 from = polygon->corners[i], to = polygon->corners[(i + 1) % polygon->count];
        float over = v3_dot(from, direction) - limit, next = v3_dot(to, direction) - limit;
        if (over <= 0 && kept.count < MOST_CORNERS) kept.corners[kept.count++] = from;
        if ((over <= 0) != (next <= 0) && kept.count < MOST_CORNERS)
            kept.corners[kept.count++] = v3_lerp(from, to, over / (over - next));
    }
    return kept;
}

static void meet_faces(const Box *a, const Box *b, const Parting *parting, Manifold *manifold) {
    bool on_b = parting->axis_a < 0;
    const Box *base = on_b ? b : a;
    int axis = on_b ? parting->axis_b : parting->axis_a;
    Vec3 out = v3_scale(parting->normal, on_b ? 1.0f : -1.0f);
    Polygon face = leading_face(on_b ? a : b, v3_scale(out, -1), base->center);
    for (int side = 0; side < 4; side++) {
        int k = (axis + 1 + side / 2) % 3;
        face = clip(&face, v3_scale(base->axes[k], side % 2 ? -1.0f : 1.0f),
                    base->half.raw[k] + FACE_OVERHANG);
    }
    for (int i = 0; i < face.count; i++) {
        float gap = v3_dot(face.corners[i], out) - base->half.raw[axis];
        Vec3 point = v3_mad(v3_add(base->center, face.corners[i]), out, on_b ? -gap : 0);
        manifold_add(manifold, (ManifoldPoint){point, parting->normal, gap});
    }
}

void collide_boxes(const Box *a, const Box *b, Manifold *manifold) {
    Parting parting = find_parting(a, b, manifold->reach);
    if (parting.gap > manifold->reach) return;
    if (parting.axis_a < 0 || parting.axis_b < 0) {
        meet_faces(a, b, &parting, manifold);
        return;
    }
    Capsule mine = leading_edge(a, parting.axis_a, v3_scale(parting.normal, -1));
    Capsule theirs = leading_edge(b, parting.axis_b, parting.normal);
    Vec3 point = v3_mad(theirs.center, theirs.half, capsules_nearest(&mine, &theirs).on_b);
    manifold_add(manifold, (ManifoldPoint){point, parting.normal, parting.gap});
}

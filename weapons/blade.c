#include "weapons/blade.h"

#define SLICE_ANGLE DEGREES(5)
#define FULL_SPEED_SHARE 0.7f // of the peak
#define VICTIM_DECAY 0.6f

enum { MOST_SLICES = 48, MOST_TOUCHES = 48 };

// The heel moves straight while the blade turns about it, so the tip keeps to its arc.
static Segment slice_at(const Sweep *sweep, float t) {
    Vec3 from = v3_sub(sweep->from.tip, sweep->from.heel),
         to = v3_sub(sweep->to.tip, sweep->to.heel);
    Vec3 heel = v3_lerp(sweep->from.heel, sweep->to.heel, t);
    return (Segment){heel, v3_mad(heel, v3_unit_or(v3_lerp(from, to, t), V3_ZERO), v3_length(to))};
}

static float farthest_apart(Segment a, Segment b) {
    return maxf(v3_distance(a.heel, b.heel), v3_distance(a.tip, b.tip));
}

static bool anything_near(const Physics *physics, const Sweep *sweep, Segment middle,
                          float margin) {
    Touch touches[MOST_TOUCHES];
    int count = physics_overlap(physics, middle.heel, middle.tip, sweep->radius + margin,
                                sweep->filter, touches, MOST_TOUCHES);
    for (int i = 0; i < count; i++)
        if (sweep->matters(sweep->context, &touches[i])) return true;
    return count == MOST_TOUCHES;
}

static bool test_slice(const Physics *physics, const Sweep *sweep, Segment slice) {
    Touch touches[MOST_TOUCHES];
    int count = physics_overlap(physics, slice.heel, slice.tip, sweep->radius, sweep->filter,
                                touches, MOST_TOUCHES);
    for (int flesh = 0; flesh <= 1; flesh++)
        for (const Touch *touch = touches; touch < touches + count; touch++) {
            if ((touch->tag.layer == LAYER_PART) != flesh) continue;
            if (sweep->matters(sweep->context, touch) && !sweep->meet(sweep->context, touch))
                return false;
        }
    return true;
}

void blade_sweep(const Physics *physics, const Sweep *sweep) {
    Segment middle = slice_at(sweep, 0.5f);
    float margin = maxf(farthest_apart(sweep->from, middle), farthest_apart(middle, sweep->to));
    if (!anything_near(physics, sweep, middle, margin)) return;
    Vec3 from = v3_sub(sweep->from.tip, sweep->from.heel),
         to = v3_sub(sweep->to.tip, sweep->to.heel);
    // Twice the tangent of the half angle: the slices' steps are widest in the middle.
    float turn = 2 * tanf(atan2f(v3_length(v3_cross(from, to)), v3_dot(from, to)) / 2.001f);
    int slices = 1 + (int)minf(maxf(turn / SLICE_ANGLE, margin / sweep->radius), MOST_SLICES);
    for (int i = 1; i <= slices; i++)
        if (!test_slice(physics, sweep, slice_at(sweep, (float)i / (float)slices))) return;
}

float blade_edge(float angle) {
    return (1 + sinf(angle)) / 2;
}

float blade_quality(float speed, float peak, float along, float edge, int earlier) {
    float raw = speed / (FULL_SPEED_SHARE * peak) * (1 + along) / 2 * edge;
    return clampf(raw, 0.5f, 1.5f) * powf(VICTIM_DECAY, (float)earlier);
}

float blade_push(float mass, float speed, float edge, float cap) {
    return minf(mass * speed * edge, cap);
}

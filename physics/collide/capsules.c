#include "physics/collide/capsules.h"

Nearest capsules_nearest(const Capsule *a, const Capsule *b) {
    Vec3 apart = v3_sub(b->center, a->center);
    float aa = v3_dot(a->half, a->half), bb = v3_dot(b->half, b->half);
    float ab = v3_dot(a->half, b->half);
    float ad = v3_dot(a->half, apart), bd = v3_dot(b->half, apart);
    float on_a = clampf((ad * bb - bd * ab) / maxf(aa * bb - ab * ab, CAPSULES_TINY), -1, 1);
    float on_b = clampf((on_a * ab - bd) / maxf(bb, CAPSULES_TINY), -1, 1);
    return (Nearest){clampf((on_b * ab + ad) / maxf(aa, CAPSULES_TINY), -1, 1), on_b};
}

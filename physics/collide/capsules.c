#include "physics/collide/capsules.h"

// Keeps the divisions finite for spheres and for parallel axes, in place of a branch.
#define TINY 1e-12f

Nearest capsules_nearest(const Capsule *a, const Capsule *b) {
    Vec3 apart = v3_sub(b->center, a->center);
    float aa = v3_dot(a->half, a->half), bb = v3_dot(b->half, b->half);
    float ab = v3_dot(a->half, b->half);
    float ad = v3_dot(a->half, apart), bd = v3_dot(b->half, apart);
    float on_a = clampf((ad * bb - bd * ab) / maxf(aa * bb - ab * ab, TINY), -1, 1);
    float on_b = clampf((on_a * ab - bd) / maxf(bb, TINY), -1, 1);
    return (Nearest){clampf((on_b * ab + ad) / maxf(aa, TINY), -1, 1), on_b};
}

unsigned capsules_test_plain(const Capsule *probe, const CapsuleBlock *block, float gaps[LANES]) {
    unsigned overlaps = 0;
    for (int lane = 0; lane < LANES; lane++) {
        Capsule other = capsules_get(block, lane);
        Nearest at = capsules_nearest(probe, &other);
        Vec3 line = v3_sub(v3_mad(v3_sub(other.center, probe->center), other.half, at.on_b),
                           v3_scale(probe->half, at.on_a));
        gaps[lane] = sqrtf(v3_dot(line, line)) - (probe->radius + other.radius);
        overlaps |= (unsigned)(gaps[lane] <= 0) << lane;
    }
    return overlaps;
}

unsigned capsules_within(const CapsuleBlock *block, const Bounds *bounds) {
    static const unsigned bits[LANES] = {1, 2, 4, 8, 16, 32, 64, 128};
    unsigned within = 0;
    // Written without branches, for the compiler to vectorise.
    for (int lane = 0; lane < LANES; lane++) {
        unsigned overlaps = 1;
#pragma GCC unroll 3
        for (int k = 0; k < 3; k++) {
            float reach = fabsf(block->half[k][lane]) + block->radius[lane];
            overlaps &= (block->center[k][lane] + reach >= bounds->low.raw[k]) &
                        (block->center[k][lane] - reach <= bounds->high.raw[k]);
        }
        within |= -overlaps & bits[lane];
    }
    return within;
}

#ifdef __x86_64__
#include <immintrin.h>

#define AVX __attribute__((target("avx")))

AVX static inline __m256 dot8(const __m256 a[3], const __m256 b[3]) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

AVX static inline __m256 ratio8(__m256 above, __m256 below) {
    __m256 ratio = above / _mm256_max_ps(below, _mm256_set1_ps(TINY));
    return _mm256_min_ps(_mm256_max_ps(ratio, _mm256_set1_ps(-1)), _mm256_set1_ps(1));
}

// The same operations as the plain version, in the same order.
AVX static unsigned test_avx(const Capsule *probe, const CapsuleBlock *block, float gaps[LANES]) {
    __m256 a[3], b[3], apart[3], line[3];
#pragma GCC unroll 3
    for (int k = 0; k < 3; k++) {
        a[k] = _mm256_set1_ps(probe->half.raw[k]);
        b[k] = _mm256_loadu_ps(block->half[k]);
        apart[k] = _mm256_loadu_ps(block->center[k]) - probe->center.raw[k];
    }
    __m256 aa = dot8(a, a), bb = dot8(b, b), ab = dot8(a, b);
    __m256 ad = dot8(a, apart), bd = dot8(b, apart);
    __m256 on_b = ratio8(ratio8(ad * bb - bd * ab, aa * bb - ab * ab) * ab - bd, bb);
    __m256 on_a = ratio8(on_b * ab + ad, aa);
#pragma GCC unroll 3
    for (int k = 0; k < 3; k++)
        line[k] = apart[k] + b[k] * on_b - a[k] * on_a;
    __m256 gap =
        _mm256_sqrt_ps(dot8(line, line)) - (probe->radius + _mm256_loadu_ps(block->radius));
    _mm256_storeu_ps(gaps, gap);
    return (unsigned)_mm256_movemask_ps(_mm256_cmp_ps(gap, _mm256_setzero_ps(), _CMP_LE_OQ));
}
#endif

CapsuleTest *capsules_best_test(void) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx")) return test_avx;
#endif
    return capsules_test_plain;
}

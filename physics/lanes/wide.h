// Floats in lanes. Define LANE_WIDTH as 1, 4, 8 or 16 before including this.
//
// C's arithmetic operators work on a Wide, and & | ~ on a WideMask. Every operation here gives each
// lane the bits that a plain float would get, so code that is written with them gives the same
// result at every width.
#pragma once

#include "base/vec.h"

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifndef LANE_WIDTH
#define LANE_WIDTH 1
#endif

// Vectors are passed in registers only within one function.
#define WIDE static inline __attribute__((always_inline))

#define EACH_LANE(lane) for (int lane = 0; lane < LANE_WIDTH; lane++)

#if LANE_WIDTH == 1
typedef float Wide;
typedef int32_t WideBits;
#else
typedef float Wide __attribute__((vector_size(4 * LANE_WIDTH)));
typedef int32_t WideBits __attribute__((vector_size(4 * LANE_WIDTH)));
#endif

#if LANE_WIDTH > 1 && defined(__x86_64__)
#include <immintrin.h>
#define WIDE_X86 LANE_WIDTH
#elif LANE_WIDTH > 1 && defined(__aarch64__)
#include <arm_neon.h>
#define WIDE_NEON
#endif

#if WIDE_X86 == 16
#define WIDE_CALL(name) _mm512_##name##_ps
#elif WIDE_X86 == 8
#define WIDE_CALL(name) _mm256_##name##_ps
#elif WIDE_X86 == 4
#define WIDE_CALL(name) _mm_##name##_ps
#endif

WIDE Wide wide(float value) {
    return value - (Wide){0};
}

WIDE Wide wide_load(const float *from) {
    Wide lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

WIDE void wide_store(float *to, Wide lanes) {
    memcpy(to, &lanes, sizeof lanes);
}

WIDE float wide_lane(const Wide *lanes, int lane) {
    return ((const float *)lanes)[lane];
}

WIDE WideBits wide_to_bits(Wide lanes) {
    WideBits bits;
    memcpy(&bits, &lanes, sizeof bits);
    return bits;
}

WIDE Wide wide_from_bits(WideBits bits) {
    Wide lanes;
    memcpy(&lanes, &bits, sizeof lanes);
    return lanes;
}

// Masks. wide_holds is for lanes that were read from an int, and mask_bits has a bit for each lane.
#if WIDE_X86 == 16
typedef unsigned WideMask;

WIDE WideMask wide_less(Wide a, Wide b) {
    return _mm512_cmp_ps_mask(a, b, _CMP_LT_OQ);
}
WIDE WideMask wide_at_most(Wide a, Wide b) {
    return _mm512_cmp_ps_mask(a, b, _CMP_LE_OQ);
}
WIDE WideMask wide_holds(Wide a, int32_t value) {
    return _mm512_cmpeq_epi32_mask(_mm512_castps_si512(a), _mm512_set1_epi32(value));
}
WIDE Wide wide_select(WideMask mask, Wide yes, Wide no) {
    return _mm512_mask_blend_ps((__mmask16)mask, no, yes);
}
WIDE unsigned mask_bits(WideMask mask) {
    return mask & 0xffffU;
}
WIDE WideMask mask_from_bits(unsigned bits) {
    return bits;
}
#elif LANE_WIDTH == 1
typedef unsigned WideMask;

WIDE WideMask wide_less(Wide a, Wide b) {
    return a < b;
}
WIDE WideMask wide_at_most(Wide a, Wide b) {
    return a <= b;
}
WIDE WideMask wide_holds(Wide a, int32_t value) {
    return wide_to_bits(a) == value;
}
WIDE Wide wide_select(WideMask mask, Wide yes, Wide no) {
    return mask & 1 ? yes : no;
}
WIDE unsigned mask_bits(WideMask mask) {
    return mask & 1;
}
WIDE WideMask mask_from_bits(unsigned bits) {
    return bits;
}
#else
typedef WideBits WideMask;

WIDE WideMask wide_less(Wide a, Wide b) {
    return a < b;
}
WIDE WideMask wide_at_most(Wide a, Wide b) {
    return a <= b;
}
WIDE WideMask wide_holds(Wide a, int32_t value) {
    return wide_to_bits(a) == value;
}
WIDE Wide wide_select(WideMask mask, Wide yes, Wide no) {
    return wide_from_bits((mask & wide_to_bits(yes)) | (~mask & wide_to_bits(no)));
}
WIDE unsigned mask_bits(WideMask mask) {
#ifdef WIDE_X86
    return (unsigned)WIDE_CALL(movemask)(wide_from_bits(mask));
#else
    unsigned bits = 0;
    EACH_LANE (lane)
        bits |= (unsigned)mask[lane] & 1U << lane;
    return bits;
#endif
}
WIDE WideMask mask_from_bits(unsigned bits) {
    static const int32_t each[] = {1, 2, 4, 8, 16, 32, 64, 128};
    WideBits own;
    memcpy(&own, each, sizeof own);
    return (own & (int32_t)bits) != 0;
}
#endif

WIDE bool mask_any(WideMask mask) {
    return mask_bits(mask) != 0;
}

// The first `count` lanes.
WIDE WideMask mask_first(int count) {
    static const float numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return wide_less(wide_load(numbers), wide((float)count));
}

// As minf and maxf: `b` if the two are equal, or if either is not a number.
WIDE Wide wide_min(Wide a, Wide b) {
#ifdef WIDE_X86
    return WIDE_CALL(min)(a, b);
#else
    return wide_select(wide_less(a, b), a, b);
#endif
}
WIDE Wide wide_max(Wide a, Wide b) {
#ifdef WIDE_X86
    return WIDE_CALL(max)(a, b);
#else
    return wide_select(wide_less(b, a), a, b);
#endif
}

WIDE Wide wide_clamp(Wide value, Wide low, Wide high) {
    return wide_min(wide_max(value, low), high);
}

WIDE Wide wide_sqrt(Wide a) {
#if defined(WIDE_X86)
    return WIDE_CALL(sqrt)(a);
#elif defined(WIDE_NEON)
    return vsqrtq_f32(a);
#else
    float roots[LANE_WIDTH];
    EACH_LANE (lane)
        roots[lane] = sqrtf(wide_lane(&a, lane));
    return wide_load(roots);
#endif
}

WIDE Wide wide_abs(Wide a) {
    return wide_from_bits(wide_to_bits(a) & INT32_MAX);
}

WIDE Wide wide_copysign(Wide size, Wide sign) {
    return wide_from_bits((wide_to_bits(size) & INT32_MAX) | (wide_to_bits(sign) & INT32_MIN));
}

// `a` where the mask is set, and else zero.
WIDE Wide wide_if(WideMask mask, Wide a) {
    return wide_select(mask, a, wide(0));
}

// The least and the greatest of the lanes, which must all be numbers.
WIDE float wide_least(Wide a) {
#if WIDE_X86 == 16
    return _mm512_reduce_min_ps(a);
#elif WIDE_X86 == 8
    __m128 four = _mm_min_ps(_mm256_castps256_ps128(a), _mm256_extractf128_ps(a, 1));
    __m128 two = _mm_min_ps(four, _mm_movehl_ps(four, four));
    return minf(two[0], two[1]);
#else
    float least = wide_lane(&a, 0);
    EACH_LANE (lane)
        least = minf(least, wide_lane(&a, lane));
    return least;
#endif
}
WIDE float wide_most(Wide a) {
    return -wide_least(-a);
}

// Between structs and lanes. Four floats are read from each lane's struct and transposed, which is
// quicker than any processor's gather instruction.
#pragma once

#include "physics/lanes/wide_vec.h"

// A struct for each lane.
typedef struct WidePlaces {
    void *at[LANE_WIDTH];
} WidePlaces;

#if LANE_WIDTH == 1
WIDE WideQuat wide_gather(const WidePlaces *places, size_t offset) {
    WideQuat four;
    memcpy(&four, (const char *)places->at[0] + offset, sizeof four);
    return four;
}

WIDE void wide_scatter(const WidePlaces *places, size_t offset, WideQuat four) {
    memcpy((char *)places->at[0] + offset, &four, sizeof four);
}
#else

// Picks the same four members from each group of four lanes of x and y. Those of y count from Y.
#define Y LANE_WIDTH
#define FOUR(at, a, b, c, d) at + (a), at + (b), at + (c), at + (d)
#if LANE_WIDTH == 4
#define FOURS(...) FOUR(0, __VA_ARGS__)
#elif LANE_WIDTH == 8
#define FOURS(...) FOUR(0, __VA_ARGS__), FOUR(4, __VA_ARGS__)
#else
#define FOURS(...)                                                                                 \
    FOUR(0, __VA_ARGS__), FOUR(4, __VA_ARGS__), FOUR(8, __VA_ARGS__), FOUR(12, __VA_ARGS__)
#endif
#ifdef __clang__
#define PICK(x, y, ...) __builtin_shufflevector(x, y, FOURS(__VA_ARGS__))
#else
#define PICK(x, y, ...) __builtin_shuffle(x, y, (WideBits){FOURS(__VA_ARGS__)})
#endif

WIDE WideQuat transpose_fours(WideQuat rows) {
    Wide low_xy = PICK(rows.x, rows.y, 0, Y, 1, Y + 1),
         low_zw = PICK(rows.z, rows.w, 0, Y, 1, Y + 1);
    Wide high_xy = PICK(rows.x, rows.y, 2, Y + 2, 3, Y + 3);
    Wide high_zw = PICK(rows.z, rows.w, 2, Y + 2, 3, Y + 3);
    return (WideQuat){
        PICK(low_xy, low_zw, 0, 1, Y, Y + 1), PICK(low_xy, low_zw, 2, 3, Y + 2, Y + 3),
        PICK(high_xy, high_zw, 0, 1, Y, Y + 1), PICK(high_xy, high_zw, 2, 3, Y + 2, Y + 3)};
}
#undef Y
#undef FOUR
#undef FOURS
#undef PICK

WIDE float *place_of(const WidePlaces *places, int lane, size_t offset) {
    return (float *)((char *)places->at[lane] + offset);
}

// The four floats of every fourth lane from `lane` on, side by side.
WIDE Wide load_fours(const WidePlaces *places, int lane, size_t offset) {
#if LANE_WIDTH == 4
    return wide_load(place_of(places, lane, offset));
#elif LANE_WIDTH == 8
    return _mm256_loadu2_m128(place_of(places, lane + 4, offset), place_of(places, lane, offset));
#else
    Wide fours = _mm512_castps128_ps512(_mm_loadu_ps(place_of(places, lane, offset)));
    fours = _mm512_insertf32x4(fours, _mm_loadu_ps(place_of(places, lane + 4, offset)), 1);
    fours = _mm512_insertf32x4(fours, _mm_loadu_ps(place_of(places, lane + 8, offset)), 2);
    return _mm512_insertf32x4(fours, _mm_loadu_ps(place_of(places, lane + 12, offset)), 3);
#endif
}

WIDE void store_fours(const WidePlaces *places, int lane, size_t offset, Wide fours) {
#if LANE_WIDTH == 4
    wide_store(place_of(places, lane, offset), fours);
#elif LANE_WIDTH == 8
    _mm256_storeu2_m128(place_of(places, lane + 4, offset), place_of(places, lane, offset), fours);
#else
    _mm_storeu_ps(place_of(places, lane, offset), _mm512_castps512_ps128(fours));
    _mm_storeu_ps(place_of(places, lane + 4, offset), _mm512_extractf32x4_ps(fours, 1));
    _mm_storeu_ps(place_of(places, lane + 8, offset), _mm512_extractf32x4_ps(fours, 2));
    _mm_storeu_ps(place_of(places, lane + 12, offset), _mm512_extractf32x4_ps(fours, 3));
#endif
}

// The four floats at `offset` in each lane's struct.
WIDE WideQuat wide_gather(const WidePlaces *places, size_t offset) {
    return transpose_fours((WideQuat){load_fours(places, 0, offset), load_fours(places, 1, offset),
                                      load_fours(places, 2, offset),
                                      load_fours(places, 3, offset)});
}

WIDE void wide_scatter(const WidePlaces *places, size_t offset, WideQuat four) {
    WideQuat rows = transpose_fours(four);
    store_fours(places, 0, offset, rows.x);
    store_fours(places, 1, offset, rows.y);
    store_fours(places, 2, offset, rows.z);
    store_fours(places, 3, offset, rows.w);
}
#endif

// The four floats from a member on. It must not be one of its struct's last three.
#define GATHER(places, Type, member)                                                               \
    wide_gather(places,                                                                            \
                offsetof(Type, member) +                                                           \
                    0 * sizeof(char[offsetof(Type, member) + 16 <= sizeof(Type) ? 1 : -1]))
#define GATHER_VEC(places, Type, member) wq_vector(GATHER(places, Type, member))
#define SCATTER(places, Type, member, ...)                                                         \
    wide_scatter(places, offsetof(Type, member), (WideQuat){__VA_ARGS__})

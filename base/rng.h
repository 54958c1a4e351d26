// Seeded random numbers (SplitMix64). Whatever draws them owns a stream, so that the order in which
// threads run changes nothing.
#pragma once

#include <stdint.h>

typedef struct Rng {
    uint64_t state;
} Rng;

// The next 64 random bits.
static inline uint64_t rng_next(Rng *rng) {
    uint64_t bits = rng->state += 0x9e3779b97f4a7c15u;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9u;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebu;
    return bits ^ bits >> 31;
}

// Stream number `stream` of a seed.
static inline Rng rng_make(uint64_t seed, uint64_t stream) {
    Rng rng = {seed};
    rng.state = rng_next(&rng) ^ stream;
    rng.state = rng_next(&rng);
    return rng;
}

// Uniform in low..high, without high.
static inline float rng_range(Rng *rng, float low, float high) {
    return low + (high - low) * ((float)(rng_next(rng) >> 40) * 0x1p-24f);
}

// Uniform in 0..count - 1.
static inline int rng_below(Rng *rng, int count) {
    return (int)(rng_next(rng) % (uint64_t)count);
}

// Bell-shaped with mean 0 and deviation 1, and never beyond ±3.
static inline float rng_bell(Rng *rng) {
    float sum = 0;
    for (int i = 0; i < 3; i++)
        sum += rng_range(rng, -1, 1);
    return sum;
}

// The transcendental functions, with the same bits on every processor, compiler and C library.
//
// libm promises no particular last bit for these, and a battle grows one bit into another winner.
// Ours use only + - × ÷ and the square root, which IEEE 754 rounds one way. Each works in double
// precision, and a float result is within 0.51 of a unit in its last place.
#pragma once

#include <float.h>

#if defined(__FAST_MATH__) || __FINITE_MATH_ONLY__ ||                                              \
    (FLT_EVAL_METHOD != 0 && FLT_EVAL_METHOD != 16)
#error "Battles repeat only with plain IEEE 754 arithmetic: build without -ffast-math or x87."
#endif

// Lets the compiler merge calls with the same arguments.
#define MATHS_PURE __attribute__((const))

typedef struct SinCos {
    float sin, cos;
} SinCos;

// The bound holds up to 1e5 radians. Past 1e9, where floats are many turns apart, any angle is 0.
MATHS_PURE SinCos maths_sincos(float angle);
MATHS_PURE float maths_tan(float angle);

static inline float maths_sin(float angle) {
    return maths_sincos(angle).sin;
}
static inline float maths_cos(float angle) {
    return maths_sincos(angle).cos;
}

// In -π..π, with the signs of zeros as in atan2. NAN if both are infinite.
MATHS_PURE float maths_atan2(float y, float x);

// In 0..π. A cosine that has been rounded past ±1 counts as ±1.
MATHS_PURE float maths_acos(float cosine);

// √(x² + y²), which does not overflow on the way.
float maths_hypot(float x, float y);

// Each is within 1e-15 of its size. A result that is not a normal number is 0 or INFINITY.
double maths_exp(double x);
// Of a normal number or 0; NAN below 0.
double maths_log(double x);

// For a base that is not negative. The error grows with |power × log base|, by 1e-15 for each 1.
double maths_pow(double base, double power);

static inline float maths_expf(float x) {
    return (float)maths_exp(x);
}
static inline float maths_logf(float x) {
    return (float)maths_log(x);
}
static inline float maths_powf(float base, float power) {
    return (float)maths_pow(base, power);
}

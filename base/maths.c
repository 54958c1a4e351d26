// Each function brings its argument into a small range, and sums a Taylor series there.
#include "base/maths.h"

#include <math.h>
#include <stdint.h>
#include <string.h>

// π/2 and ln 2 come in two parts. The first has so few bits that its multiples are exact.
static const double QUARTER_TURN = 0x1.921fb54442d18p0;
static const double QUARTER_TURN_HEAD = 0x1.921fb544p0, QUARTER_TURN_TAIL = 0x1.0b4611a626331p-34;
static const double LN2_HEAD = 0x1.62e42feep-1, LN2_TAIL = 0x1.a39ef35793c76p-33;
static const double LARGEST_ANGLE = 1e9;
static const double LARGEST_EXPONENT = 709.4, LEAST_EXPONENT = -708.3;

enum { MANTISSA_BITS = 52, EXPONENT_BIAS = 1023 };

// c[0] + c[1] x + c[2] x² + ..., with the even and the odd terms apart, so that neither waits for
// the other.
static inline double polynomial(double x, const double *c, int count) {
    double square = x * x, sums[2];
    for (int last = count - 2; last < count; last++) {
        double sum = c[last];
        for (int i = last - 2; i >= 0; i -= 2)
            sum = sum * square + c[i];
        sums[last % 2] = sum;
    }
    return sums[0] + x * sums[1];
}
#define POLYNOMIAL(x, c) polynomial(x, c, (int)(sizeof(c) / sizeof *(c)))

static int nearest_whole(double x) {
    return (int)(x + copysign(0.5, x));
}

typedef struct Direction {
    double sin, cos;
} Direction;

// Within an eighth of a turn.
static inline Direction direction_near_x(double angle) {
    static const double sine[] = {1,           -1.0 / 6,     1.0 / 120,
                                  -1.0 / 5040, 1.0 / 362880, -1.0 / 39916800};
    static const double cosine[] = {1, -1.0 / 2, 1.0 / 24, -1.0 / 720, 1.0 / 40320, -1.0 / 3628800};
    return (Direction){angle * POLYNOMIAL(angle * angle, sine), POLYNOMIAL(angle * angle, cosine)};
}

static inline Direction direction_of(double angle) {
    // Most of a ragdoll's angles are small, and many are zero.
    if (angle == 0) return (Direction){angle, 1};
    if (fabs(angle) < QUARTER_TURN / 2) return direction_near_x(angle);
    if (!(fabs(angle) <= LARGEST_ANGLE))
        return isfinite(angle) ? (Direction){0, 1} : (Direction){NAN, NAN};
    int quarters = nearest_whole(angle * (1 / QUARTER_TURN));
    Direction near =
        direction_near_x(angle - quarters * QUARTER_TURN_HEAD - quarters * QUARTER_TURN_TAIL);
    if (quarters & 1) near = (Direction){near.cos, -near.sin};
    return quarters & 2 ? (Direction){-near.sin, -near.cos} : near;
}

SinCos maths_sincos(float angle) {
    Direction direction = direction_of(angle);
    return (SinCos){(float)direction.sin, (float)direction.cos};
}

float maths_tan(float angle) {
    Direction direction = direction_of(angle);
    return (float)(direction.sin / direction.cos);
}

static double angle_of(double y, double x) {
    static const double series[] = {1,        -1.0 / 3,  1.0 / 5,  -1.0 / 7,  1.0 / 9, -1.0 / 11,
                                    1.0 / 13, -1.0 / 15, 1.0 / 17, -1.0 / 19, 1.0 / 21};
    const double tan_sixteenth_turn = 0.41421356237309503;
    if (isnan(x) || isnan(y)) return NAN;
    int steep = fabs(y) > fabs(x);
    double low = fabs(steep ? x : y), high = fabs(steep ? y : x);
    // Past 22.5° it is measured from 45°: tan(a - 45°) = (tan a - 1) / (tan a + 1).
    int wide = low > tan_sixteenth_turn * high;
    double tangent = wide ? (low - high) / (low + high) : high > 0 ? low / high : 0;
    double angle = tangent * POLYNOMIAL(tangent * tangent, series) + wide * (QUARTER_TURN / 2);
    if (steep) angle = QUARTER_TURN - angle;
    return copysign(signbit(x) ? 2 * QUARTER_TURN - angle : angle, y);
}

float maths_atan2(float y, float x) {
    return (float)angle_of(y, x);
}

float maths_acos(float cosine) {
    double x = cosine > 1 ? 1 : cosine < -1 ? -1 : cosine;
    return (float)angle_of(sqrt((1 - x) * (1 + x)), x);
}

float maths_hypot(float x, float y) {
    return (float)sqrt((double)x * x + (double)y * y);
}

static double from_bits(uint64_t bits) {
    double number;
    memcpy(&number, &bits, sizeof number);
    return number;
}

double maths_exp(double x) {
    static const double series[] = {1,
                                    1,
                                    1.0 / 2,
                                    1.0 / 6,
                                    1.0 / 24,
                                    1.0 / 120,
                                    1.0 / 720,
                                    1.0 / 5040,
                                    1.0 / 40320,
                                    1.0 / 362880,
                                    1.0 / 3628800,
                                    1.0 / 39916800,
                                    1.0 / 479001600};
    if (isnan(x)) return NAN;
    if (x > LARGEST_EXPONENT) return INFINITY;
    if (x < LEAST_EXPONENT) return 0;
    int doublings = nearest_whole(x / LN2_HEAD);
    double rest = x - doublings * LN2_HEAD - doublings * LN2_TAIL;
    return POLYNOMIAL(rest, series) *
           from_bits((uint64_t)(doublings + EXPONENT_BIAS) << MANTISSA_BITS);
}

double maths_log(double x) {
    static const double series[] = {1,        1.0 / 3,  1.0 / 5,  1.0 / 7,  1.0 / 9,
                                    1.0 / 11, 1.0 / 13, 1.0 / 15, 1.0 / 17, 1.0 / 19};
    const double root_two = 1.4142135623730951;
    if (!(x > 0)) return x == 0 ? -INFINITY : NAN;
    if (isinf(x)) return x;
    uint64_t bits, one = (uint64_t)EXPONENT_BIAS << MANTISSA_BITS;
    memcpy(&bits, &x, sizeof bits);
    int doublings = (int)(bits >> MANTISSA_BITS) - EXPONENT_BIAS;
    double rest = from_bits(one | bits % (UINT64_C(1) << MANTISSA_BITS));
    if (rest > root_two) {
        rest /= 2;
        doublings++;
    }
    // ln r = 2 atanh((r - 1) / (r + 1)).
    double ratio = (rest - 1) / (rest + 1);
    return doublings * LN2_HEAD +
           (doublings * LN2_TAIL + 2 * ratio * POLYNOMIAL(ratio * ratio, series));
}

double maths_pow(double base, double power) {
    return power == 0 ? 1 : maths_exp(power * maths_log(base));
}

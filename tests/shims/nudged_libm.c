// A libm that is as right as the standard asks, and yet one bit off. Preload it.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for RTLD_NEXT and sincos
#include <dlfcn.h>
#include <math.h>

#define NUDGED(Type, name, next, parameters, arguments)                                            \
    Type name parameters {                                                                         \
        Type(*real) parameters;                                                                    \
        *(void **)&real = dlsym(RTLD_NEXT, #name);                                                 \
        return next(real arguments, INFINITY);                                                     \
    }
#define OF_ONE(name)                                                                               \
    NUDGED(double, name, nextafter, (double x), (x))                                               \
    NUDGED(float, name##f, nextafterf, (float x), (x))
#define OF_TWO(name)                                                                               \
    NUDGED(double, name, nextafter, (double x, double y), (x, y))                                  \
    NUDGED(float, name##f, nextafterf, (float x, float y), (x, y))

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
// clang-format off
OF_ONE(sin) OF_ONE(cos) OF_ONE(tan) OF_ONE(asin) OF_ONE(acos) OF_ONE(atan)
OF_ONE(sinh) OF_ONE(cosh) OF_ONE(tanh) OF_ONE(cbrt) OF_ONE(erf)
OF_ONE(exp) OF_ONE(exp2) OF_ONE(expm1) OF_ONE(log) OF_ONE(log2) OF_ONE(log10) OF_ONE(log1p)
OF_TWO(atan2) OF_TWO(pow) OF_TWO(hypot)

void sincos(double x, double *sine, double *cosine) {
    double (*volatile apart)(double) = sin; // or the compiler would call sincos for the two
    *sine = apart(x);
    *cosine = cos(x);
}
// clang-format on

void sincosf(float x, float *sine, float *cosine) {
    float (*volatile apart)(float) = sinf;
    *sine = apart(x);
    *cosine = cosf(x);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

#include "physics/physics.h"
#include "physics/state/kernels.h"

extern const Kernels kernels_1, kernels_4, kernels_8, kernels_16;

const Kernels *kernels_choose(int most_lanes) {
    if (most_lanes == 0) most_lanes = MOST_LANES;
#ifdef __x86_64__
    if (most_lanes >= 16 && __builtin_cpu_supports("avx512f")) return &kernels_16;
    if (most_lanes >= 8 && __builtin_cpu_supports("avx2")) return &kernels_8;
#endif
    return most_lanes >= 4 ? &kernels_4 : &kernels_1;
}

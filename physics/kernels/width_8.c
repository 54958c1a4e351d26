// AVX2.
#define LANE_WIDTH 8
#include "physics/kernels/all.h"

const Kernels kernels_8 = ALL_KERNELS;

// AVX-512.
#define LANE_WIDTH 16
#include "physics/kernels/all.h"

const Kernels kernels_16 = ALL_KERNELS;

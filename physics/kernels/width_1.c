// Plain floats, for comparison.
#define LANE_WIDTH 1
#include "physics/kernels/all.h"

const Kernels kernels_1 = ALL_KERNELS;

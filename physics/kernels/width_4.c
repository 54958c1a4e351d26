// SSE2 or NEON, which every processor has.
#define LANE_WIDTH 4
#include "physics/kernels/all.h"

const Kernels kernels_4 = ALL_KERNELS;

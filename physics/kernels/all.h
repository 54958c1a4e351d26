// A whole set of kernels, at the width of the file that includes this.
#pragma once

#include "physics/crowd/step.h"
#include "physics/kernels/capsules.h"
#include "physics/kernels/measure.h"
#include "physics/kernels/sieve.h"

#define ALL_KERNELS                                                                                \
    {                                                                                              \
        .width = LANE_WIDTH, .test_capsules = test_capsules, .measure_group = measure_group,       \
        .widest_gap = widest_gap, .capsules_within = capsules_within, .sift_pairs = sift_pairs,    \
        .step_crowd = crowd_step,                                                                  \
    }

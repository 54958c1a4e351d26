#include "units/flourish.h"

#include <stddef.h>

const char *const beam_names[BEAM_COUNT + 1] = {"none", "lightning", "ray", "rings", "drain", NULL};

const char *const motes_names[MOTES_COUNT + 1] = {"none",    "dust",    "sparks", "flames",
                                                  "frost",   "healing", "magic",  "smoke",
                                                  "bubbles", "drops",   "hearts", NULL};

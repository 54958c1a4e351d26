// From pairs of groups to the pairs of their bodies that may touch in this step.
#pragma once

#include "base/memory.h"

#include <stdint.h>

typedef struct GroupPair {
    int a, b;
} GroupPair;

typedef struct PartPair {
    int pair;       // of groups
    int in_a, in_b; // places among their bodies
} PartPair;

// One body of a, against some of one block of b.
typedef struct Probe {
    PartPair first;   // with the block's first body
    unsigned targets; // bits
} Probe;

// Zero is empty.
typedef struct Sieve {
    ARRAY(GroupPair) pairs; // given
    ARRAY(PartPair) parts;  // found, in the order of the pairs
    ARRAY(Probe) probes;
} Sieve;

static inline void sieve_free(Sieve *sieve) {
    array_free(&sieve->pairs);
    array_free(&sieve->parts);
    array_free(&sieve->probes);
}

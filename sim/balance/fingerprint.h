// What tells one definition from another, as far as a fight goes.
#pragma once

#include "base/schema.h"

#include <stdint.h>

typedef struct Fingerprint {
    uint64_t fight;  // all that may change how a fight goes
    uint64_t prices; // the costs, which only weigh its survivors
} Fingerprint;

// Covers a definition, all that it links to, and the bytes of the files that they name. It leaves
// out the definition's own id, the words on cards, and the looks of all but maps.
Fingerprint fingerprint_of(const Schema *schema, const void *def);

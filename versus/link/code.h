// The secret that two players share, from which the keys of their link come.
#pragma once

#include "base/errors.h"

#include <stdint.h>

enum { CODE_SIZE = 128 }; // bytes, for one that is made or typed

// A random code, in groups that are easy to read out.
void code_make(char code[CODE_SIZE]);

// Whether a typed code can be used. One that is short enough to be guessed gets a warning.
bool code_check(const char *code, Errors *errors);

// What a guest and a host each sign their greeting with.
typedef struct CodeKeys {
    uint8_t guest[32], host[32];
} CodeKeys;

// Takes 64 MiB and about a tenth of a second, as each guess at the code must. Case, spaces and
// hyphens do not matter, O is 0, and I and L are 1. False if the memory is not to be had.
bool code_keys(const char *code, CodeKeys *keys);

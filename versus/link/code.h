// The secret that two players share, from which the keys of their link come.
#pragma once

#include "base/errors.h"

enum { CODE_SIZE = 128 }; // bytes, for one that is made or typed

// A random code, in groups that are easy to read out.
void code_make(char code[CODE_SIZE]);

// Whether a typed code can be used. One that is short enough to be guessed gets a warning.
bool code_check(const char *code, Errors *errors);

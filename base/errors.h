// Messages for the user, gathered so that one run reports every mistake.
#pragma once

#include "base/memory.h"

// Zero is empty.
typedef struct Errors {
    ARRAY(const char *) messages; // one line each: "units/ogre.yaml:4:7: mass: -5 is outside ..."
    Arena arena;
} Errors;

// Adds one message. Control characters in it are replaced, so it is safe to print.
void errors_add(Errors *errors, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Releases the messages and leaves the list empty.
void errors_free(Errors *errors);

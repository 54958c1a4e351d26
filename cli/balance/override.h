// One value changed deep inside a definition, and all else left as its files have it.
#pragma once

#include "base/library.h"
#include "base/node.h"

typedef struct Override {
    const Library *library;
    const char *option; // what asks for it, for messages: "--sweep"
    const char *id;     // of the definition, likewise
    // Keys, items of lists and numbers of vectors, in lower case; the list ends with NULL. An item
    // is its number from 0, its id or name, or * for all.
    const char *const *steps;
    const Node *value;
    Arena *arena;
    Errors *errors;
} Override;

// `link`, an id or a definition in place, as a definition in place that has the change. The value
// is not checked until that is loaded. NULL if the steps lead nowhere.
const Node *override_apply(const Override *change, const Schema *kind, const Node *link);

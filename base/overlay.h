// Somebody else's definitions, laid over the shipped data in place of one's own mods.
#pragma once

#include "base/library.h"

enum { OVERLAY_MAX_MB = 128 }; // of memory, with the shipped data

// As library_load, for the shipped data of `own` and then `folder`, which may be NULL. The mods of
// `own` define nothing in it, but it may name their files. `own` must outlive it.
Library *library_overlay(const Library *own, const Schema *const *kinds, const char *folder,
                         Errors *errors);

// A catalog of somebody else's definitions.
#pragma once

#include "units/catalog.h"

// The shipped data with `folder`, or nothing, in place of the mods of `own`: see library_overlay.
Catalog *catalog_overlay(const Catalog *own, const char *folder, Errors *errors);

// From a body's definition to numbers that the solver can take.
#pragma once

#include "physics/state/state.h"

// Whether a definition's numbers are finite and its mass above zero.
bool body_def_usable(const BodyDef *def);

// A body in no group, with its inertia, from a usable definition.
Body body_make(const BodyDef *def);

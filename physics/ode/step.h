// Steps a system with ODE.
#pragma once

#include "physics/ode/world.h"

// The world keeps the bodies of its first system until it is emptied, so substeps lose no digits.
void ode_step(OdeWorld *world, System *system);

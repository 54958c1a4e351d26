// Preloaded, this stands for another build of ODE: after each step, one speed of the body that was
// made last is off in its last bit. For programs that step on one thread.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for RTLD_NEXT
#include <dlfcn.h>
#include <math.h>
#include <ode/ode.h>

static dBodyID last_made;

dBodyID dBodyCreate(dWorldID world) {
    __typeof__(dBodyCreate) *real = dlsym(RTLD_NEXT, "dBodyCreate");
    return last_made = real(world);
}

int dWorldQuickStep(dWorldID w, dReal stepsize) {
    __typeof__(dWorldQuickStep) *real = dlsym(RTLD_NEXT, "dWorldQuickStep");
    int stepped = real(w, stepsize);
    const dReal *velocity = dBodyGetLinearVel(last_made);
    dBodySetLinearVel(last_made, nextafter(velocity[0], INFINITY), velocity[1], velocity[2]);
    return stepped;
}

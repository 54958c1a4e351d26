// Each call of ODE's that can fail does so in turn.
#include "base/memory.h"
#include "physics/physics.h"
#include "tests/support/check.h"

#include <ode/ode.h>
#include <string.h>

static const char *refused = "";

// NOLINTBEGIN(bugprone-reserved-identifier,bugprone-macro-parentheses): the linker's names
#define WRAP(Type, call, parameters, arguments)                                                    \
    Type __real_##call parameters;                                                                 \
    Type __wrap_##call parameters {                                                                \
        return strcmp(refused, #call) != 0 ? __real_##call arguments : 0;                          \
    }
WRAP(int, dInitODE2, (unsigned flags), (flags))
WRAP(dWorldID, dWorldCreate, (void), ())
WRAP(dThreadingImplementationID, dThreadingAllocateSelfThreadedImplementation, (void), ())
WRAP(dBodyID, dBodyCreate, (dWorldID world), (world))
WRAP(dJointGroupID, dJointGroupCreate, (int size), (size))
WRAP(dJointID, dJointCreateBall, (dWorldID world, dJointGroupID group), (world, group))
WRAP(dJointID, dJointCreateAMotor, (dWorldID world, dJointGroupID group), (world, group))
WRAP(dJointID, dJointCreateLMotor, (dWorldID world, dJointGroupID group), (world, group))
WRAP(dJointID, dJointCreateContact, (dWorldID world, dJointGroupID group, const dContact *contact),
     (world, group, contact))
WRAP(int, dWorldQuickStep, (dWorldID world, dReal seconds), (world, seconds))
// NOLINTEND(bugprone-reserved-identifier,bugprone-macro-parentheses)

// The probe makes every kind of joint.
static void probe(void *hash) {
    *(uint64_t *)hash = physics_rounding_probe();
}

static void a_refusal_is_an_error_and_the_next_try_works(void **state) {
    (void)state;
    static const char *const calls[] = {
        "dInitODE2",          "dWorldCreate",       "dThreadingAllocateSelfThreadedImplementation",
        "dBodyCreate",        "dJointGroupCreate",  "dJointCreateBall",
        "dJointCreateAMotor", "dJointCreateLMotor", "dJointCreateContact",
        "dWorldQuickStep"};
    uint64_t first = 0, hash = 0;
    for (int i = 0; i < COUNT_OF(calls); i++) {
        refused = calls[i];
        if (memory_guard(probe, &hash)) fail_msg("%s failed unnoticed", refused);
        assert_string_equal(memory_failure(),
                            i == 0 ? "the physics solver, ODE, could not start" : "out of memory");
        refused = "";
        assert_true(memory_guard(probe, &hash));
        if (i == 0) first = hash;
        assert_int_equal(hash, first);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_refusal_is_an_error_and_the_next_try_works),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The linker puts this round physics_create in every test program, so that FRACAS_TEST_SOLVER=crowd
// runs the same tests on the other solver.
#include "base/words.h"
#include "physics/physics.h"

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
Physics *__real_physics_create(const PhysicsDef *def);

Physics *__wrap_physics_create(const PhysicsDef *def) {
    const char *name = getenv("FRACAS_TEST_SOLVER");
    PhysicsDef chosen = *def;
    if (name && words_index(name, solver_names) < 0) abort();
    if (name) chosen.solver = (SolverKind)words_index(name, solver_names);
    return __real_physics_create(&chosen);
}
// NOLINTEND(bugprone-reserved-identifier)

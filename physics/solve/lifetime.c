// Making, copying and releasing a whole Physics.
#include "physics/solve/step.h"

const char *const solver_names[] = {"ode", "crowd", NULL};

static void undo_create(void *physics) {
    physics_destroy(physics);
}

Physics *physics_create(const PhysicsDef *def) {
    Physics *physics = NEW(Physics, 1);
    ON_FAILURE(undo_create, physics);
    physics->def = *def;
    physics_attach(physics, def->pool);
    return physics;
}

void physics_attach(Physics *physics, Pool *pool) {
    physics->def.pool = pool;
    physics->kernels = kernels_choose(physics->def.most_lanes);
    physics->work = NEW(StepWork, 1);
    for (int i = 0; i < pool_thread_count(pool); i++) {
        array_push(&physics->work->solvers, NEW(Solver, 1));
        if (physics->def.solver == SOLVER_ODE) physics->work->solvers.items[i]->ode = ode_create();
    }
    for (int i = 0; i < physics->groups.count; i++)
        grid_place(&physics->group_grid, i, group_grid_bounds(group_of(physics, i)));
    for (int i = 0; i < physics->solids.count; i++)
        if (physics->solid_slots.handles.items[i])
            grid_place(&physics->solid_grid, i, box_bounds(&physics->solids.items[i].box));
    grid_tidy(&physics->group_grid, 0);
    grid_tidy(&physics->solid_grid, 0);
}

static void solver_destroy(Solver *solver) {
    if (solver->ode) ode_destroy(solver->ode);
    sieve_free(&solver->sieve);
    crowd_free(&solver->crowd);
    array_free(&solver->system.bodies);
    array_free(&solver->system.upcoming);
    array_free(&solver->system.constraints);
    array_free(&solver->system.joints);
    array_free(&solver->system.braces);
    array_free(&solver->system.contacts);
    array_free(&solver->system.drags);
    array_free(&solver->system.lost);
    free(solver);
}

static void release_work(void *physics) {
    StepWork *work = ((Physics *)physics)->work;
    if (!work) return;
    for (int i = 0; i < work->solvers.count; i++)
        solver_destroy(work->solvers.items[i]);
    for (int i = 0; i < work->pair_lists.count; i++) {
        array_free(&work->pair_lists.items[i].links);
        array_free(&work->pair_lists.items[i].contacts);
    }
    for (int i = 0; i < work->batches.count; i++) {
        array_free(&work->batches.items[i].groups);
        array_free(&work->batches.items[i].members);
        array_free(&work->batches.items[i].links);
        array_free(&work->batches.items[i].contacts);
    }
    void *blocks[] = {work->awake.items,      work->order.items,   work->pair_lists.items,
                      work->links.items,      work->islands.items, work->batches.items,
                      work->seams.items,      work->solvers.items, work->seam_impulses.items,
                      work->pile_cells.items, work->surplus.items, work};
    for (int i = 0; i < COUNT_OF(blocks); i++)
        free(blocks[i]);
}

STATE_TYPE_RELEASING(physics_state, Physics, release_work,
                     STATE_VALUES(Physics, step, def.solver, def.seamless, def.world_bodies),
                     STATE_STRUCT(Physics, body_slots, &slots_state),
                     STATE_STRUCT(Physics, joint_slots, &slots_state),
                     STATE_STRUCT(Physics, group_slots, &slots_state),
                     STATE_STRUCT(Physics, solid_slots, &slots_state),
                     STATE_LIST(Physics, bodies, &body_state),
                     STATE_LIST(Physics, joints, &joint_state),
                     STATE_LIST(Physics, groups, &group_state),
                     STATE_LIST(Physics, solids, &solid_state),
                     STATE_VALUES(Physics, layers, piled, faults, newcomers),
                     // The map's, a limit that changes no bit, and counters for reports.
                     STATE_UNHASHED(Physics, def.terrain, def.most_lanes, relief),
                     // physics_attach makes the rest.
                     STATE_UNCOPIED(Physics, def.pool, kernels, work),
                     STATE_LIST(Physics, waking, NULL, .role = STATE_ROLE_UNCOPIED),
                     STATE_STRUCT(Physics, group_grid, &grid_state, .role = STATE_ROLE_UNCOPIED),
                     STATE_STRUCT(Physics, solid_grid, &grid_state, .role = STATE_ROLE_UNCOPIED));

void physics_destroy(Physics *physics) {
    state_destroy(&physics_state, physics);
}

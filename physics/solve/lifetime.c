// Making, copying and releasing a whole Physics.
#include "physics/solve/solver.h"

static void undo_create(void *physics) {
    physics_destroy(physics);
}

Physics *physics_create(const PhysicsDef *def) {
    Physics *physics = NEW(Physics, 1);
    ON_FAILURE(undo_create, physics);
    physics->def = *def;
    physics->capsule_test = capsules_best_test();
    physics->work = NEW(StepWork, 1);
    for (int i = 0; i < pool_thread_count(def->pool); i++)
        array_push(&physics->work->solvers, solver_create());
    return physics;
}

static void free_step_work(Physics *physics) {
    for (int i = 0; i < physics->work->solvers.count; i++)
        solver_destroy(physics->work->solvers.items[i]);
    for (int i = 0; i < physics->work->pair_lists.count; i++) {
        array_free(&physics->work->pair_lists.items[i].links);
        array_free(&physics->work->pair_lists.items[i].contacts);
    }
    for (int i = 0; i < physics->work->batches.count; i++) {
        Batch *batch = &physics->work->batches.items[i];
        array_free(&batch->groups);
        array_free(&batch->links);
        array_free(&batch->contacts);
    }
    void *arrays[] = {physics->work->awake.items,   physics->waking.items,
                      physics->work->order.items,   physics->work->pair_lists.items,
                      physics->work->links.items,   physics->work->islands.items,
                      physics->work->batches.items, physics->work->seams.items,
                      physics->work->solvers.items, physics->work->seam_impulses.items};
    for (int i = 0; i < COUNT_OF(arrays); i++)
        free(arrays[i]);
    free(physics->work);
}

void physics_destroy(Physics *physics) {
    if (!physics) return;
    if (physics->work) free_step_work(physics);
    for (int i = 0; i < physics->groups.count; i++)
        group_free(group_of(physics, i));
    slots_free(&physics->body_slots);
    slots_free(&physics->joint_slots);
    slots_free(&physics->group_slots);
    slots_free(&physics->solid_slots);
    array_free(&physics->bodies);
    array_free(&physics->joints);
    array_free(&physics->groups);
    array_free(&physics->solids);
    grid_free(&physics->group_grid);
    grid_free(&physics->solid_grid);
    free(physics);
}

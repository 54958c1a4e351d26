#include "physics/solve/step.h"

enum { GRID_SLACK = 4 }; // a few walkers among many corpses are not worth tidying for
enum { MOVES_A_TASK = 256 };

static void list_awake(Physics *physics) {
    for (int i = 0; i < physics->groups.count; i++) {
        Group *group = group_of(physics, i);
        if (!flag_get(&group->input.stirred)) continue;
        flag_set(&group->input.stirred, false);
        group->sleep.still_steps = 0;
        sleep_wake(physics, i);
    }
    physics->work->awake.count = 0;
    for (int i = 0; i < physics->groups.count; i++)
        if (group_of(physics, i)->makeup.bodies.count > 0 && group_moves(group_of(physics, i)))
            array_push(&physics->work->awake, i);
}

static void step_batches(void *context, int begin, int end) {
    const Physics *physics = context;
    Solver *solver = physics->work->solvers.items[pool_thread_number(physics->def.pool)];
    for (int i = begin; i < end; i++)
        batch_step(physics, &physics->work->batches.items[i], solver);
}

static void move_in_grid(void *context, int begin, int end) {
    Physics *physics = context;
    for (int i = begin; i < end; i++) {
        int group = physics->work->awake.items[i];
        grid_move(&physics->group_grid, group, group_grid_bounds(group_of(physics, group)));
    }
}

void physics_step(Physics *physics) {
    physics->step++;
    grid_tidy(&physics->solid_grid, 0);
    grid_tidy(&physics->group_grid, GRID_SLACK);
    list_awake(physics);
    pairs_find(physics);
    islands_build(physics);
    seams_solve(physics);
    pool_run(physics->def.pool, physics->work->batch_count, 1, step_batches, physics);
    for (int i = 0; i < physics->work->batch_count; i++)
        relief_add(&physics->relief, &physics->work->batches.items[i].relief);
    sleep_settle(physics);
    pool_run(physics->def.pool, physics->work->awake.count, MOVES_A_TASK, move_in_grid, physics);
    for (int i = 0; i < physics->work->awake.count; i++)
        grid_note_move(&physics->group_grid, physics->work->awake.items[i]);
    grid_tidy(&physics->group_grid, GRID_SLACK);
}

PhysicsRelief physics_relief(const Physics *physics) {
    return physics->relief;
}

int physics_contacts(const Physics *physics, ContactPoint *points, int most) {
    int count = 0;
    for (int i = 0; i <= physics->work->batch_count; i++) {
        bool seam = i == physics->work->batch_count;
        const Contacts *contacts =
            seam ? &physics->work->seams : &physics->work->batches.items[i].contacts;
        for (int k = 0; k < contacts->count && count < most; k++) {
            const ManifoldPoint *at = &contacts->items[k].at;
            points[count++] = (ContactPoint){at->point, at->normal, seam};
        }
    }
    return count;
}

PhysicsStats physics_stats(const Physics *physics) {
    PhysicsStats stats = {.lanes = physics->kernels->width,
                          .worlds = physics->work->batch_count,
                          .contacts = physics->work->seams.count,
                          .seam_contacts = physics->work->seams.count};
    for (int i = 0; i < physics->work->batch_count; i++) {
        const Batch *batch = &physics->work->batches.items[i];
        stats.rows += batch->rows;
        stats.contacts += batch->contacts.count;
    }
    return stats;
}

// A large battle does not fit the cache, and a thread can wait for only some twenty lines at once.
// So while it solves one batch, it fetches a little at a time of the one that it will likely take
// next. None of this changes a result.
#include "physics/solve/step.h"

// A thread takes a run of batches, until another comes to help it. NULL at the end.
static const Batch *likely_next(const Physics *physics, const Batch *batch) {
    const StepWork *work = physics->work;
    int next = (int)(batch - work->batches.items) + 1;
    return next < work->batch_count ? &work->batches.items[next] : NULL;
}

void prefetch_begin(const Physics *physics, const Batch *batch, System *system) {
    const Batch *next = likely_next(physics, batch);
    system->upcoming.count = 0;
    if (!next) return;
    const Indices *groups = &next->members;
    for (int i = 0; i < groups->count; i++)
        memory_prefetch(group_of(physics, groups->items[i]), sizeof(Group));
    for (int i = 0; i < groups->count; i++) {
        memory_prefetch(group_of(physics, groups->items[i])->makeup.bodies.items, sizeof(int));
        memory_prefetch(group_of(physics, groups->items[i])->makeup.joints.items, sizeof(int));
    }
    array_reserve(&system->upcoming, next->bodies);
    for (int i = 0; i < groups->count; i++) {
        const Indices *bodies = &group_of(physics, groups->items[i])->makeup.bodies;
        for (int k = 0; k < bodies->count; k++)
            system->upcoming.items[system->upcoming.count++] = body_of(physics, bodies->items[k]);
    }
}

void prefetch_group(const Physics *physics, const Batch *batch, int number) {
    const Batch *next = likely_next(physics, batch);
    if (!next || number >= next->members.count) return;
    const Group *group = group_of(physics, next->members.items[number]);
    for (int i = 0; i < group->makeup.joints.count; i++)
        memory_prefetch(&physics->joints.items[group->makeup.joints.items[i]], sizeof(Joint));
    memory_prefetch(group->extent.blocks.items, sizeof(CapsuleBlock));
}

// Waking a group, and all that depends on it.
#include "physics/state/state.h"

#define SUPPORT_MARGIN 0.02f // m

static void queue_waking(void *context, int index) {
    Physics *physics = context;
    Group *group = group_of(physics, index);
    if (!group->sleep.asleep) return;
    group->sleep.asleep = false;
    group->sleep.still_steps = group->sleep.restless_steps = 0;
    array_push(&physics->waking, index);
}

typedef struct Support {
    Physics *physics;
    float height; // of the centre of a prop that has woken
} Support;

static void queue_supported(void *context, int index) {
    const Support *support = context;
    const Group *group = group_of(support->physics, index);
    if ((group->makeup.layers & LAYER_PROP) || group->extent.center.z > support->height)
        queue_waking(support->physics, index);
}

static void spread_waking(Physics *physics) {
    for (int i = 0; i < physics->waking.count; i++) {
        int index = physics->waking.items[i];
        const Group *group = group_of(physics, index);
        for (int k = 0; group->makeup.ties > 0 && k < group->makeup.joints.count; k++)
            queue_waking(physics, joint_other_group(physics, group->makeup.joints.items[k], index));
        if (group->makeup.layers & LAYER_PROP)
            grid_visit(&physics->group_grid, group->extent.bounds, queue_supported,
                       &(Support){physics, group->extent.center.z});
    }
}

void sleep_wake(Physics *physics, int group) {
    physics->waking.count = 0;
    queue_waking(physics, group);
    spread_waking(physics);
}

void sleep_wake_within(Physics *physics, Bounds bounds) {
    physics->waking.count = 0;
    grid_visit(&physics->group_grid, bounds_widen(bounds, SUPPORT_MARGIN), queue_waking, physics);
    spread_waking(physics);
}

// Making and removing groups, bodies and solids.
#include "physics/state/body.h"

// A grid is tidied once this many things, and one in this many, have been added to it.
enum { SPAWN_SLACK = 32 };

GroupId physics_add_group(Physics *physics) {
    int index = slots_take(&physics->group_slots);
    array_extend(&physics->groups, index + 1);
    physics->newcomers++;
    *group_of(physics, index) =
        (Group){.makeup.size = USUAL_SIZE, .extent.bounds = BOUNDS_EMPTY, .strain.substeps = 1};
    return (GroupId){physics->group_slots.handles.items[index]};
}

// Follows a change in which bodies a group has.
static void group_changed(Physics *physics, int index) {
    Group *group = group_of(physics, index);
    group->makeup.layers = 0;
    group->makeup.chained = group->makeup.skidding = false;
    group->extent.blocks.count = 0;
    array_extend(&group->extent.blocks,
                 (group->makeup.bodies.count + BLOCK_CAPSULES - 1) / BLOCK_CAPSULES);
    for (int i = 0; i < group->makeup.bodies.count; i++) {
        Layer layer = body_of(physics, group->makeup.bodies.items[i])->state.tag.layer;
        group->makeup.layers |= layer;
        group->makeup.chained |= body_of(physics, group->makeup.bodies.items[i])->chained;
        group->makeup.skidding |= body_of(physics, group->makeup.bodies.items[i])->skids;
        group->extent.blocks.items[i / BLOCK_CAPSULES].used |= 1U << i % BLOCK_CAPSULES;
        if (!(layer & LAYERS_GHOSTLY))
            group->extent.blocks.items[i / BLOCK_CAPSULES].solid |= 1U << i % BLOCK_CAPSULES;
    }
    if (group->makeup.bodies.count > 0)
        group->makeup.owner = body_of(physics, group->makeup.bodies.items[0])->state.tag.owner;
    physics->layers |= group->makeup.layers;
    group_measure(physics, group);
    grid_place(&physics->group_grid, index, group_grid_bounds(group));
    grid_tidy(&physics->group_grid, SPAWN_SLACK + physics->groups.count / SPAWN_SLACK);
    sleep_wake(physics, index);
}

static void remove_body(Physics *physics, int index) {
    Group *group = group_of(physics, body_of(physics, index)->group);
    for (int i = group->makeup.joints.count; i-- > 0;) {
        int joint = group->makeup.joints.items[i];
        if (physics->joints.items[joint].a == index || physics->joints.items[joint].b == index)
            physics_remove_joint(physics, (JointId){physics->joint_slots.handles.items[joint]});
    }
    indices_remove(&group->makeup.bodies, index);
    slots_vacate(&physics->body_slots, index);
}

void physics_remove_group(Physics *physics, GroupId id) {
    int index = slots_find(&physics->group_slots, id.bits);
    if (index < 0) return;
    Group *group = group_of(physics, index);
    physics->faults += flag_get(&group->input.faulted);
    sleep_wake_within(physics, group->extent.bounds);
    while (group->makeup.bodies.count > 0)
        remove_body(physics, group->makeup.bodies.items[group->makeup.bodies.count - 1]);
    group_changed(physics, index);
    state_clear(&group_state, group);
    slots_vacate(&physics->group_slots, index);
}

int physics_take_faults(Physics *physics) {
    int faults = physics->faults;
    physics->faults = 0;
    return faults;
}

static Group *find_group(const Physics *physics, GroupId id) {
    int index = slots_find(&physics->group_slots, id.bits);
    return index < 0 ? NULL : group_of(physics, index);
}

void physics_set_size(Physics *physics, GroupId id, float size) {
    Group *group = find_group(physics, id);
    if (group && size > 0) group->makeup.size = size;
}

void physics_set_passive(Physics *physics, GroupId id, bool passive) {
    Group *group = find_group(physics, id);
    if (!group) return;
    group->makeup.passive = passive;
    if (!passive) flag_set(&group->input.stirred, true);
}

bool physics_asleep(const Physics *physics, GroupId id) {
    const Group *group = find_group(physics, id);
    return group && group->sleep.asleep;
}

bool physics_wrenched(const Physics *physics, GroupId id) {
    const Group *group = find_group(physics, id);
    return group && group->strain.torn_steps > 0;
}

float physics_joint_gap(const Physics *physics, GroupId id) {
    const Group *group = find_group(physics, id);
    return group ? group->strain.joint_gap : 0;
}

bool physics_faulted(const Physics *physics, GroupId id) {
    const Group *group = find_group(physics, id);
    return group && flag_get(&group->input.faulted);
}

void physics_prefetch(const Physics *physics, GroupId id) {
    const Group *group = find_group(physics, id);
    if (!group || group->sleep.asleep) return;
    int index = (int)(group - physics->groups.items), last = physics->groups.count - 1;
    memory_prefetch(group_of(physics, mini(index + 2, last)), sizeof *group);
    __builtin_prefetch(group_of(physics, mini(index + 1, last))->makeup.bodies.items);
    if (group->report.step == physics->step)
        memory_prefetch(group->report.impacts.items, sizeof(Impact));
    for (int i = 0; i < group->makeup.bodies.count; i++)
        memory_prefetch(body_of(physics, group->makeup.bodies.items[i]), offsetof(BodyState, mass));
}

void physics_prefetch_body(const Physics *physics, BodyId id) {
    int index = slots_index(id.bits);
    if (index >= physics->bodies.count) return;
    __builtin_prefetch(&physics->body_slots.handles.items[index]);
    memory_prefetch(body_of(physics, index), sizeof(BodyState));
}

BodyId physics_add_body(Physics *physics, const BodyDef *def) {
    int group = slots_find(&physics->group_slots, def->group.bits);
    if (group < 0) return (BodyId){0};
    // The caller gets a body to read even so, until it sees the fault.
    const BodyDef speck = {.pose.rotation = QUAT_IDENTITY, .mass = 1, .tag = def->tag};
    if (!body_def_usable(def)) {
        flag_set(&group_of(physics, group)->input.faulted, true);
        def = &speck;
    }
    int index = slots_take(&physics->body_slots);
    array_extend(&physics->bodies, index + 1);
    *body_of(physics, index) = body_make(def);
    body_of(physics, index)->group = group;
    array_push(&group_of(physics, group)->makeup.bodies, index);
    group_changed(physics, group);
    return (BodyId){physics->body_slots.handles.items[index]};
}

void physics_remove_body(Physics *physics, BodyId id) {
    int index = slots_find(&physics->body_slots, id.bits);
    if (index < 0) return;
    int group = body_of(physics, index)->group;
    sleep_wake_within(physics, group_of(physics, group)->extent.bounds);
    remove_body(physics, index);
    group_changed(physics, group);
}

void physics_regroup(Physics *physics, BodyId id, GroupId to, Tag tag) {
    int index = slots_find(&physics->body_slots, id.bits);
    int next = slots_find(&physics->group_slots, to.bits);
    if (index < 0 || next < 0) return;
    Body *body = body_of(physics, index);
    int last = body->group;
    Group *group = group_of(physics, last);
    for (int i = group->makeup.joints.count; i-- > 0;) {
        int joint = group->makeup.joints.items[i];
        if (physics->joints.items[joint].a != index && physics->joints.items[joint].b != index)
            continue;
        joint_delist(physics, joint);
        body->group = next;
        joint_enlist(physics, joint);
        body->group = last;
    }
    indices_remove(&group->makeup.bodies, index);
    array_push(&group_of(physics, next)->makeup.bodies, index);
    body->group = next;
    body->state.tag = tag;
    body->skids &= tag.layer == LAYER_HELD;
    group_changed(physics, last);
    group_changed(physics, next);
}

bool physics_has_body(const Physics *physics, BodyId id) {
    return slots_find(&physics->body_slots, id.bits) >= 0;
}

const BodyState *physics_body(const Physics *physics, BodyId id) {
    int index = slots_find(&physics->body_slots, id.bits);
    return index < 0 ? NULL : &body_of(physics, index)->state;
}

SolidId physics_add_solid(Physics *physics, const SolidDef *def) {
    if (!place_usable(def->pose.position) || !place_usable(def->half) ||
        !quat_usable(def->pose.rotation) || !isfinite(def->friction))
        return (SolidId){0};
    int index = slots_take(&physics->solid_slots);
    array_extend(&physics->solids, index + 1);
    Box box =
        box_at((Pose){def->pose.position, quat_normalize(def->pose.rotation)}, v3_abs(def->half));
    physics->solids.items[index] = (Solid){box, maxf(def->friction, 0), def->unseen, def->index};
    grid_place(&physics->solid_grid, index, box_bounds(&box));
    grid_tidy(&physics->solid_grid, SPAWN_SLACK + physics->solids.count / SPAWN_SLACK);
    return (SolidId){physics->solid_slots.handles.items[index]};
}

void physics_remove_solid(Physics *physics, SolidId id) {
    int index = slots_find(&physics->solid_slots, id.bits);
    if (index < 0) return;
    sleep_wake_within(physics, box_bounds(&physics->solids.items[index].box));
    grid_place(&physics->solid_grid, index, BOUNDS_EMPTY);
    slots_vacate(&physics->solid_slots, index);
}

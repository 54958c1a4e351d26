// From a batch to the flat lists that a solver takes.
#include "physics/solve/step.h"

#define MOST_MENDING 12.0f // m/s at which a gap is closed

void system_begin(const Physics *physics, const Batch *batch, System *system) {
    system->all_bodies = physics->bodies.items;
    array_reserve(&system->bodies, batch->bodies);
    int slot = 0;
    for (int i = 0; i < batch->groups.count; i++) {
        const Indices *members = &group_of(physics, batch->groups.items[i])->makeup.bodies;
        for (int k = 0; k < members->count; k++) {
            Body *body = system->bodies.items[slot] = body_of(physics, members->items[k]);
            body->slot = slot++;
        }
    }
    system->bodies.count = slot;
}

static float pin_firmness(const Physics *physics, const Group *group, const Joint *joint,
                          float seconds) {
    float most = MOST_MENDING * seconds;
    if (group->strain.joint_gap * joint->firmness <= most) return joint->firmness;
    float gap = v3_distance(pose_point(body_of(physics, joint->a)->state.pose, joint->anchor_a),
                            pose_point(body_of(physics, joint->b)->state.pose, joint->anchor_b));
    return minf(joint->firmness, most / maxf(gap, most));
}

static void add_joints(const Physics *physics, int index, System *system) {
    Group *group = group_of(physics, index);
    array_reserve(&system->joints, system->joints.count + group->makeup.joints.count);
    for (int i = 0; i < group->makeup.joints.count; i++) {
        const Joint *joint = &physics->joints.items[group->makeup.joints.items[i]];
        const Body *a = body_of(physics, joint->a), *b = body_of(physics, joint->b);
        // A tie is loaded by its b's group, and lets go of one that has faulted.
        if (group->makeup.ties > 0 &&
            (b->group != index || !group_moves(group_of(physics, a->group))))
            continue;
        system->joints.items[system->joints.count++] = (SystemJoint){
            joint, a->slot, b->slot, pin_firmness(physics, group, joint, system->seconds),
            &group->strain.limit_excess};
    }
}

static void add_drags(const Physics *physics, const Group *group, System *system) {
    if (!group->makeup.passive || !group->sleep.lying) return;
    for (int i = 0; i < group->makeup.bodies.count; i++) {
        const Body *body = body_of(physics, group->makeup.bodies.items[i]);
        array_push(&system->drags, (SystemDrag){body->slot, sleep_drag(body, system->seconds)});
    }
}

static SystemContact system_contact(const Physics *physics, const Contact *contact, float seconds) {
    const Body *b = contact->b == NONE ? NULL : body_of(physics, contact->b);
    return (SystemContact){
        .point = contact->at.point,
        .parting_speed = contact_parting_speed(contact, seconds),
        .normal = contact->at.normal,
        .friction = contact->friction,
        .most_force = contact->asked ? maxf(contact->asked->most_impulse, 0) / TICK_SECONDS : 0,
        .a = body_of(physics, contact->a)->slot,
        .b = b && !group_of(physics, b->group)->sleep.asleep ? b->slot : NONE,
        .watched = contact->watched};
}

void system_fill(const Physics *physics, const Batch *batch, float seconds, System *system) {
    system->seconds = seconds;
    system->joints.count = system->drags.count = system->lost.count = 0;
    for (int i = 0; i < batch->groups.count; i++) {
        Group *group = group_of(physics, batch->groups.items[i]);
        group->strain.limit_excess = group->strain.sinking = 0;
        add_joints(physics, batch->groups.items[i], system);
        add_drags(physics, group, system);
    }
    array_reserve(&system->contacts, batch->contacts.count);
    system->contacts.count = batch->contacts.count;
    for (int i = 0; i < batch->contacts.count; i++)
        system->contacts.items[i] = system_contact(physics, &batch->contacts.items[i], seconds);
}

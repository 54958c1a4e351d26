// From a batch to the flat lists that a solver takes.
#include "physics/solve/step.h"

#define MOST_MENDING 12.0f // m/s at which a gap is closed

void system_begin(const Physics *physics, const Batch *batch, System *system) {
    array_reserve(&system->bodies, batch->bodies);
    int slot = 0;
    for (int i = 0; i < batch->groups.count; i++) {
        const Indices *members = &group_of(physics, batch->groups.items[i])->makeup.bodies;
        for (int k = 0; k < members->count; k++) {
            Body *body = system->bodies.items[slot] = body_of(physics, members->items[k]);
            memory_prefetch(body, sizeof *body);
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

// There must be room for it.
static Constraint *add_constraint(System *system, ConstraintKind kind, int index, int a, int b) {
    Constraint *constraint = &system->constraints.items[system->constraints.count++];
    *constraint = (Constraint){a, b, index, .kind = (uint8_t)kind};
    return constraint;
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
        Constraint *constraint =
            add_constraint(system, CONSTRAINT_JOINT, system->joints.count, a->slot, b->slot);
        constraint->locks = joint->kind != JOINT_BALL;
        system->joints.items[system->joints.count++] =
            (SystemJoint){joint, &group->strain.limit_excess,
                          pin_firmness(physics, group, joint, system->seconds)};
    }
}

static void add_controls(const Physics *physics, const Group *group, System *system) {
    for (int i = 0; i < group->makeup.bodies.count; i++) {
        const Body *body = body_of(physics, group->makeup.bodies.items[i]);
        Vec3 brace = body->controls.brace, torque = body->controls.motor.torque;
        if (v3_dot(brace, brace) > 0) {
            const Body *base = body_of(physics, body->controls.brace_base);
            add_constraint(system, CONSTRAINT_BRACE, system->braces.count, body->slot, base->slot);
            Vec3 middle = v3_lerp(body->state.pose.position, base->state.pose.position, 0.5f);
            array_push(&system->braces, (SystemContact){.point = middle,
                                                        .normal = v3_unit_or(brace, V3_UP),
                                                        .most_force = v3_length(brace)});
        }
        if (torque.x + torque.y + torque.z > 0)
            add_constraint(system, CONSTRAINT_MOTOR, 0, body->slot, NONE);
    }
}

static void add_drags(const Physics *physics, const Group *group, System *system) {
    if (!group->makeup.passive || !group->sleep.lying) return;
    for (int i = 0; i < group->makeup.bodies.count; i++) {
        const Body *body = body_of(physics, group->makeup.bodies.items[i]);
        array_push(&system->drags, (SystemDrag){body->slot, sleep_drag(body, system->seconds)});
    }
}

static void add_contact(const Physics *physics, const Contact *contact, System *system) {
    const Body *b = contact->b == NONE ? NULL : body_of(physics, contact->b);
    float most_force = contact->asked ? maxf(contact->asked->most_impulse, 0) / TICK_SECONDS : 0;
    Constraint *constraint = add_constraint(
        system, CONSTRAINT_CONTACT, system->contacts.count, body_of(physics, contact->a)->slot,
        b && !group_of(physics, b->group)->sleep.asleep ? b->slot : NONE);
    constraint->rubs = contact->friction > 0 && most_force == 0;
    constraint->gentle = contact->gentle && constraint->b != NONE;
    system->contacts.items[system->contacts.count++] =
        (SystemContact){.point = contact->at.point,
                        .parting_speed = contact_parting_speed(contact, system->seconds),
                        .normal = contact->at.normal,
                        .friction = contact->friction,
                        .most_force = most_force,
                        .watched = contact->watched};
}

void system_fill(const Physics *physics, const Batch *batch, float seconds, System *system) {
    system->seconds = seconds;
    system->constraints.count = system->joints.count = system->braces.count = 0;
    system->contacts.count = system->drags.count = system->lost.count = 0;
    for (int i = 0; i < batch->groups.count; i++) {
        Group *group = group_of(physics, batch->groups.items[i]);
        group->strain.limit_excess = group->strain.sinking = 0;
        array_reserve(&system->constraints, system->constraints.count + group->makeup.joints.count +
                                                2 * group->makeup.bodies.count);
        add_joints(physics, batch->groups.items[i], system);
        add_controls(physics, group, system);
        add_drags(physics, group, system);
    }
    array_reserve(&system->constraints, system->constraints.count + batch->contacts.count);
    array_reserve(&system->contacts, batch->contacts.count);
    for (int i = 0; i < batch->contacts.count; i++)
        add_contact(physics, &batch->contacts.items[i], system);
}

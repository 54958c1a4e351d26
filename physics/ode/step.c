#include "physics/ode/step.h"

#include "physics/rows/spin_rows.h"

static void add_rows(OdeWorld *world, const Body *body, const Body *base, const SpinRows *rows,
                     float seconds) {
    SpinRow plain[MOST_SPIN_ROWS];
    for (int i = 0; i < rows->count; i++)
        plain[i] = (SpinRow){wv_lane(&rows->items[i].axis, 0), rows->items[i].speed,
                             rows->items[i].torque};
    ode_spin(world, body, base, plain, rows->count, seconds);
}

static void load_joint(OdeWorld *world, const System *system, Constraint constraint) {
    const SystemJoint *joint = &system->joints.items[constraint.index];
    Body *a = system->bodies.items[constraint.a], *b = system->bodies.items[constraint.b];
    ode_pin(world, a, b, joint->joint, joint->firmness);
    SpinRows rows;
    joint_rows(&rows, &(JointStep){joint_gather(&(WidePlaces){{(void *)joint->joint}}),
                                   GATHER(&(WidePlaces){{a}}, Body, state.pose.rotation),
                                   GATHER(&(WidePlaces){{b}}, Body, state.pose.rotation),
                                   wv(v3_sub(b->state.spin, a->state.spin)), system->seconds});
    *joint->excess = maxf(*joint->excess, rows.excess);
    add_rows(world, b, a, &rows, system->seconds);
}

static void load_motor(OdeWorld *world, const System *system, Body *body) {
    SpinRows rows;
    motor_rows(&rows, &(WidePlaces){{body}});
    add_rows(world, body, NULL, &rows, system->seconds);
}

static void load_forces(OdeWorld *world, const System *system) {
    for (int slot = 0; slot < system->bodies.count; slot++) {
        const Body *body = system->bodies.items[slot];
        ode_push(world, body, body->controls.force, body->controls.torque);
    }
    for (int i = 0; i < system->drags.count; i++) {
        const Body *body = system->bodies.items[system->drags.items[i].body];
        ode_push(world, body, body->controls.force,
                 v3_add(body->controls.torque, system->drags.items[i].torque));
    }
}

static void load_constraints(OdeWorld *world, const System *system) {
    int watched = 0;
    for (int i = 0; i < system->contacts.count; i++)
        watched += system->contacts.items[i].watched;
    ode_expect(world, watched);
    for (int i = 0; i < system->constraints.count; i++) {
        Constraint constraint = system->constraints.items[i];
        Body *a = system->bodies.items[constraint.a];
        const Body *b = constraint.b == NONE ? NULL : system->bodies.items[constraint.b];
        if (constraint.kind == CONSTRAINT_JOINT)
            load_joint(world, system, constraint);
        else if (constraint.kind == CONSTRAINT_MOTOR)
            load_motor(world, system, a);
        else if (constraint.kind == CONSTRAINT_BRACE)
            ode_brace(world, a, b, a->controls.brace);
        else
            ode_contact(world, a, b, &system->contacts.items[constraint.index]);
    }
}

void ode_step(OdeWorld *world, System *system) {
    for (int slot = ode_body_count(world); slot < system->bodies.count; slot++)
        ode_add_body(world, system->bodies.items[slot]);
    load_forces(world, system);
    load_constraints(world, system);
    system->rows = ode_advance(world, system->seconds);
    for (int slot = 0; slot < system->bodies.count; slot++)
        if (!ode_read(world, system->bodies.items[slot])) array_push(&system->lost, slot);
    for (int i = 0, watched = 0; i < system->contacts.count; i++) {
        SystemContact *contact = &system->contacts.items[i];
        if (!contact->watched) continue;
        contact->impulse =
            v3_dot(ode_contact_force(world, watched++), contact->normal) * system->seconds;
    }
}

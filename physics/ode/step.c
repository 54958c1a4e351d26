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

static void load_joint(OdeWorld *world, const System *system, const SystemJoint *joint) {
    Body *a = system->bodies.items[joint->a], *b = system->bodies.items[joint->b];
    ode_pin(world, a, b, joint->joint, joint->firmness);
    SpinRows rows;
    joint_rows(&rows, &(JointStep){joint_gather(&(WidePlaces){{(void *)joint->joint}}),
                                   GATHER(&(WidePlaces){{a}}, Body, state.pose.rotation),
                                   GATHER(&(WidePlaces){{b}}, Body, state.pose.rotation),
                                   wv(v3_sub(b->state.spin, a->state.spin)), system->seconds});
    *joint->excess = maxf(*joint->excess, rows.excess);
    add_rows(world, b, a, &rows, system->seconds);
}

static void load_controls(OdeWorld *world, const System *system, Body *body) {
    const Controls *controls = &body->controls;
    ode_push(world, body, controls->force, controls->torque);
    if (v3_dot(controls->brace, controls->brace) > 0)
        ode_brace(world, body, system_brace_base(system, body), controls->brace);
    if (glms_vec3_max(controls->motor.torque) <= 0) return;
    SpinRows rows;
    motor_rows(&rows, &(WidePlaces){{body}});
    add_rows(world, body, NULL, &rows, system->seconds);
}

// Each group's joints, and then its controls.
static void load_groups(OdeWorld *world, const System *system) {
    const SystemJoint *joints = system->joints.items;
    for (int slot = 0, next = 0; slot < system->bodies.count; slot++) {
        Body *body = system->bodies.items[slot];
        for (; next < system->joints.count &&
               system->bodies.items[joints[next].b]->group == body->group;
             next++)
            load_joint(world, system, &joints[next]);
        load_controls(world, system, body);
    }
    for (int i = 0; i < system->drags.count; i++) {
        const Body *body = system->bodies.items[system->drags.items[i].body];
        ode_push(world, body, body->controls.force,
                 v3_add(body->controls.torque, system->drags.items[i].torque));
    }
}

static void load_contacts(OdeWorld *world, const System *system) {
    int watched = 0;
    for (int i = 0; i < system->contacts.count; i++)
        watched += system->contacts.items[i].watched;
    ode_expect(world, watched);
    for (int i = 0; i < system->contacts.count; i++)
        ode_contact(world, &system->contacts.items[i]);
}

void ode_step(OdeWorld *world, System *system) {
    for (int slot = ode_body_count(world); slot < system->bodies.count; slot++)
        ode_add_body(world, system->bodies.items[slot]);
    load_groups(world, system);
    load_contacts(world, system);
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

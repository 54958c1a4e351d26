// One world's tick: fill it, step it, read it back.
#include "base/rng.h"
#include "physics/ode/step.h"
#include "physics/solve/step.h"

#define CRASH_SPEED 9.0f // m/s

// Carries a contact between two bodies over a substep.
static void advance_contact(const Physics *physics, Contact *contact, float seconds) {
    Vec3 velocity = contact_velocity(physics, contact);
    Vec3 of_a = body_velocity_at(&body_of(physics, contact->a)->state, contact->at.point);
    contact->at.gap += v3_dot(velocity, contact->at.normal) * seconds;
    contact->at.point = v3_mad(contact->at.point, v3_mad(of_a, velocity, -0.5f), seconds);
    if (contact->at.gap <= CONTACT_SKIN) impacts_touch(physics, contact);
}

static void note_sinking(const Physics *physics, const Contact *contact, float seconds) {
    const Body *body = body_of(physics, contact->a);
    if (body->state.shape.kind != SHAPE_CAPSULE || body->skids) return;
    float gap =
        contact->at.gap + v3_dot(contact_velocity(physics, contact), contact->at.normal) * seconds;
    Group *group = group_of(physics, body->group);
    group->strain.sinking = maxf(group->strain.sinking, -gap / body->state.shape.radius);
    group->strain.crashing |=
        contact->closing > CRASH_SPEED && contact->at.gap < contact->closing * seconds;
}

// The solver's error leans with the order of its rows, and would walk a stack along the ground.
static void shuffle(Contact *contacts, int count, Rng *rng) {
    for (int i = count - 1; i > 0; i--) {
        int other = rng_below(rng, i + 1);
        Contact kept = contacts[i];
        contacts[i] = contacts[other];
        contacts[other] = kept;
    }
}

static void read_contacts(const Physics *physics, const Batch *batch, float left,
                          const System *system) {
    for (int i = 0; i < batch->contacts.count; i++)
        if (batch->contacts.items[i].watched)
            impacts_add(physics, &batch->contacts.items[i], system->contacts.items[i].impulse,
                        left);
}

// Returns false if a group has faulted.
static bool read_groups(const Physics *physics, const Batch *batch, const System *system) {
    for (int i = 0; i < system->lost.count; i++) {
        const Body *body = system->bodies.items[system->lost.items[i]];
        flag_set(&group_of(physics, body->group)->input.faulted, true);
    }
    for (int i = 0; i < batch->groups.count; i++)
        group_measure(physics, group_of(physics, batch->groups.items[i]));
    return system->lost.count == 0;
}

// A system of few ragdolls cannot fill 16 lanes, and is solved sooner in 8.
static const Kernels *kernels_for(const Physics *physics, const System *system) {
    enum { FEW_BODIES = 384, FEW_LANES = 8 };
    bool narrower = physics->kernels->width > FEW_LANES && system->bodies.count < FEW_BODIES;
    return narrower ? kernels_choose(FEW_LANES) : physics->kernels;
}

// Takes substep number `number`. Returns false if a group has faulted, which ends the batch's tick.
static bool substep(const Physics *physics, Batch *batch, int number, int body_contacts, Rng *rng,
                    Solver *solver) {
    float seconds = TICK_SECONDS / (float)batch->substeps;
    System *system = &solver->system;
    batch->contacts.count = body_contacts;
    for (int i = 0; i < batch->groups.count; i++)
        contact_find_scenery(physics, group_of(physics, batch->groups.items[i]), seconds,
                             &batch->contacts);
    if (batch->substeps == MAX_SUBSTEPS && batch->contacts.count > 0) {
        shuffle(batch->contacts.items, body_contacts, rng);
        shuffle(batch->contacts.items + body_contacts, batch->contacts.count - body_contacts, rng);
    }
    for (int i = body_contacts; i < batch->contacts.count; i++)
        impacts_foresee(physics, &batch->contacts.items[i], seconds);
    system_fill(physics, batch, seconds, system);
    if (solver->ode)
        ode_step(solver->ode, system);
    else
        kernels_for(physics, system)->step_crowd(&solver->crowd, system);
    batch->rows += system->rows;
    bool sound = read_groups(physics, batch, system);
    if (sound) read_contacts(physics, batch, (float)(batch->substeps - number) * seconds, system);
    for (int i = 0; i < body_contacts; i++)
        advance_contact(physics, &batch->contacts.items[i], seconds);
    for (int i = body_contacts; i < batch->contacts.count; i++)
        note_sinking(physics, &batch->contacts.items[i], seconds);
    return sound;
}

static void finish_group(const Physics *physics, Batch *batch, Group *group) {
    static const Controls no_controls;
    batch->relief.joules += energy_cap_finish(physics, group);
    unsigned touching = 0;
    for (int i = 0; i < group->makeup.bodies.count; i++) {
        Body *body = body_of(physics, group->makeup.bodies.items[i]);
        body->state.touching = body->controls.touching;
        body->state.ground_normal = body->controls.ground_normal;
        body->controls = no_controls;
        touching |= body->state.touching;
    }
    batch->relief.strained += group->strain.yielding_steps > 0 ||
                              (group->strain.slipping_steps > 0 && touching & LAYER_SOLID);
    group->strain.joint_gap = physics->kernels->widest_gap(physics, group);
    for (int i = 0; i < group->makeup.joints.count; i++) {
        Joint *joint = &physics->joints.items[group->makeup.joints.items[i]];
        if (!group->makeup.ties || group_of(physics, body_of(physics, joint->b)->group) == group)
            joint->drive_torque = joint->stiffness = 0;
    }
    batch->relief.widest_gap = maxf(batch->relief.widest_gap, group->strain.joint_gap);
    substeps_review(group, batch->substeps);
    strain_watch(group);
    flag_set(&group->input.jolted, false);
    group->input.asked.count = 0;
    sleep_watch(physics, group);
}

// The lowest number among a group and those tied to it: a rider's is its mount's.
static int first_tied(const Physics *physics, int index) {
    const GroupMakeup *makeup = &group_of(physics, index)->makeup;
    int first = index;
    for (int i = 0; makeup->ties > 0 && i < makeup->joints.count; i++)
        first = mini(first, joint_other_group(physics, makeup->joints.items[i], index));
    return first;
}

static void swap(int *a, int *b) {
    int kept = *a;
    *a = *b;
    *b = kept;
}

// The solver's error leans with the order of its rows, and in a shove gives ground to the group
// that is loaded first. So each end goes first in every other step. The changing error would shake
// a cart, or a corpse on its shield, so tied groups keep their order and passive ones their places.
static void reverse_groups(const Physics *physics, Batch *batch) {
    int *groups = batch->groups.items, count = batch->groups.count;
    for (int low = 0, high = count - 1; low < high;)
        if (group_of(physics, groups[low])->makeup.passive)
            low++;
        else if (group_of(physics, groups[high])->makeup.passive)
            high--;
        else
            swap(&groups[low++], &groups[high--]);
    for (int i = 0; i < count; i++) {
        if (group_of(physics, groups[i])->makeup.ties == 0) continue;
        int first = first_tied(physics, groups[i]);
        for (int k = i + 1; k < count; k++)
            if (groups[k] < groups[i] && first_tied(physics, groups[k]) == first)
                swap(&groups[i], &groups[k]);
    }
}

static void step_world(const Physics *physics, Batch *batch, Solver *solver) {
    batch->contacts.count = batch->rows = 0;
    batch->relief = (PhysicsRelief){0};
    array_reserve(&batch->groups, batch->members.count);
    batch->groups.count = batch->members.count;
    memcpy(batch->groups.items, batch->members.items, sizeof(int) * (size_t)batch->members.count);
    if (physics->step % 2) reverse_groups(physics, batch);
    system_begin(physics, batch, &solver->system);
    if (!solver->ode) prefetch_begin(physics, batch, &solver->system);
    for (int i = 0; i < batch->groups.count; i++)
        energy_cap_begin(physics, group_of(physics, batch->groups.items[i]));
    for (int i = 0; i < batch->links.count; i++) {
        const Link *link = &physics->work->links.items[batch->links.items[i]];
        int ahead = batch->links.items[mini(i + 4, batch->links.count - 1)];
        memory_prefetch(link_contacts(physics, &physics->work->links.items[ahead]),
                        sizeof(Contact));
        for (int k = 0; k < link->count; k++) {
            Contact contact = link_contacts(physics, link)[k];
            contact.gentle = physics->work->cut && link->gentle;
            impacts_foresee(physics, &contact, TICK_SECONDS);
            array_push(&batch->contacts, contact);
        }
    }
    int body_contacts = batch->contacts.count;
    Rng rng = rng_make((uint64_t)physics->step, 0);
    for (int i = 0; i < batch->substeps; i++)
        if (!substep(physics, batch, i, body_contacts, &rng, solver)) break;
    for (int i = 0; i < batch->groups.count; i++) {
        prefetch_group(physics, batch, i);
        finish_group(physics, batch, group_of(physics, batch->groups.items[i]));
    }
}

void batch_step(const Physics *physics, Batch *batch, Solver *solver) {
    if (!solver->ode) {
        step_world(physics, batch, solver);
        return;
    }
    ode_begin(solver->ode);
    ON_FAILURE(ode_abandon, solver->ode);
    step_world(physics, batch, solver);
    ode_end(solver->ode);
}

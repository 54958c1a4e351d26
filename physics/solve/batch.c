// One world's tick: fill it, step it, read it back.
#include "base/rng.h"
#include "physics/solve/solver.h"
#include "physics/solve/step.h"

enum { CACHE_LINE = 64 };

static void prefetch(const void *item, size_t size) {
    for (size_t offset = 0; offset < size; offset += CACHE_LINE)
        __builtin_prefetch((const char *)item + offset);
}

// The solver's rows have pushed a group out of the cache since its last turn.
static void prefetch_group(const Physics *physics, const Group *group) {
    for (int i = 0; i < group->makeup.bodies.count; i++)
        prefetch(body_of(physics, group->makeup.bodies.items[i]), sizeof(Body));
    for (int i = 0; i < group->makeup.joints.count; i++)
        prefetch(&physics->joints.items[group->makeup.joints.items[i]], sizeof(Joint));
    prefetch(group->extent.blocks.items, (size_t)group->extent.blocks.count * sizeof(CapsuleBlock));
}

static void load_bodies(const Physics *physics, const Group *group, Solver *solver) {
    for (int i = 0; i < group->makeup.bodies.count; i++)
        solver_add_body(solver, body_of(physics, group->makeup.bodies.items[i]));
}

static void load_controls(const Physics *physics, const Body *body, float seconds, Solver *solver) {
    const Controls *controls = &body->controls;
    const Group *group = group_of(physics, body->group);
    const SpinMotor *turn = &controls->motor;
    const Vec3 axes[] = {V3_X, V3_Y, V3_UP};
    SpinRow rows[3];
    int count = 0;
    Vec3 drag = group->makeup.passive ? sleep_drag(body, group, seconds) : V3_ZERO;
    solver_push(solver, body, controls->force, v3_add(controls->torque, drag));
    if (v3_dot(controls->brace, controls->brace) > 0)
        solver_brace(solver, body, body_of(physics, controls->brace_base), controls->brace);
    for (int k = 0; k < 3; k++) {
        if (turn->torque.raw[k] <= 0) continue;
        Vec3 axis = quat_rotate(turn->frame, axes[k]);
        rows[count++] = (SpinRow){axis, v3_dot(turn->spin, axis), turn->torque.raw[k]};
    }
    if (count > 0) solver_spin(solver, body, NULL, rows, count, seconds);
}

static void load_group(const Physics *physics, int index, float seconds, Solver *solver) {
    Group *group = group_of(physics, index);
    group->strain.limit_excess = group->strain.sinking = 0;
    for (int i = 0; i < group->makeup.joints.count; i++) {
        const Joint *joint = &physics->joints.items[group->makeup.joints.items[i]];
        // A tie is loaded by its b's group, and lets go of one that has faulted.
        if (body_of(physics, joint->b)->group == index &&
            group_moves(group_of(physics, body_of(physics, joint->a)->group)))
            group->strain.limit_excess =
                maxf(group->strain.limit_excess, joint_load(physics, joint, seconds, solver));
    }
    for (int i = 0; i < group->makeup.bodies.count; i++)
        load_controls(physics, body_of(physics, group->makeup.bodies.items[i]), seconds, solver);
}

static void load_contact(const Physics *physics, const Contact *contact, float seconds,
                         Solver *solver) {
    const Body *b = contact->b == NONE ? NULL : body_of(physics, contact->b);
    if (b && group_of(physics, b->group)->sleep.asleep) b = NULL;
    solver_contact(solver, body_of(physics, contact->a), b, contact,
                   contact_parting_speed(contact, seconds),
                   contact->asked ? contact->asked->most_impulse / TICK_SECONDS : 0);
}

// Returns false if the group has faulted.
static bool read_group(const Physics *physics, Group *group, Solver *solver) {
    for (int i = 0; i < group->makeup.bodies.count; i++)
        if (!solver_read(solver, body_of(physics, group->makeup.bodies.items[i])))
            flag_set(&group->input.faulted, true);
    group_measure(physics, group);
    return !flag_get(&group->input.faulted);
}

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

static void load_contacts(const Physics *physics, Batch *batch, int body_contacts, float seconds,
                          Solver *solver) {
    for (int i = body_contacts; i < batch->contacts.count; i++)
        impacts_foresee(physics, &batch->contacts.items[i], seconds);
    int watched = 0;
    for (int i = 0; i < batch->contacts.count; i++)
        watched += batch->contacts.items[i].watched;
    solver_expect(solver, watched);
    for (int i = 0; i < batch->contacts.count; i++)
        load_contact(physics, &batch->contacts.items[i], seconds, solver);
}

static void read_contacts(const Physics *physics, const Batch *batch, float seconds, float left,
                          const Solver *solver) {
    for (int i = 0, watched = 0; i < batch->contacts.count; i++) {
        const Contact *contact = &batch->contacts.items[i];
        if (!contact->watched) continue;
        float force = v3_dot(solver_contact_force(solver, watched++), contact->at.normal);
        impacts_add(physics, contact, force * seconds, left);
    }
}

// Takes substep number `number`. Returns false if a group has faulted, which ends the batch's tick.
static bool substep(const Physics *physics, Batch *batch, int number, int body_contacts, Rng *rng,
                    Solver *solver) {
    float seconds = TICK_SECONDS / (float)batch->substeps;
    batch->contacts.count = body_contacts;
    for (int i = 0; i < batch->groups.count; i++) {
        int group = batch->groups.items[i];
        contact_find_scenery(physics, group_of(physics, group), seconds, &batch->contacts);
        load_group(physics, group, seconds, solver);
    }
    if (batch->substeps == MAX_SUBSTEPS && batch->contacts.count > 0) {
        shuffle(batch->contacts.items, body_contacts, rng);
        shuffle(batch->contacts.items + body_contacts, batch->contacts.count - body_contacts, rng);
    }
    load_contacts(physics, batch, body_contacts, seconds, solver);
    batch->rows += solver_step(solver, seconds);
    bool sound = true;
    for (int i = 0; i < batch->groups.count; i++)
        sound &= read_group(physics, group_of(physics, batch->groups.items[i]), solver);
    if (sound)
        read_contacts(physics, batch, seconds, (float)(batch->substeps - number) * seconds, solver);
    for (int i = 0; i < body_contacts; i++)
        advance_contact(physics, &batch->contacts.items[i], seconds);
    for (int i = body_contacts; i < batch->contacts.count; i++)
        note_sinking(physics, &batch->contacts.items[i], seconds);
    return sound;
}

static void finish_group(const Physics *physics, Batch *batch, Group *group) {
    batch->relief.joules += energy_cap_finish(physics, group);
    batch->relief.strained += group->strain.yielding_steps > 0;
    for (int i = 0; i < group->makeup.bodies.count; i++) {
        Body *body = body_of(physics, group->makeup.bodies.items[i]);
        body->state.touching = body->controls.touching;
        body->state.ground_normal = body->controls.ground_normal;
        body->controls = (Controls){0};
    }
    group->strain.joint_gap = 0;
    for (int i = 0; i < group->makeup.joints.count; i++) {
        Joint *joint = &physics->joints.items[group->makeup.joints.items[i]];
        if (group_of(physics, body_of(physics, joint->b)->group) == group)
            joint->drive_torque = joint->stiffness = 0;
        group->strain.joint_gap = maxf(group->strain.joint_gap, joint_gap(physics, joint));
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

void batch_step(const Physics *physics, Batch *batch, Solver *solver) {
    batch->contacts.count = batch->rows = 0;
    batch->relief = (PhysicsRelief){0};
    if (physics->step % 2) reverse_groups(physics, batch);
    for (int i = 0; i < batch->groups.count; i++) {
        __builtin_prefetch(group_of(physics, batch->groups.items[i])->makeup.bodies.items);
        __builtin_prefetch(group_of(physics, batch->groups.items[i])->makeup.joints.items);
    }
    for (int i = 0; i < batch->groups.count; i++) {
        if (i + 1 < batch->groups.count)
            prefetch_group(physics, group_of(physics, batch->groups.items[i + 1]));
        load_bodies(physics, group_of(physics, batch->groups.items[i]), solver);
        energy_cap_begin(physics, group_of(physics, batch->groups.items[i]));
    }
    for (int i = 0; i < batch->links.count; i++) {
        const Link *link = &physics->work->links.items[batch->links.items[i]];
        for (int k = 0; k < link->count; k++) {
            Contact contact = link_contacts(physics, link)[k];
            impacts_foresee(physics, &contact, TICK_SECONDS);
            array_push(&batch->contacts, contact);
        }
    }
    int body_contacts = batch->contacts.count;
    Rng rng = rng_make((uint64_t)physics->step, 0);
    for (int i = 0; i < batch->substeps; i++)
        if (!substep(physics, batch, i, body_contacts, &rng, solver)) break;
    for (int i = 0; i < batch->groups.count; i++)
        finish_group(physics, batch, group_of(physics, batch->groups.items[i]));
}

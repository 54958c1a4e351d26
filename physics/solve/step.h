// The stages of a step, for the files of this folder only.
#pragma once

#include "physics/solve/work.h"

// sleep.c

// Whether a contact from a moving body `a` is enough to wake the sleeping body `b`.
bool sleep_disturbed_by(const Physics *physics, const Contact *contact);

// For a body of a passive group that is lying: the torque with which its rolling is resisted.
Vec3 sleep_drag(const Body *body, float seconds);

// Counts how long a passive group has been still.
void sleep_watch(const Physics *physics, Group *group);

// Puts the awake groups that have been still for long enough to sleep.
void sleep_settle(Physics *physics);

// pairs.c

// Fills the work's links, and adds the groups that they wake to its awake ones.
void pairs_find(Physics *physics);

static inline Contact *link_contacts(const Physics *physics, const Link *link) {
    return physics->work->pair_lists.items[link->list].contacts.items + link->first;
}

// contact.c

// Turns a near point into a contact; false if it cannot close within `seconds`.
bool contact_make(const Physics *physics, Contact *contact, float seconds);

// Appends a group's contacts with terrain and solids over the next `seconds`.
void contact_find_scenery(const Physics *physics, Group *group, float seconds, Contacts *contacts);

// The velocity of a against b at the contact.
Vec3 contact_velocity(const Physics *physics, const Contact *contact);

// The least speed at which the two must part, over `seconds`; below zero they may still close.
float contact_parting_speed(const Contact *contact, float seconds);

// The contact that was asked for; false if one of its bodies has gone.
bool contact_from_def(const Physics *physics, const ContactDef *def, Contact *contact);

// impacts.c

// Before a step of `seconds`: tells the moving bodies of a contact what they will touch, and
// decides whether it is watched.
void impacts_foresee(const Physics *physics, Contact *contact, float seconds);

// Tells them only what they touch: for a contact that has acted, though it was not foreseen to.
void impacts_touch(const Physics *physics, const Contact *contact);

// Reports what a watched contact did in a substep that began with `left` seconds of the step to go.
void impacts_add(const Physics *physics, const Contact *contact, float impulse, float left);

// prefetch.c

// Lists the upcoming bodies of the system that solves a batch.
void prefetch_begin(const Physics *physics, const Batch *batch, System *system);

// Fetches the joints and capsules of group number `number` in the batch likely to follow this one.
void prefetch_group(const Physics *physics, const Batch *batch, int number);

// substeps.c

// How many substeps a group's own state asks for in this step.
int substeps_for_group(const Physics *physics, const Group *group);

// How many the contacts of a link do.
int substeps_for_link(const Physics *physics, const Link *link);

// Whether a link is worth making an island take its neighbour's substeps for.
bool substeps_worth_sharing(const Link *link);

// Judges a group after a step of `taken` substeps, for the next.
void substeps_review(Group *group, int taken);

// strain.c

#define FLOOR_SLOPE 0.7f   // the least upward share of a floor's normal
#define WEDGED_SHARE 0.01f // of a corpse's size: a joint's gap, or a rise that nothing paid for

// Judges a group's joints after a step, and plans the next step's relief for them.
void strain_watch(Group *group);

// Makes one body's manifold with a solid push its group out, or at least not hold it back.
void strain_yield(Group *group, const Body *body, const Box *box, Vec3 way_out, Manifold *manifold);

// Takes a group's contacts with the terrain, from number `first` on. If steep ground pinches it,
// they are turned to push it up as much as aside.
void strain_widen_gully(Contacts *contacts, int first);

// Has a group that is deep in a pillar yield from the next step, before its joints are wrenched.
void strain_notice(Group *group, const Box *box, const Manifold *manifold);

// way_out.c

// The shortest way for the whole group out of a solid, to where there is room for it.
Vec3 way_out_find(const Physics *physics, const Group *group, const Box *box);

// Whether a solid stands above the group, and is thin enough for the group to be wrapped round it.
bool way_out_is_pillar(const Group *group, const Box *box);

// energy_cap.c

// Notes a corpse's energy before its step.
void energy_cap_begin(const Physics *physics, Group *group);

// Takes back what it has gained from the solver alone, before its controls are cleared, and
// returns the joules. Height cannot be taken back, and is noted for strain_watch.
double energy_cap_finish(const Physics *physics, Group *group);

// islands.c

// Sorts the awake groups and their links into batches, and marks the links that are left as seams.
void islands_build(Physics *physics);

// seams.c

// Solves the contacts between worlds, as equal and opposite forces on their bodies.
void seams_solve(Physics *physics);

// batch.c

// Moves a batch on by one tick.
void batch_step(const Physics *physics, Batch *batch, Solver *solver);

// system.c

// Lists a batch's bodies in a system, and gives them their slots.
void system_begin(const Physics *physics, const Batch *batch, System *system);

// Lists its constraints for a substep of `seconds`.
void system_fill(const Physics *physics, const Batch *batch, float seconds, System *system);

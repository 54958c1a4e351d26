// What one step works with. It keeps its memory for the next, and nothing else.
//
// A step finds the contacts between groups, joins touching groups into islands of limited size, and
// solves each batch of islands in a world that is filled for the purpose and read back. No
// world remembers anything, so a group changes worlds at no cost, and the result does not depend on
// which thread's world a batch went to.
#pragma once

#include "physics/crowd/crowd.h"
#include "physics/ode/world.h"

typedef struct Contact {
    int a, b;  // bodies; b is NONE for scenery
    int solid; // when b is NONE: the solid, or NONE for terrain
    ManifoldPoint at;
    float friction;
    float closing;           // m/s, before the step
    const ContactDef *asked; // or NULL
    bool watched;            // its impulse is to be reported
    bool gentle;             // its link is, in a battle that is large enough to be cut
} Contact;

typedef ARRAY(Contact) Contacts;

// The contacts between two groups, of which `a` was awake when they were found.
typedef struct Link {
    int a, b;
    int list, first, count; // where its contacts are
    int urgency;            // 0..URGENCY_BINDING: seams cut the least urgent links
    int substeps;
    int next;    // in its island
    bool wakes;  // b is asleep, and this disturbs it
    bool gentle; // it is no blow, and neither group is a prop
    bool seam;
} Link;

enum { URGENCY_BINDING = 15 };

// What one range of groups found.
typedef struct PairList {
    ARRAY(Link) links;
    Contacts contacts;
    PhysicsRelief relief;
} PairList;

// A group's place in this step's islands. The fields after `next` hold for the root only.
typedef struct Island {
    int parent;
    int next; // group in the island
    int first_group, first_link;
    int bodies, substeps;
} Island;

// Islands that are solved together in one world.
typedef struct Batch {
    Indices members, links;
    Indices groups; // its members, in the order that they enter the world
    int bodies, substeps, rows;
    Contacts contacts; // with other bodies, then with scenery
    PhysicsRelief relief;
} Batch;

// What one thread finds contacts and solves batches with.
typedef struct Solver {
    Sieve sieve;
    System system;
    OdeWorld *ode; // or NULL, for the crowd solver
    Crowd crowd;
} Solver;

typedef struct PileCell {
    uint64_t key; // 0 in an empty slot
    int groups;
} PileCell;

typedef struct StepWork {
    Indices awake, order, surplus;
    ARRAY(PileCell) pile_cells;
    ARRAY(PairList) pair_lists;
    ARRAY(Link) links;
    ARRAY(Island) islands; // by group
    ARRAY(Batch) batches;
    int batch_count;
    bool cut; // islands are of limited size
    Contacts seams;
    ARRAY(float) seam_impulses;
    ARRAY(Solver *) solvers; // by thread
} StepWork;

// Puts a system's constraints in order, and packs them into blocks in which no two share a body.
//
// Eight iterations do not converge, so the order of the rows shows in the result: a blow's impulse
// may double with it. The order is therefore ODE's, which makes the two solvers the same arithmetic
// but for rounding. Each constraint goes in the earliest block of its kind that has room and comes
// after every earlier constraint on its bodies. Solving the blocks in turn is then the same as
// solving the constraints one by one, whatever the width of a block.
//
// ODE's order runs from one ragdoll into the next, so that in a crowd each would wait for the last
// and two thirds of the lanes would be idle. Gentle contacts therefore come first, and are not
// followed.
#pragma once

#include "physics/rows/system.h"

typedef enum BlockKind {
    BLOCK_BALLS,
    BLOCK_HINGES, // and fixed joints: a block pays for each row that any of its lanes has
    BLOCK_MOTORS,
    BLOCK_PUSHES, // braces, and the normals of contacts
    BLOCK_FRICTION,
    BLOCK_KINDS
} BlockKind;

typedef struct ScheduledBlock {
    uint16_t kind, count; // not bytes, a write to which would make the compiler reload everything
} ScheduledBlock;

// One end of a constraint, in its body's list. That of constraint i is number 2i or 2i + 1.
typedef struct ConstraintEnd {
    int next;  // or NONE
    int other; // the slot at the far end
} ConstraintEnd;

// What is known of a slot.
typedef struct ScheduledBody {
    int first_end;
    int ready; // the first block that it is free for
    bool reached;
} ScheduledBody;

// A bit for each of 64 blocks: it is of the kind and has room, or has yet to be made.
typedef struct OpenBlocks {
    uint64_t bits[BLOCK_KINDS];
} OpenBlocks;

// Zero is empty.
typedef struct Schedule {
    ARRAY(ScheduledBlock) blocks;
    Indices items;           // the constraints of each block, with room for a whole one
    int counts[BLOCK_KINDS]; // of blocks
    // Working memory.
    ARRAY(ScheduledBody) bodies;
    ARRAY(ConstraintEnd) ends;
    Indices order, stack;
    ARRAY(OpenBlocks) open;
} Schedule;

// For blocks of `width` lanes. Friction comes after all else.
void schedule_make(Schedule *schedule, const System *system, int width);

void schedule_free(Schedule *schedule);

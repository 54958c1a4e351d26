// One step of the crowd solver.
#pragma once

#include "physics/crowd/contacts.h"
#include "physics/crowd/joints.h"

// Blocks follow each other in one room, each with its rows after it.
static size_t room_for_blocks(const Schedule *schedule) {
    const size_t joints = sizeof(JointBlock) + sizeof(TurnRow[2 * MOST_SPIN_ROWS]);
    const size_t sizes[BLOCK_KINDS] = {[BLOCK_BALLS] = joints,
                                       [BLOCK_HINGES] = joints,
                                       [BLOCK_MOTORS] = sizeof(MotorBlock) + sizeof(TurnRow[3]),
                                       [BLOCK_PUSHES] = sizeof(PushBlock),
                                       [BLOCK_FRICTION] = sizeof(FrictionBlock)};
    size_t size = 0;
    for (int kind = 0; kind < BLOCK_KINDS; kind++)
        size += (size_t)schedule->counts[kind] * sizes[kind];
    return size;
}

static void prepare_blocks(CrowdStep *step, void *block) {
    const Schedule *schedule = &step->crowd->schedule;
    for (int i = 0; i < schedule->blocks.count; i++) {
        const int *items = schedule->items.items + i * LANE_WIDTH;
        int count = schedule->blocks.items[i].count;
        switch (schedule->blocks.items[i].kind) {
        case BLOCK_BALLS:
        case BLOCK_HINGES:
            block = joints_prepare(step, block, items, count);
            break;
        case BLOCK_MOTORS:
            block = motors_prepare(step, block, items, count);
            break;
        case BLOCK_PUSHES:
            pushes_prepare(step, block, items, count);
            block = (PushBlock *)block + 1;
            break;
        default:
            friction_prepare(step, block, items, count);
            block = (FrictionBlock *)block + 1;
        }
    }
}

static void relax_blocks(const Schedule *schedule, System *system, void *block) {
    for (int i = 0; i < schedule->blocks.count; i++) {
        // The blocks are in the cache, which leaves the way to memory free.
        if (system->upcoming.count > 0)
            memory_prefetch(system->upcoming.items[--system->upcoming.count], sizeof(Body));
        switch (schedule->blocks.items[i].kind) {
        case BLOCK_BALLS:
        case BLOCK_HINGES:
            block = joints_relax(block);
            break;
        case BLOCK_MOTORS:
            block = motors_relax(block);
            break;
        case BLOCK_PUSHES:
            pushes_relax(block);
            block = (PushBlock *)block + 1;
            break;
        default:
            friction_relax(block);
            block = (FrictionBlock *)block + 1;
        }
    }
}

static void report_impulses(const Crowd *crowd, System *system) {
    int first = system->constraints.count - system->contacts.count;
    for (int i = 0; i < system->contacts.count; i++)
        system->contacts.items[i].impulse = *crowd->impulses.items[first + i];
}

static void crowd_step(Crowd *crowd, System *system) {
    CrowdStep step = {.crowd = crowd, .system = system};
    system->rows = 0;
    bodies_load(&step);
    schedule_make(&crowd->schedule, system, LANE_WIDTH);
    array_reserve(&crowd->impulses, system->constraints.count);
    void *blocks = crowd_room(&crowd->blocks, room_for_blocks(&crowd->schedule));
    prepare_blocks(&step, blocks);
    for (int iteration = 0; iteration < SOLVER_ITERATIONS; iteration++)
        relax_blocks(&crowd->schedule, system, blocks);
    report_impulses(crowd, system);
    bodies_move(&step);
}

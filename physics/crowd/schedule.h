// Packs constraints into blocks, in which no two share a body.
//
// Each goes in the earliest block with room that comes after every earlier constraint on its
// bodies. Solving the blocks in turn is then the same arithmetic as solving the constraints one by
// one, whatever the width of a block.
#pragma once

#include "physics/rows/system.h"

// Zero is empty.
typedef struct Schedule {
    int width;
    int blocks, first_open;
    Indices items;  // `width` for each block
    Indices filled; // by block: how many of those are in use
    Indices ready;  // by slot + 1: the first block that the body is free for
} Schedule;

// Empties it, for up to `items` constraints among `bodies` bodies.
void schedule_start(Schedule *schedule, int width, int bodies, int items);

void schedule_free(Schedule *schedule);

// Adds a constraint between two slots. `b` may be NONE.
static inline void schedule_add(Schedule *schedule, int item, int a, int b) {
    int *ready = schedule->ready.items + 1, *filled = schedule->filled.items;
    int block = maxi(schedule->first_open, maxi(ready[a], ready[b]));
    while (filled[block] == schedule->width)
        block++;
    if (block == schedule->blocks) {
        array_reserve(&schedule->items, (block + 1) * schedule->width);
        filled[++schedule->blocks] = 0;
    }
    schedule->items.items[block * schedule->width + filled[block]++] = item;
    ready[a] = ready[b] = block + 1;
    ready[NONE] = 0;
    while (filled[schedule->first_open] == schedule->width)
        schedule->first_open++;
}

// Hands out array indices, and the handles that name them.
#pragma once

#include "base/state.h"

#include <stdint.h>
#include <string.h>

typedef ARRAY(int) Indices;

enum { SLOT_INDEX_BITS = 22 };

// Zero is empty.
typedef struct Slots {
    ARRAY(uint32_t) handles; // by index; 0 while the slot is vacant
    ARRAY(uint32_t) spare;   // the next handles of vacant slots
} Slots;

// The index of a vacant slot, which is now taken.
int slots_take(Slots *slots);

// Makes the slot vacant and its handle stale.
void slots_vacate(Slots *slots, int index);

extern const StateType slots_state;

// Removes the first `value` from a list, and keeps the order of the rest.
void indices_remove(Indices *list, int value);

// The index that a handle was given for, whether or not it is stale.
static inline int slots_index(uint32_t handle) {
    return (int)(handle & ((1U << SLOT_INDEX_BITS) - 1));
}

// The index that a handle names, or -1 if it is none or stale.
static inline int slots_find(const Slots *slots, uint32_t handle) {
    int index = slots_index(handle);
    return handle && index < slots->handles.count && slots->handles.items[index] == handle ? index
                                                                                           : -1;
}

// Lengthens an array with zeroed items until it has `wanted`.
#define array_extend(array, wanted)                                                                \
    for (array_reserve(array, wanted); (array)->count < (wanted); (array)->count++)                \
    memset(&(array)->items[(array)->count], 0, sizeof *(array)->items)

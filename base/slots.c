#include "base/slots.h"

#define GENERATION (1U << SLOT_INDEX_BITS)

int slots_take(Slots *slots) {
    if (slots->spare.count == 0) {
        array_push(&slots->handles, GENERATION | (uint32_t)slots->handles.count);
        return slots->handles.count - 1;
    }
    uint32_t handle = slots->spare.items[--slots->spare.count];
    slots->handles.items[handle % GENERATION] = handle;
    return (int)(handle % GENERATION);
}

void slots_vacate(Slots *slots, int index) {
    uint32_t next = slots->handles.items[index] + GENERATION;
    slots->handles.items[index] = 0;
    // A slot that has run out of generations is retired, so that no handle comes round again.
    if (next >= GENERATION) array_push(&slots->spare, next);
}

void indices_remove(Indices *list, int value) {
    for (int i = 0; i < list->count; i++) {
        if (list->items[i] != value) continue;
        list->count--;
        memmove(list->items + i, list->items + i + 1, (size_t)(list->count - i) * sizeof(int));
        return;
    }
}

STATE_TYPE(slots_state, Slots, STATE_LIST(Slots, handles, NULL), STATE_LIST(Slots, spare, NULL));

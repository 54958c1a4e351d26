#include "physics/crowd/crowd.h"

void *crowd_room(CrowdRoom *room, size_t size) {
    size_t lines = size / CROWD_ALIGNMENT + 2;
    if (lines > INT32_MAX / 2) memory_exhausted();
    array_reserve(room, (int)lines);
    return room->items->bytes + -(uintptr_t)room->items % CROWD_ALIGNMENT;
}

void crowd_free(Crowd *crowd) {
    array_free(&crowd->slots);
    array_free(&crowd->blocks);
    array_free(&crowd->impulses);
    schedule_free(&crowd->schedule);
}

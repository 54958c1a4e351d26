#include "physics/crowd/crowd.h"

void *crowd_room(CrowdRoom *room, int count, size_t size) {
    size_t lines = (size_t)count * size / CROWD_ALIGNMENT + 2;
    if (lines > INT32_MAX / 2) memory_exhausted();
    array_reserve(room, (int)lines);
    return room->items->bytes + -(uintptr_t)room->items % CROWD_ALIGNMENT;
}

void crowd_free(Crowd *crowd) {
    CrowdRoom *rooms[] = {&crowd->slots,        &crowd->motor_blocks,   &crowd->brace_blocks,
                          &crowd->joint_blocks, &crowd->contact_blocks, &crowd->rows};
    for (int i = 0; i < COUNT_OF(rooms); i++)
        array_free(rooms[i]);
    array_free(&crowd->motors);
    array_free(&crowd->braces);
    schedule_free(&crowd->schedule);
}

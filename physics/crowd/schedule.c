#include "physics/crowd/schedule.h"

void schedule_start(Schedule *schedule, int width, int bodies, int items) {
    schedule->width = width;
    schedule->blocks = schedule->first_open = 0;
    array_reserve(&schedule->filled, items + 1);
    schedule->filled.items[0] = 0;
    array_reserve(&schedule->ready, bodies + 1);
    memset(schedule->ready.items, 0, (size_t)(bodies + 1) * sizeof(int));
}

void schedule_free(Schedule *schedule) {
    array_free(&schedule->items);
    array_free(&schedule->filled);
    array_free(&schedule->ready);
}

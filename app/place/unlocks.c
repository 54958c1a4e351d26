// What the sandbox keeps back until it is won.
#include "app/place/formation.h"
#include "app/place/screen.h"

const char *place_progress_path(const App *app, Arena *arena) {
    return folders_path(arena, app->folders.data, "progress", ".yaml");
}

void place_follow_locks(Place *place, App *app) {
    const char *path = place_progress_path(app, &app->ui.arena);
    uint64_t stamp = content_file_stamp(path);
    if (stamp != place->progress_stamp || place->locks_generation != app->content.generation) {
        locks_free(&place->locks);
        place->locks = locks_read(app->content.catalog, path);
        place->progress_stamp = stamp;
        place->locks_generation = app->content.generation;
    }
    place->locks.waived = app->settings.unlock_all;
    if (place->brush.unit && place_lock(place, place->brush.unit)) place_stock_tray(place, app);
}

const Lock *place_lock(const Place *place, const UnitDef *unit) {
    return locks_find(place->level.battle ? NULL : &place->locks, &unit_schema, &unit->info);
}

void place_surprise(Place *place) {
    ARRAY(const UnitDef *) open = {0};
    for (int i = 0; i < place->roster.count; i++)
        if (!place_lock(place, place->roster.items[i])) array_push(&open, place->roster.items[i]);
    formation_surprise(place->layout, open.items, open.count, &place->dice);
    array_free(&open);
}

// The army that each level was last left with, in an army file of its own.
#include "app/place/screen.h"
#include "base/files.h"
#include "base/writing.h"
#include "sim/campaign/army.h"
#include "system/disk.h"

static const char MISFIT[] = "Some of your last army no longer fits this level";

static void enlist(const Place *place, const PlacementDef *block, Placeds *recruits,
                   Errors *errors) {
    const UnitDef *unit = market_card(place_market(place), block->unit.def);
    if (!unit || recruits->count + block->count > BATTLE_MAX_UNITS) {
        errors_add(errors, "%s: %s", block->unit.def->name,
                   unit ? refusal_text(REFUSAL_FULL) : "Not for hire here");
        return;
    }
    Spot *spots = NEW(Spot, block->count);
    placement_spots(place->level.battle, CAMPAIGN_PLAYER, block, spots);
    Order order = block->order;
    if (order.kind == ORDER_MOVE_TO &&
        isnan(map_ground(place->staged_map, order.move_to.x, order.move_to.y))) {
        errors_add(errors, "%s: Its goal has no ground, so it will attack", unit->name);
        order = (Order){.kind = ORDER_ATTACK};
    }
    for (int i = 0; i < block->count; i++)
        array_push(recruits,
                   (Placed){.unit = unit,
                            .team = layout_team_at(place->layout, spots[i].at, CAMPAIGN_PLAYER),
                            .at = spots[i].at,
                            .facing = spots[i].facing,
                            .order = order});
    free(spots);
}

static void report_refusals(const Placeds *recruits, Errors *errors) {
    for (Refusal why = REFUSAL_NONE + 1; why <= REFUSAL_FULL; why++) {
        int count = 0;
        for (int i = 0; i < recruits->count; i++)
            count += recruits->items[i].refusal == why;
        if (count) errors_add(errors, "%d left out: %s", count, refusal_text(why));
    }
}

void place_recall_army(Place *place, App *app) {
    const char *path = place->level.army_path;
    Arena arena = {0};
    Errors errors = {0};
    Blocks blocks = {0};
    Placeds recruits = {0};
    if (file_exists(path)) army_read(place->layout->catalog, path, &blocks, &arena, &errors);
    for (int i = 0; i < blocks.count; i++)
        enlist(place, &blocks.items[i], &recruits, &errors);
    Refusal first;
    int added = layout_add(place->layout, &recruits, false, &first);
    report_refusals(&recruits, &errors);
    place->kept_revision = place->layout->plan.revision;
    place->army_misfits = errors.messages.count > 0;
    if (place->army_misfits)
        errors_add(&errors, "All of it is still in %s", path);
    else if (added)
        notices_say(&app->notices, "Your army is as you left it");
    notices_report(&app->notices, MISFIT, &errors);
    array_free(&recruits);
    array_free(&blocks);
    arena_free(&arena);
}

// An army that did not all come back is moved out of the way of the one that replaces it.
static bool set_aside(Place *place, App *app, Errors *errors) {
    const char *path = place->level.army_path;
    Arena *arena = &app->ui.arena;
    const char *aside =
        folders_fresh_path(arena, path_folder(arena, path), path_id(arena, path), ".yaml");
    if (file_exists(path) && !disk_rename(path, aside)) {
        errors_add(errors, "%s: it cannot be moved to %s", path, aside);
        return false;
    }
    place->army_misfits = false;
    notices_say(&app->notices, "Your earlier army is kept as \"%s\"", path_name(aside));
    return true;
}

bool place_remember_army(Place *place, App *app, Errors *errors) {
    if (place->army_misfits && !set_aside(place, app, errors)) return false;
    const char *path = place->level.army_path;
    Blocks blocks = {0};
    for (int i = 0; i < place->layout->plan.placed.count; i++) {
        const Placed *placed = &place->layout->plan.placed.items[i];
        if (!placed->fixed && placed->unit) array_push(&blocks, placed_block(placed));
    }
    bool kept = blocks.count
                    ? folders_prepare(path, errors) &&
                          army_save(place->layout->catalog, &blocks, path, errors)
                    : !file_exists(path) || disk_remove(path) || file_refuse_write(path, errors);
    array_free(&blocks);
    return kept;
}

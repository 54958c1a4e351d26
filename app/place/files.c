// Opening and saving layouts, so that none is ever lost.
#include "base/files.h"
#include "app/place/screen.h"
#include "app/watch/watch.h"
#include "base/writing.h"
#include "sim/replay/replay.h"
#include "system/disk.h"

#include <stdio.h>

enum { NEVER_SAVED = -1 }; // a revision

// Lays out what was read into `arena`, if anything was, and releases the arena.
static Layout *lay_out(const App *app, BattleDef *def, Arena *arena) {
    if (def && app->options.has_solver) def->solver = app->options.solver;
    Layout *layout = def ? layout_create(app->content.catalog, def, arena) : NULL;
    arena_free(arena);
    return layout;
}

Layout *place_blank_layout(const App *app, Errors *errors) {
    static const char blank[] = "{name: My battle, map: meadow, teams: [{units: []}, {units: []}]}";
    Arena arena = {0};
    BattleDef *def = battle_def_parse(app->content.catalog, "a new battle", blank, &arena, errors);
    return lay_out(app, def, &arena);
}

static Layout *read_layout(const App *app, const char *path_or_id, Errors *errors) {
    Arena arena = {0};
    BattleDef *def = battle_def_load(app->content.catalog, path_or_id, &arena, errors);
    return lay_out(app, def, &arena);
}

static bool write_layout(const Layout *layout, const char *name, const char *path, Errors *errors) {
    Arena arena = {0};
    BattleDef *def = layout_battle(layout, &arena);
    def->name = name;
    bool written = folders_prepare(path, errors) && battle_def_save(def, path, errors);
    arena_free(&arena);
    return written;
}

static bool is_worth_keeping(const Layout *layout) {
    return layout_is_unsaved(layout) && layout->plan.placed.count;
}

bool place_keep(Screen *sandbox, App *app, Errors *errors) {
    const Layout *layout = place_layout(sandbox);
    if (is_worth_keeping(layout))
        return write_layout(layout, layout->plan.battle.name, app->folders.unsaved, errors);
    const char *stale = app->folders.unsaved;
    return !file_exists(stale) || disk_remove(stale) || file_refuse_write(stale, errors);
}

// Puts an unsaved layout among the saved battles, before another takes its place.
static bool shelve(Place *place, App *app, Errors *errors) {
    if (!is_worth_keeping(place->layout)) return true;
    const char *name = place->layout->plan.battle.name;
    const char *path = folders_fresh_path(&app->ui.arena, app->folders.battles, name, ".yaml");
    if (!write_layout(place->layout, name, path, errors)) return false;
    disk_remove(app->folders.unsaved);
    notices_say(&app->notices, "Your unsaved layout is kept as \"%s\"", path_name(path));
    return true;
}

static void set_path(Place *place, const char *path) {
    place->path = arena_printf(&place->layout->arena, "%s", path);
    place->path_stamp = content_file_stamp(path);
}

static bool replace(Place *place, App *app, Layout *layout, Errors *errors) {
    if (!layout) return false;
    if (!shelve(place, app, errors)) {
        layout_destroy(layout);
        return false;
    }
    place_set_layout(place, app, layout);
    place_frame(place, app);
    place->rig.now = place->rig.goal;
    return true;
}

// An unsaved layout is first put among the saved battles.
static bool open_battle(Screen *sandbox, App *app, const char *path_or_id, Errors *errors) {
    Place *place = (Place *)sandbox;
    if (!replace(place, app, read_layout(app, path_or_id, errors), errors)) return false;
    set_path(place, place->layout->plan.battle.info.path);
    return true;
}

void place_new(Place *place, App *app) {
    Errors errors = {0};
    replace(place, app, place_blank_layout(app, &errors), &errors);
    notices_report(&app->notices, "A new battle cannot be begun", &errors);
}

void place_recover(Place *place, App *app) {
    const char *unsaved = app->folders.unsaved;
    if (!file_exists(unsaved)) return;
    Errors errors = {0};
    if (replace(place, app, read_layout(app, unsaved, &errors), &errors)) {
        place->layout->saved_revision = NEVER_SAVED;
        notices_say(&app->notices, "Your armies are as you left them");
        return;
    }
    const char *aside = folders_fresh_path(&app->ui.arena, path_folder(&app->ui.arena, unsaved),
                                           "unsaved", ".yaml");
    if (disk_rename(unsaved, aside)) errors_add(&errors, "It is now %s", aside);
    notices_report(&app->notices, "The layout from last time cannot be opened", &errors);
}

bool place_save(Place *place, App *app, const char *name, const char *path) {
    Errors errors = {0};
    Layout *layout = place->layout;
    if (write_layout(layout, name, path, &errors)) {
        layout->plan.battle.name = arena_printf(&layout->arena, "%s", name);
        layout->saved_revision = layout->plan.revision;
        set_path(place, path);
        disk_remove(app->folders.unsaved);
        int lost = layout_lost_cues(layout);
        if (lost)
            notices_say(&app->notices, "Saved %s, without %d of its script's cues", name, lost);
        else
            notices_say(&app->notices, "Saved %s", name);
    }
    return notices_report(&app->notices, "The battle was not saved", &errors);
}

void place_follow_file(Place *place, App *app) {
    if (!place->path || layout_is_unsaved(place->layout) || !file_exists(place->path)) return;
    uint64_t stamp = content_file_stamp(place->path);
    // With no history to lose, reading it again also renews what it extends from reloaded data.
    bool renewable = place->generation != app->content.generation && !place->layout->revisions;
    bool changed = stamp != place->path_stamp;
    if (!changed && !renewable) return;
    place->path_stamp = stamp;
    Errors errors = {0};
    Layout *layout = read_layout(app, place->path, &errors);
    if (layout) {
        place_set_layout(place, app, layout);
        set_path(place, layout->plan.battle.info.path);
        if (changed) notices_say(&app->notices, "Reloaded %s", path_name(place->path));
    }
    notices_report(&app->notices, "The battle's file is broken; the last good one stays", &errors);
}

bool place_open_any(App *app, const char *path_or_id, bool fight, Errors *errors) {
    if (replay_is_path(path_or_id)) return watch_replay(app, path_or_id, errors);
    if (!open_battle(app->screens.items[0], app, path_or_id, errors)) return false;
    if (app->screens.count > 1) app_close(app, app->screens.items[1]);
    if (fight) place_fight(app->screens.items[0], app);
    return true;
}

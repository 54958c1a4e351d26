#include "app/workshop/workshop.h"

#include "app/workshop/workshop_screen.h"
#include "base/files.h"
#include "system/clock.h"

#include <stdio.h>
#include <string.h>

static const float PANEL_WIDTH = 572;

static bool show(Workshop *workshop, App *app) {
    const WorkshopDraft *draft = workshop->draft;
    Errors errors = {0};
    workshop->editor.problem = draft->problem;
    turntable_show(&workshop->turntable, draft->document.catalog, draft->built, &errors);
    return notices_report(&app->notices, "The workshop cannot show this unit", &errors);
}

void workshop_follow(Workshop *workshop, App *app) {
    if (workshop_draft_check(workshop->draft)) show(workshop, app);
}

static void forget_draft(Workshop *workshop) {
    price_free(&workshop->price);
    dress_deselect(&workshop->dress);
    preset_pictures_free(&workshop->gallery.pictures);
    arena_free(&workshop->gallery.arena);
    unit_words_free(&workshop->summary.book);
    workshop->gallery = (Gallery){0};
    workshop->summary = (Summary){0};
    workshop->form = (Form){0};
    if (workshop->draft) workshop_draft_free(workshop->draft);
    free(workshop->draft);
}

void workshop_change_draft(Workshop *workshop, App *app, WorkshopDraft *draft) {
    turntable_free(&workshop->turntable);
    workshop->turntable = (Turntable){0};
    forget_draft(workshop);
    workshop->draft = draft;
    workshop->editor.document = &draft->document;
    show(workshop, app);
}

static void take_faction(Workshop *workshop) {
    WorkshopDraft *draft = workshop->draft;
    if (!workshop->faction.made) return;
    workshop->faction.made = false;
    if (!strcmp(draft->values.faction, workshop->faction.name)) return;
    draft->values.faction = arena_printf(&draft->document.arena, "%s", workshop->faction.name);
    document_changed(&draft->document, NULL);
}

static void update(Screen *screen, App *app) {
    Workshop *workshop = (Workshop *)screen;
    Ui *ui = &app->ui;
    Rect room = rect_inset(ui->screen, UI_MARGIN, UI_MARGIN);
    Rect bar = rect_cut_top(&room, EDITOR_BAR_HEIGHT, UI_GAP);
    take_faction(workshop);
    if (app->hidden) {
        if (ui->input->key == GLFW_KEY_ESCAPE) app->hidden = false;
        editor_keep(&workshop->editor, app);
        turntable_update(&workshop->turntable, app, ui->screen);
        return;
    }
    // The panel comes first, so that what is typed into it is no shortcut.
    workshop_panel(workshop, app, rect_cut_left(&room, PANEL_WIDTH, UI_MARGIN));
    // A drag brings many events a frame, and only the last needs building.
    bool settled = app->elapsed > 0 || !app->input.buttons[BUTTON_LEFT].down;
    if (settled) workshop_follow(workshop, app);
    workshop_bar(workshop, app, bar);
    Rect stage = workshop_surround(workshop, app, room);
    app->notices.room = stage;
    WorkshopDraft *draft = workshop->draft;
    if (dress_handles(&workshop->dress, app, &draft->document, &draft->values,
                      &workshop->turntable) &&
        workshop->tab != TAB_CLOTHES)
        workshop_turn_to(workshop, TAB_CLOTHES);
    if (ui->input->key == GLFW_KEY_ESCAPE && !dress_deselect(&workshop->dress))
        editor_close(&workshop->editor, app);
    if (settled) workshop_follow(workshop, app);
    turntable_update(&workshop->turntable, app, stage);
}

static void draw(Screen *screen, App *app) {
    turntable_draw(&((Workshop *)screen)->turntable, app);
}

static void release(Screen *screen, App *app) {
    Workshop *workshop = (Workshop *)screen;
    editor_release(&workshop->editor, app);
    turntable_free(&workshop->turntable);
    forget_draft(workshop);
    dress_free(&workshop->dress);
    arena_free(&workshop->trial);
    locks_free(&workshop->own_locks);
}

// Takes over the draft, and `own_locks`, which count if `locks` is NULL.
static Workshop *push(App *app, WorkshopDraft *draft, const Locks *locks, Locks own_locks) {
    Workshop *workshop = NEW(Workshop, 1);
    workshop->editor = (Editor){.screen = {.name = "workshop",
                                           .update = update,
                                           .draw = draw,
                                           .release = release,
                                           .may_quit = editor_may_quit},
                                .kind = &workshop_kind,
                                .document = &draft->document};
    workshop->draft = draft;
    workshop->own_locks = own_locks;
    workshop->locks = locks ? locks : &workshop->own_locks;
    workshop->dice = rng_make((uint64_t)(clock_seconds() * 1e6), 0);
    if (show(workshop, app)) {
        notices_report(&app->notices, "Some of the workshop's presets are left out",
                       &draft->left_out);
        app_push(app, &workshop->editor.screen);
        return workshop;
    }
    draft->document.saved_revision = draft->document.revision;
    release(&workshop->editor.screen, app);
    free(workshop);
    return NULL;
}

WorkshopDraft *workshop_draft_of(App *app, const UnitDef *unit) {
    WorkshopDraft *draft = NEW(WorkshopDraft, 1);
    workshop_draft_start(draft, app->content.catalog, unit, app->folders.mods);
    return draft;
}

void workshop_open(App *app, const UnitDef *unit, const Locks *locks) {
    push(app, workshop_draft_of(app, unit), locks, (Locks){0});
}

static void import(App *app, const char *path, Errors *errors) {
    Arena arena = {0};
    int before = catalog_count(editor_reload(app), &unit_schema);
    const char *id = workshop_import(path, app->folders.mods, editor_reload, app, &arena, errors);
    const UnitDef *unit = id ? catalog_find(app->content.catalog, &unit_schema, id) : NULL;
    if (unit) {
        app->made.kind = &unit_schema;
        snprintf(app->made.id, sizeof app->made.id, "%s", id);
        bool added = catalog_count(app->content.catalog, &unit_schema) > before;
        notices_say(&app->notices, added ? "%s has joined %s" : "You have %s already, in %s",
                    unit->name, unit->faction);
    }
    arena_free(&arena);
}

// The unit that the game has read from this very file, or NULL.
static const UnitDef *unit_at(const Catalog *catalog, const char *path, Arena *arena) {
    const UnitDef *unit = catalog_find(catalog, &unit_schema, path_id(arena, path));
    return unit && !strcmp(path_whole(arena, unit->info.path), path_whole(arena, path)) ? unit
                                                                                        : NULL;
}

static WorkshopDraft *draft_of_file(App *app, const char *path, Arrival arrival, const Locks *locks,
                                    Errors *errors) {
    const Catalog *catalog = app->content.catalog;
    Arena *arena = &app->ui.arena;
    const UnitDef *known = unit_at(catalog, path, arena);
    const Lock *lock = known ? locks_find(locks, &unit_schema, &known->info) : NULL;
    if (lock)
        errors_add(errors, "%s: %s is still to be won. %s", path, known->name,
                   lock_advice(lock, arena));
    if (known) return lock ? NULL : workshop_draft_of(app, known);
    WorkshopDraft *draft = NEW(WorkshopDraft, 1);
    if (!workshop_draft_open(draft, catalog, path, app->folders.mods, errors)) {
        free(draft);
        return NULL;
    }
    if (arrival == ARRIVAL_OPENED && !draft->document.id) workshop_draft_fork(draft, catalog);
    return draft;
}

static Editor *open_file(App *app, const char *path, Arrival arrival, Errors *errors) {
    if (arrival == ARRIVAL_DROPPED) {
        import(app, path, errors);
        return NULL;
    }
    Locks locks = locks_read(app->content.catalog,
                             folders_path(&app->ui.arena, app->folders.data, "progress", ".yaml"));
    locks.waived = app->settings.unlock_all;
    WorkshopDraft *draft = draft_of_file(app, path, arrival, &locks, errors);
    if (!draft) locks_free(&locks);
    Workshop *workshop = draft ? push(app, draft, NULL, locks) : NULL;
    return workshop ? &workshop->editor : NULL;
}

static const char *export_saved(Editor *editor, App *app, Arena *arena, Errors *errors) {
    const Catalog *catalog = app->content.catalog;
    const UnitDef *unit = catalog_find(catalog, &unit_schema, editor->document->id);
    if (unit)
        return export_alone(catalog, (Exported){&unit_schema, unit}, unit->name,
                            app->folders.exports, arena, errors);
    errors_add(errors, "its file has gone or broken since it was saved; save it again");
    return NULL;
}

const EditorKind workshop_kind = {&workshop_document, open_file, export_saved};

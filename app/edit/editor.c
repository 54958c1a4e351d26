// The editors' bar, their saving and their drafts.
#include "app/edit/editor.h"

#include "base/files.h"

#include <stdio.h>

// A draft waits for a drag to end, since writing it could make that stutter; but not for long.
static const double DRAFT_AFTER_SECONDS = 2, DRAFT_DRAG_SECONDS = 2;
static const float BUTTON_WIDTH = 104;

const Catalog *editor_reload(void *context) {
    App *app = context;
    bool off = !settings_mod_is_on(&app->settings, OWN_MOD);
    if (off) {
        settings_switch_mod(&app->settings, OWN_MOD, true);
        app_settings_changed(app);
    }
    if (off || app->content.outdated || content_is_stale(&app->content)) app_reload(app);
    return app->content.catalog;
}

void editor_keep(Editor *editor, App *app) {
    Draft *draft = &editor->draft;
    Errors errors = {0};
    draft->due = 0;
    if (!document_is_unsaved(editor->document))
        draft_drop(draft);
    else if (draft->kept_revision != editor->document->revision)
        draft_keep(draft, editor->document, app->folders.drafts, &errors);
    notices_report(&app->notices, "Your changes are not safe from a crash until this is mended",
                   &errors);
}

static void keep_in_time(Editor *editor, App *app) {
    Draft *draft = &editor->draft;
    const Document *document = editor->document;
    bool behind = document_is_unsaved(document) ? draft->kept_revision != document->revision
                                                : draft->folder != NULL;
    if (!behind) return;
    if (draft->due == 0) draft->due = app->frame_began + DRAFT_AFTER_SECONDS;
    bool dragging = app->input.buttons[BUTTON_LEFT].down;
    if (app->frame_began >= draft->due + (dragging ? DRAFT_DRAG_SECONDS : 0))
        editor_keep(editor, app);
}

// Returns the path, or NULL.
static const char *save_quietly(Editor *editor, App *app) {
    Document *document = editor->document;
    Errors errors = {0};
    const char *path = NULL;
    if (editor->problem)
        errors_add(&errors, "%s", editor->problem);
    else
        path = document_save(document, editor_reload, app, &errors);
    if (!notices_report(&app->notices, "It was not saved", &errors)) return NULL;
    editor_keep(editor, app);
    app->made.kind = document->kind->schema;
    snprintf(app->made.id, sizeof app->made.id, "%s", document->id);
    return path;
}

bool editor_save(Editor *editor, App *app) {
    const char *path = save_quietly(editor, app);
    if (path)
        notices_say(&app->notices, "Saved %s", editor->document->kind->name(editor->document));
    return path != NULL;
}

static const char *export_saved(Editor *editor, App *app, Arena *arena, Errors *errors) {
    const Document *document = editor->document;
    const Schema *kind = document->kind->schema;
    const Catalog *catalog = app->content.catalog;
    Exported root = {kind, catalog_find(catalog, kind, document->id)};
    if (!root.def)
        root.def = library_read(catalog_library(catalog), kind,
                                own_path(document->home, kind, document->id, arena), arena, errors);
    return root.def ? export_pack(catalog, &root, 1, document->kind->name(document),
                                  app->folders.exports, arena, errors)
                    : NULL;
}

static void export(Editor *editor, App *app) {
    bool saved = editor->document->id && !document_is_unsaved(editor->document);
    if (!saved && !save_quietly(editor, app)) return;
    editor_reload(app);
    Arena arena = {0};
    Errors errors = {0};
    const char *path = (editor->kind->export_saved ? editor->kind->export_saved
                                                   : export_saved)(editor, app, &arena, &errors);
    editor_exported(app, path, &errors);
    arena_free(&arena);
}

// A text field takes every key, but Ctrl+S is no letter.
static void end_typing_for_shortcut(App *app) {
    static const Action actions[] = {ACTION_SAVE, ACTION_UNDO, ACTION_REDO};
    Ui *ui = &app->ui;
    const Keys *keys = &app->settings.keys;
    int key = ui->input->key ? ui->input->key : ui->typed_key;
    if (!ui->focus || !(ui->input->mods & GLFW_MOD_CONTROL)) return;
    for (int i = 0; i < COUNT_OF(actions); i++) {
        if (keys->bound[actions[i]] != (key | KEY_CONTROL)) continue;
        ui->input->key = key;
        ui->focus = NULL;
    }
}

void editor_bar(Editor *editor, App *app, Rect *bar) {
    Ui *ui = &app->ui;
    Document *document = editor->document;
    keep_in_time(editor, app);
    end_typing_for_shortcut(app);
    if (app_button(app, rect_cut_left(bar, bar->h, 4), ACTION_UNDO, .icon = ICON_UNDO,
                   .name = "Undo", .disabled = !document->past.count))
        document_undo(document);
    if (app_button(app, rect_cut_left(bar, bar->h, UI_GAP), ACTION_REDO, .icon = ICON_REDO,
                   .name = "Redo", .disabled = !document->future.count))
        document_redo(document);
    bool done = ui_button(ui, rect_cut_right(bar, BUTTON_WIDTH - 8, 4), .label = "Done",
                          .icon = ICON_CHECK);
    bool unsaved = document_is_unsaved(document) || !document->id;
    if (app_button(app, rect_cut_right(bar, BUTTON_WIDTH - 8, 4), ACTION_SAVE, .label = "Save",
                   .icon = ICON_SAVE, .color = unsaved ? UI_GOLD : UI_WHITE,
                   .tip = "Keep it among your own things", .disabled = editor->problem != NULL))
        editor_save(editor, app);
    if (ui_button(ui, rect_cut_right(bar, BUTTON_WIDTH, UI_GAP), .label = "Export",
                  .icon = ICON_EXPORT, .tip = "Save it, and make one file to give to others",
                  .disabled = editor->problem != NULL))
        export(editor, app);
    // On letting go, so that a press that has already made a change is one step with its drag.
    if (app->input.buttons[BUTTON_LEFT].released) document_end_gesture(document);
    if (done) editor_close(editor, app);
}

void editor_release(Editor *editor, App *app) {
    editor_keep(editor, app);
    if (editor->draft.folder)
        notices_say(&app->notices, "Your unsaved %s is kept, and is offered at the next start",
                    editor->document->kind->schema->name);
    draft_let_go(&editor->draft);
}

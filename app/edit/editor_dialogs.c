// What the editors ask and tell: before changes are dropped, before deleting, and after an export.
#include "app/edit/editor.h"

#include "base/files.h"

#include <stdio.h>

typedef struct Question {
    Screen screen;
    Editor *editor;
    EditorThen *then;
    const void *context;
} Question;

typedef struct ExportNote {
    Screen screen;
    Arena arena;
    const char *path;
} ExportNote;

Answer editor_ask(App *app, const char *title, const char *text, ButtonLook no, ButtonLook yes) {
    static const float WIDTH = 520, ROUND_THE_TEXT = 150;
    Ui *ui = &app->ui;
    bool closed = false;
    float height = canvas_paragraph_height(ui->canvas, WIDTH - 50, UI_PLAIN(15), text);
    Rect room = ui_dialog(ui, title, WIDTH, ROUND_THE_TEXT + height, &closed);
    Rect foot = rect_cut_bottom(&room, EDITOR_BAR_HEIGHT, 0);
    canvas_paragraph(ui->canvas, room, UI_PLAIN(15), text);
    bool refused = ui_button_with(ui, rect_cell(foot, 2, foot.h, UI_GAP, 0), no);
    if (ui_button_with(ui, rect_cell(foot, 2, foot.h, UI_GAP, 1), yes)) return ANSWER_YES;
    return refused ? ANSWER_NO : closed ? ANSWER_CLOSED : ANSWER_NONE;
}

static void push_question(App *app, Screen screen, Editor *editor, EditorThen *then,
                          const void *context) {
    editor_keep(editor, app);
    Question *question = NEW(Question, 1);
    *question = (Question){screen, editor, then, context};
    app_push(app, &question->screen);
}

// Nothing is then left to keep a draft of.
static void abandon(Editor *editor) {
    editor->document->saved_revision = editor->document->revision;
}

static void update_leaving(Screen *screen, App *app) {
    Question *question = (Question *)screen;
    Editor *editor = question->editor;
    Answer answer = editor_ask(
        app, ui_format(&app->ui, "Keep this %s?", editor->document->kind->schema->name),
        "It has changes that are not saved.", (ButtonLook){.label = "Discard", .icon = ICON_BIN},
        (ButtonLook){.label = "Keep", .icon = ICON_SAVE, .color = UI_GREEN});
    if (answer != ANSWER_NONE) app_close(app, screen);
    if (answer != ANSWER_NO && !(answer == ANSWER_YES && editor_save(editor, app))) return;
    draft_drop(&editor->draft);
    question->then(editor, app, question->context);
    if (editor->screen.closed) abandon(editor);
}

void editor_leave(Editor *editor, App *app, EditorThen *then, const void *context) {
    if (document_is_unsaved(editor->document)) {
        push_question(app, (Screen){.name = "editor question", .update = update_leaving}, editor,
                      then, context);
        return;
    }
    draft_drop(&editor->draft);
    then(editor, app, context);
}

static void close_screen(Editor *editor, App *app, const void *context) {
    (void)context;
    app_close(app, &editor->screen);
}

void editor_close(Editor *editor, App *app) {
    editor_leave(editor, app, close_screen, NULL);
}

static void quit(Editor *editor, App *app, const void *context) {
    close_screen(editor, app, context);
    app->quitting = true;
}

bool editor_may_quit(Screen *screen, App *app) {
    Editor *editor = (Editor *)screen;
    if (!document_is_unsaved(editor->document)) return true;
    while (app_top(app) != screen) {
        app_close(app, app_top(app));
        app_sweep(app);
    }
    editor_leave(editor, app, quit, NULL);
    return false;
}

static void update_deleting(Screen *screen, App *app) {
    Editor *editor = ((Question *)screen)->editor;
    const Document *document = editor->document;
    const Schema *kind = document->kind->schema;
    Ui *ui = &app->ui;
    Answer answer =
        editor_ask(app, ui_format(ui, "Delete this %s?", kind->name),
                   ui_format(ui, "%s leaves the game. Its file goes to a folder of deleted things.",
                             document->kind->name(document)),
                   (ButtonLook){.label = "Cancel"},
                   (ButtonLook){.label = "Delete", .icon = ICON_BIN, .color = UI_RED});
    if (answer != ANSWER_NONE) app_close(app, screen);
    if (answer != ANSWER_YES) return;
    Errors errors = {0};
    const char *aside =
        own_delete(app->folders.mods, kind, document->id, editor_reload, app, &ui->arena, &errors);
    if (!notices_report(&app->notices, "It was not deleted", &errors)) return;
    notices_say(&app->notices, "Deleted %s. Its file is in %s", document->kind->name(document),
                path_folder(&ui->arena, aside));
    app->made = (Made){0};
    abandon(editor);
    app_close(app, &editor->screen);
}

void editor_delete(Editor *editor, App *app) {
    push_question(app, (Screen){.name = "delete question", .update = update_deleting}, editor, NULL,
                  NULL);
}

static void update_note(Screen *screen, App *app) {
    const ExportNote *note = (ExportNote *)screen;
    Answer answer = editor_ask(
        app, "Ready to share",
        ui_format(&app->ui, "Give this file to anyone. They drop it on the game's window.\n\n%s",
                  note->path),
        (ButtonLook){.label = "Open folder", .icon = ICON_OPEN, .name = "Show the file"},
        (ButtonLook){.label = "OK", .icon = ICON_CHECK, .color = UI_GREEN});
    if (answer == ANSWER_NO)
        app_reveal(app, path_folder(&app->ui.arena, note->path));
    else if (answer != ANSWER_NONE)
        app_close(app, screen);
}

static void release_note(Screen *screen, App *app) {
    (void)app;
    arena_free(&((ExportNote *)screen)->arena);
}

void editor_exported(App *app, const char *path, Errors *errors) {
    notices_report(&app->notices, "It was not exported", errors);
    if (!path) return;
    ExportNote *note = NEW(ExportNote, 1);
    note->screen = (Screen){.name = "exported", .update = update_note, .release = release_note};
    note->path = arena_printf(&note->arena, "%s", path);
    app_push(app, &note->screen);
}

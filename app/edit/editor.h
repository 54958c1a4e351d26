// What the editors' screens share: undoing, saving, the draft that outlasts a crash, and leaving.
#pragma once

#include "app/edit/drafts.h"
#include "app/edit/export.h"
#include "app/edit/own_files.h"
#include "app/shell/shell.h"

#define EDITOR_BAR_HEIGHT 44.0f

typedef struct Editor Editor;

// How a file comes to an editor.
typedef enum Arrival {
    ARRIVAL_OPENED,    // from the command line
    ARRIVAL_DROPPED,   // on the window
    ARRIVAL_RECOVERED, // a draft, which the caller then ties to its file and marks unsaved
} Arrival;

typedef struct EditorKind {
    const DocumentKind *document;
    // Reads a file and pushes an editor on it. NULL if it cannot, with errors; or without, if a
    // dropped file was taken in and needs no editor.
    Editor *(*open_file)(App *app, const char *path, Arrival arrival, Errors *errors);
    // Optional. Exports what has just been saved, and returns the path or NULL. Without it, the
    // definition goes into a pack.
    const char *(*export_saved)(Editor *editor, App *app, Arena *arena, Errors *errors);
} EditorKind;

// The first member of an editor's own struct. Its screen's `may_quit` is editor_may_quit, and its
// `release` calls editor_release while the document can still be written.
struct Editor {
    Screen screen;
    const EditorKind *kind;
    Document *document;
    const char *problem; // why it cannot be saved as it stands, or NULL; the editor sets this
    Draft draft;
};

// Cuts Undo and Redo off the left of `bar`, and Done, Save and Export off its right, and takes
// their keys. It ends a gesture when the button is let go, and keeps the draft. Call it in every
// pass; an undo or a redo shows as another `document->revision`. Escape is the editor's: see
// editor_close.
void editor_bar(Editor *editor, App *app, Rect *bar);

// Keeps the draft at once, as before a fight.
void editor_keep(Editor *editor, App *app);

// Saves, says so or why not, and sets `app->made`.
bool editor_save(Editor *editor, App *app);

// Calls `then` at once if all is saved, or else after asking whether to keep the changes. It may
// close the editor, or start its document anew.
typedef void EditorThen(Editor *editor, App *app, const void *context);
void editor_leave(Editor *editor, App *app, EditorThen *then, const void *context);

// Leaves, and closes the screen.
void editor_close(Editor *editor, App *app);

// Asks, and then deletes the document's own file, which it must have, and closes the screen.
void editor_delete(Editor *editor, App *app);

bool editor_may_quit(Screen *screen, App *app);

// Keeps the draft of what is unsaved, and drops any other. The document is the caller's to free.
void editor_release(Editor *editor, App *app);

// A Reload for an App, which switches OWN_MOD on.
const Catalog *editor_reload(void *context);

// Shows where an export is, with a button for its folder; or, for NULL, reports `errors`.
void editor_exported(App *app, const char *path, Errors *errors);

typedef enum Answer { ANSWER_NONE, ANSWER_CLOSED, ANSWER_NO, ANSWER_YES } Answer;

// Draws a dialog with a text and two buttons.
Answer editor_ask(App *app, const char *title, const char *text, ButtonLook no, ButtonLook yes);

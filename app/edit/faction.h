// The dialogs that choose a unit's faction, and make, change, delete and export factions.
#pragma once

#include "app/edit/editor.h"
#include "units/faction.h"

// What the player chose. Whoever acts on it clears `made`.
typedef struct FactionChoice {
    bool made;
    char name[FIELD_MAX_TEXT + 1]; // for the unit's `faction`
} FactionChoice;

// Opens the list of factions, with `current` marked. A choice is also made if that one is renamed
// or deleted. `choice` must outlive the dialog.
void faction_choose(App *app, const char *current, FactionChoice *choice);

// A button called "faction", with the emblem and name of `current`, that opens the list.
void faction_button(App *app, Rect box, const char *current, FactionChoice *choice);

// Opens the editor on a faction that faction_is_editable, or with NULL on a new one. `choice` may
// be NULL; it gets each name that the faction is saved under, or that its units go to.
void faction_edit(App *app, const char *name, FactionChoice *choice);

extern const EditorKind faction_editor;

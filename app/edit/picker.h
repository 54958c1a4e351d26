// A dialog for choosing one of the catalog's definitions.
#pragma once

#include "app/shell/shell.h"
#include "sim/campaign/locks.h"

// What the player chose. Whoever acts on it clears `made`.
typedef struct Pick {
    bool made;
    const void *def; // NULL for none
} Pick;

// Opens the dialog on all the definitions of a kind. Those that are locked are shown, and cannot be
// chosen. `locks` and `pick` must outlive it.
void picker_open(App *app, const Catalog *catalog, const Locks *locks, const Schema *kind,
                 const char *title, bool or_none, Pick *pick);

typedef struct PickFilter {
    bool (*fits)(void *context, const void *def); // `def` is NULL for none
    void *context;
} PickFilter;

// The same, on those that pass a filter. It is asked only during this call.
void picker_open_among(App *app, const Catalog *catalog, const Locks *locks, const Schema *kind,
                       const char *title, bool or_none, PickFilter filter, Pick *pick);

// What players call a definition.
const char *picker_name(Ui *ui, const Schema *kind, const DefInfo *def);

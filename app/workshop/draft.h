// A unit that is being made. It needs no window.
#pragma once

#include "sim/battle_def.h"

// The mod that holds what the workshop saves.
#define WORKSHOP_MOD "workshop"

typedef enum Sparring {
    SPARRING_DUMMY,
    SPARRING_CROWD,
    SPARRING_ORIGINAL,
    SPARRING_COUNT
} Sparring;

typedef struct WorkshopDraft {
    const Catalog *catalog;
    const UnitDef *original; // what it was started from
    const UnitDef *base;     // what its file extends, or NULL
    const char *folder;      // of its file
    const char *id;          // of the file that it may overwrite, or NULL
    // What the player has set. Nothing that it points at is ever changed: an edit puts a new list
    // or block in `arena`, so a copy of the struct is a whole version.
    UnitDef values;
    ARRAY(UnitDef) history;
    Arena arena;
    // Set by workshop_draft_check.
    const UnitDef *built; // the last version that the loader took, as it would load it
    const char *problem;  // why it refuses this one, or NULL
    Arena built_arena;
    uint64_t hash, saved_hash; // of its text
} WorkshopDraft;

// Starts from a unit of the catalog. One that the workshop saved under `mods` is edited in place,
// and any other is copied.
void workshop_draft_start(WorkshopDraft *draft, const Catalog *catalog, const UnitDef *unit,
                          const char *mods);
void workshop_draft_free(WorkshopDraft *draft);

// Puts `values` through the loader, after any change.
void workshop_draft_check(WorkshopDraft *draft);

// Goes back to the last version in `history`, if there is one.
void workshop_draft_undo(WorkshopDraft *draft);

// The file's text.
const char *workshop_draft_text(const WorkshopDraft *draft, Arena *arena);

// Loads the data anew, with the workshop's mod.
typedef const Catalog *Reload(void *context);

// Writes the file, which takes its name from the unit's, and returns its path. It refuses, with
// NULL, to replace another unit or to leave a file that does not load.
const char *workshop_draft_save(WorkshopDraft *draft, Reload *reload, void *context,
                                Errors *errors);

// A battle of the last good version against sparring partners.
BattleDef *workshop_draft_trial(const WorkshopDraft *draft, Sparring sparring, Arena *arena,
                                Errors *errors);

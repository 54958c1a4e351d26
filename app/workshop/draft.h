// A unit that is being made. It needs no window.
#pragma once

#include "app/edit/document.h"
#include "app/workshop/presets.h"
#include "sim/battle_def.h"

typedef enum Sparring {
    SPARRING_DUMMY,
    SPARRING_CROWD,
    SPARRING_ORIGINAL,
    SPARRING_COUNT
} Sparring;

// It must stay where it is.
typedef struct WorkshopDraft {
    Document document;
    UnitDef values;          // the document's version: what the player has set
    const UnitDef *original; // what it was started from
    const UnitDef *base;     // what its file extends, or NULL
    Presets *presets;
    Errors left_out; // of those, for the screen to report
    // Set by workshop_draft_check.
    const UnitDef *built; // the last version that the loader took, as it would load it
    const char *problem;  // why it refuses this one, or NULL
    int checked_revision;
    Arena built_arena;
} WorkshopDraft;

extern const DocumentKind workshop_document;

// Starts from a unit of the catalog. One of the player's own, under `mods`, is edited in place, and
// any other is copied.
void workshop_draft_start(WorkshopDraft *draft, const Catalog *catalog, const UnitDef *unit,
                          const char *mods);

// Starts from a file as it stands, which is unsaved unless it is one of the player's own. False,
// with nothing to free, if it does not load.
bool workshop_draft_open(WorkshopDraft *draft, const Catalog *catalog, const char *path,
                         const char *mods, Errors *errors);
void workshop_draft_free(WorkshopDraft *draft);

// Puts `values` through the loader if the document has changed, and returns whether it has.
bool workshop_draft_check(WorkshopDraft *draft);

// Puts on what is offered, or takes off armour or a power that is worn, as one step of undo.
void workshop_draft_take(WorkshopDraft *draft, const PresetOffer *offer);

// Whether the unit would load with `def` at a control's path, such as "weapon" or "crew.1".
bool workshop_draft_fits(const WorkshopDraft *draft, const char *path, const void *def);

// Makes it a new, unsaved unit with a free name, in place of the file that it has.
void workshop_draft_fork(WorkshopDraft *draft, const Catalog *newest);

// Saves a copy of the file at `path` among the player's own, under a free name, unless the game has
// that unit already. Returns its id, in `arena`, or NULL.
const char *workshop_import(const char *path, const char *mods, Reload *reload, void *context,
                            Arena *arena, Errors *errors);

// A battle of the last good version against sparring partners.
BattleDef *workshop_draft_trial(const WorkshopDraft *draft, Sparring sparring, Arena *arena,
                                Errors *errors);

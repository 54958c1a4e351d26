// Copies of unsaved documents, which outlast a crash. It needs no window.
#pragma once

#include "app/edit/document.h"
#include "system/disk.h"

// A numbered folder among the drafts, which is locked while a game has it. Zero is none.
typedef struct Draft {
    char *folder;
    DiskLock *lock;
    int kept_revision; // of the document; 0 for none
    double due;        // when it is next written, on the caller's clock; 0 if it is up to date
} Draft;

// Writes the document under `drafts`. A version that would not load again leaves the last that did,
// and is no error.
bool draft_keep(Draft *draft, const Document *document, const char *drafts, Errors *errors);

// Removes its files.
void draft_drop(Draft *draft);

// Leaves its files for a later run.
void draft_let_go(Draft *draft);

// One that an earlier run left.
typedef struct LeftDraft {
    Draft draft;             // now locked
    const char *kind, *path; // its folder of definitions, as "maps", and its YAML
    const char *id;          // as in Document
} LeftDraft;

// Takes the first of those that no running game has, from number `*next` on, and moves that past
// it. False if there is none.
bool draft_find(const char *drafts, int *next, LeftDraft *found, Arena *arena);

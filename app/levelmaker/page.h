// A level as its campaign's file has it. It needs no window.
//
// An edit rewrites only the keys that it changes, so a level that was typed keeps its form.
#pragma once

#include "app/levelmaker/sheet.h"
#include "base/node.h"

// Where pages are made.
typedef struct Folio {
    const char *home; // the player's mod
    const char *path; // of a campaign's file in it
    Arena *arena;
} Folio;

typedef struct Page {
    const Node *node;  // the level's mapping, which never changes
    const Node *needs; // the list of other mods that it requires, or NULL
    // What that reads as.
    Sheet sheet;
    bool placed;               // in the file, its first team is its solution
    uint64_t fight;            // the sheet's fingerprint
    const char *doubt;         // the loader's first warning, or NULL
    const Catalog *refused_by; // the last that it did not load against
} Page;

typedef enum Proof {
    PROOF_NONE,  // it is a draft
    PROOF_STALE, // its units, its map or its file have changed since
    PROOF_GOOD,
} Proof;

Proof page_proof(const Page *page);

// The `proof` of a fight with this fingerprint.
const char *page_mark(uint64_t fight, Arena *arena);

// The page for a level of the file at `origin`. One that the game would refuse becomes a draft.
// `node` is NULL if the level is inherited.
Page *page_open(Folio folio, const Sheet *sheet, const Node *node, const char *origin,
                Errors *errors);

// The page for a sheet that was made from `before`, which may be NULL. A level whose fight is not
// the one that was won, or whose solution is no longer allowed, becomes a draft. NULL if it would
// not load. With `anew`, the page points at nothing that the sheet does.
Page *page_revise(Folio folio, const Page *before, Sheet sheet, bool anew, Errors *errors);

// Reads it against another catalog. If it does not load there, it stays as it is.
void page_follow(Folio folio, Page *page, const Catalog *catalog);

// What every editor works on: one definition, its undo history and its file. It needs no window.
#pragma once

#include "base/archive.h"
#include "units/catalog.h"

// The player's own mod, which holds all that the editors save.
#define OWN_MOD "workshop"

enum { DOCUMENT_UNDO_STEPS = 1000, DOCUMENT_GESTURE_SIZE = 160 };

typedef struct Document Document;

// A version as it is saved. All of it is in the arena that `write` was given.
typedef struct Written {
    const char *text;             // the YAML
    LIST(ArchiveFile) companions; // files that it names, to lie beside it: see written_companion
} Written;

typedef struct DocumentKind {
    const Schema *schema;
    size_t size; // of a version
    // The name that the player has given it, from which a new file takes its id.
    const char *(*name)(const Document *document);
    // The present version. The same version must give the same bytes.
    void (*write)(const Document *document, Written *written, Arena *arena);
    // Optional: what its draft is checked with, if that may be less finished than `schema` allows.
    const Schema *draft_schema;
} DocumentKind;

typedef struct DocumentStep {
    void *version;
    int revision;
} DocumentStep;

struct Document {
    const DocumentKind *kind;
    const Catalog *catalog; // that its versions point into
    void *context;          // the editor's, for the kind's functions
    // The editor's own struct, which it changes freely before it calls document_changed. What that
    // points at is never changed: an edit puts a new list or block in `arena`, so a copy of the
    // struct is a whole version.
    void *version;
    const char *home; // the folder of OWN_MOD, for SaveOptions
    const char *id;   // of the player's own file that saving replaces; NULL until it has one
    Arena arena;
    int revision; // no two different versions share one

    void *committed; // `version` at `revision`
    ARRAY(DocumentStep) past, future;
    int revisions, saved_revision;
    char gesture[DOCUMENT_GESTURE_SIZE];
};

// Begins with `version` as it is, and as saved. `mods` is the folder of the player's mods, and `id`
// is as above. The arena may be in use already, so start from zero.
void document_start(Document *document, const DocumentKind *kind, const Catalog *catalog,
                    void *version, const char *mods, const char *id);
void document_free(Document *document);

// Makes a step of what was done to `version`. Changes in a row with one `gesture`, such as a
// control's name, make one step until document_end_gesture; NULL or "" makes one of its own.
void document_changed(Document *document, const char *gesture);
void document_end_gesture(Document *document);

// These replace `version`, and return whether there was a step to take.
bool document_undo(Document *document);
bool document_redo(Document *document);

bool document_is_unsaved(const Document *document);

// Lets go of its file, so that saving makes a new one.
void document_detach(Document *document);

Written document_write(const Document *document, Arena *arena);

// Adds a file to lie beside the YAML, and returns the name to write there: "heights-1a2b3c4d.png"
// for "heights.png". It is named by its contents, so it never replaces what an earlier YAML needs.
const char *written_companion(Written *written, const char *name, const void *bytes, size_t size,
                              Arena *arena);

// The part of a companion's name that its contents give: "-1a2b3c4d".
const char *written_tag(const void *bytes, size_t size, Arena *arena);

typedef enum Stored {
    STORED_WHOLE,
    STORED_REFUSED, // by the loader
    STORED_FAILED,  // on the disk
} Stored;

// Writes the present version at `path`, if the loader takes it by `schema`. A failure or a kill at
// any moment leaves the earlier file whole.
Stored document_store(const Document *document, const Schema *schema, const char *path,
                      Errors *errors);

// Loads the data anew, with OWN_MOD. The catalogs that it gave earlier must stay valid.
typedef const Catalog *Reload(void *context);

// Saves it in OWN_MOD and returns the path. It keeps its id when it is renamed, so that nothing
// that names it breaks. It refuses, with NULL, another's name, and what would not load or would
// keep another file from loading.
const char *document_save(Document *document, Reload *reload, void *context, Errors *errors);

// A document's versions and their history.
#include "app/edit/document.h"

#include "base/hash.h"

#include <stdio.h>
#include <string.h>

static void *copy_of(const Document *document, const void *version) {
    return memcpy(memory_alloc(1, document->kind->size), version, document->kind->size);
}

void document_start(Document *document, const DocumentKind *kind, const Catalog *catalog,
                    void *version, const char *mods, const char *id) {
    document->kind = kind;
    document->catalog = catalog;
    document->version = version;
    document->home = arena_printf(&document->arena, "%s/" OWN_MOD, mods);
    document->id = id ? arena_printf(&document->arena, "%s", id) : NULL;
    document->committed = copy_of(document, version);
    document->revision = document->revisions = document->saved_revision = 1;
}

static void forget_future(Document *document) {
    while (document->future.count)
        free(document->future.items[--document->future.count].version);
}

void document_free(Document *document) {
    forget_future(document);
    for (int i = 0; i < document->past.count; i++)
        free(document->past.items[i].version);
    array_free(&document->past);
    array_free(&document->future);
    free(document->committed);
    arena_free(&document->arena);
    *document = (Document){0};
}

// The oldest steps are joined into one, so that undoing everything still ends at the start.
static void remember(Document *document) {
    DocumentStep *past = document->past.items;
    if (document->past.count == DOCUMENT_UNDO_STEPS) {
        free(past[1].version);
        memmove(past + 1, past + 2, (size_t)(--document->past.count - 1) * sizeof *past);
    }
    array_push(&document->past,
               (DocumentStep){copy_of(document, document->committed), document->revision});
}

void document_changed(Document *document, const char *gesture) {
    if (!memcmp(document->committed, document->version, document->kind->size)) return;
    if (!gesture) gesture = "";
    if (!*gesture || strncmp(gesture, document->gesture, sizeof document->gesture - 1) != 0)
        remember(document);
    snprintf(document->gesture, sizeof document->gesture, "%s", gesture);
    forget_future(document);
    memcpy(document->committed, document->version, document->kind->size);
    document->revision = ++document->revisions;
}

void document_end_gesture(Document *document) {
    document->gesture[0] = '\0';
}

// Takes up the version of `step`, and returns the one that it replaces.
static DocumentStep exchange(Document *document, DocumentStep step) {
    DocumentStep left = {document->committed, document->revision};
    document->committed = step.version;
    document->revision = step.revision;
    memcpy(document->version, step.version, document->kind->size);
    document_end_gesture(document);
    return left;
}

bool document_undo(Document *document) {
    if (!document->past.count) return false;
    DocumentStep left = exchange(document, document->past.items[--document->past.count]);
    array_push(&document->future, left);
    return true;
}

bool document_redo(Document *document) {
    if (!document->future.count) return false;
    DocumentStep left = exchange(document, document->future.items[--document->future.count]);
    array_push(&document->past, left);
    return true;
}

bool document_is_unsaved(const Document *document) {
    return document->revision != document->saved_revision;
}

void document_detach(Document *document) {
    document->id = NULL;
    document->saved_revision = 0;
    document->revision = ++document->revisions;
}

Written document_write(const Document *document, Arena *arena) {
    Written written = {0};
    document->kind->write(document, &written, arena);
    return written;
}

const char *written_companion(Written *written, const char *name, const void *bytes, size_t size,
                              Arena *arena) {
    const char *dot = strrchr(name, '.');
    ArchiveFile *files = ARENA_NEW(arena, ArchiveFile, written->companions.count + 1);
    for (int i = 0; i < written->companions.count; i++)
        files[i] = written->companions.items[i];
    written->companions.items = files;
    files[written->companions.count] =
        (ArchiveFile){arena_printf(arena, "%.*s%s%s", (int)(dot - name), name,
                                   written_tag(bytes, size, arena), dot),
                      bytes, size};
    return files[written->companions.count++].name;
}

const char *written_tag(const void *bytes, size_t size, Arena *arena) {
    return arena_printf(arena, "-%08x", (unsigned)hash_bytes(HASH_START, bytes, size));
}

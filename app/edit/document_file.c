// Saving a document, so that no failure harms what is on the disk.
#include "app/edit/own_files.h"
#include "app/shell/folders.h"
#include "base/files.h"
#include "base/node.h"
#include "base/writing.h"

#include <string.h>

static bool write_companions(Written written, const char *folder, Errors *errors) {
    for (int i = 0; i < written.companions.count; i++) {
        const ArchiveFile *file = &written.companions.items[i];
        if (!file_add(folder, file->name, file->bytes, file->size, errors)) return false;
    }
    return true;
}

// Its lines and columns are of a text that the player never sees, so they are left out.
static bool loads(const Document *document, const Schema *schema, const char *path,
                  const char *text, Errors *errors) {
    Errors found = {0};
    bool sound = strlen(text) <= (size_t)NODE_MAX_FILE_MB << 20;
    if (!sound) errors_add(errors, "it would pass the limit of %d MB", NODE_MAX_FILE_MB);
    sound = sound && library_parse(catalog_library(document->catalog), schema, path, text,
                                   &found.arena, &found);
    for (int i = 0; !sound && i < found.messages.count; i++)
        errors_add(errors, "%s", own_cause(found.messages.items[i], path));
    errors_free(&found);
    return sound;
}

Stored document_store(const Document *document, const Schema *schema, const char *path,
                      Errors *errors) {
    Arena arena = {0};
    const char *folder = path_folder(&arena, path);
    Written written = document_write(document, &arena);
    Stored stored = STORED_FAILED;
    if (folders_make(folder, errors) && write_companions(written, folder, errors)) {
        if (!loads(document, schema, path, written.text, errors))
            stored = STORED_REFUSED;
        else if (file_write(path, written.text, strlen(written.text), errors))
            stored = STORED_WHOLE;
    }
    arena_free(&arena);
    return stored;
}

// The id to save it under, or NULL.
static const char *choose_id(const Document *document, const Catalog *catalog, Arena *arena,
                             Errors *errors) {
    const Schema *kind = document->kind->schema;
    const char *name = document->kind->name(document), *plain = own_id_for(name, arena);
    if (document->id && !name[strspn(name, " ")]) {
        errors_add(errors, "a %s needs a name", kind->name);
        return NULL;
    }
    if (!document->id && (!*plain || !strcmp(plain, "none"))) {
        errors_add(errors, "'%s' cannot name a %s's file; give it another name", name, kind->name);
        return NULL;
    }
    const char *holder = own_name_holder(catalog, kind, name, document->id, arena);
    if (holder) {
        errors_add(errors, "there is a %s '%s' already; give this one another name", kind->name,
                   holder);
        return NULL;
    }
    return document->id ? document->id : own_free_id(catalog, kind, plain, arena);
}

// Only the whole catalog shows a loop through the definition's own id.
static bool is_sound(const Document *document, const char *path, const Catalog *before,
                     const Catalog *after, Errors *errors) {
    Arena arena = {0};
    const Schema *kind = document->kind->schema;
    bool sound = kind_is_on_demand(kind) || catalog_find(after, kind, path_id(&arena, path));
    if (!sound)
        errors_add(errors, "%s would not load; it cannot hold, ride or summon itself",
                   path_id(&arena, path));
    arena_free(&arena);
    return sound && own_nothing_broke(document->home, path, before, after, errors);
}

static bool replace(const Document *document, const char *path, const Catalog *before,
                    Reload *reload, void *context, Errors *errors) {
    Arena arena = {0};
    size_t size = 0;
    bool existed = file_exists(path);
    const char *old = existed ? file_read(path, NODE_MAX_FILE_MB, &size, &arena, errors) : NULL;
    bool stored = (old || !existed) &&
                  document_store(document, document->kind->schema, path, errors) == STORED_WHOLE;
    bool sound = stored && is_sound(document, path, before, reload(context), errors);
    if (stored && !sound && old) file_write(path, old, size, errors);
    if (stored && !sound && !old) disk_remove(path);
    if (own_sweep(document->home) || (stored && !sound)) reload(context);
    arena_free(&arena);
    return sound;
}

const char *document_save(Document *document, Reload *reload, void *context, Errors *errors) {
    Arena *arena = &document->arena;
    const Catalog *before = reload(context);
    const char *id = choose_id(document, before, arena, errors);
    if (!id) return NULL;
    const char *path = own_path(document->home, document->kind->schema, id, arena);
    // A link that the document did not come through may be a stranger's, and lead anywhere.
    if (!document->id && disk_own_status(path).kind == DISK_OTHER) {
        errors_add(errors, "%s is a link; delete it, or choose another name", path);
        return NULL;
    }
    if (!replace(document, path, before, reload, context, errors)) return NULL;
    document->id = id;
    document->saved_revision = document->revision;
    document_end_gesture(document);
    return path;
}

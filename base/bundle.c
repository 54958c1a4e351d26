#include "base/bundle.h"

#include "base/files.h"
#include "base/hash.h"
#include "base/mentions.h"
#include "base/save.h"

#include <string.h>

enum { LARGEST_COPY_MB = 64 };

static const char COPIES_FOLDER[] = "files";

Copies copies_of(const char *path, Arena *arena, Errors *errors) {
    Mentions files = {0};
    FREE_ON_FAILURE(files.items);
    mentions_add(&files, path, arena);
    if (path_is_asset(path)) mentions_gather(&files, path, arena);
    Copies copies = {ARENA_NEW(arena, ArchiveFile, files.count), files.count};
    uint64_t hash = HASH_START;
    for (int i = 0; i < copies.count; i++) {
        ArchiveFile *copy = &copies.items[i];
        copy->bytes = file_read(files.items[i], LARGEST_COPY_MB, &copy->size, arena, errors);
        if (copy->bytes)
            hash = hash_bytes(hash, copy->bytes, copy->size);
        else
            copies.count = 0;
    }
    // One that names others gets a folder with them.
    const char *stem = arena_printf(arena, "%08x%s", (unsigned)hash, files.count > 1 ? "/" : "-");
    for (int i = 0; i < copies.count; i++) {
        const char *name = i ? path_within(path_folder(arena, path), files.items[i]) : NULL;
        copies.items[i].name =
            arena_printf(arena, "%s%s", stem, name ? name : path_name(files.items[i]));
    }
    array_free(&files);
    return copies;
}

static bool has_file(const Bundle *bundle, const char *name) {
    for (int i = 0; i < bundle->files.count; i++)
        if (!strcmp(bundle->files.items[i].name, name)) return true;
    return false;
}

const char *bundle_copy(Bundle *bundle, const char *path) {
    Copies copies = copies_of(path, bundle->arena, bundle->errors);
    for (ArchiveFile *copy = copies.items; copy < copies.items + copies.count; copy++) {
        copy->name = arena_printf(bundle->arena, "%s/%s", COPIES_FOLDER, copy->name);
        if (has_file(bundle, copy->name)) continue;
        array_push(&bundle->files, *copy);
        bundle->copies++;
    }
    return copies.count ? copies.items[0].name : NULL;
}

static bool has_id(const Bundle *bundle, const Schema *kind, const char *id) {
    for (int i = 0; i < bundle->defs.count; i++)
        if (bundle->defs.items[i].kind == kind && !strcmp(bundle->defs.items[i].id, id))
            return true;
    return false;
}

const char *bundle_add(Bundle *bundle, const Schema *kind, const DefInfo *def, bool keeps_id) {
    for (int i = 0; i < bundle->defs.count; i++)
        if (bundle->defs.items[i].def == def) return bundle->defs.items[i].id;
    const char *id = def->id;
    if (!keeps_id && !kind->known_by_id) do
            id = arena_printf(bundle->arena, "%s-%s", bundle->prefix, id);
        while (has_id(bundle, kind, id));
    array_push(&bundle->defs, (Bundled){kind, def, id});
    return id;
}

void bundle_write(Bundle *bundle) {
    while (bundle->written < bundle->defs.count) {
        Bundled next = bundle->defs.items[bundle->written++];
        const char *text = save_bundled(next.kind, next.def, bundle);
        const char *name = arena_printf(bundle->arena, "%s/%s.yaml", next.kind->folder, next.id);
        array_push(&bundle->files, (ArchiveFile){name, text, strlen(text)});
    }
}

void bundle_free(Bundle *bundle) {
    array_free(&bundle->defs);
    array_free(&bundle->files);
}

// The meshes, images and sounds that assets name, and where a replay's are found again.
#include "sim/snapshot/bake.h"

#include "base/files.h"
#include "base/hash.h"
#include "base/words.h"

#include <stdio.h>

static uint64_t key_of(const char *path) {
    return hash_bytes(HASH_START, path, strlen(path));
}

static void set_path(Assets *assets, FileAsset *file, const char *path) {
    file->key = key_of(path);
    file->path = assets->paths.count;
    do
        array_push(&assets->paths, *path);
    while (*path++);
}

int assets_add_file(Assets *assets, MediaKind kind, const char *path) {
    if (!path || !*path) return NO_FILE;
    uint64_t key = key_of(path);
    for (int i = 0; i < assets->files.count; i++)
        if (assets->files.items[i].key == key && assets->files.items[i].kind == kind) return i + 1;
    Arena arena = {0};
    FREE_ARENA_ON_FAILURE(&arena);
    const char *name, *top = path_mod_top(&arena, path, &name);
    FileAsset file = {.kind = kind};
    assets_name(file.pack, top ? mod_peek(top, &arena).name : "");
    snprintf(file.name, sizeof file.name, "%s", name);
    arena_free(&arena);
    set_path(assets, &file, path);
    array_push(&assets->files, file);
    return assets->files.count;
}

// NULL if the file is not there, and then `fault` says why.
static const char *seek(const FileAsset *file, Mods mods, const char *replay, const char **fault,
                        Arena *arena) {
    if (!*file->pack) return file_beside(replay, file->name, fault, arena);
    const Mod *mod = mods_find(mods, file->pack, arena);
    if (mod) return file_beside(path_in_mod(arena, mod->folder, "-"), file->name, fault, arena);
    *fault = mods_lack(mods, file->pack, arena);
    return NULL;
}

void assets_find_files(Assets *assets, Mods mods, const char *path, Errors *errors) {
    for (FileAsset *file = assets->files.items; file < assets->files.items + assets->files.count;
         file++) {
        Errors found = {0};
        const char *fault = NULL, *whole = seek(file, mods, path, &fault, &found.arena);
        if (whole && media_check(file->kind, whole, &(MediaFacts){0}, &found))
            set_path(assets, file, whole);
        else
            errors_warn(errors, path, "%s; it plays with stand-ins",
                        whole ? found.messages.items[0] : fault);
        errors_free(&found);
    }
}

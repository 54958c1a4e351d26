// The files that definitions name.
#include "base/files.h"
#include "base/library.h"
#include "base/loader.h"
#include "base/words.h"

#include <string.h>

const Mod *mods_holding(Mods mods, const char *path, Arena *arena) {
    if (!mods.count) return NULL;
    // Going up from the path as it was given finds the mod of a folder that is a link, too.
    for (const char *folder = path_folder(arena, path), *below = ""; strcmp(folder, below) != 0;
         below = folder, folder = path_folder(arena, folder)) {
        const char *whole = path_whole(arena, folder);
        for (int i = 0; i < mods.count; i++)
            if (!strcmp(mods.items[i].folder, whole)) return &mods.items[i];
        if (!strchr(folder, '/') || !strcmp(path_name(folder), "..")) folder = whole;
    }
    return NULL;
}

// Paths are whole, since saving reads the file again, by when the working folder may be another.
static const char *find_near(Loader *loader, const Field *field, const Node *node, const char *name,
                             const char **fault) {
    Arena *trees = loader->trees;
    const char *folder = path_whole(trees, path_folder(trees, node->path));
    const Mod *mod = mods_holding(loader->mods, node->path, trees);
    const char *inner = mod ? path_within(mod->folder, folder) : NULL;
    if (inner)
        return file_beside(path_in_mod(trees, mod->folder, arena_printf(trees, "%s/-", inner)),
                           name, fault, trees);
    if (!mod || field->self_contained)
        return file_beside(arena_printf(trees, "%s/-", folder), name, fault, trees);
    *fault = arena_printf(trees, "'%s' is outside the mod, since %s is a link to %s",
                          words_excerpt(trees, name), path_folder(trees, node->path), folder);
    return NULL;
}

const char *load_file_path(Loader *loader, const Field *field, const Node *node, const char *name) {
    Arena *trees = loader->trees;
    const char *fault, *path = find_near(loader, field, node, name, &fault);
    const char *colon = strchr(name, ':');
    if (!path && colon && colon > name && !strchr("/\\", colon[1])) {
        const char *pack = arena_printf(trees, "%.*s", (int)(colon - name), name);
        const Mod *mod = mods_find(loader->mods, pack, trees);
        if (mod)
            path = file_beside(path_in_mod(trees, mod->folder, "-"), colon + 1, &fault, trees);
        else
            fault = mods_lack(loader->mods, pack, trees);
        if (!path && !strcmp(pack, SHIPPED_PACK) && loader->folders.count) {
            const char *data = path_whole(trees, loader->folders.items[0]);
            path = file_beside(arena_printf(trees, "%s/-", data), colon + 1, &fault, trees);
        }
    }
    if (!path) loader_error(loader, node, field->name, "%s", fault);
    return arena_printf(loader->arena, "%s", path ? path : "");
}

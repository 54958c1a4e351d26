#include "base/files.h"
#include "base/library.h"
#include "base/loader.h"
#include "base/words.h"

#include <string.h>

// The index of the first entry whose id is not before `id`.
static int place_of(const Shelf *shelf, const char *id) {
    int low = 0, high = shelf->entries.count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (strcmp(shelf->entries.items[middle]->id, id) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Entry *shelf_find(const Shelf *shelf, const char *id) {
    if (!shelf) return NULL;
    int place = place_of(shelf, id);
    bool found = place < shelf->entries.count && !strcmp(shelf->entries.items[place]->id, id);
    return found ? shelf->entries.items[place] : NULL;
}

void shelf_insert(Shelf *shelf, Entry *entry) {
    int place = place_of(shelf, entry->id);
    Entry **slot = shelf->entries.items + place;
    entry->hidden = shelf_find(shelf, entry->id);
    if (!entry->hidden)
        memmove(slot + 1, slot, (size_t)(shelf->entries.count++ - place) * sizeof *slot);
    *slot = entry;
}

// Why a file is plainly not of a kind, or NULL. A slip in a key's spelling does not make it so.
static const char *why_foreign(const Schema *kind, const Node *root, Arena *arena) {
    static const char *const common[] = {"format", "extends", "requires", "id"};
    if (root->kind != NODE_MAP) return "it has no keys";
    const char **keys = ARENA_NEW(arena, const char *, kind->field_count + COUNT_OF(common) + 1);
    memcpy(keys, common, sizeof common);
    for (int i = 0; i < kind->field_count; i++)
        keys[COUNT_OF(common) + i] = kind->fields[i].name;
    int seen = 0;
    for (const Node *value = root->first; value && seen++ < NODE_TELLING_KEYS; value = value->next)
        if (words_index(value->key->text, keys) < 0 && !words_nearest(value->key->text, keys))
            return arena_printf(arena, "no %s has the key '%s'", kind->name,
                                words_excerpt(arena, value->key->text));
    return NULL;
}

static bool passes_over(const Schema *kind, const char *path, Errors *errors) {
    if (!kind->shares_folder || !file_is_ordinary(path)) return false;
    Errors scratch = {0};
    ON_FAILURE(errors_undo, &scratch);
    const Node *root = node_load(path, &scratch.arena, &scratch);
    const char *why = root ? why_foreign(kind, root, &scratch.arena) : NULL;
    if (why) errors_warn(errors, path, "this file is not read: %s", why);
    errors_free(&scratch);
    return why != NULL;
}

static void add_file(Shelf *shelf, const char *path, int layer, Arena *arena, Errors *errors) {
    if (layer && passes_over(shelf->kind, path, errors)) return;
    Entry *entry = ARENA_NEW(arena, Entry, 1);
    *entry = (Entry){.id = path_id(arena, path), .path = path, .layer = layer};
    const Entry *twin = shelf_find(shelf, entry->id);
    if (twin && twin->layer == layer)
        errors_add(errors, "%s: has the same id as %s; rename one", path, twin->path);
    else
        shelf_insert(shelf, entry);
}

Shelf *shelf_scan(const Schema *kind, Folders folders, Arena *arena, Errors *errors) {
    Shelf *shelf = ARENA_NEW(arena, Shelf, 1);
    shelf->kind = kind;
    const char ***names = ARENA_NEW(arena, const char **, folders.count);
    const char **places = ARENA_NEW(arena, const char *, folders.count);
    int room = 0, layers = folders.count;
    for (int layer = 0; layer < layers; layer++) {
        places[layer] = folder_find(folders.items[layer], kind->folder, arena);
        if (!places[layer] || !folder_exists(places[layer]))
            places[layer] = arena_printf(arena, "%s/%s", folders.items[layer], kind->folder);
        names[layer] = folder_list(places[layer], arena, errors);
        for (const char **name = names[layer]; *name; name++)
            room += path_is_yaml(*name);
        if (room <= LIBRARY_MOST_FILES) continue;
        errors_add(errors,
                   "%s: brings the files of %s to %d, with the other mods' and the game's own; the "
                   "limit is %d",
                   places[layer], kind->folder, room, LIBRARY_MOST_FILES);
        layers = layer;
    }
    shelf->entries.items = ARENA_NEW(arena, Entry *, room);
    for (int layer = 0; layer < layers; layer++)
        for (const char **name = names[layer]; *name; name++)
            if (path_is_yaml(*name))
                add_file(shelf, arena_printf(arena, "%s/%s", places[layer], *name), layer, arena,
                         errors);
    return shelf;
}

Shelf *scope_shelf(const Scope *scope, const Schema *kind) {
    Shelf *shelf = scope->shelves;
    while (shelf && shelf->kind != kind)
        shelf = shelf->next;
    return shelf;
}

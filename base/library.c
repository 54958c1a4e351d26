#include "base/library.h"

#include "base/files.h"
#include "base/keep.h"
#include "base/loader.h"
#include "base/overlay.h"
#include "base/plain.h"

#include <string.h>

struct Library {
    Arena arena;
    Folders folders;
    Mods mods;
    Scope files; // every entry, so that a name that is broken is not called unknown
    Scope sound; // for each id, the latest entry that loaded
};

static Shelf *load_shelf(Loader *loader, const Shelf *files) {
    Shelf *sound = ARENA_NEW(loader->arena, Shelf, 1);
    sound->kind = files->kind;
    sound->entries.items = ARENA_NEW(loader->arena, Entry *, files->entries.count);
    for (int i = 0; i < files->entries.count; i++) {
        Entry *latest = NULL;
        for (Entry *entry = files->entries.items[i]; entry; entry = entry->hidden)
            if (load_entry(loader, loader->home, files->kind, entry) && !latest) latest = entry;
        if (latest) sound->entries.items[sound->entries.count++] = latest;
    }
    return sound;
}

static void scope_add(Scope *scope, Shelf *shelf) {
    shelf->next = scope->shelves;
    scope->shelves = shelf;
}

static void undo_create(void *library) {
    library_destroy(library);
}

// `lenders` are mods whose files may be named, besides those of `folders`.
static Library *load_layers(const Schema *const *kinds, const char *const *folders,
                            int folder_count, Mods lenders, int most_mb, Errors *errors) {
    Library *library = NEW(Library, 1);
    ON_FAILURE(undo_create, library);
    Arena *arena = &library->arena;
    if (folder_count - 1 > MOD_MOST) {
        errors_add(errors, "%s: is one more than the limit of %d mods", folders[MOD_MOST + 1],
                   MOD_MOST);
        folder_count = 1;
    }
    const char **copies = ARENA_NEW(arena, const char *, folder_count);
    for (int i = 0; i < folder_count; i++)
        copies[i] = arena_printf(arena, "%s", folders[i]);
    library->folders = (Folders){copies, folder_count};
    Mod *mods = ARENA_NEW(arena, Mod, folder_count + lenders.count);
    for (int i = 1; i < folder_count; i++)
        mods[i - 1] = mod_peek(path_whole(arena, folders[i]), arena);
    library->mods = (Mods){mods, maxi(folder_count - 1, 0)};
    for (int i = 0; i < lenders.count; i++)
        mods[library->mods.count++] = lenders.items[i];
    for (int i = 0; kinds[i]; i++)
        scope_add(&library->files, shelf_scan(kinds[i], library->folders, arena, errors));
    Loader loader = {.arena = arena,
                     .trees = arena,
                     .errors = errors,
                     .folders = library->folders,
                     .mods = library->mods,
                     .most_mb = most_mb,
                     .home = &library->files};
    Shelf *listed = library->files.shelves;
    for (int i = 0; kinds[i]; i++)
        scope_add(&library->sound, load_shelf(&loader, scope_shelf(&library->files, kinds[i])));
    // Shelves that were listed on demand hold unread entries, and later loads must change nothing.
    library->files.shelves = listed;
    return library;
}

Library *library_load(const Schema *const *kinds, const char *const *folders, int folder_count,
                      Errors *errors) {
    return load_layers(kinds, folders, folder_count, (Mods){0}, LIBRARY_MAX_MB, errors);
}

Library *library_overlay(const Library *own, const Schema *const *kinds, const char *folder,
                         Errors *errors) {
    const char *folders[] = {library_shipped_folder(own), folder};
    return load_layers(kinds, folders, folder ? 2 : 1, own->mods, OVERLAY_MAX_MB, errors);
}

void library_destroy(Library *library) {
    if (!library) return;
    arena_free(&library->arena);
    free(library);
    keep_forget();
}

Mods library_mods(const Library *library) {
    return library->mods;
}

const Mod *library_mod_of(const Library *library, const char *path, Arena *arena) {
    if (!library || !path || !*path || path_within(library->folders.items[0], path)) return NULL;
    return mods_holding(library->mods, path, arena);
}

const char *library_shipped_folder(const Library *library) {
    return library->folders.items[0];
}

const char *library_shipped_name(const Library *library, const char *path, Arena *arena) {
    if (!library || !library->folders.count) return NULL;
    return path_within(path_whole(arena, library->folders.items[0]), path);
}

static const Entry *find_sound(const Library *library, const Schema *kind, const char *id) {
    Arena scratch = {0};
    FREE_ARENA_ON_FAILURE(&scratch);
    const Entry *entry = shelf_find(scope_shelf(&library->sound, kind), plain_id(&scratch, id));
    arena_free(&scratch);
    return entry;
}

const void *library_find(const Library *library, const Schema *kind, const char *id) {
    const Entry *entry = find_sound(library, kind, id);
    return entry ? entry->def : NULL;
}

const Node *library_source(const Library *library, const Schema *kind, const char *id) {
    const Entry *entry = find_sound(library, kind, id);
    return entry ? entry->node : NULL;
}

int library_count(const Library *library, const Schema *kind) {
    const Shelf *shelf = scope_shelf(&library->sound, kind);
    return shelf ? shelf->entries.count : 0;
}

const void *library_at(const Library *library, const Schema *kind, int index) {
    return scope_shelf(&library->sound, kind)->entries.items[index]->def;
}

const char **library_paths(const Library *library, const Schema *kind, Arena *arena,
                           Errors *errors) {
    const Shelf *shelf = shelf_scan(kind, library->folders, arena, errors);
    const char **paths = ARENA_NEW(arena, const char *, shelf->entries.count + 1);
    for (int i = 0; i < shelf->entries.count; i++)
        paths[i] = shelf->entries.items[i]->path;
    return paths;
}

// A load against a library, with `home` for the shelves that only it needs.
static Loader loader_over(const Library *library, Scope *home, Arena *arena, Arena *trees,
                          Errors *errors) {
    *home = (Scope){.outer = library ? &library->files : NULL};
    return (Loader){.arena = arena,
                    .trees = trees,
                    .errors = errors,
                    .folders = library ? library->folders : (Folders){0},
                    .mods = library ? library->mods : (Mods){0},
                    .earlier_bytes = arena->bytes + trees->bytes,
                    .file_bytes = arena->bytes + trees->bytes,
                    .most_mb = LIBRARY_MAX_MB,
                    .home = home,
                    .scope = home};
}

void *library_build_keeping(const Library *library, const Schema *schema, const Node *root,
                            Carried *carried, Arena *arena, Errors *errors) {
    if (!root) return NULL;
    Scope home, among = {.shelves = carried->shelves, .outer = &home};
    Loader loader = loader_over(library, &home, arena, &carried->trees, errors);
    FREE_ON_FAILURE(loader.origins.items);
    loader.scope = &among;
    void *def = load_document(&loader, schema, root);
    array_free(&loader.origins);
    carried->shelves = loader.carried;
    return def;
}

void *library_build(const Library *library, const Schema *schema, const Node *root, Arena *arena,
                    Errors *errors) {
    Carried own = {0};
    FREE_ARENA_ON_FAILURE(&own.trees);
    void *def = library_build_keeping(library, schema, root, &own, arena, errors);
    arena_free(&own.trees);
    return def;
}

void *library_read(const Library *library, const Schema *schema, const char *path, Arena *arena,
                   Errors *errors) {
    Arena tree = {0};
    FREE_ARENA_ON_FAILURE(&tree);
    void *def = library_build(library, schema, node_load(path, &tree, errors), arena, errors);
    arena_free(&tree);
    return def;
}

Defs library_read_all(const Library *library, const Schema *kind, Arena *arena, Errors *errors) {
    const char **paths = library_paths(library, kind, arena, errors);
    int count = 0;
    while (paths[count])
        count++;
    Defs defs = {ARENA_NEW(arena, const DefInfo *, count + 1), 0};
    size_t most_bytes = arena->bytes + ((size_t)LIBRARY_MAX_MB << 20);
    for (int i = 0; i < count; i++) {
        if (arena->bytes > most_bytes) {
            errors_add(errors, "%s: the %s before this take the limit of %d MB of memory", paths[i],
                       kind->folder, LIBRARY_MAX_MB);
            break;
        }
        const DefInfo *def = library_read(library, kind, paths[i], arena, errors);
        if (def) defs.items[defs.count++] = def;
    }
    return defs;
}

void *library_parse_among(const Library *library, const Carried *carried, const Schema *schema,
                          const char *name, const char *text, Arena *arena, Errors *errors) {
    Carried own = {.shelves = carried ? carried->shelves : NULL};
    FREE_ARENA_ON_FAILURE(&own.trees);
    const Node *root = node_parse(name, text, strlen(text), &own.trees, errors);
    void *def = library_build_keeping(library, schema, root, &own, arena, errors);
    arena_free(&own.trees);
    return def;
}

void *library_parse(const Library *library, const Schema *schema, const char *name,
                    const char *text, Arena *arena, Errors *errors) {
    return library_parse_among(library, NULL, schema, name, text, arena, errors);
}

void library_defaults(const Library *library, const Schema *schema, void *def, Arena *arena) {
    Errors ignored = {0};
    FREE_ARENA_ON_FAILURE(&ignored.arena);
    FREE_ON_FAILURE(ignored.messages.items);
    Scope home;
    Loader loader = loader_over(library, &home, arena, &ignored.arena, &ignored);
    FREE_ON_FAILURE(loader.origins.items);
    loader.defaults_only = true;
    loader.path = "";
    memset(def, 0, schema->size);
    if (schema->folder) *(DefInfo *)def = (DefInfo){.id = schema->name, .path = ""};
    load_fields(&loader, schema, &(Node){.kind = NODE_MAP, .path = "", .text = ""}, def, 0);
    array_free(&loader.origins);
    errors_free(&ignored);
}

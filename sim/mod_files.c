#include "sim/mod_files.h"

#include "base/files.h"
#include "base/mentions.h"
#include "base/mod.h"
#include "base/words.h"
#include "system/disk.h"
#include "units/catalog.h"

#include <string.h>

static const char *const SCENES[] = {"battles", "campaigns", "benchmarks", "presets", NULL};
static const char *const LITTER[] = {"__macosx",    "__pycache__", "thumbs.db",
                                     "desktop.ini", "icon\r",      NULL};
static const char *const LITTER_ENDINGS[] = {
    "~", "#", ".bak", ".orig", ".swp", ".tmp", ".blend1", ":zone.identifier", NULL};
static const char *const NOTE_STARTS[] = {
    "readme",  "read me", "read_me", "licen", "copying",     "copyright", "change", "credits",
    "authors", "notice",  "notes",   "todo",  "attribution", "makefile",  NULL};
static const char *const NOTE_ENDINGS[] = {".md",    ".rst", ".pdf",     ".html", ".schema.json",
                                           ".blend", ".xcf", ".psd",     ".kra",  ".svg",
                                           ".py",    ".sh",  ".license", NULL};

static bool ends_in(const char *name, const char *const *endings) {
    for (size_t length = strlen(name); *endings; endings++)
        if (length >= strlen(*endings) && words_same(name + length - strlen(*endings), *endings))
            return true;
    return false;
}

bool mod_is_litter(const char *name) {
    for (const char *const *litter = LITTER; *litter; litter++)
        if (words_same(name, *litter)) return true;
    return ends_in(name, LITTER_ENDINGS);
}

bool mod_is_note(const char *name, Arena *arena) {
    const char *folded = words_fold(arena, name);
    bool data = strstr(folded, ".yaml") || strstr(folded, ".yml") || strstr(folded, ".json");
    for (const char *const *start = NOTE_STARTS; *start && !data; start++)
        if (!strncmp(folded, *start, strlen(*start))) return true;
    return ends_in(name, NOTE_ENDINGS);
}

static const char *kind_folder_at(int index) {
    int count = 0;
    while (catalog_kinds[count])
        count++;
    return index < count ? catalog_kinds[index]->folder : SCENES[index - count];
}

const char **mod_kind_folders(Arena *arena) {
    int count = 0;
    while (kind_folder_at(count))
        count++;
    const char **folders = ARENA_NEW(arena, const char *, count + 1);
    for (int i = 0; i < count; i++)
        folders[i] = kind_folder_at(i);
    return folders;
}

// The one of them that has this name in any letter case, or NULL.
static const char *mod_kind_folder(const char *name) {
    int index = 0;
    while (kind_folder_at(index) && !words_same(kind_folder_at(index), name))
        index++;
    return kind_folder_at(index);
}

// A mod may be called Weapons. Its folder then holds those of kinds, and no definition.
static bool is_named_like_a_kind(const char *folder, Arena *arena) {
    bool holds_kinds = false;
    for (const char **name = folder_list_quietly(folder, arena); *name; name++) {
        if (path_is_yaml(*name) && !mod_is_manifest(*name)) return false;
        holds_kinds |= mod_kind_folder(*name) != NULL;
    }
    return holds_kinds;
}

bool mod_is_top(const char *folder, Arena *arena) {
    for (const char **name = folder_list_quietly(folder, arena); *name; name++)
        if (mod_is_manifest(*name) ||
            (mod_kind_folder(*name) &&
             !is_named_like_a_kind(arena_printf(arena, "%s/%s", folder, *name), arena)))
            return true;
    return false;
}

typedef struct Walk {
    const char *top, *whole;
    ARRAY(ModFile) files;
    int entries;
    bool cut_short;
    Arena *arena;
} Walk;

// `holder` is the folder that it lies in, `depth` folders below the top.
static ModRole role_of(Walk *walk, const ModFile *holder, int depth, const char *name) {
    if (!depth && mod_is_manifest(name)) return MOD_MANIFEST;
    if (depth == 1 && holder->role != MOD_STRAY && path_is_yaml(name)) return holder->role;
    if (path_is_asset(name)) return MOD_ASSET;
    return mod_is_note(name, walk->arena) ? MOD_NOTE : MOD_STRAY;
}

// Of units/ and Units/, only the first is read.
static void classify_folder(Walk *walk, ModFile *folder) {
    folder->kind = mod_kind_folder(folder->name);
    folder->role = MOD_STRAY;
    const char *read = folder->kind ? folder_find(walk->top, folder->kind, walk->arena) : NULL;
    if (read && !strcmp(path_name(read), folder->name))
        folder->role = words_index(folder->kind, SCENES) < 0 ? MOD_DEFINITION : MOD_SCENE;
}

static void walk_folder(Walk *walk, const ModFile *folder, int depth) {
    for (const char **name = folder_list_quietly(folder->path, walk->arena); *name; name++) {
        if (mod_is_litter(*name)) continue;
        if (++walk->entries > MOD_MOST_ENTRIES || depth > MOD_DEEPEST) {
            walk->cut_short = true;
            return;
        }
        ModFile file = *folder;
        file.name = depth ? arena_printf(walk->arena, "%s/%s", folder->name, *name) : *name;
        file.path = arena_printf(walk->arena, "%s/%s", folder->path, *name);
        bool is_link = disk_own_status(file.path).kind == DISK_OTHER;
        const char *target = is_link || file.link ? path_whole(walk->arena, file.path) : NULL;
        file.link = target && !path_within(walk->whole, target) ? target : NULL;
        bool is_folder = !file_exists(file.path) && folder_exists(file.path);
        if (is_folder && !depth) classify_folder(walk, &file);
        if (is_folder && (!is_link || (!depth && file.kind))) {
            walk_folder(walk, &file, depth + 1);
        } else {
            file.role = role_of(walk, folder, depth, *name);
            array_push(&walk->files, file);
        }
    }
}

ModFiles mod_files(const char *top, Arena *arena) {
    Walk walk = {.top = top, .whole = path_whole(arena, top), .arena = arena};
    FREE_ON_FAILURE(walk.files.items);
    walk_folder(&walk, &(ModFile){.name = "", .path = top, .role = MOD_STRAY}, 0);
    ModFiles files = {ARENA_NEW(arena, ModFile, walk.files.count), walk.files.count,
                      walk.cut_short};
    for (int i = 0; i < files.count; i++)
        files.items[i] = walk.files.items[i];
    array_free(&walk.files);
    return files;
}

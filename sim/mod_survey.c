// Warnings of the files in a mod that nothing reads.
#include "base/files.h"
#include "base/mentions.h"
#include "base/mod.h"
#include "base/node.h"
#include "base/words.h"
#include "sim/mod_files.h"
#include "units/catalog.h"

#include <string.h>

enum { MOST_GUESSES = 100, LARGEST_GUESSED_MB = 1 };

static const char *const SHOWCASES[] = {"doc", "screenshot", "preview", "picture", NULL};

typedef struct Survey {
    const char *top;
    const char *const *named; // that are not yet in `wholes`
    Lookup wholes;
    Errors *errors;
    int guesses; // files that have been opened to tell their kind
    Arena arena;
} Survey;

// Whether the user named the file, or a folder of the mod that holds it.
static bool is_named(Survey *survey, const char *path) {
    Arena *arena = &survey->arena;
    for (; *survey->named; survey->named++)
        if (**survey->named)
            *lookup_at(&survey->wholes, path_whole(arena, *survey->named), arena) = true;
    const char *top = path_whole(arena, survey->top);
    for (const char *whole = path_whole(arena, path), *below = "";
         !path_within(whole, top) && strcmp(whole, below) != 0;
         below = whole, whole = path_folder(arena, whole))
        if (lookup_get(&survey->wholes, whole)) return true;
    return false;
}

// The folder of the kind that alone knows all of a file's keys, or NULL.
static const char *folder_by_keys(const Node *root) {
    if (node_get(root, "teams")) return "battles";
    if (node_get(root, "levels")) return "campaigns";
    const char *folder = NULL;
    for (const Schema *const *kind = catalog_kinds; root && root->kind == NODE_MAP && *kind;
         kind++) {
        bool fits = true;
        for (const Node *value = root->first; value; value = value->next)
            fits &= schema_field(*kind, value->key->text) ||
                    words_index(value->key->text,
                                (const char *const[]){"extends", "format", "requires", NULL}) >= 0;
        if (fits && folder) return NULL;
        if (fits) folder = (*kind)->folder;
    }
    return folder;
}

// What a file's keys tell of it.
typedef struct Guess {
    const char *folder;
    bool army, extends;
} Guess;

static Guess guess_kind(Survey *survey, const ModFile *file) {
    if (file->link || !file_is_ordinary(file->path) || survey->guesses++ >= MOST_GUESSES)
        return (Guess){0};
    Errors scratch = {0};
    ON_FAILURE(errors_undo, &scratch);
    size_t size;
    const char *bytes = file_read(file->path, LARGEST_GUESSED_MB, &size, &scratch.arena, &scratch);
    const Node *root = bytes ? node_parse(file->path, bytes, size, &scratch.arena, &scratch) : NULL;
    Guess guess = {folder_by_keys(root), root && root->kind == NODE_LIST,
                   node_get(root, "extends")};
    errors_free(&scratch);
    return guess;
}

// The folder of definitions that one on the file's path is a near miss of, or NULL.
static const char *folder_by_path(Survey *survey, const ModFile *file) {
    Arena *arena = &survey->arena;
    char *rest = words_fold(arena, path_folder(arena, file->name));
    const char *nearest = NULL;
    for (const char *part; !nearest && (part = words_take(&rest, "/"));)
        nearest = words_nearest(part, mod_kind_folders(arena));
    return nearest;
}

// "ogre" for ogre.yaml.txt, ogre.json and ogre.
static const char *stem_of(const char *name, Arena *arena) {
    char *stem = arena_printf(arena, "%s", name), *dot = strrchr(stem, '.');
    if (dot) *dot = '\0';
    if (path_is_yaml(stem)) *strrchr(stem, '.') = '\0';
    return stem;
}

static bool is_own_pack(Survey *survey, const char *path) {
    Arena *arena = &survey->arena;
    Mod packed = mod_peek(path, arena);
    const char *name = mod_peek(survey->top, arena).name;
    return mod_is_top(survey->top, arena) &&
           (mods_find((Mods){&packed, 1}, name, arena) || !packed.manifest);
}

static const char *advise_stray(Survey *survey, const ModFile *file) {
    Arena *arena = &survey->arena;
    const char *name = path_name(file->name), *folded = words_fold(arena, name);
    bool at_top = name == file->name;
    if (path_is_zip(name))
        return at_top && is_own_pack(survey, file->path)
                   ? NULL
                   : "a pack inside a mod is not opened; give it to --data, or put it in the "
                     "game's mods folder";
    if (folder_exists(file->path))
        return file->kind ? "it is a link to a folder, and folders inside this one are not read"
                          : NULL;
    const char *stem = stem_of(name, arena);
    bool yaml = strstr(folded, ".yaml") || strstr(folded, ".yml");
    if (words_same(stem, "mod") && (yaml || at_top))
        return "a manifest is called mod.yaml, and lies at the top of its mod";
    const char *folder = file->kind ? file->kind : folder_by_path(survey, file);
    const char *dot = strrchr(folded, '.');
    bool text = !dot || !strcmp(dot, ".json") || !strcmp(dot, ".txt");
    if (!file->kind && !yaml && !text) return NULL;
    if (!folder) {
        Guess guess = guess_kind(survey, file);
        if (guess.army || (!yaml && !guess.extends)) return NULL;
        folder = guess.folder;
    }
    if (!folder)
        return arena_printf(arena, "it belongs in the folder of its kind, as in units/%s.yaml",
                            stem);
    if (!yaml && !text)
        return arena_printf(arena, "only .yaml files in %s/ are definitions", folder);
    return arena_printf(arena, "it belongs at %s/%s.yaml in the mod", folder, stem);
}

// A picture at the top of a mod, or in docs/ or the like, is there to show it off.
static bool is_showcase(const ModFile *file, Arena *arena) {
    if (!path_is_picture(file->name)) return false;
    for (const char *const *start = SHOWCASES; *start; start++)
        if (!strncmp(words_fold(arena, file->name), *start, strlen(*start))) return true;
    return !strchr(file->name, '/');
}

static void survey_assets(Survey *survey, ModFiles files) {
    Arena *arena = &survey->arena;
    const char *whole = path_whole(arena, survey->top);
    Mentions used = {0};
    FREE_ON_FAILURE(used.items);
    bool gathered = false;
    for (const ModFile *file = files.items; file < files.items + files.count; file++) {
        if (file->role != MOD_ASSET || file->link || is_showcase(file, arena)) continue;
        for (int i = 0; !gathered && i < files.count; i++)
            if (path_is_yaml(files.items[i].name) && file_is_ordinary(files.items[i].path))
                mentions_gather(&used, path_in_mod(arena, whole, files.items[i].name), arena);
        gathered = true;
        if (!mentions_have(&used, path_in_mod(arena, whole, file->name)) &&
            !is_named(survey, file->path))
            errors_warn(survey->errors, file->path,
                        "this file is not used: no definition or mesh in the mod names it");
    }
    array_free(&used);
}

static void survey_file(Survey *survey, const ModFile *file) {
    if (file->link && (file->role == MOD_DEFINITION || file->role == MOD_SCENE))
        errors_warn(survey->errors, file->path,
                    "a link leads to %s, outside the mod, so it cannot be packed; put the file "
                    "itself here",
                    file->link);
    if (file->role != MOD_STRAY) return;
    const char *advice = advise_stray(survey, file);
    if (advice && !is_named(survey, file->path))
        errors_warn(survey->errors, file->path, "this file is not read: %s", advice);
}

void mod_survey(const char *top, const char *const *named, Errors *errors) {
    Survey survey = {.top = top, .named = named, .errors = errors};
    FREE_ARENA_ON_FAILURE(&survey.arena);
    ModFiles files = mod_files(top, &survey.arena);
    for (int i = 0; i < files.count && errors->warnings.count < ERRORS_MOST_WARNINGS; i++)
        survey_file(&survey, &files.items[i]);
    survey_assets(&survey, files);
    arena_free(&survey.arena);
}

void mod_survey_wrapping(const char *outer, const char *top, const char *const *named,
                         Errors *errors) {
    Survey survey = {.top = outer, .named = named, .errors = errors};
    FREE_ARENA_ON_FAILURE(&survey.arena);
    ModFiles files = mod_files(outer, &survey.arena);
    for (const ModFile *file = files.items; file < files.items + files.count; file++)
        if (!path_within(top, file->path) && path_is_yaml(file->name) &&
            !is_named(&survey, file->path))
            errors_warn(errors, file->path, "this file is not read: the mod is %s", top);
    arena_free(&survey.arena);
}

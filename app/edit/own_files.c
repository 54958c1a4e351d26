// Keeping the player's own mod sound, as its files are replaced and deleted.
#include "app/edit/own_files.h"

#include "app/shell/folders.h"
#include "base/files.h"
#include "base/mentions.h"
#include "base/text.h"
#include "base/writing.h"
#include "sim/campaign/campaign.h"
#include "sim/mod_files.h"

#include <errno.h>
#include <string.h>

enum { LARGEST_COMPANION_MB = 64 };

const char *own_cause(const char *message, const char *path) {
    size_t length = strlen(path);
    if (strncmp(message, path, length) != 0) return message;
    const char *cause = strstr(message + length, ": ");
    return cause ? cause + 2 : message;
}

// Whether it loads against `before` and not against `after`, which it then reports.
static bool broke(const Schema *kind, const char *path, const char *changed, const Catalog *before,
                  const Catalog *after, Errors *errors) {
    Errors found = {0};
    Arena *arena = &found.arena;
    bool broken = !library_read(catalog_library(after), kind, path, arena, &found) &&
                  library_read(catalog_library(before), kind, path, arena, &found);
    const char *name = broken ? own_name_at(before, kind, path, arena) : NULL;
    if (broken && !file_exists(changed))
        errors_add(errors, "the %s '%s' needs it; change or delete that first", kind->name, name);
    else if (broken)
        errors_add(errors,
                   "the %s '%s' needs it as it is (%s). Change that first, or keep your changes in "
                   "a copy with Duplicate",
                   kind->name, name, own_cause(found.messages.items[0], path));
    errors_free(&found);
    return broken;
}

static bool catalog_broke(const Schema *kind, const char *changed, const Catalog *before,
                          const Catalog *after, Errors *errors) {
    bool broken = false;
    for (int i = 0; i < catalog_count(before, kind); i++) {
        const DefInfo *def = catalog_at(before, kind, i);
        if (!catalog_find(after, kind, def->id) && strcmp(def->path, changed) != 0)
            broken |= broke(kind, def->path, changed, before, after, errors);
    }
    return broken;
}

static bool scenes_broke(const Schema *kind, const char *home, const char *changed,
                         const Catalog *before, const Catalog *after, Errors *errors) {
    Errors scratch = {0};
    bool broken = false;
    for (const char **path = library_paths(catalog_library(after), kind, &scratch.arena, &scratch);
         *path; path++)
        if (path_within(home, *path) && strcmp(*path, changed) != 0)
            broken |= broke(kind, *path, changed, before, after, errors);
    errors_free(&scratch);
    return broken;
}

bool own_nothing_broke(const char *home, const char *changed, const Catalog *before,
                       const Catalog *after, Errors *errors) {
    bool broken = false;
    for (int i = 0; before != after && kind_at(i); i++)
        broken |= kind_is_on_demand(kind_at(i))
                      ? scenes_broke(kind_at(i), home, changed, before, after, errors)
                      : catalog_broke(kind_at(i), changed, before, after, errors);
    return !broken && (before == after ||
                       !scenes_broke(&campaign_draft_schema, home, changed, before, after, errors));
}

// Only its contents can tell an editor's file from one that the player has put there.
static bool is_companion(const ModFile *file) {
    Errors scratch = {0};
    size_t size = 0;
    const char *bytes =
        file_read(file->path, LARGEST_COMPANION_MB, &size, &scratch.arena, &scratch);
    bool companion = bytes && strstr(file->name, written_tag(bytes, size, &scratch.arena));
    errors_free(&scratch);
    return companion;
}

// The texts of a mod's YAML files, ending with NULL; or NULL if one cannot be read.
static const char **texts_of(ModFiles files, Errors *scratch) {
    const char **texts = ARENA_NEW(&scratch->arena, const char *, files.count + 1), **next = texts;
    size_t size;
    for (int i = 0; i < files.count; i++) {
        if (!path_is_yaml(files.items[i].name)) continue;
        if (!file_is_ordinary(files.items[i].path)) return NULL;
        *next = text_read(files.items[i].path, NODE_MAX_FILE_MB, &size, &scratch->arena, scratch);
        // One with NULs could name a companion unseen.
        if (!*next || strlen(*next++) != size) return NULL;
    }
    return texts;
}

bool own_sweep(const char *home) {
    Errors scratch = {0};
    ModFiles files = mod_files(home, &scratch.arena);
    const char **texts = files.cut_short ? NULL : texts_of(files, &scratch);
    bool swept = false;
    for (const ModFile *file = files.items; texts && file < files.items + files.count; file++) {
        if (file->role != MOD_ASSET || !file->kind) continue;
        const char **text = texts;
        while (*text && !strstr(*text, path_name(file->name)))
            text++;
        swept |= !*text && is_companion(file) && disk_remove(file->path);
    }
    errors_free(&scratch);
    return swept;
}

// The pictures beside a file go with it, so that it can be dropped on the game again.
static bool copy_neighbours(const char *path, const char *folder, Arena *arena, Errors *errors) {
    Mentions named = {0};
    mentions_gather(&named, path, arena);
    bool copied = true;
    for (int i = 0; copied && i < named.count; i++) {
        size_t size;
        const char *bytes = file_read(named.items[i], LARGEST_COMPANION_MB, &size, arena, errors);
        copied = bytes && file_add(folder, path_name(named.items[i]), bytes, size, errors);
    }
    array_free(&named);
    return copied;
}

static bool move(const char *from, const char *to, Errors *errors) {
    if (disk_rename(from, to)) return true;
    errors_add(errors, "%s: cannot be moved to %s: %s", from, to, disk_explain(errno));
    return false;
}

const char *own_delete(const char *mods, const Schema *kind, const char *id, Reload *reload,
                       void *context, Arena *arena, Errors *errors) {
    const Catalog *before = reload(context);
    const char *home = arena_printf(arena, "%s/" OWN_MOD, mods);
    const char *path = own_path(home, kind, id, arena);
    const char *bin = arena_printf(arena, "%s/deleted/%s", path_folder(arena, mods), kind->folder);
    const char *aside = folders_fresh_path(arena, bin, id, ".yaml");
    if (!folders_make(bin, errors) || !copy_neighbours(path, bin, arena, errors) ||
        !move(path, aside, errors))
        return NULL;
    bool spare = own_nothing_broke(home, path, before, reload(context), errors);
    if (spare ? own_sweep(home) : move(aside, path, errors)) reload(context);
    return spare ? aside : NULL;
}

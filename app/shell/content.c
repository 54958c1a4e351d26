#include "app/shell/content.h"

#include "base/files.h"
#include "base/hash.h"
#include "system/disk.h"

#include <string.h>

typedef LIST(const char *) Paths;

// An unreadable folder is the loader's to report.
static const char **list_quietly(const char *folder, Arena *arena) {
    Errors ignored = {0};
    const char **names = folder_list(folder, arena, &ignored);
    errors_free(&ignored);
    return names;
}

const char **content_mod_names(const Content *content, Arena *arena) {
    const char **names = list_quietly(content->mods, arena), **kept = names;
    for (const char **name = names; *name; name++)
        if (folder_exists(arena_printf(arena, "%s/%s", content->mods, *name))) *kept++ = *name;
    *kept = NULL;
    return names;
}

static Paths layers_of(const Content *content, Arena *arena) {
    const char **mods = content_mod_names(content, arena);
    int mod_count = 0;
    while (mods[mod_count])
        mod_count++;
    Paths layers = {ARENA_NEW(arena, const char *, content->folder_count + mod_count), 0};
    layers.items[layers.count++] = content->folders[0];
    for (int i = 0; i < mod_count; i++)
        if (settings_mod_is_on(content->settings, mods[i]))
            layers.items[layers.count++] = arena_printf(arena, "%s/%s", content->mods, mods[i]);
    for (int i = 1; i < content->folder_count; i++)
        layers.items[layers.count++] = content->folders[i];
    return layers;
}

uint64_t content_file_stamp(const char *path) {
    DiskStatus status = disk_status(path);
    const uint64_t facts[] = {status.modified_ns, status.size, status.identity};
    return hash_bytes(hash_bytes(HASH_START, path, strlen(path)), facts, sizeof facts);
}

static uint64_t stamp_of(Paths layers, Arena *arena) {
    uint64_t stamp = HASH_START;
    for (int i = 0; i < layers.count; i++)
        for (const Schema *const *kind = catalog_kinds; *kind; kind++) {
            const char *folder = arena_printf(arena, "%s/%s", layers.items[i], (*kind)->folder);
            for (const char **name = list_quietly(folder, arena); *name; name++) {
                uint64_t file = content_file_stamp(arena_printf(arena, "%s/%s", folder, *name));
                stamp = hash_bytes(stamp, &file, sizeof file);
            }
        }
    return stamp;
}

bool content_is_stale(const Content *content) {
    Arena arena = {0};
    bool stale = stamp_of(layers_of(content, &arena), &arena) != content->stamp;
    arena_free(&arena);
    return stale;
}

// Whether every error is about a file that was broken already. A message starts with its file.
static bool are_known(const Errors *errors, const Errors *known) {
    for (int i = 0; i < errors->messages.count; i++) {
        const char *message = errors->messages.items[i];
        bool found = false;
        for (int j = 0; j < known->messages.count; j++)
            found |= !strncmp(message, known->messages.items[j], strcspn(message, ":") + 1);
        if (!found) return false;
    }
    return true;
}

static bool load(Content *content, bool regardless, Errors *errors) {
    Arena arena = {0};
    Errors found = {0};
    Paths layers = layers_of(content, &arena);
    content->stamp = stamp_of(layers, &arena);
    Catalog *catalog = catalog_load(layers.items, layers.count, &found);
    arena_free(&arena);
    for (int i = 0; i < found.messages.count; i++)
        errors_add(errors, "%s", found.messages.items[i]);
    if (!regardless && !are_known(&found, &content->known)) {
        catalog_destroy(catalog);
        errors_free(&found);
        return false;
    }
    if (content->catalog) array_push(&content->retired, content->catalog);
    content->catalog = catalog;
    content->generation++;
    errors_free(&content->known);
    content->known = found;
    return true;
}

void content_reload(Content *content, Errors *errors) {
    load(content, true, errors);
}

bool content_refresh(Content *content, Errors *errors) {
    return load(content, false, errors);
}

void content_tidy(Content *content) {
    while (content->retired.count)
        catalog_destroy(content->retired.items[--content->retired.count]);
}

void content_free(Content *content) {
    content_tidy(content);
    array_free(&content->retired);
    if (content->catalog) catalog_destroy(content->catalog);
    errors_free(&content->known);
}

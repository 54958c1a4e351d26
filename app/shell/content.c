#include "app/shell/content.h"

#include "app/shell/glance.h"
#include "base/files.h"
#include "base/hash.h"
#include "sim/data_folder.h"
#include "sim/mod_files.h"
#include "system/disk.h"

#include <string.h>

typedef LIST(const char *) Paths;

static void add_layer(Paths *layers, const char *path, const char *const *named, Arena *arena,
                      Errors *errors) {
    const char *top = data_folder_installed_mod(path, named, arena, errors);
    for (int i = 0; top && i < layers->count; i++)
        if (!strcmp(path_whole(arena, layers->items[i]), path_whole(arena, top)))
            memmove(layers->items + i, layers->items + i + 1,
                    (size_t)(--layers->count - i) * sizeof top);
    if (top) layers->items[layers->count++] = top;
}

static void list_installed(Content *content, Errors *errors) {
    Arena *arena = &content->arena;
    arena_free(arena);
    const char **names = data_folder_installed(content->mods, arena, errors);
    int count = 0;
    while (names[count])
        count++;
    content->installed.items = ARENA_NEW(arena, Installed, count);
    content->installed.count = count;
    Errors ignored = {0};
    for (int i = 0; i < count; i++) {
        const char *path = arena_printf(arena, "%s/%s", content->mods, names[i]);
        const char *top = data_folder_top(path, arena, &ignored);
        content->installed.items[i] =
            (Installed){names[i], path, .mod = mod_peek(top ? top : path, arena)};
    }
    errors_free(&ignored);
}

static Paths layers_of(const Content *content, Arena *arena, Errors *errors) {
    Paths layers = {
        ARENA_NEW(arena, const char *, content->folder_count + content->installed.count), 0};
    layers.items[layers.count++] = content->folders[0];
    for (int i = 0; i < content->installed.count; i++)
        if (settings_mod_is_on(content->settings, content->installed.items[i].name))
            add_layer(&layers, content->installed.items[i].path, NULL, arena, errors);
    for (int i = 1; i < content->folder_count; i++)
        add_layer(&layers, content->folders[i], content->named, arena, errors);
    data_folder_arrange(layers.items, layers.count, errors);
    return layers;
}

// A message starts with its file, which is given here from the top of the mod.
static void blame(Content *content, const char *const *messages, int count) {
    for (Installed *mod = content->installed.items;
         mod < content->installed.items + content->installed.count; mod++)
        for (int i = 0; i < count; i++) {
            if (strncmp(messages[i], mod->path, strlen(mod->path)) != 0) continue;
            const char *rest = messages[i] + strlen(mod->path);
            if ((*rest == '/' || *rest == ':') && !mod->problem_count++)
                mod->problem = arena_printf(&content->arena, "%s", rest + strspn(rest, "/: "));
        }
}

static uint64_t hash_text(uint64_t hash, const char *text) {
    return hash_bytes(hash, text, strlen(text) + 1);
}

uint64_t content_file_stamp(const char *path) {
    DiskStatus status = disk_status(path);
    const uint64_t facts[] = {status.modified_ns, status.size, status.identity};
    return hash_bytes(hash_text(HASH_START, path), facts, sizeof facts);
}

// Battles are read when they are opened, and a change to one calls for no new catalog.
static uint64_t stamp_layer(const char *path, Arena *arena) {
    const char *holder = path;
    while (disk_status(holder).kind == DISK_NOTHING &&
           strcmp(holder, path_folder(arena, holder)) != 0)
        holder = path_folder(arena, holder);
    if (disk_status(holder).kind == DISK_FILE) return content_file_stamp(holder);
    uint64_t stamp = HASH_START;
    Errors ignored = {0};
    const char *top = data_folder_top(path, arena, &ignored);
    errors_free(&ignored);
    ModFiles files = top ? mod_files(top, arena) : (ModFiles){0};
    for (const ModFile *file = files.items; file < files.items + files.count; file++) {
        if (file->role == MOD_SCENE || file->role == MOD_NOTE) continue;
        if (file->role == MOD_STRAY && !file->kind && !path_is_yaml(file->name)) continue;
        uint64_t facts = file->role == MOD_STRAY ? 0 : content_file_stamp(file->path);
        stamp = hash_bytes(hash_text(stamp, file->path), &facts, sizeof facts);
    }
    return hash_text(stamp, path);
}

// A stamp takes several looks at each file, and on Windows each look opens it.
static uint64_t recall_layer(Content *content, int index, const char *path, Arena *arena) {
    if (index == content->seen.count) array_push(&content->seen, (LayerSeen){0});
    LayerSeen *seen = &content->seen.items[index];
    uint64_t glance = glance_at(path);
    if (!glance || glance != seen->glance) *seen = (LayerSeen){glance, stamp_layer(path, arena)};
    return seen->stamp;
}

static uint64_t stamp_of(Content *content) {
    Arena arena = {0};
    uint64_t stamp = HASH_START;
    int layers = 0;
    for (int i = 0; i < content->folder_count; i++)
        stamp = hash_number(stamp, recall_layer(content, layers++, content->folders[i], &arena));
    for (const char **name = folder_list_quietly(content->mods, &arena); *name; name++) {
        const char *path = arena_printf(&arena, "%s/%s", content->mods, *name);
        stamp = settings_mod_is_on(content->settings, *name)
                    ? hash_number(stamp, recall_layer(content, layers++, path, &arena))
                    : hash_text(stamp, *name);
    }
    arena_free(&arena);
    return stamp;
}

bool content_is_stale(Content *content) {
    return stamp_of(content) != content->stamp;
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
    content->stamp = stamp_of(content);
    list_installed(content, &found);
    Paths layers = layers_of(content, &arena, &found);
    Catalog *catalog = catalog_load(layers.items, layers.count, &found);
    arena_free(&arena);
    blame(content, found.messages.items, found.messages.count);
    blame(content, found.warnings.items, found.warnings.count);
    errors_add_all(errors, &found);
    content->outdated = !regardless && !are_known(&found, &content->known);
    if (content->outdated) {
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
    array_free(&content->seen);
    if (content->catalog) catalog_destroy(content->catalog);
    arena_free(&content->arena);
    errors_free(&content->known);
}

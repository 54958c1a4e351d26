#include "app/shell/settings.h"

#include "app/shell/folders.h"
#include "app/ui/keys.h"
#include "base/files.h"
#include "base/plain.h"
#include "base/save.h"
#include "base/writing.h"
#include "system/disk.h"

#include <stdio.h>
#include <string.h>

static Keys with_saved_keys(const Settings *settings, Keys keys) {
    for (int i = 0; i < settings->rebound.count; i++) {
        const Binding *binding = &settings->rebound.items[i];
        keys_bind(&keys, (Action)action_named(binding->action), key_named(binding->key));
    }
    return keys;
}

void settings_load(Settings *settings, const char *path, Errors *errors) {
    Arena arena = {0};
    bool present = file_exists(path);
    const Settings *read = present ? library_read(NULL, &settings_schema, path, &arena, errors) : 0;
    *settings = read ? *read : (Settings){0};
    if (!read) library_defaults(NULL, &settings_schema, settings, &arena);
    settings->arena = arena;
    settings->refused = present && !read;
    settings->default_keys = keys_default();
    settings->keys = with_saved_keys(settings, settings->default_keys);
}

// What a link leads to is moved, so that the link lasts.
static bool set_aside(const char *path, Arena *arena, Errors *errors) {
    if (!file_is_ordinary(path)) return true;
    const char *file = path_whole(arena, path), *aside = arena_printf(arena, "%s.broken", file);
    return file_try(path, errors) && (disk_rename(file, aside) || file_refuse_write(aside, errors));
}

bool settings_save(Settings *settings, const char *path, Errors *errors) {
    Arena arena = {0};
    Settings written = *settings;
    written.rebound.items = ARENA_NEW(&arena, Binding, ACTION_COUNT);
    written.rebound.count = 0;
    for (int i = 0; i < ACTION_COUNT; i++) {
        const ActionInfo *info = action_info((Action)i);
        if (settings->keys.bound[i] != settings->default_keys.bound[i])
            written.rebound.items[written.rebound.count++] =
                (Binding){info->id, key_name(settings->keys.bound[i], &arena)};
    }
    if (settings->refused) settings->refused = !set_aside(path, &arena, errors);
    bool saved = !settings->refused && folders_prepare(path, errors) &&
                 save_file(&settings_schema, &written, (SaveOptions){0}, path, errors);
    arena_free(&arena);
    return saved;
}

void settings_free(Settings *settings) {
    arena_free(&settings->arena);
}

void settings_follow_keyboard(Settings *settings) {
    Keys defaults = keys_default(), keys = defaults;
    if (!memcmp(&defaults, &settings->default_keys, sizeof defaults)) return;
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (settings->keys.bound[action] != settings->default_keys.bound[action])
            keys_bind(&keys, action, settings->keys.bound[action]);
    // Wayland tells of the keyboard only after the load, which is then done again.
    Keys loaded = with_saved_keys(settings, settings->default_keys);
    bool as_loaded = !memcmp(&loaded, &settings->keys, sizeof loaded);
    settings->keys = as_loaded ? with_saved_keys(settings, defaults) : keys;
    settings->default_keys = defaults;
}

// A folder's name may hold what the loader replaces.
static bool names_mod(const char *listed, const char *name) {
    char plain[FILENAME_MAX];
    snprintf(plain, sizeof plain, "%s", name);
    plain_lines(plain);
    return !strcmp(listed, name) || !strcmp(listed, plain);
}

bool settings_mod_is_on(const Settings *settings, const char *name) {
    for (int i = 0; i < settings->mods_off.count; i++)
        if (names_mod(settings->mods_off.items[i], name)) return false;
    return true;
}

void settings_switch_mod(Settings *settings, const char *name, bool on) {
    const char **off = ARENA_NEW(&settings->arena, const char *, settings->mods_off.count + 1);
    int count = 0;
    for (int i = 0; i < settings->mods_off.count; i++)
        if (!names_mod(settings->mods_off.items[i], name))
            off[count++] = settings->mods_off.items[i];
    if (!on) off[count++] = arena_printf(&settings->arena, "%s", name);
    settings->mods_off.items = off;
    settings->mods_off.count = count;
}

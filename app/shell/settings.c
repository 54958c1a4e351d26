#include "app/shell/settings.h"

#include "app/shell/folders.h"
#include "base/files.h"
#include "base/plain.h"
#include "base/save.h"
#include "base/words.h"
#include "base/writing.h"
#include "system/disk.h"

#include <stdio.h>
#include <string.h>

static int action_named(const char *id) {
    for (int i = 0; i < ACTION_COUNT; i++)
        if (!strcmp(action_info((Action)i)->id, id)) return i;
    return -1;
}

static void finish_binding(void *def, Review *review) {
    const Binding *binding = def;
    const char *ids[ACTION_COUNT + 1] = {0};
    for (int i = 0; i < ACTION_COUNT; i++)
        ids[i] = action_info((Action)i)->id;
    if (action_named(binding->action) < 0)
        review_error(review, &binding->action, "there is no action '%s'; %s", binding->action,
                     words_advice(review_arena(review), binding->action, ids));
    if (!key_named(binding->key))
        review_error(review, &binding->key,
                     "'%s' is not a key such as W, F5, Space, Ctrl+Z or Mouse4", binding->key);
    else if (action_named(binding->action) >= 0 &&
             !keys_may_bind((Action)action_named(binding->action), key_named(binding->key)))
        review_error(review, &binding->key,
                     "%s works the interface, so only a possessed unit's actions can have it",
                     binding->key);
}

static const Field binding_fields[] = {
    {FIELD(Binding, action, NAME), .required = true, .help = "What the key does"},
    {FIELD(Binding, key, TEXT), .required = true,
     .help = "The key's place on a US keyboard, or a button of the mouse"},
};

static const Schema binding_schema = {SCHEMA(Binding, binding_fields), .name = "key",
                                      .finish = finish_binding, .help = "A rebound key."};

static const char *const preset_names[] = {"auto", "low", "medium", "high", NULL};
static const char *const palette_names[] = {"classic", "contrast", NULL};
static const char *const size_names[] = {"window", "720p", "1080p", "square", "upright", NULL};
static const char *const format_names[] = {"mp4", "webm", "gif", NULL};

static const Field settings_fields[] = {
    {FIELD(Settings, quality, ENUM), .choices = preset_names,
     .help = "Of the picture; auto is low on a software renderer, else high"},
    {FIELD(Settings, volume, FLOAT), .fallback = "0.8", .max = 1, .help = "Of all sound"},
    {FIELD(Settings, effects_volume, FLOAT), .fallback = "1", .max = 1,
     .help = "Of blows, shots and the interface"},
    {FIELD(Settings, voice_volume, FLOAT), .fallback = "1", .max = 1,
     .help = "Of the units' voices"},
    {FIELD(Settings, music_volume, FLOAT), .fallback = "0.6", .max = 1, .help = "Of the music"},
    {FIELD(Settings, interface_scale, FLOAT), .fallback = "1", .min = INTERFACE_SCALE_LEAST,
     .max = INTERFACE_SCALE_MOST, .help = "On top of the desktop's own scale"},
    {FIELD(Settings, full_screen, BOOL), .help = "Fills the screen"},
    {FIELD(Settings, team_colors, ENUM), .choices = palette_names,
     .help = "Both suit colour-blind eyes, and contrast the better"},
    {FIELD(Settings, unlock_all, BOOL), .help = "Opens every unit and all gear, won or not"},
    {FIELD(Settings, look_sensitivity, FLOAT), .fallback = "1", .min = LOOK_SENSITIVITY_LEAST,
     .max = LOOK_SENSITIVITY_MOST, .help = "Of the mouse and the right stick, in looking round"},
    {FIELD(Settings, invert_look, BOOL), .help = "Pushing forward looks down"},
    {FIELD(Settings, camera_shake, FLOAT), .fallback = "0.6", .max = 1,
     .help = "From blasts and heavy blows"},
    {FIELD(Settings, deciding_blow, BOOL), .fallback = "true",
     .help = "Shows it again in slow motion, before the result"},
    {FIELD(Settings, clip_size, ENUM), .choices = size_names, .help = "Of clips"},
    {FIELD(Settings, clip_format, ENUM), .choices = format_names, .help = "Of clips"},
    {FIELD(Settings, clip_counter, BOOL), .help = "Clips show how many each army has left"},
    {FIELD(Settings, mods_off, TEXT), .most = 10000,
     .help = "Folders and packs in mods/ that are not used"},
    {.name = "keys",
     .offset = offsetof(Settings, rebound),
     .type = FIELD_BLOCK,
     .schema = &binding_schema,
     .most = ACTION_COUNT,
     .help = "Keys that differ from the defaults"},
};

static const Schema settings_schema = {SCHEMA(Settings, settings_fields), .name = "settings",
                                       .help = "The player's settings."};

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

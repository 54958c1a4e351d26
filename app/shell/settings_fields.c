// The settings file. `fracas check` reads it too, so this needs no window.
#include "app/shell/settings.h"
#include "base/words.h"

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

const Schema settings_schema = {SCHEMA(Settings, settings_fields), .name = "settings",
                                .help = "The player's settings."};

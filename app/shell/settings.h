// The player's settings, and their file.
#pragma once

#include "app/ui/actions.h"
#include "base/errors.h"
#include "base/schema.h"
#include "render/draw_list.h"

// Past the first, these are the renderer's qualities.
typedef enum Preset { PRESET_AUTO, PRESET_LOW, PRESET_MEDIUM, PRESET_HIGH, PRESET_COUNT } Preset;

typedef enum ClipSize {
    CLIP_SIZE_WINDOW,
    CLIP_SIZE_720P,
    CLIP_SIZE_1080P,
    CLIP_SIZE_SQUARE,
    CLIP_SIZE_UPRIGHT,
    CLIP_SIZE_COUNT
} ClipSize;
typedef enum ClipFormat {
    CLIP_FORMAT_MP4,
    CLIP_FORMAT_WEBM,
    CLIP_FORMAT_GIF,
    CLIP_FORMAT_COUNT
} ClipFormat;

typedef struct Binding {
    const char *action, *key;
} Binding;

typedef struct Settings {
    Preset quality;
    float volume, effects_volume, voice_volume, music_volume;
    float interface_scale;
    bool full_screen;
    TeamPalette team_colors;
    bool unlock_all;
    float look_sensitivity;
    bool invert_look;
    float camera_shake;
    bool deciding_blow;
    ClipSize clip_size;
    ClipFormat clip_format;
    bool clip_counter;
    LIST(const char *) mods_off;
    LIST(Binding) rebound; // as in the file: the keys that are not the default
    // Not in the file.
    Keys keys, default_keys;
    bool refused; // the file is broken, and is set aside before it is replaced
    Arena arena;
} Settings;

#define INTERFACE_SCALE_LEAST 0.75f
#define INTERFACE_SCALE_MOST 2.0f
#define LOOK_SENSITIVITY_LEAST 0.2f
#define LOOK_SENSITIVITY_MOST 5.0f

extern const Schema settings_schema;

// Reads the file. If it is missing, or broken and reported, the settings are the defaults.
void settings_load(Settings *settings, const char *path, Errors *errors);
bool settings_save(Settings *settings, const char *path, Errors *errors);
void settings_free(Settings *settings);

// Moves the shortcuts that have not been rebound, if the keyboard's layout has changed.
void settings_follow_keyboard(Settings *settings);

// Whether the mod in the folder of this name is used; a new one is.
bool settings_mod_is_on(const Settings *settings, const char *name);
void settings_switch_mod(Settings *settings, const char *name, bool on);

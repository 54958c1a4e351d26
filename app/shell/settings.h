// The player's settings, and their file.
#pragma once

#include "app/ui/keys.h"
#include "base/errors.h"
#include "base/schema.h"

// Past the first, these are the renderer's qualities.
typedef enum Preset { PRESET_AUTO, PRESET_LOW, PRESET_MEDIUM, PRESET_HIGH, PRESET_COUNT } Preset;

typedef struct Binding {
    const char *action, *key;
} Binding;

typedef struct Settings {
    Preset quality;
    float volume, effects_volume, voice_volume, music_volume;
    float interface_scale;
    bool full_screen;
    bool unlock_all;
    LIST(const char *) mods_off;
    LIST(Binding) rebound; // as in the file: the keys that are not the default
    // Not in the file.
    Keys keys;
    bool refused; // the file is broken, and is set aside before it is replaced
    Arena arena;
} Settings;

#define INTERFACE_SCALE_LEAST 0.75f
#define INTERFACE_SCALE_MOST 2.0f

// Reads the file. If it is missing, or broken and reported, the settings are the defaults.
void settings_load(Settings *settings, const char *path, Errors *errors);
bool settings_save(Settings *settings, const char *path, Errors *errors);
void settings_free(Settings *settings);

// Whether the mod in the folder of this name is used; a new one is.
bool settings_mod_is_on(const Settings *settings, const char *name);
void settings_switch_mod(Settings *settings, const char *name, bool on);

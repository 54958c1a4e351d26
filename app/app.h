// The desktop game: a stack of screens with the placing screen at the bottom.
#pragma once

#include "app/shell/shell.h"

// Opens the window on the layout that the game was left with, or an empty one. NULL if it cannot.
App *app_create(AppOptions options, Errors *errors);

// Keeps any unsaved layout and closes the window. False if something could not be written.
bool app_destroy(App *app, Errors *errors);

// The kind of file that app_open takes a path for; a battle for anything doubtful.
const Schema *app_file_kind(const Catalog *catalog, const char *path);

// Opens a replay, installs a pack, opens a unit, a map or a campaign in its editor, or lays out a
// battle from a path or an id and with `fight` starts it.
bool app_open(App *app, const char *path_or_id, bool fight, Errors *errors);

// Takes in the input and shows one frame. False once the player has quit.
bool app_frame(App *app);

// Installing a pack that is dropped on the window.
#pragma once

#include "app/shell/shell.h"

// Copies a pack among the player's mods, switches it on, reloads the data and says what came. An
// earlier copy is kept in replaced-mods/, or switched off if it is a folder. If the pack is
// refused, nothing changes.
bool install_pack(App *app, const char *path, Errors *errors);

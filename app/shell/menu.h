// The dialogs that belong to no one screen.
#pragma once

#include "app/shell/shell.h"

// Settings, mods and the way out.
void menu_open(App *app);

// The keys, which a click rebinds.
void menu_help(App *app);

// The dialogs that belong to no one screen.
#pragma once

#include "app/shell/shell.h"

// Settings, mods and the way out.
void menu_open(App *app);

// The same over a battle, with a button that closes its screen.
void menu_open_over(App *app, Screen *battle);

// The keys, which a click rebinds.
void menu_help(App *app);

// The menu's controls for the settings.
#pragma once

#include "app/shell/shell.h"

// Zero is the first page.
typedef struct SettingsPage {
    int page;
    bool unsaved; // a slider has moved, and is still held
} SettingsPage;

void settings_page_run(SettingsPage *page, App *app, Rect room);

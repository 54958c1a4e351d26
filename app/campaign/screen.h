// The level screen.
#pragma once

#include "app/shell/shell.h"

// Opens it on top. A progress file that cannot be read is reported, and is never overwritten.
void campaign_open(App *app);

// The same, turned to the campaign with this id.
void campaign_open_at(App *app, const char *id);

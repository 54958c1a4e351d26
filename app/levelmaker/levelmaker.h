// The level maker: battles made into levels, and levels into a campaign.
#pragma once

#include "app/edit/editor.h"

extern const EditorKind levelmaker_kind;

// Opens it over the sandbox, to make a level of the battle that is laid out there.
void levelmaker_open(App *app);

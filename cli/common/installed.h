// --mods: the mods that the game would load.
#pragma once

#include "cli/common/cli.h"

// Lays those that are switched on in the game between the shipped data and the --data folders.
void installed_lay(Cli *cli);

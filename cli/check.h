// The work of `fracas check`, which `fracas pack` does first.
#pragma once

#include "cli/common/cli.h"

// Loads the data with any mods among the operands, and reads every file of both. Returns how many
// definitions are sound.
int check_everything(Cli *cli);

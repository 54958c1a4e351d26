// One file, of any kind that Fracas reads.
#pragma once

#include "cli/common/cli.h"

// Works out its kind, and reports what whatever reads it would. The catalog must be loaded.
void check_file(Cli *cli, const char *path);

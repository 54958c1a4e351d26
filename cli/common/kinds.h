// The kinds of file, as a command names and lists them.
#pragma once

#include "cli/common/cli.h"
#include "sim/campaign/kinds.h"

// The kind that a user names, "units" or "unit". NULL, with an error, if there is none.
const Schema *kind_named(Cli *cli, const char *word);

// Every sound definition of a kind. The errors of those read on demand go to the command.
Defs kind_load_all(Cli *cli, const Schema *kind);

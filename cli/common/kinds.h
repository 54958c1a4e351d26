// Every kind of file that a data folder can hold: the catalog's, and those read on demand.
#pragma once

#include "cli/common/cli.h"

typedef LIST(const DefInfo *) Defs;

// The kind at an index, or NULL past the last.
const Schema *kind_at(int index);

// The kind that has this folder, in any letter case, or NULL.
const Schema *kind_in_folder(const char *folder);

// The kind that a user names, "units" or "unit". NULL, with an error, if there is none.
const Schema *kind_named(Cli *cli, const char *word);

// Every sound definition of a kind. The errors of those read on demand go to the command.
Defs kind_load_all(Cli *cli, const Schema *kind);

// Every kind of file that a data folder can hold: the catalog's, and those read on demand.
#pragma once

#include "base/node.h"
#include "units/catalog.h"

// The kind at an index, or NULL past the last.
const Schema *kind_at(int index);

// The kind that has this folder, in any letter case, or NULL.
const Schema *kind_in_folder(const char *folder);

// Whether its files are read when they are wanted, and are not in the catalog.
bool kind_is_on_demand(const Schema *kind);

// A file's folder tells its kind; elsewhere it is the kind that knows most of its keys.
const Schema *kind_of_file(const Catalog *catalog, const Node *root, Arena *arena);

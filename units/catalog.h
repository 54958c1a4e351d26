// Every definition of the shipped data and the mods laid over it. Constant once loaded.
#pragma once

#include "base/library.h"

typedef struct Catalog Catalog;

// Loads units, weapons, armour, skeletons, decor, maps and rules from each folder in turn, the
// shipped data first. What is broken is reported and left out.
Catalog *catalog_load(const char *const *folders, int count, Errors *errors);
void catalog_destroy(Catalog *catalog);

// The definition with this id, in any letter case, or NULL.
const void *catalog_find(const Catalog *catalog, const Schema *kind, const char *id);

// The definitions of one kind, in the order of their ids.
int catalog_count(const Catalog *catalog, const Schema *kind);
const void *catalog_at(const Catalog *catalog, const Schema *kind, int index);

// What other files are read against, to name the catalog's definitions: see library_read.
const Library *catalog_library(const Catalog *catalog);

// The kinds of definition in every catalog; the list ends with NULL.
extern const Schema *const catalog_kinds[];

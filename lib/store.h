// Definitions that battles point into, shared by counting references. A store holds the one that
// came before it: a command's holds its battle's, which holds the catalog's.
#pragma once

#include "units/catalog.h"

#include <stdatomic.h>

typedef struct Store {
    atomic_int references;
    struct Store *parent; // NULL for a catalog's, which owns `catalog`
    Catalog *catalog;
    Carried carried; // the battle's own definitions; a command's store only borrows the shelves
    Arena arena;
    char text[]; // an arena would spend kilobytes on one message
} Store;

// A store with one reference, an empty arena and a copy of `text`. `parent` may be NULL.
Store *store_create(Store *parent, const char *text);

// Adds a reference, and returns the store.
Store *store_hold(Store *store);

// Drops a reference to a store, or to NULL. The last releases it.
void store_drop(Store *store);

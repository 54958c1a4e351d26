#include "lib/store.h"

#include <string.h>

Store *store_create(Store *parent, const char *text) {
    size_t size = strlen(text) + 1;
    Store *store = memory_alloc(1, sizeof *store + size);
    memcpy(store->text, text, size);
    atomic_init(&store->references, 1);
    if (parent) {
        store->parent = store_hold(parent);
        store->catalog = parent->catalog;
        store->carried.shelves = parent->carried.shelves;
    }
    return store;
}

Store *store_hold(Store *store) {
    atomic_fetch_add(&store->references, 1);
    return store;
}

void store_drop(Store *store) {
    while (store && atomic_fetch_sub(&store->references, 1) == 1) {
        Store *parent = store->parent;
        if (!parent) catalog_destroy(store->catalog);
        arena_free(&store->arena);
        arena_free(&store->carried.trees);
        free(store);
        store = parent;
    }
}

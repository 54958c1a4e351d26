#include "units/catalog.h"

#include "base/overlay.h"
#include "units/catalog_overlay.h"
#include "units/faction.h"
#include "units/garment.h"
#include "units/rules.h"
#include "units/status_def.h"
#include "units/tags_check.h"
#include "units/unit_def.h"
#include "world/decor.h"
#include "world/map.h"

struct Catalog {
    Library *library;
};

const Schema *const catalog_kinds[] = {
    &skeleton_schema, &gesture_schema, &gait_schema,    &character_schema,   &status_schema,
    &weapon_schema,   &armor_schema,   &unit_schema,    &thing_model_schema, &decor_schema,
    &map_schema,      &rules_schema,   &faction_schema, &garment_schema,     NULL};

static void undo_load(void *library) {
    library_destroy(library);
}

Catalog *catalog_load(const char *const *folders, int count, Errors *errors) {
    Catalog *catalog = NEW(Catalog, 1);
    FREE_ON_FAILURE(catalog);
    catalog->library = library_load(catalog_kinds, folders, count, errors);
    ON_FAILURE(undo_load, catalog->library);
    tags_check(catalog->library, errors);
    return catalog;
}

Catalog *catalog_overlay(const Catalog *own, const char *folder, Errors *errors) {
    Catalog *catalog = NEW(Catalog, 1);
    FREE_ON_FAILURE(catalog);
    catalog->library = library_overlay(own->library, catalog_kinds, folder, errors);
    return catalog;
}

void catalog_destroy(Catalog *catalog) {
    if (!catalog) return;
    library_destroy(catalog->library);
    free(catalog);
}

const void *catalog_find(const Catalog *catalog, const Schema *kind, const char *id) {
    return library_find(catalog->library, kind, id);
}

int catalog_count(const Catalog *catalog, const Schema *kind) {
    return library_count(catalog->library, kind);
}

const void *catalog_at(const Catalog *catalog, const Schema *kind, int index) {
    return library_at(catalog->library, kind, index);
}

const Library *catalog_library(const Catalog *catalog) {
    return catalog->library;
}

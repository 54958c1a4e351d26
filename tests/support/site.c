#include "tests/support/site.h"

const Library *site_library(void) {
    static const Library *library;
    if (library) return library;
    Errors errors = {0};
    library =
        library_load((const Schema *[]){&map_schema, &decor_schema, &thing_model_schema, NULL},
                     (const char *[]){SOURCE_DIR "/data"}, 1, &errors);
    if (errors.messages.count) fail_msg("%s", errors.messages.items[0]);
    return library;
}

Site *site_build(const MapDef *map) {
    Site *site = NEW(Site, 1);
    site->map = map;
    site->pool = pool_create(1);
    site->physics = physics_create(&(PhysicsDef){.terrain = map->terrain, .pool = site->pool});
    site->world = world_create(map, NULL, 0, site->physics);
    return site;
}

Site *site_open(const char *yaml) {
    Arena arena = {0};
    Errors errors = {0};
    const MapDef *map = library_parse(site_library(), &map_schema, "map", yaml, &arena, &errors);
    if (!map) fail_msg("%s", errors.messages.items[0]);
    errors_free(&errors);
    Site *site = site_build(map);
    site->arena = arena;
    return site;
}

void site_run(Site *site, float seconds) {
    for (int tick = 0; tick < (int)(seconds * TICKS_PER_SECOND); tick++) {
        physics_step(site->physics);
        world_update(site->world, site->physics);
    }
}

void site_close(Site *site) {
    world_destroy(site->world);
    physics_destroy(site->physics);
    pool_destroy(site->pool);
    arena_free(&site->arena);
    free(site);
}

// Maps for tests, built in a physics with no units.
#pragma once

#include "base/library.h"
#include "tests/support/check.h"
#include "world/world.h"

typedef struct Site {
    Arena arena;
    const MapDef *map;
    Pool *pool;
    Physics *physics;
    World *world;
} Site;

// The shipped maps and decor, loaded once.
const Library *site_library(void);

// Builds a map from YAML, such as "extends: gate", and fails the test if it is refused.
Site *site_open(const char *yaml);

// Builds a map that is already loaded.
Site *site_build(const MapDef *map);

// Steps the physics for some seconds.
void site_run(Site *site, float seconds);

void site_close(Site *site);

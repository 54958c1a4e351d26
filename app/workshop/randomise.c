#include "app/workshop/randomise.h"

#include "app/workshop/randomise_words.h"
#include "base/save.h"

enum { TRIES = 200 };

static bool loads(const Catalog *catalog, const UnitDef *unit) {
    Errors errors = {0};
    Arena arena = {0};
    const Library *library = catalog_library(catalog);
    const char *text = save_text(&unit_schema, unit, (SaveOptions){.known = library}, &arena);
    bool taken = library_parse(library, &unit_schema, "random", text, &arena, &errors);
    errors_free(&errors);
    arena_free(&arena);
    return taken;
}

static const void *any_open(RandomStock stock, const Schema *kind, Rng *rng) {
    const DefInfo *def =
        catalog_at(stock.catalog, kind, rng_below(rng, catalog_count(stock.catalog, kind)));
    return locks_find(stock.locks, kind, def) ? NULL : def;
}

void randomise_unit(UnitDef *unit, RandomStock stock, uint64_t seed, Arena *arena) {
    Rng rng = rng_make(seed, 0);
    for (int i = 0; i < TRIES; i++) {
        const UnitDef *body = any_open(stock, &unit_schema, &rng);
        const UnitDef *manner = any_open(stock, &unit_schema, &rng);
        const UnitDef *arms = any_open(stock, &unit_schema, &rng);
        if (!body || !manner || !arms || body->role >= UNIT_SUPPORT || arms->role >= UNIT_SUPPORT ||
            !arms->weapon.def)
            continue;
        UnitDef made = *body;
        made.info = unit->info;
        made.faction = unit->faction;
        made.weapon = arms->weapon;
        made.offhand = arms->offhand;
        made.tactic = arms->tactic;
        made.gait = manner->gait;
        made.armor = manner->armor;
        made.health = roundf(made.health * rng_range(&rng, 0.6f, 1.8f));
        if (!loads(stock.catalog, &made)) continue;
        made.name = randomise_name(&made, &rng, arena);
        made.about = randomise_about(&made, &rng, arena);
        *unit = made;
        return;
    }
}

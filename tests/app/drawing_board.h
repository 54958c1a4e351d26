// A map's document for tests that run in a scratch folder, with no window.
#pragma once

#include "app/mapmaker/blueprint.h"
#include "app/mapmaker/props.h"
#include "tests/support/fight.h"
#include "tests/support/scratch.h"

#define AT(x, y) ((Vec2){{x, y}})

static inline Item board_thing(const char *id) {
    return item_of_thing(thing_of_model(catalog_find(fight_catalog(), &thing_model_schema, id)));
}

static inline Item board_decor(const char *id) {
    return item_of_decor(catalog_find(fight_catalog(), &decor_schema, id));
}

// On level ground if `map` is NULL.
static inline void board_start(Blueprint *blueprint, const MapDef *map) {
    *blueprint = (Blueprint){0};
    blueprint_start(blueprint, fight_catalog(), map ? map : blueprint_fresh_map(0, scratch_arena()),
                    "mods", false);
}

// As the game reads it from the disk, where it must raise no doubt.
static inline const MapDef *board_saved(const Blueprint *blueprint) {
    const MapDef *map = blueprint_load(blueprint, "maps", scratch_arena(), scratch_errors());
    if (scratch_errors()->warnings.count) fail_msg("%s", scratch_errors()->warnings.items[0]);
    assert_string_equal(scratch_take_errors(), "");
    return map;
}

// Puts `items` in place of item number `index`, or adds them, and empties the list.
static inline const char *board_put(Blueprint *blueprint, int index, Items *items) {
    Chosen chosen = {0};
    if (index != NO_ITEM) chosen_set(&chosen, index, true);
    const char *refusal = blueprint_replace(blueprint, &chosen, items, scratch_arena());
    array_free(&chosen);
    array_free(items);
    return refusal;
}

// The plain kinds, and then every model of the shipped data.
static inline int board_model_count(void) {
    return catalog_count(fight_catalog(), &thing_model_schema) +
           catalog_count(fight_catalog(), &decor_schema) + THING_KIND_COUNT;
}

static inline Item board_model_at(int index) {
    const Catalog *catalog = fight_catalog();
    int things = catalog_count(catalog, &thing_model_schema);
    if (index < THING_KIND_COUNT) return item_of_thing(thing_default((ThingKind)index));
    index -= THING_KIND_COUNT;
    return index < things
               ? item_of_thing(thing_of_model(catalog_at(catalog, &thing_model_schema, index)))
               : item_of_decor(catalog_at(catalog, &decor_schema, index - things));
}

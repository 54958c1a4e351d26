#include "app/versus/choices.h"

#include "base/rng.h"
#include "system/clock.h"

#include <stdio.h>
#include <string.h>

enum { FIRST_BUDGET = 2000, FIRST_ROUNDS = 3, SEEDS = 1000000 };

Choices *choices_of(App *app) {
    if (app->choices) return app->choices;
    Choices *choices = app->choices = NEW(Choices, 1);
    *choices = (Choices){.map = "",
                         .rules = "",
                         .budget = FIRST_BUDGET,
                         .rounds = FIRST_ROUNDS,
                         .solver = app->options.has_solver ? app->options.solver : SOLVER_ODE,
                         .orders = true,
                         .possession = true};
    snprintf(choices->port, sizeof choices->port, "%d", DEFAULT_PORT);
    return choices;
}

void choices_free(App *app) {
    if (!app->choices) return;
    array_free(&app->choices->barred);
    arena_free(&app->choices->arena);
    free(app->choices);
    app->choices = NULL;
}

static int bar_on(const Choices *choices, const char *faction) {
    for (int i = 0; i < choices->barred.count; i++)
        if (!strcmp(choices->barred.items[i], faction)) return i;
    return -1;
}

bool choices_allow(const Choices *choices, const char *faction) {
    return bar_on(choices, faction) < 0;
}

void choices_set_faction(Choices *choices, const char *faction, bool allowed) {
    int bar = bar_on(choices, faction);
    if (allowed && bar >= 0)
        choices->barred.items[bar] = choices->barred.items[--choices->barred.count];
    if (!allowed && bar < 0)
        array_push(&choices->barred, arena_printf(&choices->arena, "%s", faction));
}

BattleDef *choices_battle(const Choices *choices, const Catalog *catalog, Arena *arena,
                          Errors *errors) {
    static const char blank[] =
        "{name: Two players, map: meadow, teams: [{units: []}, {units: []}]}";
    BattleDef *def = battle_def_parse(catalog, "a new match", blank, arena, errors);
    if (!def) return NULL;
    const MapDef *map = catalog_find(catalog, &map_schema, choices->map);
    const RulesDef *rules = catalog_find(catalog, &rules_schema, choices->rules);
    if (map) def->map.def = map;
    if (rules) def->rules.def = rules;
    def->budget = choices->budget;
    def->solver = choices->solver;
    return def;
}

Factions choices_factions(const Catalog *catalog, Arena *arena) {
    Factions all = faction_list(catalog, arena);
    int kept = 0;
    for (int i = 0; i < all.count; i++) {
        bool hires = false;
        for (int k = 0; k < catalog_count(catalog, &unit_schema) && !hires; k++) {
            const UnitDef *unit = catalog_at(catalog, &unit_schema, k);
            hires = unit->role != UNIT_EXTRA && faction_has(catalog, all.items[i].name, unit);
        }
        if (hires) all.items[kept++] = all.items[i];
    }
    all.count = kept;
    return all;
}

Terms *choices_terms(const Choices *choices, const Catalog *catalog, Errors *errors) {
    Arena arena = {0};
    Customs customs = {choices->rounds, .orders = choices->orders,
                       .possession = choices->possession};
    Factions all = choices_factions(catalog, &arena);
    customs.factions.items = ARENA_NEW(&arena, const char *, all.count);
    for (int i = 0; i < all.count; i++)
        if (choices_allow(choices, all.items[i].name))
            customs.factions.items[customs.factions.count++] = all.items[i].name;
    BattleDef *def = NULL;
    if (customs.factions.count)
        def = choices_battle(choices, catalog, &arena, errors);
    else
        errors_add(errors, "Allow at least one faction.");
    if (customs.factions.count == all.count) customs.factions.count = 0;
    Rng dice = rng_make(glfwGetTimerValue(), (uint64_t)clock_unix_time());
    if (def) def->seed = 1 + rng_below(&dice, SEEDS - 1);
    Terms *terms = def ? terms_make(def, customs, catalog, errors) : NULL;
    arena_free(&arena);
    return terms;
}

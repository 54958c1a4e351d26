// What the reports call the parts of a run.
#include "cli/balance/balance.h"

#include <string.h>

const char *balance_value_text(const json_t *value, Arena *arena) {
    if (json_is_string(value)) return json_string_value(value);
    return arena_printf(arena, "%.7g", json_number_value(value));
}

const char *balance_point_text(const json_t *unit, Arena *arena) {
    const json_t *first = json_object_get(unit, "value"), *values = json_object_get(unit, "values");
    if (!first) return NULL;
    const char *text = balance_value_text(first, arena);
    for (size_t i = 1; i < json_array_size(values); i++)
        text = arena_printf(arena, "%s, %s", text,
                            balance_value_text(json_array_get(values, i), arena));
    return text;
}

const char *balance_venue_text(const json_t *figures, size_t index, Arena *arena) {
    const json_t *venue = json_array_get(json_object_get(figures, "venues"), index);
    const char *map = record_text(venue, "map"), *rules = record_text(venue, "rules");
    if (!strcmp(rules, record_text(figures, "rules"))) return map;
    if (!strcmp(map, record_text(figures, "map"))) return rules;
    return arena_printf(arena, "%s/%s", map, rules);
}

static int value_count(const json_t *key) {
    return (int)json_array_size(json_object_get(key, "values"));
}

Grids balance_grids(const json_t *figures) {
    const json_t *keys = json_object_get(figures, "sweeps");
    Grids grids = {.rows = 1, .columns = 1};
    for (size_t i = 0; i < json_array_size(keys); i++) {
        const json_t *key = json_array_get(keys, i);
        if (value_count(key) < 2) continue;
        grids = (Grids){grids.across, key, grids.columns, value_count(key), 0};
    }
    if (!grids.across) grids.across = json_array_get(keys, 0);
    grids.count =
        (int)json_array_size(json_object_get(figures, "units")) / grids.rows / grids.columns;
    return grids;
}

const char *balance_grid_text(const json_t *figures, int grid, Arena *arena) {
    Grids grids = balance_grids(figures);
    const json_t *keys = json_object_get(figures, "sweeps");
    const json_t *unit = json_array_get(json_object_get(figures, "units"),
                                        (size_t)grid * (size_t)grids.rows * (size_t)grids.columns);
    const char *text = "";
    for (size_t i = 0; i < json_array_size(keys); i++) {
        const json_t *key = json_array_get(keys, i);
        if (key == grids.down || key == grids.across) continue;
        const json_t *value = json_array_get(json_object_get(unit, "values"), i);
        text = arena_printf(arena, "%s%s%s %s", text, *text ? ", " : "", record_text(key, "key"),
                            balance_value_text(value, arena));
    }
    return text;
}

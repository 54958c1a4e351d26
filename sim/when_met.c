#include "sim/when_met.h"

#include "units/harm.h"

#include <string.h>

typedef struct Census {
    const WhenDef *when;
    const Battlefield *field;
    int units, alive, inside;
    float health; // in whole units
} Census;

static void count_run(void *context, int first, int count) {
    Census *census = context;
    const WhenDef *when = census->when;
    census->units += count;
    for (int id = first; id < first + count; id++) {
        const Unit *unit = &census->field->units.items[id];
        if (!unit->alive) continue;
        census->alive++;
        if (when->health_below > 0) census->health += condition_share(unit, census->field->rules);
        if (when->has_enters) census->inside += region_holds(&when->enters, unit->body.center);
    }
}

static bool is_broken(const World *world, const char *name) {
    for (int i = 0; i < world_thing_count(world); i++)
        if (world_thing_state(world, i)->gone && !strcmp(world_thing(world, i)->name, name))
            return true;
    return false;
}

bool when_is_met(const WhenDef *when, int team, const BattleDef *def, const GroupRuns *groups,
                 const Battlefield *field) {
    if (name_given(when->broken)) return is_broken(field->world, when->broken);
    Subject subject = {when->group, 0, BATTLE_MAX_UNITS,
                       team >= 0 ? 1u << team : (1u << battle_def_sides(def)) - 1};
    if (when->has_unit) subject = (Subject){NULL, when->unit, when->unit + 1, ~0u};
    Census census = {when, field, .units = 0};
    groups_visit(groups, field, subject, count_run, &census);
    if (when->has_enters) return census.inside > 0;
    if (when->health_below > 0) return census.health < when->health_below * (float)census.units;
    return census.units > 0 && census.alive < (when->dies ? 1 : when->alive_below);
}

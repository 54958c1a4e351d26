#include "sim/when_met.h"

#include "units/harm.h"

#include <string.h>

typedef struct Census {
    const WhenDef *when;
    const Battlefield *field;
    const int *living; // on each team; NULL where a change of sides is no loss
    int units, alive, inside;
    float health; // in whole units
} Census;

// A group's member is as good as dead to its team once it has left for good, or that team has lost.
static bool is_lost(const Census *census, const Unit *unit) {
    return census->living && unit->team != unit->origin &&
           (unit->home != unit->origin || census->living[unit->origin] == 0);
}

static int count_deserters(const Battlefield *field, int team) {
    int count = 0;
    for (const Unit *unit = field->units.items; unit < field->units.items + field->units.count;
         unit++)
        count += unit->origin == team && unit->team != team && !unit->is_mount;
    return count;
}

static void count_run(void *context, int first, int count) {
    Census *census = context;
    const WhenDef *when = census->when;
    census->units += count;
    for (int id = first; id < first + count; id++) {
        const Unit *unit = &census->field->units.items[id];
        if (!unit->alive || is_lost(census, unit)) continue;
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

bool when_is_met(const WhenDef *when, int team, const int *living, const BattleDef *def,
                 const GroupRuns *groups, const Battlefield *field) {
    if (name_given(when->broken)) return is_broken(field->world, when->broken);
    Subject subject = {when->group, 0, BATTLE_MAX_UNITS,
                       team >= 0 ? 1u << team : (1u << battle_def_sides(def)) - 1};
    if (when->has_unit) subject = (Subject){NULL, when->unit, when->unit + 1, ~0u};
    bool by_name = when->has_unit || name_given(when->group);
    Census census = {when, field, by_name && !when->has_enters ? living : NULL,
                     .units = team >= 0 && !when->has_enters ? count_deserters(field, team) : 0};
    groups_visit(groups, field, subject, count_run, &census);
    if (when->has_enters) return census.inside > 0;
    if (when->health_below > 0) return census.health < when->health_below * (float)census.units;
    return census.units > 0 && census.alive < (when->dies ? 1 : when->alive_below);
}

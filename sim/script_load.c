#include "sim/script_load.h"

#include "base/sort.h"

#include <inttypes.h>

// A group is sought among all the blocks that have one.
static int group_load(const CueNames *names, const char *group) {
    const CueName *name = names_find(names, NAMED_GROUP, group);
    return name ? mini(name->size + names->grouped_blocks, 2 * BATTLE_MAX_UNITS) : 0;
}

static int condition_load(const WhenDef *when, const CueNames *names, int units, int things) {
    if (name_given(when->broken)) return things;
    if (name_given(when->group)) return group_load(names, when->group);
    bool counted = name_given(when->team) && when->alive_below;
    return counted || when->has_unit || name_given(when->cue) ? 1 : units;
}

static int action_load(const CueDef *cue, const CueNames *names, int units, int things) {
    if (cue_acts_on_things(cue)) return things;
    if (name_given(cue->group)) return group_load(names, cue->group);
    return *cue->team && !cue->has_spawn ? units : cue->count;
}

int script_load_of(const CueDef *cue, const BattleDef *def, const CueNames *names, int units) {
    int things = def->map.def->things.count + def->things.count;
    return maxi(cue->has_when ? condition_load(&cue->when, names, units, things) : 0,
                action_load(cue, names, units, things));
}

bool script_load_stands(const CueDef *cue) {
    return cue->has_when || cue->times > 1;
}

bool script_load_check(int64_t load, const CueDef *cue, Critic critic) {
    return load <= SCRIPT_MAX_LOAD ||
           critic_refuse(critic, cue, "script",
                         "with this cue the script may go through %" PRId64
                         " units and things in one tick; the limit is %d",
                         load, SCRIPT_MAX_LOAD);
}

typedef struct Demand {
    int tick; // 0 for any
    int load, cue;
} Demand;

static int by_tick(const void *a, const void *b) {
    return ((const Demand *)a)->tick - ((const Demand *)b)->tick;
}

bool script_load_check_all(const BattleDef *def, const CueNames *names, Critic critic) {
    int count = def->script.count, units = battle_def_numbers(def);
    const CueDef *cues = def->script.items;
    Demand *demands = NEW(Demand, count + 1);
    FREE_ON_FAILURE(demands);
    for (int i = 0; i < count; i++)
        demands[i] = (Demand){script_load_stands(&cues[i]) ? 0 : cue_tick(&cues[i]),
                              script_load_of(&cues[i], def, names, units), i};
    sort_items(demands, count, sizeof *demands, by_tick);
    int64_t standing = 0, load = 0;
    bool within = true;
    for (int i = 0; i < count && within; i++) {
        if (i > 0 && demands[i].tick != demands[i - 1].tick) load = standing;
        load += demands[i].load;
        if (demands[i].tick == 0) standing = load;
        within = script_load_check(load, &cues[demands[i].cue], critic);
    }
    free(demands);
    return within;
}

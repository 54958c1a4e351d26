#include "sim/cue_names.h"

#include "base/words.h"
#include "sim/battle_def.h"

#include <string.h>

static int thing_count(const BattleDef *def) {
    return def->map.def->things.count + def->things.count;
}

static const ThingDef *thing_at(const BattleDef *def, int index) {
    int own = index - def->map.def->things.count;
    return own < 0 ? &def->map.def->things.items[index] : &def->things.items[own];
}

// Name number `index` of a kind, "" for what has none, and NULL past the last.
static const char *name_at(const BattleDef *def, Named kind, int index) {
    if (kind == NAMED_THING)
        return index < thing_count(def) ? thing_name(thing_at(def, index)) : NULL;
    const char *name = NULL;
    for (int team = 0; kind == NAMED_GROUP && team < def->teams.count; team++) {
        const TeamDef *side = &def->teams.items[team];
        if (index >= side->units.count) {
            index -= side->units.count;
            continue;
        }
        name = side->units.items[index].group;
        return name ? name : "";
    }
    if (index >= def->script.count) return NULL;
    name = kind == NAMED_CUE ? def->script.items[index].name : def->script.items[index].spawn.group;
    return name ? name : "";
}

const char *name_find(const BattleDef *def, Named kind, const char *name) {
    const char *known;
    for (int i = 0; name_given(name) && (known = name_at(def, kind, i)); i++)
        if (!strcmp(known, name)) return known;
    return "";
}

bool name_check(const BattleDef *def, Named kind, const char *const *name, const char *key,
                Critic critic) {
    static const char *const kinds[] = {"thing", "group", "cue"};
    enum { MOST_ADVISED = 64 };
    if (!name_given(*name) || *name_find(def, kind, *name)) return true;
    const char *names[MOST_ADVISED + 1] = {0}, *known;
    int count = 0;
    for (int i = 0; count < MOST_ADVISED && (known = name_at(def, kind, i)); i++)
        if (*known && words_index(known, names) < 0) names[count++] = known;
    Arena scratch = {0};
    FREE_ARENA_ON_FAILURE(&scratch);
    critic_refuse(critic, name, key, "the battle has no %s called '%s'; %s", kinds[kind],
                  words_excerpt(&scratch, *name),
                  count                 ? words_advice(&scratch, *name, names)
                  : kind == NAMED_GROUP ? "give a block of units a `group`"
                                        : "give one a `name`");
    arena_free(&scratch);
    return false;
}

bool name_check_thing(const BattleDef *def, const char *const *name, const char *key,
                      ThingNeed need, Critic critic) {
    if (!name_given(*name)) return true;
    if (!name_check(def, NAMED_THING, name, key, critic)) return false;
    for (int i = 0; i < thing_count(def); i++) {
        if (strcmp(thing_name(thing_at(def, i)), *name) != 0) continue;
        ThingDef thing = thing_resolve(thing_at(def, i));
        bool loose = thing_has_body(&thing) && !thing.moves;
        if (need == NEED_SWITCH ? thing.moves || thing.hurts
                                : thing.breakable || (need == NEED_MORTAL && loose))
            return true;
    }
    return critic_refuse(critic, name, key, "'%s' %s", *name,
                         need == NEED_SWITCH ? "neither moves nor hurts" : "is not breakable");
}

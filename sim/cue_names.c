#include "sim/cue_names.h"

#include "base/sort.h"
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

static unsigned needs_met(const ThingDef *given) {
    ThingDef thing = thing_resolve(given);
    bool loose = thing_has_body(&thing) && !thing.moves;
    return (unsigned)thing.breakable << NEED_BREAKABLE |
           (unsigned)(thing.breakable || loose) << NEED_MORTAL |
           (unsigned)(thing.moves || thing.hurts) << NEED_SWITCH;
}

static void add_name(CueNames *names, CueName name) {
    if (name_given(name.text)) array_push(&names->sorted, name);
}

static void add_group(CueNames *names, const PlacementDef *block, int times) {
    if (!name_given(block->group)) return;
    add_name(names, (CueName){block->group, NAMED_GROUP, .size = block->count * times});
    names->grouped_blocks = mini(names->grouped_blocks + times, BATTLE_MAX_UNITS);
}

static int by_name(const void *a, const void *b) {
    const CueName *one = a, *other = b;
    return one->kind != other->kind ? (int)one->kind - (int)other->kind
                                    : strcmp(one->text, other->text);
}

void names_list(CueNames *names, const BattleDef *def) {
    for (int i = 0; i < thing_count(def); i++)
        if (*thing_name(thing_at(def, i)))
            add_name(names, (CueName){thing_name(thing_at(def, i)), NAMED_THING,
                                      .meets = needs_met(thing_at(def, i))});
    for (const TeamDef *team = def->teams.items; team < def->teams.items + def->teams.count; team++)
        for (int i = 0; i < team->units.count; i++)
            add_group(names, &team->units.items[i], 1);
    for (int i = 0; i < def->script.count; i++) {
        const CueDef *cue = &def->script.items[i];
        add_name(names, (CueName){cue->name, NAMED_CUE, .number = i});
        add_group(names, &cue->spawn, cue->times);
    }
    array_sort(&names->sorted, by_name);
    for (int i = 0, first = 0; i < names->sorted.count; i++) {
        const CueName *name = &names->sorted.items[i];
        if (by_name(&names->sorted.items[first], name) != 0) first = i;
        CueName *keeper = &names->sorted.items[first];
        keeper->bearers++;
        keeper->meets |= name->meets;
        keeper->size = mini(name->size + (i > first ? keeper->size : 0), BATTLE_MAX_UNITS);
    }
}

void names_free(void *names) {
    array_free(&((CueNames *)names)->sorted);
}

CueName *names_find(const CueNames *names, Named kind, const char *text) {
    if (!name_given(text)) return NULL;
    CueName wanted = {text, .kind = kind}, *sorted = names->sorted.items;
    int low = 0;
    for (int high = names->sorted.count; low < high;) {
        int middle = (low + high) / 2;
        if (by_name(&sorted[middle], &wanted) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low < names->sorted.count && by_name(&sorted[low], &wanted) == 0 ? &sorted[low] : NULL;
}

bool name_check(const CueNames *names, Named kind, const char *const *name, const char *key,
                Critic critic) {
    static const char *const kinds[] = {"thing", "group", "cue"};
    enum { MOST_ADVISED = 64 };
    if (!name_given(*name) || names_find(names, kind, *name)) return true;
    const char *known[MOST_ADVISED + 1] = {0};
    int count = 0;
    for (int i = 0; count < MOST_ADVISED && i < names->sorted.count;
         i += names->sorted.items[i].bearers)
        if (names->sorted.items[i].kind == kind) known[count++] = names->sorted.items[i].text;
    Arena scratch = {0};
    FREE_ARENA_ON_FAILURE(&scratch);
    critic_refuse(critic, name, key, "the battle has no %s called '%s'; %s", kinds[kind],
                  words_excerpt(&scratch, *name),
                  count                 ? words_advice(&scratch, *name, known)
                  : kind == NAMED_GROUP ? "give a block of units a `group`"
                                        : "give one a `name`");
    arena_free(&scratch);
    return false;
}

bool name_check_thing(const CueNames *names, const char *const *name, const char *key,
                      ThingNeed need, Critic critic) {
    if (!name_given(*name)) return true;
    if (!name_check(names, NAMED_THING, name, key, critic)) return false;
    return names_find(names, NAMED_THING, *name)->meets >> need & 1 ||
           critic_refuse(critic, name, key, "'%s' %s", *name,
                         need == NEED_SWITCH ? "neither moves nor hurts" : "is not breakable");
}

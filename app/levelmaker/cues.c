#include "app/levelmaker/cues.h"

#include "app/levelmaker/lists.h"
#include "sim/campaign/army.h"

enum { WAVE_COUNT = 3, SEARCH_SPOTS = 400 };

static const float FIRST_SECONDS = 10, REGION_RADIUS_M = 5, BEHIND_M = 5, SEARCH_STEP_M = 2;
static const float GOLDEN_ANGLE = 2.39996f;

CueDeed cues_deed(const CueDef *cue) {
    if (cue->has_spawn) return DEED_WAVE;
    if (*cue->message) return DEED_MESSAGE;
    if (cue->has_order) return DEED_ORDER;
    return cue_acts_on_things(cue) ? DEED_THING : DEED_OTHER;
}

Wait cues_wait(const CueDef *cue) {
    const WhenDef *when = &cue->when;
    if (!cue->has_when) return WAIT_TIME;
    if (when->alive_below || when->dies) return WAIT_FEW;
    if (when->has_enters) return WAIT_PLACE;
    if (name_given(when->cue)) return WAIT_CUE;
    return name_given(when->broken) ? WAIT_BROKEN : WAIT_OTHER;
}

ThingDeed cues_thing_deed(const CueDef *cue) {
    return name_given(cue->start)  ? THING_DEED_START
           : name_given(cue->stop) ? THING_DEED_STOP
                                   : THING_DEED_BREAK;
}

const char *cues_target(const CueDef *cue) {
    return (const char *[]){cue->start, cue->stop, cue->smash}[cues_thing_deed(cue)];
}

static const char *free_name(const BattleDef *battle, Named kind, const char *stem, Arena *arena) {
    for (int number = 1;; number++) {
        const char *name = arena_printf(arena, "%s_%d", stem, number);
        if (!*name_find(battle, kind, name)) return name;
    }
}

bool cues_may_use(const Sheet *sheet, int thing, ThingNeed need) {
    const ThingDef *def = battle_def_thing(&sheet->battle, thing);
    if (!*thing_name(def) && thing < sheet->battle.map.def->things.count) return false;
    ThingDef whole = thing_resolve(def);
    if (need == NEED_SWITCH) return whole.moves || whole.hurts;
    return whole.breakable || (need == NEED_MORTAL && thing_is_loose(&whole));
}

// The first that a cue may use, or -1. With a `name`, it is one of those if it can be.
static int find_thing(const Sheet *sheet, ThingNeed need, const char *name) {
    const ThingDef *thing;
    int first = -1;
    for (int i = 0; (thing = battle_def_thing(&sheet->battle, i)); i++) {
        if (!cues_may_use(sheet, i, need)) continue;
        if (names_agree(thing_name(thing), name)) return i;
        if (first < 0) first = i;
    }
    return first;
}

// Whether a cue would no longer mean the same, if one thing of this name took another.
static bool is_spoken_of(const BattleDef *battle, const char *name) {
    for (int i = 0; i < battle->script.count; i++) {
        const CueDef *cue = &battle->script.items[i];
        if (names_agree(cues_target(cue), name) || names_agree(cue->when.broken, name)) return true;
    }
    return false;
}

const char *cues_name_thing(Sheet *sheet, int thing, Arena *arena) {
    BattleDef *battle = &sheet->battle;
    const ThingDef *def = battle_def_thing(battle, thing);
    int own = thing - battle->map.def->things.count;
    if (own < 0 || name_given(def->name) || is_spoken_of(battle, thing_name(def)))
        return thing_name(def);
    const char *name = free_name(battle, NAMED_THING, thing_label(def), arena);
    list_own(&battle->things, arena);
    return battle->things.items[own].name = name;
}

void cues_put(Sheet *sheet, int index, CueDef cue, Arena *arena) {
    list_own(&sheet->battle.script, arena);
    sheet->battle.script.items[index] = cue;
}

static int enemy_of(const BattleDef *battle) {
    return mini(SHEET_ENEMY, battle->teams.count - 1);
}

static const UnitDef *cheapest_unit(const Sheet *sheet) {
    const UnitDef *best = NULL;
    for (int i = 0; i < catalog_count(sheet->catalog, &unit_schema); i++) {
        const UnitDef *unit = catalog_at(sheet->catalog, &unit_schema, i);
        if (unit->role != UNIT_EXTRA && placement_fits(sheet->battle.map.def, unit) &&
            (!best || unit->cost < best->cost))
            best = unit;
    }
    return best;
}

void cues_turn_wave(const Sheet *sheet, CueDef *cue) {
    LevelDef level = sheet_level(sheet);
    Vec2 target = level_ground(&level).at;
    if (cue_team(&sheet->battle, cue->team) == CAMPAIGN_PLAYER) target = glms_vec2_negate(target);
    Vec2 way = glms_vec2_sub(target, cue->spawn.at);
    cue->spawn.facing = (float)(round(atan2f(way.y, way.x) * (180 / GLM_PI)) * (GLM_PI / 180));
}

// More of the enemy, on the nearest ground to a place behind them.
static bool make_wave(const Sheet *sheet, CueDef *cue, Arena *arena) {
    const BattleDef *battle = &sheet->battle;
    const TeamDef *enemy = &battle->teams.items[enemy_of(battle)];
    const PlacementDef *model = enemy->units.count ? enemy->units.items : NULL;
    cue->has_spawn = true;
    cue->team = enemy->name;
    cue->spawn = (PlacementDef){.unit = {model ? model->unit.def : cheapest_unit(sheet)},
                                .count = WAVE_COUNT,
                                .spacing = NAN,

                                .group = free_name(battle, NAMED_GROUP, "wave", arena)};
    Vec2 from = model ? model->at : (Vec2){{2 * BEHIND_M, 0}};
    from.x += copysignf(BEHIND_M, from.x);
    Errors ignored = {0};
    bool fits = false;
    for (int i = 0; i < SEARCH_SPOTS && !fits && cue->spawn.unit.def; i++) {
        Vec2 way =
            glms_vec2_rotate((Vec2){{SEARCH_STEP_M * sqrtf((float)i), 0}}, GOLDEN_ANGLE * (float)i);
        cue->spawn.at =
            (Vec2){{roundf(from.x + way.x), battle->map.def->planar ? 0 : roundf(from.y + way.y)}};
        cues_turn_wave(sheet, cue);
        fits = placement_check(battle, enemy_of(battle), &cue->spawn, (Critic){.errors = &ignored});
    }
    errors_free(&ignored);
    return fits;
}

static void set_first_time(const BattleDef *battle, CueDef *cue) {
    cue->when = (WhenDef){0};
    cue->has_when = false;
    cue->has_time = true;
    cue->time = minf(FIRST_SECONDS, floorf(battle->time_limit / 2));
}

bool cues_add(Sheet *sheet, CueDeed deed, Arena *arena) {
    Sheet changed = *sheet;
    BattleDef *battle = &changed.battle;
    CueDef cue = cue_blank();
    set_first_time(battle, &cue);
    if (deed == DEED_WAVE && !make_wave(sheet, &cue, arena)) return false;
    if (deed == DEED_MESSAGE) cue.message = "Here they come!";
    cue.has_order = deed == DEED_ORDER;
    if (cue.has_order) cue.team = battle->teams.items[enemy_of(battle)].name;
    int index = battle->script.count;
    list_insert(&battle->script, index, arena, cue);
    if (deed == DEED_THING && !cues_set_thing(&changed, index, THING_DEED_BREAK, -1, arena) &&
        !cues_set_thing(&changed, index, THING_DEED_START, -1, arena))
        return false;
    *sheet = changed;
    return true;
}

static void take_wait(CueDef *heir, const CueDef *gone, float time_limit) {
    float delay = heir->when.delay;
    heir->when = gone->when;
    heir->has_when = gone->has_when;
    heir->has_time = !gone->has_when;
    heir->time = gone->has_when ? 0 : minf(gone->time + delay, time_limit);
    if (gone->has_when) heir->when.delay = minf(gone->when.delay + delay, BATTLE_MAX_SECONDS);
}

void cues_remove(Sheet *sheet, int index, Arena *arena) {
    BattleDef *battle = &sheet->battle;
    CueDef gone = battle->script.items[index];
    list_remove(&battle->script, index, arena);
    const char *name = *name_find(battle, NAMED_CUE, gone.name) ? NULL : gone.name;
    const char *group = *name_find(battle, NAMED_GROUP, gone.spawn.group) ? NULL : gone.spawn.group;
    for (CueDef *cue = battle->script.items; cue < battle->script.items + battle->script.count;
         cue++) {
        if (names_agree(cue->when.cue, name)) take_wait(cue, &gone, battle->time_limit);
        // A wave's place is taken by its whole team.
        if (names_agree(cue->when.group, group)) {
            cue->when.group = NULL;
            cue->when.team = gone.team;
        }
        if (names_agree(cue->group, group)) {
            cue->group = NULL;
            cue->team = gone.team;
        }
    }
}

int cues_awaited(const BattleDef *battle, const CueDef *cue) {
    for (int i = 0; cue->has_when && name_given(cue->when.cue) && i < battle->script.count; i++)
        if (names_agree(battle->script.items[i].name, cue->when.cue)) return i;
    return -1;
}

static bool leads_to(const BattleDef *battle, int from, int to) {
    for (int i = 0; from >= 0 && from != to && i < CUE_LONGEST_CHAIN; i++)
        from = cues_awaited(battle, &battle->script.items[from]);
    return from >= 0;
}

bool cues_await_next(Sheet *sheet, int index, int step, Arena *arena) {
    BattleDef *battle = &sheet->battle;
    int count = battle->script.count, other = cues_awaited(battle, &battle->script.items[index]);
    bool waits = other >= 0;
    if (!waits) other = index;
    for (int i = 0; i < count; i++) {
        other = (other + step + count) % count;
        if (leads_to(battle, other, index)) continue;
        list_own(&battle->script, arena);
        CueDef *cue = &battle->script.items[index], *awaited = &battle->script.items[other];
        if (!name_given(awaited->name)) awaited->name = free_name(battle, NAMED_CUE, "cue", arena);
        if (!waits) cue->when = (WhenDef){0};
        cue->when.cue = awaited->name;
        cue->has_when = true;
        cue->has_time = false;
        cue->time = 0;
        return true;
    }
    return false;
}

bool cues_set_wait(Sheet *sheet, int index, Wait wait, Arena *arena) {
    const BattleDef *battle = &sheet->battle;
    if (wait == WAIT_CUE) return cues_await_next(sheet, index, -1, arena);
    CueDef cue = battle->script.items[index];
    cue.when = (WhenDef){0};
    cue.has_when = true;
    cue.has_time = false;
    cue.time = 0;
    if (wait == WAIT_FEW) {
        cue.when = (WhenDef){.team = battle->teams.items[enemy_of(battle)].name, .alive_below = 1};
    } else if (wait == WAIT_PLACE) {
        cue.when = (WhenDef){.team = battle->teams.items[CAMPAIGN_PLAYER].name,
                             .has_enters = true,
                             .enters.radius = REGION_RADIUS_M};
    } else if (wait == WAIT_BROKEN) {
        int thing = find_thing(sheet, NEED_MORTAL, NULL);
        if (thing < 0) return false;
        cue.when.broken = cues_name_thing(sheet, thing, arena);
    } else {
        set_first_time(battle, &cue);
    }
    cues_put(sheet, index, cue, arena);
    return true;
}

bool cues_set_thing(Sheet *sheet, int index, ThingDeed deed, int thing, Arena *arena) {
    ThingNeed need = deed == THING_DEED_BREAK ? NEED_BREAKABLE : NEED_SWITCH;
    CueDef cue = sheet->battle.script.items[index];
    if (thing < 0) thing = find_thing(sheet, need, cues_target(&cue));
    if (thing < 0 || !cues_may_use(sheet, thing, need)) return false;
    const char *name = cues_name_thing(sheet, thing, arena);
    cue.start = deed == THING_DEED_START ? name : NULL;
    cue.stop = deed == THING_DEED_STOP ? name : NULL;
    cue.smash = deed == THING_DEED_BREAK ? name : NULL;
    cues_put(sheet, index, cue, arena);
    return true;
}

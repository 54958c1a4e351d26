// A layout's life, its history, and its passage from and to a BattleDef.
#include "app/place/layout.h"

#include "app/place/numbering.h"

#include <string.h>

void layout_settle(const Layout *layout, Placed *placed) {
    const MapDef *map = layout->plan.battle.map.def;
    if (map->planar) placed->at.y = 0;
    if (map->planar && placed->unit) placed->facing = cosf(placed->facing) < 0 ? PI : 0;
    placed->ground = map_ground(map, placed->at.x, placed->at.y);
    placed->radius = placed->unit ? unit_def_radius(placed->unit)
                                  : minf(placed->thing.size.x, placed->thing.size.y) / 2;
}

static void take_block(Layout *layout, const BattleDef *def, int team, const PlacementDef *block) {
    Spot *spots = NEW(Spot, block->count);
    placement_spots(def, team, block, spots);
    for (int i = 0; i < block->count; i++)
        array_push(&layout->plan.placed,
                   (Placed){.unit = block->unit.def,
                            .team = team,
                            .at = spots[i].at,
                            .facing = spots[i].facing,
                            .height = block->height,
                            .order = block->order,
                            .group = block->group,
                            .fixed = def->teams.items[team].neutral != NEUTRAL_NO,
                            .serial = layout->plan.placed.count});
    free(spots);
}

// Keeps a team line if the units that are there respect one.
static void find_line(Plan *plan) {
    plan->line = plan->team_count == 2;
    for (int i = 0; i < plan->placed.count && plan->line; i++) {
        const Placed *placed = &plan->placed.items[i];
        if (placed->team >= plan->team_count) break;
        int left_team = placed->at.x < 0 ? placed->team : 1 - placed->team;
        if (i == 0) plan->left_team = left_team;
        plan->line = left_team == plan->left_team;
    }
}

Layout *layout_create(const Catalog *catalog, const BattleDef *def, Arena *arena) {
    Layout *layout = NEW(Layout, 1);
    *layout = (Layout){.catalog = catalog, .original = def, .only_team = -1, .arena = *arena};
    *arena = (Arena){0};
    Plan *plan = &layout->plan;
    plan->battle = *def;
    plan->team_count = battle_def_sides(def);
    plan->neutral_count = def->teams.count - plan->team_count;
    for (int team = 0; team < def->teams.count; team++) {
        plan->teams[team] = def->teams.items[team];
        for (int i = 0; i < plan->teams[team].units.count; i++)
            take_block(layout, def, team, &plan->teams[team].units.items[i]);
    }
    numbering_remember(layout);
    layout->map_id = arena_printf(&layout->arena, "%s", def->map.def->info.id);
    layout->map_things = def->map.def->things.count;
    // Rebinding changes the script, and `def` may be a level's.
    layout->cues = plan->battle.script.items = ARENA_NEW(&layout->arena, CueDef, def->script.count);
    for (int i = 0; i < def->script.count; i++)
        layout->cues[i] = def->script.items[i];
    layout->cue_count = def->script.count;
    find_line(plan);
    for (int i = 0; i < def->things.count; i++) {
        const ThingDef *thing = &def->things.items[i];
        array_push(&plan->placed, (Placed){.thing = *thing,
                                           .at = thing->at,
                                           .facing = thing->facing,
                                           .height = thing->height,
                                           .serial = NO_SERIAL,
                                           .thing_serial = 1 + i});
    }
    for (int i = 0; i < plan->placed.count; i++)
        layout_settle(layout, &plan->placed.items[i]);
    return layout;
}

void layout_seat(Layout *layout, int team, Deployment ground, const PlacementDef *army, int count) {
    Plan *plan = &layout->plan;
    layout->only_team = team;
    layout->ground = ground;
    plan->line = plan->team_count == 2 && fabsf(ground.at.x) == ground.size.x / 2;
    plan->left_team = ground.at.x == 0 ? 0 : ground.at.x < 0 ? team : 1 - team;
    int fixed = plan->placed.count;
    for (int i = 0; i < count; i++)
        take_block(layout, layout->original, team, &army[i]);
    for (int i = 0; i < plan->placed.count; i++) {
        Placed *placed = &plan->placed.items[i];
        placed->fixed = i < fixed;
        if (placed->fixed) continue;
        placed->serial = NO_SERIAL;
        if (placed->group) placed->group = arena_printf(&layout->arena, "%s", placed->group);
        layout_settle(layout, placed);
    }
    layout->original = NULL;
}

bool layout_is_seated(const Layout *layout) {
    return layout->ground.size.x > 0;
}

static void forget_future(Layout *layout) {
    while (layout->future.count)
        free(layout->future.items[--layout->future.count].placed.items);
}

void layout_destroy(Layout *layout) {
    while (layout_undo(layout))
        continue;
    forget_future(layout);
    array_free(&layout->past);
    array_free(&layout->future);
    array_free(&layout->plan.placed);
    arena_free(&layout->arena);
    free(layout);
}

PlacementDef placed_block(const Placed *placed) {
    return (PlacementDef){.unit = {placed->unit},
                          .at = placed->at,
                          .count = 1,
                          .spacing = NAN,
                          .facing = placed->facing,
                          .height = placed->height,
                          .order = placed->order,
                          .group = placed->group};
}

static TeamDef team_of(const Plan *plan, int index, const int *numbers, Arena *arena) {
    TeamDef team = plan->teams[index];
    team.units.items = ARENA_NEW(arena, PlacementDef, plan->placed.count);
    team.units.count = 0;
    for (int i = 0; i < plan->placed.count; i++) {
        const Placed *placed = &plan->placed.items[i];
        if (!placed->unit || placed->team != index) continue;
        team.units.items[team.units.count++] = placed_block(placed);
    }
    if (team.objective.kind != OBJECTIVE_KILL_UNIT) return team;
    team.objective.unit = numbers[team.objective.unit];
    if (team.objective.unit >= 0) return team;
    team.objective.kind = OBJECTIVE_KILL_ALL;
    team.objective.unit = 0;
    return team;
}

static void list_things(const Plan *plan, BattleDef *def, Arena *arena) {
    def->things.items = ARENA_NEW(arena, ThingDef, plan->placed.count);
    def->things.count = 0;
    for (int i = 0; i < plan->placed.count; i++)
        if (!plan->placed.items[i].unit)
            def->things.items[def->things.count++] = placed_thing(&plan->placed.items[i]);
}

ThingDef placed_thing(const Placed *placed) {
    ThingDef thing = placed->thing;
    thing.at = placed->at;
    thing.facing = placed->facing;
    thing.height = placed->height;
    return thing;
}

BattleDef *layout_battle(const Layout *layout, Arena *arena) {
    const Plan *plan = &layout->plan;
    BattleDef *def = ARENA_NEW(arena, BattleDef, 1);
    *def = plan->battle;
    if (plan->revision == 0 && layout->original) return def; // with its blocks as they were written
    const int *numbers = numbering_now(layout, arena);
    def->teams.count = plan->team_count + plan->neutral_count;
    def->teams.items = ARENA_NEW(arena, TeamDef, def->teams.count);
    for (int team = 0; team < def->teams.count; team++)
        def->teams.items[team] = team_of(plan, team, numbers, arena);
    list_things(plan, def, arena);
    numbering_list_cues(layout, numbers, def, arena);
    return def;
}

int layout_lost_cues(const Layout *layout) {
    if (!layout->plan.battle.script.count) return 0;
    Arena arena = {0};
    BattleDef *def = layout_battle(layout, &arena);
    int lost = numbering_list_cues(layout, numbering_now(layout, &arena), def, &arena);
    arena_free(&arena);
    return lost;
}

bool layout_has_army(const Layout *layout, int team) {
    if (layout_totals(layout, team).units) return true;
    Arena arena = {0};
    bool spawns = battle_def_spawns(layout_battle(layout, &arena), team);
    arena_free(&arena);
    return spawns;
}

typedef struct Rebinding {
    const Catalog *from, *to;
    bool complete;
} Rebinding;

static const void *rebound(Rebinding *rebinding, const Schema *kind, const void *def) {
    const char *id = ((const DefInfo *)def)->id;
    bool listed = id && catalog_find(rebinding->from, kind, id) == def;
    const void *successor = listed ? catalog_find(rebinding->to, kind, id) : NULL;
    rebinding->complete &= successor != NULL;
    return successor ? successor : def;
}

static void rebind_plan(Rebinding *rebinding, Plan *plan) {
    const MapDef *map = rebound(rebinding, &map_schema, plan->battle.map.def);
    if (layout_map_suits(plan, map))
        plan->battle.map.def = map;
    else
        rebinding->complete = false;
    plan->battle.rules.def = rebound(rebinding, &rules_schema, plan->battle.rules.def);
    for (int i = 0; i < plan->placed.count; i++) {
        Placed *placed = &plan->placed.items[i];
        const UnitDef *unit = placed->unit ? rebound(rebinding, &unit_schema, placed->unit) : NULL;
        if (!unit || placement_fits(plan->battle.map.def, unit))
            placed->unit = unit;
        else
            rebinding->complete = false;
        const ThingDef **model = &placed->thing.model.def;
        if (*model) *model = rebound(rebinding, &thing_model_schema, *model);
    }
}

static void settle_all(Layout *layout) {
    for (int i = 0; i < layout->plan.placed.count; i++)
        layout_settle(layout, &layout->plan.placed.items[i]);
}

bool layout_rebind(Layout *layout, const Catalog *catalog) {
    Rebinding rebinding = {layout->catalog, catalog, true};
    rebind_plan(&rebinding, &layout->plan);
    for (int i = 0; i < layout->past.count; i++)
        rebind_plan(&rebinding, &layout->past.items[i]);
    for (int i = 0; i < layout->future.count; i++)
        rebind_plan(&rebinding, &layout->future.items[i]);
    for (int i = 0; i < layout->cue_count; i++) {
        UnitRef *unit = &layout->cues[i].spawn.unit;
        if (unit->def) unit->def = rebound(&rebinding, &unit_schema, unit->def);
    }
    layout->catalog = catalog;
    layout->original = NULL;
    settle_all(layout);
    return rebinding.complete;
}

void layout_checkpoint(Layout *layout) {
    forget_future(layout);
    if (layout->past.count == LAYOUT_UNDO_STEPS) {
        free(layout->past.items[0].placed.items);
        layout->past.count--;
        memmove(layout->past.items, layout->past.items + 1, sizeof(Plan[LAYOUT_UNDO_STEPS - 1]));
    }
    Plan copy = layout->plan;
    copy.placed = (Placeds){0};
    for (int i = 0; i < layout->plan.placed.count; i++)
        array_push(&copy.placed, layout->plan.placed.items[i]);
    array_push(&layout->past, copy);
    layout->plan.revision = ++layout->revisions;
}

static bool travel(Layout *layout, Plans *from, Plans *to) {
    if (!from->count) return false;
    array_push(to, layout->plan);
    layout->plan = from->items[--from->count];
    layout_select_all(layout, false);
    settle_all(layout);
    return true;
}

bool layout_undo(Layout *layout) {
    return travel(layout, &layout->past, &layout->future);
}

bool layout_redo(Layout *layout) {
    return travel(layout, &layout->future, &layout->past);
}

bool layout_is_unsaved(const Layout *layout) {
    return layout->plan.revision != layout->saved_revision;
}

ArmyTotals layout_totals(const Layout *layout, int team) {
    ArmyTotals totals = {0};
    for (int i = 0; i < layout->plan.placed.count; i++) {
        const Placed *placed = &layout->plan.placed.items[i];
        if (!placed->unit || placed->team != team) continue;
        totals.units++;
        totals.cost += placed->unit->cost;
        if (!placed->fixed) totals.spent += placed->unit->cost;
    }
    return totals;
}

int layout_team_at(const Layout *layout, Vec2 at, int chosen) {
    const Plan *plan = &layout->plan;
    if (!plan->line) return mini(chosen, plan->team_count - 1);
    return at.x < 0 ? plan->left_team : 1 - plan->left_team;
}

float layout_facing(const Layout *layout, Vec2 at) {
    if (layout->plan.team_count <= 2) return at.x < 0 ? 0 : PI;
    return atan2f(-at.y, -at.x);
}

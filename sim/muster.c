#include "sim/muster.h"

enum {
    GUIDE_TICKS = 32, // between the aimings of one team's flow field
    MAX_ROUTES = 32,  // units sent to further places go straight
};

// A block that is sent to one place fills a disc; each unit takes about this many of its radii.
static const float GATHERING_RADII = 1.7f;

static void list_teams(Muster *muster, Battlefield *field) {
    while (muster->teams.count < field->units.count)
        array_push(&muster->teams, field->units.items[muster->teams.count].team);
    field->weapon_rules.teams = muster->teams.items;
}

static void make_room(Battlefield *field, int count) {
    array_reserve(&field->units, count);
    field->units.count = count;
}

static const Flow *route_to(Muster *muster, const Battlefield *field, Order order) {
    if (order.kind != ORDER_MOVE_TO || world_is_open(field->world)) return NULL;
    Vec2 goal = order.move_to;
    for (int i = 0; i < muster->routes.count; i++)
        if (glms_vec2_eqv(muster->routes.items[i].goal, goal)) return muster->routes.items[i].flow;
    if (muster->routes.count == MAX_ROUTES) return NULL;
    Flow *flow = flow_create(field->world);
    Vec3 place = v3(goal.x, goal.y, world_ground(field->world, goal.x, goal.y));
    flow_aim(flow, &place, 1);
    array_push(&muster->routes, (Route){goal, flow});
    return flow;
}

static void spawn_block(Muster *muster, const BattleDef *def, int team, const PlacementDef *block,
                        Battlefield *field, int *next, int *extra) {
    Spot *spots = NEW(Spot, block->count);
    placement_spots(def, team, block, spots);
    const Flow *route = route_to(muster, field, block->order);
    for (const Spot *spot = spots; spot < spots + block->count; spot++) {
        float ground = world_ground(field->world, spot->at.x, spot->at.y);
        Summons what = {.def = block->unit.def,
                        .team = team,
                        .facing = spot->facing,
                        .position = v3(spot->at.x, spot->at.y, ground + block->height)};
        unit_spawn(field, *next, extra, &what, block->order, muster->seed);
        Mind *mind = &field->units.items[(*next)++].mind;
        mind->route = route;
        mind->gathering =
            GATHERING_RADII * unit_def_radius(what.def) * (2 + sqrtf((float)block->count));
    }
    free(spots);
}

static void guide_team(Muster *muster, Battlefield *field, int team) {
    if (!field->flows[team]) return;
    muster->goals.count = 0;
    for (int id = 0; id < field->units.count; id++) {
        const Unit *unit = &field->units.items[id];
        if (unit->alive && unit->team != team && !unit->is_mount)
            array_push(&muster->goals, unit_footing(unit_mover(field, unit)));
    }
    flow_aim(field->flows[team], muster->goals.items, muster->goals.count);
}

void muster_armies(Muster *muster, const BattleDef *def, Battlefield *field) {
    muster->seed = def->seed;
    int placed = 0, heads = 0, next = 0;
    for (int team = 0; team < def->teams.count; team++) {
        const TeamDef *side = &def->teams.items[team];
        field->hours_marched[team] = side->hours_marched;
        for (int i = 0; i < side->units.count; i++) {
            placed += side->units.items[i].count;
            heads +=
                side->units.items[i].count * unit_def_head_count(side->units.items[i].unit.def);
        }
    }
    make_room(field, heads);
    for (int team = 0; team < def->teams.count; team++)
        for (int i = 0; i < def->teams.items[team].units.count; i++)
            spawn_block(muster, def, team, &def->teams.items[team].units.items[i], field, &next,
                        &placed);
    list_teams(muster, field);
    for (int team = 0; team < def->teams.count && !world_is_open(field->world); team++) {
        field->flows[team] = flow_create(field->world);
        guide_team(muster, field, team);
    }
}

void muster_summons(Muster *muster, Battlefield *field) {
    for (int i = 0; i < field->summons.count; i++) {
        const Summons *what = &field->summons.items[i];
        int id = field->units.count, extra = id + 1, count = id + unit_def_head_count(what->def);
        if (count > BATTLE_MAX_UNITS) continue;
        make_room(field, count);
        unit_spawn(field, id, &extra, what, (Order){.kind = ORDER_ATTACK}, muster->seed);
    }
    field->summons.count = 0;
    list_teams(muster, field);
}

void muster_guide(Muster *muster, Battlefield *field) {
    enum { TURN_TICKS = GUIDE_TICKS / MAX_TEAMS };
    if (field->tick % TURN_TICKS != 0) return;
    // The seed shuffles the turns, so that no team is always the first to hear of a move.
    Rng shuffle = rng_make((uint64_t)muster->seed, UINT64_MAX - 1);
    guide_team(muster, field,
               (field->tick / TURN_TICKS % MAX_TEAMS) ^ rng_below(&shuffle, MAX_TEAMS));
}

void muster_free(Muster *muster, Battlefield *field) {
    for (int team = 0; team < MAX_TEAMS; team++)
        if (field->flows[team]) flow_destroy(field->flows[team]);
    for (int i = 0; i < muster->routes.count; i++)
        flow_destroy(muster->routes.items[i].flow);
    array_free(&muster->teams);
    array_free(&muster->routes);
    array_free(&muster->goals);
}

#include "sim/spawner.h"

#include "units/guide.h"

enum { MAX_DESTINATIONS = 32 }; // units sent to further places go straight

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

static void aim_route(const Route *route, const World *world) {
    Vec3 place =
        v3(route->goal.x, route->goal.y, world_ground(world, route->goal.x, route->goal.y));
    flow_aim(route->flow, &place, 1);
}

static const Flow *route_to(Muster *muster, Battlefield *field, const PlacementDef *block) {
    if (block->order.kind != ORDER_MOVE_TO || world_is_open(field->world)) return NULL;
    Route route = {.goal = block->order.move_to,
                   .size = world_admit(field->world, guide_stature(block->unit.def))};
    bool known = false;
    for (int i = 0; i < muster->routes.count; i++) {
        if (!glms_vec2_eqv(muster->routes.items[i].goal, route.goal)) continue;
        if (muster->routes.items[i].size == route.size) return muster->routes.items[i].flow;
        known = true;
    }
    if (!known && muster->destinations == MAX_DESTINATIONS) return NULL;
    muster->destinations += !known;
    route.flow = flow_create(field->world, route.size);
    aim_route(&route, field->world);
    array_push(&muster->routes, route);
    return route.flow;
}

static void spawn_block(Muster *muster, const BattleDef *def, int team, const PlacementDef *block,
                        Battlefield *field, int *next, int *extra) {
    Spot *spots = NEW(Spot, block->count);
    placement_spots(def, team, block, spots);
    const Flow *route = route_to(muster, field, block);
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
    field->guides = guides_create();
    guides_update(field->guides, field);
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
    guides_update(field->guides, field);
    for (int i = 0; i < muster->routes.count; i++)
        if (flow_is_stale(muster->routes.items[i].flow))
            aim_route(&muster->routes.items[i], field->world);
}

void muster_free(Muster *muster, Battlefield *field) {
    guides_destroy(field->guides);
    for (int i = 0; i < muster->routes.count; i++)
        flow_destroy(muster->routes.items[i].flow);
    array_free(&muster->teams);
    array_free(&muster->routes);
}

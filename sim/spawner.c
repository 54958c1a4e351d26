#include "sim/spawner.h"

#include "units/guide.h"

enum { MAX_DESTINATIONS = 32 }; // units sent to further places go straight

// A block that is sent to one place fills a disc; each unit takes about this many of its radii.
static const float GATHERING_RADII = 1.7f;

static void list_teams(Spawner *spawner, Battlefield *field) {
    while (spawner->teams.count < field->units.count)
        array_push(&spawner->teams, field->units.items[spawner->teams.count].team);
    field->weapon_rules.teams = spawner->teams.items;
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

static const Flow *route_to(Spawner *spawner, Battlefield *field, const PlacementDef *block) {
    if (block->order.kind != ORDER_MOVE_TO || world_is_open(field->world)) return NULL;
    Route route = {.goal = block->order.move_to,
                   .size = world_admit(field->world, guide_stature(block->unit.def))};
    bool known = false;
    for (int i = 0; i < spawner->routes.count; i++) {
        if (!glms_vec2_eqv(spawner->routes.items[i].goal, route.goal)) continue;
        if (spawner->routes.items[i].size == route.size) return spawner->routes.items[i].flow;
        known = true;
    }
    if (!known && spawner->destinations == MAX_DESTINATIONS) return NULL;
    spawner->destinations += !known;
    route.flow = flow_create(field->world, route.size);
    aim_route(&route, field->world);
    array_push(&spawner->routes, route);
    return route.flow;
}

static void spawn_block(Spawner *spawner, const BattleDef *def, int team, const PlacementDef *block,
                        Battlefield *field, int *next, int *extra) {
    Spot *spots = NEW(Spot, block->count);
    placement_spots(def, team, block, spots);
    const Flow *route = route_to(spawner, field, block);
    for (const Spot *spot = spots; spot < spots + block->count; spot++) {
        float ground = world_ground(field->world, spot->at.x, spot->at.y);
        Summons what = {.def = block->unit.def,
                        .team = team,
                        .facing = spot->facing,
                        .position = v3(spot->at.x, spot->at.y, ground + block->height)};
        unit_spawn(field, *next, extra, &what, block->order, spawner->seed);
        Mind *mind = &field->units.items[(*next)++].mind;
        mind->route = route;
        mind->gathering =
            GATHERING_RADII * unit_def_radius(what.def) * (2 + sqrtf((float)block->count));
    }
    free(spots);
}

void spawner_place_armies(Spawner *spawner, const BattleDef *def, Battlefield *field) {
    spawner->seed = def->seed;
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
            spawn_block(spawner, def, team, &def->teams.items[team].units.items[i], field, &next,
                        &placed);
    list_teams(spawner, field);
    field->guides = guides_create();
    guides_update(field->guides, field);
}

void spawner_place_summons(Spawner *spawner, Battlefield *field) {
    for (int i = 0; i < field->summons.count; i++) {
        const Summons *what = &field->summons.items[i];
        int id = field->units.count, extra = id + 1, count = id + unit_def_head_count(what->def);
        if (count > BATTLE_MAX_UNITS) continue;
        make_room(field, count);
        unit_spawn(field, id, &extra, what, (Order){.kind = ORDER_ATTACK}, spawner->seed);
    }
    field->summons.count = 0;
    list_teams(spawner, field);
}

void spawner_update_routes(Spawner *spawner, Battlefield *field) {
    guides_update(field->guides, field);
    for (int i = 0; i < spawner->routes.count; i++)
        if (flow_is_stale(spawner->routes.items[i].flow))
            aim_route(&spawner->routes.items[i], field->world);
}

void spawner_free(Spawner *spawner, Battlefield *field) {
    guides_destroy(field->guides);
    for (int i = 0; i < spawner->routes.count; i++)
        flow_destroy(spawner->routes.items[i].flow);
    array_free(&spawner->teams);
    array_free(&spawner->routes);
}

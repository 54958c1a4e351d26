#include "sim/spawner.h"

#include "units/guide.h"

enum { MAX_DESTINATIONS = 32 };     // units sent to further places go straight
enum { MAX_ROUTE_NODES = 8000000 }; // likewise: in all their flow fields, at 16 bytes each
enum { MAX_RETIREMENTS = 64 };      // in a tick, since each looks at every unit for every route

// A block that is sent to one place fills a disc; each unit takes about this many of its radii.
static const float GATHERING_RADII = 1.7f;

static void list_teams(Battlefield *field) {
    while (field->teams.count < field->units.count)
        array_push(&field->teams, field->units.items[field->teams.count].team);
    field->weapon_rules.teams = field->teams.items;
}

static void make_room(Battlefield *field, int count) {
    array_reserve(&field->units, count);
    while (field->units.count < count)
        field->units.items[field->units.count++] = (Unit){0};
}

static void aim_route(const Route *route, const World *world) {
    Vec3 place =
        v3(route->goal.x, route->goal.y, world_ground(world, route->goal.x, route->goal.y));
    flow_aim(route->flow, &place, 1);
}

static int count_nodes(const Spawner *spawner, const Battlefield *field) {
    int nodes = 0;
    for (int i = 0; i < spawner->routes.count; i++)
        if (spawner->routes.items[i].flow)
            nodes += world_node_count(field->world, spawner->routes.items[i].size);
    return nodes;
}

static bool is_full(const Spawner *spawner, const Battlefield *field) {
    return spawner->destinations == MAX_DESTINATIONS ||
           count_nodes(spawner, field) > MAX_ROUTE_NODES;
}

// The way to a place for walkers of one size, or NULL if too many places have ways already.
// A new one is aimed after the tick's commands, since those may yet replace it.
static const Flow *route_to(Spawner *spawner, Battlefield *field, Vec2 goal, int size) {
    int slot = spawner->routes.count;
    bool known = false;
    for (int i = spawner->routes.count - 1; i >= 0; i--) {
        const Route *route = &spawner->routes.items[i];
        if (!route->flow) slot = i;
        if (!route->flow || !glms_vec2_eqv(route->goal, goal)) continue;
        if (route->size == size) return route->flow;
        known = true;
    }
    if ((!known && spawner->destinations == MAX_DESTINATIONS) ||
        count_nodes(spawner, field) > MAX_ROUTE_NODES)
        return NULL;
    spawner->destinations += !known;
    if (slot == spawner->routes.count) array_push(&spawner->routes, (Route){0});
    Route *route = &spawner->routes.items[slot];
    *route = (Route){.goal = goal, .size = size, .flow = flow_create(field->world, size)};
    return route->flow;
}

static bool is_followed(const Route *route, const Battlefield *field) {
    for (int id = 0; id < field->units.count; id++)
        if (field->units.items[id].alive && field->units.items[id].mind.route == route->flow)
            return true;
    return false;
}

// Makes room for new destinations, so that any number may be given in the course of a battle.
static void retire_routes(Spawner *spawner, const Battlefield *field) {
    if (!is_full(spawner, field) || spawner->retirements++ >= MAX_RETIREMENTS) return;
    Route *routes = spawner->routes.items;
    spawner->destinations = 0;
    for (int i = 0; i < spawner->routes.count; i++) {
        if (!routes[i].flow) continue;
        if (!is_followed(&routes[i], field)) {
            flow_destroy(routes[i].flow);
            routes[i] = (Route){0};
            continue;
        }
        bool known = false;
        for (int k = 0; k < i; k++)
            known |= routes[k].flow && glms_vec2_eqv(routes[k].goal, routes[i].goal);
        spawner->destinations += !known;
    }
}

static bool needs_route(const Battlefield *field, Order order) {
    return order.kind == ORDER_MOVE_TO && !world_is_open(field->world);
}

// Shows the way to one of `count` units that were given the same order.
static void send(Spawner *spawner, Battlefield *field, Unit *unit, int count) {
    Mind *mind = &unit->mind;
    mind->gathering = GATHERING_RADII * unit_def_radius(unit->def) * (2 + sqrtf((float)count));
    if (!needs_route(field, mind->order)) return;
    const Mind *walker = &unit_mover(field, unit)->mind;
    int size =
        walker->measured ? walker->size : world_admit(field->world, guide_stature(unit->def));
    mind->route = route_to(spawner, field, mind->order.move_to, size);
}

static void spawn_block(Spawner *spawner, const BattleDef *def, int team, const PlacementDef *block,
                        Battlefield *field, int *next, int *extra) {
    Spot *spots = NEW(Spot, block->count);
    FREE_ON_FAILURE(spots);
    placement_spots(def, team, block, spots);
    for (const Spot *spot = spots; spot < spots + block->count; spot++) {
        float ground = world_ground(field->world, spot->at.x, spot->at.y);
        Summons what = {.def = block->unit.def,
                        .team = team,
                        .facing = spot->facing,
                        .position = v3(spot->at.x, spot->at.y, ground + block->height)};
        unit_spawn(field, *next, extra, &what, block->order, spawner->seed);
        send(spawner, field, &field->units.items[(*next)++], block->count);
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
            heads += placement_heads(&side->units.items[i]);
        }
    }
    make_room(field, heads);
    for (int team = 0; team < def->teams.count; team++)
        for (int i = 0; i < def->teams.items[team].units.count; i++)
            spawn_block(spawner, def, team, &def->teams.items[team].units.items[i], field, &next,
                        &placed);
    list_teams(field);
    field->guides = guides_create();
    guides_update(field->guides, field);
}

void spawner_place_summons(Spawner *spawner, Battlefield *field) {
    for (int i = 0; i < field->summons.count; i++) {
        const Summons *what = &field->summons.items[i];
        int id = field->units.count, extra = id + 1, count = id + unit_def_head_count(what->def);
        make_room(field, count);
        unit_spawn(field, id, &extra, what, (Order){.kind = ORDER_ATTACK}, spawner->seed);
        for (; id < count; id++)
            field->units.items[id].founder = what->founder;
    }
    field->summons.count = 0;
    list_teams(field);
}

bool spawner_place_block(Spawner *spawner, const BattleDef *def, int team,
                         const PlacementDef *block, Battlefield *field) {
    int next = field->units.count, extra = next + block->count;
    if (next + placement_heads(block) > BATTLE_MAX_UNITS) return false;
    if (needs_route(field, block->order)) retire_routes(spawner, field);
    make_room(field, next + placement_heads(block));
    spawn_block(spawner, def, team, block, field, &next, &extra);
    list_teams(field);
    return true;
}

// Gives an order to a unit, and to the mount or the crew that it was placed with.
static void redirect(Battlefield *field, Unit *unit, Order order) {
    Unit *units = field->units.items;
    mind_redirect(unit, field, order);
    if (unit->carrier != NO_OWNER && units[unit->carrier].rider == unit->id)
        mind_redirect(&units[unit->carrier], field, order);
    for (int id = unit->first_carried, left = unit->rider == NO_OWNER ? unit->crew_left : 0;
         left > 0; id++)
        if (units[id].carrier == unit->id) {
            mind_redirect(&units[id], field, order);
            left--;
        }
}

// The unit that decides where this one goes: its rider, or itself.
static Unit *steerer(Battlefield *field, int id) {
    Unit *unit = &field->units.items[id];
    return unit->rider == NO_OWNER ? unit : &field->units.items[unit->rider];
}

void spawner_order(Spawner *spawner, Battlefield *field, int first, int count, Order order) {
    int living = 0;
    for (int id = first; id < first + count; id++) {
        if (!field->units.items[id].alive) continue;
        redirect(field, steerer(field, id), order);
        living++;
    }
    if (needs_route(field, order)) retire_routes(spawner, field);
    for (int id = first; id < first + count; id++)
        if (field->units.items[id].alive) send(spawner, field, steerer(field, id), living);
}

void spawner_update_routes(Spawner *spawner, Battlefield *field) {
    spawner->retirements = 0;
    guides_update(field->guides, field);
    for (int i = 0; i < spawner->routes.count; i++)
        if (spawner->routes.items[i].flow && flow_is_stale(spawner->routes.items[i].flow))
            aim_route(&spawner->routes.items[i], field->world);
}

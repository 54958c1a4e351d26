// Two armies of equal cost, drawn up face to face.
#include "cli/balance/roster.h"

static const float NO_MANS_LAND = 24;     // m between the front ranks
static const double SUPPORT_SHARE = 0.25; // of the cost of an army with support

typedef struct Army {
    int count, escorts;
    double cost;
} Army;

static bool needs_escort(const Entrant *entrant) {
    return entrant->def->role == UNIT_SUPPORT;
}

static int affordable(double money, const UnitDef *def) {
    return (int)fmin(fmax(round(money / def->cost), 1), BATTLE_MAX_UNITS);
}

static Army buy(const Roster *roster, const Entrant *entrant, double money) {
    Army army = {.count =
                     affordable(money * (needs_escort(entrant) ? SUPPORT_SHARE : 1), entrant->def)};
    army.cost = (double)army.count * entrant->def->cost;
    if (!needs_escort(entrant)) return army;
    army.escorts = affordable(money - army.cost, roster->escort.def);
    army.cost += (double)army.escorts * roster->escort.def->cost;
    return army;
}

// Whole units seldom add up to the budget, so the sum near it that suits both sides best is used.
static void match_armies(const Roster *roster, const Entrant *const sides[2], Army armies[2]) {
    enum { TRIES = 8 };
    const double leeway = 0.25;
    int dear = sides[1]->def->cost > sides[0]->def->cost;
    double least_error = INFINITY;
    for (int i = -TRIES; i <= TRIES; i++) {
        Army first = buy(roster, sides[dear], roster->budget * (1 + leeway * i / TRIES));
        Army second = buy(roster, sides[!dear], first.cost);
        double error = fabs(maths_log(first.cost / second.cost)) +
                       0.1 * fabs(maths_log(first.cost / roster->budget));
        if (error >= least_error) continue;
        least_error = error;
        armies[dear] = first;
        armies[!dear] = second;
    }
}

// Where a team draws up.
typedef struct Ground {
    float side;  // -1 on the left, and 1 on the right
    float front; // m from the middle to its next rank
    float y, width;
} Ground;

static Ground usual_ground(const MapDef *map, int team) {
    return (Ground){team ? 1 : -1, NO_MANS_LAND / 2, 0, map->planar ? 0 : INFINITY};
}

// The near edge of the team's zone, if the usual ground lies outside that and it is on that side.
static Ground ground_of(const MapDef *map, int team) {
    const float margin = 1; // m
    Ground ground = usual_ground(map, team);
    if (map_in_zone(map, team, (Vec2){{ground.side * ground.front, 0}})) return ground;
    const Deployment *zone = &map->zones.items[team];
    float near = ground.side * zone->at.x - zone->size.x / 2;
    if (near < 0) return ground;
    return (Ground){ground.side, near + margin, zone->at.y, minf(ground.width, zone->size.y)};
}

// Adds a block at the front of the ground, and moves that back past it.
static void draw_up(Node *blocks, const Entrant *entrant, int count, Ground *ground, Arena *arena) {
    float spacing = placement_spacing(entrant->def);
    int columns = mini(count, (int)ceilf(sqrtf(4 * (float)count)));
    columns = (int)clampf(ground->width / spacing, 1, (float)columns);
    int rows = (count + columns - 1) / columns;
    Node *block = node_make(arena, NODE_MAP, "", blocks),
         *at = node_make(arena, NODE_LIST, "", blocks);
    const float place[] = {ground->side * (ground->front + spacing * (float)(rows - 1) / 2),
                           ground->y};
    for (int i = 0; i < COUNT_OF(place); i++)
        node_append(arena, at,
                    node_make(arena, NODE_SCALAR, arena_printf(arena, "%.2f", place[i]), at));
    node_put(arena, block, "unit", entrant->link);
    node_put(arena, block, "at", at);
    node_printf(arena, block, "count", "%d", count);
    node_printf(arena, block, "columns", "%d", columns);
    node_append(arena, blocks, block);
    ground->front += spacing * (float)rows;
}

int roster_battle_count(const Roster *roster) {
    return 2 * roster->pairs.count * roster->venues.count;
}

BattleDef *roster_battle(const Roster *roster, int number, double spent[2], Arena *arena,
                         Errors *errors) {
    bool swapped = number % 2;
    Pair pair = roster->pairs.items[number / 2 % roster->pairs.count];
    Venue venue = roster->venues.items[number / 2 / roster->pairs.count];
    const Entrant *sides[2] = {&roster->entrants.items[pair.sides[0]],
                               &roster->entrants.items[pair.sides[1]]};
    Army armies[2] = {0};
    match_armies(roster, sides, armies);
    Node place = {
        .path = arena_printf(arena, "%s v %s", sides[0]->def->info.id, sides[1]->def->info.id),
        .line = 1,
        .column = 1};
    Node *battle = node_make(arena, NODE_MAP, "", &place),
         *teams = node_make(arena, NODE_LIST, "", &place);
    for (int team = 0; team < 2; team++) {
        int which = team != swapped;
        Node *entry = node_make(arena, NODE_MAP, "", &place),
             *blocks = node_make(arena, NODE_LIST, "", &place);
        Ground ground = ground_of(venue.map, team);
        if (armies[which].escorts)
            draw_up(blocks, &roster->escort, armies[which].escorts, &ground, arena);
        draw_up(blocks, sides[which], armies[which].count, &ground, arena);
        node_put(arena, entry, "units", blocks);
        node_append(arena, teams, entry);
        spent[team] = armies[which].cost;
    }
    node_printf(arena, battle, "map", "%s", venue.map->info.id);
    node_printf(arena, battle, "rules", "%s", venue.rules->info.id);
    node_printf(arena, battle, "time_limit", "%g", roster->seconds);
    node_put(arena, battle, "teams", teams);
    return library_build(catalog_library(roster->catalog), &battle_schema, battle, arena, errors);
}

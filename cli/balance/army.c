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

// Adds a block whose front rank is `*front` from the middle, and moves that back past it.
static void draw_up(Node *blocks, const Entrant *entrant, int count, float side, bool planar,
                    float *front, Arena *arena) {
    int columns = planar ? 1 : mini(count, (int)ceilf(sqrtf(4 * (float)count)));
    int rows = (count + columns - 1) / columns;
    float spacing = placement_spacing(entrant->def);
    Node *block = node_make(arena, NODE_MAP, "", blocks),
         *at = node_make(arena, NODE_LIST, "", blocks);
    float x = side * (*front + spacing * (float)(rows - 1) / 2);
    node_append(arena, at, node_make(arena, NODE_SCALAR, arena_printf(arena, "%.2f", x), at));
    node_append(arena, at, node_make(arena, NODE_SCALAR, "0", at));
    node_put(arena, block, "unit", entrant->link);
    node_put(arena, block, "at", at);
    node_printf(arena, block, "count", "%d", count);
    node_printf(arena, block, "columns", "%d", columns);
    node_append(arena, blocks, block);
    *front += spacing * (float)rows;
}

BattleDef *roster_battle(const Roster *roster, Pair pair, bool swapped, double spent[2],
                         Arena *arena, Errors *errors) {
    const Entrant *sides[2] = {&roster->entrants.items[pair.sides[0]],
                               &roster->entrants.items[pair.sides[1]]};
    Army armies[2] = {0};
    match_armies(roster, sides, armies);
    const MapDef *map = catalog_find(roster->catalog, &map_schema, roster->map);
    bool planar = map && map->planar;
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
        float front = NO_MANS_LAND / 2, side = team ? 1 : -1;
        if (armies[which].escorts)
            draw_up(blocks, &roster->escort, armies[which].escorts, side, planar, &front, arena);
        draw_up(blocks, sides[which], armies[which].count, side, planar, &front, arena);
        node_put(arena, entry, "units", blocks);
        node_append(arena, teams, entry);
        spent[team] = armies[which].cost;
    }
    node_printf(arena, battle, "map", "%s", roster->map);
    node_printf(arena, battle, "rules", "%s", roster->rules);
    node_printf(arena, battle, "time_limit", "%g", roster->seconds);
    node_put(arena, battle, "teams", teams);
    return library_build(catalog_library(roster->catalog), &battle_schema, battle, arena, errors);
}

#include "sim/balance/matchup.h"

static const float NO_MANS_LAND = 24;     // m between the front ranks
static const double SUPPORT_SHARE = 0.25; // of the cost of an army with support

typedef struct Army {
    int count, escorts;
    double cost;
} Army;

static bool needs_escort(const Contender *side) {
    return side->def->role == UNIT_SUPPORT;
}

static int affordable(double money, const UnitDef *def) {
    return (int)fmin(fmax(round(money / def->cost), 1), BATTLE_MAX_UNITS);
}

static Army buy(const Matchup *matchup, const Contender *side, double money) {
    Army army = {.count = affordable(money * (needs_escort(side) ? SUPPORT_SHARE : 1), side->def)};
    army.cost = (double)army.count * side->def->cost;
    if (!needs_escort(side)) return army;
    army.escorts = affordable(money - army.cost, matchup->escort.def);
    army.cost += (double)army.escorts * matchup->escort.def->cost;
    return army;
}

// Whole units seldom add up to the budget, so the sum near it that suits both sides best is used.
static void match_armies(const Matchup *matchup, Army armies[2]) {
    const Contender *sides = matchup->sides;
    enum { TRIES = 8 };
    const double leeway = 0.25;
    int dear = sides[1].def->cost > sides[0].def->cost;
    double least_error = INFINITY;
    for (int i = -TRIES; i <= TRIES; i++) {
        Army first = buy(matchup, &sides[dear], matchup->budget * (1 + leeway * i / TRIES));
        Army second = buy(matchup, &sides[!dear], first.cost);
        double error = fabs(maths_log(first.cost / second.cost)) +
                       0.1 * fabs(maths_log(first.cost / matchup->budget));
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
static void draw_up(Node *blocks, const Contender *side, int count, Ground *ground, Arena *arena) {
    float spacing = placement_spacing(side->def);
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
    node_put(arena, block, "unit", side->link);
    node_put(arena, block, "at", at);
    node_printf(arena, block, "count", "%d", count);
    node_printf(arena, block, "columns", "%d", columns);
    node_append(arena, blocks, block);
    ground->front += spacing * (float)rows;
}

BattleDef *matchup_battle(const Catalog *catalog, const Matchup *matchup, double spent[2],
                          Arena *arena, Errors *errors) {
    const Contender *sides = matchup->sides;
    Army armies[2] = {0};
    match_armies(matchup, armies);
    Node place = {.path =
                      arena_printf(arena, "%s v %s", sides[0].def->info.id, sides[1].def->info.id),
                  .line = 1,
                  .column = 1};
    Node *battle = node_make(arena, NODE_MAP, "", &place),
         *teams = node_make(arena, NODE_LIST, "", &place);
    for (int team = 0; team < 2; team++) {
        int which = team != matchup->swapped;
        Node *entry = node_make(arena, NODE_MAP, "", &place),
             *blocks = node_make(arena, NODE_LIST, "", &place);
        Ground ground = ground_of(matchup->map, team);
        if (armies[which].escorts)
            draw_up(blocks, &matchup->escort, armies[which].escorts, &ground, arena);
        draw_up(blocks, &sides[which], armies[which].count, &ground, arena);
        node_put(arena, entry, "units", blocks);
        node_append(arena, teams, entry);
        spent[team] = armies[which].cost;
    }
    node_printf(arena, battle, "map", "%s", matchup->map->info.id);
    node_printf(arena, battle, "rules", "%s", matchup->rules->info.id);
    node_printf(arena, battle, "time_limit", "%g", matchup->seconds);
    node_put(arena, battle, "teams", teams);
    return library_build(catalog_library(catalog), &battle_schema, battle, arena, errors);
}

Contender matchup_contender(const UnitDef *def, Arena *arena) {
    return (Contender){def, node_make(arena, NODE_SCALAR, def->info.id, NULL)};
}

bool matchup_admits(const UnitDef *def) {
    return def->role != UNIT_EXTRA && def->cost > 0;
}

const UnitDef *matchup_escort(const Catalog *catalog) {
    const UnitDef *best = NULL;
    for (int i = 0; i < catalog_count(catalog, &unit_schema); i++) {
        const UnitDef *def = catalog_at(catalog, &unit_schema, i);
        if (!matchup_admits(def)) continue;
        if (!best ||
            (def->role == UNIT_LINE && (best->role != UNIT_LINE || def->cost < best->cost)))
            best = def;
    }
    return best;
}

double matchup_left(const Result *start, const Result *now, int team) {
    const double steps = 1e4; // in a share: coarse enough to be the same at any cost
    double share = now->teams[team].strength / maxf(start->teams[team].strength, 1e-3f);
    return rint(share * steps) / steps;
}

// By Lanchester's square law, worth² × (1 - left²) is the same for both sides at every moment.
double fight_edge(const double left[2], const double spent[2]) {
    const double least_loss = 0.25; // or a few flawless wins would outweigh many losses
    double own = fmax(1 - left[0] * left[0], least_loss),
           other = fmax(1 - left[1] * left[1], least_loss);
    return maths_log(other / own) / 2 + maths_log(spent[1] / spent[0]);
}

double cost_rounded(double cost) {
    return cost < 50 ? fmax(round(cost), 1) : 5 * round(cost / 5);
}

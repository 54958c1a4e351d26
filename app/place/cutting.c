// What a cutting may bring to a layout, and where it lands.
#include "app/place/cutting.h"

#include <string.h>

int cutting_cost(const Cutting *cutting) {
    int64_t cost = 0;
    for (int i = 0; i < cutting->placed.count; i++)
        cost += cutting->placed.items[i].unit ? cutting->placed.items[i].unit->cost : 0;
    return cost < INT32_MAX ? (int)cost : INT32_MAX;
}

const UnitDef *market_card(Market market, const UnitDef *unit) {
    for (int i = 0; i < market.card_count; i++)
        if (market.cards[i] == unit) return unit;
    for (int i = 0; i < market.card_count; i++) {
        const UnitDef *card = market.cards[i];
        if (!strcmp(card->name, unit->name) && card->cost == unit->cost) return card;
    }
    return NULL;
}

static bool plan_has(const Plan *plan, const UnitDef *unit) {
    for (int i = 0; i < plan->placed.count; i++)
        if (plan->placed.items[i].unit == unit) return true;
    return false;
}

// A battle's file may use a locked unit, which must come back after it is cut.
static bool has_had(const Layout *layout, const UnitDef *unit) {
    for (int i = 0; i < layout->past.count; i++)
        if (plan_has(&layout->past.items[i], unit)) return true;
    return plan_has(&layout->plan, unit);
}

// What is to become of all of one kind.
typedef struct Ruling {
    const UnitDef *unit, *card; // no unit stands for the props
    const char *fault;
    int count;
} Ruling;

static Ruling rule_on(const UnitDef *unit, const Layout *layout, Market market, Arena *arena) {
    bool level = layout->only_team >= 0;
    Ruling ruling = {.unit = unit, .card = unit && level ? market_card(market, unit) : unit};
    const Lock *lock = unit ? locks_find(market.locks, &unit_schema, &unit->info) : NULL;
    if (level && !ruling.card)
        ruling.fault = unit                       ? "Not for hire here"
                       : layout_is_seated(layout) ? "A match takes no props"
                                                  : "A level takes no props";
    else if (lock && !has_had(layout, unit))
        ruling.fault = lock_advice(lock, arena);
    return ruling;
}

void cutting_vet(Cutting *cutting, const Layout *layout, Market market, Errors *errors) {
    ARRAY(Ruling) rulings = {0};
    Placeds *placed = &cutting->placed;
    int kept = 0;
    for (int i = 0; i < placed->count; i++) {
        Placed one = placed->items[i];
        int kind = 0;
        while (kind < rulings.count && rulings.items[kind].unit != one.unit)
            kind++;
        if (kind == rulings.count)
            array_push(&rulings, rule_on(one.unit, layout, market, &errors->arena));
        rulings.items[kind].count++;
        if (rulings.items[kind].fault) continue;
        one.unit = rulings.items[kind].card;
        // The level's script watches its groups, and its units are bought standing on the ground.
        if (layout->only_team >= 0) {
            one.group = NULL;
            one.height = 0;
        }
        placed->items[kept++] = one;
    }
    placed->count = kept;
    cutting->mixed &= layout->only_team < 0;
    for (int i = 0; i < rulings.count; i++) {
        const Ruling *ruling = &rulings.items[i];
        if (ruling->fault)
            errors_add(errors, "%d × %s: %s", ruling->count,
                       ruling->unit ? ruling->unit->name : "prop", ruling->fault);
    }
    array_free(&rulings);
}

int cutting_land(const Cutting *cutting, const Layout *layout, Destination to, Placeds *newcomers) {
    const MapDef *map = layout->plan.battle.map.def;
    bool facing = cutting->has_units && !cutting->mixed;
    float turn = to.turn + (facing ? layout_facing(layout, to.at) : 0);
    int team = layout_team_at(layout, to.at, to.team), aimless = 0;
    newcomers->count = 0;
    for (int i = 0; i < cutting->placed.count; i++) {
        Placed placed = cutting->placed.items[i];
        placed.at = glms_vec2_add(to.at, glms_vec2_rotate(placed.at, turn));
        placed.facing = angle_wrap(placed.facing + turn);
        bool keeps_team = cutting->mixed && placed.team < layout->plan.team_count;
        placed.team = layout_team_at(layout, placed.at, keeps_team ? placed.team : to.team);
        // Nobody changes sides because the rest of its army is near the line.
        placed.strays = facing && placed.unit && placed.team != team;
        if (placed.order.kind == ORDER_MOVE_TO) {
            Vec2 goal = glms_vec2_add(to.at, glms_vec2_rotate(placed.order.move_to, turn));
            if (map->planar) goal.y = 0;
            bool grounded = !isnan(map_ground(map, goal.x, goal.y));
            placed.order = grounded ? (Order){ORDER_MOVE_TO, goal} : (Order){.kind = ORDER_ATTACK};
            aimless += !grounded;
        }
        array_push(newcomers, placed);
    }
    return aimless;
}

const char *cutting_refusals(const Placeds *newcomers, Arena *arena) {
    const char *text = "";
    for (Refusal why = REFUSAL_NONE + 1; why <= REFUSAL_FULL; why++) {
        int count = 0;
        for (int i = 0; i < newcomers->count; i++)
            count += newcomers->items[i].refusal == why;
        if (count)
            text = arena_printf(arena, "%s%d left out: %s. ", text, count, refusal_text(why));
    }
    return text;
}

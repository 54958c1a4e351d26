// What may be placed where, and the edits of a layout.
#include "app/place/layout.h"

#include "app/place/occupancy.h"

#include <string.h>

const char *refusal_text(Refusal refusal) {
    static const char *const texts[] = {
        [REFUSAL_NONE] = "",
        [REFUSAL_NO_GROUND] = "Nothing to stand on there",
        [REFUSAL_NO_ROOM] = "No room there",
        [REFUSAL_TOO_WIDE] = "Too wide for this map",
        [REFUSAL_ON_THE_LINE] = "Pick a side of the line",
        [REFUSAL_ENEMY_SIDE] = "That is the enemy's side",
        [REFUSAL_OUT_OF_ZONE] = "Keep to the marked ground",
        [REFUSAL_BUDGET] = "Over the budget",
        [REFUSAL_FULL] = "The battle is full",
    };
    return texts[refusal];
}

float layout_top_at(const Layout *layout, Vec2 at) {
    float top = 0;
    for (int i = 0; i < layout->plan.placed.count; i++) {
        const Placed *placed = &layout->plan.placed.items[i];
        if (!placed->unit && glms_vec2_distance(placed->at, at) < placed->radius)
            top = maxf(top, placed->height + placed->thing.size.z);
    }
    return top;
}

static Refusal check_map(const MapDef *map, const Placed *placed) {
    if (isnan(placed->ground)) return REFUSAL_NO_GROUND;
    return placed->unit && !placement_fits(map, placed->unit) ? REFUSAL_TOO_WIDE : REFUSAL_NONE;
}

static bool is_in_zone(const Layout *layout, const Placed *placed) {
    if (!layout_is_seated(layout))
        return map_in_zone(layout->plan.battle.map.def, placed->team, placed->at);
    Vec2 off = glms_vec2_sub(placed->at, layout->ground.at), size = layout->ground.size;
    return fabsf(off.x) <= size.x / 2 && fabsf(off.y) <= size.y / 2;
}

static Refusal check_place(const Layout *layout, const Placed *newcomer, const Occupancy *taken) {
    const Plan *plan = &layout->plan;
    Refusal by_map = check_map(plan->battle.map.def, newcomer);
    if (by_map) return by_map;
    if (newcomer->strays || (layout->only_team >= 0 && newcomer->team != layout->only_team))
        return REFUSAL_ENEMY_SIDE;
    if (layout->only_team >= 0 && !is_in_zone(layout, newcomer)) return REFUSAL_OUT_OF_ZONE;
    if (plan->line && newcomer->unit && fabsf(newcomer->at.x) < newcomer->radius)
        return REFUSAL_ON_THE_LINE;
    return occupancy_blocks(taken, newcomer) ? REFUSAL_NO_ROOM : REFUSAL_NONE;
}

typedef struct Ledger {
    const MapDef *map;
    int heads, things;
    double spare_cover; // m²
    int spent[MAX_TEAMS];
} Ledger;

static Ledger ledger_on(const MapDef *map) {
    return (Ledger){map, .spare_cover = map_most_cover(map) -
                                        map_cover(map, map->things.items, map->things.count)};
}

static Ledger entered(Ledger ledger, const Placed *placed) {
    ledger.heads += placed->unit ? unit_def_head_count(placed->unit) : 0;
    ledger.things += !placed->unit;
    ledger.spare_cover -= map_cover(ledger.map, &placed->thing, !placed->unit);
    if (placed->unit && !placed->fixed) ledger.spent[placed->team] += placed->unit->cost;
    return ledger;
}

static Refusal check_means(const Layout *layout, Ledger *ledger, const Placed *newcomer) {
    Ledger after = entered(*ledger, newcomer);
    int budget = layout->plan.battle.budget;
    if (after.heads > BATTLE_MAX_UNITS || after.things > LAYOUT_MOST_THINGS ||
        after.spare_cover < 0)
        return REFUSAL_FULL;
    if (newcomer->unit && budget && after.spent[newcomer->team] > budget) return REFUSAL_BUDGET;
    *ledger = after;
    return REFUSAL_NONE;
}

Refusal layout_check(const Layout *layout, Placeds *newcomers, bool moving) {
    if (!newcomers->count) return REFUSAL_NONE;
    Ledger ledger = ledger_on(layout->plan.battle.map.def);
    Occupancy taken = occupancy_make(layout->plan.placed.count + newcomers->count);
    for (int i = 0; i < layout->plan.placed.count; i++) {
        const Placed *placed = &layout->plan.placed.items[i];
        if (moving && placed->selected) continue;
        ledger = entered(ledger, placed);
        occupancy_add(&taken, placed);
    }
    Refusal first = REFUSAL_NONE;
    for (int i = 0; i < newcomers->count; i++) {
        Placed *newcomer = &newcomers->items[i];
        layout_settle(layout, newcomer);
        newcomer->refusal = check_place(layout, newcomer, &taken);
        if (!newcomer->refusal) newcomer->refusal = check_means(layout, &ledger, newcomer);
        // On a planar map different places can settle on the same one.
        if (!newcomer->refusal) occupancy_add(&taken, newcomer);
        if (!first) first = newcomer->refusal;
    }
    occupancy_free(&taken);
    return first;
}

static void begin_edit(Layout *layout, bool same_step) {
    if (same_step) layout->plan.revision = ++layout->revisions;
    if (!same_step) layout_checkpoint(layout);
}

int layout_add(Layout *layout, Placeds *newcomers, bool same_step, Refusal *why) {
    *why = layout_check(layout, newcomers, false);
    int added = 0;
    for (int i = 0; i < newcomers->count; i++) {
        Placed newcomer = newcomers->items[i];
        if (newcomer.refusal) continue;
        if (!added++) begin_edit(layout, same_step);
        newcomer.serial = NO_SERIAL;
        newcomer.thing_serial = 0;
        newcomer.selected = false;
        array_push(&layout->plan.placed, newcomer);
    }
    return added;
}

void layout_select_all(Layout *layout, bool selected) {
    Placeds *placed = &layout->plan.placed;
    for (int i = 0; i < placed->count; i++)
        placed->items[i].selected = selected && !placed->items[i].fixed;
}

int layout_selected_count(const Layout *layout) {
    int count = 0;
    for (int i = 0; i < layout->plan.placed.count; i++)
        count += layout->plan.placed.items[i].selected;
    return count;
}

int layout_remove(Layout *layout, bool same_step) {
    int removed = layout_selected_count(layout), kept = 0;
    if (removed) begin_edit(layout, same_step);
    Placeds *placed = &layout->plan.placed;
    for (int i = 0; i < placed->count; i++)
        if (!placed->items[i].selected) placed->items[kept++] = placed->items[i];
    placed->count = kept;
    return removed;
}

static void select_teams(Layout *layout, int first, int last) {
    for (int i = 0; i < layout->plan.placed.count; i++) {
        Placed *placed = &layout->plan.placed.items[i];
        placed->selected =
            placed->unit && !placed->fixed && placed->team >= first && placed->team <= last;
    }
}

int layout_clear_team(Layout *layout, int team) {
    select_teams(layout, team, team);
    return layout_remove(layout, false);
}

static bool has_ground(const MapDef *map, Vec2 at) {
    return !isnan(map_ground(map, at.x, at.y));
}

static bool keeps_ground(const MapDef *from, const MapDef *to, Vec2 at) {
    bool inside = map_covers(to, at);
    return has_ground(to, at) || (inside && !has_ground(from, at));
}

bool layout_map_suits(const Plan *plan, const MapDef *map) {
    const MapDef *old = plan->battle.map.def;
    Ledger ledger = ledger_on(map);
    for (int i = 0; i < plan->placed.count; i++) {
        const Placed *placed = &plan->placed.items[i];
        ledger = entered(ledger, placed);
        if (ledger.spare_cover < 0 || !keeps_ground(old, map, placed->at) ||
            (map->planar && fabsf(placed->at.y) > placed->radius) ||
            (placed->unit && !placement_fits(map, placed->unit)) ||
            (placed->order.kind == ORDER_MOVE_TO && !keeps_ground(old, map, placed->order.move_to)))
            return false;
    }
    for (int team = 0; team < plan->team_count; team++) {
        const ObjectiveDef *objective = &plan->teams[team].objective;
        if (objective->kind == OBJECTIVE_HOLD && !keeps_ground(old, map, objective->at))
            return false;
    }
    return true;
}

int layout_set_map(Layout *layout, const MapDef *map) {
    layout_checkpoint(layout);
    layout->plan.battle.map.def = map;
    Ledger ledger = ledger_on(map);
    for (int i = 0; i < layout->plan.placed.count; i++) {
        Placed *placed = &layout->plan.placed.items[i];
        bool off_the_plane = map->planar && fabsf(placed->at.y) > placed->radius;
        layout_settle(layout, placed);
        Ledger after = entered(ledger, placed);
        placed->selected = off_the_plane || check_map(map, placed) || after.spare_cover < 0;
        if (!placed->selected) ledger = after;
        if (placed->order.kind == ORDER_MOVE_TO && !has_ground(map, placed->order.move_to))
            placed->order = (Order){.kind = ORDER_ATTACK};
    }
    for (int team = 0; team < layout->plan.team_count; team++) {
        ObjectiveDef *objective = &layout->plan.teams[team].objective;
        if (objective->kind == OBJECTIVE_HOLD && !has_ground(map, objective->at))
            objective->kind = OBJECTIVE_KILL_ALL;
    }
    return layout_remove(layout, true);
}

int layout_set_team_count(Layout *layout, int count) {
    layout_checkpoint(layout);
    Plan *plan = &layout->plan;
    select_teams(layout, count, plan->team_count - 1);
    int lost = layout_remove(layout, true);
    memmove(&plan->teams[count], &plan->teams[plan->team_count],
            (size_t)plan->neutral_count * sizeof(TeamDef));
    for (Placed *placed = plan->placed.items; placed < plan->placed.items + plan->placed.count;
         placed++)
        if (placed->unit && placed->team >= plan->team_count)
            placed->team += count - plan->team_count;
    for (int team = plan->team_count; team < count; team++) {
        library_defaults(NULL, &team_schema, &plan->teams[team], &layout->arena);
        plan->teams[team].name = arena_printf(&layout->arena, "Team %d", team + 1);
    }
    plan->team_count = count;
    plan->line &= count == 2;
    if (count != 2) plan->left_team = 0;
    return lost;
}

void layout_set_solver(Layout *layout, SolverKind solver) {
    if (layout->plan.battle.solver == solver) return;
    layout_checkpoint(layout);
    layout->plan.battle.solver = solver;
}

static Vec2 selection_middle(const Layout *layout) {
    Vec2 sum = {{0, 0}};
    for (int i = 0; i < layout->plan.placed.count; i++)
        if (layout->plan.placed.items[i].selected)
            sum = glms_vec2_add(sum, layout->plan.placed.items[i].at);
    return glms_vec2_divs(sum, (float)maxi(layout_selected_count(layout), 1));
}

void layout_preview(const Layout *layout, Motion motion, Placeds *moved) {
    Vec2 middle = selection_middle(layout);
    float hand = motion.flip ? -1 : 1;
    moved->count = 0;
    for (int i = 0; i < layout->plan.placed.count; i++) {
        Placed placed = layout->plan.placed.items[i];
        if (!placed.selected) continue;
        Vec2 arm = {{placed.at.x - middle.x, (placed.at.y - middle.y) * hand}};
        placed.at =
            glms_vec2_add(glms_vec2_add(middle, motion.shift), glms_vec2_rotate(arm, motion.turn));
        placed.facing = angle_wrap(placed.facing * hand + motion.turn);
        placed.team = layout_team_at(layout, placed.at, placed.team);
        array_push(moved, placed);
    }
}

Refusal layout_move(Layout *layout, Motion motion) {
    Placeds moved = {0}, *placed = &layout->plan.placed;
    layout_preview(layout, motion, &moved);
    Refusal refusal = layout_check(layout, &moved, true);
    if (!refusal && moved.count) layout_checkpoint(layout);
    for (int i = 0, next = 0; !refusal && next < moved.count; i++)
        if (placed->items[i].selected) placed->items[i] = moved.items[next++];
    array_free(&moved);
    return refusal;
}

int layout_mirror(Layout *layout, Refusal *why) {
    Placeds twins = {0};
    layout_preview(layout, (Motion){0}, &twins);
    for (int i = 0; i < twins.count; i++) {
        Placed *twin = &twins.items[i];
        twin->at.x = -twin->at.x;
        twin->order.move_to.x = -twin->order.move_to.x;
        twin->facing = angle_wrap(PI - twin->facing);
        twin->team = layout_team_at(layout, twin->at, (twin->team + 1) % layout->plan.team_count);
    }
    int added = layout_add(layout, &twins, false, why);
    array_free(&twins);
    return added;
}

int layout_order(Layout *layout, Order order) {
    Vec2 shift = glms_vec2_sub(order.move_to, selection_middle(layout));
    int ordered = 0;
    for (int i = 0; i < layout->plan.placed.count; i++) {
        Placed *placed = &layout->plan.placed.items[i];
        if (!placed->selected || !placed->unit) continue;
        if (!ordered++) layout_checkpoint(layout);
        placed->order = order;
        Vec2 goal = glms_vec2_add(placed->at, shift);
        if (order.kind == ORDER_MOVE_TO && has_ground(layout->plan.battle.map.def, goal))
            placed->order.move_to = goal;
    }
    return ordered;
}

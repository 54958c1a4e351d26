#include "cli/prove/muster.h"

#include "base/to_json.h"
#include "sim/campaign/army.h"

#include <string.h>

enum { LARGEST_BLOCK = 200, PLACES_TRIED = 40 };

static const float CLEARANCE = 4; // m from any enemy

static Vec2 enemy_middle(const BattleDef *battle) {
    Vec2 sum = {0};
    int count = 0;
    for (int team = CAMPAIGN_PLAYER + 1; team < battle_def_sides(battle); team++)
        for (int i = 0; i < battle->teams.items[team].units.count; i++, count++)
            sum = glms_vec2_add(sum, battle->teams.items[team].units.items[i].at);
    for (const CueDef *cue = battle->script.items;
         cue < battle->script.items + battle->script.count; cue++) {
        int team = cue->has_spawn ? cue_team(battle, cue->team) : CAMPAIGN_PLAYER;
        if (team == CAMPAIGN_PLAYER || team >= battle_def_sides(battle)) continue;
        sum = glms_vec2_add(sum, cue->spawn.at);
        count++;
    }
    return glms_vec2_divs(sum, (float)maxi(count, 1));
}

Recruiter recruiter_make(const LevelDef *level, const Catalog *catalog, Arena *arena) {
    Recruiter recruiter = {.level = level,
                           .ground = level_ground(level),
                           .enemy = enemy_middle(&level->start),
                           .rng = rng_make((uint64_t)level->start.seed, 0)};
    library_defaults(catalog_library(catalog), &placement_schema, &recruiter.blank, arena);
    int count = catalog_count(catalog, &unit_schema);
    const UnitDef **offer = recruiter.offer.items = ARENA_NEW(arena, const UnitDef *, count);
    for (int i = 0; i < count; i++) {
        const UnitDef *unit = catalog_at(catalog, &unit_schema, i);
        if (!level_offers(level, catalog, unit) || unit->cost > level->start.budget ||
            !placement_fits(level->start.map.def, unit))
            continue;
        int place = rng_below(&recruiter.rng, recruiter.offer.count + 1);
        offer[recruiter.offer.count++] = offer[place];
        offer[place] = unit;
    }
    return recruiter;
}

LevelDef muster_level(const LevelDef *level, Muster *army) {
    LevelDef copy = *level;
    copy.army.items = army->blocks;
    copy.army.count = army->count;
    return copy;
}

static Spot *spots_of(const BattleDef *battle, int team, const PlacementDef *block, Arena *arena) {
    Spot *spots = ARENA_NEW(arena, Spot, block->count);
    placement_spots(battle, team, block, spots);
    return spots;
}

static bool comes_within(const Spot *spots, int count, Vec2 at, float distance) {
    for (int i = 0; i < count; i++)
        if (glms_vec2_distance(spots[i].at, at) < distance) return true;
    return false;
}

// Whether one of the player's blocks is on the player's ground, and clear of all else.
static bool has_room(const LevelDef *level, const BattleDef *battle, const PlacementDef *block,
                     Arena *arena) {
    Vec2 stray;
    bool room = !level_strays(level, battle, block, &stray);
    const Spot *own = spots_of(battle, CAMPAIGN_PLAYER, block, arena);
    float radius = unit_def_radius(block->unit.def);
    for (int i = 0; i < battle->things.count && room; i++) {
        const ThingDef *thing = &battle->things.items[i];
        float reach = glms_vec2_norm((Vec2){{thing->size.x, thing->size.y}}) / 2;
        room = !comes_within(own, block->count, thing->at, radius + reach);
    }
    for (int team = 0; team < battle->teams.count; team++)
        for (int i = 0; i < battle->teams.items[team].units.count && room; i++) {
            const PlacementDef *other = &battle->teams.items[team].units.items[i];
            const Spot *spots = spots_of(battle, team, other, arena);
            float gap = radius + unit_def_radius(other->unit.def) +
                        (team == CAMPAIGN_PLAYER ? 0 : CLEARANCE);
            for (int k = 0; k < other->count && other != block && room; k++)
                room = !comes_within(own, block->count, spots[k].at, gap);
        }
    return room;
}

static bool fits(const Recruiter *recruiter, Muster *army) {
    Arena arena = {0};
    LevelDef level = muster_level(recruiter->level, army);
    const BattleDef *battle = level_solved(&level, &arena);
    const TeamDef *player = &battle->teams.items[CAMPAIGN_PLAYER];
    bool room = battle_def_heads(battle) <= BATTLE_MAX_UNITS;
    for (int i = player->units.count - army->count; i < player->units.count && room; i++)
        room = has_room(&level, battle, &player->units.items[i], &arena);
    arena_free(&arena);
    return room;
}

// Some way back from where the player's ground comes nearest to the enemy, or else anywhere on it.
static Vec2 draw_place(Recruiter *recruiter, const UnitDef *unit, bool anywhere) {
    const Deployment *ground = &recruiter->ground;
    bool hangs_back = unit->role == UNIT_RANGED || unit->role == UNIT_SUPPORT;
    float back = rng_range(&recruiter->rng, 2, 14) + (hangs_back ? 8.0f : 0);
    float aside = 4 * rng_bell(&recruiter->rng);
    Vec2 away = glms_vec2_normalize(glms_vec2_sub(ground->at, recruiter->enemy));
    Vec2 shift = {{back * away.x - aside * away.y, back * away.y + aside * away.x}}, at;
    for (int axis = 0; axis < 2; axis++) {
        float low = ground->at.raw[axis] - ground->size.raw[axis] / 2,
              high = low + ground->size.raw[axis];
        at.raw[axis] =
            roundf(anywhere ? rng_range(&recruiter->rng, low, high)
                            : clampf(recruiter->enemy.raw[axis], low, high) + shift.raw[axis]) +
            0.0f;
    }
    if (recruiter->level->start.map.def->planar) at.y = 0;
    return at;
}

static Order draw_order(Recruiter *recruiter) {
    const ObjectiveDef *goal = &recruiter->level->start.teams.items[CAMPAIGN_PLAYER].objective;
    float roll = rng_range(&recruiter->rng, 0, 1);
    if (goal->kind == OBJECTIVE_HOLD && roll < 0.5f)
        return (Order){.kind = ORDER_MOVE_TO, .move_to = goal->at};
    bool holds = roll < (goal->kind == OBJECTIVE_SURVIVE ? 0.5f : 0.1f);
    return (Order){.kind = holds ? ORDER_HOLD : ORDER_ATTACK};
}

// Adds a block wherever there is room, with fewer units if there is none for all.
static void add_block(Recruiter *recruiter, Muster *army, const UnitDef *unit, int count) {
    PlacementDef *block = &army->blocks[army->count++];
    *block = recruiter->blank;
    block->unit.def = unit;
    block->order = draw_order(recruiter);
    for (block->count = mini(count, LARGEST_BLOCK); block->count;
         block->count = block->count * 3 / 4)
        for (int i = 0; i < PLACES_TRIED; i++) {
            block->at = draw_place(recruiter, unit, i >= PLACES_TRIED / 2);
            if (fits(recruiter, army)) return;
        }
    army->count--;
}

static int money_left(const Recruiter *recruiter, Muster *army) {
    LevelDef level = muster_level(recruiter->level, army);
    return level.start.budget - level_cost(&level);
}

static const UnitDef *draw_unit(Recruiter *recruiter) {
    return recruiter->offer.items[rng_below(&recruiter->rng, recruiter->offer.count)];
}

Muster muster_fresh(Recruiter *recruiter, const UnitDef *lead, int others) {
    Muster army = {0};
    for (int i = 0; i < others; i++) {
        const UnitDef *unit = draw_unit(recruiter);
        float money = rng_range(&recruiter->rng, 0.2f, 0.6f) * (float)money_left(recruiter, &army);
        if (unit != lead) add_block(recruiter, &army, unit, (int)(money / (float)unit->cost));
    }
    add_block(recruiter, &army, lead, money_left(recruiter, &army) / lead->cost);
    return army;
}

Muster muster_varied(Recruiter *recruiter, const Muster *army) {
    Muster varied = *army;
    int index = rng_below(&recruiter->rng, army->count), way = rng_below(&recruiter->rng, 3);
    const UnitDef *unit = way ? draw_unit(recruiter) : army->blocks[index].unit.def;
    if (way == 1 && army->count < MUSTER_MOST_BLOCKS && army->blocks[index].count > 1)
        varied.blocks[index].count = army->blocks[index].count * 2 / 3;
    else
        varied.blocks[index] = varied.blocks[--varied.count];
    add_block(recruiter, &varied, unit, money_left(recruiter, &varied) / unit->cost);
    return fits(recruiter, &varied) ? varied : (Muster){0};
}

Muster muster_thinned(const Recruiter *recruiter, const Muster *army, float share) {
    Muster thinned = *army;
    for (int i = 0; i < army->count; i++)
        thinned.blocks[i].count = maxi((int)(share * (float)army->blocks[i].count), 1);
    return fits(recruiter, &thinned) ? thinned : (Muster){0};
}

// A JSON string is YAML too.
static const char *spell_id(const char *id, Arena *arena) {
    if (!id[strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789_-")] && strcmp(id, "null") != 0)
        return id;
    json_t *text = to_json_text(id);
    char *quoted = json_dumps(text, JSON_ENCODE_ANY);
    id = arena_printf(arena, "%s", quoted);
    free(quoted);
    json_decref(text);
    return id;
}

const char *muster_text(const Muster *army, const char *indent, Arena *arena) {
    const char *text = arena_printf(arena, "%ssolution:\n", indent);
    for (const PlacementDef *block = army->blocks; block < army->blocks + army->count; block++) {
        const char *order = block->order.kind == ORDER_HOLD ? ", order: hold" : "";
        if (block->order.kind == ORDER_MOVE_TO)
            order = arena_printf(arena, ", order: {move_to: [%.9g, %.9g]}", block->order.move_to.x,
                                 block->order.move_to.y);
        text = arena_printf(arena, "%s%s  - {unit: %s, at: [%g, %g], count: %d%s}\n", text, indent,
                            spell_id(block->unit.def->info.id, arena), block->at.x, block->at.y,
                            block->count, order);
    }
    return text;
}

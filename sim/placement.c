#include "sim/placement.h"

#include "sim/battle_def.h"

static const float ELBOW_ROOM = 0.5f; // m between neighbours, unless a spacing is given

static const char *const order_kinds[] = {"attack", "hold", "idle", "move_to", NULL};

static const Field order_fields[] = {
    {FIELD(Order, kind, ENUM), .choices = order_kinds,
     .help = "Seek the enemy, fight from this spot, only stand, or walk to a place"},
    {FIELD(Order, move_to, VEC2), RANGE_OF_PLACE, .help = "Where to walk"},
};

const Schema order_schema = {SCHEMA(Order, order_fields), .name = "order", .variant = true,
                             .help = "What a block of units sets out to do."};

static const Field placement_fields[] = {
    {FIELD(PlacementDef, unit, REF), .required = true, .schema = &unit_schema,
     .help = "Who stands here"},
    {FIELD(PlacementDef, at, VEC2), .required = true, RANGE_OF_PLACE,
     .help = "The centre of the block"},
    {FIELD(PlacementDef, count, INT), .fallback = "1", .min = 1, .max = BATTLE_MAX_UNITS,
     .help = "How many units"},
    {FIELD(PlacementDef, columns, INT), .max = BATTLE_MAX_UNITS,
     .help = "How many stand side by side; 0 makes the block about twice as wide as deep"},
    {FIELD(PlacementDef, spacing, FLOAT), .fallback = "auto", .max = 100, .unit = "m",
     .help = "From one unit to the next; by default what suits their size"},
    {FIELD(PlacementDef, facing, ANGLE), .fallback = "auto", .min = -360, .max = 360,
     .help = "From +x toward +y; by default toward the enemy"},
    {FIELD(PlacementDef, height, FLOAT), .max = 200, .unit = "m",
     .help = "How far above the ground they start"},
    {FIELD(PlacementDef, order, BLOCK), .schema = &order_schema, .help = "What they do"},
    {FIELD(PlacementDef, group, NAME), .help = "What cues call them. Blocks may share one"},
};

static void finish_placement(void *def, Review *review) {
    const PlacementDef *block = def;
    REVIEW_UNUSED(review, {block->count == 1 && block->columns > 1, "columns", "without a count"},
                  {block->count == 1 && !isnan(block->spacing), "spacing", "without a count"});
}

const Schema placement_schema = {SCHEMA(PlacementDef, placement_fields), .name = "placement",
                                 .finish = finish_placement,
                                 .help = "One unit, or a block of them."};

static Vec3 block_center(const PlacementDef *placement) {
    return v3(placement->at.x, placement->at.y, 0);
}

// Toward the middle of the nearest enemy army; with none, the way it is sent, or +x.
static float default_facing(const BattleDef *def, int team, const PlacementDef *placement) {
    Vec3 here = block_center(placement), way = V3_ZERO;
    if (placement->order.kind == ORDER_MOVE_TO)
        way = v3_sub(v3(placement->order.move_to.x, placement->order.move_to.y, 0), here);
    float nearest = INFINITY;
    for (int t = 0; t < def->teams.count; t++) {
        const TeamDef *enemy = &def->teams.items[t];
        if (t == team || enemy->neutral || !enemy->units.count) continue;
        Vec3 sum = V3_ZERO;
        int count = 0;
        // A sample will do, and keeps an army of single units from taking quadratic time.
        for (int i = 0; i < enemy->units.count; i += 1 + enemy->units.count / 256) {
            const PlacementDef *block = &enemy->units.items[i];
            sum = v3_mad(sum, block_center(block), (float)block->count);
            count += block->count;
        }
        Vec3 to_enemy = v3_sub(v3_scale(sum, 1 / (float)count), here);
        if (v3_length(to_enemy) >= nearest) continue;
        nearest = v3_length(to_enemy);
        way = to_enemy;
    }
    return v3_yaw(way);
}

typedef ARRAY(const UnitDef *) Company;

static void company_add(Company *company, const UnitDef *unit) {
    for (int i = 0; i < company->count; i++)
        if (company->items[i] == unit) return;
    if (unit) array_push(company, unit);
}

static float half_width(const UnitDef *unit) {
    float widest = 0;
    for (int i = 0; i < unit->skeleton.def->parts.count; i++) {
        const PartDef *part = &unit->skeleton.def->parts.items[i];
        widest =
            maxf(widest, fabsf(part->center.y) + fabsf(part->shape.half.y) + part->shape.radius);
    }
    return widest * unit->scale;
}

static void add_kind(void *company, const AbilityDef *ability, const EffectDef *effect) {
    (void)ability;
    company_add(company, effect->unit.def);
}

// A unit and all that it rides, carries, summons and turns anybody into.
static Company company_of(const UnitDef *unit) {
    Company company = {0};
    FREE_ON_FAILURE(company.items);
    company_add(&company, unit);
    for (int i = 0; i < company.count; i++) {
        const UnitDef *member = company.items[i];
        company_add(&company, member->mount.def);
        for (int k = 0; k < member->crew.count; k++)
            company_add(&company, member->crew.items[k].def);
        ability_visit_effects(member, add_kind, &company);
    }
    return company;
}

bool placement_fits(const MapDef *map, const UnitDef *unit) {
    if (map_fits(map, INFINITY)) return true;
    Company company = company_of(unit);
    float widest = 0;
    for (int i = 0; i < company.count; i++)
        widest = maxf(widest, half_width(company.items[i]));
    array_free(&company);
    return map_fits(map, widest);
}

static void note_summons(void *summons, const AbilityDef *ability, const EffectDef *effect) {
    (void)ability;
    *(bool *)summons |= effect->effect == EFFECT_SUMMON;
}

bool placement_summons(const UnitDef *unit) {
    Company company = company_of(unit);
    bool summons = false;
    for (int i = 0; i < company.count; i++)
        ability_visit_effects(company.items[i], note_summons, &summons);
    array_free(&company);
    return summons;
}

float placement_spacing(const UnitDef *unit) {
    return 2 * unit_def_radius(unit) + ELBOW_ROOM;
}

void placement_spots(const BattleDef *def, int team, const PlacementDef *placement, Spot *spots) {
    int count = placement->count;
    int columns = placement->columns ? placement->columns : (int)ceilf(sqrtf(2 * (float)count));
    if (!placement->columns && def->map.def->planar) columns = 1;
    columns = clampi(columns, 1, maxi(count, 1));
    int rows = (count + columns - 1) / columns;
    float facing = placement->facing, spacing = placement->spacing;
    if (isnan(facing)) facing = default_facing(def, team, placement);
    // A planar map has room only for one file of units, who face along it.
    if (def->map.def->planar) facing = maths_cos(facing) < 0 ? PI : 0;
    if (isnan(spacing)) spacing = placement_spacing(placement->unit.def);
    Vec3 forward = v3_from_yaw(facing), left = v3_cross(V3_UP, forward);
    for (int i = 0; i < count; i++) {
        int row = i / columns, in_row = mini(columns, count - row * columns);
        float ahead = (float)(rows - 1) / 2 - (float)row;
        float aside = (float)(i % columns) - (float)(in_row - 1) / 2;
        Vec3 at =
            v3_mad(block_center(placement), v3_mad(v3_scale(forward, ahead), left, aside), spacing);
        spots[i] = (Spot){.at = {{at.x, at.y}}, .facing = facing};
    }
}

int placement_heads(const PlacementDef *placement) {
    return placement->count * unit_def_head_count(placement->unit.def);
}

bool placement_check_place(const MapDef *map, const Vec2 *at, const char *key, Critic critic) {
    return map_covers(map, *at) ||
           critic_refuse(critic, at, key,
                         "[%g, %g] is off the map '%s', where x is within ±%g and y ±%g m", at->x,
                         at->y, map->info.id, map->size.x / 2, map->size.y / 2);
}

bool placement_check_order(const MapDef *map, const Order *order, Critic critic) {
    return order->kind != ORDER_MOVE_TO ||
           placement_check_place(map, &order->move_to, "move_to", critic);
}

bool placement_check(const BattleDef *def, int team, const PlacementDef *block, Critic critic) {
    const MapDef *map = def->map.def;
    if (!placement_fits(map, block->unit.def))
        return critic_refuse(critic, &block->unit, "unit",
                             "'%s' is too wide for the planar map '%s'", block->unit.def->info.id,
                             map->info.id);
    Spot *spots = NEW(Spot, block->count);
    FREE_ON_FAILURE(spots);
    placement_spots(def, team, block, spots);
    bool sound = placement_check_place(map, &block->at, "at", critic);
    for (int i = 0; i < block->count && sound; i++) {
        Vec2 at = spots[i].at;
        if (!map_covers(map, at) || isnan(map_ground(map, at.x, at.y)))
            sound = critic_refuse(critic, &block->at, "at",
                                  "puts a unit at [%.4g, %.4g], off the ground of the map '%s'",
                                  at.x, at.y, map->info.id);
    }
    sound &= placement_check_order(map, &block->order, critic);
    free(spots);
    return sound;
}

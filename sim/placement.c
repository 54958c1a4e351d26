// Where the units of a block stand.
#include "sim/battle_def.h"

static const float ELBOW_ROOM = 0.5f; // m between neighbours, unless a spacing is given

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
        if (t == team || !enemy->units.count) continue;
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

bool placement_fits(const MapDef *map, const UnitDef *unit) {
    if (map_fits(map, INFINITY)) return true;
    Company company = {0};
    company_add(&company, unit);
    float widest = 0;
    for (int i = 0; i < company.count; i++) {
        const UnitDef *member = company.items[i];
        widest = maxf(widest, half_width(member));
        company_add(&company, member->mount.def);
        for (int k = 0; k < member->crew.count; k++)
            company_add(&company, member->crew.items[k].def);
        for (int k = 0; k < member->abilities.count; k++)
            company_add(&company, member->abilities.items[k].unit.def);
    }
    array_free(&company);
    return map_fits(map, widest);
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
    if (def->map.def->planar) facing = cosf(facing) < 0 ? PI : 0;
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

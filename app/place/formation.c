#include "app/place/formation.h"

enum { SURPRISE_BUDGET = 2000, SURPRISE_KINDS = 3, SURPRISE_MOST_OF_A_KIND = 60 };

static const float ELBOW_ROOM_M = 0.45f, RANK_WIDTH_M = 12, FRONT_M = 6, RANK_GAP_M = 1;

static float spacing_of(const Placed *model) {
    if (model->unit) return 2 * unit_def_radius(model->unit) + ELBOW_ROOM_M;
    // A hair's gap keeps crates from starting in contact.
    return maxf(maxf(model->thing.size.x, model->thing.size.y) + 0.01f, 2 * ELBOW_ROOM_M);
}

Vec2 formation_line(const Placed *model, Vec2 from, Vec2 to, Placeds *out) {
    float spacing = spacing_of(model);
    Vec2 along = glms_vec2_normalize(glms_vec2_sub(to, from));
    int count = (int)minf(glms_vec2_distance(from, to) / spacing + 1, FORMATION_MOST);
    Placed copy = *model;
    if (!copy.unit && count > 1)
        copy.facing =
            atan2f(along.y, along.x) - (copy.thing.size.y > copy.thing.size.x ? PI / 2 : 0);
    for (int i = 0; i < count; i++) {
        copy.at = glms_vec2_muladds(along, (float)i * spacing, from);
        array_push(out, copy);
    }
    return copy.at;
}

void formation_block(const Placed *model, Vec2 from, Vec2 to, Placeds *out) {
    float spacing = spacing_of(model);
    Vec2 span = glms_vec2_sub(to, from);
    int files = (int)minf(fabsf(span.y) / spacing + 1, FORMATION_MOST);
    int ranks =
        mini((int)minf(fabsf(span.x) / spacing + 1, FORMATION_MOST), FORMATION_MOST / files);
    Placed copy = *model;
    for (int rank = 0; rank < ranks; rank++)
        for (int file = 0; file < files; file++) {
            copy.at = (Vec2){{from.x + copysignf((float)rank * spacing, span.x),
                              from.y + copysignf((float)file * spacing, span.y)}};
            array_push(out, copy);
        }
}

// Ranks of one kind, from `depth` metres behind the line. Returns the depth behind them.
static float draw_up(const Layout *layout, Placed model, int count, float depth, Placeds *out) {
    const Plan *plan = &layout->plan;
    int turns = (model.team + plan->team_count - plan->left_team) % plan->team_count;
    float bearing = PI + 2 * PI * (float)turns / (float)plan->team_count;
    float spacing = spacing_of(&model);
    // Many teams share the ground like slices of a cake.
    float slice = plan->team_count > 2 ? depth * tanf(PI / (float)plan->team_count) : INFINITY;
    int files = maxi((int)(minf(RANK_WIDTH_M, slice) / spacing), 1);
    for (int first = 0; first < count; first += files) {
        int abreast = mini(count - first, files);
        for (int file = 0; file < abreast; file++) {
            Vec2 local = {
                {depth + spacing / 2, ((float)file - (float)(abreast - 1) / 2) * spacing}};
            model.at = glms_vec2_rotate(local, bearing);
            model.at.y += layout->ground.at.y;
            model.facing = angle_wrap(bearing + PI);
            array_push(out, model);
        }
        depth += spacing;
    }
    return depth + RANK_GAP_M;
}

static bool hangs_back(const UnitDef *unit) {
    return unit->role == UNIT_RANGED || unit->role == UNIT_SUPPORT;
}

// The first kind at or after a random one that fits the map and the purse, or NULL.
static const UnitDef *draw_kind(const MapDef *map, const UnitDef *const *roster, int count,
                                int purse, bool front, Rng *dice) {
    int start = rng_below(dice, count);
    for (int i = 0; i < count; i++) {
        const UnitDef *unit = roster[(start + i) % count];
        if (unit->cost <= purse && placement_fits(map, unit) && !(front && hangs_back(unit)))
            return unit;
    }
    return NULL;
}

static void raise_army(const Layout *layout, int team, const UnitDef *const *roster, int count,
                       Rng *dice, Placeds *out) {
    int purse = layout->plan.battle.budget ? layout->plan.battle.budget : SURPRISE_BUDGET;
    float edge = fabsf(layout->ground.at.x) - layout->ground.size.x / 2;
    float depth = edge > 0 ? edge : FRONT_M;
    for (int left = SURPRISE_KINDS; left > 0; left--) {
        const UnitDef *unit =
            draw_kind(layout->plan.battle.map.def, roster, count, purse, left > 1, dice);
        if (!unit) continue;
        int bought = clampi(purse / left / maxi(unit->cost, 1), 1, SURPRISE_MOST_OF_A_KIND);
        purse -= bought * unit->cost;
        depth = draw_up(layout, (Placed){.unit = unit, .team = team}, bought, depth, out);
    }
}

void formation_surprise(Layout *layout, const UnitDef *const *roster, int count, Rng *dice) {
    if (!count) return;
    layout_checkpoint(layout);
    for (int i = 0; i < layout->plan.placed.count; i++) {
        Placed *placed = &layout->plan.placed.items[i];
        placed->selected = placed->unit && !placed->fixed;
    }
    layout_remove(layout, true);
    Placeds recruits = {0};
    for (int team = 0; team < layout->plan.team_count; team++)
        if (layout->only_team < 0 || team == layout->only_team)
            raise_army(layout, team, roster, count, dice, &recruits);
    Refusal ignored;
    layout_add(layout, &recruits, true, &ignored);
    array_free(&recruits);
}

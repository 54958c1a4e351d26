// A selection as YAML.
#include "app/place/cutting_text.h"
#include "base/save.h"

static const float STEPS_A_METRE = 1000, STEPS_A_DEGREE = 10;

// Adding zero makes -0 plain.
static Vec2 tidy(Vec2 at) {
    return (Vec2){{roundf(at.x * STEPS_A_METRE) / STEPS_A_METRE + 0.0f,
                   roundf(at.y * STEPS_A_METRE) / STEPS_A_METRE + 0.0f}};
}

static Placed tidied(Placed placed) {
    double degrees = round(placed.facing * 180 / GLM_PI * STEPS_A_DEGREE) / STEPS_A_DEGREE;
    placed.facing = (float)(degrees * (GLM_PI / 180)) + 0.0f;
    placed.at = tidy(placed.at);
    placed.order.move_to = tidy(placed.order.move_to);
    return placed;
}

static CuttingDef *def_of(const Cutting *cutting, Arena *arena) {
    const Placeds *placed = &cutting->placed;
    CuttingDef *def = ARENA_NEW(arena, CuttingDef, 1);
    def->teams.items = ARENA_NEW(arena, Ranks, MAX_TEAMS);
    def->things.items = ARENA_NEW(arena, ThingDef, mini(placed->count, LAYOUT_MOST_THINGS));
    for (int i = 0; i < placed->count; i++) {
        Placed one = tidied(placed->items[i]);
        if (!one.unit) {
            def->things.items[def->things.count++] = placed_thing(&one);
            continue;
        }
        Ranks *side = cutting->mixed ? &def->teams.items[one.team] : &def->own;
        if (cutting->mixed) def->teams.count = maxi(def->teams.count, one.team + 1);
        if (!side->units.items) side->units.items = ARENA_NEW(arena, PlacementDef, placed->count);
        side->units.items[side->units.count++] = placed_block(&one);
    }
    return def;
}

const char *cutting_write(const Layout *layout, Arena *arena) {
    Cutting cutting = {0};
    for (int i = 0; i < layout->plan.placed.count; i++)
        if (layout->plan.placed.items[i].selected)
            array_push(&cutting.placed, layout->plan.placed.items[i]);
    if (!cutting.placed.count) return NULL;
    cutting_take_stock(&cutting);
    // An army is written as it would stand on the left.
    if (cutting.has_units && !cutting.mixed)
        cutting_transform(&cutting.placed, -layout_facing(layout, cutting_middle(&cutting.placed)),
                          (Vec2){{0, 0}});
    Arena scratch = {0};
    const char *text = save_text(&cutting_schema, def_of(&cutting, &scratch),
                                 (SaveOptions){.known = catalog_library(layout->catalog)}, arena);
    arena_free(&scratch);
    cutting_free(&cutting);
    return text;
}

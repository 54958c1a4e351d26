// Things, and their looks. Those that look alike share their pieces.
#include "sim/snapshot/bake.h"

static const float ROD_WIDTH = 0.09f; // m

// With no look of its own, a swing would hang from nothing.
static Span add_pendulum(Assets *assets, const ThingDef *thing) {
    Vec3 pivot = glms_vec3_mul(thing->moves->pivot, thing->moves_scale);
    PieceAsset bob = {.shape = thing->kind == THING_BALL ? PIECE_SPHERE : PIECE_BOX,
                      .armor = NO_ARMOR,
                      .pose.rotation = QUAT_IDENTITY,
                      .half = v3_scale(thing->size, 0.5f),
                      .color = thing->color},
               rod = bob;
    rod.shape = PIECE_CYLINDER;
    rod.pose = (Pose){v3_scale(pivot, 0.5f), piece_pointing(pivot)};
    rod.half = v3_scale(v3(ROD_WIDTH, ROD_WIDTH, v3_length(pivot)), 0.5f);
    rod.color = v3_scale(thing->color, 0.6f);
    array_push(&assets->pieces, bob);
    array_push(&assets->pieces, rod);
    return (Span){assets->pieces.count - 2, 2};
}

static Span add_look(Assets *assets, const ThingDef *thing) {
    Span pieces = {assets->pieces.count, 0};
    for (int i = 0; i < thing->look.count; i++)
        assets_add_piece(assets, &thing->look.items[i],
                         (Fitting){.armor = NO_ARMOR, .scale = thing->look_scale});
    pieces.count = assets->pieces.count - pieces.first;
    return pieces;
}

static Span find_look(Assets *assets, const ThingDef *thing) {
    bool dressed = thing->look.count > 0;
    if (!dressed && !(thing->moves && thing->moves->travel == TRAVEL_SWING)) return (Span){0};
    ThingLook look = {dressed ? (const void *)thing->look.items : thing->moves,
                      dressed ? thing->look_scale : thing->moves_scale,
                      dressed ? V3_ZERO : thing->size, dressed ? V3_ZERO : thing->color,
                      .pieces = {0}};
    for (int i = assets->thing_looks.count - 1; i >= 0; i--) {
        const ThingLook *known = &assets->thing_looks.items[i];
        if (known->source == look.source && glms_vec3_eqv(known->scale, look.scale) &&
            glms_vec3_eqv(known->size, look.size) && glms_vec3_eqv(known->color, look.color))
            return known->pieces;
    }
    look.pieces = dressed ? add_look(assets, thing) : add_pendulum(assets, thing);
    array_push(&assets->thing_looks, look);
    return look.pieces;
}

ThingAsset assets_thing(Assets *assets, const MapDef *map, const ThingDef *def) {
    ThingDef thing = thing_resolve(def);
    return (ThingAsset){.kind = thing.kind,
                        .size = thing.size,
                        .color = thing.color,
                        .pose = map ? map_thing_pose(map, &thing) : (Pose){V3_ZERO, QUAT_IDENTITY},
                        .pieces = find_look(assets, &thing),
                        .flames = thing.hurts && thing.hurts->flames};
}

void assets_add_thing(Assets *assets, const MapDef *map, const ThingDef *def) {
    ThingAsset thing = assets_thing(assets, map, def);
    array_push(&assets->things, thing);
}

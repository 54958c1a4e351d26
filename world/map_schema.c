// The fields of a map, and all that is derived from them on loading.
#include "world/map.h"

#include "base/spending.h"
#include "world/furniture.h"

static const Field zone_fields[] = {
    {FIELD(Deployment, at, VEC2), .required = true, .min = -1000, .max = 1000, .unit = "m",
     .help = "Its centre"},
    {FIELD(Deployment, size, VEC2), .required = true, .min = 0.1, .max = 2000, .unit = "m",
     .help = "Along x and y"},
};

static const Schema zone_schema = {SCHEMA(Deployment, zone_fields), .name = "zone",
                                   .help = "Where one team may be deployed."};

static const Field fields[] = {
    {FIELD(MapDef, name, TEXT), .help = "Shown in the game; by default its id"},
    {FIELD(MapDef, about, TEXT), .help = "A line that describes it"},
    {FIELD(MapDef, size, VEC2), .fallback = "[100, 100]", .min = 2, .max = 1000, .unit = "m",
     .help = "Along x and y, centred on the origin"},
    {FIELD(MapDef, planar, BOOL), .help = "Seen from the side: bodies stay within 0.5 m of y = 0"},
    {FIELD(MapDef, ground, BLOCK), .schema = &ground_schema, .help = "By default level at z = 0"},
    {FIELD(MapDef, water, FLOAT), .fallback = "auto", .min = -200, .max = 200, .unit = "m",
     .help = "The height of the water, which drowns where it is over 0.5 m deep; auto is none"},
    {FIELD(MapDef, ground_color, COLOR), .fallback = "'#7fae55'", .help = "Of gentle ground"},
    {FIELD(MapDef, cliff_color, COLOR), .fallback = "'#8c7a66'", .help = "Of steep ground"},
    {FIELD(MapDef, water_color, COLOR), .fallback = "'#3f93b5'", .help = "Of the water"},
    {FIELD(MapDef, sky_color, COLOR), .fallback = "'#5fa3e6'", .help = "Of the sky overhead"},
    {FIELD(MapDef, haze_color, COLOR), .fallback = "'#dcebf2'", .help = "Of the horizon"},
    {.name = "things",
     .offset = offsetof(MapDef, rows),
     .type = FIELD_BLOCK,
     .schema = &thing_row_schema,
     .most = MAP_MAX_THINGS,
     .help = "Scenery and props"},
    {.name = "decor",
     .offset = offsetof(MapDef, plantings),
     .type = FIELD_BLOCK,
     .schema = &planting_schema,
     .most = 1024,
     .help = "Models from the decor folder"},
    {FIELD(MapDef, zones, BLOCK), .schema = &zone_schema, .most = MAP_MAX_ZONES,
     .help = "Where the game lets each team be placed, in team order"},
};

static void check_on_map(const MapDef *map, Vec2 at, const Vec2 *member, Review *review) {
    if (!map_covers(map, at))
        review_error(review, member, "[%g, %g] is off the map, which is %g by %g m", (double)at.x,
                     (double)at.y, (double)map->size.x, (double)map->size.y);
}

static void check_places(const MapDef *map, Review *review) {
    for (int i = 0; i < map->rows.count; i++) {
        const ThingRow *row = &map->rows.items[i];
        Vec2 first = row->thing.at, last = thing_row_copy(row, row->count - 1).at;
        check_on_map(map, map_covers(map, first) ? last : first, &row->thing.at, review);
    }
    for (int i = 0; i < map->zones.count; i++)
        check_on_map(map, map->zones.items[i].at, &map->zones.items[i].at, review);
}

static bool check_models(const MapDef *map, Review *review) {
    int models = 0;
    for (int i = 0; i < map->plantings.count; i++)
        models += planting_models(&map->plantings.items[i]);
    if (models > MAP_MAX_MODELS)
        review_error(review, &map->plantings,
                     "asks for %d models, with their copies and twins; the limit is %d", models,
                     MAP_MAX_MODELS);
    return models <= MAP_MAX_MODELS;
}

static void finish(void *def, Review *review) {
    MapDef *map = def;
    if (!*map->name && map->info.id) map->name = map->info.id;
    if (!ground_build(&map->ground, &map->size, review, &map->terrain)) return;
    ground_paint_read(&map->paint, &map->ground.paint, review);
    check_places(map, review);
    REVIEW_UNUSED(review, {isnan(map->water), "water_color", "without water"});

    if (!check_models(map, review)) return;
    Furniture furniture = {.map = map};
    ON_FAILURE(furniture_free, &furniture);
    furniture_add_all(&furniture);
    if (furniture.things.count > MAP_MAX_THINGS)
        review_error(review, map->rows.count ? (void *)&map->rows : &map->plantings,
                     "more than %d things, with their copies and twins", MAP_MAX_THINGS);
    if (furniture.pieces.count > MAP_MAX_PIECES)
        review_error(review, &map->plantings, "more than %d pieces in all", MAP_MAX_PIECES);
    const char *fault = map_cover_fault(
        map, map_cover(map, furniture.things.items, furniture.things.count), review_arena(review));
    if (fault)
        review_error(review, map->rows.count ? (void *)&map->rows : &map->plantings, "%s", fault);
    spend_on_ground(review, &map->plantings, furniture.steps);
    furniture_install(&furniture, map, review_arena(review));
    furniture_free(&furniture);
}

const Schema map_schema = {SCHEMA(MapDef, fields), .name = "map", .folder = "maps",
                           .help = "The ground of a battle, and what stands on it.",
                           .finish = finish};

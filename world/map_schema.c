// The fields of a map, and all that is derived from them on loading.
#include "world/map.h"

#include "base/rng.h"
#include "physics/query.h"

#include <string.h>

static const float ABYSS_DEPTH = 10;    // m below the lowest ground
static const float SIZE_SPREAD = 0.3f;  // of scattered models, about their scale
static const float SCATTER_ROOM = 1.2f; // m kept between a scattered model and any thing
enum { SCATTER_TRIES = 20 };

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

typedef struct Builder {
    const MapDef *map;
    ARRAY(ThingDef) things;
    ARRAY(Footprint) prints;
    ARRAY(Piece) pieces;
} Builder;

// Where a model stands.
typedef struct Site {
    Vec3 foot;
    float facing, scale;
} Site;

// Two flips make a half turn.
static bool is_reflected(int twin) {
    return twin == MIRROR_X || twin == MIRROR_Y;
}

static bool is_full(const Builder *builder) {
    return builder->things.count > MAP_MAX_THINGS || builder->pieces.count > MAP_MAX_PIECES;
}

static bool on_map(const MapDef *map, Vec2 at) {
    return fabsf(at.x) <= map->size.x / 2 && fabsf(at.y) <= map->size.y / 2;
}

static Vec3 site_point(Site site, Vec3 local) {
    return v3_mad(site.foot, quat_rotate(quat_from_yaw(site.facing), local), site.scale);
}

// Adds every copy and twin of a row, on the map itself or at a model's `site`.
static void add_row(Builder *builder, const ThingRow *row, const Site *site) {
    for (int i = 0; i < 4 * row->count && !is_full(builder); i++) {
        if (!mirror_includes(row->mirror, i / row->count)) continue;
        ThingDef copy = thing_row_copy(row, i % row->count), thing = thing_resolve(&copy);
        mirror_flip(i / row->count, &thing.at, &thing.facing);
        if (is_reflected(i / row->count)) thing.moves_scale.y *= -1;
        if (site) {
            Vec3 foot = site_point(*site, v3(thing.at.x, thing.at.y, thing.height));
            thing.at = (Vec2){{foot.x, foot.y}};
            thing.height = foot.z;
            thing.absolute = true;
            thing.facing += site->facing;
            thing.size = v3_scale(thing.size, site->scale);
            thing.look_scale = v3_scale(thing.look_scale, site->scale);
            thing.moves_scale = v3_scale(thing.moves_scale, site->scale);
            thing.mass *= site->scale * site->scale * site->scale;
        }
        array_push(&builder->things, thing);
        array_push(&builder->prints, map_footprint(builder->map, &thing));
    }
}

static void add_piece(Builder *builder, Piece piece, Site site) {
    piece.at = site_point(site, piece.at);
    piece.size = v3_scale(piece.size, site.scale);
    piece.turn.z += site.facing;
    piece.mirror = false;
    array_push(&builder->pieces, piece);
}

static void add_model(Builder *builder, const DecorDef *model, Site site) {
    for (int i = 0; i < model->things.count; i++)
        add_row(builder, &model->things.items[i], &site);
    for (int i = 0; i < model->look.count; i++) {
        Piece piece = model->look.items[i];
        add_piece(builder, piece, site);
        if (!piece.mirror) continue;
        piece.at.y = -piece.at.y;
        piece.reflected = true;
        piece.turn = v3(-piece.turn.x, piece.turn.y, -piece.turn.z);
        add_piece(builder, piece, site);
    }
}

// Whether a scattered model may stand here. Solid ones keep out of the deployment zones.
static bool is_free(const Builder *builder, const Planting *planting, Vec2 at) {
    const MapDef *map = builder->map;
    if (glms_vec2_distance(at, planting->at) < planting->clear) return false;
    if (planting->absolute) return true;
    float top = terrain_height(&map->terrain, at.x, at.y);
    if (isnan(top) || top < map->water) return false;
    for (int team = 0; team < map->zones.count && planting->model.def->things.count; team++)
        if (map_in_zone(map, team, at)) return false;
    for (int i = 0; i < builder->prints.count; i++)
        if (footprint_covers(&builder->prints.items[i], at.x, at.y, SCATTER_ROOM, &top))
            return false;
    return true;
}

static bool scatter(const Builder *builder, const Planting *planting, Rng *rng, Vec2 *at) {
    for (int i = 0; i < SCATTER_TRIES; i++) {
        at->x = planting->at.x + planting->area.x * rng_range(rng, -0.5f, 0.5f);
        at->y = planting->at.y + planting->area.y * rng_range(rng, -0.5f, 0.5f);
        if (is_free(builder, planting, *at)) return true;
    }
    return false;
}

static void add_twins(Builder *builder, const Planting *planting, Vec2 at, Site first) {
    for (int twin = 0; twin < 4; twin++) {
        if (!mirror_includes(planting->mirror, twin)) continue;
        Vec2 place = at;
        Site site = first;
        mirror_flip(twin, &place, &site.facing);
        float ground = terrain_height(&builder->map->terrain, place.x, place.y);
        if (planting->absolute || isnan(ground)) ground = 0;
        site.foot = v3(place.x, place.y, ground + planting->height);
        add_model(builder, planting->model.def, site);
    }
}

static void add_planting(Builder *builder, const Planting *planting, Rng rng) {
    for (int i = 0; i < planting->count && !is_full(builder); i++) {
        Vec2 at = glms_vec2_add(planting->at, glms_vec2_scale(planting->step, (float)i));
        Site site = {.facing = planting->facing, .scale = planting->scale};
        if (planting->area.x > 0) {
            if (!scatter(builder, planting, &rng, &at)) continue;
            site.facing = rng_range(&rng, -PI, PI);
            site.scale *= 1 + rng_range(&rng, -SIZE_SPREAD, SIZE_SPREAD);
        }
        add_twins(builder, planting, at, site);
    }
}

static void check_on_map(const MapDef *map, Vec2 at, const Vec2 *member, Review *review) {
    if (!on_map(map, at))
        review_error(review, member, "[%g, %g] is off the map, which is %g by %g m", (double)at.x,
                     (double)at.y, (double)map->size.x, (double)map->size.y);
}

static void check_places(const MapDef *map, Review *review) {
    for (int i = 0; i < map->rows.count; i++) {
        const ThingRow *row = &map->rows.items[i];
        Vec2 first = row->thing.at, last = thing_row_copy(row, row->count - 1).at;
        check_on_map(map, on_map(map, first) ? last : first, &row->thing.at, review);
    }
    for (int i = 0; i < map->zones.count; i++)
        check_on_map(map, map->zones.items[i].at, &map->zones.items[i].at, review);
}

static float lowest_point(const MapDef *map) {
    float lowest = 0;
    for (int i = 0; i < map->terrain.columns * map->terrain.rows; i++)
        if (map->terrain.heights[i] < lowest) lowest = map->terrain.heights[i];
    for (int i = 0; i < map->things.count; i++)
        lowest = minf(lowest, map->footprints[i].center.z + map->footprints[i].half.z);
    return lowest;
}

// Copies an array's items to the definition's arena.
static void *keep(Review *review, const void *items, int count, size_t size) {
    void *kept = arena_alloc(review_arena(review), (size_t)count, size);
    if (count) memcpy(kept, items, (size_t)count * size);
    return kept;
}

static void builder_free(void *context) {
    Builder *builder = context;
    array_free(&builder->things);
    array_free(&builder->prints);
    array_free(&builder->pieces);
}

static void finish(void *def, Review *review) {
    MapDef *map = def;
    if (!*map->name && map->info.id) map->name = map->info.id;
    if (!ground_build(&map->ground, &map->size, review, &map->terrain)) return;
    check_places(map, review);
    REVIEW_UNUSED(review, {isnan(map->water), "water_color", "without water"});

    Builder builder = {.map = map};
    ON_FAILURE(builder_free, &builder);
    for (int i = 0; i < map->rows.count; i++)
        add_row(&builder, &map->rows.items[i], NULL);
    for (int i = 0; i < map->plantings.count; i++)
        add_planting(&builder, &map->plantings.items[i], rng_make(1, (uint64_t)i));
    if (builder.things.count > MAP_MAX_THINGS)
        review_error(review, map->rows.count ? (void *)&map->rows : &map->plantings,
                     "more than %d things, with their copies and twins", MAP_MAX_THINGS);
    if (builder.pieces.count > MAP_MAX_PIECES)
        review_error(review, &map->plantings, "more than %d pieces in all", MAP_MAX_PIECES);

    map->things.count = builder.things.count;
    map->things.items = keep(review, builder.things.items, builder.things.count, sizeof(ThingDef));
    map->footprints = keep(review, builder.prints.items, builder.prints.count, sizeof(Footprint));
    map->decor.count = builder.pieces.count;
    map->decor.items = keep(review, builder.pieces.items, builder.pieces.count, sizeof(Piece));
    builder_free(&builder);
    map->abyss = lowest_point(map) - ABYSS_DEPTH;
}

const Schema map_schema = {SCHEMA(MapDef, fields), .name = "map", .folder = "maps",
                           .help = "The ground of a battle, and what stands on it.",
                           .finish = finish};

#include "world/furniture.h"

#include "base/rng.h"
#include "base/spending.h"
#include "physics/query.h"

#include <string.h>

static const float ABYSS_DEPTH = 10;    // m below the lowest ground
static const float SIZE_SPREAD = 0.3f;  // of scattered models, about their scale
static const float SCATTER_ROOM = 1.2f; // m kept between a scattered model and any thing
enum { SCATTER_TRIES = 20 };

// Two flips make a half turn.
static bool is_reflected(int twin) {
    return twin == MIRROR_X || twin == MIRROR_Y;
}

static bool is_full(const Furniture *furniture) {
    return furniture->things.count > MAP_MAX_THINGS || furniture->pieces.count > MAP_MAX_PIECES ||
           furniture->steps / 1000000 > GROUND_MOST_MILLIONS;
}

static Vec3 site_point(ModelSite site, Vec3 local) {
    return v3_mad(site.foot, quat_rotate(quat_from_yaw(site.facing), local), site.scale);
}

// Adds every copy and twin of a row, on the map itself or at a model's `site`.
static void add_row(Furniture *furniture, const ThingRow *row, const ModelSite *site) {
    for (int i = 0; i < 4 * row->count && !is_full(furniture); i++) {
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
        array_push(&furniture->things, thing);
        array_push(&furniture->prints, map_footprint(furniture->map, &thing));
    }
}

static void add_piece(Furniture *furniture, Piece piece, ModelSite site) {
    piece.at = site_point(site, piece.at);
    piece.size = v3_scale(piece.size, site.scale);
    piece.turn.z += site.facing;
    piece.mirror = false;
    array_push(&furniture->pieces, piece);
}

static void add_model(Furniture *furniture, const DecorDef *model, ModelSite site) {
    array_push(&furniture->sites, site);
    for (int i = 0; i < model->things.count; i++)
        add_row(furniture, &model->things.items[i], &site);
    for (int i = 0; i < model->look.count; i++) {
        Piece piece = model->look.items[i];
        add_piece(furniture, piece, site);
        if (!piece.mirror) continue;
        piece.at.y = -piece.at.y;
        piece.reflected = true;
        piece.turn = v3(-piece.turn.x, piece.turn.y, -piece.turn.z);
        add_piece(furniture, piece, site);
    }
}

// Whether a scattered model may stand here. Solid ones keep out of the deployment zones.
// `blocker` is the thing that was last in the way, which is likely to be again.
static bool is_free(Furniture *furniture, const Planting *planting, Vec2 at, int *blocker) {
    const MapDef *map = furniture->map;
    if (glms_vec2_distance(at, planting->at) < planting->clear) return false;
    if (planting->absolute) return true;
    float top = terrain_height(&map->terrain, at.x, at.y);
    if (isnan(top) || top < map->water) return false;
    for (int team = 0; team < map->zones.count && planting->model.def->things.count; team++)
        if (map_in_zone(map, team, at)) return false;
    for (int i = 0, count = furniture->prints.count; i < count; i++, furniture->steps++) {
        if (footprint_covers(&furniture->prints.items[*blocker], at.x, at.y, SCATTER_ROOM, &top))
            return false;
        *blocker = *blocker + 1 < count ? *blocker + 1 : 0;
    }
    return true;
}

static bool scatter(Furniture *furniture, const Planting *planting, Rng *rng, Vec2 *at,
                    int *blocker) {
    for (int i = 0; i < SCATTER_TRIES; i++, furniture->steps++) {
        at->x = planting->at.x + planting->area.x * rng_range(rng, -0.5f, 0.5f);
        at->y = planting->at.y + planting->area.y * rng_range(rng, -0.5f, 0.5f);
        if (is_free(furniture, planting, *at, blocker)) return true;
    }
    return false;
}

static void add_twins(Furniture *furniture, const Planting *planting, Vec2 at, ModelSite first) {
    for (int twin = 0; twin < 4; twin++) {
        if (!mirror_includes(planting->mirror, twin)) continue;
        Vec2 place = at;
        ModelSite site = first;
        mirror_flip(twin, &place, &site.facing);
        float ground = terrain_height(&furniture->map->terrain, place.x, place.y);
        if (planting->absolute || isnan(ground)) ground = 0;
        site.foot = v3(place.x, place.y, ground + planting->height);
        add_model(furniture, planting->model.def, site);
        furniture->steps++;
    }
}

void furniture_add_row(Furniture *furniture, const ThingRow *row) {
    add_row(furniture, row, NULL);
}

void furniture_add_planting(Furniture *furniture, const Planting *planting, int index) {
    Rng rng = rng_make(1, (uint64_t)(planting->seed ? planting->seed - 1 : index));
    for (int i = 0, blocker = 0; i < planting->count && !is_full(furniture); i++) {
        Vec2 at = glms_vec2_add(planting->at, glms_vec2_scale(planting->step, (float)i));
        ModelSite site = {.facing = planting->facing, .scale = planting->scale};
        if (planting->area.x > 0) {
            if (!scatter(furniture, planting, &rng, &at, &blocker)) continue;
            site.facing = rng_range(&rng, -PI, PI);
            site.scale *= 1 + rng_range(&rng, -SIZE_SPREAD, SIZE_SPREAD);
        }
        add_twins(furniture, planting, at, site);
    }
}

void furniture_add_all(Furniture *furniture) {
    const MapDef *map = furniture->map;
    for (int i = 0; i < map->rows.count; i++)
        furniture_add_row(furniture, &map->rows.items[i]);
    for (int i = 0; i < map->plantings.count; i++)
        furniture_add_planting(furniture, &map->plantings.items[i], i);
}

static float lowest_point(const MapDef *map) {
    float lowest = 0;
    for (int i = 0; i < map->terrain.columns * map->terrain.rows; i++)
        if (map->terrain.heights[i] < lowest) lowest = map->terrain.heights[i];
    for (int i = 0; i < map->things.count; i++)
        lowest = minf(lowest, map->footprints[i].center.z + map->footprints[i].half.z);
    return lowest;
}

static void *keep(Arena *arena, const void *items, int count, size_t size) {
    void *kept = arena_alloc(arena, (size_t)count, size);
    if (count) memcpy(kept, items, (size_t)count * size);
    return kept;
}

void furniture_install(const Furniture *furniture, MapDef *map, Arena *arena) {
    int things = map->things.count = furniture->things.count;
    int pieces = map->decor.count = furniture->pieces.count;
    map->things.items = keep(arena, furniture->things.items, things, sizeof(ThingDef));
    map->footprints = keep(arena, furniture->prints.items, things, sizeof(Footprint));
    map->decor.items = keep(arena, furniture->pieces.items, pieces, sizeof(Piece));
    map->abyss = lowest_point(map) - ABYSS_DEPTH;
}

void furniture_free(void *context) {
    Furniture *furniture = context;
    array_free(&furniture->things);
    array_free(&furniture->prints);
    array_free(&furniture->pieces);
    array_free(&furniture->sites);
}

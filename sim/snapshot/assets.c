#include "sim/snapshot/assets.h"

#include "physics/query.h"
#include "sim/snapshot/bake.h"

#include <stdio.h>

void cast_name(char name[CAST_NAME_SIZE], const char *text) {
    size_t length = text ? strlen(text) : 0;
    if (length >= CAST_NAME_SIZE) {
        length = CAST_NAME_SIZE - 1;
        while (length > 0 && (text[length] & 0xc0) == 0x80)
            length--;
    }
    memset(name, 0, CAST_NAME_SIZE);
    snprintf(name, CAST_NAME_SIZE, "%.*s", (int)length, length ? text : "");
}

void cast_add_piece(Cast *cast, const Piece *piece, Fitting fitting) {
    CastPiece baked = {
        .shape = piece->shape,
        .paint = piece->paint,
        .body = fitting.body,
        .armor = fitting.armor,
        .pose = {glms_vec3_mul(piece->at, fitting.scale), quat_from_euler(piece->turn)},
        .color = piece->paint == PAINT_SKIN   ? fitting.skin
                 : piece->paint == PAINT_TEAM ? v3(1, 1, 1)
                                              : piece->color};
    const Vec3 axes[] = {V3_X, V3_Y, V3_UP};
    for (int i = 0; i < 3; i++) {
        Vec3 axis = glms_vec3_mul(quat_rotate(baked.pose.rotation, axes[i]), fitting.scale);
        baked.half.raw[i] = piece->size.raw[i] / 2 * v3_length(axis);
    }
    array_push(&cast->pieces, baked);
    if (!piece->mirror) return;
    baked.pose.position.y *= -1;
    baked.pose.rotation.x *= -1;
    baked.pose.rotation.z *= -1;
    array_push(&cast->pieces, baked);
}

CastThing cast_thing(const MapDef *map, const ThingDef *def) {
    return (CastThing){def->kind, def->size, def->color, map_thing_pose(map, def)};
}

static void add_map(Cast *cast, const MapDef *map) {
    cast->map = (CastMap){.size = map->size,
                          .planar = map->planar,
                          .terrain = map->terrain,
                          .water = map->water,
                          .ground_color = map->ground_color,
                          .cliff_color = map->cliff_color,
                          .water_color = map->water_color,
                          .sky_color = map->sky_color,
                          .haze_color = map->haze_color};
    cast_name(cast->map.name, map->name);
    for (int i = 0; i < map->terrain.columns * map->terrain.rows; i++)
        array_push(&cast->heights, map->terrain.heights[i]);
    cast->map.terrain.heights = cast->heights.items;
    for (int i = 0; i < map->decor.count; i++)
        cast_add_piece(cast, &map->decor.items[i],
                       (Fitting){.armor = NO_ARMOR, .scale = {{1, 1, 1}}});
    cast->map.decor = (Span){0, cast->pieces.count};
    for (int i = 0; i < map->things.count; i++)
        array_push(&cast->things, cast_thing(map, &map->things.items[i]));
}

Cast *cast_create(const BattleDef *def) {
    Cast *cast = NEW(Cast, 1);
    cast->map.water = NAN;
    if (!def) return cast;
    cast_name(cast->name, def->name);
    add_map(cast, def->map.def);
    for (int i = 0; i < def->things.count; i++)
        array_push(&cast->things, cast_thing(def->map.def, &def->things.items[i]));
    cast->team_count = def->teams.count;
    for (int team = 0; team < def->teams.count; team++) {
        const TeamDef *army = &def->teams.items[team];
        cast_name(cast->team_names[team], army->name);
        for (int i = 0; i < army->units.count; i++)
            cast_add_kind(cast, army->units.items[i].unit.def);
    }
    return cast;
}

Cast *cast_copy(const Cast *cast) {
    Cast *copy = NEW(Cast, 1);
    copy->team_count = cast->team_count;
    copy->map = cast->map;
    memcpy(copy->name, cast->name, sizeof copy->name);
    memcpy(copy->team_names, cast->team_names, sizeof copy->team_names);
    array_copy(&copy->kinds, &cast->kinds);
    array_copy(&copy->missiles, &cast->missiles);
    array_copy(&copy->things, &cast->things);
    array_copy(&copy->pieces, &cast->pieces);
    array_copy(&copy->parts, &cast->parts);
    array_copy(&copy->figures, &cast->figures);
    array_copy(&copy->poses, &cast->poses);
    array_copy(&copy->heights, &cast->heights);
    copy->map.terrain.heights = copy->heights.items;
    return copy;
}

void cast_destroy(Cast *cast) {
    if (!cast) return;
    array_free(&cast->kinds);
    array_free(&cast->missiles);
    array_free(&cast->things);
    array_free(&cast->pieces);
    array_free(&cast->parts);
    array_free(&cast->figures);
    array_free(&cast->poses);
    array_free(&cast->heights);
    free(cast);
}

int cast_find_kind(const Cast *cast, const UnitDef *def) {
    for (int i = 0; i < cast->kinds.count; i++)
        if (cast->kinds.items[i].def == def) return i;
    return -1;
}

int cast_find_missile(const Cast *cast, const WeaponDef *def) {
    for (int i = 0; i < cast->missiles.count; i++)
        if (cast->missiles.items[i].def == def) return i;
    return -1;
}

float cast_ground(const Cast *cast, float x, float y) {
    return cast->heights.count ? terrain_height(&cast->map.terrain, x, y) : NAN;
}

#include "sim/snapshot/assets.h"

#include "physics/query.h"
#include "sim/snapshot/bake.h"

#include <stdio.h>

void assets_name(char name[ASSET_NAME_SIZE], const char *text) {
    size_t length = text ? strlen(text) : 0;
    if (length >= ASSET_NAME_SIZE) {
        length = ASSET_NAME_SIZE - 1;
        while (length > 0 && (text[length] & 0xc0) == 0x80)
            length--;
    }
    memset(name, 0, ASSET_NAME_SIZE);
    snprintf(name, ASSET_NAME_SIZE, "%.*s", (int)length, length ? text : "");
}

void assets_add_piece(Assets *assets, const Piece *piece, Fitting fitting) {
    PieceAsset baked = {
        .shape = piece->shape == PIECE_MESH ? PIECE_CAPSULE : piece->shape,
        .paint = piece->paint,
        .body = fitting.body,
        .armor = fitting.armor,
        .pose = {glms_vec3_mul(piece->at, fitting.scale), quat_from_euler(piece->turn)},
        .color = piece->paint == PAINT_SKIN   ? fitting.skin
                 : piece->paint == PAINT_TEAM ? v3(1, 1, 1)
                                              : piece_color(piece),
        .fade = piece->opacity > 0 ? 1 - piece->opacity : 0,
        .glow = piece->glow,
        .mesh = assets_add_file(assets, MEDIA_MESH, piece->mesh),
        .texture = assets_add_file(assets, MEDIA_IMAGE, piece->texture),
        .stretched = piece->stretch || piece->fitted,
        .reflected = piece->reflected,
        .mean = piece->mean};
    const Vec3 axes[] = {V3_X, V3_Y, V3_UP};
    for (int i = 0; i < 3; i++) {
        Vec3 axis = glms_vec3_mul(quat_rotate(baked.pose.rotation, axes[i]), fitting.scale);
        baked.half.raw[i] = piece->size.raw[i] / 2 * v3_length(axis);
    }
    array_push(&assets->pieces, baked);
    if (!piece->mirror) return;
    baked.pose.position.y *= -1;
    baked.pose.rotation.x *= -1;
    baked.pose.rotation.z *= -1;
    baked.reflected = !baked.reflected;
    array_push(&assets->pieces, baked);
}

static void add_paint(Assets *assets, const GroundPaint *paint) {
    int size = 4 * paint->columns * paint->rows;
    if (!size) return;
    array_reserve(&assets->pixels, size);
    assets->pixels.count = size;
    memcpy(assets->pixels.items, paint->pixels, (size_t)size);
    assets->map.paint = (GroundPaint){paint->columns, paint->rows, assets->pixels.items};
}

static void add_map(Assets *assets, const MapDef *map) {
    assets->map = (MapAsset){.size = map->size,
                             .planar = map->planar,
                             .terrain = map->terrain,
                             .water = map->water,
                             .ground_color = map->ground_color,
                             .cliff_color = map->cliff_color,
                             .water_color = map->water_color,
                             .sky_color = map->sky_color,
                             .haze_color = map->haze_color};
    assets_name(assets->map.name, map->name);
    for (int i = 0; i < map->terrain.columns * map->terrain.rows; i++)
        array_push(&assets->heights, map->terrain.heights[i]);
    assets->map.terrain.heights = assets->heights.items;
    add_paint(assets, &map->paint);
    for (int i = 0; i < map->decor.count; i++)
        assets_add_piece(assets, &map->decor.items[i],
                         (Fitting){.armor = NO_ARMOR, .scale = {{1, 1, 1}}});
    assets->map.decor = (Span){0, assets->pieces.count};
    for (int i = 0; i < map->things.count; i++)
        assets_add_thing(assets, map, &map->things.items[i]);
}

static void add_message(Assets *assets, int cue, const char *text) {
    array_push(&assets->messages, (MessageAsset){cue, assets->text.count});
    do
        array_push(&assets->text, *text);
    while (*text++);
}

Assets *assets_create(const BattleDef *def) {
    Assets *assets = NEW(Assets, 1);
    assets->map.water = NAN;
    if (!def) return assets;
    assets_name(assets->name, def->name);
    add_map(assets, def->map.def);
    for (int i = 0; i < def->things.count; i++)
        assets_add_thing(assets, def->map.def, &def->things.items[i]);
    assets->team_count = def->teams.count;
    assets->neutral_count = def->teams.count - battle_def_sides(def);
    for (int team = 0; team < def->teams.count; team++) {
        const TeamDef *army = &def->teams.items[team];
        assets_name(assets->team_names[team], army->name);
        for (int i = 0; i < army->units.count; i++)
            assets_add_kind(assets, army->units.items[i].unit.def);
    }
    for (int i = 0; i < def->script.count; i++) {
        const CueDef *cue = &def->script.items[i];
        if (cue->has_spawn) assets_add_kind(assets, cue->spawn.unit.def);
        if (*cue->message) add_message(assets, i, cue->message);
    }
    return assets;
}

Assets *assets_copy(const Assets *assets) {
    Assets *copy = NEW(Assets, 1);
    copy->team_count = assets->team_count;
    copy->neutral_count = assets->neutral_count;
    copy->map = assets->map;
    memcpy(copy->name, assets->name, sizeof copy->name);
    memcpy(copy->team_names, assets->team_names, sizeof copy->team_names);
    array_copy(&copy->kinds, &assets->kinds);
    array_copy(&copy->missiles, &assets->missiles);
    array_copy(&copy->statuses, &assets->statuses);
    array_copy(&copy->things, &assets->things);
    array_copy(&copy->pieces, &assets->pieces);
    array_copy(&copy->thing_looks, &assets->thing_looks);
    array_copy(&copy->parts, &assets->parts);
    array_copy(&copy->figures, &assets->figures);
    array_copy(&copy->poses, &assets->poses);
    array_copy(&copy->heights, &assets->heights);
    array_copy(&copy->messages, &assets->messages);
    array_copy(&copy->text, &assets->text);
    array_copy(&copy->files, &assets->files);
    array_copy(&copy->paths, &assets->paths);
    array_copy(&copy->sounds, &assets->sounds);
    copy->map.terrain.heights = copy->heights.items;
    add_paint(copy, &assets->map.paint);
    return copy;
}

void assets_destroy(Assets *assets) {
    if (!assets) return;
    array_free(&assets->kinds);
    array_free(&assets->missiles);
    array_free(&assets->statuses);
    array_free(&assets->things);
    array_free(&assets->pieces);
    array_free(&assets->thing_looks);
    array_free(&assets->parts);
    array_free(&assets->figures);
    array_free(&assets->poses);
    array_free(&assets->heights);
    array_free(&assets->pixels);
    array_free(&assets->messages);
    array_free(&assets->text);
    array_free(&assets->files);
    array_free(&assets->paths);
    array_free(&assets->sounds);
    free(assets);
}

int assets_find_kind(const Assets *assets, const UnitDef *def) {
    for (int i = 0; i < assets->kinds.count; i++)
        if (assets->kinds.items[i].def == def) return i;
    return -1;
}

int assets_find_status(const Assets *assets, const StatusDef *def) {
    for (int i = 0; i < assets->statuses.count; i++)
        if (assets->statuses.items[i].def == def) return i;
    return -1;
}

int assets_find_missile(const Assets *assets, const WeaponDef *def) {
    for (int i = 0; i < assets->missiles.count; i++)
        if (assets->missiles.items[i].def == def) return i;
    return -1;
}

static int by_cue(const void *a, const void *b) {
    return ((const MessageAsset *)a)->cue - ((const MessageAsset *)b)->cue;
}

const char *assets_find_message(const Assets *assets, int cue) {
    if (!assets->messages.count) return NULL;
    const MessageAsset *found = bsearch(&(MessageAsset){.cue = cue}, assets->messages.items,
                                        (size_t)assets->messages.count, sizeof *found, by_cue);
    return found ? assets->text.items + found->start : NULL;
}

float assets_ground(const Assets *assets, float x, float y) {
    return assets->heights.count ? terrain_height(&assets->map.terrain, x, y) : NAN;
}

Vec3 assets_ground_color(const Assets *assets, float x, float y) {
    const MapAsset *map = &assets->map;
    return ground_paint_over(&map->paint, &map->terrain, map->ground_color, x, y);
}

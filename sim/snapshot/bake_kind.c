// Bakes a kind of unit: its body, clothes, gear and rest pose.
#include "sim/snapshot/bake.h"

static const float GUN_SPEED = 150; // m/s: what shoots faster than this burns powder

// Pieces on parts that this skeleton lacks are left out: a helmet on a cart.
static void add_look(Cast *cast, const UnitDef *def, const Look *look, int armor) {
    for (const Piece *piece = look->items; piece && piece < look->items + look->count; piece++) {
        int part = piece->on[0] ? skeleton_find(def->skeleton.def, piece->on) : 0;
        if (part >= 0)
            cast_add_piece(cast, piece,
                           (Fitting){part, armor, cast_part_scale(def, part), def->skin});
    }
}

static void add_missile(Cast *cast, const WeaponDef *def, Vec3 skin) {
    if (!def || !def->shot || cast_find_missile(cast, def) >= 0) return;
    CastMissile missile = {
        .def = def, .pieces.first = cast->pieces.count, .streaks = def->shot->radius == 0};
    for (int i = 0; i < def->shot->look.count; i++) {
        const Piece *piece = &def->shot->look.items[i];
        cast_add_piece(cast, piece, (Fitting){0, NO_ARMOR, v3(1, 1, 1), skin});
        missile.tail = maxf(missile.tail, piece->size.z / 2 - piece->at.z);
    }
    missile.pieces.count = cast->pieces.count - missile.pieces.first;
    array_push(&cast->missiles, missile);
}

static CastGear add_gear(Cast *cast, CastKind *kind, const Weapon *weapon) {
    const WeaponDef *def = weapon->def;
    if (!def) return (CastGear){0};
    CastGear gear = {
        .body = kind->body_count,
        .body_count = def->body_count,
        .kind = def->kind,
        .tip_body = kind->body_count + def->body_count - 1,
        .heel = v3_scale(def->heel, weapon->scale),
        .tip = v3_scale(def->tip, weapon->scale),
        .strung = def->strung,
        .smokes = def->shot && def->shot->speed > GUN_SPEED,
        .nocks = {v3_scale(def->nocks[0], weapon->scale), v3_scale(def->nocks[1], weapon->scale)}};
    kind->body_count += def->body_count;
    for (int i = 0; i < def->look.count; i++) {
        const Piece *piece = &def->look.items[i];
        int body = gear.body + maxi(weapon_def_body(def, piece->on), 0);
        cast_add_piece(
            cast, piece,
            (Fitting){body, NO_ARMOR, glms_vec3_broadcast(weapon->scale), kind->def->skin});
    }
    return gear;
}

static CastKind bake_kind(Cast *cast, const RestFigure *figure) {
    const UnitDef *def = figure->def;
    const SkeletonDef *skeleton = def->skeleton.def;
    CastKind kind = {.def = def,
                     .cost = def->cost,
                     .health = def->health,
                     .height = skeleton->height * def->scale,
                     .radius = skeleton->radius * def->scale,
                     .body_count = skeleton->parts.count,
                     .head = skeleton->head,
                     .torso = skeleton->torso,
                     .pieces.first = cast->pieces.count};
    cast_name(kind.id, def->info.id);
    cast_name(kind.name, def->name);
    cast_add_body(cast, &kind);
    add_look(cast, def, &skeleton->look, NO_ARMOR);
    add_look(cast, def, &def->look, NO_ARMOR);
    for (int slot = 0; slot < def->armor.count; slot++)
        add_look(cast, def, &def->armor.items[slot].def->look, slot);
    for (int side = 0; side < 2; side++)
        kind.gear[side] = add_gear(cast, &kind, &figure->weapons[side]);
    kind.pieces.count = cast->pieces.count - kind.pieces.first;
    add_missile(cast, def->weapon.def, def->skin);
    add_missile(cast, def->offhand.def, def->skin);
    return kind;
}

static Span add_figures(Cast *cast, const RestFigure *figures, int count) {
    for (int i = 0; i < count; i++)
        cast_add_kind(cast, figures[i].def);
    Span span = {cast->figures.count, count};
    for (int i = 0; i < count; i++) {
        int kind = cast_find_kind(cast, figures[i].def);
        array_push(&cast->figures, (CastFigure){kind, cast->poses.count});
        for (int body = 0; body < cast->kinds.items[kind].body_count; body++)
            array_push(&cast->poses, figures[i].poses[body]);
    }
    return span;
}

int cast_add_kind(Cast *cast, const UnitDef *def) {
    int index = cast_find_kind(cast, def), count;
    if (index >= 0) return index;
    RestFigure *figures = cast_rest(def, &count);
    index = cast->kinds.count;
    CastKind kind = bake_kind(cast, figures);
    array_push(&cast->kinds, kind);
    Span span = add_figures(cast, figures, count);
    cast->kinds.items[index].figures = span;
    free(figures);
    for (int i = 0; i < def->abilities.count; i++)
        if (def->abilities.items[i].unit.def) cast_add_kind(cast, def->abilities.items[i].unit.def);
    return index;
}

// Bakes a kind of unit: its body, clothes, gear and rest pose.
#include "sim/snapshot/bake.h"

// Kinds share armour and weapons in a file, but not their pieces here. Later ones go undressed.
enum { MOST_PIECES = 1000000 };

// Pieces on parts that this skeleton lacks are left out: a helmet on a cart.
static void add_look(Assets *assets, const UnitDef *def, const Look *look, int armor) {
    if (assets->pieces.count >= MOST_PIECES) return;
    for (const Piece *piece = look->items; piece && piece < look->items + look->count; piece++) {
        int part = piece->on[0] ? skeleton_find(def->skeleton.def, piece->on) : 0;
        if (part >= 0)
            assets_add_piece(assets, piece,
                             (Fitting){part, armor, assets_part_scale(def, part), def->skin});
    }
}

static void add_missile(Assets *assets, const WeaponDef *def, Vec3 skin) {
    if (!def || !def->shot || assets_find_missile(assets, def) >= 0) return;
    MissileAsset missile = {.def = def,
                            .pieces.first = assets->pieces.count,
                            .streaks = def->shot->radius == 0 && def->shot->spin == 0};
    for (int i = 0; i < def->shot->look.count; i++) {
        const Piece *piece = &def->shot->look.items[i];
        assets_add_piece(assets, piece, (Fitting){0, NO_ARMOR, v3(1, 1, 1), skin});
        missile.tail = maxf(missile.tail, piece->size.z / 2 - piece->at.z);
    }
    missile.pieces.count = assets->pieces.count - missile.pieces.first;
    array_push(&assets->missiles, missile);
}

// A cannon's shell is slow, but it kicks and bursts.
static bool burns_powder(const ShotDef *shot) {
    return shot->speed > GUN_SPEED || (shot->recoil > 0 && shot->blast);
}

static GearAsset add_gear(Assets *assets, KindAsset *kind, const Weapon *weapon) {
    const WeaponDef *def = weapon->def;
    if (!def) return (GearAsset){0};
    GearAsset gear = {
        .body = kind->body_count,
        .body_count = def->body_count,
        .kind = def->kind,
        .tip_body = kind->body_count + def->body_count - 1,
        .heel = v3_scale(def->heel, weapon->scale),
        .tip = v3_scale(def->tip, weapon->scale),
        .strung = def->strung,
        .smokes = def->shot && burns_powder(def->shot),
        .nocks = {v3_scale(def->nocks[0], weapon->scale), v3_scale(def->nocks[1], weapon->scale)}};
    kind->body_count += def->body_count;
    for (int i = 0; i < def->look.count && assets->pieces.count < MOST_PIECES; i++) {
        const Piece *piece = &def->look.items[i];
        int body = gear.body + maxi(weapon_def_body(def, piece->on), 0);
        assets_add_piece(
            assets, piece,
            (Fitting){body, NO_ARMOR, glms_vec3_broadcast(weapon->scale), kind->def->skin});
    }
    return gear;
}

// Gives the pieces from `first` on the opacity and the glow of a unit's body.
static void thin_body(Assets *assets, const UnitDef *def, int first) {
    if (def->opacity == 0) assets->pieces.count = first;
    for (int i = first; i < assets->pieces.count; i++) {
        PieceAsset *piece = &assets->pieces.items[i];
        piece->fade = 1 - (1 - piece->fade) * def->opacity;
        piece->glow = maxf(piece->glow, def->glow);
        if (piece->paint != PAINT_TEAM) // dark trousers could not shine
            piece->color = v3_lerp(piece->color, def->skin, sqrtf(def->glow));
    }
}

static KindAsset bake_kind(Assets *assets, const RestFigure *figure) {
    const UnitDef *def = figure->def;
    const SkeletonDef *skeleton = def->skeleton.def;
    KindAsset kind = {.def = def,
                      .cost = def->cost,
                      .health = def->health,
                      .height = skeleton->height * def->scale,
                      .radius = skeleton->radius * def->scale,
                      .body_count = skeleton->parts.count,
                      .head = skeleton->head,
                      .torso = skeleton->torso,
                      .pieces.first = assets->pieces.count};
    assets_name(kind.id, def->info.id);
    assets_name(kind.name, def->name);
    assets_add_body(assets, &kind);
    add_look(assets, def, &skeleton->look, NO_ARMOR);
    thin_body(assets, def, kind.pieces.first);
    add_look(assets, def, &def->look, NO_ARMOR);
    for (int slot = 0; slot < def->armor.count; slot++)
        add_look(assets, def, &def->armor.items[slot].def->look, slot);
    for (int side = 0; side < 2; side++)
        kind.gear[side] = add_gear(assets, &kind, &figure->weapons[side]);
    kind.pieces.count = assets->pieces.count - kind.pieces.first;
    assets_add_sounds(assets, &kind);
    add_missile(assets, def->weapon.def, def->skin);
    add_missile(assets, def->offhand.def, def->skin);
    return kind;
}

static Span add_figures(Assets *assets, const RestFigure *figures, int count) {
    for (int i = 0; i < count; i++)
        assets_add_kind(assets, figures[i].def);
    Span span = {assets->figures.count, count};
    for (int i = 0; i < count; i++) {
        int kind = assets_find_kind(assets, figures[i].def);
        array_push(&assets->figures, (FigureAsset){kind, assets->poses.count});
        for (int body = 0; body < assets->kinds.items[kind].body_count; body++)
            array_push(&assets->poses, figures[i].poses[body]);
    }
    return span;
}

// The game's own statuses mostly show by what they do.
static void add_status(Assets *assets, const StatusDef *def) {
    if (!def || assets_find_status(assets, def) >= 0) return;
    if (def->kind != STATUS_FROM_FILE && !def->look.count && def->tint == 0 && !def->particles)
        return;
    StatusAsset status = {.def = def,
                          .color = def->color,
                          .tint = def->tint,
                          .fade = def->fade,
                          .particles = def->particles,
                          .spin = def->spin,
                          .pieces.first = assets->pieces.count};
    assets_name(status.name, def->tags.items[0]);
    for (int i = 0; i < def->look.count; i++) {
        const Piece *piece = &def->look.items[i];
        assets_add_piece(assets, piece,
                         (Fitting){.body = (int)status_def_perch(piece),
                                   .armor = NO_ARMOR,
                                   .scale = v3(1, 1, 1),
                                   .skin = def->color});
    }
    status.pieces.count = assets->pieces.count - status.pieces.first;
    array_push(&assets->statuses, status);
}

static void add_effect(void *assets, const AbilityDef *ability, const EffectDef *effect) {
    (void)ability;
    add_status(assets, effect_gives(effect));
    if (effect->unit.def) assets_add_kind(assets, effect->unit.def);
}

int assets_add_kind(Assets *assets, const UnitDef *def) {
    int index = assets_find_kind(assets, def), count;
    if (index >= 0) return index;
    RestFigure *figures = assets_rest(def, &count);
    index = assets->kinds.count;
    KindAsset kind = bake_kind(assets, figures);
    array_push(&assets->kinds, kind);
    Span span = add_figures(assets, figures, count);
    assets->kinds.items[index].figures = span;
    free(figures);
    ability_visit_effects(def, add_effect, assets);
    return index;
}

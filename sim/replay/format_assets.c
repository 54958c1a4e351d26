#include "sim/replay/format.h"

enum {
    MOST_KINDS = 1 << 15,
    MOST_ITEMS = 1 << 19,
    MOST_CORNERS = GROUND_MOST_SIDE,
    MOST_KIND_PIECES = 4096
};

enum { MOST_FILES = 1 << 14, MOST_KIND_SOUNDS = 4096 };
enum { MESSAGE_SIZE = FIELD_MAX_TEXT + 1 };

static const float LARGEST_M = 1e5f, LEAST_CELL_M = 1e-3f;

// Files hold these enums as numbers, so they may only grow at their ends.
_Static_assert(PIECE_SKIRT == 9 && PAINT_GLOW == 4 && ROLE_WING == 9 && WEAPON_SHIELD == 2 &&
                   THING_AREA == 7,
               "replays would change their meaning");

static void pass_lengths(Codec *codec, float *meters, int count, float least) {
    codec_floats(codec, meters, count);
    for (int i = 0; i < count; i++)
        codec_require(codec, meters[i] >= least && meters[i] <= LARGEST_M, "a length");
}

static void pass_span(Codec *codec, Span *span, int total) {
    span->first = codec_int(codec, span->first, 0, total, "the start of a list");
    span->count = codec_int(codec, span->count, 0, total - span->first, "the length of a list");
}

static void pass_exact_pose(Codec *codec, Pose *pose) {
    codec_floats(codec, pose->position.raw, 3);
    codec_floats(codec, pose->rotation.raw, 4);
    codec_require(codec, fabsf(quat_length(pose->rotation) - 1) < 0.1f, "a rotation");
}

static void pass_share(Codec *codec, float *share, const char *what) {
    codec_floats(codec, share, 1);
    codec_require(codec, *share >= 0 && *share <= 1, what);
}

// Where it lay on the recorder's disk is not kept.
static void pass_file(Codec *codec, FileAsset *file) {
    codec_index(codec, file->kind, MEDIA_KIND_COUNT, "a kind of file");
    codec_text(codec, file->pack, ASSET_NAME_SIZE);
    codec_text(codec, file->name, ASSET_FILE_NAME_SIZE);
    file->path = NO_PATH;
}

static void pass_file_number(Codec *codec, const Assets *assets, int *number, MediaKind kind) {
    *number = codec_int(codec, *number, NO_FILE, assets->files.count, "a file");
    codec_require(codec, *number == NO_FILE || assets->files.items[*number - 1].kind == kind,
                  "a file");
}

static void pass_sound(Codec *codec, const Assets *assets, SoundAsset *sound) {
    codec_index(codec, sound->occasion, SOUNDING_COUNT, "a sound's occasion");
    codec_text(codec, sound->name, EVENT_NAME_SIZE);
    sound->tag = codec_int(codec, sound->tag, 0, INT32_MAX, "a sound's tag");
    pass_file_number(codec, assets, &sound->file, MEDIA_SOUND);
}

static void pass_voice(Codec *codec, const Assets *assets, KindAsset *kind, uint32_t version) {
    if (version < 4) {
        kind->voice_pitch = kind->voice_volume = 1;
        return;
    }
    pass_span(codec, &kind->sounds, assets->sounds.count);
    codec_floats(codec, &kind->voice_pitch, 1);
    codec_floats(codec, &kind->voice_volume, 1);
    codec_require(codec,
                  kind->voice_pitch >= VOICE_LEAST_PITCH && kind->voice_pitch <= VOICE_MOST_PITCH &&
                      kind->voice_volume >= 0 && kind->voice_volume <= VOICE_MOST_VOLUME &&
                      kind->sounds.count <= MOST_KIND_SOUNDS,
                  "a voice");
}

static void pass_piece(Codec *codec, const Assets *assets, PieceAsset *piece, uint32_t version) {
    codec_index(codec, piece->shape, PIECE_SHAPE_COUNT, "a shape");
    codec_index(codec, piece->paint, PAINT_GLOW + 1, "a paint");
    codec_index(codec, piece->body, ASSET_MAX_BODIES, "a piece's body");
    piece->armor = codec_int(codec, piece->armor, NO_ARMOR, UNIT_MAX_ARMOR - 1, "an armour slot");
    pass_exact_pose(codec, &piece->pose);
    pass_lengths(codec, piece->half.raw, 3, 0);
    codec_floats(codec, piece->color.raw, 3);
    if (version < 4) return;
    pass_share(codec, &piece->fade, "an opacity");
    pass_share(codec, &piece->glow, "a glow");
    pass_file_number(codec, assets, &piece->mesh, MEDIA_MESH);
    pass_file_number(codec, assets, &piece->texture, MEDIA_IMAGE);
    if (piece->mesh == NO_FILE && piece->texture == NO_FILE) return;
    codec_bool(codec, &piece->stretched);
    codec_bool(codec, &piece->reflected);
    codec_floats(codec, piece->mean.raw, 3);
}

static void pass_part(Codec *codec, PartAsset *part) {
    codec_text(codec, part->name, ASSET_NAME_SIZE);
    codec_index(codec, part->role, ROLE_WING + 1, "a part's role");
    pass_lengths(codec, part->half.raw, 3, 0);
}

static void pass_gear(Codec *codec, GearAsset *gear, int bodies) {
    codec_index(codec, gear->body, bodies, "a weapon's body");
    codec_index(codec, gear->body_count, bodies - gear->body + 1, "a weapon's body");
    codec_index(codec, gear->tip_body, bodies, "a weapon's body");
    codec_index(codec, gear->kind, WEAPON_SHIELD + 1, "a kind of weapon");
    codec_bool(codec, &gear->strung);
    codec_bool(codec, &gear->smokes);
    codec_floats(codec, gear->heel.raw, 3);
    codec_floats(codec, gear->tip.raw, 3);
    codec_floats(codec, gear->nocks[0].raw, 3);
    codec_floats(codec, gear->nocks[1].raw, 3);
}

static void pass_kind(Codec *codec, const Assets *assets, KindAsset *kind) {
    codec_text(codec, kind->id, ASSET_NAME_SIZE);
    codec_text(codec, kind->name, ASSET_NAME_SIZE);
    codec_index(codec, kind->cost, 1 << 30, "a cost");
    codec_floats(codec, &kind->health, 1);
    pass_lengths(codec, &kind->height, 1, 0);
    pass_lengths(codec, &kind->radius, 1, 0);
    pass_span(codec, &kind->parts, assets->parts.count);
    pass_span(codec, &kind->pieces, assets->pieces.count);
    pass_span(codec, &kind->figures, assets->figures.count);
    codec_require(codec, kind->parts.count <= SKELETON_MAX_PARTS && kind->figures.count > 0,
                  "a unit");
    kind->body_count =
        codec_int(codec, kind->body_count, kind->parts.count, ASSET_MAX_BODIES, "a unit");
    codec_index(codec, kind->head, kind->parts.count, "a head");
    codec_index(codec, kind->torso, kind->parts.count, "a torso");
    pass_gear(codec, &kind->gear[SIDE_RIGHT], kind->body_count);
    pass_gear(codec, &kind->gear[SIDE_LEFT], kind->body_count);
    pass_lengths(codec, &kind->eye_radius, 1, 0);
    if (kind->eye_radius > 0) pass_exact_pose(codec, &kind->eye);
}

static void pass_missile(Codec *codec, const Assets *assets, MissileAsset *missile) {
    pass_span(codec, &missile->pieces, assets->pieces.count);
    codec_require(codec, missile->pieces.count <= 2 * LOOK_MAX_PIECES, "a missile");
    pass_lengths(codec, &missile->tail, 1, 0);
    codec_bool(codec, &missile->streaks);
}

static void pass_status(Codec *codec, const Assets *assets, StatusAsset *status) {
    codec_text(codec, status->name, ASSET_NAME_SIZE);
    codec_floats(codec, status->color.raw, 3);
    pass_share(codec, &status->tint, "a tint");
    pass_share(codec, &status->fade, "an opacity");
    codec_index(codec, status->particles, MOTES_COUNT, "a kind of particle");
    codec_floats(codec, &status->spin, 1);
    pass_span(codec, &status->pieces, assets->pieces.count);
    codec_require(codec, status->pieces.count <= 2 * LOOK_MAX_PIECES, "a status");
    for (int i = 0; i < status->pieces.count && !codec->fault; i++)
        codec_require(codec, assets->pieces.items[status->pieces.first + i].body < PERCH_COUNT,
                      "a piece's body");
}

static void pass_thing(Codec *codec, const Assets *assets, ThingAsset *thing, uint32_t version) {
    codec_index(codec, thing->kind, THING_KIND_COUNT, "a kind of thing");
    pass_lengths(codec, thing->size.raw, 3, 0);
    codec_floats(codec, thing->color.raw, 3);
    pass_exact_pose(codec, &thing->pose);
    if (version < 4) return;
    pass_span(codec, &thing->pieces, assets->pieces.count);
    codec_require(codec, thing->pieces.count <= MOST_KIND_PIECES, "a thing's look");
    codec_bool(codec, &thing->flames);
}

static void pass_map(Codec *codec, Assets *assets) {
    MapAsset *map = &assets->map;
    codec_text(codec, map->name, ASSET_NAME_SIZE);
    pass_lengths(codec, map->size.raw, 2, 0);
    codec_bool(codec, &map->planar);
    codec_heights(codec, &map->water, 1);
    Vec3 *colors[] = {&map->ground_color, &map->cliff_color, &map->water_color, &map->sky_color,
                      &map->haze_color};
    for (int i = 0; i < COUNT_OF(colors); i++)
        codec_floats(codec, colors[i]->raw, 3);
    pass_span(codec, &map->decor, assets->pieces.count);

    Terrain *terrain = &map->terrain;
    pass_lengths(codec, terrain->origin.raw, 2, -LARGEST_M);
    pass_lengths(codec, &terrain->cell, 1, LEAST_CELL_M);
    terrain->columns = codec_int(codec, terrain->columns, 2, MOST_CORNERS, "the terrain's size");
    terrain->rows = codec_int(codec, terrain->rows, 2, MOST_CORNERS, "the terrain's size");
    codec_length(codec, &assets->heights, MOST_CORNERS * MOST_CORNERS, "the terrain's size");
    codec_require(codec, assets->heights.count == terrain->columns * terrain->rows,
                  "the terrain's size");
    codec_heights(codec, assets->heights.items, assets->heights.count);
    terrain->heights = assets->heights.items;
}

static void pass_paint(Codec *codec, Assets *assets) {
    enum { MOST = GROUND_PAINT_MOST_SIDE };
    GroundPaint *paint = &assets->map.paint;
    paint->columns = codec_int(codec, paint->columns, 0, MOST, "the paint's size");
    paint->rows = codec_int(codec, paint->rows, 0, MOST, "the paint's size");
    codec_length(codec, &assets->pixels, 4 * MOST * MOST, "the paint's size");
    codec_require(codec,
                  assets->pixels.count == 4 * paint->columns * paint->rows &&
                      !paint->columns == !paint->rows,
                  "the paint's size");
    codec_bytes(codec, assets->pixels.items, assets->pixels.count);
    paint->pixels = assets->pixels.count ? assets->pixels.items : NULL;
}

// What no single number's range can check. Kinds share no pieces, which also bounds this work.
static void check_links(Codec *codec, const Assets *assets) {
    for (int i = 0, end = 0; i < assets->kinds.count && !codec->fault; i++) {
        const KindAsset *kind = &assets->kinds.items[i];
        codec_require(codec, kind->pieces.first >= end && kind->pieces.count <= MOST_KIND_PIECES,
                      "a unit's pieces");
        end = kind->pieces.first + kind->pieces.count;
        for (int piece = kind->pieces.first; piece < end; piece++)
            codec_require(codec, assets->pieces.items[piece].body < kind->body_count,
                          "a piece's body");
    }
    for (int i = 0; i < assets->figures.count && !codec->fault; i++) {
        FigureAsset figure = assets->figures.items[i];
        codec_require(codec,
                      figure.kind < assets->kinds.count &&
                          figure.first_pose + assets->kinds.items[figure.kind].body_count <=
                              assets->poses.count,
                      "a unit's rest pose");
    }
}

// Runs a statement on each `item` of an array, after passing its length.
#define PASS_EACH(array, most, what, ...)                                                          \
    codec_length(codec, &(array), most, what);                                                     \
    for (int i = 0; i < (array).count && !codec->fault; i++) {                                     \
        __typeof__((array).items) item = &(array).items[i];                                        \
        __VA_ARGS__;                                                                               \
    }

static void pass_figure(Codec *codec, FigureAsset *figure) {
    codec_index(codec, figure->kind, MOST_KINDS, "a kind of unit");
    codec_index(codec, figure->first_pose, MOST_ITEMS, "a unit's rest pose");
}

// The texts follow one another, so their starts need not be stored.
static void pass_messages(Codec *codec, Assets *assets) {
    int end = 0, next_cue = 0;
    codec_length(codec, &assets->messages, MOST_ITEMS, "the number of messages");
    for (int i = 0; i < assets->messages.count && !codec->fault; i++) {
        MessageAsset *message = &assets->messages.items[i];
        message->cue = codec_int(codec, message->cue, next_cue, FORMAT_MAX_CUE, "a message's cue");
        next_cue = message->cue + 1;
        message->start = end;
        array_reserve(&assets->text, end + MESSAGE_SIZE);
        char *text = assets->text.items + end;
        if (codec->reading) *text = '\0';
        codec_text(codec, text, MESSAGE_SIZE);
        end += (int)strlen(text) + 1;
        assets->text.count = maxi(assets->text.count, end);
    }
}

void format_assets(Codec *codec, Assets *assets, uint32_t version) {
    codec_text(codec, assets->name, ASSET_NAME_SIZE);
    assets->team_count = codec_int(codec, assets->team_count, 1, MAX_TEAMS, "the number of teams");
    for (int team = 0; team < assets->team_count; team++)
        codec_text(codec, assets->team_names[team], ASSET_NAME_SIZE);
    if (version >= 4) {
        PASS_EACH(assets->files, MOST_FILES, "the number of files", pass_file(codec, item))
        PASS_EACH(assets->sounds, MOST_ITEMS, "the number of sounds",
                  pass_sound(codec, assets, item))
    }
    PASS_EACH(assets->pieces, MOST_ITEMS, "the number of pieces",
              pass_piece(codec, assets, item, version))
    PASS_EACH(assets->parts, MOST_ITEMS / 2, "the number of parts", pass_part(codec, item))
    PASS_EACH(assets->poses, MOST_ITEMS, "the number of rest poses", pass_exact_pose(codec, item))
    PASS_EACH(assets->figures, MOST_ITEMS, "the number of figures", pass_figure(codec, item))
    PASS_EACH(assets->kinds, MOST_KINDS, "the number of kinds", pass_kind(codec, assets, item);
              pass_voice(codec, assets, item, version))
    PASS_EACH(assets->missiles, MOST_KINDS, "the number of missiles",
              pass_missile(codec, assets, item))
    PASS_EACH(assets->things, MOST_ITEMS / 4, "the number of things",
              pass_thing(codec, assets, item, version))
    pass_map(codec, assets);
    if (version >= 3) pass_messages(codec, assets);
    if (version >= 4) {
        PASS_EACH(assets->statuses, MOST_KINDS, "the number of statuses",
                  pass_status(codec, assets, item))
    }
    if (version >= 4)
        codec_index(codec, assets->neutral_count, assets->team_count,
                    "the number of neutral teams");
    if (version >= 5) pass_paint(codec, assets);
    check_links(codec, assets);
}

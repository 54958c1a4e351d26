#include "app/audio/material.h"

static const float GREY = 0.22f;                // the saturation under which a colour has no hue
static const float IRON = 0.33f, CHALK = 0.82f; // the values between which a grey is stone
static const float GLASSY = 0.2f;               // the fade from which a piece is seen through
static const float COVERING = 0.7f;             // of a part's own area, which armour must have
static const float THIN = 0.3f;         // of its breadth, under which a plate of metal has an edge
static const float HEAD_LENGTH = 0.15f; // m from a tip, at which a piece counts for half

// The areas of the pieces that are of each material and edge, in m².
typedef struct Tally {
    float materials[MATERIAL_COUNT], edges[MATERIAL_COUNT][EDGE_COUNT];
} Tally;

static float area_of(const PieceAsset *piece) {
    Vec3 half = piece->half;
    return 4 * maxf(half.x * half.y, maxf(half.x * half.z, half.y * half.z));
}

static int greatest(const float *values, int count) {
    int best = 0;
    for (int i = 1; i < count; i++)
        if (values[i] > values[best]) best = i;
    return best;
}

// `otherwise` is for a colour that is neither a brown nor a grey.
static Material of_color(Vec3 color, Material otherwise) {
    float value = glms_vec3_max(color);
    if (value - glms_vec3_min(color) <= GREY * value)
        return value < IRON ? MATERIAL_METAL : value < CHALK ? MATERIAL_STONE : otherwise;
    return color.x > color.y && color.y > color.z ? MATERIAL_WOOD : otherwise;
}

static Material of_piece(const PieceAsset *piece, Material otherwise) {
    if (piece->paint == PAINT_METAL) return MATERIAL_METAL;
    if (piece->paint == PAINT_SKIN) return MATERIAL_FLESH;
    if (piece->fade >= GLASSY) return MATERIAL_GLASS;
    if (piece->paint != PAINT_PLAIN) return otherwise;
    bool pictured = piece->mesh != NO_FILE || piece->texture != NO_FILE;
    return of_color(pictured ? glms_vec3_mul(piece->color, piece->mean) : piece->color, otherwise);
}

static Edge edge_of(const PieceAsset *piece) {
    if (piece->shape == PIECE_BLADE || piece->shape == PIECE_WEDGE) return EDGE_BLADE;
    if (piece->shape == PIECE_CONE) return EDGE_POINT;
    float least = glms_vec3_min(piece->half);
    float middle = glms_vec3_hadd(piece->half) - least - glms_vec3_max(piece->half);
    return piece->paint == PAINT_METAL && least < THIN * middle ? EDGE_BLADE : EDGE_BLUNT;
}

static void count_piece(Tally *tally, const PieceAsset *piece, Material otherwise, float share) {
    Material material = of_piece(piece, otherwise);
    tally->materials[material] += share * area_of(piece);
    tally->edges[material][edge_of(piece)] += share * area_of(piece);
}

static Substance commonest(const Tally *tally) {
    int material = greatest(tally->materials, MATERIAL_COUNT);
    return (Substance){(Material)material, (Edge)greatest(tally->edges[material], EDGE_COUNT)};
}

static bool has_wheels(const Assets *assets, const KindAsset *kind) {
    for (int i = 0; i < kind->parts.count; i++)
        if (assets->parts.items[kind->parts.first + i].role == ROLE_WHEEL) return true;
    return false;
}

// On the living, brown is fur and grey is wool; but grey armour that does not shine is mail.
Material material_of_part(const Assets *assets, const KindAsset *kind, int body,
                          unsigned broken_armor) {
    float plate = 0, mail = 0;
    for (int i = 0; i < kind->pieces.count; i++) {
        const PieceAsset *piece = &assets->pieces.items[kind->pieces.first + i];
        bool armor = piece->armor != NO_ARMOR;
        if (piece->body != body || (armor && broken_armor >> piece->armor & 1)) continue;
        if (piece->paint == PAINT_METAL) plate += area_of(piece);
        if (armor && of_piece(piece, MATERIAL_FLESH) == MATERIAL_STONE) mail += area_of(piece);
    }
    PieceAsset bare = {.half = assets->parts.items[kind->parts.first + body].half};
    if (plate > COVERING * area_of(&bare)) return MATERIAL_METAL;
    if (mail > COVERING * area_of(&bare)) return MATERIAL_MAIL;
    return has_wheels(assets, kind) ? MATERIAL_WOOD : MATERIAL_FLESH;
}

// How much a piece has to do with a blow that is struck with `tip`.
static float nearness(const PieceAsset *piece, Vec3 tip) {
    Vec3 outside = v3_sub(glms_vec3_abs(pose_local(piece->pose, tip)), piece->half);
    float gap = v3_length(glms_vec3_maxv(outside, V3_ZERO)) / HEAD_LENGTH;
    return 1 / (1 + gap * gap);
}

Substance material_of_gear(const Assets *assets, const KindAsset *kind, const GearAsset *gear) {
    bool shield = gear->kind == WEAPON_SHIELD;
    Tally tally = {0};
    for (int i = 0; i < kind->pieces.count; i++) {
        const PieceAsset *piece = &assets->pieces.items[kind->pieces.first + i];
        if (piece->body != gear->tip_body) continue;
        count_piece(&tally, piece, shield ? MATERIAL_WOOD : MATERIAL_FLESH,
                    shield ? 1 : nearness(piece, gear->tip));
    }
    return commonest(&tally);
}

Substance material_of_missile(const Assets *assets, const MissileAsset *missile) {
    Tally tally = {0};
    for (int i = 0; i < missile->pieces.count; i++) {
        const PieceAsset *piece = &assets->pieces.items[missile->pieces.first + i];
        count_piece(&tally, piece, MATERIAL_FLESH, missile->streaks ? nearness(piece, V3_ZERO) : 1);
    }
    Substance substance = commonest(&tally);
    if (missile->streaks && substance.material != MATERIAL_FLESH) substance.edge = EDGE_POINT;
    return substance;
}

Material material_of_thing(const Assets *assets, const ThingAsset *thing) {
    Material otherwise = thing->kind == THING_CRATE ? MATERIAL_WOOD : MATERIAL_STONE;
    if (!thing->pieces.count) return of_color(thing->color, otherwise);
    Tally tally = {0};
    for (int i = 0; i < thing->pieces.count; i++)
        count_piece(&tally, &assets->pieces.items[thing->pieces.first + i], otherwise, 1);
    return commonest(&tally).material;
}

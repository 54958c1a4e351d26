// Tucks hair under a hat, and lets it out again.
#include "app/workshop/dress_figure.h"
#include "app/workshop/wardrobe_numbers.h"

// In radii of the head.
static const float HAT_LINE = 0.8f; // above its middle: a hat hides what stays below
static const float HIGH = 0.6f;     // a piece whose middle is higher cannot be pressed flat
static const float FARTHEST_HAT = 3, SPECK = 0.1f;
static const Vec3 NAPE_AT = {{-0.22f, 0, 0.06f}}, NAPE_SIZE = {{1.8f, 2.14f, 1.6f}};

static const float CROWN_ANGLE = DEGREES(25); // from the top of the head
static const float SAME_M = 0.002f;
enum { CROWN_RAYS = 8, COVERING_RAYS = 6 };

// Zero unless it has a round one.
static float head_radius(const SkeletonDef *skeleton) {
    if (!skeleton || skeleton->head < 0) return 0;
    const Shape *head = &skeleton->parts.items[skeleton->head].shape;
    return wardrobe_is_ball(head) ? head->radius : 0;
}

bool wardrobe_covers_hair(const UnitDef *unit, Outfit outfit) {
    float radius = head_radius(unit->skeleton.def);
    if (radius == 0) return false;
    int head = unit->skeleton.def->head, met = 0;
    DressFigure figure = dress_figure_start(unit);
    Span hats = {figure.kind.pieces.count, 0};
    for (int i = 0; i < outfit.count; i++)
        if (outfit.items[i].slot == GARMENT_HAT)
            hats.count += dress_figure_add(&figure, outfit.items[i].look, head).count;
    float reach = FARTHEST_HAT * radius * unit->scale;
    for (int i = 0; i < CROWN_RAYS; i++) {
        Vec3 out = v3_mad(v3_scale(V3_UP, cosf(CROWN_ANGLE)),
                          v3_from_yaw(2 * PI * (float)i / CROWN_RAYS), sinf(CROWN_ANGLE));
        Ray inward = {v3_mad(figure.poses[head].position, out, reach), v3_scale(out, -1)};
        float along = reach;
        met += dress_figure_pick(&figure, hats, inward, &along) >= 0;
    }
    dress_figure_free(&figure);
    return met >= COVERING_RAYS;
}

// Shortens a piece along its most upright axis, so that its top comes down to `line`.
static Piece pressed(Piece piece, float line) {
    const Vec3 axes[] = {V3_X, V3_Y, V3_UP};
    Vec3 rise;
    int upright = 0;
    for (int k = 0; k < 3; k++) {
        rise.raw[k] = fabsf(quat_rotate(quat_from_euler(piece.turn), axes[k]).z);
        if (rise.raw[k] > rise.raw[upright]) upright = k;
    }
    float half = v3_length(glms_vec3_mul(rise, piece.size)) / 2, over = piece.at.z + half - line;
    if (over <= 0) return piece;
    piece.size.raw[upright] *= 1 - over / (2 * half);
    piece.at.z -= over / 2;
    return piece;
}

// Piece for piece, so that each keeps its colour. The first that is high becomes a fringe round the
// back of the head, and the others specks inside it.
static Look tucked(Look loose, const SkeletonDef *skeleton, float radius, Arena *arena) {
    Look look = {ARENA_NEW(arena, Piece, loose.count), loose.count};
    bool fringed = false;
    for (int i = 0; i < look.count; i++) {
        Piece piece = look.items[i] = loose.items[i];
        if (wardrobe_part(skeleton, &piece) != skeleton->head || piece_has_files(&piece)) continue;
        if (piece.at.z > HIGH * radius) {
            piece.shape = PIECE_SPHERE;
            piece.mirror = false;
            piece.turn = V3_ZERO;
            piece.at = fringed ? V3_ZERO : v3_scale(NAPE_AT, radius);
            piece.size = v3_scale(NAPE_SIZE, fringed ? SPECK * radius : radius);
            fringed = true;
        } else {
            piece = pressed(piece, HAT_LINE * radius);
        }
        piece.at = tidy_place(piece.at);
        piece.size = tidy_size(piece.size);
        look.items[i] = piece;
    }
    return look;
}

static bool lies_as(Look look, Look style) {
    bool same = look.count == style.count;
    for (int i = 0; same && i < look.count; i++) {
        const Piece *a = &look.items[i], *b = &style.items[i];
        same = a->shape == b->shape && a->mirror == b->mirror &&
               v3_distance(a->at, b->at) < SAME_M && v3_distance(a->size, b->size) < SAME_M &&
               v3_distance(a->turn, b->turn) < DEGREES(1);
    }
    return same;
}

static Look restyled(Look look, Look style, Arena *arena) {
    Look result = {ARENA_NEW(arena, Piece, look.count), look.count};
    for (int i = 0; i < look.count; i++) {
        Piece *piece = &result.items[i];
        *piece = look.items[i];
        piece->shape = style.items[i].shape;
        piece->mirror = style.items[i].mirror;
        piece->at = style.items[i].at;
        piece->size = style.items[i].size;
        piece->turn = style.items[i].turn;
    }
    return result;
}

// Ears are worn in the same slot, and may stick out.
static bool is_hair(const Worn *worn, const SkeletonDef *skeleton) {
    return worn->slot == GARMENT_HAIR && worn->garment && wardrobe_fits(worn->garment, skeleton) &&
           worn->garment->look.count && worn->garment->look.items[0].paint != PAINT_SKIN;
}

void wardrobe_settle_hair(const Catalog *catalog, UnitDef *unit, Arena *arena) {
    const SkeletonDef *skeleton = unit->skeleton.def;
    float radius = head_radius(skeleton);
    if (radius == 0) return;
    Arena scratch = {0};
    Outfit outfit = wardrobe_outfit(catalog, unit, &scratch);
    for (const Worn *hair = outfit.items; hair < outfit.items + outfit.count; hair++) {
        if (!is_hair(hair, skeleton)) continue;
        Look loose = wardrobe_fitted(hair->garment, skeleton, &scratch);
        Look flat = tucked(loose, skeleton, radius, &scratch);
        bool covered = wardrobe_covers_hair(unit, outfit);
        Look wanted = covered ? flat : loose;
        if (lies_as(hair->look, covered ? loose : flat) && !lies_as(hair->look, wanted))
            wardrobe_replace(catalog, unit, hair, restyled(hair->look, wanted, &scratch), arena);
    }
    arena_free(&scratch);
}

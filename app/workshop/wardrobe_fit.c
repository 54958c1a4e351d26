// Which bodies a garment suits, and its size on each.
#include "app/workshop/wardrobe.h"

#include "app/workshop/wardrobe_numbers.h"

static const float MOST_LEAN = DEGREES(15); // between the axes of two parts that are alike
static const float MOST_STRETCH = 1.25f;    // between their proportions
static const float LONG_SHARE = 0.2f;       // of its radius: with a shorter axis a part is a ball

// How pieces go from the part that they were cut for to another.
typedef struct Sizing {
    int part; // -1 if they cannot
    Vec3 scale, shift;
} Sizing;

int wardrobe_part(const SkeletonDef *skeleton, const Piece *piece) {
    return piece->on && piece->on[0] ? skeleton_find(skeleton, piece->on) : 0;
}

static Vec3 extent_of(const Shape *shape) {
    return glms_vec3_adds(glms_vec3_abs(shape->half), shape->kind == SHAPE_BOX ? 0 : shape->radius);
}

static bool is_long(const Shape *shape) {
    return shape->kind != SHAPE_BOX && v3_length(shape->half) > LONG_SHARE * shape->radius;
}

bool wardrobe_is_ball(const Shape *shape) {
    return shape->kind != SHAPE_BOX && !is_long(shape);
}

static bool are_alike(const Shape *cut, const Shape *own, Vec3 scale) {
    if ((cut->kind == SHAPE_BOX) != (own->kind == SHAPE_BOX) || is_long(cut) != is_long(own))
        return false;
    float lean = is_long(cut) ? v3_angle(cut->half, own->half) : 0;
    return minf(lean, PI - lean) <= MOST_LEAN &&
           glms_vec3_max(scale) <= MOST_STRETCH * glms_vec3_min(scale);
}

static Sizing size_for(const GarmentDef *garment, const Piece *piece, const SkeletonDef *skeleton) {
    const SkeletonDef *pattern = garment->skeleton.def;
    int carrier = wardrobe_part(pattern, piece);
    if (carrier < 0) return (Sizing){.part = -1};
    const PartDef *cut = &pattern->parts.items[carrier];
    int part = skeleton_find(skeleton, cut->name);
    if (part < 0) return (Sizing){.part = -1};
    const Shape *own = &skeleton->parts.items[part].shape;
    Vec3 scale = glms_vec3_div(extent_of(own), extent_of(&cut->shape));
    if (are_alike(&cut->shape, own, scale)) return (Sizing){part, scale, V3_ZERO};
    // A hat cut for a round head will sit on the upper end of a long one, such as a horse's.
    if (garment->slot != GARMENT_HAT || !is_long(own) || cut->role != ROLE_HEAD ||
        !wardrobe_is_ball(&cut->shape))
        return (Sizing){.part = -1};
    return (Sizing){part, glms_vec3_broadcast(own->radius / cut->shape.radius),
                    v3_scale(own->half, own->half.z > 0 ? 1 : -1)};
}

bool wardrobe_fits(const GarmentDef *garment, const SkeletonDef *skeleton) {
    for (int i = 0; skeleton && i < garment->look.count; i++)
        if (size_for(garment, &garment->look.items[i], skeleton).part < 0) return false;
    return skeleton != NULL;
}

Look wardrobe_fitted(const GarmentDef *garment, const SkeletonDef *skeleton, Arena *arena) {
    Look look = {ARENA_NEW(arena, Piece, garment->look.count), garment->look.count};
    for (int i = 0; i < look.count; i++) {
        Piece piece = garment->look.items[i];
        Sizing sizing = size_for(garment, &piece, skeleton);
        piece.garment = garment->info.id;
        piece.on = skeleton->parts.items[sizing.part].name;
        if (skeleton != garment->skeleton.def) {
            const Vec3 axes[] = {V3_X, V3_Y, V3_UP};
            for (int k = 0; k < 3; k++) {
                Vec3 axis = quat_rotate(quat_from_euler(piece.turn), axes[k]);
                piece.size.raw[k] *= v3_length(glms_vec3_mul(axis, sizing.scale));
            }
            piece.size = tidy_size(piece.size);
            piece.at = tidy_place(v3_add(glms_vec3_mul(piece.at, sizing.scale), sizing.shift));
        }
        look.items[i] = piece;
    }
    return look;
}

Garments wardrobe_offers(const Catalog *catalog, const UnitDef *unit, GarmentSlot slot,
                         Arena *arena) {
    int count = catalog_count(catalog, &garment_schema);
    Garments offers = {ARENA_NEW(arena, const GarmentDef *, count), 0};
    for (int i = 0; i < count; i++) {
        const GarmentDef *garment = catalog_at(catalog, &garment_schema, i);
        if (garment->slot == slot && wardrobe_fits(garment, unit->skeleton.def))
            offers.items[offers.count++] = garment;
    }
    return offers;
}

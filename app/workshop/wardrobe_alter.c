// Moves, turns and sizes what is worn.
#include "app/workshop/wardrobe.h"

#include "app/workshop/wardrobe_numbers.h"

#include <string.h>

static const float PAIR_SHARE = 0.7f;  // of a part's half width: twins farther out are a pair
static const float LEVEL_TURN = 1e-3f; // of a quaternion: with less roll and yaw, twins stay twins
static const float LOCKED_SINE = 0.99999f; // of a pitch at which roll and yaw are one turn

static Vec3 mirrored(Vec3 v) {
    return v3(v.x, -v.y, v.z);
}

// The angles that quat_from_euler makes this rotation from.
static Vec3 angles_of(Quat turn) {
    Vec3 x = quat_rotate(turn, V3_X), y = quat_rotate(turn, V3_Y), z = quat_rotate(turn, V3_UP);
    Vec3 angles = v3(atan2f(y.z, z.z), atan2f(-x.z, hypotf(x.x, x.y)), atan2f(x.y, x.x));
    if (fabsf(x.z) > LOCKED_SINE) angles = v3(0, angles.y, atan2f(-y.x, y.y));
    return v3(tidy_angle(angles.x), tidy_angle(angles.y), tidy_angle(angles.z));
}

static Piece twin_of(Piece piece) {
    piece.at = mirrored(piece.at);
    piece.turn = v3(0 - piece.turn.x, piece.turn.y, 0 - piece.turn.z);
    return piece;
}

// The part across the body from this one, or -1.
static int opposite_part(const SkeletonDef *skeleton, int part) {
    const char *name = skeleton->parts.items[part].name;
    size_t length = strlen(name);
    if (length < 3 || name[length - 2] != '_' || !strchr("lr", name[length - 1])) return -1;
    for (int i = 0; i < skeleton->parts.count; i++) {
        const char *other = skeleton->parts.items[i].name;
        if (i != part && strlen(other) == length && !strncmp(other, name, length - 1) &&
            strchr("lr", other[length - 1]))
            return i;
    }
    return -1;
}

bool wardrobe_is_pair(const Worn *worn, const SkeletonDef *skeleton, int part) {
    const Shape *shape = &skeleton->parts.items[part].shape;
    float width = shape->kind == SHAPE_BOX ? shape->half.y : shape->radius;
    for (const Piece *piece = worn->look.items; piece < worn->look.items + worn->look.count;
         piece++)
        if (wardrobe_part(skeleton, piece) == part &&
            (!piece->mirror || fabsf(piece->at.y) < PAIR_SHARE * width))
            return false;
    return true;
}

static bool is_on_side(const Piece *piece, Side side) {
    return (piece->at.y > 0) == (side == SIDE_LEFT);
}

Vec3 wardrobe_middle(const Worn *worn, const SkeletonDef *skeleton, int part, Side side) {
    bool pair = wardrobe_is_pair(worn, skeleton, part);
    Vec3 sum = V3_ZERO;
    float weight = 0;
    for (const Piece *piece = worn->look.items; piece < worn->look.items + worn->look.count;
         piece++) {
        if (wardrobe_part(skeleton, piece) != part) continue;
        Vec3 at = pair && !is_on_side(piece, side) ? mirrored(piece->at) : piece->at;
        float own = v3_dot(piece->size, piece->size);
        if (piece->mirror && !pair) {
            at.y = 0;
            own *= 2;
        }
        sum = v3_mad(sum, at, own);
        weight += own;
    }
    return weight > 0 ? v3_scale(sum, 1 / weight) : V3_ZERO;
}

static Piece altered(Piece piece, Alteration change, Vec3 middle) {
    Vec3 arm = quat_rotate(change.turn, v3_scale(v3_sub(piece.at, middle), change.size));
    piece.at = tidy_place(v3_add(v3_add(middle, change.move), arm));
    if (change.size != 1) piece.size = tidy_size(v3_scale(piece.size, change.size));
    if (fabsf(change.turn.w) < 1)
        piece.turn = angles_of(quat_mul(change.turn, quat_from_euler(piece.turn)));
    return piece;
}

static Alteration in_mirror(Alteration change) {
    change.move = mirrored(change.move);
    change.turn = (Quat){{-change.turn.x, change.turn.y, -change.turn.z, change.turn.w}};
    return change;
}

static bool keeps_twins(Alteration change, Vec3 middle) {
    return change.move.y == 0 && fabsf(change.turn.x) + fabsf(change.turn.z) < LEVEL_TURN &&
           fabsf(middle.y * (change.size - 1)) < LEVEL_TURN;
}

Look wardrobe_altered(const Worn *worn, const SkeletonDef *skeleton, Alteration alteration,
                      Arena *arena) {
    Look look = {ARENA_NEW(arena, Piece, 2 * worn->look.count), 0};
    int opposite = opposite_part(skeleton, alteration.part);
    for (int i = 0; i < worn->look.count; i++) {
        Piece piece = worn->look.items[i];
        int part = wardrobe_part(skeleton, &piece);
        if (part < 0 || (part != alteration.part && part != opposite)) {
            look.items[look.count++] = piece;
            continue;
        }
        bool pair = wardrobe_is_pair(worn, skeleton, part);
        bool across = pair ? !is_on_side(&piece, alteration.side) : part == opposite;
        Alteration change = across ? in_mirror(alteration) : alteration;
        Vec3 middle =
            wardrobe_middle(worn, skeleton, part, piece.at.y > 0 ? SIDE_LEFT : SIDE_RIGHT);
        bool parted = piece.mirror && !pair && !keeps_twins(change, middle);
        if (parted) piece.mirror = false;
        look.items[look.count++] = altered(piece, change, middle);
        if (parted) look.items[look.count++] = altered(twin_of(piece), change, middle);
    }
    return look;
}

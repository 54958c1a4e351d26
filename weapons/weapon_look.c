// Turns the pieces of a weapon's file into pieces on its bodies.
#include "weapons/weapon_def.h"

#include <string.h>

enum { PLAIN_MAX_PIECES = 3 };

static const char *const link_names[WEAPON_MAX_BODIES - 2] = {"link 1", "link 2", "link 3"};

int weapon_def_body(const WeaponDef *def, const char *on) {
    if (!on[0]) return 0;
    if (!def->chain) return -1;
    for (int i = 0; i < def->chain->links; i++)
        if (strcmp(on, link_names[i]) == 0) return 1 + i;
    return strcmp(on, "head") == 0 ? def->body_count - 1 : -1;
}

// The shapes that the simulation uses, so that a weapon with no look is still seen.
static Look plain_pieces(const WeaponDef *def, Piece pieces[PLAIN_MAX_PIECES]) {
    const Vec3 wood = v3(0.55f, 0.38f, 0.2f), steel = v3(0.78f, 0.8f, 0.84f);
    float whole = def->look_length + def->butt, across = maxf(2 * def->radius, 0.05f);
    Vec3 middle = v3(-weapon_def_grip(def).x, 0, whole / 2 - def->butt);
    pieces[0] = (Piece){PIECE_CAPSULE, "", middle, v3(across, across, whole), .color = wood};
    if (def->kind == WEAPON_SHIELD)
        pieces[0] =
            (Piece){PIECE_BOX,          "", middle, v3(across, def->width, whole), .color = steel,
                    .paint = PAINT_TEAM};
    else if (def->edged)
        pieces[0] = (Piece){PIECE_BLADE,         "", middle, v3(0.1f, 0.03f, whole), .color = steel,
                            .paint = PAINT_METAL};
    const ChainDef *chain = def->chain;
    if (!chain) return (Look){pieces, 1};
    float link = chain->length / (float)chain->links, head = 2 * chain->head_radius;
    pieces[1] = (Piece){PIECE_CAPSULE, "link", .size = v3(0.03f, 0.03f, link), .color = steel};
    pieces[2] = (Piece){PIECE_CAPSULE, "head", .size = v3(head, head, head + chain->head_length),
                        .color = steel, .paint = PAINT_METAL};
    return (Look){pieces, PLAIN_MAX_PIECES};
}

// Stretches what lies ahead of the hand to the weapon's length, and moves it to the body's frame.
static Piece fit_to_handle(const WeaponDef *def, Piece piece) {
    float stretch = def->length / def->look_length;
    float low = piece.at.z - piece.size.z / 2, high = piece.at.z + piece.size.z / 2;
    if (quat_rotate(quat_from_euler(piece.turn), V3_UP).z > 0.99f) {
        low *= low > 0 ? stretch : 1;
        high *= high > 0 ? stretch : 1;
        piece.at.z = (low + high) / 2;
        piece.size.z = high - low;
    } else if (piece.at.z > 0) {
        piece.at.z *= stretch;
    }
    piece.at = v3_add(piece.at, weapon_def_grip(def));
    return piece;
}

void weapon_def_dress(WeaponDef *def, Review *review) {
    Piece plain[PLAIN_MAX_PIECES];
    Look written = def->pieces.count ? def->pieces : plain_pieces(def, plain);
    size_t most = (size_t)written.count * (size_t)def->body_count;
    Look look = {ARENA_NEW(review_arena(review), Piece, most), 0};
    for (int i = 0; i < written.count; i++) {
        Piece piece = written.items[i];
        if (!piece.on[0]) {
            look.items[look.count++] = fit_to_handle(def, piece);
        } else if (def->chain && strcmp(piece.on, "head") == 0) {
            look.items[look.count++] = piece;
        } else if (def->chain && strcmp(piece.on, "link") == 0) {
            for (int link = 0; link < def->chain->links; link++) {
                piece.on = link_names[link];
                look.items[look.count++] = piece;
            }
        } else {
            review_error(review, &written.items[i].on,
                         "only `link` and `head` are allowed, on a weapon with a chain");
        }
    }
    def->look = look;
}

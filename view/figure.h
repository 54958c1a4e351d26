// One unit's body, gear and eyes.
#pragma once

#include "view/staging.h"

// How one body differs from the rest of its figure. Zero is not at all.
typedef struct Accent {
    float heat; // 1 is white-hot from a blow
    float fade; // 1 is invisible
} Accent;

typedef struct Figure {
    const KindAsset *kind;
    const Pose *poses;     // of its bodies
    const Accent *accents; // likewise, or NULL
    int team;
    Tint tint;
    float complexion; // 0 is the kind's own skin; toward -1 darker, toward 1 lighter
    bool dead, headless;
    float gape; // 0 is a shut mouth, 1 a yell
    unsigned broken_armor;
    bool gear_lost[2], gear_dropped[2];
    bool drawn[2]; // by Side: the bow's string is pulled back to `pull`
    Vec3 pull[2];
    Vec2 pupils[2]; // by Side: left and up, within the unit circle
} Figure;

// How far from a unit's torso anything of it, or its shadow, may lie.
float figure_reach(const KindAsset *kind);

// Whether a kind has a head of its own, with eyes or without; a cart has none.
static inline bool figure_has_head(const Assets *assets, const KindAsset *kind) {
    return assets->parts.items[kind->parts.first + kind->head].role == ROLE_HEAD;
}

// Adds a figure, whose body is seen at `zoom`.
void figure_draw(const Assets *assets, DrawList *list, const Figure *figure, float zoom);

// Adds a piece as one of the figure's own, on a body that is seen at `zoom`.
void figure_draw_piece(const Assets *assets, DrawList *list, const Figure *figure,
                       const PieceAsset *piece, float zoom);

// Adds pieces that are all on one body: a missile, or a map's decoration.
void figure_draw_pieces(const Assets *assets, DrawList *list, Span pieces, Pose pose, float scale);

// The same under a tint.
void figure_draw_tinted_pieces(const Assets *assets, DrawList *list, Span pieces, Pose pose,
                               float scale, Tint tint);

// A colour under a tint.
static inline Rgba tinted(Vec3 color, Tint tint) {
    return rgba(v3_lerp(color, tint.color, tint.amount), 1 - tint.fade);
}

// One piece of a look, which may be translucent, glow, or have a mesh or an image.
#pragma once

#include "view/staging.h"

#include <string.h>

// What a piece takes from its wearer.
typedef struct Coat {
    Vec3 team;
    Tint tint;
    float skin;  // multiplies the colour of skin
    float glow;  // and its glow
    float flash; // 0..1: it shines, with no halo
} Coat;

static inline Finish piece_finish(const PieceAsset *piece) {
    return piece->paint == PAINT_METAL  ? FINISH_METAL
           : piece->paint == PAINT_GLOW ? FINISH_GLOW
                                        : FINISH_MATT;
}

// Whether it is only a solid primitive, which a caller may add by a shorter way.
static inline bool piece_is_plain(const PieceAsset *piece) {
    uint32_t fade, glow; // as bits, so that all four are tested at once
    memcpy(&fade, &piece->fade, sizeof fade);
    memcpy(&glow, &piece->glow, sizeof glow);
    return !(fade | glow | (uint32_t)(piece->mesh | piece->texture));
}

// Adds a piece of a body that is seen at `zoom`.
void piece_draw(const Assets *assets, DrawList *list, const PieceAsset *piece, Pose body,
                float scale, const Coat *coat, float zoom);

// The same if the piece itself is in sight.
void piece_draw_alone(const Assets *assets, DrawList *list, const PieceAsset *piece, Pose body,
                      float scale, const Coat *coat);

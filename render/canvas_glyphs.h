// What the canvas's shapes and its text share: a texture of glyphs, filled as they are first used.
#pragma once

#include "render/canvas.h"

#include <stdint.h>

enum { GLYPH_ATLAS_SIZE = 2048 };

typedef struct Glyphs Glyphs;

// In pixels.
typedef struct Glyph {
    Rect in_atlas;
    Vec2 offset; // from the pen to the top left corner
    float advance;
} Glyph;

Glyphs *glyphs_create(void);
void glyphs_destroy(Glyphs *glyphs);
unsigned glyphs_texture(const Glyphs *glyphs);

// Empties the atlas if it has run out of room. Call it between drawings.
void glyphs_make_room(Glyphs *glyphs);

// The glyph of a character. Once the atlas is full, a new one has no picture until room is made.
Glyph glyphs_find(Glyphs *glyphs, uint32_t character, int pixels, bool bold);

Glyphs *canvas_glyphs(Canvas *canvas);
float canvas_scale(const Canvas *canvas);

// Adds a glyph with the pen at a pixel.
void canvas_glyph(Canvas *canvas, const Glyph *glyph, Vec2 pen, Color color);

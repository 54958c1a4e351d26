// Glyph pictures from the embedded DejaVu Sans, and from the system's fonts for what it lacks.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Font Font;

// In pixels. `left` and `top` lead from the pen, on the baseline, to the picture's corner.
typedef struct GlyphImage {
    int width, height, pitch;
    int left, top;
    float advance;
    const unsigned char *coverage; // valid until the next glyph
} GlyphImage;

Font *font_create(void);
void font_destroy(Font *font);

// Draws one character at a size in pixels to the em.
GlyphImage font_glyph(Font *font, uint32_t character, int pixels, bool bold);

// Reads one character of UTF-8 and moves `text` past it. A stray byte reads as U+FFFD.
uint32_t utf8_next(const char **text);

// Writes a character as UTF-8, ending with a zero.
void utf8_encode(uint32_t character, char text[5]);

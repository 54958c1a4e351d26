#include "render/canvas_glyphs.h"

#include "base/memory.h"
#include "render/font.h"

#include <glad/gl.h>
#include <string.h>

enum { SLOT_BITS = 13, SLOT_COUNT = 1 << SLOT_BITS };

typedef struct Slot {
    uint64_t key; // 0 is empty
    Glyph glyph;
} Slot;

struct Glyphs {
    Font *font;
    GLuint texture;
    Slot slots[SLOT_COUNT];
    int used;
    int x, y, shelf_height; // glyphs are stacked in shelves
    bool full;
};

Glyphs *glyphs_create(void) {
    Glyphs *glyphs = NEW(Glyphs, 1);
    glyphs->font = font_create();
    glGenTextures(1, &glyphs->texture);
    glBindTexture(GL_TEXTURE_2D, glyphs->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, GLYPH_ATLAS_SIZE, GLYPH_ATLAS_SIZE, 0, GL_RED,
                 GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return glyphs;
}

void glyphs_destroy(Glyphs *glyphs) {
    glDeleteTextures(1, &glyphs->texture);
    font_destroy(glyphs->font);
    free(glyphs);
}

unsigned glyphs_texture(const Glyphs *glyphs) {
    return glyphs->texture;
}

void glyphs_make_room(Glyphs *glyphs) {
    if (!glyphs->full) return;
    memset(glyphs->slots, 0, sizeof glyphs->slots);
    glyphs->used = glyphs->x = glyphs->y = glyphs->shelf_height = 0;
    glyphs->full = false;
}

// Copies a picture into the atlas, and returns where; an empty box if there is no room.
static Rect shelve(Glyphs *glyphs, const GlyphImage *image) {
    if (glyphs->x + image->width > GLYPH_ATLAS_SIZE) {
        glyphs->y += glyphs->shelf_height;
        glyphs->x = glyphs->shelf_height = 0;
    }
    if (glyphs->y + image->height > GLYPH_ATLAS_SIZE || glyphs->used > SLOT_COUNT / 2)
        glyphs->full = true;
    if (glyphs->full || !image->width) return (Rect){0};
    glBindTexture(GL_TEXTURE_2D, glyphs->texture);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, image->pitch);
    glTexSubImage2D(GL_TEXTURE_2D, 0, glyphs->x, glyphs->y, image->width, image->height, GL_RED,
                    GL_UNSIGNED_BYTE, image->coverage);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    Rect place = {(float)glyphs->x, (float)glyphs->y, (float)image->width, (float)image->height};
    glyphs->x += image->width;
    glyphs->shelf_height = maxi(glyphs->shelf_height, image->height);
    return place;
}

Glyph glyphs_find(Glyphs *glyphs, uint32_t character, int pixels, bool bold) {
    uint64_t key = (uint64_t)character << 32 | (uint64_t)pixels << 1 | bold;
    uint64_t index = key * 0x9E3779B97F4A7C15u >> (64 - SLOT_BITS);
    for (; glyphs->slots[index].key; index = (index + 1) % SLOT_COUNT)
        if (glyphs->slots[index].key == key) return glyphs->slots[index].glyph;
    GlyphImage image = font_glyph(glyphs->font, character, pixels, bold);
    Glyph glyph = {shelve(glyphs, &image), {{(float)image.left, (float)-image.top}}, image.advance};
    if (!glyphs->full) {
        glyphs->slots[index] = (Slot){key, glyph};
        glyphs->used++;
    }
    return glyph;
}

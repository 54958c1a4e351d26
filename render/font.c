#include "render/font.h"

#include "base/memory.h"

#include <fontconfig/fontconfig.h>
#include <ft2build.h>
#include FT_FREETYPE_H

#define EMBED(name, path)                                                                          \
    __asm__(".pushsection .rodata\n" #name ":\n.incbin \"" path "\"\n" #name                       \
            "_end:\n.popsection");                                                                 \
    extern const unsigned char name[], name##_end[]

EMBED(font_regular, FONT_REGULAR_PATH);
EMBED(font_bold, FONT_BOLD_PATH);

enum { FACE_REGULAR, FACE_BOLD };

struct Font {
    FT_Library library;
    ARRAY(FT_Face) faces; // the embedded two, then those borrowed from the system
    FcConfig *system;     // loaded on first need, as that takes a while
};

static void add_embedded(Font *font, const unsigned char *begin, const unsigned char *end) {
    FT_Face face = NULL;
    FT_New_Memory_Face(font->library, begin, (FT_Long)((uintptr_t)end - (uintptr_t)begin), 0,
                       &face);
    array_push(&font->faces, face);
}

Font *font_create(void) {
    Font *font = NEW(Font, 1);
    FT_Init_FreeType(&font->library);
    add_embedded(font, font_regular, font_regular_end);
    add_embedded(font, font_bold, font_bold_end);
    return font;
}

void font_destroy(Font *font) {
    if (font->system) FcConfigDestroy(font->system);
    FT_Done_FreeType(font->library);
    array_free(&font->faces);
    free(font);
}

static bool pattern_has(const FcPattern *pattern, uint32_t character) {
    FcCharSet *covered = NULL;
    return FcPatternGetCharSet(pattern, FC_CHARSET, 0, &covered) == FcResultMatch &&
           FcCharSetHasChar(covered, character);
}

// A system font that has the character, or NULL.
static FT_Face borrow_face(Font *font, uint32_t character) {
    if (!font->system) font->system = FcInitLoadConfigAndFonts();
    FcCharSet *wanted = FcCharSetCreate();
    FcCharSetAddChar(wanted, character);
    FcPattern *pattern = FcPatternBuild(NULL, FC_CHARSET, FcTypeCharSet, wanted, FC_OUTLINE,
                                        FcTypeBool, FcTrue, NULL);
    FcDefaultSubstitute(pattern);
    FcResult result;
    FcPattern *match = FcFontMatch(font->system, pattern, &result);
    FT_Face face = NULL;
    FcChar8 *path = NULL;
    if (match && pattern_has(match, character) &&
        FcPatternGetString(match, FC_FILE, 0, &path) == FcResultMatch &&
        !FT_New_Face(font->library, (const char *)path, 0, &face))
        array_push(&font->faces, face);
    if (match) FcPatternDestroy(match);
    FcPatternDestroy(pattern);
    FcCharSetDestroy(wanted);
    return face;
}

static FT_Face face_for(Font *font, uint32_t character, bool bold) {
    FT_Face own = font->faces.items[bold ? FACE_BOLD : FACE_REGULAR];
    if (FT_Get_Char_Index(own, character)) return own;
    for (int i = 0; i < font->faces.count; i++)
        if (FT_Get_Char_Index(font->faces.items[i], character)) return font->faces.items[i];
    FT_Face borrowed = borrow_face(font, character);
    return borrowed ? borrowed : own;
}

GlyphImage font_glyph(Font *font, uint32_t character, int pixels, bool bold) {
    FT_Face face = face_for(font, character, bold);
    if (FT_Set_Pixel_Sizes(face, 0, (FT_UInt)pixels) ||
        FT_Load_Char(face, character, FT_LOAD_RENDER | FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP))
        return (GlyphImage){0};
    const FT_GlyphSlotRec *slot = face->glyph;
    return (GlyphImage){.width = (int)slot->bitmap.width,
                        .height = (int)slot->bitmap.rows,
                        .pitch = slot->bitmap.pitch,
                        .left = slot->bitmap_left,
                        .top = slot->bitmap_top,
                        .advance = (float)slot->advance.x / 64,
                        .coverage = slot->bitmap.buffer};
}

uint32_t utf8_next(const char **text) {
    const unsigned char *bytes = (const unsigned char *)*text;
    int length = bytes[0] < 0x80 ? 1 : bytes[0] < 0xE0 ? 2 : bytes[0] < 0xF0 ? 3 : 4;
    int present = 1;
    while (present < length && bytes[present])
        present++;
    FcChar32 character = 0;
    int used = FcUtf8ToUcs4(bytes, &character, present);
    *text += used > 0 ? used : 1;
    return used > 0 ? character : 0xFFFD;
}

void utf8_encode(uint32_t character, char text[5]) {
    FcChar8 bytes[FC_UTF8_MAX_LEN];
    int length = FcUcs4ToUtf8(character > 0x10FFFF ? 0xFFFD : character, bytes);
    for (int i = 0; i < length; i++)
        text[i] = (char)bytes[i];
    text[length] = 0;
}

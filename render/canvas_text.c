// Measuring, breaking and drawing text.
#include "render/canvas_glyphs.h"
#include "render/font.h"

#define CAP_HEIGHT 0.73f  // ems, of DejaVu Sans
#define LINE_HEIGHT 1.35f // ems
#define ELLIPSIS 0x2026

// A stretch of text, and its width in points.
typedef struct Run {
    const char *begin, *end;
    float width;
} Run;

static int pixels_of(const Canvas *canvas, TextStyle style) {
    return clampi((int)lroundf(style.size * canvas_scale(canvas)), 1, GLYPH_ATLAS_SIZE / 4);
}

static Glyph glyph_of(Canvas *canvas, TextStyle style, uint32_t character) {
    return glyphs_find(canvas_glyphs(canvas), character < ' ' ? ' ' : character,
                       pixels_of(canvas, style), style.bold);
}

static float advance_of(Canvas *canvas, TextStyle style, uint32_t character) {
    return glyph_of(canvas, style, character).advance / canvas_scale(canvas);
}

// As much of `text` as fits in `room`.
static Run fitting(Canvas *canvas, TextStyle style, const char *text, float room) {
    Run run = {text, text, 0};
    while (*text) {
        float width = run.width + advance_of(canvas, style, utf8_next(&text));
        if (width > room + 0.01f) break;
        run = (Run){run.begin, text, width};
    }
    return run;
}

// The next line of a paragraph: up to a newline, or to the last space that fits.
static Run next_line(Canvas *canvas, TextStyle style, const char *text, float room) {
    Run run = {text, text, 0}, words = run;
    while (*text && *text != '\n') {
        if (*text == ' ') words = run;
        float width = run.width + advance_of(canvas, style, utf8_next(&text));
        if (width > room + 0.01f && run.end > run.begin)
            return words.end > words.begin ? words : run;
        run = (Run){run.begin, text, width};
    }
    return run;
}

static void stamp(Canvas *canvas, TextStyle style, Run run, bool cut, Vec2 pen, Color color) {
    for (const char *text = run.begin; text < run.end;) {
        Glyph glyph = glyph_of(canvas, style, utf8_next(&text));
        canvas_glyph(canvas, &glyph, pen, color);
        pen.x += glyph.advance;
    }
    if (!cut) return;
    Glyph ellipsis = glyph_of(canvas, style, ELLIPSIS);
    canvas_glyph(canvas, &ellipsis, pen, color);
}

static void draw_run(Canvas *canvas, Rect box, TextStyle style, Run run, bool cut) {
    float scale = canvas_scale(canvas);
    Vec2 pen = {{(box.x + (box.w - run.width) * (float)style.align / 2) * scale,
                 (box.y + (box.h + style.size * CAP_HEIGHT) / 2) * scale}};
    pen = (Vec2){{roundf(pen.x), roundf(pen.y)}};
    float reach = maxf(style.size * scale / 16, 1);
    for (int i = 0; style.outlined && i < 8; i++) {
        Vec2 away = {{cosf((float)i * PI / 4), sinf((float)i * PI / 4) + 0.4f}};
        stamp(canvas, style, run, cut, glms_vec2_muladds(away, reach, pen),
              COLOR(0x24160f, style.color.a * style.color.a));
    }
    stamp(canvas, style, run, cut, pen, style.color);
}

void canvas_text(Canvas *canvas, Rect box, TextStyle style, const char *text) {
    Run run = fitting(canvas, style, text, box.w);
    bool cut = *run.end != 0;
    if (cut) {
        float ellipsis = advance_of(canvas, style, ELLIPSIS);
        run = fitting(canvas, style, text, box.w - ellipsis);
        run.width += ellipsis;
    }
    draw_run(canvas, box, style, run, cut);
}

float canvas_text_width(Canvas *canvas, TextStyle style, const char *text) {
    return fitting(canvas, style, text, INFINITY).width;
}

static float flow(Canvas *canvas, Rect box, TextStyle style, const char *text, bool draw) {
    Rect line = {box.x, box.y, box.w, roundf(style.size * LINE_HEIGHT)};
    while (*text) {
        Run run = next_line(canvas, style, text, box.w);
        if (draw) draw_run(canvas, line, style, run, false);
        line.y += line.h;
        text = run.end + (*run.end == ' ' || *run.end == '\n');
    }
    return line.y - box.y;
}

float canvas_paragraph(Canvas *canvas, Rect box, TextStyle style, const char *text) {
    return flow(canvas, box, style, text, true);
}

float canvas_paragraph_height(Canvas *canvas, float width, TextStyle style, const char *text) {
    return flow(canvas, (Rect){.w = width}, style, text, false);
}

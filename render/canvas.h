// Flat shapes, pictures and text, drawn over whatever is in the bound framebuffer.
// Places are in points from the top left corner; a point is `scale` pixels.
#pragma once

#include "base/vec.h"

typedef struct Canvas Canvas;

typedef struct Rect {
    float x, y, w, h;
} Rect;

// sRGB, not premultiplied.
typedef struct Color {
    float r, g, b, a;
} Color;

#define COLOR(hex, alpha)                                                                          \
    ((Color){(float)((hex) >> 16 & 255) / 255, (float)((hex) >> 8 & 255) / 255,                    \
             (float)((hex)&255) / 255, alpha})

typedef enum Align { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT } Align;

typedef struct TextStyle {
    float size; // points to the em
    Color color;
    Align align;
    bool bold;
    bool outlined; // stays readable over a scene
} TextStyle;

// Needs a current GL context, as does everything below.
Canvas *canvas_create(void);
void canvas_destroy(Canvas *canvas);

// Starts a drawing on a framebuffer of this many pixels.
void canvas_begin(Canvas *canvas, int width, int height, float scale);

// Draws all that was added since canvas_begin. Until then, others may use GL freely.
void canvas_end(Canvas *canvas);

// Keeps what follows inside `area`, and returns the area that held before.
Rect canvas_clip(Canvas *canvas, Rect area);

// A filled box with round corners.
void canvas_box(Canvas *canvas, Rect box, float radius, Color color);

// The same, shading from `top` to `bottom`.
void canvas_gradient(Canvas *canvas, Rect box, float radius, Color top, Color bottom);

// A band `width` wide along the inside of a box's edge.
void canvas_outline(Canvas *canvas, Rect box, float radius, float width, Color color);

void canvas_disc(Canvas *canvas, Vec2 center, float radius, Color color);
void canvas_line(Canvas *canvas, Vec2 from, Vec2 to, float width, Color color);

// A triangle with hard edges; lines along them soften it.
void canvas_triangle(Canvas *canvas, Vec2 a, Vec2 b, Vec2 c, Color color);

// Part of a ring, in turns clockwise from 12 o'clock. `radius` is the outer one.
void canvas_arc(Canvas *canvas, Vec2 center, float radius, float width, float from, float to,
                Color color);

// A GL texture whose first row is its lowest and whose alpha is premultiplied, times by `tint`.
void canvas_image(Canvas *canvas, Rect box, float radius, unsigned texture, Color tint);

// One line of UTF-8, centred in the box's height. What does not fit gives way to an ellipsis.
void canvas_text(Canvas *canvas, Rect box, TextStyle style, const char *text);

// Text broken into lines from the top of the box, whose height is ignored. Returns the height used.
float canvas_paragraph(Canvas *canvas, Rect box, TextStyle style, const char *text);

float canvas_text_width(Canvas *canvas, TextStyle style, const char *text);
float canvas_paragraph_height(Canvas *canvas, float width, TextStyle style, const char *text);

static inline Color color_from(Vec3 color, float alpha) {
    return (Color){color.x, color.y, color.z, alpha};
}
static inline Color color_fade(Color color, float alpha) {
    return (Color){color.r, color.g, color.b, color.a * alpha};
}
static inline Color color_mix(Color from, Color to, float t) {
    return (Color){lerpf(from.r, to.r, t), lerpf(from.g, to.g, t), lerpf(from.b, to.b, t),
                   lerpf(from.a, to.a, t)};
}

static inline bool rect_has(Rect box, Vec2 point) {
    return point.x >= box.x && point.x < box.x + box.w && point.y >= box.y &&
           point.y < box.y + box.h;
}
static inline Vec2 rect_center(Rect box) {
    return (Vec2){{box.x + box.w / 2, box.y + box.h / 2}};
}
static inline Rect rect_inset(Rect box, float x, float y) {
    return (Rect){box.x + x, box.y + y, box.w - 2 * x, box.h - 2 * y};
}
static inline Rect rect_moved(Rect box, float x, float y) {
    return (Rect){box.x + x, box.y + y, box.w, box.h};
}

// A box of this size about the middle of another.
static inline Rect rect_centered(Rect box, float w, float h) {
    return rect_inset(box, (box.w - w) / 2, (box.h - h) / 2);
}

// What two boxes share.
static inline Rect rect_overlap(Rect a, Rect b) {
    float x = maxf(a.x, b.x), y = maxf(a.y, b.y);
    return (Rect){x, y, maxf(minf(a.x + a.w, b.x + b.w) - x, 0),
                  maxf(minf(a.y + a.h, b.y + b.h) - y, 0)};
}

// Each of these cuts a strip, and a gap after it, off one side of `box`, and returns the strip.
static inline Rect rect_cut_left(Rect *box, float w, float gap) {
    Rect strip = {box->x, box->y, w, box->h};
    box->x += w + gap;
    box->w -= w + gap;
    return strip;
}
static inline Rect rect_cut_right(Rect *box, float w, float gap) {
    box->w -= w + gap;
    return (Rect){box->x + box->w + gap, box->y, w, box->h};
}
static inline Rect rect_cut_top(Rect *box, float h, float gap) {
    Rect strip = {box->x, box->y, box->w, h};
    box->y += h + gap;
    box->h -= h + gap;
    return strip;
}
static inline Rect rect_cut_bottom(Rect *box, float h, float gap) {
    box->h -= h + gap;
    return (Rect){box->x, box->y + box->h + gap, box->w, h};
}

// Cell `index` of a grid of equal cells, `columns` wide, that starts at the top of `box`.
static inline Rect rect_cell(Rect box, int columns, float height, float gap, int index) {
    float w = (box.w + gap) / (float)columns - gap;
    int row = index / columns, column = index % columns;
    return (Rect){box.x + (float)column * (w + gap), box.y + (float)row * (height + gap), w,
                  height};
}

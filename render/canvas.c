#include "render/canvas.h"

#include "base/memory.h"
#include "render/canvas_glyphs.h"

#include <glad/gl.h>

// Every shape is a round box, cut out by its distance field; so all have smooth edges.
static const char vertex_source[] =
    "#version 330 core\n"
    "layout(location = 0) in vec4 place; layout(location = 1) in vec4 color_in;\n"
    "layout(location = 2) in vec4 shape_in; layout(location = 3) in vec2 edge_in;\n"
    "uniform vec2 pixels; out vec2 local; out vec4 color; flat out vec4 shape; flat out vec2 "
    "edge;\n"
    "void main() {\n"
    "    local = place.zw; color = color_in; shape = shape_in; edge = edge_in;\n"
    "    gl_Position = vec4((place.xy / pixels * 2.0 - 1.0) * vec2(1, -1), 0, 1);\n"
    "}\n";

static const char fragment_source[] =
    "#version 330 core\n"
    "in vec2 local; in vec4 color; flat in vec4 shape; flat in vec2 edge; out vec4 result;\n"
    "uniform sampler2D picture; uniform bool pictured;\n"
    "void main() {\n"
    "    vec2 q = abs(local) - shape.xy + shape.z;\n"
    "    float outside = length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - shape.z;\n"
    "    float cover = smoothstep(-edge.x, edge.x, -outside);\n"
    "    cover *= clamp(outside + shape.w + 0.5, 0.0, 1.0);\n"
    "    result = vec4(color.rgb * color.a, color.a);\n"
    "    vec2 spot = local / shape.xy * vec2(0.5, -0.5) + 0.5;\n"
    "    if (pictured) result *= textureLod(picture, spot, 0.0);\n"
    "    else if (edge.y > 0.0) cover = texelFetch(picture, ivec2(local), 0).r;\n"
    "    result *= cover;\n"
    "}\n";

#define SOLID 1e6f // a band so wide that it fills any box
#define CRISP 0.7f // pixels to either side of an edge over which it fades

// In pixels.
typedef struct Cutout {
    Vec2 half;
    float radius, band;
    float blur;
    float glyph; // 1 for a glyph, whose `local` is its place in the atlas
} Cutout;

typedef struct Corner {
    Vec2 at, local;
    Color color;
    Cutout cutout;
} Corner;

typedef struct Batch {
    int first, count;
    GLuint texture; // 0 for the glyphs
    Rect clip;
} Batch;

struct Canvas {
    GLuint program, vertex_array, buffer;
    Glyphs *glyphs;
    int width, height;
    float scale;
    Rect clip;
    bool clip_changed;
    ARRAY(Corner) corners;
    ARRAY(Batch) batches;
};

static void attach_shader(GLuint program, GLenum kind, const char *source) {
    GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

Canvas *canvas_create(void) {
    Canvas *canvas = NEW(Canvas, 1);
    canvas->scale = 1;
    canvas->glyphs = glyphs_create();
    canvas->program = glCreateProgram();
    attach_shader(canvas->program, GL_VERTEX_SHADER, vertex_source);
    attach_shader(canvas->program, GL_FRAGMENT_SHADER, fragment_source);
    glLinkProgram(canvas->program);
    glGenVertexArrays(1, &canvas->vertex_array);
    glGenBuffers(1, &canvas->buffer);
    glBindVertexArray(canvas->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, canvas->buffer);
    for (GLuint i = 0; i < 4; i++) {
        glEnableVertexAttribArray(i);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes offsets as pointers
        const void *offset = (const void *)(i * sizeof(float[4]));
        glVertexAttribPointer(i, i < 3 ? 4 : 2, GL_FLOAT, GL_FALSE, sizeof(Corner), offset);
    }
    glBindVertexArray(0);
    return canvas;
}

void canvas_destroy(Canvas *canvas) {
    glDeleteProgram(canvas->program);
    glDeleteVertexArrays(1, &canvas->vertex_array);
    glDeleteBuffers(1, &canvas->buffer);
    glyphs_destroy(canvas->glyphs);
    array_free(&canvas->corners);
    array_free(&canvas->batches);
    free(canvas);
}

Glyphs *canvas_glyphs(Canvas *canvas) {
    return canvas->glyphs;
}

float canvas_scale(const Canvas *canvas) {
    return canvas->scale;
}

void canvas_begin(Canvas *canvas, int width, int height, float scale) {
    canvas->width = width;
    canvas->height = height;
    canvas->scale = scale;
    canvas->corners.count = canvas->batches.count = 0;
    canvas_clip(canvas, (Rect){0, 0, (float)width / scale, (float)height / scale});
    glyphs_make_room(canvas->glyphs);
}

Rect canvas_clip(Canvas *canvas, Rect area) {
    Rect before = canvas->clip;
    canvas->clip = area;
    canvas->clip_changed = true;
    return before;
}

static Rect in_pixels(const Canvas *canvas, Rect box) {
    float x = roundf(box.x * canvas->scale), y = roundf(box.y * canvas->scale);
    return (Rect){x, y, roundf((box.x + box.w) * canvas->scale) - x,
                  roundf((box.y + box.h) * canvas->scale) - y};
}

static void draw_batch(const Canvas *canvas, const Batch *batch) {
    Rect clip = in_pixels(canvas, batch->clip);
    glScissor((int)clip.x, canvas->height - (int)(clip.y + clip.h), (int)clip.w, (int)clip.h);
    glBindTexture(GL_TEXTURE_2D, batch->texture ? batch->texture : glyphs_texture(canvas->glyphs));
    glUniform1i(glGetUniformLocation(canvas->program, "pictured"), batch->texture != 0);
    glDrawArrays(GL_TRIANGLES, batch->first, batch->count);
}

void canvas_end(Canvas *canvas) {
    glViewport(0, 0, canvas->width, canvas->height);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_SCISSOR_TEST);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glUseProgram(canvas->program);
    glUniform2f(glGetUniformLocation(canvas->program, "pixels"), (float)canvas->width,
                (float)canvas->height);
    glActiveTexture(GL_TEXTURE0);
    glBindVertexArray(canvas->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, canvas->buffer);
    glBufferData(GL_ARRAY_BUFFER, canvas->corners.count * (GLsizeiptr)sizeof(Corner),
                 canvas->corners.items, GL_STREAM_DRAW);
    for (int i = 0; i < canvas->batches.count; i++)
        draw_batch(canvas, &canvas->batches.items[i]);
    glBindVertexArray(0);
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_BLEND);
}

// The corners go round the quad.
static void add_quad(Canvas *canvas, const Corner corners[4], GLuint texture) {
    if (canvas->clip_changed || canvas->batches.items[canvas->batches.count - 1].texture != texture)
        array_push(&canvas->batches, (Batch){canvas->corners.count, 0, texture, canvas->clip});
    canvas->clip_changed = false;
    static const int order[] = {0, 1, 2, 0, 2, 3};
    for (int i = 0; i < COUNT_OF(order); i++)
        array_push(&canvas->corners, corners[order[i]]);
    canvas->batches.items[canvas->batches.count - 1].count += COUNT_OF(order);
}

static const Vec2 corner_signs[4] = {{{-1, -1}}, {{1, -1}}, {{1, 1}}, {{-1, 1}}};

// A cutout about a pixel, with its x along `axis`.
static void add_cutout(Canvas *canvas, Vec2 center, Vec2 axis, Cutout cutout, const Color shades[2],
                       GLuint texture) {
    cutout.radius = minf(cutout.radius, minf(cutout.half.x, cutout.half.y));
    Corner corners[4];
    for (int i = 0; i < 4; i++) {
        Vec2 local = glms_vec2_mul(corner_signs[i], glms_vec2_adds(cutout.half, cutout.blur));
        Vec2 at = {{center.x + axis.x * local.x - axis.y * local.y,
                    center.y + axis.y * local.x + axis.x * local.y}};
        corners[i] = (Corner){at, local, shades[i / 2], cutout};
    }
    add_quad(canvas, corners, texture);
}

// `style` gives the radius and band in points.
static void add_box(Canvas *canvas, Rect box, Cutout style, Color top, Color bottom,
                    GLuint texture) {
    box = in_pixels(canvas, box);
    if (box.w <= 0 || box.h <= 0) return;
    Cutout cutout = {.half = {{box.w / 2, box.h / 2}},
                     .radius = style.radius * canvas->scale,
                     .band = style.band > 0 ? style.band * canvas->scale : SOLID,
                     .blur = CRISP};
    add_cutout(canvas, rect_center(box), (Vec2){{1, 0}}, cutout, (Color[]){top, bottom}, texture);
}

void canvas_box(Canvas *canvas, Rect box, float radius, Color color) {
    canvas_gradient(canvas, box, radius, color, color);
}

void canvas_gradient(Canvas *canvas, Rect box, float radius, Color top, Color bottom) {
    add_box(canvas, box, (Cutout){.radius = radius}, top, bottom, 0);
}

void canvas_outline(Canvas *canvas, Rect box, float radius, float width, Color color) {
    add_box(canvas, box, (Cutout){.radius = radius, .band = width}, color, color, 0);
}

void canvas_image(Canvas *canvas, Rect box, float radius, unsigned texture, Color tint) {
    add_box(canvas, box, (Cutout){.radius = radius}, tint, tint, texture);
}

void canvas_disc(Canvas *canvas, Vec2 center, float radius, Color color) {
    canvas_line(canvas, center, center, 2 * radius, color);
}

void canvas_line(Canvas *canvas, Vec2 from, Vec2 to, float width, Color color) {
    float length = glms_vec2_distance(from, to), scale = canvas->scale;
    Vec2 axis = length > 0 ? glms_vec2_divs(glms_vec2_sub(to, from), length) : (Vec2){{1, 0}};
    Cutout cutout = {.half = {{(length + width) * scale / 2, width * scale / 2}},
                     .radius = SOLID,
                     .band = SOLID,
                     .blur = CRISP};
    add_cutout(canvas, glms_vec2_scale(glms_vec2_add(from, to), scale / 2), axis, cutout,
               (Color[]){color, color}, 0);
}

void canvas_arc(Canvas *canvas, Vec2 center, float radius, float width, float from, float to,
                Color color) {
    radius *= canvas->scale;
    center = glms_vec2_scale(center, canvas->scale);
    Cutout ring = {{{radius, radius}}, radius, width * canvas->scale, CRISP, 0};
    // Fans of at most a quarter turn, reaching far enough that their straight sides clear the ring.
    int fans = (int)ceilf((to - from) * 4);
    for (int fan = 0; fan < fans; fan++) {
        Corner corners[4] = {{.at = center, .color = color, .cutout = ring}};
        for (int i = 1; i < 4; i++) {
            float turn = lerpf(from, to, ((float)fan + (float)(i - 1) / 2) / (float)fans) * 2 * PI;
            Vec2 local = glms_vec2_scale((Vec2){{sinf(turn), -cosf(turn)}}, radius * 1.1f + 2);
            corners[i] = (Corner){glms_vec2_add(center, local), local, color, ring};
        }
        add_quad(canvas, corners, 0);
    }
}

void canvas_triangle(Canvas *canvas, Vec2 a, Vec2 b, Vec2 c, Color color) {
    Vec2 points[4] = {a, b, c, c};
    Corner corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = (Corner){.at = glms_vec2_scale(points[i], canvas->scale),
                              .color = color,
                              .cutout = {{{2, 2}}, 0, SOLID, CRISP, 0}};
    add_quad(canvas, corners, 0);
}

void canvas_glyph(Canvas *canvas, const Glyph *glyph, Vec2 pen, Color color) {
    Rect source = glyph->in_atlas;
    if (source.w <= 0) return;
    Vec2 origin = {{roundf(pen.x) + glyph->offset.x, roundf(pen.y) + glyph->offset.y}};
    Corner corners[4];
    for (int i = 0; i < 4; i++) {
        Vec2 inside = {
            {corner_signs[i].x > 0 ? source.w : 0, corner_signs[i].y > 0 ? source.h : 0}};
        corners[i] = (Corner){.at = glms_vec2_add(origin, inside),
                              .local = {{source.x + inside.x, source.y + inside.y}},
                              .color = color,
                              .cutout = {.blur = CRISP, .glyph = 1}};
    }
    add_quad(canvas, corners, 0);
}

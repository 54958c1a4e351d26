#include "app/ui/emblems.h"

#include "render/font.h"

#include <ctype.h>
#include <string.h>

enum { MOST_NUMBERS = 32 };

// Each emblem is shapes on a grid of 0..20 with y down. A shape is a letter and numbers:
//   P  points: a polygon, filled as a fan from the first
//   L  a width and points: a line
//   C  x y radius, and so on: discs
//   A  x y radius width from to: an arc, in turns
// A small letter cuts its shape out of those before it. "R n" repeats the next n times about the
// middle.
static const char *const drawings[EMBLEM_COUNT] = {
    [EMBLEM_LETTER] = "",
    [EMBLEM_CROWN] = "P 10 14 3.5 14 1.5 5 6.5 9.5 10 3 13.5 9.5 18.5 5 16.5 14 L 2 4.3 16.8 15.7 "
                     "16.8 C 1.5 5 1.4 10 3 1.5 18.5 5 1.4",
    [EMBLEM_SHIELD] = "P 10 1 17.5 3.5 17.5 10 15 15.5 10 19.5 5 15.5 2.5 10 2.5 3.5 l 2 10 5.5 10 "
                      "15 l 2 6 9 14 9",
    [EMBLEM_SWORDS] = "L 2.4 3 3 17 17 L 2.4 17 3 3 17 L 2 11.5 16.5 16.5 11.5 L 2 8.5 16.5 3.5 "
                      "11.5",
    [EMBLEM_AXE] = "L 2.2 10 1.5 10 19 P 10 7.5 15.5 1.5 18 4.5 18.7 7.5 18 10.5 15.5 13.5 P 10 "
                   "7.5 4.5 1.5 2 4.5 1.3 7.5 2 10.5 4.5 13.5",
    [EMBLEM_BOW] = "A 4 10 10 2.2 0.03 0.47 L 1 6 1.5 3 10 6 18.5 L 1.6 1.5 10 17 10 P 20.5 10 16 "
                   "7 16 13",
    [EMBLEM_BOMB] = "C 9 12 7 L 3.4 11 8 12.8 5.6 L 1.3 13 5 15 2.5 17 2.8 C 17.5 3 1.8 a 9 12 5 "
                    "1.3 0.7 0.9",
    [EMBLEM_TOWER] =
        "P 5.5 7 14.5 7 15.5 18.5 4.5 18.5 P 4 5 16 5 16 8 4 8 P 4 2 6.6 2 6.6 6 4 6 P "
        "8.7 2 11.3 2 11.3 6 8.7 6 P 13.4 2 16 2 16 6 13.4 6 l 3.6 10 14 10 19",
    [EMBLEM_SKULL] = "C 10 8.5 7.6 P 6 13 14 13 14 18.5 6 18.5 c 6.8 9 2.2 13.2 9 2.2 p 10 11.5 11 "
                     "13.5 9 13.5 l 0.9 8.6 16 8.6 19 l 0.9 11.4 16 11.4 19",
    [EMBLEM_BAT] = "P 10 10 16 3.5 20 7 20.5 13 10 16 -0.5 13 0 7 4 3.5 c 2.2 14.3 2.8 7 16.5 3 13 "
                   "16.5 3 17.8 14.3 2.8 P 10 12 7.8 9 7.8 4 10 6.5 12.2 4 12.2 9",
    [EMBLEM_PAW] = "C 10 12.5 3.8 7 15 3 13 15 3 3 9 2.2 7.3 4.5 2.4 12.7 4.5 2.4 17 9 2.2",
    [EMBLEM_FISH] =
        "P 0.5 10 4 5.8 8 4.5 12 6 15.5 10 12 14 8 15.5 4 14.2 P 13.5 10 19.5 5 18.3 10 "
        "19.5 15 c 5.3 9 1.3",
    [EMBLEM_EYE] = "P 0 10 5 5.3 10 4 15 5.3 20 10 15 14.7 10 16 5 14.7 c 10 10 4.4 C 10 10 2.3",
    [EMBLEM_TOADSTOOL] = "C 10 10.5 9 p 0 11 20 11 17 16.5 13 20 7 20 3 16.5 L 4.6 10 12 10 16.7 c "
                         "5.5 7.5 1.5 10 4.8 1.5 14.5 7.5 1.5",
    [EMBLEM_TREE] = "P 10 0.5 15 8 5 8 P 10 4 17.5 15 2.5 15 L 2.8 10 15 10 18.5",
    [EMBLEM_FLOWER] = "R 5 C 10 4.4 3.6 c 10 10 3.4 C 10 10 2.1",
    [EMBLEM_SUN] = "C 10 10 4.6 R 8 P 10 0 11.7 3.8 8.3 3.8",
    [EMBLEM_MOON] = "C 10 10 8.6 c 13.5 7.8 6.6 C 14.5 7.5 1.4",
    [EMBLEM_STAR] = "R 5 P 10 10 7.4 6.5 10 0.3 12.6 6.5",
    [EMBLEM_SNOWFLAKE] = "R 6 L 1.6 10 10 10 1 R 6 L 1.4 7.6 2.8 10 5 12.4 2.8",
    [EMBLEM_FLAME] = "C 10 13 6.2 P 10 13 3.9 12 5 5.5 7.7 8 10.5 0.3 15 7 16.2 12.5 c 10 15 2.6 p "
                     "10 9.5 12.4 14 7.6 14",
    [EMBLEM_BOLT] = "P 13 0.5 10.5 11.5 3.5 11.5 P 7 19.5 9.5 8.5 16.5 8.5",
    [EMBLEM_DROP] = "C 10 12.8 6.2 P 10 0.5 15.3 9.6 4.7 9.6 a 10 12.8 4.3 1.3 0.55 0.75",
    [EMBLEM_MOUNTAIN] =
        "P 7.5 2.5 15 16 0.5 16 P 14 7.5 19.5 16 8 16 l 1 4.5 9 6.5 10.3 8 8.5 11 10",
    [EMBLEM_ANCHOR] =
        "A 10 3.4 3 1.6 0 1 L 2.2 10 6.5 10 17.5 L 1.8 6.5 8.6 13.5 8.6 A 10 11 8 2.2 "
        "0.28 0.72 P 2.5 9.5 6 13.5 1 14 P 17.5 9.5 14 13.5 19 14",
    [EMBLEM_TENT] =
        "P 10 4 18.5 10.5 1.5 10.5 P 4 12 16 12 17 17.5 3 17.5 p 10 12 12.5 18 7.5 18 L "
        "1 10 0.5 10 5 P 10 0 14 1.5 10 3",
    [EMBLEM_LANTERN] = "C 8.3 9.5 5.6 11.7 9.5 5.6 L 2 7.5 2.5 12.5 2.5 L 2 7.5 16.3 12.5 16.3 L "
                       "1.4 10 16 10 20 l 0.8 2 7.7 18 7.7 l 0.8 2 11.3 18 11.3",
    [EMBLEM_FLASK] =
        "P 8 8 12 8 17 16.5 16 18 4 18 3 16.5 P 8 2 12 2 12 9 8 9 L 1.8 7 1.8 13 1.8 c "
        "8.3 14.8 1.4 11.5 12.3 1",
    [EMBLEM_COG] = "C 10 10 6.8 R 8 P 8.7 0.8 11.3 0.8 11.9 4.5 8.1 4.5 c 10 10 3",
    [EMBLEM_KEY] =
        "A 6.5 6.5 5.2 2.4 0 1 L 2.4 9.8 9.8 17 17 L 2.2 16.5 16.5 14 19 L 2.2 13.3 13.3 "
        "11.3 15.3",
    [EMBLEM_HEART] = "C 6 7.5 4.6 14 7.5 4.6 P 10 7 17.4 10.6 10 18.5 2.6 10.6",
    [EMBLEM_GEM] = "P 5.5 3.5 14.5 3.5 19 8.5 10 19 1 8.5 l 0.8 1 8.5 19 8.5 l 0.8 9 3 6.7 8.5 10 "
                   "18 13.3 8.5 11 3",
};

static const float GRID = 20, SHARE_OF_BADGE = 0.64f, SOFT_EDGE = 0.5f, PALEST_UNDER_PAPER = 0.68f;

typedef struct Pen {
    Canvas *canvas;
    Vec2 center;
    float scale, turn;
    Color color;
} Pen;

static Vec2 point_at(const Pen *pen, const float *pair) {
    Vec2 arm = {{(pair[0] - GRID / 2) * pen->scale, (pair[1] - GRID / 2) * pen->scale}};
    return glms_vec2_add(pen->center, glms_vec2_rotate(arm, pen->turn));
}

static void draw_part(const Pen *pen, int kind, const float *numbers, int count) {
    Canvas *canvas = pen->canvas;
    for (int i = 0; kind == 'P' && i + 1 < count; i += 2) {
        Vec2 from = point_at(pen, numbers + i), to = point_at(pen, numbers + (i + 2) % count);
        canvas_triangle(canvas, point_at(pen, numbers), from, to, pen->color);
        canvas_line(canvas, from, to, maxf(SOFT_EDGE * pen->scale, 2 * SOFT_EDGE), pen->color);
    }
    for (int i = 1; kind == 'L' && i + 3 < count; i += 2)
        canvas_line(canvas, point_at(pen, numbers + i), point_at(pen, numbers + i + 2),
                    numbers[0] * pen->scale, pen->color);
    for (int i = 0; kind == 'C' && i + 2 < count; i += 3)
        canvas_disc(canvas, point_at(pen, numbers + i), numbers[i + 2] * pen->scale, pen->color);
    if (kind == 'A')
        canvas_arc(canvas, point_at(pen, numbers), numbers[2] * pen->scale, numbers[3] * pen->scale,
                   numbers[4], numbers[5], pen->color);
}

static void draw_parts(Pen pen, const char *text, Color ink, Color ground) {
    for (int copies = 1; *text; text += strspn(text, " ")) {
        int kind = (unsigned char)*text++, count = 0;
        float numbers[MOST_NUMBERS] = {0};
        for (char *end; count < MOST_NUMBERS; count++, text = end) {
            numbers[count] = strtof(text, &end);
            if (end == text) break;
        }
        pen.color = islower(kind) ? ground : ink;
        for (int copy = 0; copy < copies; copy++) {
            pen.turn = 2 * PI * (float)copy / (float)copies;
            draw_part(&pen, toupper(kind), numbers, count);
        }
        copies = kind == 'R' ? (int)numbers[0] : 1;
    }
}

void emblem_draw(Ui *ui, const FactionDef *faction, Vec2 center, float size) {
    Color ground = color_from(faction->color, 1);
    float lightness = 0.3f * ground.r + 0.59f * ground.g + 0.11f * ground.b;
    Color ink = lightness > PALEST_UNDER_PAPER ? UI_INK : UI_PAPER;
    canvas_disc(ui->canvas, center, size / 2, UI_INK);
    canvas_disc(ui->canvas, center, size / 2 - clampf(size / 18, 1, 3), ground);
    draw_parts((Pen){ui->canvas, center, .scale = size * SHARE_OF_BADGE / GRID},
               drawings[faction->emblem], ink, ground);
    if (faction->emblem != EMBLEM_LETTER) return;
    const char *name = faction->name + strspn(faction->name, " "), *rest = name;
    if (*rest) utf8_next(&rest);
    TextStyle style = {.size = size * 0.56f, .color = ink, .align = ALIGN_CENTER, .bold = true};
    canvas_text(ui->canvas, rect_centered((Rect){center.x, center.y, 0, 0}, size, size), style,
                ui_format(ui, "%.*s", (int)(rest - name), name));
}

Color emblem_wash(const FactionDef *faction) {
    return color_mix(UI_WHITE, color_from(faction->color, 1), 0.22f);
}

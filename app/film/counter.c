#include "app/film/counter.h"

#include "view/view.h"

#include <stdio.h>

enum { MOST_COLUMNS = 4 };

// In points.
static const float PADDING = 7, GAP = 6, RADIUS = 12, BAR_HEIGHT = 12, VERSUS_WIDTH = 50;
static const float DUEL_CARD_HEIGHT = 54, CARD_HEIGHT = 40, LEAST_NAME_SIZE = 13;
// As shares of a card's height.
static const float NUMBER_SIZE = 0.7f, NAME_SIZE = 0.42f, TEXT_INSET = 0.24f;
static const float PALE = 0.6f; // the luma from which a card takes dark text
static const int INK = 0x161a22, BEATEN = 0x3a3f49;

static void fill(Canvas *canvas, Rect box, float radius, Color color) {
    canvas_gradient(canvas, box, radius, color_mix(color, COLOR(0xffffff, 1), 0.18f),
                    color_mix(color, COLOR(0x000000, 1), 0.12f));
}

// The number is at the end that `number_side` names, and the name takes what is left.
static void draw_card(Canvas *canvas, Rect card, Align number_side, const char *name, Color color,
                      int alive) {
    Color face = alive ? color : color_mix(color, COLOR(BEATEN, 1), 0.8f);
    fill(canvas, card, RADIUS, face);
    canvas_outline(canvas, card, RADIUS, 1.5f, COLOR(0xffffff, 0.25f));
    bool pale = 0.21f * face.r + 0.72f * face.g + 0.07f * face.b > PALE;
    TextStyle style = {NUMBER_SIZE * card.h,
                       pale ? COLOR(INK, 1) : COLOR(0xffffff, alive ? 1 : 0.6f), number_side,
                       .bold = true};
    char number[16];
    snprintf(number, sizeof number, "%d", alive);
    Rect rest = rect_inset(card, TEXT_INSET * card.h, 0);
    float width = canvas_text_width(canvas, style, number);
    bool right = number_side == ALIGN_RIGHT;
    canvas_text(canvas,
                right ? rect_cut_right(&rest, width, GAP) : rect_cut_left(&rest, width, GAP), style,
                number);
    style.align = right ? ALIGN_LEFT : ALIGN_RIGHT;
    style.size = NAME_SIZE * card.h;
    while (style.size > LEAST_NAME_SIZE && canvas_text_width(canvas, style, name) > rest.w)
        style.size--;
    if (rest.w > style.size) canvas_text(canvas, rest, style, name);
}

static float strength_of(Moment moment, int team) {
    return lerpf(moment.from->result.teams[team].strength, moment.to->result.teams[team].strength,
                 moment.blend);
}

static void draw_bar(Canvas *canvas, Rect bar, int sides, Moment moment, TeamPalette palette) {
    float total = 0;
    for (int team = 0; team < sides; team++)
        total += strength_of(moment, team);
    canvas_box(canvas, bar, bar.h, COLOR(BEATEN, 1));
    Rect rest = bar;
    for (int team = 0; team < sides && total > 0; team++) {
        Rect share = rect_cut_left(&rest, bar.w * strength_of(moment, team) / total, 0);
        if (share.w <= 2) continue;
        Rect whole = canvas_clip(canvas, rect_inset(share, 1, -1));
        fill(canvas, bar, bar.h, color_from(view_palette_color(palette, team), 1));
        canvas_clip(canvas, whole);
    }
}

static int count_sides(const Assets *assets) {
    return assets->team_count - assets->neutral_count;
}

static int count_rows(int sides) {
    return (sides + MOST_COLUMNS - 1) / MOST_COLUMNS;
}

static float card_height(int sides) {
    return sides <= 2 ? DUEL_CARD_HEIGHT : CARD_HEIGHT;
}

float counter_height(const Assets *assets) {
    int sides = count_sides(assets);
    return (float)count_rows(sides) * (card_height(sides) + GAP) + BAR_HEIGHT + 2 * PADDING;
}

void counter_draw(Canvas *canvas, Rect box, const Assets *assets, Moment moment,
                  TeamPalette palette) {
    int sides = count_sides(assets);
    if (sides < 1) return;
    if (sides == 1) box = rect_centered(box, box.w / 2, box.h);
    canvas_box(canvas, box, RADIUS + PADDING / 2, COLOR(INK, 0.82f));
    box = rect_inset(box, PADDING, PADDING);
    draw_bar(canvas, rect_cut_bottom(&box, BAR_HEIGHT, GAP), sides, moment, palette);
    bool duel = sides == 2;
    if (duel)
        canvas_text(
            canvas, box,
            (TextStyle){NAME_SIZE * box.h, COLOR(0xffffff, 0.85f), ALIGN_CENTER, .bold = true},
            "vs");
    for (int team = 0, rows = count_rows(sides); rows > 0; rows--) {
        Rect row = rect_cut_top(&box, card_height(sides), GAP);
        int columns = (sides - team + rows - 1) / rows;
        for (int column = 0; column < columns; column++, team++)
            draw_card(canvas, rect_cell(row, columns, row.h, duel ? VERSUS_WIDTH : GAP, column),
                      duel && team ? ALIGN_LEFT : ALIGN_RIGHT, assets->team_names[team],
                      color_from(view_palette_color(palette, team), 1),
                      moment.to->result.teams[team].alive);
    }
}

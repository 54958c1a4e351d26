// A level's name and goal, the stars that the army's cost would earn, and the hint.
#include "app/place/goal.h"
#include "app/place/screen.h"
#include "app/ui/stars.h"

static const float WIDTH = 250, PADDING = 12, TITLE = 28, STARS_ROW = 24, STAR_SIZE = 20;

static void draw_par(const Place *place, Ui *ui, Rect box) {
    StarPrices prices = place->level.prices;
    int spent = layout_totals(place->layout, CAMPAIGN_PLAYER).spent;
    if (place->level.fight) { // its author is proving it
        canvas_text(ui->canvas, rect_cut_top(&box, STARS_ROW, 4), UI_BOLD(14), "Prove your level");
        canvas_text(ui->canvas, box, UI_PLAIN(13),
                    ui_format(ui, "A win now sets par at %d", spent));
        return;
    }
    int stars = stars_for(prices, spent);
    ui_hotspot(ui, box, ui_format(ui, "%d of %d stars", stars, CAMPAIGN_MOST_STARS));
    ui_tip(ui, box,
           prices.halfway > prices.par
               ? ui_format(ui, "A win earns three stars for %d or less, and two for %d or less",
                           prices.par, prices.halfway)
               : ui_format(ui, "A win earns three stars for %d or less", prices.par));
    Rect row = rect_cut_top(&box, STARS_ROW, 4);
    Rect row_of_stars = rect_cut_left(&row, (CAMPAIGN_MOST_STARS + 0.3f) * STAR_SIZE, 4);
    stars_draw(ui, rect_centered(row_of_stars, row_of_stars.w, STAR_SIZE), stars);
    canvas_text(ui->canvas, row, UI_PLAIN(12, .align = ALIGN_RIGHT),
                stars_advice(ui, prices, spent));
    stars_meter(ui, box, prices, spent);
}

void place_level_panel(Place *place, Ui *ui, Rect *column) {
    const float inner = WIDTH - 2 * PADDING, par_height = STARS_ROW + 4 + STARS_METER_HEIGHT;
    const char *goal = goal_text(ui, place->level.battle), *hint = place->level.hint;
    bool hinted = hint && *hint;
    float goal_height = canvas_paragraph_height(ui->canvas, inner, UI_PLAIN(14), goal);
    float hint_height = !hinted ? 0
                        : !place->hint_shown
                            ? UI_ROW
                            : canvas_paragraph_height(ui->canvas, inner, UI_NOTE(13), hint);
    Rect box = rect_cut_top(
        column, 2 * PADDING + TITLE + goal_height + par_height + hint_height + 2 * UI_GAP, 0);
    Rect room = ui_panel(ui, rect_cut_right(&box, WIDTH, 0));
    canvas_text(ui->canvas, rect_cut_top(&room, TITLE - 4, 4), UI_BOLD(17),
                place->level.battle->name);
    canvas_paragraph(ui->canvas, rect_cut_top(&room, goal_height, UI_GAP), UI_PLAIN(14), goal);
    draw_par(place, ui, rect_cut_top(&room, par_height, UI_GAP));
    if (hinted && place->hint_shown)
        canvas_paragraph(ui->canvas, room, UI_NOTE(13), hint);
    else if (hinted)
        place->hint_shown = ui_button(ui, room, .icon = ICON_HELP, .label = "Hint");
}

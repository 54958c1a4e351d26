#include "app/ui/stars.h"

static const float BAR = 12, INNER_SHARE = 0.72f, ROW_PITCH = 1.08f;

void stars_draw_one(Ui *ui, Vec2 center, float size, bool won) {
    icon_draw(ui->canvas, ICON_STAR, center, size, won ? UI_INK : UI_FADED);
    icon_draw(ui->canvas, ICON_STAR, center, INNER_SHARE * size, won ? UI_GOLD : UI_SAND);
}

void stars_draw(Ui *ui, Rect box, int won) {
    Vec2 center = rect_center(box);
    for (int i = 0; i < CAMPAIGN_MOST_STARS; i++) {
        float along = ((float)i - (CAMPAIGN_MOST_STARS - 1) / 2.0f) * box.h * ROW_PITCH;
        stars_draw_one(ui, (Vec2){{center.x + along, center.y}}, box.h, i < won);
    }
}

static float share_of(StarPrices prices, int cost) {
    return (float)cost / (float)maxi(prices.budget, 1);
}

static void draw_notch(Ui *ui, Rect bar, float share) {
    if (share < 1)
        canvas_box(ui->canvas, (Rect){bar.x + bar.w * share - 1, bar.y - 2, 2, bar.h + 4}, 1,
                   UI_INK);
}

void stars_meter(Ui *ui, Rect box, StarPrices prices, int spent) {
    const Color colors[CAMPAIGN_MOST_STARS] = {UI_RED, UI_GOLD, UI_GREEN};
    Rect bar = rect_cut_top(&box, BAR, 3);
    ui_meter(ui, bar, share_of(prices, spent), colors[stars_for(prices, spent) - 1]);
    draw_notch(ui, bar, share_of(prices, prices.par));
    draw_notch(ui, bar, share_of(prices, prices.halfway));
    const char *par = ui_format(ui, "Par %d", prices.par);
    float width = canvas_text_width(ui->canvas, UI_BOLD(12), par) + 1;
    float left = clampf(bar.w * share_of(prices, prices.par) - width / 2, 0, bar.w - width);
    canvas_text(ui->canvas, (Rect){box.x + left, box.y, width, box.h}, UI_BOLD(12), par);
}

const char *stars_advice(Ui *ui, StarPrices prices, int spent) {
    if (spent == prices.par) return "Exactly par";
    if (spent < prices.par) return ui_format(ui, "%d under par", prices.par - spent);
    if (spent <= prices.halfway)
        return ui_format(ui, "%d less for three stars", spent - prices.par);
    return ui_format(ui, "%d less for two stars", spent - prices.halfway);
}

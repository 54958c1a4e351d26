#include "app/campaign/briefing.h"

#include "app/campaign/sketch.h"
#include "app/place/goal.h"

static const float SKETCH_HEIGHT = 150, LEAST_SKETCH_HEIGHT = 60, LINE = 22,
                   PRIZE_SIZE = 40; // points

// Each kind of enemy once, with how many there are. Those who come later are left a surprise.
static const char *enemy_text(Ui *ui, const BattleDef *battle) {
    ARRAY(PlacementDef) kinds = {0};
    for (int team = CAMPAIGN_PLAYER + 1; team < battle_def_sides(battle); team++)
        for (int i = 0; i < battle->teams.items[team].units.count; i++) {
            const PlacementDef *block = &battle->teams.items[team].units.items[i];
            int kind = 0;
            while (kind < kinds.count && kinds.items[kind].unit.def != block->unit.def)
                kind++;
            if (kind == kinds.count) array_push(&kinds, (PlacementDef){.unit = block->unit});
            kinds.items[kind].count += block->count;
        }
    const char *text = "Against";
    for (int i = 0; i < kinds.count; i++)
        text = ui_format(ui, "%s%s %d × %s", text, i ? "," : "", kinds.items[i].count,
                         kinds.items[i].unit.def->name);
    bool more = false;
    for (int team = CAMPAIGN_PLAYER + 1; team < battle_def_sides(battle); team++)
        more |= battle_def_spawns(battle, team);
    if (more) text = ui_format(ui, "%s%s whoever turns up", text, kinds.count ? ", and" : "");
    array_free(&kinds);
    return text;
}

static const char *roster_text(Ui *ui, const LevelDef *level) {
    const char *text = level->roster.count ? "You may hire" : "You may hire anyone";
    for (int i = 0; i < level->roster.count; i++)
        text = ui_format(ui, "%s%s %s", text, i ? "," : "", level->roster.items[i].def->name);
    return text;
}

static void draw_prizes(App *app, Showcase *showcase, const Prizes *prizes, bool won, Rect row) {
    Ui *ui = &app->ui;
    canvas_box(ui->canvas, row, 10, color_mix(UI_PAPER, UI_GOLD, 0.25f));
    row = rect_inset(row, 4, 4);
    const char *names = "";
    for (int i = 0; i < prizes->count; i++) {
        showcase_draw(showcase, ui, app->renderer, app->content.catalog, &prizes->items[i],
                      rect_cut_left(&row, row.h, 4));
        names = ui_format(ui, "%s%s%s", names, i ? ", " : "", prizes->items[i].name);
    }
    rect_cut_left(&row, 4, 0);
    canvas_text(ui->canvas, rect_cut_top(&row, row.h / 2, 0), UI_NOTE(12),
                won ? "You have unlocked" : "Win to unlock");
    canvas_text(ui->canvas, row, UI_BOLD(13), names);
}

// The sketch gives way to the text.
static void draw_story(Ui *ui, const LevelDef *level, Rect box) {
    const BattleDef *battle = &level->start;
    const struct {
        TextStyle style;
        const char *text;
    } paragraphs[] = {{UI_PLAIN(14), battle->about},
                      {UI_BOLD(14), goal_text(ui, battle)},
                      {UI_NOTE(13), enemy_text(ui, battle)},
                      {UI_NOTE(13), roster_text(ui, level)}};
    float spare = box.h - UI_GAP / 2;
    for (int i = 0; i < COUNT_OF(paragraphs); i++)
        spare -=
            canvas_paragraph_height(ui->canvas, box.w, paragraphs[i].style, paragraphs[i].text) +
            UI_GAP;
    campaign_sketch(
        ui, rect_cut_top(&box, clampf(spare, LEAST_SKETCH_HEIGHT, SKETCH_HEIGHT), 1.5f * UI_GAP),
        battle);
    Rect outer = canvas_clip(ui->canvas, box);
    for (int i = 0; i < COUNT_OF(paragraphs); i++)
        if (*paragraphs[i].text)
            rect_cut_top(&box,
                         canvas_paragraph(ui->canvas, box, paragraphs[i].style, paragraphs[i].text),
                         UI_GAP);
    canvas_clip(ui->canvas, outer);
}

bool briefing_run(App *app, Showcase *showcase, const LevelDef *level, const LevelRecord *best,
                  bool open, Rect box) {
    Ui *ui = &app->ui;
    bool chosen =
        ui_button(ui, rect_cut_bottom(&box, 46, UI_GAP), .name = "Play",
                  .label = open ? "Play" : "Win an earlier level first",
                  .icon = open ? ICON_SWORDS : ICON_LOCK, .color = UI_GREEN, .disabled = !open);
    Rect purse = rect_cut_bottom(&box, LINE, UI_GAP);
    ui_cost(ui, purse, 16, ui_format(ui, "%d", level->start.budget));
    canvas_text(ui->canvas, purse, UI_NOTE(13, .align = ALIGN_RIGHT),
                best ? ui_format(ui, "Par is %d, and your best %d", level_par(level), best->spent)
                     : ui_format(ui, "Three stars for %d or less", level_par(level)));
    if (level->prizes.count)
        draw_prizes(app, showcase, &level->prizes, best != NULL,
                    rect_cut_bottom(&box, PRIZE_SIZE + 8, UI_GAP));
    canvas_text(ui->canvas, rect_cut_top(&box, UI_ROW, UI_GAP), UI_BOLD(20), level->start.name);
    draw_story(ui, level, box);
    return chosen;
}

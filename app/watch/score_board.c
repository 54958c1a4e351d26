// The score of a contest, over the fight and in the verdict.
#include "app/watch/bout.h"

static const float TAB_HEIGHT = 30, NAME_WIDTH = 230, FIGURES_WIDTH = 150, NAMES_HEIGHT = 48;

static const char *figures(const Watch *watch, Ui *ui) {
    const int *wins = watch->bout.score.wins;
    return ui_format(ui, "%d – %d", wins[watch_team_in_slot(watch, 0)],
                     wins[watch_team_in_slot(watch, 1)]);
}

void watch_score_tab(const Watch *watch, Ui *ui, Vec2 top) {
    const Bout *bout = &watch->bout;
    TextStyle style = {.size = 14, .color = UI_PAPER, .align = ALIGN_CENTER, .bold = true};
    const char *text = bout->customs.rounds == 1
                           ? "One round"
                           : ui_format(ui, "%s   ·   Round %d of %d", figures(watch, ui),
                                       bout->contest.score.played + 1, bout->customs.rounds);
    float width = canvas_text_width(ui->canvas, style, text) + 32;
    Rect tab = {top.x - width / 2, top.y - 12, width, TAB_HEIGHT + 12};
    canvas_box(ui->canvas, tab, 12, UI_INK);
    canvas_text(ui->canvas, rect_cut_bottom(&tab, TAB_HEIGHT - 2, 0), style, text);
}

static const char *standing(const Watch *watch, Ui *ui) {
    const Bout *bout = &watch->bout;
    int leader = score_leader(bout->score);
    const char *name = leader < 0 ? NULL : watch_side_name(watch, ui, leader);
    if (score_is_final(bout->score, bout->customs.rounds))
        return name ? ui_format(ui, "%s has won the match", name) : "The match is drawn";
    return ui_format(ui, "%s after round %d of %d",
                     name ? ui_format(ui, "%s leads", name) : "All square", bout->score.played,
                     bout->customs.rounds);
}

void watch_score_board(const Watch *watch, Ui *ui, Rect box) {
    const Bout *bout = &watch->bout;
    bool final = score_is_final(bout->score, bout->customs.rounds);
    Rect row = rect_centered(rect_cut_top(&box, NAMES_HEIGHT, 4), 2 * NAME_WIDTH + FIGURES_WIDTH,
                             NAMES_HEIGHT);
    for (int slot = 0; slot < PLAYERS; slot++) {
        int player = watch_team_in_slot(watch, slot);
        Rect plate = (slot ? rect_cut_right : rect_cut_left)(&row, NAME_WIDTH, 0);
        ui_slab(ui, plate, 14, team_color(ui, player));
        if (final && player == score_leader(bout->score)) {
            Vec2 star = {{plate.x + (slot ? plate.w + 6 : -6), rect_center(plate).y}};
            icon_draw(ui->canvas, ICON_STAR, star, 50, UI_INK);
            icon_draw(ui->canvas, ICON_STAR, star, 38, UI_GOLD);
        }
        canvas_text(ui->canvas, rect_inset(plate, 24, 0), UI_LOUD(22, .align = ALIGN_CENTER),
                    watch_side_name(watch, ui, player));
    }
    canvas_text(ui->canvas, row, UI_BOLD(32, .align = ALIGN_CENTER), figures(watch, ui));
    const char *words = standing(watch, ui);
    canvas_text(ui->canvas, box,
                final ? UI_BOLD(18, .align = ALIGN_CENTER) : UI_NOTE(15, .align = ALIGN_CENTER),
                words);
    array_push(&ui->landmarks, (Landmark){words, box, true});
}

void watch_contest_buttons(Watch *watch, App *app, Rect row) {
    const Bout *bout = &watch->bout;
    int count = 4;
    if (ui_button(&app->ui, rect_cell(row, count, row.h, UI_GAP, 0), .icon = ICON_LEFT,
                  .label = "Leave"))
        watch_leave(watch, app);
    if (app_button(app, rect_cell(row, count, row.h, UI_GAP, 1), ACTION_SAVE, .icon = ICON_SAVE,
                   .label = "Save replay", .tip = "Save the replay"))
        watch_save_replay(watch, app);
    if (app_button(app, rect_cell(row, count, row.h, UI_GAP, 2), ACTION_SAVE_FIGHT,
                   .icon = ICON_SWORDS, .label = "Save battle",
                   .tip = "Save the round as a battle, with both players' moves"))
        watch_save_fight(watch, app);
    if (bout->status.phase == PHASE_ENDED) {
        Rect cell = rect_cell(row, count, row.h, UI_GAP, 3);
        canvas_text(app->ui.canvas, cell, UI_NOTE(14, .align = ALIGN_CENTER),
                    bout->status.ending == ENDING_LEFT
                        ? ui_format(&app->ui, "%s has left",
                                    watch_side_name(watch, &app->ui, 1 - watch->seat.player))
                        : "The connection has ended");
        ui_tip(&app->ui, cell, bout->status.why);
        return;
    }
    bool final = score_is_final(bout->score, bout->customs.rounds);
    if (app_button(app, rect_cell(row, count, row.h, UI_GAP, 3), ACTION_START,
                   .icon = final ? ICON_AGAIN : ICON_PLAY, .color = UI_GREEN,
                   .label = final ? "Rematch" : "Next round", .tip = "Back to the armies"))
        app_close_then(app, &watch->screen, bout->contest.go_on, bout->contest.context);
}

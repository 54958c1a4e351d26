// The victory screen: who won, who did what, and each side's strength over time.
#include "app/watch/bout.h"

enum {
    CONFETTI_COUNT = 70,
    MOST_PLOT_STEPS = 120,
    MOST_ROWS_IN_SIGHT = 7,
    MOST_ROWS_UNDER_REWARD = 5,
    LEAST_ROWS_IN_SIGHT = 4
};

static const float PANEL_WIDTH = 1010, ROW = 34, CONFETTI_SECONDS = 5;
static const float RIBBON_WIDTH = 480, RIBBON_HEIGHT = 68, HERALD_TOP = 128, SCORE_HEIGHT = 78;

static const char *headline_of(const Watch *watch, Ui *ui) {
    const Showing *show = &watch->show;
    int winner = show->chronicle.result.winner;
    if (watch->options.level) return show->level_won ? "Victory!" : "Defeat";
    return winner < 0 ? "A draw" : ui_format(ui, "%s wins!", watch_side_name(watch, ui, winner));
}

static const char *summary_of(const Result *result, Ui *ui) {
    const char *time = watch_time_text(ui, (float)result->ticks * TICK_SECONDS);
    if (result->reason == REASON_TIME_LIMIT) return ui_format(ui, "Time ran out at %s", time);
    if (result->reason == REASON_STALEMATE) return ui_format(ui, "A stalemate after %s", time);
    if (result->winner < 0) return ui_format(ui, "Nobody is left after %s", time);
    const TeamResult *team = &result->teams[result->winner];
    return ui_format(ui, "%s%d of %d left after %s",
                     result->reason == REASON_OBJECTIVE ? "Objective met, with " : "", team->alive,
                     team->units, time);
}

static void draw_confetti(Ui *ui, Color color, float age) {
    Rng rng = rng_make(1, 0);
    for (int i = 0; i < CONFETTI_COUNT && age < CONFETTI_SECONDS; i++) {
        float fall = rng_range(&rng, 0.4f, 0.7f), phase = rng_range(&rng, 0, 2 * PI);
        Vec2 at = {{rng_range(&rng, 0, ui->screen.w) + 24 * sinf(age * 3 + phase),
                    (age * fall - rng_range(&rng, 0, 0.9f)) * ui->screen.h}};
        Vec2 tilt = {{9 * cosf(age * 7 + phase), 5 * sinf(age * 5 + phase)}};
        canvas_line(ui->canvas, at, glms_vec2_add(at, tilt), 7,
                    i % 3   ? color
                    : i % 2 ? UI_GOLD
                            : UI_WHITE);
    }
}

static void draw_figures(Ui *ui, Rect *row, TextStyle style, const char *const cells[3]) {
    style.align = ALIGN_RIGHT;
    canvas_text(ui->canvas, rect_cut_right(row, 72, 0), style, cells[2]);
    canvas_text(ui->canvas, rect_cut_right(row, 52, 0), style, cells[1]);
    canvas_text(ui->canvas, rect_cut_right(row, 84, 4), style, cells[0]);
}

static void draw_tally(Showing *show, App *app, const Tally *tally, Rect row) {
    Ui *ui = &app->ui;
    int livery = view_livery(show->assets, tally->team);
    canvas_box(ui->canvas, row, 9, color_mix(team_color(ui, livery), UI_WHITE, 0.84f));
    portraits_draw(&show->portraits, ui, app->renderer, show->assets, tally->kind, livery,
                   rect_cut_left(&row, row.h, UI_GAP));
    rect_cut_right(&row, 10, 0);
    draw_figures(ui, &row, UI_PLAIN(14),
                 (const char *[]){ui_format(ui, "%d / %d", tally->alive, tally->units),
                                  ui_format(ui, "%d", tally->kills),
                                  ui_format(ui, "%.0f", tally->damage)});
    canvas_text(ui->canvas, row, UI_BOLD(14), show->assets->kinds.items[tally->kind].name);
}

static void draw_table(Showing *show, App *app, Rect box) {
    Ui *ui = &app->ui;
    int count = show->chronicle.tallies.count;
    Rect head = rect_cut_top(&box, 20, 4);
    rect_cut_right(&head, ROW * (float)count > box.h ? 26 : 10, 0);
    draw_figures(ui, &head, UI_NOTE(12), (const char *[]){"Standing", "Kills", "Damage"});
    Rect rows = ui_scroll_begin(ui, box, ROW * (float)count, &show->tally_scroll);
    for (int i = 0; i < count; i++)
        draw_tally(show, app, &show->chronicle.tallies.items[i], rect_cut_top(&rows, ROW - 3, 3));
    ui_scroll_end(ui);
}

static Vec2 plot_point(const Chronicle *chronicle, Rect plot, int index, int team) {
    const StrengthSample *sample = &chronicle->samples.items[index];
    float across = (float)sample->tick / (float)maxi(chronicle->result.ticks, 1);
    return (Vec2){{plot.x + plot.w * minf(across, 1),
                   plot.y + plot.h * (1 - sample->strength[team] / maxf(chronicle->peak, 1))}};
}

static void draw_plot(const Chronicle *chronicle, const Assets *assets, Ui *ui, Rect box) {
    canvas_text(ui->canvas, rect_cut_top(&box, 20, 4), UI_NOTE(12), "Strength over time");
    canvas_box(ui->canvas, box, 12, color_mix(UI_SAND, UI_FADED, 0.2f)); // one team is white
    Rect plot = rect_inset(box, 14, 12), axis = rect_cut_bottom(&plot, 12, 8);
    canvas_text(ui->canvas, axis, UI_NOTE(11), "0:00");
    canvas_text(ui->canvas, axis, UI_NOTE(11, .align = ALIGN_RIGHT),
                watch_time_text(ui, (float)chronicle->result.ticks * TICK_SECONDS));
    for (int i = 0; i <= 4; i++)
        canvas_box(ui->canvas, (Rect){plot.x, plot.y + plot.h * (float)i / 4, plot.w, 1}, 0,
                   UI_SAND);
    int last = chronicle->samples.count - 1, stride = last / MOST_PLOT_STEPS + 1;
    for (int team = 0; team < chronicle->result.team_count; team++)
        for (int i = 0; i < last; i += stride)
            canvas_line(ui->canvas, plot_point(chronicle, plot, i, team),
                        plot_point(chronicle, plot, mini(i + stride, last), team), 4,
                        team_color(ui, view_livery(assets, team)));
}

static void draw_buttons(Watch *watch, App *app, Rect row) {
    Ui *ui = &app->ui;
    Showing *show = &watch->show;
    int count = show->match ? 6 : 3, at = 0;
    if (app_button(app, rect_cell(row, count, row.h, UI_GAP, at++), ACTION_EDIT, .icon = ICON_LEFT,
                   .label = watch->options.source && show->match ? "Change armies" : "Back"))
        app_close(app, &watch->screen);
    if (app_button(app, rect_cell(row, count, row.h, UI_GAP, at++), ACTION_SAVE, .icon = ICON_SAVE,
                   .label = "Save replay"))
        watch_save_replay(watch, app);
    if (!show->match) {
        if (app_button(app, rect_cell(row, count, row.h, UI_GAP, at), ACTION_SAME_AGAIN,
                       .icon = ICON_AGAIN, .label = "From the start", .color = UI_GREEN))
            watch_restart(watch, app);
        return;
    }
    if (app_button(app, rect_cell(row, count, row.h, UI_GAP, at++), ACTION_SAVE_FIGHT,
                   .icon = ICON_SWORDS, .label = "Save fight",
                   .tip = "Save the fight as a battle, with your moves"))
        watch_save_fight(watch, app);
    if (ui_button(ui, rect_cell(row, count, row.h, UI_GAP, at++), .icon = ICON_FORK,
                  .label = "What if…", .color = UI_GOLD,
                  .tip = "Go back to any moment, change something, and fight on from there"))
        watch_what_if(watch);
    bool same = app_button(app, rect_cell(row, count, row.h, UI_GAP, at++), ACTION_SAME_AGAIN,
                           .icon = ICON_AGAIN, .label = "Same again",
                           .tip = ui_format(ui, "The same fight, with seed %d", show->def->seed));
    if (app_button(app, rect_cell(row, count, row.h, UI_GAP, at), ACTION_START, .icon = ICON_DICE,
                   .label = "Again", .tip = "The same armies, with new luck",
                   .color = show->reward.reward.stars ? UI_WHITE : UI_GREEN))
        watch_reroll(watch, app);
    else if (same)
        watch_restart(watch, app);
}

static Color color_of(const Ui *ui, const Result *result) {
    return result->winner < 0 ? UI_FADED : team_color(ui, result->winner);
}

static void draw_ribbon(const Watch *watch, Ui *ui, float top) {
    Rect ribbon = {(ui->screen.w - RIBBON_WIDTH) / 2, top, RIBBON_WIDTH, RIBBON_HEIGHT};
    ui_slab(ui, ribbon, 22, color_of(ui, &watch->show.chronicle.result));
    canvas_text(ui->canvas, rect_inset(ribbon, 12, 0), UI_LOUD(38, .align = ALIGN_CENTER),
                headline_of(watch, ui));
}

void watch_herald(const Watch *watch, Ui *ui) {
    draw_ribbon(watch, ui, HERALD_TOP);
}

void watch_verdict(Watch *watch, App *app) {
    Ui *ui = &app->ui;
    Showing *show = &watch->show;
    const Result *result = &show->chronicle.result;
    int rows =
        clampi(show->chronicle.tallies.count, LEAST_ROWS_IN_SIGHT,
               show->level_won || watch->bout.on ? MOST_ROWS_UNDER_REWARD : MOST_ROWS_IN_SIGHT);
    float height = ROW * (float)rows + 186 + (show->level_won ? REWARD_HEIGHT + UI_GAP : 0);
    if (watch->bout.on) height += SCORE_HEIGHT + UI_GAP;
    Rect box = {(ui->screen.w - PANEL_WIDTH) / 2, ui->screen.h - height - 20, PANEL_WIDTH, height};
    Rect room = rect_inset(ui_panel(ui, box), 8, 4);
    draw_ribbon(watch, ui, box.y - 36);
    Rect close = {room.x + room.w - 32, room.y, 32, 32};
    if (ui_button(ui, close, .icon = ICON_CLOSE, .size = 12, .name = "Close",
                  .tip = "Look round the field"))
        show->verdict_open = false;
    Rect clip = {room.x, room.y, 140, 32};
    watch->studio |= app_button(app, clip, ACTION_STUDIO, .icon = ICON_SCISSORS,
                                .label = "Make a clip", .size = 13);
    rect_cut_top(&room, 24, 0);
    canvas_text(ui->canvas, rect_cut_top(&room, 24, 10), UI_BOLD(16, .align = ALIGN_CENTER),
                summary_of(result, ui));
    if (show->level_won &&
        reward_run(&show->reward, app, rect_cut_top(&room, REWARD_HEIGHT, UI_GAP)))
        watch->options.go_on(watch->options.context, app, &show->reward.reward);
    if (watch->bout.on) watch_score_board(watch, ui, rect_cut_top(&room, SCORE_HEIGHT, UI_GAP));
    Rect buttons = rect_cut_bottom(&room, 48, 14);
    draw_plot(&show->chronicle, show->assets, ui, rect_cut_right(&room, 360, 20));
    draw_table(show, app, room);
    if (watch->options.level ? show->level_won : result->winner >= 0)
        draw_confetti(ui, color_of(ui, result), show->verdict_age);
    (watch->bout.on ? watch_contest_buttons : draw_buttons)(watch, app, buttons);
}

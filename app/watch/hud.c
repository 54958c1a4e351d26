// The strength bar, the buttons in the upper corners and the legend of the physics overlay.
#include "app/shell/menu.h"
#include "app/watch/bout.h"

#include <string.h>

static const float BAR_WIDTH = 480, BAR_HEIGHT = 26, COUNT_WIDTH = 40;
static const float NAME_WIDTH = 130; // of a player's, at 16 points

const char *watch_time_text(Ui *ui, float seconds) {
    return ui_format(ui, "%d:%02d", (int)seconds / 60, (int)seconds % 60);
}

static int side_count(const Watch *watch) {
    return watch->show.assets->team_count - watch->show.assets->neutral_count;
}

int watch_team_in_slot(const Watch *watch, int slot) {
    return (side_count(watch) == 2 || watch->bout.on) && watch->swapped && slot < 2 ? 1 - slot
                                                                                    : slot;
}

// Sentences are built round a name, and must keep their ends.
const char *watch_side_name(const Watch *watch, Ui *ui, int team) {
    if (!watch->bout.on || team >= PLAYERS) return watch->show.assets->team_names[team];
    // A guest may rejoin under another name.
    const Bout *bout = &watch->bout;
    const char *name = bout->contest.session ? bout->status.names[team] : bout->contest.names[team];
    const char *shown = name;
    for (int size = (int)strlen(name);
         size > 0 && canvas_text_width(ui->canvas, UI_BOLD(16), shown) > NAME_WIDTH;) {
        do
            size--;
        while (size > 0 && (name[size] & 0xc0) == 0x80); // within a character of UTF-8
        shown = ui_format(ui, "%.*s…", size, name);
    }
    return shown;
}

static void draw_segments(const Watch *watch, Ui *ui, Rect bar) {
    const Result *result = &watch->show.moment.to->result;
    float total = 0;
    for (int team = 0; team < side_count(watch); team++)
        total += result->teams[team].strength;
    canvas_box(ui->canvas, rect_inset(bar, -3, -3), bar.h, UI_INK);
    Rect rest = bar;
    for (int slot = 0; slot < side_count(watch) && total > 0; slot++) {
        int team = watch_team_in_slot(watch, slot);
        Rect segment = rect_cut_left(&rest, bar.w * result->teams[team].strength / total, 0);
        if (segment.w < 2) continue;
        Color color = team_color(ui, team);
        canvas_clip(ui->canvas, rect_inset(segment, 1, 0));
        canvas_gradient(ui->canvas, bar, bar.h, color_mix(color, UI_WHITE, 0.25f), color);
        canvas_clip(ui->canvas, ui->screen);
        if (segment.w > COUNT_WIDTH)
            canvas_text(ui->canvas, segment, UI_LOUD(15, .align = ALIGN_CENTER),
                        ui_format(ui, "%d", result->teams[team].alive));
    }
}

// One of two teams' names, with its count if the bar has no room for that.
static const char *side_text(const Watch *watch, Ui *ui, int slot) {
    int team = watch_team_in_slot(watch, slot);
    const TeamResult *teams = watch->show.moment.to->result.teams;
    const char *name = watch_side_name(watch, ui, team);
    bool thin =
        BAR_WIDTH * teams[team].strength <= COUNT_WIDTH * (teams[0].strength + teams[1].strength);
    return thin && teams[team].alive ? ui_format(ui, "%d %s", teams[team].alive, name) : name;
}

void watch_strength_bar(const Watch *watch, Ui *ui) {
    const Showing *show = &watch->show;
    Rect bar = {(ui->screen.w - BAR_WIDTH) / 2, UI_MARGIN + 8, BAR_WIDTH, BAR_HEIGHT};
    if (watch->bout.on) watch_score_tab(watch, ui, (Vec2){{ui->screen.w / 2, bar.y + bar.h}});
    draw_segments(watch, ui, bar);
    if (side_count(watch) == 2 && !(watch_is_shared(watch) && watch_is_ridden(watch))) {
        canvas_text(ui->canvas, (Rect){bar.x - 134, bar.y, 120, bar.h},
                    UI_LOUD(18, .align = ALIGN_RIGHT), side_text(watch, ui, 0));
        canvas_text(ui->canvas, (Rect){bar.x + bar.w + 14, bar.y, 120, bar.h}, UI_LOUD(18),
                    side_text(watch, ui, 1));
    }
    const char *state = NULL;
    if (show->lag > WATCH_NOTICEABLE_LAG)
        state = ui_format(ui, "Too much for this computer: running at %.0f%% speed",
                          5 * roundf(20 * (1 - show->lag)));
    if (show->past) state = show->match ? "Rewound" : "Replay";
    if (show->paused) state = "Paused";
    MatchReport report = show->match ? match_report(show->match) : (MatchReport){0};
    if (report.rewinding) state = ui_format(ui, "Going back… %.0f%%", 100 * report.rewound);
    if (state)
        ui_pill(ui,
                (Vec2){{ui->screen.w / 2, watch->bout.on ? WATCH_UNDER_SCORE : bar.y + bar.h + 24}},
                state);
}

void watch_corners(Watch *watch, App *app) {
    Showing *show = &watch->show;
    Rect row = {UI_MARGIN, UI_MARGIN, app->ui.screen.w - 2 * UI_MARGIN, 44};
    if (app_button(app, rect_cut_left(&row, 44, 6), ACTION_EDIT, .icon = ICON_LEFT, .size = 17,
                   .name = "Back",
                   .tip = watch->bout.on ? "Leave the match"
                          : show->match  ? NULL
                                         : "Back"))
        watch_leave(watch, app);
    if (app_button(app, rect_cut_right(&row, 44, 6), ACTION_HELP, .icon = ICON_HELP, .name = "Help",
                   .size = 17))
        menu_help(app);
    if (app_button(app, rect_cut_right(&row, 44, 6), ACTION_SAVE, .icon = ICON_SAVE, .size = 17,
                   .name = "Save replay", .tip = "Save the replay"))
        watch_save_replay(watch, app);
    if (show->match && app_button(app, rect_cut_right(&row, 44, 6), ACTION_SAVE_FIGHT,
                                  .icon = ICON_SWORDS, .size = 17, .name = "Save fight",
                                  .tip = "Save the fight as a battle, with your moves"))
        watch_save_fight(watch, app);
    Rect under = {UI_MARGIN, row.y + row.h + 6, 144, UI_ROW};
    if (show->concluded &&
        ui_button(&app->ui, under, .icon = ICON_FLAG, .label = "Result", .color = UI_GOLD)) {
        show->verdict_open = true;
        watch->studio = false;
    }
    if (watch->bout.on) return;
    if (show->match && app_button(app, rect_cut_left(&row, 44, 6), ACTION_START, .icon = ICON_DICE,
                                  .size = 17, .name = "Again", .tip = "Again, with new luck"))
        watch_reroll(watch, app);
    if (app_button(app, rect_cut_left(&row, 44, 0), ACTION_SAME_AGAIN, .icon = ICON_AGAIN,
                   .size = 17, .name = "Same again",
                   .tip = show->match ? "The same fight again" : "From the start"))
        watch_restart(watch, app);
}

void watch_physics_panel(Watch *watch, Ui *ui) {
    const float line = 19;
    if (watch->show.past) {
        ui_pill(ui, (Vec2){{240, 130}}, "Physics shows only in a live battle");
        return;
    }
    Rect room = ui_panel(
        ui, (Rect){WATCH_PANEL_LEFT, 108, 236, line * (PROBE_KIND_COUNT + STAGE_COUNT) + 84});
    canvas_text(ui->canvas, rect_cut_top(&room, 24, 2), UI_BOLD(15), "Physics");
    for (int kind = 0; kind < PROBE_KIND_COUNT; kind++) {
        Rect row = rect_cut_top(&room, line, 0);
        ui_slab(ui, rect_inset(rect_cut_left(&row, 24, UI_GAP), 0, 4), 5,
                color_from(view_probe_color((ProbeKind)kind), 1));
        canvas_text(ui->canvas, row, UI_PLAIN(12), view_probe_name((ProbeKind)kind));
    }
    MatchReport report = match_report(watch->show.match);
    double total = report.tick_seconds;
    rect_cut_top(&room, UI_GAP, 0);
    canvas_text(ui->canvas, rect_cut_top(&room, 24, 2), UI_BOLD(15),
                ui_format(ui, "%.2f ms a tick", total * 1e3));
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        Rect row = rect_cut_top(&room, line, 0);
        canvas_text(ui->canvas, rect_cut_left(&row, 78, 0), UI_PLAIN(12), stage_name((Stage)stage));
        canvas_text(ui->canvas, rect_cut_right(&row, 44, 4), UI_NOTE(12, .align = ALIGN_RIGHT),
                    ui_format(ui, "%.2f", report.stage_seconds[stage] * 1e3));
        ui_meter(ui, rect_inset(row, 0, 6),
                 (float)(report.stage_seconds[stage] / fmax(total, 1e-9)), UI_RED);
    }
}

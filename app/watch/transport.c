// The bottom of the watching screen: the clock's controls, the timeline with its marks, and the
// buttons for cameras and clips.
#include "app/watch/bout.h"

static const float WIDTH = 780, HEIGHT = 58, LANE = 26, MARK = 22, KNOB = 10, SIDE_BUTTON = 52;
static const float REWIND_SECONDS = 3, HINT_SECONDS = 6;

// Where a time is along a row that holds the timeline's slider.
static float x_of(const Watch *watch, Rect row, float seconds) {
    return row.x + KNOB +
           (row.w - 2 * KNOB) * clampf(seconds / maxf(watch_length(watch), 1e-3f), 0, 1);
}

static void speed_buttons(Watch *watch, Ui *ui, Rect row) {
    static const char *const labels[SPEED_COUNT] = {"0.1×", "¼×", "½×", "1×", "2×", "4×"};
    for (int i = 0; i < SPEED_COUNT; i++)
        if (ui_button(ui, rect_cell(row, SPEED_COUNT, row.h, 2, i), .size = 11, .label = labels[i],
                      .selected = i == watch->speed, .disabled = watch->camera == CAMERA_PATH))
            watch->speed = i;
}

static void draw_mark(Ui *ui, Icon icon, Rect box, float size, Color color) {
    if (ui_hovered(ui, box)) size *= 1.25f;
    icon_draw(ui->canvas, icon, rect_center(box), size, UI_INK);
    icon_draw(ui->canvas, icon, rect_center(box), 0.66f * size, color);
}

// They sit on the panel's upper edge.
static void best_moments(Watch *watch, App *app, Rect row, float y) {
    Ui *ui = &app->ui;
    Highlight best[BEST_MOMENTS];
    int count = highlights_best(&watch->show.chronicle.highlights, best, BEST_MOMENTS);
    for (int i = 0; i < count; i++) {
        Rect box = {x_of(watch, row, (float)best[i].tick * TICK_SECONDS) - MARK / 2, y - MARK / 2,
                    MARK, MARK};
        const char *words = highlight_words(&best[i], watch->show.assets, &ui->arena);
        draw_mark(ui, ICON_STAR, box, 18, UI_GOLD);
        ui_tip(ui, box, words);
        if (ui_hotspot(ui, box, ui_format(ui, "Moment %d", i + 1)))
            watch_encore(watch, &best[i], words, false);
    }
}

static void trim_handle(Watch *watch, Ui *ui, Rect lane, int side) {
    Trim *trim = &watch->show.trim;
    float x = x_of(watch, lane, side < 0 ? trim->start : watch_trim_end(watch));
    Rect box = {side < 0 ? x - 14 : x, lane.y, 14, lane.h};
    ui_slab(ui, box, 5, UI_RED);
    icon_draw(ui->canvas, side < 0 ? ICON_LEFT : ICON_RIGHT, rect_center(box), 9, UI_INK);
    ui_hotspot(ui, box, side < 0 ? "Clip start" : "Clip end");
    const ButtonState *left = &ui->input->buttons[BUTTON_LEFT];
    if (left->pressed && ui_held(ui, box)) trim->dragged = side;
    if (!left->down) trim->dragged = 0;
    if (trim->dragged != side) return;
    float share =
        (ui->input->pointer.x - (float)side * box.w / 2 - lane.x - KNOB) / (lane.w - 2 * KNOB);
    float seconds = clampf(share, 0, 1) * watch_length(watch);
    if (side < 0)
        seconds = trim->start = minf(seconds, watch_trim_end(watch));
    else
        seconds = trim->end = maxf(seconds, trim->start);
    watch_seek(watch, seconds);
    watch->show.paused = true;
}

static void clip_lane(Watch *watch, Ui *ui, Rect lane) {
    float from = x_of(watch, lane, watch->show.trim.start),
          to = x_of(watch, lane, watch_trim_end(watch));
    canvas_box(ui->canvas, rect_inset(lane, KNOB, 4), 4, UI_SAND);
    canvas_box(ui->canvas, (Rect){from, lane.y + 2, maxf(to - from, 0), lane.h - 4}, 0,
               color_mix(UI_RED, UI_WHITE, 0.55f));
    trim_handle(watch, ui, lane, -1);
    trim_handle(watch, ui, lane, 1);
    for (int i = 0; i < watch->path.keys.count; i++) {
        float time = watch->path.keys.items[i].time;
        Rect box = {x_of(watch, lane, time) - 7, lane.y, 14, lane.h};
        draw_mark(ui, ICON_DIAMOND, box, 14,
                  i == camera_path_find(&watch->path, watch_seconds(watch)) ? UI_GOLD : UI_WHITE);
        if (!ui_hotspot(ui, box, ui_format(ui, "Keyframe %d", i + 1))) continue;
        watch_seek(watch, time);
        watch_set_camera(watch, CAMERA_PATH);
        watch->show.paused = true;
    }
}

static void timeline(Watch *watch, Ui *ui, Rect row) {
    float length = watch_length(watch), seconds = minf(watch_seconds(watch), length);
    if (ui_slider(ui, row, "Timeline", &seconds, 0, length)) watch_seek(watch, seconds);
    watch->show.scrubbing = ui_held(ui, row);
}

static void camera_buttons(Watch *watch, App *app, Rect left) {
    ui_cover(&app->ui, left);
    bool own = !watch->show.following;
    if (app_button(app, rect_cell(left, 2, left.h, 4, 0), ACTION_DIRECTOR, .icon = ICON_CAMERA,
                   .size = 19, .name = "Director",
                   .selected = own && watch->camera == CAMERA_DIRECTOR))
        watch_set_camera(watch, CAMERA_DIRECTOR);
    if (app_button(app, rect_cell(left, 2, left.h, 4, 1), ACTION_FRAME, .icon = ICON_EXPAND,
                   .size = 18, .name = "Everyone",
                   .selected = own && watch->camera == CAMERA_EVERYONE))
        watch_set_camera(watch, CAMERA_EVERYONE);
}

static void side_buttons(Watch *watch, App *app, Rect panel) {
    Rect left = {panel.x - 2 * SIDE_BUTTON - 14, panel.y + panel.h - HEIGHT + 5,
                 2 * SIDE_BUTTON + 4, 50};
    Rect right = rect_moved(left, panel.w + left.w + 20, 0);
    camera_buttons(watch, app, left);
    ui_cover(&app->ui, right);
    Rect record = rect_cell(right, 2, right.h, 4, 0);
    bool recording = app->capture.clip_wanted;
    if (app_button(app, record, ACTION_CLIP, .name = "Record", .selected = recording,
                   .tip = recording ? "Stop recording, and save the clip" : "Record a clip"))
        app->capture.clip_wanted = !recording;
    ui_slab(&app->ui, rect_moved(rect_centered(record, 22, 22), 0, recording ? 1 : -1),
            recording ? 4 : 11, COLOR(0xe8402e, 1));
    if (app_button(app, rect_cell(right, 2, right.h, 4, 1), ACTION_STUDIO, .icon = ICON_SCISSORS,
                   .size = 19, .name = "Make a clip", .selected = watch->studio))
        watch->studio = !watch->studio;
}

void watch_rewind(Watch *watch) {
    watch_seek(watch, minf(watch_seconds(watch), watch_length(watch)) - REWIND_SECONDS);
}

static void pause_button(Showing *show, App *app, Rect box) {
    if (app_button(app, box, ACTION_PAUSE, .name = "Pause",
                   .icon = show->paused ? ICON_PLAY : ICON_PAUSE, .color = UI_GREEN))
        show->paused = !show->paused;
}

// A contest has no past to go to before its verdict, and online no say in its pace.
static void contest_transport(Watch *watch, App *app) {
    Ui *ui = &app->ui;
    bool paced = watch_offers(watch, ACTION_PAUSE);
    float cameras = 2 * SIDE_BUTTON + 4, width = cameras + 10 + (paced ? 380.0f : 76.0f);
    Rect box = {(ui->screen.w - width) / 2, ui->screen.h - 14 - HEIGHT, width, HEIGHT};
    camera_buttons(watch, app, rect_inset(rect_cut_left(&box, cameras, 10), 0, 4));
    Rect row = rect_inset(ui_panel(ui, box), 0, -1);
    if (paced) {
        pause_button(&watch->show, app, rect_cut_left(&row, 48, 2));
        speed_buttons(watch, ui, rect_cut_right(&row, 254, 2));
    }
    canvas_text(ui->canvas, row, UI_BOLD(14, .align = ALIGN_CENTER),
                watch_time_text(ui, watch_seconds(watch)));
}

void watch_transport(Watch *watch, App *app) {
    if (watch_is_contested(watch)) {
        contest_transport(watch, app);
        return;
    }
    Ui *ui = &app->ui;
    Showing *show = &watch->show;
    float lane = watch->studio ? LANE + 4 : 0;
    Rect box = {(ui->screen.w - WIDTH) / 2, ui->screen.h - 14 - HEIGHT - lane, WIDTH,
                HEIGHT + lane};
    Rect row = rect_inset(ui_panel(ui, box), 0, -1), top = rect_cut_top(&row, lane, 0);
    if (app_button(app, rect_cut_left(&row, 40, 3), ACTION_REWIND, .icon = ICON_REWIND,
                   .name = "Go back",
                   .tip = show->match && !watch->bout.on ? "Rewind, and try it another way" : NULL))
        watch_rewind(watch);
    pause_button(show, app, rect_cut_left(&row, 48, 3));
    if (app_button(app, rect_cut_left(&row, 36, 10), ACTION_STEP, .icon = ICON_STEP,
                   .name = "Step"))
        watch_step(watch);
    Rect speeds = rect_cut_right(&row, 272, 2), time = rect_cut_right(&row, 46, 2);
    if (watch->studio) {
        clip_lane(watch, ui, (Rect){row.x, top.y + 1, row.w, LANE - 2});
        top.w = row.x - top.x - 14;
        canvas_text(ui->canvas, top, UI_NOTE(12, .align = ALIGN_RIGHT), "Drag the ends");
    }
    speed_buttons(watch, ui, speeds);
    timeline(watch, ui, row);
    canvas_text(ui->canvas, time, UI_BOLD(14, .align = ALIGN_CENTER),
                watch_time_text(ui, minf(watch_seconds(watch), watch_length(watch))));
    best_moments(watch, app, row, box.y - 1);
    side_buttons(watch, app, box);
    if (watch->studio || watch->bout.on) return;
    if (show->match && show->past)
        watch_what_if_banner(watch, app, box.y - 18);
    else if (show->match && watch->seat.chosen == NO_OWNER && watch->tool == HAND_LOOK &&
             watch_seconds(watch) < HINT_SECONDS)
        ui_pill(ui, (Vec2){{ui->screen.w / 2, box.y - 32}},
                ui_format(ui,
                          "Click a unit to meet it     %s: take one over     %s: rewind, and "
                          "change what happened",
                          app_key_label(app, ACTION_POSSESS), app_key_label(app, ACTION_REWIND)));
}

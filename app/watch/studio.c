// Cutting a clip: its span, shape and titles, the lens, and the camera's keyframes. Saving one
// plays that span to the recorder.
#include "app/watch/screen.h"

static const float WIDTH = 300, ROW = 32, GAP = 5, LABEL = 62, SHORTEST_SECONDS = 0.2f;

float watch_trim_end(const Watch *watch) {
    return fminf(watch->show.trim.end, watch_length(watch)); // which ignores a NAN
}

float watch_aspect(const Watch *watch, const App *app) {
    int width = app->capture.width, height = app->capture.height;
    if (!app->capture.clip) capture_size(app, &width, &height);
    bool filming = app->capture.clip || watch->studio;
    return filming ? (float)width / (float)height : app->ui.screen.w / app->ui.screen.h;
}

// A clip has the window's height, so a narrower one leaves out its sides.
static void shade_the_sides(const Watch *watch, App *app) {
    Rect screen = rect_inset(app->ui.screen, -2, -2);
    float spare = (screen.w - screen.h * watch_aspect(watch, app)) / 2;
    if (spare < 6) return;
    canvas_box(app->ui.canvas, rect_cut_left(&screen, spare, 0), 0, COLOR(0x17121c, 0.5f));
    canvas_box(app->ui.canvas, rect_cut_right(&screen, spare, 0), 0, COLOR(0x17121c, 0.5f));
}

static void trim_here(Watch *watch, bool start) {
    Trim *trim = &watch->show.trim;
    float now = minf(watch_seconds(watch), watch_length(watch));
    *(start ? &trim->start : &trim->end) = now;
    if (start && now + SHORTEST_SECONDS > trim->end) trim->end = NAN;
    if (!start && now < trim->start + SHORTEST_SECONDS) trim->start = 0;
    watch->studio = true;
}

static void add_keyframe(Watch *watch, App *app) {
    float now = watch_seconds(watch);
    int old = camera_path_find(&watch->path, now);
    float speed = old >= 0 ? watch->path.keys.items[old].speed : watch_speeds[watch->speed];
    watch->studio = true;
    if (camera_path_set(&watch->path, (Keyframe){now, watch->seat.rig.now, speed}))
        watch_set_camera(watch, CAMERA_PATH);
    else
        notices_say(&app->notices, "A path holds up to %d keyframes", PATH_MOST_KEYS);
}

void watch_take_studio_keys(Watch *watch, App *app) {
    if (app_key(app, ACTION_STUDIO)) watch->studio = !watch->studio;
    if (app_key(app, ACTION_KEYFRAME)) add_keyframe(watch, app);
    if (app_key(app, ACTION_TRIM_START)) trim_here(watch, true);
    if (app_key(app, ACTION_TRIM_END)) trim_here(watch, false);
}

static void save(Watch *watch, App *app) {
    Showing *show = &watch->show;
    show->trim.end = watch_trim_end(watch);
    watch_seek(watch, show->trim.start);
    show->director.rolling = show->paused = false;
    show->trim.saving = app->capture.clip_wanted = true;
}

static bool run_saving(Watch *watch, App *app) {
    Showing *show = &watch->show;
    Ui *ui = &app->ui;
    Trim *trim = &show->trim;
    Rect room = ui_panel(ui, (Rect){ui->screen.w / 2 - 240, ui->screen.h - 74, 480, 60});
    bool cancelled = ui_button(ui, rect_cut_right(&room, 96, 12), .label = "Cancel") ||
                     ui->input->key == GLFW_KEY_ESCAPE;
    canvas_text(ui->canvas, rect_cut_left(&room, 84, 0), UI_BOLD(15), "Filming…");
    ui_meter(ui, rect_inset(room, 0, 11),
             (watch_seconds(watch) - trim->start) / (trim->end - trim->start), UI_RED);
    if (cancelled) capture_abandon(&app->capture);
    if (watch_seconds(watch) >= trim->end - TICK_SECONDS / 2 || !show->past)
        app->capture.clip_wanted = false;
    trim->saving = app->capture.clip_wanted;
    show->paused = !trim->saving;
    return true;
}

bool watch_run_clip(Watch *watch, App *app) {
    Trim *trim = &watch->show.trim;
    if (!app->hidden && (watch->studio || app->capture.clip)) shade_the_sides(watch, app);
    if (trim->saving) return run_saving(watch, app);
    // What was recorded stays marked, to be cut again.
    if (app->capture.clip_wanted && !trim->recording)
        *trim = (Trim){minf(watch_seconds(watch), watch_length(watch)), .end = NAN};
    if (!app->capture.clip_wanted && trim->recording && watch_seconds(watch) > trim->start)
        trim->end = watch_seconds(watch);
    trim->recording = app->capture.clip_wanted;
    return false;
}

static Rect labelled(Ui *ui, Rect *room, const char *label) {
    return ui_labelled(ui, rect_cut_top(room, ROW, GAP), LABEL, label);
}

static void shape_rows(const Watch *watch, App *app, Rect *room) {
    static const char *const sizes[CLIP_SIZE_COUNT] = {"As the window", "720p", "1080p", "Square",
                                                       "Upright"};
    static const char *const formats[CLIP_FORMAT_COUNT] = {"MP4", "WebM", "GIF"};
    Ui *ui = &app->ui;
    Settings *settings = &app->settings;
    int step = ui_stepper(ui, labelled(ui, room, "Size"), "Size", sizes[settings->clip_size]);
    int format = (int)settings->clip_format;
    settings->clip_size =
        (ClipSize)(((int)settings->clip_size + step + CLIP_SIZE_COUNT) % CLIP_SIZE_COUNT);
    bool changed = ui_choice(ui, labelled(ui, room, "File"), formats, CLIP_FORMAT_COUNT, &format);
    settings->clip_format = (ClipFormat)format;
    if (watch->withheld) ui->input->key = watch->withheld;
    ui_text_field(ui, labelled(ui, room, "Title"), "Title", app->capture.title,
                  sizeof app->capture.title);
    changed |= ui_switch(ui, rect_cut_top(room, ROW, GAP), "Army counter", &settings->clip_counter);
    if (changed || step) app_settings_changed(app);
}

static float stepped_speed(float speed, int step) {
    int nearest = 0;
    while (nearest < SPEED_COUNT - 1 && watch_speeds[nearest] < speed)
        nearest++;
    return watch_speeds[clampi(nearest + step, 0, SPEED_COUNT - 1)];
}

static void camera_rows(Watch *watch, App *app, Rect *room) {
    Ui *ui = &app->ui;
    CameraPath *path = &watch->path;
    Rect row = labelled(ui, room, "Lens");
    float fov = watch->seat.rig.goal.fov;
    canvas_text(ui->canvas, rect_cut_right(&row, 36, 0), UI_NOTE(13, .align = ALIGN_RIGHT),
                ui_format(ui, "%.0f°", fov / DEGREES(1)));
    if (ui_slider(ui, row, "Lens", &fov, LENS_NARROWEST, LENS_WIDEST)) watch_set_lens(watch, fov);
    row = rect_cut_top(room, ROW, GAP);
    if (ui_button(ui, rect_cut_right(&row, 76, 4), .label = "Path", .size = 13,
                  .disabled = !path->keys.count, .selected = watch->camera == CAMERA_PATH,
                  .tip = "Have the camera follow the keyframes"))
        watch_set_camera(watch, watch->camera == CAMERA_PATH ? CAMERA_FREE : CAMERA_PATH);
    if (app_button(app, row, ACTION_KEYFRAME, .icon = ICON_DIAMOND, .label = "Keyframe here",
                   .size = 13, .tip = "Keep the camera as it is now, for this moment"))
        add_keyframe(watch, app);
    int key = camera_path_find(path, watch_seconds(watch));
    row = rect_cut_top(room, ROW, GAP);
    if (key < 0) {
        canvas_text(ui->canvas, row, UI_NOTE(12),
                    path->keys.count ? "Click a keyframe to change its speed"
                                     : "Move the camera and the time, then add one");
        return;
    }
    bool removed =
        ui_button(ui, rect_cut_right(&row, ROW, 4), .icon = ICON_BIN, .name = "Remove keyframe");
    float *speed = &path->keys.items[key].speed;
    int step =
        ui_stepper(ui, ui_labelled(ui, row, LABEL, "Speed"), "Speed", ui_format(ui, "%g×", *speed));
    if (step) *speed = stepped_speed(*speed, step);
    if (removed) camera_path_remove(path, key);
    if (!path->keys.count && watch->camera == CAMERA_PATH) watch_set_camera(watch, CAMERA_FREE);
}

void watch_studio(Watch *watch, App *app) {
    Ui *ui = &app->ui;
    float seconds = watch_trim_end(watch) - watch->show.trim.start;
    Rect room =
        ui_panel(ui, (Rect){ui->screen.w - WIDTH - UI_MARGIN, 62, WIDTH, 10 * (ROW + GAP) + 24});
    Rect row = rect_cut_top(&room, ROW, GAP);
    if (ui_button(ui, rect_cut_right(&row, ROW, 0), .icon = ICON_CLOSE, .size = 11, .name = "Close",
                  .tip = ""))
        watch->studio = false;
    canvas_text(ui->canvas, row, UI_BOLD(18), ui_format(ui, "A clip of %.1f s", maxf(seconds, 0)));
    row = rect_cut_top(&room, ROW, GAP);
    if (app_button(app, rect_cell(row, 2, ROW, 4, 0), ACTION_TRIM_START, .label = "Start here",
                   .size = 13))
        trim_here(watch, true);
    if (app_button(app, rect_cell(row, 2, ROW, 4, 1), ACTION_TRIM_END, .label = "End here",
                   .size = 13))
        trim_here(watch, false);
    shape_rows(watch, app, &room);
    camera_rows(watch, app, &room);
    if (ui_button(ui, rect_cut_right(&room, 48, 4), .icon = ICON_OPEN, .name = "Clips folder",
                  .tip = "Open the folder of clips"))
        capture_reveal(app);
    if (ui_button(ui, room, .icon = ICON_SAVE, .label = "Save clip", .color = UI_GREEN, .size = 15,
                  .disabled =
                      seconds < SHORTEST_SECONDS || app->capture.clip || watch_is_branching(watch)))
        save(watch, app);
}

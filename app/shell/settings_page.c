#include "app/shell/settings_page.h"

static const float LABEL_WIDTH = 130, VALUE_WIDTH = 52;

typedef struct Sheet {
    Ui *ui;
    Rect room;
    bool changed;
} Sheet;

static Rect row_for(Sheet *sheet, const char *label) {
    return ui_labelled(sheet->ui, rect_cut_top(&sheet->room, UI_ROW, UI_GAP), LABEL_WIDTH, label);
}

static void add_switch(Sheet *sheet, const char *label, bool *on, const char *tip) {
    Rect row = rect_cut_top(&sheet->room, UI_ROW, UI_GAP);
    sheet->changed |= ui_switch(sheet->ui, row, label, on);
    ui_tip(sheet->ui, row, tip);
}

static bool add_slider(Sheet *sheet, const char *label, float *value, float low, float high,
                       float shown) {
    Rect row = row_for(sheet, label);
    canvas_text(sheet->ui->canvas, rect_cut_right(&row, VALUE_WIDTH, 0),
                UI_NOTE(13, .align = ALIGN_RIGHT), ui_format(sheet->ui, "%.0f%%", 100 * shown));
    bool moved = ui_slider(sheet->ui, row, label, value, low, high);
    sheet->changed |= moved;
    return moved;
}

static void add_share(Sheet *sheet, const char *label, float *share) {
    add_slider(sheet, label, share, 0, 1, *share);
}

static void picture_page(Sheet *sheet, App *app) {
    static const char *const presets[PRESET_COUNT] = {"Auto", "Low", "Medium", "High"};
    Ui *ui = sheet->ui;
    Settings *settings = &app->settings;
    int preset = (int)settings->quality;
    sheet->changed |= ui_choice(ui, row_for(sheet, "Quality"), presets, PRESET_COUNT, &preset);
    settings->quality = (Preset)preset;
    int step = ui_stepper(ui, row_for(sheet, "Interface size"), "Interface size",
                          ui_format(ui, "%.0f%%", settings->interface_scale * 100));
    settings->interface_scale = clampf(settings->interface_scale + 0.25f * (float)step,
                                       INTERFACE_SCALE_LEAST, INTERFACE_SCALE_MOST);
    sheet->changed |= step != 0;
    add_switch(sheet, "Full screen", &settings->full_screen, NULL);
    bool contrast = settings->team_colors == PALETTE_CONTRAST;
    add_switch(sheet, "Colour-blind team colours", &contrast,
               "As far apart as they can be, in lightness too");
    settings->team_colors = contrast ? PALETTE_CONTRAST : PALETTE_CLASSIC;
    add_share(sheet, "Camera shake", &settings->camera_shake);
}

static void sound_page(Sheet *sheet, App *app) {
    add_share(sheet, "All sound", &app->settings.volume);
    add_share(sheet, "Effects", &app->settings.effects_volume);
    add_share(sheet, "Voices", &app->settings.voice_volume);
    add_share(sheet, "Music", &app->settings.music_volume);
    if (!sound_available(app->sound))
        canvas_text(sheet->ui->canvas, rect_cut_top(&sheet->room, UI_ROW, 0), UI_NOTE(14),
                    "No sound card was found. Clips have sound all the same.");
}

static void play_page(Sheet *sheet, App *app) {
    Settings *settings = &app->settings;
    float octaves = log2f(settings->look_sensitivity);
    if (add_slider(sheet, "Sensitivity", &octaves, log2f(LOOK_SENSITIVITY_LEAST),
                   log2f(LOOK_SENSITIVITY_MOST), settings->look_sensitivity))
        settings->look_sensitivity =
            clampf(exp2f(octaves), LOOK_SENSITIVITY_LEAST, LOOK_SENSITIVITY_MOST);
    add_switch(sheet, "Invert looking up and down", &settings->invert_look, NULL);
    add_switch(sheet, "Show the deciding blow", &settings->deciding_blow,
               "Again and slowly, before the result");
    add_switch(sheet, "Unlock everything", &settings->unlock_all,
               "Opens the units and gear that the campaigns give as prizes");
}

void settings_page_run(SettingsPage *page, App *app, Rect room) {
    static const char *const titles[] = {"Picture", "Sound", "Play"};
    static void (*const pages[])(Sheet *, App *) = {picture_page, sound_page, play_page};
    ui_choice(&app->ui, rect_cut_top(&room, UI_ROW, 2 * UI_GAP), titles, COUNT_OF(titles),
              &page->page);
    Sheet sheet = {&app->ui, room, false};
    pages[page->page](&sheet, app);
    if (sheet.changed) app_apply_settings(app);
    page->unsaved |= sheet.changed;
    if (!page->unsaved || app->ui.input->buttons[BUTTON_LEFT].down) return;
    app_settings_changed(app);
    page->unsaved = false;
}

#include "app/shell/menu.h"

static const float LABEL_WIDTH = 120;

typedef struct Menu {
    Screen screen;
    float mods_scroll;
    bool volume_unsaved;
} Menu;

static Rect setting_row(Ui *ui, Rect *room, const char *label) {
    return ui_labelled(ui, rect_cut_top(room, UI_ROW, UI_GAP), LABEL_WIDTH, label);
}

static void draw_settings(Menu *menu, App *app, Rect room) {
    static const char *const presets[PRESET_COUNT] = {"Auto", "Low", "Medium", "High"};
    Ui *ui = &app->ui;
    Settings *settings = &app->settings;
    canvas_text(ui->canvas, rect_cut_top(&room, 24, UI_GAP), UI_NOTE(14), "Settings");
    int preset = (int)settings->quality;
    bool changed = ui_choice(ui, setting_row(ui, &room, "Picture"), presets, PRESET_COUNT, &preset);
    settings->quality = (Preset)preset;
    Rect volume = setting_row(ui, &room, "Sound");
    if (!sound_available(app->sound))
        canvas_text(ui->canvas, volume, UI_NOTE(14), "No sound card was found");
    else if (ui_slider(ui, volume, "Sound", &settings->volume, 0, 1))
        menu->volume_unsaved = true;
    int step = ui_stepper(ui, setting_row(ui, &room, "Interface size"), "Interface size",
                          ui_format(ui, "%.0f%%", settings->interface_scale * 100));
    settings->interface_scale = clampf(settings->interface_scale + 0.25f * (float)step,
                                       INTERFACE_SCALE_LEAST, INTERFACE_SCALE_MOST);
    changed |=
        ui_switch(ui, rect_cut_top(&room, UI_ROW, UI_GAP), "Full screen", &settings->full_screen);
    if (changed || step || (menu->volume_unsaved && !ui_held(ui, volume))) {
        app_settings_changed(app);
        menu->volume_unsaved = false;
    }
}

static void draw_mods(Menu *menu, App *app, Rect room) {
    Ui *ui = &app->ui;
    canvas_text(ui->canvas, rect_cut_top(&room, 24, UI_GAP), UI_NOTE(14), "Mods");
    const char *where = ui_format(ui, "A mod is a folder of data files in %s", app->folders.mods);
    float height = canvas_paragraph_height(ui->canvas, room.w, UI_NOTE(12), where);
    canvas_paragraph(ui->canvas, rect_cut_bottom(&room, height, UI_GAP), UI_NOTE(12), where);
    const char **names = content_mod_names(&app->content, &ui->arena);
    int count = 0;
    while (names[count])
        count++;
    canvas_box(ui->canvas, room, 12, UI_WHITE);
    if (!count) canvas_text(ui->canvas, room, UI_NOTE(14, .align = ALIGN_CENTER), "None yet");
    Rect list =
        ui_scroll_begin(ui, rect_inset(room, 10, 4), UI_ROW * (float)count, &menu->mods_scroll);
    for (int i = 0; i < count; i++) {
        bool on = settings_mod_is_on(&app->settings, names[i]);
        if (!ui_switch(ui, rect_cut_top(&list, UI_ROW, 0), names[i], &on)) continue;
        settings_switch_mod(&app->settings, names[i], on);
        app_settings_changed(app);
        app_reload(app);
    }
    ui_scroll_end(ui);
}

static void update(Screen *screen, App *app) {
    Ui *ui = &app->ui;
    Rect room = ui_dialog(ui, "Fracas", 820, 384, &screen->closed);
    Rect foot = rect_cut_bottom(&room, 46, 16);
    draw_mods((Menu *)screen, app, rect_cut_right(&room, 320, 32));
    draw_settings((Menu *)screen, app, room);
    if (ui_button(ui, rect_cell(foot, 3, foot.h, UI_GAP, 0), .label = "Quit", .color = UI_RED,
                  .size = 16, .tip = "Your armies will be here next time"))
        app->quitting = true;
    if (ui_button(ui, rect_cell(foot, 3, foot.h, UI_GAP, 1), .icon = ICON_HELP, .label = "Keys",
                  .size = 16))
        menu_help(app);
    screen->closed |= ui_button(ui, rect_cell(foot, 3, foot.h, UI_GAP, 2), .icon = ICON_PLAY,
                                .label = "Play on", .color = UI_GREEN, .size = 16);
}

void menu_open(App *app) {
    Menu *menu = NEW(Menu, 1);
    menu->screen = (Screen){.name = "menu", .update = update};
    app_push(app, &menu->screen);
}

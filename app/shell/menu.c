#include "app/shell/menu.h"

#include "app/shell/settings_page.h"

static const float MODS_WIDTH = 460, SCROLL_ROOM = 14;

typedef struct Menu {
    Screen screen;
    Screen *battle; // or NULL
    float mods_scroll;
    SettingsPage settings;
} Menu;

// What stands under a mod's switch.
typedef struct Blurb {
    const char *about, *problem;
    float about_height, problem_height;
} Blurb;

static Blurb blurb_of(Ui *ui, const Installed *installed, float width) {
    const Mod *mod = &installed->mod;
    Blurb blurb = {.about = mod->description, .problem = installed->problem};
    if (*mod->author)
        blurb.about =
            ui_format(ui, "By %s%s%s", mod->author, *blurb.about ? " · " : "", blurb.about);
    for (int i = 0; i < mod->needs.count; i++)
        blurb.about = ui_format(ui, "%s%s%s", blurb.about,
                                i              ? ", "
                                : *blurb.about ? "\nNeeds "
                                               : "Needs ",
                                mod->needs.items[i]);
    if (installed->problem_count > 1)
        blurb.problem =
            ui_format(ui, "%s (and %d more)", blurb.problem, installed->problem_count - 1);
    if (*blurb.about)
        blurb.about_height =
            canvas_paragraph_height(ui->canvas, width, UI_NOTE(12), blurb.about) + 6;
    if (blurb.problem)
        blurb.problem_height =
            canvas_paragraph_height(ui->canvas, width - 16, UI_PLAIN(12), blurb.problem) + 18;
    return blurb;
}

// Returns whether its switch was clicked.
static bool draw_mod(App *app, const Installed *installed, Blurb blurb, Rect *list, float width) {
    Ui *ui = &app->ui;
    bool on = settings_mod_is_on(&app->settings, installed->name);
    const char *title =
        installed->mod.manifest ? mod_title(&installed->mod, &ui->arena) : installed->name;
    // The name outlives the list, which a click reloads.
    bool clicked = ui_switch(ui, rect_cut_top(list, UI_ROW, 0), ui_format(ui, "%s", title), &on);
    Rect text = rect_cut_top(list, blurb.about_height + blurb.problem_height, 0);
    text.w = width;
    canvas_paragraph(ui->canvas, rect_cut_top(&text, blurb.about_height, 0), UI_NOTE(12),
                     blurb.about);
    if (!blurb.problem) return clicked;
    text.h -= 6;
    canvas_box(ui->canvas, text, 8, color_mix(UI_GOLD, UI_WHITE, 0.65f));
    canvas_paragraph(ui->canvas, rect_inset(text, 8, 6), UI_PLAIN(12), blurb.problem);
    return clicked;
}

static void draw_mods(Menu *menu, App *app, Rect room) {
    Ui *ui = &app->ui;
    canvas_text(ui->canvas, rect_cut_top(&room, 24, UI_GAP), UI_NOTE(14), "Mods");
    const char *where =
        ui_format(ui, "Drop a pack's .zip on the window, or put a mod in %s", app->folders.mods);
    float height = canvas_paragraph_height(ui->canvas, room.w, UI_NOTE(12), where);
    canvas_paragraph(ui->canvas, rect_cut_bottom(&room, height, UI_GAP), UI_NOTE(12), where);
    int count = app->content.installed.count;
    const Installed *mods = app->content.installed.items, *clicked = NULL;
    canvas_box(ui->canvas, room, 12, UI_WHITE);
    if (!count) canvas_text(ui->canvas, room, UI_NOTE(14, .align = ALIGN_CENTER), "None yet");
    room = rect_inset(room, 10, 4);
    float width = room.w - SCROLL_ROOM, total = 0;
    Blurb *blurbs = ARENA_NEW(&ui->arena, Blurb, count);
    for (int i = 0; i < count; i++) {
        blurbs[i] = blurb_of(ui, &mods[i], width);
        total += UI_ROW + blurbs[i].about_height + blurbs[i].problem_height;
    }
    Rect list = ui_scroll_begin(ui, room, total, &menu->mods_scroll);
    for (int i = 0; i < count; i++)
        if (draw_mod(app, &mods[i], blurbs[i], &list, width)) clicked = &mods[i];
    ui_scroll_end(ui);
    if (!clicked) return;
    settings_switch_mod(&app->settings, clicked->name,
                        !settings_mod_is_on(&app->settings, clicked->name));
    app_settings_changed(app);
    app_reload(app);
    notices_drop_warnings(&app->notices); // the list shows them, and the notice would cover it
}

static void update(Screen *screen, App *app) {
    Ui *ui = &app->ui;
    float height = 430 + 70 * (float)clampi(app->content.installed.count - 2, 0, 2);
    Rect room = ui_dialog(ui, "Fracas", 960, height, &screen->closed);
    Rect foot = rect_cut_bottom(&room, 46, 16);
    draw_mods((Menu *)screen, app, rect_cut_right(&room, MODS_WIDTH, 32));
    settings_page_run(&((Menu *)screen)->settings, app, room);
    Screen *battle = ((Menu *)screen)->battle;
    int count = battle ? 4 : 3;
    if (battle && ui_button(ui, rect_cell(foot, count, foot.h, UI_GAP, 1), .icon = ICON_LEFT,
                            .label = "Leave the battle", .size = 16)) {
        if (battle->leave)
            battle->leave(battle, app);
        else
            app_close(app, battle);
    }
    if (ui_button(ui, rect_cell(foot, count, foot.h, UI_GAP, 0), .label = "Quit", .color = UI_RED,
                  .size = 16, .tip = "Your armies will be here next time"))
        app->quitting = true;
    if (ui_button(ui, rect_cell(foot, count, foot.h, UI_GAP, count - 2), .icon = ICON_HELP,
                  .label = "Keys", .size = 16))
        menu_help(app);
    screen->closed |=
        ui_button(ui, rect_cell(foot, count, foot.h, UI_GAP, count - 1), .icon = ICON_PLAY,
                  .label = "Play on", .color = UI_GREEN, .size = 16);
}

void menu_open(App *app) {
    menu_open_over(app, NULL);
}

void menu_open_over(App *app, Screen *battle) {
    Menu *menu = NEW(Menu, 1);
    menu->battle = battle;
    menu->screen = (Screen){.name = "menu", .update = update};
    notices_drop_warnings(&app->notices);
    app_push(app, &menu->screen);
}

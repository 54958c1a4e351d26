// The help overlay: every key, each of which a click rebinds.
#include "app/shell/menu.h"

enum { NOT_REBINDING = -1 };

static const float ROW = 26, CAP_WIDTH = 92;

typedef struct Help {
    Screen screen;
    int rebinding; // an Action
} Help;

typedef struct MouseUse {
    const char *label, *gesture;
} MouseUse;

typedef struct Column {
    const char *title;
    Action first, last;
    MouseUse mouse[3];
} Column;

static const Column columns[] = {
    {"Everywhere", ACTION_FORWARD, ACTION_SAVE, {{0}}},
    {"Placing",
     ACTION_OPEN,
     ACTION_REMOVE,
     {{"Place", "left click"}, {"Remove one", "right click"}}},
    {"Watching", ACTION_EDIT, ACTION_DODGE, {{"Attack", "left click"}, {"Parry", "right click"}}},
};

static void draw_key(Help *help, App *app, Action action, Rect row) {
    Ui *ui = &app->ui;
    bool waiting = help->rebinding == (int)action;
    if (ui_button(ui, rect_cut_right(&row, CAP_WIDTH, UI_GAP), .size = 12, .selected = waiting,
                  .label = waiting ? "press a key" : app_key_label(app, action),
                  .name = ui_format(ui, "Key for %s", action_info(action)->id)))
        help->rebinding = waiting ? NOT_REBINDING : (int)action;
    canvas_text(ui->canvas, row, UI_PLAIN(14), action_info(action)->label);
}

static void draw_column(Help *help, App *app, const Column *column, Rect room) {
    Ui *ui = &app->ui;
    canvas_text(ui->canvas, rect_cut_top(&room, 24, 4), UI_BOLD(16), column->title);
    for (Action action = column->first; action <= column->last; action++)
        draw_key(help, app, action, rect_cut_top(&room, ROW, 2));
    for (const MouseUse *use = column->mouse; use->label; use++) {
        Rect row = rect_cut_top(&room, ROW, 2);
        canvas_text(ui->canvas, rect_cut_right(&row, CAP_WIDTH, 0),
                    UI_NOTE(13, .align = ALIGN_CENTER), use->gesture);
        canvas_text(ui->canvas, row, UI_PLAIN(14), use->label);
    }
}

static void rebind(Help *help, App *app) {
    Input *input = app->ui.input;
    int key = keys_struck(input);
    if (key) {
        keys_bind(&app->settings.keys, (Action)help->rebinding, key);
        app_settings_changed(app);
    }
    if (key || input->key == GLFW_KEY_ESCAPE) help->rebinding = NOT_REBINDING;
    input->key = 0;
}

static void update(Screen *screen, App *app) {
    Help *help = (Help *)screen;
    Ui *ui = &app->ui;
    if (help->rebinding != NOT_REBINDING) rebind(help, app);
    Rect room = ui_dialog(ui, "Keys", 960, 596, &screen->closed);
    screen->closed |= app_key(app, ACTION_HELP);
    Rect foot = rect_cut_bottom(&room, UI_ROW, 0);
    for (int i = 0; i < COUNT_OF(columns); i++)
        draw_column(help, app, &columns[i], rect_cell(room, COUNT_OF(columns), room.h, 36, i));
    if (ui_button(ui, rect_cut_right(&foot, 130, UI_GAP), .label = "Reset keys")) {
        app->settings.keys = keys_default();
        app_settings_changed(app);
    }
    canvas_text(ui->canvas, foot, UI_NOTE(13),
                "Right drag looks round, middle drag pans, the wheel zooms and Shift hurries. "
                "Click a key to change it.");
}

void menu_help(App *app) {
    Help *help = NEW(Help, 1);
    *help = (Help){{.name = "help", .update = update}, NOT_REBINDING};
    app_push(app, &help->screen);
}

// The help overlay: every key, each of which a click rebinds, and what the gamepad does.
#include "app/shell/menu.h"

#include <string.h>

enum { NOT_REBINDING = -1, COLUMNS = 3 };
enum { PAGE_PLACING, PAGE_BATTLE, PAGE_GAMEPAD, PAGE_COUNT };

static const float ROW = 24, CAP_WIDTH = 104;

typedef struct Help {
    Screen screen;
    int page;
    int rebinding; // an Action
} Help;

// What cannot be rebound.
typedef struct Use {
    const char *label, *gesture;
} Use;

typedef struct Column {
    const char *title;
    Action first, end;
    Use uses[13];
} Column;

static const Column pages[PAGE_COUNT][COLUMNS] = {
    [PAGE_PLACING] = {{"Everywhere", ACTION_FORWARD, ACTION_OPEN, {{0}}},
                      {"Placing", ACTION_OPEN, ACTION_EDIT, {{0}}},
                      {"The mouse", .uses = {{"Place", "left click"},
                                             {"Remove one", "right click"},
                                             {"Look round", "right drag"},
                                             {"Pan", "middle drag"},
                                             {"Zoom", "wheel"},
                                             {"Hurry", "Shift"}}}},
    [PAGE_BATTLE] = {{"Watching", ACTION_EDIT, ACTION_TOOL_LOOK, {{0}}},
                     {"The hand, and clips", ACTION_TOOL_LOOK, ACTION_POSSESS, {{0}}},
                     {"As a unit", ACTION_POSSESS, ACTION_COUNT, {{0}}}},
    [PAGE_GAMEPAD] = {{"Everywhere", .uses = {{"Move the pointer", "left stick"},
                                              {"Go to the next button", "D-pad"},
                                              {"Click, or hold to drag", "A"},
                                              {"Right click", "X"},
                                              {"Back, or the menu", "B"},
                                              {"Look round, or scroll", "right stick"},
                                              {"Move the camera", "LT + left stick"},
                                              {"Zoom", "LT + right stick"},
                                              {"See everyone", "press left stick"}}},
                      {"Placing and watching", .uses = {{"Fight, or pause", "Start"},
                                                        {"Undo, or slower", "LB"},
                                                        {"Redo, or faster", "RB"},
                                                        {"Turn, or take over", "Y"},
                                                        {"Rewind", "Back"},
                                                        {"Director's camera", "press right stick"},
                                                        {"Two players: attack, hold", "RB, LB"},
                                                        {"Two players: rally", "Back"}}},
                      {"As a unit", .uses = {{"Move", "left stick"},
                                             {"Aim", "right stick"},
                                             {"Attack", "RT"},
                                             {"Parry", "LT"},
                                             {"Jump", "A"},
                                             {"Dodge", "B"},
                                             {"Choose a swing", "X"},
                                             {"Powers", "D-pad"},
                                             {"First or third person", "press right stick"},
                                             {"Let go", "Y or Start"}}}},
};

static void draw_key(Help *help, App *app, Action action, Rect row) {
    Ui *ui = &app->ui;
    bool waiting = help->rebinding == (int)action;
    const char *label = key_label(app->settings.keys.bound[action], &ui->arena);
    if (ui_button(ui, rect_cut_right(&row, CAP_WIDTH, UI_GAP), .size = 12, .selected = waiting,
                  .label = waiting ? "press a key" : label,
                  .name = ui_format(ui, "Key for %s", action_info(action)->id)))
        help->rebinding = (int)action;
    bool leaves = action == ACTION_EDIT && app_top_scene(app)->leave;
    canvas_text(ui->canvas, row, UI_PLAIN(14),
                leaves ? "Leave the match" : action_info(action)->label);
}

static void draw_column(Help *help, App *app, const Column *column, Rect room) {
    Ui *ui = &app->ui;
    canvas_text(ui->canvas, rect_cut_top(&room, 24, 4), UI_BOLD(16), column->title);
    for (Action action = column->first; action < column->end; action++)
        if (app_offers(app, action)) draw_key(help, app, action, rect_cut_top(&room, ROW, 2));
    for (const Use *use = column->uses; use->label; use++) {
        Rect row = rect_cut_top(&room, ROW, 2);
        canvas_text(ui->canvas, row, UI_NOTE(13, .align = ALIGN_RIGHT), use->gesture);
        canvas_text(ui->canvas, row, UI_PLAIN(14), use->label);
    }
}

// A button that the action cannot have only ends the waiting.
static void rebind(Help *help, App *app) {
    Input *input = app->ui.input;
    int key = keys_chosen(input);
    if (key && keys_may_bind((Action)help->rebinding, key)) {
        keys_bind(&app->settings.keys, (Action)help->rebinding, key);
        app_settings_changed(app);
        input_forget_presses(input);
    }
    if (key || input->key == GLFW_KEY_ESCAPE) help->rebinding = NOT_REBINDING;
    input->key = 0;
}

static void update(Screen *screen, App *app) {
    static const char *const titles[PAGE_COUNT] = {"Before the fight", "In the fight", "Gamepad"};
    Help *help = (Help *)screen;
    Ui *ui = &app->ui;
    if (help->rebinding != NOT_REBINDING) rebind(help, app);
    Rect room = ui_dialog(ui, "Keys", 1000, 570, &screen->closed);
    screen->closed |= app_key(app, ACTION_HELP);
    ui_choice(ui, (Rect){rect_center(room).x - 240, room.y - UI_ROW - 14, 480, UI_ROW}, titles,
              PAGE_COUNT, &help->page);
    Rect foot = rect_cut_bottom(&room, UI_ROW, 0);
    for (int i = 0; i < COLUMNS; i++)
        draw_column(help, app, &pages[help->page][i], rect_cell(room, COLUMNS, room.h, 36, i));
    if (help->page == PAGE_GAMEPAD) return;
    if (ui_button(ui, rect_cut_right(&foot, 130, UI_GAP), .label = "Reset keys")) {
        app->settings.keys = app->settings.default_keys;
        app_settings_changed(app);
    }
    canvas_text(ui->canvas, foot, UI_NOTE(13),
                "Click a key to change it, and then press another, Ctrl or a button of the mouse.");
}

void menu_help(App *app) {
    Help *help = NEW(Help, 1);
    *help = (Help){{.name = "help", .update = update}, PAGE_PLACING, NOT_REBINDING};
    for (int i = 0; i < app->screens.count; i++)
        if (!strcmp(app->screens.items[i]->name, "watch")) help->page = PAGE_BATTLE;
    if (app->pad.in_use) help->page = PAGE_GAMEPAD;
    app_push(app, &help->screen);
}

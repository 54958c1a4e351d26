// What the tools share: keys, snapping, and putting things down.
#include "app/mapmaker/screen.h"

enum { CENTIMETRES = 100 };

static const float GRIDS_M[] = {0, 0.5f, 1, 2};
static const float ANGLES[] = {0, DEGREES(15), DEGREES(45), DEGREES(90)};
static const char *const GRID_NAMES[] = {"Off", "0.5", "1", "2"};
static const char *const ANGLE_NAMES[] = {"Free", "15°", "45°", "90°"};
static const float FREE_TURN = DEGREES(5);

bool maker_key(App *app, int key) {
    Input *input = app->ui.input;
    if (input->key != key || input_control(input) || app->ui.focus) return false;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        bool placing_tool = action >= ACTION_PAINT && action <= ACTION_ERASE;
        if (app->settings.keys.bound[action] == key && action_info(action)->when & WHILE_PLACING &&
            !placing_tool)
            return false;
    }
    input->key = 0;
    return true;
}

bool maker_pressed(const App *app) {
    return app->ui.input->buttons[BUTTON_LEFT].pressed && !app->ui.covered;
}

float maker_grid(const MapMaker *maker) {
    return GRIDS_M[maker->habits.grid];
}

float maker_turn_step(const MapMaker *maker) {
    return maker->habits.angle ? ANGLES[maker->habits.angle] : FREE_TURN;
}

Vec2 maker_snap(const MapMaker *maker, const App *app, Vec2 at) {
    float grid = input_control(app->ui.input) ? 0 : maker_grid(maker);
    for (int axis = 0; axis < 2; axis++) {
        float value = at.raw[axis];
        at.raw[axis] = item_round(grid > 0 ? roundf(value / grid) * grid : value, CENTIMETRES);
    }
    return at;
}

float maker_snap_angle(const MapMaker *maker, const App *app, float angle) {
    float step =
        maker->habits.angle && !input_control(app->ui.input) ? maker_turn_step(maker) : DEGREES(1);
    return roundf(angle / step) * step;
}

void maker_snap_rows(MapMaker *maker, App *app, Rect *room) {
    Ui *ui = &app->ui;
    maker_heading(app, room, "Snap to a grid, in metres");
    Rect row = rect_cut_top(room, MAKER_ROW, UI_GAP);
    ui_choice(ui, row, GRID_NAMES, COUNT_OF(GRID_NAMES), &maker->habits.grid);
    ui_tip(ui, row, "Hold Ctrl to place freely");
    maker_heading(app, room, "Turn by");
    ui_choice(ui, rect_cut_top(room, MAKER_ROW, UI_GAP), ANGLE_NAMES, COUNT_OF(ANGLE_NAMES),
              &maker->habits.angle);
}

bool maker_replace(MapMaker *maker, App *app, Chosen *chosen, const Items *items) {
    const char *refusal = blueprint_replace(&maker->blueprint, chosen, items, &app->ui.arena);
    if (refusal) notices_say(&app->notices, "%s", ui_words(&app->ui, refusal));
    sound_play(app->sound, refusal ? SOUND_REFUSE : items->count ? SOUND_PLACE : SOUND_REMOVE);
    maker_catch_up(maker);
    return !refusal;
}

void maker_erase(MapMaker *maker, App *app) {
    if (!input_clicked(app->ui.input, BUTTON_RIGHT) || maker->pointing.item == NO_ITEM) return;
    maker->selected.count = maker->held.count = maker->replaced.count = 0;
    chosen_set(&maker->selected, maker->pointing.item, true);
    maker_replace(maker, app, &maker->selected, &(Items){0});
    maker->pointing.item = maker->pointing.solid = NO_ITEM;
}

// The buttons round the edge of the placing screen, and their keys.
#include "app/mapmaker/mapmaker.h"
#include "app/place/screen.h"
#include "app/shell/menu.h"
#include "app/workshop/workshop.h"

static const float SQUARE = 44, SIDE_WIDTH = 116, FIGHT_WIDTH = 164, BAR = 58, TOOL_HEIGHT = 35;

static const struct {
    const char *label;
    Icon icon;
} tools[TOOL_COUNT] = {{"Paint", ICON_PAINT},
                       {"Line", ICON_LINE},
                       {"Block", ICON_BLOCK},
                       {"Select", ICON_SELECT},
                       {"Erase", ICON_ERASE}};

static void file_buttons(Place *place, App *app, Rect row) {
    Ui *ui = &app->ui;
    if (ui_button(ui, rect_cut_left(&row, SQUARE, 6), .icon = ICON_MENU, .name = "Menu",
                  .size = 17))
        menu_open(app);
    if (app_button(app, rect_cut_left(&row, SQUARE, 6), ACTION_OPEN, .icon = ICON_OPEN,
                   .name = "Open", .size = 17))
        place_open_dialog(place, app);
    if (app_button(app, rect_cut_left(&row, SQUARE, 6), ACTION_SAVE, .icon = ICON_SAVE,
                   .name = "Save", .size = 17))
        place_save_dialog(place, app);
}

static void level_buttons(Place *place, App *app, Rect row) {
    if (ui_button(&app->ui, rect_cut_left(&row, SIDE_WIDTH, 0), .icon = ICON_LEFT,
                  .label = place->level.turn ? "Leave" : "Back"))
        place_leave(place, app);
}

// The ways out of the sandbox, down the right edge.
static void sandbox_buttons(Place *place, App *app, Rect *column) {
    Ui *ui = &app->ui;
    if (ui_button(ui, rect_cut_top(column, UI_ROW, 4), .icon = ICON_MAP, .label = "Battlefield",
                  .flush = true, .tip = "Map, rules, seed and budget"))
        place_setup(place, app);
    if (place->level.keep) return;
    if (ui_button(ui, rect_cut_top(column, UI_ROW, 4), .icon = ICON_FLAG, .label = "Campaign",
                  .flush = true, .tip = "Beat set armies on a budget"))
        place->exits.campaign(app);
    if (ui_button(ui, rect_cut_top(column, UI_ROW, 4), .icon = ICON_SWORDS, .label = "Two players",
                  .flush = true, .tip = "Fight a friend, at this screen or over the network"))
        place->exits.two_players(app);
    const UnitDef *model = place->brush.unit ? place->brush.unit : place_first_card(place);
    if (ui_button(ui, rect_cut_top(column, UI_ROW, 4), .icon = ICON_HAMMER, .label = "Workshop",
                  .flush = true, .tip = "Make a unit of your own from the chosen card",
                  .disabled = !model))
        workshop_open(app, model, &place->locks);
    if (ui_button(ui, rect_cut_top(column, UI_ROW, 4), .icon = ICON_TREE, .label = "Map editor",
                  .flush = true, .tip = "Shape a battlefield of your own"))
        mapmaker_open(app, place->layout->plan.battle.map.def);
    if (ui_button(ui, rect_cut_top(column, UI_ROW, 4), .icon = ICON_STAR, .label = "Level maker",
                  .flush = true, .tip = "Turn this battle into a level of your own campaign"))
        place->exits.level_maker(app);
}

static void tool_buttons(Place *place, App *app, Rect column) {
    for (int tool = 0; tool < TOOL_COUNT; tool++)
        if (app_button(app, rect_cut_top(&column, TOOL_HEIGHT, 3), (Action)(ACTION_PAINT + tool),
                       .icon = tools[tool].icon, .label = tools[tool].label, .flush = true,
                       .selected = (int)place->tool == tool && !place->held.placed.count))
            place_take_tool(place, (Tool)tool);
    if (app_button(app, rect_cut_top(&column, TOOL_HEIGHT, UI_GAP), ACTION_PASTE,
                   .icon = ICON_PASTE, .label = "Paste", .flush = true,
                   .tip = "What was copied, here or in another battle",
                   .selected = place->held.placed.count && !*place->held_name))
        place_paste(place, app);
    Rect pair = rect_cut_top(&column, TOOL_HEIGHT, 3);
    Layout *layout = place->layout;
    bool undo = app_button(app, rect_cell(pair, 2, pair.h, 4, 0), ACTION_UNDO, .icon = ICON_UNDO,
                           .name = "Undo", .disabled = !layout->past.count);
    bool redo = app_button(app, rect_cell(pair, 2, pair.h, 4, 1), ACTION_REDO, .icon = ICON_REDO,
                           .name = "Redo", .disabled = !layout->future.count);
    if ((undo && layout_undo(layout)) || (redo && layout_redo(layout)))
        place->stroke.active = false;
    if (ui_button(&app->ui, rect_cut_top(&column, TOOL_HEIGHT, 0), .icon = ICON_DICE,
                  .label = "Surprise", .flush = true,
                  .tip = layout->only_team < 0 ? "Random armies in place of these"
                                               : "A random army in place of yours"))
        place_surprise(place);
}

// What a newcomer should do next.
static const char *advice(const Place *place, App *app) {
    const Layout *layout = place->layout;
    const Turn *turn = place->level.turn;
    if (place_is_sealed(place))
        return ui_format(&app->ui, "Waiting for %s", turn->names[1 - turn->team]);
    if (place->held.placed.count)
        return ui_format(&app->ui, "Click to place. %s turns it%s, and Escape puts it away",
                         app_key_label(app, ACTION_TURN),
                         *place->held_name ? "" : ", Shift places more");
    if (place->picking_goal) return "Click where they should go";
    if (layout_selected_count(layout)) return NULL;
    if (place->tool == TOOL_SELECT) return "Click a unit, or drag a box round several";
    if (turn)
        return layout_totals(layout, turn->team).units
                   ? NULL
                   : "Pick a card, then click or drag on your ground";

    if (!layout_totals(layout, 0).units && (place->level.battle || !layout->plan.placed.count))
        return "Pick a card, then click or drag on the ground";
    for (int team = 0; layout->plan.line && team < 2; team++)
        if (!layout_totals(layout, team).units)
            return ui_format(&app->ui, "Now give %s some units, across the line",
                             layout->plan.teams[team].name);
    return NULL;
}

static void draw_bars(Place *place, App *app) {
    Ui *ui = &app->ui;
    Rect room = rect_inset(ui->screen, UI_MARGIN, UI_MARGIN);
    room.h -= PLACE_TRAY_HEIGHT;
    Rect top = rect_cut_top(&room, BAR, UI_GAP), fight = rect_centered(top, FIGHT_WIDTH, BAR);
    top.h = SQUARE;
    (place->level.context ? level_buttons : file_buttons)(place, app, top);
    if (app_button(app, rect_cut_right(&top, SQUARE, 0), ACTION_HELP, .icon = ICON_HELP,
                   .name = "Help", .size = 17))
        menu_help(app);
    const Turn *turn = place->level.turn;
    bool sealed = place_is_sealed(place);
    if (!sealed) tool_buttons(place, app, rect_cut_left(&room, SIDE_WIDTH, 0));
    Rect right = rect_cut_right(&room, SIDE_WIDTH + 32, 0);
    float under_plates = place_plates(place, app, fight) + UI_GAP;
    if (place->level.battle) rect_cut_top(&right, maxf(under_plates - right.y, 0), 0);
    if (turn)
        turn->panel(place->level.context, app, right);
    else if (place->level.battle)
        place_level_panel(place, ui, &right);
    else
        sandbox_buttons(place, app, &right);
    if (app_button(app, fight, ACTION_START, .icon = turn ? ICON_CHECK : ICON_SWORDS,
                   .label = turn ? "Ready" : "Fight!", .size = 23, .color = UI_GREEN,
                   .disabled = sealed,
                   .tip = turn ? "Hand in your army. It cannot be taken back" : NULL))
        place_fight(&place->screen, app);
    const char *next = advice(place, app);
    if (next) ui_pill(ui, (Vec2){{ui->screen.w / 2, ui->screen.h - PLACE_TRAY_HEIGHT - 26}}, next);
}

void place_bars(Place *place, App *app) {
    if (!app->hidden)
        draw_bars(place, app);
    else if (app_key(app, ACTION_START))
        place_fight(&place->screen, app);
}

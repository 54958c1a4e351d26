// The buttons and keys that act on the selection.
#include "app/place/screen.h"

static const float TURN_STEP = DEGREES(15), BAR_WIDTH = 768, SQUARE = 33, ARROW = 24,
                   BETWEEN_GROUPS = 10;

static float turn_asked(App *app) {
    if (!app_key(app, ACTION_TURN)) return 0;
    return input_shift(app->ui.input) ? TURN_STEP : -TURN_STEP;
}

// The order that all the selected units share, or -1.
static int common_order(const Layout *layout) {
    int order = -1;
    for (int i = 0; i < layout->plan.placed.count; i++) {
        const Placed *placed = &layout->plan.placed.items[i];
        if (!placed->selected || !placed->unit) continue;
        if (order >= 0 && order != (int)placed->order.kind) return -1;
        order = (int)placed->order.kind;
    }
    return order;
}

static void order_buttons(Place *place, Ui *ui, Rect row) {
    static const char *const labels[] = {"Attack", "Hold", "Idle", "Go to"};
    static const char *const tips[] = {"Seek out the enemy", "Fight from this spot", "Only stand",
                                       "Walk to a place that you click"};
    int common = place->picking_goal ? ORDER_MOVE_TO : common_order(place->layout);
    for (int kind = 0; kind < COUNT_OF(labels); kind++) {
        if (!ui_button(ui, rect_cell(row, COUNT_OF(labels), row.h, 3, kind), .label = labels[kind],
                       .tip = tips[kind], .size = 13, .selected = kind == common))
            continue;
        place->picking_goal = kind == ORDER_MOVE_TO;
        if (!place->picking_goal) layout_order(place->layout, (Order){.kind = (OrderKind)kind});
    }
}

static void motion_buttons(Place *place, App *app, Rect *row) {
    Ui *ui = &app->ui;
    Motion motion = {.turn = turn_asked(app)};
    const char *tip = ui_format(ui, "Turn (%s)", app_key_label(app, ACTION_TURN));
    if (ui_button(ui, rect_cut_left(row, ARROW, 0), .icon = ICON_LEFT, .size = 11,
                  .name = "Turn left", .tip = tip))
        motion.turn = TURN_STEP;
    canvas_text(ui->canvas, rect_cut_left(row, 36, 0), UI_BOLD(12, .align = ALIGN_CENTER), "Turn");
    if (ui_button(ui, rect_cut_left(row, ARROW, 3), .icon = ICON_RIGHT, .size = 11,
                  .name = "Turn right", .tip = tip))
        motion.turn = -TURN_STEP;
    motion.flip = ui_button(ui, rect_cut_left(row, 46, 3), .label = "Flip", .size = 13,
                            .tip = "Swap the flanks");
    if (motion.turn != 0 || motion.flip) place_refuse(app, layout_move(place->layout, motion));
    Refusal why = REFUSAL_NONE;
    if (app_button(app, rect_cut_left(row, 84, BETWEEN_GROUPS), ACTION_MIRROR, .icon = ICON_MIRROR,
                   .label = "Mirror", .size = 13, .tip = "Copy to the other side",
                   .disabled = place->layout->only_team >= 0))
        layout_mirror(place->layout, &why);
    place_refuse(app, why);
}

static void copying_buttons(Place *place, App *app, Rect *row) {
    bool secret = place_is_secret(place);
    if (app_button(app, rect_cut_left(row, SQUARE, 3), ACTION_COPY, .icon = ICON_COPY,
                   .name = "Copy"))
        place_copy(place, app, false);
    if (app_button(app, rect_cut_left(row, SQUARE, 3), ACTION_CUT, .icon = ICON_SCISSORS,
                   .name = "Cut"))
        place_copy(place, app, true);
    if (ui_button(&app->ui, rect_cut_left(row, 76, BETWEEN_GROUPS), .icon = ICON_STAR,
                  .label = "Keep", .size = 13, .disabled = secret,
                  .tip = secret ? "The other player would find it in their tray"
                                : "Keep them as a formation, for any battle"))
        place_formation_dialog(place, app, NULL);
}

void place_selection_bar(Place *place, App *app) {
    Ui *ui = &app->ui;
    if (app_key(app, ACTION_SELECT_ALL)) {
        place_take_tool(place, TOOL_SELECT);
        layout_select_all(place->layout, true);
    }
    int count = layout_selected_count(place->layout);
    if (!count) place->turn += turn_asked(app);
    if (!count && (app_key(app, ACTION_COPY) || app_key(app, ACTION_CUT)))
        place_copy(place, app, false);
    place->picking_goal &= count > 0;
    if (!count || place->picking_goal || place->stroke.active) return;
    Rect box = {(ui->screen.w - BAR_WIDTH) / 2, ui->screen.h - PLACE_TRAY_HEIGHT - 66, BAR_WIDTH,
                58};
    Rect row = rect_inset(ui_panel(ui, box), 0, -1);
    Rect tally = rect_cut_left(&row, 54, 4);
    canvas_text(ui->canvas, rect_cut_top(&tally, 21, 0), UI_BOLD(16, .align = ALIGN_CENTER),
                ui_format(ui, "%d", count));
    canvas_text(ui->canvas, tally, UI_NOTE(11, .align = ALIGN_CENTER), "selected");
    motion_buttons(place, app, &row);
    copying_buttons(place, app, &row);
    bool removing = app_button(app, rect_cut_right(&row, 40, BETWEEN_GROUPS), ACTION_REMOVE,
                               .icon = ICON_BIN, .name = "Remove", .color = UI_RED);
    order_buttons(place, ui, row);
    if (removing && layout_remove(place->layout, false)) sound_play(app->sound, SOUND_REMOVE);
}

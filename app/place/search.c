// The tray's search field.
#include "app/place/screen.h"

#include <string.h>

bool place_is_searching(const Place *place) {
    const char *query = place->tray.query;
    return query[strspn(query, " ")] != 0;
}

void place_search_key(Place *place, App *app) {
    Tray *tray = &place->tray;
    Input *input = app->ui.input;
    // A key that has been bound without Ctrl brings a letter after it, and is a letter in the
    // field.
    bool plain = !(app->settings.keys.bound[ACTION_SEARCH] & KEY_CONTROL);
    if (tray->letter_due) input->character = 0;
    tray->letter_due = false;
    if ((plain && app->ui.focus == tray->query) || !app_key(app, ACTION_SEARCH)) return;
    ui_focus(&app->ui, tray->query);
    tray->letter_due = plain;
}

void place_end_search(Place *place, Ui *ui) {
    Tray *tray = &place->tray;
    if (tray->taken)
        place_show_card(place, tray->taken);
    else if (*tray->query)
        place_show_tab(place, place->tab);
    if (ui->focus == tray->query) ui->focus = NULL;
}

static void take_first(Place *place, App *app) {
    Tray *tray = &place->tray;
    app->ui.focus = NULL;
    if (!place_is_searching(place)) return;
    stock_search(&tray->stock, tray->query, &tray->shown);
    if (!tray->shown.count) return;
    tray->taken = tray->shown.items[0];
    place_take_card(place, app, tray->taken);
}

void place_search_field(Place *place, App *app, Rect box) {
    Ui *ui = &app->ui;
    Tray *tray = &place->tray;
    if (ui_text_field(ui, box, "Search", tray->query, sizeof tray->query)) place->first_card = 0;
    bool focused = ui->focus == tray->query;
    Rect inside = rect_inset(box, 10, 0), end = rect_cut_right(&inside, 14, 0);
    if (*tray->query) {
        Rect button = rect_centered(end, 22, 22);
        canvas_disc(ui->canvas, rect_center(button), 11,
                    ui_hovered(ui, button) ? UI_GOLD : UI_SAND);
        icon_draw(ui->canvas, ICON_CLOSE, rect_center(button), 9, UI_INK);
        if (ui_hotspot(ui, button, "Clear the search")) place_end_search(place, ui);
    } else {
        icon_draw(ui->canvas, ICON_SEARCH, rect_center(end), 13, UI_FADED);
        canvas_text(ui->canvas, rect_moved(inside, focused ? 7 : 2, 0), UI_NOTE(13), "Search");
    }
    if (!focused) {
        ui_tip(ui, box,
               ui_format(ui, "By name, faction, role, weapon or power (%s)",
                         app_key_label(app, ACTION_SEARCH)));
        return;
    }
    if (ui->input->key == GLFW_KEY_ENTER) take_first(place, app);
    if (ui->input->key == GLFW_KEY_ESCAPE) place_end_search(place, ui);
    ui->input->key = 0;
}

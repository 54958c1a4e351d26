// The row over the tray: a tab for each faction, the props and the formations, and the search.
#include "app/place/screen.h"
#include "app/ui/emblems.h"

#include <string.h>

// The factions' tabs take the first of these that lets them all fit. Failing that, they scroll.
typedef enum Fit { FIT_ONE_LINE, FIT_TWO_LINES, FIT_EMBLEM } Fit;

static const float GAP = 4, EMBLEM = 22, SMALL_EMBLEM = 18, SIDE = 5, TEXT = 13, SMALL_TEXT = 10,
                   SMALL_LINE = 11.5f;
static const float LONGEST_NAME = 150, MOST_SPARE = 14, ARROW_WIDTH = 26;
static const float LEAST_SEARCH = 86, MOST_SEARCH = 190;

static float name_width(Ui *ui, float size, const char *name) {
    return minf(ceilf(canvas_text_width(ui->canvas, UI_BOLD(size), name)) + 1, LONGEST_NAME);
}

// Breaks a name at the space nearest its middle. The second line may be "".
static void break_name(Ui *ui, const char *name, const char *lines[2]) {
    int length = (int)strlen(name), at = length;
    for (int i = 0; i < length; i++)
        if (name[i] == ' ' && abs(2 * i - length) < abs(2 * at - length)) at = i;
    lines[0] = ui_format(ui, "%.*s", at, name);
    lines[1] = name + mini(at + 1, length);
}

static Fit fit_of(const Place *place, int index, Fit fit) {
    return fit == FIT_EMBLEM && index == place->tab ? FIT_TWO_LINES : fit;
}

static float need_of(const Place *place, Ui *ui, int index, Fit fit) {
    const TrayTab *tab = &place->tray.stock.tabs.items[index];
    if (!tab->faction.name)
        return name_width(ui, fit ? SMALL_TEXT + 1 : TEXT, tab->name) + 3 * SIDE;
    fit = fit_of(place, index, fit);
    if (fit == FIT_EMBLEM) return EMBLEM + 2 * SIDE + 2;
    if (fit == FIT_ONE_LINE) return EMBLEM + 4 * SIDE + name_width(ui, TEXT, tab->name);
    const char *lines[2];
    break_name(ui, tab->name, lines);
    return SMALL_EMBLEM + 2 * SIDE + 3 +
           maxf(name_width(ui, SMALL_TEXT, lines[0]), name_width(ui, SMALL_TEXT, lines[1]));
}

// Of the tabs from `first` up to `end`, each with a gap after it.
static float span_of(const Place *place, Ui *ui, int first, int end, Fit fit) {
    float span = 0;
    for (int i = first; i < end; i++)
        span += need_of(place, ui, i, fit) + GAP;
    return span;
}

static void draw_faction(Ui *ui, const FactionDef *faction, Rect face, float need, Fit fit) {
    face = rect_inset(rect_centered(face, need, face.h), fit == FIT_TWO_LINES ? SIDE : SIDE + 1, 0);
    float size = fit == FIT_TWO_LINES ? SMALL_EMBLEM : EMBLEM;
    Rect badge = rect_cut_left(&face, size, fit == FIT_ONE_LINE ? SIDE : 3);
    emblem_draw(ui, faction, rect_center(badge), size);
    if (fit == FIT_ONE_LINE) canvas_text(ui->canvas, face, UI_BOLD(TEXT), faction->name);
    if (fit != FIT_TWO_LINES) return;
    const char *lines[2];
    break_name(ui, faction->name, lines);
    face = rect_centered(face, face.w, *lines[1] ? 2 * SMALL_LINE : SMALL_LINE);
    for (int i = 0; i < 2; i++)
        canvas_text(ui->canvas, rect_cut_top(&face, SMALL_LINE, 0), UI_BOLD(SMALL_TEXT), lines[i]);
}

static void draw_tab(Place *place, Ui *ui, int index, Rect *row, Fit fit, float spare) {
    const TrayTab *tab = &place->tray.stock.tabs.items[index];
    const FactionDef *faction = tab->faction.name ? &tab->faction : NULL;
    float need = need_of(place, ui, index, fit);
    Rect box = rect_cut_left(row, need + spare, GAP);
    bool selected = index == place->tab && !place_is_searching(place);
    bool clicked =
        ui_button(ui, box, .label = faction ? "" : tab->name, .selected = selected,
                  .size = fit ? SMALL_TEXT + 1 : TEXT, .name = ui_format(ui, "%s tab", tab->name),
                  .color = faction ? emblem_wash(faction) : UI_WHITE,
                  .tip = faction && fit == FIT_EMBLEM ? tab->name : "");
    float sunk = selected || (ui_hovered(ui, box) && ui_held(ui, box)) ? 3 : 0;
    if (faction)
        draw_faction(ui, faction, (Rect){box.x, box.y + sunk + 0.5f, box.w, box.h - 4}, need,
                     fit_of(place, index, fit));
    if (clicked) place_show_tab(place, index);
}

// The first `count` tabs, between two arrows.
static void scroll_tabs(Place *place, Ui *ui, Rect row, int count) {
    Tray *tray = &place->tray;
    bool hovered = ui_hovered(ui, row);
    ui_cover(ui, row);
    Rect left = rect_cut_left(&row, ARROW_WIDTH, GAP), right = rect_cut_right(&row, ARROW_WIDTH, 0);
    int last = count - 1;
    while (last > 0 && span_of(place, ui, last - 1, count, FIT_EMBLEM) <= row.w)
        last--;
    int page = maxi(count - last - 1, 1);
    if (hovered) tray->first_tab -= place_wheel_steps(place, ui);
    if (ui_button(ui, left, .icon = ICON_LEFT, .size = 11, .name = "Earlier factions",
                  .disabled = tray->first_tab <= 0))
        tray->first_tab -= page;
    if (ui_button(ui, right, .icon = ICON_RIGHT, .size = 11, .name = "More factions",
                  .disabled = tray->first_tab >= last))
        tray->first_tab += page;
    if (tray->tab_sought && place->tab < count) {
        tray->first_tab = mini(tray->first_tab, place->tab);
        while (span_of(place, ui, tray->first_tab, place->tab + 1, FIT_EMBLEM) > row.w)
            tray->first_tab++;
    }
    tray->first_tab = clampi(tray->first_tab, 0, last);
    tray->tab_sought = false;
    int first = tray->first_tab, end = first + 1;
    while (end < count && span_of(place, ui, first, end + 1, FIT_EMBLEM) <= row.w)
        end++;
    float spare = (row.w - span_of(place, ui, first, end, FIT_EMBLEM)) / (float)(end - first);
    for (int i = first; i < end; i++)
        draw_tab(place, ui, i, &row, FIT_EMBLEM, spare);
}

static void draw_emblems(Place *place, Ui *ui, Rect row, int count) {
    float spare = (row.w + GAP - span_of(place, ui, 0, count, FIT_EMBLEM)) / (float)count;
    if (spare < 0) scroll_tabs(place, ui, row, count);
    for (int i = 0; spare >= 0 && i < count; i++)
        draw_tab(place, ui, i, &row, FIT_EMBLEM, spare);
}

void place_tabs(Place *place, App *app) {
    Ui *ui = &app->ui;
    const Stock *stock = &place->tray.stock;
    place_search_key(place, app);
    int count = stock->tabs.count, factions = 0;
    if (count < 2 && ui->focus != place->tray.query && !*place->tray.query) return;
    while (factions < count && stock->tabs.items[factions].faction.name)
        factions++;
    Rect row = {UI_MARGIN, ui->screen.h - PLACE_TRAY_HEIGHT, ui->screen.w - 2 * UI_MARGIN,
                PLACE_TAB_HEIGHT};
    Fit fit = FIT_ONE_LINE;
    while (fit < FIT_EMBLEM && span_of(place, ui, 0, count, fit) + LEAST_SEARCH > row.w)
        fit++;
    float span = span_of(place, ui, 0, count, fit);
    float search = clampf(row.w - span, LEAST_SEARCH, MOST_SEARCH);
    float spare = minf((row.w - span - search) / (float)maxi(count, 1), MOST_SPARE);
    int first = 0;
    // A tab that is only an emblem grows when it is chosen, and that must not move the rest.
    if (fit == FIT_EMBLEM && factions) {
        search = (LEAST_SEARCH + MOST_SEARCH) / 2;
        spare = 0;
        float rest = span_of(place, ui, factions, count, fit) + search + GAP;
        draw_emblems(place, ui, rect_cut_left(&row, row.w - rest, GAP), factions);
        first = factions;
    } else {
        row = rect_centered(row, span + spare * (float)count + search, row.h);
    }
    for (int i = first; i < count; i++)
        draw_tab(place, ui, i, &row, fit, spare);
    place_search_field(place, app, row);
}

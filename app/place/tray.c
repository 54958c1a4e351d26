// Faction tabs over a tray of cards.
#include "app/place/screen.h"

#include <stdio.h>
#include <string.h>

enum { MOST_WITHOUT_TABS = 10 }; // in a level

static const Vec2 CARD = {{108, 128}};
static const float TAB_HEIGHT = 34, TAB_WIDTH = 132, ARROW_WIDTH = 30;
static const float TAB_PADDING = 22, TAB_GAP = 4, TAB_TEXT = 13, LEAST_TAB_TEXT = 10;

static const struct {
    ThingKind kind;
    const char *name, *about;
} props[] = {
    {THING_CRATE, "Crate", "Topples and tumbles. Click one to stack another on it."},
    {THING_POST, "Post", "Stands fast, and stops a swing."},
    {THING_WALL, "Wall", "Drag out a line of them."},
};

// The units of one tab, or with none the props.
typedef struct Shelf {
    const UnitDef *const *units;
    int count;
} Shelf;

static int by_cost(const void *first, const void *second) {
    const UnitDef *a = *(const UnitDef *const *)first, *b = *(const UnitDef *const *)second;
    return a->cost != b->cost ? a->cost - b->cost : strcmp(a->info.id, b->info.id);
}

static int by_faction(const void *first, const void *second) {
    int order = strcmp((*(const UnitDef *const *)first)->faction,
                       (*(const UnitDef *const *)second)->faction);
    return order ? order : by_cost(first, second);
}

static bool has_tabs(const Place *place) {
    return !place->level.battle || place->roster.count > MOST_WITHOUT_TABS;
}

static void take_unit(Place *place, const UnitDef *unit) {
    place->brush = (Placed){.unit = unit};
    layout_settle(place->layout, &place->brush);
    snprintf(place->brush_id, sizeof place->brush_id, "%s", unit->info.id);
}

// The prop on card number `index`: a plain one, and then those of the catalog that have a name.
// False past the last.
static bool prop_at(const Place *place, int index, ThingDef *thing) {
    if (index < COUNT_OF(props)) *thing = thing_default(props[index].kind);
    index -= COUNT_OF(props);
    const Catalog *catalog = place->layout->catalog;
    for (int i = 0; index >= 0 && i < catalog_count(catalog, &thing_model_schema); i++) {
        const ThingDef *model = catalog_at(catalog, &thing_model_schema, i);
        if (*model->title && index-- == 0) *thing = thing_of_model(model);
    }
    return index < 0;
}

static int prop_count(const Place *place) {
    int count = 0;
    for (ThingDef thing; prop_at(place, count, &thing);)
        count++;
    return count;
}

// Tab number `index`. The one after the last faction holds the props.
static Shelf shelf_at(const Place *place, int index) {
    const UnitDef **units = place->roster.items;
    int first = 0, end = 0;
    for (int tab = 0; tab <= index; tab++)
        for (first = end; end < place->roster.count; end++)
            if (has_tabs(place) && strcmp(units[end]->faction, units[first]->faction) != 0) break;
    return end > first ? (Shelf){units + first, end - first} : (Shelf){NULL, prop_count(place)};
}

const UnitDef *place_first_card(const Place *place) {
    for (int i = 0; i < place->roster.count; i++)
        if (!place_lock(place, place->roster.items[i])) return place->roster.items[i];
    return NULL;
}

void place_stock_tray(Place *place, const Catalog *catalog) {
    place->roster.count = 0;
    for (int i = 0; i < place->level.roster_count; i++)
        array_push(&place->roster, place->level.roster[i]);
    for (int i = 0; !place->level.roster_count && i < catalog_count(catalog, &unit_schema); i++) {
        const UnitDef *unit = catalog_at(catalog, &unit_schema, i);
        if (unit->role != UNIT_EXTRA) array_push(&place->roster, unit);
    }
    place->brush = (Placed){0};
    place->tab = place->first_card = 0;
    if (!place->roster.count) return;
    qsort(place->roster.items, (size_t)place->roster.count, sizeof *place->roster.items,
          has_tabs(place) ? by_faction : by_cost);
    const UnitDef *chosen = place_first_card(place);
    for (int tab = 0; shelf_at(place, tab).units; tab++) {
        Shelf shelf = shelf_at(place, tab);
        for (int i = 0; i < shelf.count; i++) {
            if (strcmp(shelf.units[i]->info.id, place->brush_id) != 0 ||
                place_lock(place, shelf.units[i]))
                continue;
            chosen = shelf.units[i];
            place->tab = tab;
        }
    }
    if (chosen) take_unit(place, chosen);
}

// Draws a card's frame and name, and sets `room` to its picture and `foot` to its last line.
static bool draw_card(Ui *ui, Rect box, const char *name, bool chosen, Rect *room, Rect *foot) {
    bool clicked = ui_hotspot(ui, box, name), hovered = ui_hovered(ui, box);
    if (chosen || hovered) box.y -= 4;
    ui_slab(ui, box, 13,
            chosen    ? UI_GOLD
            : hovered ? color_mix(UI_WHITE, UI_GOLD, 0.3f)
                      : UI_WHITE);
    *room = rect_inset(box, 5, 5);
    *foot = rect_inset(rect_cut_bottom(room, 17, 0), 3, 0);
    TextStyle style = UI_BOLD(13, .align = ALIGN_CENTER);
    if (canvas_text_width(ui->canvas, style, name) > room->w) style.size = 11;
    canvas_text(ui->canvas, rect_cut_bottom(room, 19, 1), style, name);
    return clicked;
}

static void locked_card(Place *place, App *app, const UnitDef *unit, Rect box) {
    Ui *ui = &app->ui;
    const Lock *lock = place_lock(place, unit);
    Rect picture, foot;
    if (draw_card(ui, box, unit->name, false, &picture, &foot)) {
        notices_say(&app->notices, "%s is locked. %s", unit->name, lock_advice(lock, &ui->arena));
        sound_play(app->sound, SOUND_REFUSE);
    }
    portraits_draw_locked(&place->portraits, ui, app->renderer, place->assets,
                          assets_add_kind(place->assets, unit), picture);
    canvas_text(ui->canvas, foot, UI_NOTE(11, .align = ALIGN_CENTER), "Win to unlock");
}

static bool unit_card(Place *place, App *app, const UnitDef *unit, Rect box) {
    Ui *ui = &app->ui;
    if (ui_hovered(ui, box)) place_details(place, ui, unit, box);
    if (place_lock(place, unit)) {
        locked_card(place, app, unit, box);
        return false;
    }
    Rect picture, foot;
    bool clicked = draw_card(ui, box, unit->name, place->brush.unit == unit, &picture, &foot);
    portraits_draw(&place->portraits, ui, app->renderer, place->assets,
                   assets_add_kind(place->assets, unit), place_team(place), picture);
    ui_cost(ui, foot, 12, ui_format(ui, "%d", unit->cost));
    const char *health = ui_format(ui, "%.0f", unit->health);
    float width = canvas_text_width(ui->canvas, UI_NOTE(11), health);
    canvas_text(ui->canvas, rect_cut_right(&foot, width, 4), UI_NOTE(11), health);
    icon_draw(ui->canvas, ICON_HEART, rect_center(rect_cut_right(&foot, 8, 0)), 8, UI_RED);
    if (clicked) take_unit(place, unit);
    return clicked;
}

static bool prop_card(Place *place, App *app, int index, Rect box) {
    Placed prop = {0};
    prop_at(place, index, &prop.thing);
    layout_settle(place->layout, &prop);
    const ThingDef *model = prop.thing.model.def, *held = &place->brush.thing;
    bool chosen = !place->brush.unit && held->kind == prop.thing.kind && held->model.def == model;
    Rect picture, foot;
    bool clicked =
        draw_card(&app->ui, box, model ? model->title : props[index].name, chosen, &picture, &foot);
    ThingAsset thing = assets_thing(place->assets, NULL, &prop.thing);
    portraits_draw_thing(&place->thing_portraits, &app->ui, app->renderer, place->assets, &thing,
                         index, picture);
    canvas_text(app->ui.canvas, foot, UI_NOTE(11, .align = ALIGN_CENTER), "free");
    ui_tip(&app->ui, box, model ? model->about : props[index].about);
    if (clicked) place->brush = prop;
    return clicked;
}

static const char *tab_name(const Place *place, int tab) {
    Shelf shelf = shelf_at(place, tab);
    return shelf.units ? shelf.units[0]->faction : "Props";
}

// What a tab needs for its whole name.
static float tab_need(const Place *place, Ui *ui, int tab) {
    return minf(canvas_text_width(ui->canvas, UI_BOLD(TAB_TEXT), tab_name(place, tab)) +
                    TAB_PADDING,
                2 * TAB_WIDTH);
}

// Each tab has what it needs and an equal share of what is left, or else all shrink alike.
static void draw_tabs(Place *place, Ui *ui, Rect row) {
    int count = 0;
    while (shelf_at(place, count).units)
        count++;
    count += !place->level.battle;
    row = rect_centered(row, minf((float)count * TAB_WIDTH, row.w), row.h);
    float needed = 0, room = row.w - TAB_GAP * (float)(count - 1);
    for (int tab = 0; tab < count; tab++)
        needed += tab_need(place, ui, tab);
    float spare = maxf(room - needed, 0) / (float)count, squeeze = minf(room / needed, 1);
    for (int tab = 0; tab < count; tab++) {
        const char *name = tab_name(place, tab);
        Rect box = rect_cut_left(&row, tab_need(place, ui, tab) * squeeze + spare, TAB_GAP);
        if (!ui_button(ui, box, .label = name, .size = maxf(TAB_TEXT * squeeze, LEAST_TAB_TEXT),
                       .name = ui_format(ui, "%s tab", name), .selected = tab == place->tab))
            continue;
        place->tab = tab;
        place->first_card = 0;
    }
}

static void draw_arrows(Place *place, Ui *ui, Rect *room, int shown, int count) {
    if (ui_hovered(ui, *room)) place->wheel_owed += ui->input->wheel;
    place->first_card -= (int)place->wheel_owed;
    place->wheel_owed -= truncf(place->wheel_owed);
    if (ui_button(ui, rect_cut_left(room, ARROW_WIDTH, UI_GAP), .icon = ICON_LEFT,
                  .name = "Cheaper", .disabled = place->first_card <= 0))
        place->first_card -= shown;
    if (ui_button(ui, rect_cut_right(room, ARROW_WIDTH, UI_GAP), .icon = ICON_RIGHT,
                  .name = "Dearer", .disabled = place->first_card >= count - shown))
        place->first_card += shown;
}

void place_tray(Place *place, App *app) {
    Ui *ui = &app->ui;
    Rect area = rect_inset(ui->screen, UI_MARGIN, UI_MARGIN);
    area = rect_cut_bottom(&area, PLACE_TRAY_HEIGHT - UI_MARGIN, 0);
    Rect tabs = rect_cut_top(&area, TAB_HEIGHT, 2);
    if (has_tabs(place)) draw_tabs(place, ui, tabs);
    Shelf shelf = shelf_at(place, place->tab);
    float pitch = CARD.x + UI_GAP, arrows = 2 * (ARROW_WIDTH + UI_GAP), frame = 24 - UI_GAP;
    bool paged = (float)shelf.count * pitch + frame > area.w;
    int shown = paged ? (int)((area.w - frame - arrows) / pitch) : shelf.count;
    float width = (float)shown * pitch + frame + (paged ? arrows : 0);
    Rect room = rect_inset(ui_panel(ui, rect_centered(area, width, area.h)), 0, -2);
    if (paged) draw_arrows(place, ui, &room, shown, shelf.count);
    place->first_card = clampi(place->first_card, 0, shelf.count - shown);
    for (int i = 0; i < shown; i++) {
        Rect box = {room.x + (float)i * pitch, room.y, CARD.x, CARD.y};
        int index = place->first_card + i;
        bool taken = shelf.units ? unit_card(place, app, shelf.units[index], box)
                                 : prop_card(place, app, index, box);
        if (taken) place->turn = 0;
        if (taken && place->tool > TOOL_BLOCK) place_take_tool(place, TOOL_PAINT);
    }
}

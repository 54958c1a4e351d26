// The tray of cards.
#include "app/edit/faction.h"
#include "app/edit/faction_files.h"
#include "app/place/screen.h"
#include "app/ui/emblems.h"

enum { MOST_UNSORTED_PROPS = 12, CATEGORY_ROWS = 5 };

static const Vec2 CARD = {{108, 128}};
static const float ARROW_WIDTH = 30, CATEGORY_WIDTH = 172, EDIT_WIDTH = 96, NOTE_WIDTH = 520;
static const float EMBLEM = 22;

bool place_card_frame(Ui *ui, Rect box, const char *name, bool chosen, Rect *room, Rect *foot) {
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

void place_card_figures(Ui *ui, Rect foot, int cost, Icon icon, Color color, const char *figure) {
    ui_cost(ui, foot, 12, ui_format(ui, "%d", cost));
    float width = canvas_text_width(ui->canvas, UI_NOTE(11), figure);
    canvas_text(ui->canvas, rect_cut_right(&foot, width, 4), UI_NOTE(11), figure);
    icon_draw(ui->canvas, icon, rect_center(rect_cut_right(&foot, 8, 0)), 8, color);
}

static bool unit_card(Place *place, App *app, const Card *card, Rect box) {
    Ui *ui = &app->ui;
    const UnitDef *unit = card->unit;
    if (ui_hovered(ui, box)) place_details(place, ui, card, box);
    Rect picture, foot;
    bool chosen = place->brush.unit == unit && !place->held.placed.count;
    bool clicked = place_card_frame(ui, box, unit->name, chosen, &picture, &foot);
    int kind = assets_add_kind(place->assets, unit);
    if (place_lock(place, unit)) {
        portraits_draw_locked(&place->portraits, ui, app->renderer, place->assets, kind, picture);
        canvas_text(ui->canvas, foot, UI_NOTE(11, .align = ALIGN_CENTER), "Win to unlock");
    } else {
        portraits_draw(&place->portraits, ui, app->renderer, place->assets, kind, place_team(place),
                       picture);
        place_card_figures(ui, foot, unit->cost, ICON_HEART, UI_RED,
                           ui_format(ui, "%.0f", unit->health));
    }
    emblem_draw(ui, &card->faction, (Vec2){{picture.x + EMBLEM / 2, picture.y + EMBLEM / 2}},
                EMBLEM);
    return clicked;
}

static bool prop_card(Place *place, App *app, const Card *card, Rect box) {
    const ThingDef *prop = card->prop, *held = &place->brush.thing;
    bool chosen = !place->brush.unit && !place->held.placed.count && held->kind == prop->kind &&
                  held->model.def == prop->model.def;
    Rect picture, foot;
    bool clicked = place_card_frame(&app->ui, box, card->name, chosen, &picture, &foot);
    ThingAsset thing = assets_thing(place->assets, NULL, prop);
    portraits_draw_thing(&place->thing_portraits, &app->ui, app->renderer, place->assets, &thing,
                         card->index, picture);
    canvas_text(app->ui.canvas, foot, UI_NOTE(11, .align = ALIGN_CENTER), "free");
    ui_tip(&app->ui, box, card->about);
    return clicked;
}

int place_wheel_steps(Place *place, const Ui *ui) {
    place->wheel_owed += ui->input->wheel;
    int steps = (int)place->wheel_owed;
    place->wheel_owed -= (float)steps;
    return steps;
}

static void draw_arrows(Place *place, Ui *ui, Rect *room, int shown, bool by_cost) {
    if (ui_hovered(ui, *room)) place->first_card -= place_wheel_steps(place, ui);
    if (ui_button(ui, rect_cut_left(room, ARROW_WIDTH, UI_GAP), .icon = ICON_LEFT,
                  .name = by_cost ? "Cheaper" : "Earlier cards",
                  .disabled = place->first_card <= 0))
        place->first_card -= shown;
    if (ui_button(ui, rect_cut_right(room, ARROW_WIDTH, UI_GAP), .icon = ICON_RIGHT,
                  .name = by_cost ? "Dearer" : "More cards",
                  .disabled = place->first_card >= place->tray.shown.count - shown))
        place->first_card += shown;
}

// Fills `shown`, and returns a bit for each category of prop on the tab if there are many.
static unsigned pick_cards(Place *place) {
    Tray *tray = &place->tray;
    if (place_is_searching(place)) {
        stock_search(&tray->stock, tray->query, &tray->shown);
        return 0;
    }
    unsigned categories = 0;
    int props = tray->shown.count = 0;
    for (int i = 0; i < tray->stock.cards.count; i++) {
        const Card *card = &tray->stock.cards.items[i];
        if (card->tab != place->tab) continue;
        categories |= 1u << card->category;
        props += card->kind == CARD_PROP;
        if (tray->category == ALL_CATEGORIES || tray->category == (int)card->category)
            array_push(&tray->shown, card);
    }
    return props > MOST_UNSORTED_PROPS ? categories : 0;
}

static void draw_categories(Place *place, Ui *ui, Rect box, unsigned categories) {
    float height = (box.h + 2) / CATEGORY_ROWS - 2;
    for (int step = 0, cell = 0; step <= CATEGORY_COUNT; step++) {
        int category = step ? step % CATEGORY_COUNT : ALL_CATEGORIES; // with the others last
        if (step && !(categories & 1u << category)) continue;
        const char *label = step ? ui_words(ui, category_names[category]) : "All";
        if (!ui_button(ui, rect_cell(box, 2, height, 2, cell++), .label = label, .size = 11,
                       .name = ui_format(ui, "%s props", label),
                       .selected = category == place->tray.category))
            continue;
        place->tray.category = category;
        place->first_card = 0;
    }
}

static const char *why_empty(const Place *place, Ui *ui, const TrayTab *tab) {
    if (!tab)
        return ui_format(ui, "Nothing goes by \"%s\". Try a name, faction, role, weapon or power.",
                         place->tray.query);
    if (tab->kind == CARD_FORMATION)
        return "Select some units and press Keep. They will wait here, for any battle and either "
               "team.";
    return ui_format(ui, "%s has no units yet. Make one in the Workshop, and choose this faction.",
                     tab->name);
}

static void draw_note(Ui *ui, Rect room, const char *text) {
    TextStyle style = UI_NOTE(15, .align = ALIGN_CENTER);
    float width = minf(room.w, NOTE_WIDTH) - 40;
    float height = canvas_paragraph_height(ui->canvas, width, style, text);
    canvas_paragraph(ui->canvas, rect_centered(room, width, height), style, text);
}

static void draw_cards(Place *place, App *app, Rect room, int shown) {
    Tray *tray = &place->tray;
    for (int i = 0; tray->sought && i < tray->shown.count; i++)
        if (tray->shown.items[i] == tray->sought)
            place->first_card = clampi(place->first_card, i - shown + 1, i);
    tray->sought = NULL;
    place->first_card = clampi(place->first_card, 0, tray->shown.count - shown);
    for (int i = 0; i < shown; i++) {
        Rect box = {room.x + (float)i * (CARD.x + UI_GAP), room.y, CARD.x, CARD.y};
        const Card *card = tray->shown.items[place->first_card + i];
        bool clicked = card->unit   ? unit_card(place, app, card, box)
                       : card->prop ? prop_card(place, app, card, box)
                                    : place_formation_card(place, app, card, box);
        if (!clicked) continue;
        place_take_card(place, app, card);
        tray->taken = place_is_searching(place) ? card : NULL;
    }
}

void place_tray(Place *place, App *app) {
    Ui *ui = &app->ui;
    const Stock *stock = &place->tray.stock;
    if (!stock->tabs.count) return;
    const TrayTab *tab = place_is_searching(place) ? NULL : &stock->tabs.items[place->tab];
    unsigned categories = pick_cards(place);
    bool editable = tab && tab->faction.name && !place->level.battle &&
                    faction_is_editable(&tab->faction, app->folders.mods);
    Rect area = rect_inset(ui->screen, UI_MARGIN, UI_MARGIN);
    area = rect_cut_bottom(&area, PLACE_TRAY_HEIGHT - UI_MARGIN - PLACE_TAB_HEIGHT - 2, 0);
    int count = place->tray.shown.count;
    float pitch = CARD.x + UI_GAP, arrows = 2 * (ARROW_WIDTH + UI_GAP);
    float frame = 24 - UI_GAP + (categories ? CATEGORY_WIDTH + UI_GAP : 0) +
                  (editable ? EDIT_WIDTH + UI_GAP : 0);
    // With categories the tray keeps its width, so that their buttons stay under the pointer.
    bool paged = categories || (float)count * pitch + frame > area.w;
    int slots = paged ? (int)((area.w - frame - arrows) / pitch) : count;
    float width = (count ? (float)slots * pitch : NOTE_WIDTH) + frame + (paged ? arrows : 0);
    Rect room = rect_inset(ui_panel(ui, rect_centered(area, width, area.h)), 0, -2);
    if (categories)
        draw_categories(place, ui, rect_cut_left(&room, CATEGORY_WIDTH, UI_GAP), categories);
    if (editable && ui_button(ui, rect_cut_right(&room, EDIT_WIDTH, UI_GAP), .icon = ICON_PENCIL,
                              .label = "Faction", .size = 13, .name = "Edit the faction",
                              .color = emblem_wash(&tab->faction),
                              .tip = "Change this faction's name, colour and emblem, or export it"))
        faction_edit(app, tab->name, NULL);
    if (paged) draw_arrows(place, ui, &room, slots, tab && tab->kind == CARD_UNIT);
    if (!count) draw_note(ui, room, why_empty(place, ui, tab));
    draw_cards(place, app, room, mini(slots, count));
}

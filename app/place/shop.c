// What the tray offers, and which of it is in hand.
#include "app/place/screen.h"

#include <stdio.h>
#include <string.h>

const char *place_album_folder(const App *app, Arena *arena) {
    return folders_path(arena, app->folders.data, "formations", "");
}

void place_take_unit(Place *place, const UnitDef *unit) {
    place->brush = (Placed){.unit = unit};
    layout_settle(place->layout, &place->brush);
    snprintf(place->brush_id, sizeof place->brush_id, "%s", unit->info.id);
}

void place_show_tab(Place *place, int tab) {
    place->tab = tab;
    place->first_card = 0;
    place->tray.query[0] = 0;
    place->tray.category = ALL_CATEGORIES;
    place->tray.sought = place->tray.taken = NULL;
    place->tray.tab_sought = true;
}

void place_show_card(Place *place, const Card *card) {
    place_show_tab(place, card->tab);
    place->tray.sought = card;
}

const Card *place_card_of(const Place *place, const char *id) {
    const Stock *stock = &place->tray.stock;
    for (int i = 0; i < stock->cards.count; i++) {
        const UnitDef *unit = stock->cards.items[i].unit;
        if (unit && !strcmp(unit->info.id, id)) return &stock->cards.items[i];
    }
    return NULL;
}

const UnitDef *place_first_card(const Place *place) {
    for (int i = 0; i < place->roster.count; i++)
        if (!place_lock(place, place->roster.items[i])) return place->roster.items[i];
    return NULL;
}

static void deal(Place *place, const App *app) {
    Tray *tray = &place->tray;
    Arena arena = {0};
    place_forget_pictures(place);
    album_load(&tray->album, place->layout->catalog, place_album_folder(app, &arena));
    arena_free(&arena);
    stock_deal(&tray->stock, place->layout->catalog, place->roster.items, place->roster.count,
               &tray->album, place->level.battle != NULL);
    for (int i = 0; i < place->roster.count; i++)
        place->roster.items[i] = tray->stock.cards.items[i].unit;
    tray->sought = tray->taken = NULL;
    tray->shown.count = 0;
    if (place->tab >= tray->stock.tabs.count) place_show_tab(place, 0);
}

void place_stock_tray(Place *place, const App *app) {
    const Catalog *catalog = place->layout->catalog;
    place->roster.count = 0;
    for (int i = 0; i < place->level.roster_count; i++)
        array_push(&place->roster, place->level.roster[i]);
    for (int i = 0; !place->level.roster_count && i < catalog_count(catalog, &unit_schema); i++) {
        const UnitDef *unit = catalog_at(catalog, &unit_schema, i);
        if (unit->role != UNIT_EXTRA) array_push(&place->roster, unit);
    }
    deal(place, app);
    place_let_go(place);
    place->brush = (Placed){0};
    place_show_tab(place, 0);
    const Card *held = place_card_of(place, place->brush_id);
    if (held && place_lock(place, held->unit)) held = NULL;
    if (held) place_show_card(place, held);
    const UnitDef *chosen = held ? held->unit : place_first_card(place);
    if (chosen) place_take_unit(place, chosen);
}

void place_follow_album(Place *place, App *app, bool now) {
    if (!now && place->tray.checked == app->files_checked) return;
    place->tray.checked = app->files_checked;
    if (album_is_stale(&place->tray.album, place_album_folder(app, &app->ui.arena)))
        deal(place, app);
}

void place_free_tray(Place *place) {
    place_forget_pictures(place);
    stock_free(&place->tray.stock);
    album_free(&place->tray.album);
    array_free(&place->tray.shown);
    array_free(&place->roster);
}

void place_take_card(Place *place, App *app, const Card *card) {
    const Lock *lock = card->unit ? place_lock(place, card->unit) : NULL;
    if (lock) {
        notices_say(&app->notices, "%s is locked. %s", card->name,
                    lock_advice(lock, &app->ui.arena));
        sound_play(app->sound, SOUND_REFUSE);
        return;
    }
    if (card->kind == CARD_FORMATION) {
        place_hold_formation(place, app, &place->tray.album.kept.items[card->index]);
        return;
    }
    if (card->unit) {
        place_take_unit(place, card->unit);
    } else {
        place->brush = (Placed){.thing = *card->prop};
        layout_settle(place->layout, &place->brush);
    }
    place_let_go(place);
    place->turn = 0;
    if (place->tool > TOOL_BLOCK) place_take_tool(place, TOOL_PAINT);
}

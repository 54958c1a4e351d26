// Turns the sandbox to what an editor has saved or taken in, and to a map that has changed.
#include "app/place/screen.h"

static void turn_to_unit(Place *place, App *app, const char *id) {
    const Card *card = place_card_of(place, id);
    if (!card) return;
    place_show_card(place, card);
    place_take_card(place, app, card);
}

static void turn_to_faction(Place *place, const FactionDef *faction) {
    const Stock *stock = &place->tray.stock;
    int tab = stock_tab(stock, CARD_UNIT, faction->name);
    if (tab >= 0) place_show_tab(place, tab);
    if (place->brush.unit && faction_has(place->layout->catalog, faction->name, place->brush.unit))
        return;
    for (int i = 0; i < stock->cards.count; i++) {
        const Card *card = &stock->cards.items[i];
        if (card->tab != tab || place_lock(place, card->unit)) continue;
        place_take_unit(place, card->unit);
        return;
    }
}

void place_turn_to_map(Place *place, App *app, const MapDef *map) {
    if (map == place->layout->plan.battle.map.def) return;
    int lost = layout_set_map(place->layout, map);
    const char *undo = app_key_label(app, ACTION_UNDO);
    if (lost)
        notices_say(&app->notices, "On %s, %d had no place and went. %s brings them back",
                    map->name, lost, undo);
    else
        notices_say(&app->notices, "The battle is now on %s. %s goes back", map->name, undo);
    place->stroke.active = false;
    place_frame(place, app);
}

void place_follow_made(Place *place, App *app) {
    Made made = app->made;
    if (!made.kind || place->level.context || app_top(app) != &place->screen) return;
    app->made.kind = NULL;
    const DefInfo *def = NULL;
    if (made.kind == &unit_schema || made.kind == &faction_schema || made.kind == &map_schema)
        def = catalog_find(place->layout->catalog, made.kind, made.id);
    if (def && made.kind == &unit_schema) turn_to_unit(place, app, def->id);
    if (def && made.kind == &faction_schema) turn_to_faction(place, (const FactionDef *)def);
    if (def && made.kind == &map_schema) place_turn_to_map(place, app, (const MapDef *)def);
}

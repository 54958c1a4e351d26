// The tray's cards and tabs, and the search among them. It needs no window.
#pragma once

#include "app/place/album.h"
#include "units/faction.h"

typedef enum CardKind { CARD_UNIT, CARD_PROP, CARD_FORMATION } CardKind;

typedef struct Card {
    CardKind kind;
    const char *name, *about;
    int tab;
    int index; // of a prop among the props, or of a formation in the album
    const UnitDef *unit;
    FactionDef faction; // the unit's
    const ThingDef *prop;
    Category category;
    const char *title, *words; // in lower case: its name, and all that it is found by
} Card;

typedef struct TrayTab {
    CardKind kind; // of its cards
    const char *name;
    FactionDef faction; // without a name if it is no one faction's
} TrayTab;

// Zero is empty.
typedef struct Stock {
    ARRAY(Card) cards; // by tab
    ARRAY(TrayTab) tabs;
    Arena arena;
} Stock;

typedef ARRAY(const Card *) Cards;

// Deals cards for `units`, by faction and then cost, and for the props and the album. A level has
// no props, and its few units share a tab. All that it is given must outlive it.
void stock_deal(Stock *stock, const Catalog *catalog, const UnitDef *const *units, int count,
                const Album *album, bool level);
void stock_free(Stock *stock);

// The number of the tab of a kind with this name, or -1.
int stock_tab(const Stock *stock, CardKind kind, const char *name);

// Fills `found` with the cards that have every word of `query`, in any letter case. Those that have
// them in their names come first.
void stock_search(const Stock *stock, const char *query, Cards *found);

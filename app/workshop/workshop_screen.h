// What the parts of the workshop's screen share.
#pragma once

#include "app/edit/faction.h"
#include "app/edit/form.h"
#include "app/ui/unit_words.h"
#include "app/workshop/draft.h"
#include "app/workshop/dress.h"
#include "app/workshop/price.h"
#include "app/workshop/workshop_pictures.h"

typedef enum WorkshopTab {
    TAB_BODY,
    TAB_CLOTHES,
    TAB_WEAPON,
    TAB_SHOT,
    TAB_OFFHAND,
    TAB_ARMOR,
    TAB_MOUNT,
    TAB_POWERS,
    TAB_GAIT,
    TAB_CHARACTER,
    TAB_VOICE,
    TAB_SKILLS,
    TAB_CARD,
    TAB_COUNT
} WorkshopTab;

// The cards of one slot.
typedef struct Gallery {
    PresetSlot slot;
    int revision; // of the document that `offers` are for; 0 for none
    Offers offers;
    Arena arena;
    PresetPictures pictures;
} Gallery;

// The unit in words, for its card.
typedef struct Summary {
    int revision;   // likewise
    uint64_t print; // of how the unit that `words` are of would fight
    Wordbook book;
    const UnitWords *words;
    bool name_taken;
} Summary;

typedef struct Workshop {
    Editor editor;
    WorkshopDraft *draft;
    const Locks *locks;
    Locks own_locks; // if it was given none
    WorkshopTab tab;
    bool all_fields;
    float scroll, height; // of the tab's contents
    bool reveal;          // it is to scroll to what the unit has
    Form form;
    Gallery gallery;
    Summary summary;
    Dress dress;
    Turntable turntable;
    Price price;
    FactionChoice faction;
    Pick start; // another unit to start from
    Rng dice;
    int sparring;
    Arena trial;
} Workshop;

// A draft from NEW, on a unit of the current catalog.
WorkshopDraft *workshop_draft_of(App *app, const UnitDef *unit);

// Goes on with another draft, from NEW, in place of the one that it has.
void workshop_change_draft(Workshop *workshop, App *app, WorkshopDraft *draft);

// Builds and shows the unit if it has changed.
void workshop_follow(Workshop *workshop, App *app);

// The row of buttons along the top.
void workshop_bar(Workshop *workshop, App *app, Rect bar);

// The name, the price and the trial, round the unit. Returns the room that is left for that.
Rect workshop_surround(Workshop *workshop, App *app, Rect room);

// The tabs, and the one that is open.
void workshop_panel(Workshop *workshop, App *app, Rect box);
void workshop_turn_to(Workshop *workshop, WorkshopTab tab);

// Turns to the name, ready to be typed over.
void workshop_rename(Workshop *workshop);

// Adds the rows for one of the unit's fields to the form.
void workshop_field(Workshop *workshop, const char *key);

// These fill the open tab.
void workshop_gallery(Workshop *workshop, App *app, PresetSlot slot, Rect room);
void workshop_card(Workshop *workshop, App *app);

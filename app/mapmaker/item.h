// What is placed and selected on a map: a row of things, or a planting of decor.
#pragma once

#include "world/furniture.h"

typedef struct Item {
    bool is_decor;
    union {
        ThingRow row;
        Planting planting;
    };
} Item;

typedef ARRAY(Item) Items;

// One at (0, 0).
Item item_of_thing(ThingDef thing);
Item item_of_decor(const DecorDef *model);

// Its model's title or id, or else its kind.
const char *item_title(const Item *item);

// The middle of its line or its area, without its twins.
Vec2 item_middle(const Item *item);

// The middle of several.
Vec2 items_middle(const Item *items, int count);

Mirror item_mirror(const Item *item);
void item_set_mirror(Item *item, Mirror mirror);
bool item_is_scattered(const Item *item);

// Whether it comes to more than one: a line, a stack, a scattering, or twins.
bool item_is_many(const Item *item);

// Whether its first and last copies stand on a map of this size.
bool item_is_within(const Item *item, Vec2 size);

// These round what they change, so that the file stays readable.
void item_move(Item *item, Vec2 shift);
void item_raise(Item *item, float metres);
void item_turn(Item *item, Vec2 pivot, float angle);
void item_scale(Item *item, Vec2 pivot, float factor);

// Puts its foot at a height above the ground, or above z = 0.
void item_seat(Item *item, float height, bool absolute);

// Adds an item for each twin of a row, itself included.
void item_split_twins(const Item *item, Items *parts);

// Adds an item for each copy and twin. Decor needs the `sites` at which its models stand.
void item_split(const Item *item, const ModelSite *sites, int site_count, Items *parts,
                Arena *arena);

// The form in which it is saved, without what the loader would work out or warn of. `index` is its
// place among the plantings, or negative for none.
Item item_tidied(const Item *item, int index);

// The nearest multiple of 1 / `parts`, as a file would give it.
float item_round(float value, int parts);

// An angle within half a turn, to a hundredth of a degree.
float item_round_angle(float angle);

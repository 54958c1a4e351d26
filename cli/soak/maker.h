// What the files that make up a battle share. No call has two arguments that draw, since compilers
// evaluate them in different orders.
#pragma once

#include "cli/soak/case.h"

#define FIELD_RADIUS 9.0f // m: armies start this close, to spend their time fighting

enum { MAKER_MOST_THINGS = 8 }; // of the battle's own

typedef struct Maker {
    const Catalog *catalog;
    Rng rng;
    Arena *arena;
    bool mutate;
    const MapDef *base_map, *map;
    Node *odd_map; // what made the one into the other, or NULL
    Node *carried;
    Vec2 middle, last_place;
    int largest_block, placed, teams;
    int groups, cues;                   // that have names so far
    ThingDef things[MAKER_MOST_THINGS]; // the battle's own, resolved
    int thing_count;
    bool live; // the cues from here on are commands, which bring no new names
    float seconds;
} Maker;

// ---- maker.c

bool maker_one_in(Maker *maker, int odds);

// An empty list or mapping.
Node *maker_node(Maker *maker, NodeKind kind);

// One of the catalog's definitions.
const void *maker_any(Maker *maker, const Schema *kind);

// A number whose every order of size is as likely.
float maker_size(Maker *maker, float least, float most);

// A place with ground, as near to `radius` from the middle of the field as one can be found.
Vec2 maker_place(Maker *maker, float radius);

// Each puts a value into a mapping: numbers, such a place, or any legal one for a field.
void maker_put_numbers(Maker *maker, Node *map, const char *key, const float *numbers, int count);
void maker_put_place(Maker *maker, Node *map, const char *key, float radius);
void maker_draw(Maker *maker, const Schema *schema, const char *key, Node *map);

// Draws each field that the mapping lacks, with one chance in `odds`.
void maker_draw_some(Maker *maker, const Schema *schema, int odds, Node *map);

// About one in `odds` is told to stand, and fewer are sent somewhere.
void maker_put_order(Maker *maker, Node *block, int odds);

// Add a definition to those that the battle carries, and return its id.
const char *maker_carry(Maker *maker, const Schema *kind, const DefInfo *base, Node *mutant);
const char *maker_carry_mutant(Maker *maker, const Schema *kind, const DefInfo *base);

// ---- generate.c

// A block of any units.
Node *maker_block(Maker *maker);

// ---- invent.c

// A list of abilities with any triggers, targets, effects and statuses. The loader accepts each.
Node *maker_abilities(Maker *maker);

// ---- scenery.c

// Chooses the middle of the field on `base_map`, and with `changed` alters the map round it.
void maker_choose_field(Maker *maker, bool changed);

// The battle's own things.
Node *maker_things(Maker *maker);

// ---- cues.c

// A script with any cues and conditions, and then the commands of a player.
Node *maker_script(Maker *maker);

// Terms once they are open. Private to versus/terms/.
#pragma once

#include "versus/terms/army.h"
#include "versus/terms/parcel.h"

struct Terms {
    Arena arena;
    const void *parcel;
    size_t parcel_size;
    const Catalog *catalog;
    Catalog *overlay;     // the same, unless the opener's own would do
    char *folder;         // on the disk, while a saved battle may need the pictures there
    LIST(Packed) brought; // the definitions that came in the parcel
    const Sheet *sheet;
    const BattleDef *battle; // with its whole script, and without the host's army
    const BattleDef *field;
    Army host_army;
    LIST(const UnitDef *) roster;
};

// Makes what terms_field gives; NULL if the battle is unsound.
const BattleDef *terms_clear_field(const Terms *terms, Arena *arena, Errors *errors);

// A definition as a tree that names those of the terms by their ids.
Node *terms_tree(const Terms *terms, const Schema *schema, const void *def, Arena *arena);

// Refuses a battle that has not two sides.
bool terms_check_sides(const BattleDef *battle, Errors *errors);

// How many units a battle has besides the players' armies, with their mounts and crews.
int64_t terms_other_heads(const BattleDef *battle);

// The same for an army.
int64_t army_heads(Army army);

// Army files, and the ground that an army must keep to.
#pragma once

#include "base/node.h"
#include "sim/battle_def.h"

typedef struct ArmyDef {
    LIST(PlacementDef) units;
} ArmyDef;

extern const Schema army_schema;

// The list of blocks in a file's tree, which may be NULL. NULL if it has none.
const Node *army_file_list(const Node *root, Errors *errors);

// Reads such a list. NULL if it is refused.
const ArmyDef *army_file_build(const Catalog *catalog, const Node *list, Arena *arena,
                               Errors *errors);

// The critic of one of its values, whose messages start with that value's place.
Critic army_file_critic(const Node *node, Arena *arena, Errors *errors);

// The half of a map on the side of x = 0 that has the sign of `side`; for 0, all of it.
Deployment army_half(const MapDef *map, float side);

// The first unit of a block of `team` that has no footing on `ground`, in `*at`. False if all have.
bool army_strays(const BattleDef *battle, int team, const PlacementDef *block, Deployment ground,
                 Vec2 *at);

// Tells the critic of such a unit, and returns false.
bool army_refuse_stray(Critic critic, Deployment ground, Vec2 at);

// The battles of a soak, as trees that can be generated, cut down and saved.
#pragma once

#include "base/node.h"
#include "cli/soak/trial.h"

// Battle number `index` of a seed. The loader accepts it. With `mutate`, it may carry changed
// units, weapons, armour, skeletons, things, maps and rules. NULL if no map has room for one.
Node *case_generate(const Catalog *catalog, int seed, int index, bool mutate, Arena *arena);

// A definition that extends `def`, with a few of its values moved anywhere in their legal ranges.
// The loader accepts it.
Node *case_mutate(const Catalog *catalog, const Schema *kind, const DefInfo *def, Rng *rng,
                  Arena *arena);

// Puts any legal value for a field into a mapping, if it is a number, a choice, a link or
// a list of tags.
void case_draw(const Catalog *catalog, const Field *field, Node *map, Rng *rng, Arena *arena);

// Whether the loader accepts a tree.
bool case_loads(const Catalog *catalog, const Schema *kind, const Node *tree);

// The smallest battle found, in up to `most_trials`, that fails the same check as `battle` did.
// `finding` becomes that battle's.
const Node *case_shrink(const Catalog *catalog, const Node *battle, const Trial *trial,
                        int most_trials, Finding *finding, Arena *arena);

// Writes battle.yaml in a folder, and the definitions that it carries as mod/ beside it.
bool case_save(const Node *battle, const char *folder, Errors *errors);

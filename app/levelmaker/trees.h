// Small jobs on the YAML of levels.
#pragma once

#include "app/edit/document.h"
#include "base/node.h"

// Whether two values, which may be NULL, say the same.
bool tree_equal(const Node *a, const Node *b);

// A mapping without one of its keys. It shares the other values.
Node *tree_without(const Node *map, const char *key, Arena *arena);

// The mapping `typed`, with the keys in which `now` differs from `old` as they are in `now`.
Node *tree_patch(const Node *typed, const Node *old, const Node *now, Arena *arena);

// A whole copy, text and all, as part of the file at `path`. The pictures, meshes and sounds that
// it names beside the file `origin` are named by their mod, or else copied beside `path`.
Node *tree_bring_home(const Node *root, const char *origin, const Catalog *catalog,
                      const char *path, Arena *arena, Errors *errors);

// Adds the files that lie beside `path` and that a tree names, so that a draft has them too.
void tree_add_companions(const Node *root, const char *path, Written *written, Arena *arena);

// A YAML document as a tree whose every value knows where it was written.
#pragma once

#include "base/errors.h"

#include <stdbool.h>

enum { NODE_MAX_FILE_MB = 16, NODE_MAX_DEPTH = 32, NODE_MAX_VALUES = 4000000 };
enum { NODE_TELLING_KEYS = 100 }; // that are looked at to tell what kind of file a mapping is

typedef enum NodeKind { NODE_NULL, NODE_SCALAR, NODE_LIST, NODE_MAP } NodeKind;

typedef struct Node Node;
struct Node {
    NodeKind kind;
    int count;        // of children
    int line, column; // from 1
    bool block;       // a scalar that was written after | or >
    bool inherited;   // part of a definition that has been loaded, and warned of, in its own right
    const char *path;
    const char *text; // of a scalar; "" for the others
    const Node *key;  // in a mapping: a scalar in lower case
    Node *first, *last, *next;
};

// Reads one strict document: no aliases, no tags. NULL if it is refused. `path` must last as long
// as the tree.
Node *node_parse(const char *path, const void *bytes, size_t size, Arena *arena, Errors *errors);

// The same, with a lower limit on its keys and values.
Node *node_parse_within(const char *path, const void *bytes, size_t size, int most_values,
                        Arena *arena, Errors *errors);

// As node_parse, from a file.
Node *node_load(const char *path, Arena *arena, Errors *errors);

// A node with no children, in the same place as `beside`, which may be NULL.
Node *node_make(Arena *arena, NodeKind kind, const char *text, const Node *beside);

// Adds a copy of `child`, which shares its children, to a list or, under its own key, a mapping.
Node *node_append(Arena *arena, Node *parent, const Node *child);

// The same under a key, in place of any value that it has.
void node_put(Arena *arena, Node *map, const char *key, const Node *child);

// The same for a scalar of formatted text.
void node_printf(Arena *arena, Node *map, const char *key, const char *format, ...)
    PRINTF_LIKE(4, 5);

// A whole copy of a tree, without `omitted`, which may be NULL.
Node *node_copy(Arena *arena, const Node *root, const Node *omitted);

// The value of a key in a mapping. NULL if there is none, or `map` is NULL or no mapping.
const Node *node_get(const Node *map, const char *key);

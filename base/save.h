// Writes any definition as YAML through its field table. Values at their default are left out.
#pragma once

#include "base/library.h"
#include "base/node.h"

typedef struct SaveOptions {
    // A definition of the same kind to extend: only what differs from it is written.
    const void *base;
    // Links to this library's definitions are written as ids. Without one, only links to shipped
    // definitions are, and the others are written out, so that the file stands alone.
    const Library *known;
    // The folder of the mod that it is written for. Any other that it needs goes in its `requires`.
    const char *home;
} SaveOptions;

// A definition as a tree, which may point at the definition's text.
Node *save_tree(const Schema *schema, const void *def, SaveOptions options, Arena *arena);

// A definition as text.
char *save_text(const Schema *schema, const void *def, SaveOptions options, Arena *arena);

// The same for a bundle, to which it adds all that it links to or names and that is not shipped.
struct Bundle;
char *save_bundled(const Schema *schema, const void *def, struct Bundle *bundle);

// Writes a definition atomically, and copies beside it any files that it names.
bool save_file(const Schema *schema, const void *def, SaveOptions options, const char *path,
               Errors *errors);

// A tree as YAML text.
char *node_text(const Node *root, Arena *arena);

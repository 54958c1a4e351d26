// Definitions by kind and id, read from layers of data folders, and other files that name them.
#pragma once

#include "base/mod.h"

typedef struct Library Library;

enum { LIBRARY_MOST_FILES = 20000 }; // of one kind
enum { LIBRARY_MAX_MB = 512 };       // of memory, for one load with all that it reads

// Loads every definition of `kinds`, which ends with NULL. The first folder is the shipped data,
// and a later one wins a clash of ids. What is broken is reported and left out.
Library *library_load(const Schema *const *kinds, const char *const *folders, int folder_count,
                      Errors *errors);
void library_destroy(Library *library);

// The mods that are laid over the shipped data, in their order.
Mods library_mods(const Library *library);

// The mod that the file at `path` lies in, or NULL. `library` may be NULL.
const struct Mod *library_mod_of(const Library *library, const char *path, Arena *arena);

// The first of its folders.
const char *library_shipped_folder(const Library *library);

// What stands for the shipped data in a file's name, as a mod's own name does: "fracas:maps/a.png".
#define SHIPPED_PACK "fracas"

// The rest of a whole path that lies in the shipped data; or NULL. `library` may be NULL.
const char *library_shipped_name(const Library *library, const char *path, Arena *arena);

// The definition with this id, in any letter case, or NULL.
const void *library_find(const Library *library, const Schema *kind, const char *id);

// The mapping that it was read from, with all that it inherits, or NULL.
const struct Node *library_source(const Library *library, const Schema *kind, const char *id);

// The definitions of one kind, in the order of their ids.
int library_count(const Library *library, const Schema *kind);
const void *library_at(const Library *library, const Schema *kind, int index);

// The paths of the files of a kind that is read on demand, such as battles: one for each id, in
// their order. The list ends with NULL.
const char **library_paths(const Library *library, const Schema *kind, Arena *arena,
                           Errors *errors);

// Reads a file of any schema into `arena`; NULL if it is refused. It may name the definitions of
// `library`, which may be NULL, and those of other kinds in the library's folders.
void *library_read(const Library *library, const Schema *schema, const char *path, Arena *arena,
                   Errors *errors);

// Reads each of library_paths, and leaves out those that are refused. A NULL follows the last.
typedef LIST(const DefInfo *) Defs;
Defs library_read_all(const Library *library, const Schema *kind, Arena *arena, Errors *errors);

// As library_read, from YAML in memory; `name` stands for the file in messages.
void *library_parse(const Library *library, const Schema *schema, const char *name,
                    const char *text, Arena *arena, Errors *errors);

// The same from a tree.
struct Node;
void *library_build(const Library *library, const Schema *schema, const struct Node *root,
                    Arena *arena, Errors *errors);

// A file's own `definitions`, kept so that later text may name and extend them. Zero is empty.
typedef struct Carried {
    struct Shelf *shelves;
    Arena trees; // for the caller to release, after their last use
} Carried;

// As library_build, for a `root` that is in `carried->trees`. It may name what `carried` holds, and
// its own definitions then take their place.
void *library_build_keeping(const Library *library, const Schema *schema, const struct Node *root,
                            Carried *carried, Arena *arena, Errors *errors);

// As library_parse, with those definitions laid over the library's. `carried` may be NULL.
void *library_parse_among(const Library *library, const Carried *carried, const Schema *schema,
                          const char *name, const char *text, Arena *arena, Errors *errors);

// Fills `def` with the schema's defaults, as a start for one that is made in code. Required fields
// are zero, and `finish` does not run. `library` may be NULL if no default names a definition.
void library_defaults(const Library *library, const Schema *schema, void *def, Arena *arena);

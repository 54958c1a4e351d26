// What the parts of the loader share: shelves of files, and the state of one load. Private to
// base/.
#pragma once

#include "base/library.h"
#include "base/lookup.h"
#include "base/mod.h"
#include "base/node.h"

typedef enum EntryState { ENTRY_UNREAD, ENTRY_LOADING, ENTRY_LOADED, ENTRY_BROKEN } EntryState;

// One file, or one of a file's own `definitions`.
typedef struct Entry {
    const char *id, *path;
    int layer; // 0 is the shipped data
    EntryState state;
    const Node *node; // once loaded, with all that it inherits
    const DefInfo *def;
    int height;           // the longest chain of links that starts at it
    struct Entry *hidden; // what has the same id in an earlier layer
} Entry;

// The entries of one kind, by id.
typedef struct Shelf {
    const Schema *kind;
    LIST(Entry *) entries;
    struct Shelf *next;
} Shelf;

// Where ids are looked up: in these shelves, then in the outer scope's.
typedef struct Scope {
    Shelf *shelves;
    const struct Scope *outer;
    // In a loader's home, what it has spent: see spending.h.
    int64_t ground_steps, media_pixels;
    Lookup media;
} Scope;

typedef LIST(const char *const) Folders;

// The files of a kind in all the folders, not yet read.
Shelf *shelf_scan(const Schema *kind, Folders folders, Arena *arena, Errors *errors);

// Puts an entry in its place, hiding any with the same id. The shelf must have room.
void shelf_insert(Shelf *shelf, Entry *entry);

// The entry with an id in lower case, or NULL. `shelf` may be NULL.
Entry *shelf_find(const Shelf *shelf, const char *id);

// The scope's own shelf for a kind, or NULL.
Shelf *scope_shelf(const Scope *scope, const Schema *kind);

// Where a member's value came from, for review_error.
typedef struct Origin {
    const char *member;
    size_t size;
    const char *key;
    const Node *node; // if it was not given, the mapping that lacks it
    bool given;
} Origin;

// A definition being read, and the one that led to it.
typedef struct Trail {
    const Entry *entry; // NULL for one written in place
    const struct Trail *from;
    int depth;
} Trail;

enum { LOADER_MAX_MB = 64 }; // for what one file defines, since a short line can extend a large map

typedef struct Loader {
    Arena *arena; // for definitions
    Arena *trees; // for nodes, entries and messages
    Errors *errors;
    Folders folders;
    Mods mods;          // those folders but the first, as whole paths
    Scope *home;        // takes the shelves that are scanned on demand
    const Scope *scope; // that of the definition being read
    Shelf *carried;     // the `definitions` of the file that the load began with
    const Trail *trail;
    const char *path; // of the file being read
    ARRAY(Origin) origins;
    int faults;                       // in the file being read, whether reported or not
    int unshipped;                    // counts uses of what the game does not ship
    int doubts;                       // of that file, whether reported or not
    int height;                       // of what it has linked to
    bool is_shipped;                  // that file
    size_t earlier_bytes, file_bytes; // that `arena` and `trees` held before the load, and the file
    int most_mb;                      // that the load may add to them
    bool defaults_only;
} Loader;

// What a `finish` reports through.
struct Review {
    Loader *loader;
    const Node *map;
    int first_origin;
};

// Whether the file has had all the errors that will be reported, so that reading on is no use.
bool loader_is_deaf(const Loader *loader);

// What `arena` and `trees` hold.
size_t loader_bytes(const Loader *loader);

// Refuses a node if the load has taken all its memory.
bool loader_has_room(Loader *loader, const Node *node);

// Reports a fault at a node. `key` may be NULL.
void loader_error(Loader *loader, const Node *node, const char *key, const char *format, ...)
    PRINTF_LIKE(4, 5);

// Warns at a node, unless it is inherited.
void loader_warning(Loader *loader, const Node *node, const char *format, ...) PRINTF_LIKE(3, 4);

// What a node holds, for messages: "'80kg'", "a list".
const char *loader_describe(Loader *loader, const Node *node);

// For text where a mapping belongs: how to mend it if it reads "seed:10", and else "".
const char *loader_colon_advice(const Node *node);

// Reads a value that is neither a block nor a link.
void load_plain(Loader *loader, const Field *field, const Node *node, void *value);

// The path of the file that a node names, which is refused if it is not in the node's own mod or,
// written as "MOD:NAME", in that one.
const char *load_file_path(Loader *loader, const Field *field, const Node *node, const char *name);

// The mod that the file at `path` lies in, or NULL.
const Mod *mods_holding(Mods mods, const char *path, Arena *arena);

// Refuses keys that are repeated, or neither the schema's nor among `extras`.
void load_check_keys(Loader *loader, const Schema *schema, const Node *map,
                     const char *const *extras);

// `over` laid on `under`: blocks are merged key by key, and everything else is replaced.
const Node *load_merge(Loader *loader, const Schema *schema, const Node *under, const Node *over);

// Reads every field of a mapping whose keys were checked, and finishes it if `faults`, the count
// from before the check, has not risen.
void load_fields(Loader *loader, const Schema *schema, const Node *map, void *def, int faults);

// Reads an id or a definition in place. NULL if it is refused.
const void *load_link(Loader *loader, const Field *field, const Node *node);

// Reads an entry of `scope` if that has not been done, and returns whether it is sound.
bool load_entry(Loader *loader, const Scope *scope, const Schema *kind, Entry *entry);

// Reads a file that is on no shelf. NULL if it is refused.
void *load_document(Loader *loader, const Schema *schema, const Node *root);

// Warns if a link's mapping starts from nothing, in place of the definition `had` of its `owner`.
void doubt_fresh_link(Loader *loader, const Node *value, const char *had, const char *owner);

// Warns of each link that `own` writes in place from nothing, where `base`, which it extends, has
// one.
void doubt_fresh_links(Loader *loader, const Schema *schema, const Node *own, const void *base,
                       const char *base_id);

// Warns of a definition that hides one which is loaded, and says far too little to stand for it.
void doubt_replacement(Loader *loader, const Schema *kind, const Node *own, const Entry *hidden);

// Warns of a block of text that has swallowed one of the schema's keys.
void doubt_block_text(Loader *loader, const Schema *schema, const Node *node);

// Warns of each definition that `def` uses and that links to one which `own` hides with its
// `definitions`. These are the loader's scope.
void doubt_hidden_links(Loader *loader, const Schema *schema, const void *def, const Node *own);

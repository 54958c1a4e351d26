// Whole definitions, and how they name and extend each other.
#include "base/files.h"
#include "base/loader.h"
#include "base/plain.h"
#include "base/vec.h"
#include "base/words.h"

#include <string.h>

enum { LONGEST_TRAIL = 64, MOST_CARRIED = 5000, MOST_BROKEN = 20, MOST_KINDS = 32 };
enum { LONGEST_CHAIN = 200 }; // of links, which much of the program follows by recursion
enum { MOST_ADVISED = 100 };  // errors, since each search goes through every id

static const Field id_field = {.name = "id", .type = FIELD_NAME};

// Kinds that the library does not keep are listed when a file first names one.
static void stock(Loader *loader, const Schema *kind) {
    for (const Scope *scope = loader->home; scope; scope = scope->outer)
        if (scope_shelf(scope, kind)) return;
    Shelf *shelf = shelf_scan(kind, loader->folders, loader->trees, loader->errors);
    shelf->next = loader->home->shelves;
    loader->home->shelves = shelf;
}

static void refuse_unknown(Loader *loader, const Schema *kind, const char *key, const Node *node,
                           const char *id) {
    if (loader->errors->messages.count >= MOST_ADVISED) {
        loader_error(loader, node, key, "there is no %s %s", kind->name,
                     loader_describe(loader, node));
        return;
    }
    ARRAY(const char *) ids = {0};
    FREE_ON_FAILURE(ids.items);
    for (const Scope *scope = loader->scope; scope; scope = scope->outer) {
        const Shelf *shelf = scope_shelf(scope, kind);
        for (int i = 0; shelf && i < shelf->entries.count; i++)
            array_push(&ids, shelf->entries.items[i]->id);
    }
    array_push(&ids, NULL);
    loader_error(loader, node, key, "there is no %s %s; %s", kind->name,
                 loader_describe(loader, node), words_advice(loader->trees, id, ids.items));
    array_free(&ids);
}

static void refuse_loop(Loader *loader, const char *key, const Node *node, const Entry *entry) {
    const char *chain = entry->id;
    for (const Trail *step = loader->trail; step; step = step->from) {
        if (step->entry) chain = arena_printf(loader->trees, "%s -> %s", step->entry->id, chain);
        if (step->entry == entry) break;
    }
    bool own_id = loader->trail->entry == entry && !strcmp(key, "extends");
    loader_error(loader, node, key, "makes a loop: %s%s", chain,
                 own_id ? "; no earlier data has this id to extend" : "");
}

// The loaded entry that a node names, or NULL. `heir` is the entry that wants to extend it: under
// its own id, it gets the one that it hides.
static const Entry *resolve(Loader *loader, const Schema *kind, const char *key, const Node *node,
                            const Entry *heir) {
    if (node->kind != NODE_SCALAR) {
        loader_error(loader, node, key, "%s is not the id of any %s", loader_describe(loader, node),
                     kind->name);
        return NULL;
    }
    stock(loader, kind);
    const char *id = plain_id(loader->trees, node->text);
    const Entry *found = NULL;
    for (const Scope *scope = loader->scope; scope; scope = scope->outer) {
        Entry *entry = shelf_find(scope_shelf(scope, kind), id);
        for (const Entry *rung = entry; rung; rung = rung->hidden)
            if (rung == heir) {
                found = heir;
                entry = heir->hidden;
            }
        for (; entry; entry = entry->hidden) {
            found = entry;
            if (load_entry(loader, scope, kind, entry)) {
                loader->unshipped += !entry->def->shipped;
                return entry;
            }
            if (entry->state == ENTRY_LOADING) break;
        }
        if (entry) break;
    }
    if (!found)
        refuse_unknown(loader, kind, key, node, id);
    else if (found->state == ENTRY_LOADING)
        refuse_loop(loader, key, node, found);
    else
        loader_error(loader, node, key, "the %s '%s' has errors of its own", kind->name, id);
    return NULL;
}

// Adds the kinds that a schema can name, directly or not.
static void gather_kinds(const Schema *schema, const Schema **kinds, int *count) {
    for (int i = 0; i < schema->field_count; i++) {
        const Schema *inner = schema->fields[i].schema;
        bool known = !inner || *count == MOST_KINDS;
        for (int k = 0; k < *count; k++)
            known |= kinds[k] == inner;
        if (known) continue;
        if (inner->folder) kinds[(*count)++] = inner;
        gather_kinds(inner, kinds, count);
    }
}

static void shelve_carried(Loader *loader, Shelf *shelf, const Node *list) {
    const char *key = list->key->text;
    if (list->kind != NODE_LIST || list->count > MOST_CARRIED) {
        loader_error(loader, list, key, "%s is not a list of up to %d definitions",
                     loader_describe(loader, list), MOST_CARRIED);
        return;
    }
    shelf->entries.items = ARENA_NEW(loader->trees, Entry *, list->count);
    for (const Node *item = list->first; item; item = item->next) {
        const Node *id = node_get(item, "id");
        if (!id) {
            loader_error(loader, item, key, "each is a mapping with an id");
            continue;
        }
        Entry *entry = ARENA_NEW(loader->trees, Entry, 1);
        *entry = (Entry){.path = item->path, .layer = 1, .node = item};
        load_plain(loader, &id_field, id, &entry->id);
        shelf_insert(shelf, entry);
        if (entry->hidden) loader_error(loader, id, "id", "'%s' is repeated", entry->id);
    }
}

// Makes a scope of a file's own `definitions`, and checks them all.
static const Scope *read_carried(Loader *loader, const Schema *schema, const Node *map) {
    Scope *scope = ARENA_NEW(loader->trees, Scope, 1);
    scope->outer = loader->scope;
    const Schema *kinds[MOST_KINDS];
    Field folders[MOST_KINDS];
    Schema table = {.name = "definitions", .fields = folders};
    gather_kinds(schema, kinds, &table.field_count);
    if (map->kind != NODE_MAP) {
        loader_error(loader, map, "definitions", "%s is not a mapping such as {units: [...]}",
                     loader_describe(loader, map));
        return scope;
    }
    for (int i = 0; i < table.field_count; i++) {
        folders[i] = (Field){.name = kinds[i]->folder};
        Shelf *shelf = ARENA_NEW(loader->trees, Shelf, 1);
        *shelf = (Shelf){.kind = kinds[i], .next = scope->shelves};
        scope->shelves = shelf;
        const Node *list = node_get(map, kinds[i]->folder);
        if (list) shelve_carried(loader, shelf, list);
    }
    load_check_keys(loader, &table, map, (const char *const[]){NULL});
    for (const Shelf *shelf = scope->shelves; shelf; shelf = shelf->next)
        for (int i = 0; i < shelf->entries.count && loader->faults < MOST_BROKEN; i++)
            loader->faults += !load_entry(loader, scope, shelf->kind, shelf->entries.items[i]);
    return scope;
}

static bool check_format(Loader *loader, const Node *node) {
    static const Field field = {.name = "format", .type = FIELD_INT, .min = 1, .max = 1e9};
    int faults = loader->faults, format = FORMAT_VERSION;
    if (node) load_plain(loader, &field, node, &format);
    if (format > FORMAT_VERSION)
        loader_error(loader, node, "format", "%d needs a newer Fracas; this one reads format %d",
                     format, FORMAT_VERSION);
    return loader->faults == faults;
}

static bool check_outline(Loader *loader, const Schema *schema, const Node *map, bool is_file) {
    if (map->kind != NODE_MAP) {
        loader_error(loader, map, NULL, "%s is not a %s file, which has lines such as '%s: ...'%s",
                     loader_describe(loader, map), schema->name, schema->fields[0].name,
                     loader_colon_advice(map));
        return false;
    }
    if (loader->trail->depth > LONGEST_TRAIL) {
        loader_error(loader, map, NULL, "more than %d definitions lead to this one", LONGEST_TRAIL);
        return false;
    }
    if (!loader_has_room(loader, map)) return false;
    if (!loader->is_shipped &&
        loader_bytes(loader) > loader->file_bytes + ((size_t)LOADER_MAX_MB << 20)) {
        loader_error(loader, map, NULL, "the file's definitions pass the limit of %d MB of memory",
                     LOADER_MAX_MB);
        return false;
    }
    if (!check_format(loader, node_get(map, "format"))) return false;
    const char *extras[6] = {"format"}, **extra = extras + 1;
    if (schema->folder) *extra++ = "extends";
    if (schema->folder) *extra++ = "requires";
    if (!is_file) *extra++ = "id";
    if (schema->carries) *extra = "definitions";
    load_check_keys(loader, schema, map, extras);
    return true;
}

// Reads the definition at `*map`, and leaves there what it says with all that it inherits. `id` is
// NULL for one that takes its id from its text.
static void *read_whole(Loader *loader, const Schema *schema, const Node **map, const char *id) {
    int faults = loader->faults;
    const Node *own = *map;
    if (!check_outline(loader, schema, own, id)) return NULL;
    const Node *extends = schema->folder ? node_get(own, "extends") : NULL;
    const Entry *base =
        extends ? resolve(loader, schema, "extends", extends, loader->trail->entry) : NULL;
    if (extends && !base) return NULL;
    if (base) doubt_fresh_links(loader, schema, own, base->def, base->id);
    if (base) *map = load_merge(loader, schema, base->node, own);
    const Node *carried = schema->carries ? node_get(*map, "definitions") : NULL;
    if (carried) loader->scope = read_carried(loader, schema, carried);
    if (carried && !loader->trail->from) loader->carried = loader->scope->shelves;
    void *def = arena_alloc(loader->arena, 1, schema->size);
    if (schema->folder) {
        DefInfo *info = def;
        info->id = arena_printf(loader->arena, "%s", id ? id : base ? base->id : schema->name);
        info->path = arena_printf(loader->arena, "%s", own->path);
        if (!id && node_get(own, "id"))
            load_plain(loader, &id_field, node_get(own, "id"), &info->id);
    }
    load_fields(loader, schema, *map, def, faults);
    if (loader->faults != faults) return NULL;
    if (carried) doubt_hidden_links(loader, schema, def, own);
    return def;
}

// What a definition's `requires` asks for and the loaded mods lack, or NULL.
static const char *find_lack(Loader *loader, const Node *needs) {
    if (needs->kind != NODE_LIST) {
        loader_error(loader, needs, "requires", "%s is not a list; put it in [ ]",
                     loader_describe(loader, needs));
        return NULL;
    }
    if (needs->count > MOD_MOST) {
        loader_error(loader, needs, "requires", "has %d items, outside 0..%d", needs->count,
                     MOD_MOST);
        return NULL;
    }
    const char *lacks = NULL;
    int told = 0;
    for (const Node *item = needs->first; item && told < MOST_BROKEN; item = item->next) {
        const char *fault = mod_requirement_fault(item->text, loader->trees);
        const char *lack = fault ? NULL : mods_lack(loader->mods, item->text, loader->trees);
        if (fault) loader_error(loader, item, "requires", "%s", fault);
        if (lack) lacks = lacks ? arena_printf(loader->trees, "%s. It also %s", lacks, lack) : lack;
        told += fault || lack;
    }
    return lacks;
}

// Without a pack that it requires, a definition's errors most likely follow from that, and only
// that is said. If it loads all the same, it is a warning.
static void *read_requiring(Loader *loader, const Schema *schema, const Node **map,
                            const char *id) {
    const Node *needs = schema->folder ? node_get(*map, "requires") : NULL;
    int faults = loader->faults;
    const char *lack = needs ? find_lack(loader, needs) : NULL;
    if (loader->faults > faults) return NULL;
    int messages = loader->errors->messages.count;
    void *def = read_whole(loader, schema, map, id);
    if (!lack) return def;
    if (def) {
        loader_warning(loader, needs, "this %s %s", schema->name, lack);
        return def;
    }
    // Other files that were read on the way keep their own errors.
    int kept = messages;
    const char *place = arena_printf(loader->trees, "%s:", needs->path);
    for (int i = messages; i < loader->errors->messages.count; i++)
        if (strncmp(loader->errors->messages.items[i], place, strlen(place)) != 0)
            loader->errors->messages.items[kept++] = loader->errors->messages.items[i];
    loader->errors->messages.count = kept;
    loader->faults = faults;
    loader_error(loader, needs, NULL, "this %s %s", schema->name, lack);
    return NULL;
}

static void *read_on_trail(Loader *loader, const Schema *schema, const Node **map, const char *id,
                           const Entry *entry) {
    const Scope *scope = loader->scope;
    Trail trail = {entry, loader->trail, loader->trail ? loader->trail->depth + 1 : 0};
    loader->trail = &trail;
    int origins = loader->origins.count;
    void *def = read_requiring(loader, schema, map, id);
    loader->origins.count = origins;
    loader->trail = trail.from;
    loader->scope = scope;
    return def;
}

const void *load_link(Loader *loader, const Field *field, const Node *node) {
    if (node->kind != NODE_MAP) {
        const Entry *entry = resolve(loader, field->schema, field->name, node, NULL);
        if (!entry) return NULL;
        loader->height = maxi(loader->height, entry->height + 1);
        if (entry->height < LONGEST_CHAIN) return entry->def;
        loader_error(loader, node, field->name, "makes a chain of more than the limit of %d links",
                     LONGEST_CHAIN);
        return NULL;
    }
    return read_on_trail(loader, field->schema, &node, NULL, NULL);
}

// Marks what an heir would inherit. What is marked already may be shared with other threads.
static void bequeath(Node *node) {
    if (node->inherited) return;
    node->inherited = true;
    for (Node *child = node->first; child; child = child->next)
        bequeath(child);
}

// The sound definition whose id an entry takes over, or NULL.
static const Entry *hidden_by(Loader *loader, const Scope *scope, const Schema *kind,
                              const Entry *entry) {
    Entry *hidden = entry->hidden;
    while (!hidden && scope->outer) {
        scope = scope->outer;
        hidden = shelf_find(scope_shelf(scope, kind), entry->id);
    }
    return hidden && !kind->carries && load_entry(loader, scope, kind, hidden) ? hidden : NULL;
}

bool load_entry(Loader *loader, const Scope *scope, const Schema *kind, Entry *entry) {
    if (entry->state != ENTRY_UNREAD) return entry->state == ENTRY_LOADED;
    entry->state = ENTRY_LOADING;
    bool is_file = !entry->node;
    size_t before = loader_bytes(loader);
    Loader own = *loader;
    own.scope = scope;
    own.path = entry->path;
    own.faults = own.doubts = own.height = own.unshipped = 0;
    own.is_shipped = entry->layer == 0;
    memset(&own.origins, 0, sizeof own.origins);
    FREE_ON_FAILURE(own.origins.items);
    if (is_file && loader_has_room(&own, &(Node){.path = entry->path, .line = 1, .column = 1}))
        entry->node = node_load(entry->path, loader->trees, loader->errors);
    if (is_file) own.file_bytes = loader_bytes(loader);
    DefInfo *def = NULL;
    if (entry->node)
        def = read_on_trail(&own, kind, &entry->node, is_file ? entry->id : NULL, entry);
    if (def) def->shipped = entry->layer == 0 && !own.unshipped;
    const Entry *hidden = def ? hidden_by(loader, scope, kind, entry) : NULL;
    if (hidden) doubt_replacement(&own, kind, entry->node, hidden);
    if (def) bequeath((Node *)entry->node);
    entry->def = def;
    entry->height = own.height;
    if (is_file) loader->file_bytes += loader_bytes(loader) - before; // it has a limit of its own
    entry->state = def ? ENTRY_LOADED : ENTRY_BROKEN;
    array_free(&own.origins);
    return def;
}

void *load_document(Loader *loader, const Schema *schema, const Node *root) {
    loader->path = root->path;
    return read_on_trail(loader, schema, &root, path_id(loader->trees, root->path), NULL);
}

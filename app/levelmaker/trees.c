#include "app/levelmaker/trees.h"

#include "app/levelmaker/lists.h"
#include "app/shell/folders.h"
#include "base/bundle.h"
#include "base/files.h"
#include "base/mentions.h"
#include "base/words.h"
#include "base/writing.h"
#include "sim/cue_names.h"

bool tree_equal(const Node *a, const Node *b) {
    if (!a || !b) return a == b;
    if (a->kind != b->kind || a->count != b->count || strcmp(a->text, b->text) != 0) return false;
    for (const Node *one = a->first, *other = b->first; one; one = one->next, other = other->next)
        if ((a->kind == NODE_MAP && !tree_equal(one->key, other->key)) || !tree_equal(one, other))
            return false;
    return true;
}

Node *tree_without(const Node *map, const char *key, Arena *arena) {
    Node *copy = node_make(arena, NODE_MAP, "", map);
    for (const Node *value = map->first; value; value = value->next)
        if (strcmp(value->key->text, key) != 0) node_append(arena, copy, value);
    return copy;
}

Node *tree_patch(const Node *typed, const Node *old, const Node *now, Arena *arena) {
    Node *map = node_make(arena, NODE_MAP, "", typed);
    const Node *unplaced = now->first;
    for (const Node *value = typed->first;; value = value->next) {
        const Node *fresh = value ? node_get(now, value->key->text) : NULL;
        // A new key goes before the first that follows it in `now`.
        for (const Node *added = unplaced; added && (fresh || !value); added = added->next) {
            unplaced = added->next;
            if (added == fresh) break;
            const char *key = added->key->text;
            if (!node_get(typed, key) && !tree_equal(node_get(old, key), added))
                node_append(arena, map, added);
        }
        if (!value) return map;
        if (tree_equal(node_get(old, value->key->text), fresh))
            node_append(arena, map, value);
        else if (fresh)
            node_append(arena, map, fresh);
    }
}

// Whether a value may be a file's name that says nothing of its mod.
static bool names_a_neighbour(const Node *node) {
    static const char *const prose[] = {"name", "title", "about", "hint", "message", "team", NULL};
    return node->kind == NODE_SCALAR && path_is_asset(node->text) && !strchr(node->text, ':') &&
           (!node->key || words_index(node->key->text, prose) < 0);
}

typedef struct Move {
    const char *origin, *path;
    const Catalog *catalog;
    Arena *arena;
    Errors *errors;
} Move;

static const char *copy_beside(const Move *move, const char *file, Arena *scratch) {
    Copies copies = copies_of(file, scratch, move->errors);
    for (const ArchiveFile *copy = copies.items; copy < copies.items + copies.count; copy++)
        if (folders_prepare(move->path, move->errors))
            file_add(path_folder(scratch, move->path), copy->name, copy->bytes, copy->size,
                     move->errors);
    return copies.count ? copies.items[0].name : path_name(file);
}

static const char *name_at_home(const Move *move, const char *name, Arena *scratch) {
    const char *origin = path_whole(scratch, move->origin);
    const Mod *mod = library_mod_of(catalog_library(move->catalog), origin, scratch);
    const char *inner = mod ? path_within(mod->folder, origin) : NULL;
    const char *file =
        file_beside(inner ? path_in_mod(scratch, mod->folder, inner) : origin, name, NULL, scratch);
    if (file && inner && path_mod_top(scratch, file, &name))
        return arena_printf(scratch, "%s:%s", mod_id(scratch, mod->name), name);
    if (!file || file_beside(move->path, name, NULL, scratch)) return name;
    return copy_beside(move, file, scratch);
}

static void rehouse(const Move *move, Node *node) {
    Arena scratch = {0};
    node->path = move->path;
    node->inherited = false;
    if (name_given(move->origin) && names_a_neighbour(node))
        node->text = name_at_home(move, node->text, &scratch);
    node->text = *node->text ? arena_printf(move->arena, "%s", node->text) : "";
    if (node->key)
        node->key = node_make(move->arena, NODE_SCALAR,
                              arena_printf(move->arena, "%s", node->key->text), node);
    arena_free(&scratch);
    for (Node *child = node->first; child; child = child->next)
        rehouse(move, child);
}

Node *tree_bring_home(const Node *root, const char *origin, const Catalog *catalog,
                      const char *path, Arena *arena, Errors *errors) {
    Node *copy = node_copy(arena, root, NULL);
    rehouse(&(Move){origin, path, catalog, arena, errors}, copy);
    return copy;
}

void tree_add_companions(const Node *root, const char *path, Written *written, Arena *arena) {
    enum { LARGEST_MB = 64 };
    for (const Node *child = root->first; child; child = child->next)
        tree_add_companions(child, path, written, arena);
    if (!names_a_neighbour(root) || strchr(root->text, '/')) return;
    Errors ignored = {0}; // the loader will say if it is missing
    ArchiveFile file = {.name = root->text};
    const char *found = file_beside(path, root->text, NULL, arena);
    file.bytes = found ? file_read(found, LARGEST_MB, &file.size, arena, &ignored) : NULL;
    if (file.bytes) list_insert(&written->companions, 0, arena, file);
    errors_free(&ignored);
}

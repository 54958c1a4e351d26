// Warnings of definitions that load, but not as their author most likely meant.
#include "base/loader.h"

#include <stdio.h>
#include <string.h>

enum { FEWEST_KEYS_OF_A_WHOLE = 4, MOST_VISITED = 20000 };

static const void *pointer_at(const void *member) {
    return *(const void *const *)member;
}

void doubt_fresh_link(Loader *loader, const Node *value, const char *had, const char *owner) {
    if (node_get(value, "extends") || node_get(value, "id")) return;
    loader_warning(loader, value,
                   "%s has no extends, so it keeps nothing of %s '%s'; add `extends: %s` "
                   "to change that one, or an `id` if a new one is meant",
                   value->key->text, owner, had, had);
}

void doubt_fresh_links(Loader *loader, const Schema *schema, const Node *own, const void *base,
                       const char *base_id) {
    for (const Node *value = own->first; value; value = value->next) {
        const Field *field = schema_field(schema, value->key->text);
        if (!field || field->most || value->kind != NODE_MAP) continue;
        const void *member = (const char *)base + field->offset;
        if (field->type == FIELD_REF && pointer_at(member))
            doubt_fresh_link(loader, value, ((const DefInfo *)pointer_at(member))->id,
                             arena_printf(loader->trees, "the %s's", base_id));
        else if (field->type == FIELD_BLOCK)
            doubt_fresh_links(loader, field->schema, value, member, base_id);
        else if (field->type == FIELD_OPTIONAL && pointer_at(member))
            doubt_fresh_links(loader, field->schema, value, pointer_at(member), base_id);
    }
}

void doubt_replacement(Loader *loader, const Schema *kind, const Node *own, const Entry *hidden) {
    if (node_get(own, "extends") || own->count >= FEWEST_KEYS_OF_A_WHOLE ||
        2 * own->count > hidden->node->count)
        return;
    loader_warning(
        loader, own,
        "this replaces the %s '%s' and keeps none of its keys; add `extends: %s` to change "
        "only these",
        kind->name, hidden->id, hidden->id);
}

void doubt_block_text(Loader *loader, const Schema *schema, const Node *node) {
    for (const char *line = node->text; (line = strchr(line, '\n')) && *++line;)
        for (int i = 0; i < schema->field_count; i++) {
            const char *key = schema->fields[i].name;
            if (strncmp(line, key, strlen(key)) != 0 || line[strlen(key)] != ':') continue;
            loader_warning(loader, node,
                           "'%s:' is indented into the text of %s, so it is not read as a key", key,
                           node->key->text);
            return;
        }
}

// A definition from outside the file.
typedef struct Holder {
    const Schema *kind;
    const DefInfo *def;
} Holder;

// One that still links to a definition which the file hides with its `own`.
typedef struct Stale {
    const Schema *kind;
    const Entry *own;
    Holder holder;
} Stale;

// A walk over all that a file uses.
typedef struct Search {
    const Scope *carried;
    Lookup visited; // by address
    Arena *arena;
    ARRAY(Stale) stale;
} Search;

static bool is_visited(const Search *search, const void *def) {
    char address[32];
    snprintf(address, sizeof address, "%p", def);
    return lookup_get(&search->visited, address);
}

static bool is_outer(const Search *search, const Schema *kind, const DefInfo *def) {
    for (const Scope *scope = search->carried->outer; scope; scope = scope->outer)
        for (const Entry *entry = shelf_find(scope_shelf(scope, kind), def->id); entry;
             entry = entry->hidden)
            if (entry->def == def) return true;
    return false;
}

static void walk(Search *search, const Schema *schema, const char *def, Holder holder);

static void walk_link(Search *search, const Schema *kind, const DefInfo *def, Holder holder) {
    if (!is_visited(search, def) && search->visited.count < MOST_VISITED) {
        *lookup_at(&search->visited, arena_printf(search->arena, "%p", (const void *)def),
                   search->arena) = true;
        walk(search, kind, (const char *)def,
             is_outer(search, kind, def) ? (Holder){kind, def} : holder);
    }
    const Entry *own = shelf_find(scope_shelf(search->carried, kind), def->id);
    if (!holder.def || !own || own->def == def) return;
    array_push(&search->stale, (Stale){kind, own, holder});
}

static void walk(Search *search, const Schema *schema, const char *def, Holder holder) {
    for (const Field *field = schema->fields; field < schema->fields + schema->field_count;
         field++) {
        if (!field->schema) continue;
        AnyList list = {(char *)def + field->offset, 1};
        if (field->most) memcpy(&list, def + field->offset, sizeof list);
        for (int i = 0; i < list.count; i++) {
            const char *value = list.items + (size_t)i * field_size(field);
            if (field->type != FIELD_BLOCK) value = pointer_at(value);
            if (value && field->type == FIELD_REF)
                walk_link(search, field->schema, (const DefInfo *)value, holder);
            else if (value)
                walk(search, field->schema, value, holder);
        }
    }
}

static bool hides_any(const Scope *carried) {
    for (const Shelf *shelf = carried->shelves; shelf; shelf = shelf->next)
        for (const Scope *scope = carried->outer; scope; scope = scope->outer)
            for (int i = 0; i < shelf->entries.count; i++)
                if (shelf_find(scope_shelf(scope, shelf->kind), shelf->entries.items[i]->id))
                    return true;
    return false;
}

void doubt_hidden_links(Loader *loader, const Schema *schema, const void *def, const Node *own) {
    const Node *definitions = node_get(own, "definitions");
    if (!definitions || !hides_any(loader->scope)) return;
    Search search = {.carried = loader->scope, .arena = loader->trees};
    FREE_ON_FAILURE(search.stale.items);
    walk(&search, schema, def, (Holder){0});
    for (int i = 0; i < search.stale.count; i++) {
        const Stale *stale = &search.stale.items[i];
        // A saved battle writes out a changed copy under the id of what it came from, and uses it.
        if (!node_get(stale->own->node, "extends") && is_visited(&search, stale->own->def))
            continue;
        const char *id = stale->holder.def->id;
        Node place = *stale->own->node;
        place.inherited = definitions->inherited;
        loader_warning(
            loader, &place,
            "the %s '%s' keeps the old %s '%s'; to give it this one, add {id: %s, extends: "
            "%s} to the %s under definitions",
            stale->holder.kind->name, id, stale->kind->name, stale->own->id, id, id,
            stale->holder.kind->folder);
    }
    array_free(&search.stale);
}

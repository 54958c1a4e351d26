// Mappings and lists, read by their field tables.
#include "base/loader.h"
#include "base/words.h"

#include <string.h>

static const char *const no_extras[] = {NULL};

static const char **allowed_keys(Loader *loader, const Schema *schema, const char *const *extras) {
    int extra_count = 0;
    while (extras[extra_count])
        extra_count++;
    const char **keys =
        ARENA_NEW(loader->trees, const char *, schema->field_count + extra_count + 1);
    for (int i = 0; i < schema->field_count; i++)
        keys[i] = schema->fields[i].name;
    memcpy(keys + schema->field_count, extras, (size_t)extra_count * sizeof *keys);
    return keys;
}

static const char WHOLE_LIST[] = "a list's items cannot be changed by number; write the whole "
                                 "list, which replaces an inherited one";

// How to write a key such as "weapon.mass" or "look[0].color", or NULL for any other.
static const char *path_advice(Loader *loader, const Schema *schema, const char *key) {
    int length = (int)strcspn(key, ".[");
    const Field *field =
        key[length] ? schema_field(schema, arena_printf(loader->trees, "%.*s", length, key)) : NULL;
    if (!field) return NULL;
    if (field->most || field_floats(field) > 1) return WHOLE_LIST;
    if (!field->schema || key[length] != '.') return NULL;
    return arena_printf(loader->trees, "keys are nested, not joined by dots: %s: {%s%s: ...}",
                        field->name, field->type == FIELD_REF ? "extends: ..., " : "",
                        words_excerpt(loader->trees, key + length + 1));
}

static void refuse_key(Loader *loader, const Schema *schema, const Node *value,
                       const char *const *extras) {
    const char *key = value->key->text;
    double number;
    const char *advice = path_advice(loader, schema, key);
    if (value->kind == NODE_NULL && words_number(key, &number))
        advice = "write decimals with a point, and no commas";
    else if (strchr(key, ':'))
        advice = "put a space after the colon";
    else if (!advice)
        advice = words_advice(loader->trees, key, allowed_keys(loader, schema, extras));
    loader_error(loader, value->key, key, "unknown %s key; %s", schema->name, advice);
}

void load_check_keys(Loader *loader, const Schema *schema, const Node *map,
                     const char *const *extras) {
    // Stopping there keeps a huge mapping from taking quadratic time.
    for (const Node *value = map->first; value && !loader_is_deaf(loader); value = value->next) {
        const char *key = value->key->text;
        const Node *earliest = node_get(map, key);
        if (!schema_field(schema, key) && words_index(key, extras) < 0)
            refuse_key(loader, schema, value, extras);
        else if (earliest != value)
            loader_error(loader, value->key, key, "is repeated; it is first given on line %d",
                         earliest->key->line);
    }
}

static bool merges(const Field *field, const Node *under, const Node *over) {
    return field && under && !field->most && under->kind == NODE_MAP && over->kind == NODE_MAP &&
           (field->type == FIELD_BLOCK || field->type == FIELD_OPTIONAL) && !field->schema->variant;
}

const Node *load_merge(Loader *loader, const Schema *schema, const Node *under, const Node *over) {
    Node *merged = node_make(loader->trees, NODE_MAP, "", over);
    merged->key = over->key;
    for (const Node *value = over->first; value; value = value->next) {
        const Field *field = schema_field(schema, value->key->text);
        const Node *old = node_get(under, value->key->text);
        node_append(loader->trees, merged,
                    merges(field, old, value) ? load_merge(loader, field->schema, old, value)
                                              : value);
    }
    for (const Node *old = under->first; old; old = old->next)
        if (!node_get(over, old->key->text)) node_append(loader->trees, merged, old);
    return merged;
}

// A variant in the form of an ordinary mapping, or NULL.
static const Node *spell_out_variant(Loader *loader, const Field *field, const Node *node) {
    Field choice = field->schema->fields[0];
    bool has_value = node->kind == NODE_MAP && node->count == 1;
    const Node *word = has_value ? node->first->key : node;
    int faults = loader->faults, index;
    choice.name = field->name;
    load_plain(loader, &choice, word, &index);
    if (loader->faults > faults) return NULL;
    const char *name = choice.choices[index];
    if (has_value != (schema_field(field->schema, name) != NULL)) {
        loader_error(loader, node, field->name,
                     has_value ? "write %s by itself" : "needs a value: {%s: ...}", name);
        return NULL;
    }
    Node *map = node_make(loader->trees, NODE_MAP, "", node);
    node_put(loader->trees, map, field->schema->fields[0].name, word);
    if (has_value) node_append(loader->trees, map, node->first);
    return map;
}

static void read_block(Loader *loader, const Field *field, const Node *node, void *block) {
    int faults = loader->faults;
    if (field->schema->variant) node = spell_out_variant(loader, field, node);
    if (!node) return;
    if (node->kind != NODE_MAP) {
        loader_error(loader, node, field->name, "%s is not a mapping such as {%s: ...}%s",
                     loader_describe(loader, node), field->schema->fields[0].name,
                     loader_colon_advice(node));
        return;
    }
    load_check_keys(loader, field->schema, node, no_extras);
    load_fields(loader, field->schema, node, block, faults);
}

static bool is_none(const Node *node) {
    return node->kind == NODE_NULL || words_same(node->text, "none");
}

static void read_value(Loader *loader, const Field *field, const Node *node, void *value) {
    bool may_be_none = !field->required && !field->most && !field->fallback;
    if (field->type == FIELD_BLOCK) {
        read_block(loader, field, node, value);
    } else if (field->type == FIELD_OPTIONAL) {
        if (is_none(node) && may_be_none) return;
        *(void **)value = arena_alloc(loader->arena, 1, field->schema->size);
        read_block(loader, field, node, *(void **)value);
    } else if (field->type == FIELD_REF) {
        if (!is_none(node) || !may_be_none) *(const void **)value = load_link(loader, field, node);
    } else {
        load_plain(loader, field, node, value);
    }
}

static void read_list(Loader *loader, const Field *field, const Node *node, bool given,
                      void *member) {
    if (field->type == FIELD_FILE && node->kind == NODE_SCALAR) { // one needs no brackets
        Node *list = node_make(loader->trees, NODE_LIST, "", node);
        if (!is_none(node)) node_append(loader->trees, list, node);
        node = list;
    }
    double index;
    if (node->kind == NODE_MAP && node->first && words_number(node->first->key->text, &index)) {
        loader_error(loader, node, field->name, "%s", WHOLE_LIST);
    } else if (node->kind != NODE_LIST && node->kind != NODE_NULL) {
        loader_error(loader, node, field->name, "%s is not a list; put it in [ ]",
                     loader_describe(loader, node));
    } else if (node->count > field->most || (field->required && !node->count)) {
        loader_error(loader, node, field->name, "has %d items, outside %d..%d", node->count,
                     field->required, field->most);
    } else {
        size_t size = field_size(field);
        AnyList list = {arena_alloc(loader->arena, (size_t)node->count, size), node->count};
        memcpy(member, &list, sizeof list);
        char *value = list.items;
        for (const Node *item = node->first; item; item = item->next, value += size) {
            if (loader_is_deaf(loader) || !loader_has_room(loader, item)) {
                loader->faults++; // so that no `finish` meets the items that are left
                break;
            }
            array_push(&loader->origins, (Origin){value, size, field->name, item, given});
            read_value(loader, field, item, value);
        }
    }
}

static void relocate(Node *node, const Node *place) {
    node->path = place->path;
    node->line = place->line;
    node->column = place->column;
    node->inherited = place->inherited;
    for (Node *child = node->first; child; child = child->next)
        relocate(child, place);
}

static bool is_word(const char *yaml) {
    return !strchr("[{'\"", yaml[0]);
}

// A field's default, as if it were written at the start of `map`.
static const Node *default_of(Loader *loader, const Field *field, const Node *map) {
    const char *text = field->fallback;
    if (is_word(text)) return node_make(loader->trees, NODE_SCALAR, text, map);
    Node *node = node_parse(field->name, text, strlen(text), loader->trees, loader->errors);
    if (node) relocate(node, map);
    return node;
}

static void read_absent(Loader *loader, const Field *field, const Node *map, void *member) {
    if (field->most) return;
    if (field->type == FIELD_TEXT || field->type == FIELD_NAME || field->type == FIELD_FILE)
        *(const char **)member = "";
    if (field->type == FIELD_BLOCK)
        load_fields(loader, field->schema, node_make(loader->trees, NODE_MAP, "", map), member,
                    loader->faults);
}

static void read_field(Loader *loader, const Schema *schema, const Field *field, const Node *map,
                       char *def) {
    void *member = def + field->offset;
    const Node *node = node_get(map, field->name);
    bool given = node;
    size_t size = field->most ? sizeof(AnyList) : field_size(field);
    array_push(&loader->origins, (Origin){member, size, field->name, given ? node : map, given});
    if (!given && field->required && !loader->defaults_only) {
        loader_error(loader, map, field->name, "is missing; every %s needs it", schema->name);
        return;
    }
    if (given && node->block) doubt_block_text(loader, schema, node);
    if (field->none_at && given && is_none(node)) {
        *(bool *)(def + field->none_at) = true;
        return;
    }
    if (field->given_at) *(bool *)(def + field->given_at) = given;
    if (field->given_at && !given) return;
    if (!given && field->fallback && !field->schema && !field->most && is_word(field->fallback)) {
        // Most values are these, and nothing will point to them.
        Node word = *map;
        word.kind = NODE_SCALAR;
        word.text = field->fallback;
        load_plain(loader, field, &word, member);
        return;
    }
    if (field->fallback && (!given || node->kind == NODE_MAP)) {
        const Node *standard = default_of(loader, field, map);
        if (!given)
            node = standard;
        else if (merges(field, standard, node))
            node = load_merge(loader, field->schema, standard, node);
    }
    if (!node)
        read_absent(loader, field, map, member);
    else if (field->most)
        read_list(loader, field, node, given, member);
    else
        read_value(loader, field, node, member);
}

void load_fields(Loader *loader, const Schema *schema, const Node *map, void *def, int faults) {
    Review review = {loader, map, loader->origins.count};
    for (int i = 0; i < schema->field_count; i++)
        read_field(loader, schema, &schema->fields[i], map, def);
    if (schema->finish && loader->faults == faults && !loader->defaults_only)
        schema->finish(def, &review);
}

// The outermost value that starts at `member`, or else the innermost that holds it.
static const Origin *origin_of(const Review *review, const char *member) {
    const Origin *holder = NULL;
    for (int i = review->first_origin; i < review->loader->origins.count; i++) {
        const Origin *origin = &review->loader->origins.items[i];
        if (origin->member == member) return origin;
        if (member > origin->member && member < origin->member + origin->size) holder = origin;
    }
    return holder;
}

void review_error(Review *review, const void *member, const char *format, ...) {
    Loader *loader = review->loader;
    if (loader_is_deaf(loader)) {
        loader->faults++;
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vprintf(loader->trees, format, arguments);
    va_end(arguments);
    const Origin *origin = origin_of(review, member);
    loader_error(loader, origin ? origin->node : review->map, origin ? origin->key : NULL, "%s",
                 message);
}

void review_warning(Review *review, const void *member, const char *format, ...) {
    if (++review->loader->doubts > ERRORS_MOST_WARNINGS) return; // finding a place is a search
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vprintf(review->loader->trees, format, arguments);
    va_end(arguments);
    const Origin *origin = origin_of(review, member);
    loader_warning(review->loader, origin ? origin->node : review->map, "%s", message);
}

// The value at a path of keys such as "shot.speed", or NULL.
static const Node *value_at(const Node *map, char *path) {
    for (const char *key; (key = words_take(&path, "."));)
        map = node_get(map, key);
    return map;
}

void review_unused(Review *review, const Unused *rows, int count) {
    for (const Unused *row = rows; row < rows + count; row++) {
        if (!row->when) continue;
        Arena *trees = review->loader->trees;
        char *keys = arena_printf(trees, "%s", row->keys);
        for (const char *key; (key = words_take(&keys, " "));) {
            const Node *node = value_at(review->map, arena_printf(trees, "%s", key));
            if (node) loader_warning(review->loader, node, "%s means nothing %s", key, row->where);
        }
    }
}

void review_fresh_link(Review *review, const void *member, const char *id) {
    const Origin *origin = origin_of(review, member);
    if (origin && origin->node->kind == NODE_MAP && origin->given &&
        !node_get(review->map, "extends"))
        doubt_fresh_link(review->loader, origin->node, id, "the default");
}

bool review_given(const Review *review, const void *member) {
    const Origin *origin = origin_of(review, member);
    return origin && origin->given;
}

Arena *review_arena(Review *review) {
    return review->loader->arena;
}

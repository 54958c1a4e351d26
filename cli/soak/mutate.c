// Changes definitions at random, knowing only their field tables.
#include "base/look.h"
#include "base/save.h"
#include "cli/soak/case.h"

enum { MOST_CHANGES = 5, ATTEMPTS_A_CHANGE = 6 };

typedef struct Mutator {
    const Catalog *catalog;
    Rng *rng;
    Arena *arena;
} Mutator;

bool case_loads(const Catalog *catalog, const Schema *kind, const Node *tree) {
    Errors errors = {0};
    bool loads = library_build(catalog_library(catalog), kind, tree, &errors.arena, &errors);
    errors_free(&errors);
    return loads;
}

// The ends of a range break most things; between them, every order of size gets its share.
static double draw_number(Rng *rng, const Field *field) {
    int way = rng_below(rng, 6);
    double share = rng_range(rng, 0, 1);
    if (way < 2) return way ? field->max : field->min;
    if (way == 2 || field->max <= 0) return field->min + share * (field->max - field->min);
    double least = field->min > 0 ? field->min : field->max / 1000;
    return least * maths_pow(field->max / least, share);
}

static Node *draw_scalar(Mutator *mutator, const Field *field) {
    double number = draw_number(mutator->rng, field);
    const char *text =
        arena_printf(mutator->arena, field->type == FIELD_INT ? "%.0f" : "%.4g", number);
    return node_make(mutator->arena, NODE_SCALAR, text, NULL);
}

static Node *child_at(const Node *parent, int index) {
    Node *child = parent->first;
    while (index--)
        child = child->next;
    return child;
}

static void replace(Node *old, const Node *fresh) {
    Node *next = old->next;
    *old = *fresh;
    old->next = next;
}

static Node *draw_vector(Mutator *mutator, const Field *field, Node *old) {
    if (old && old->count) {
        // Compilers evaluate arguments in different orders, so no call has two that draw.
        const Node *fresh = draw_scalar(mutator, field);
        replace(child_at(old, rng_below(mutator->rng, old->count)), fresh);
        return old;
    }
    Node *list = node_make(mutator->arena, NODE_LIST, "", NULL);
    for (int i = 0; i < field_floats(field); i++)
        node_append(mutator->arena, list, draw_scalar(mutator, field));
    return list;
}

static const char *draw_word(Mutator *mutator, const Field *field) {
    if (field->type == FIELD_BOOL) return rng_below(mutator->rng, 2) ? "true" : "false";
    int count = field->type == FIELD_REF ? catalog_count(mutator->catalog, field->schema) : 0;
    while (field->type == FIELD_ENUM && field->choices[count])
        count++;
    if (!count) return NULL;
    int index = rng_below(mutator->rng, count);
    if (field->type == FIELD_ENUM) return field->choices[index];
    return ((const DefInfo *)catalog_at(mutator->catalog, field->schema, index))->id;
}

static const char *mutate_field(Mutator *mutator, const Schema *schema, Node *map);

// A changed value of a field, given its old one or NULL. NULL if it has nothing worth changing.
static Node *mutate_value(Mutator *mutator, const Field *field, Node *old) {
    if (field->type == FIELD_BLOCK || field->type == FIELD_OPTIONAL) {
        if (field->schema == &piece_schema || field->schema->variant) return NULL;
        if (!old && field->type == FIELD_OPTIONAL) return NULL;
        Node *map = old ? old : node_make(mutator->arena, NODE_MAP, "", NULL);
        return map->kind == NODE_MAP && mutate_field(mutator, field->schema, map) ? map : NULL;
    }
    if (field->min != field->max)
        return field_floats(field) > 1 ? draw_vector(mutator, field, old)
                                       : draw_scalar(mutator, field);
    const char *word = draw_word(mutator, field);
    return word ? node_make(mutator->arena, NODE_SCALAR, word, NULL) : NULL;
}

// Changes one field of a mapping, and returns its key, or NULL if none changed.
static const char *mutate_field(Mutator *mutator, const Schema *schema, Node *map) {
    const Field *field = &schema->fields[rng_below(mutator->rng, schema->field_count)];
    Node *old = (Node *)node_get(map, field->name);
    if (field->most && (!old || !old->count)) return NULL;
    if (field->most) old = child_at(old, rng_below(mutator->rng, old->count));
    Node *fresh = mutate_value(mutator, field, old);
    if (!fresh) return NULL;
    if (fresh == old) return field->name;
    if (field->most)
        replace(old, fresh);
    else
        node_put(mutator->arena, map, field->name, fresh);
    return field->name;
}

void case_draw(const Catalog *catalog, const Field *field, Node *map, Rng *rng, Arena *arena) {
    if (field->most && field->type == FIELD_NAME) {
        Node *tags = node_make(arena, NODE_LIST, "", NULL);
        const char *tag = status_kinds[rng_below(rng, STATUS_COUNT)].info.id;
        node_append(arena, tags, node_make(arena, NODE_SCALAR, tag, NULL));
        node_put(arena, map, field->name, tags);
    }
    if (field->most || field->inert) return;
    const Node *value = mutate_value(&(Mutator){catalog, rng, arena}, field, NULL);
    if (value) node_put(arena, map, field->name, value);
}

Node *case_mutate(const Catalog *catalog, const Schema *kind, const DefInfo *def, Rng *rng,
                  Arena *arena) {
    Mutator mutator = {catalog, rng, arena};
    Node *whole = save_tree(kind, def, (SaveOptions){.known = catalog_library(catalog)}, arena);
    Node *mutant = node_make(arena, NODE_MAP, "", NULL);
    node_printf(arena, mutant, "extends", "%s", def->id);
    int wanted = 1 + rng_below(rng, MOST_CHANGES);
    for (int attempts = wanted * ATTEMPTS_A_CHANGE; attempts && wanted; attempts--) {
        Node *changed = node_copy(arena, whole, NULL), *candidate = node_copy(arena, mutant, NULL);
        const char *key = mutate_field(&mutator, kind, changed);
        if (!key) continue;
        node_put(arena, candidate, key, node_get(changed, key));
        if (!case_loads(catalog, kind, candidate)) continue;
        whole = changed;
        mutant = candidate;
        wanted--;
    }
    return mutant;
}

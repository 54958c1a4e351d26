#include "cli/balance/sweep.h"

#include "base/words.h"
#include "cli/balance/override.h"
#include "units/unit_def.h"

#include <limits.h>
#include <string.h>

enum { MOST_STEPS = 100, LONGEST_SWEEP = 2000 };

static const Node PLACE = {.path = "--sweep", .line = 1, .column = 1};

// A value on one line, as YAML.
static const char *spell(const Node *node, Arena *arena) {
    if (node->kind == NODE_SCALAR) return node->text;
    if (node->kind == NODE_NULL) return "none";
    bool map = node->kind == NODE_MAP;
    const char *text = "";
    for (const Node *child = node->first; child; child = child->next)
        text = arena_printf(arena, "%s%s%s%s%s", text, child == node->first ? "" : ", ",
                            map ? child->key->text : "", map ? ": " : "", spell(child, arena));
    return arena_printf(arena, "%c%s%c", map ? '{' : '[', text, map ? '}' : ']');
}

static json_t *describe_value(const Node *value) {
    Arena arena = {0};
    double number;
    json_t *json = words_number(value->text, &number) ? to_json_number(number)
                                                      : to_json_text(spell(value, &arena));
    arena_free(&arena);
    return json;
}

static bool same_value(const Node *a, const Node *b, Arena *arena) {
    double one, other;
    if (words_number(a->text, &one) && words_number(b->text, &other)) return one == other;
    return words_same(spell(a, arena), spell(b, arena));
}

static Node *read_range(char *rest, Arena *arena) {
    double from, to, step, *numbers[] = {&from, &to, &step};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        const char *word = words_take(&rest, i < 2 ? ": " : "");
        if (!word || !words_number(word + strspn(word, ": "), numbers[i])) return NULL;
    }
    if (step <= 0 || to < from || (to - from) / step >= MOST_STEPS) return NULL;
    Node *values = node_make(arena, NODE_LIST, "", &PLACE);
    for (int i = 0; i <= (int)((to - from) / step + 1e-6); i++) {
        const char *text = arena_printf(arena, "%.9g", from + i * step);
        node_append(arena, values, node_make(arena, NODE_SCALAR, text, &PLACE));
    }
    return values;
}

// Lines and columns within a part of an argument would only mislead.
static void relocate(Node *node) {
    node->line = node->column = 1;
    for (Node *child = node->first; child; child = child->next)
        relocate(child);
}

static Node *read_values(const char *option, const char *text, Cli *cli) {
    if (strchr(text, ':') && !strpbrk(text, "{'\"")) {
        Node *range = read_range(arena_printf(&cli->arena, "%s", text), &cli->arena);
        if (!range)
            errors_add(&cli->errors,
                       "--sweep: '%s' is not UNIT.KEY=FROM:TO:STEP, rising in up to %d steps%s",
                       option, MOST_STEPS,
                       strchr(text, ',') ? "; write decimals with a point, and give a range and a "
                                           "list a --sweep each"
                                         : "");
        return range;
    }
    const char *yaml = arena_printf(&cli->arena, "[%s]", text);
    Errors ignored = {0};
    Node *list = node_parse(PLACE.path, yaml, strlen(yaml), &cli->arena, &ignored);
    errors_free(&ignored);
    if (list && list->kind == NODE_LIST && list->count) {
        relocate(list);
        return list;
    }
    errors_add(&cli->errors, "--sweep: '%s' needs values after the =, such as 50,80 or sword,axe",
               option);
    return NULL;
}

// `abilities[0].range` is `abilities.0.range`.
static SweptKey read_key(char *rest, Arena *arena) {
    SweptKey key = {.steps = ARENA_NEW(arena, const char *, strlen(rest) + 1)};
    key.name = key.unit = words_take(&rest, ".");
    while (key.unit && (key.steps[key.depth] = words_take(&rest, ".[] ")))
        key.name = arena_printf(arena, "%s.%s", key.name, key.steps[key.depth++]);
    key.values = node_make(arena, NODE_LIST, "", &PLACE);
    return key;
}

static void add_values(SweptKey *key, const Node *values, Cli *cli) {
    for (const Node *value = values ? values->first : NULL; value; value = value->next) {
        // Past the limit they are only counted.
        const Node *twin = key->values->count > SWEEP_MOST_POINTS ? NULL : key->values->first;
        Arena scratch = {0};
        while (twin && !same_value(twin, value, &scratch))
            twin = twin->next;
        arena_free(&scratch);
        if (twin)
            errors_warn(&cli->errors, PLACE.path, "%s is given %s twice, and takes it once",
                        key->name, spell(value, &cli->arena));
        else
            node_append(&cli->arena, key->values, value);
    }
}

static void read_option(Sweep *sweep, const char *option, Cli *cli) {
    Arena *arena = &cli->arena;
    const char *dot = strchr(option, '.'), *equals = dot ? strchr(dot, '=') : NULL;
    SweptKey key = {0};
    if (equals && strlen(option) <= LONGEST_SWEEP)
        key = read_key(
            words_fold(arena, arena_printf(arena, "%.*s", (int)(equals - option), option)), arena);
    if (!key.depth || key.depth > NODE_MAX_DEPTH) {
        errors_add(&cli->errors, "--sweep: '%s' is not UNIT.KEY=FROM:TO:STEP or UNIT.KEY=A,B,C",
                   words_excerpt(arena, option));
        return;
    }
    int index = 0;
    while (index < sweep->key_count && strcmp(sweep->keys[index].name, key.name) != 0)
        index++;
    if (index == SWEEP_MOST_KEYS) {
        errors_add(&cli->errors, "--sweep: %s is over the limit of %d keys", key.name, index);
        return;
    }
    if (index == sweep->key_count) sweep->keys[sweep->key_count++] = key;
    add_values(&sweep->keys[index], read_values(option, equals + 1, cli), cli);
}

bool sweep_parse(Sweep *sweep, const Texts *options, Cli *cli) {
    *sweep = (Sweep){0};
    for (int i = 0; i < options->count; i++)
        read_option(sweep, options->items[i], cli);
    double points = sweep->key_count > 0;
    for (int i = 0; i < sweep->key_count; i++)
        points *= sweep->keys[i].values->count;
    if (points > SWEEP_MOST_POINTS)
        errors_add(&cli->errors, "--sweep: that makes %.0f combinations; the limit is %d", points,
                   SWEEP_MOST_POINTS);
    else
        sweep->point_count = (int)points;
    return !cli->errors.messages.count;
}

bool sweep_varies(const Sweep *sweep, const char *unit) {
    for (int i = 0; i < sweep->key_count; i++)
        if (!strcmp(sweep->keys[i].unit, unit)) return true;
    return false;
}

// How many points lie between one value of a key and the next.
static int stride_of(const Sweep *sweep, int key) {
    int stride = 1;
    for (int later = key + 1; later < sweep->key_count; later++)
        stride *= sweep->keys[later].values->count;
    return stride;
}

void sweep_warn_of_idle_keys(const Sweep *sweep, const uint64_t *digests, Cli *cli) {
    for (int key = 0; key < sweep->key_count; key++) {
        int stride = stride_of(sweep, key), values = sweep->keys[key].values->count;
        bool matters = values == 1;
        for (int point = 0; point < sweep->point_count; point++)
            matters |= point / stride % values > 0 && digests[point] != digests[point - stride];
        if (!matters)
            errors_warn(&cli->errors, PLACE.path, "%s changes nothing in a fight",
                        sweep->keys[key].name);
    }
}

static const Node *value_at(const Sweep *sweep, int key, int point) {
    point /= stride_of(sweep, key);
    const Node *value = sweep->keys[key].values->first;
    for (int left = point % sweep->keys[key].values->count; left; left--)
        value = value->next;
    return value;
}

// Short paths go first, or a change of weapon would undo a change of its mass; and among those of
// one length, a change of every item comes before a change of one.
static int rank_of(const SweptKey *key) {
    int named = 0;
    for (int i = 0; i < key->depth; i++)
        named += strcmp(key->steps[i], "*") != 0;
    return key->depth * (NODE_MAX_DEPTH + 1) + named;
}

static int next_rank(const Sweep *sweep, int after) {
    int least = INT_MAX;
    for (int i = 0; i < sweep->key_count; i++)
        if (rank_of(&sweep->keys[i]) > after) least = mini(least, rank_of(&sweep->keys[i]));
    return least;
}

const Node *sweep_unit(const Sweep *sweep, const char *unit, int point, Cli *cli) {
    const Node *link = node_make(&cli->arena, NODE_SCALAR, unit, &PLACE);
    for (int rank = next_rank(sweep, 0); rank < INT_MAX; rank = next_rank(sweep, rank))
        for (int i = 0; i < sweep->key_count && link; i++) {
            const SweptKey *key = &sweep->keys[i];
            if (rank_of(key) != rank || strcmp(key->unit, unit) != 0) continue;
            Override change = {catalog_library(cli->catalog), PLACE.path,  unit,        key->steps,
                               value_at(sweep, i, point),     &cli->arena, &cli->errors};
            link = override_apply(&change, &unit_schema, link);
        }
    return link;
}

json_t *sweep_values(const Sweep *sweep, int point) {
    json_t *values = json_array();
    for (int i = 0; i < sweep->key_count; i++)
        json_array_append_new(values, describe_value(value_at(sweep, i, point)));
    return values;
}

json_t *sweep_describe(const Sweep *sweep) {
    json_t *keys = json_array();
    for (const SweptKey *key = sweep->keys; key < sweep->keys + sweep->key_count; key++) {
        json_t *values = json_array();
        for (const Node *value = key->values->first; value; value = value->next)
            json_array_append_new(values, describe_value(value));
        json_array_append_new(
            keys, json_pack("{so so}", "key", to_json_text(key->name), "values", values));
    }
    return keys;
}

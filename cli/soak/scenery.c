// Makes up things and changes maps. What is added stands where the fight is, or none would meet it.
#include "base/save.h"
#include "cli/soak/maker.h"

enum { ATTEMPTS = 8, MOST_ADDITIONS = 4, TRAVELS = TRAVEL_SWING + 1 };

static const Schema *inner(const Schema *schema, const char *key) {
    return schema_field(schema, key)->schema;
}

// NULL if the loader refuses it.
static const void *build(Maker *maker, const Schema *schema, const Node *tree) {
    Errors errors = {0};
    const void *def =
        library_build(catalog_library(maker->catalog), schema, tree, maker->arena, &errors);
    errors_free(&errors);
    return def;
}

static void put_sizes(Maker *maker, Node *map, const char *key, int count, float least,
                      float most) {
    float sizes[3];
    for (int i = 0; i < count; i++)
        sizes[i] = maker_size(maker, least, most);
    maker_put_numbers(maker, map, key, sizes, count);
}

// The table begins with the ways to travel, of which a thing has one.
static Node *any_movement(Maker *maker) {
    const Schema *schema = &thing_moves_schema;
    Node *moves = maker_node(maker, NODE_MAP);
    int travel = rng_below(&maker->rng, TRAVELS);
    float slide[3] = {0};
    int axis = rng_below(&maker->rng, COUNT_OF(slide));
    slide[axis] = rng_range(&maker->rng, -8, 8);
    if (travel == TRAVEL_SLIDE && !maker_one_in(maker, 4))
        maker_put_numbers(maker, moves, "slide", slide, COUNT_OF(slide));
    else
        maker_draw(maker, schema, schema->fields[travel].name, moves);
    if (travel == TRAVEL_SWING)
        maker_put_numbers(maker, moves, "pivot", v3(0, 0, maker_size(maker, 1, 8)).raw, 3);
    for (int i = TRAVELS; i < schema->field_count; i++)
        if (maker_one_in(maker, 5)) maker_draw(maker, schema, schema->fields[i].name, moves);
    return moves;
}

static void put_part(Maker *maker, Node *thing, const char *key) {
    Node *part = maker_node(maker, NODE_MAP);
    maker_draw_some(maker, inner(&thing_schema, key), 2, part);
    node_put(maker->arena, thing, key, part);
}

// `schema` is that of a battle's things or of a map's.
static Node *invent_thing(Maker *maker, const Schema *schema) {
    Node *thing = maker_node(maker, NODE_MAP);
    maker_draw(maker, schema, maker_one_in(maker, 4) ? "thing" : "kind", thing);
    if (maker_one_in(maker, 2)) put_sizes(maker, thing, "size", 3, 0.1f, 8);
    if (maker_one_in(maker, 3)) node_put(maker->arena, thing, "moves", any_movement(maker));
    if (maker_one_in(maker, 3)) put_part(maker, thing, "hurts");
    if (maker_one_in(maker, 5)) put_part(maker, thing, "explodes");
    maker_draw_some(maker, schema, 10, thing);
    return thing;
}

// Most are weak enough to be broken in a short fight.
static Node *any_thing(Maker *maker, const Schema *schema) {
    bool has_models = catalog_count(maker->catalog, &thing_model_schema) > 0;
    Node *thing = maker_node(maker, NODE_MAP);
    if (maker->mutate && !maker_one_in(maker, 3))
        thing = invent_thing(maker, schema);
    else
        maker_draw(maker, schema, has_models ? "thing" : "kind", thing);
    maker_put_place(maker, thing, "at", FIELD_RADIUS);
    node_printf(maker->arena, thing, "facing", "%d", rng_below(&maker->rng, 360));
    if (!maker_one_in(maker, 4))
        node_printf(maker->arena, thing, "strength", "%.0f", maker_size(maker, 5, 2e4f));
    return thing;
}

Node *maker_things(Maker *maker) {
    Node *things = maker_node(maker, NODE_LIST);
    int wanted = maker_one_in(maker, 2) ? 1 + rng_below(&maker->rng, MAKER_MOST_THINGS) : 0;
    for (int attempt = 0; attempt < wanted * ATTEMPTS && things->count < wanted; attempt++) {
        Node *thing = any_thing(maker, &thing_schema);
        node_printf(maker->arena, thing, "name", "t%d", things->count);
        const ThingDef *def = build(maker, &thing_schema, thing);
        if (!def) continue;
        maker->things[things->count] = thing_resolve(def);
        if (maker->mutate && def->model.def && maker_one_in(maker, 3))
            node_printf(maker->arena, thing, "thing", "%s",
                        maker_carry_mutant(maker, &thing_model_schema, &def->model.def->info));
        node_append(maker->arena, things, thing);
    }
    maker->thing_count = things->count;
    return things;
}

// A changed map in the making.
typedef struct Site {
    Node *mutant;
    const Node *whole; // of the map that it extends
    float level;       // m: the ground at the middle of the field
} Site;

// The value of a key of the mutant, for the caller to add to.
static Node *own_value(Maker *maker, Node *mutant, const Node *whole, const char *key,
                       NodeKind kind) {
    const Node *inherited = kind == NODE_LIST ? node_get(whole, key) : NULL;
    if (!node_get(mutant, key))
        node_put(maker->arena, mutant, key,
                 inherited ? node_copy(maker->arena, inherited, NULL) : maker_node(maker, kind));
    return (Node *)node_get(mutant, key);
}

static void add_hills(Maker *maker, const Site *site) {
    Node *hills = maker_node(maker, NODE_MAP);
    node_printf(maker->arena, hills, "height", "%.3g", maker_size(maker, 0.2f, 10));
    node_printf(maker->arena, hills, "width", "%.3g", maker_size(maker, 2, 40));
    maker_draw(maker, inner(&ground_schema, "hills"), "seed", hills);
    if (maker_one_in(maker, 4)) {
        hills = maker_node(maker, NODE_MAP);
        maker_draw_some(maker, inner(&ground_schema, "hills"), 1, hills);
    }
    node_put(maker->arena, own_value(maker, site->mutant, site->whole, "ground", NODE_MAP), "hills",
             hills);
}

static void add_patch(Maker *maker, const Site *site) {
    Node *patch = maker_node(maker, NODE_MAP);
    maker_put_place(maker, patch, "at", FIELD_RADIUS);
    if (!maker_one_in(maker, 8)) put_sizes(maker, patch, "size", 2, 0.5f, 20);
    if (!maker_one_in(maker, 8))
        node_printf(maker->arena, patch, "height", "%.3g",
                    site->level + rng_range(&maker->rng, -5, 5));
    if (!maker_one_in(maker, 8))
        node_printf(maker->arena, patch, "edge", "%.2g", maker_size(maker, 0.1f, 8));
    maker_draw_some(maker, inner(&ground_schema, "patches"), 2, patch);
    Node *ground = own_value(maker, site->mutant, site->whole, "ground", NODE_MAP);
    node_append(maker->arena,
                own_value(maker, ground, node_get(site->whole, "ground"), "patches", NODE_LIST),
                patch);
}

static void add_water(Maker *maker, const Site *site) {
    node_printf(maker->arena, site->mutant, "water", "%.3g",
                site->level + rng_range(&maker->rng, -1.5f, 0.5f));
}

static void add_row(Maker *maker, const Site *site) {
    Node *row = any_thing(maker, &thing_row_schema);
    if (maker_one_in(maker, 3))
        node_printf(maker->arena, row, "count", "%d", 2 + rng_below(&maker->rng, 5));
    node_append(maker->arena, own_value(maker, site->mutant, site->whole, "things", NODE_LIST),
                row);
}

static void add_decor(Maker *maker, const Site *site) {
    Node *planting = maker_node(maker, NODE_MAP);
    maker_draw(maker, &planting_schema, "model", planting);
    maker_put_place(maker, planting, "at", FIELD_RADIUS);
    maker_draw_some(maker, &planting_schema, 5, planting);
    node_append(maker->arena, own_value(maker, site->mutant, site->whole, "decor", NODE_LIST),
                planting);
}

// Takes a changed map if it loads, and still has ground in the field.
static bool try_map(Maker *maker, Node *mutant) {
    const MapDef *before = maker->map;
    maker->map = build(maker, &map_schema, mutant);
    if (maker->map) {
        Vec2 at = maker_place(maker, FIELD_RADIUS);
        if (!isnan(map_ground(maker->map, at.x, at.y))) {
            maker->odd_map = mutant;
            return true;
        }
    }
    maker->map = before;
    return false;
}

static void change_map(Maker *maker) {
    static void (*const additions[])(Maker *, const Site *) = {
        add_hills, add_patch, add_patch, add_water, add_row, add_row, add_row, add_decor};
    const MapDef *base = maker->base_map;
    SaveOptions options = {.known = catalog_library(maker->catalog)};
    Site site = {.whole = save_tree(&map_schema, base, options, maker->arena)};
    if (!try_map(maker,
                 case_mutate(maker->catalog, &map_schema, &base->info, &maker->rng, maker->arena)))
        return;
    int wanted = 1 + rng_below(&maker->rng, MOST_ADDITIONS);
    for (int attempts = ATTEMPTS; attempts && wanted; attempts--) {
        float level = map_ground(maker->map, maker->middle.x, maker->middle.y);
        site.level = isnan(level) ? 0 : level;
        site.mutant = node_copy(maker->arena, maker->odd_map, NULL);
        additions[rng_below(&maker->rng, COUNT_OF(additions))](maker, &site);
        wanted -= try_map(maker, site.mutant);
    }
}

void maker_choose_field(Maker *maker, bool changed) {
    maker->map = maker->base_map;
    maker->odd_map = NULL;
    maker->middle = (Vec2){{0, 0}};
    maker->middle = maker_place(maker, maker_one_in(maker, 4) ? maker->map->size.x / 2 : 0.5f);
    if (changed) change_map(maker);
}

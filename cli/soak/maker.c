#include "cli/soak/maker.h"

enum { PLACE_ATTEMPTS = 200 };

bool maker_one_in(Maker *maker, int odds) {
    return rng_below(&maker->rng, odds) == 0;
}

Node *maker_node(Maker *maker, NodeKind kind) {
    return node_make(maker->arena, kind, "", NULL);
}

const void *maker_any(Maker *maker, const Schema *kind) {
    return catalog_at(maker->catalog, kind,
                      rng_below(&maker->rng, catalog_count(maker->catalog, kind)));
}

float maker_size(Maker *maker, float least, float most) {
    return least * maths_powf(most / least, rng_range(&maker->rng, 0, 1));
}

Vec2 maker_place(Maker *maker, float radius) {
    Vec2 center = maker->middle, at = center;
    for (int attempt = 0; attempt < PLACE_ATTEMPTS; attempt++, radius *= 1.02f) {
        at.x = center.x + rng_range(&maker->rng, -radius, radius);
        at.y = maker->map->planar ? 0 : center.y + rng_range(&maker->rng, -radius, radius);
        if (!isnan(map_ground(maker->map, at.x, at.y))) break;
    }
    return at;
}

void maker_put_numbers(Maker *maker, Node *map, const char *key, const float *numbers, int count) {
    Node *list = maker_node(maker, NODE_LIST);
    for (int i = 0; i < count; i++)
        node_append(maker->arena, list,
                    node_make(maker->arena, NODE_SCALAR,
                              arena_printf(maker->arena, "%.4g", numbers[i]), NULL));
    node_put(maker->arena, map, key, list);
}

void maker_put_place(Maker *maker, Node *map, const char *key, float radius) {
    maker_put_numbers(maker, map, key, maker_place(maker, radius).raw, 2);
}

void maker_draw(Maker *maker, const Schema *schema, const char *key, Node *map) {
    case_draw(maker->catalog, schema_field(schema, key), map, &maker->rng, maker->arena);
}

void maker_draw_some(Maker *maker, const Schema *schema, int odds, Node *map) {
    for (const Field *field = schema->fields; field < schema->fields + schema->field_count; field++)
        if (!node_get(map, field->name) && maker_one_in(maker, odds))
            case_draw(maker->catalog, field, map, &maker->rng, maker->arena);
}

void maker_put_order(Maker *maker, Node *block, int odds) {
    if (maker_one_in(maker, odds)) {
        node_printf(maker->arena, block, "order", maker_one_in(maker, 2) ? "hold" : "idle");
    } else if (maker_one_in(maker, 2 * odds - 2)) {
        Node *order = maker_node(maker, NODE_MAP);
        maker_put_place(maker, order, "move_to", 2 * FIELD_RADIUS);
        node_put(maker->arena, block, "order", order);
    }
}

const char *maker_carry(Maker *maker, const Schema *kind, const DefInfo *base, Node *mutant) {
    if (!node_get(maker->carried, kind->folder))
        node_put(maker->arena, maker->carried, kind->folder, maker_node(maker, NODE_LIST));
    Node *list = (Node *)node_get(maker->carried, kind->folder);
    node_printf(maker->arena, mutant, "id", "odd-%s-%d", base->id, list->count);
    node_append(maker->arena, list, mutant);
    return node_get(mutant, "id")->text;
}

const char *maker_carry_mutant(Maker *maker, const Schema *kind, const DefInfo *base) {
    return maker_carry(maker, kind, base,
                       case_mutate(maker->catalog, kind, base, &maker->rng, maker->arena));
}

// Makes up abilities and statuses, in combinations that no file has.
#include "cli/soak/case.h"
#include "units/status_def.h"
#include "units/unit_def.h"

enum { ATTEMPTS = 12, MOST_ABILITIES = 3, MOST_EFFECTS = 3, MOST_DEPTH = 2 };

typedef struct Inventor {
    const Catalog *catalog;
    Rng *rng;
    Arena *arena;
} Inventor;

static bool one_in(const Inventor *inventor, int odds) {
    return rng_below(inventor->rng, odds) == 0;
}

static Node *make(const Inventor *inventor, NodeKind kind) {
    return node_make(inventor->arena, kind, "", NULL);
}

static void draw(const Inventor *inventor, const Schema *schema, const char *key, Node *map) {
    case_draw(inventor->catalog, schema_field(schema, key), map, inventor->rng, inventor->arena);
}

// Each of the keys that `wanted` allows has one chance in `odds`.
static void draw_some(const Inventor *inventor, const Schema *schema, const EffectDef *wanted,
                      int odds, Node *map) {
    for (const Field *field = schema->fields; field < schema->fields + schema->field_count; field++)
        if (!node_get(map, field->name) && (!wanted || effect_takes(wanted, field)) &&
            one_in(inventor, odds))
            case_draw(inventor->catalog, field, map, inventor->rng, inventor->arena);
}

static Node *any_abilities(const Inventor *inventor, int depth);

static Node *any_status(const Inventor *inventor, int depth) {
    Node *status = make(inventor, NODE_MAP);
    draw_some(inventor, &status_schema, NULL, 4, status);
    if (depth < MOST_DEPTH && one_in(inventor, 3))
        node_put(inventor->arena, status, "abilities", any_abilities(inventor, depth + 1));
    return status;
}

static Node *any_effect(const Inventor *inventor, int depth) {
    Node *effect = make(inventor, NODE_MAP);
    EffectDef def = {.effect = (Effect)(1 + rng_below(inventor->rng, EFFECT_COUNT - 1))};
    node_printf(inventor->arena, effect, "effect", "%s", effect_name(def.effect));
    if (def.effect == EFFECT_SUMMON || def.effect == EFFECT_TRANSFORM) {
        bool twin = one_in(inventor, 5);
        node_printf(inventor->arena, effect, "twin", twin ? "true" : "false");
        node_printf(inventor->arena, effect, "unit", "none");
        if (!twin) draw(inventor, &effect_schema, "unit", effect);
    }
    if (def.effect == EFFECT_STATUS && (depth == 0 || one_in(inventor, 2)))
        node_put(inventor->arena, effect, "status", any_status(inventor, depth));
    if (def.effect == EFFECT_AURA) draw(inventor, &effect_schema, "haste", effect);
    if (def.effect == EFFECT_EXPLODE) draw(inventor, &effect_schema, "radius", effect);
    if (def.effect == EFFECT_CURE) {
        Node *tags = make(inventor, NODE_LIST);
        const char *tag = status_kinds[rng_below(inventor->rng, STATUS_COUNT)].info.id;
        node_append(inventor->arena, tags, node_make(inventor->arena, NODE_SCALAR, tag, NULL));
        node_put(inventor->arena, effect, "cures", tags);
    }
    draw_some(inventor, &effect_schema, &def, 4, effect);
    return effect;
}

static Node *any_ability(const Inventor *inventor, int depth) {
    static const char *const odd_keys[] = {"pick", "targets", "uses", "fatal", "radius"};
    static const char *const blocks[] = {"if", "chain"};
    Node *ability = make(inventor, NODE_MAP), *effects = make(inventor, NODE_LIST);
    if (!one_in(inventor, 4)) draw(inventor, &ability_schema, "trigger", ability);
    draw(inventor, &ability_schema, "target", ability);
    node_printf(inventor->arena, ability, "range", "%d", 3 + rng_below(inventor->rng, 20));
    node_printf(inventor->arena, ability, "cooldown", "%g", 0.5 * rng_below(inventor->rng, 8));
    for (int i = 0; i < COUNT_OF(odd_keys); i++)
        if (one_in(inventor, 6)) draw(inventor, &ability_schema, odd_keys[i], ability);
    for (int i = 0; i < COUNT_OF(blocks); i++) {
        if (!one_in(inventor, 4)) continue;
        Node *block = make(inventor, NODE_MAP);
        draw_some(inventor, schema_field(&ability_schema, blocks[i])->schema, NULL, 4, block);
        node_put(inventor->arena, ability, blocks[i], block);
    }
    for (int count = 1 + rng_below(inventor->rng, MOST_EFFECTS); count; count--)
        node_append(inventor->arena, effects, any_effect(inventor, depth));
    node_put(inventor->arena, ability, "effects", effects);
    return ability;
}

static Node *any_abilities(const Inventor *inventor, int depth) {
    Node *list = make(inventor, NODE_LIST);
    int wanted = 1 + rng_below(inventor->rng, MOST_ABILITIES);
    for (int attempt = 0; attempt < ATTEMPTS && list->count < wanted; attempt++) {
        Node *ability = any_ability(inventor, depth);
        if (case_loads(inventor->catalog, &ability_schema, ability))
            node_append(inventor->arena, list, ability);
    }
    return list;
}

Node *case_invent_abilities(const Catalog *catalog, Rng *rng, Arena *arena) {
    return any_abilities(&(Inventor){catalog, rng, arena}, 0);
}

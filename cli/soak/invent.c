// Makes up abilities and statuses, in combinations that no file has.
#include "cli/soak/maker.h"
#include "units/status_def.h"
#include "units/unit_def.h"

enum { ATTEMPTS = 12, MOST_ABILITIES = 3, MOST_EFFECTS = 3, MOST_DEPTH = 2 };

static Node *any_abilities(Maker *maker, int depth);

static Node *any_status(Maker *maker, int depth) {
    Node *status = maker_node(maker, NODE_MAP);
    maker_draw_some(maker, &status_schema, 4, status);
    if (depth < MOST_DEPTH && maker_one_in(maker, 3))
        node_put(maker->arena, status, "abilities", any_abilities(maker, depth + 1));
    return status;
}

static Node *any_effect(Maker *maker, int depth) {
    Node *effect = maker_node(maker, NODE_MAP);
    EffectDef def = {.effect = (Effect)(1 + rng_below(&maker->rng, EFFECT_COUNT - 1))};
    if (maker_one_in(maker, 6)) def.effect = EFFECT_STATUS; // it has the most to vary
    node_printf(maker->arena, effect, "effect", "%s", effect_name(def.effect));
    if (def.effect == EFFECT_SUMMON || def.effect == EFFECT_TRANSFORM) {
        bool twin = maker_one_in(maker, 5);
        node_printf(maker->arena, effect, "twin", twin ? "true" : "false");
        node_printf(maker->arena, effect, "unit", "none");
        if (!twin) maker_draw(maker, &effect_schema, "unit", effect);
    }
    if (def.effect == EFFECT_STATUS && maker_one_in(maker, 3))
        maker_draw(maker, &effect_schema, "status", effect);
    else if (def.effect == EFFECT_STATUS && (depth == 0 || maker_one_in(maker, 2)))
        node_put(maker->arena, effect, "status", any_status(maker, depth));
    if (def.effect == EFFECT_AURA) maker_draw(maker, &effect_schema, "haste", effect);
    if (def.effect == EFFECT_EXPLODE) maker_draw(maker, &effect_schema, "radius", effect);
    if (def.effect == EFFECT_CURE) maker_draw(maker, &effect_schema, "cures", effect);
    for (int i = 0; i < effect_schema.field_count; i++) {
        const Field *field = &effect_schema.fields[i];
        if (!node_get(effect, field->name) && effect_takes(&def, field) && maker_one_in(maker, 4))
            maker_draw(maker, &effect_schema, field->name, effect);
    }
    return effect;
}

static Node *any_ability(Maker *maker, int depth) {
    static const char *const odd_keys[] = {"pick",   "targets", "uses",     "fatal",
                                           "radius", "after",   "min_range"};
    static const char *const blocks[] = {"if", "chain"};
    Node *ability = maker_node(maker, NODE_MAP), *effects = maker_node(maker, NODE_LIST);
    if (!maker_one_in(maker, 4)) maker_draw(maker, &ability_schema, "trigger", ability);
    maker_draw(maker, &ability_schema, "target", ability);
    node_printf(maker->arena, ability, "range", "%d", 3 + rng_below(&maker->rng, 20));
    node_printf(maker->arena, ability, "cooldown", "%g", 0.5 * rng_below(&maker->rng, 8));
    for (int i = 0; i < COUNT_OF(odd_keys); i++)
        if (maker_one_in(maker, 6)) maker_draw(maker, &ability_schema, odd_keys[i], ability);
    for (int i = 0; i < COUNT_OF(blocks); i++) {
        if (!maker_one_in(maker, 4)) continue;
        Node *block = maker_node(maker, NODE_MAP);
        maker_draw_some(maker, schema_field(&ability_schema, blocks[i])->schema, 4, block);
        node_put(maker->arena, ability, blocks[i], block);
    }
    for (int count = 1 + rng_below(&maker->rng, MOST_EFFECTS); count; count--)
        node_append(maker->arena, effects, any_effect(maker, depth));
    node_put(maker->arena, ability, "effects", effects);
    return ability;
}

static Node *any_abilities(Maker *maker, int depth) {
    Node *list = maker_node(maker, NODE_LIST);
    int wanted = 1 + rng_below(&maker->rng, MOST_ABILITIES);
    for (int attempt = 0; attempt < ATTEMPTS && list->count < wanted; attempt++) {
        Node *ability = any_ability(maker, depth);
        if (case_loads(maker->catalog, &ability_schema, ability))
            node_append(maker->arena, list, ability);
    }
    return list;
}

Node *maker_abilities(Maker *maker) {
    return any_abilities(maker, 0);
}

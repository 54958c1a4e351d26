// What stands between a blow and the flesh.
#include "units/harm_stages.h"

// The unbroken pieces on a part, outermost first.
typedef struct Layers {
    int slots[UNIT_MAX_ARMOR];
    const ArmorDef *defs[UNIT_MAX_ARMOR];
    int count;
} Layers;

static Layers layers_on(const Unit *unit, int part) {
    Layers layers = {0};
    for (int i = 0; i < unit->def->armor.count; i++) {
        if (unit->condition.durability[i] <= 0 || !(unit->condition.covers[i] >> part & 1))
            continue;
        layers.slots[layers.count] = i;
        layers.defs[layers.count++] = unit->def->armor.items[i].def;
    }
    return layers;
}

void protection_reduce(Blow *blow) {
    Layers layers = layers_on(blow->victim, blow->part);
    float kept = 1 - blow->victim->def->traits.reduction;
    for (int i = 0; i < layers.count; i++)
        kept *= 1 - layers.defs[i]->reduction;
    blow->figures.groups |= FIGURES_REDUCTION;
    blow->figures.reduction = 1 - kept;
    blow->figures.damage *= kept;
}

// Takes a blow through one layer and wears it.
static DamageSplit meet_layer(Blow *blow, const Layers *layers, int index, DamageSplit shares) {
    const ArmorDef *armor = layers->defs[index];
    LayerFigures layer = {armor_resistance(armor, blow->damage_def->penetration), armor->padding,
                          armor_wear(armor, shares.through)};
    if (blow->figures.layer_count < UNIT_MAX_ARMOR)
        blow->figures.layers[blow->figures.layer_count++] = layer;
    float *durability = &blow->victim->condition.durability[layers->slots[index]];
    *durability = maxf(0, *durability - layer.wear);
    if (*durability <= 0)
        harm_event(blow->field, blow->victim, EVENT_ARMOR_BREAK, armor->info.id,
                   blow->hit->attacker)
            ->point = blow->hit->point;
    return armor_absorb(armor, shares, blow->damage_def->penetration);
}

// The cut and blunt joules of a blow that starts at layer `first`, with no wear.
static float foresee(const Blow *blow, const Layers *layers, int first, float critical) {
    DamageSplit shares = {.through = blow->figures.damage};
    for (int i = first; i < layers->count; i++)
        shares = armor_absorb(layers->defs[i], shares, blow->damage_def->penetration);
    shares = armor_reach_flesh(shares, blow->damage_def->penetration);
    return shares.cut * critical + shares.blunt;
}

// Returns how many layers a critical skips, and sets its factor. The tightest gap that the point
// found sets the surplus.
static int try_critical(Blow *blow, const Layers *layers) {
    HitFigures *figures = &blow->figures;
    figures->critical = 1;
    if (!blow->damage_def->precise || figures->attack <= 1) return 0;
    float surplus = figures->attack - 1;
    int skipped = 0;
    for (; skipped < layers->count && figures->attack - 1 > layers->defs[skipped]->coverage;
         skipped++)
        surplus = minf(surplus, figures->attack - 1 - layers->defs[skipped]->coverage);
    float critical = 1 + blow->field->rules->skill.critical * surplus;
    if ((skipped == 0 && layers->count > 0) ||
        foresee(blow, layers, skipped, critical) < foresee(blow, layers, 0, 1))
        return 0;
    figures->critical = critical;
    return skipped;
}

void protection_layers(Blow *blow, bool bare) {
    HitFigures *figures = &blow->figures;
    Layers layers = bare ? (Layers){0} : layers_on(blow->victim, blow->part);
    if (!bare && blow->victim->def->traits.reduction > 0) {
        figures->groups |= FIGURES_REDUCTION;
        figures->reduction = blow->victim->def->traits.reduction;
        figures->damage *= 1 - figures->reduction;
    }
    int skipped = try_critical(blow, &layers);
    DamageSplit shares = {.through = figures->damage};
    for (int i = skipped; i < layers.count; i++)
        shares = meet_layer(blow, &layers, i, shares);
    shares = armor_reach_flesh(shares, blow->damage_def->penetration);
    figures->groups |= FIGURES_ARMOR;
    figures->penetration = blow->damage_def->penetration;
    figures->skipped = (float)skipped;
    figures->through = shares.through;
    figures->cut = shares.cut * figures->critical;
    figures->blunt = shares.blunt;
    figures->imbalance = shares.imbalance;
    figures->damage = figures->cut + figures->blunt;
}

DamageSplit protection_shield(Blow *blow, float joules) {
    Unit *victim = blow->victim;
    Layers layers = layers_on(victim, ARMOR_SHIELD);
    if (layers.count == 0) return (DamageSplit){.imbalance = joules / 2};
    DamageSplit shares = {.through = joules};
    for (int i = 0; i < layers.count; i++)
        shares = meet_layer(blow, &layers, i, shares);
    blow->figures.layer_count = 0;

    if (layers_on(victim, ARMOR_SHIELD).count > 0) return shares;
    for (Side side = SIDE_RIGHT; side <= SIDE_LEFT; side++)
        if (harm_holds(&victim->weapons[side]) && victim->weapons[side].def->kind == WEAPON_SHIELD)
            harm_disarm(blow->field, victim, side);
    return shares;
}

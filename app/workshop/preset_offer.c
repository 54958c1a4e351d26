// Which presets a unit has, which would fit it, and which are still to be won.
#include "app/workshop/preset_stock.h"

#include <string.h>

static const float LEAST_THROWER_KG = 125; // any lighter cannot lift a man with his gear

// The unit, with the marks of what it has in one slot.
typedef struct Wearer {
    const UnitDef *unit;
    const char *mark;
    const char **powers;
    int warnings; // that the loader gives it already
} Wearer;

static Wearer size_up(const Presets *presets, PresetSlot slot, const UnitDef *unit, Arena *arena) {
    Wearer wearer = {unit, "", ARENA_NEW(arena, const char *, unit->abilities.count), 0};
    const WeaponDef *weapon = unit->weapon.def;
    if (slot == PRESET_SHOT && weapon && weapon->shot)
        wearer.mark = preset_shot_mark(weapon, arena);
    if (slot == PRESET_VOICE) wearer.mark = preset_mark(&voice_schema, &unit->voice, arena);
    for (int i = 0; slot == PRESET_POWER && i < unit->abilities.count; i++)
        wearer.powers[i] = preset_mark(&ability_schema, &unit->abilities.items[i], arena);
    preset_loads(presets, unit, &wearer.warnings);
    return wearer;
}

// One that was altered for a unit keeps the id of what it was made from.
static bool same_id(const void *a, const void *b) {
    return a && b ? !strcmp(((const DefInfo *)a)->id, ((const DefInfo *)b)->id) : a == b;
}

static bool same_weapon(const WeaponDef *a, const WeaponDef *b) {
    return same_id(a, b) && (!a || !strcmp(a->name, b->name));
}

static bool same_unit(const UnitDef *a, const UnitDef *b) {
    return same_id(a, b) && (!a || !strcmp(a->name, b->name));
}

static bool has_powers(const Wearer *wearer, const Stocked *stocked) {
    for (int i = 0; i < ((const UnitDef *)stocked->preset.def)->abilities.count; i++) {
        bool found = false;
        for (int k = 0; k < wearer->unit->abilities.count; k++)
            found |= !strcmp(wearer->powers[k], stocked->powers[i]);
        if (!found) return false;
    }
    return true;
}

static bool is_worn(const Wearer *wearer, const Stocked *stocked) {
    const UnitDef *unit = wearer->unit, *other = stocked->preset.def;
    const void *def = stocked->preset.def;
    switch (stocked->preset.slot) {
    case PRESET_BODY:
        return same_id(unit->skeleton.def, other->skeleton.def) && unit->scale == other->scale &&
               unit->girth == other->girth;
    case PRESET_WEAPON:
        return same_weapon(unit->weapon.def, def);
    case PRESET_OFFHAND:
        return same_weapon(unit->offhand.def, def);
    case PRESET_ARMOR:
        for (int i = 0; i < unit->armor.count; i++)
            if (same_id(unit->armor.items[i].def, def)) return true;
        return false;
    case PRESET_MOUNT:
        return same_unit(unit->mount.def, other);
    case PRESET_GAIT:
        return same_id(unit->gait.def, def);
    case PRESET_CHARACTER:
        return same_id(unit->character.def, def);
    case PRESET_POWER:
        return has_powers(wearer, stocked);
    default:
        return !strcmp(wearer->mark, stocked->mark);
    }
}

// Once saved, a unit that named itself would make a loop, which its own file alone does not show.
static bool is_itself(const UnitDef *unit, const UnitDef *other) {
    return other && !unit->info.shipped && same_id(unit, other);
}

static bool power_suits(const UnitDef *unit, AbilityList abilities) {
    const SkeletonDef *skeleton = unit->skeleton.def;
    float mass = isnan(unit->mass) ? preset_usual_mass(unit->scale) : unit->mass;
    bool armed = unit->weapon.def || unit->offhand.def;
    for (const AbilityDef *ability = abilities.items; ability < abilities.items + abilities.count;
         ability++) {
        if (!armed && (ability->trigger == TRIGGER_HIT || ability->trigger == TRIGGER_BLOCK))
            return false;
        for (int i = 0; i < ability_effect_count(ability); i++) {
            const EffectDef *effect = ability_effect(ability, i);
            if ((effect->effect == EFFECT_THROW && mass < LEAST_THROWER_KG) ||
                (effect->effect == EFFECT_LEAP && !skeleton->legs.count) ||
                is_itself(unit, effect->unit.def))
                return false;
        }
    }
    return true;
}

// An engine's shot is too much for a hand, and an arm that hurls needs a ball in its cup.
static bool shot_suits(const WeaponDef *weapon, const WeaponDef *donor) {
    return weapon && weapon->shot && (weapon->mount || !donor->mount) &&
           (weapon->shot->release != RELEASE_HURL || donor->shot->radius > 0) &&
           (weapon->shot->release == RELEASE_HURL || donor->shot->release != RELEASE_HURL);
}

// What the loader would take, and yet would be of no use.
static bool suits(const UnitDef *unit, const UnitPreset *preset) {
    const WeaponDef *weapon = preset->def;
    if (!preset->def) return true;
    switch (preset->slot) {
    case PRESET_WEAPON:
        return weapon->kind != WEAPON_SHIELD;
    case PRESET_OFFHAND:
        return !weapon->mount && !weapon->strung && weapon->second_hand == 0 &&
               !(unit->weapon.def && unit->weapon.def->strung);
    case PRESET_SHOT:
        return shot_suits(unit->weapon.def, weapon);
    case PRESET_MOUNT:
        return unit->skeleton.def->upright && unit->skeleton.def->legs.count &&
               !is_itself(unit, preset->def);
    case PRESET_GAIT:
        return unit->skeleton.def->legs.count > 0;
    case PRESET_POWER:
        return power_suits(unit, ((const UnitDef *)preset->def)->abilities);
    default:
        return true;
    }
}

static bool fits(const Presets *presets, const Wearer *wearer, const UnitPreset *preset) {
    if (!suits(wearer->unit, preset)) return false;
    Arena arena = {0};
    UnitDef tried = *wearer->unit;
    presets_apply(presets, preset, &tried, &arena);
    int warnings;
    bool loads = preset_loads(presets, &tried, &warnings);
    arena_free(&arena);
    return loads && warnings <= wearer->warnings;
}

static const Lock *lock_on(const Locks *locks, const Schema *kind, const void *def) {
    return def ? locks_find(locks, kind, def) : NULL;
}

// A unit's part is locked with that unit, and with any prize that it would bring along.
static const Lock *lock_of_part(const Locks *locks, PresetSlot slot, const UnitDef *unit) {
    const Lock *lock = lock_on(locks, &unit_schema, unit);
    if (!lock && slot == PRESET_BODY) lock = lock_on(locks, &weapon_schema, unit->weapon.def);
    if (!lock && slot == PRESET_BODY) lock = lock_on(locks, &weapon_schema, unit->offhand.def);
    for (int i = 0; slot == PRESET_BODY && i < unit->crew.count && !lock; i++)
        lock = lock_on(locks, &unit_schema, unit->crew.items[i].def);
    for (int i = 0; slot == PRESET_POWER && i < unit->abilities.count; i++)
        for (int k = 0; k < ability_effect_count(&unit->abilities.items[i]) && !lock; k++)
            lock = lock_on(locks, &unit_schema,
                           ability_effect(&unit->abilities.items[i], k)->unit.def);
    return lock;
}

static const Lock *lock_of(const Locks *locks, const UnitPreset *preset) {
    switch (preset->slot) {
    case PRESET_WEAPON:
    case PRESET_OFFHAND:
    case PRESET_SHOT:
        return lock_on(locks, &weapon_schema, preset->def);
    case PRESET_ARMOR:
        return lock_on(locks, &armor_schema, preset->def);
    case PRESET_BODY:
    case PRESET_MOUNT:
    case PRESET_POWER:
        return preset->def ? lock_of_part(locks, preset->slot, preset->def) : NULL;
    default:
        return NULL;
    }
}

const char *presets_name(const Presets *presets, PresetSlot slot, const void *part,
                         const char *otherwise) {
    Arena arena = {0};
    const char *mark =
        slot == PRESET_SHOT
            ? preset_shot_mark(part, &arena)
            : preset_mark(slot == PRESET_VOICE ? &voice_schema : &ability_schema, part, &arena);
    const char *name = NULL;
    for (int i = 0; i < presets->slots[slot].count && !name; i++) {
        const Stocked *stocked = &presets->slots[slot].items[i];
        if (!strcmp(mark, stocked->powers ? stocked->powers[0] : stocked->mark))
            name = stocked->preset.name;
    }
    arena_free(&arena);
    return name ? name : otherwise;
}

Offers presets_offer(const Presets *presets, PresetSlot slot, const UnitDef *unit,
                     const Locks *locks, Arena *arena) {
    Arena marks = {0};
    Wearer wearer = size_up(presets, slot, unit, &marks);
    Offers offers = {ARENA_NEW(arena, PresetOffer, presets->slots[slot].count), 0};
    for (int i = 0; i < presets->slots[slot].count; i++) {
        const Stocked *stocked = &presets->slots[slot].items[i];
        const UnitPreset *preset = &stocked->preset;
        bool worn = is_worn(&wearer, stocked);
        if (worn || fits(presets, &wearer, preset))
            offers.items[offers.count++] = (PresetOffer){preset, lock_of(locks, preset), worn};
    }
    arena_free(&marks);
    return offers;
}

// Puts a preset on a unit, and takes one off.
#include "app/workshop/preset_stock.h"

#include <string.h>

static bool shoots(const UnitDef *unit) {
    return (unit->weapon.def && unit->weapon.def->shot) ||
           (unit->offhand.def && unit->offhand.def->shot);
}

static bool has_shield(const UnitDef *unit) {
    return (unit->weapon.def && unit->weapon.def->kind == WEAPON_SHIELD) ||
           (unit->offhand.def && unit->offhand.def->kind == WEAPON_SHIELD);
}

static bool armor_suits(const UnitDef *unit, const ArmorDef *armor) {
    return !armor_misfit(armor, unit->skeleton.def) &&
           (has_shield(unit) || armor_parts(armor, unit->skeleton.def) != 1u << ARMOR_SHIELD);
}

// Keeps what suits the unit, but for `shed`, and leaves room for one more.
static void sift_armor(UnitDef *unit, const char *shed, Arena *arena) {
    ArmorRef *kept = ARENA_NEW(arena, ArmorRef, unit->armor.count + 1);
    int count = 0;
    for (int i = 0; i < unit->armor.count; i++) {
        const ArmorDef *armor = unit->armor.items[i].def;
        if (armor_suits(unit, armor) && !(shed && !strcmp(armor->info.id, shed)))
            kept[count++].def = armor;
    }
    unit->armor.items = kept;
    unit->armor.count = count;
}

// Plate goes over mail, and mail over cloth.
static void wear(UnitDef *unit, const ArmorDef *armor, Arena *arena) {
    sift_armor(unit, armor->info.id, arena);
    int place = unit->armor.count++;
    for (; place > 0 && unit->armor.items[place - 1].def->kind > armor->kind; place--)
        unit->armor.items[place] = unit->armor.items[place - 1];
    unit->armor.items[place].def = armor;
}

static bool is_among(const AbilityDef *ability, AbilityList list) {
    Arena arena = {0};
    const char *mark = list.count ? preset_mark(&ability_schema, ability, &arena) : "";
    bool found = false;
    for (int i = 0; i < list.count && !found; i++)
        found = !strcmp(mark, preset_mark(&ability_schema, &list.items[i], &arena));
    arena_free(&arena);
    return found;
}

// Likewise, and leaves room for as many as are shed.
static void sift_abilities(UnitDef *unit, AbilityList shed, Arena *arena) {
    AbilityList kept = {ARENA_NEW(arena, AbilityDef, unit->abilities.count + shed.count), 0};
    for (int i = 0; i < unit->abilities.count; i++) {
        const AbilityDef *ability = &unit->abilities.items[i];
        if ((ability->trigger != TRIGGER_SHOT_LANDS || shoots(unit)) &&
            !gesture_misfit(ability->gesture.def, unit->skeleton.def) && !is_among(ability, shed))
            kept.items[kept.count++] = *ability;
    }
    unit->abilities = kept;
}

static bool leaps(const UnitDef *unit) {
    for (int i = 0; i < unit->abilities.count; i++)
        for (int k = 0; k < ability_effect_count(&unit->abilities.items[i]); k++)
            if (ability_effect(&unit->abilities.items[i], k)->effect == EFFECT_LEAP) return true;
    return false;
}

void presets_drop_ability(UnitDef *unit, int index, Arena *arena) {
    AbilityList before = unit->abilities;
    bool leapt = leaps(unit);
    unit->abilities = (AbilityList){ARENA_NEW(arena, AbilityDef, before.count), 0};
    for (int i = 0; i < before.count; i++)
        if (i != index) unit->abilities.items[unit->abilities.count++] = before.items[i];
    for (int i = unit->abilities.count - 1; leapt && !leaps(unit) && i >= 0; i--)
        if (unit->abilities.items[i].trigger == TRIGGER_LANDING)
            presets_drop_ability(unit, i, arena);
}

static void empower(UnitDef *unit, AbilityList abilities, Arena *arena) {
    sift_abilities(unit, abilities, arena);
    for (int i = 0; i < abilities.count; i++)
        unit->abilities.items[unit->abilities.count++] = abilities.items[i];
}

// Takes off what has lost its use with a change of weapon or of body.
static void tidy(UnitDef *unit, Arena *arena) {
    if (!unit->weapon.def) unit->deflect = NULL;
    if (unit->tactic == TACTIC_SKIRMISH && !shoots(unit)) unit->tactic = TACTIC_CLOSE;
    sift_armor(unit, NULL, arena);
    sift_abilities(unit, (AbilityList){0}, arena);
}

// The weapon keeps its shape and its way of sending a shot off. All that comes of a hit is the
// shot's.
static const WeaponDef *load_with(const WeaponDef *weapon, const WeaponDef *donor, Arena *arena) {
    ShotDef *shot = ARENA_NEW(arena, ShotDef, 1);
    *shot = *donor->shot;
    shot->release = weapon->shot->release;
    shot->draw = weapon->shot->draw;
    WeaponDef *loaded = ARENA_NEW(arena, WeaponDef, 1);
    *loaded = *weapon;
    loaded->shot = shot;
    loaded->multiplier = donor->multiplier;
    loaded->hardness = donor->hardness;
    loaded->damage_def = donor->damage_def;
    loaded->cooldown = donor->cooldown;
    loaded->abilities = donor->abilities;
    loaded->sounds.hit = donor->sounds.hit;
    loaded->sounds.blast = donor->sounds.blast;
    return loaded;
}

// One that is fixed to a body is placed for that body alone.
static const WeaponDef *rearm(const WeaponDef *held, const WeaponDef *own,
                              const SkeletonDef *skeleton, Side side) {
    return held && !held->mount && skeleton->hands[side] >= 0 ? held : own;
}

// Gear is placed for one skeleton, so another brings its own.
static void take_skeleton(UnitDef *unit, const UnitDef *body) {
    const WeaponDef *right =
        rearm(unit->weapon.def, body->weapon.def, body->skeleton.def, SIDE_RIGHT);
    unit->offhand.def =
        rearm(unit->offhand.def, right == body->weapon.def ? body->offhand.def : NULL,
              body->skeleton.def, SIDE_LEFT);
    unit->weapon.def = right;
    unit->skeleton = body->skeleton;
    unit->gait = body->gait;
    unit->character = body->character;
    unit->tactic = body->tactic;
    unit->speed = body->speed;
    unit->tags = body->tags;
    unit->mount.def = NULL;
    unit->crew = body->crew;
    unit->needs_crew = body->needs_crew;
    unit->skin = body->skin;
    unit->opacity = body->opacity;
    unit->glow = body->glow;
    unit->eyes = body->eyes;
    unit->look = body->look;
}

static void take_body(const Presets *presets, UnitDef *unit, const UnitDef *body, Arena *arena) {
    if (unit->skeleton.def != body->skeleton.def) take_skeleton(unit, body);
    unit->scale = body->scale;
    unit->girth = body->girth;
    unit->mass = body->mass == preset_usual_mass(body->scale) ? NAN : body->mass;
    tidy(unit, arena);
    int warnings;
    if (unit_def_head_count(unit) == 1 || preset_loads(presets, unit, &warnings)) return;
    // It is now too heavy for its mount, or too light for its crew.
    unit->mount.def = NULL;
    unit->crew = body->crew;
    unit->needs_crew = body->needs_crew;
}

void presets_apply(const Presets *presets, const UnitPreset *preset, UnitDef *unit, Arena *arena) {
    const void *def = preset->def;
    switch (preset->slot) {
    case PRESET_BODY:
        take_body(presets, unit, def, arena);
        break;
    case PRESET_WEAPON:
    case PRESET_OFFHAND:
        *(preset->slot == PRESET_WEAPON ? &unit->weapon.def : &unit->offhand.def) = def;
        tidy(unit, arena);
        break;
    case PRESET_SHOT:
        if (unit->weapon.def && unit->weapon.def->shot)
            unit->weapon.def = load_with(unit->weapon.def, def, arena);
        break;
    case PRESET_ARMOR:
        wear(unit, def, arena);
        break;
    case PRESET_MOUNT:
        unit->mount.def = def;
        break;
    case PRESET_GAIT:
        unit->gait.def = def;
        break;
    case PRESET_CHARACTER:
        unit->character.def = def;
        break;
    case PRESET_VOICE:
        unit->voice = *(const VoiceDef *)def;
        break;
    default:
        empower(unit, ((const UnitDef *)def)->abilities, arena);
    }
}

void presets_remove(const Presets *presets, const UnitPreset *preset, UnitDef *unit, Arena *arena) {
    (void)presets;
    if (preset->slot == PRESET_ARMOR) sift_armor(unit, ((const DefInfo *)preset->def)->id, arena);
    if (preset->slot == PRESET_POWER)
        sift_abilities(unit, ((const UnitDef *)preset->def)->abilities, arena);
}

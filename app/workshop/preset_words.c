// What is said of a preset whose file says nothing.
#include "app/workshop/preset_stock.h"

#include "app/ui/phrases.h"
#include "app/ui/unit_words.h"

#include <ctype.h>
#include <string.h>

#define SAY(...) arena_printf(arena, __VA_ARGS__)
#define NUMBER(value) phrases_number(value, arena)

static const char *as_words(const char *id, Arena *arena) {
    char *words = SAY("%s", id);
    for (char *gap = words; (gap = strchr(gap, '_'));)
        *gap = ' ';
    words[0] = (char)toupper((unsigned char)words[0]);
    return words;
}

const char *preset_usual_name(PresetSlot slot, const void *def, Arena *arena) {
    const UnitDef *unit = def;
    switch (slot) {
    case PRESET_BODY:
        return as_words(unit->skeleton.def->info.id, arena);
    case PRESET_WEAPON:
    case PRESET_OFFHAND:
    case PRESET_SHOT:
        return ((const WeaponDef *)def)->name;
    case PRESET_ARMOR:
        if (((const ArmorDef *)def)->name[0]) return ((const ArmorDef *)def)->name;
        break;
    case PRESET_MOUNT:
        return unit->name;
    case PRESET_POWER:
        return unit_words_ability_name(unit->abilities.items);
    default:
        break;
    }
    return as_words(((const DefInfo *)def)->id, arena);
}

static const char *shot_words(const ShotDef *shot, Arena *arena) {
    Phrases ways = {0};
    phrases_add(&ways, SAY("carries %s m", NUMBER(shot->range)));
    if (shot->count > 1) phrases_add(&ways, SAY("goes %d at a time", shot->count));
    if (shot->homing > 0) phrases_add(&ways, "homes in");
    if (shot->bounce) phrases_add(&ways, "bounces");
    if (shot->returns) phrases_add(&ways, "comes back");
    if (shot->blast) phrases_add(&ways, "explodes");
    return SAY("Its shot %s.", phrases_join(&ways, "and", arena));
}

static const char *with_abilities(const char *text, const AbilityDef *abilities, int count,
                                  Arena *arena) {
    for (int i = 0; i < count; i++)
        text = SAY("%s%s%s", text, *text ? " " : "", unit_words_ability(&abilities[i], arena));
    return text;
}

static const char *weapon_words(const WeaponDef *weapon, Arena *arena) {
    const char *text = "Blocks blows and shots from the front.";
    if (weapon->shot) text = shot_words(weapon->shot, arena);
    if (weapon->kind == WEAPON_MELEE)
        text = SAY("%s %s m long, and weighs %s kg.",
                   weapon->swings.items[0].style == STYLE_THRUST ? "Thrusts, is" : "Is swung, is",
                   NUMBER(weapon_def_span(weapon)), NUMBER(weapon->mass));
    return with_abilities(text, weapon->abilities.items, weapon->abilities.count, arena);
}

static const char *armor_words(const ArmorDef *armor, Arena *arena) {
    Phrases parts = {0};
    for (int i = 0; i < armor->parts.count && i < PHRASES_MOST; i++)
        phrases_add(&parts, armor->parts.items[i]);
    return SAY("Covers the %s, and weighs %s kg.", phrases_join(&parts, "and", arena),
               NUMBER(armor->mass));
}

const char *preset_usual_about(PresetSlot slot, const void *def, Arena *arena) {
    const UnitDef *unit = def;
    switch (slot) {
    case PRESET_BODY:
        return SAY("Stands %s m tall, and weighs %s kg.",
                   NUMBER(unit->skeleton.def->height * unit->scale), NUMBER(unit->mass));
    case PRESET_WEAPON:
    case PRESET_OFFHAND:
    case PRESET_SHOT:
        return weapon_words(def, arena);
    case PRESET_ARMOR:
        return armor_words(def, arena);
    case PRESET_MOUNT:
        return SAY("Goes at %s m/s, and has %s health.", NUMBER(unit->speed), NUMBER(unit->health));
    case PRESET_GAIT:
        return SAY("Takes %s steps a second at a walk.", NUMBER(((const GaitDef *)def)->cadence));
    case PRESET_CHARACTER:
        return "Has its own ways of waiting, flinching and cheering.";
    case PRESET_VOICE:
        return "Has its own way of crying out.";
    default:
        return with_abilities("", unit->abilities.items, unit->abilities.count, arena);
    }
}

#include "units/character.h"

#include <string.h>

#define GESTURE(Struct, member) FIELD(Struct, member, REF), .schema = &gesture_schema
#define POWER(key, effect)                                                                         \
    .name = (key), .offset = offsetof(PowersDef, of[effect]), .type = FIELD_REF,                   \
    .schema = &gesture_schema

static const Field reflex_fields[] = {
    {GESTURE(ReflexesDef, stumble), .help = "While it loses its balance or falls over"},
    {GESTURE(ReflexesDef, flail), .help = "In the air"},
    {GESTURE(ReflexesDef, roll), .help = "As it rolls to its right, on to its front"},
    {GESTURE(ReflexesDef, rise),
     .help = "From lying on its front. It has no lift until the gesture's `release`"},
};
static const Schema reflexes_schema = {SCHEMA(ReflexesDef, reflex_fields), .name = "reflexes",
                                       .help = "The gestures that a body makes unasked"};

static const Field move_fields[] = {
    {GESTURE(MovesDef, overhead), .help = "With a cut from within 30 degrees of overhead"},
    {GESTURE(MovesDef, forehand), .help = "With a cut from the weapon's own side"},
    {GESTURE(MovesDef, backhand), .help = "With a cut from the other side"},
    {GESTURE(MovesDef, thrust), .help = "With a thrust"},
    {GESTURE(MovesDef, toss), .help = "With a throw"},
    {GESTURE(MovesDef, charge), .help = "With a couched weapon"},
    {GESTURE(MovesDef, guard), .help = "Between blows, with an enemy near"},
    {GESTURE(MovesDef, draw), .help = "While it draws a bow"},
    {GESTURE(MovesDef, aim), .help = "While it aims a gun"},
    {GESTURE(MovesDef, nock), .help = "After a shot from a bow"},
    {GESTURE(MovesDef, reload), .help = "After a shot from a gun"},
    {GESTURE(MovesDef, rummage), .help = "After a throw"},
};
static const Schema moves_schema = {SCHEMA(MovesDef, move_fields), .name = "moves",
                                    .help = "The gestures for a weapon that names none"};

static const Field power_fields[] = {
    {POWER("heal", EFFECT_HEAL), .help = "For healing"},
    {POWER("aura", EFFECT_AURA), .help = "For an aura"},
    {POWER("leap", EFFECT_LEAP), .help = "For a leap, which leaves the ground at the `release`"},
    {POWER("hover", EFFECT_HOVER), .help = "For taking off"},
    {POWER("throw", EFFECT_THROW), .help = "With the victim in its left hand, until the `release`"},
    {POWER("summon", EFFECT_SUMMON), .help = "For a summons"},
    {POWER("explode", EFFECT_EXPLODE), .help = "For blowing up"},
    {POWER("burn", EFFECT_BURN), .help = "For setting alight"},
    {POWER("freeze", EFFECT_FREEZE), .help = "For freezing"},
    {POWER("knock_back", EFFECT_KNOCK_BACK), .help = "For a shove"},
};
static const Schema powers_schema = {SCHEMA(PowersDef, power_fields), .name = "powers",
                                     .help = "The gestures for an ability that names none"};

static const Field fields[] = {
    {FIELD(CharacterDef, fidgets, REF), .schema = &gesture_schema, .most = CHARACTER_MAX_CHOICES,
     .help = "One of these now and then, when it has nothing to do"},
    {FIELD(CharacterDef, cheers, REF), .schema = &gesture_schema, .most = CHARACTER_MAX_CHOICES,
     .help = "One after another of these, when its team has won"},
    {FIELD(CharacterDef, fright, REF), .schema = &gait_schema, .help = "Its gait when it flees"},
    {GESTURE(CharacterDef, flinch), .help = "When it is struck"},
    {GESTURE(CharacterDef, clutch), .help = "When it is struck hard"},
    {GESTURE(CharacterDef, ail), .help = "Between blows, while it is badly hurt"},
    {GESTURE(CharacterDef, work), .help = "In a crew, while the engine reloads"},
    {GESTURE(CharacterDef, brace), .help = "In a crew, as the engine is about to shoot"},
    {FIELD(CharacterDef, reflexes, BLOCK), .schema = &reflexes_schema,
     .help = "Falling and getting up"},
    {FIELD(CharacterDef, moves, BLOCK), .schema = &moves_schema, .help = "Using weapons"},
    {FIELD(CharacterDef, powers, BLOCK), .schema = &powers_schema, .help = "Using abilities"},
};

const Schema character_schema = {SCHEMA(CharacterDef, fields), .name = "character",
                                 .folder = "characters", .shares_folder = true,
                                 .help = "Which gesture a unit makes on each occasion."};

static const char *misfit_in(const Schema *schema, const char *def, const SkeletonDef *skeleton) {
    const char *part = NULL;
    for (const Field *field = schema->fields; !part && field < schema->fields + schema->field_count;
         field++) {
        const char *member = def + field->offset;
        if (field->type == FIELD_BLOCK) part = misfit_in(field->schema, member, skeleton);
        if (field->schema != &gesture_schema) continue;
        GestureChoice choice = {(GestureRef *)member, 1};
        if (field->most) memcpy(&choice, member, sizeof choice);
        for (int i = 0; !part && i < choice.count; i++)
            part = gesture_misfit(choice.items[i].def, skeleton);
    }
    return part;
}

const char *character_misfit(const CharacterDef *def, const SkeletonDef *skeleton) {
    return misfit_in(&character_schema, (const char *)def, skeleton);
}

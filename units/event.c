#include "units/event.h"

#include <stdio.h>

// The keys under which an event's members are written; NULL leaves one out.
typedef struct EventKeys {
    const char *type, *unit, *other, *name, *size;
} EventKeys;

static const EventKeys event_keys[EVENT_TYPE_COUNT] = {
    [EVENT_SWING] = {"swing", "unit", NULL, "weapon", NULL},
    [EVENT_SHOT] = {"shot", "unit", NULL, "weapon", NULL},
    [EVENT_HIT] = {"hit", "victim", "attacker", "weapon", NULL},
    [EVENT_BLOCK] = {"block", "unit", "attacker", "weapon", NULL},
    [EVENT_DEFLECT] = {"deflect", "unit", "attacker", "weapon", NULL},
    [EVENT_KNOCKDOWN] = {"knockdown", "unit", NULL, NULL, NULL},
    [EVENT_LAUNCH] = {"launch", "unit", "attacker", NULL, "speed"},
    [EVENT_DEATH] = {"death", "unit", "killer", "cause", NULL},
    [EVENT_SPARK] = {"spark", "unit", NULL, "weapon", NULL},
    [EVENT_BLAST] = {"blast", "unit", NULL, "weapon", "radius"},
    [EVENT_BOUNCE] = {"bounce", "unit", NULL, NULL, "speed"},
    [EVENT_SMASH] = {"smash", "unit", NULL, "thing", "speed"},
    [EVENT_LAND] = {"land", "unit", NULL, NULL, "speed"},
    [EVENT_PARRY] = {"parry", "unit", NULL, NULL, NULL},
    [EVENT_DODGE] = {"dodge", "unit", NULL, NULL, NULL},
    [EVENT_MISS] = {"miss", "unit", "attacker", "weapon", NULL},
    [EVENT_ARMOR_BREAK] = {"armor_break", "unit", "attacker", "armor", NULL},
    [EVENT_DISARM] = {"disarm", "unit", NULL, "weapon", NULL},
    [EVENT_ABILITY] = {"ability", "unit", "target", "effect", "radius"},
    [EVENT_RECOVERY] = {"recovery", "unit", NULL, "cause", NULL},
    [EVENT_MESSAGE] = {"message", NULL, NULL, NULL, NULL},
    [EVENT_SKIPPED] = {"skipped", "unit", NULL, "cause", NULL},
};

typedef struct FigureKey {
    unsigned group;
    const char *key;
    size_t offset;
} FigureKey;

#define FIGURE(group, member)                                                                      \
    { FIGURES_##group, #member, offsetof(HitFigures, member) }

static const FigureKey figure_keys[] = {
    FIGURE(CONTACT, speed),       FIGURE(CONTACT, mass),
    FIGURE(CONTACT, force),       FIGURE(CONTACT, multiplier),
    FIGURE(CONTACT, quality),     FIGURE(CONTACT, scale),
    FIGURE(CONTACT, push),        FIGURE(CONTACT, damage),
    FIGURE(IMPULSE, impulse),     FIGURE(IMPULSE, contact_time),
    FIGURE(IMPULSE, gain),        FIGURE(FORCE, damage_per_newton),
    FIGURE(MUSCLE, muscle),       FIGURE(MUSCLE, striking_mass),
    FIGURE(ENERGY, joules),       FIGURE(SKILL, roll),
    FIGURE(SKILL, weapon_term),   FIGURE(SKILL, precision),
    FIGURE(SKILL, accuracy),      FIGURE(SKILL, reflex),
    FIGURE(SKILL, defence),       FIGURE(SKILL, attack),
    FIGURE(SKILL, directness),    FIGURE(REDUCTION, reduction),
    FIGURE(ARMOR, imparted),      FIGURE(ARMOR, penetration),
    FIGURE(ARMOR, skipped),       FIGURE(ARMOR, critical),
    FIGURE(ARMOR, through),       FIGURE(ARMOR, cut),
    FIGURE(ARMOR, blunt),         FIGURE(HEALTH, health),
    FIGURE(WOUND, toughness),     FIGURE(WOUND, fracture),
    FIGURE(WOUND, function),      FIGURE(TALLY, tally),
    FIGURE(IMBALANCE, imbalance), FIGURE(IMBALANCE, incapacitation),
    FIGURE(LAUNCH, stage),        FIGURE(LAUNCH, knockback),
    FIGURE(LAUNCH, growth),       FIGURE(LAUNCH, launch),
    FIGURE(LAUNCH, launch_speed), FIGURE(LAUNCH, hitstun),
};

const char *event_type_name(EventType type) {
    return event_keys[type].type;
}

static void visit_figures(const HitFigures *figures, EventVisitor *visitor, void *context) {
    for (int i = 0; i < COUNT_OF(figure_keys); i++)
        if (figures->groups & figure_keys[i].group)
            visitor(context, figure_keys[i].key, NULL,
                    *(const float *)((const char *)figures + figure_keys[i].offset));
    for (int i = 0; i < mini(figures->layer_count, UNIT_MAX_ARMOR); i++) {
        static const char *const names[] = {"resistance", "padding", "wear"};
        const LayerFigures *layer = &figures->layers[i];
        const float values[] = {layer->resistance, layer->padding, layer->wear};
        for (int k = 0; k < COUNT_OF(names); k++) {
            char key[EVENT_NAME_SIZE];
            snprintf(key, sizeof key, "%s_%d", names[k], i + 1);
            visitor(context, key, NULL, values[k]);
        }
    }
}

static double unit_number(int unit) {
    return unit == NO_OWNER ? (double)NAN : unit;
}

void event_visit(const Event *event, EventVisitor *visitor, void *context) {
    const EventKeys *keys = &event_keys[event->type];
    if (event->type == EVENT_MESSAGE) visitor(context, "text", event->text, 0);
    if (event->type == EVENT_SKIPPED) visitor(context, "cue", NULL, event->cue);
    if (keys->unit) visitor(context, keys->unit, NULL, unit_number(event->unit));
    if (keys->other) visitor(context, keys->other, NULL, unit_number(event->other));
    if (event->figures.groups) visitor(context, "part", event->part, 0);
    if (keys->name) visitor(context, keys->name, event->name, 0);
    if (keys->size) visitor(context, keys->size, NULL, event->size);
    visit_figures(&event->figures, visitor, context);
}

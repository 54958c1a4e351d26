// Things that happened in a tick. Events hold no pointers, so replays can keep them.
#pragma once

#include "base/memory.h"
#include "base/vec.h"

typedef enum EventType {
    EVENT_SWING,
    EVENT_SHOT,
    EVENT_HIT,
    EVENT_BLOCK,
    EVENT_DEFLECT,
    EVENT_KNOCKDOWN,
    EVENT_LAUNCH,
    EVENT_DEATH,
    EVENT_SPARK, // a blade or a projectile met scenery
    EVENT_BLAST,
    EVENT_BOUNCE,
    EVENT_SMASH,
    EVENT_LAND,
    EVENT_PARRY,
    EVENT_DODGE,
    EVENT_ARMOR_BREAK,
    EVENT_DISARM,
    EVENT_ABILITY,
    EVENT_RECOVERY,
    EVENT_TYPE_COUNT,
} EventType;

enum { EVENT_NAME_SIZE = 48 };

// The figures of each stage that a hit went through.
typedef struct HitFigures {
    float speed, force, multiplier, quality, damage;
} HitFigures;

typedef struct Event {
    EventType type;
    int tick;
    int unit;  // who did it or whom it befell; a hit's victim
    int other; // a hit's attacker, a death's killer, an ability's target; or NO_OWNER
    Vec3 point, direction;
    float size;                 // a speed in m/s; a blast's or an ability's radius in m
    char name[EVENT_NAME_SIZE]; // the weapon's id, a death's cause or an ability's effect
    char part[EVENT_NAME_SIZE];
    HitFigures figures;
} Event;

typedef ARRAY(Event) Events;

// Receives one named value of an event: `text` if that is not NULL, else `number`.
typedef void EventVisitor(void *context, const char *key, const char *text, double number);

// The event's `type` in --events.
const char *event_type_name(EventType type);

// Visits the fields that follow `t` and `type` in --events. A unit that is nobody is NAN.
void event_visit(const Event *event, EventVisitor *visitor, void *context);

// Writes a hit's sum as readable lines, each ending in a newline.
void event_explain(const Event *event, char *text, size_t size);

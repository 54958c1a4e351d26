// A unit in a battle, and the field on which units meet.
#pragma once

#include "units/event.h"
#include "units/mind.h"
#include "units/rules.h"
#include "units/unit_def.h"
#include "weapons/projectiles.h"
#include "world/world.h"

enum { MAX_TEAMS = 8 };

typedef struct Unit {
    int id, team;
    const UnitDef *def;
    bool alive;
    bool removed; // its bodies are gone: it left the map
    int carrier;  // the unit that it rides, or NO_OWNER
    int rider;    // the unit that steers it, or NO_OWNER
    Rng rng;
    Ragdoll body;
    Weapon weapons[2]; // by Side
    Mind mind;
    Intent intent;
    Condition condition;
    Fitness fitness; // for this tick
    Abilities abilities;
    float damage_dealt;
    int kills;
} Unit;

// A unit to be added at the end of the tick.
typedef struct Summons {
    const UnitDef *def;
    int team;
    Vec3 position;
    float facing;
} Summons;

// What the stages of a tick share. A parallel stage changes only its own unit.
typedef struct Battlefield {
    const RulesDef *rules;
    WeaponRules weapon_rules;
    const MapDef *map;
    World *world;
    Physics *physics;
    Projectiles *projectiles;
    struct Census *census;
    ARRAY(Unit) units;
    int tick;
    // This tick's. Only serial stages append here.
    Hits hits;
    Blasts blasts;
    Events events;
    ARRAY(Summons) summons;
} Battlefield;

// An event at the unit's centre in this tick, with nobody else in it.
Event unit_event(const Battlefield *field, const Unit *unit, EventType type, const char *name);

// Kills a unit, once, however often it is called. `killer` may be NO_OWNER. Serial.
void unit_kill(Battlefield *field, Unit *unit, const char *cause, int killer);

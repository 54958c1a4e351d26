#include "sim/cue_play.h"

#include <stdio.h>
#include <string.h>

static const char NO_SUCH_UNIT[] = "no_such_unit", DEAD[] = "dead", UNIT_LIMIT[] = "unit_limit";

static Event cue_event(const Battlefield *field, EventType type, int number) {
    return (Event){
        .type = type, .tick = field->tick, .unit = NO_OWNER, .other = NO_OWNER, .cue = number};
}

static void skip(Battlefield *field, int number, int unit, const char *cause) {
    Event event = cue_event(field, EVENT_SKIPPED, number);
    event.unit = unit;
    snprintf(event.name, sizeof event.name, "%s", cause);
    array_push(&field->events, event);
}

// Returns whether there was anything left to act on.
static bool act_on(Battlefield *field, const CueDef *cue, Unit *unit) {
    if (cue->hands_back) {
        unit->possessed = false;
        unit->control = (Intent){0};
        return true;
    }
    if (unit->removed) return false;
    bool alive = unit->alive, shoved = v3_length(cue->shove) > 0;
    if (cue->has_control && alive) {
        unit->possessed = true;
        unit->control = cue_intent(cue);
    }
    if (shoved)
        ragdoll_push(&unit->body, field->physics, unit->body.skeleton->torso,
                     unit_torso(field, unit)->pose.position, cue->shove, 1);
    unit->no_lift |= !cue->lift;
    unit->no_balance |= !cue->balance;
    if (cue->kill) unit_kill(field, unit, "script", NO_OWNER);
    return alive || shoved;
}

static void play_on_units(const CueDef *cue, int number, Spawner *spawner, Battlefield *field) {
    int count = clampi(field->units.count - cue->unit, 0, cue->count);
    bool acted = false;
    for (int id = cue->unit; id < cue->unit + count; id++)
        acted |= act_on(field, cue, &field->units.items[id]);
    if (cue->has_order) spawner_order(spawner, field, cue->unit, count, cue->order);
    if (count < cue->count)
        skip(field, number, NO_OWNER, NO_SUCH_UNIT);
    else if (!acted)
        skip(field, number, cue->unit, DEAD);
}

void cue_play(const CueDef *cue, int number, const BattleDef *def, Spawner *spawner,
              Battlefield *field) {
    if (cue->has_unit) {
        play_on_units(cue, number, spawner, field);
    } else if (cue->has_spawn) {
        if (!spawner_place_block(spawner, def, cue_team(def, cue->team), &cue->spawn, field))
            skip(field, number, NO_OWNER, UNIT_LIMIT);
    } else {
        Event event = cue_event(field, EVENT_MESSAGE, number);
        event.text = cue->message;
        array_push(&field->events, event);
    }
}

const char *cue_skip_reason(const Event *event) {
    if (!strcmp(event->name, UNIT_LIMIT)) return "the battle has no room for more units";
    return "it names a unit that has not arrived";
}

bool cue_is_shown(const Event *event) {
    return event->type == EVENT_MESSAGE ||
           (event->type == EVENT_SKIPPED && strcmp(event->name, DEAD) != 0);
}

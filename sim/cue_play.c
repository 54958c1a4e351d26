#include "sim/cue_play.h"

#include "sim/scenery.h"

#include <stdio.h>
#include <string.h>

static const char NO_SUCH_UNIT[] = "no_such_unit", DEAD[] = "dead", UNIT_LIMIT[] = "unit_limit";

static const float LEAST_SECONDS = 4, SECONDS_PER_BYTE = 0.05f; // on the screen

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
static bool act_on(Battlefield *field, Hand *hand, const CueDef *cue, Unit *unit) {
    if (cue->lets_go) {
        hand_release(hand, field, unit->id);
        return true;
    }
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
    if (cue->has_grab) hand_grab_unit(hand, field, unit, &cue->grab);
    if (shoved)
        ragdoll_push(&unit->body, field->physics, unit->body.skeleton->torso,
                     unit_torso(field, unit)->pose.position, cue->shove, 1);
    unit->no_lift |= !cue->lift;
    unit->no_balance |= !cue->balance;
    if (cue->kill) unit_kill(field, unit, "script", NO_OWNER);
    return alive || shoved || cue->has_grab;
}

typedef struct Performance {
    const CueDef *cue;
    Spawner *spawner;
    Hand *hand;
    Battlefield *field;
    int units; // that it has found
    bool acted;
} Performance;

static void play_on_run(void *context, int first, int count) {
    Performance *play = context;
    play->units += count;
    for (int id = first; id < first + count; id++)
        play->acted |= act_on(play->field, play->hand, play->cue, &play->field->units.items[id]);
    if (play->cue->has_order)
        spawner_order(play->spawner, play->field, first, count, play->cue->order);
}

Subject cue_subject(const CueDef *cue, const BattleDef *def) {
    if (*cue->team) return (Subject){NULL, 0, BATTLE_MAX_UNITS, 1u << cue_team(def, cue->team)};
    return (Subject){cue->group, cue->unit, cue->unit + cue->count, ~0u};
}

static void play_on_units(Performance play, int number, const BattleDef *def,
                          const GroupRuns *groups) {
    const CueDef *cue = play.cue;
    groups_visit(groups, play.field, cue_subject(cue, def), play_on_run, &play);
    if (play.units < cue->count)
        skip(play.field, number, NO_OWNER, NO_SUCH_UNIT);
    else if (!play.acted)
        skip(play.field, number, cue->has_unit ? cue->unit : NO_OWNER, DEAD);
}

static void play_on_things(const CueDef *cue, Battlefield *field) {
    const char *name = name_given(cue->start)  ? cue->start
                       : name_given(cue->stop) ? cue->stop
                                               : cue->smash;
    for (int i = 0; name_given(name) && i < world_thing_count(field->world); i++) {
        if (strcmp(world_thing(field->world, i)->name, name) != 0) continue;
        if (name_given(cue->smash))
            scenery_break(field, i);
        else
            world_run(field->world, i, name_given(cue->start));
    }
}

void cue_play(const CueDef *cue, int number, const BattleDef *def, Spawner *spawner,
              GroupRuns *groups, Hand *hand, Battlefield *field) {
    if (cue->has_spawn) {
        int first = field->units.count;
        if (spawner_place_block(spawner, def, cue_team(def, cue->team), &cue->spawn, field))
            groups_add(groups, &cue->spawn, first);
        else
            skip(field, number, NO_OWNER, UNIT_LIMIT);
    } else if (cue->has_unit || *cue->team || name_given(cue->group)) {
        play_on_units((Performance){cue, spawner, hand, field, .units = 0}, number, def, groups);
    } else if (cue->has_grab) {
        if (!hand_grab_thing(hand, field, &cue->grab)) skip(field, number, NO_OWNER, DEAD);
    } else if (cue->lets_go) {
        hand_release(hand, field, NO_OWNER);
    } else if (cue->has_smite) {
        const SmiteDef *smite = &cue->smite;
        array_push(&field->blasts, (Blast){{smite->radius, smite->speed, smite->multiplier},
                                           smite->at,
                                           NO_OWNER,
                                           EVENT_SMITE_NAME,
                                           NULL});
    } else if (*cue->message) {
        Event event = cue_event(field, EVENT_MESSAGE, number);
        event.text = cue->message;
        array_push(&field->events, event);
    } else {
        play_on_things(cue, field);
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

bool cue_is_up(const Event *event, int tick) {
    float age = (float)(tick - event->tick) * TICK_SECONDS;
    return age >= 0 &&
           age <= LEAST_SECONDS + SECONDS_PER_BYTE * (float)(event->text ? strlen(event->text) : 0);
}

bool cue_keep_shown(Events *shown, const Event *event) {
    if (shown->count >= SCRIPT_MAX_CUES) return false;
    array_push(shown, *event);
    return true;
}

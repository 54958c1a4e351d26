#include "sim/script.h"

#include "base/hash.h"
#include "sim/cue_play.h"

#include <string.h>

const CueDef *script_cue(const Script *script, const BattleDef *def, int number) {
    return number < def->script.count ? &def->script.items[number]
                                      : &script->log.items[number - def->script.count];
}

static int latest_first(const void *a, const void *b) {
    const Appointment *one = a, *other = b;
    return one->tick != other->tick ? other->tick - one->tick : other->cue - one->cue;
}

// Adds an appointment at the end of the agenda, for the caller to put in its place.
static void appoint(Script *script, const BattleDef *def, int number) {
    const CueDef *cue = script_cue(script, def, number);
    int tick = cue_tick(cue);
    array_push(&script->agenda, (Appointment){tick, number});
    if (cue->has_order) script->order_tick = maxi(script->order_tick, tick);
    if (!cue->has_spawn) return;
    int *latest = &script->spawn_ticks[cue_team(def, cue->team)];
    *latest = maxi(*latest, tick);
    script->heads += placement_heads(&cue->spawn);
}

void script_start(Script *script, const BattleDef *def, const Battlefield *field) {
    script->heads = field->units.count;
    for (int number = 0; number < def->script.count; number++)
        appoint(script, def, number);
    if (script->agenda.count)
        qsort(script->agenda.items, (size_t)script->agenda.count, sizeof(Appointment),
              latest_first);
}

static bool check_time(const Battlefield *field, const CueDef *cue, Critic critic) {
    if (field->tick > BATTLE_MAX_SECONDS * TICKS_PER_SECOND)
        return critic_refuse(critic, cue, "time", "the battle is past the limit of %d s",
                             BATTLE_MAX_SECONDS);
    if (cue->has_time && cue_tick(cue) <= field->tick)
        return critic_refuse(critic, cue, "time",
                             "%g s has passed, and the battle is at %g s; leave it out for the "
                             "next tick",
                             cue->time, (double)field->tick / TICKS_PER_SECOND);
    // In the saved fight these would put off the verdict that has been given.
    if (field->over && (cue->has_spawn || cue->has_order))
        return critic_refuse(critic, cue, cue->has_spawn ? "spawn" : "order", "the battle is over");
    return true;
}

static bool check_room(const Script *script, const Battlefield *field, const CueDef *cue,
                       Critic critic) {
    if (!cue->has_spawn) return true;
    int heads = maxi(script->heads, field->units.count) + placement_heads(&cue->spawn);
    return heads <= BATTLE_MAX_UNITS ||
           critic_refuse(critic, cue, "count",
                         "brings the battle to %d units, with mounts and crews; the limit is %d",
                         heads, BATTLE_MAX_UNITS);
}

// A team's name that lasts as long as the battle.
static const char *lasting_name(const BattleDef *def, const char *text) {
    return def->teams.items[cue_team(def, text)].name;
}

bool script_accept(Script *script, const BattleDef *def, const Battlefield *field,
                   const CueDef *command, Errors *errors) {
    Critic critic = {.errors = errors};
    if (!critic_check_ranges(critic, &cue_schema, command) || !cue_check_form(command, critic) ||
        !check_time(field, command, critic) ||
        !cue_check(command, def, field->units.count, critic) ||
        !check_room(script, field, command, critic))
        return false;
    CueDef cue = *command;
    if (!cue.has_time && cue_tick(&cue) <= field->tick + 1) cue_set_tick(&cue, field->tick + 1);
    cue.team = cue.has_spawn ? lasting_name(def, cue.team) : "";
    cue.when.team = cue.has_when ? lasting_name(def, cue.when.team) : NULL;
    if (!*cue.message) cue.message = "";
    array_reserve(&script->agenda, script->agenda.count + 1); // so that a failure adds to neither
    array_push(&script->log, cue);
    appoint(script, def, def->script.count + script->log.count - 1);
    Appointment *agenda = script->agenda.items, added = agenda[script->agenda.count - 1];
    int at = script->agenda.count - 1;
    for (; at > 0 && agenda[at - 1].tick <= added.tick; at--)
        agenda[at] = agenda[at - 1];
    agenda[at] = added;
    return true;
}

static void count_living(const Battlefield *field, int living[MAX_TEAMS]) {
    for (const Unit *unit = field->units.items; unit < field->units.items + field->units.count;
         unit++)
        living[unit->team] += unit->alive && !unit->is_mount;
}

static bool is_met(Tripwire tripwire, const int living[MAX_TEAMS]) {
    return living[tripwire.team] < tripwire.alive_below;
}

typedef ARRAY(int) Numbers;

// Empties the agenda for this tick: into `due`, or among the tripwires.
static void take_appointments(Script *script, const BattleDef *def, int tick, Numbers *due) {
    while (script->agenda.count && script->agenda.items[script->agenda.count - 1].tick <= tick) {
        int number = script->agenda.items[--script->agenda.count].cue;
        const CueDef *cue = script_cue(script, def, number);
        if (cue->has_when)
            array_push(&script->tripwires,
                       (Tripwire){number, cue_team(def, cue->when.team), cue->when.alive_below});
        else
            array_push(due, number);
    }
}

// All are judged before any acts, so that cues with the same condition come together.
static void take_tripwires(Script *script, const Battlefield *field, Numbers *due) {
    int living[MAX_TEAMS] = {0}, kept = 0;
    if (script->tripwires.count) count_living(field, living);
    for (int i = 0; i < script->tripwires.count; i++) {
        Tripwire tripwire = script->tripwires.items[i];
        if (is_met(tripwire, living))
            array_push(due, tripwire.cue);
        else
            script->tripwires.items[kept++] = tripwire;
    }
    script->tripwires.count = kept;
}

static int ascending(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

void script_play(Script *script, const BattleDef *def, Spawner *spawner, Battlefield *field) {
    Numbers due = {0};
    FREE_ON_FAILURE(due.items);
    take_appointments(script, def, field->tick, &due);
    take_tripwires(script, field, &due);
    if (due.count) qsort(due.items, (size_t)due.count, sizeof(int), ascending);
    for (int i = 0; i < due.count; i++) {
        const CueDef *cue = script_cue(script, def, due.items[i]);
        cue_play(cue, due.items[i], def, spawner, field);
        if (cue->has_order) script->ordered_tick = field->tick;
    }
    array_free(&due);
}

static uint64_t hash_cue(uint64_t hash, const BattleDef *def, const CueDef *cue) {
    hash = hash_bytes(state_hash_def(hash, &cue_schema, cue), cue->message, strlen(cue->message));
    if (cue->has_when) hash = hash_number(hash, (uint64_t)cue_team(def, cue->when.team));
    if (!cue->has_spawn) return hash;
    hash = hash_number(hash, (uint64_t)cue_team(def, cue->team));
    return state_hash_def(hash, &unit_schema, cue->spawn.unit.def);
}

uint64_t script_hash_armed(uint64_t hash, const Script *script, const BattleDef *def) {
    for (int i = 0; i < script->tripwires.count; i++)
        hash = hash_cue(hash, def, script_cue(script, def, script->tripwires.items[i].cue));
    return hash;
}

uint64_t script_hash_awaited(uint64_t hash, const Script *script, const BattleDef *def) {
    for (int i = 0; i < script->agenda.count; i++)
        if (script->agenda.items[i].cue >= def->script.count)
            hash = hash_cue(hash, def, script_cue(script, def, script->agenda.items[i].cue));
    return hash;
}

Outlook script_outlook(const Script *script, const Battlefield *field) {
    Outlook outlook = {.ordered = script->ordered_tick == field->tick,
                       .orders = script->order_tick > field->tick};
    for (int team = 0; team < MAX_TEAMS; team++)
        if (script->spawn_ticks[team] > field->tick) outlook.reinforced |= 1u << team;
    int living[MAX_TEAMS] = {0};
    if (script->tripwires.count) count_living(field, living);
    for (int i = 0; i < script->tripwires.count; i++)
        outlook.imminent |= is_met(script->tripwires.items[i], living);
    return outlook;
}

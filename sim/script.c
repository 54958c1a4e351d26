#include "sim/script.h"

#include "base/hash.h"
#include "base/sort.h"
#include "sim/cue_play.h"
#include "sim/script_load.h"
#include "sim/when_met.h"

#include <string.h>

const CueDef *script_cue(const Script *script, const BattleDef *def, int number) {
    return number < def->script.count ? &def->script.items[number]
                                      : &script->log.items[number - def->script.count];
}

static int latest_first(const void *a, const void *b) {
    const Appointment *one = a, *other = b;
    return one->tick != other->tick ? other->tick - one->tick : other->cue - one->cue;
}

static int standing_load(const Script *script, const BattleDef *def, const CueDef *cue) {
    int units = maxi(script->numbers, script->heads);
    return script_load_stands(cue) ? script_load_of(cue, def, &script->names, units) : 0;
}

// Adds an appointment at the end of the agenda, for the caller to put in its place.
static void appoint(Script *script, const BattleDef *def, int number) {
    const CueDef *cue = script_cue(script, def, number);
    int tick = cue_tick(cue);
    array_push(&script->agenda, (Appointment){tick, number});
    script->load += standing_load(script, def, cue);
    if (cue_stirs(cue)) script->order_tick = maxi(script->order_tick, tick);
    if (!cue->has_spawn) return;
    int *latest = &script->spawn_ticks[cue_team(def, cue->team)];
    *latest = maxi(*latest, tick);
    script->heads += cue_heads(cue);
}

void script_start(Script *script, const BattleDef *def, const Battlefield *field) {
    script->heads = field->units.count;
    script->numbers = battle_def_numbers(def);
    names_list(&script->names, def);
    groups_start(&script->groups, def);
    for (int number = 0; number < def->script.count; number++)
        appoint(script, def, number);
    array_sort(&script->agenda, latest_first);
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
    if (field->over && (cue->has_spawn || cue_stirs(cue)))
        return critic_refuse(critic, cue,
                             cue->has_spawn   ? "spawn"
                             : cue->has_order ? "order"
                                              : "thing",
                             "the battle is over");
    return true;
}

static bool check_room(const Script *script, const Battlefield *field, const CueDef *cue,
                       Critic critic) {
    if (!cue->has_spawn) return true;
    int heads = maxi(script->heads, field->units.count) + cue_heads(cue);
    return heads <= BATTLE_MAX_UNITS ||
           critic_refuse(critic, cue, "count",
                         "brings the battle to %d units, with mounts and crews; the limit is %d",
                         heads, BATTLE_MAX_UNITS);
}

// A team's name that lasts as long as the battle.
static const char *lasting_name(const BattleDef *def, const char *text) {
    return name_given(text) ? def->teams.items[cue_team(def, text)].name : "";
}

static void keep_names(CueDef *cue, const BattleDef *def, const CueNames *known) {
    cue->team = lasting_name(def, cue->team);
    cue->when.team = lasting_name(def, cue->when.team);
    const struct {
        const char **name;
        Named kind;
    } names[] = {{&cue->group, NAMED_GROUP},       {&cue->spawn.group, NAMED_GROUP},
                 {&cue->when.group, NAMED_GROUP},  {&cue->when.cue, NAMED_CUE},
                 {&cue->when.broken, NAMED_THING}, {&cue->start, NAMED_THING},
                 {&cue->stop, NAMED_THING},        {&cue->smash, NAMED_THING}};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const CueName *name = names_find(known, names[i].kind, *names[i].name);
        *names[i].name = name ? name->text : "";
    }
    cue->name = "";
}

// Only a file brings new names, since nothing else would keep their text.
static bool check_names(const CueDef *cue, const CueNames *names, Critic critic) {
    if (name_given(cue->name))
        return critic_refuse(critic, cue, "name", "only a cue in the battle's file can have one");
    return !cue->has_spawn || name_check(names, NAMED_GROUP, &cue->spawn.group, "group", critic);
}

bool script_accept(Script *script, const BattleDef *def, const Battlefield *field,
                   const CueDef *command, Errors *errors) {
    Critic critic = {.errors = errors};
    if (!critic_check_ranges(critic, &cue_schema, command) || !cue_check_form(command, critic) ||
        !check_time(field, command, critic) ||
        !cue_check(command, def, &script->names, field->units.count, critic) ||
        !check_room(script, field, command, critic) ||
        !check_names(command, &script->names, critic) ||
        !script_load_check(script->load + standing_load(script, def, command), command, critic))
        return false;
    CueDef cue = *command;
    if (!cue.has_time && cue_tick(&cue) <= field->tick + 1) cue_set_tick(&cue, field->tick + 1);
    if (!cue.has_when) cue.when = (WhenDef){0};
    keep_names(&cue, def, &script->names);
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

// What conditions are judged by in one tick.
typedef struct Judge {
    const Script *script;
    const BattleDef *def;
    const Battlefield *field;
    int living[MAX_TEAMS];
} Judge;

static Judge judge_of(const Script *script, const BattleDef *def, const Battlefield *field) {
    Judge judge = {script, def, field, {0}};
    for (int id = 0; script->tripwires.count && id < field->units.count; id++) {
        const Unit *unit = &field->units.items[id];
        judge.living[unit->team] += unit->alive && !unit->is_mount;
    }
    return judge;
}

static bool is_met(const Judge *judge, Tripwire tripwire) {
    const Script *script = judge->script;
    const WhenDef *when = &script_cue(script, judge->def, tripwire.cue)->when;
    if (tripwire.team >= 0 && when->alive_below)
        return judge->living[tripwire.team] < when->alive_below;
    if (!name_given(when->cue))
        return when_is_met(when, tripwire.team, judge->living, judge->def, &script->groups,
                           judge->field);
    const CueName *name = names_find(&script->names, NAMED_CUE, when->cue);
    return name && name->acted;
}

static Tripwire tripwire_of(const BattleDef *def, const CueDef *cue, int number) {
    return (Tripwire){number, name_given(cue->when.team) ? cue_team(def, cue->when.team) : -1};
}

// Empties the agenda for this tick: among the timers, or the tripwires.
static void take_appointments(Script *script, const BattleDef *def, int tick) {
    while (script->agenda.count && script->agenda.items[script->agenda.count - 1].tick <= tick) {
        int number = script->agenda.items[--script->agenda.count].cue;
        const CueDef *cue = script_cue(script, def, number);
        if (cue->has_when)
            array_push(&script->tripwires, tripwire_of(def, cue, number));
        else
            array_push(&script->timers, (Timer){tick, number, cue->times});
    }
}

// All are judged before any acts, so that cues with the same condition come together.
static void take_tripwires(Script *script, const BattleDef *def, const Battlefield *field) {
    Judge judge = judge_of(script, def, field);
    int kept = 0;
    for (int i = 0; i < script->tripwires.count; i++) {
        Tripwire tripwire = script->tripwires.items[i];
        const CueDef *cue = script_cue(script, def, tripwire.cue);
        // A delay runs from the tick before this, in which it was met.
        int tick = field->tick + maxi(ticks_in(cue->when.delay) - 1, 0);
        if (is_met(&judge, tripwire))
            array_push(&script->timers, (Timer){tick, tripwire.cue, cue->times});
        else
            script->tripwires.items[kept++] = tripwire;
    }
    script->tripwires.count = kept;
}

static int by_cue(const void *a, const void *b) {
    return ((const Timer *)a)->cue - ((const Timer *)b)->cue;
}

void script_play(Script *script, const BattleDef *def, Spawner *spawner, Battlefield *field) {
    int waiting = script->timers.count, kept = 0;
    script->played.count = 0;
    take_appointments(script, def, field->tick);
    take_tripwires(script, def, field);
    if (script->timers.count > waiting) array_sort(&script->timers, by_cue);
    for (int i = 0; i < script->timers.count; i++) {
        Timer timer = script->timers.items[i];
        if (timer.tick <= field->tick) {
            const CueDef *cue = script_cue(script, def, timer.cue);
            if (name_given(cue->name) && timer.times == cue->times) {
                array_push(&script->acted, timer.cue);
                names_find(&script->names, NAMED_CUE, cue->name)->acted = true;
            }
            array_push(&script->played, timer.cue);
            cue_play(cue, timer.cue, def, spawner, &script->groups, &script->hand, field);
            if (cue_stirs(cue)) script->ordered_tick = field->tick;
            timer = (Timer){field->tick + ticks_in(cue->every), timer.cue, timer.times - 1};
        }
        if (timer.times > 0) script->timers.items[kept++] = timer;
    }
    script->timers.count = kept;
    hand_pull(&script->hand, field);
}

static uint64_t hash_cue(uint64_t hash, const BattleDef *def, const CueDef *cue) {
    const char *texts[] = {cue->message, cue->group,      cue->spawn.group, cue->start,   cue->stop,
                           cue->smash,   cue->when.group, cue->when.broken, cue->when.cue};
    const char *teams[] = {cue->team, cue->when.team};
    hash = state_hash_def(hash, &cue_schema, cue);
    for (int i = 0; i < COUNT_OF(texts); i++)
        if (name_given(texts[i]))
            hash = hash_bytes(hash_number(hash, (uint64_t)i), texts[i], strlen(texts[i]));
    for (int i = 0; i < COUNT_OF(teams); i++)
        hash =
            hash_number(hash, name_given(teams[i]) ? (uint64_t)cue_team(def, teams[i]) : MAX_TEAMS);
    return cue->has_spawn ? state_hash_def(hash, &unit_schema, cue->spawn.unit.def) : hash;
}

uint64_t script_hash_armed(uint64_t hash, const Script *script, const BattleDef *def) {
    for (int i = 0; i < script->tripwires.count; i++)
        hash = hash_cue(hash, def, script_cue(script, def, script->tripwires.items[i].cue));
    for (int i = 0; i < script->timers.count; i++)
        hash = hash_cue(hash, def, script_cue(script, def, script->timers.items[i].cue));
    return hash;
}

uint64_t script_hash_awaited(uint64_t hash, const Script *script, const BattleDef *def) {
    for (int i = 0; i < script->agenda.count; i++)
        if (script->agenda.items[i].cue >= def->script.count)
            hash = hash_cue(hash, def, script_cue(script, def, script->agenda.items[i].cue));
    return hash;
}

// For each of the script's names, whether a cue that bears it is sure to act, since its time is set
// or its condition holds. To be freed.
static bool *list_sure(const Judge *judge) {
    const Script *script = judge->script;
    const CueName *names = script->names.sorted.items;
    bool *sure = NEW(bool, script->names.sorted.count + 1);
    FREE_ON_FAILURE(sure);
    for (int i = 0; i < script->timers.count; i++) {
        const CueDef *cue = script_cue(script, judge->def, script->timers.items[i].cue);
        if (name_given(cue->name))
            sure[names_find(&script->names, NAMED_CUE, cue->name) - names] = true;
    }
    for (int first = 0; first < script->names.sorted.count; first += names[first].bearers)
        for (int i = 0; names[first].kind == NAMED_CUE && i < names[first].bearers; i++) {
            int number = names[first + i].number;
            const CueDef *cue = &judge->def->script.items[number];
            sure[first] = sure[first] || !cue->has_when ||
                          is_met(judge, tripwire_of(judge->def, cue, number));
        }
    return sure;
}

// Whether a cue with this name is sure to act, or follows one that is. `steps` is how many more
// cues may be followed, which also ends a loop.
static bool is_coming(const Judge *judge, const bool *sure, const char *text, int *steps) {
    const CueNames *names = &judge->script->names;
    const CueName *name = names_find(names, NAMED_CUE, text);
    if (!name || (*steps)-- <= 0) return false;
    if (sure[name - names->sorted.items]) return true;
    for (int i = 0; i < mini(name->bearers, CUE_LONGEST_CHAIN) && *steps > 0; i++)
        if (is_coming(judge, sure, judge->def->script.items[name[i].number].when.cue, steps))
            return true;
    return false;
}

static void expect(Outlook *outlook, const BattleDef *def, const CueDef *cue) {
    outlook->orders |= cue_stirs(cue);
    if (cue->has_spawn) outlook->reinforced |= 1u << cue_team(def, cue->team);
}

Outlook script_outlook(const Script *script, const BattleDef *def, const Battlefield *field) {
    Outlook outlook = {.ordered = script->ordered_tick == field->tick,
                       .orders = script->order_tick > field->tick};
    for (int team = 0; team < MAX_TEAMS; team++)
        if (script->spawn_ticks[team] > field->tick) outlook.reinforced |= 1u << team;
    for (int i = 0; i < script->timers.count; i++)
        expect(&outlook, def, script_cue(script, def, script->timers.items[i].cue));
    Judge judge = judge_of(script, def, field);
    bool *sure = NULL;
    FREE_ON_FAILURE(sure);
    for (int i = 0; i < script->tripwires.count; i++) {
        const CueDef *cue = script_cue(script, def, script->tripwires.items[i].cue);
        outlook.imminent |= is_met(&judge, script->tripwires.items[i]);
        Outlook then = outlook;
        expect(&then, def, cue);
        if (!name_given(cue->when.cue) ||
            (then.orders == outlook.orders && then.reinforced == outlook.reinforced))
            continue;
        if (!sure) sure = list_sure(&judge);
        int steps = CUE_LONGEST_CHAIN;
        if (is_coming(&judge, sure, cue->when.cue, &steps)) outlook = then;
    }
    free(sure);
    return outlook;
}

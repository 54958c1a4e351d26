#include "sim/cue.h"

#include "base/words.h"
#include "sim/battle_def.h"

#include <string.h>

#define GIVEN(member) .given_at = offsetof(CueDef, has_##member)

static const Field control_fields[] = {
    {FIELD(ControlDef, move, VEC2), .min = -10000, .max = 10000,
     .help = "A direction in the world; a length of 1 or more is full speed"},
    {FIELD(ControlDef, aim, VEC3), .fallback = "auto", .min = -1e5, .max = 1e5, .unit = "m",
     .help = "A point in the world to face and attack; by default it faces the way it moves"},
    {FIELD(ControlDef, aim_velocity, VEC3), .min = -1e4, .max = 1e4, .unit = "m/s",
     .help = "How that point is moving, for a shot to lead it"},
    {FIELD(ControlDef, attack, BOOL), .help = "Strikes or shoots whenever it can"},
    {FIELD(ControlDef, parry, BOOL), .help = "Holds its guard up"},
    {FIELD(ControlDef, dodge, BOOL), .help = "Dodges whenever it can"},
    {FIELD(ControlDef, headlong, BOOL), .help = "Faces the way it moves, wherever it aims"},
    {FIELD(ControlDef, stay, BOOL), .help = "Gives up a shot that it is drawing"},
    {FIELD(ControlDef, jump, BOOL), .help = "Jumps whenever it stands"},
    {FIELD(ControlDef, swing, INT), .max = 100,
     .help = "The swing of its main weapon that it opens with, from 1; 0 takes them in turn"},
    {FIELD(ControlDef, manual, BOOL),
     .help = "Its first four `ready` powers wait for `power`, and go for what is nearest the aim"},
    {FIELD(ControlDef, power, INT), .max = MANUAL_POWERS,
     .help = "The one of those that it uses whenever it can, from 1; 0 is none"},
};

static const Schema control_schema = {SCHEMA(ControlDef, control_fields), .name = "control",
                                      .help = "What a unit is made to do, in place of its AI."};

static const Field cue_fields[] = {
    {FIELD(CueDef, time, FLOAT), GIVEN(time), RANGE_OF_TIME,
     .help = "When it happens. With neither this nor `when`, in the next tick"},
    {FIELD(CueDef, when, BLOCK), GIVEN(when), .schema = &when_schema,
     .help = "What it waits for, in place of a time"},
    {FIELD(CueDef, every, FLOAT), RANGE_OF_TIME, .help = "It acts again after this long"},
    {FIELD(CueDef, times, INT), .fallback = "1", .min = 1, .max = CUE_MOST_TIMES,
     .help = "How often it acts in all, with `every`"},
    {FIELD(CueDef, name, NAME), .help = "What another cue's `when: {cue: ...}` calls it"},
    {FIELD(CueDef, unit, INT), GIVEN(unit), .max = BATTLE_MAX_UNITS - 1,
     .help = "The number of the unit that it happens to; not for a spawn or a message"},
    {FIELD(CueDef, count, INT), .fallback = "1", .min = 1, .max = BATTLE_MAX_UNITS,
     .help = "How many units it happens to, numbered on from that one"},
    {FIELD(CueDef, group, NAME),
     .help = "It happens to the blocks with this `group`, in place of a unit"},
    {FIELD(CueDef, shove, VEC3), .min = -1e6, .max = 1e6, .unit = "N·s",
     .help = "An impulse on the torso"},
    {FIELD(CueDef, kill, BOOL), .help = "Kills the unit"},
    {FIELD(CueDef, lift, BOOL), .fallback = "true",
     .help = "False switches off its lift and its motors from then on, so that it collapses"},
    {FIELD(CueDef, balance, BOOL), .fallback = "true",
     .help = "False switches off its balance steps, from then on"},
    {FIELD(CueDef, order, BLOCK), GIVEN(order), .schema = &order_schema,
     .help = "A new order for the unit, with its mount or crew"},
    {FIELD(CueDef, control, BLOCK), GIVEN(control), .none_at = offsetof(CueDef, hands_back),
     .schema = &control_schema,
     .help = "Steers the unit until the next `control`; `none` hands it back to its AI"},
    {FIELD(CueDef, grab, BLOCK), GIVEN(grab), .none_at = offsetof(CueDef, lets_go),
     .schema = &grab_schema,
     .help = "Holds the unit, or a thing, until `none` lets go; another moves the hand"},
    {FIELD(CueDef, smite, BLOCK), GIVEN(smite), .schema = &smite_schema,
     .help = "Strikes a place with a bolt"},
    {FIELD(CueDef, team, TEXT),
     .help = "The team that it happens to, or that a spawn joins: a name, or a number from 0"},
    {FIELD(CueDef, spawn, BLOCK), GIVEN(spawn), .schema = &placement_schema,
     .help = "Units that arrive, numbered on from the last"},
    {FIELD(CueDef, message, TEXT), .help = "Text to show"},
    {FIELD(CueDef, start, NAME), .help = "Sets the things with this name moving and hurting"},
    {FIELD(CueDef, stop, NAME), .help = "Stops them"},
    {.name = "break",
     .offset = offsetof(CueDef, smash),
     .type = FIELD_NAME,
     .help = "Breaks the things with this name, or lights their fuses"},
};

static void finish_cue(void *def, Review *review) {
    const CueDef *cue = def;
    if (!*cue->message && review_given(review, &cue->message))
        review_error(review, &cue->message, "is empty");
    else if (cue_check_form(cue, (Critic){.review = review}) && cue_lacks_action(cue))
        review_warning(review, cue, "this cue has no action, so it does nothing");
    REVIEW_UNUSED(
        review,
        {cue->has_control && isnan(cue->control.aim.x), "control.aim_velocity", "without an aim"},
        {cue->has_control && !cue->control.manual, "control.power", "without `manual`"},
        {cue->has_grab && !cue->grab.has_thing, "grab.at", "without a thing"},
        {cue->has_grab && cue->grab.has_thing, "grab.part", "on a thing"});
}

const Schema cue_schema = {
    SCHEMA(CueDef, cue_fields), .name = "cue", .finish = finish_cue,
    .help = "One step of a battle's script, or a command: a time or a condition, and one action."};

CueDef *cue_parse(const Catalog *catalog, const Carried *carried, const char *name,
                  const char *text, Arena *arena, Errors *errors) {
    return library_parse_among(catalog_library(catalog), carried, &cue_schema, name, text, arena,
                               errors);
}

CueDef cue_blank(void) {
    return (CueDef){
        .times = 1, .count = 1, .lift = true, .balance = true, .team = "", .message = ""};
}

CueDef cue_for(int unit) {
    CueDef cue = cue_blank();
    cue.unit = unit;
    cue.has_unit = true;
    return cue;
}

CueDef cue_control(int unit, const Intent *intent) {
    CueDef cue = cue_for(unit);
    cue.hands_back = !intent;
    if (!intent) return cue;
    cue.has_control = true;
    cue.control = (ControlDef){.move = {{intent->move.x, intent->move.y}},
                               .aim = intent->aiming ? intent->aim : v3(NAN, NAN, NAN),
                               .aim_velocity = intent->aim_velocity,
                               .attack = intent->attack,
                               .parry = intent->parry,
                               .dodge = intent->dodge,
                               .headlong = intent->headlong,
                               .stay = intent->stay,
                               .jump = intent->jump,
                               .manual = intent->manual,
                               .swing = intent->swing,
                               .power = intent->power};
    return cue;
}

Intent cue_intent(const CueDef *cue) {
    const ControlDef *control = &cue->control;
    bool aiming = !isnan(control->aim.x);
    return (Intent){.move = v3(control->move.x, control->move.y, 0),
                    .aiming = aiming,
                    .aim = aiming ? control->aim : V3_ZERO,
                    .aim_velocity = control->aim_velocity,
                    .attack = control->attack,
                    .parry = control->parry,
                    .dodge = control->dodge,
                    .headlong = control->headlong,
                    .stay = control->stay,
                    .jump = control->jump,
                    .manual = control->manual,
                    .swing = control->swing,
                    .power = control->power};
}

int cue_heads(const CueDef *cue) {
    int heads = cue->has_spawn ? mini(placement_heads(&cue->spawn), BATTLE_MAX_UNITS * 10) : 0;
    return heads * cue->times;
}

bool cue_acts_on_things(const CueDef *cue) {
    return name_given(cue->start) || name_given(cue->stop) || name_given(cue->smash);
}

bool cue_uses_hand(const CueDef *cue) {
    return cue->has_grab || cue->lets_go || cue->has_smite;
}

bool cue_stirs(const CueDef *cue) {
    return cue->has_order || cue_acts_on_things(cue);
}

// The cue that this one waits for, if only one has that name.
static const CueDef *awaited(const CueDef *cue, const BattleDef *def, const CueNames *names) {
    const CueName *name = cue->has_when ? names_find(names, NAMED_CUE, cue->when.cue) : NULL;
    return name && name->bearers == 1 ? &def->script.items[name->number] : NULL;
}

static bool waits_for_itself(const CueDef *cue, const BattleDef *def, const CueNames *names) {
    const CueDef *link = name_given(cue->name) ? awaited(cue, def, names) : NULL;
    for (int i = 0; link && link != cue && i < CUE_LONGEST_CHAIN; i++)
        link = awaited(link, def, names);
    return link == cue;
}

bool cue_warn_if_idle(const CueDef *cue, const BattleDef *def, const CueNames *names,
                      Review *review) {
    if (waits_for_itself(cue, def, names)) {
        review_warning(review, &cue->name, "the cue '%s' waits for itself, so it never acts",
                       cue->name);
        return true;
    }
    const float *seconds = cue->has_when ? &cue->when.after : &cue->time;
    // A player may meddle for a while after the end, and a saved fight keeps that.
    if (*seconds <= def->time_limit || cue->has_control || cue->hands_back || cue_uses_hand(cue))
        return false;
    review_warning(review, seconds,
                   "%s is past the battle's time_limit of %g s, so this cue never acts",
                   cue->has_when ? "after" : "time", (double)def->time_limit);
    return true;
}

int cue_tick(const CueDef *cue) {
    float seconds = cue->has_when ? cue->when.after : cue->has_time ? cue->time : 0;
    return 1 + ticks_in(seconds);
}

void cue_set_tick(CueDef *cue, int tick) {
    cue->has_time = !cue->has_when;
    float *seconds = cue->has_when ? &cue->when.after : &cue->time;
    double exact = (double)(tick - 1) / TICKS_PER_SECOND;
    // Milliseconds read well, and as floats still tell apart every tick up to BATTLE_MAX_SECONDS.
    *seconds = (float)(round(exact * 1000) / 1000);
}

int cue_team(const BattleDef *def, const char *text) {
    for (int team = 0; team < def->teams.count; team++)
        if (!strcmp(def->teams.items[team].name, text)) return team;
    Arena scratch = {0};
    FREE_ARENA_ON_FAILURE(&scratch);
    int found = -1;
    for (int team = def->teams.count - 1; team >= 0; team--)
        if (!strcmp(words_fold(&scratch, def->teams.items[team].name), words_fold(&scratch, text)))
            found = team;
    arena_free(&scratch);
    double number;
    if (found >= 0 || !words_number(text, &number)) return found;
    return number >= 0 && number < def->teams.count && number == floor(number) ? (int)number : -1;
}

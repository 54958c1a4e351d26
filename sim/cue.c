#include "sim/cue.h"

#include "base/words.h"
#include "sim/battle_def.h"

#include <string.h>

#define GIVEN(member) .given_at = offsetof(CueDef, has_##member)

static const Field when_fields[] = {
    {FIELD(WhenDef, team, TEXT), .required = true, .help = "A team's name, or its number from 0"},
    {FIELD(WhenDef, alive_below, INT), .required = true, .min = 1, .max = BATTLE_MAX_UNITS + 1,
     .help = "Met once fewer of its units than this are alive; mounts do not count"},
    {FIELD(WhenDef, after, FLOAT), RANGE_OF_TIME, .help = "It is not met before this time"},
};

static const Schema when_schema = {SCHEMA(WhenDef, when_fields), .name = "condition",
                                   .help = "What a cue waits for. It fires once."};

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
};

static const Schema control_schema = {SCHEMA(ControlDef, control_fields), .name = "control",
                                      .help = "What a unit is made to do, in place of its AI."};

static const Field cue_fields[] = {
    {FIELD(CueDef, time, FLOAT), GIVEN(time), RANGE_OF_TIME,
     .help = "When it happens. With neither this nor `when`, in the next tick"},
    {FIELD(CueDef, when, BLOCK), GIVEN(when), .schema = &when_schema,
     .help = "What it waits for, in place of a time"},
    {FIELD(CueDef, unit, INT), GIVEN(unit), .max = BATTLE_MAX_UNITS - 1,
     .help = "The number of the unit that it happens to; not for a spawn or a message"},
    {FIELD(CueDef, count, INT), .fallback = "1", .min = 1, .max = BATTLE_MAX_UNITS,
     .help = "How many units it happens to, numbered on from that one"},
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
    {FIELD(CueDef, team, TEXT), .help = "The team that a spawn joins: a name, or a number from 0"},
    {FIELD(CueDef, spawn, BLOCK), GIVEN(spawn), .schema = &placement_schema,
     .help = "Units that arrive, numbered on from the last"},
    {FIELD(CueDef, message, TEXT), .help = "Text to show"},
};

static void finish_cue(void *def, Review *review) {
    const CueDef *cue = def;
    if (!*cue->message && review_given(review, &cue->message))
        review_error(review, &cue->message, "is empty");
    else
        cue_check_form(cue, (Critic){.review = review});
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
    return (CueDef){.count = 1, .lift = true, .balance = true, .team = "", .message = ""};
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
                               .stay = intent->stay};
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
                    .stay = control->stay};
}

int cue_tick(const CueDef *cue) {
    float seconds = cue->has_when ? cue->when.after : cue->has_time ? cue->time : 0;
    return 1 + (int)lroundf(seconds * TICKS_PER_SECOND);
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

typedef struct Action {
    const char *key;
    const void *member;
    bool present;
} Action;

// The first of the actions that may be combined, if it has any.
static Action bodily_action(const CueDef *cue) {
    if (cue->kill) return (Action){"kill", &cue->kill, true};
    if (!cue->lift) return (Action){"lift", &cue->lift, true};
    if (!cue->balance) return (Action){"balance", &cue->balance, true};
    return (Action){"shove", &cue->shove, v3_length(cue->shove) > 0};
}

static bool check_one_action(const CueDef *cue, Critic critic) {
    const Action actions[] = {bodily_action(cue),
                              {"order", &cue->order, cue->has_order},
                              {"control", &cue->control, cue->has_control || cue->hands_back},
                              {"spawn", &cue->spawn, cue->has_spawn},
                              {"message", &cue->message, *cue->message}};
    const Action *first = NULL;
    for (const Action *action = actions; action < actions + COUNT_OF(actions); action++) {
        if (action->present && first)
            return critic_refuse(critic, action->member, action->key,
                                 "cannot share a cue with %s; give each a cue of its own",
                                 first->key);
        if (action->present) first = action;
    }
    return true;
}

bool cue_check_form(const CueDef *cue, Critic critic) {
    if (cue->has_time && cue->has_when)
        return critic_refuse(
            critic, &cue->when, "when",
            "cannot share a cue with time; to wait for both, put `after: %g` in it", cue->time);
    if (!check_one_action(cue, critic)) return false;
    if (cue->has_spawn && !*cue->team)
        return critic_refuse(critic, &cue->team, "team", "is missing; every spawn needs it");
    if (!cue->has_spawn && *cue->team)
        return critic_refuse(critic, &cue->team, "team",
                             "goes only with spawn; other actions name units with unit and count");
    if (!cue->has_spawn && !*cue->message)
        return cue->has_unit ||
               critic_refuse(critic, &cue->unit, "unit",
                             "is missing; every cue needs it, except a spawn or a message");
    const char *advice =
        cue->has_spawn ? "belongs inside spawn's { }, not beside it" : "means nothing to a message";
    if (cue->has_unit) return critic_refuse(critic, &cue->unit, "unit", "%s", advice);
    return cue->count == 1 || critic_refuse(critic, &cue->count, "count", "%s", advice);
}

static bool check_team(const BattleDef *def, const char *const *text, Critic critic) {
    if (cue_team(def, *text) >= 0) return true;
    const char *names[MAX_TEAMS + 1] = {0};
    for (int team = 0; team < def->teams.count; team++)
        names[team] = def->teams.items[team].name;
    Arena scratch = {0};
    FREE_ARENA_ON_FAILURE(&scratch);
    critic_refuse(critic, text, "team", "'%s' is not a team's name, or a number in 0..%d; %s",
                  words_excerpt(&scratch, *text), def->teams.count - 1,
                  words_advice(&scratch, *text, names));
    arena_free(&scratch);
    return false;
}

bool cue_check(const CueDef *cue, const BattleDef *def, int units, Critic critic) {
    if (cue->has_when && !check_team(def, &cue->when.team, critic)) return false;
    if (cue->has_unit && cue->unit + cue->count > units)
        return critic_refuse(critic, &cue->unit, "unit",
                             "there is no unit %d; the battle %s %d, numbered from 0",
                             cue->unit + cue->count - 1, critic.review ? "places" : "has", units);
    if (cue->has_order) return placement_check_order(def->map.def, &cue->order, critic);
    return !cue->has_spawn || (check_team(def, &cue->team, critic) &&
                               placement_check(def, cue_team(def, cue->team), &cue->spawn, critic));
}

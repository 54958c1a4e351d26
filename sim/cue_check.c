// Whether a cue's keys go together, and whether it suits its battle.
#include "base/words.h"
#include "sim/battle_def.h"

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

bool cue_lacks_action(const CueDef *cue) {
    return !bodily_action(cue).present && !cue_stirs(cue) && !cue->has_control &&
           !cue->hands_back && !cue_uses_hand(cue) && !cue->has_spawn && !*cue->message &&
           !name_given(cue->name);
}

static bool check_one_action(const CueDef *cue, Critic critic) {
    const Action actions[] = {bodily_action(cue),
                              {"order", &cue->order, cue->has_order},
                              {"control", &cue->control, cue->has_control || cue->hands_back},
                              {"grab", &cue->grab, cue->has_grab || cue->lets_go},
                              {"smite", &cue->smite, cue->has_smite},
                              {"spawn", &cue->spawn, cue->has_spawn},
                              {"message", &cue->message, *cue->message},
                              {"start", &cue->start, name_given(cue->start)},
                              {"stop", &cue->stop, name_given(cue->stop)},
                              {"break", &cue->smash, name_given(cue->smash)}};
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

static bool check_repeats(const CueDef *cue, Critic critic) {
    if (cue->times > 1 && cue->every < TICK_SECONDS)
        return critic_refuse(critic, &cue->times, "times",
                             "needs `every`, the seconds from one to the next");
    return cue->times > 1 || cue->every == 0 ||
           critic_refuse(critic, &cue->every, "every", "needs `times`, how often it acts in all");
}

// A cue with a name and nothing else only marks a moment, for others to wait for.
static bool check_subject(const CueDef *cue, Critic critic) {
    int subjects = cue->has_unit + name_given(cue->group) + (*cue->team != 0);
    bool of_units = bodily_action(cue).present || cue->has_order || cue->has_control ||
                    cue->hands_back || cue->has_grab;
    if (!subjects && cue->lets_go && cue->count == 1) return true;
    if (subjects > 1 && *cue->team)
        return critic_refuse(critic, &cue->team, "team",
                             "goes only with spawn, or in place of unit and group");
    if (subjects > 1) return critic_refuse(critic, &cue->group, "group", "give either it or unit");
    if (!subjects && (of_units || !name_given(cue->name)))
        return critic_refuse(critic, &cue->unit, "unit",
                             "is missing; every cue needs it, or a group or a team, except a "
                             "spawn, a message, a smite or a cue on a thing");
    return cue->has_unit || cue->count == 1 ||
           critic_refuse(critic, &cue->count, "count", "goes only with unit");
}

bool cue_check_form(const CueDef *cue, Critic critic) {
    if (cue->has_time && cue->has_when)
        return critic_refuse(
            critic, &cue->when, "when",
            "cannot share a cue with time; to wait for both, put `after: %g` in it", cue->time);
    if (!check_one_action(cue, critic) || !check_repeats(cue, critic)) return false;
    if (cue->has_when && !critic.review && !when_check_form(&cue->when, critic)) return false;
    if (cue->has_spawn && !*cue->team)
        return critic_refuse(critic, &cue->team, "team", "is missing; every spawn needs it");
    if (!cue->has_spawn && !*cue->message && !cue_acts_on_things(cue) && !cue->has_smite &&
        !(cue->has_grab && cue->grab.has_thing))
        return check_subject(cue, critic);
    const char *advice = cue->has_spawn   ? "belongs inside spawn's { }, not beside it"
                         : *cue->message  ? "means nothing to a message"
                         : cue->has_smite ? "means nothing to a smite"
                                          : "means nothing to a thing";
    if (!cue->has_spawn && *cue->team)
        return critic_refuse(critic, &cue->team, "team", "%s", advice);
    if (name_given(cue->group)) return critic_refuse(critic, &cue->group, "group", "%s", advice);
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

static bool check_condition(const WhenDef *when, const BattleDef *def, const CueNames *names,
                            int units, Critic critic) {
    if (name_given(when->team) && !check_team(def, &when->team, critic)) return false;
    if (when->has_unit && when->unit >= units)
        return critic_refuse(critic, &when->unit, "unit",
                             "there is no unit %d; the battle %s %d, numbered from 0", when->unit,
                             critic.review ? "places" : "has", units);
    return when_check(when, def, names, critic);
}

static bool check_names(const CueDef *cue, const CueNames *names, Critic critic) {
    return name_check(names, NAMED_GROUP, &cue->group, "group", critic) &&
           name_check_thing(names, &cue->start, "start", NEED_SWITCH, critic) &&
           name_check_thing(names, &cue->stop, "stop", NEED_SWITCH, critic) &&
           name_check_thing(names, &cue->smash, "break", NEED_BREAKABLE, critic);
}

static bool check_grabbed_thing(const GrabDef *grab, const BattleDef *def, Critic critic) {
    const ThingDef *thing = battle_def_thing(def, grab->thing);
    if (!thing)
        return critic_refuse(
            critic, &grab->thing, "thing",
            "there is no thing %d; the map and the battle have %d, numbered from 0", grab->thing,
            def->map.def->things.count + def->things.count);
    return thing_is_loose(thing) ||
           critic_refuse(critic, &grab->thing, "thing",
                         "thing %d is fixed or driven; a hand takes only crates and balls",
                         grab->thing);
}

bool cue_check(const CueDef *cue, const BattleDef *def, const CueNames *names, int units,
               Critic critic) {
    if (cue->has_when && !check_condition(&cue->when, def, names, units, critic)) return false;
    if ((*cue->team && !check_team(def, &cue->team, critic)) || !check_names(cue, names, critic))
        return false;
    if (cue->has_unit && cue->unit + cue->count > units)
        return critic_refuse(critic, &cue->unit, "unit",
                             "there is no unit %d; the battle %s %d, numbered from 0",
                             cue->unit + cue->count - 1, critic.review ? "places" : "has", units);
    if (cue->has_grab && cue->grab.has_thing) return check_grabbed_thing(&cue->grab, def, critic);
    if (cue->has_order) return placement_check_order(def->map.def, &cue->order, critic);
    return !cue->has_spawn || placement_check(def, cue_team(def, cue->team), &cue->spawn, critic);
}

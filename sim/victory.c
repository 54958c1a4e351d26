#include "sim/victory.h"

#include "sim/scenery.h"
#include "sim/suspense.h"
#include "units/harm.h"

enum {
    STALEMATE_TICKS = 30 * TICKS_PER_SECOND,
    LONGEST_WAIT_TICKS = 20 * TICKS_PER_SECOND, // no shot lasts longer
};

// Smaller gains than these are only swaying and rounding.
static const float CLOSER_M = 0.25f;
static const float WEAKER = 1e-4f; // of one unit's health

static void forget_gaps(Victory *victory) {
    for (int team = 0; team < MAX_TEAMS; team++)
        for (int other = 0; other < MAX_TEAMS; other++)
            victory->least_gap[team][other] = INFINITY;
}

static void forget_lows(Victory *victory) {
    for (int team = 0; team < MAX_TEAMS; team++)
        victory->least_health[team] = INFINITY;
    forget_gaps(victory);
}

Victory victory_start(void) {
    Victory victory = {0};
    forget_lows(&victory);
    return victory;
}

// Sums each team's health too, in whole units.
static void count_teams(const Battlefield *field, Result *result, float health[MAX_TEAMS]) {
    for (int team = 0; team < MAX_TEAMS; team++)
        result->teams[team] = (TeamResult){.damage_dealt = field->damage_carried[team]};
    for (int id = 0; id < field->units.count; id++) {
        const Unit *unit = &field->units.items[id];
        TeamResult *team = &result->teams[unit->team];
        float share = unit->alive ? condition_share(unit, field->rules) : 0;
        health[unit->team] += share;
        team->damage_dealt += unit->damage_dealt;
        if (unit->is_mount) continue;
        team->units++;
        team->alive += unit->alive;
        team->strength += share * (float)unit->def->cost;
    }
}

void victory_count(const Battlefield *field, Result *result) {
    count_teams(field, result, (float[MAX_TEAMS]){0});
}

static bool lower(float *least, float value, float margin) {
    if (!(value < *least - margin)) return false;
    *least = value;
    return true;
}

// Of a unit's number, or NO_OWNER, in a battle with so many teams that are not neutral.
static bool is_neutral(const Battlefield *field, int unit, int sides) {
    return unit != NO_OWNER && field->units.items[unit].team >= sides;
}

// Healing may keep a team's health up through any amount of this.
static bool is_fighting(const Battlefield *field, const Event *event, int sides) {
    if (is_neutral(field, event->unit, sides) || is_neutral(field, event->other, sides))
        return false;
    if (event->type == EVENT_LAUNCH || event->type == EVENT_DEATH) return true;
    return event->type == EVENT_HIT && event->figures.damage > 0 && event->other != NO_OWNER &&
           field->units.items[event->other].team != field->units.items[event->unit].team;
}

static bool made_progress(Victory *victory, const Battlefield *field, const Result *result,
                          const float *health, int sides) {
    int units = 0;
    for (int team = 0; team < sides; team++)
        units += result->teams[team].units;
    // Newcomers have their own health to lose, and their own way to go.
    if (units != victory->unit_count) forget_lows(victory);
    victory->unit_count = units;
    bool progress = scenery_is_attacked(field);
    for (int team = 0; team < sides; team++)
        progress |= lower(&victory->least_health[team], health[team], WEAKER);
    for (int i = 0; i < field->events.count; i++) {
        progress |= is_fighting(field, &field->events.items[i], sides);
        // Those who had met may be gone, and the rest still far apart.
        if (field->events.items[i].type == EVENT_DEATH &&
            !is_neutral(field, field->events.items[i].unit, sides))
            forget_gaps(victory);
    }
    if (field->tick % (TICKS_PER_SECOND / 4) != 1) return progress;
    for (int id = 0; id < field->units.count; id++) {
        const Unit *unit = &field->units.items[id];
        if (!unit->alive || unit->mind.target == NO_OWNER) continue;
        const Unit *target = &field->units.items[unit->mind.target];
        if (!target->alive || maxi(unit->team, target->team) >= sides) continue;
        int other = target->team;
        float *least = &victory->least_gap[mini(unit->team, other)][maxi(unit->team, other)];
        progress |= lower(least, unit->mind.gap, CLOSER_M);
    }
    return progress;
}

static bool holds_place(const Battlefield *field, int team, int sides,
                        const ObjectiveDef *objective) {
    bool held = false;
    for (int id = 0; id < field->units.count; id++) {
        const Unit *unit = &field->units.items[id];
        Vec2 at = {{unit->body.center.x, unit->body.center.y}};
        if (!unit->alive || unit->is_mount || unit->team >= sides ||
            glms_vec2_distance(at, objective->at) > objective->radius)
            continue;
        if (unit->team != team) return false;
        held = true;
    }
    return held;
}

// Time that counts toward an objective is progress too.
static bool met_objective(Victory *victory, const Battlefield *field, int team, int sides,
                          const ObjectiveDef *objective) {
    switch (objective->kind) {
    case OBJECTIVE_KILL_ALL:
        return false;
    case OBJECTIVE_KILL_UNIT:
        return !field->units.items[objective->unit].alive;
    case OBJECTIVE_HOLD:
        if (!holds_place(field, team, sides, objective)) return false;
        break;
    case OBJECTIVE_SURVIVE:
        break;
    }
    victory->progress_tick = field->tick;
    return ++victory->held_ticks[team] >= ticks_in(objective->seconds);
}

// The one team in a bit mask; -1 for none or several.
static int only_team(unsigned teams) {
    return __builtin_popcount(teams) == 1 ? __builtin_ctz(teams) : -1;
}

// With one team left, or none.
static bool last_stand_is_open(const Battlefield *field, int team) {
    return suspense_of_abilities(field, true) || scenery_is_lit(field) ||
           (team >= 0 &&
            (suspense_of_shots(field, team, NO_OWNER) || suspense_of_peril(field, team)));
}

// The fight goes on round a marked unit, so only what its own death sets off is waited for.
static bool objective_is_open(const Victory *victory, const BattleDef *def,
                              const Battlefield *field, unsigned succeeded) {
    for (int team = 0; team < def->teams.count; team++) {
        const ObjectiveDef *objective = &def->teams.items[team].objective;
        if (!(succeeded >> team & 1)) continue;
        if (objective->kind != OBJECTIVE_KILL_UNIT) return false;
        bool begun = victory->waited_ticks > 0;
        if (ability_pending(&field->units.items[objective->unit]) ||
            suspense_of_shots(field, team, objective->unit) ||
            (begun && (suspense_of_abilities(field, false) || suspense_of_peril(field, team))))
            return true;
    }
    return false;
}

void victory_judge(Victory *victory, const BattleDef *def, const Battlefield *field,
                   Outlook outlook, Result *result) {
    float health[MAX_TEAMS] = {0};
    count_teams(field, result, health);
    result->ticks = field->tick;
    int sides = battle_def_sides(def);
    outlook.reinforced &= (1u << sides) - 1;
    if (outlook.ordered) forget_gaps(victory);
    if (made_progress(victory, field, result, health, sides) || outlook.ordered)
        victory->progress_tick = field->tick;
    unsigned standing = 0, succeeded = 0;
    for (int team = 0; team < sides; team++) {
        if (result->teams[team].alive == 0) continue;
        standing |= 1u << team;
        if (met_objective(victory, field, team, sides, &def->teams.items[team].objective))
            succeeded |= 1u << team;
    }
    bool contested = sides > 1;
    bool eliminated = contested && __builtin_popcount(standing) <= 1;
    bool time_is_up = field->tick >= ticks_in(def->time_limit);
    bool open = (eliminated && last_stand_is_open(field, only_team(standing))) ||
                objective_is_open(victory, def, field, succeeded);
    bool waits = open && !time_is_up && victory->waited_ticks < LONGEST_WAIT_TICKS;
    victory->waited_ticks = open ? victory->waited_ticks + 1 : 0;
    // What is still to come may put off a verdict, but must leave no trace in `victory`: a saved
    // fight knows from its start of commands that the live one only heard of later.
    if (waits || (outlook.imminent && !time_is_up)) return;
    if (succeeded) {
        result->reason = REASON_OBJECTIVE;
        result->winner = only_team(succeeded);
    } else if (eliminated && !(outlook.reinforced & ~standing)) {
        result->reason = REASON_ELIMINATED;
        result->winner = only_team(standing);
    } else if (time_is_up) {
        result->reason = REASON_TIME_LIMIT;
    } else if (contested && field->rules->damage_scale > 0 && !outlook.reinforced &&
               !outlook.orders && field->tick - victory->progress_tick >= STALEMATE_TICKS) {
        result->reason = REASON_STALEMATE;
    }
}

const char *reason_name(Reason reason) {
    static const char *const names[] = {"", "eliminated", "objective", "time_limit", "stalemate"};
    return names[reason];
}

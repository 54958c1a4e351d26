#include "sim/report.h"

double report_seconds(int ticks) {
    return (double)ticks / TICKS_PER_SECOND;
}

const char *report_team_name(const Battle *battle, int team) {
    return battle_def(battle)->teams.items[team].name;
}

static json_t *report_teams(const Battle *battle) {
    const Result *result = battle_result(battle);
    json_t *teams = json_array();
    ON_FAILURE(to_json_undo, teams);
    for (int i = 0; i < result->team_count; i++) {
        const TeamResult *team = &result->teams[i];
        json_t *entry = json_pack(
            "{so si si so}", "name", to_json_text(report_team_name(battle, i)), "units",
            team->units, "alive", team->alive, "damage_dealt", to_json_number(team->damage_dealt));
        if (json_array_append_new(teams, entry)) memory_exhausted();
    }
    return teams;
}

json_t *report_result(const Battle *battle, double wall_seconds) {
    const Result *result = battle_result(battle);
    json_t *teams = report_teams(battle);
    json_t *winner =
        result->winner < 0 ? json_null() : to_json_text(report_team_name(battle, result->winner));
    json_t *stability =
        json_pack("{so so si}", "max_joint_gap", to_json_number(result->max_joint_gap), "max_speed",
                  to_json_number(result->max_speed), "recoveries", result->recoveries);
    json_t *timing = json_pack("{sf sf}", "wall_seconds", wall_seconds, "ms_per_tick",
                               1000 * wall_seconds / maxi(result->ticks, 1));
    return memory_require(json_pack(
        "{so ss so si so ss so so so}", "winner", winner, "reason", reason_name(result->reason),
        "seconds", to_json_number(report_seconds(result->ticks)), "ticks", result->ticks, "hash",
        to_json_hash(battle_hash(battle)), "solver", solver_names[battle_def(battle)->solver],
        "teams", teams, "stability", stability, "timing", timing));
}

static void add_value(void *object, const char *key, const char *text, double number) {
    if (json_object_set_new(object, key, text ? to_json_text(text) : to_json_number(number)))
        memory_exhausted();
}

json_t *report_event(const Event *event) {
    json_t *object = json_pack("{so ss}", "t", to_json_number(report_seconds(event->tick)), "type",
                               event_type_name(event->type));
    ON_FAILURE(to_json_undo, object);
    event_visit(event, add_value, memory_require(object));
    return object;
}

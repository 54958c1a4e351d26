#include "sim/report.h"

#include "sim/census.h"

double report_seconds(int ticks) {
    return (double)ticks / TICKS_PER_SECOND;
}

const char *report_team_name(const Battle *battle, int team) {
    return battle_def(battle)->teams.items[team].name;
}

static json_t *report_kind(const KindResult *kind) {
    const int *arrivals = kind->arrivals;
    return json_pack(
        "{so so si sb si si si si si si si si si so so si si si si si}", "id",
        to_json_text(kind->def->info.id), "name", to_json_text(kind->def->name), "cost",
        kind->def->cost, "mount", kind->is_mount, "placed", arrivals[ARRIVAL_PLACED], "spawned",
        arrivals[ARRIVAL_SPAWNED], "summoned", arrivals[ARRIVAL_SUMMONED], "joined", kind->joined,
        "left", kind->left, "raised", kind->raised, "alive", kind->alive, "deaths", kind->deaths,
        "kills", kind->kills, "damage_dealt", to_json_number(kind->damage_dealt), "damage_taken",
        to_json_number(kind->damage_taken), "swings", kind->swings, "shots", kind->shots, "hits",
        kind->hits, "blocks", kind->blocks, "effects", kind->effects);
}

static void add_kinds(json_t *entry, const Census *census, int team) {
    json_t *kinds = json_array();
    if (json_object_set_new(entry, "kinds", kinds)) memory_exhausted();
    for (int i = 0; i < census->kinds.count; i++)
        if (census->kinds.items[i].team == team &&
            json_array_append_new(kinds, report_kind(&census->kinds.items[i])))
            memory_exhausted();
}

static json_t *report_teams(const Battle *battle) {
    const Result *result = battle_result(battle);
    json_t *teams = json_array();
    ON_FAILURE(to_json_undo, teams);
    for (int i = 0; i < result->team_count; i++) {
        const TeamResult *team = &result->teams[i];
        json_t *entry = json_pack(
            "{so sb si si so}", "name", to_json_text(report_team_name(battle, i)), "neutral",
            battle_def(battle)->teams.items[i].neutral != NEUTRAL_NO, "units", team->units, "alive",
            team->alive, "damage_dealt", to_json_number(team->damage_dealt));
        if (json_array_append_new(teams, entry)) memory_exhausted();
        add_kinds(entry, battle_census(battle), i);
    }
    return teams;
}

// NULL if memory runs out, for json_pack to notice.
static json_t *report_limits(const Result *result) {
    json_t *limits = json_object();
    for (int curb = 0; curb < CURB_COUNT; curb++)
        if (json_object_set_new(limits, curb_texts[curb].key, json_integer(result->curbed[curb]))) {
            json_decref(limits);
            return NULL;
        }
    return limits;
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
        "{so ss so si so ss so so so so}", "winner", winner, "reason", reason_name(result->reason),
        "seconds", to_json_number(report_seconds(result->ticks)), "ticks", result->ticks, "hash",
        to_json_hash(battle_hash(battle)), "solver", solver_names[battle_def(battle)->solver],
        "teams", teams, "stability", stability, "limits", report_limits(result), "timing", timing));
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

#include "cli/run_report.h"

#include <inttypes.h>
#include <string.h>

static double seconds_of(int ticks) {
    return (double)ticks / TICKS_PER_SECOND;
}

static const char *team_name(const Battle *battle, int team) {
    return battle_def(battle)->teams.items[team].name;
}

json_t *report_result(const Battle *battle, double wall_seconds) {
    const Result *result = battle_result(battle);
    json_t *teams = json_array();
    for (int i = 0; i < result->team_count; i++) {
        const TeamResult *team = &result->teams[i];
        json_array_append_new(teams,
                              json_pack("{so si si so}", "name", output_text(team_name(battle, i)),
                                        "units", team->units, "alive", team->alive, "damage_dealt",
                                        output_number(team->damage_dealt)));
    }
    json_t *winner =
        result->winner < 0 ? json_null() : output_text(team_name(battle, result->winner));
    json_t *stability =
        json_pack("{so so si}", "max_joint_gap", output_number(result->max_joint_gap), "max_speed",
                  output_number(result->max_speed), "recoveries", result->recoveries);
    json_t *timing = json_pack("{sf sf}", "wall_seconds", wall_seconds, "ms_per_tick",
                               1000 * wall_seconds / maxi(result->ticks, 1));
    return json_pack(
        "{so ss so si so so so so}", "winner", winner, "reason", reason_name(result->reason),
        "seconds", output_number(seconds_of(result->ticks)), "ticks", result->ticks, "hash",
        output_hash(battle_hash(battle)), "teams", teams, "stability", stability, "timing", timing);
}

void report_summary(const Battle *battle, double wall_seconds) {
    const Result *result = battle_result(battle);
    output_padded(result->winner < 0 ? "Nobody" : team_name(battle, result->winner), 0);
    printf(" wins after %.1f s (%s).\n\n", seconds_of(result->ticks), reason_name(result->reason));
    int width = (int)strlen("Team");
    for (int i = 0; i < result->team_count; i++)
        width = maxi(width, (int)strlen(team_name(battle, i)));
    printf("%-*s  Units  Alive  Damage dealt\n", width, "Team");
    for (int i = 0; i < result->team_count; i++) {
        const TeamResult *team = &result->teams[i];
        output_padded(team_name(battle, i), width);
        printf("  %5d  %5d  %12.0f\n", team->units, team->alive, team->damage_dealt);
    }
    printf("\nHash %016" PRIx64 ", %.1f times real time.\n", battle_hash(battle),
           seconds_of(result->ticks) / wall_seconds);
    if (result->recoveries)
        printf("Recoveries from a bad number: %d. --events says which units it cost.\n",
               result->recoveries);
}

static void add_value(void *object, const char *key, const char *text, double number) {
    json_object_set_new(object, key, text ? output_text(text) : output_number(number));
}

json_t *report_event(const Event *event) {
    json_t *object = json_pack("{so ss}", "t", output_number(seconds_of(event->tick)), "type",
                               event_type_name(event->type));
    event_visit(event, add_value, object);
    return object;
}

static json_t *trace_unit(const Battlefield *field, const Unit *unit) {
    NamedPoint points[UNIT_MAX_POINTS];
    json_t *places = json_object();
    int count = unit->removed ? 0 : unit_points(field, unit, points);
    for (int i = 0; i < count; i++) {
        Vec3 at = points[i].position;
        json_object_set_new(
            places, points[i].name,
            json_pack("[ooo]", output_number(at.x), output_number(at.y), output_number(at.z)));
    }
    return json_pack("{si sb so so}", "id", unit->id, "alive", unit->alive, "health",
                     output_number(unit->condition.health), "points", places);
}

json_t *report_trace(const Battle *battle) {
    const Battlefield *field = battle_field(battle);
    json_t *units = json_array();
    for (int i = 0; i < field->units.count; i++)
        json_array_append_new(units, trace_unit(field, &field->units.items[i]));
    return json_pack("{so so}", "t", output_number(seconds_of(battle_result(battle)->ticks)),
                     "units", units);
}

void report_explanation(FILE *file, const Event *event) {
    char text[EVENT_EXPLANATION_SIZE];
    event_explain(event, text, sizeof text);
    if (*text) fprintf(file, "%.2f s: %s\n", seconds_of(event->tick), text);
}

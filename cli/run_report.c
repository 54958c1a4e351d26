#include "cli/run_report.h"

#include "sim/census.h"
#include "sim/cue_play.h"

#include <inttypes.h>
#include <string.h>

void report_summary(const Battle *battle, double wall_seconds) {
    const Result *result = battle_result(battle);
    output_padded(result->winner < 0 ? "Nobody" : report_team_name(battle, result->winner), 0);
    printf(" wins after %.1f s (%s).\n\n", report_seconds(result->ticks),
           reason_name(result->reason));
    int width = (int)strlen("Team");
    for (int i = 0; i < result->team_count; i++)
        width = maxi(width, (int)strlen(report_team_name(battle, i)));
    printf("%-*s  Units  Alive  Damage dealt\n", width, "Team");
    for (int i = 0; i < result->team_count; i++) {
        const TeamResult *team = &result->teams[i];
        output_padded(report_team_name(battle, i), width);
        printf("  %5d  %5d  %12.0f\n", team->units, team->alive, team->damage_dealt);
    }
    printf("\nHash %016" PRIx64 ", %.1f times real time.\n", battle_hash(battle),
           report_seconds(result->ticks) / wall_seconds);
    if (result->recoveries)
        printf("Recoveries from a bad number: %d. --events says which units it cost.\n",
               result->recoveries);
    for (int curb = 0; curb < CURB_COUNT; curb++)
        if (result->curbed[curb])
            printf("At a limit: %" PRId64 " %s.\n", result->curbed[curb], curb_texts[curb].meaning);
}

static void print_kind(const KindResult *kind, int width) {
    printf("  ");
    output_padded(kind->def->name, width - 2);
    printf("  %6d  %5d  %5d  %5d  %12.0f  %12.0f\n", kind->arrivals[ARRIVAL_PLACED],
           kind->arrivals[ARRIVAL_SPAWNED] + kind->arrivals[ARRIVAL_SUMMONED] + kind->joined,
           kind->alive, kind->kills, kind->damage_dealt, kind->damage_taken);
}

void report_kinds(const Battle *battle) {
    const Census *census = battle_census(battle);
    int width = (int)strlen("Kind");
    for (int i = 0; i < census->kinds.count; i++)
        width = maxi(width, 2 + (int)strlen(census->kinds.items[i].def->name));
    printf("\n%-*s  Placed  Later  Alive  Kills  Damage dealt  Damage taken\n", width, "Kind");
    for (int team = 0; team < battle_result(battle)->team_count; team++) {
        output_padded(report_team_name(battle, team), 0);
        putchar('\n');
        for (int i = 0; i < census->kinds.count; i++)
            if (census->kinds.items[i].team == team) print_kind(&census->kinds.items[i], width);
    }
}

// 0 for a loss, and for a level with no solution to set its par.
static int stars_of(const BattleSource *source, const Battle *battle) {
    bool earned = battle_result(battle)->winner == CAMPAIGN_PLAYER && source->level->army.count;
    return earned ? level_stars(source->level, source->spent) : 0;
}

json_t *report_level(const BattleSource *source, const Battle *battle) {
    const LevelDef *level = source->level;
    bool solved = level->army.count > 0;
    return json_pack("{so so si si so sb so}", "campaign", to_json_text(source->campaign->info.id),
                     "id", to_json_text(level->id), "budget", level->start.budget, "spent",
                     source->spent, "par", solved ? json_integer(level_par(level)) : json_null(),
                     "won", battle_result(battle)->winner == CAMPAIGN_PLAYER, "stars",
                     solved ? json_integer(stars_of(source, battle)) : json_null());
}

void report_level_summary(const BattleSource *source, const Battle *battle) {
    printf("The level is %s, with %d of %d spent",
           battle_result(battle)->winner == CAMPAIGN_PLAYER ? "won" : "lost", source->spent,
           source->level->start.budget);
    if (stars_of(source, battle))
        printf(": %d of %d stars, as par is %d", stars_of(source, battle), CAMPAIGN_MOST_STARS,
               level_par(source->level));
    puts(".");
}

void report_cues(FILE *file, const Events *events, int64_t left_out) {
    enum { MOST_SKIPS_SHOWN = 5 }; // a saved fight that goes otherwise may skip thousands
    int skips = 0;
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        if (event->type == EVENT_SKIPPED && ++skips > MOST_SKIPS_SHOWN) continue;
        fprintf(file, "%.2f s: ", report_seconds(event->tick));
        if (event->type == EVENT_SKIPPED)
            fprintf(file, "cue %d was skipped: %s.", event->cue, cue_skip_reason(event));
        // Further lines are indented, so that none can pass for a part of the result.
        for (const char *c = event->text; c && *c; c++)
            if (*c == '\n')
                fputs("\n    ", file);
            else
                fputc(*c, file);
        fputc('\n', file);
    }
    if (skips > MOST_SKIPS_SHOWN)
        fprintf(file, "%d cues were skipped in all; --events lists them.\n", skips);
    if (left_out)
        fprintf(file,
                "At a limit: %" PRId64
                " more messages and skips are not shown; --events lists them.\n",
                left_out);
    if (events->count) fputc('\n', file);
}

static json_t *trace_unit(const Battlefield *field, const Unit *unit) {
    NamedPoint points[UNIT_MAX_POINTS];
    json_t *places = json_object();
    int count = unit->removed ? 0 : unit_points(field, unit, points);
    for (int i = 0; i < count; i++) {
        Vec3 at = points[i].position;
        json_object_set_new(
            places, points[i].name,
            json_pack("[ooo]", to_json_number(at.x), to_json_number(at.y), to_json_number(at.z)));
    }
    return json_pack("{si sb so so}", "id", unit->id, "alive", unit->alive, "health",
                     to_json_number(unit->condition.health), "points", places);
}

json_t *report_trace(const Battle *battle) {
    const Battlefield *field = battle_field(battle);
    json_t *units = json_array();
    for (int i = 0; i < field->units.count; i++)
        json_array_append_new(units, trace_unit(field, &field->units.items[i]));
    return json_pack("{so so}", "t", to_json_number(report_seconds(battle_result(battle)->ticks)),
                     "units", units);
}

void report_explanation(FILE *file, const Event *event) {
    char text[EVENT_EXPLANATION_SIZE];
    event_explain(event, text, sizeof text);
    if (*text) fprintf(file, "%.2f s: %s\n", report_seconds(event->tick), text);
}

void report_replay(Cli *cli, Replay *replay, const char *path) {
    if (!replay_save(replay, path, &cli->errors))
        cli->status = STATUS_FAILED;
    else if (replay_first_tick(replay) > 0)
        errors_warn(&cli->errors, path,
                    "the battle is too long for a replay, which lacks its first %.1f s",
                    (double)replay_first_tick(replay) / TICKS_PER_SECOND);
}

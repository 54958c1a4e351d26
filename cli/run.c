// fracas run: one battle with no window.
#include "base/files.h"
#include "base/writing.h"
#include "cli/common/level.h"
#include "cli/common/output.h"
#include "cli/run_report.h"
#include "sim/cue_play.h"
#include "sim/replay/replay.h"
#include "system/clock.h"
#include "system/target.h"

#include <limits.h>
#include <string.h>

typedef struct Run {
    BattleSource source;
    int seed, solver, threads, trace_every;
    double seconds;
    bool json, kinds, explain;
    const char *events_path, *trace_path, *record_path;
    FILE *events, *trace;
    Assets *assets;
    Replay *replay;
    Snapshot snapshot;
    Events cues; // messages, and cues that were skipped by mistake
    int64_t cues_left_out;
} Run;

static void check_apart(Cli *cli, const char *option, const char *path, const char *other_option,
                        const char *other_path) {
    if (!path || !other_path) return;
    const char *file = file_destination(path, &cli->arena),
               *other = file_destination(other_path, &cli->arena);
    if (!strcmp(path, other_path) || (file && other && !strcmp(file, other)))
        errors_add(&cli->errors, "%s: %s and %s each need a file of their own", path, option,
                   other_option);
}

static void check_outputs(Cli *cli, const Run *run) {
    if (run->record_path && !replay_is_path(run->record_path))
        errors_add(&cli->errors, "--record: '%s' must end in .replay", run->record_path);
    const char *logs[] = {run->events_path, run->trace_path};
    for (int i = 0; i < COUNT_OF(logs); i++)
        if (logs[i] && (path_is_yaml(logs[i]) || replay_is_path(logs[i])))
            errors_add(&cli->errors, "%s: a log of JSON lines needs a name such as log.jsonl",
                       logs[i]);
    check_apart(cli, "--events", run->events_path, "--trace", run->trace_path);
    check_apart(cli, "--events", run->events_path, "--record", run->record_path);
    check_apart(cli, "--trace", run->trace_path, "--record", run->record_path);
}

// All are tried before any is opened, since opening a log empties it.
static bool try_outputs(Cli *cli, const Run *run) {
    const char *logs[] = {run->events_path, run->trace_path};
    for (int i = 0; i < COUNT_OF(logs); i++)
        if (logs[i] && !file_try_log(logs[i], &cli->errors)) cli->status = STATUS_FAILED;
    return cli_try_output(cli, run->record_path) && cli->status == STATUS_DONE && cli_warn(cli);
}

static FILE *open_log(Cli *cli, const char *path) {
    if (!path || cli->status != STATUS_DONE) return NULL;
    FILE *file = target_open(path);
    if (!file) cli_fail_write(cli, path);
    return file;
}

// The cause is taken at once, while errno still has it.
static bool check_log(Cli *cli, FILE *file, const char *path) {
    if (file && ferror(file) && cli->status == STATUS_DONE) cli_fail_write(cli, path);
    return cli->status == STATUS_DONE;
}

static void close_log(Cli *cli, FILE *file, const char *path) {
    if (!file) return;
    bool told = ferror(file) && cli->status != STATUS_DONE;
    if (fclose(file) && !told) cli_fail_write(cli, path);
}

static void record(Run *run, const Battle *battle) {
    snapshot_take(&run->snapshot, run->assets, battle);
    replay_record(run->replay, &run->snapshot);
}

// False once something could not be written, since the rest of the battle would be lost too.
static bool observe(Cli *cli, Run *run, const Battle *battle) {
    const Battlefield *field = battle_field(battle);
    for (int i = 0; i < field->events.count; i++) {
        const Event *event = &field->events.items[i];
        if (run->events) output_line(run->events, report_event(event));
        if (!check_log(cli, run->events, run->events_path)) return false;
        if (cue_is_shown(event)) run->cues_left_out += !cue_keep_shown(&run->cues, event);
        if (!run->explain) continue;
        report_explanation(run->json ? stderr : stdout, event);
        if (run->json ? !check_log(cli, stderr, "standard error") : !cli_flush(cli)) return false;
    }
    if (run->trace && battle_result(battle)->ticks % run->trace_every == 0)
        output_line(run->trace, report_trace(battle));
    if (!check_log(cli, run->trace, run->trace_path)) return false;
    if (run->replay) record(run, battle);
    return true;
}

// Runs to the end, and returns the wall time that the ticks took.
static double fight(Cli *cli, Run *run, Battle *battle) {
    Meter meter = {0};
    double ticking = 0;
    const Result *result = battle_result(battle);
    while (observe(cli, run, battle) && result->reason == REASON_NONE) {
        double start = clock_seconds();
        battle_tick(battle);
        ticking += clock_seconds() - start;
        if (!run->explain) meter_show(&meter, 0, "%d s fought", result->ticks / TICKS_PER_SECOND);
    }
    meter_clear(&meter);
    return ticking;
}

static void print_result(const Run *run, const Battle *battle, double wall_seconds) {
    if (run->json) {
        json_t *result = report_result(battle, wall_seconds);
        if (run->source.level)
            json_object_set_new(result, "level", report_level(&run->source, battle));
        output_line(stdout, result);
        return;
    }
    report_summary(battle, wall_seconds);
    if (run->source.level) report_level_summary(&run->source, battle);
    if (run->kinds) report_kinds(battle);
}

static void report_and_save(Cli *cli, Run *run, Battle *battle, double wall_seconds) {
    report_cues(run->json ? stderr : stdout, &run->cues, run->cues_left_out);
    print_result(run, battle, wall_seconds);
    if (!run->replay) return;
    // Only the replay goes on: the result and the logs are those of the tick that decided it.
    for (int tick = 0; tick < BATTLE_AFTERMATH_TICKS; tick++) {
        battle_tick(battle);
        record(run, battle);
    }
    report_replay(cli, run->replay, run->record_path);
}

static void fight_and_report(Cli *cli, Run *run, const BattleDef *def) {
    if (run->record_path) {
        run->assets = assets_create(def);
        run->replay = replay_create(run->assets, REPLAY_MAX_FILE_MB);
    }
    Battle *battle = battle_create(def, (BattleOptions){.threads = run->threads});
    double wall_seconds = fight(cli, run, battle);
    if (cli->status == STATUS_DONE) report_and_save(cli, run, battle, wall_seconds);
    array_free(&run->cues);
    battle_destroy(battle);
    if (!run->replay) return;
    replay_destroy(run->replay);
    assets_destroy(run->assets);
    snapshot_free(&run->snapshot);
}

static void run_battle(Cli *cli, Run *run) {
    BattleDef *def = source_load(&run->source, cli);
    check_outputs(cli, run);
    if (!cli_warn(cli) || !def || cli->errors.messages.count || !try_outputs(cli, run)) return;
    if (run->seed >= 0) def->seed = run->seed;
    if (run->solver != OWN_SOLVER) def->solver = (SolverKind)run->solver;
    if (run->seconds > 0) def->time_limit = (float)run->seconds;
    run->events = open_log(cli, run->events_path);
    run->trace = open_log(cli, run->trace_path);
    if (cli->status == STATUS_DONE) fight_and_report(cli, run, def);
    close_log(cli, run->events, run->events_path);
    close_log(cli, run->trace, run->trace_path);
}

int command_run(int argc, char **argv) {
    Run run = {.seed = -1, .solver = OWN_SOLVER, .threads = pool_core_count(), .trace_every = 1};
    const Field *time_limit = schema_field(&battle_schema, "time_limit");
    const Option options[] = {
        SOURCE_OPTIONS(run.source),
        {"seed", .argument = "N", .integer = &run.seed, .max = INT_MAX,
         .help = "Replace the battle's seed"},
        {"seconds", .argument = "S", .number = &run.seconds, .min = time_limit->min,
         .max = time_limit->max, .help = "Replace its time limit"},
        SOLVER_OPTION(run.solver, "Replace its solver"),
        {"threads", .argument = "N", .integer = &run.threads, .min = 1, .max = CLI_MAX_THREADS,
         .help = "Threads to use; by default one for each core"},
        {"json", .flag = &run.json, .help = "Print the result as JSON"},
        {"kinds", .flag = &run.kinds,
         .help = "Print what each kind of unit did, as --json always does"},
        {"explain", .flag = &run.explain,
         .help = "Print the sum behind every hit; with --json, to standard error"},
        {"events", .argument = "FILE", .text = &run.events_path,
         .help = "Write every event as a line of JSON"},
        {"trace", .argument = "FILE", .text = &run.trace_path,
         .help = "Write where every unit is, as lines of JSON"},
        {"trace-every", .argument = "TICKS", .integer = &run.trace_every, .min = 1, .max = INT_MAX,
         .help = "Ticks from one line of the trace to the next (1)"},
        {"record", .argument = "FILE", .text = &run.record_path, .help = "Save a .replay"},
    };
    const Usage usage = {"run", "BATTLE",
                         "Fights one battle with no window. BATTLE is a file or an id.", .most = 1,
                         OPTIONS(options)};
    Cli cli;
    if (cli_parse(&cli, &usage, argc, argv) && source_check(&run.source, &cli, &usage) &&
        cli_load_catalog(&cli))
        run_battle(&cli, &run);
    return cli_finish(&cli);
}

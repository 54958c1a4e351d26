// fracas soak: looks for faults in generated battles, or in those that are named.
#include "cli/soak/soak.h"

#include "base/save.h"
#include "cli/batch/batch.h"
#include "cli/soak/case.h"

#include <limits.h>

enum { DEFAULT_BATTLES = 100, DEFAULT_SHRINK_TRIALS = 60, TWICE_EVERY = 4, SOLVERS = 2 };

typedef struct Soak {
    Cli *cli;
    int seed, shrink, solver;
    bool plain;
    const BattleDef **named; // by operand
} Soak;

static json_t *record_of(const Verdict *verdict, const Finding *finding) {
    json_t *record = json_pack("{sI}", "unit_ticks", (json_int_t)verdict->unit_ticks);
    json_object_update_new(record, relief_to_json(&verdict->relief));
    json_object_set_new(record, "reached", reach_to_json(&verdict->reach));
    if (finding->check != CHECK_PASSED)
        json_object_update_new(
            record, json_pack("{ss so so}", "check", check_name(finding->check), "seconds",
                              to_json_number((double)finding->tick / TICKS_PER_SECOND), "detail",
                              to_json_text(finding->detail)));
    return record;
}

static json_t *soak_named(const Batch *batch, int task) {
    const Soak *soak = batch->context;
    Verdict verdict =
        trial_run(soak->named[task], NULL, &(Trial){.twice = true, .patience = BATCH_PATIENCE});
    json_t *record = record_of(&verdict, &verdict.finding);
    json_object_set_new(record, "named", to_json_text(soak->cli->operands.items[task]));
    return record;
}

static json_t *soak_generated(const Batch *batch, int task) {
    const Soak *soak = batch->context;
    const Catalog *catalog = soak->cli->catalog;
    Arena *arena = &soak->cli->arena;
    Node *tree = case_generate(catalog, soak->seed, task, !soak->plain, arena);
    if (!tree) return json_pack("{ss}", "error", "no map has room for a battle");
    int turn = task % SOLVERS;
    node_printf(arena, tree, "solver", "%s",
                solver_names[soak->solver == OWN_SOLVER ? turn : soak->solver]);
    const BattleDef *def =
        library_build(catalog_library(catalog), &battle_schema, tree, arena, &soak->cli->errors);
    Trial trial = {.twice = task / SOLVERS % TWICE_EVERY == 0, .patience = BATCH_PATIENCE};
    Verdict verdict = trial_run(def, tree, &trial);
    Finding finding = verdict.finding;
    if (finding.check == CHECK_PASSED) return record_of(&verdict, &finding);
    const Node *shrunk = case_shrink(catalog, tree, &trial, soak->shrink, &finding, arena);
    json_t *record = record_of(&verdict, &finding);
    json_object_set_new(record, "yaml", to_json_text(node_text(shrunk, arena)));
    return record;
}

// The mods and the solver go into each record, for the command that repeats a failure.
static json_t *soak_task(const Batch *batch, int task) {
    const Soak *soak = batch->context;
    json_t *record = soak->named ? soak_named(batch, task) : soak_generated(batch, task);
    if (!json_object_get(record, "check")) return record;
    json_t *mods = json_array();
    for (int i = 1; i < soak->cli->folders.count; i++)
        json_array_append_new(mods, to_json_text(soak->cli->folders.items[i]));
    json_object_set_new(record, "mods", mods);
    if (soak->solver != OWN_SOLVER)
        json_object_set_new(record, "solver", json_string(solver_names[soak->solver]));
    return record;
}

// Loads the battles that are named, and returns their digests.
static json_t *load_named(Cli *cli, Soak *soak) {
    json_t *digests = json_array();
    if (cli->operands.count)
        soak->named = ARENA_NEW(&cli->arena, const BattleDef *, cli->operands.count);
    for (int i = 0; i < cli->operands.count; i++) {
        BattleDef *def =
            battle_def_load(cli->catalog, cli->operands.items[i], &cli->arena, &cli->errors);
        soak->named[i] = def;
        if (!def) continue;
        if (soak->solver != OWN_SOLVER) def->solver = (SolverKind)soak->solver;
        json_array_append_new(digests, batch_digest(cli, def->info.path));
    }
    return digests;
}

// The solver that all the battles are fought on; null if they differ.
static json_t *common_solver(const Cli *cli, const Soak *soak) {
    int solver = soak->solver;
    for (int i = 0; i < cli->operands.count; i++) {
        if (!soak->named[i]) continue;
        if (solver != OWN_SOLVER && solver != (int)soak->named[i]->solver) return json_null();
        solver = (int)soak->named[i]->solver;
    }
    return solver == OWN_SOLVER ? json_null() : json_string(solver_names[solver]);
}

static void run_soak(Cli *cli, Soak *soak, Batch *batch) {
    trial_serve(cli->catalog, NULL, &cli->errors);
    if (cli->errors.messages.count) return;
    if ((batch->task_count > 0) + (batch->minutes > 0) + (cli->operands.count > 0) > 1)
        errors_add(&cli->errors, "give only one of --battles, --minutes and BATTLE");
    if (!batch->task_count && batch->minutes == 0)
        batch->task_count = cli->operands.count ? cli->operands.count : DEFAULT_BATTLES;
    json_t *digests = load_named(cli, soak);
    batch_run(cli, batch,
              json_pack("{si si sb so so}", "seed", soak->seed, "shrink", soak->shrink, "plain",
                        soak->plain, "battles", digests, "solver", common_solver(cli, soak)));
}

int command_soak(int argc, char **argv) {
    Cli cli;
    Soak soak = {&cli, .seed = 1, .shrink = DEFAULT_SHRINK_TRIALS, .solver = OWN_SOLVER};
    Batch batch = {.name = "soak",
                   .noun = "battles",
                   .run = soak_task,
                   .context = &soak,
                   .report = soak_report};
    const Option options[] = {
        {"battles", .argument = "N", .integer = &batch.task_count, .min = 1, .max = BATCH_MAX_TASKS,
         .help = "How many to generate (100)"},
        {"minutes", .argument = "M", .number = &batch.minutes, .min = 0.001, .max = 1e5,
         .help = "Generate them for this long instead"},
        {"seed", .argument = "N", .integer = &soak.seed, .max = INT_MAX,
         .help = "Which battles (1)"},
        {"plain", .flag = &soak.plain, .help = "Use the data as it is, without mutations"},
        {"shrink", .argument = "N", .integer = &soak.shrink, .max = 1e4,
         .help = "Trials to spend on making each failure small (60)"},
        SOLVER_OPTION(soak.solver,
                      "What steps the physics (each in turn, or a named battle's own)"),
        BATCH_OPTIONS(batch),
    };
    const Usage usage = {
        "soak", "[BATTLE...]",
        "Fights generated battles, or those named, and checks every tick for faults.\n"
        "The exit status is 1 if it finds any.",
        .most = argc, OPTIONS(options)};
    if (cli_parse(&cli, &usage, argc, argv) && cli_load_catalog(&cli))
        run_soak(&cli, &soak, &batch);
    return cli_finish(&cli);
}

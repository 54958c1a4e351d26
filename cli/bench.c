// fracas bench: where a tick's time goes.
#include "base/files.h"
#include "base/words.h"
#include "cli/bench_measure.h"
#include "cli/common/cli.h"
#include "cli/common/output.h"
#include "system/process/child.h"

#include <inttypes.h>
#include <string.h>

typedef struct Scene {
    const char *id, *path;
    BattleDef *def;
} Scene;

typedef ARRAY(Scene) Scenes;

typedef struct Bench {
    BattleOptions options;
    double seconds;
    int solver;
    bool json;
    Scenes shipped, chosen;
} Bench;

static Scene *find_scene(const Scenes *scenes, const char *id) {
    for (int i = 0; i < scenes->count; i++)
        if (!strcmp(scenes->items[i].id, id)) return &scenes->items[i];
    return NULL;
}

static void list_scenes(Cli *cli, const char *data, Scenes *scenes) {
    const char *folder = folder_find(data, "benchmarks", &cli->arena);
    if (!folder) return;
    for (const char **name = folder_list(folder, &cli->arena, &cli->errors); *name; name++) {
        if (!path_is_yaml(*name)) continue;
        Scene scene = {.id = path_id(&cli->arena, *name),
                       .path = arena_printf(&cli->arena, "%s/%s", folder, *name)};
        Scene *earlier = find_scene(scenes, scene.id);
        if (earlier)
            *earlier = scene;
        else
            array_push(scenes, scene);
    }
}

// What to load for an operand; NULL, with an error, if it is a slip in a scene's id.
static const char *scene_path(Cli *cli, const Scenes *shipped, const char *operand) {
    const Scene *scene = find_scene(shipped, operand);
    if (scene) return scene->path;
    const char **ids = ARENA_NEW(&cli->arena, const char *, shipped->count + 1);
    for (int i = 0; i < shipped->count; i++)
        ids[i] = shipped->items[i].id;
    const char *nearest = file_exists(operand) ? NULL : words_nearest(operand, ids);
    if (!nearest) return operand;
    errors_add(&cli->errors, "%s: no such scene; did you mean '%s'?", operand, nearest);
    return NULL;
}

static void choose_scenes(Cli *cli, Bench *bench) {
    for (int i = 0; i < cli->folders.count; i++)
        list_scenes(cli, cli->folders.items[i], &bench->shipped);
    for (int i = 0; i < bench->shipped.count && cli->operands.count == 0; i++)
        array_push(&bench->chosen, bench->shipped.items[i]);
    for (int i = 0; i < cli->operands.count; i++) {
        const char *operand = cli->operands.items[i];
        const char *path = scene_path(cli, &bench->shipped, operand);
        if (path) array_push(&bench->chosen, (Scene){operand, path, NULL});
    }
    for (int i = 0; i < bench->chosen.count; i++) {
        Scene *scene = &bench->chosen.items[i];
        scene->def = battle_def_load(cli->catalog, scene->path, &cli->arena, &cli->errors);
        if (!scene->def) continue;
        if (bench->seconds > 0) scene->def->time_limit = (float)bench->seconds;
        if (bench->solver != OWN_SOLVER) scene->def->solver = (SolverKind)bench->solver;
    }
}

static void print_json(const Scene *scene, int threads, const Measurement *made) {
    const struct {
        const char *key;
        double value;
    } figures[] = {{"units", made->units},
                   {"threads", threads},
                   {"lanes", made->lanes},
                   {"ticks", made->result.ticks},
                   {"mean_ms", 1e3 * made->mean},
                   {"p99_ms", 1e3 * made->p99},
                   {"late_ms", 1e3 * made->late},
                   {"cpu_ms", 1e3 * made->cpu},
                   {"serial_share", made->serial_share},
                   {"peak_mb", made->peak_mb},
                   {"worlds", made->worlds},
                   {"rows", made->rows},
                   {"contacts", made->contacts},
                   {"seam_contacts", made->seam_contacts},
                   {"max_joint_gap", made->result.max_joint_gap},
                   {"recoveries", made->result.recoveries}};
    json_t *stages = json_object();
    for (int stage = 0; stage < STAGE_COUNT; stage++)
        json_object_set_new(stages, stage_name((Stage)stage),
                            to_json_number(1e3 * made->stages[stage]));
    json_t *line = json_pack("{so ss so so}", "scene", to_json_text(scene->id), "solver",
                             solver_names[scene->def->solver], "hash", to_json_hash(made->hash),
                             "stage_ms", stages);
    for (int i = 0; i < COUNT_OF(figures); i++)
        json_object_set_new(line, figures[i].key, to_json_number(figures[i].value));
    output_line(stdout, line);
}

static void print_table(const Scene *scene, int threads, const Measurement *made) {
    printf("%s: %d unit%s, %d ticks, %d thread%s, hash %016" PRIx64 ", solver %s\n", scene->id,
           made->units, made->units == 1 ? "" : "s", made->result.ticks, threads,
           threads == 1 ? "" : "s", made->hash, solver_names[scene->def->solver]);
    for (int stage = 0; stage < STAGE_COUNT; stage++)
        printf("  %-10s %8.3f ms %5.1f%%\n", stage_name((Stage)stage), 1e3 * made->stages[stage],
               100 * made->stages[stage] / made->mean);
    printf("  %-10s %8.3f ms, 99th percentile %.3f ms, last quarter %.3f ms\n", "tick",
           1e3 * made->mean, 1e3 * made->p99, 1e3 * made->late);
    printf("  CPU %.1f µs a unit, serial share %.1f%%, peak memory %.0f MB\n",
           1e6 * made->cpu / maxi(made->units, 1), 100 * made->serial_share, made->peak_mb);
    printf("  %.0f worlds, %.0f solver rows, %.0f contacts (%.0f on seams), %d lane%s\n",
           made->worlds, made->rows, made->contacts, made->seam_contacts, made->lanes,
           made->lanes == 1 ? "" : "s");
    printf("  widest joint gap %.1f cm, %d recoveries\n\n", 100 * made->result.max_joint_gap,
           made->result.recoveries);
}

typedef struct Turn {
    const Bench *bench;
    const Scene *scene;
} Turn;

// Each scene has a process of its own, so that its peak memory is its own.
static bool run_scene(void *context, FILE *answer) {
    (void)answer; // which is standard output
    const Turn *turn = context;
    const Bench *bench = turn->bench;
    Measurement made = bench_measure(turn->scene->def, bench->options);
    (bench->json ? print_json : print_table)(turn->scene, bench->options.threads, &made);
    Cli own = {0}; // a failure to print is this process's to tell
    return cli_finish(&own) == STATUS_DONE;
}

static void run_scenes(Cli *cli, Bench *bench) {
    choose_scenes(cli, bench);
    for (int i = 0; i < bench->chosen.count && cli->errors.messages.count == 0; i++) {
        Turn turn = {bench, &bench->chosen.items[i]};
        const char *errand = child_errand();
        if (errand && !strcmp(errand, turn.scene->id)) child_serve(run_scene, &turn);
        if (errand || child_run(run_scene, &turn, turn.scene->id)) continue;
        errors_add(&cli->errors, "%s: the scene did not run to its end and report",
                   bench->chosen.items[i].id);
        cli->status = STATUS_FAILED;
    }
    array_free(&bench->shipped);
    array_free(&bench->chosen);
}

int command_bench(int argc, char **argv) {
    Bench bench = {.options.threads = pool_core_count(), .solver = OWN_SOLVER};
    const Field *time_limit = schema_field(&battle_schema, "time_limit");
    const Option options[] = {
        {"threads", .argument = "N", .integer = &bench.options.threads, .min = 1,
         .max = CLI_MAX_THREADS, .help = "Threads to use; by default one for each core"},
        {"seconds", .argument = "S", .number = &bench.seconds, .min = time_limit->min,
         .max = time_limit->max, .help = "Replace each scene's time limit"},
        SOLVER_OPTION(bench.solver, "Replace each scene's solver"),
        {"lanes", .argument = "N", .integer = &bench.options.most_lanes, .min = 1,
         .max = MOST_LANES,
         .help = "Use at most this many float lanes; by default all that the processor has"},
        {"seamless", .flag = &bench.options.seamless, .help = "Never cut a crowd into worlds"},
        {"json", .flag = &bench.json, .help = "Print a line of JSON for each scene"},
    };
    const Usage usage = {"bench", "[SCENE...]",
                         "Times each stage of the tick. SCENE is an id from the data's benchmarks "
                         "folder, or any battle.\nWith none, it runs that whole folder.",
                         .most = argc, OPTIONS(options)};
    Cli cli;
    if (cli_parse(&cli, &usage, argc, argv) && cli_load_catalog(&cli)) run_scenes(&cli, &bench);
    return cli_finish(&cli);
}

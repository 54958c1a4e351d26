#include "cli/soak/trial.h"

#include "base/save.h"
#include "cli/batch/journal.h"
#include "cli/batch/worker.h"
#include "system/process/stop.h"
#include "system/self.h"

#include <inttypes.h>
#include <string.h>

enum {
    AFTERMATH_TICKS = 12 * TICKS_PER_SECOND, // long enough for the last corpse to be judged
    OTHER_THREADS = 3,
    MEMORY_SLACK = 4096, // bytes; the allocator may round a block up differently
};

typedef struct Fought {
    Verdict verdict;
    uint64_t hash;
} Fought;

typedef struct Case {
    const BattleDef *def;
    const Trial *trial;
} Case;

json_t *relief_to_json(const PhysicsRelief *relief) {
    return json_pack("{sI sI sI so so}", "relief_ticks", (json_int_t)relief->strained,
                     "untangled_ticks", (json_int_t)relief->untangled, "skewered_ticks",
                     (json_int_t)relief->skewered, "corpse_joules", to_json_number(relief->joules),
                     "widest_gap", to_json_number(relief->widest_gap));
}

PhysicsRelief relief_from_json(const json_t *object) {
    return (PhysicsRelief){(int64_t)record_number(object, "relief_ticks"),
                           (int64_t)record_number(object, "untangled_ticks"),
                           (int64_t)record_number(object, "skewered_ticks"),
                           record_number(object, "corpse_joules"),
                           (float)record_number(object, "widest_gap")};
}

static Fought fight(const Case *subject, int threads) {
    const Trial *trial = subject->trial;
    Battle *battle = battle_create(subject->def, (BattleOptions){.threads = threads});
    const Result *result = battle_result(battle);
    Monitor monitor = monitor_begin(battle);
    for (int tick = 0; result->reason == REASON_NONE ||
                       tick < mini(result->ticks + AFTERMATH_TICKS, monitor.last_tick);
         tick++) {
        worker_expect(trial->patience);
        if (trial->tamper) trial->tamper(battle, threads);
        battle_tick(battle);
        if (!monitor_tick(&monitor, battle)) break;
    }
    Fought fought = {
        {monitor.finding, monitor.unit_ticks, physics_relief(battle_field(battle)->physics)},
        battle_hash(battle)};
    monitor_end(&monitor);
    battle_destroy(battle);
    return fought;
}

// Libraries keep what they allocate on first use, which is no leak.
static void warm_up(const BattleDef *def) {
    Battle *battle = battle_create(def, (BattleOptions){0});
    battle_tick(battle);
    battle_destroy(battle);
}

static json_t *judge(void *context) {
    const Case *subject = context;
    worker_expect(subject->trial->patience);
    warm_up(subject->def);
    size_t before = self_heap_bytes();
    Fought first = fight(subject, 1);
    size_t after = self_heap_bytes();
    Finding *finding = &first.verdict.finding;
    if (after > before + MEMORY_SLACK)
        finding_set(finding, CHECK_MEMORY, 0, "%zu bytes were not released", after - before);
    if (subject->trial->twice && finding->check == CHECK_PASSED) {
        uint64_t hash = fight(subject, OTHER_THREADS).hash;
        if (hash != first.hash)
            finding_set(finding, CHECK_THREADS, 0,
                        "the hash is %016" PRIx64 " on 1 thread and %016" PRIx64 " on %d",
                        first.hash, hash, OTHER_THREADS);
    }
    return json_pack("[iioIo]", finding->check, finding->tick, to_json_text(finding->detail),
                     (json_int_t)first.verdict.unit_ticks, relief_to_json(&first.verdict.relief));
}

static json_t *errand_of(const BattleDef *def, const Node *tree, const Trial *trial) {
    Arena arena = {0};
    json_t *errand =
        json_pack("{so? si sb si}", tree ? "yaml" : "file",
                  tree ? to_json_text(node_text(tree, &arena)) : json_string(def->info.path),
                  "solver", def->solver, "twice", trial->twice, "patience", trial->patience);
    arena_free(&arena);
    return errand;
}

static BattleDef *battle_of(const json_t *errand, const Catalog *catalog, Errors *errors) {
    const char *yaml = record_text(errand, "yaml");
    if (!*yaml)
        return battle_def_load(catalog, record_text(errand, "file"), &errors->arena, errors);
    const Node *tree = node_parse("", yaml, strlen(yaml), &errors->arena, errors);
    return tree ? library_build(catalog_library(catalog), &battle_schema, tree, &errors->arena,
                                errors)
                : NULL;
}

void trial_serve(const Catalog *catalog, Tamper *tamper, Errors *errors) {
    json_t *errand = worker_errand();
    BattleDef *def =
        json_object_get(errand, "patience") ? battle_of(errand, catalog, errors) : NULL;
    if (def) {
        def->solver = (SolverKind)record_int(errand, "solver");
        Trial trial = {json_is_true(json_object_get(errand, "twice")),
                       record_int(errand, "patience"), tamper};
        worker_serve(judge, &(Case){def, &trial});
    }
    json_decref(errand);
}

Verdict trial_run(const BattleDef *def, const Node *tree, const Trial *trial) {
    Worker worker;
    worker_start(&worker, judge, &(Case){def, trial}, errand_of(def, tree, trial));
    Outcome outcome = worker_finish(&worker);
    if (outcome.interrupted) stop_request(STOP_TERMINATE);
    int check = outcome.hung ? CHECK_HANG : CHECK_CRASH, tick = 0;
    const char *detail = outcome.cause;
    json_int_t unit_ticks = 0;
    json_t *relief = NULL;
    if (outcome.answer)
        json_unpack(outcome.answer, "[iisIo]", &check, &tick, &detail, &unit_ticks, &relief);
    Verdict verdict = {.unit_ticks = (int64_t)unit_ticks, .relief = relief_from_json(relief)};
    finding_set(&verdict.finding, (Check)check, tick, "%s", detail);
    json_decref(outcome.answer);
    return verdict;
}

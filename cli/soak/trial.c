#include "cli/soak/trial.h"

#include "base/save.h"
#include "cli/batch/journal.h"
#include "cli/batch/worker.h"
#include "cli/soak/bout.h"
#include "system/process/stop.h"
#include "system/self.h"

#include <inttypes.h>
#include <string.h>

enum {
    OTHER_THREADS = 3,
    MEMORY_SLACK = 4096, // bytes; the allocator may round a block up differently
};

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

// Libraries keep what they allocate on first use, which is no leak.
static void warm_up(const BattleDef *def) {
    Battle *battle = battle_create(def, (BattleOptions){0});
    battle_tick(battle);
    battle_destroy(battle);
}

static uint64_t hash_of(const Trial *trial, const BattleDef *def, Manner manner) {
    return bout_fight(def, trial, manner, NULL).hash;
}

// The second fight differs from the first in three ways. More fights tell which one mattered.
static void compare(const Case *subject, const BattleDef *logged, uint64_t first,
                    Finding *finding) {
    const Trial *trial = subject->trial;
    uint64_t second = hash_of(trial, logged, (Manner){.threads = OTHER_THREADS});
    if (second == first) return;
    uint64_t plain = hash_of(trial, logged, (Manner){.threads = 1});
    if (plain != second) {
        finding_set(finding, CHECK_THREADS, 0,
                    "the hash is %016" PRIx64 " on 1 thread and %016" PRIx64 " on %d", plain,
                    second, OTHER_THREADS);
        return;
    }
    uint64_t live = hash_of(trial, subject->def, (Manner){.threads = 1, .live = true});
    if (live != first)
        finding_set(finding, CHECK_COPY, 0,
                    "the hash is %016" PRIx64 ", and %016" PRIx64 " by way of copies", live, first);
    finding_set(finding, CHECK_LOG, 0,
                "the hash is %016" PRIx64 ", and %016" PRIx64 " with its commands in its script",
                live, plain);
}

static json_t *judge(void *context) {
    const Case *subject = context;
    worker_expect(subject->trial->patience);
    warm_up(subject->def);
    Arena arena = {0};
    BattleDef logged = *subject->def;
    logged.script.items = ARENA_NEW(&arena, CueDef, logged.script.count);
    size_t before = self_heap_bytes();
    Bout first = bout_fight(subject->def, subject->trial,
                            (Manner){.threads = 1, .live = true, .copies = true}, &logged);
    size_t after = self_heap_bytes();
    Verdict *verdict = &first.verdict;
    Finding *finding = &verdict->finding;
    if (after > before + MEMORY_SLACK)
        finding_set(finding, CHECK_MEMORY, 0, "%zu bytes were not released", after - before);
    if (subject->trial->twice && finding->check == CHECK_PASSED) {
        compare(subject, &logged, first.hash, finding);
        reach_mark(&verdict->reach, FEATURE_SECOND_FIGHT);
    }
    arena_free(&arena);
    return json_pack("[iioIoo]", finding->check, finding->tick, to_json_text(finding->detail),
                     (json_int_t)verdict->unit_ticks, relief_to_json(&verdict->relief),
                     reach_to_json(&verdict->reach));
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
    json_t *relief = NULL, *reached = NULL;
    if (outcome.answer)
        json_unpack(outcome.answer, "[iisIoo]", &check, &tick, &detail, &unit_ticks, &relief,
                    &reached);
    Verdict verdict = {.unit_ticks = (int64_t)unit_ticks,
                       .relief = relief_from_json(relief),
                       .reach = reach_from_json(reached)};
    finding_set(&verdict.finding, (Check)check, tick, "%s", detail);
    json_decref(outcome.answer);
    return verdict;
}

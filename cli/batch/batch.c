#include "cli/batch/batch.h"

#include "base/digest.h"
#include "base/files.h"
#include "base/hash.h"
#include "base/mentions.h"
#include "base/plain.h"
#include "base/pool.h"
#include "cli/batch/worker.h"
#include "physics/physics.h"
#include "source_digest.h"
#include "system/clock.h"
#include "system/disk.h"
#include "system/process/stop.h"

#include <math.h>
#include <string.h>

enum { LARGEST_DIGESTED_MB = 512, MOST_SHARDS = 100000 };
enum { STOPS = STOP_INTERRUPT | STOP_TERMINATE };

static const double PROGRESS_PERIOD = 0.5; // s
static const double LONGEST_TURN = 5;      // s; a longer one was a sleep

typedef struct Slot {
    Worker worker;
    struct Runner *runner;
    int task;
} Slot;

typedef struct Runner {
    Cli *cli;
    Batch *batch;
    Journal journal;
    uint64_t plan_digest;
    const char *path; // of the journal
    FILE *file;
    Slot *slots;
    Stop stopped_by;
    int busy, next_task;
    int resumed, passed;  // records that were there at the start, and those of them passed over
    double spent, looked; // s: while awake, and the clock when that was last counted
} Runner;

static uint64_t digest_file(Cli *cli, uint64_t hash, const char *path) {
    return digest_of_file(hash, path, LARGEST_DIGESTED_MB, &cli->errors);
}

json_t *batch_digest(Cli *cli, const char *path) {
    return to_json_hash(digest_file(cli, HASH_START, path));
}

// Compilers, their options and cglm's version change no result; see tests/check_maths.
static json_t *digest_program(void) {
    return to_json_hash(hash_bytes(HASH_START, SOURCE_DIGEST, sizeof SOURCE_DIGEST));
}

const char *batch_other_program(const Journal *journal, Arena *arena) {
    json_t *plan = json_copy(journal->plan);
    json_object_set_new(plan, "program", digest_program());
    json_object_set_new(plan, "rounding", to_json_hash(physics_rounding_probe()));
    const char *difference = journal_difference(plan, journal->plan, arena);
    json_decref(plan);
    return difference;
}

// Where the folders lie is left out, so that shards from different machines match.
static json_t *digest_data(Cli *cli) {
    Mentions named = {0}; // a height map may lie anywhere in its mod
    uint64_t hash = HASH_START;
    for (int i = 0; i < cli->folders.count; i++)
        for (const Schema *const *kind = catalog_kinds; *kind; kind++) {
            const char *top = path_whole(&cli->arena, cli->folders.items[i]);
            const char *folder = folder_find(top, (*kind)->folder, &cli->arena);
            if (!folder) continue;
            for (const char **name = folder_list(folder, &cli->arena, &cli->errors); *name;
                 name++) {
                const char *path = path_in_mod(
                    &cli->arena, top, arena_printf(&cli->arena, "%s/%s", path_name(folder), *name));
                if (!file_is_ordinary(path)) continue;
                hash = digest_file(cli, hash_bytes(hash, *name, strlen(*name)), path);
                if (i) mentions_gather(&named, path, &cli->arena);
            }
        }
    for (int i = 0; i < named.count; i++)
        if (path_is_picture(named.items[i])) hash = digest_file(cli, hash, named.items[i]);
    array_free(&named);
    return to_json_hash(hash);
}

static void read_shard(Cli *cli, const char *text, Journal *journal) {
    char *end;
    long shard = strtol(text, &end, 10);
    long shards = *end == '/' ? strtol(end + 1, &end, 10) : 0;
    if (*end || shard < 1 || shard > shards || shards > MOST_SHARDS)
        errors_add(&cli->errors, "--shard: '%s' is not I/N with I in 1..N, such as 1/4", text);
    journal->shard = (int)shard;
    journal->shards = (int)shards;
}

static uint64_t digest_plan(const Journal *journal) {
    char *plan = json_dumps(journal->plan, 0);
    uint64_t hash = hash_bytes(HASH_START, plan, strlen(plan));
    free(plan);
    return hash_bytes(hash, &journal->task_count, sizeof journal->task_count);
}

const char *batch_default_folder(const Journal *journal, Arena *arena) {
    uint64_t hash = digest_plan(journal);
    const char *folder =
        arena_printf(arena, "fracas-results/%s-%08x", journal_is_soak(journal) ? "soak" : "balance",
                     (unsigned)hash);
    if (journal->shards == 1) return folder;
    return arena_printf(arena, "%s-%d-of-%d", folder, journal->shard, journal->shards);
}

bool batch_try_folder(Cli *cli, const Journal *journal, const char *out) {
    const char *soak[] = {"journal.jsonl", "soak.json", NULL};
    const char *balance[] = {"journal.jsonl",
                             "balance.json",
                             "balance.html",
                             "balance.csv",
                             "pairs.csv",
                             journal_setting(journal, "venues") ? "venues.csv" : NULL,
                             NULL};
    if (folder_make(out, &cli->errors))
        return cli_try_outputs(cli, out, journal_is_soak(journal) ? soak : balance);
    cli->status = STATUS_FAILED;
    return false;
}

// Why the earlier run in the folder cannot be carried on, or NULL.
static const char *obstacle(const Journal *wanted, const Journal *earlier, Arena *arena) {
    const char *difference = journal_difference(wanted->plan, earlier->plan, arena);
    if (difference) return difference;
    if (wanted->shard != earlier->shard || wanted->shards != earlier->shards)
        return "another --shard";
    size_t count = json_array_size(earlier->records);
    int last = record_int(json_array_get(earlier->records, count - 1), "task");
    return wanted->task_count && last >= wanted->task_count ? "more battles" : NULL;
}

static bool resume(Runner *runner) {
    Cli *cli = runner->cli;
    const char *out = runner->batch->out;
    if (!file_is_ordinary(runner->path)) return true;
    Journal earlier;
    if (journal_read(&earlier, runner->path, &runner->journal, &cli->errors)) {
        const char *reason = obstacle(&runner->journal, &earlier, &cli->arena);
        if (reason)
            errors_add(&cli->errors, "%s: holds a run with %s; delete it, or choose another --out",
                       out, reason);
        else
            json_array_extend(runner->journal.records, earlier.records);
    }
    journal_free(&earlier);
    return !cli->errors.messages.count;
}

// Adds the known records that are of this shard, and that the journal lacks.
static void take_known(Journal *journal, const json_t *known) {
    bool *done = NEW(bool, journal->task_count);
    json_t *record;
    size_t i;
    json_array_foreach(journal->records, i, record) done[record_int(record, "task")] = true;
    json_array_foreach(known, i, record) {
        int task = record_int(record, "task");
        if (!done[task] && task % journal->shards == journal->shard - 1)
            json_array_append(journal->records, record);
    }
    free(done);
    journal_sort(journal);
}

static json_t *run_task(void *context) {
    const Slot *slot = context;
    return slot->runner->batch->run(slot->runner->batch, slot->task);
}

// The next task that has no record, or -1 when it is time to stop.
static int next_task(Runner *runner) {
    const Batch *batch = runner->batch;
    while (runner->passed < runner->resumed &&
           record_int(json_array_get(runner->journal.records, (size_t)runner->passed), "task") ==
               runner->next_task) {
        runner->passed++;
        runner->next_task += runner->journal.shards;
    }
    bool over = batch->task_count ? runner->next_task >= batch->task_count
                                  : runner->spent >= batch->minutes * 60;
    if (over) return -1;
    runner->next_task += runner->journal.shards;
    return runner->next_task - runner->journal.shards;
}

static void fill_slots(Runner *runner) {
    for (Slot *slot = runner->slots; slot < runner->slots + runner->batch->jobs; slot++) {
        if (slot->worker.child) continue;
        *slot = (Slot){.runner = runner, .task = next_task(runner)};
        if (slot->task < 0) return;
        worker_start(
            &slot->worker, run_task, slot,
            json_pack("{si so}", "task", slot->task, "plan", to_json_hash(runner->plan_digest)));
        runner->busy++;
    }
}

static void collect(Runner *runner, Slot *slot) {
    Outcome outcome = worker_finish(&slot->worker);
    runner->busy--;
    if (outcome.interrupted) {
        if (!runner->stopped_by) runner->stopped_by = STOP_TERMINATE;
        return;
    }
    json_t *record = json_pack("{si}", "task", slot->task);
    json_object_update_new(record, outcome.answer ? outcome.answer
                                                  : json_pack("{ss}", "error", outcome.cause));
    json_array_append_new(runner->journal.records, record);
    journal_append(runner->file, record);
    if (fflush(runner->file) || ferror(runner->file)) cli_fail_write(runner->cli, runner->path);
}

static void await_workers(Runner *runner) {
    int jobs = runner->batch->jobs;
    Child **children = NEW(Child *, jobs);
    bool *ready = NEW(bool, jobs);
    for (int i = 0; i < jobs; i++)
        children[i] = runner->slots[i].worker.child;
    child_await(children, ready, jobs, STOPS, PROGRESS_PERIOD);
    runner->stopped_by = stop_take(STOPS);
    for (int i = 0; i < jobs && !runner->stopped_by && runner->cli->status == STATUS_DONE; i++)
        if (ready[i] && !worker_read(&runner->slots[i].worker)) collect(runner, &runner->slots[i]);
    free(ready);
    free(children);
}

static void show_progress(const Runner *runner, Meter *meter) {
    const Batch *batch = runner->batch;
    int done = (int)json_array_size(runner->journal.records),
        total = journal_share(&runner->journal);
    if (batch->task_count)
        meter_show(meter, (double)(done - runner->resumed) / (total - runner->resumed),
                   "%d of %d %s", done, total, batch->noun);
    else
        meter_show(meter, runner->spent / (batch->minutes * 60), "%d %s", done, batch->noun);
}

static void run_tasks(Runner *runner) {
    Meter meter = {0};
    runner->slots = NEW(Slot, runner->batch->jobs);
    runner->next_task = runner->journal.shard - 1;
    runner->looked = clock_seconds();
    while (!runner->stopped_by && runner->cli->status == STATUS_DONE) {
        fill_slots(runner);
        if (!runner->busy) break;
        show_progress(runner, &meter);
        await_workers(runner);
        double now = clock_seconds();
        runner->spent += fmin(now - runner->looked, LONGEST_TURN);
        runner->looked = now;
    }
    meter_clear(&meter);
    for (Slot *slot = runner->slots; slot < runner->slots + runner->batch->jobs; slot++) {
        if (!slot->worker.child) continue;
        child_kill(slot->worker.child);
        json_decref(worker_finish(&slot->worker).answer);
    }
    free(runner->slots);
}

static void run_until_stopped(Runner *runner) {
    stop_hold(STOPS);
    run_tasks(runner);
    stop_release(STOPS);
    if (!runner->stopped_by) return;
    size_t kept = json_array_size(runner->journal.records);
    const char *plural = runner->batch->noun;
    fprintf(stderr, "Stopped with %zu %.*s kept in %s. The same command resumes.\n", kept,
            (int)strlen(plural) - (kept == 1), plural,
            plain_text(&runner->cli->arena, runner->batch->out));
    stop_obey(runner->stopped_by);
}

static void run_and_report(Runner *runner) {
    Cli *cli = runner->cli;
    const Batch *batch = runner->batch;
    if (batch->known) take_known(&runner->journal, batch->known);
    runner->resumed = (int)json_array_size(runner->journal.records);
    // Writing it afresh drops a line that a kill cut short.
    if (journal_write(&runner->journal, batch->out, &cli->errors))
        runner->file = disk_open(runner->path, "a");
    if (!runner->file) {
        if (!cli->errors.messages.count) cli_fail_write(cli, runner->path);
        cli->status = STATUS_FAILED;
        return;
    }
    run_until_stopped(runner);
    if (fclose(runner->file) && cli->status == STATUS_DONE) cli_fail_write(cli, runner->path);
    if (cli->status != STATUS_DONE) return;
    journal_sort(&runner->journal);
    cli->status = batch->report(&runner->journal, batch->out, batch->json, &cli->errors);
}

static void run_in_folder(Runner *runner) {
    Cli *cli = runner->cli;
    const char *out = runner->batch->out;
    if (!batch_try_folder(cli, &runner->journal, out)) return;
    runner->path = journal_path(&cli->arena, out);
    bool taken;
    DiskLock *lock = disk_lock(arena_printf(&cli->arena, "%s/.lock", out), &taken);
    if (lock) {
        if (resume(runner) && cli_warn(cli)) run_and_report(runner);
        disk_unlock(lock);
    } else if (taken) {
        errors_add(&cli->errors, "%s: another run is using it; give each its own --out", out);
    } else {
        cli_fail_write(cli, out);
    }
}

// A worker that started afresh has read the files again, and they may have been edited since.
static void serve(Runner *runner, const json_t *errand) {
    json_t *digest = to_json_hash(runner->plan_digest);
    if (json_equal(digest, json_object_get(errand, "plan")))
        worker_serve(run_task, &(Slot){.runner = runner, .task = record_int(errand, "task")});
    json_decref(digest);
    errors_add(&runner->cli->errors, "a file that this run reads has changed since it began");
}

void batch_run(Cli *cli, Batch *batch, json_t *settings) {
    Runner runner = {.cli = cli, .batch = batch};
    runner.journal = (Journal){.task_count = batch->task_count, .records = json_array()};
    runner.journal.plan =
        json_pack("{ss so so so so}", "command", batch->name, "program", digest_program(),
                  "rounding", to_json_hash(physics_rounding_probe()), "data", digest_data(cli),
                  "settings", output_as_read(settings));
    runner.plan_digest = digest_plan(&runner.journal);
    json_t *errand = worker_errand();
    if (errand) serve(&runner, errand);
    json_decref(errand);
    read_shard(cli, batch->shard ? batch->shard : "1/1", &runner.journal);
    if (!batch->jobs) batch->jobs = pool_core_count();
    if (!batch->out) batch->out = batch_default_folder(&runner.journal, &cli->arena);
    if (!cli->errors.messages.count) run_in_folder(&runner);
    journal_free(&runner.journal);
}

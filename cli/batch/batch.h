// Long runs of numbered tasks: over all cores, in shards, and resumed after any interruption.
#pragma once

#include "cli/batch/journal.h"
#include "cli/common/cli.h"

enum { BATCH_PATIENCE = 120 }; // s that one tick may take before it counts as a hang
enum { BATCH_MAX_TASKS = 1000000 };

typedef struct Batch Batch;

struct Batch {
    // From the options.
    int jobs;
    const char *shard, *out;
    bool json;
    // From the command.
    const char *name, *noun; // "soak", "battles"
    int task_count;          // 0 runs for `minutes`
    double minutes;
    json_t *known; // the records of tasks that need not be run, or NULL
    // Runs in a process of its own and returns the task's record. A task whose process dies gets
    // the record {"task", "error"}.
    json_t *(*run)(const Batch *batch, int task);
    void *context;
    // Saves the reports in `out`, prints one, and returns the exit status.
    int (*report)(const Journal *journal, const char *out, bool json, Errors *errors);
};

// The options that every batch takes, for a table of Options.
#define BATCH_OPTIONS(batch)                                                                       \
    {"jobs",   .argument = "N",        .integer = &(batch).jobs,                                   \
     .min = 1, .max = CLI_MAX_THREADS, .help = "Battles at once; by default one for each core"},   \
        {"shard", .argument = "I/N", .text = &(batch).shard,                                       \
         .help = "Do only part I of N, from 1; fracas merge joins the parts"},                     \
        {"out", .argument = "DIR", .text = &(batch).out,                                           \
         .help = "Where results are kept; the same command resumes from there"},                   \
    {                                                                                              \
        "json", .flag = &(batch).json, .help = "Print the result as JSON"                          \
    }

// Does the tasks that are left and reports on all. `settings`, which is released, holds whatever
// else than the program and its data decides their results.
void batch_run(Cli *cli, Batch *batch, json_t *settings);

// Whether the journal and the reports of a run can be written in a folder, which it makes.
bool batch_try_folder(Cli *cli, const Journal *journal, const char *out);

// A digest of a file's bytes, for settings.
json_t *batch_digest(Cli *cli, const char *path);

// What may make this program's fights go otherwise than a journal's, as a phrase; NULL if nothing.
const char *batch_other_program(const Journal *journal, Arena *arena);

// Where a run goes without --out: a folder under fracas-results/ that is named after its plan.
const char *batch_default_folder(const Journal *journal, Arena *arena);

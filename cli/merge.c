// fracas merge: the shards of a soak or a balance run, joined into what one run would have given.
#include "base/files.h"
#include "cli/balance/balance.h"
#include "cli/batch/batch.h"
#include "cli/soak/soak.h"

#include <string.h>

enum { MOST_MISSING_SHOWN = 10 };

static void check_fit(Cli *cli, const Journal *shards, int index) {
    const char *const *folders = cli->operands.items;
    const Journal *shard = &shards[index];
    const char *difference = journal_difference(shard->plan, shards->plan, &cli->arena);
    if (!difference && shard->task_count != shards->task_count)
        difference = "another number of battles";
    if (!difference && shard->shards != shards->shards) difference = "another number of shards";
    if (difference) {
        errors_add(&cli->errors, "%s: does not match %s: it was run with %s", folders[index],
                   folders[0], difference);
        return;
    }
    for (int earlier = 0; earlier < index; earlier++)
        if (shards[earlier].shard == shard->shard)
            errors_add(&cli->errors, "%s: shard %d/%d is repeated; it is also in %s",
                       folders[index], shard->shard, shard->shards, folders[earlier]);
    int done = (int)json_array_size(shard->records);
    // Nothing else shows what a run that was limited by time has lost.
    if (shard->damaged && (!shard->task_count || done < journal_share(shard)))
        errors_add(&cli->errors,
                   "%s: shard %d/%d has lost battles to damage; run it again to mend it",
                   folders[index], shard->shard, shard->shards);
    else if (done < journal_share(shard))
        errors_add(&cli->errors,
                   "%s: shard %d/%d is unfinished, at %d of %d; run it again to resume",
                   folders[index], shard->shard, shard->shards, done, journal_share(shard));
}

static void check_missing(Cli *cli, const Journal *shards) {
    for (int number = 1, missing = 0; number <= shards->shards && missing < MOST_MISSING_SHOWN;
         number++) {
        bool found = false;
        for (int i = 0; i < cli->operands.count; i++)
            found |= shards[i].shard == number;
        if (!found) errors_add(&cli->errors, "shard %d/%d is missing", number, shards->shards);
        missing += !found;
    }
}

// A folder may hold an earlier merge of the same run, but nobody else's work.
static void check_out(Cli *cli, const Journal *whole, const char *out) {
    const char *path = journal_path(&cli->arena, out);
    if (!file_is_ordinary(path)) return;
    Journal earlier;
    if (journal_read(&earlier, path, whole, &cli->errors) &&
        (journal_difference(earlier.plan, whole->plan, &cli->arena) || earlier.shards != 1 ||
         json_array_size(earlier.records) > json_array_size(whole->records)))
        errors_add(&cli->errors, "%s: holds another run; delete it, or choose another --out", out);
    journal_free(&earlier);
}

static void join(Cli *cli, const Journal *shards, const char *out, bool json) {
    Journal whole = {json_incref(shards->plan), shards->task_count, 1, 1, .records = json_array()};
    for (int i = 0; i < cli->operands.count; i++)
        json_array_extend(whole.records, shards[i].records);
    journal_sort(&whole);
    if (!out) out = batch_default_folder(&whole, &cli->arena);
    check_out(cli, &whole, out);
    if (!cli->errors.messages.count && batch_try_folder(cli, &whole, out))
        cli->status = journal_write(&whole, out, &cli->errors)
                          ? (journal_is_soak(&whole) ? soak_report : balance_report)(
                                &whole, out, json, &cli->errors)
                          : STATUS_FAILED;
    journal_free(&whole);
}

static void merge(Cli *cli, const char *out, bool json) {
    int count = cli->operands.count;
    Journal *shards = ARENA_NEW(&cli->arena, Journal, count);
    bool read = true;
    for (int i = 0; i < count; i++)
        read &= journal_read(&shards[i], journal_path(&cli->arena, cli->operands.items[i]), NULL,
                             &cli->errors);
    for (int i = 0; i < count && read; i++)
        check_fit(cli, shards, i);
    if (read) check_missing(cli, shards);
    if (!cli->errors.messages.count) join(cli, shards, out, json);
    for (int i = 0; i < count; i++)
        journal_free(&shards[i]);
}

int command_merge(int argc, char **argv) {
    const char *out = NULL;
    bool json = false;
    const Option options[] = {
        {"out", .argument = "DIR", .text = &out, .help = "Where the joined results go"},
        {"json", .flag = &json, .help = "Print the result as JSON"},
    };
    const Usage usage = {"merge",
                         "DIR...",
                         "Joins the --out folders of all the shards of a soak or a balance run.",
                         .least = 1,
                         .most = argc,
                         OPTIONS(options)};
    Cli cli;
    if (cli_parse(&cli, &usage, argc, argv)) merge(&cli, out, json);
    return cli_finish(&cli);
}

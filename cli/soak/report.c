#include "base/files.h"
#include "base/plain.h"
#include "cli/common/cli.h"
#include "cli/soak/case.h"
#include "cli/soak/soak.h"
#include "system/spelling.h"

#include <inttypes.h>
#include <string.h>

static const char *shell_word(Arena *arena, const char *word) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./";
    if (!word[strspn(word, plain)]) return word;
    // cmd.exe knows only double quotes, which no path there can hold.
    if (SPELLING_IS_WINDOWS) return arena_printf(arena, "\"%s\"", word);
    const char *quoted = "'";
    for (const char *c = word; *c; c++)
        quoted = *c == '\'' ? arena_printf(arena, "%s'\\''", quoted)
                            : arena_printf(arena, "%s%c", quoted, *c);
    return arena_printf(arena, "%s'", quoted);
}

static const char *repeat_options(Arena *arena, const json_t *record) {
    const json_t *mods = json_object_get(record, "mods");
    const char *options = "";
    for (size_t i = 0; i < json_array_size(mods); i++) {
        const char *mod = json_string_value(json_array_get(mods, i));
        if (mod) options = arena_printf(arena, "%s --data %s", options, shell_word(arena, mod));
    }
    const char *solver = record_text(record, "solver");
    return *solver ? arena_printf(arena, "%s --solver %s", options, shell_word(arena, solver))
                   : options;
}

// Journals come from other machines, so the names in one must not lead out of the folder.
static bool names_are_plain(const Node *battle) {
    const Node *carried = node_get(battle, "definitions");
    for (const Node *kind = carried ? carried->first : NULL; kind; kind = kind->next)
        for (const Node *def = kind->first; def; def = def->next)
            if (!kind->key || strpbrk(kind->key->text, "./") || !node_get(def, "id") ||
                strchr(node_get(def, "id")->text, '/'))
                return false;
    return true;
}

static const char *failure_folder(Arena *arena, const json_t *record) {
    return arena_printf(arena, "failures/%d", record_int(record, "task"));
}

// Saves the failure's battle if it was generated, and returns the command that repeats it.
static const char *save_failure(const json_t *record, const char *out, Arena *arena,
                                Errors *errors) {
    const char *yaml = record_text(record, "yaml"), *named = record_text(record, "named");
    if (*named)
        return arena_printf(arena, "fracas soak %s%s", shell_word(arena, named),
                            repeat_options(arena, record));
    const char *folder = arena_printf(arena, "%s/%s", out, failure_folder(arena, record));
    const Node *battle = *yaml ? node_parse(folder, yaml, strlen(yaml), arena, errors) : NULL;
    if (!battle || !names_are_plain(battle) || !case_save(battle, folder, errors)) return "";
    const char *cli = arena_printf(arena, "fracas soak %s%s --data %s",
                                   shell_word(arena, arena_printf(arena, "%s/battle.yaml", folder)),
                                   repeat_options(arena, record),
                                   shell_word(arena, arena_printf(arena, "%s/mod", folder)));
    const char *note = arena_printf(arena, "%s: %s\n%s\n", record_text(record, "check"),
                                    record_text(record, "detail"), plain_text(arena, cli));
    file_write(arena_printf(arena, "%s/repeat.txt", folder), note, strlen(note), errors);
    return cli;
}

// Nothing in it depends on the folder, so that a merged report equals an unsharded one.
static json_t *finding_of(const json_t *record, Arena *arena) {
    bool died = json_object_get(record, "error");
    json_t *finding = json_pack("{si ss so ss}", "battle", record_int(record, "task"), "check",
                                died ? check_name(CHECK_CRASH) : record_text(record, "check"),
                                "seconds", to_json_number(record_number(record, "seconds")),
                                "detail", record_text(record, died ? "error" : "detail"));
    if (json_object_get(record, "yaml"))
        json_object_set_new(finding, "folder", json_string(failure_folder(arena, record)));
    return finding;
}

static void print_finding(const json_t *finding, const char *cli) {
    printf("Battle %d fails '%s'", record_int(finding, "battle"), record_text(finding, "check"));
    if (record_number(finding, "seconds") > 0)
        printf(" at %.2f s", record_number(finding, "seconds"));
    printf(": %s\n", record_text(finding, "detail"));
    if (*cli) printf("  %s\n", cli);
}

static void print_reach(json_t *reached) {
    const char *family, *name, *gap = "Battles that reached each feature:";
    json_t *counts, *count;
    int features = 0, met = 0;
    json_object_foreach(json_object_get(reached, "feature"), name, count) {
        printf("%s %s %d", gap, name, (int)json_integer_value(count));
        gap = ",";
    }
    json_object_foreach(reached, family, counts) {
        json_object_foreach(counts, name, count) {
            features++;
            met += json_integer_value(count) > 0;
        }
    }
    printf(".\nThey reached %d of the %d that soak.json counts.\n", met, features);
}

int soak_report(const Journal *journal, const char *out, bool json, Errors *errors) {
    Arena arena = {0};
    json_t *findings = json_array(), *record;
    double unit_ticks = 0;
    PhysicsRelief relief = {0};
    ReachTally tally = {0};
    size_t i;
    json_array_foreach(journal->records, i, record) {
        unit_ticks += record_number(record, "unit_ticks");
        PhysicsRelief more = relief_from_json(record);
        relief_add(&relief, &more);
        reach_tally(&tally, reach_from_json(json_object_get(record, "reached")));
        if (!json_object_get(record, "check") && !json_object_get(record, "error")) continue;
        json_t *finding = finding_of(record, &arena);
        const char *cli = save_failure(record, out, &arena, errors);
        if (!json) print_finding(finding, plain_text(&arena, cli));
        json_array_append_new(findings, finding);
    }
    int battles = (int)json_array_size(journal->records), failures = (int)json_array_size(findings);
    double unit_hours = unit_ticks / TICKS_PER_SECOND / 3600;
    json_t *report =
        json_pack("{si si sf si so so}", "battles", battles, "failures", failures, "unit_hours",
                  unit_hours, "seed", (int)json_integer_value(journal_setting(journal, "seed")),
                  "solver", journal_solver(journal), "findings", findings);
    json_object_update_new(report, relief_to_json(&relief));
    json_object_set_new(report, "reached", reach_tally_to_json(&tally));
    if (!json) print_reach(json_object_get(report, "reached"));
    output_file(report, out, "soak.json", errors);
    if (json)
        output_line(stdout, json_incref(report));
    else
        printf("Ticks of relief: %" PRId64 " strained, %" PRId64 " tangled, %" PRId64 " skewered. "
               "%.0f J were taken from corpses, and the widest joint gap was %.3f m.\n"
               "%d of %d battles failed, in %.2f unit-hours. The results are in %s\n",
               relief.strained, relief.untangled, relief.skewered, relief.joules, relief.widest_gap,
               failures, battles, unit_hours, plain_text(&arena, out));
    json_decref(report);
    arena_free(&arena);
    return failures || errors->messages.count ? STATUS_FAILED : STATUS_DONE;
}

#include "cli/batch/journal.h"

#include "base/files.h"
#include "base/from_json.h"
#include "base/sort.h"
#include "base/text.h"
#include "base/words.h"
#include "cli/batch/seal.h"
#include "physics/physics.h"

#include <string.h>

enum { JOURNAL_VERSION = 1, LARGEST_JOURNAL_MB = 512 };
// Of values, by from_json_weight. The largest run has 1,500,000 in its heading and 14 to a record.
enum { MOST_IN_HEADING = 2000000, MOST_IN_RECORD = 2000, MOST_IN_ALL = 20000000 };
enum { LONGEST_LABEL = 5000 }; // bytes of a unit's id or name, which a report repeats

double record_number(const json_t *record, const char *key) {
    return json_number_value(json_object_get(record, key));
}

int record_int(const json_t *record, const char *key) {
    return (int)json_integer_value(json_object_get(record, key));
}

const char *record_text(const json_t *record, const char *key) {
    const char *text = json_string_value(json_object_get(record, key));
    return text ? text : "";
}

const char *journal_path(Arena *arena, const char *folder) {
    return arena_printf(arena, "%s/journal.jsonl", folder);
}

bool journal_is_path(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && words_same(dot, ".jsonl");
}

// These two return what is wrong with the line, or NULL.
static const char *take_heading(Journal *journal, json_t *line) {
    if (record_int(line, "format") > JOURNAL_VERSION) return "needs a newer Fracas";
    journal->plan = json_incref(json_object_get(line, "plan"));
    journal->task_count = record_int(line, "tasks");
    journal->shard = record_int(line, "shard");
    journal->shards = record_int(line, "shards");
    bool sound = json_is_object(journal->plan) && journal->task_count >= 0 && journal->shard >= 1 &&
                 journal->shard <= journal->shards;
    return sound ? NULL : "is not the start of a journal";
}

static const char *take_record(Journal *journal, json_t *line) {
    int task = record_int(line, "task");
    if (!json_is_integer(json_object_get(line, "task")) || task < 0 ||
        task % journal->shards != journal->shard - 1 ||
        (journal->task_count && task >= journal->task_count))
        return "is not a task of this run";
    json_array_append(journal->records, line);
    return NULL;
}

static bool check_repeats(Journal *journal, const char *path, Errors *errors) {
    journal_sort(journal);
    for (size_t i = 1; i < json_array_size(journal->records); i++) {
        int task = record_int(json_array_get(journal->records, i), "task");
        if (task != record_int(json_array_get(journal->records, i - 1), "task")) continue;
        errors_add(errors, "%s: holds task %d twice", path, task);
        return false;
    }
    return true;
}

typedef struct Reader {
    Journal *journal;
    const char *path;
    const char *next, *end; // of the text
    const char *line;       // without the blanks at its end
    size_t size;
    int number;
    bool is_cut; // the line has no newline
    Errors *errors;
} Reader;

// Moves to the next line that is not blank.
static bool advance(Reader *reader) {
    for (reader->size = 0; !reader->size && reader->next < reader->end; reader->number++) {
        const char *line = reader->line = reader->next;
        const char *end = memchr(line, '\n', (size_t)(reader->end - line));
        reader->is_cut = !end;
        reader->next = end ? end + 1 : reader->end;
        for (end = reader->next; end > line && end[-1] && strchr(" \t\r\n", end[-1]);)
            end--;
        reader->size = (size_t)(end - line);
    }
    return reader->size;
}

static bool refuse(const Reader *reader, const char *fault) {
    errors_add(reader->errors, "%s:%d: %s", reader->path, reader->number, fault);
    return false;
}

static bool is_within(const Reader *reader, int64_t values, int most) {
    if (values > most)
        errors_add(reader->errors, "%s:%d: passes the limit of %d values", reader->path,
                   reader->number, most);
    return values <= most;
}

static char *heading_text(const Journal *journal) {
    json_t *heading =
        json_pack("{si si si si sO}", "format", JOURNAL_VERSION, "tasks", journal->task_count,
                  "shard", journal->shard, "shards", journal->shards, "plan", journal->plan);
    char *text = seal_text(heading);
    json_decref(heading);
    return text;
}

// Puts `whole` in place of a damaged heading. It goes by length, since a newline may be the fault.
static bool mend_heading(Reader *reader, const char *whole) {
    size_t rest = (size_t)(reader->end - reader->line), size = whole ? strlen(whole) : 0;
    if (!whole || !seal_resembles(reader->line, rest, whole)) return false;
    errors_warn(reader->errors, reader->path, "its first line is damaged, and is written again");
    reader->next = reader->line + size + (size < rest);
    reader->line = whole;
    reader->size = size;
    return true;
}

// A line that is not even JSON was a heading if it looks like the start of one.
static bool heading_is_damaged(const Reader *reader) {
    Seal seal = seal_check(reader->line, reader->size);
    if (seal) return seal == SEAL_BROKEN;
    json_t *heading = seal_open(reader->line, reader->size);
    bool is_json = heading;
    json_decref(heading);
    return !is_json && *reader->line == '{';
}

static bool has_long_label(const json_t *units) {
    for (size_t i = 0; i < json_array_size(units); i++)
        if (strlen(record_text(json_array_get(units, i), "id")) > LONGEST_LABEL ||
            strlen(record_text(json_array_get(units, i), "name")) > LONGEST_LABEL)
            return true;
    return false;
}

static bool read_heading(Reader *reader, const char *expected) {
    if (!advance(reader)) {
        errors_add(reader->errors, "%s: is empty", reader->path);
        return false;
    }
    int64_t values = from_json_weight(reader->line, reader->size);
    if (!is_within(reader, values, MOST_IN_HEADING)) return false;
    if (heading_is_damaged(reader) && !mend_heading(reader, expected))
        return refuse(reader, "is damaged; the very command that made it can mend it");
    json_t *heading = seal_open(reader->line, reader->size);
    const char *fault = take_heading(reader->journal, heading);
    json_decref(heading);
    if (!fault && has_long_label(journal_setting(reader->journal, "units")))
        fault = "has a unit whose name is longer than any can be";
    if (fault) return refuse(reader, fault);
    // A report goes through the units and their pairs again for each venue.
    int64_t venues = (int64_t)json_array_size(journal_setting(reader->journal, "venues"));
    return is_within(reader, values * venues, MOST_IN_ALL);
}

// A kill may cut the last line short, which is no damage. A whole one with more after it is.
static bool was_interrupted(const Reader *reader) {
    return reader->is_cut && !seal_check(reader->line, reader->size) &&
           seal_check(reader->line, reader->size - 1) != SEAL_WHOLE;
}

static void note_damage(const Reader *reader) {
    if (reader->journal->damaged++ >= ERRORS_MOST_WARNINGS) return;
    Arena arena = {0};
    errors_warn(reader->errors, arena_printf(&arena, "%s:%d", reader->path, reader->number),
                "this record is damaged, so its battle counts as not yet fought");
    arena_free(&arena);
}

// After a sealed heading, a record without a seal has lost it.
static bool read_records(Reader *reader) {
    if (!is_within(reader, from_json_weight(reader->next, (size_t)(reader->end - reader->next)),
                   MOST_IN_ALL))
        return false;
    Seal heading = seal_check(reader->line, reader->size);
    while (advance(reader)) {
        Seal seal = seal_check(reader->line, reader->size);
        bool trusted = seal == SEAL_WHOLE || (!seal && !heading);
        if (trusted &&
            !is_within(reader, from_json_weight(reader->line, reader->size), MOST_IN_RECORD))
            return false;
        json_t *record = trusted ? seal_open(reader->line, reader->size) : NULL;
        const char *fault = record ? take_record(reader->journal, record) : NULL;
        if (!record && !was_interrupted(reader)) note_damage(reader);
        json_decref(record);
        if (fault) return refuse(reader, fault);
    }
    return true;
}

bool journal_read(Journal *journal, const char *path, const Journal *expected, Errors *errors) {
    *journal = (Journal){.records = json_array()};
    Arena arena = {0};
    size_t size = 0;
    const char *text = text_read(path, LARGEST_JOURNAL_MB, &size, &arena, errors);
    char *heading = expected ? heading_text(expected) : NULL;
    Reader reader = {journal, path, text, text ? text + size : NULL, .errors = errors};
    bool read = text && read_heading(&reader, heading) && read_records(&reader) &&
                check_repeats(journal, path, errors);
    free(heading);
    arena_free(&arena);
    return read;
}

static void put_line(FILE *file, char *text) {
    fputs(text, file);
    fputc('\n', file);
    free(text);
}

void journal_append(FILE *file, const json_t *record) {
    put_line(file, seal_text(record));
}

bool journal_write(const Journal *journal, const char *folder, Errors *errors) {
    Draft draft;
    FILE *file = draft_begin(&draft);
    put_line(file, heading_text(journal));
    for (size_t i = 0; i < json_array_size(journal->records); i++)
        journal_append(file, json_array_get(journal->records, i));
    return draft_save(&draft, folder, "journal.jsonl", errors);
}

static int compare_tasks(const void *a, const void *b) {
    return record_int(*(json_t *const *)a, "task") - record_int(*(json_t *const *)b, "task");
}

void journal_sort(Journal *journal) {
    size_t count = json_array_size(journal->records);
    json_t **records = NEW(json_t *, count);
    for (size_t i = 0; i < count; i++)
        records[i] = json_incref(json_array_get(journal->records, i));
    sort_items(records, (int)count, sizeof *records, compare_tasks);
    for (size_t i = 0; i < count; i++)
        json_array_set_new(journal->records, i, records[i]);
    free(records);
}

static bool differs(const json_t *a, const json_t *b, const char *key) {
    const json_t *one = json_object_get(a, key), *other = json_object_get(b, key);
    return (one || other) && !json_equal(one, other); // an older journal lacks some keys
}

static bool avoids_ode(const json_t *plan) {
    const char *solver = record_text(json_object_get(plan, "settings"), "solver");
    return !strcmp(solver, solver_names[SOLVER_CROWD]);
}

bool journal_odes_differ(const json_t *plan, const json_t *other) {
    return !avoids_ode(plan) && !avoids_ode(other) && differs(plan, other, "rounding");
}

const char *journal_difference(const json_t *plan, const json_t *other, Arena *arena) {
    if (differs(plan, other, "command")) return "another command";
    if (differs(plan, other, "program")) return "another build of Fracas";
    if (journal_odes_differ(plan, other)) return "an ODE library that rounds differently";
    if (differs(plan, other, "data")) return "other data or mods";
    json_t *settings = json_object_get(plan, "settings"), *value;
    const char *key;
    json_object_foreach(settings, key, value) {
        if (differs(settings, json_object_get(other, "settings"), key))
            return arena_printf(arena, "another setting of '%s'", key);
    }
    return differs(plan, other, "settings") ? "other settings" : NULL;
}

bool journal_is_soak(const Journal *journal) {
    return !strcmp(record_text(journal->plan, "command"), "soak");
}

int journal_share(const Journal *journal) {
    return journal->task_count / journal->shards +
           (journal->shard <= journal->task_count % journal->shards);
}

const json_t *journal_setting(const Journal *journal, const char *key) {
    return json_object_get(json_object_get(journal->plan, "settings"), key);
}

json_t *journal_solver(const Journal *journal) {
    const json_t *solver = journal_setting(journal, "solver");
    return solver ? json_deep_copy(solver) : json_string(solver_names[SOLVER_ODE]);
}

void journal_free(Journal *journal) {
    json_decref(journal->plan);
    json_decref(journal->records);
    *journal = (Journal){0};
}

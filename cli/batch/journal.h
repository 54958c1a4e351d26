// The record of a long run: journal.jsonl, whose first line says what the run is and whose others
// each hold a finished task. Reports are made from it alone, so a run that was resumed or merged
// gives the same ones as a run made in one go. Lines are sealed (seal.h), but for older journals'.
#pragma once

#include "cli/common/output.h"

typedef struct Journal {
    // {"command", "program", "rounding", "data", "settings"}: two runs can be joined if these are
    // equal. Older journals have no "rounding", and a "program" that is of the executable file.
    json_t *plan;
    int task_count;    // 0 for a run that is limited by time
    int shard, shards; // it has the tasks whose number mod `shards` is `shard` - 1
    json_t *records;   // objects, each with its `task`; see journal_sort
    int damaged;       // lines that were left out when it was read
} Journal;

// The journal's path in a folder.
const char *journal_path(Arena *arena, const char *folder);

// Whether a path ends in .jsonl, in any letter case.
bool journal_is_path(const char *path);

// Reads a journal's file. A last line that was cut short is left out, and so is a damaged
// one, with a warning. A damaged first line is refused, unless it was that of `expected`, which
// may be NULL.
bool journal_read(Journal *journal, const char *path, const Journal *expected, Errors *errors);

// Writes a record's line.
void journal_append(FILE *file, const json_t *record);

// Writes a whole journal, atomically.
bool journal_write(const Journal *journal, const char *folder, Errors *errors);

// Puts the records in the order of their tasks.
void journal_sort(Journal *journal);

// Whether two plans were both fought on ODE, and on builds of it that round differently.
bool journal_odes_differ(const json_t *plan, const json_t *other);

// What differs between two plans, as a phrase; NULL if nothing.
const char *journal_difference(const json_t *plan, const json_t *other, Arena *arena);

// Whether it is a soak's, and not a balance run's.
bool journal_is_soak(const Journal *journal);

// How many tasks its shard has.
int journal_share(const Journal *journal);

// One of the plan's settings.
const json_t *journal_setting(const Journal *journal, const char *key);

// A copy of the setting `solver`. Journals from before it were all fought on ODE.
json_t *journal_solver(const Journal *journal);

void journal_free(Journal *journal);

// Members of a record, or 0 and "".
int record_int(const json_t *record, const char *key);
double record_number(const json_t *record, const char *key);
const char *record_text(const json_t *record, const char *key);

// Balance runs: who fights whom, the figures that come of it, and their reports.
//
// A run's settings hold `units`, each {id, name, faction, cost, digest} with `value` and `values`
// in a sweep and `escort` for support, and `pairs`, each two indexes into them. A sweep has
// `sweeps`, and a run on several maps or rule sets `venues`. Tasks go by venue, pair, seed and
// side. Journals of the first release have no faction, digest, `values` or `sweeps`.
#pragma once

#include "cli/batch/journal.h"
#include "sim/balance/matchup.h"

// How some fights went for one side.
typedef struct Score {
    int fights, wins, draws;
    double edge;         // the sum of the logarithms of its worth for money over the enemy's
    double edge_squares; // and of their squares
    uint64_t print;      // the sum of the fights' fingerprints; 0 in a journal that has none
} Score;

// A win rate, in which a draw is half a win, and its 95% Wilson interval.
typedef struct Rate {
    double rate, low, high;
} Rate;

#define DEVIATIONS_95 1.959964 // that hold 95%

// All NAN for no fights.
Rate score_rate(Score score);

void score_add(Score *sum, Score score);

typedef struct Cell {
    int row, column;
    Score score; // of the row against the column
} Cell;

// Every unit's score against each that it is paired with.
typedef struct Table {
    const json_t *units;
    int count;
    Cell *cells; // by row, and then by column
    int *starts; // of each row in those, and the end of the last
    int fights;
    int failed; // crashed or hung, and are not among those
} Table;

enum { EVERY_VENUE = -1 };

Table balance_table(const Journal *journal, int venue);
void table_free(Table *table);

// NULL if the two are not paired.
Cell *table_cell(const Table *table, int row, int column);

// Reads the journal of a balance run from its folder, which any file in it stands for.
bool balance_read(Journal *journal, const char *path, Errors *errors);

// The figures of a run, as --json gives them.
json_t *balance_figures(const Journal *journal);

// A swept value as text.
const char *balance_value_text(const json_t *value, Arena *arena);

// A unit's values in a sweep, or NULL.
const char *balance_point_text(const json_t *unit, Arena *arena);

// What tells a venue from the others of its run: its map, its rules or both.
const char *balance_venue_text(const json_t *figures, size_t index, Arena *arena);

// The units of a sweep as grids, by the last two keys that have more than one value.
typedef struct Grids {
    const json_t *down, *across; // keys, each {key, values}; `down` is NULL if just one varies
    int rows, columns, count;    // the units go by grid, then row, then column
} Grids;

Grids balance_grids(const json_t *figures);

// The values that are the same all over a grid, as "hero.mass 80"; "" if there are no such keys.
const char *balance_grid_text(const json_t *figures, int grid, Arena *arena);

// Saves the figures as JSON, CSV and HTML in `out`, prints them, and returns the status.
int balance_report(const Journal *journal, const char *out, bool json, Errors *errors);

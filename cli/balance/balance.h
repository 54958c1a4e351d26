// Balance runs: who fights whom, the figures that come of it, and their reports.
//
// A run's settings hold `units`, each {id, name, cost} with `value` in a sweep and `escort` for
// support, and `pairs`, each two indexes into them. Tasks go by pair, then seed, then side.
#pragma once

#include "cli/batch/journal.h"

// How some fights went for one side.
typedef struct Score {
    int fights, wins, draws;
    double edge; // the sum of the logarithms of its worth for money over the enemy's
} Score;

// A win rate, in which a draw is half a win, and its 95% Wilson interval.
typedef struct Rate {
    double rate, low, high;
} Rate;

// All NAN for no fights.
Rate score_rate(Score score);

// One side's worth for money over the other's, as a logarithm. `left` is the share of each army's
// strength that remains, and `spent` what each cost.
double fight_edge(const double left[2], const double spent[2]);

// The figures of a run, as --json gives them.
json_t *balance_figures(const Journal *journal);

// Writes the figures as one page that needs no other file.
void balance_page(FILE *file, const json_t *figures);

// Saves the figures as JSON, CSV and HTML in `out`, prints them, and returns the status.
int balance_report(const Journal *journal, const char *out, bool json, Errors *errors);

// The forms that the figures of a balance run take.
#pragma once

#include "cli/balance/balance.h"

// Saves balance.csv and pairs.csv in `out`, and venues.csv if there are several.
void report_csv(const json_t *figures, const char *out, Errors *errors);

// Writes one page that needs no other file.
void report_page(FILE *file, const json_t *figures);

// Parts of that page.
void report_sweep_section(FILE *file, const json_t *figures, Arena *arena);
void report_cost_section(FILE *file, const json_t *units);

// What differs between two balance runs, and how much of that chance would explain.
#pragma once

#include "cli/balance/balance.h"

// The comparison, as `fracas compare --json` gives it.
json_t *changes_between(const Journal *before, const Journal *after);

// A unit of the comparison as its id, with any values of a sweep.
const char *changes_label(const json_t *unit, Arena *arena);

// Whether a verdict, which is a member of `object`, is `clear` or `possible`.
bool changes_stands_out(const json_t *object, const char *key);

// Writes the comparison as one page that needs no other file.
void changes_page(FILE *file, const json_t *changes);

// A setting that differs, as "seeds: 3, then 6".
const char *changes_setting_text(const char *key, const json_t *setting, Arena *arena);

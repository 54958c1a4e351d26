// What the pages share. They have no scripts, and need no other files.
#pragma once

#include "cli/balance/balance.h"

// Starts a page, as far as its heading.
void html_begin(FILE *file, const char *title);

// Writes markup, in which each @ stands for the next argument: a string, which stays text.
void html_put(FILE *file, const char *markup, ...);

// A unit's name, or its values in a sweep.
const char *html_label(const json_t *unit, Arena *arena);

// Starts a table cell in the colour of a score's win rate. Its tip is `about`, and the counts.
void html_score_cell(FILE *file, const json_t *score, const char *about);

// The same, filled with a unit's win rate and fair cost.
void html_unit_cell(FILE *file, const json_t *unit, const char *about);

// One of the colours that tell lines and groups apart; they repeat after HTML_COLORS.
enum { HTML_COLORS = 12 };
const char *html_color(int index);

// A member that is a share, in percent.
double html_percent(const json_t *score, const char *key);

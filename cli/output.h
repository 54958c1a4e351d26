// JSON, tables and progress for the commands.
#pragma once

#include "base/errors.h"

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

// A number, or null if it is not finite. Whole numbers have no point.
json_t *output_number(double number);

// A string, whatever bytes `text` holds.
json_t *output_text(const char *text);

// A state hash, as 16 hexadecimal digits.
json_t *output_hash(uint64_t hash);

// Writes a value on one line and releases it.
void output_line(FILE *file, json_t *value);

// Writes a value to a file, atomically.
bool output_file(const char *path, const json_t *value, Errors *errors);

// Prints text and then spaces, up to `width` characters.
void output_padded(const char *text, int width);

// A line on standard error, shown only on a terminal.
typedef struct Progress {
    double started, shown; // s
} Progress;

// Seconds on a clock that only goes forward.
double output_clock(void);

// Shows a status, a few times a second at most, with the time left when `share` is above 0: how
// much of the work there was at the first call has been done.
void progress_show(Progress *progress, double share, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

// Wipes the line.
void progress_clear(Progress *progress);

// Values as every JSON output spells them. Like jansson's own, they are NULL if memory ran out.
#pragma once

#include <jansson.h>
#include <stdint.h>

// The flag that writes numbers with as many digits as a float has.
enum { TO_JSON_DIGITS = JSON_REAL_PRECISION(7) };

// A number, or null if it is not finite. Whole numbers have no point.
json_t *to_json_number(double number);

// A string, whatever bytes `text` holds: see plain_lines.
json_t *to_json_text(const char *text);

// For ON_FAILURE: releases a value.
void to_json_undo(void *value);

// A state hash, as 16 hexadecimal digits.
json_t *to_json_hash(uint64_t hash);

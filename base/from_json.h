// JSON that comes from outside.
#pragma once

#include <jansson.h>
#include <stdint.h>

// About how many values some text holds, with three for an object. Once parsed, each takes about
// 100 bytes, however short it is.
int64_t from_json_weight(const char *text, size_t size);

// Takes a value, which may be NULL, and gives it back with plain_lines done to all its text.
json_t *from_json_plain(json_t *value);

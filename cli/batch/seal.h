// Lines of JSON that show damage. Each ends with a member "checksum", the FNV-1a hash of all the
// bytes before that member, so that any other reader of JSON takes the line as it is.
#pragma once

#include <jansson.h>
#include <stdbool.h>

typedef enum Seal { SEAL_NONE, SEAL_BROKEN, SEAL_WHOLE } Seal;

// An object, which has members, as such a line without its newline, to free().
char *seal_text(const json_t *object);

// A line has a seal if either its key or its digits are right, so no one fault can take it away.
Seal seal_check(const char *line, size_t size);

// A line's object without its seal, to release; NULL if it holds none.
json_t *seal_open(const char *line, size_t size);

// Whether `text` starts with the sealed line `whole`, though either that line's seal or the rest of
// it may be damaged.
bool seal_resembles(const char *text, size_t size, const char *whole);

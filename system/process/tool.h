// Another program, such as ffmpeg, that is fed through its standard input.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct Tool Tool;

// Starts the program on the PATH that the first argument names; they end with NULL. NULL on
// failure, with the cause in errno: ENOENT if it is not installed.
Tool *tool_start(const char *const *arguments);

// Gives it some bytes. False if it has stopped taking them.
bool tool_feed(Tool *tool, const void *bytes, size_t size);

// Ends its input, waits for it and releases it. Returns whether it succeeded, and puts the first
// line of its standard error in `complaint`.
bool tool_finish(Tool *tool, char *complaint, int size);

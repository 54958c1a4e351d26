// Another program, such as ffmpeg, that is fed through its standard input.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct Tool Tool;

// Starts the program on the PATH that the first argument names; they end with NULL. NULL on
// failure, with the cause in errno: ENOENT if it is not installed. The terminal's Ctrl-C does not
// reach it, so what becomes of its work is for the caller to decide.
Tool *tool_start(const char *const *arguments);

// Gives it some bytes. False if it has stopped taking them.
bool tool_feed(Tool *tool, const void *bytes, size_t size);

// Ends its input, waits for it and releases it. Returns whether it succeeded, and puts the first
// line of its standard error in `complaint`. It is killed if a request among `stops` is being held
// back meanwhile (system/process/stop.h), and the request stays held.
bool tool_finish(Tool *tool, unsigned stops, char *complaint, int size);

// Ends it at once, and releases it.
void tool_kill(Tool *tool);

// What the system knows of this process.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// A number that no other running process has.
int self_id(void);

// The file of the running program, with links resolved, to free(); NULL if it is not known.
char *self_program_path(void);

// The most memory that it has had at once, in bytes.
double self_peak_bytes(void);

// What it holds from malloc now, in bytes.
size_t self_heap_bytes(void);

// Whether standard error is a terminal.
bool self_has_terminal(void);

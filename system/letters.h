// Letter case in every script, from the system's tables.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Puts UTF-8 text in lower case, in a buffer of `size` bytes. Other text, or any on a system
// without the tables, stays as it is. False if memory ran out.
bool letters_lower(char *text, size_t size);

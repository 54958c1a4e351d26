// Letter case in every script. Ids depend on it, and each system has tables of its own, so these
// are Unicode 14's everywhere.
#pragma once

#include <stdint.h>

// Writes UTF-8 text in lower case to `lower`, which needs room for half as many bytes again. Other
// text leaves `lower` as it was.
void letters_lower(const char *text, char *lower);

// Writes one character in UTF-8, and returns the place after it.
char *letters_write(char *end, int32_t letter);

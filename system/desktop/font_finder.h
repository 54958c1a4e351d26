// Finds installed fonts by the characters that they have.
#pragma once

#include <stdint.h>

typedef struct FontFinder FontFinder;

// Reads the list of fonts, which takes a while. NULL if it cannot be had.
FontFinder *font_finder_create(void);

// Releases a finder, or NULL.
void font_finder_destroy(FontFinder *finder);

// The file of an outline font that has the character, to free(); NULL if there is none.
char *font_finder_find(FontFinder *finder, uint32_t character);

// Small jobs on the words that users type.
#pragma once

#include "base/memory.h"

#include <stdbool.h>

// `text` in lower case, in any script.
char *words_fold(Arena *arena, const char *text);

// Whether two words differ at most in the case of the letters A to Z.
bool words_same(const char *a, const char *b);

// Cuts the next word out of `*rest`, which moves past it; NULL if only separators are left.
char *words_take(char **rest, const char *separators);

// `text` cut at a whole character, with "...", if it is too long to quote in a message.
const char *words_excerpt(Arena *arena, const char *text);

// Reads a finite decimal number, with nothing before or after it.
bool words_number(const char *text, double *number);

// The index of `word` among `choices`, which end with NULL, or -1.
int words_index(const char *word, const char *const *choices);

// The choice that `word` is a near miss of, or NULL.
const char *words_nearest(const char *word, const char *const *choices);

// How to put right a word that is not among `choices`, which end with NULL: "did you mean
// 'health'?" after a near miss, and otherwise the choices.
const char *words_advice(Arena *arena, const char *word, const char *const *choices);

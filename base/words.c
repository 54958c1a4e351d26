#include "base/words.h"

#include "base/letters.h"
#include "base/vec.h"

#include <string.h>

enum { EXCERPT_BYTES = 60, LONGEST_NEAR_MISS = 48, MOST_CHOICES_SHOWN = 40 };

static char lower(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

char *words_fold(Arena *arena, const char *text) {
    size_t size = strlen(text) * 3 / 2 + 1; // a few letters grow from two bytes to three
    char *folded = arena_alloc(arena, size, 1);
    bool ascii = true;
    for (size_t i = 0; text[i]; i++) {
        folded[i] = lower(text[i]);
        ascii &= (unsigned char)text[i] < 0x80;
    }
    if (!ascii) letters_lower(text, folded);
    return folded;
}

bool words_same(const char *a, const char *b) {
    for (; lower(*a) == lower(*b); a++, b++)
        if (!*a) return true;
    return false;
}

char *words_take(char **rest, const char *separators) {
    char *word = *rest + strspn(*rest, separators), *end = word + strcspn(word, separators);
    *rest = *end ? end + 1 : end;
    *end = '\0';
    return *word ? word : NULL;
}

const char *words_excerpt(Arena *arena, const char *text) {
    if (memchr(text, '\0', EXCERPT_BYTES + 1)) return text;
    int length = EXCERPT_BYTES;
    while (length > 0 && (text[length] & 0xc0) == 0x80)
        length--;
    return arena_printf(arena, "%.*s...", length, text);
}

bool words_number(const char *text, double *number) {
    // strtod alone would take hexadecimal, "nan" and leading spaces.
    if (!*text || text[strspn(text, "0123456789+-.eE")]) return false;
    char *end;
    *number = strtod(text, &end);
    return !*end && isfinite(*number);
}

int words_index(const char *word, const char *const *choices) {
    for (int i = 0; choices[i]; i++)
        if (!strcmp(word, choices[i])) return i;
    return -1;
}

// How many insertions, deletions, changes and swaps of neighbours turn one word into the other.
static int edit_distance(const char *a, const char *b) {
    int rows = (int)strlen(a), columns = (int)strlen(b);
    if (rows > LONGEST_NEAR_MISS || columns > LONGEST_NEAR_MISS) return maxi(rows, columns);
    int cost[LONGEST_NEAR_MISS + 1][LONGEST_NEAR_MISS + 1];
    for (int i = 0; i <= rows; i++)
        for (int j = 0; j <= columns; j++) {
            int best = i + j;
            if (i && j)
                best = mini(cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]),
                            mini(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = mini(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    return cost[rows][columns];
}

const char *words_nearest(const char *word, const char *const *choices) {
    const char *nearest = NULL;
    int length = (int)strlen(word), least = clampi(length / 3, 1, 3) + 1;
    for (int i = 0; choices[i]; i++) {
        if (abs((int)strlen(choices[i]) - length) >= least) continue;
        int distance = edit_distance(word, choices[i]);
        if (distance >= least) continue;
        least = distance;
        nearest = choices[i];
    }
    return nearest;
}

const char *words_advice(Arena *arena, const char *word, const char *const *choices) {
    const char *nearest = words_nearest(word, choices);
    if (nearest) return arena_printf(arena, "did you mean '%s'?", nearest);
    if (!choices[0]) return "there are none";
    const char *list = arena_printf(arena, "use one of %s", choices[0]);
    for (int i = 1; choices[i]; i++) {
        if (i == MOST_CHOICES_SHOWN) return arena_printf(arena, "%s, ...", list);
        list = arena_printf(arena, "%s, %s", list, choices[i]);
    }
    return list;
}

// Units and their powers in plain words, worked out from their definitions.
#pragma once

#include "units/catalog.h"
#include "units/unit_def.h"

enum { UNIT_WORDS_MOST_TRICKS = 3 * MAX_ABILITIES + 16 };

typedef struct UnitWords {
    const UnitDef *unit;
    const char *damage; // "about 18 a blow": to an unarmoured man, under the default rules
    const char *range;  // "32 m"
    const char *speed;  // "quick, 3.4 m/s"
    const char *tricks[UNIT_WORDS_MOST_TRICKS]; // sentences, its powers first
    int trick_count;
} UnitWords;

// The words that have been worked out so far. Zero is empty. Free it before any of its units.
typedef struct Wordbook {
    ARRAY(UnitWords *) entries;
    Arena arena;
} Wordbook;

// The first call for a unit may try its weapon on a dummy from `catalog`, for some tens of
// milliseconds. The words last as long as the book.
const UnitWords *unit_words(Wordbook *book, const Catalog *catalog, const UnitDef *unit);
void unit_words_free(Wordbook *book);

// One sentence: "Every 4 s, it leaps at an enemy within 12 m."
const char *unit_words_ability(const AbilityDef *ability, Arena *arena);

// A word or two for its button: "Leap".
const char *unit_words_ability_name(const AbilityDef *ability);

#include "app/workshop/randomise_words.h"

#include "base/words.h"

#include <string.h>

#define ANY(rng, words) (words)[rng_below(rng, COUNT_OF(words))]

static const char *const TITLES[] = {
    "Sir",    "Dame",     "Captain", "Uncle",  "Granny",   "Doctor", "Professor", "Bishop",
    "Cousin", "Sergeant", "Baron",   "Matron", "Alderman", "Chef",   "Admiral",   "Inspector"};
static const char *const GIVEN[] = {
    "Agnes",  "Barry",  "Beryl",   "Cedric", "Clive",  "Derek", "Edna",     "Enid",
    "Fergus", "Gladys", "Gordon",  "Hilda",  "Horace", "Ivor",  "Keith",    "Mabel",
    "Maud",   "Morag",  "Neville", "Norris", "Olive",  "Percy", "Prunella", "Rupert",
    "Sheila", "Sybil",  "Trevor",  "Ursula", "Vera",   "Wilf",  "Winifred", "Yorick"};
static const char *const FAMILY_STARTS[] = {"Bumble",  "Crumple", "Dither", "Fumble",  "Grumble",
                                            "Muddle",  "Pickle",  "Puddle", "Snaggle", "Thump",
                                            "Trundle", "Wallop",  "Wobble", "Blunder"};
static const char *const FAMILY_ENDS[] = {"worth", "bottom", "wick", "ton",   "foot",
                                          "by",    "thorpe", "kins", "snout", "shanks"};
static const char *const EPITHETS[] = {
    "Unready", "Damp",     "Overdue",   "Peckish",  "Unwise", "Adequate", "Uninvited", "Sticky",
    "Baffled", "Lukewarm", "Reluctant", "Lopsided", "Tardy",  "Mislaid",  "Smug",      "Unwashed"};
static const char *const BIG[] = {"Huge", "Looming", "Great Big", "Towering", "Ample"};
static const char *const SMALL[] = {"Wee", "Pocket", "Titchy", "Half-Pint", "Little"};
static const char *const QUICK[] = {"Hasty", "Nippy", "Galloping", "Frantic"};
static const char *const SLOW[] = {"Plodding", "Sleepy", "Unhurried", "Creaky"};
static const char *const MIDDLING[] = {"Cross", "Dizzy",   "Soggy", "Fearless", "Grubby",
                                       "Jolly", "Nervous", "Rowdy", "Honest",   "Wonky"};

// Each is the words before and after a weapon's name.
static const char *const ARMED[][2] = {{"Was only asked to hold the ", " for a minute."},
                                       {"Won the ", " in a raffle."},
                                       {"Has read half of the booklet that came with the ", "."},
                                       {"Must have the ", " back by Tuesday."},
                                       {"Talks to the ", " when nobody is looking."},
                                       {"Is not insured for the ", "."},
                                       {"Says that the ", " did it."}};
static const char *const REMARKS[] = {"Came for the sandwiches.",
                                      "Thought that this was the queue for the bus.",
                                      "Undefeated, having never fought.",
                                      "Got dressed in the dark.",
                                      "Has a plan, and has left it at home.",
                                      "Banned from three fêtes.",
                                      "Means well, at everybody.",
                                      "Was told that there would be a raffle.",
                                      "Comes highly recommended by an aunt."};

static const char *adjective_for(const UnitDef *unit, Rng *rng) {
    if (unit->scale > 1.3f) return ANY(rng, BIG);
    if (unit->scale < 0.8f) return ANY(rng, SMALL);
    if (unit->speed > 3.4f) return ANY(rng, QUICK);
    return unit->speed < 2.1f ? ANY(rng, SLOW) : ANY(rng, MIDDLING);
}

const char *randomise_name(const UnitDef *unit, Rng *rng, Arena *arena) {
    const char *given = ANY(rng, GIVEN);
    switch (rng_below(rng, 4)) {
    case 0:
        return arena_printf(arena, "%s the %s", given, ANY(rng, EPITHETS));
    case 1: {
        const char *title = ANY(rng, TITLES), *start = ANY(rng, FAMILY_STARTS);
        return arena_printf(arena, "%s %s%s", title, start, ANY(rng, FAMILY_ENDS));
    }
    default:
        return arena_printf(arena, "%s %s", adjective_for(unit, rng), given);
    }
}

const char *randomise_about(const UnitDef *unit, Rng *rng, Arena *arena) {
    const WeaponDef *weapon = unit->weapon.def;
    // "The" does not go before a possessive.
    bool named = weapon && !weapon->mount && *weapon->name && !strchr(weapon->name, '\'');
    if (!named || rng_below(rng, 2)) return ANY(rng, REMARKS);
    const char *const *line = ANY(rng, ARMED);
    return arena_printf(arena, "%s%s%s", line[0], words_fold(arena, weapon->name), line[1]);
}

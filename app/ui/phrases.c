#include "app/ui/phrases.h"

#include <ctype.h>

void phrases_add(Phrases *phrases, const char *phrase) {
    if (phrase && phrases->count < PHRASES_MOST) phrases->items[phrases->count++] = phrase;
}

const char *phrases_join(const Phrases *phrases, const char *last, Arena *arena) {
    const char *text = phrases->count ? phrases->items[0] : "";
    for (int i = 1; i < phrases->count; i++)
        text = i + 1 < phrases->count
                   ? arena_printf(arena, "%s, %s", text, phrases->items[i])
                   : arena_printf(arena, "%s %s %s", text, last, phrases->items[i]);
    return text;
}

const char *phrases_number(float value, Arena *arena) {
    return arena_printf(arena, "%g",
                        (double)(value < 10 ? roundf(10 * value) / 10 : roundf(value)));
}

const char *phrases_counted(const char *name, int count, Arena *arena) {
    if (count != 1) return arena_printf(arena, "%d × %s", count, name);
    if (!strncmp(name, "The ", 4)) return name;
    return arena_printf(arena, "%s %s", *name && strchr("AEIOUaeiou", *name) ? "an" : "a", name);
}

static bool is_adjective(const char *word) {
    static const char *const endings[] = {"ed", "en", "ing", "dead", "held", " up"};
    size_t length = strlen(word);
    for (int i = 0; i < COUNT_OF(endings); i++)
        if (length >= strlen(endings[i]) && !strcmp(word + length - strlen(endings[i]), endings[i]))
            return true;
    return false;
}

const char *phrases_tags(Tags tags, Arena *arena) {
    Phrases words = {0};
    for (int i = 0; i < tags.count; i++) {
        char *word = arena_printf(arena, "%s", tags.items[i]);
        for (char *gap = word; (gap = strchr(gap, '_'));)
            *gap = ' ';
        phrases_add(&words, is_adjective(word) ? word : phrases_counted(word, 1, arena));
    }
    return phrases_join(&words, "or", arena);
}

const char *phrases_sentence(const char *text, Arena *arena) {
    char *sentence = arena_printf(arena, "%s.", text);
    sentence[0] = (char)toupper((unsigned char)sentence[0]);
    return sentence;
}

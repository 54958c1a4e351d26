#include "base/mentions.h"

#include "base/files.h"
#include "base/text.h"
#include "base/words.h"

#include <ctype.h>
#include <string.h>

enum {
    LARGEST_MB = 64,
    LONGEST_NAME = 200,
    LONGEST_ENDING = 5,
    MOST_STARTS = 12,
    MOST_MISSES = 200
};

static const char *const PICTURES[] = {".png", ".jpg", ".jpeg", ".gif",
                                       ".bmp", ".tga", ".webp", NULL};
static const char *const NAMERS[] = {".obj", ".mtl", ".gltf", ".glb", NULL};
static const char *const OTHERS[] = {".bin", ".fbx",  ".stl",  ".dae", ".wav", ".ogg",
                                     ".oga", ".opus", ".flac", ".mp3", NULL};

static bool ends_in(const char *path, const char *const *endings) {
    const char *dot = strrchr(path, '.');
    while (dot && *endings && !words_same(dot, *endings))
        endings++;
    return dot && *endings;
}

bool path_is_picture(const char *path) {
    return ends_in(path, PICTURES);
}

bool path_is_asset(const char *path) {
    return path_is_picture(path) || ends_in(path, NAMERS) || ends_in(path, OTHERS);
}

void mentions_add(Mentions *mentions, const char *path, Arena *arena) {
    array_push(mentions, path);
    *lookup_at(&mentions->known, path, arena) = true;
}

bool mentions_have(const Mentions *mentions, const char *path) {
    return lookup_get(&mentions->known, path);
}

// glTF writes a space as %20.
static char *unescape(char *name) {
    char *end = name;
    for (const char *at = name; *at; at++) {
        bool escaped =
            *at == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2]);
        *end++ = (char)(escaped ? strtol((char[]){at[1], at[2], 0}, NULL, 16) : *at);
        at += escaped ? 2 : 0;
    }
    *end = '\0';
    return name;
}

// The file whose name ends at `end`. A name may hold spaces, so each place where it could start is
// tried, the nearest first.
static const char *file_ending_at(const char *path, const char *text, const char *end,
                                  Arena *arena) {
    int starts = 0;
    for (const char *start = end - 1; end - start <= LONGEST_NAME && starts < MOST_STARTS;
         start--) {
        bool last = start == text || start[-1] == '"' || (unsigned char)start[-1] < ' ';
        if (!last && !strchr(" ',:[{", start[-1])) continue;
        char *name = arena_printf(arena, "%.*s", (int)(end - start), start);
        const char *found = file_beside(path, name, NULL, arena);
        if (!found && strchr(name, '%')) found = file_beside(path, unescape(name), NULL, arena);
        if (found || last) return found;
        starts++;
    }
    return NULL;
}

static void add_named(Mentions *mentions, const char *path, Arena *arena) {
    Errors scratch = {0};
    ON_FAILURE(errors_undo, &scratch);
    size_t size = 0;
    const char *text = text_read(path, LARGEST_MB, &size, &scratch.arena, &scratch);
    Arena names = {0};
    FREE_ARENA_ON_FAILURE(&names);
    int misses = 0;
    for (size_t at = 0; text && at < size && misses < MOST_MISSES; at++) {
        if (text[at] != '.' || !isalpha((unsigned char)text[at + 1])) continue;
        char ending[LONGEST_ENDING + 2] = ".";
        size_t length = 1;
        for (; length <= LONGEST_ENDING && isalnum((unsigned char)text[at + length]); length++)
            ending[length] = text[at + length];
        if (!path_is_asset(ending)) continue;
        const char *found = file_ending_at(path, text, text + at + length, &names);
        misses += !found;
        if (found && !mentions_have(mentions, found))
            mentions_add(mentions, arena_printf(arena, "%s", found), arena);
        arena_free(&names);
    }
    errors_free(&scratch);
}

void mentions_gather(Mentions *mentions, const char *path, Arena *arena) {
    int next = mentions->count;
    if (!path_is_asset(path) || ends_in(path, NAMERS)) add_named(mentions, path, arena);
    for (; next < mentions->count; next++)
        if (ends_in(mentions->items[next], NAMERS))
            add_named(mentions, mentions->items[next], arena);
}

// Finds a name in a folder, in any letter case.
#include "base/files.h"
#include "base/keep.h"
#include "base/lookup.h"
#include "base/packed.h"
#include "base/words.h"
#include "system/spelling.h"

#include <string.h>

// Each of a mod's definitions may look among all the others, so a long list is kept.
enum { FEWEST_KEPT_NAMES = 100 };

typedef struct Listing {
    const char **names;
    Lookup places; // from 1, by the name in lower case
} Listing;

// Windows finds a name in any letter case, and by its short alias too.
static bool exists_as_spelt(const char *path, Arena *arena) {
    return (file_exists(path) || folder_exists(path)) &&
           (!SPELLING_IS_WINDOWS || path_name(path)[0] == '.' ||
            !strcmp(path_name(path_whole(arena, path)), path_name(path)));
}

static Listing *list(const char *folder, Arena *arena) {
    Listing *listing = ARENA_NEW(arena, Listing, 1);
    listing->names = folder_list_quietly(folder, arena);
    for (int i = 0; listing->names[i]; i++) {
        int *place = lookup_at(&listing->places, words_fold(arena, listing->names[i]), arena);
        if (!*place) *place = i + 1;
    }
    return listing;
}

const char *folder_find(const char *folder, const char *name, Arena *arena) {
    const char *path = path_join(arena, folder, name);
    if (exists_as_spelt(path, arena)) return path;
    int prefix = (int)packed_prefix(folder);
    uint64_t stamp = keep_stamp(path_join(arena, folder, ""),
                                prefix ? arena_printf(arena, "%.*s", prefix, folder) : folder);
    Kept *kept = keep_take(stamp);
    if (!kept) kept = NEW(Kept, 1);
    ON_FAILURE(keep_release, kept);
    kept->stamp = stamp;
    if (!kept->contents) kept->contents = list(folder, &kept->arena);
    const Listing *listing = kept->contents;
    int place = lookup_get(&listing->places, words_fold(arena, name));
    path = place ? path_join(arena, folder, listing->names[place - 1]) : NULL;
    if (listing->places.count >= FEWEST_KEPT_NAMES)
        keep_put(kept);
    else
        keep_release(kept);
    return path;
}

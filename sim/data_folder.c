#include "sim/data_folder.h"

#include "base/files.h"
#include "base/words.h"
#include "units/catalog.h"

#include <string.h>

// A build and a wheel keep the data beside the binary; an install has it under share/.
const char *data_folder_shipped(const char *binary, Arena *arena, Errors *errors) {
    const char *beside = path_folder(arena, binary);
    const char *folder = arena_printf(arena, "%s/data", beside);
    if (!folder_exists(arena_printf(arena, "%s/skeletons", folder)))
        folder = arena_printf(arena, "%s/share/fracas", path_folder(arena, beside));
    if (!folder_exists(folder))
        errors_add(errors, "%s: the game's data is missing; install it again", folder);
    return folder;
}

static bool has_subfolder(Arena *arena, const char *folder, const char *name) {
    return folder_exists(arena_printf(arena, "%s/%s", folder, name));
}

const char *data_folder_mod(const char *typed, Arena *arena, Errors *errors) {
    char *folder = arena_printf(arena, "%s", typed);
    for (size_t end = strlen(folder); end > 1 && folder[end - 1] == '/'; end--)
        folder[end - 1] = '\0';
    if (!folder_exists(folder)) {
        errors_add(errors, "--data: there is no folder '%s'", folder);
        return NULL;
    }
    // What would be passed over in silence: Units/ for units/, or files outside any kind's folder.
    bool is_mod =
        has_subfolder(arena, folder, "battles") || has_subfolder(arena, folder, "campaigns");
    const char *stray = NULL;
    for (const char **name = folder_list(folder, arena, errors); *name; name++) {
        if (path_is_yaml(*name)) stray = *name;
        for (const Schema *const *kind = catalog_kinds; *kind; kind++) {
            if (strcmp(words_fold(arena, *name), (*kind)->folder) != 0) continue;
            is_mod = true;
            if (!has_subfolder(arena, folder, (*kind)->folder))
                errors_add(errors, "%s/%s: must be a folder called %s", folder, *name,
                           (*kind)->folder);
        }
    }
    if (stray && !is_mod)
        errors_add(errors,
                   "--data: %s/%s would not be read; a mod keeps its files in "
                   "folders such as units/ and weapons/",
                   folder, stray);
    return folder;
}

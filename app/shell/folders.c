#include "app/shell/folders.h"

#include "base/files.h"

#include <string.h>
#include <time.h>

// The specification has relative paths ignored.
static const char *base_folder(Arena *arena, const char *variable, const char *in_home) {
    const char *base = getenv(variable), *home = getenv("HOME");
    if (base && base[0] == '/') return arena_printf(arena, "%s/fracas", base);
    return arena_printf(arena, "%s/%s/fracas", home ? home : ".", in_home);
}

Folders folders_find(void) {
    Folders folders = {0};
    Arena *arena = &folders.arena;
    folders.settings =
        arena_printf(arena, "%s/settings.yaml", base_folder(arena, "XDG_CONFIG_HOME", ".config"));
    folders.unsaved = arena_printf(arena, "%s/unsaved.yaml",
                                   base_folder(arena, "XDG_STATE_HOME", ".local/state"));
    folders.data = base_folder(arena, "XDG_DATA_HOME", ".local/share");
    folders.battles = arena_printf(arena, "%s/battles", folders.data);
    folders.replays = arena_printf(arena, "%s/replays", folders.data);
    folders.pictures = arena_printf(arena, "%s/pictures", folders.data);
    folders.mods = arena_printf(arena, "%s/mods", folders.data);
    return folders;
}

void folders_free(Folders *folders) {
    arena_free(&folders->arena);
}

bool folders_prepare(const char *path, Errors *errors) {
    Arena arena = {0};
    bool made = folder_make(path_folder(&arena, path), errors);
    arena_free(&arena);
    return made;
}

const char *folders_path(Arena *arena, const char *folder, const char *name,
                         const char *extension) {
    char *safe = arena_printf(arena, "%s", name);
    for (char *letter = safe; *letter; letter++)
        if (*letter == '/' || (unsigned char)*letter < ' ') *letter = '-';
    if (safe[0] == '.') safe[0] = '-';
    return arena_printf(arena, "%s/%s%s", folder, safe, extension);
}

const char *folders_fresh_path(Arena *arena, const char *folder, const char *name,
                               const char *extension) {
    enum { MOST_NAME_BYTES = 120 }; // leaves room for the rest within a file name's 255
    time_t now = time(NULL);
    struct tm local;
    char stamp[32];
    strftime(stamp, sizeof stamp, "%Y-%m-%d %H.%M.%S", localtime_r(&now, &local));
    const char *stem =
        arena_printf(arena, "%s %s", strlen(name) > MOST_NAME_BYTES ? "Battle" : name, stamp);
    const char *path = folders_path(arena, folder, stem, extension);
    for (int copy = 2; file_exists(path); copy++)
        path = folders_path(arena, folder, arena_printf(arena, "%s (%d)", stem, copy), extension);
    return path;
}

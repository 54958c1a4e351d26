#include "base/files.h"

#include "base/packed.h"
#include "base/plain.h"
#include "base/words.h"
#include "system/disk.h"
#include "system/spelling.h"

#include <errno.h>
#include <string.h>

static void close_file(void *file) {
    fclose(file);
}

// Reports the failure that errno tells of.
static void refuse(const char *path, Errors *errors) {
    if (errno == ENOMEM) memory_exhausted();
    errors_add(errors, "%s: %s", path, disk_explain(errno));
}

static bool is_packed(const char *path) {
    size_t prefix = packed_prefix(path);
    return prefix && path[prefix];
}

char *file_read(const char *path, int most_mb, size_t *size, Arena *arena, Errors *errors) {
    if (is_packed(path)) return packed_read(path, most_mb, size, arena, errors);
    FILE *file = disk_open(path, "rb");
    if (!file) {
        refuse(path, errors);
        return NULL;
    }
    ON_FAILURE(close_file, file);
    // A pipe has no size. Room for the most costs nothing until it is written to.
    DiskStatus status = disk_stream_status(file);
    size_t most = (size_t)most_mb << 20;
    size_t room = status.kind == DISK_FILE ? (size_t)status.size : most;
    char *bytes = room > most ? NULL : arena_alloc(arena, room + 2, 1);
    *size = bytes ? fread(bytes, 1, room + 1, file) : room;
    bool failed = ferror(file);
    if (failed)
        refuse(path, errors);
    else if (*size > most)
        errors_add(errors, "%s: the file is larger than the limit of %d MB", path, most_mb);
    fclose(file);
    return failed || *size > most ? NULL : bytes;
}

bool file_exists(const char *path) {
    DiskKind kind = is_packed(path) ? packed_kind(path) : disk_status(path).kind;
    return kind != DISK_NOTHING && kind != DISK_FOLDER;
}

bool file_is_ordinary(const char *path) {
    return (is_packed(path) ? packed_kind(path) : disk_status(path).kind) == DISK_FILE;
}

bool folder_exists(const char *path) {
    return (packed_prefix(path) ? packed_kind(path) : disk_status(path).kind) == DISK_FOLDER;
}

static bool make_folders(const char *path, bool (*make)(const char *), Errors *errors) {
    if (disk_status(path).kind == DISK_FOLDER) return true;
    Arena arena = {0};
    FREE_ARENA_ON_FAILURE(&arena);
    const char *above = path_folder(&arena, path);
    bool made = !strcmp(above, path) || make_folders(above, make, errors);
    if (made && !make(path)) {
        int cause = errno;
        made = disk_status(path).kind == DISK_FOLDER; // another process may have been first
        if (!made) errors_add(errors, "%s: cannot make the folder: %s", path, disk_explain(cause));
    }
    arena_free(&arena);
    return made;
}

bool folder_make(const char *path, Errors *errors) {
    return make_folders(path, disk_make_folder, errors);
}

bool folder_make_private(const char *path, Errors *errors) {
    return make_folders(path, disk_make_private_folder, errors);
}

const char **folder_list(const char *path, Arena *arena, Errors *errors) {
    if (packed_prefix(path)) return packed_list(path, arena, errors);
    char **found = disk_list(path);
    ON_FAILURE(disk_list_free, found);
    if (!found && errno != ENOENT) refuse(path, errors);
    int count = 0;
    while (found && found[count])
        count++;
    const char **names = ARENA_NEW(arena, const char *, count + 1), **next = names;
    for (int i = 0; i < count; i++)
        if (found[i][0] != '.') *next++ = arena_printf(arena, "%s", found[i]);
    disk_list_free(found);
    return names;
}

const char **folder_list_quietly(const char *path, Arena *arena) {
    Errors ignored = {0};
    ON_FAILURE(errors_undo, &ignored);
    const char **names = folder_list(path, arena, &ignored);
    errors_free(&ignored);
    return names;
}

const char *path_given(Arena *arena, const char *given) {
    size_t size = strlen(given) + 1;
    char *path = memcpy(arena_alloc(arena, size + SPELLING_GROWTH, 1), given, size);
    spelling_tidy(path);
    return path;
}

const char *path_join(Arena *arena, const char *folder, const char *name) {
    size_t root = spelling_root(folder);
    bool has_slash = root && !folder[root] && folder[root - 1] == '/';
    return arena_printf(arena, "%s%s%s", folder, has_slash ? "" : "/", name);
}

const char *path_folder(Arena *arena, const char *path) {
    size_t root = spelling_root(path);
    const char *slash = strrchr(path + root, '/');
    size_t length = slash ? (size_t)(slash - path) : root;
    return length ? arena_printf(arena, "%.*s", (int)length, path) : ".";
}

const char *path_whole(Arena *arena, const char *path) {
    size_t prefix = packed_prefix(path);
    if (prefix && path[prefix]) {
        const char *whole = path_whole(arena, arena_printf(arena, "%.*s", (int)prefix, path));
        char *rest = arena_printf(arena, "%s", path + prefix);
        for (const char *part; (part = words_take(&rest, "/"));)
            if (strcmp(part, ".") != 0) whole = arena_printf(arena, "%s/%s", whole, part);
        return whole;
    }
    char *real = disk_real_path(path);
    FREE_ON_FAILURE(real);
    if (!real && errno == ENOMEM) memory_exhausted();
    // A link called knights.zip may lead to a file of any name, but only that one opens as a
    // folder.
    bool keeps_name = prefix && real && !path_is_zip(real);
    const char *folder = keeps_name ? path_whole(arena, path_folder(arena, path)) : NULL;
    const char *whole = folder ? path_join(arena, folder, path_name(path))
                               : arena_printf(arena, "%s", real ? real : path);
    free(real);
    return whole;
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool path_is_yaml(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && (words_same(dot, ".yaml") || words_same(dot, ".yml"));
}

bool path_is_zip(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && words_same(dot, ".zip");
}

const char *path_id(Arena *arena, const char *path) {
    char *id = (char *)plain_id(arena, path_name(path));
    if (path_is_yaml(id)) *strrchr(id, '.') = '\0';
    return id;
}

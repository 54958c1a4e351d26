#include "base/files.h"

#include "base/words.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

char *file_read(const char *path, int most_mb, size_t *size, Arena *arena, Errors *errors) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        errors_add(errors, "%s: %s", path, strerror(errno));
        return NULL;
    }
    // A pipe has no size. Room for the most costs nothing until it is written to.
    struct stat status;
    size_t most = (size_t)most_mb << 20;
    size_t room =
        !fstat(fileno(file), &status) && S_ISREG(status.st_mode) ? (size_t)status.st_size : most;
    char *bytes = room > most ? NULL : arena_alloc(arena, room + 2, 1);
    *size = bytes ? fread(bytes, 1, room + 1, file) : room;
    bool failed = ferror(file);
    if (failed)
        errors_add(errors, "%s: %s", path, strerror(errno));
    else if (*size > most)
        errors_add(errors, "%s: the file is larger than the limit of %d MB", path, most_mb);
    fclose(file);
    return failed || *size > most ? NULL : bytes;
}

static bool write_and_sync(const char *path, const void *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    if (!file) return false;
    bool written = fwrite(bytes, 1, size, file) == size && !fflush(file) && !fsync(fileno(file));
    return !fclose(file) && written;
}

bool file_write(const char *path, const void *bytes, size_t size, Errors *errors) {
    Arena arena = {0};
    const char *temporary = arena_printf(&arena, "%s/.%s.%d.tmp", path_folder(&arena, path),
                                         path_name(path), (int)getpid());
    bool written = write_and_sync(temporary, bytes, size) && !rename(temporary, path);
    if (!written) {
        errors_add(errors, "%s: cannot write: %s", path, strerror(errno));
        remove(temporary);
    }
    arena_free(&arena);
    return written;
}

bool file_exists(const char *path) {
    struct stat status;
    return !stat(path, &status) && !S_ISDIR(status.st_mode);
}

bool folder_exists(const char *path) {
    struct stat status;
    return !stat(path, &status) && S_ISDIR(status.st_mode);
}

bool folder_make(const char *path, Errors *errors) {
    if (folder_exists(path)) return true;
    Arena arena = {0};
    const char *above = path_folder(&arena, path);
    bool made = !strcmp(above, path) || folder_make(above, errors);
    if (made && mkdir(path, 0777)) {
        int cause = errno;
        made = folder_exists(path); // another process may have been first
        if (!made) errors_add(errors, "%s: cannot make the folder: %s", path, strerror(cause));
    }
    arena_free(&arena);
    return made;
}

static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

const char **folder_list(const char *path, Arena *arena, Errors *errors) {
    struct dirent **entries = NULL;
    int count = scandir(path, &entries, is_visible, alphasort);
    if (count < 0 && errno != ENOENT) errors_add(errors, "%s: %s", path, strerror(errno));
    const char **names = ARENA_NEW(arena, const char *, count < 0 ? 1 : count + 1);
    for (int i = 0; i < count; i++) {
        names[i] = arena_printf(arena, "%s", entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return names;
}

const char *path_folder(Arena *arena, const char *path) {
    const char *slash = strrchr(path, '/');
    if (!slash) return ".";
    return slash == path ? "/" : arena_printf(arena, "%.*s", (int)(slash - path), path);
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool path_is_yaml(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && (!strcasecmp(dot, ".yaml") || !strcasecmp(dot, ".yml"));
}

const char *path_id(Arena *arena, const char *path) {
    char *id = words_fold(arena, path_name(path));
    if (path_is_yaml(id)) *strrchr(id, '.') = '\0';
    return id;
}

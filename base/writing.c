#include "base/writing.h"

#include "base/files.h"
#include "system/disk.h"
#include "system/self.h"
#include "system/target.h"

#include <errno.h>
#include <string.h>

enum { LONGEST_QUOTED_NAME = 200, MOST_STAND_INS = 1000, COPY_BYTES = 1 << 16 };

// A Target in an arena.
typedef struct Place {
    const char *file;
    bool exists, has_other_names;
} Place;

bool file_refuse_write(const char *path, Errors *errors) {
    if (errno == ENOMEM) memory_exhausted();
    errors_add(errors, "%s: cannot write: %s", path, disk_explain(errno));
    return false;
}

static bool find(const char *path, Place *place, Arena *arena) {
    Target target;
    if (!target_find(path, &target)) return false;
    FREE_ON_FAILURE(target.file);
    *place = (Place){target.file ? arena_printf(arena, "%s", target.file) : NULL, target.exists,
                     target.has_other_names};
    free(target.file);
    return true;
}

// Writing in place would keep the other names, but a failure would then ruin them all.
static bool find_to_replace(const char *path, Place *place, Arena *arena, Errors *errors) {
    if (!find(path, place, arena)) return file_refuse_write(path, errors);
    if (place->has_other_names)
        errors_warn(errors, path, "its other names, which are hard links, keep the old contents");
    return true;
}

// Another thread may be saving the same file, or a killed process have had this one's number.
static FILE *open_beside(const char *file, const char *model, const char *suffix, const char **made,
                         Arena *arena) {
    const char *name = strlen(path_name(file)) > LONGEST_QUOTED_NAME ? "fracas" : path_name(file);
    for (int number = 1;; number++) {
        *made = path_join(arena, path_folder(arena, file),
                          arena_printf(arena, ".%s.%d-%d.%s", name, self_id(), number, suffix));
        FILE *stream = target_create_like(*made, model);
        if (stream || errno != EEXIST || number == MOST_STAND_INS) return stream;
    }
}

// Keeps the cause of the first failure.
static bool close_after(FILE *stream, bool written) {
    int cause = errno;
    bool closed = !fclose(stream);
    if (!written) errno = cause;
    return written && closed;
}

static bool discard(const char *stand_in) {
    int cause = errno;
    disk_remove(stand_in);
    errno = cause;
    return false;
}

static bool replace(const char *file, const void *bytes, size_t size, Arena *arena) {
    const char *stand_in;
    FILE *stream = open_beside(file, file, "tmp", &stand_in, arena);
    if (!stream) return false;
    bool written = fwrite(bytes, 1, size, stream) == size && disk_flush(stream);
    return (close_after(stream, written) && disk_rename(stand_in, file)) || discard(stand_in);
}

static bool pour(const char *path, const void *bytes, size_t size) {
    FILE *stream = target_open(path);
    return stream && close_after(stream, fwrite(bytes, 1, size, stream) == size);
}

bool file_write(const char *path, const void *bytes, size_t size, Errors *errors) {
    Arena arena = {0};
    FREE_ARENA_ON_FAILURE(&arena);
    Place place;
    bool written =
        find_to_replace(path, &place, &arena, errors) &&
        ((place.file ? replace(place.file, bytes, size, &arena) : pour(path, bytes, size)) ||
         file_refuse_write(path, errors));
    arena_free(&arena);
    return written;
}

// One byte shows a disk that is full already.
static bool has_room_beside(const char *file, Arena *arena) {
    const char *stand_in;
    FILE *stream = open_beside(file, file, "tmp", &stand_in, arena);
    if (!stream) return false;
    bool written = close_after(stream, fputc('\n', stream) != EOF);
    discard(stand_in);
    return written;
}

static bool try_path(const char *path, bool in_place, Errors *errors) {
    Arena arena = {0};
    FREE_ARENA_ON_FAILURE(&arena);
    Place place = {0};
    bool able = in_place ? find(path, &place, &arena) || file_refuse_write(path, errors)
                         : find_to_replace(path, &place, &arena, errors);
    if (able && place.file && !(in_place && place.exists))
        able = has_room_beside(place.file, &arena) || file_refuse_write(path, errors);
    arena_free(&arena);
    return able;
}

bool file_try(const char *path, Errors *errors) {
    return try_path(path, false, errors);
}

bool file_try_log(const char *path, Errors *errors) {
    return try_path(path, true, errors);
}

const char *file_destination(const char *path, Arena *arena) {
    Place place;
    if (!find(path, &place, arena) || !place.file) return NULL;
    return path_join(arena, path_whole(arena, path_folder(arena, place.file)),
                     path_name(place.file));
}

// The first part of a name in a folder that is neither a file nor a folder, or NULL.
static const char *link_in(const char *folder, const char *name, Arena *arena) {
    for (const char *end = name; *end; end += *end == '/') {
        end += strcspn(end, "/");
        const char *path = arena_printf(arena, "%s/%.*s", folder, (int)(end - name), name);
        if (disk_own_status(path).kind == DISK_OTHER) return path;
    }
    return NULL;
}

bool file_add(const char *folder, const char *name, const void *bytes, size_t size,
              Errors *errors) {
    Arena arena = {0};
    FREE_ARENA_ON_FAILURE(&arena);
    const char *path = arena_printf(&arena, "%s/%s", folder, name);
    const char *link = link_in(folder, name, &arena);
    if (link)
        errors_add(errors, "%s: cannot write: it is a link, which could lead anywhere; delete it",
                   link);
    bool added = !link && (file_exists(path) || (folder_make(path_folder(&arena, path), errors) &&
                                                 file_write(path, bytes, size, errors)));
    arena_free(&arena);
    return added;
}

const char *file_stand_in(const char *path, const char *suffix, Arena *arena, Errors *errors) {
    Place place;
    if (!find_to_replace(path, &place, arena, errors)) return NULL;
    const char *made;
    FILE *stream = open_beside(place.file ? place.file : path, place.file, suffix, &made, arena);
    if (stream && (close_after(stream, true) || discard(made))) return made;
    file_refuse_write(path, errors);
    return NULL;
}

static bool pour_file(const char *from, const char *path) {
    FILE *source = disk_open(from, "rb"), *stream = source ? target_open(path) : NULL;
    char bytes[COPY_BYTES];
    bool poured = stream;
    while (poured && !feof(source)) {
        size_t size = fread(bytes, 1, sizeof bytes, source);
        poured = !ferror(source) && fwrite(bytes, 1, size, stream) == size;
    }
    if (stream) poured = close_after(stream, poured);
    return source && close_after(source, poured);
}

static bool settle(const char *stand_in, const char *file) {
    FILE *stream = disk_open(stand_in, "ab");
    return stream && close_after(stream, disk_flush(stream)) && disk_rename(stand_in, file);
}

bool file_put(const char *stand_in, const char *path, Errors *errors) {
    Arena arena = {0};
    FREE_ARENA_ON_FAILURE(&arena);
    Place place;
    bool put = (find(path, &place, &arena) &&
                (place.file ? settle(stand_in, place.file) : pour_file(stand_in, path))) ||
               file_refuse_write(path, errors);
    arena_free(&arena);
    return put;
}

#include "base/packed.h"

#include "base/archive.h"
#include "base/files.h"
#include "base/keep.h"
#include "base/sort.h"

#include <string.h>

// Packs are kept unpacked up to the first, and then only their small files up to the second. The
// rest is read from the disk each time.
enum {
    KEPT_WHOLE_MB = ARCHIVE_MAX_MB + 16,
    KEPT_SMALL_MB = KEPT_WHOLE_MB + 48,
    SMALL_BYTES = 16384
};
enum { LONGEST_PATH = 4096 };

// One look into an archive.
typedef struct Visit {
    Kept *kept;                // its contents are an Archive
    const char *outer, *inner; // the archive's path, and the name in it with no slash at either end
    Errors refusals;           // its arena is also the visit's
} Visit;

static void abandon(void *context) {
    Visit *visit = context;
    keep_release(visit->kept);
    errors_free(&visit->refusals);
}

static const char *inner_name(const char *rest, Arena *arena) {
    char *name = arena_printf(arena, "%s", rest), *end = name;
    for (rest += strspn(rest, "/"); *rest; rest += strspn(rest, "/")) {
        size_t length = strcspn(rest, "/");
        if (length != 1 || *rest != '.') {
            if (end > name) *end++ = '/';
            end = (char *)memcpy(end, rest, length) + length;
        }
        rest += length;
    }
    *end = '\0';
    return name;
}

static void thin_out(Archive *archive, Arena *arena) {
    ArchiveFile *files = ARENA_NEW(arena, ArchiveFile, archive->count);
    for (int i = 0; i < archive->count; i++) {
        const ArchiveFile *file = &archive->files[i];
        files[i] = (ArchiveFile){arena_printf(arena, "%s", file->name), .size = file->size};
        if (file->size <= SMALL_BYTES && keep_has_room(arena->bytes, KEPT_SMALL_MB))
            files[i].bytes = memcpy(arena_alloc(arena, file->size + 1, 1), file->bytes, file->size);
    }
    archive->files = files;
    if (archive->fault) archive->fault = arena_printf(arena, "%s", archive->fault);
    arena_free(&archive->arena);
}

static void unpack(Kept *kept, const char *bytes, size_t size) {
    Archive archive = {0};
    FREE_ARENA_ON_FAILURE(&archive.arena);
    archive_unpack(&archive, bytes, size, ARCHIVE_MAX_MB);
    if (!archive.fault && keep_has_room(archive.arena.bytes, KEPT_WHOLE_MB))
        kept->arena = archive.arena;
    else
        thin_out(&archive, &kept->arena);
    archive.arena = (Arena){0};
    kept->contents = memcpy(ARENA_NEW(&kept->arena, Archive, 1), &archive, sizeof archive);
}

// The archive that a path leads into; NULL if it is refused.
static const Archive *enter(Visit *visit, const char *path) {
    Arena *arena = &visit->refusals.arena;
    size_t prefix = packed_prefix(path), size;
    visit->outer = arena_printf(arena, "%.*s", (int)prefix, path);
    visit->inner = inner_name(path + prefix, arena);
    uint64_t stamp = keep_stamp(path_name(visit->outer), visit->outer);
    visit->kept = keep_take(stamp);
    if (!visit->kept) {
        const char *bytes = file_read(visit->outer, ARCHIVE_MAX_MB, &size, arena, &visit->refusals);
        if (!bytes) return NULL;
        visit->kept = NEW(Kept, 1);
        visit->kept->stamp = stamp;
        unpack(visit->kept, bytes, size);
    }
    const Archive *archive = visit->kept->contents;
    if (!archive->fault) return archive;
    errors_add(&visit->refusals, "%s: the pack is refused: %s", visit->outer, archive->fault);
    return NULL;
}

// `errors` may be NULL.
static void leave(Visit *visit, Errors *errors) {
    if (errors) errors_add_all(errors, &visit->refusals);
    if (visit->kept) keep_put(visit->kept);
    errors_free(&visit->refusals);
}

size_t packed_prefix(const char *path) {
    char start[LONGEST_PATH];
    for (size_t end = 1; end < LONGEST_PATH && path[end - 1]; end++) {
        if (path[end] && path[end] != '/') continue;
        memcpy(start, path, end);
        start[end] = '\0';
        if (path_is_zip(start) && disk_status(start).kind == DISK_FILE) return end;
    }
    return 0;
}

// What the names of all that is in the visit's folder start with.
static const char *stem_of(Visit *visit) {
    return *visit->inner ? arena_printf(&visit->refusals.arena, "%s/", visit->inner) : "";
}

static bool has_stem(const Archive *archive, int index, const char *stem) {
    return index < archive->count && !strncmp(archive->files[index].name, stem, strlen(stem));
}

DiskKind packed_kind(const char *path) {
    Visit visit = {0};
    ON_FAILURE(abandon, &visit);
    const Archive *archive = enter(&visit, path);
    const char *stem = stem_of(&visit);
    DiskKind kind = DISK_NOTHING;
    if (archive && (!*stem || has_stem(archive, archive_seek(archive, stem), stem)))
        kind = DISK_FOLDER;
    else if (archive && archive_find(archive, visit.inner))
        kind = DISK_FILE;
    leave(&visit, NULL);
    return kind;
}

char *packed_read(const char *path, int most_mb, size_t *size, Arena *arena, Errors *errors) {
    Visit visit = {0};
    ON_FAILURE(abandon, &visit);
    const Archive *archive = enter(&visit, path);
    const ArchiveFile *file = archive ? archive_find(archive, visit.inner) : NULL;
    char *bytes = NULL;
    if (archive && !file) {
        errors_add(errors, "%s: the pack has no such file", path);
    } else if (file && file->size > (size_t)most_mb << 20) {
        errors_add(errors, "%s: the file is larger than the limit of %d MB", path, most_mb);
    } else if (file && !file->bytes) {
        bytes = archive_extract(visit.outer, file->name, size, arena, errors);
    } else if (file) {
        bytes = memcpy(arena_alloc(arena, file->size + 1, 1), file->bytes, file->size);
        *size = file->size;
    }
    leave(&visit, errors);
    return bytes;
}

const char **packed_list(const char *path, Arena *arena, Errors *errors) {
    Visit visit = {0};
    ON_FAILURE(abandon, &visit);
    const Archive *archive = enter(&visit, path);
    const char *stem = stem_of(&visit);
    int first = archive ? archive_seek(archive, stem) : 0, end = first, count = 0;
    while (archive && has_stem(archive, end, stem))
        end++;
    const char **names = ARENA_NEW(arena, const char *, end - first + 1);
    for (int i = first; i < end; i++) {
        const char *rest = archive->files[i].name + strlen(stem);
        const char *name = arena_printf(arena, "%.*s", (int)strcspn(rest, "/"), rest);
        if (*name && *name != '.' && (!count || strcmp(name, names[count - 1]) != 0))
            names[count++] = name;
    }
    sort_items(names, count, sizeof *names, sort_by_text);
    leave(&visit, errors);
    return names;
}

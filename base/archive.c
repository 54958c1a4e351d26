#include "base/archive.h"

#include "base/sort.h"
#include "base/words.h"
#include "system/disk.h"

#include <errno.h>
#include <string.h>
#include <zip.h>

// A Unix mode, as the top half of an entry's attributes holds it.
enum { MODE_SHIFT = 16, MODE_KIND = 0170000, MODE_FILE = 0100000, MODE_FOLDER = 0040000 };
enum {
    MARK_BYTES = 4,
    TAIL_BYTES = 66000,
    MOST_ENDS = 20
}; // the end lies within a comment's length
enum { MODE_READABLE = 0644, FIRST_DOS_DATE = 1 << 5 | 1 };

static const char *cause_of(zip_error_t *error, Arena *arena) {
    int code = zip_error_code_zip(error);
    // libzip calls some failed allocations a broken archive.
    if (code == ZIP_ER_MEMORY || errno == ENOMEM) memory_exhausted();
    if (code == ZIP_ER_NOZIP) return "it is not a zip archive, or it is cut short";
    if (code == ZIP_ER_NOPASSWD) return "it needs a password";
    zip_error_t plain; // whose text is a constant
    zip_error_init_with_code(&plain, code);
    const char *cause = arena_printf(arena, "%s", zip_error_strerror(&plain));
    zip_error_fini(&plain);
    return cause;
}

static void discard(void *zip) {
    if (*(zip_t **)zip) zip_discard(*(zip_t **)zip);
}

static void close_entry(void *file) {
    zip_fclose(file);
}

static void free_source(void *source) {
    zip_source_free(source);
}

const char *archive_name_fault(const char *name) {
    if (strlen(name) > ARCHIVE_MAX_NAME) return "has too long a name";
    if (strchr(name, '\\')) return "has a backslash in its name; folders are parted by /";
    if (name[0] == '/' || (name[0] && name[1] == ':')) return "is an absolute path";
    for (const char *part = name; *part; part += strspn(part, "/")) {
        size_t length = strcspn(part, "/");
        if (length == 2 && !strncmp(part, "..", 2)) return "leads out of the pack's folder";
        part += length;
    }
    return NULL;
}

// A name without "./" and doubled slashes.
static const char *tidy(const char *name, Arena *arena) {
    char *rest = arena_printf(arena, "%s", name), *tidied = arena_printf(arena, "%s", name);
    size_t length = 0;
    for (const char *part; (part = words_take(&rest, "/"));) {
        if (!strcmp(part, ".")) continue;
        if (length) tidied[length++] = '/';
        memcpy(tidied + length, part, strlen(part));
        length += strlen(part);
    }
    if (length && name[strlen(name) - 1] == '/') tidied[length++] = '/';
    tidied[length] = '\0';
    return tidied;
}

// Windows PowerShell's Compress-Archive parts folders by backslashes.
static const char *with_slashes(const char *name, Arena *arena) {
    char *copy = arena_printf(arena, "%s", name);
    for (char *at = copy; (at = strchr(at, '\\'));)
        *at = '/';
    return copy;
}

static bool is_ordinary(zip_t *zip, zip_uint64_t index) {
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(zip, index, 0, NULL, &attributes);
    zip_uint32_t kind = attributes >> MODE_SHIFT & MODE_KIND;
    return !kind || kind == MODE_FILE || kind == MODE_FOLDER;
}

static const char *fault_of(const char *name, const char *fault, Arena *arena) {
    return arena_printf(arena, "'%s' %s", words_excerpt(arena, name), fault);
}

static const char *too_many_entries(Arena *arena) {
    return arena_printf(arena, "it has more than the limit of %d entries", ARCHIVE_MAX_ENTRIES);
}

// Takes every name and size from the directory, so that nothing is unpacked from a bad archive.
static const char *read_directory(Archive *archive, zip_t *zip, int most_mb) {
    Arena *arena = &archive->arena;
    zip_int64_t count = zip_get_num_entries(zip, 0);
    if (count > ARCHIVE_MAX_ENTRIES) return too_many_entries(arena);
    archive->count = (int)count;
    archive->files = ARENA_NEW(arena, ArchiveFile, count);
    zip_uint64_t room = (zip_uint64_t)most_mb << 20;
    for (zip_uint64_t i = 0; i < (zip_uint64_t)count; i++) {
        zip_stat_t entry;
        if (zip_stat_index(zip, i, 0, &entry)) return cause_of(zip_get_error(zip), arena);
        const char *name = with_slashes(entry.name, arena), *fault = archive_name_fault(name);
        if (!fault && !is_ordinary(zip, i)) fault = "is a link or a device, not a file";
        if (fault) return fault_of(entry.name, fault, arena);
        if (entry.size > room)
            return arena_printf(arena, "it unpacks to more than the limit of %d MB", most_mb);
        room -= entry.size;
        archive->files[i] = (ArchiveFile){tidy(name, arena), .size = (size_t)entry.size};
    }
    return NULL;
}

// Never unpacks more than one byte past what the directory promised.
static const char *read_entry(ArchiveFile *file, zip_t *zip, int index, Arena *arena) {
    zip_file_t *stream = zip_fopen_index(zip, (zip_uint64_t)index, 0);
    if (!stream)
        return arena_printf(arena, "cannot be read: %s", cause_of(zip_get_error(zip), arena));
    ON_FAILURE(close_entry, stream);
    char *bytes = arena_alloc(arena, file->size + 1, 1);
    file->bytes = bytes;
    size_t size = 0;
    zip_int64_t got = 1;
    while (size <= file->size && (got = zip_fread(stream, bytes + size, file->size + 1 - size)) > 0)
        size += (size_t)got;
    const char *fault = NULL;
    if (got < 0)
        fault = arena_printf(arena, "is damaged: %s", cause_of(zip_file_get_error(stream), arena));
    else if (size != file->size)
        fault = "is not the size that the archive gives for it";
    zip_fclose(stream);
    return fault;
}

int archive_by_name(const void *a, const void *b) {
    return strcmp(((const ArchiveFile *)a)->name, ((const ArchiveFile *)b)->name);
}

static const char *find_repeat(Archive *archive) {
    for (int i = 0; i < archive->count; i++) {
        const char *name = archive->files[i].name;
        const char *as_folder = arena_printf(&archive->arena, "%s/", name);
        int inside = archive_seek(archive, as_folder);
        if ((i && !strcmp(name, archive->files[i - 1].name)) ||
            (inside < archive->count &&
             !strncmp(archive->files[inside].name, as_folder, strlen(as_folder))))
            return fault_of(name, "is there twice", &archive->arena);
    }
    return NULL;
}

static const char *read_all(Archive *archive, zip_t *zip, int most_mb) {
    const char *fault = read_directory(archive, zip, most_mb);
    for (int i = 0; !fault && i < archive->count; i++) {
        fault = read_entry(&archive->files[i], zip, i, &archive->arena);
        if (fault) fault = fault_of(archive->files[i].name, fault, &archive->arena);
    }
    if (fault) return fault;
    sort_items(archive->files, archive->count, sizeof *archive->files, archive_by_name);
    return find_repeat(archive);
}

static size_t count_marks(const char *bytes, size_t size, const char *mark) {
    size_t count = 0;
    for (size_t at = 0; at + MARK_BYTES <= size; at++)
        count += bytes[at] == *mark && !memcmp(bytes + at, mark, MARK_BYTES);
    return count;
}

// libzip reads a whole directory before it can be counted, and again for each end that it finds.
// A zip may hold others as they are, so these bounds are loose.
static const char *fault_in_outline(const char *bytes, size_t size, Arena *arena) {
    size_t tail = size < TAIL_BYTES ? size : TAIL_BYTES;
    if (count_marks(bytes, size, "PK\1\2") > (size_t)10 * ARCHIVE_MAX_ENTRIES)
        return too_many_entries(arena);
    return count_marks(bytes + size - tail, tail, "PK\5\6") > MOST_ENDS
               ? arena_printf(arena, "it has more than the limit of %d directories", MOST_ENDS)
               : NULL;
}

void archive_unpack(Archive *archive, const void *bytes, size_t size, int most_mb) {
    archive->fault = size ? fault_in_outline(bytes, size, &archive->arena) : NULL;
    if (archive->fault) return;
    errno = 0;
    zip_error_t error;
    zip_error_init_with_code(&error, ZIP_ER_NOZIP); // libzip takes no bytes for a new archive
    zip_source_t *source = memory_require(zip_source_buffer_create(bytes, size, 0, NULL));
    zip_t *zip = size ? zip_open_from_source(source, ZIP_RDONLY, &error) : NULL;
    ON_FAILURE(discard, &zip);
    if (!zip) zip_source_free(source);
    archive->fault = zip ? read_all(archive, zip, most_mb) : cause_of(&error, &archive->arena);
    if (archive->fault) archive->count = 0;
    discard(&zip);
}

static zip_t *open_on_disk(const char *path) {
    FILE *file = disk_open(path, "rb");
    zip_source_t *source = file ? zip_source_filep_create(file, 0, 0, NULL) : NULL;
    if (file && !source) fclose(file);
    zip_t *zip = source ? zip_open_from_source(source, ZIP_RDONLY, NULL) : NULL;
    if (!zip) zip_source_free(source);
    return zip;
}

char *archive_extract(const char *path, const char *name, size_t *size, Arena *arena,
                      Errors *errors) {
    errno = 0;
    Archive archive = {0};
    FREE_ARENA_ON_FAILURE(&archive.arena);
    zip_t *zip = open_on_disk(path);
    ON_FAILURE(discard, &zip);
    if (!zip && errno == ENOMEM) memory_exhausted();
    char *bytes = NULL;
    int count = zip && !read_directory(&archive, zip, ARCHIVE_MAX_MB) ? archive.count : 0;
    for (int i = 0; i < count && !bytes; i++) {
        ArchiveFile *file = &archive.files[i];
        if (strcmp(file->name, name) != 0 || read_entry(file, zip, i, arena)) continue;
        bytes = (char *)file->bytes;
        *size = file->size;
    }
    if (!bytes) errors_add(errors, "%s: the pack changed while it was being read", path);
    discard(&zip);
    arena_free(&archive.arena);
    return bytes;
}

int archive_seek(const Archive *archive, const char *name) {
    int low = 0, high = archive->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (strcmp(archive->files[middle].name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const ArchiveFile *archive_find(const Archive *archive, const char *name) {
    int index = archive_seek(archive, name);
    bool found = index < archive->count && !strcmp(archive->files[index].name, name);
    return found ? &archive->files[index] : NULL;
}

static bool add_file(zip_t *zip, const ArchiveFile *file) {
    zip_source_t *source = memory_require(zip_source_buffer(zip, file->bytes, file->size, 0));
    zip_int64_t added = zip_file_add(zip, file->name, source, ZIP_FL_ENC_UTF_8);
    if (added < 0) zip_source_free(source);
    zip_uint64_t index = (zip_uint64_t)added;
    return added >= 0 && !zip_file_set_dostime(zip, index, 0, FIRST_DOS_DATE, 0) &&
           !zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX,
                                             (zip_uint32_t)(MODE_FILE | MODE_READABLE)
                                                 << MODE_SHIFT);
}

const char *archive_pack(const char *path, const ArchiveFile *files, int count, size_t *size,
                         Arena *arena, Errors *errors) {
    errno = 0;
    zip_source_t *source = memory_require(zip_source_buffer_create(NULL, 0, 0, NULL));
    ON_FAILURE(free_source, source);
    zip_t *zip = memory_require(zip_open_from_source(source, ZIP_TRUNCATE, NULL));
    zip_source_keep(source);
    ON_FAILURE(discard, &zip);
    int added = 0;
    while (added < count && add_file(zip, &files[added]))
        added++;
    char *bytes = NULL;
    if (added < count || zip_close(zip)) {
        errors_add(errors, "%s: cannot pack %s: %s", path,
                   added < count ? files[added].name : "the files",
                   cause_of(zip_get_error(zip), arena));
        zip_discard(zip);
    } else {
        zip = NULL;
        zip_stat_t whole;
        if (zip_source_stat(source, &whole) || zip_source_open(source)) memory_exhausted();
        *size = (size_t)whole.size;
        bytes = arena_alloc(arena, *size, 1);
        zip_source_read(source, bytes, *size);
        zip_source_close(source);
    }
    zip_source_free(source);
    return bytes;
}

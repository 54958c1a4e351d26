// Zip archives, which are checked and unpacked whole, in memory. base/files.h reads through them.
#pragma once

#include "base/errors.h"

enum { ARCHIVE_MAX_MB = 256, ARCHIVE_MAX_ENTRIES = 10000, ARCHIVE_MAX_NAME = 1000 };

typedef struct ArchiveFile {
    const char *name; // "units/ogre.yaml"; an empty folder's ends with a slash
    const char *bytes;
    size_t size;
} ArchiveFile;

typedef struct Archive {
    ArchiveFile *files; // sorted by name
    int count;
    const char *fault; // why it is refused, and then it has no files
    Arena arena;
} Archive;

// Checks and unpacks a zip into an archive that is all zero. Release its arena afterwards.
void archive_unpack(Archive *archive, const void *bytes, size_t size, int most_mb);

// One file of the zip at `path`, with a NUL after it; NULL if it cannot be read.
char *archive_extract(const char *path, const char *name, size_t *size, Arena *arena,
                      Errors *errors);

// The order of an archive's files, for base/sort.h.
int archive_by_name(const void *a, const void *b);

// The index of the first file whose name is not before `name`; `count` if there is none.
int archive_seek(const Archive *archive, const char *name);

// The file with this name, or NULL.
const ArchiveFile *archive_find(const Archive *archive, const char *name);

// Why a name cannot be in an archive, or NULL.
const char *archive_name_fault(const char *name);

// A zip of the files in their order, with no date or owner: the same files give the same bytes.
// NULL if it cannot be made; `path` stands for it in messages.
const char *archive_pack(const char *path, const ArchiveFile *files, int count, size_t *size,
                         Arena *arena, Errors *errors);

// Paths that lead into a zip archive, such as knights.zip/units/squire.yaml. Private to base/.
#pragma once

#include "base/errors.h"
#include "system/disk.h"

// The length of the start of `path` that names an archive; 0 if it leads through none.
size_t packed_prefix(const char *path);

// These take a path that has such a prefix. The archive itself is a folder, unless it is refused.
DiskKind packed_kind(const char *path);
char *packed_read(const char *path, int most_mb, size_t *size, Arena *arena, Errors *errors);
const char **packed_list(const char *path, Arena *arena, Errors *errors);

// Text as editors save it: UTF-8, or UTF-16 with a byte order mark. libyaml reads both itself.
#pragma once

#include "base/errors.h"

// The `*size` bytes as UTF-8 with no mark, and their new size. Bytes that are not UTF-16 stay where
// they are. A NUL follows the result if one followed them.
const char *text_decode(const char *bytes, size_t *size, Arena *arena);

// The same for what file_read gives.
const char *text_read(const char *path, int most_mb, size_t *size, Arena *arena, Errors *errors);

#include "base/text.h"

#include "base/files.h"
#include "base/letters.h"

#include <string.h>

enum { HIGH_HALF = 0xD800, LOW_HALF = 0xDC00, HALF_MASK = 0xFC00, HALF_BITS = 10 };
enum { FIRST_PAIRED = 0x10000, REPLACEMENT = 0xFFFD };

static int32_t unit_at(const char *bytes, size_t index) {
    const uint8_t *at = (const uint8_t *)bytes + 2 * index;
    return (uint8_t)bytes[0] == 0xFE ? at[0] << 8 | at[1] : at[1] << 8 | at[0];
}

static const char *from_utf16(const char *bytes, size_t *size, Arena *arena) {
    size_t count = *size / 2;
    char *text = arena_alloc(arena, 3 * count + 1, 1), *end = text;
    for (size_t i = 1; i < count; i++) {
        int32_t letter = unit_at(bytes, i), half = letter & HALF_MASK;
        if (half == HIGH_HALF && i + 1 < count && (unit_at(bytes, i + 1) & HALF_MASK) == LOW_HALF)
            letter = FIRST_PAIRED + ((letter - HIGH_HALF) << HALF_BITS) +
                     (unit_at(bytes, ++i) - LOW_HALF);
        else if (half == HIGH_HALF || half == LOW_HALF)
            letter = REPLACEMENT;
        end = letters_write(end, letter);
    }
    *size = (size_t)(end - text);
    return text;
}

const char *text_decode(const char *bytes, size_t *size, Arena *arena) {
    if (*size >= 2 && (!memcmp(bytes, "\xff\xfe", 2) || !memcmp(bytes, "\xfe\xff", 2)))
        return from_utf16(bytes, size, arena);
    size_t mark = *size >= 3 && !memcmp(bytes, "\xef\xbb\xbf", 3) ? 3 : 0;
    *size -= mark;
    return bytes + mark;
}

const char *text_read(const char *path, int most_mb, size_t *size, Arena *arena, Errors *errors) {
    const char *bytes = file_read(path, most_mb, size, arena, errors);
    return bytes ? text_decode(bytes, size, arena) : NULL;
}

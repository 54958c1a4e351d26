#include "base/plain.h"

#include "base/words.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>

typedef enum Sort {
    SORT_PLAIN,
    SORT_BREAK,
    SORT_UNSEEN,
    SORT_ACTIVE,
    SORT_RIGHT_TO_LEFT, // a letter of such a script
    SORT_MARK,          // acts as an unseen letter of one direction
    SORT_TAG,           // spells the flags of England, Scotland and Wales
} Sort;

enum { BLACK_FLAG = 0x1f3f4 };

// The joiners U+200C and U+200D are plain, since Persian and emoji are spelt with them.
static const struct {
    uint32_t first, last;
    Sort sort;
} RANGES[] = {{0, 0x08, SORT_ACTIVE},
              {'\t', '\n', SORT_BREAK},
              {0x0b, 0x1f, SORT_ACTIVE},
              {0x7f, 0x9f, SORT_ACTIVE},
              {0x590, 0x61b, SORT_RIGHT_TO_LEFT},
              {0x61c, 0x61c, SORT_MARK},
              {0x61d, 0x8ff, SORT_RIGHT_TO_LEFT},
              {0x200b, 0x200b, SORT_UNSEEN},
              {0x200e, 0x200f, SORT_MARK},
              {0x2028, 0x202e, SORT_ACTIVE},
              {0x2060, 0x2065, SORT_UNSEEN},
              {0x2066, 0x206f, SORT_ACTIVE},
              {0xd800, 0xdfff, SORT_ACTIVE},
              {0xfb1d, 0xfdff, SORT_RIGHT_TO_LEFT},
              {0xfe70, 0xfefc, SORT_RIGHT_TO_LEFT},
              {0xfeff, 0xfeff, SORT_UNSEEN},
              {0xfff9, 0xfffb, SORT_ACTIVE},
              {0xfffc, 0xffff, SORT_UNSEEN},
              {0xe0000, 0xe007f, SORT_TAG},
              {0x110000, UINT32_MAX, SORT_ACTIVE}};

typedef struct Letter {
    uint32_t code; // 0 for a byte that is not UTF-8
    int length;
    Sort sort;
} Letter;

static Letter decode(const char *text) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    unsigned char lead = (unsigned char)*text;
    if (lead >= ' ' && lead < 0x7f) return (Letter){lead, 1, SORT_PLAIN};
    int length = lead < 0xc0 || lead >= 0xf8 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4, read = 1;
    uint32_t code = length > 1 ? lead & (0x7fu >> length) : lead < 0x80 ? lead : 0;
    for (; read < length && (text[read] & 0xc0) == 0x80; read++)
        code = code << 6 | ((unsigned char)text[read] & 0x3fu);
    if (read < length || code < least[length]) return (Letter){0, 1, SORT_ACTIVE};
    for (int i = 0; i < COUNT_OF(RANGES) && code >= RANGES[i].first; i++)
        if (code <= RANGES[i].last) return (Letter){code, length, RANGES[i].sort};
    return (Letter){code, length, SORT_PLAIN};
}

typedef struct Scan {
    const char *rest;
    bool right_to_left; // it has such letters, so a mark can do nothing that they do not
    bool in_flag;
} Scan;

static Scan scan_of(const char *text) {
    Scan scan = {.rest = text};
    for (Letter letter; *text && !scan.right_to_left; text += letter.length)
        scan.right_to_left = (letter = decode(text)).sort == SORT_RIGHT_TO_LEFT;
    return scan;
}

// The next letter, whose sort is then one of the first four.
static Letter scan_next(Scan *scan) {
    Letter letter = decode(scan->rest);
    scan->rest += letter.length;
    scan->in_flag = letter.code == BLACK_FLAG || (scan->in_flag && letter.sort == SORT_TAG);
    if (letter.sort == SORT_RIGHT_TO_LEFT) letter.sort = SORT_PLAIN;
    if (letter.sort == SORT_MARK) letter.sort = scan->right_to_left ? SORT_PLAIN : SORT_ACTIVE;
    if (letter.sort == SORT_TAG) letter.sort = scan->in_flag ? SORT_PLAIN : SORT_UNSEEN;
    return letter;
}

static bool replace(char *text, Sort from) {
    bool replaced = false;
    for (Scan scan = scan_of(text); *scan.rest;) {
        Letter letter = scan_next(&scan);
        replaced |= letter.sort >= from;
        if (letter.sort >= from)
            *text++ = letter.sort == SORT_BREAK ? ' ' : '?';
        else
            for (int back = letter.length; back > 0; back--)
                *text++ = scan.rest[-back];
    }
    *text = '\0';
    return replaced;
}

bool plain_lines(char *text) {
    return replace(text, SORT_ACTIVE);
}

void plain_in_place(char *text) {
    replace(text, SORT_BREAK);
}

const char *plain_text(Arena *arena, const char *text) {
    char *plain = arena_printf(arena, "%s", text);
    plain_in_place(plain);
    return plain;
}

static bool is_active(Letter letter) {
    return letter.sort == SORT_ACTIVE || letter.sort == SORT_BREAK;
}

const char *plain_id(Arena *arena, const char *name) {
    const char *folded = words_fold(arena, name);
    bool active = false;
    for (Scan scan = scan_of(folded); *scan.rest && !active;)
        active = is_active(scan_next(&scan));
    if (!active) return folded;
    char *id = arena_alloc(arena, strlen(folded) + 1, strlen("%00")), *end = id;
    for (Scan scan = scan_of(folded); *scan.rest;) {
        Letter letter = scan_next(&scan);
        for (int back = letter.length; back > 0; back--)
            end += snprintf(end, sizeof "%00", is_active(letter) ? "%%%02x" : "%c",
                            (unsigned char)scan.rest[-back]);
    }
    return id;
}

static bool needs_escape(Letter letter) {
    return letter.sort == SORT_ACTIVE || letter.sort == SORT_MARK;
}

const char *plain_escaped(Arena *arena, const char *text) {
    size_t escapes = 0;
    Letter letter;
    for (const char *rest = text; *rest; rest += letter.length)
        escapes += needs_escape(letter = decode(rest));
    if (!escapes) return text;
    char *escaped = arena_alloc(arena, strlen(text) + escapes * sizeof "\\u0000", 1),
         *end = escaped;
    for (; *text; text += letter.length)
        if (needs_escape(letter = decode(text)))
            end += snprintf(end, sizeof "\\u0000", "\\u%04x", (unsigned)letter.code & 0xffff);
        else
            end = (char *)memcpy(end, text, (size_t)letter.length) + letter.length;
    return escaped;
}

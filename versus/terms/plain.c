#include "versus/terms/plain.h"

#include "base/vec.h"

#include <stdint.h>
#include <string.h>

enum { LONGEST_FILE_NAME = 120 }; // bytes, which leaves room for a date and an extension

// The joiners U+200C and U+200D stay, since some scripts are spelt with them.
static const struct {
    uint32_t first, last;
} UNSAFE[] = {{0, 0x1f},        {0x7f, 0x9f},     {0x61c, 0x61c},     {0x200b, 0x200b},
              {0x200e, 0x200f}, {0x2028, 0x202e}, {0x2060, 0x206f},   {0xd800, 0xdfff},
              {0xfeff, 0xfeff}, {0xfff9, 0xffff}, {0xe0000, 0xe007f}, {0x110000, UINT32_MAX}};

static bool continues(char byte) {
    return (byte & 0xc0) == 0x80;
}

// Reads one character, and returns its length. What is not UTF-8 is one byte long, with code 0.
static int decode(const char *text, uint32_t *code) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    unsigned char lead = (unsigned char)*text;
    int length = lead < 0xc0 || lead >= 0xf8 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4, read = 1;
    *code = length > 1 ? lead & (0x7fu >> length) : lead < 0x80 ? lead : 0;
    for (; read < length && continues(text[read]); read++)
        *code = *code << 6 | ((unsigned char)text[read] & 0x3fu);
    if (read == length && *code >= least[length]) return length;
    *code = 0;
    return 1;
}

static bool is_unsafe(uint32_t code) {
    for (int i = 0; i < COUNT_OF(UNSAFE) && code >= UNSAFE[i].first; i++)
        if (code <= UNSAFE[i].last) return true;
    return false;
}

void plain_in_place(char *text) {
    char *end = text;
    while (*text) {
        uint32_t code;
        int length = decode(text, &code);
        if (is_unsafe(code))
            *end++ = code == '\n' || code == '\t' ? ' ' : '?';
        else
            end = (char *)memmove(end, text, (size_t)length) + length;
        text += length;
    }
    *end = '\0';
}

const char *plain_text(Arena *arena, const char *text) {
    char *plain = arena_printf(arena, "%s", text);
    plain_in_place(plain);
    return plain;
}

const char *plain_file_name(Arena *arena, const char *text) {
    char *name = (char *)plain_text(arena, text);
    size_t length = strlen(name);
    while (length > LONGEST_FILE_NAME || continues(name[length]))
        length--;
    name[length] = '\0';
    for (char *slash = name; (slash = strpbrk(slash, "/\\"));)
        *slash = '-';
    if (*name == '.') *name = '-';
    return name;
}

int plain_tree(Arena *arena, Node *root) {
    int values = 1;
    if (*root->text) root->text = plain_text(arena, root->text);
    if (root->key) plain_tree(arena, (Node *)root->key);
    for (Node *child = root->first; child; child = child->next)
        values += plain_tree(arena, child);
    return values;
}

void plain_report(Errors *errors, const Errors *found) {
    Errors plain = {0};
    ON_FAILURE(errors_undo, &plain);
    for (int i = 0; i < mini(found->messages.count, PLAIN_MOST_MESSAGES); i++)
        errors_add(&plain, "%s", plain_text(&plain.arena, found->messages.items[i]));
    if (found->messages.count > PLAIN_MOST_MESSAGES) errors_add(&plain, "more errors follow");
    plain.warnings.count = mini(found->warnings.count, PLAIN_MOST_MESSAGES);
    plain.warnings.items = ARENA_NEW(&plain.arena, const char *, plain.warnings.count);
    for (int i = 0; i < plain.warnings.count; i++)
        plain.warnings.items[i] = plain_text(&plain.arena, found->warnings.items[i]);
    errors_add_all(errors, &plain);
    errors_free(&plain);
}

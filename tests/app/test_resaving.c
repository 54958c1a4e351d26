// Every text sample in tests/formats/, saved again as people and Windows save files, gives the
// same.
#include "base/archive.h"
#include "base/files.h"
#include "base/text.h"
#include "base/words.h"
#include "sim/mod_files.h"
#include "tests/app/samples.h"
#include "tests/support/scratch.h"

#include <ctype.h>
#include <string.h>

typedef enum Encoding { UTF8, UTF8_MARKED, UTF16_LITTLE, UTF16_BIG } Encoding;

typedef struct Habit {
    Encoding encoding;
    bool crlf;
    bool gaps;        // blank lines, and no newline after the last
    bool capitals;    // in keys, ids and the names of a mod's files
    bool backslashes; // between the folders in a pack
} Habit;

typedef ARRAY(char) Buffer;

static bool has_any(const char *name, const char *const *parts) {
    while (*parts && !strstr(name, *parts))
        parts++;
    return *parts;
}

static void capitalise(char *from, size_t length) {
    for (size_t i = 0; i < length; i++)
        if (from[i] >= 'a' && from[i] <= 'z') from[i] += 'A' - 'a';
}

// Every key, and the value of each that holds an id, a choice or a file's name.
static void capitalise_yaml(char *text) {
    static const char *const keys[] = {"action",  "campaign", "effect", "extends", "full_screen",
                                       "gait",    "group",    "image",  "key",     "kind",
                                       "level",   "map",      "mesh",   "order",   "paint",
                                       "quality", "rules",    "shape",  "solver",  "status",
                                       "texture", "thing",    "unit",   "weapon",  NULL};
    for (char *colon = text; (colon = strchr(colon, ':')); colon++) {
        char *key = colon;
        while (key > text && (islower((unsigned char)key[-1]) || key[-1] == '_'))
            key--;
        if (!strchr(" \n", colon[1])) continue;
        const char *word = arena_printf(scratch_arena(), "%.*s", (int)(colon - key), key);
        size_t value = words_index(word, keys) >= 0 ? strcspn(colon, ",{}\n") : 0;
        capitalise(key, strlen(word) + value);
    }
}

static void capitalise_first_words(char *text) {
    for (char *line = text; *line; line += strcspn(line, "\n") + 1)
        capitalise(line, strcspn(line, " \n"));
}

static void put_unit(Buffer *buffer, int unit, Encoding encoding) {
    array_push(buffer, (char)(encoding == UTF16_BIG ? unit >> 8 : unit));
    array_push(buffer, (char)(encoding == UTF16_BIG ? unit : unit >> 8));
}

// Puts the character at `text`, and returns its length there.
static int put_letter(Buffer *buffer, const char *text, Encoding encoding) {
    int letter = (unsigned char)*text;
    int length = 1 + (letter >= 0xC0) + (letter >= 0xE0) + (letter >= 0xF0);
    if (encoding < UTF16_LITTLE) {
        for (int i = 0; i < length; i++)
            array_push(buffer, text[i]);
        return length;
    }
    if (length > 1) letter &= 0x7F >> length;
    for (int i = 1; i < length; i++)
        letter = letter << 6 | (text[i] & 0x3F);
    if (length == 4) put_unit(buffer, 0xD800 + ((letter - 0x10000) >> 10), encoding);
    put_unit(buffer, length == 4 ? 0xDC00 + (letter & 0x3FF) : letter, encoding);
    return length;
}

static void put_newline(Buffer *buffer, Habit habit) {
    if (habit.crlf) put_letter(buffer, "\r", habit.encoding);
    put_letter(buffer, "\n", habit.encoding);
}

static ArchiveFile retyped(ArchiveFile file, Habit habit) {
    char *text = arena_printf(scratch_arena(), "%s", file.bytes);
    if (habit.capitals && path_is_yaml(file.name)) capitalise_yaml(text);
    if (habit.capitals && has_any(file.name, (const char *const[]){".obj", ".mtl", NULL}))
        capitalise_first_words(text);
    Buffer buffer = {0};
    if (habit.encoding != UTF8) put_letter(&buffer, "\xef\xbb\xbf", habit.encoding);
    for (const char *at = text; *at;) {
        if (habit.gaps && *at != ' ' && (at == text || at[-1] == '\n')) put_newline(&buffer, habit);
        if (*at != '\n')
            at += put_letter(&buffer, at, habit.encoding);
        else if (*++at || !habit.gaps)
            put_newline(&buffer, habit);
    }
    file.size = (size_t)buffer.count;
    file.bytes = memcpy(arena_alloc(scratch_arena(), file.size, 1), buffer.items, file.size);
    array_free(&buffer);
    return file;
}

static const char *renamed(const char *name, bool packed, Habit habit) {
    static const char *const mods[] = {"1/mod/", "/mods/workshop/"};
    char *copy = arena_printf(scratch_arena(), "%s", name), *inner = packed ? copy : NULL;
    for (int i = 0; i < COUNT_OF(mods); i++)
        if (strstr(copy, mods[i])) inner = strstr(copy, mods[i]) + strlen(mods[i]);
    if (habit.capitals && inner) capitalise(inner, strlen(inner));
    while (habit.backslashes && packed && strchr(copy, '/'))
        *strchr(copy, '/') = '\\';
    return copy;
}

static ArchiveFile *resave_folder(const char *folder, Habit habit, int *count) {
    static const char *const texts[] = {".yaml", ".jsonl", ".obj", ".mtl", ".gltf", NULL};
    Arena *arena = scratch_arena();
    ModFiles found = mod_files(folder, arena);
    ArchiveFile *files = ARENA_NEW(arena, ArchiveFile, *count = found.count);
    for (int i = 0; i < found.count; i++) {
        const char *path = found.items[i].path;
        ArchiveFile file = {.name = found.items[i].name};
        if (path_is_zip(path)) {
            int packed;
            const ArchiveFile *inside = resave_folder(path, habit, &packed);
            file.bytes = archive_pack(path, inside, packed, &file.size, arena, scratch_errors());
        } else {
            file.bytes = file_read(path, 1, &file.size, arena, scratch_errors());
        }
        files[i] = has_any(file.name, texts) ? retyped(file, habit) : file;
        files[i].name = renamed(file.name, path_is_zip(folder), habit);
    }
    return files;
}

static void assert_same_after(const Samples *clean, Habit habit, const char *top) {
    int count;
    const ArchiveFile *files = resave_folder(SAMPLES, habit, &count);
    for (int i = 0; i < count; i++) {
        const char *path = path_join(scratch_arena(), top, files[i].name);
        assert_true(folder_make(path_folder(scratch_arena(), path), scratch_errors()) &&
                    file_write(path, files[i].bytes, files[i].size, scratch_errors()));
    }
    Samples resaved = samples_open(top);
    assert_int_equal(resaved.files.count, clean->files.count);
    for (const Sample *one = clean->files.items; one < clean->files.items + clean->files.count;
         one++) {
        const Sample *again = samples_find(&resaved, one->name);
        if (strcmp(again->contents, one->contents) != 0)
            fail_msg("%s/%s gives\n%s\nand not\n%s", top, one->name, again->contents,
                     one->contents);
        assert_int_equal(again->warnings, one->warnings);
    }
    samples_close(&resaved);
}

static void every_sample_reads_the_same_however_it_is_saved(void **state) {
    (void)state;
    Samples clean = samples_open(SAMPLES);
    assert_same_after(&clean, (Habit){UTF8_MARKED, .crlf = true}, "notepad");
    assert_same_after(&clean, (Habit){UTF16_LITTLE, .crlf = true, .backslashes = true},
                      "powershell");
    assert_same_after(&clean, (Habit){UTF16_BIG, .gaps = true}, "big-endian");
    assert_same_after(&clean, (Habit){UTF8, .crlf = true, .gaps = true, .capitals = true},
                      "by-hand");
    samples_close(&clean);
}

static void a_run_carries_on_after_its_mod_and_journal_are_saved_again(void **state) {
    (void)state;
    static const char run[] = "fracas balance clubman swordsman --budget 100 --seeds 1 --seconds 1 "
                              "--jobs 1 --data mod --out run";
    scratch_write("mod/units/clubman.yaml", "extends: clubman\nhealth: 5\n");
    scratch_run(0, "%s", run);
    scratch_write("mod/units/clubman.yaml", "\xef\xbb\xbf\r\nExtends: clubman\r\n\r\nHealth: 5");
    const char *journal = scratch_read("run/journal.jsonl");
    scratch_run(0,
                "head -n 2 run/journal.jsonl | iconv -t UTF-16 >half && mv half run/journal.jsonl");
    assert_string_equal(scratch_run(0, "%s", run).err, "");
    assert_string_equal(scratch_read("run/journal.jsonl"), journal);
    scratch_write("mod/units/clubman.yaml", "extends: clubman\nhealth: 6\n");
    assert_contains(scratch_run(2, "%s", run).err, "other data or mods");
}

static void utf16_keeps_its_pairs_and_marks_what_is_torn(void **state) {
    (void)state;
    // A letter, a pair, each half alone, and a last byte without its partner.
    static const char bytes[] = "\xff\xfe\xe9\x00\x3c\xd8\xee\xdf\xee\xdf\x3c\xd8\x41";
    size_t size = sizeof bytes - 1;
    assert_string_equal(text_decode(bytes, &size, scratch_arena()), "é🏮\xef\xbf\xbd\xef\xbf\xbd");
    assert_int_equal(size, 12);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_sample_reads_the_same_however_it_is_saved),
        scratch_test(a_run_carries_on_after_its_mod_and_journal_are_saved_again),
        scratch_test(utf16_keeps_its_pairs_and_marks_what_is_torn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

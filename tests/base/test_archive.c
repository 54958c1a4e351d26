// Zip archives, good and bad, as the functions of base/files.h meet them.
#include "base/archive.h"
#include "base/files.h"
#include "tests/support/scratch.h"

#include <string.h>

// Where the facts about an entry lie, from the start of its record in the directory.
enum { AT_CHECKSUM = 16, AT_SIZE = 24, AT_MODE = 40 };

typedef struct Zip {
    char *bytes;
    size_t size;
} Zip;

static Zip zip_of(const ArchiveFile *files, int count) {
    Zip zip;
    zip.bytes =
        (char *)archive_pack("a.zip", files, count, &zip.size, scratch_arena(), scratch_errors());
    assert_non_null(zip.bytes);
    return zip;
}

static Zip zip_with(const char *name) {
    static const char text[] =
        "name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa";
    return zip_of((ArchiveFile[]){{name, text, strlen(text)}, {"units/b.yaml", "b", 1}}, 2);
}

static char *find(Zip zip, const char *part) {
    for (size_t i = 0; i + strlen(part) <= zip.size; i++)
        if (!memcmp(zip.bytes + i, part, strlen(part))) return zip.bytes + i;
    return NULL;
}

static Zip patched(int offset, int length, uint32_t value) {
    Zip zip = zip_with("units/a.yaml");
    char *entry = find(zip, "PK\1\2");
    assert_non_null(entry);
    for (int i = 0; entry && i < length; i++)
        entry[offset + i] = (char)(value >> 8 * i);
    return zip;
}

static void assert_refused(Zip zip, const char *cause) {
    static int serial;
    const char *path = arena_printf(scratch_arena(), "bad-%d.zip", serial++);
    assert_true(file_write(path, zip.bytes, zip.size, scratch_errors()));
    assert_false(folder_exists(path));
    size_t size;
    assert_null(file_read(arena_printf(scratch_arena(), "%s/units/b.yaml", path), 1, &size,
                          scratch_arena(), scratch_errors()));
    assert_contains(scratch_take_errors(), cause);
}

static void a_zip_reads_as_a_folder(void **state) {
    (void)state;
    Zip zip = zip_of((ArchiveFile[]){{"./units//a.yaml", "one", 3},
                                     {"units/a/b.txt", "", 0},
                                     {"units/.hidden", "", 0},
                                     {"units.txt", "", 0},
                                     {"Größe/ö.bin", "a\0b", 3}},
                     5);
    assert_true(file_write("Mod.ZIP", zip.bytes, zip.size, scratch_errors()));
    const char **names = folder_list("Mod.ZIP/units/", scratch_arena(), scratch_errors());
    assert_string_equal(names[0], "a");
    assert_string_equal(names[1], "a.yaml");
    assert_null(names[2]);
    assert_true(folder_exists("Mod.ZIP") && folder_exists("Mod.ZIP/units/a"));
    assert_true(file_exists("Mod.ZIP/units.txt") && !file_exists("Mod.ZIP/units") &&
                !folder_exists("Mod.ZIP/unit"));
    size_t size;
    assert_memory_equal(
        file_read("Mod.ZIP/./Größe/ö.bin", 1, &size, scratch_arena(), scratch_errors()), "a\0b", 4);
    assert_int_equal(size, 3);
    assert_string_equal(scratch_take_errors(), "");

    zip = zip_of(&(ArchiveFile){"units/a.yaml", "two", 3}, 1);
    assert_true(file_write("Mod.ZIP", zip.bytes, zip.size, scratch_errors()));
    assert_string_equal(scratch_read("Mod.ZIP/units/a.yaml"), "two");
}

static void archives_that_escape_or_lie_are_refused(void **state) {
    (void)state;
    assert_refused(zip_with("../a.yaml"), "'../a.yaml' leads out of the pack's folder");
    assert_refused(zip_with("units/../../a.yaml"), "leads out");
    assert_refused(zip_with("/units/a.yaml"), "is an absolute path");
    assert_refused(zip_with("C:/units/a.yaml"), "is an absolute path");
    assert_refused(zip_with("..\\a.yaml"), "leads out");
    assert_refused(zip_with("./units/b.yaml"), "'units/b.yaml' is there twice");
    assert_refused(zip_with("units"), "'units' is there twice");
    Zip twins = zip_with("units/a.yaml");
    for (char *name; (name = find(twins, "/a.yaml"));)
        name[1] = 'b';
    assert_refused(twins, "is there twice");
    assert_refused(patched(AT_MODE, 2, 0120777), "'units/a.yaml' is a link");
    assert_refused(patched(AT_SIZE, 4, (ARCHIVE_MAX_MB << 20) + 1),
                   "more than the limit of 256 MB");
    assert_refused(patched(AT_SIZE, 4, 10), "'units/a.yaml' is ");
    assert_refused(patched(AT_SIZE, 4, 1000), "'units/a.yaml' is ");
    assert_refused(patched(AT_CHECKSUM, 4, 1), "'units/a.yaml' is damaged");
    assert_refused((Zip){twins.bytes, twins.size - 30}, "cut short");
    assert_refused((Zip){twins.bytes, 0}, "not a zip");
    ArchiveFile *many = ARENA_NEW(scratch_arena(), ArchiveFile, ARCHIVE_MAX_ENTRIES + 1);
    for (int i = 0; i <= ARCHIVE_MAX_ENTRIES; i++)
        many[i] = (ArchiveFile){arena_printf(scratch_arena(), "%d", i), "", 0};
    assert_refused(zip_of(many, ARCHIVE_MAX_ENTRIES + 1), "limit of 10000 entries");
}

static void any_changed_byte_is_refused_or_harmless(void **state) {
    (void)state;
    Zip zip = zip_with("units/a.yaml");
    int refused = 0;
    for (size_t i = 0; i < zip.size; i++) {
        zip.bytes[i] ^= 0x41;
        Archive archive = {0};
        archive_unpack(&archive, zip.bytes, zip.size, ARCHIVE_MAX_MB);
        const ArchiveFile *file = archive_find(&archive, "units/b.yaml");
        if (file) assert_string_equal(file->bytes, "b");
        refused += archive.fault != NULL;
        arena_free(&archive.arena);
        zip.bytes[i] ^= 0x41;
    }
    assert_at_least(refused, 40);
}

static const char *beside(const char *top, const char *name) {
    Arena *arena = scratch_arena();
    const char *fault, *mesh = path_in_mod(arena, path_whole(arena, top), "meshes/axe.obj");
    const char *path = file_beside(mesh, name, &fault, arena);
    return path ? scratch_read(path) : fault;
}

static void a_neighbour_is_found_only_inside_its_mod(void **state) {
    (void)state;
    static const ArchiveFile files[] = {
        {"meshes/axe.obj", "", 0}, {"meshes/axe.mtl", "steel", 5}, {"art/Oak.png", "oak", 3}};
    for (int i = 0; i < COUNT_OF(files); i++)
        scratch_write(arena_printf(scratch_arena(), "mod/%s", files[i].name), "%s", files[i].bytes);
    Zip zip = zip_of(files, COUNT_OF(files));
    assert_true(file_write("mod.zip", zip.bytes, zip.size, scratch_errors()));
    scratch_write("other.txt", "not the mod's");
    for (int packed = 0; packed < 2; packed++) {
        const char *top = packed ? "mod.zip" : "mod";
        assert_string_equal(beside(top, "axe.mtl"), "steel");
        assert_string_equal(beside(top, "..\\ART\\oak.png"), "oak");
        assert_string_equal(beside(top, "art/Oak.png"), "oak");
        assert_contains(beside(top, "../../other.txt"), "it leads outside the mod");
        assert_contains(beside(top, path_whole(scratch_arena(), "other.txt")), "an absolute path");
        assert_contains(beside(top, "../art"), "not the name of an ordinary file");
    }
}

static void a_neighbour_is_never_found_through_a_link(void **state) {
    (void)state;
    skip_on_windows(WINE_HIDES_LINKS);
    scratch_write("mod/meshes/axe.obj", "%s", "");
    scratch_write("other.txt", "not the mod's");
    scratch_run(0, "ln -s ../../other.txt mod/meshes/link.mtl && ln -s .. mod/up");
    assert_contains(beside("mod", "link.mtl"), "a link");
    assert_contains(beside("mod", "../up/other.txt"), "a link");
    assert_contains(beside("mod", "up/other.txt"), "not the name of an ordinary file");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_zip_reads_as_a_folder),
        scratch_test(archives_that_escape_or_lie_are_refused),
        scratch_test(any_changed_byte_is_refused_or_harmless),
        scratch_test(a_neighbour_is_found_only_inside_its_mod),
        scratch_test(a_neighbour_is_never_found_through_a_link),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The game's watch on its data files.
#include "app/shell/content.h"
#include "system/disk.h"
#include "tests/support/scratch.h"

enum { MANY = 400, FEW_LOOKS = 10 };

static const char *const FOLDERS[] = {SOURCE_DIR "/data"};
static const char *const BRUTE = "mods/мод 一/units/brute.yaml";
static const Settings SETTINGS = {0};

static int looks;

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
DiskStatus __real_disk_status(const char *path);

DiskStatus __wrap_disk_status(const char *path) {
    looks++;
    return __real_disk_status(path);
}
// NOLINTEND(bugprone-reserved-identifier)

static Content load(void) {
    scratch_write(BRUTE, "{extends: clubman, health: 200}");
    Content content = {
        .folders = FOLDERS, .folder_count = 1, .mods = "mods", .settings = &SETTINGS};
    content_reload(&content, scratch_errors());
    assert_false(content_is_stale(&content));
    return content;
}

static void expect_change(Content *content) {
    assert_true(content_is_stale(content));
    assert_true(content_is_stale(content));
    content_reload(content, scratch_errors());
    assert_false(content_is_stale(content));
}

static void files_that_have_not_changed_are_not_looked_at_one_by_one(void **state) {
    (void)state;
    Content content = load();
    looks = 0;
    assert_false(content_is_stale(&content));
    assert_in_range(looks, 0, FEW_LOOKS);
    content_free(&content);
}

static void every_kind_of_change_is_seen_until_it_is_loaded(void **state) {
    (void)state;
    Content content = load();
    scratch_write(BRUTE, "{extends: clubman, health: 2000}");
    expect_change(&content);
    scratch_write("saved", "{extends: clubman, health: 3000}");
    assert_true(disk_rename("saved", BRUTE));
    expect_change(&content);
    assert_true(disk_rename(BRUTE, "mods/мод 一/units/ogre.yaml"));
    expect_change(&content);
    scratch_write("mods/another/inside/units/imp.yaml", "extends: clubman");
    expect_change(&content);
    scratch_remove("mods/мод 一/units/ogre.yaml");
    expect_change(&content);
    scratch_write("mods/мод 一/README.md", "Notes are no data.");
    assert_false(content_is_stale(&content));
    content_free(&content);
}

static void a_change_behind_a_link_is_seen(void **state) {
    (void)state;
    skip_on_windows("it makes a symbolic link");
    scratch_write("elsewhere/imp.yaml", "extends: clubman");
    scratch_run(0, "mkdir -p mods/linked && ln -s ../../elsewhere mods/linked/units");
    Content content = load();
    scratch_write("elsewhere/imp.yaml", "extends: archer");
    expect_change(&content);
    content_free(&content);
}

static void compare_entry(void *context, const char *name, DiskStatus found) {
    DiskStatus wanted = disk_own_status(arena_printf(scratch_arena(), "many/%s", name));
    assert_int_equal(found.kind, wanted.kind);
    assert_int_equal(found.identity, wanted.identity);
    if (found.kind == DISK_FILE) {
        assert_int_equal(found.size, wanted.size);
        assert_int_equal(found.modified_ns, wanted.modified_ns);
    }
    ++*(int *)context;
}

static void a_scan_agrees_with_a_look_at_each_file(void **state) {
    (void)state;
    scratch_write("many/folder/inside", "x");
    for (int i = 1; i < MANY; i++)
        scratch_write(arena_printf(scratch_arena(), "many/剣 %d", i), "%*d", i, i);
    int count = 0;
    assert_true(disk_scan("many", compare_entry, &count));
    assert_int_equal(count, MANY);
    assert_false(disk_scan("none", compare_entry, &count));
    assert_false(disk_scan("many/folder/inside", compare_entry, &count));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(files_that_have_not_changed_are_not_looked_at_one_by_one),
        scratch_test(every_kind_of_change_is_seen_until_it_is_loaded),
        scratch_test(a_change_behind_a_link_is_seen),
        scratch_test(a_scan_agrees_with_a_look_at_each_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

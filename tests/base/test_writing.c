// What a save does to links, pipes, devices and a file's rights.
#include "base/files.h"
#include "base/writing.h"
#include "system/self.h"
#include "system/target.h"
#include "tests/support/scratch.h"

#include <string.h>

#define ERRORS scratch_errors()
#define SAYS(...) scratch_run(0, __VA_ARGS__).out

static bool save(const char *path) {
    return file_write(path, "new", strlen("new"), ERRORS);
}

static void a_save_goes_to_the_end_of_any_links(void **state) {
    (void)state;
    skip_on_windows(WINE_HIDES_LINKS);
    scratch_write("far/old", "old");
    scratch_run(0, "mkdir near && ln -s ../far/old near/b && ln -s \"$PWD/near/b\" a &&"
                   "ln -s ../far/none near/dangling && ln -s loop loop && ln -s no/folder lost");
    FILE *reader = fopen("far/old", "r");
    assert_true(save("a") && save("near/dangling"));
    assert_int_equal(fgetc(reader), 'o'); // so it was replaced whole, and not written over
    fclose(reader);
    assert_string_equal(SAYS("cat far/old far/none"), "newnew");
    assert_string_equal(scratch_list("far"), "none\nold\n");
    assert_false(save("loop") || save("lost"));
    assert_string_equal(scratch_take_errors(),
                        "loop: cannot write: Too many levels of symbolic links\n"
                        "lost: cannot write: No such file or directory\n");
    assert_string_equal(SAYS("find . -type l | wc -l"), "5\n");
}

static void a_save_keeps_the_mode_from_the_first_byte(void **state) {
    (void)state;
    skip_on_windows("modes");
    static const char *const modes[] = {"600\n", "640\n", "666\n", "755\n"};
    for (int i = 0; i < COUNT_OF(modes); i++) {
        scratch_run(0, "rm -f part; echo old >file; chmod %.3s file", modes[i]);
        FILE *part = target_create_like("part", "file");
        assert_string_equal(SAYS("stat -c %%a part"), modes[i]);
        fclose(part);
        assert_true(save("file"));
        assert_string_equal(SAYS("stat -c %%a file"), modes[i]);
    }
    assert_true(save("fresh"));
    scratch_run(0, "touch usual; [ $(stat -c %%a fresh) = $(stat -c %%a usual) ]");
    // Only root can give a file away.
    const char *owner = SAYS("chown 12:34 file; stat -c %%u:%%g file");
    assert_true(save("file"));
    assert_string_equal(SAYS("stat -c %%u:%%g file"), owner);
}

static void a_pipe_or_a_device_is_written_into(void **state) {
    (void)state;
    skip_on_windows("FIFOs and /dev");
    scratch_run(0, "mkfifo pipe; ln -s pipe link");
    assert_true(file_try("link", ERRORS)); // which nobody is reading
    FILE *reader = fopen("pipe", "r+");
    assert_true(save("link"));
    scratch_run(0, "[ -p pipe ] && [ -L link ]");
    char heard[4];
    assert_string_equal(fgets(heard, sizeof heard, reader), "new");
    fclose(reader);
    FILE *held = fopen("held", "w+");
    assert_true(save(arena_printf(scratch_arena(), "/dev/fd/%d", fileno(held))));
    assert_string_equal(fgets(heard, sizeof heard, held), "new");
    fclose(held);
    // Root could ruin the machine's devices if this were wrong, so it is asked first.
    assert_null(file_destination("/dev/full", scratch_arena()));
    assert_true(save("/dev/null"));
    assert_false(save("/dev/full"));
    assert_contains(scratch_take_errors(), "/dev/full: cannot write: No space left");
}

static void a_read_only_file_is_refused(void **state) {
    (void)state;
    scratch_run(0, "printf old >file; chmod a-w file");
    assert_false(file_try("file", ERRORS) || file_try_log("file", ERRORS) || save("file"));
    assert_contains(scratch_take_errors(), "file: cannot write: Permission denied");
    assert_string_equal(scratch_read("file"), "old");
}

static void other_hard_links_keep_the_old_file_with_a_warning(void **state) {
    (void)state;
    scratch_run(0, "printf old >file; ln file backup");
    assert_true(save("file"));
    assert_string_equal(SAYS("cat file backup"), "newold");
    assert_int_equal(ERRORS->warnings.count, 1);
    assert_contains(ERRORS->warnings.items[0], "hard links");
}

static void a_try_changes_nothing(void **state) {
    (void)state;
    scratch_write("here/old", "old");
    const char *longest = arena_printf(scratch_arena(), "here/%0255d", 0);
    assert_true(file_try("here/old", ERRORS) && file_try_log("here/old", ERRORS));
    assert_true(file_try("here/new", ERRORS) && file_try_log("here/new", ERRORS));
    assert_true(file_try(longest, ERRORS));
    assert_string_equal(scratch_list("here"), "old\n");
    assert_string_equal(scratch_read("here/old"), "old");
    const char *const refused[] = {"here", "no/file", "here/old/file", "",
                                   arena_printf(scratch_arena(), "%s0", longest)};
    for (int i = 0; i < COUNT_OF(refused); i++)
        if (file_try(refused[i], ERRORS) || file_try_log(refused[i], ERRORS))
            fail_msg("'%s' passes", refused[i]);
    assert_true(save(longest));
}

static void links_that_a_mod_has_laid_lead_nothing_astray(void **state) {
    (void)state;
    skip_on_windows(WINE_HIDES_LINKS);
    scratch_run(0,
                "mkdir mod outside; ln -s ../outside/a mod/a.png; ln -s ../outside mod/meshes;"
                "ln -s ../outside/b mod/.b.png.%d-1.tmp",
                self_id());
    assert_false(file_add("mod", "a.png", "x", 1, ERRORS));
    assert_false(file_add("mod", "meshes/deep/a.obj", "x", 1, ERRORS));
    assert_contains(scratch_take_errors(), "mod/meshes: cannot write: it is a link");
    assert_true(file_add("mod", "b.png", "x", 1, ERRORS));
    assert_true(file_add("mod", "b.png", "y", 1, ERRORS));
    assert_true(file_add("mod", "own/c.png", "z", 1, ERRORS));
    assert_string_equal(SAYS("cat mod/b.png mod/own/c.png"), "xz");
    assert_string_equal(scratch_list("outside"), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_save_goes_to_the_end_of_any_links),
        scratch_test(a_save_keeps_the_mode_from_the_first_byte),
        scratch_test(a_pipe_or_a_device_is_written_into),
        scratch_test(a_read_only_file_is_refused),
        scratch_test(other_hard_links_keep_the_old_file_with_a_warning),
        scratch_test(a_try_changes_nothing),
        scratch_test(links_that_a_mod_has_laid_lead_nothing_astray),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

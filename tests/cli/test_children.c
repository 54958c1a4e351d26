// Other processes, on each system. This program is its own child and its own tool.
#include "base/files.h"
#include "system/clock.h"
#include "system/disk.h"
#include "system/process/child.h"
#include "system/process/stop.h"
#include "system/process/tool.h"
#include "system/self.h"
#include "tests/support/scratch.h"

#include <errno.h>
#include <string.h>

enum { LONG_ERRAND = 200000, MANY = 70, PATIENCE = 200 };

static Child *start(const char *errand);

static void hold_lock_for_ever(void) {
    bool taken;
    if (!disk_lock("held", &taken)) exit(1);
    fclose(disk_open("holding", "w"));
    clock_sleep(1e4);
}

// It is stopped for longer than its patience, and then takes a moment more.
static void doze(void) {
    const char *script = arena_printf(scratch_arena(), "kill -STOP %d; sleep 2.2; kill -CONT %d",
                                      self_id(), self_id());
    child_expect(2);
    if (shell_run(script)) exit(1);
    clock_sleep(0.1);
}

// The context is the errand's text.
static bool obey(void *context, FILE *answer) {
    const char *errand = context;
    if (!strcmp(errand, "abort")) abort();
    if (!strcmp(errand, "trap")) __builtin_trap();
    if (!strcmp(errand, "stop")) stop_request(STOP_TERMINATE);
    if (!strcmp(errand, "hold")) hold_lock_for_ever();
    if (!strcmp(errand, "pass on")) child_finish(start("hold"));
    if (!strcmp(errand, "hang")) {
        child_expect(1);
        clock_sleep(PATIENCE);
    }
    if (!strcmp(errand, "doze")) doze();
    return strcmp(errand, "fail") != 0 && fputs(errand, answer) >= 0;
}

static Child *start(const char *errand) {
    Child *child = child_start(obey, (void *)errand, errand);
    assert_non_null(child);
    return child;
}

static void an_answer_of_any_length_and_script_comes_back(void **state) {
    (void)state;
    char *errand = arena_alloc(scratch_arena(), LONG_ERRAND + 1, 1);
    char *answer = arena_alloc(scratch_arena(), LONG_ERRAND + 2, 1);
    for (int i = 0; i < LONG_ERRAND; i++)
        errand[i] = "\"ж\\\r\n\x1a 剣"[i % 11];
    Child *child = start(errand);
    for (int size = 0, got; (got = child_read(child, answer + size, LONG_ERRAND + 1 - size));)
        size += got;
    ChildEnd end = child_finish(child);
    assert_int_equal(end.fate, CHILD_EXITED);
    assert_int_equal(end.status, 0);
    assert_true(!strcmp(answer, errand));
}

static void each_way_of_ending_is_told_apart(void **state) {
    (void)state;
    static const struct {
        const char *errand;
        ChildFate fate;
    } cases[] = {{"fail", CHILD_EXITED},
                 {"abort", CHILD_CRASHED},
                 {"trap", CHILD_CRASHED},
                 {"stop", CHILD_STOPPED},
                 {"hang", CHILD_HUNG}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ChildEnd end = child_finish(start(cases[i].errand));
        assert_int_equal(end.fate, cases[i].fate);
        assert_true(end.fate == CHILD_EXITED ? end.status == 1 : *end.cause);
    }
}

static void a_child_that_was_stopped_has_not_hung(void **state) {
    (void)state;
    skip_on_windows("SIGSTOP");
    ChildEnd end = child_finish(start("doze"));
    assert_int_equal(end.fate, CHILD_EXITED);
    assert_int_equal(end.status, 0);
}

// Windows waits for at most 64 things at once.
static void the_last_of_many_children_is_heard(void **state) {
    (void)state;
    Child *children[MANY], *waiting = start("hold");
    bool ready[MANY] = {0};
    for (int i = 0; i < MANY; i++)
        children[i] = i < MANY - 1 ? waiting : start("done");
    child_await(children, ready, MANY, STOP_NONE, PATIENCE);
    for (int i = 0; i < MANY; i++)
        assert_int_equal(ready[i], i == MANY - 1);
    child_kill(waiting);
    child_finish(waiting);
    child_finish(children[MANY - 1]);
}

static void a_child_dies_with_its_parent(void **state) {
    (void)state;
    Child *parent = start("pass on");
    double began = clock_seconds();
    while (!file_exists("holding") && clock_seconds() < began + PATIENCE)
        clock_sleep(0.01);
    bool taken;
    assert_null(disk_lock("held", &taken));
    child_kill(parent);
    child_finish(parent);
    DiskLock *lock;
    while (!(lock = disk_lock("held", &taken)) && clock_seconds() < began + PATIENCE)
        clock_sleep(0.01);
    assert_non_null(lock);
    disk_unlock(lock);
}

static void a_held_request_ends_a_wait_and_is_taken_once(void **state) {
    (void)state;
    Child *child = start("hold");
    stop_hold(STOP_INTERRUPT);
    stop_request(STOP_INTERRUPT);
    bool ready = true;
    child_await(&child, &ready, 1, STOP_INTERRUPT, 1e4);
    assert_false(ready);
    assert_int_equal(stop_take(STOP_INTERRUPT), STOP_INTERRUPT);
    assert_int_equal(stop_take(STOP_INTERRUPT), STOP_NONE);
    stop_release(STOP_INTERRUPT);
    child_kill(child);
    child_finish(child);
}

static void a_tool_that_is_missing_is_named_so(void **state) {
    (void)state;
    skip_if_emulated("QEMU's vfork shares no memory, so posix_spawn cannot tell of a failure");
    assert_null(tool_start((const char *[]){"no-such-tool", NULL}));
    assert_int_equal(errno, ENOENT);
}

static int echo(char **arguments) {
    int fed = 0;
    while (getchar() != EOF)
        fed++;
    fprintf(stderr, "%d", fed);
    for (; *arguments; arguments++)
        fprintf(stderr, "[%s]", *arguments);
    fputs("\nand more\n", stderr);
    return 1;
}

static void a_tool_gets_its_arguments_and_its_input_unchanged(void **state) {
    (void)state;
    skip_if_emulated("the kernel cannot start this program by itself");
    char *self = self_program_path(), complaint[200];
    Tool *tool = tool_start(
        (const char *[]){self, "a b", "", "\"", "a\\\"b", "c:\\d\\", "\\\\", "%PATH% ^&", NULL});
    free(self);
    assert_non_null(tool);
    assert_true(tool_feed(tool, arena_alloc(scratch_arena(), 3000000, 1), 3000000));
    assert_false(tool_finish(tool, STOP_NONE, complaint, sizeof complaint));
    assert_string_equal(complaint, "3000000[a b][][\"][a\\\"b][c:\\d\\][\\\\][%PATH% ^&]");
}

int main(int argc, char **argv) {
    if (child_errand()) child_serve(obey, (void *)child_errand());
    if (argc > 1) return echo(argv + 1);
    const struct CMUnitTest tests[] = {
        scratch_test(an_answer_of_any_length_and_script_comes_back),
        scratch_test(each_way_of_ending_is_told_apart),
        scratch_test(a_child_that_was_stopped_has_not_hung),
        scratch_test(the_last_of_many_children_is_heard),
        scratch_test(a_child_dies_with_its_parent),
        scratch_test(a_held_request_ends_a_wait_and_is_taken_once),
        scratch_test(a_tool_that_is_missing_is_named_so),
        scratch_test(a_tool_gets_its_arguments_and_its_input_unchanged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

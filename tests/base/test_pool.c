#include "base/memory.h"
#include "base/pool.h"
#include "system/clock.h"
#include "tests/support/check.h"

#include <stdatomic.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ITEMS = 1000, GRAIN = 7 };

typedef struct Visits {
    int times[ITEMS];
    int range_start[ITEMS];
} Visits;

static void visit(void *context, int begin, int end) {
    Visits *visits = context;
    for (int i = begin; i < end; i++) {
        visits->times[i]++;
        visits->range_start[i] = begin;
    }
}

static void every_item_is_visited_once_in_fixed_ranges(void **state) {
    (void)state;
    for (int threads = 1; threads <= 8; threads *= 2) {
        Pool *pool = pool_create(threads);
        assert_int_equal(pool_thread_count(pool), threads);
        Visits visits = {0};
        for (int count = 0; count <= ITEMS; count += 5)
            pool_run(pool, count, GRAIN, visit, &visits);
        for (int i = 0; i < ITEMS; i++) {
            assert_int_equal(visits.times[i], ITEMS / 5 - i / 5);
            assert_int_equal(visits.range_start[i], i - i % GRAIN);
        }
        pool_destroy(pool);
    }
}

typedef struct Failing {
    Pool *pool;
    bool on_caller; // where memory runs out
    atomic_int entered, left;
} Failing;

static _Thread_local bool is_caller;

// Two threads meet here. One runs out of memory while the other is still at work.
static void fail_or_linger(void *context, int begin, int end) {
    (void)begin, (void)end;
    Failing *failing = context;
    failing->entered++;
    while (failing->entered < 2)
        clock_sleep(0.001);
    if (is_caller == failing->on_caller) memory_exhausted();
    clock_sleep(0.02);
    failing->left++;
}

static void run_failing(void *context) {
    pool_run(((Failing *)context)->pool, 2, 1, fail_or_linger, context);
}

static void a_failure_reaches_the_caller_once_all_have_left(void **state) {
    (void)state;
    Pool *pool = pool_create(2);
    is_caller = true;
    for (int on_caller = 0; on_caller < 2; on_caller++) {
        Failing failing = {.pool = pool, .on_caller = on_caller};
        assert_false(memory_guard(run_failing, &failing));
        assert_int_equal(failing.left, 1);
        assert_string_equal(memory_failure(), "out of memory");
    }
    Visits visits = {0};
    pool_run(pool, ITEMS, GRAIN, visit, &visits);
    assert_int_equal(visits.times[ITEMS - 1], 1);
    pool_destroy(pool);
}

static void a_fork_can_use_and_destroy_its_parents_pool(void **state) {
    (void)state;
    Pool *pool = pool_create(4);
    Visits visits = {0};
    pool_run(pool, ITEMS, GRAIN, visit, &visits);
    clock_sleep(0.02); // until the workers wait
    pid_t child = fork();
    if (child == 0) {
        alarm(10);
        pool_run(pool, ITEMS, GRAIN, visit, &visits);
        pool_destroy(pool);
        _exit(visits.times[ITEMS - 1] == 2 ? 0 : 1);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
    pool_destroy(pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_item_is_visited_once_in_fixed_ranges),
        cmocka_unit_test(a_failure_reaches_the_caller_once_all_have_left),
        cmocka_unit_test(a_fork_can_use_and_destroy_its_parents_pool),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

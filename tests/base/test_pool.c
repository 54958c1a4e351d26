#include "base/pool.h"
#include "tests/support/check.h"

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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_item_is_visited_once_in_fixed_ranges)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// A container's processor quota, from mock-ups of the files that Linux shows.
#include "base/pool.h"
#include "system/quota.h"
#include "system/thread.h"
#include "tests/support/scratch.h"

// The linker puts this round quota_cores, so that the pool too sees the mock-ups.
// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
double __real_quota_cores(const char *root);

double __wrap_quota_cores(const char *root) {
    (void)root;
    return __real_quota_cores(".");
}
// NOLINTEND(bugprone-reserved-identifier)

static void without_a_quota_there_is_no_limit(void **state) {
    (void)state;
    assert_true(isinf(quota_cores(".")));
    scratch_write("proc/self/cgroup", "1:cpu:/\n0::/user.slice\n\nrubbish\n");
    assert_true(isinf(quota_cores(".")));
    scratch_write("sys/fs/cgroup/user.slice/cpu.max", "max 100000\n");
    scratch_write("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1\n");
    scratch_write("sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n");
    assert_true(isinf(quota_cores(".")));
}

static void the_least_of_a_group_and_those_above_it_counts(void **state) {
    (void)state;
    scratch_write("proc/self/cgroup", "0::/pods/a:b\n");
    scratch_write("sys/fs/cgroup/pods/other/cpu.max", "10000 100000\n");
    scratch_write("sys/fs/cgroup/pods/a:b/cpu.max", "400000 100000\n");
    assert_near(quota_cores("."), 4, 0);
    scratch_write("sys/fs/cgroup/pods/cpu.max", "125000 50000\n");
    assert_near(quota_cores("."), 2.5, 0);
    scratch_write("sys/fs/cgroup/cpu.max", "50000 100000\n");
    assert_near(quota_cores("."), 0.5, 0);
}

static void version_1_is_found_where_a_container_mounts_it(void **state) {
    (void)state;
    scratch_write("proc/self/cgroup", "5:cpuset:/small\n4:cpu,cpuacct:/docker/5f3a\n0::/\n");
    scratch_write("sys/fs/cgroup/cpu/small/cpu.cfs_quota_us", "1000\n");
    scratch_write("sys/fs/cgroup/cpu/small/cpu.cfs_period_us", "100000\n");
    scratch_write("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "150000\n");
    scratch_write("sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n");
    assert_near(quota_cores("."), 1.5, 0);
}

static void the_default_number_of_threads_is_the_quota_rounded_up(void **state) {
    (void)state;
    scratch_write("proc/self/cgroup", "0::/\n");
    scratch_write("sys/fs/cgroup/cpu.max", "20000 100000\n");
    assert_int_equal(pool_core_count(), 1);
    scratch_write("sys/fs/cgroup/cpu.max", "120000 100000\n");
    assert_int_equal(pool_core_count(), thread_core_count() > 1 ? 2 : 1);
    scratch_write("sys/fs/cgroup/cpu.max", "100000000 1000\n");
    assert_int_equal(pool_core_count(), thread_core_count());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(without_a_quota_there_is_no_limit),
        scratch_test(the_least_of_a_group_and_those_above_it_counts),
        scratch_test(version_1_is_found_where_a_container_mounts_it),
        scratch_test(the_default_number_of_threads_is_the_quota_rounded_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

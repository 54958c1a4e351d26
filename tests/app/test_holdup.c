// Who is said to hold up a fight online.
#include "app/watch/holdup.h"
#include "tests/support/check.h"

enum { FRAME_RATE = 50 };

static const float FRAME_SECONDS = 1.0f / FRAME_RATE;

// Runs frames in which shares of the time are fought and waited. Returns how often the culprit
// changed.
static int run(Holdup *holdup, int frames, double fought, double waited, bool connected) {
    int changes = 0;
    while (frames--) {
        Culprit before = holdup->culprit;
        Headway now = {holdup->last.fought + fought * FRAME_SECONDS,
                       holdup->last.waited + waited * FRAME_SECONDS,
                       fought > 0 ? 0 : holdup->last.stalled + FRAME_SECONDS, connected};
        holdup_observe(holdup, now, FRAME_SECONDS);
        changes += holdup->culprit != before;
    }
    return changes;
}

static void a_stall_shows_after_a_quarter_second_and_leaves_no_blame(void **state) {
    (void)state;
    Holdup holdup = {0};
    assert_int_equal(run(&holdup, 100, 1, 0, true) + run(&holdup, 10, 0, 1, true), 0);
    assert_int_equal(run(&holdup, 200, 0, 1, true), 1);
    assert_int_equal(holdup.culprit, CULPRIT_STALLED);
    run(&holdup, 1, 0, 1, false);
    assert_int_equal(holdup.culprit, CULPRIT_DROPPED);
    assert_int_equal(run(&holdup, FRAME_RATE, 1, 0, true), 1);
    assert_int_equal(holdup.culprit, CULPRIT_NONE);
}

static void fits_and_starts_do_not_flicker(void **state) {
    (void)state;
    Holdup holdup = {0};
    int changes = 0;
    for (int i = 0; i < 20; i++)
        changes += run(&holdup, 15, 0, 1, true) + run(&holdup, 10, 1, 0, true);
    assert_int_equal(changes, 1);
}

static void a_slow_fight_is_blamed_on_whoever_does_not_wait(void **state) {
    (void)state;
    Holdup theirs = {0}, ours = {0}, slight = {0};
    assert_int_equal(run(&theirs, 500, 0.6, 0.5, true), 1);
    assert_int_equal(theirs.culprit, CULPRIT_SLOW);
    assert_int_equal(run(&ours, 500, 0.6, 0.02, true), 1);
    assert_int_equal(ours.culprit, CULPRIT_SELF);
    assert_near(ours.lag, 0.4, 0.02);
    assert_int_equal(run(&slight, 500, 0.85, 0.15, true) + run(&theirs, 500, 0.85, 0.15, true), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stall_shows_after_a_quarter_second_and_leaves_no_blame),
        cmocka_unit_test(fits_and_starts_do_not_flicker),
        cmocka_unit_test(a_slow_fight_is_blamed_on_whoever_does_not_wait),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

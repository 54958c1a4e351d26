// The game on a high-DPI desktop, which GLFW reads once in a process.
#include "tests/app/desk.h"

static void clicks_land_at_twice_the_scale(void **state) {
    Desk *desk = *state;
    desk_set_dpi(192);
    desk_launch(desk, 1040, 600);
    assert_int_equal(desk->app->window.width, 2080);
    assert_near(desk->app->ui.screen.w, 1040, 0.01);
    desk_assert_click_lands(desk, 9, 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {DESK_TEST(clicks_land_at_twice_the_scale)};
    return cmocka_run_group_tests(tests, desk_server_start, desk_server_stop);
}

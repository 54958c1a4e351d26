// Fighting as a unit in the window, and choosing which.
#include "tests/app/ringside.h"

static void t_takes_the_unit_that_is_meant(void **state) {
    Desk *desk = *state;
    Watch *watch =
        ringside_start(desk, "teams: [{units: [{unit: swordsman, at: [-5, 0], order: idle},\n"
                             "                 {unit: lancer, at: [0, -3], order: idle}]},\n"
                             "        {units: [{unit: clubman, at: [1, 3], order: idle},\n"
                             "                 {unit: clubman, at: [5, 0], order: idle}]}]\n");
    ringside_freeze(desk);
    ringside_point(desk, watch_torso(watch, 0), "click 1");
    assert_int_equal(watch->seat.chosen, 0);
    ringside_point(desk, v3_add(watch_torso(watch, 2), v3(0.5f, 0, 0)), "");
    assert_int_equal(watch_candidate(watch, desk->app), 2); // a near miss, and not the card's
    desk_do(desk, "mousemove 300 60");
    assert_int_equal(watch_candidate(watch, desk->app), 0);
    assert_string_equal(watch_kind(watch, 4)->id, "horse");
    ringside_point(desk, v3_add(watch_torso(watch, 4), v3(0, -0.2f, -0.2f)), "key t");
    assert_true(watch->seat.possessing);
    assert_int_equal(watch->seat.chosen, 1);
}

static void a_possessed_unit_jumps_picks_its_swing_and_uses_its_power(void **state) {
    Desk *desk = *state;
    Watch *watch = ringside_start(desk, "teams:\n  - units:\n    - at: [-3, 0]\n      order: "
                                        "idle\n      unit:\n        extends: swordsman\n"
                                        "        abilities: [{effect: knock_back, speed: 5, "
                                        "target: enemy, range: 9, cooldown: 30}]\n"
                                        "  - units: [{unit: clubman, at: [3, 0], order: idle}, "
                                        "{unit: clubman, at: [4, 2], order: idle}]\n");
    watch_choose(watch, 0);
    desk_press(desk, "Take over");
    ringside_wait(desk, 40);
    float standing = watch_torso(watch, 0).z;
    desk_do(desk, "key e");
    desk_await(desk, watch_torso(watch, 0).z > standing + 0.4f);
    assert_true(ringside_has(desk, "Any swing"));
    desk_do(desk, "key q q");
    assert_true(ringside_has(desk, "Backhand"));
    ringside_wait(desk, 80);
    desk_await(desk, ringside_control(desk).swing == 2);
    assert_near(match_report(watch->show.match).gauges[0].powers[0].rest, 0, 0);
    desk_do(desk, "key 1");
    desk_await(desk, match_report(watch->show.match).gauges[0].powers[0].rest > 20);
    desk_do(desk, "key v");
    desk_await(desk, watch->seat.rig.now.distance < 0.3f);
    ringside_wait(desk, 60);
    Camera camera = watch_camera(watch);
    Vec2 size = {{desk->app->ui.screen.w, desk->app->ui.screen.h}}, hilt;
    assert_true(camera_project(
        &camera, size,
        moment_pose(watch->show.moment, 0, watch_kind(watch, 0)->gear[SIDE_RIGHT].body).position,
        &hilt));
    assert_true(rect_has(desk->app->ui.screen, hilt));
}

static void hits_show_their_side_and_the_last_to_fall_is_told_so(void **state) {
    Desk *desk = *state;
    Watch *watch = ringside_start(
        desk, "teams: [{units: [{unit: clubman, at: [0, 0], facing: 0, order: idle}]},\n"
              "        {units: [{unit: archer, at: [0, 7]}]}]\n");
    watch_choose(watch, 0);
    desk_press(desk, "Take over");
    Rect arc;
    desk_await(desk, ui_find(&desk->app->ui, "Hit from", &arc) || !watch->seat.possessing);
    assert_true(watch->seat.possessing);
    assert_true(arc.x < desk->app->ui.screen.w / 2 - 80); // +y is on the left of one who faces +x
    desk_do(desk, "key equal equal");
    desk_await(desk, !watch->seat.possessing);
    assert_contains(desk->app->notices.remark, "the last of your side");
    assert_null(strstr(desk->app->notices.remark, "someone else"));

    assert_false(watch->details);
    desk_press(desk, "Details");
    assert_true(watch->details);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(t_takes_the_unit_that_is_meant),
        DESK_TEST(a_possessed_unit_jumps_picks_its_swing_and_uses_its_power),
        DESK_TEST(hits_show_their_side_and_the_last_to_fall_is_told_so),
    };
    return cmocka_run_group_tests(tests, desk_server_start, desk_server_stop);
}

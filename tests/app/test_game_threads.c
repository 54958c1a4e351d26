// Every thread of the game at work beside the screen's, briefly enough for ThreadSanitizer in CI.
// Other tests check what each of these deeds does.
#include "app/workshop/workshop_screen.h"
#include "tests/app/fort.h"
#include "tests/app/ringside.h"

static const char BRAWL[] = "rules: {extends: classic, damage_scale: 0}\n"
                            "teams: [{units: [{unit: swordsman, at: [-1, 0], count: 2}]},\n"
                            "        {units: [{unit: clubman, at: [1, 0], count: 2}]}]\n";

// Its fights are over in moments.
static const char SNIPER[] = "extends: archer\nhealth: 10\ncost: 5\n"
                             "weapon: {extends: bow, cooldown: 0.2, multiplier: 100}\n";

// The simulation, its recorder, the sound and the finishing of a clip.
static void fight(Desk *desk) {
    Watch *watch = ringside_start(desk, BRAWL);
    desk_do(desk, "key t keydown s mousedown 1");
    ringside_wait(desk, 30);
    desk_do(desk, "keyup s mouseup 1 key t");
    int commands;
    ringside_commands(desk, &commands);
    assert_at_least(commands, 1);

    desk_press(desk, "Spawn");
    desk_press(desk, "Drop giant");
    ringside_point(desk, watch_torso(watch, 0), "click 1");
    desk_await(desk, watch->show.moment.to->units.count == 5);

    Capture *capture = &desk->app->capture;
    desk_press(desk, "Record");
    desk_await(desk, capture->clip_frames >= 2);
    desk_press(desk, "Record");
    app_reload(desk->app);

    ringside_slide(desk, "Timeline", 0.03f);
    assert_true(watch_intervene(watch, desk->app));
    desk_await(desk, !watch_is_branching(watch));
    if (watch->show.paused) desk_do(desk, "key space");
    ringside_wait(desk, 5);
    assert_int_equal(watch->show.moment.to->units.count, 4);

    desk_await(desk, !capture->clip && !capture->finishing.count);
    assert_non_null(desk_only_file(desk, desk->app->folders.pictures));
    desk_do(desk, "key Tab");
}

// The search for a way between the zones.
static void survey(Desk *desk) {
    desk_drop(desk,
              desk_write(desk, "strip.yaml",
                         "{size: [40, 8], ground: {cell: 1}, "
                         "zones: [{at: [-15, 0], size: [6, 6]}, {at: [15, 0], size: [6, 6]}]}"));
    MapMaker *maker = fort_maker(desk);
    desk_press(desk, "Normal");
    desk_await(desk, walk_map_is_current(maker->walk));
    assert_int_equal(walk_map_zone(maker->walk, 1), ACCESS_OPEN);
    desk_press(desk, "Done");
}

// The search for a price, which is under way when the game ends.
static void price(Desk *desk) {
    Errors errors = {0};
    assert_true(app_open(desk->app, desk_write(desk, "sniper.yaml", SNIPER), false, &errors));
    errors_free(&errors);
    desk_do(desk, "mousemove 5 5");
    assert_true(desk_shows(desk, "workshop"));
    desk_press(desk, "Price it");
    assert_true(desk_shows(desk, "price"));
    desk_do(desk, "key Escape");
    PriceSearch *search = ((Workshop *)app_top(desk->app))->price.search;
    app_reload(desk->app);
    desk_await(desk, price_search_report(search).fight_count > 0);
}

static void each_thread_does_its_work_while_frames_are_drawn(void **state) {
    Desk *desk = *state;
    fight(desk);
    survey(desk);
    price(desk);
    assert_string_equal(desk_errors(desk), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {DESK_TEST(each_thread_does_its_work_while_frames_are_drawn)};
    return cmocka_run_group_tests(tests, desk_server_start, desk_server_stop);
}

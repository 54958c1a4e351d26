// The game and the player's files, in its window.
#include "base/files.h"
#include "tests/app/desk.h"

#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

static const char DUEL[] = "name: Duel\n"
                           "teams: [{units: [{unit: swordsman, at: [-2, 0]}]},\n"
                           "        {units: [{unit: clubman, at: [2, 0]}]}]\n";

static int placed_count(const Desk *desk) {
    return desk_place(desk)->layout->plan.placed.count;
}

static void a_failed_save_keeps_the_old_file_and_says_why(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    const char *path = desk_write(desk, "own/duel.yaml", DUEL);
    desk_drop(desk, path);
    desk_click(desk, 1, -5, 2);
    desk_do(desk, "key ctrl+s");
    // A limit on the size of files stands in for a full disk.
    struct rlimit old;
    getrlimit(RLIMIT_FSIZE, &old);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){16, old.rlim_max});
    desk_do(desk, "key Return");
    setrlimit(RLIMIT_FSIZE, &old);
    assert_contains(desk_errors(desk), "was not saved");
    assert_contains(desk_errors(desk), "File too large");
    assert_string_equal(desk_read(desk, desk_only_file(desk, desk_path(desk, "own"))), DUEL);
    desk_do(desk, "key Return");
    assert_string_equal(desk_errors(desk), "");
    assert_false(layout_is_unsaved(desk_place(desk)->layout));
    assert_string_not_equal(desk_read(desk, path), DUEL);
}

static void an_unsaved_layout_outlives_quitting_and_opening(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    desk_drag(desk, -5, -2, -5, 4);
    int count = placed_count(desk);
    assert_at_least(count, 3);
    desk_do(desk, "key Escape");
    desk_press(desk, "Quit");
    assert_false(app_frame(desk->app));
    desk_quit(desk);

    desk_launch(desk, 0, 0);
    assert_int_equal(placed_count(desk), count);
    desk_drop(desk, desk_write(desk, "duel.yaml", DUEL));
    assert_int_equal(placed_count(desk), 2);
    desk_drop(desk, desk_only_file(desk, desk->app->folders.battles));
    assert_int_equal(placed_count(desk), count);
}

static void a_replay_plays_and_a_damaged_one_is_refused(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    desk_drop(desk, desk_write(desk, "duel.yaml", DUEL));
    desk_do(desk, "key Return");
    desk_await(desk, desk_tick(desk) > 20);
    desk_do(desk, "key ctrl+s Tab");
    const char *path = desk_only_file(desk, desk->app->folders.replays);
    desk_drop(desk, path);
    assert_null(desk_watch(desk)->show.match);
    desk_await(desk, desk_tick(desk) >= 20);
    desk_do(desk, "key Tab");
    assert_int_equal(truncate(path, 300), 0);
    desk_drop(desk, path);
    assert_true(desk_shows(desk, "place"));
    assert_contains(desk_errors(desk), path_name(path));
}

static float veteran_health(const Desk *desk) {
    const UnitDef *veteran = catalog_find(desk->app->content.catalog, &unit_schema, "veteran");
    return veteran ? veteran->health : 0;
}

static void a_mod_reloads_live_and_travels_with_a_battle(void **state) {
    Desk *desk = *state;
    const char *file = "data/fracas/mods/old guard/units/veteran.yaml";
    desk_write(desk, file, "{extends: swordsman, name: Veteran, faction: Guard, health: 200}");
    desk_launch(desk, 0, 0);
    desk_press(desk, "Guard tab");
    desk_press(desk, "Veteran");
    desk_click(desk, 1, -8, 0);
    desk_click(desk, 1, 8, 0);
    desk_do(desk, "key Return");
    desk_write(desk, file, "{extends: swordsman, name: Veteran, faction: Guard, health: 345}");
    desk_await(desk, veteran_health(desk) == 345);
    desk_write(desk, file, "{extends: swordsman, helth: 1}");
    desk_await(desk, *desk_errors(desk));
    assert_contains(desk_errors(desk), "veteran.yaml:1:");
    desk_do(desk, "key Return");
    desk_await(desk, desk_tick(desk) >= 0);
    assert_near(desk_watch(desk)->show.moment.to->units.items[0].health, 345, 0);

    desk_do(desk, "key Tab Escape");
    desk_press(desk, "old guard");
    assert_near(veteran_health(desk), 0, 0);
    desk_do(desk, "key Escape ctrl+s Return");
    int status;
    desk_shell(desk, &status,
               arena_printf(&desk->arena, BINARY_DIR "/fracas run '%s' --seconds 0.1",
                            desk_place(desk)->path));
    assert_int_equal(status, 0);
    assert_contains(desk_read(desk, desk_place(desk)->path), "345");
}

static void a_rebound_key_works_after_a_restart(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    desk_do(desk, "key F1");
    desk_press(desk, "Key for erase");
    desk_do(desk, "key x");
    desk_quit(desk);
    desk_launch(desk, 0, 0);
    desk_do(desk, "key 5");
    assert_int_equal(desk_place(desk)->tool, TOOL_PAINT);
    desk_do(desk, "key x");
    assert_int_equal(desk_place(desk)->tool, TOOL_ERASE);
}

static void broken_settings_are_reported_and_set_aside(void **state) {
    Desk *desk = *state;
    static const char broken[] = "keys: [{action: doge, key: X}]";
    desk_write(desk, "config/fracas/settings.yaml", broken);
    desk_launch(desk, 0, 0);
    assert_contains(desk_errors(desk), "dodge");
    desk_do(desk, "mousemove 312 60 click 1");
    assert_string_equal(desk_errors(desk), "");
    assert_int_equal(placed_count(desk), 0);
    desk_do(desk, "key Escape");
    desk_press(desk, "Low");
    assert_contains(desk_read(desk, desk->app->folders.settings), "quality: low");
    assert_string_equal(desk_read(desk, desk_path(desk, "config/fracas/settings.yaml.broken")),
                        broken);
}

static void an_open_battle_follows_its_file(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    desk_drop(desk, desk_write(desk, "duel.yaml", DUEL));
    desk_do(desk, "key Return");
    desk_write(desk, "duel.yaml", "teams: [{units: [{unit: monk, at: [0, 0], count: 3}]}]");
    desk_do(desk, "key Return");
    desk_await(desk, desk_tick(desk) >= 0);
    assert_int_equal(desk_watch(desk)->show.moment.to->units.count, 3);
    desk_write(desk, "duel.yaml", "teams: [");
    desk_do(desk, "key Tab");
    assert_contains(desk_errors(desk), "duel.yaml:");
    assert_int_equal(placed_count(desk), 3);
}

static void screenshots_and_clips_are_saved(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    desk_do(desk, "key F12");
    const char *picture = desk_only_file(desk, desk->app->folders.pictures);
    assert_memory_equal(desk_read(desk, picture), "\x89PNG", 4);
    unlink(picture);
    desk_do(desk, "key F9");
    desk_await(desk, desk->app->capture.clip_frames >= 3);
    desk_do(desk, "key F9");
    desk_await(desk, !desk->app->capture.finishing.count);
    assert_memory_equal(desk_read(desk, desk_only_file(desk, desk->app->folders.pictures)) + 4,
                        "ftyp", 4);
}

static void a_clip_that_fails_as_the_game_closes_is_told(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    desk_do(desk, "key F9");
    desk_await(desk, desk->app->capture.clip_frames >= 1);
    Errors errors = {0};
    assert_true(folder_make(desk->app->capture.current->path, &errors));
    bool clean = app_destroy(desk->app, &errors);
    desk->app = NULL;
    assert_false(clean);
    assert_string_equal(errors.messages.items[0], "The clip was not saved:");
    assert_contains(errors.messages.items[1], "Is a directory");
    errors_free(&errors);
}

static void the_program_says_what_it_lacks(void **state) {
    Desk *desk = *state;
    int status;
    const char *said = desk_shell(desk, &status,
                                  "LIBGL_ALWAYS_SOFTWARE=1 MESA_GL_VERSION_OVERRIDE=3.1 " BINARY_DIR
                                  "/fracas 2>&1");
    assert_contains(said, "needs OpenGL 3.3");
    assert_int_equal(status, 1);
    said = desk_shell(desk, &status, "env -u DISPLAY " BINARY_DIR "/fracas 2>&1");
    assert_contains(said, "no display");
    said = desk_shell(desk, &status, BINARY_DIR "/fracas play dmeo 2>&1");
    assert_contains(said, "demo");
    assert_int_equal(status, 2);
}

static void ending_the_program_by_signal_keeps_the_layout(void **state) {
    Desk *desk = *state;
    int status;
    // The click puts down the first card's unit, and the screenshot shows that it has been seen.
    desk_shell(desk, &status,
               "timeout 240 " BINARY_DIR "/fracas & game=$!\n"
               "window=$(xdotool search --sync --onlyvisible --name Fracas)\n"
               "until [ -d \"$XDG_DATA_HOME/fracas/pictures\" ] || ! kill -0 $game; do\n"
               "    xdotool mousemove --window $window 401 300 mousemove --window $window 400 300 "
               "click 1 key F12\n"
               "done\n"
               "kill $game; wait $game");
    assert_int_equal(status, 0);
    assert_contains(desk_read(desk, desk_path(desk, "state/fracas/unsaved.yaml")), "at: [-");
}

static void the_solver_is_switched_offered_and_saved(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    const char *path = desk_write(desk, "duel.yaml", DUEL);
    desk_drop(desk, path);
    Place *place = desk_place(desk);
    desk_press(desk, "Battlefield");
    desk_press(desk, "Crowd");
    assert_int_equal(place->layout->plan.battle.solver, SOLVER_CROWD);
    desk_do(desk, "key Escape ctrl+z Return");
    assert_int_equal(desk_watch(desk)->show.def->solver, SOLVER_ODE);

    desk_await(desk, desk_tick(desk) >= 0);
    place->offer = (Offer){.state = OFFER_OPEN};
    desk_do(desk, "key space");
    desk_press(desk, "Restart with it");
    assert_int_equal(desk_watch(desk)->show.def->solver, SOLVER_CROWD);
    assert_int_equal(place->offer.state, OFFER_OVER);
    desk_do(desk, "key Tab ctrl+s Return");
    assert_contains(desk_read(desk, path), "solver: crowd");

    // As `play --solver ode` sets it.
    desk->app->options.has_solver = true;
    desk_drop(desk, path);
    assert_int_equal(place->layout->plan.battle.solver, SOLVER_ODE);
    assert_int_equal(place->offer.state, OFFER_UNMADE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(a_failed_save_keeps_the_old_file_and_says_why),
        DESK_TEST(an_unsaved_layout_outlives_quitting_and_opening),
        DESK_TEST(a_replay_plays_and_a_damaged_one_is_refused),
        DESK_TEST(a_mod_reloads_live_and_travels_with_a_battle),
        DESK_TEST(a_rebound_key_works_after_a_restart),
        DESK_TEST(broken_settings_are_reported_and_set_aside),
        DESK_TEST(an_open_battle_follows_its_file),
        DESK_TEST(screenshots_and_clips_are_saved),
        DESK_TEST(a_clip_that_fails_as_the_game_closes_is_told),
        DESK_TEST(the_program_says_what_it_lacks),
        DESK_TEST(ending_the_program_by_signal_keeps_the_layout),
        DESK_TEST(the_solver_is_switched_offered_and_saved),
    };
    return cmocka_run_group_tests(tests, desk_server_start, desk_server_stop);
}

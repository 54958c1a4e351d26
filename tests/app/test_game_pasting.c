// Copying, pasting and kept formations, in the game's window.
#include "base/files.h"
#include "tests/app/desk.h"
#include "tests/support/fight.h"

#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#define FORMATIONS "data/fracas/formations"

static const char PATROL[] =
    "{teams: [{units: [{unit: swordsman, at: [-4, 0], count: 3, columns: 3, order: hold},"
    " {unit: archer, at: [-7, 0]}]}, {units: []}], things: [{kind: post, at: [-6, 2]}]}";

static const Placeds *placed_on(Desk *desk) {
    return &desk_place(desk)->layout->plan.placed;
}

static int army_of(Desk *desk, int team) {
    return layout_totals(desk_place(desk)->layout, team).units;
}

static void a_selection_is_pasted_here_in_another_battle_and_in_a_level(void **state) {
    Desk *desk = *state;
    desk_write(desk, "state/fracas/unsaved.yaml", PATROL);
    desk_write(desk, "data/fracas/mods/saga/campaigns/a-saga.yaml",
               "levels: [{id: a, budget: 200, roster: [swordsman], solution: [{unit: swordsman, "
               "at: [-4, 0]}], battle: {map: arena, teams: [{}, "
               "{units: [{unit: clubman, at: [4, 0]}]}]}}]");
    desk_launch(desk, 0, 0);
    desk_do(desk, "key ctrl+a key ctrl+x");
    assert_int_equal(placed_on(desk)->count, 0);
    assert_contains(glfwGetClipboardString(NULL), "- {unit: archer, at: [-7, 0], facing: 0}");

    Vec2 pixel = desk_pixel(desk, 6, 0);
    desk_do(desk, "key ctrl+v mousemove %.0f %.0f key r", pixel.x, pixel.y);
    assert_int_equal(desk_place(desk)->ghosts.count, 5);
    desk_do(desk, "click 1");
    assert_int_equal(army_of(desk, 1), 4);
    assert_int_equal(layout_selected_count(desk_place(desk)->layout), 5);
    assert_near(placed_on(desk)->items[0].facing, DEGREES(165), 1e-3);
    assert_int_equal(placed_on(desk)->items[0].order.kind, ORDER_HOLD);
    desk_do(desk, "key ctrl+v click 3 key ctrl+v key Escape");
    assert_int_equal(placed_on(desk)->count + desk_place(desk)->ghosts.count, 5);

    desk_press(desk, "Open");
    desk_press(desk, "New battle");
    desk_press(desk, "Paste");
    desk_click(desk, 1, -6, 0);
    assert_int_equal(army_of(desk, 0), 4);
    desk_do(desk, "key ctrl+z");
    assert_int_equal(placed_on(desk)->count, 0);

    static const char *const way[] = {"Campaign", "Level 1", "Play", "Paste"};
    for (int i = 0; i < COUNT_OF(way); i++)
        desk_press(desk, way[i]);
    assert_contains(desk_errors(desk), "1 × Archer: Not for hire here");
    assert_contains(desk_errors(desk), "1 × prop");
    desk_click(desk, 1, 7, -2);
    assert_int_equal(army_of(desk, 0) + army_of(desk, 1), 1);
    desk_click(desk, 1, -5, -2);
    assert_int_equal(army_of(desk, 0), 2);
    assert_contains(desk->app->notices.remark, "1 left out: Over the budget");

    glfwSetClipboardString(NULL, "Dear Gran,");
    desk_do(desk, "key ctrl+v");
    assert_contains(desk_errors(desk), "The clipboard holds other text");
    assert_int_equal(desk_place(desk)->held.placed.count, 0);
}

// What an earlier test copied is there until the other game has taken its keys.
static bool clipboard_holds(const char *part) {
    const char *text = glfwGetClipboardString(NULL);
    return text && strstr(text, part);
}

static void a_copy_passes_between_two_games(void **state) {
    Desk *desk = *state;
    desk_write(desk, "other/fracas/unsaved.yaml", PATROL);
    const char *other_state = desk_path(desk, "other");
    pid_t other = fork();
    if (!other) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        setenv("XDG_STATE_HOME", other_state, 1);
        execl(BINARY_DIR "/fracas", "fracas", NULL);
        _exit(1);
    }
    int status;
    const char *window =
        desk_shell(desk, &status,
                   arena_printf(&desk->arena,
                                "timeout 200 xdotool search --sync --onlyvisible --pid %d", other));
    assert_int_equal(status, 0);
    desk_shell(desk, &status,
               arena_printf(&desk->arena,
                            "xdotool windowsize %1$ld 320 200 windowmove %1$ld 700 0 windowfocus "
                            "--sync %1$ld key ctrl+a key ctrl+c",
                            strtol(window, NULL, 10)));
    desk_launch(desk, 0, 0);
    desk_await(desk, clipboard_holds("archer"));
    desk_do(desk, "key ctrl+v");
    kill(other, SIGKILL);
    waitpid(other, NULL, 0);
    desk_click(desk, 1, 6, 0);
    assert_int_equal(army_of(desk, 1), 4);
    assert_int_equal(placed_on(desk)->count, 5);
}

static void a_formation_is_kept_placed_renamed_and_deleted(void **state) {
    Desk *desk = *state;
    static const char damaged[] = "units: [{unit: gone, at: [0, 0]}, {unit: archer, at: [0, 2]}]";
    desk_write(desk, "state/fracas/unsaved.yaml", PATROL);
    desk_launch(desk, 0, 0);
    desk_do(desk, "key ctrl+a");
    desk_press(desk, "Keep");
    desk_do(desk, "type --delay 0 'Patrol 1'");
    desk_do(desk, "key Return");
    desk_press(desk, "Patrol 1");
    desk_click(desk, 1, 6, 3);
    desk_click(desk, 1, 6, -3);
    assert_int_equal(army_of(desk, 1), 8);
    assert_near(cosf(placed_on(desk)->items[5].facing), -1, 1e-5);
    assert_at_most(placed_on(desk)->items[5].at.x, placed_on(desk)->items[8].at.x - 2.9);

    const char *old = desk_write(desk, FORMATIONS "/Old.yaml", damaged);
    desk_write(desk, FORMATIONS "/Torn.yaml", "units: [");
    desk_press(desk, "Torn");
    assert_contains(desk_errors(desk), "Torn.yaml:");
    desk_press(desk, "Old");
    assert_contains(desk_errors(desk), "there is no unit 'gone'");
    assert_int_equal(desk_place(desk)->held.placed.count, 1);
    assert_string_equal(desk_read(desk, old), damaged);
    desk_do(desk, "mousemove 312 70 click 1"); // on the errors

    desk_press(desk, "Edit Old");
    desk_do(desk, "type --delay 0 torn");
    desk_do(desk, "key Return");
    assert_true(desk_shows(desk, "formation"));
    desk_do(desk, "type --delay 0 ado");
    desk_do(desk, "key Return");
    assert_string_equal(desk_read(desk, desk_path(desk, FORMATIONS "/tornado.yaml")), damaged);
    desk_press(desk, "Edit tornado");
    desk_press(desk, "Delete");
    assert_int_equal(desk_place(desk)->tray.album.kept.count, 2);
    assert_string_equal(
        desk_read(desk, desk_only_file(desk, desk_path(desk, "data/fracas/deleted/formations"))),
        damaged);
}

static void a_dropped_formation_is_kept_and_taken_in_hand(void **state) {
    Desk *desk = *state;
    static const char army[] = "\xef\xbb\xbf- {unit: archer, at: [-5, 0], count: 3}\r\n";
    desk_write(desk, FORMATIONS "/Line.yaml", "units: [{unit: clubman, at: [0, 0]}]");
    desk_launch(desk, 0, 0);
    const Place *place = desk_place(desk);
    for (int again = 0; again < 2; again++) {
        desk_drop(desk, desk_write(desk, "post/Line.yaml", army));
        assert_string_equal(desk_errors(desk), "");
        assert_string_equal(place->held_name, "Line 2");
        assert_int_equal(place->held.placed.count, 3);
    }
    assert_string_equal(desk_read(desk, desk_path(desk, FORMATIONS "/Line 2.yaml")), army);
    desk_drop(desk, desk_write(desk, "post/Fence.yaml", "things: [{kind: post, at: [0, 0]}]"));
    assert_string_equal(place->held_name, "Fence");
    desk_drop(desk, desk_write(desk, "post/Gone.yaml", "units: [{unit: my_bob, at: [0, 0]}]"));
    assert_contains(desk_errors(desk), "there is no unit 'my_bob'");
    assert_null(strstr(desk_errors(desk), "archer"));
    assert_int_equal(place->tray.album.kept.count, 3);
    // A battle opens whatever the name of its folder.
    desk_drop(desk, desk_write(desk, "post/formations/Patrol.yaml", PATROL));
    assert_int_equal(army_of(desk, 0), 4);
}

static void a_formations_picture_has_room_for_a_rider(void **state) {
    (void)state;
    Placed lancer = {.unit = catalog_find(fight_catalog(), &unit_schema, "lancer")};
    Assets *assets = assets_create(NULL);
    Camera camera = place_formation_camera(&(Placeds){&lancer, 1, 1}, assets, 1);
    const KindAsset *kind = &assets->kinds.items[0];
    int head = assets->figures.items[kind->figures.first].first_pose + kind->head;
    Vec2 at;
    assert_true(
        camera_project(&camera, (Vec2){{100, 100}}, assets->poses.items[head].position, &at));
    assert_between(at.y, 5, 50);
    assets_destroy(assets);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(a_selection_is_pasted_here_in_another_battle_and_in_a_level),
        DESK_TEST(a_copy_passes_between_two_games),
        DESK_TEST(a_formation_is_kept_placed_renamed_and_deleted),
        DESK_TEST(a_dropped_formation_is_kept_and_taken_in_hand),
        cmocka_unit_test(a_formations_picture_has_room_for_a_rider),
    };
    return cmocka_run_group_tests(tests, desk_server_start, desk_server_stop);
}

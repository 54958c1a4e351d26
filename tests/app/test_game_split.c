// Two players at one screen, with real keys and stand-ins for the gamepads.
#include "tests/app/umpire.h"

// Units 0 and 1 are the first player's. With no damage there is no stalemate.
static const char RANKS[] = "time_limit: 600\nrules: {damage_scale: 0}\n"
                            "teams: [{units: [{unit: swordsman, at: [-6, -2], order: idle},\n"
                            "                 {unit: clubman, at: [-8, 2], order: idle}]},\n"
                            "        {units: [{unit: swordsman, at: [6, 2], order: idle},\n"
                            "                 {unit: clubman, at: [8, -2], order: idle}]}]\n";

enum { X = GLFW_GAMEPAD_AXIS_LEFT_X, Y = GLFW_GAMEPAD_AXIS_LEFT_Y };

static GLFWgamepadstate gamepads[MOST_PADS];
static int plugged;

// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
int __wrap_glfwGetGamepadState(int joystick, GLFWgamepadstate *state) {
    int pad = joystick == GLFW_JOYSTICK_2 ? 0 : joystick == GLFW_JOYSTICK_5 ? 1 : MOST_PADS;
    if (pad < plugged) *state = gamepads[pad];
    return pad < plugged;
}

static Umpire *appoint(Desk *desk, int pads) {
    plugged = pads;
    gamepads[0] = gamepads[1] = pad_merge(NULL, 0);
    return umpire_appoint(desk, RANKS, (Customs){.rounds = 3, .orders = true, .possession = true});
}

static void tap(Desk *desk, int pad, int button) {
    for (int down = 1; down >= 0; down--) {
        gamepads[pad].buttons[button] = (unsigned char)down;
        app_frame(desk->app);
    }
}

static void strike_dead(Watch *watch, int unit) {
    CueDef cue = cue_for(unit);
    cue.kill = true;
    match_command(watch->show.match, &cue);
}

static ControlDef control_of(Desk *desk, const Watch *watch, int unit) {
    ControlDef last = {0};
    umpire_controls(desk, watch, unit, &last);
    return last;
}

static int landmarks_in_half(const Desk *desk, const char *name, int half) {
    const Ui *ui = &desk->app->ui;
    int count = 0;
    for (int i = 0; i < ui->landmarks.count; i++)
        count += !strcmp(ui->landmarks.items[i].name, name) &&
                 rect_has(rect_cell(ui->screen, 2, ui->screen.h, 0, half),
                          rect_center(ui->landmarks.items[i].box));
    return count;
}

// The share of the middle row of a half of the window that is as a camera sees the scene.
static float likeness(Desk *desk, const Picture *window, int half, int viewer) {
    App *app = desk->app;
    Picture alone = {0};
    app_draw_half(app, viewer, false);
    renderer_draw_picture(app->renderer, &app->list, &alone);
    int same = 0, row = alone.height * 6 / 10;
    for (int x = 0; x < alone.width; x++)
        same += !memcmp(&alone.pixels[row * alone.width + x],
                        &window->pixels[row * window->width + half * alone.width + x], 3);
    float share = (float)same / (float)alone.width;
    picture_free(&alone);
    return share;
}

static void assert_each_half_has_its_own_view(Desk *desk, const WatchSeat *const seats[2]) {
    App *app = desk->app;
    Picture window = {0};
    desk_look(desk, &window);
    for (int half = 0; half < 2; half++) {
        assert_at_least(likeness(desk, &window, half, half), 0.85);
        assert_near(app->list.camera.yaw, seats[half]->rig.now.yaw, 0.1);
        assert_true(likeness(desk, &window, half, 1 - half) < 0.6f);
        assert_int_equal(landmarks_in_half(desk, "Health", half), 1);
    }
    picture_free(&window);
}

static void a_keyboard_and_a_gamepad_fight_side_by_side(void **state) {
    Desk *desk = *state;
    Umpire *umpire = appoint(desk, 1);
    Watch *watch = umpire_start(desk, umpire);
    WatchSeat *keys = &watch->seat, *pad = &watch->seats[1];
    umpire_picture(desk, "plates");
    assert_int_equal(landmarks_in_half(desk, "Keyboard plate", 0), 1);
    assert_int_equal(landmarks_in_half(desk, "Gamepad plate", 1), 1);
    watch_choose(watch, 2);
    desk_do(desk, "key t");
    assert_true(keys->possessing && keys->chosen < 2 && !desk->app->split);
    int first = pad->marked;
    tap(desk, 0, GLFW_GAMEPAD_BUTTON_DPAD_RIGHT);
    assert_int_equal(pad->marked, 5 - first);
    tap(desk, 0, GLFW_GAMEPAD_BUTTON_Y);
    assert_true(pad->possessing && pad->chosen == 5 - first && desk->app->split);
    int mine = keys->chosen, theirs = pad->chosen;

    desk_do(desk, "keydown s mousedown 3");
    gamepads[0].axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] = 1;
    desk_await(desk, control_of(desk, watch, mine).parry && control_of(desk, watch, theirs).attack);
    ControlDef own = control_of(desk, watch, mine), other = control_of(desk, watch, theirs);
    assert_true(own.move.x < -0.9f && !own.attack);
    assert_true(glms_vec2_norm(other.move) == 0 && !other.parry);
    desk_do(desk, "keyup s mouseup 3");
    gamepads[0] = pad_merge(NULL, 0);
    gamepads[0].axes[Y] = 1;
    desk_await(desk, control_of(desk, watch, theirs).move.x > 0.9f &&
                         !control_of(desk, watch, mine).parry);
    assert_near(glms_vec2_norm(control_of(desk, watch, mine).move), 0, 0);
    gamepads[0].axes[Y] = 0;
    umpire_picture(desk, "split");
    assert_each_half_has_its_own_view(desk, (const WatchSeat *[]){keys, pad});

    strike_dead(watch, mine);
    desk_await(desk, !keys->possessing);
    assert_true(desk->app->split);
    umpire_picture(desk, "fallen");
    keys->mourning = 1e-3f;
    desk_await(desk, !desk->app->split);
    assert_ptr_equal(watch_viewer(watch, 0), pad);
    umpire_picture(desk, "joined");
    desk_do(desk, "key space t");
    assert_true(keys->possessing && keys->chosen == 1 - mine && desk->app->split);
    assert_true(pad->possessing && pad->chosen == theirs && !watch->show.paused);

    desk_await(desk, umpire_controls(desk, watch, 1 - mine, NULL));
    strike_dead(watch, 1 - mine);
    desk_await(desk, watch->show.concluded);
    watch->bout.settling = 1e3f; // however slow the frames are
    tap(desk, 0, GLFW_GAMEPAD_BUTTON_B);
    assert_true(desk_shows(desk, "watch"));
    umpire_await_verdict(desk, watch);
    assert_true(!desk->app->split && !desk->app->part_pads && umpire->winner == 1);
    assert_int_equal(umpire_controls(desk, watch, first, NULL), 0);
    desk_press(desk, "Save battle");
    umpire_assert_saved_hash(desk, watch);
    tap(desk, 0, GLFW_GAMEPAD_BUTTON_START);
    assert_int_equal(umpire->goings_on, 1);
}

static void two_gamepads_each_have_an_army_and_can_change_places(void **state) {
    Desk *desk = *state;
    Umpire *umpire = appoint(desk, 2);
    Watch *watch = umpire_start(desk, umpire);
    WatchSeat *one = &watch->seats[1], *two = &watch->seats[2];
    desk_do(desk, "key t 6");
    assert_true(!watch_is_ridden(watch) && watch->tool == HAND_LOOK);
    tap(desk, 1, GLFW_GAMEPAD_BUTTON_LEFT_BUMPER);
    desk_await(desk, umpire_has_order(desk, watch, 1, ORDER_HOLD));
    tap(desk, 0, GLFW_GAMEPAD_BUTTON_BACK);
    desk_await(desk, umpire_has_order(desk, watch, 0, ORDER_MOVE_TO));
    assert_true(watch->speed == SPEED_NORMAL && !watch->show.past);

    desk_press(desk, "Device of player 1");
    assert_true(one->player == 1 && two->player == 0);
    tap(desk, 0, GLFW_GAMEPAD_BUTTON_Y);
    tap(desk, 1, GLFW_GAMEPAD_BUTTON_Y);
    assert_true(one->possessing && one->chosen >= 2 && two->possessing && two->chosen < 2);
    assert_false(desk->app->catch_mouse);
    float yaw = two->rig.goal.yaw;
    gamepads[0].axes[GLFW_GAMEPAD_AXIS_RIGHT_X] = 0.4f;
    gamepads[0].axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] = 1;
    gamepads[1].axes[X] = 1;
    desk_await(desk, control_of(desk, watch, one->chosen).parry &&
                         glms_vec2_norm(control_of(desk, watch, two->chosen).move) > 0.9f);
    assert_near(glms_vec2_norm(control_of(desk, watch, one->chosen).move), 0, 0);
    assert_true(!control_of(desk, watch, two->chosen).parry && two->rig.goal.yaw == yaw);
    gamepads[0] = gamepads[1] = pad_merge(NULL, 0);
    assert_each_half_has_its_own_view(desk, (const WatchSeat *[]){two, one});

    tap(desk, 1, GLFW_GAMEPAD_BUTTON_START);
    assert_true(desk_shows(desk, "menu"));
    tap(desk, 1, GLFW_GAMEPAD_BUTTON_B);
    assert_true(desk_shows(desk, "watch") && desk->app->split);
    tap(desk, 0, GLFW_GAMEPAD_BUTTON_Y);
    assert_true(!one->possessing && two->possessing && !desk->app->split);

    plugged = 1;
    app_frame(desk->app);
    assert_true(!two->possessing && watch->seat.player == 0 && one->player == 1);
}

static void a_keyboard_alone_serves_either_side(void **state) {
    Desk *desk = *state;
    Watch *watch = umpire_start(desk, appoint(desk, 0));
    for (int team = 1; team >= 0; team--) {
        watch_choose(watch, 2 * team);
        watch->pointer_stale = true;
        watch->chosen_at = desk->app->input.pointer;
        desk_do(desk, "key t 8");
        assert_true(watch->seat.possessing && watch->seat.chosen == 2 * team);
        desk_await(desk, umpire_has_order(desk, watch, team, ORDER_HOLD));
        desk_do(desk, "key t");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        UMPIRE_TEST(a_keyboard_and_a_gamepad_fight_side_by_side),
        UMPIRE_TEST(two_gamepads_each_have_an_army_and_can_change_places),
        UMPIRE_TEST(a_keyboard_alone_serves_either_side),
    };
    return cmocka_run_group_tests(tests, desk_server_start, desk_server_stop);
}

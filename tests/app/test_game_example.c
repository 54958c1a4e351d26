// The example pack: made, packed, dropped on the game, played, altered and rendered.
#include "base/files.h"
#include "media/image.h"
#include "tests/app/desk.h"
#include "tests/app/ear.h"

// Only the lollipop's image is of this pink, and only its squeak is so strong at this pitch.
enum { SQUEAK_HZ = 3000, LEAST_PINK = 12 };
static const double HEARD = 0.03;

static const char DUEL[] = "map: flat\n"
                           "teams: [{units: [{unit: duckling, at: [-0.9, 0]}]},\n"
                           "        {units: [{unit: duckling, at: [0.9, 0], order: idle}]}]\n";

static const char *shell(Desk *desk, const char *command) {
    int status;
    const char *said = desk_shell(
        desk, &status,
        arena_printf(&desk->arena, "cd '%s' && PATH='" BINARY_DIR "':\"$PATH\" && (%s) 2>&1",
                     desk->home, command));
    if (status) fail_msg("%s: %s", command, said);
    return said;
}

static int count_pink(const uint8_t *pixels, int count) {
    int pink = 0;
    for (const uint8_t *pixel = pixels; count--; pixel += 4)
        pink += pixel[0] > 150 && pixel[1] < 0.4 * pixel[0] && pixel[2] > 0.5 * pixel[0];
    return pink;
}

static int pink_in_file(Desk *desk, const char *name) {
    Image image;
    assert_true(image_load(&image, desk_path(desk, name), &desk->arena, &(Errors){0}));
    return count_pink(image.pixels, image.width * image.height);
}

static int pink_in_game(Desk *desk) {
    Picture picture = {0};
    renderer_draw_picture(desk->app->renderer, &desk->app->list, &picture);
    int pink = count_pink(&picture.pixels->r, picture.width * picture.height);
    picture_free(&picture);
    return pink;
}

static void look_closer(Desk *desk) {
    desk_await(desk, desk_tick(desk) >= 0);
    desk_do(desk, "mousemove 312 150 click --repeat 12 --delay 0 4");
}

static void play_and_listen(Desk *desk) {
    sound_destroy(desk->app->sound);
    desk->app->sound = sound_create_loopback();
    desk_drop(desk, desk_path(desk, "duel.yaml"));
    desk_do(desk, "key Return");
    look_closer(desk);
    double squeak = 0;
    int pink = 0;
    while (squeak < HEARD || pink < LEAST_PINK) {
        int before = desk_tick(desk);
        desk_await(desk, desk_tick(desk) > before);
        assert_at_most(before, 15 * TICKS_PER_SECOND);
        squeak = fmax(squeak, ear_hears(desk->app->sound, desk_tick(desk) - before, SQUEAK_HZ));
        if (pink < LEAST_PINK) pink = pink_in_game(desk);
    }
}

static void alter_in_the_workshop(Desk *desk) {
    const char *const presses[] = {
        "Bath Time tab", "Duckling",         "Workshop",      "Clothes", "All fields",
        "look.0 fold",   "look.0.mesh down", "look.0.size.x", "Save",    "Done"};
    for (int i = 0; i < COUNT_OF(presses); i++) {
        desk_press(desk, presses[i]);
        if (strstr(presses[i], "size")) desk_do(desk, "key 2 Return");
    }
    const UnitDef *mine = catalog_find(desk->app->content.catalog, &unit_schema, "my_duckling");
    assert_non_null(mine);
    assert_contains(mine->look.items[0].mesh, "bath-time.zip/./meshes/ring.obj");
    assert_at_least(mine->look.items[0].size.y, 1.5); // all its sides grow with one
}

#define RENDER "fracas render --at 0 --follow 0 --yaw 110 --distance 3 --size 280x210 --quality low"

static void the_example_pack_is_seen_and_heard(void **state) {
    Desk *desk = *state;
    desk_write(desk, "duel.yaml", DUEL);
    shell(desk, "python3 '" SOURCE_DIR "/examples/bath_time/make.py' pond && "
                "fracas pack pond -o bath-time.zip --strict && awk '/^```/ {file = \"\"} "
                "file {print > file} /^# pond/ {file = $2}' '" SOURCE_DIR "/docs/looks.md' && "
                "test -s pond/units/quacker.yaml && fracas check pond --strict");

    desk_launch(desk, 0, 0);
    desk_drop(desk, desk_path(desk, "bath-time.zip"));
    assert_contains(desk->app->notices.remark, "Installed Bath Time");
    play_and_listen(desk);
    desk_do(desk, "key ctrl+s Tab");
    assert_string_equal(desk_errors(desk), "");
    const char *replay = desk_only_file(desk, desk->app->folders.replays);
    desk_drop(desk, replay);
    look_closer(desk);
    desk_await(desk, pink_in_game(desk) >= LEAST_PINK);
    desk_do(desk, "key Tab");
    alter_in_the_workshop(desk);

    shell(desk, arena_printf(&desk->arena, "cp '%s' a.replay", replay));
    shell(desk, RENDER " duel.yaml --data bath-time.zip --strict -o battle.png");
    shell(desk, RENDER " a.replay --mods --strict -o replay.png");
    assert_contains(shell(desk, RENDER " a.replay -o bare.png"), "needs the pack 'Bath Time'");
    assert_at_least(pink_in_file(desk, "battle.png"), LEAST_PINK);
    assert_at_least(pink_in_file(desk, "replay.png"), LEAST_PINK);
    assert_int_equal(pink_in_file(desk, "bare.png"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {DESK_TEST(the_example_pack_is_seen_and_heard)};
    return cmocka_run_group_tests(tests, desk_server_start, desk_server_stop);
}

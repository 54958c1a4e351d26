// The workshop in the real window, worked by clicks and keys.
#include "tests/app/desk.h"

static void type_into(Desk *desk, const char *control, const char *text) {
    desk_press(desk, control);
    desk_do(desk, "type --delay 0 '%s'", text);
    desk_do(desk, "key Return");
}

static void scroll_down(Desk *desk) {
    desk_do(desk, "click --repeat 5 --delay 0 5");
}

static void press_all(Desk *desk, const char *const *names) {
    for (; *names; names++)
        desk_press(desk, *names);
}

#define PRESS(desk, ...) press_all(desk, (const char *const[]){__VA_ARGS__, NULL})

static const UnitDef *find(const Desk *desk, const char *id) {
    return catalog_find(desk->app->content.catalog, &unit_schema, id);
}

static void a_unit_is_made_tried_and_saved(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    PRESS(desk, "Workshop", "Start from", "pick clubman");
    type_into(desk, "name", "Big Bob");
    type_into(desk, "health", "640");
    type_into(desk, "speed", "99");
    PRESS(desk, "Body", "skin #6fae4a", "girth slider", "Arms", "weapon", "pick flail",
          "weapon fold");
    scroll_down(desk);
    type_into(desk, "weapon.multiplier", "8");
    PRESS(desk, "Powers", "abilities add", "abilities.0.effect up");
    scroll_down(desk);
    PRESS(desk, "abilities.0.guard slider", "Gear", "look.0 remove", "Undo", "Try it");
    desk_await(desk, desk_tick(desk) > 0);
    desk_do(desk, "key Tab");
    desk_await(desk, desk_shows(desk, "workshop"));
    PRESS(desk, "Save", "Done");
    assert_string_equal(desk_errors(desk), "");
    assert_false(desk_shows(desk, "workshop"));

    const UnitDef *bob = find(desk, "big_bob"), *clubman = find(desk, "clubman");
    assert_non_null(bob);
    assert_true(bob->health == 640 && bob->speed == 12 && bob->skin.y > bob->skin.x);
    assert_near(bob->girth, 1.3, 0.06);
    assert_true(bob->weapon.def->chain && bob->weapon.def->multiplier == 8);
    assert_int_equal(bob->abilities.items[0].own.effect, EFFECT_AURA);
    assert_int_equal(bob->look.count, clubman->look.count);
    const WeaponDef *flail = catalog_find(desk->app->content.catalog, &weapon_schema, "flail");
    assert_true(flail->multiplier != 8);
    assert_contains(desk_read(desk, bob->info.path), "extends: clubman");
}

static void a_refused_change_is_not_saved_and_leaving_asks_first(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    PRESS(desk, "Workshop", "Start from", "pick archer", "Body", "skeleton", "pick cart", "Save",
          "Done", "Keep");
    assert_contains(desk_errors(desk), "the skeleton cart has no");
    assert_true(desk_shows(desk, "workshop"));
    assert_null(find(desk, "my_archer"));
    PRESS(desk, "Done", "Discard");
    assert_non_null(desk_place(desk));
}

static void closing_the_window_offers_to_keep_a_unit(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    PRESS(desk, "Workshop", "Start from", "pick archer");
    type_into(desk, "health", "77");
    PRESS(desk, "Try it");
    glfwSetWindowShouldClose(desk->app->window.handle, GLFW_TRUE);
    assert_true(app_frame(desk->app));
    assert_true(app_frame(desk->app));
    PRESS(desk, "Keep");
    assert_near(find(desk, "my_archer")->health, 77, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(a_unit_is_made_tried_and_saved),
        DESK_TEST(closing_the_window_offers_to_keep_a_unit),
        DESK_TEST(a_refused_change_is_not_saved_and_leaving_asks_first),
    };
    return cmocka_run_group_tests(tests, desk_server_start, desk_server_stop);
}

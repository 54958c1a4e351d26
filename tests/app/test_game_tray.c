// The placing screen's tray, bars, locks and warning, in the game's window.
#include "tests/app/desk.h"

static Rect box_of(Desk *desk, const char *name) {
    Rect box;
    desk_await(desk, ui_find(&desk->app->ui, name, &box));
    return box;
}

static bool is_shown(Desk *desk, const char *name) {
    Rect box;
    return ui_find(&desk->app->ui, name, &box);
}

// It needs a window with one pixel to a point.
static void click_between(Desk *desk, Rect first, Rect second) {
    bool beside = second.x >= first.x + first.w;
    float x = beside ? (first.x + first.w + second.x) / 2 : rect_center(second).x;
    float y = beside ? rect_center(first).y : (first.y + first.h + second.y) / 2;
    desk_do(desk, "mousemove %d %d mousedown 1 mouseup 1", (int)x, (int)y);
}

static void no_click_in_a_gap_reaches_the_ground(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 1040, 600);
    Place *place = desk_place(desk);
    // From above, there is ground behind every control.
    place->rig.goal.pitch = DEGREES(-80);
    place->rig.now = place->rig.goal;
    static const char *const pairs[][2] = {{"Bog Folk tab", "Cold Feet tab"},
                                           {"Menu", "Open"},
                                           {"Paint", "Line"},
                                           {"Erase", "Undo"},
                                           {"Undo", "Redo"},
                                           {"Battlefield", "Campaign"},
                                           {"Red", "Fight!"},
                                           {"Fight!", "Blue"}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        click_between(desk, box_of(desk, pairs[i][0]), box_of(desk, pairs[i][1]));
        if (place->layout->plan.placed.count)
            fail_msg("a click after %s bought a unit", pairs[i][0]);
    }
    Rect tab = box_of(desk, "Grave Concern tab");
    click_between(desk, tab, rect_moved(tab, 0, tab.h + 2));
    assert_int_equal(place->layout->plan.placed.count, 0);
    desk_do(desk, "mousemove %.0f %.0f mousedown 1 mouseup 1", tab.x, tab.y - 20);
    assert_int_equal(place->layout->plan.placed.count, 1);

    desk_do(desk, "key ctrl+a");
    click_between(desk, rect_moved(tab, 0, -tab.h - 8), tab);
    assert_int_equal(layout_selected_count(place->layout), 1);
}

static void turn_wheel(Desk *desk, double notches, int times) {
    GLFWwindow *window = desk->app->window.handle;
    GLFWscrollfun on_scroll = glfwSetScrollCallback(window, NULL);
    glfwSetScrollCallback(window, on_scroll);
    for (int i = 0; i < times; i++)
        on_scroll(window, 0, notches);
    app_frame(desk->app);
}

static void a_touchpad_scrolls_the_tray(void **state) {
    Desk *desk = *state;
    for (int i = 0; i < 12; i++)
        desk_write(desk, arena_printf(&desk->arena, "data/fracas/mods/many/units/u%d.yaml", i),
                   "{faction: Aardvarks, weapon: bow}");
    desk_launch(desk, 0, 0);
    desk_press(desk, "Cheaper");
    turn_wheel(desk, -0.25, 3);
    assert_int_equal(desk_place(desk)->first_card, 0);
    turn_wheel(desk, -0.25, 5);
    assert_int_equal(desk_place(desk)->first_card, 2);
    turn_wheel(desk, 0.125, 8);
    assert_int_equal(desk_place(desk)->first_card, 1);
}

static void let_it_look(Desk *desk) {
    const Place *place = desk_place(desk);
    desk_await(desk, place->surveyed_revision == place->layout->plan.revision);
}

static void armies_that_cannot_meet_get_a_warning(void **state) {
    Desk *desk = *state;
    desk_write(desk, "state/fracas/unsaved.yaml",
               "{map: islands, teams: [{units: [{unit: clubman, at: [-12, 6]}]}, "
               "{units: [{unit: clubman, at: [12, 0]}]}]}");
    desk_launch(desk, 0, 0);
    let_it_look(desk);
    assert_true(is_shown(desk, "Out of reach"));
    desk_press(desk, "Tin Crown tab");
    desk_press(desk, "Archer");
    desk_click(desk, 1, -12, -2);
    let_it_look(desk);
    assert_false(is_shown(desk, "Out of reach"));
    desk_press(desk, "Undo");
    let_it_look(desk);
    assert_true(is_shown(desk, "Out of reach"));
}

static bool takes_card(Desk *desk, const char *id) {
    const UnitDef *unit = catalog_find(desk->app->content.catalog, &unit_schema, id);
    desk_press(desk, arena_printf(&desk->arena, "%s tab", unit->faction));
    desk_press(desk, unit->name);
    return desk_place(desk)->brush.unit == unit;
}

static void a_card_is_locked_until_its_level_is_won(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    assert_false(takes_card(desk, "boomeranger"));
    assert_contains(desk->app->notices.remark, "win The Long Walk, level 2 of The Turnip War");
    const Wordbook *told = &desk_place(desk)->words;
    assert_contains(told->entries.items[told->entries.count - 1]->tricks[0], "come back");
    // As the release saved it.
    desk_write(desk, "data/fracas/progress.yaml",
               "format: 1\nwins:\n  - {campaign: turnip-war, level: long-walk, spent: 600}\n");
    assert_true(takes_card(desk, "boomeranger"));
    desk->app->settings.unlock_all = true;
    assert_true(takes_card(desk, "kraken"));
    desk->app->settings.unlock_all = false;
    assert_false(takes_card(desk, "kraken"));
}

static void surprise_draws_no_locked_unit(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    Place *place = desk_place(desk);
    Vec2 pixel = glms_vec2_scale(rect_center(box_of(desk, "Surprise")),
                                 (float)desk->app->window.width / desk->app->ui.screen.w);
    enum { ROLLS = 25 };
    place->dice = rng_make(1, 0);
    desk_do(desk, "mousemove %.0f %.0f click --repeat %d --delay 0 1", pixel.x, pixel.y, ROLLS);
    const Plans *rolled = &place->layout->past;
    assert_int_equal(rolled->count, ROLLS);
    for (const Plan *plan = rolled->items; plan < rolled->items + rolled->count; plan++)
        for (int i = 0; i < plan->placed.count; i++)
            assert_null(place_lock(place, plan->placed.items[i].unit));
}

static void the_workshop_keeps_back_locked_gear(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    static const char *const way[] = {"Workshop", "Weapon", "All fields", "weapon", "pick chakram"};
    for (int i = 0; i < COUNT_OF(way); i++)
        desk_press(desk, way[i]);
    assert_true(desk_shows(desk, "picker"));
    assert_contains(desk->app->ui.tip, "win Tinned Goods");
    desk_quit(desk);
    desk_write(desk, "data/fracas/progress.yaml",
               "wins: [{campaign: turnip-war, level: tinned, spent: 1}]");
    desk_launch(desk, 0, 0);
    for (int i = 0; i < COUNT_OF(way); i++)
        desk_press(desk, way[i]);
    assert_true(desk_shows(desk, "workshop"));
}

static void a_battle_file_may_use_a_locked_unit(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    desk_drop(desk, desk_write(desk, "magnates.yaml",
                               "{teams: [{units: [{unit: magnate, at: [-4, 0]}]}, {units: [{unit: "
                               "magnate, at: [4, 0]}]}]}"));
    const Place *place = desk_place(desk);
    assert_non_null(place_lock(place, place->layout->plan.placed.items[0].unit));
    desk_press(desk, "Fight!");
    desk_await(desk, desk_tick(desk) > 0);
    assert_int_equal(desk_watch(desk)->show.moment.to->units.count, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(no_click_in_a_gap_reaches_the_ground),
        DESK_TEST(a_touchpad_scrolls_the_tray),
        DESK_TEST(armies_that_cannot_meet_get_a_warning),
        DESK_TEST(a_card_is_locked_until_its_level_is_won),
        DESK_TEST(surprise_draws_no_locked_unit),
        DESK_TEST(the_workshop_keeps_back_locked_gear),
        DESK_TEST(a_battle_file_may_use_a_locked_unit),
    };
    return cmocka_run_group_tests(tests, desk_server_start, desk_server_stop);
}

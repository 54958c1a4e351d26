// Price it and Randomise in the real window, worked by clicks and keys.
#include "app/workshop/workshop_screen.h"
#include "tests/app/desk.h"

// Its fights are over in moments.
static const char SNIPER[] = "extends: archer\nname: Sniper\nhealth: 10\ncost: 5\n"
                             "weapon: {extends: bow, cooldown: 0.2, multiplier: 100}\n";

static Workshop *open_on(Desk *desk, const char *text) {
    desk_launch(desk, 0, 0);
    Errors errors = {0};
    assert_true(app_open(desk->app, desk_write(desk, "unit.yaml", text), false, &errors));
    errors_free(&errors);
    desk_do(desk, "mousemove 5 5");
    assert_true(desk_shows(desk, "workshop"));
    return (Workshop *)app_top(desk->app);
}

static bool has(const Desk *desk, const char *start) {
    const Ui *ui = &desk->app->ui;
    for (int i = 0; i < ui->landmarks.count; i++)
        if (!strncmp(ui->landmarks.items[i].name, start, strlen(start))) return true;
    return false;
}

static void a_price_is_found_through_a_reload_and_taken(void **state) {
    Desk *desk = *state;
    Workshop *workshop = open_on(desk, SNIPER);
    desk_press(desk, "Price it");
    assert_true(desk_shows(desk, "price"));
    app_reload(desk->app);
    desk_do(desk, "key Escape");
    assert_true(desk_shows(desk, "workshop"));
    PriceReport report = price_search_finish(workshop->price.search);
    assert_int_equal(report.verdict, PRICE_FAIR);

    desk_press(desk, "Price it");
    assert_true(has(desk, "beats ") && has(desk, "loses to "));
    desk_press(desk, "Take the price");
    desk_await(desk, workshop->draft->values.cost == report.cost);
    desk_press(desk, "Undo");
    assert_int_equal(workshop->draft->values.cost, 5);
    assert_non_null(workshop->price.search);
    desk_press(desk, "Randomise");
    desk_await(desk, !workshop->price.search);
    assert_string_not_equal(workshop->draft->values.name, "Sniper");
    assert_null(workshop->draft->problem);
    assert_string_equal(desk_errors(desk), "");
}

static void a_pricing_ends_with_stop_an_edit_or_the_game(void **state) {
    Desk *desk = *state;
    // It would take the longest of all.
    Workshop *workshop = open_on(desk, "health: 1000000\n");
    desk_press(desk, "Price it");
    desk_press(desk, "Stop");
    assert_null(workshop->price.search);
    desk_press(desk, "Price it");
    desk_press(desk, "Carry on meanwhile");
    assert_non_null(workshop->price.search);
    desk_press(desk, "Randomise");
    desk_await(desk, !workshop->price.search);
    desk_press(desk, "Price it");
    assert_non_null(workshop->price.search);
    desk_quit(desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {DESK_TEST(a_price_is_found_through_a_reload_and_taken),
                                       DESK_TEST(a_pricing_ends_with_stop_an_edit_or_the_game)};
    return cmocka_run_group_tests(tests, desk_server_start, desk_server_stop);
}

// A match between two players at one screen, in the game's window.
#include "tests/app/ringside.h"
#include "tests/app/rivals.h"

static void open_terms(Desk *desk) {
    desk_press(desk, "Two players");
    desk_press(desk, "At one screen");
    assert_true(desk_shows(desk, "terms"));
}

static void assert_curtain(Desk *desk, int player) {
    const Meeting *meeting = rivals_meeting(desk);
    assert_true(desk_shows(desk, "match"));
    assert_int_equal(meeting->act, ACT_CURTAIN);
    assert_int_equal(meeting->player, player);
    assert_int_equal(meeting->parade.figures.count, 0);
    assert_string_equal(desk->app->notices.remark, "");
}

static void take_turn(Desk *desk, int player, int kept) {
    assert_curtain(desk, player);
    desk_press(desk, "Place my army");
    assert_int_equal(rivals_count(desk, player), kept);
    const Place *place = desk_place(desk);
    assert_int_equal(place->layout->past.count, 0);
    assert_true(player ? place->rig.now.focus.x > 0 : place->rig.now.focus.x < 0);
}

static uint64_t fight(Desk *desk, int figures) {
    assert_curtain(desk, PLAYERS);
    desk_press(desk, "Reveal");
    assert_int_equal(rivals_meeting(desk)->parade.figures.count, figures);
    desk_press(desk, "Fight!");
    desk_await(desk, desk_tick(desk) >= 0);
    desk_do(desk, "key equal equal");
    return rivals_verdict(desk);
}

static void a_match_goes_from_its_terms_to_a_rematch(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    desk_click(desk, 1, -4, 0);
    open_terms(desk);
    desk_press(desk, "The Plinth");
    desk_press(desk, "Rounds down");
    rivals_type(desk, "Player 1", "Ada");
    rivals_type(desk, "Player 2", "%s%n");
    desk_press(desk, "Begin");
    const Meeting *meeting = rivals_meeting(desk);
    assert_string_equal(terms_field(meeting->terms)->map.def->name, "The Plinth");

    take_turn(desk, PLAYER_HOST, 0);
    rivals_place(desk, "swordsman", -1.5f, 4);
    desk_press(desk, "Ready");
    take_turn(desk, PLAYER_GUEST, 0);
    rivals_place(desk, "clubman", 1.5f, 1);
    desk_press(desk, "Ready");
    uint64_t first = fight(desk, 5);
    assert_true(ringside_has(desk, "Ada leads after round 1 of 2"));
    rivals_assert_saves(desk, first);

    desk_press(desk, "Next round");
    assert_int_equal(meeting->score.wins[PLAYER_HOST], 1);
    take_turn(desk, PLAYER_HOST, 4);
    assert_near(desk_place(desk)->layout->plan.placed.items[3].at.y, 3.6, 0.15);
    desk_press(desk, "Ready");
    take_turn(desk, PLAYER_GUEST, 1);
    desk_do(desk, "key Return");
    assert_int_not_equal(fight(desk, 5), first);
    assert_true(ringside_has(desk, "Ada has won the match"));

    desk_press(desk, "Rematch");
    assert_int_equal(meeting->score.played + meeting->score.wins[PLAYER_HOST], 0);
    take_turn(desk, PLAYER_HOST, 4);
    int seed = terms_field(meeting->terms)->seed;
    desk_do(desk, "key Escape");
    desk_press(desk, "Stay");
    assert_int_equal(rivals_count(desk, PLAYER_HOST), 4);
    desk_press(desk, "Leave");
    desk_press(desk, "Leave");
    assert_false(versus_is_on(desk->app));

    // The choices are remembered, but not the seed.
    desk_press(desk, "Close");
    open_terms(desk);
    desk_press(desk, "Begin");
    meeting = rivals_meeting(desk);
    assert_string_equal(meeting->names[PLAYER_GUEST], "%s%n");
    assert_string_equal(terms_field(meeting->terms)->map.def->name, "The Plinth");
    assert_int_equal(terms_customs(meeting->terms)->rounds, 2);
    assert_int_not_equal(terms_field(meeting->terms)->seed, seed);

    // Quitting in mid-match leaves the sandbox's own layout for next time.
    take_turn(desk, PLAYER_HOST, 0);
    rivals_place(desk, "swordsman", -3, 2);
    desk_quit(desk);
    desk_launch(desk, 0, 0);
    assert_int_equal(rivals_count(desk, PLAYER_HOST), 1);
}

static void paste(Desk *desk, const char *text, float x) {
    glfwSetClipboardString(NULL, text);
    desk_press(desk, "Paste");
    if (desk_place(desk)->held.placed.count) desk_click(desk, 1, x, -2);
}

static void nothing_gets_round_the_terms_or_the_curtain(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    open_terms(desk);
    desk_press(desk, "The Plinth");
    for (int i = 0; i < 3; i++)
        desk_press(desk, "Budget down");
    desk_press(desk, "No faction");
    desk_press(desk, "Begin");
    assert_contains(desk_errors(desk), "Allow at least one faction");
    desk_press(desk, "Tin Crown");
    desk_press(desk, "Possession");
    desk_press(desk, "Begin");
    const Customs *customs = terms_customs(rivals_meeting(desk)->terms);
    assert_true(customs->orders && !customs->possession);

    take_turn(desk, PLAYER_HOST, 0);
    Place *place = desk_place(desk);
    for (int i = 0; i < place->tray.stock.cards.count; i++) {
        const Card *card = &place->tray.stock.cards.items[i];
        assert_string_equal(card->faction.name, "Tin Crown");
        assert_null(place_lock(place, card->unit));
    }
    desk_press(desk, "Ready");
    assert_contains(desk->app->notices.remark, "nobody yet");
    rivals_place(desk, "swordsman", 2, 1);
    assert_string_equal(desk->app->notices.remark, refusal_text(REFUSAL_OUT_OF_ZONE));
    paste(desk, "{units: [{unit: clubman, at: [0, 0]}], things: [{kind: crate, at: [2, 0]}]}", -4);
    assert_contains(desk_errors(desk), "Not for hire here");
    assert_contains(desk_errors(desk), "A match takes no props");
    errors_free(&desk->app->notices.errors);
    paste(desk, "[{unit: swordsman, at: [0, 0]}]", 2);
    assert_int_equal(rivals_count(desk, PLAYER_HOST), 0);
    desk_do(desk, "key Escape");
    paste(desk, "[{unit: swordsman, at: [0, 0], count: 9}]", -4);
    assert_int_equal(rivals_count(desk, PLAYER_HOST), 500 / 91);

    // Neither the clipboard nor the formations carry an army past the curtain.
    glfwSetClipboardString(NULL, "as it was");
    desk_do(desk, "key ctrl+a m ctrl+x ctrl+v");
    assert_int_equal(place->held.placed.count, 5);
    assert_string_equal(glfwGetClipboardString(NULL), "as it was");
    desk_do(desk, "key Escape ctrl+z ctrl+a");
    assert_int_equal(rivals_count(desk, PLAYER_HOST), 5);
    desk_press(desk, "Keep");
    assert_true(desk_shows(desk, "place"));
    desk_drop(desk, SOURCE_DIR "/data/battles/demo.yaml");
    assert_contains(desk_errors(desk), "leave the match first");
    desk_do(desk, "key ctrl+c Return Return");
    assert_string_equal(desk_errors(desk), "");

    take_turn(desk, PLAYER_GUEST, 0);
    desk_do(desk, "key ctrl+z ctrl+y ctrl+v");
    assert_int_equal(desk_place(desk)->held.placed.count + rivals_count(desk, PLAYER_GUEST), 0);
    errors_free(&desk->app->notices.errors);
    desk_press(desk, "Surprise");
    assert_true(rivals_count(desk, PLAYER_GUEST) > 0);
    desk_press(desk, "Ready");
    assert_curtain(desk, PLAYERS);
}

int main(void) {
    const struct CMUnitTest tests[] = {DESK_TEST(a_match_goes_from_its_terms_to_a_rematch),
                                       DESK_TEST(nothing_gets_round_the_terms_or_the_curtain)};
    return cmocka_run_group_tests(tests, desk_server_start, desk_server_stop);
}

// A campaign, in the game's window.
#include "base/files.h"
#include "tests/app/desk.h"

#include <glad/gl.h>

static const char SAGA[] =
    "levels:\n"
    "  - {id: a, budget: 300, unlocks: {units: [prize]}, roster: [swordsman],\n"
    "     solution: [{unit: swordsman, at: [-4, 0]}], battle: {\n"
    "     map: arena, script: [{time: 0.1, unit: 0, kill: true}],\n"
    "     teams: [{}, {units: [{unit: clubman, at: [4, 0]}]}]}}\n"
    "  - {id: b, battle: demo}\n"
    "  - {id: c, battle: demo}\n";

#define PROGRESS "data/fracas/progress.yaml"

// With no wins, the screen opens on the first campaign by id.
static void open_saga(Desk *desk) {
    desk_write(desk, "data/fracas/mods/saga/campaigns/a-saga.yaml", SAGA);
    desk_write(desk, "data/fracas/mods/saga/units/prize.yaml", "{extends: clubman, name: Prize}");
    desk_launch(desk, 0, 0);
    desk_press(desk, "Campaign");
    assert_true(desk_shows(desk, "campaign"));
}

static void buy_for_the_first_level(Desk *desk, int swordsmen) {
    desk_press(desk, "Level 1");
    desk_press(desk, "Play");
    for (int i = 0; i < swordsmen; i++)
        desk_click(desk, 1, -4, 1.5f * (float)i);
}

// The fight starts in the pass that takes the key, and cannot end in that frame.
static const Reward *win(Desk *desk, bool meddling) {
    desk_do(desk, "key Return");
    Showing *show = &desk_watch(desk)->show;
    assert_false(show->concluded);
    show->meddled = meddling;
    desk_press(desk, "Result");
    assert_true(show->verdict_open && show->level_won);
    assert_null(desk_watch(desk)->options.offer);
    return &show->reward.reward;
}

static void win_the_first_level(Desk *desk) {
    buy_for_the_first_level(desk, 1);
    win(desk, false);
}

static void a_win_shows_its_reward_and_leads_to_the_next_level(void **state) {
    Desk *desk = *state;
    open_saga(desk);
    buy_for_the_first_level(desk, 2);
    const Reward *reward = win(desk, false);
    assert_int_equal(reward->stars, 2);
    assert_int_equal(reward->spent, 2 * reward->prices.par);
    assert_int_equal(reward->unlocked.count, 1);
    assert_string_equal(reward->unlocked.items[0].name, "Prize");

    // The same fight may end twice, and still tells what it unlocked.
    Showing *show = &desk_watch(desk)->show;
    show->concluded = false;
    desk_await(desk, show->concluded && show->reward.showcase.exhibits.count);
    assert_int_equal(reward->unlocked.count, 1);
    assert_int_equal(reward->earlier_stars, 0);

    reward = win(desk, false);
    assert_int_equal(reward->unlocked.count, 0);
    assert_int_equal(reward->earlier_stars, 2);
    const char *next = reward->next;
    desk_press(desk, "Next level");
    assert_string_equal(desk_place(desk)->level.battle->name, next);
    desk_press(desk, "Back");
    assert_true(desk_shows(desk, "campaign"));
}

static void a_meddled_win_earns_nothing(void **state) {
    Desk *desk = *state;
    open_saga(desk);
    buy_for_the_first_level(desk, 1);
    const Reward *reward = win(desk, true);
    assert_int_equal(reward->stars, 0);
    assert_int_equal(reward->unlocked.count, 0);
    assert_false(file_exists(desk_path(desk, PROGRESS)));
    reward = win(desk, false);
    assert_int_equal(reward->stars, 3);
    assert_int_equal(reward->unlocked.count, 1);
}

static void the_last_level_leads_back_to_the_level_screen(void **state) {
    Desk *desk = *state;
    desk_write(desk, "data/fracas/mods/tale/campaigns/a-brief-tale.yaml",
               arena_printf(&desk->arena, "%.*s", (int)(strstr(SAGA, "  - {id: b") - SAGA), SAGA));
    desk_write(desk, "data/fracas/mods/tale/units/prize.yaml", "{extends: clubman}");
    desk_launch(desk, 0, 0);
    desk_press(desk, "Campaign");
    win_the_first_level(desk);
    desk_press(desk, "All levels");
    assert_true(desk_shows(desk, "campaign"));
}

static void a_win_is_saved_and_opens_a_level(void **state) {
    Desk *desk = *state;
    open_saga(desk);
    desk_press(desk, "Level 3");
    desk_press(desk, "Play");
    assert_true(desk_shows(desk, "campaign"));
    win_the_first_level(desk);
    assert_contains(desk_read(desk, desk_path(desk, PROGRESS)), "a-saga");
    desk_quit(desk);

    open_saga(desk);
    desk_press(desk, "Level 3");
    desk_press(desk, "Play");
    assert_non_null(desk_place(desk)->level.battle);
}

static void the_stars_for_the_cost_are_shown_while_buying(void **state) {
    Desk *desk = *state;
    open_saga(desk);
    buy_for_the_first_level(desk, 0);
    for (int stars = 3; stars >= 1; stars--) {
        Rect box;
        desk_click(desk, 1, -4, 1.5f * (float)(stars - 2));
        app_frame(desk->app);
        assert_true(
            ui_find(&desk->app->ui, arena_printf(&desk->arena, "%d of 3 stars", stars), &box));
    }
}

#define ARMIES "data/fracas/armies/a-saga"

static int bought(Desk *desk) {
    return layout_totals(desk_place(desk)->layout, CAMPAIGN_PLAYER).units;
}

static void the_last_army_is_there_in_the_next_run(void **state) {
    Desk *desk = *state;
    open_saga(desk);
    buy_for_the_first_level(desk, 2);
    desk_do(desk, "key ctrl+a");
    desk_press(desk, "Hold");
    Placed before = desk_place(desk)->layout->plan.placed.items[2];
    desk_quit(desk);

    open_saga(desk);
    buy_for_the_first_level(desk, 0);
    assert_int_equal(bought(desk), 2);
    const Placed *after = &desk_place(desk)->layout->plan.placed.items[2];
    assert_memory_equal(&after->at, &before.at, sizeof before.at);
    assert_int_equal(after->order.kind, ORDER_HOLD);
    assert_string_equal(desk_errors(desk), "");
    desk_press(desk, "Back");
    desk_press(desk, "Level 2");
    desk_press(desk, "Play");
    assert_int_equal(bought(desk), 0);
}

static void an_army_that_no_longer_fits_is_reported_and_kept(void **state) {
    Desk *desk = *state;
    static const char army[] = "- {unit: gone, at: [-2, 0]}\n"
                               "- {unit: archer, at: [-2, 2]}\n"
                               "- {unit: swordsman, at: [-6, 0], count: 4}\n";
    const char *path = desk_write(desk, ARMIES "/a.yaml", army);
    open_saga(desk);
    buy_for_the_first_level(desk, 0);
    assert_int_equal(bought(desk), 3);
    assert_contains(desk_errors(desk), "gone");
    assert_contains(desk_errors(desk), "Archer: Not for hire");
    assert_contains(desk_errors(desk), "1 left out: Over the budget");
    errors_free(&desk->app->notices.errors);
    desk_press(desk, "Back");
    assert_string_equal(desk_read(desk, path), army);

    buy_for_the_first_level(desk, 0);
    errors_free(&desk->app->notices.errors);
    desk_press(desk, "Clear Red");
    desk_press(desk, "Back");
    assert_false(file_exists(path));
    assert_string_equal(desk_read(desk, desk_only_file(desk, desk_path(desk, ARMIES))), army);
    assert_contains(desk->app->notices.remark, "is kept as");

    desk_write(desk, ARMIES "/a.yaml", "{{{");
    buy_for_the_first_level(desk, 0);
    assert_contains(desk_errors(desk), "a.yaml:");
    assert_int_equal(bought(desk), 0);
}

static int count_textures(void) {
    int count = 0;
    for (unsigned name = 1; name < 500; name++)
        count += glIsTexture(name);
    return count;
}

static void tiles_get_their_pictures_one_a_frame(void **state) {
    Desk *desk = *state;
    desk_write(desk, "data/fracas/mods/saga/campaigns/a-saga.yaml",
               "levels: [{id: a, battle: demo}, {id: b, battle: demo}, {id: c, battle: demo}]");
    desk_launch(desk, 0, 0);
    int before = count_textures();
    desk_press(desk, "Campaign");
    for (int made = 0; made <= 4; made++) {
        assert_int_equal(count_textures() - before, mini(made, 3));
        app_frame(desk->app);
    }
    desk_press(desk, "Close");
    assert_int_equal(count_textures(), before);
}

static void damaged_progress_is_reported_and_left_alone(void **state) {
    Desk *desk = *state;
    const char *path = desk_write(desk, PROGRESS, "wins: [{levle: a}]");
    open_saga(desk);
    assert_contains(desk_errors(desk), "progress.yaml:1:");
    errors_free(&desk->app->notices.errors);
    win_the_first_level(desk);
    assert_contains(desk_errors(desk), "mend or remove");
    assert_string_equal(desk_read(desk, path), "wins: [{levle: a}]");
}

// As the release saved it.
static const char TURNIP_WINS[] = "format: 1\n"
                                  "wins:\n"
                                  "  - {campaign: turnip-war, level: muddy-boots, spent: 364}\n"
                                  "  - {campaign: turnip-war, level: long-walk, spent: 750}\n";

static void the_shipped_campaigns_keep_their_progress_apart(void **state) {
    Desk *desk = *state;
    const char *path = desk_write(desk, PROGRESS, TURNIP_WINS);
    desk_launch(desk, 1280, 720);
    desk_press(desk, "Campaign");
    desk_press(desk, "The Unpaid Bill");
    desk_press(desk, "Level 4");
    desk_press(desk, "Play");
    assert_true(desk_shows(desk, "campaign"));
    desk_press(desk, "The Turnip War");
    desk_press(desk, "Level 4");
    desk_press(desk, "Play");
    assert_string_equal(desk_place(desk)->level.battle->name, "Mind the Gap");
    assert_string_equal(desk_read(desk, path), TURNIP_WINS);
}

static void the_screen_opens_on_the_campaign_of_the_latest_win(void **state) {
    Desk *desk = *state;
    desk_write(desk, PROGRESS,
               arena_printf(&desk->arena, "%s%s", TURNIP_WINS,
                            "  - {campaign: unpaid-bill, level: encore, spent: 600}\n"
                            "  - {campaign: removed-mod, level: a, spent: 1}\n"));
    desk_launch(desk, 1280, 720);
    desk_press(desk, "Campaign");
    desk_press(desk, "Play");
    assert_string_equal(desk_place(desk)->level.battle->name, "Feeding Time");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(a_win_is_saved_and_opens_a_level),
        DESK_TEST(a_win_shows_its_reward_and_leads_to_the_next_level),
        DESK_TEST(a_meddled_win_earns_nothing),
        DESK_TEST(the_last_level_leads_back_to_the_level_screen),
        DESK_TEST(the_stars_for_the_cost_are_shown_while_buying),
        DESK_TEST(the_last_army_is_there_in_the_next_run),
        DESK_TEST(an_army_that_no_longer_fits_is_reported_and_kept),
        DESK_TEST(tiles_get_their_pictures_one_a_frame),
        DESK_TEST(damaged_progress_is_reported_and_left_alone),
        DESK_TEST(the_shipped_campaigns_keep_their_progress_apart),
        DESK_TEST(the_screen_opens_on_the_campaign_of_the_latest_win),
    };
    return cmocka_run_group_tests(tests, desk_server_start, desk_server_stop);
}

// The game, started on the players' files in tests/formats/.
#include "app/campaign/screen.h"
#include "sim/campaign/campaign.h"
#include "tests/app/author.h"

#define SAMPLES SOURCE_DIR "/tests/formats/1"

static const char *sought;
static bool seen;

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
void __real_canvas_text(Canvas *canvas, Rect box, TextStyle style, const char *text);

void __wrap_canvas_text(Canvas *canvas, Rect box, TextStyle style, const char *text) {
    seen |= sought && !strcmp(text, sought);
    __real_canvas_text(canvas, box, style, text);
}
// NOLINTEND(bugprone-reserved-identifier)

static void assert_reads(Desk *desk, const char *text) {
    sought = text;
    seen = false;
    app_frame(desk->app);
    sought = NULL;
    if (!seen) fail_msg("the %s screen does not show \"%s\"", app_top(desk->app)->name, text);
}

static void move_in(Desk *desk, const char *home) {
    int status;
    desk_shell(desk, &status,
               arena_printf(&desk->arena,
                            "for part in config data state; do mkdir '%s'/$part && "
                            "cp -r '%s'/$part '%s'/$part/fracas || exit; done",
                            desk->home, home, desk->home));
    assert_int_equal(status, 0);
}

static void assert_is_the_swordsman(const UnitDef *unit) {
    assert_non_null(unit);
    assert_string_equal(unit->name, "My Swordsman");
    assert_string_equal(unit->faction, "Workshop");
    assert_near(unit->scale, 1.4, 1e-6);
    assert_string_equal(unit->weapon.def->info.id, "flail");
    assert_near(unit->weapon.def->multiplier, 7, 0);
}

static void assert_unit_layout_and_settings(Desk *desk, int placed_count) {
    assert_string_equal(desk_errors(desk), "");
    assert_is_the_swordsman(catalog_find(desk->app->content.catalog, &unit_schema, "my_swordsman"));
    const Plan *plan = &desk_place(desk)->layout->plan;
    assert_string_equal(plan->battle.map.def->info.id, "meadow");
    assert_int_equal(plan->placed.count, placed_count);
    const Placed *mine = &plan->placed.items[0], *enemy = &plan->placed.items[1];
    assert_is_the_swordsman(mine->unit);
    assert_true(mine->team == 0 && mine->at.x == -8 && mine->at.y == 1.5f && mine->facing == 0);
    assert_string_equal(enemy->unit->info.id, "clubman");
    assert_true(enemy->team == 1 && enemy->at.x == 9 && enemy->at.y == -2);
    assert_int_equal(enemy->order.kind, ORDER_HOLD);

    const Settings *settings = &desk->app->settings;
    assert_true(settings->volume == 0.5f && settings->interface_scale == 1.25f);
    assert_false(settings_mod_is_on(settings, "old guard"));
    assert_int_equal(settings->keys.bound[ACTION_UP], GLFW_KEY_SPACE);
    assert_int_equal(settings->keys.bound[ACTION_PAUSE], 'E');
}

// Pars move with the units' costs, and stars with them.
static const char *stars_of_the_two_wins(Desk *desk) {
    Errors errors = {0};
    const CampaignDef *war =
        library_read(catalog_library(desk->app->content.catalog), &campaign_schema,
                     SOURCE_DIR "/data/campaigns/turnip-war.yaml", &desk->arena, &errors);
    errors_free(&errors);
    int first = level_stars(&war->levels.items[0], 400),
        second = level_stars(&war->levels.items[1], 600);
    assert_true(first > 0 && second > 0);
    return arena_printf(&desk->arena, "%d of %d stars", first + second,
                        CAMPAIGN_MOST_STARS * war->levels.count);
}

static void the_unit_layout_keys_and_wins_are_shown_and_outlast_saving(void **state) {
    Desk *desk = *state;
    move_in(desk, SAMPLES);
    desk_launch(desk, 0, 0);
    assert_unit_layout_and_settings(desk, 2);
    assert_int_equal(desk->app->settings.quality, PRESET_MEDIUM);
    desk_do(desk, "key Escape");
    desk_press(desk, "Low");
    desk_do(desk, "key Escape ctrl+f");
    desk_do(desk, "type --delay 0 'my swords'");
    assert_reads(desk, "My Swordsman");
    desk_press(desk, "My Swordsman");
    desk_click(desk, 1, 5, 1);
    desk_do(desk, "key F1");
    assert_reads(desk, "Space");
    desk_do(desk, "key Escape");

    desk_do(desk, "key Return");
    desk_await(desk, desk_tick(desk) >= 0);
    desk_do(desk, "key space");
    assert_false(desk_watch(desk)->show.paused);
    desk_do(desk, "key e");
    assert_true(desk_watch(desk)->show.paused);
    desk_do(desk, "key Tab");
    desk_press(desk, "Campaign");
    assert_reads(desk, stars_of_the_two_wins(desk));
    desk_quit(desk);

    assert_contains(desk_read(desk, desk_path(desk, "config/fracas/settings.yaml")),
                    "quality: low");
    desk_launch(desk, 0, 0);
    assert_unit_layout_and_settings(desk, 3);
}

static void a_new_win_joins_the_old_ones(void **state) {
    Desk *desk = *state;
    move_in(desk, SAMPLES);
    desk_write(desk, "data/fracas/mods/saga/campaigns/saga.yaml",
               "levels: [{id: won, solution: [{unit: swordsman, at: [-4, 0]}], battle: {teams: "
               "[{}, {units: [{unit: clubman, at: [4, 0], group: foe}]}], "
               "script: [{time: 0.1, group: foe, kill: true}]}}]");
    desk_launch(desk, 0, 0);
    campaign_open_at(desk->app, "saga");
    desk_press(desk, "Play");
    desk_click(desk, 1, -4, 0);
    desk_do(desk, "key Return");
    author_see_win(desk);
    const char *progress = desk_read(desk, desk_path(desk, "data/fracas/progress.yaml"));
    assert_contains(progress, "- {campaign: turnip-war, level: muddy-boots, spent: 400}\n"
                              "- {campaign: turnip-war, level: long-walk, spent: 600}\n"
                              "- {campaign: saga, level: won,");
}

static void a_replay_keeps_its_units_whatever_a_mod_makes_of_them(void **state) {
    Desk *desk = *state;
    desk_write(desk, "data/fracas/mods/new/units/knight.yaml", "{extends: piglet, name: Pork}");
    desk_launch(desk, 0, 0);
    desk_drop(desk, SAMPLES "/replays/gritty.replay");
    assert_string_equal(desk_errors(desk), "");
    desk_await(desk, desk_tick(desk) >= 0);
    const Assets *assets = desk_watch(desk)->show.assets;
    assert_string_equal(assets->kinds.items[0].id, "knight");
    desk_watch(desk)->seat.chosen = 0;
    assert_reads(desk, "Sir Clanksalot");
}

static void the_draft_of_each_editor_is_taken_up(void **state) {
    Desk *desk = *state;
    static const char *const changes[] = {"name: Unfinished", "name: Two Knolls", "name: Hoods",
                                          "health: 321"};
    move_in(desk, SAMPLES "/home");
    desk_write(desk, "config/fracas/settings.yaml", "quality: low"); // the sample's fill the screen
    desk_launch(desk, 0, 0);
    for (int i = 0; i < COUNT_OF(changes); i++) {
        desk_press(desk, "Carry on");
        assert_string_equal(desk_errors(desk), "");
        assert_true(app_top(desk->app)->may_quit == editor_may_quit);
        const Editor *editor = (Editor *)app_top(desk->app);
        assert_contains(document_write(editor->document, &desk->arena).text, changes[i]);
        desk_press(desk, "Done");
        desk_press(desk, "Discard");
    }
    assert_string_equal(desk_place(desk)->layout->plan.placed.items[0].unit->name, "Lamplighter");
}

static void a_mod_is_switched_off_in_any_letter_case(void **state) {
    Desk *desk = *state;
    desk_write(desk, "config/fracas/settings.yaml", "mods_off: [OLD guard, twin]");
    desk_write(desk, "data/fracas/mods/old guard/units/veteran.yaml", "extends: clubman");
    desk_write(desk, "data/fracas/mods/twin/units/castor.yaml", "extends: clubman");
    desk_write(desk, "data/fracas/mods/Twin/units/pollux.yaml", "extends: clubman");
    desk_launch(desk, 0, 0);
    const char *listed = author_run(desk, "list units --mods");
    static const char *const ids[] = {"pollux", "castor", "veteran"};
    for (int i = 0; i < COUNT_OF(ids); i++) {
        assert_int_equal(catalog_find(desk->app->content.catalog, &unit_schema, ids[i]) != NULL,
                         !i);
        assert_int_equal(strstr(listed, ids[i]) != NULL, !i);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(the_unit_layout_keys_and_wins_are_shown_and_outlast_saving),
        DESK_TEST(a_new_win_joins_the_old_ones),
        DESK_TEST(a_replay_keeps_its_units_whatever_a_mod_makes_of_them),
        DESK_TEST(the_draft_of_each_editor_is_taken_up),
        DESK_TEST(a_mod_is_switched_off_in_any_letter_case),
    };
    return cmocka_run_group_tests(tests, desk_server_start, desk_server_stop);
}

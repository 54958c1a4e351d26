// From bare ground to a campaign in a friend's game, by clicks and keys.
#include "base/files.h"
#include "tests/app/author.h"
#include "tests/app/fort.h"

#include <stdio.h>

#define PRESS(desk, ...) press_all(desk, (const char *const[]){__VA_ARGS__, NULL})

static void press_all(Desk *desk, const char *const *names) {
    for (; *names; names++)
        author_press(desk, *names);
}

static void launch(Desk *desk) {
    desk_launch(desk, 0, 0);
    desk->app->settings.quality = PRESET_LOW;
}

// The camera's rig is the test's to aim, as it would take many frames to fly there.
static void place_at(Desk *desk, float x, float y) {
    CameraRig *rig = &desk_place(desk)->rig;
    rig->goal.focus = v3(x, y, assets_ground(desk_place(desk)->assets, x, y));
    rig->goal.pitch = DEGREES(-80);
    rig->goal.distance = 20;
    rig->now = rig->goal;
    int before = desk_place(desk)->layout->plan.placed.count;
    desk_click(desk, 1, x, y);
    assert_int_equal(desk_place(desk)->layout->plan.placed.count, before + 1);
}

// Returns the hash of the fight.
static const char *win(Desk *desk) {
    desk_do(desk, "key Return");
    assert_int_equal(author_see_win(desk)->stars, 3);
    return arena_printf(&desk->arena, "%016llx",
                        (unsigned long long)match_report(desk_watch(desk)->show.match).hash);
}

static void make_a_unit(Desk *desk) {
    PRESS(desk, "Workshop", "Start from", "pick clubman", "Card");
    author_type(desk, "name", "Gate Crasher");
    author_press(desk, "Skills");
    author_type(desk, "health", "900");
    PRESS(desk, "Save", "Done");
}

// The gate bursts, a wave comes after that, and the player must last out.
static const char *make_the_siege(Desk *desk) {
    place_at(desk, FORT_X, 0);
    place_at(desk, FORT_CAMP_X, 0);
    author_press(desk, "Level maker");
    author_type(desk, "Campaign name", "Hill Wars");
    author_type(desk, "Level name", "The Siege");
    author_type(desk, "Level hint", "Stay alive.");
    PRESS(desk, "Units", "Those in my army", "Goals", "Team 1 Survive");
    author_type(desk, "Team 1 seconds", "1.5");
    PRESS(desk, "Cues", "Start or break");
    author_type(desk, "Cue time", "0.2");
    author_press(desk, "Send a wave");
    author_click(desk, 0, 0, 0);
    author_type(desk, "Wave count", "2");
    PRESS(desk, "When Cue", "Prove it");
    const char *hash = win(desk);
    assert_int_equal(desk_watch(desk)->show.chronicle.result.teams[1].units, 3);
    author_press(desk, "Level maker");
    assert_string_equal(author_maker(desk)->sheet.battle.script.items[0].smash, FORT_GATE);
    return hash;
}

// The player holds the ground of their own camp.
static const char *make_the_camp(Desk *desk) {
    author_press(desk, "New level");
    place_at(desk, FORT_X, 2);
    author_press(desk, "Back");
    author_type(desk, "Level name", "The Camp");
    PRESS(desk, "Goals", "Team 1 Hold");
    author_click(desk, -FORT_X, 2, 0);
    author_type(desk, "Team 1 seconds", "1");
    author_press(desk, "Prove it");
    place_at(desk, FORT_CAMP_X + 1, 1);
    const char *hash = win(desk);
    author_press(desk, "Level maker");
    return hash;
}

static void a_campaign_is_made_proved_exported_and_played_elsewhere(void **state) {
    Desk *desk = *state;
    launch(desk);
    fort_build(desk);
    fort_save(desk, "Hill Fort");
    author_press(desk, "Done");
    make_a_unit(desk);
    const char *siege = make_the_siege(desk), *camp = make_the_camp(desk);
    PRESS(desk, "Export", "OK", "Done");
    assert_string_equal(desk_errors(desk), "");
    const char *pack = desk_path(desk, "Hill Wars.zip");
    assert_int_equal(rename(desk_only_file(desk, desk->app->folders.exports), pack), 0);
    desk_quit(desk);

    int status;
    desk_shell(desk, &status,
               arena_printf(&desk->arena, "cd '%s' && rm -rf config data state", desk->home));
    author_run(desk, "check --strict '%s'", pack);
    const char *events = desk_path(desk, "events");
    assert_contains(author_run(desk,
                               "run --data '%s' --level hill_wars/the_siege --json --events '%s'",
                               pack, events),
                    siege);
    assert_contains(desk_read(desk, events), "smash");
    assert_contains(desk_read(desk, events), FORT_GATE);
    assert_contains(author_run(desk, "run --data '%s' --level hill_wars/the_camp --json", pack),
                    camp);

    launch(desk);
    desk_drop(desk, pack);
    assert_true(desk_shows(desk, "campaign"));
    // A list that is open when the pack comes is read anew.
    PRESS(desk, "The Turnip War");
    desk_drop(desk, pack);
    PRESS(desk, "Play");
    const Level *level = &desk_place(desk)->level;
    assert_string_equal(level->battle->map.def->name, "Hill Fort");
    assert_at_least(map_ground(level->battle->map.def, FORT_X, 0), FORT_HILL_M);
    assert_int_equal(level->roster_count, 1);
    assert_string_equal(level->roster[0]->name, "Gate Crasher");
    assert_string_equal(level->hint, "Stay alive.");
    place_at(desk, FORT_CAMP_X, 0);
    win(desk);
    author_press(desk, "Next level");
    assert_string_equal(desk_place(desk)->level.battle->name, "The Camp");
    place_at(desk, FORT_CAMP_X + 1, 1);
    win(desk);
    assert_contains(desk_read(desk, desk_path(desk, "data/fracas/progress.yaml")), "the_camp");
    assert_string_equal(desk_errors(desk), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(a_campaign_is_made_proved_exported_and_played_elsewhere)};
    return cmocka_run_group_tests(tests, desk_server_start, desk_server_stop);
}

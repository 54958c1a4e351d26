// Factions, the search, and what the sandbox does with new or changed data, in the game's window.
#include "app/edit/faction.h"
#include "app/edit/faction_files.h"
#include "base/files.h"
#include "tests/app/desk.h"

#include <stdio.h>

#define OWN "data/fracas/mods/" OWN_MOD

static bool is_shown(Desk *desk, const char *name) {
    Rect box;
    return ui_find(&desk->app->ui, name, &box);
}

static const TrayTab *open_tab(Desk *desk) {
    const Place *place = desk_place(desk);
    return &place->tray.stock.tabs.items[place->tab];
}

static void run(Desk *desk, const char *command) {
    int status;
    desk_shell(desk, &status, arena_printf(&desk->arena, "cd '%s' && %s", desk->home, command));
    assert_int_equal(status, 0);
}

// As an editor does on saving.
static void announce(Desk *desk, const Schema *kind, const char *id) {
    app_reload(desk->app);
    desk->app->made.kind = kind;
    snprintf(desk->app->made.id, sizeof desk->app->made.id, "%s", id);
    app_frame(desk->app);
    assert_null(desk->app->made.kind);
}

static void a_faction_is_made_renamed_exported_and_deleted(void **state) {
    Desk *desk = *state;
    const char *unit = desk_write(desk, OWN "/units/mole.yaml", "{name: Mole, faction: Diggers}");
    desk_launch(desk, 0, 0);
    FactionChoice choice;
    faction_choose(desk->app, "Workshop", &choice);
    desk_press(desk, "New faction");
    desk_do(desk, "type --delay 0 'diggers'");
    assert_contains(((Editor *)app_top(desk->app))->problem, "Diggers already");
    desk_do(desk, "type --delay 0 ' Ltd'");
    desk_press(desk, "Done");
    desk_press(desk, "Keep");
    desk_await(desk, choice.made);
    assert_string_equal(choice.name, "diggers Ltd");
    desk_press(desk, "pick Diggers");
    assert_string_equal(choice.name, "Diggers");
    desk_await(desk, !desk->app->made.kind);
    assert_string_equal(open_tab(desk)->name, "diggers Ltd");

    static const char *const way[] = {
        "Diggers tab", "Edit the faction", "emblem paw",  "emblem key",
        "Undo",        "color #23202a",    "Faction name"};
    for (int i = 0; i < COUNT_OF(way); i++)
        desk_press(desk, way[i]);
    desk_do(desk, "type --delay 0 Moles");
    desk_press(desk, "Export");
    assert_string_equal(desk_read(desk, unit), "{name: Mole, faction: Moles}");
    desk_press(desk, "OK");
    desk_press(desk, "Delete");
    desk_press(desk, "Delete it");
    assert_string_equal(desk_read(desk, unit), "{name: Mole, faction: Misfits}");
    desk_await(desk, is_shown(desk, "Misfits tab"));
    assert_false(is_shown(desk, "Moles tab"));
    assert_string_equal(desk_errors(desk), "");

    desk_quit(desk);
    run(desk, "mv data/fracas/exports gifts && rm -rf data state config");
    desk_launch(desk, 0, 0);
    desk_drop(desk, desk_only_file(desk, desk_path(desk, "gifts")));
    assert_string_equal(open_tab(desk)->name, "Moles");
    assert_int_equal(open_tab(desk)->faction.emblem, EMBLEM_PAW);
    assert_near(open_tab(desk)->faction.color.x, 0x23 / 255.0, 1e-4);
    assert_string_equal(desk_place(desk)->brush.unit->name, "Mole");
}

static void typing_in_the_search_fires_no_shortcut(void **state) {
    Desk *desk = *state;
    desk_write(
        desk, "state/fracas/unsaved.yaml",
        "teams: [{units: [{unit: archer, at: [-4, 0]}]}, {units: [{unit: archer, at: [4, 0]}]}]");
    desk_launch(desk, 0, 0);
    Place *place = desk_place(desk);
    Rect tab;
    assert_true(ui_find(&desk->app->ui, "Grave Concern tab", &tab));
    assert_at_least(tab.w, 70); // beside the field, the game's own factions keep their names
    Orbit before = place->rig.goal;
    desk_do(desk, "key ctrl+a key ctrl+f type --delay 0 'hcmr25'");
    desk_do(desk, "key Delete keydown w");
    desk_do(desk, "keyup w");
    assert_contains(place->tray.query, "hcmr25w");
    assert_memory_equal(&place->rig.goal, &before, sizeof before);
    assert_false(desk->app->hidden);
    assert_int_equal(place->tool, TOOL_SELECT);
    assert_int_equal(place->layout->past.count + place->tray.shown.count, 0);

    desk_do(desk, "key ctrl+f type --delay 0 'RANGED tin'");
    desk_do(desk, "key Return");
    assert_string_equal(desk_place(desk)->brush.unit->name, "Archer");
    desk_assert_click_lands(desk, -6, 2);
    desk_do(desk, "key Escape");
    assert_string_equal(open_tab(desk)->name, "Tin Crown");
    desk_press(desk, "Search");
    desk_do(desk, "type --delay 0 crat");
    desk_press(desk, "Crate");
    assert_int_equal(place->brush.thing.kind, THING_CRATE);
    desk_press(desk, "Clear the search");
    assert_string_equal(open_tab(desk)->name, "Props");
    assert_null(desk->app->ui.focus);
}

static void assert_all_apart(const Ui *ui) {
    const Landmark *marks = ui->landmarks.items;
    for (int i = 0; i < ui->landmarks.count; i++) {
        Rect inside = rect_overlap(marks[i].box, ui->screen);
        assert_near(inside.w * inside.h, marks[i].box.w * marks[i].box.h, 1);
        for (int k = 0; k < i; k++) {
            Rect shared = rect_overlap(marks[i].box, marks[k].box);
            if (shared.w * shared.h > 0 && strncmp(marks[i].name, "Clear ", strlen("Clear ")) != 0)
                fail_msg("%s is over %s", marks[i].name, marks[k].name);
        }
    }
}

static void a_saved_unit_is_in_hand_among_many_factions_and_teams(void **state) {
    Desk *desk = *state;
    for (int i = 0; i < 50; i++)
        desk_write(desk, arena_printf(&desk->arena, OWN "/units/u%d.yaml", i),
                   arena_printf(&desk->arena, "{faction: Zone %d, cost: %d}", mini(i, 35), 1 + i));
    desk_write(desk, "state/fracas/unsaved.yaml",
               "teams: [{units: [{unit: archer, at: [-4, 0]}]}, {}, {}, {}, {}, {}, {}, {}]");
    desk_launch(desk, 0, 0);
    desk_do(desk, "key ctrl+a");
    assert_true(is_shown(desk, "Pink") && is_shown(desk, "Keep"));
    assert_all_apart(&desk->app->ui);
    assert_false(is_shown(desk, "Zone 35 tab"));
    announce(desk, &unit_schema, "u49");
    assert_true(is_shown(desk, "Zone 35 tab") && is_shown(desk, "u49"));
    assert_all_apart(&desk->app->ui);
    desk_click(desk, 1, -6, 2);
    assert_string_equal(desk_place(desk)->layout->plan.placed.items[1].unit->info.id, "u49");
    for (int page = 0; page < 3; page++)
        desk_press(desk, "Earlier factions");
    assert_true(is_shown(desk, "Bog Folk tab"));
    desk_do(desk, "key F1");
    assert_all_apart(&desk->app->ui);
}

static void the_layout_follows_a_map_that_is_saved_shrunk_and_deleted(void **state) {
    Desk *desk = *state;
    desk_write(desk, OWN "/units/imp.yaml", "extends: clubman");
    desk_write(desk, OWN "/maps/own.yaml", "{size: [60, 40], ground: {image: own.png}}");
    run(desk, "cp " SOURCE_DIR "/data/maps/tarn.png " OWN "/maps/own.png");
    desk_launch(desk, 0, 0);
    announce(desk, &unit_schema, "imp");
    desk_click(desk, 1, -3, 0);
    desk_click(desk, 1, 3, 0);
    desk_click(desk, 1, 8, 0);
    const Plan *plan = &desk_place(desk)->layout->plan;
    announce(desk, &map_schema, "own");
    assert_string_equal(plan->battle.map.def->info.id, "own");
    desk_do(desk, "key ctrl+z");
    assert_string_equal(plan->battle.map.def->info.id, "meadow");
    desk_do(desk, "key ctrl+y");

    desk_write(desk, OWN "/maps/own.yaml", "size: [12, 12]");
    run(desk, "rm " OWN "/maps/own.png");
    app_reload(desk->app);
    app_frame(desk->app);
    assert_int_equal(plan->placed.count, 2);
    assert_contains(desk->app->notices.remark, "1 had no place");
    run(desk, "rm -r " OWN);
    app_reload(desk->app);
    desk_do(desk, "key ctrl+z key Return");
    assert_string_equal(desk_errors(desk), "");
    desk_await(desk, desk_tick(desk) > 0);
    assert_int_equal(desk_watch(desk)->show.moment.to->units.count, 3);
    desk_quit(desk);
    desk_launch(desk, 0, 0);
    assert_int_equal(desk_place(desk)->layout->plan.placed.count, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(a_faction_is_made_renamed_exported_and_deleted),
        DESK_TEST(typing_in_the_search_fires_no_shortcut),
        DESK_TEST(a_saved_unit_is_in_hand_among_many_factions_and_teams),
        DESK_TEST(the_layout_follows_a_map_that_is_saved_shrunk_and_deleted),
    };
    return cmocka_run_group_tests(tests, desk_server_start, desk_server_stop);
}

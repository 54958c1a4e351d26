// The map editor, worked with real clicks and keys.
#include "app/open.h"
#include "base/files.h"
#include "physics/query.h"
#include "tests/app/fort.h"

#include <unistd.h>

static const char *own_map(Desk *desk, const char *id) {
    return arena_printf(&desk->arena, "%s/" OWN_MOD "/maps/%s.yaml", desk->app->folders.mods, id);
}

static void assert_passes_strict_check(Desk *desk, const char *path) {
    int status;
    const char *said =
        desk_shell(desk, &status,
                   arena_printf(&desk->arena, BINARY_DIR "/fracas check --strict '%s' 2>&1", path));
    if (status) fail_msg("%s", said);
}

static int count_of(const MapDef *map, const char *name) {
    int count = 0;
    for (int i = 0; i < map->things.count; i++)
        count += !strcmp(thing_name(&map->things.items[i]), name);
    return count;
}

static void a_hill_fort_is_built_tried_saved_and_exported(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    fort_build(desk);
    MapMaker *maker = fort_maker(desk);

    // A tower hides the gate until the camera has gone round.
    desk_do(desk, "mousemove 250 250 mousedown 3 mousemove 350 250 mouseup 3");
    desk_press(desk, "Select");
    fort_click(desk, FORT_X - FORT_HALF_SIDE - 0.2f, 0, 2);
    desk_press(desk, "All fields");
    desk_press(desk, "name");
    desk_do(desk, "type Door");
    desk_do(desk, "key Return");
    desk_press(desk, "Normal");
    desk_await(desk, walk_map_is_current(maker->walk));
    assert_int_equal(walk_map_zone(maker->walk, 1), ACCESS_BREACH);

    desk_press(desk, "Try a fight");
    assert_string_equal(desk_errors(desk), "");
    desk_await(desk, desk_tick(desk) > 5);
    assert_int_equal(desk_watch(desk)->show.moment.to->units.count, 16);
    desk_do(desk, "key ctrl+b Tab");
    assert_ptr_equal(fort_maker(desk), maker);

    fort_save(desk, "Crag: 100%s");
    const char *path = own_map(desk, maker->blueprint.document.id);
    assert_contains(desk_read(desk, path),
                    "{thing: wooden-gate, name: Door, at: [10, 0], facing: 180}");
    assert_passes_strict_check(desk, path);
    desk_press(desk, "Export");
    assert_passes_strict_check(desk, desk_only_file(desk, desk->app->folders.exports));
    desk_press(desk, "OK");
    desk_press(desk, "Done");
    assert_null(desk_only_file(desk, desk->app->folders.drafts));
    // The fight that was saved has taken its ground along.
    const char **fight = folder_list_quietly(desk->app->folders.battles, &desk->arena);
    while (*fight && !path_is_yaml(*fight))
        fight++;
    assert_non_null(*fight);
    Errors errors = {0};
    const char *battle = arena_printf(&desk->arena, "%s/%s", desk->app->folders.battles, *fight);
    assert_non_null(battle_def_load(desk->app->content.catalog, battle, &desk->arena, &errors));
    errors_free(&errors);

    const MapDef *map = desk_place(desk)->layout->plan.battle.map.def;
    assert_string_equal(map->name, "Crag: 100%s");
    assert_between(terrain_height(&map->terrain, FORT_X, 0), FORT_HILL_M, 2 * FORT_HILL_M);
    assert_near(terrain_height(&map->terrain, FORT_CAMP_X, 0), 0, 1e-6);
    assert_int_equal(count_of(map, "door"), 1);
    assert_int_equal(count_of(map, "stone-wall"), 11);
    assert_int_equal(map->plantings.count, 4);
    assert_true(map_in_zone(map, 1, (Vec2){{FORT_X, 3}}) &&
                !map_in_zone(map, 1, (Vec2){{FORT_X, 5}}));
}

static const Item *item_at(Desk *desk, int index) {
    assert_in_range(index, 0, maker_design(fort_maker(desk))->items.count - 1);
    return maker_design(fort_maker(desk))->items.items[index];
}

static void pull(Desk *desk, const char *handle, float right, float down) {
    Rect box;
    assert_true(ui_find(&desk->app->ui, handle, &box));
    float scale = (float)desk->app->window.width / desk->app->ui.screen.w;
    Vec2 from = glms_vec2_scale(rect_center(box), scale);
    desk_do(desk, "mousemove %.0f %.0f mousedown 1 mousemove %.0f %.0f mouseup 1", from.x, from.y,
            from.x + scale * right, from.y + scale * down);
}

static void scenery_is_stacked_moved_turned_sized_copied_and_removed(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    desk_drop(desk,
              desk_write(desk, "yard.yaml", "{name: Yard, size: [36, 30], ground: {cell: 1}}"));
    const Design *design = maker_design(fort_maker(desk));
    desk_do(desk, "key 7");
    desk_press(desk, "Other tab");
    desk_press(desk, "Box");
    fort_click(desk, -5.2f, 0.3f, 0);
    assert_true(glms_vec2_eqv(item_middle(item_at(desk, 0)), (Vec2){{-5, 0}}));
    desk_press(desk, "Crate");
    fort_click(desk, -5, 0, 2);
    assert_near(item_at(desk, 1)->row.thing.height, 2, 1e-3);
    desk_do(desk, "click 3");
    assert_int_equal(design->items.count, 1);

    desk_do(desk, "key 8");
    fort_drag(desk, -5, -0.5f, 0, -3.5f);
    assert_true(glms_vec2_eqv(item_middle(item_at(desk, 0)), (Vec2){{0, -3}}));
    pull(desk, "Turn handle", 60, 0);
    desk_do(desk, "key r");
    assert_near(item_at(desk, 0)->row.thing.facing, DEGREES(30), 1e-4);
    pull(desk, "Size handle", 143, 0);
    assert_near(item_at(desk, 0)->row.thing.size.x, 4, 1e-3);
    desk_do(desk, "key Prior Prior Left");
    assert_near(item_at(desk, 0)->row.thing.height, 0.5, 1e-3);
    assert_near(item_at(desk, 0)->row.thing.at.x, -1, 1e-3);

    desk_do(desk, "key ctrl+c ctrl+v");
    fort_click(desk, -10, 4, 0);
    assert_true(glms_vec2_eqv(item_middle(item_at(desk, 1)), (Vec2){{-10, 4}}));
    assert_near(item_at(desk, 1)->row.thing.size.x, 4, 1e-3);

    // It rides up with the ground.
    const MapDef *shown = &fort_maker(desk)->map;
    float before = shown->footprints[1].center.z;
    desk_do(desk, "key 1");
    fort_click(desk, -10, 4, 0);
    float risen = land_height(&design->land, (Vec2){{-10, 4}});
    assert_at_least(risen, 0.05);
    assert_near(shown->footprints[1].center.z, before + risen, 1e-3);

    // The copy outlasts its map.
    desk_do(desk, "key ctrl+a ctrl+x");
    assert_int_equal(design->items.count, 0);
    desk_press(desk, "Start from");
    desk_press(desk, "Hills");
    desk_press(desk, "Discard");
    desk_do(desk, "key ctrl+v");
    fort_click(desk, 0, 0, 0);
    assert_int_equal(design->items.count, 2);
}

static void a_bridge_that_is_dragged_over_the_void_joins_its_sides(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    desk_drop(desk,
              desk_write(desk, "strip.yaml",
                         "{size: [40, 8], ground: {cell: 1, patches: [{size: [40, 8], height: 2}]},"
                         " zones: [{at: [-15, 0], size: [6, 6]}, {at: [15, 0], size: [6, 6]}]}"));
    MapMaker *maker = fort_maker(desk);
    desk_do(desk, "key 6 key --repeat 5 bracketleft");
    fort_drag(desk, 0, -3.5f, 0, 3.5f);
    assert_true(isnan(land_height(&maker_design(maker)->land, (Vec2){{0, 0}})));
    desk_press(desk, "Normal");
    desk_await(desk, walk_map_is_current(maker->walk));
    assert_int_equal(walk_map_zone(maker->walk, 1), ACCESS_CUT_OFF);
    desk_press(desk, "Scenery");
    desk_press(desk, "Buildings tab");
    fort_take_card(desk, "Footbridge");
    fort_drag(desk, -7, 0, 7, 0);
    desk_await(desk, walk_map_is_current(maker->walk));
    assert_int_equal(walk_map_zone(maker->walk, 1), ACCESS_OPEN);
}

static void a_gate_finds_the_wall_beside_it_and_a_thing_the_plane_of_the_fight(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    desk_drop(desk,
              desk_write(desk, "yard.yaml",
                         "{size: [36, 30], ground: {}, things: [{thing: stone-wall, at: [-8, -4], "
                         "count: 3, step: [0, 4, 0]}]}"));
    MapMaker *maker = fort_maker(desk);
    desk_press(desk, "Scenery");
    fort_take_card(desk, "Gate");
    fort_click(desk, -7, 0, 0);
    assert_int_equal(count_of(&maker->map, "stone-wall"), 2);
    assert_near(maker->map.things.items[2].at.x, -8, 1e-3);

    maker->blueprint.design.map.planar = true;
    document_changed(&maker->blueprint.document, NULL);
    fort_click(desk, 0, 3, 0);
    assert_int_equal(count_of(&maker->map, FORT_GATE), 2);
    assert_near(maker->map.things.items[3].at.y, 0, 1e-3);
}

static void the_full_fields_show_what_a_save_gives_and_refuse_what_would_not_load(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    desk_drop(desk, desk_write(desk, "yard.yaml", "{name: Yard, size: [36, 30], ground: {}}"));
    const MapMaker *maker = fort_maker(desk);
    desk_press(desk, "Scenery");
    desk_press(desk, "Breakable tab");
    fort_take_card(desk, "Powder keg");
    fort_click(desk, -8, 0, 0);
    desk_do(desk, "key ctrl+a");
    desk_press(desk, "All fields");
    desk_press(desk, "size.x");
    desk_do(desk, "key 9 Return ctrl+s");
    assert_contains(maker->editor.problem, "each side of a crate");
    assert_null(maker->blueprint.document.id);
    desk_do(desk, "key ctrl+z");
    desk_await(desk, !maker->editor.problem);
    desk_do(desk, "click --repeat 20 --delay 1 5");
    desk_press(desk, "explodes");
    desk_press(desk, "count");
    desk_do(desk, "key 3 Return ctrl+s");
    assert_contains(desk_read(desk, own_map(desk, "yard")),
                    "{thing: keg, at: [-8, 0], explodes: none, count: 3}");
    const MapDef *saved = catalog_find(desk->app->content.catalog, &map_schema, "yard");
    assert_near(maker->map.footprints[2].center.z, saved->footprints[2].center.z, 1e-4);
}

static void an_own_map_is_edited_in_place_duplicated_and_deleted(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    desk_press(desk, "Map editor");
    desk_press(desk, "The Plinth");
    fort_save(desk, "First");
    desk_press(desk, "Done");
    desk_press(desk, "Map editor");
    desk_press(desk, "Water");
    desk_press(desk, "Fill with water");
    desk_press(desk, "Lava swatch");
    desk_press(desk, "Sky");
    desk_press(desk, "Night");
    fort_save(desk, "Renamed");
    const char *text = desk_read(desk, own_map(desk, "first"));
    assert_contains(text, "name: Renamed");
    assert_contains(text, "water_color: '#ff5a14'");
    assert_contains(text, "sky_color: '#0e1433'");
    Errors errors = {0};
    assert_false(app_open(desk->app, own_map(desk, "first"), false, &errors));
    assert_contains(errors.messages.items[0], "has it open");
    errors_free(&errors);
    desk_press(desk, "Duplicate");
    assert_contains(desk_read(desk, own_map(desk, "renamed_2")), "name: Renamed 2");
    desk_press(desk, "Delete the map");
    desk_press(desk, "Delete");
    desk_await(desk, desk_shows(desk, "place"));
    assert_false(file_exists(own_map(desk, "renamed_2")));
    assert_passes_strict_check(desk, own_map(desk, "first"));
}

static void a_draft_comes_back_with_its_ground_and_its_file(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    desk_press(desk, "Map editor");
    desk_press(desk, "Level ground");
    fort_save(desk, "Lumpy");
    desk_press(desk, "Raise");
    fort_drag(desk, -10, 0, 10, 0);
    Written before = document_write(&fort_maker(desk)->blueprint.document, &desk->arena);
    assert_int_equal(before.companions.count, 1);
    desk_quit(desk);
    desk_launch(desk, 0, 0);
    desk_press(desk, "Carry on");
    desk_do(desk, "key ctrl+s");
    assert_string_equal(desk_read(desk, own_map(desk, "lumpy")), before.text);
}

static const char *click_a_widget(Desk *desk, Rng *rng) {
    static const char *const leave[] = {"Done",     "Start from", "Try a fight",
                                        "Export",   "Save",       "Map title",
                                        "Map name", "Duplicate",  "Delete the map"};
    const Ui *ui = &desk->app->ui;
    const Landmark *widget = &ui->landmarks.items[rng_below(rng, ui->landmarks.count)];
    for (int i = 0; i < COUNT_OF(leave); i++)
        if (!strcmp(widget->name, leave[i]) || widget->hidden) return "";
    Vec2 at =
        glms_vec2_scale(rect_center(widget->box), (float)desk->app->window.width / ui->screen.w);
    return arena_printf(&desk->arena, "mousemove %.0f %.0f mousedown 1 mouseup 1", at.x, at.y);
}

// Between the tools and the widest panel, under the top bar.
static const char *go_anywhere(Desk *desk, Rng *rng) {
    float x = rng_range(rng, 0.15f, 0.55f), y = rng_range(rng, 0.3f, 0.7f);
    return arena_printf(&desk->arena, "mousemove %.0f %.0f", x * (float)desk->app->window.width,
                        y * (float)desk->app->window.height);
}

static void act_at_random(Desk *desk, Rng *rng) {
    static const char *const keys[] = {"1",      "2",      "4",      "5",      "6",
                                       "7",      "7",      "8",      "8",      "9",
                                       "ctrl+z", "ctrl+z", "ctrl+y", "ctrl+a", "ctrl+c",
                                       "ctrl+v", "r",      "m",      "Delete", "bracketright",
                                       "Prior",  "Up"};
    const char *deeds = click_a_widget(desk, rng);
    for (int i = 0; i < 2; i++) {
        const char *from = go_anywhere(desk, rng);
        const char *to = rng_below(rng, 3) ? go_anywhere(desk, rng) : "";
        const char *key = keys[rng_below(rng, COUNT_OF(keys))];
        bool during = !rng_below(rng, 4);
        deeds = arena_printf(&desk->arena, "%s %s mousedown 1 %s %s %s %s %s", deeds, from, to,
                             during ? "key" : "mouseup 1 key", key,
                             during ? go_anywhere(desk, rng) : "", during ? "mouseup 1" : "");
    }
    desk_do(desk, "%s", deeds);
    if (!desk_shows(desk, "mapmaker")) desk_do(desk, "key Escape");
}

static void any_clicks_and_keys_can_be_saved_and_all_undone(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    for (int seed = 0; seed < check_cases(1, 6); seed++) {
        Rng rng = rng_make((uint64_t)seed, 9);
        desk_press(desk, "Map editor");
        if (desk_shows(desk, "mapmaker")) desk_press(desk, "Start from");
        desk_press(desk, seed % 2 ? "The Plinth" : "Clock Bridge");
        fort_save(desk, arena_printf(&desk->arena, "Romp %d", seed));
        desk_press(desk, "Done");
        desk_press(desk, "Map editor"); // so that its history begins with the file
        const Editor *editor = &fort_maker(desk)->editor;
        Document *document = editor->document;
        const char *path = own_map(desk, document->id), *first = desk_read(desk, path);
        desk_press(desk, "Scenery");
        for (int step = 1; step <= 30; step++) {
            act_at_random(desk, &rng);
            if (step % 10 || editor->problem) continue;
            desk_press(desk, "Save");
            assert_string_equal(desk_errors(desk), "");
            assert_non_null(catalog_find(desk->app->content.catalog, &map_schema, document->id));
        }
        assert_string_not_equal(desk_read(desk, path), first);
        desk_press(desk, "Raise");
        int steps = document->past.count;
        assert_at_least(steps, 10);
        desk_do(desk, "key --repeat %d ctrl+z key ctrl+s", steps);
        // The pictures are named by their bytes.
        assert_string_equal(desk_read(desk, path), first);
        assert_passes_strict_check(desk, path);
        desk_press(desk, "Done");
    }
}

int main(void) {
    // From a folder above the player's, a picture would be found by luck.
    if (chdir(SOURCE_DIR "/data")) return 1;
    const struct CMUnitTest tests[] = {
        DESK_TEST(a_hill_fort_is_built_tried_saved_and_exported),
        DESK_TEST(scenery_is_stacked_moved_turned_sized_copied_and_removed),
        DESK_TEST(a_bridge_that_is_dragged_over_the_void_joins_its_sides),
        DESK_TEST(a_gate_finds_the_wall_beside_it_and_a_thing_the_plane_of_the_fight),
        DESK_TEST(the_full_fields_show_what_a_save_gives_and_refuse_what_would_not_load),
        DESK_TEST(an_own_map_is_edited_in_place_duplicated_and_deleted),
        DESK_TEST(a_draft_comes_back_with_its_ground_and_its_file),
        DESK_TEST(any_clicks_and_keys_can_be_saved_and_all_undone)};
    return cmocka_run_group_tests(tests, desk_server_start, desk_server_stop);
}

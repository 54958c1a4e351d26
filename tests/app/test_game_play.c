// Playing the game, in its window.
#include "tests/app/blind.h"
#include "tests/app/desk.h"

#include <inttypes.h>
#include <malloc.h>

static const char VOLLEY[] = "map: arena\n"
                             "teams: [{units: [{unit: archer, at: [-7, 0], count: 3}]},\n"
                             "        {units: [{unit: archer, at: [7, 0], count: 3}]}]\n";

static int units_of(const Desk *desk, int team) {
    return layout_totals(desk_place(desk)->layout, team).units;
}

static void take_card(Desk *desk, const char *id) {
    const UnitDef *unit = catalog_find(desk->app->content.catalog, &unit_schema, id);
    desk_press(desk, arena_printf(&desk->arena, "%s tab", unit->faction));
    desk_press(desk, unit->name);
    assert_ptr_equal(desk_place(desk)->brush.unit, unit);
}

static void place_armies(Desk *desk) {
    take_card(desk, "swordsman");
    desk_drag(desk, -1.5f, -1.5f, -1.5f, 2.5f);
    int swordsmen = units_of(desk, 0);
    assert_at_least(swordsmen, 3);
    desk_do(desk, "key Return");
    assert_contains(desk->app->notices.remark, "Blue has nobody");
    take_card(desk, "clubman");
    desk_click(desk, 1, 1.5f, 0);
    desk_drag(desk, 8, -2, 8, 4);
    assert_at_least(units_of(desk, 1), 4);
    desk_do(desk, "key ctrl+z");
    assert_int_equal(units_of(desk, 1), 1);
    assert_int_equal(units_of(desk, 0), swordsmen);
}

static const char *save_as(Desk *desk, const char *name) {
    desk_do(desk, "key ctrl+s");
    desk_do(desk, "type '%s'", name);
    desk_do(desk, "key Return");
    assert_false(layout_is_unsaved(desk_place(desk)->layout));
    return folders_path(&desk->arena, desk->app->folders.battles, name, ".yaml");
}

// Runs on at 4× to the victory screen, and returns the battle's hash.
static uint64_t finish(Desk *desk) {
    desk_do(desk, "key equal equal equal equal equal");
    assert_near(watch_speeds[desk_watch(desk)->speed], 4, 0);
    desk_await(desk, desk_watch(desk)->show.concluded);
    // The winners are left in view for a while.
    assert_at_most(desk_watch(desk)->show.verdict_age, -2);
    desk_await(desk, desk_watch(desk)->show.verdict_open);
    return match_report(desk_watch(desk)->show.match).hash;
}

static void dawdle(Desk *desk) {
    desk_do(desk, "key minus minus minus");
    assert_near(watch_speeds[desk_watch(desk)->speed], 0.1f, 0);
    int slowed_at = desk_tick(desk);
    desk_await(desk, desk_tick(desk) > slowed_at + 3);
    desk_do(desk, "key space");
    float paused_at = watch_seconds(desk_watch(desk));
    desk_do(desk, "mousemove 300 200");
    assert_near(watch_seconds(desk_watch(desk)), paused_at, 0);
    desk_do(desk, "key period");
    desk_await(desk, desk_watch(desk)->show.step_owed == 0);
    assert_near(watch_seconds(desk_watch(desk)), paused_at + TICK_SECONDS, 1e-4);
    desk_do(desk, "key space");
}

static void rewind_battle(Desk *desk) {
    const Showing *show = &desk_watch(desk)->show;
    Result result = show->chronicle.result;
    desk_press(desk, "What if…");
    assert_non_null(show->past);
    desk_press(desk, "Timeline");
    assert_near(show->cursor, watch_length(desk_watch(desk)) / 2, 0.2);
    desk_do(desk, "key r r r r r r r r r r");
    assert_int_equal(show->moment.from->tick, 0);
    assert_int_equal(show->moment.to->result.teams[1].alive, 1);
    assert_int_equal(result.teams[1].alive, 0);
}

// Walks a unit backward, which the AI would never do.
static void possess_and_retreat(Desk *desk) {
    desk_await(desk, desk_tick(desk) >= 0);
    desk_do(desk, "key t");
    const Watch *watch = desk_watch(desk);
    assert_true(watch->seat.possessing);
    assert_true(desk->app->window.pointer_caught);
    int unit = watch->seat.chosen;
    Vec3 start = watch_torso(watch, unit), back = v3_from_yaw(watch->seat.rig.goal.yaw + PI);
    desk_do(desk, "keydown s");
    desk_await(desk, v3_dot(v3_sub(watch_torso(watch, unit), start), back) > 1.5f);
    desk_do(desk, "keyup s key v mousedown 1");
    assert_true(watch->seat.first_person);
    desk_await(desk, watch_chosen(watch)->phases[SIDE_RIGHT] == PHASE_WIND_UP ||
                         watch_chosen(watch)->phases[SIDE_RIGHT] == PHASE_STRIKE);
    float yaw = watch->seat.rig.goal.yaw;
    desk_do(desk, "mouseup 1 mousemove_relative 1 0");
    desk_do(desk, "mousemove_relative 60 0");
    assert_between(angle_wrap(yaw - watch->seat.rig.goal.yaw), 0.1, 1);
    desk_do(desk, "key t");
    assert_false(desk->app->window.pointer_caught);
}

static uint64_t hash_of_file(Desk *desk, const char *path) {
    int status;
    const char *summary =
        desk_shell(desk, &status, arena_printf(&desk->arena, BINARY_DIR "/fracas run '%s'", path));
    assert_contains(summary, "Hash ");
    return strtoull(strstr(summary, "Hash ") + strlen("Hash "), NULL, 16);
}

static void a_whole_game_gives_the_hash_of_its_file(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    place_armies(desk);
    int placed = desk_place(desk)->layout->plan.placed.count;
    const char *path = save_as(desk, "First blood?");

    desk_press(desk, "Fight!");
    dawdle(desk);
    uint64_t hash = finish(desk);
    assert_int_equal(desk_watch(desk)->show.chronicle.result.winner, 0);
    assert_int_equal(hash_of_file(desk, path), hash);
    rewind_battle(desk);
    desk_do(desk, "key BackSpace");
    assert_int_equal(finish(desk), hash);

    desk_do(desk, "key Tab");
    assert_int_equal(desk_place(desk)->layout->plan.placed.count, placed);
    desk_press(desk, "Clear Red");
    assert_int_equal(units_of(desk, 0), 0);
    desk_press(desk, "Open");
    desk_press(desk, "My battles");
    desk_press(desk, "First blood?");
    assert_int_equal(desk_place(desk)->layout->plan.placed.count, placed);
    desk_do(desk, "key Return");
    assert_int_equal(finish(desk), hash);
}

static void a_possessed_unit_obeys_the_player(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    desk_drop(desk, desk_write(desk, "apart.yaml",
                               "rules: {extends: classic, damage_scale: 0}\n"
                               "teams: [{units: [{unit: clubman, at: [-9, 0], order: idle}]},\n"
                               "        {units: [{unit: clubman, at: [9, 0], order: idle}]}]\n"));
    desk_do(desk, "key Return");
    possess_and_retreat(desk);
}

static void a_saved_fight_with_possession_gives_the_same_hash(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    const char *plain =
        desk_write(desk, "duel.yaml",
                   "teams: [{units: [{unit: clubman, at: [-9, 0], order: idle}]},\n"
                   "        {units: [{unit: clubman, at: [9, 0], order: idle}]}]\n"
                   "script: [{message: Begin}, {time: 20, unit: 0, count: 2, order: attack}]\n");
    desk_drop(desk, plain);
    desk_do(desk, "key Return");
    possess_and_retreat(desk);
    assert_string_equal(desk_watch(desk)->show.chronicle.messages.items[0].text, "Begin");
    desk_do(desk, "key ctrl+b");
    const char *half = desk_only_file(desk, desk->app->folders.battles);
    assert_contains(desk_read(desk, half), "attack: true");
    uint64_t hash = finish(desk);
    assert_int_equal(hash_of_file(desk, half), hash);
    assert_int_not_equal(hash_of_file(desk, plain), hash);
    assert_int_equal(remove(half), 0);

    desk_press(desk, "Save fight");
    assert_contains(desk->app->notices.remark, arena_printf(&desk->arena, "%016" PRIx64, hash));
    const char *whole = desk_only_file(desk, desk->app->folders.battles);
    assert_int_equal(hash_of_file(desk, whole), hash);
    desk_do(desk, "key Tab");
    desk_press(desk, "Open");
    desk_press(desk, "My battles");
    const char *name = strrchr(whole, '/') + 1;
    desk_press(desk,
               arena_printf(&desk->arena, "%.*s", (int)(strlen(name) - strlen(".yaml")), name));
    desk_do(desk, "key Return");
    assert_int_equal(finish(desk), hash);

    desk_do(desk, "key Tab");
    desk_press(desk, "Battlefield");
    desk_press(desk, "Remove the script");
    assert_int_equal(
        layout_battle(place_layout(desk->app->screens.items[0]), &desk->arena)->script.count, 0);
}

static void clicks_land_after_a_resize(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    desk_assert_click_lands(desk, -7, 4);
    desk_do(desk, "windowsize %lu 700 900", desk_window(desk));
    desk_await(desk, desk->app->window.height == 900);
    desk_assert_click_lands(desk, 4, -3);
    desk_do(desk, "key F11");
    desk_await(desk, desk->app->window.width == 2200);
    desk_do(desk, "key F11");
    desk_await(desk, desk->app->window.width == 700);
}

static void tools_line_up_select_move_and_erase(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    const Layout *layout = desk_place(desk)->layout;
    take_card(desk, "clubman");
    desk_press(desk, "Block");
    desk_drag(desk, -9, 0, -6, 4);
    int block = units_of(desk, 0);
    assert_at_least(block, 9);
    desk_do(desk, "key 4");
    desk_drag(desk, -2, 14, -11, -2);
    assert_int_equal(layout_selected_count(layout), block);
    desk_drag(desk, -9, 0.1f, -8, 2.1f);
    assert_near(layout->plan.placed.items[0].at.x, -8, 0.3);
    desk_press(desk, "Hold");
    desk_do(desk, "key m");
    assert_int_equal(units_of(desk, 1), block);
    assert_int_equal(layout->plan.placed.items[block].order.kind, ORDER_HOLD);
    desk_do(desk, "key Delete");
    assert_int_equal(units_of(desk, 0), 0);
    desk_click(desk, 3, 8, 2);
    assert_int_equal(units_of(desk, 1), block - 1);
    desk_press(desk, "Props tab");
    desk_press(desk, "Crate");
    desk_click(desk, 1, -4, 0);
    desk_click(desk, 1, -4, 0);
    assert_at_least(layout->plan.placed.items[block].height, 0.3);
    desk_press(desk, "Breakable props");
    desk_press(desk, "Powder keg");
    desk_click(desk, 1, -4, 3);
    assert_string_equal(thing_name(&layout->plan.placed.items[block + 1].thing), "keg");
}

static bool arrows_fly(const Desk *desk) {
    const Snapshot *snapshot = desk_watch(desk)->show.moment.to;
    for (int i = 0; snapshot && i < snapshot->missiles.count; i++)
        if (snapshot->missiles.items[i].flying) return true;
    return false;
}

static double megabytes_in_use(void) {
    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) / 1e6;
}

static void start_and_clear(Desk *desk, int tens) {
    for (int i = 0; i < tens; i++) {
        desk_do(desk, "key --delay 0 --repeat 9 Return Tab");
        desk_do(desk, "key Return");
        desk_await(desk, desk_tick(desk) > 0);
        desk_do(desk, "key Tab");
    }
}

static void clearing_is_safe_and_leaves_memory_flat(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    // The driver compiles a shader, and keeps it, when it first draws with it.
    blind_draw_all(true);
    desk_drop(desk, desk_write(desk, "volley.yaml", VOLLEY));
    desk_do(desk, "key Return");
    desk_await(desk, arrows_fly(desk));
    desk_do(desk, "key Tab");
    desk_press(desk, "Clear Red");
    desk_press(desk, "Undo");
    start_and_clear(desk, 2);
    double before = megabytes_in_use();
    start_and_clear(desk, 20);
    blind_draw_all(false);
    assert_at_most(megabytes_in_use() - before, 0.5);
}

static void an_oversized_battle_slows_down_and_leaves_the_camera_free(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    desk_drop(desk, desk_write(desk, "horde.yaml",
                               "teams: [{units: [{unit: clubman, at: [-40, 0], count: 1500}]},\n"
                               "        {units: [{unit: clubman, at: [40, 0], count: 1500}]}]\n"));
    desk_do(desk, "key Return");
    desk_await(desk, desk_tick(desk) >= 0);
    const Watch *watch = desk_watch(desk);
    Vec3 focus = watch->seat.rig.now.focus;
    desk_do(desk, "key equal equal keydown w");
    desk_await(desk, watch->show.lag > WATCH_NOTICEABLE_LAG);
    desk_do(desk, "keyup w");
    assert_at_least(v3_distance(watch->seat.rig.now.focus, focus), 1);
}

static void the_player_is_told_of_a_limit(void **state) {
    Desk *desk = *state;
    desk_launch(desk, 0, 0);
    desk_drop(desk, desk_write(
                        desk, "pile.yaml",
                        "teams: [{units: [{unit: clubman, at: [-9, 0], count: 100, spacing: 0}]},\n"
                        "        {units: [{unit: clubman, at: [9, 0]}]}]\n"));
    desk_do(desk, "key Return");
    desk_await(desk, strstr(desk->app->notices.remark, "too deep in a pile") != NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(a_whole_game_gives_the_hash_of_its_file),
        DESK_TEST(a_possessed_unit_obeys_the_player),
        DESK_TEST(a_saved_fight_with_possession_gives_the_same_hash),
        DESK_TEST(clicks_land_after_a_resize),
        DESK_TEST(tools_line_up_select_move_and_erase),
        DESK_TEST(clearing_is_safe_and_leaves_memory_flat),
        DESK_TEST(an_oversized_battle_slows_down_and_leaves_the_camera_free),
        DESK_TEST(the_player_is_told_of_a_limit),
    };
    return cmocka_run_group_tests(tests, desk_server_start, desk_server_stop);
}

// Copying, pasting and kept formations.
#include "app/place/album.h"
#include "app/place/formation.h"
#include "base/files.h"
#include "sim/campaign/army.h"
#include "tests/support/fight.h"
#include "tests/support/scratch.h"

#include <string.h>

#define EMPTY "teams: [{units: []}, {units: []}]"

static const char PATROL[] =
    "{teams: [{units: [{unit: spearman, at: [-4, 1], facing: 0, order: hold, group: van},"
    " {unit: archer, at: [-8, -1], facing: 30, order: {move_to: [-2, -3]}}]}, {units: []}],"
    " things: [{kind: wall, at: [-6, 0], facing: 10}]}";

static Layout *lay_out(const char *text) {
    Arena arena = {0};
    const BattleDef *def =
        battle_def_parse(fight_catalog(), "test", text, &arena, scratch_errors());
    assert_string_equal(scratch_take_errors(), "");
    return layout_create(fight_catalog(), def, &arena);
}

static const char *copy_all(const char *battle) {
    Layout *layout = lay_out(battle);
    layout_select_all(layout, true);
    const char *text = cutting_write(layout, scratch_arena());
    layout_destroy(layout);
    return text;
}

static bool read_text(Cutting *cutting, Layout *layout, const char *text) {
    return cutting_read(cutting, layout->catalog, "clipboard", text, strlen(text), &layout->arena,
                        scratch_errors());
}

// Frees the cutting, and returns what the player is told of the refusals.
static const char *place(Layout *layout, Cutting *cutting, Destination to) {
    Placeds newcomers = {0};
    Refusal why;
    cutting_land(cutting, layout, to, &newcomers);
    layout_add(layout, &newcomers, false, &why);
    const char *told = cutting_refusals(&newcomers, scratch_arena());
    array_free(&newcomers);
    cutting_free(cutting);
    return told;
}

static const char *paste(Layout *layout, const char *text, Destination to) {
    Cutting cutting;
    assert_true(read_text(&cutting, layout, text));
    return place(layout, &cutting, to);
}

static void assert_at(Vec2 at, float x, float y) {
    assert_near(at.x, x, 2e-3);
    assert_near(at.y, y, 2e-3);
}

static void a_copy_faces_the_enemy_with_its_orders_and_props(void **state) {
    (void)state;
    Layout *layout = lay_out(EMPTY);
    paste(layout, copy_all(PATROL), (Destination){.at = {{10, 5}}});
    const Placed *placed = layout->plan.placed.items;
    assert_int_equal(layout_totals(layout, 1).units, 2);
    assert_ptr_equal(placed[0].unit, fight_kind("spearman"));
    assert_at(placed[0].at, 8, 4);
    assert_near(cosf(placed[0].facing), -1, 1e-5);
    assert_int_equal(placed[0].order.kind, ORDER_HOLD);
    assert_string_equal(placed[0].group, "van");
    assert_at(placed[1].order.move_to, 6, 8);
    assert_near(placed[1].facing, DEGREES(-150), 1e-4);
    assert_int_equal(placed[2].thing.kind, THING_WALL);
    assert_at(placed[2].at, 10, 5);

    // From the right it comes back as it began, and a turn is about its middle.
    layout_select_all(layout, true);
    const char *text = cutting_write(layout, scratch_arena());
    assert_contains(text, "- {unit: spearman, at: [-8, -4], facing: 0, order: hold, group: van}");
    paste(layout, text, (Destination){.at = {{-10, 0}}, .turn = PI / 2});
    placed = layout->plan.placed.items;
    assert_at(placed[3].at, -11, 2);
    assert_int_equal(placed[3].team, 0);
    assert_int_equal(layout->past.count, 2);
    layout_destroy(layout);
}

static void several_armies_keep_their_teams_and_their_own_units(void **state) {
    (void)state;
    const char *text = copy_all("teams: [{units: [{unit: clubman, at: [-4, 0]}]}, {units: []},"
                                " {units: [{unit: {extends: clubman, name: 'Ж: \"%s\"', health: 7},"
                                " at: [4, 0]}]}]");
    Layout *layout = lay_out("teams: [{units: []}, {units: []}, {units: []}]");
    paste(layout, text, (Destination){.at = {{10, 10}}, .team = 1});
    const Placed *placed = layout->plan.placed.items;
    assert_at(placed[0].at, 6, 10);
    assert_int_equal(placed[0].team, 0);
    assert_int_equal(placed[1].team, 2);
    assert_string_equal(placed[1].unit->name, "Ж: \"%s\"");
    assert_near(placed[1].unit->health, 7, 0);
    layout_destroy(layout);
}

static void nobody_is_pasted_across_the_line_or_sent_into_the_void(void **state) {
    (void)state;
    Layout *layout = lay_out("{map: flat, " EMPTY "}");
    assert_string_equal(paste(layout, copy_all(PATROL), (Destination){.at = {{-1, 0}}}),
                        "1 left out: That is the enemy's side. ");
    assert_int_equal(layout_totals(layout, 1).units, 0);
    float edge = layout->plan.battle.map.def->size.y / 2;
    paste(layout, copy_all(PATROL), (Destination){.at = {{-9, 2 - edge}}});
    assert_ptr_equal(layout->plan.placed.items[3].unit, fight_kind("archer"));
    assert_int_equal(layout->plan.placed.items[3].order.kind, ORDER_ATTACK);
    layout_destroy(layout);
}

static void a_level_keeps_its_roster_and_budget(void **state) {
    (void)state;
    Layout *layout = lay_out(EMPTY);
    const UnitDef *card = fight_kind("spearman");
    layout->only_team = 0;
    layout->plan.battle.budget = 2 * card->cost;
    Cutting cutting;
    read_text(&cutting, layout,
              "{units: [{unit: giant, at: [0, 0], count: 2}, {unit: {extends: spearman,"
              " health: 9999}, at: [0, 0], count: 3, height: 50, group: chief}],"
              " things: [{kind: wall}]}");
    cutting_vet(&cutting, layout, (Market){&card, 1, NULL}, scratch_errors());
    const char *told = scratch_take_errors();
    assert_contains(told, arena_printf(scratch_arena(), "2 × %s: Not for hire here",
                                       fight_kind("giant")->name));
    assert_contains(told, "1 × prop: A level takes no props");
    assert_string_equal(place(layout, &cutting, (Destination){.at = {{-10, 0}}}),
                        "1 left out: Over the budget. ");
    const Placed *first = layout->plan.placed.items;
    assert_true(first->unit == card && first->height == 0 && !first->group);
    layout_destroy(layout);
}

static void a_locked_unit_is_pasted_only_where_it_has_stood(void **state) {
    (void)state;
    Lock lock = {&unit_schema, "archer", "The Saga", "The Gate", 2};
    Locks locks = {.shut = {&lock, 1, 1}};
    Layout *layouts[] = {lay_out(EMPTY), lay_out(PATROL)};
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        layout_clear_team(layouts[i], 0);
        Cutting cutting;
        read_text(&cutting, layouts[i], copy_all(PATROL));
        cutting_vet(&cutting, layouts[i], (Market){.locks = &locks}, scratch_errors());
        assert_int_equal(cutting.placed.count, 2 + i);
        assert_int_equal(strstr(scratch_take_errors(), "win The Gate") != NULL, !i);
        cutting_free(&cutting);
        layout_destroy(layouts[i]);
    }
}

static void other_text_is_refused_and_a_bad_entry_left_out(void **state) {
    (void)state;
    static const char *const others[][2] = {{"Dear Gran,", "no `units` or `things`"},
                                            {"- milk\n- eggs", "no `units` or `things`"},
                                            {"units: [", "clipboard:"},
                                            {"\xff\xd8\xff", "clipboard"},
                                            {"units: 3", "units"},
                                            {"teams: [3]", "team"},
                                            {"{units: [], colour: red}", "colour"},
                                            {"{format: 99, units: []}", "newer Fracas"}};
    Layout *layout = lay_out(EMPTY);
    Cutting cutting;
    for (int i = 0; i < COUNT_OF(others); i++) {
        assert_false(read_text(&cutting, layout, others[i][0]));
        assert_contains(scratch_take_errors(), others[i][1]);
    }
    assert_true(read_text(&cutting, layout,
                          "- {unit: gone, at: [0, 0]}\n- {unit: gone, at: [0, 1]}\n"
                          "- {unit: archer, at: [9, 0], facing: 180, count: 4}\n"
                          "- {unit: archer, at: [0, 9], count: 20000}"));
    assert_int_equal(scratch_errors()->messages.count, 3);
    const char *told = scratch_take_errors();
    assert_contains(told, "clipboard:1:10: unit: there is no unit 'gone'");
    assert_contains(told, "limit of 20000");
    assert_int_equal(cutting_cost(&cutting), 4 * fight_kind("archer")->cost);
    assert_near(cutting.placed.items[0].facing, 0, 1e-5);
    cutting_free(&cutting);
    layout_destroy(layout);
}

static void a_formation_is_an_army_file_that_keeps_its_name(void **state) {
    (void)state;
    Arena *arena = scratch_arena();
    Layout *layout =
        lay_out("teams: [{units: []}, {units: [{unit: archer, at: [5, 0], count: 3}]}]");
    layout_select_all(layout, true);
    const char *path = album_path("kept", " Ёж: \"50%s\" ", arena);
    assert_true(album_keep(layout, path, scratch_errors()));
    Blocks blocks = {0};
    army_read(fight_catalog(), path, &blocks, arena, scratch_errors());
    assert_int_equal(blocks.count, 3);
    assert_string_equal(album_path("kept", "ёЖ: \"50%S\"", arena), path);
    assert_null(album_path("kept", "  ", arena));

    scratch_write("kept/Broken.yaml", "units: [");
    Album album = {0};
    album_load(&album, fight_catalog(), "kept");
    assert_true(album.kept.items[0].faulty && !album.kept.items[1].faulty);
    assert_string_equal(album.kept.items[1].name, "Ёж: \"50%s\"");
    assert_null(album_rename(path, "broken", arena, scratch_errors()));
    assert_contains(scratch_take_errors(), "Broken already");
    assert_false(album_is_stale(&album, "kept"));
    path = album_rename("kept/Broken.yaml", "../BROKEN", arena, scratch_errors());
    assert_string_equal(path_folder(arena, path), "kept");
    assert_true(album_is_stale(&album, "kept"));
    assert_string_equal(scratch_read(album_discard(path, "bin", arena, scratch_errors())),
                        "units: [");
    assert_false(file_exists(path));
    album_free(&album);
    array_free(&blocks);
    layout_destroy(layout);
}

// Its file, which must load.
static const char *saved(const Layout *layout) {
    Arena *arena = scratch_arena();
    battle_def_save(layout_battle(layout, arena), "battle.yaml", scratch_errors());
    battle_def_load(fight_catalog(), "battle.yaml", arena, scratch_errors());
    assert_string_equal(scratch_take_errors(), "");
    return scratch_read("battle.yaml");
}

static Vec2 random_place(Rng *dice) {
    float x = rng_range(dice, -24, 24);
    return (Vec2){{x, rng_range(dice, -14, 14)}};
}

static void edit_at_random(Layout *layout, Rng *dice, const char **clipboard) {
    static const char *const maps[] = {"flat", "islands", "bridge", "stacks", "tarn"};
    const UnitDef *roster[] = {fight_kind("archer"), fight_kind("knight"), fight_kind("clubman")};
    Destination to = {.at = random_place(dice)};
    to.turn = DEGREES(15) * (float)rng_below(dice, 24);
    to.team = rng_below(dice, layout->plan.team_count);
    for (int i = 0; i < layout->plan.placed.count; i++)
        layout->plan.placed.items[i].selected = rng_below(dice, 3) == 0;
    const char *copy = cutting_write(layout, scratch_arena());
    Cutting kept;
    Refusal why;
    switch (rng_below(dice, 14)) {
    case 0:
        layout_remove(layout, false);
        // fall through
    case 1:
        *clipboard = copy ? copy : *clipboard;
        break;
    case 2:
        if (copy) assert_true(album_keep(layout, "kept.yaml", scratch_errors()));
        break;
    case 3:
    case 4:
        assert_true(
            album_read(&kept, layout->catalog, "kept.yaml", &layout->arena, scratch_errors()));
        place(layout, &kept, to);
        break;
    case 5:
        // Far goals, which a paste may turn off the map.
        to.at = glms_vec2_mul(glms_vec2_normalize(to.at), layout->plan.battle.map.def->size);
        layout_order(layout, (Order){ORDER_MOVE_TO, glms_vec2_scale(to.at, 0.49f)});
        break;
    case 6:
        layout_move(layout, (Motion){.shift = glms_vec2_scale(to.at, 0.1f), .turn = to.turn});
        layout_mirror(layout, &why);
        break;
    case 7:
        layout_set_map(layout, catalog_find(layout->catalog, &map_schema,
                                            maps[rng_below(dice, COUNT_OF(maps))]));
        break;
    case 8:
        layout_set_team_count(layout, 2 + rng_below(dice, 3));
        if (rng_below(dice, 4) == 0) formation_surprise(layout, roster, COUNT_OF(roster), dice);
        break;
    case 9:
        layout_undo(layout);
        // fall through
    case 10:
        layout_undo(layout);
        break;
    case 11:
        layout_redo(layout);
        break;
    default:
        paste(layout, *clipboard, to);
    }
}

static void random_edits_undo_to_the_first_file_and_always_load(void **state) {
    (void)state;
    int pasted = 0;
    for (int seed = 1; seed <= check_cases(6, 150); seed++) {
        Rng dice = rng_make((uint64_t)seed, 0);
        Layout *layout = lay_out(
            "{teams: [{units: [{unit: spearman, at: [-12, 0], count: 4, group: van}]}, {units: "
            "[{unit: {extends: giant, health: 50}, at: [12, 0]}]}], things: [{thing: keg, at: "
            "[-15, "
            "3]}], script: [{time: 1, group: van, order: hold}, {time: 2, unit: 4, kill: true}]}");
        const char *first = saved(layout), *clipboard = copy_all(PATROL);
        scratch_write("kept.yaml", "%s", clipboard);
        for (int step = 0; step < 50; step++) {
            edit_at_random(layout, &dice, &clipboard);
            saved(layout);
        }
        pasted += layout->plan.placed.count > 6;
        const char *last = saved(layout);
        int steps = 0;
        while (layout_undo(layout))
            steps++;
        assert_string_equal(saved(layout), first);
        while (steps--)
            assert_true(layout_redo(layout));
        assert_string_equal(saved(layout), last);
        layout_destroy(layout);
    }
    assert_at_least(pasted, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_copy_faces_the_enemy_with_its_orders_and_props),
        scratch_test(several_armies_keep_their_teams_and_their_own_units),
        scratch_test(nobody_is_pasted_across_the_line_or_sent_into_the_void),
        scratch_test(a_level_keeps_its_roster_and_budget),
        scratch_test(a_locked_unit_is_pasted_only_where_it_has_stood),
        scratch_test(other_text_is_refused_and_a_bad_entry_left_out),
        scratch_test(a_formation_is_an_army_file_that_keeps_its_name),
        scratch_test(random_edits_undo_to_the_first_file_and_always_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Editing a layout, and its history.
#include "app/place/formation.h"
#include "app/place/occupancy.h"
#include "base/save.h"
#include "tests/support/fight.h"

#define EMPTY_TEAMS "teams: [{units: []}, {units: []}]"

static BattleDef *parse(const char *text, Arena *arena) {
    Errors errors = {0};
    BattleDef *def = battle_def_parse(fight_catalog(), "test", text, arena, &errors);
    if (!def) fail_msg("%s", errors.messages.items[0]);
    errors_free(&errors);
    return def;
}

static Layout *lay_out(const char *text) {
    Arena arena = {0};
    const BattleDef *def = parse(text, &arena);
    return layout_create(fight_catalog(), def, &arena);
}

// The layout as it would be read back from its file.
static const BattleDef *saved(const Layout *layout, Arena *arena) {
    return parse(save_text(&battle_schema, layout_battle(layout, arena), (SaveOptions){0}, arena),
                 arena);
}

static Refusal add(Layout *layout, Placed placed) {
    Refusal why;
    int added = layout_add(layout, &(Placeds){&placed, 1, 1}, false, &why);
    assert_int_equal(added, why == REFUSAL_NONE);
    return why;
}

static Refusal put(Layout *layout, float x, float y) {
    Vec2 at = {{x, y}};
    return add(layout, (Placed){.unit = fight_kind("clubman"),
                                .team = layout_team_at(layout, at, 0),
                                .at = at,
                                .facing = layout_facing(layout, at)});
}

static void refuses_what_cannot_stand(void **state) {
    (void)state;
    Layout *layout = lay_out("{map: islands, " EMPTY_TEAMS "}");
    layout->plan.battle.budget = 2 * fight_kind("clubman")->cost;
    assert_int_equal(put(layout, -2, 0), REFUSAL_NO_GROUND);
    assert_int_equal(put(layout, -10, 0), REFUSAL_NONE);
    assert_int_equal(put(layout, -10.1f, 0), REFUSAL_NO_ROOM);
    assert_int_equal(add(layout, (Placed){.thing = thing_default(THING_WALL), .at = {{-10, 0}}}),
                     REFUSAL_NO_ROOM);
    assert_int_equal(put(layout, -12, 0), REFUSAL_NONE);
    assert_int_equal(put(layout, -14, 0), REFUSAL_BUDGET);
    assert_int_equal(put(layout, 14, 0), REFUSAL_NONE);
    assert_int_equal(layout->past.count, 3);
    layout_destroy(layout);
}

static void undo_and_redo_retrace_every_step(void **state) {
    (void)state;
    Layout *layout = lay_out(EMPTY_TEAMS);
    assert_int_equal(put(layout, 0.05f, 0), REFUSAL_ON_THE_LINE);
    put(layout, -3, 0);
    put(layout, 3, 0);
    layout->saved_revision = layout->plan.revision;
    assert_int_equal(layout_set_map(layout, catalog_find(fight_catalog(), &map_schema, "islands")),
                     2);
    assert_true(layout_is_unsaved(layout));
    assert_true(layout_undo(layout));
    assert_false(layout_is_unsaved(layout));
    assert_string_equal(layout->plan.battle.map.def->info.id, "flat");
    assert_true(layout_undo(layout));
    assert_int_equal(layout_totals(layout, 1).units, 0);
    assert_true(layout_redo(layout));
    assert_int_equal(layout_totals(layout, 1).units, 1);
    assert_true(layout_undo(layout));
    put(layout, 5, 5);
    assert_true(layout_is_unsaved(layout));
    assert_false(layout_redo(layout));
    layout_destroy(layout);
}

static void history_forgets_only_the_oldest(void **state) {
    (void)state;
    Layout *layout = lay_out(EMPTY_TEAMS);
    for (int i = 0; i < LAYOUT_UNDO_STEPS + 7; i++)
        put(layout, -5, (float)i - 100);
    while (layout_undo(layout))
        continue;
    assert_int_equal(layout->plan.placed.count, 7);
    layout_destroy(layout);
}

static void a_selection_moves_whole_or_not_at_all(void **state) {
    (void)state;
    Layout *layout = lay_out(EMPTY_TEAMS);
    put(layout, -4, -1);
    put(layout, -4, 1);
    layout_select_all(layout, true);
    put(layout, -8, 1);
    assert_int_equal(layout_move(layout, (Motion){.shift = {{-4, 0}}}), REFUSAL_NO_ROOM);
    assert_near(layout->plan.placed.items[0].at.x, -4, 0);
    assert_int_equal(layout_move(layout, (Motion){.turn = PI / 2}), REFUSAL_NONE);
    assert_near(layout->plan.placed.items[0].at.x, -3, 1e-5);
    assert_near(layout->plan.placed.items[0].facing, PI / 2, 1e-5);
    assert_int_equal(layout_move(layout, (Motion){.flip = true}), REFUSAL_NONE);
    assert_near(layout->plan.placed.items[0].facing, -PI / 2, 1e-5);
    layout_order(layout, (Order){ORDER_MOVE_TO, {{10, 10}}});
    assert_near(layout->plan.placed.items[0].order.move_to.x, 11, 1e-5);
    Refusal why;
    assert_int_equal(layout_mirror(layout, &why), 2);
    assert_int_equal(layout->plan.placed.items[3].team, 1);
    assert_near(layout->plan.placed.items[3].order.move_to.x, -11, 1e-5);
    assert_int_equal(layout_move(layout, (Motion){.shift = {{20, 0}}}), REFUSAL_NONE);
    assert_int_equal(layout_totals(layout, 1).units, 4);
    layout_destroy(layout);
}

static void scripts_and_objectives_follow_their_units(void **state) {
    (void)state;
    Layout *layout = lay_out("teams:\n"
                             "- units: [{unit: clubman, at: [5, 0], count: 2}]\n"
                             "  objective: {kind: kill_unit, unit: 3}\n"
                             "- units: [{unit: archer, at: [-5, 0], count: 2}]\n"
                             "script: [{time: 1, unit: 0, count: 4, kill: true}]\n");
    Arena arena = {0};
    assert_int_equal(layout->plan.left_team, 1);
    assert_int_equal(saved(layout, &arena)->teams.items[0].units.items[0].count, 2);
    put(layout, 9, 0);
    const BattleDef *def = saved(layout, &arena);
    assert_int_equal(def->teams.items[0].objective.unit, 4);
    assert_int_equal(def->script.count, 2);
    assert_int_equal(def->script.items[1].unit, 3);
    assert_int_equal(def->script.items[1].count, 2);
    layout_clear_team(layout, 1);
    def = saved(layout, &arena);
    assert_int_equal(def->teams.items[0].objective.kind, OBJECTIVE_KILL_ALL);
    assert_int_equal(def->script.count, 1);
    arena_free(&arena);
    layout_destroy(layout);
}

static void a_grab_follows_its_thing_and_goes_with_it(void **state) {
    (void)state;
    Layout *layout = lay_out(
        "map: flat\nthings: [{kind: crate, at: [0, 3]}, {kind: crate, at: [0, 6]}, {kind: crate, "
        "at: [0, 9]}]\n"
        "teams: [{units: [{unit: clubman, at: [5, 0]}]}, {units: [{unit: clubman, at: [-5, 0]}]}]\n"
        "script: [{grab: {thing: 1, to: [0, 6, 3]}}]\n");
    Arena arena = {0};
    for (int erased = 1; erased <= 2; erased++) {
        layout->plan.placed.items[2].selected = true;
        layout_remove(layout, false);
        const BattleDef *def = saved(layout, &arena);
        assert_int_equal(layout_lost_cues(layout), erased - 1);
        if (erased == 1) assert_near(def->things.items[def->script.items[0].grab.thing].at.y, 6, 0);
    }
    arena_free(&arena);
    layout_destroy(layout);
}

static void scripts_follow_mounts_and_spawned_units_too(void **state) {
    (void)state;
    Layout *layout = lay_out("teams:\n"
                             "- units: [{unit: clubman, at: [5, 0]}]\n"
                             "- units: [{unit: lancer, at: [-5, 0]}]\n"
                             "- {name: Late}\n"
                             "script:\n"
                             "- {unit: 2, kill: true}\n"
                             "- {time: 1, team: Late, spawn: {unit: monk, at: [0, 9]}}\n"
                             "- {time: 2, unit: 3, control: {move: [1, 0]}}\n"
                             "- {when: {team: 1, alive_below: 1}, message: Down}\n");
    Arena arena = {0};
    assert_true(layout_has_army(layout, 2));
    assert_int_equal(add(layout, (Placed){.unit = fight_kind("lancer"), .at = {{12, 0}}}), 0);
    const BattleDef *def = saved(layout, &arena);
    assert_int_equal(def->script.count, 4);
    assert_int_equal(def->script.items[0].unit, 4);
    assert_int_equal(def->script.items[2].unit, 5);
    assert_int_equal(layout_lost_cues(layout), 0);

    layout_set_team_count(layout, 2);
    assert_int_equal(saved(layout, &arena)->script.count, 2);
    assert_int_equal(layout_lost_cues(layout), 2);
    layout_undo(layout);

    Errors errors = {0};
    Catalog *reloaded = catalog_load((const char *[]){SOURCE_DIR "/data"}, 1, &errors);
    assert_true(layout_rebind(layout, reloaded));
    assert_ptr_equal(layout_battle(layout, &arena)->script.items[1].spawn.unit.def,
                     catalog_find(reloaded, &unit_schema, "monk"));
    arena_free(&arena);
    layout_destroy(layout);
    catalog_destroy(reloaded);
}

static void a_level_keeps_its_enemy_and_its_side(void **state) {
    (void)state;
    Layout *layout = lay_out("teams: [{units: []}, {units: [{unit: archer, at: [9, 0]}]}]");
    layout->only_team = 0;
    layout->plan.placed.items[0].fixed = true;
    assert_int_equal(put(layout, 5, 0), REFUSAL_ENEMY_SIDE);
    assert_int_equal(layout_clear_team(layout, 1), 0);
    layout_select_all(layout, true);
    assert_int_equal(layout_remove(layout, false), 0);
    layout_destroy(layout);
}

static void surprises_are_sound_on_every_map(void **state) {
    (void)state;
    const UnitDef *roster[] = {fight_kind("clubman"), fight_kind("archer"), fight_kind("monk")};
    Rng dice = rng_make(1, 0);
    for (int i = 0; i < catalog_count(fight_catalog(), &map_schema); i++) {
        Layout *layout = lay_out("{budget: 900, " EMPTY_TEAMS "}");
        const MapDef *map = catalog_at(fight_catalog(), &map_schema, i);
        layout_set_map(layout, map);
        formation_surprise(layout, roster, COUNT_OF(roster), &dice);
        for (int team = 0; team < 2; team++)
            if (!layout_totals(layout, team).units || layout_totals(layout, team).cost > 900)
                fail_msg("team %d costs %d on %s", team, layout_totals(layout, team).cost,
                         map->name);
        Arena arena = {0};
        saved(layout, &arena);
        layout_set_team_count(layout, MAX_TEAMS);
        formation_surprise(layout, roster, COUNT_OF(roster), &dice);
        assert_int_equal(saved(layout, &arena)->teams.count, MAX_TEAMS);
        assert_at_least(layout->plan.placed.count, 2);
        arena_free(&arena);
        layout_destroy(layout);
    }
}

static void a_surprise_spends_nothing_on_units_too_wide_for_the_map(void **state) {
    (void)state;
    const UnitDef *roster[] = {fight_kind("crab"), fight_kind("crab"), fight_kind("clubman")};
    Layout *layout = lay_out("{map: stacks, budget: 300, " EMPTY_TEAMS "}");
    assert_false(placement_fits(layout->plan.battle.map.def, roster[0]));
    Rng dice = rng_make(1, 0);
    for (int i = 0; i < 10; i++) {
        formation_surprise(layout, roster, COUNT_OF(roster), &dice);
        assert_at_least(layout_totals(layout, 0).units, 1);
    }
    layout_destroy(layout);
}

static void a_new_map_leaves_a_battle_that_loads(void **state) {
    (void)state;
    for (int i = 0; i < catalog_count(fight_catalog(), &map_schema); i++) {
        Layout *layout =
            lay_out("teams:\n"
                    "- units: [{unit: clubman, at: [-7, 0], order: {move_to: [190, 190]}}]\n"
                    "  objective: {kind: hold, at: [190, 0]}\n"
                    "- units: [{unit: catapult, at: [7, 0]}]\n");
        layout_set_map(layout, catalog_at(fight_catalog(), &map_schema, i));
        add(layout, (Placed){.unit = fight_kind("catapult"), .at = {{-12, 0}}});
        Arena arena = {0};
        assert_int_equal(saved(layout, &arena)->teams.count, 2);
        arena_free(&arena);
        layout_destroy(layout);
    }
}

static void a_huge_drag_is_cut_short(void **state) {
    (void)state;
    Placeds out = {0};
    Placed model = {.unit = fight_kind("clubman")};
    formation_block(&model, (Vec2){{0, 0}}, (Vec2){{1e12f, 1e12f}}, &out);
    assert_int_equal(out.count, FORMATION_MOST);
    array_free(&out);
}

static Placed any_placed(const Layout *layout, Rng *rng) {
    static const char *const ids[] = {"gnome", "clubman", "lancer", "mammoth"};
    Placed placed = {.unit = fight_kind(ids[rng_below(rng, COUNT_OF(ids))])};
    if (!rng_below(rng, 4)) {
        placed = (Placed){.thing = thing_default(THING_WALL)};
        placed.thing.size.x = rng_range(rng, 0.2f, 3);
        placed.thing.size.y = rng_range(rng, 0.2f, rng_below(rng, 8) ? 3 : 30);
    }
    placed.at.x = rng_range(rng, -25, 25);
    placed.at.y = rng_range(rng, -25, 25);
    placed.facing = rng_range(rng, -PI, PI);
    layout_settle(layout, &placed);
    return placed;
}

static void neighbours_block_just_as_everybody_would(void **state) {
    (void)state;
    enum { STANDING = 150, TRIES = 6000 };
    Layout *layout = lay_out("{" EMPTY_TEAMS "}");
    Rng rng = rng_make(1, 0);
    Placed standing[STANDING];
    Occupancy taken = occupancy_make(STANDING);
    for (int i = 0; i < STANDING; i++) {
        standing[i] = any_placed(layout, &rng);
        occupancy_add(&taken, &standing[i]);
    }
    int refused = 0;
    for (int i = 0; i < TRIES; i++) {
        Placed newcomer = any_placed(layout, &rng);
        bool blocked = false;
        for (int k = 0; k < STANDING; k++)
            blocked |= placed_overlap(&newcomer, &standing[k]);
        assert_int_equal(occupancy_blocks(&taken, &newcomer), blocked);
        refused += blocked;
    }
    assert_between(refused, 0.2 * TRIES, 0.8 * TRIES);
    occupancy_free(&taken);
    layout_destroy(layout);
}

static void one_drag_places_an_army_of_thousands(void **state) {
    (void)state;
    Layout *layout = lay_out("{" EMPTY_TEAMS "}");
    Placeds block = {0};
    formation_block(&(Placed){.unit = fight_kind("clubman")}, (Vec2){{-5, -60}}, (Vec2){{-40, 60}},
                    &block);
    Refusal why;
    assert_at_least(block.count, 2500);
    assert_int_equal(layout_add(layout, &block, false, &why), block.count);
    assert_int_equal(layout_add(layout, &block, false, &why), 0);
    layout_select_all(layout, true);
    assert_int_equal(layout_mirror(layout, &why), block.count);
    array_free(&block);
    layout_destroy(layout);
}

static void neutrals_groups_and_conditions_outlast_any_edit(void **state) {
    (void)state;
    Layout *layout =
        lay_out("teams:\n- {}\n- units: [{unit: clubman, at: [9, 0], count: 2, group: camp}]\n"
                "- {neutral: peaceful, units: [{unit: piglet, at: [-3, 9]}]}\n"
                "things: [{thing: keg, at: [3, 3]}]\nscript:\n"
                "- {when: {unit: 2, dies: true}, name: grief, group: camp, order: hold}\n"
                "- {when: {cue: grief}, break: keg}\n");
    assert_true(layout->plan.line && layout->plan.team_count == 2);
    assert_int_equal(put(layout, -9, 0), REFUSAL_NONE);
    assert_int_equal(layout_set_team_count(layout, 3), 0);
    Arena arena = {0};
    const BattleDef *def = saved(layout, &arena);
    assert_int_equal(def->teams.count, 4);
    assert_true(def->teams.items[3].neutral == NEUTRAL_PEACEFUL &&
                def->teams.items[3].units.count == 1);
    assert_string_equal(def->teams.items[1].units.items[1].group, "camp");
    assert_int_equal(def->script.items[0].when.unit, 3);
    assert_int_equal(layout_lost_cues(layout), 0);
    layout_select_all(layout, true);
    assert_int_equal(layout_remove(layout, false), 4);
    assert_int_equal(saved(layout, &arena)->teams.items[3].units.count, 1);
    assert_int_equal(layout_lost_cues(layout), 2);
    arena_free(&arena);
    layout_destroy(layout);
}

static void things_are_placed_and_kept_only_while_their_cover_is_within_the_limit(void **state) {
    (void)state;
    Layout *layout = lay_out(
        "{" EMPTY_TEAMS ", map: {size: [100, 100]},\n"
        " things: [{kind: area, size: [1000, 1000, 1]}, {kind: area, size: [1000, 1000, 1]}]}");
    Arena arena = {0};
    const MapDef *largest = parse("{" EMPTY_TEAMS ", map: {size: [1000, 1000]}}", &arena)->map.def;
    assert_false(layout_map_suits(&layout->plan, largest));
    assert_int_equal(layout_set_map(layout, largest), 1);
    assert_int_equal(saved(layout, &arena)->things.count, 1);
    Placed crate = {.thing = thing_default(THING_CRATE), .at = {{499, 499}}, .height = 5};
    assert_int_equal(add(layout, crate), REFUSAL_FULL);
    layout_destroy(layout);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(refuses_what_cannot_stand),
        cmocka_unit_test(undo_and_redo_retrace_every_step),
        cmocka_unit_test(history_forgets_only_the_oldest),
        cmocka_unit_test(a_selection_moves_whole_or_not_at_all),
        cmocka_unit_test(scripts_and_objectives_follow_their_units),
        cmocka_unit_test(a_grab_follows_its_thing_and_goes_with_it),
        cmocka_unit_test(scripts_follow_mounts_and_spawned_units_too),
        cmocka_unit_test(neutrals_groups_and_conditions_outlast_any_edit),
        cmocka_unit_test(a_level_keeps_its_enemy_and_its_side),
        cmocka_unit_test(surprises_are_sound_on_every_map),
        cmocka_unit_test(a_surprise_spends_nothing_on_units_too_wide_for_the_map),
        cmocka_unit_test(a_new_map_leaves_a_battle_that_loads),
        cmocka_unit_test(a_huge_drag_is_cut_short),
        cmocka_unit_test(neighbours_block_just_as_everybody_would),
        cmocka_unit_test(one_drag_places_an_army_of_thousands),
        cmocka_unit_test(things_are_placed_and_kept_only_while_their_cover_is_within_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

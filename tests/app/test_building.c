// What the map editor builds, and the fights that try it.
#include "app/mapmaker/building.h"
#include "app/mapmaker/ground/walk_map.h"
#include "app/mapmaker/trial.h"
#include "render/canvas.h"
#include "tests/app/drawing_board.h"

static void every_model_can_be_dragged_out_in_every_way(void **state) {
    (void)state;
    assert_at_least(board_model_count(), 30);
    for (int i = 0; i < board_model_count(); i++) {
        Blueprint blueprint;
        board_start(&blueprint, NULL);
        Item model = board_model_at(i);
        Items built = {0};
        building_line(&model, AT(3, 3), AT(3, 3), &built);
        building_line(&model, AT(-30, -20), AT(-9, -13), &built);
        building_ring(&model, AT(10, 10), AT(30, 25), &built);
        building_fill(&model, AT(-30, 25), AT(-10, 10), 7, &built);
        const char *refusal = board_put(&blueprint, NO_ITEM, &built);
        if (refusal) fail_msg("%s: %s", item_title(&model), refusal);
        assert_at_least(blueprint.design.items.count, 7);
        blueprint_free(&blueprint);
    }
}

// Whether a solid stands at a place, as high as a man's chest.
static const ThingDef *solid_at(const MapDef *map, float x, float y) {
    for (int i = 0; i < map->things.count; i++)
        if (!map_has_headroom(&map->footprints[i], 1, v3(x, y, 1), 0.01f, 0.1f))
            return &map->things.items[i];
    return NULL;
}

// A yard about (20, 0), with `gate` in its west wall unless that is NULL.
static void build_fort(Blueprint *blueprint, const Item *gate) {
    Item wall = board_thing("stone-wall");
    Items built = {0};
    board_start(blueprint, NULL);
    building_ring(&wall, AT(13, -7), AT(27, 7), &built);
    assert_null(board_put(blueprint, NO_ITEM, &built));
    blueprint_set_zone(blueprint, 0, (Deployment){AT(2, 0), AT(8, 10)}, NULL);
    blueprint_set_zone(blueprint, 1, (Deployment){AT(22, 0), AT(6, 10)}, NULL);
    if (!gate) return;
    assert_true(building_let_in(gate, blueprint->design.items.items[3], AT(13, 1), &built));
    assert_null(board_put(blueprint, 3, &built));
}

static void a_ring_of_walls_has_no_chink_and_a_gate_takes_its_own_width(void **state) {
    (void)state;
    const Item gates[] = {board_thing("wooden-gate"), board_decor("gatehouse")};
    for (int i = 0; i < COUNT_OF(gates); i++) {
        Blueprint blueprint;
        build_fort(&blueprint, &gates[i]);
        const MapDef *map = board_saved(&blueprint);
        for (int step = -145; step <= 145; step++) {
            float along = 0.05f * (float)step;
            assert_non_null(solid_at(map, 20 + along, -7));
            assert_non_null(solid_at(map, 20 + along, 7));
            assert_non_null(solid_at(map, 27, along));
            const ThingDef *west = solid_at(map, 13, along);
            assert_non_null(west);
            if (fabsf(fabsf(along - 1) - 2) > 0.04f)
                assert_int_equal(west->breakable, fabsf(along - 1) < 2);
        }
        blueprint_free(&blueprint);
    }
}

// The Access of a man on the top at a place that is `height` up.
static Access access_on(const MapDef *map, Vec2 at, float height) {
    AccessMap access = {0};
    access_ask(&access, map, walk_map_stature(WALKER_NORMAL));
    access_find(&access);
    Access found = ACCESS_NONE;
    for (int i = 0; i < access.strips.count; i++) {
        const AccessStrip *strip = &access.strips.items[i];
        Rect box = {strip->corner.x, strip->corner.y, strip->size.x, strip->size.y};
        if (rect_has(box, at) && fabsf(strip->corner.z - height) < 0.2f) found = strip->access;
    }
    access_free(&access);
    return found;
}

static void a_man_climbs_the_stairs_to_a_rampart_and_the_ramp_of_a_lookout(void **state) {
    (void)state;
    Blueprint blueprint;
    board_start(&blueprint, NULL);
    Item rampart = board_thing("rampart"), stairs = board_thing("stairs"),
         lookout = board_decor("lookout");
    Items built = {0};
    building_line(&rampart, AT(0, -8), AT(0, 8), &built);
    building_line(&lookout, AT(0, 25), AT(0, 25), &built);
    assert_null(board_put(&blueprint, NO_ITEM, &built));
    assert_int_equal(access_on(board_saved(&blueprint), AT(0.1f, 6.1f), 2), ACCESS_CUT_OFF);
    building_line(&stairs, AT(-6, 0), AT(-1, 0), &built);
    assert_null(board_put(&blueprint, NO_ITEM, &built));
    const MapDef *map = board_saved(&blueprint);
    assert_int_equal(access_on(map, AT(0.1f, 6.1f), 2), ACCESS_OPEN);
    assert_int_equal(access_on(map, AT(0.1f, 25.1f), 2.5f), ACCESS_OPEN);
    blueprint_free(&blueprint);
}

static void a_trial_breaks_the_gate_and_draws_blood(void **state) {
    (void)state;
    Item gate = board_thing("wooden-gate");
    Blueprint blueprint;
    build_fort(&blueprint, &gate);
    const MapDef *map = board_saved(&blueprint);
    for (int seed = 1; seed <= check_cases(1, 6); seed++) {
        const BattleDef *def =
            trial_battle(fight_catalog(), map, seed, scratch_arena(), scratch_errors());
        assert_int_equal(def->teams.items[0].units.items[0].order.kind, ORDER_ATTACK);
        assert_int_equal(def->teams.items[1].units.items[0].order.kind, ORDER_HOLD);
        Battle *battle = battle_create(def, (BattleOptions){.threads = 1});
        int broken = 0;
        const Result *result = battle_result(battle);
        while (result->reason == REASON_NONE && !(broken && result->teams[0].damage_dealt > 0)) {
            battle_tick(battle);
            const Events *events = &battle_field(battle)->events;
            for (int i = 0; i < events->count; i++)
                if (events->items[i].type == EVENT_SMASH) broken = events->items[i].tick;
        }
        print_message("seed %d: the gate fell after %.1f s\n", seed, (float)broken * TICK_SECONDS);
        assert_between((float)broken * TICK_SECONDS, 3, 60);
        assert_true(result->teams[0].damage_dealt > 0);
        battle_destroy(battle);
    }
    blueprint_free(&blueprint);
}

static void a_trial_finds_footing_on_every_map_or_says_why_not(void **state) {
    (void)state;
    for (int i = 0; i < catalog_count(fight_catalog(), &map_schema); i++) {
        const MapDef *map = catalog_at(fight_catalog(), &map_schema, i);
        const BattleDef *def =
            trial_battle(fight_catalog(), map, 1, scratch_arena(), scratch_errors());
        assert_string_equal(scratch_take_errors(), "");
        for (int team = 0; team < 2; team++) {
            const TeamDef *army = &def->teams.items[team];
            assert_at_least(army->units.count, 4);
            for (int k = 0; k < army->units.count; k++) {
                Vec2 at = army->units.items[k].at;
                assert_true(map_in_zone(map, team, at) && !isnan(map_ground(map, at.x, at.y)));
            }
        }
    }
    MapDef shared = *blueprint_fresh_map(0, scratch_arena());
    shared.zones.items[1] = shared.zones.items[0];
    const TeamDef *armies =
        trial_battle(fight_catalog(), &shared, 1, scratch_arena(), scratch_errors())->teams.items;
    for (int i = 0; i < armies[0].units.count; i++)
        for (int k = 0; k < armies[1].units.count; k++)
            assert_true(glms_vec2_distance(armies[0].units.items[i].at,
                                           armies[1].units.items[k].at) > 0.5f);
    MapDef drowned = *blueprint_fresh_map(0, scratch_arena());
    drowned.water = 2;
    assert_null(trial_battle(fight_catalog(), &drowned, 1, scratch_arena(), scratch_errors()));
    assert_contains(scratch_take_errors(), "Red has no dry, level ground");
}

static void every_shipped_mover_moves_on_level_ground(void **state) {
    (void)state;
    for (int i = 0; i < catalog_count(fight_catalog(), &thing_model_schema); i++) {
        const ThingDef *model = catalog_at(fight_catalog(), &thing_model_schema, i);
        if (!model->moves || model->category != CATEGORY_MOVING) continue;
        Fight *fight = fight_start(
            fight_parse("{things: [{thing: %s}], teams: [{units: [{unit: {}, at: [40, 0]}]}]}",
                        model->info.id),
            1);
        Pose first, now;
        world_thing_pose(fight->field->world, fight->field->physics, 0, &first);
        Vec3 rim = v3(0, -model->size.y / 2, 0);
        float most = 0;
        while (fight_seconds(fight) < 2.5f && fight_tick(fight)) {
            assert_true(world_thing_pose(fight->field->world, fight->field->physics, 0, &now));
            most = maxf(most, v3_distance(pose_point(first, rim), pose_point(now, rim)));
        }
        if (most < 1) fail_msg("%s moved %g m", model->info.id, most);
        fight_end(fight);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_model_can_be_dragged_out_in_every_way),
        scratch_test(a_ring_of_walls_has_no_chink_and_a_gate_takes_its_own_width),
        scratch_test(a_man_climbs_the_stairs_to_a_rampart_and_the_ramp_of_a_lookout),
        scratch_test(a_trial_breaks_the_gate_and_draws_blood),
        scratch_test(a_trial_finds_footing_on_every_map_or_says_why_not),
        scratch_test(every_shipped_mover_moves_on_level_ground)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

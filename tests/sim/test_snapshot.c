// Assets and snapshots, against the battles that they are taken from.
#include "sim/snapshot/snapshot.h"
#include "tests/support/fight.h"

#include <string.h>

static void every_shipped_unit_rests_on_the_ground_with_all_its_figures(void **state) {
    (void)state;
    Assets *assets = assets_create(NULL);
    for (int i = 0; i < catalog_count(fight_catalog(), &unit_schema); i++) {
        const UnitDef *def = catalog_at(fight_catalog(), &unit_schema, i);
        int index = assets_add_kind(assets, def);
        const KindAsset *kind = &assets->kinds.items[index];
        assert_int_equal(assets_add_kind(assets, def), index);
        assert_int_equal(kind->figures.count, unit_def_head_count(def));
        assert_at_least(kind->pieces.count, kind->parts.count);
        const Pose *rest =
            assets->poses.items + assets->figures.items[kind->figures.first].first_pose;
        assert_at_least(quat_rotate(rest[kind->torso].rotation, V3_UP).z, 0.8);
        for (int body = 0; body < kind->parts.count; body++)
            assert_between(rest[body].position.z, 0, 3 + kind->height);
    }
    assets_destroy(assets);
}

static void past_a_million_pieces_kinds_are_bare(void **state) {
    (void)state;
    Assets *assets = assets_create(NULL);
    UnitDef twin = *fight_kind("swordsman");
    int dressed = assets_add_kind(assets, fight_kind("swordsman"));
    array_reserve(&assets->pieces, 1000000);
    assets->pieces.count = 1000000;
    int bare = assets_add_kind(assets, &twin);
    const KindAsset *kinds = assets->kinds.items;
    assert_between(kinds[bare].pieces.count, kinds[bare].parts.count,
                   kinds[dressed].pieces.count - 5);
    assets_destroy(assets);
}

static void assets_hold_what_their_units_summon(void **state) {
    (void)state;
    Fight *fight = fight_start(fight_parse("teams:\n"
                                           "- {name: A, units: [{at: [0, 0], unit: {abilities: "
                                           "[{effect: summon, unit: archer}]}}]}\n"
                                           "- {name: B, units: [{at: [15, 0], unit: clubman}]}"),
                               1);
    Assets *assets = assets_create(fight->def);
    fight_run(fight, 4);
    Snapshot snapshot = {0};
    snapshot_take(&snapshot, assets, fight->battle);
    assert_at_least(snapshot.units.count, 3);
    assert_int_equal(snapshot.units.items[2].kind, assets_find_kind(assets, fight_kind("archer")));
    snapshot_free(&snapshot);
    assets_destroy(assets);
    fight_end(fight);
}

static void a_long_name_is_cut_between_characters(void **state) {
    (void)state;
    char name[3 * 60 + 1] = "";
    for (int i = 0; i < 60; i++)
        memcpy(name + 3 * i, "騎", 4);
    UnitDef def = *fight_kind("clubman");
    def.name = name;
    Assets *assets = assets_create(NULL);
    int kind = assets_add_kind(assets, &def);
    assert_int_equal(strlen(assets->kinds.items[kind].name), (ASSET_NAME_SIZE - 1) / 3 * 3);
    assets_destroy(assets);
}

static void snapshots_show_the_simulated_bodies_and_change_nothing(void **state) {
    (void)state;
    Fight *watched = fight_start(fight_scene("skirmish"), 3),
          *alone = fight_start(fight_scene("skirmish"), 3);
    Assets *assets = assets_create(watched->def);
    Snapshot snapshot = {0};
    bool probed[PROBE_KIND_COUNT] = {false};
    while (fight_seconds(watched) < 7) {
        fight_tick(watched);
        fight_tick(alone);
        snapshot_take(&snapshot, assets, watched->battle);
        snapshot_probe(&snapshot, watched->battle);
        for (int i = 0; i < snapshot.probes.count; i++)
            probed[snapshot.probes.items[i].kind] = true;
        for (int i = 1; i < snapshot.missiles.count; i++)
            assert_true(snapshot.missiles.items[i - 1].serial < snapshot.missiles.items[i].serial);
    }
    for (int unit = 0; unit < snapshot.units.count; unit++) {
        const SnapshotUnit *seen = &snapshot.units.items[unit];
        Vec3 head =
            moment_pose(moment_of(&snapshot), unit, assets->kinds.items[seen->kind].head).position;
        assert_at_most(v3_distance(head, fight_point(watched, unit, "head")), 1e-4);
        assert_int_equal(seen->alive, fight_unit(watched, unit)->alive);
    }
    for (int kind = 0; kind < PROBE_KIND_COUNT; kind++)
        assert_true(probed[kind]);
    assert_int_equal(battle_hash(watched->battle), battle_hash(alone->battle));
    snapshot_free(&snapshot);
    assets_destroy(assets);
    fight_end(watched);
    fight_end(alone);
}

static void poses_blend_the_short_way_round(void **state) {
    (void)state;
    Pose from = {V3_ZERO, quat_from_yaw(DEGREES(170))},
         to = {v3(2, 0, 0), quat_from_yaw(DEGREES(-170))};
    Pose middle = pose_blend(from, to, 0.5f);
    assert_near(middle.position.x, 1, 1e-6);
    assert_near(quat_rotate(middle.rotation, V3_X).x, -1, 1e-5);
}

static void threads_share_out_a_crowd(void **state) {
    (void)state;
    Fight *fight = fight_start(fight_parse("teams: [{units: [{unit: archer, at: [-15, 0], count: "
                                           "150}, {unit: flailman, at: [15, 0], count: 150}]}]"),
                               3);
    Assets *assets = assets_create(fight->def);
    Snapshot snapshot = {0};
    snapshot_take(&snapshot, assets, fight->battle);
    assert_int_equal(snapshot.units.count, battle_def_heads(fight->def));
    for (int unit = 0; unit < snapshot.units.count; unit++) {
        int head = assets->kinds.items[snapshot.units.items[unit].kind].head;
        assert_at_most(v3_distance(moment_pose(moment_of(&snapshot), unit, head).position,
                                   fight_point(fight, unit, "head")),
                       1e-4);
    }
    snapshot_free(&snapshot);
    assets_destroy(assets);
    fight_end(fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shipped_unit_rests_on_the_ground_with_all_its_figures),
        cmocka_unit_test(assets_hold_what_their_units_summon),
        cmocka_unit_test(a_long_name_is_cut_between_characters),
        cmocka_unit_test(snapshots_show_the_simulated_bodies_and_change_nothing),
        cmocka_unit_test(poses_blend_the_short_way_round),
        cmocka_unit_test(threads_share_out_a_crowd),
        cmocka_unit_test(past_a_million_pieces_kinds_are_bare),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

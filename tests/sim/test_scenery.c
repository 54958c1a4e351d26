// Things that break, move, hurt and explode, among fighters.
#include "sim/replay/replay.h"
#include "sim/scenery.h"
#include "tests/support/fight.h"
#include "tests/support/scratch.h"

#include <string.h>

// A corridor that one thing can close.
#define CORRIDOR "map: {size: [40, 6]}\n"
#define WALL "{kind: wall, size: [0.4, 6, 2.5], strength: %d}"

static const ThingState *thing(const Fight *fight, int index) {
    return world_thing_state(fight->field->world, index);
}

static float damage_by(const Fight *fight, const char *weapon, int unit) {
    float damage = 0;
    for (const Event *event = fight->events.items;
         event < fight->events.items + fight->events.count; event++)
        if (event->type == EVENT_HIT && event->unit == unit && !strcmp(event->name, weapon))
            damage += event->figures.damage;
    return damage;
}

static void a_hard_fall_breaks_a_platform_under_every_rule_set(void **state) {
    (void)state;
    for (int i = 0; i < 2 * catalog_count(fight_catalog(), &rules_schema); i++) {
        const DefInfo *rules = catalog_at(fight_catalog(), &rules_schema, i / 2);
        Fight *fight = fight_start(
            fight_parse("rules: %s\nthings: [{kind: platform, height: 3, breakable: true}]\n"
                        "teams: [{units: [{unit: knight, at: [0, 0], height: %g}]}]",
                        rules->id, i % 2 ? 12 : 3.6),
            1 + i);
        fight_run_on(fight, 2.5f);
        assert_int_equal(thing(fight, 0)->gone, i % 2);
        assert_int_equal(fight_count(fight, EVENT_SMASH, 0), i % 2);
        assert_int_equal(fight_point(fight, 0, "com").z < 3, i % 2);
        fight_end(fight);
    }
}

static void those_with_no_way_round_break_through(void **state) {
    (void)state;
    const char *const cases[][2] = {
        {"clubman", "classic"},  {"swordsman", "gritty"},
        {"archer", "classic"},   {"spearman", "{extends: classic, blade_physics: false}"},
        {"knight", "brawl"},     {"lancer", "classic"},
        {"giant", "classic"},    {"gnome", "classic"},
        {"musketeer", "classic"}};
    for (int i = 0; i < check_cases(4, 3 * COUNT_OF(cases)); i++) {
        const char *const *one = cases[i % COUNT_OF(cases)];
        Fight *fight = fight_start(
            fight_parse(
                CORRIDOR
                "rules: %s\nthings: [{kind: wall, size: [0.4, 6, 6], strength: 400}]\nteams:\n"
                "- units: [{unit: %s, at: [-6, 0]}]\n"
                "- units: [{unit: {extends: clubman, health: 9999}, at: [4, 0], order: idle}]",
                one[1], one[0]),
            1 + i);
        while (fight_unit(fight, 0)->damage_dealt == 0 && fight_seconds(fight) < 90 &&
               fight_tick(fight)) {
        }
        // A giant may throw his man off the map unhurt.
        bool reached = fight_unit(fight, 0)->damage_dealt > 0 || fight_unit(fight, 0)->kills > 0;
        if (!thing(fight, 0)->gone || !reached)
            fail_msg("%s, %s: %g J of wear in %g s", one[0], one[1], (double)thing(fight, 0)->wear,
                     (double)fight_seconds(fight));
        fight_end(fight);
    }
}

static void those_with_a_way_round_take_it(void **state) {
    (void)state;
    Fight *fight = fight_start(fight_parse("map: {size: [40, 20]}\nthings: [" WALL "]\nteams:\n"
                                           "- units: [{unit: clubman, at: [-4, 0]}]\n"
                                           "- units: [{unit: clubman, at: [4, 0], order: idle}]",
                                           100),
                               1);
    while (fight_unit(fight, 0)->damage_dealt == 0 && fight_tick(fight)) {
    }
    assert_at_most(fight_seconds(fight), 12);
    assert_near(thing(fight, 0)->wear, 0, 0);
    fight_end(fight);
}

static void a_harder_charge_wears_more_and_a_walk_nothing(void **state) {
    (void)state;
    float wear[3];
    for (int i = 0; i < 3; i++) {
        Fight *fight = fight_start(
            fight_parse("things: [" WALL "]\nteams: [{units: [{unit: clubman, at: [-2, 0]}]}]\n"
                        "script: [{unit: 0, control: {move: [0.6, 0]}}, {time: 0.2, unit: 0, "
                        "shove: [%d, 0, 1]}]",
                        1000000, 700 * i),
            1);
        fight_run_on(fight, 2);
        wear[i] = thing(fight, 0)->wear;
        fight_end(fight);
    }
    assert_near(wear[0], 0, 0);
    assert_between(wear[1], 200, 3500); // of which a man at 10 m/s has no more
    assert_at_least(wear[2], 2 * wear[1]);
}

static void falling_pieces_hurt(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(1, 8); seed++) {
        Fight *fight =
            fight_start(fight_parse("things: [{kind: box, name: roof, height: 7, size: [2, 2, 2], "
                                    "breakable: true, pieces: 18}]\n"
                                    "teams: [{units: [{unit: clubman, at: [0, 0], count: 4, "
                                    "spacing: 0.9}]}]\nscript: [{break: roof}]"),
                        seed);
        fight_run_on(fight, 2);
        float damage = 0;
        for (int id = 0; id < 4; id++)
            damage += damage_by(fight, "roof", id);
        assert_between(damage, 5, 600);
        fight_end(fight);
    }
}

static void kegs_set_each_other_off_a_few_at_a_time_and_spare_nobody(void **state) {
    (void)state;
    Fight *fight = fight_start(
        fight_parse(
            "map:\n  things:\n"
            "  - {thing: keg, name: first, at: [-3, 0]}\n"
            "  - {thing: keg, at: [0, -2], count: 6, step: [0, 0.8, 0], explodes: {fuse: 0}}\n"
            "  - {kind: wall, at: [3, 0], size: [0.3, 3, 2], strength: 1000}\n"
            "  - {thing: keg, at: [-3, 9]}\n"
            "teams: [{units: [{unit: clubman, at: [-5, 0]}]}]\nscript: [{time: 0.1, break: "
            "first}]"),
        1);
    int most = 0;
    while (fight_seconds(fight) < 1.5f) {
        int before = fight_count(fight, EVENT_BLAST, NO_OWNER);
        fight_tick(fight);
        most = maxi(most, fight_count(fight, EVENT_BLAST, NO_OWNER) - before);
    }
    assert_int_equal(most, SCENERY_BLASTS_PER_TICK);
    assert_int_equal(fight_count(fight, EVENT_BLAST, NO_OWNER), 7);
    assert_true(thing(fight, 7)->gone);
    assert_false(thing(fight, 8)->gone);
    assert_at_least(damage_by(fight, "first", 0), 10);
    fight_end(fight);
}

static void an_arrow_or_a_fire_sets_a_keg_off(void **state) {
    (void)state;
    Fight *fight =
        fight_start(fight_parse("things: [{thing: keg, at: [5, 0]}, {thing: keg, at: [0, 20]}, "
                                "{thing: bonfire, at: [0, 20]}]\n"
                                "teams: [{units: [{unit: archer, at: [0, 0]}]}]\nscript: [{unit: "
                                "0, control: {aim: [5, 0, 0.5], attack: true}}]"),
                    1);
    fight_run_on(fight, 6);
    assert_true(thing(fight, 0)->gone && thing(fight, 1)->gone);
    fight_end(fight);
}

static void fire_burns_until_it_is_stopped_and_walkers_keep_out(void **state) {
    (void)state;
    Fight *fight =
        fight_start(fight_parse("things:\n- {kind: area, name: pit, at: [0, 9], hurts: "
                                "{per_second: 10, hidden: true}}\n- {thing: bonfire}\nteams:\n"
                                "- units: [{unit: clubman, at: [0, 9], order: idle}, {unit: "
                                "clubman, at: [-5, 0], order: {move_to: [5, 0]}}]\n"
                                "script: [{time: 3, stop: pit}]"),
                    1);
    fight_run_on(fight, 7);
    assert_near(damage_by(fight, "pit", 0), 30, 3);
    assert_near(damage_by(fight, "bonfire", 1), 0, 0);
    assert_at_least(fight_point(fight, 1, "com").x, 4);
    fight_end(fight);
}

static void spikes_hurt_more_than_a_wall(void **state) {
    (void)state;
    float taken[2];
    for (int spiked = 0; spiked < 2; spiked++) {
        Fight *fight = fight_start(
            fight_parse(
                "things: [{kind: wall%s}]\nteams: [{units: [{unit: clubman, at: [-1.3, 0]}]}]\n"
                "script: [{time: 0.2, unit: 0, shove: [350, 0, 0]}]",
                spiked ? ", hurts: {impact: 3}" : ""),
            1);
        fight_run_on(fight, 1.5f);
        taken[spiked] = fight_unit(fight, 0)->condition.damage_taken;
        fight_end(fight);
    }
    assert_at_least(taken[1], taken[0] + 20);
}

static void what_moves_strikes_on_both_solvers(void **state) {
    (void)state;
    const char *const things[] = {"sweep", "whirler", "pendulum"}, *const places[] = {
                                                                       "3.8, 0", "1.3, 0", "0, 0"};
    for (int i = 0; i < 2 * COUNT_OF(things); i++) {
        Fight *fight = fight_start(
            fight_parse(
                "solver: %s\nthings: [{thing: %s}]\nteams: [{units: []}]\n"
                "script: [{time: %g, team: 0, spawn: {unit: clubman, at: [%s], order: idle}}]",
                solver_names[i % 2], things[i / 2], i < 4 ? 0 : 9.3,
                i < 4 ? places[i / 2] : "0, 1.4"),
            1 + i);
        fight_run_on(fight, i < 4 ? 4 : 14);
        if (damage_by(fight, things[i / 2], 0) < 2)
            fail_msg("%s did %g", things[i / 2], (double)damage_by(fight, things[i / 2], 0));
        assert_int_equal(fight->result->recoveries, 0);
        fight_end(fight);
    }
}

static void a_ferry_and_a_lift_carry_those_who_stand_on_them(void **state) {
    (void)state;
    for (int i = 0; i < check_cases(4, 16); i++) {
        Vec3 slide = i % 2 ? v3(0, 0, 5) : v3(9, 0, 0);
        Fight *fight = fight_start(
            fight_parse("solver: %s\nmap: {ground: {empty: true}, things: [{kind: platform, moves: "
                        "{slide: [%g, 0, %g], seconds: 6, once: true, delay: 1}}]}\n"
                        "teams: [{units: [{unit: swordsman, at: [0, 0], count: 2}]}]",
                        solver_names[i / 2 % 2], (double)slide.x, (double)slide.z),
            1 + i);
        fight_run_on(fight, 8);
        for (int id = 0; id < 2; id++) {
            assert_true(fight_unit(fight, id)->alive);
            assert_at_most(
                v3_distance(fight_point(fight, id, "com"), v3_add(slide, v3(0, 0, 1.3f))), 1.6);
            assert_int_equal(fight_count(fight, EVENT_KNOCKDOWN, id), 0);
        }
        fight_end(fight);
    }
}

static void the_sleeping_dead_do_not_hold_a_ferry_or_a_lift_back(void **state) {
    (void)state;
    const Vec3 slides[] = {{{4, 0, 0}}, {{0, 0, 3}}};
    for (int i = 0; i < COUNT_OF(slides); i++) {
        Fight *fight = fight_start(
            fight_parse(
                "map: {ground: {empty: true}, things: [{kind: platform, size: [6, 6, 0.3], moves: "
                "{slide: [%g, 0, %g], seconds: 12, once: true, delay: 7}}]}\n"
                "teams: [{units: [{unit: clubman, at: [0, 0]}]}]\nscript: [{unit: 0, kill: true}]",
                (double)slides[i].x, (double)slides[i].z),
            1);
        fight_run_on(fight, 7);
        Vec3 start = fight_point(fight, 0, "com");
        fight_run_on(fight, 13);
        assert_at_most(v3_distance(fight_point(fight, 0, "com"), v3_add(start, slides[i])), 0.4);
        fight_end(fight);
    }
}

static void a_gate_keeps_armies_apart_until_a_cue_opens_it(void **state) {
    (void)state;
    Fight *fight = fight_start(
        fight_parse(
            CORRIDOR
            "things: [{thing: portcullis, size: [0.25, 6, 3.2], breakable: false}]\nteams:\n"
            "- units: [{unit: clubman, at: [-4, 0]}]\n- units: [{unit: clubman, at: [4, 0]}]\n"
            "script: [{time: 33, start: portcullis}]"),
        1);
    fight_run(fight, 33);
    assert_int_equal(fight_count(fight, EVENT_HIT, NO_OWNER), 0);
    fight_run(fight, 60);
    assert_int_equal(fight->result->reason, REASON_ELIMINATED);
    fight_end(fight);
}

static Fight *mayhem(const char *solver) {
    return fight_parse(
        "solver: %s\nmap: powder-mill\nteams:\n- units: [{unit: clubman, at: [-3.5, 0], count: "
        "2}]\n"
        "- units: [{unit: archer, at: [12, 0]}]\n- {neutral: hostile, units: [{unit: clubman, at: "
        "[0, -16]}]}\n"
        "things: [{thing: keg, name: spare, at: [3.5, 6.5]}]\nscript: [{time: 0.2, break: spare}]",
        solver);
}

static void a_copy_in_mid_blast_goes_on_the_same_on_any_threads(void **state) {
    (void)state;
    for (int solver = 0; solver < 2; solver++) {
        Fight *fight = fight_start(mayhem(solver_names[solver]), 3);
        fight_run_on(fight, 0.9f);
        Battle *copy = battle_clone(fight->battle, (BattleOptions){.threads = 3});
        for (int tick = 0; tick < 45; tick++) {
            fight_tick(fight);
            battle_tick(copy);
        }
        assert_at_least(fight_count(fight, EVENT_BLAST, NO_OWNER), 3);
        assert_int_equal(battle_hash(copy), battle_hash(fight->battle));
        battle_destroy(copy);
        fight_end(fight);
    }
}

static void a_replay_holds_looks_wear_fuses_pieces_and_neutrals(void **state) {
    (void)state;
    Fight *fight = fight_start(mayhem("ode"), 1);
    Assets *assets = assets_create(fight->def);
    Replay *recording = replay_create(assets, 64);
    Snapshot live = {0};
    for (int tick = 0; tick <= 40; tick++) {
        if (tick) fight_tick(fight);
        snapshot_take(&live, assets, fight->battle);
        replay_record(recording, &live);
    }
    const char *path = "mayhem.replay";
    assert_true(replay_save(recording, path, scratch_errors()));
    Replay *replay = replay_load(path, scratch_errors());
    const Assets *kept_assets = replay_assets(replay);
    const Snapshot *kept = replay_seek(replay, 40 * TICK_SECONDS).to;
    assert_int_equal(kept_assets->neutral_count, 1);
    assert_at_least(live.shards.count, 8);
    assert_int_equal(kept->shards.count, live.shards.count);
    for (int i = 0; i < live.shards.count; i++) {
        assert_int_equal(kept->shards.items[i].thing, live.shards.items[i].thing);
        assert_at_most(
            v3_distance(kept->shards.items[i].pose.position, live.shards.items[i].pose.position),
            0.01);
        assert_at_most(v3_distance(kept->shards.items[i].half, live.shards.items[i].half), 0.01);
    }
    int lit = 0, flames = 0, dressed = 0;
    for (int i = 0; i < live.things.count; i++) {
        assert_int_equal(kept->things.items[i].lit, live.things.items[i].lit);
        assert_near(kept->things.items[i].wear, live.things.items[i].wear, 0.01);
        lit += kept->things.items[i].lit;
        flames += kept_assets->things.items[i].flames;
        dressed += kept_assets->things.items[i].pieces.count > 0;
    }
    assert_true(lit > 0 && flames == 4 && dressed > 20);
    snapshot_free(&live);
    replay_destroy(replay);
    replay_destroy(recording);
    assets_destroy(assets);
    fight_end(fight);
}

static void each_plain_pendulum_is_drawn_at_its_own_size(void **state) {
    (void)state;
    Fight *fight = fight_parse(
        "teams: [{units: [{unit: {}, at: [-9, 0]}]}, {units: [{unit: {}, at: [9, 0]}]}]\n"
        "things: [{kind: ball, height: 1, moves: {swing: 30, pivot: [0, 0, 4]}}]");
    Assets *assets = assets_create(NULL);
    ThingDef bob = fight->def->things.items[0];
    for (int width = 1; width <= 2; width++) {
        bob.size = glms_vec3_broadcast((float)width);
        int piece = assets_thing(assets, NULL, &bob).pieces.first;
        assert_near(assets->pieces.items[piece].half.x, 0.5 * width, 1e-6);
    }
    assets_destroy(assets);
    fight_end(fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hard_fall_breaks_a_platform_under_every_rule_set),
        cmocka_unit_test(those_with_no_way_round_break_through),
        cmocka_unit_test(those_with_a_way_round_take_it),
        cmocka_unit_test(a_harder_charge_wears_more_and_a_walk_nothing),
        cmocka_unit_test(falling_pieces_hurt),
        cmocka_unit_test(kegs_set_each_other_off_a_few_at_a_time_and_spare_nobody),
        cmocka_unit_test(an_arrow_or_a_fire_sets_a_keg_off),
        cmocka_unit_test(fire_burns_until_it_is_stopped_and_walkers_keep_out),
        cmocka_unit_test(spikes_hurt_more_than_a_wall),
        cmocka_unit_test(what_moves_strikes_on_both_solvers),
        cmocka_unit_test(a_ferry_and_a_lift_carry_those_who_stand_on_them),
        cmocka_unit_test(the_sleeping_dead_do_not_hold_a_ferry_or_a_lift_back),
        cmocka_unit_test(a_gate_keeps_armies_apart_until_a_cue_opens_it),
        cmocka_unit_test(a_copy_in_mid_blast_goes_on_the_same_on_any_threads),
        scratch_test(a_replay_holds_looks_wear_fuses_pieces_and_neutrals),
        scratch_test(each_plain_pendulum_is_drawn_at_its_own_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

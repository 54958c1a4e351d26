// Hard cases of the kinds that the soak turns up, each held to all of its checks.
#include "cli/soak/monitor.h"
#include "tests/support/fight.h"

#include <string.h>

#define ON_THE_SPOT "{unit: clubman, at: [0, 0], order: idle}"

// Returns the layers that unit 0 has touched.
static unsigned watch_for(Fight *fight, float seconds) {
    unsigned touched = 0;
    Monitor monitor = monitor_begin(fight->battle);
    for (int tick = 0; (float)tick < seconds * TICKS_PER_SECOND; tick++) {
        fight_tick(fight);
        if (!monitor_tick(&monitor, fight->battle))
            fail_msg("%s: %s", check_name(monitor.finding.check), monitor.finding.detail);
        const Unit *unit = fight_unit(fight, 0);
        for (int i = 0; !unit->removed && i < unit->body.skeleton->parts.count; i++)
            touched |= physics_body(fight->field->physics, unit->body.parts[i])->touching;
    }
    monitor_end(&monitor);
    return touched;
}

static Fight *start_alone(const char *unit, const char *order, int seed) {
    return fight_start(
        fight_parse("teams: [{units: [{unit: %s, at: [0, 0], facing: %d, order: %s}]}]", unit,
                    order[0] == '{' ? 0 : 50 * seed % 360, order),
        seed);
}

static void add_slab(const Fight *fight, Vec3 center, Vec3 half) {
    physics_add_solid(fight->field->physics,
                      &(SolidDef){.pose = {center, QUAT_IDENTITY}, .half = half, .friction = 0.8f});
}

static void a_body_that_is_cut_by_a_solid_works_free_in_one_piece(void **state) {
    (void)state;
    const char *units[] = {"swordsman", "giant", "gnome", "horse"};
    for (int seed = 0; seed < check_cases(4, 24); seed++) {
        Fight *fight = start_alone(units[seed % COUNT_OF(units)], "idle", seed);
        const Ragdoll *body = &fight_unit(fight, 0)->body;
        add_slab(fight, v3(0, 0, 0.5f * body->height), v3(9, 9, 0.1f));
        watch_for(fight, 8);
        assert_int_equal(body->stance, STANCE_UP);
        assert_near(fight_point(fight, 0, "foot_l").z, 0.5f * body->height + 0.1f, 0.15);
        assert_at_least(physics_relief(fight->field->physics).strained, 1);
        fight_end(fight);
    }
}

static void a_cart_that_is_caught_between_platforms_is_lifted_out(void **state) {
    (void)state;
    int64_t strained = 0;
    for (int seed = 1; seed <= check_cases(2, 8); seed++) {
        Fight *fight = fight_start(
            fight_parse("map: arena\nrules: brawl\nteams:\n"
                        "- units: [{unit: kite_rider, at: [-1, 0.74], count: 3, facing: 94}, "
                        "{unit: kite_rider, at: [-7.7, -8.3], count: 2}]\n"
                        "- units: [{unit: {extends: catapult, scale: 4}, at: [-2.375, 4.179]}]\n"),
            seed);
        watch_for(fight, 5);
        strained += physics_relief(fight->field->physics).strained;
        fight_end(fight);
    }
    assert_at_least(strained, 10);
}

static void a_wide_unit_that_starts_round_a_pillar_is_slid_off_it(void **state) {
    (void)state;
    const char *units[] = {"cannon", "{extends: cannon, scale: 2.3}", "mammoth"};
    int seeds = check_cases(24, 150), lifted = 0;
    float gaps = 0;
    for (int seed = 0; seed < seeds; seed++) {
        Fight *fight = start_alone(units[seed % COUNT_OF(units)], "idle", seed);
        const Unit *unit = fight_unit(fight, 0);
        Vec3 place = v3_scale(v3_from_yaw((float)seed), 1.4f * sqrtf(unit->def->scale));
        add_slab(fight, v3(place.x, place.y, 5), v3(0.8f, 0.8f, 6));
        watch_for(fight, 1.5f);
        gaps += physics_relief(fight->field->physics).widest_gap / unit->def->scale;
        lifted += unit->body.center.z > unit->body.height + 0.5f;
        fight_end(fight);
    }
    assert_at_most(gaps / (float)seeds, 0.06);
    assert_at_most(lifted, 0.1f * (float)seeds); // a wheel that snags may throw a cart
}

static void a_cart_between_a_pillar_and_a_wall_comes_free(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(2, 12); seed++) {
        Fight *fight = fight_start(
            fight_parse("map: arena\nsolver: %s\nteams: [{units: [{unit: {extends: cannon, scale: "
                        "2.257}, at: [2.908, 4.543], count: 3, facing: 306}]}]",
                        solver_names[seed % 2]),
            seed);
        watch_for(fight, 3);
        assert_at_least(physics_relief(fight->field->physics).strained, 1);
        fight_end(fight);
    }
}

static void the_muscles_of_the_dying_let_go_of_joints_that_are_wrenched(void **state) {
    (void)state;
    int wrenched = 0;
    for (int seed = 1; seed <= check_cases(2, 12); seed++) {
        Fight *fight = start_alone("swordsman", "idle", seed);
        Battlefield *field = battle_tamper(fight->battle);
        add_slab(fight, v3(0, 0, 0.9f), v3(9, 9, 0.1f));
        unit_kill(field, &field->units.items[0], "script", NO_OWNER);
        const Ragdoll *body = &fight_unit(fight, 0)->body;
        while (body->dying.going && !physics_wrenched(field->physics, body->group))
            fight_tick(fight);
        wrenched += body->dying.going;
        fight_tick(fight);
        assert_false(body->dying.going);
        fight_end(fight);
    }
    assert_at_least(wrenched, 1);
}

static void units_that_start_inside_each_other_part_with_no_strain(void **state) {
    (void)state;
    for (int seed = 0; seed < check_cases(12, 40); seed++) {
        Fight *fight = fight_start(fight_parse("teams: [{units: [%s, %s, %s, %s]}]", ON_THE_SPOT,
                                               ON_THE_SPOT, ON_THE_SPOT, ON_THE_SPOT),
                                   seed);
        watch_for(fight, 2);
        PhysicsRelief relief = physics_relief(fight->field->physics);
        assert_between(relief.widest_gap, 0.001, 0.07);
        assert_at_least(relief.untangled, 1);
        fight_end(fight);
    }
}

static void a_unit_with_no_headroom_starts_on_top_of_the_platform(void **state) {
    (void)state;
    Fight *fight =
        fight_start(fight_parse("map: arena\nteams: [{units: [{unit: giant, at: [5.5, 1], "
                                "order: idle}, {unit: gnome, at: [5.5, -2], order: idle}]}]"),
                    1);
    watch_for(fight, 2);
    assert_at_least(fight_point(fight, 0, "foot_l").z, 3.2);
    assert_at_most(fight_point(fight, 1, "foot_l").z, 0.2);
    fight_end(fight);
}

static void a_unit_starts_on_top_of_a_thing_of_any_height(void **state) {
    (void)state;
    static const float heights[] = {59, 61, 386.6f, 1000};
    for (int i = 0; i < COUNT_OF(heights); i++) {
        Fight *fight = fight_start(
            fight_parse("things: [{kind: box, height: 3, size: [9, 9, %g]}]\n"
                        "teams: [{units: [{unit: clubman, at: [0, 0], height: 4, order: idle}]}]",
                        (double)heights[i]),
            1);
        assert_near(fight_point(fight, 0, "foot_l").z, 3 + heights[i], 0.4);
        watch_for(fight, 1);
        fight_end(fight);
    }
}

static void a_rider_who_meets_a_low_beam_stays_in_one_piece(void **state) {
    (void)state;
    for (int seed = 0; seed < check_cases(3, 12); seed++) {
        Fight *fight = start_alone("lancer", "{move_to: [30, 0]}", seed);
        add_slab(fight, v3(10, 0, 2.8f + 0.04f * (float)seed), v3(0.3f, 5, 1));
        assert_true(watch_for(fight, 6) & LAYER_SOLID);
        fight_end(fight);
    }
}

static void a_rider_who_is_caught_in_a_solid_comes_off(void **state) {
    (void)state;
    for (int seed = 0; seed < check_cases(3, 12); seed++) {
        Fight *fight = start_alone("lancer", "idle", seed);
        add_slab(fight, v3(0, 0, fight_point(fight, 0, "com").z + 0.05f), v3(9, 9, 0.05f));
        watch_for(fight, 4);
        assert_int_equal(fight_unit(fight, 0)->carrier, NO_OWNER);
        fight_end(fight);
    }
}

static void units_that_start_inside_a_cart_come_out_whole(void **state) {
    (void)state;
    for (int seed = 0; seed < check_cases(3, 24); seed++) {
        Fight *fight = fight_start(
            fight_parse(
                "teams: [{units: [{unit: cannon, at: [0, 0], count: 2, spacing: 0.3, order: "
                "idle}, {unit: novice, at: [0, 0], count: 6, spacing: 0.4, order: idle}]}]"),
            seed);
        watch_for(fight, 4);
        fight_end(fight);
    }
}

static void corpses_come_to_rest_on_their_shields(void **state) {
    (void)state;
    for (int seed = 0; seed < check_cases(1, 8); seed++) {
        Fight *fight = fight_start(
            fight_parse("teams: [{units: [{unit: stumpguard, at: [0, 0], count: 16, spacing: 4, "
                        "order: idle}]}]\nscript: [{time: 1, unit: 0, count: 16, kill: true}]"),
            seed);
        watch_for(fight, 13);
        for (int unit = 0; unit < 16; unit++)
            assert_true(physics_asleep(fight->field->physics, fight_unit(fight, unit)->body.group));
        fight_end(fight);
    }
}

// About one in a thousand lands with its shield caught, where any unsteady error keeps it
// twitching.
static void the_tumbling_dead_come_to_rest_however_their_shields_land(void **state) {
    (void)state;
    enum { COUNT = 36 };
    for (int seed = 0; seed < check_cases(1, 120); seed++) {
        Rng rng = rng_make((uint64_t)seed, 0);
        Arena arena = {0};
        const char *script = "";
        for (int unit = 0; unit < COUNT; unit++) {
            Vec3 shove = v3_from_yaw(rng_range(&rng, -PI, PI));
            shove = v3_scale(shove, rng_range(&rng, 100, 350));
            script =
                arena_printf(&arena,
                             "%s- {time: 0.3, unit: %d, shove: [%f, %f, 100]}\n"
                             "- {time: %f, unit: %d, kill: true}\n",
                             script, unit, shove.x, shove.y, rng_range(&rng, 0.5f, 1.8f), unit);
        }
        Fight *fight =
            fight_start(fight_parse("teams: [{units: [{unit: shieldbearer, at: [0, 0], "
                                    "count: %d, spacing: 9, order: idle}]}]\nscript:\n%s",
                                    COUNT, script),
                        seed);
        watch_for(fight, 14);
        fight_end(fight);
        arena_free(&arena);
    }
}

static void what_stays_in_a_dead_hand_comes_to_rest_on_the_ground(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(4, 40); seed++) {
        Fight *fight = fight_start(
            fight_parse("teams: [{units: [{unit: {extends: dumpling, weapon: {extends: fists, "
                        "length: %d}}, at: [0, 0], order: idle}]}]\n"
                        "script: [{time: 1, unit: 0, kill: true}]",
                        seed % 2 ? 6 : 1),
            seed);
        watch_for(fight, 13);
        assert_true(physics_asleep(fight->field->physics, fight_unit(fight, 0)->body.group));
        assert_at_least(fight_point(fight, 0, "weapon_tip").z, -0.1);
        fight_end(fight);
    }
}

static void a_felled_unit_gets_up_at_the_first_try(void **state) {
    (void)state;
    for (int seed = 0; seed < check_cases(12, 120); seed++) {
        Vec3 shove = v3_scale(v3_from_yaw(DEGREES(45) * (float)seed), 450);
        Fight *fight = fight_start(
            fight_parse(
                "rules: {extends: classic, damage_scale: 0}\nteams: [{units: [{unit: swordsman, "
                "at: [0, 0], order: idle}]}]\nscript: [{time: 1, unit: 0, shove: [%f, %f, 0]}]",
                shove.x, shove.y),
            seed);
        fight_run(fight, 5.5f);
        for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++, fight_tick(fight))
            assert_int_equal(fight_unit(fight, 0)->body.stance, STANCE_UP);
        fight_end(fight);
    }
}

// About one in a hundred comes to lean on its wall, on a wheel or two.
static void a_wreck_that_is_thrown_at_a_wall_does_not_climb_it(void **state) {
    (void)state;
    enum { COUNT = 32 };
    for (int seed = check_cases(24, 0); seed < check_cases(34, 80); seed++) {
        Rng rng = rng_make((uint64_t)seed, 0);
        Arena arena = {0};
        const char *units = "", *walls = "", *script = "";
        for (int unit = 0; unit < COUNT; unit++) {
            int y = 10 * unit - 5 * COUNT, facing = rng_below(&rng, 360);
            int slant = rng_below(&rng, 60) - 30, push = 2500 + rng_below(&rng, 2500);
            units = arena_printf(&arena, "%s{unit: gun, at: [0, %d], facing: %d, height: 1.7}, ",
                                 units, y, facing);
            walls =
                arena_printf(&arena, "%s{kind: box, at: [3.2, %d], size: [2, 4, 6], facing: %d}, ",
                             walls, y, slant);
            script =
                arena_printf(&arena, "%s{time: 0.2, unit: %d, kill: true, shove: [%d, 700, 900]}, ",
                             script, unit, push);
        }
        Fight *fight = fight_start(
            fight_parse(
                "solver: %s\nteams: [{units: [%s]}]\nthings: [%s]\nscript: [%s]\n"
                "definitions: {units: [{id: gun, extends: cannon, crew: [], needs_crew: false}]}",
                solver_names[seed % 2], units, walls, script),
            seed);
        watch_for(fight, 4);
        fight_end(fight);
        arena_free(&arena);
    }
}

static void a_body_that_falls_into_a_narrow_gully_stays_in_one_piece(void **state) {
    (void)state;
    const char *units[] = {"swordsman", "horse", "kraken"};
    for (int seed = 0; seed < check_cases(6, 24); seed++) {
        Fight *fight = fight_start(
            fight_parse(
                "solver: %s\nrules: {extends: classic, damage_scale: 0}\nmap: {id: gully, "
                "size: [20, 20], ground: {cell: 1, patches: [{size: [9, 0.1], height: -8}]}}\n"
                "teams: [{units: [{unit: %s, at: [0, 0], facing: %d, height: 11, count: 2}]}]",
                solver_names[seed % 2], units[seed % COUNT_OF(units)], 50 * seed % 360),
            seed);
        watch_for(fight, 4);
        assert_at_most(fight_point(fight, 0, "com").z, 2);
        fight_end(fight);
    }
}

static void assert_refused(const char *definitions, const char *cause) {
    Errors errors = {0};
    const char *text = arena_printf(
        &errors.arena, "definitions: {%s}\nteams: [{units: [{unit: gnome, at: [0, 0]}]}]",
        definitions);
    assert_null(battle_def_parse(fight_catalog(), "test.yaml", text, &errors.arena, &errors));
    if (!strstr(errors.messages.items[0], cause)) fail_msg("%s", errors.messages.items[0]);
    errors_free(&errors);
}

static void loads_and_seats_that_nothing_could_bear_are_refused(void **state) {
    (void)state;
    assert_refused("units: [{id: lump, extends: lancer, mass: 2000}]", "cannot carry 2000 kg");
    assert_refused("units: [{id: kite, extends: catapult, mass: 5}]",
                   "weighs 5 kg and cannot carry");
    assert_refused("skeletons: [{id: long, extends: cart, seats: [{on: chassis, at: [9, 0, 1]}]}]",
                   "put it within 1 m");
    assert_refused(
        "skeletons: [{id: low, extends: cart, seats: [{on: chassis, at: [0, 0, -0.1]}]}]",
        "under the ground");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_body_that_is_cut_by_a_solid_works_free_in_one_piece),
        cmocka_unit_test(a_cart_that_is_caught_between_platforms_is_lifted_out),
        cmocka_unit_test(a_wide_unit_that_starts_round_a_pillar_is_slid_off_it),
        cmocka_unit_test(a_cart_between_a_pillar_and_a_wall_comes_free),
        cmocka_unit_test(the_muscles_of_the_dying_let_go_of_joints_that_are_wrenched),
        cmocka_unit_test(units_that_start_inside_each_other_part_with_no_strain),
        cmocka_unit_test(a_unit_with_no_headroom_starts_on_top_of_the_platform),
        cmocka_unit_test(a_unit_starts_on_top_of_a_thing_of_any_height),
        cmocka_unit_test(a_rider_who_meets_a_low_beam_stays_in_one_piece),
        cmocka_unit_test(a_rider_who_is_caught_in_a_solid_comes_off),
        cmocka_unit_test(units_that_start_inside_a_cart_come_out_whole),
        cmocka_unit_test(corpses_come_to_rest_on_their_shields),
        cmocka_unit_test(the_tumbling_dead_come_to_rest_however_their_shields_land),
        cmocka_unit_test(what_stays_in_a_dead_hand_comes_to_rest_on_the_ground),
        cmocka_unit_test(a_felled_unit_gets_up_at_the_first_try),
        cmocka_unit_test(a_wreck_that_is_thrown_at_a_wall_does_not_climb_it),
        cmocka_unit_test(a_body_that_falls_into_a_narrow_gully_stays_in_one_piece),
        cmocka_unit_test(loads_and_seats_that_nothing_could_bear_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The cues of the player's hand, and what a possessed unit can do besides walk and strike.
#include "tests/support/fight.h"

#include "units/harm.h"

#include <string.h>

static Fight *with_one(const char *unit, const char *more, int seed) {
    return fight_start(fight_parse("teams:\n"
                                   "  - units: [{unit: %s, at: [0, 0], facing: 0, order: idle}]\n"
                                   "  - units: [{unit: clubman, at: [25, 15], order: idle}]\n%s",
                                   unit, more),
                       seed);
}

static Vec3 part_at(const Fight *fight, int unit, int part) {
    return physics_body(fight->field->physics, fight_unit(fight, unit)->body.parts[part])
        ->pose.position;
}

static void any_limb_hangs_from_the_hand_with_its_joints_whole(void **state) {
    (void)state;
    static const char *const units[] = {"swordsman", "giant", "lancer", "catapult"};
    for (int u = 0; u < check_cases(2, COUNT_OF(units)); u++)
        for (int part = 0, parts = 1; part < parts; part += check_cases(3, 1)) {
            Fight *fight = with_one(units[u], "", 1 + part);
            parts = fight_unit(fight, 0)->body.skeleton->parts.count;
            Vec3 hand = v3(1, 1, 2.5f * fight_unit(fight, 0)->body.height);
            fight_command(fight, "{unit: 0, grab: {part: %d, to: [%g, %g, %g]}}", part, hand.x,
                          hand.y, hand.z);
            fight_run(fight, 3);
            assert_true(v3_distance(part_at(fight, 0, part), hand) < 0.2f + hand.z / 30);
            assert_true(fight_unit(fight, 0)->body.center.z < hand.z + 0.4f);
            assert_true(fight->result->max_joint_gap < 0.05f);
            assert_true(fight_unit(fight, 0)->alive);
            fight_end(fight);
        }
}

// Draws the hand along +x at a speed, for 0.6 s.
static void sweep(Fight *fight, const char *subject, const char *grab, float speed, float height) {
    for (int tick = 0; tick < 36; tick++) {
        fight_command(fight, "{%s grab: {%s to: [%g, 0, %g]}}", subject, grab,
                      speed * (float)tick * TICK_SECONDS, height);
        fight_tick(fight);
    }
    fight_command(fight, "{grab: none}");
}

static void what_is_let_go_flies_on_and_the_fall_hurts(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(2, 10); seed++) {
        Fight *fight = with_one("swordsman", "", seed);
        fight_command(fight, "{unit: 0, grab: {to: [0, 0, 6]}}");
        fight_run(fight, 1.5f);
        sweep(fight, "unit: 0,", "", 12, 6);
        float let_go = fight_unit(fight, 0)->body.center.x;
        fight_run_on(fight, 2);
        assert_int_equal(fight_count(fight, EVENT_LAUNCH, 0), 1);
        assert_true(fight_unit(fight, 0)->body.center.x > let_go + 8);
        assert_true(fight_unit(fight, 0)->body.center.z < 1.5f);
        assert_true(condition_health(fight_unit(fight, 0), fight->field->rules) < 1);
        fight_end(fight);
    }
}

static void one_that_is_set_down_gently_gets_up_unhurt(void **state) {
    (void)state;
    Fight *fight = with_one("swordsman", "", 3);
    fight_command(fight, "{unit: 0, grab: {to: [2, 0, 1.6]}}");
    fight_run(fight, 2);
    fight_command(fight, "{unit: 0, grab: none}");
    fight_run(fight, 5);
    assert_int_equal(fight_unit(fight, 0)->body.stance, STANCE_UP);
    assert_true(condition_health(fight_unit(fight, 0), fight->field->rules) == 1);
    fight_end(fight);
}

static void a_flung_crate_hurts_whom_it_meets(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(2, 10); seed++) {
        Fight *fight =
            fight_start(fight_parse("things: [{kind: crate, at: [0, 0]}]\nteams:\n"
                                    "  - units: [{unit: clubman, at: [9, 0], order: idle}]\n"
                                    "  - units: [{unit: clubman, at: [25, 15], order: idle}]\n"),
                        seed);
        int crate = world_thing_count(fight->field->world) - 1;
        const char *grab = arena_printf(&fight->arena, "thing: %d, at: [0.2, 0, 0.2],", crate);
        fight_command(fight, "{grab: {%s to: [0, 0, 1.6]}}", grab);
        fight_run(fight, 1.5f);
        sweep(fight, "", grab, 14, 1.6f);
        fight_run_on(fight, 1);
        assert_true(fight_count(fight, EVENT_HIT, 0) > 0);
        assert_true(fight_unit(fight, 0)->body.center.x > 9.5f);
        fight_end(fight);
    }
}

static void a_smite_throws_and_hurts_only_those_near_it(void **state) {
    (void)state;
    Fight *fight = with_one("swordsman", "", 1);
    fight_command(fight, "{smite: {at: [-0.5, 0, 0.2]}}");
    fight_run_on(fight, 0.5f);
    assert_int_equal(fight_count(fight, EVENT_BLAST, NO_OWNER), 1);
    assert_true(fight_unit(fight, 0)->body.center.z > 2);
    assert_true(condition_health(fight_unit(fight, 0), fight->field->rules) < 0.5f);
    assert_int_equal(fight_count(fight, EVENT_HIT, 1), 0);
    fight_end(fight);
}

static void a_bad_grab_or_smite_is_refused_with_its_cause(void **state) {
    (void)state;
    static const char *const rows[][2] = {
        {"{grab: {to: [0, 0, 1]}}", "unit"},
        {"{grab: {thing: 9000, to: [0, 0, 1]}}", "there is no thing 9000"},
        {"{grab: {thing: 0, to: [0, 0, 1]}}", "fixed or driven"},
        {"{unit: 0, grab: {thing: 0, to: [0, 0, 1]}}", "means nothing to a thing"},
        {"{unit: 0, smite: {at: [0, 0, 1]}}", "means nothing to a smite"},
        {"{unit: 0, kill: true, grab: none}", "cannot share a cue"},
    };
    Fight *fight = with_one("swordsman", "things: [{kind: wall, at: [-9, 9]}]", 1);
    for (int i = 0; i < COUNT_OF(rows); i++) {
        Errors errors = {0};
        const CueDef *cue =
            cue_parse(fight_catalog(), NULL, "cue", rows[i][0], &fight->arena, &errors);
        assert_false(cue && battle_command(fight->battle, cue, &errors));
        if (!strstr(errors.messages.items[0], rows[i][1])) fail_msg("%s", errors.messages.items[0]);
        errors_free(&errors);
    }
    fight_end(fight);
}

static void a_jump_leaves_the_ground_and_lands_unhurt(void **state) {
    (void)state;
    static const char *const units[] = {"swordsman", "giant", "lancer"};
    for (int i = 0; i < COUNT_OF(units) * check_cases(1, 5); i++) {
        Fight *fight = with_one(units[i % COUNT_OF(units)], "", 1 + i);
        const Unit *unit = fight_unit(fight, 0);
        fight_run(fight, 1);
        float standing = unit->body.center.z, highest = 0;
        fight_command(fight, "{unit: 0, control: {move: [1, 0], jump: true}}");
        fight_tick(fight);
        fight_command(fight, "{unit: 0, control: {move: [1, 0]}}");
        for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++, fight_tick(fight))
            highest = maxf(highest, unit->body.center.z - standing);
        assert_true(highest > 0.6f && highest < 1.8f);
        assert_int_equal(unit_mover(fight->field, unit)->body.stance, STANCE_UP);
        assert_int_equal(fight_count(fight, EVENT_HIT, NO_OWNER), 0);
        fight_end(fight);
    }
}

static void the_chosen_swing_is_the_only_one_made(void **state) {
    (void)state;
    for (int swing = 1; swing <= 3; swing++) {
        Fight *fight = with_one("swordsman", "", swing);
        fight_command(fight, "{unit: 0, control: {aim: [1.2, 0, 1.3], attack: true, swing: %d}}",
                      swing);
        const Weapon *sword = &fight_unit(fight, 0)->weapons[SIDE_RIGHT];
        while (fight_count(fight, EVENT_SWING, 0) < 3 && fight_tick(fight))
            if (weapon_attacking(sword))
                assert_ptr_equal(sword->swing.def, &sword->def->swings.items[swing - 1]);
        assert_int_equal(sword->attacks, 3);
        fight_end(fight);
    }
}

static void a_manual_power_waits_to_be_asked_and_follows_the_aim(void **state) {
    (void)state;
    Fight *fight = fight_start(
        fight_parse("teams:\n  - units:\n    - at: [0, 0]\n      unit:\n        extends: clubman\n"
                    "        abilities: [{effect: stun, target: enemy, range: 12, cooldown: 3}]\n"
                    "  - units: [{unit: clubman, at: [4, 0], order: idle},"
                    " {unit: clubman, at: [3, 8], order: idle}]\n"),
        1);
    fight_command(fight, "{unit: 0, control: {aim: [3, 7, 1], manual: true}}");
    fight_run(fight, 2);
    assert_int_equal(fight_count(fight, EVENT_ABILITY, 0), 0);
    fight_command(fight, "{unit: 0, control: {aim: [3, 7, 1], manual: true, power: 1}}");
    fight_run(fight, 2);
    assert_int_equal(fight_count(fight, EVENT_ABILITY, 0), 1);
    for (int i = 0; i < fight->events.count; i++)
        if (fight->events.items[i].type == EVENT_ABILITY)
            assert_int_equal(fight->events.items[i].other, 2);
    fight_command(fight, "{unit: 0, control: {aim: [3, 7, 1]}}");
    fight_run(fight, 3);
    assert_int_equal(fight_count(fight, EVENT_ABILITY, 0), 2);
    fight_end(fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_limb_hangs_from_the_hand_with_its_joints_whole),
        cmocka_unit_test(what_is_let_go_flies_on_and_the_fall_hurts),
        cmocka_unit_test(one_that_is_set_down_gently_gets_up_unhurt),
        cmocka_unit_test(a_flung_crate_hurts_whom_it_meets),
        cmocka_unit_test(a_smite_throws_and_hurts_only_those_near_it),
        cmocka_unit_test(a_bad_grab_or_smite_is_refused_with_its_cause),
        cmocka_unit_test(a_jump_leaves_the_ground_and_lands_unhurt),
        cmocka_unit_test(the_chosen_swing_is_the_only_one_made),
        cmocka_unit_test(a_manual_power_waits_to_be_asked_and_follows_the_aim),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

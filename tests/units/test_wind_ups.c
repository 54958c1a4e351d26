// The gestures before and after a power or a shot.
#include "tests/support/limbs.h"
#include "tests/support/strike.h"

#include <string.h>

static Fight *user_of(const char *effect, int seed) {
    bool aimed = !strcmp(effect, "leap") || !strcmp(effect, "burn") || !strcmp(effect, "freeze");
    Fight *fight = fight_parse(
        "teams: [{units: [{at: [0, 0], unit: {speed: 0, abilities: [{effect: %s, range: 9, radius: "
        "1, "
        "haste: 1.1, target: %s%s}]}}]}, {units: [{unit: {}, at: [6, 0], order: idle}]}]",
        effect, aimed ? "enemy" : "self", strcmp(effect, "summon") ? "" : ", unit: rattler");
    return fight_start(fight, seed);
}

static void every_power_is_wound_up_and_released(void **state) {
    (void)state;
    for (Effect effect = EFFECT_HEAL; effect <= EFFECT_KNOCK_BACK; effect++) {
        if (effect == EFFECT_THROW) continue;
        Fight *fight = user_of(effect_name(effect), (int)effect - 1);
        Vec3 rest = limbs_on_torso(fight, 0, "forearm_l");
        float before = 0, after = 0;
        while (!fight_count(fight, EVENT_ABILITY, 0)) {
            assert_at_most(fight_seconds(fight), 2);
            before = maxf(before, v3_distance(rest, limbs_on_torso(fight, 0, "forearm_l")));
            fight_tick(fight);
        }
        rest = limbs_on_torso(fight, 0, "forearm_l");
        for (int tick = 0; tick < 20; tick++, fight_tick(fight))
            after = maxf(after, v3_distance(rest, limbs_on_torso(fight, 0, "forearm_l")));
        if (before < 0.25f || after < 0.15f)
            fail_msg("%s moved a hand %.2f m, and then %.2f m", effect_name(effect), before, after);
        fight_end(fight);
    }
}

static void a_fall_breaks_off_a_wind_up_but_not_a_lit_fuse(void **state) {
    (void)state;
    for (int keg = 0; keg <= 1; keg++) {
        Fight *fight = fight_parse("teams: [{units: [{unit: %s, at: [0, 0]}]},"
                                   " {units: [{unit: knight, at: [3, 0], order: idle}]}]",
                                   keg ? "keg_runner" : "overtaker");
        for (fight_start(fight, 1); !ability_winding_up(fight_unit(fight, 0)); fight_tick(fight))
            assert_at_most(fight_seconds(fight), 3);
        ragdoll_knock_down(&strike_unit(fight, 0)->body, 1);
        fight_run_on(fight, 1);
        assert_int_equal(fight_count(fight, EVENT_ABILITY, 0), keg);
        fight_run_on(fight, 4.5f);
        assert_int_equal(fight_count(fight, EVENT_ABILITY, 0), 1);
        fight_end(fight);
    }
}

static void a_victim_is_thrown_forward_from_overhead(void **state) {
    (void)state;
    Fight *fight =
        fight_parse("teams: [{units: [{unit: {extends: giant, weapon: none}, at: [0, 0]}]},"
                    " {units: [{unit: {health: 9000}, at: [4, 0], order: idle}]}]");
    for (int seed = 1; seed <= check_cases(2, 12); seed++) {
        float highest = 0;
        for (fight_start(fight, seed); !fight_count(fight, EVENT_LAUNCH, NO_OWNER);
             fight_tick(fight)) {
            assert_at_most(fight_seconds(fight), 12);
            highest = maxf(highest, fight_point(fight, 1, "head").z);
        }
        assert_at_least(highest, fight_point(fight, 0, "head").z);
        fight_run_on(fight, 1);
        assert_at_least(fight_unit(fight, 1)->body.center.x - fight_unit(fight, 0)->body.center.x,
                        7);
    }
    fight_end(fight);
}

// The box, on a unit's torso, that one of its hands keeps to between the first two shots of unit 0.
static Vec3 reloading(const char *shooter, int unit, const char *hand, Vec3 *least) {
    Fight *fight =
        fight_parse("teams: [{units: [{unit: %s, at: [0, 0], order: hold}]},"
                    " {units: [{unit: {health: 1e6, mass: 900}, at: [14, 0], order: idle}]}]",
                    shooter);
    assert_non_null(strike_await(fight_start(fight, 1), EVENT_SHOT, 6));
    fight_run_on(fight, 0.3f);
    Vec3 most = *least = limbs_on_torso(fight, unit, hand);
    for (; fight_unit(fight, 0)->weapons[SIDE_RIGHT].phase == PHASE_RECOVER; fight_tick(fight)) {
        most = glms_vec3_maxv(most, limbs_on_torso(fight, unit, hand));
        *least = glms_vec3_minv(*least, limbs_on_torso(fight, unit, hand));
    }
    for (float end = fight_seconds(fight) + 6; fight_count(fight, EVENT_SHOT, 0) < 2;
         fight_tick(fight))
        assert_at_most(fight_seconds(fight), end);
    const Weapon *weapon = &fight_unit(fight, 0)->weapons[SIDE_RIGHT];
    if (weapon->def->second_hand != 0) assert_true(weapon->holders[1].joint.bits);
    fight_end(fight);
    return most;
}

static void shooters_and_crews_reload(void **state) {
    (void)state;
    Vec3 least, most = reloading("archer", 0, "forearm_l", &least);
    assert_at_most(least.x, -0.05); // at the quiver
    assert_at_least(most.z, 0.4);
    most = reloading("musketeer", 0, "forearm_l", &least);
    assert_at_least(most.z, 0.5); // at the top of the ramrod's stroke
    reloading("bombardier", 0, "forearm_r", &least);
    assert_at_most(least.x, -0.12);
    most = reloading("cannon", 2, "forearm_l", &least);
    assert_at_least(most.x, 0.38);
}

static void a_rock_is_kept_out_of_its_throwers_head(void **state) {
    (void)state;
    Fight *fight =
        fight_parse("teams: [{units: [{unit: rock_auntie, at: [0, 0]}]},"
                    " {units: [{unit: {health: 1e6, mass: 900}, at: [18, 0], order: idle}]}]");
    for (int seed = 1; seed <= check_cases(1, 8); seed++) {
        const Weapon *rock = &fight_unit(fight_start(fight, seed), 0)->weapons[SIDE_RIGHT];
        float radius = rock->def->shot->radius * rock->scale;
        for (fight_run_on(fight, 0.6f); fight_seconds(fight) < 12; fight_tick(fight)) {
            const BodyState *head = limbs_part(fight, 0, "head");
            Pose load;
            if (weapon_load_pose(rock, fight->field->physics, &load))
                assert_at_least(v3_distance(load.position, head->pose.position),
                                radius + 0.5f * head->shape.radius);
        }
        assert_at_least(fight_count(fight, EVENT_SHOT, 0), 2);
    }
    fight_end(fight);
}

static void a_wind_up_is_not_spent_on_the_dead(void **state) {
    (void)state;
    Fight *fight = fight_parse(
        "teams: [{units: [{unit: {abilities: [{effect: freeze, target: enemy, range: 9}]}, at: [0, "
        "0], order: hold}]},"
        " {units: [{unit: {}, at: [4, 0], order: idle}, {unit: {}, at: [7, 0], order: idle}]}]");
    for (fight_start(fight, 1); !ability_winding_up(fight_unit(fight, 0)); fight_tick(fight))
        assert_at_most(fight_seconds(fight), 2);
    unit_kill(battle_tamper(fight->battle), strike_unit(fight, 1), "test", NO_OWNER);
    fight_run_on(fight, 1.2f);
    assert_int_equal(fight_count(fight, EVENT_ABILITY, 0), 1);
    assert_true(status_has(&fight_unit(fight, 2)->statuses, STATUS_FROZEN));
    fight_end(fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_power_is_wound_up_and_released),
        cmocka_unit_test(a_fall_breaks_off_a_wind_up_but_not_a_lit_fuse),
        cmocka_unit_test(a_victim_is_thrown_forward_from_overhead),
        cmocka_unit_test(shooters_and_crews_reload),
        cmocka_unit_test(a_rock_is_kept_out_of_its_throwers_head),
        cmocka_unit_test(a_wind_up_is_not_spent_on_the_dead),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// What a body does by itself when it stumbles, flies, falls or is struck.
#include "tests/support/limbs.h"
#include "tests/support/strike.h"

static void the_fallen_get_up_by_hands_and_knees(void **state) {
    (void)state;
    int seeds = check_cases(8, 80), on_back = 0, crawled = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        Vec3 shove = v3_scale(v3_from_yaw(2.4f * (float)seed), 380);
        Fight *fight = fight_parse(ALONE "script: [{time: 0.5, unit: 0, shove: [%g, %g, 0]}]",
                                   seed % 2 ? "{}" : "swordsman", (double)shove.x, (double)shove.y);
        const Ragdoll *body = &fight_unit(fight_start(fight, seed), 0)->body;
        while (body->stance != STANCE_RISING && fight_seconds(fight) < 5)
            fight_tick(fight);
        on_back += quat_rotate(limbs_part(fight, 0, "torso")->pose.rotation, V3_X).z > 0;
        int on_all_fours = 0;
        for (float end = fight_seconds(fight) + 3; body->stance != STANCE_UP; fight_tick(fight)) {
            assert_at_most(fight_seconds(fight), end);
            Pose torso = limbs_part(fight, 0, "torso")->pose;
            on_all_fours += quat_rotate(torso.rotation, V3_X).z < -0.6f &&
                            torso.position.z > 0.33f &&
                            limbs_part(fight, 0, "forearm_l")->touching & LAYER_TERRAIN &&
                            limbs_tip(fight, 0, "thigh_l").z < 0.15f;
        }
        crawled += on_all_fours >= 6;
        fight_run_on(fight, 1);
        assert_int_equal(body->stance, STANCE_UP);
        fight_end(fight);
    }
    assert_at_least(on_back, 2);
    assert_at_least(crawled, 0.85 * seeds);
}

static void arms_come_out_in_a_stumble(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(2, 10); seed++) {
        Fight *fight =
            fight_parse(ALONE "script: [{time: 0.2, unit: 0, shove: [-190, 0, 0]}]", "{}");
        float out = 0;
        for (fight_start(fight, seed); fight_seconds(fight) < 1; fight_tick(fight))
            out = maxf(out, limbs_on_torso(fight, 0, "forearm_l").y -
                                limbs_on_torso(fight, 0, "forearm_r").y);
        assert_at_least(out, 1.1);
        fight_end(fight);
    }
}

// The metres that a hand travels about the torso in the last second of a long fall.
static float flailing(const char *unit, const char *script) {
    Fight *fight = fight_parse(
        "teams: [{units: [{unit: %s, at: [0, 0], height: 25, order: idle}]}]\n%s", unit, script);
    fight_run(fight_start(fight, 1), 1);
    float travel = 0;
    while (fight_seconds(fight) < 2) {
        Vec3 before = limbs_on_torso(fight, 0, "forearm_l");
        fight_tick(fight);
        travel += v3_distance(before, limbs_on_torso(fight, 0, "forearm_l"));
    }
    fight_end(fight);
    return travel;
}

static void the_living_flail_in_the_air_even_when_stunned(void **state) {
    (void)state;
    static const char *const scripts[] = {"", "script: [{time: 0, unit: 0, lift: false}]"};
    for (int i = 0; i < COUNT_OF(scripts); i++) {
        float limp = flailing("{character: {extends: plain, reflexes: {flail: none}}}", scripts[i]);
        assert_at_least(flailing("{}", scripts[i]), maxf(2.5f, 1.5f * limp));
    }
}

static void a_light_blow_is_flinched_from_and_a_heavy_one_clutched(void **state) {
    (void)state;
    for (int heavy = 0; heavy <= 1; heavy++) {
        Fight *fight = strike_bench("classic", "swordsman", "{}");
        Ragdoll *body = &strike_unit(fight, STRUCK)->body;
        ragdoll_flinch(body, body->skeleton->pelvis, V3_ZERO, heavy ? 0.8f : 0.2f);
        fight_run_on(fight, heavy ? 1.1f : 0.45f);
        Vec3 hand = limbs_tip(fight, STRUCK, "forearm_l"),
             head = fight_point(fight, STRUCK, "head");
        assert_at_most(
            v3_distance(hand, heavy ? limbs_part(fight, STRUCK, "pelvis")->pose.position : head),
            0.36);
        assert_true((head.z < 1.35f) == heavy);
        fight_run_on(fight, 2);
        assert_at_least(fight_point(fight, STRUCK, "head").z, 1.5);
        fight_end(fight);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fallen_get_up_by_hands_and_knees),
        cmocka_unit_test(arms_come_out_in_a_stumble),
        cmocka_unit_test(the_living_flail_in_the_air_even_when_stunned),
        cmocka_unit_test(a_light_blow_is_flinched_from_and_a_heavy_one_clutched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

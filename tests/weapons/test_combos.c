// Swings with figures of their own, combos, and the shield bash.
#include "tests/support/bout.h"

#define HARMLESS "damage_scale: 0"
#define BASHER "offhand: {extends: shield, swings: [{style: thrust}]}"

typedef struct Stroke {
    int index;    // among the weapon's swings
    float rested; // s since the last one ended
    float rest;   // s that the weapon asked for after it
    bool landed;
    Hit hit;
} Stroke;

// Runs until unit 0 has made `count` swings with its right hand.
static void watch_strokes(Fight *fight, Stroke *strokes, int count) {
    float rested = 0;
    for (const Weapon *weapon = bout_weapon(fight); weapon->attacks <= count;
         weapon = bout_weapon(fight)) {
        assert_at_most(fight_seconds(fight), 30);
        int before = weapon->attacks;
        fight_tick(fight);
        if (weapon->attacks == 0 || weapon->attacks > count) continue;
        Stroke *stroke = &strokes[weapon->attacks - 1];
        if (weapon->attacks > before)
            *stroke = (Stroke){.index = (int)(weapon->swing.def - weapon->def->swings.items),
                               .rested = rested};
        stroke->rest = maxf(stroke->rest, weapon->rest);
        rested = weapon_attacking(weapon) ? 0 : rested + TICK_SECONDS;
        for (int i = 0; i < fight->field->hits.count; i++) {
            const Hit *hit = &fight->field->hits.items[i];
            if (hit->weapon_def != weapon->def || hit->target != TARGET_PART) continue;
            stroke->landed = true;
            stroke->hit = *hit;
        }
    }
}

static void a_swing_has_its_own_cooldown_damage_and_launch(void **state) {
    (void)state;
    Fight *fight = bout_parse(
        (BoutDef){"weapon: {extends: sword, cooldown: 0.3, launch: {knockback: 1}, swings: "
                  "[{launch: none}, {}, {multiplier: 3, cooldown: 2, launch: {knockback: 14}}]}",
                  .distance = 2, .rules = HARMLESS});
    Stroke strokes[4] = {0};
    watch_strokes(fight_start(fight, 1), strokes, 4);
    for (int i = 0; i < 3; i++) {
        assert_true(strokes[i].landed);
        assert_near(strokes[i].hit.multiplier, i == 2 ? 15 : 5, 0);
    }
    assert_null(strokes[0].hit.damage_def->launch);
    assert_near(strokes[1].hit.damage_def->launch->knockback, 1, 0);
    assert_near(strokes[2].hit.damage_def->launch->knockback, 14, 0);
    assert_at_least(fight_count(fight, EVENT_LAUNCH, 1), 1);
    assert_near(strokes[0].rest, 0.3, 0.05);
    assert_near(strokes[2].rest, 2, 0.3);
    assert_at_least(strokes[3].rested, 1.7);
    fight_end(fight);
}

static void a_combo_goes_on_quickly_while_it_lands(void **state) {
    (void)state;
    static const char *const rules[] = {HARMLESS, HARMLESS ", blade_physics: false"};
    for (int i = 0; i < check_cases(4, 20); i++) {
        Fight *fight =
            bout_parse((BoutDef){"weapon: sabre", .distance = 2.5f, .rules = rules[i % 2]});
        Stroke strokes[4] = {0};
        watch_strokes(fight_start(fight, i), strokes, 4);
        for (int at = 0; at < 4; at++)
            assert_int_equal(strokes[at].index, at % 3);
        assert_at_most(maxf(strokes[1].rested, strokes[2].rested), 0.45);
        assert_at_least(strokes[3].rested, 1.1);
        fight_end(fight);
    }
}

static void a_miss_or_a_pause_earns_nothing(void **state) {
    (void)state;
    Fight *fight = bout_parse((BoutDef){"weapon: sabre", .distance = 20});
    fight_control(fight_start(fight, 1), 0,
                  &(Intent){.aiming = true, .aim = v3(1.5f, 0, 1.3f), .attack = true});
    Stroke strokes[3] = {0};
    watch_strokes(fight, strokes, 3);
    assert_int_equal(strokes[1].index + strokes[2].index, 0);
    assert_at_least(strokes[1].rested, 0.55);
    fight_end(fight);

    fight = fight_start(bout_parse((BoutDef){"weapon: sabre", .distance = 2}), 1);
    bout_await(fight, PHASE_RECOVER);
    fight_control(fight, 0, &(Intent){0});
    fight_run(fight, 0.3f);
    assert_string_equal(weapon_swing(bout_weapon(fight))->name, "backhand");
    fight_run(fight, 1.2f);
    assert_string_equal(weapon_swing(bout_weapon(fight))->name, "");
    fight_end(fight);
}

typedef struct Bashes {
    int begun, landed, blocks;
    float impulse, shove; // the most: N·s, and m/s of the victim just after
} Bashes;

static Bashes watch_bashes(Fight *fight, int seeds, float seconds) {
    Bashes bashes = {0};
    for (int seed = 1; seed <= seeds; seed++) {
        fight_start(fight, seed);
        const Weapon *shield = &fight_unit(fight, 0)->weapons[SIDE_LEFT];
        while (fight_seconds(fight) < seconds && fight_tick(fight))
            for (int i = 0; i < fight->field->hits.count; i++) {
                const Hit *hit = &fight->field->hits.items[i];
                bashes.blocks += hit->victim == 0 && hit->target == TARGET_SHIELD;
                if (hit->attacker != 0 || hit->weapon_def != shield->def) continue;
                assert_int_equal(hit->unfelt, !fight->field->rules->blade_physics);
                bashes.landed++;
                bashes.impulse = maxf(bashes.impulse, hit->impulse);
                bashes.shove =
                    maxf(bashes.shove, v3_dot(fight_unit(fight, 1)->body.velocity, hit->direction));
            }
        bashes.begun += shield->attacks;
        assert_int_equal(fight->result->recoveries, 0);
        assert_at_most(fight->result->max_joint_gap, 0.05);
    }
    fight_end(fight);
    return bashes;
}

static void a_shield_with_swings_bashes_and_one_without_does_not(void **state) {
    (void)state;
    static const char *const bashers[] = {
        BASHER, ("weapon: none, " BASHER), "offhand: bashing_shield",
        "offhand: bashing_shield, scale: 1.5", "offhand: {extends: shield, swings: [{}]}"};
    for (int i = 0; i < COUNT_OF(bashers); i++) {
        Bashes bashes = watch_bashes(bout_parse((BoutDef){bashers[i], .distance = 3,
                                                          .bearing = (float)i, .rules = HARMLESS}),
                                     check_cases(2, 12), 6);
        if (bashes.landed < 2 || 10 * bashes.landed < 7 * bashes.begun ||
            bashes.landed > bashes.begun)
            fail_msg("%s: %d of %d landed", bashers[i], bashes.landed, bashes.begun);
    }
    assert_at_least(
        watch_bashes(bout_parse((BoutDef){BASHER, .distance = 3, .rules = "blade_physics: false"}),
                     1, 5)
            .landed,
        1);
    assert_int_equal(
        watch_bashes(bout_parse((BoutDef){"offhand: shield", .distance = 3}), 1, 5).begun, 0);
}

// With no gain, all that moves the victim is the contact.
static void the_shove_is_the_solvers(void **state) {
    (void)state;
    Bashes bashes = watch_bashes(bout_parse((BoutDef){"weapon: none, " BASHER, .distance = 2,
                                                      .rules = HARMLESS ", gain: 1"}),
                                 2, 4);
    assert_between(bashes.impulse, 20, 120);
    assert_between(bashes.shove, 0.25, 2);
}

static void a_shield_blocks_between_bashes_and_waits_for_its_distance(void **state) {
    (void)state;
    Bashes bashes = watch_bashes(
        fight_parse(
            "rules: {extends: classic, " HARMLESS "}\nteams:\n"
            "- units: [{unit: {extends: swordsman, offhand: {extends: shield, cooldown: 2,\n"
            "                  swings: [{style: thrust}]}}, at: [0, 0]}]\n"
            "- units: [{unit: swordsman, at: [3, 0]}]\n"),
        2, 8);
    assert_at_least(bashes.landed, 2);
    assert_at_least(bashes.blocks, 2);
    Fight *fight = fight_start(
        bout_parse((BoutDef){"weapon: javelin, " BASHER, .distance = 8, .order = "hold"}), 1);
    fight_run(fight, 5);
    assert_int_equal(fight_count(fight, EVENT_SWING, 0), 0);
    assert_int_equal(fight_count(fight, EVENT_SHOT, 0), 2);
    fight_end(fight);
}

static void a_couched_shield_rams(void **state) {
    (void)state;
    BoutDef bout = {
        "weapon: none, speed: 4, tactic: charge, offhand: {extends: bashing_shield, couch: 2}",
        .distance = 9, .rules = HARMLESS};
    assert_at_least(watch_bashes(bout_parse(bout), 3, 4).landed, 2);
}

static void a_blow_on_a_wall_earns_nothing(void **state) {
    (void)state;
    static const char *const rules[] = {HARMLESS, HARMLESS ", blade_physics: false"};
    for (int i = 0; i < COUNT_OF(rules); i++) {
        Fight *fight =
            bout_parse((BoutDef){"weapon: sabre", .distance = 20, .rules = rules[i],
                                 .more = "things: [{kind: box, at: [1.6, 0], size: [1, 3, 3]}]"});
        fight_control(fight_start(fight, 1), 0,
                      &(Intent){.aiming = true, .aim = v3(1.15f, 0, 1.3f), .attack = true});
        Stroke strokes[3] = {0};
        watch_strokes(fight, strokes, 3);
        assert_int_equal(strokes[1].index + strokes[2].index, 0);
        fight_end(fight);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_swing_has_its_own_cooldown_damage_and_launch),
        cmocka_unit_test(a_combo_goes_on_quickly_while_it_lands),
        cmocka_unit_test(a_miss_or_a_pause_earns_nothing),
        cmocka_unit_test(a_shield_with_swings_bashes_and_one_without_does_not),
        cmocka_unit_test(the_shove_is_the_solvers),
        cmocka_unit_test(a_shield_blocks_between_bashes_and_waits_for_its_distance),
        cmocka_unit_test(a_couched_shield_rams),
        cmocka_unit_test(a_blow_on_a_wall_earns_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

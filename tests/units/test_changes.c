// Changing sides, rising from the dead and taking another form.
#include "tests/support/powers.h"

#include <stdio.h>

static bool has_hit(const Fight *fight, int attacker, int victim) {
    for (int i = 0; i < fight->events.count; i++) {
        const Event *event = &fight->events.items[i];
        if (event->type == EVENT_HIT && event->other == attacker && event->unit == victim &&
            event->figures.force > 0 && strcmp(event->name, "charge") != 0)
            return true;
    }
    return false;
}

static void await_hit(Fight *fight, int attacker, int victim, float seconds) {
    float end = fight_seconds(fight) + seconds;
    while (!has_hit(fight, attacker, victim) && fight_seconds(fight) < end)
        fight_run_on(fight, 0.25f);
    if (!has_hit(fight, attacker, victim))
        fail_msg("%s never struck", fight_unit(fight, attacker)->def->info.id);
}

#define CHARMER(keys)                                                                              \
    "{health: 900, abilities: [{effect: convert, target: enemy, range: 9, uses: 1" keys "}]}"
#define SWORD_AND_DUMMY                                                                            \
    "- units: [{unit: swordsman, at: [6, 0]}, {unit: {health: 900}, at: [11, 0], order: idle}]"

static void the_converted_fight_their_friends_and_come_back(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(2, 10); seed++) {
        Fight *fight = powers_bench(seed, CHARMER(", duration: 9"), SWORD_AND_DUMMY);
        powers_await(fight, "convert", 0, 3);
        assert_int_equal(fight->result->teams[0].alive, 2);
        await_hit(fight, 1, 2, 8.5f);
        assert_false(has_hit(fight, 1, 0));
        await_hit(fight, 1, 0, 20);
        assert_int_equal(fight->result->teams[1].alive, 2);
        // Each team keeps the damage that was done for it.
        assert_near(fight->result->teams[0].damage_dealt, strike_damage(fight, "sword", 2), 0.1);
        assert_near(fight->result->teams[1].damage_dealt, strike_damage(fight, "sword", 0), 0.1);
        fight_end(fight);
    }
}

static void a_spell_for_a_time_ends_with_its_caster_and_one_for_good_does_not(void **state) {
    (void)state;
    for (int lasting = 0; lasting <= 1; lasting++) {
        Fight *fight =
            powers_bench(1, lasting ? CHARMER("") : CHARMER(", duration: 60"), SWORD_AND_DUMMY);
        powers_await(fight, "convert", 0, 3);
        fight_command(fight, "{unit: 0, kill: true}");
        fight_run(fight, 0.2f);
        assert_int_equal(fight_unit(fight, 1)->team, !lasting);
        assert_int_equal(fight->result->winner, lasting ? -1 : 1);
        fight_end(fight);
    }
}

static void a_rider_and_its_mount_go_over_together(void **state) {
    (void)state;
    Fight *fight = powers_bench(1, CHARMER(", duration: 2"),
                                "- units: [{unit: lancer, at: [6, 0], order: idle},"
                                " {unit: {}, at: [60, 0], order: idle}]");
    powers_await(fight, "convert", 0, 3);
    for (int tick = 0; tick < 150; tick++, fight_tick(fight))
        assert_int_equal(fight_unit(fight, 1)->team, fight_unit(fight, 3)->team);
    assert_int_equal(fight_unit(fight, 1)->team, 1);
    fight_end(fight);
}

#define RAISER(keys) "{abilities: [{effect: raise, target: corpse, range: 9" keys "}]}"

static Fight *graveyard(int seed, const char *raiser, const char *dead) {
    char others[256];
    snprintf(others, sizeof others,
             "- units: [{unit: %s, at: [5, 0], order: idle},"
             " {unit: {health: 9000}, at: [14, 0], order: idle}]",
             dead);
    Fight *fight = powers_bench(seed, raiser, others);
    fight_command(fight, "{unit: 1, kill: true}");
    return fight;
}

static void the_same_body_gets_up_where_it_lay_and_fights_for_its_raiser(void **state) {
    (void)state;
    static const char *const kinds[] = {"shieldbearer", "archer",   "flailman",  "novice", "piglet",
                                        "samurai",      "spearman", "musketeer", "giant"};
    for (int i = 0; i < check_cases(5, 3 * COUNT_OF(kinds)); i++) {
        Fight *fight = graveyard(i + 1, RAISER(", health: 0.4"), kinds[i % COUNT_OF(kinds)]);
        const Unit *unit = fight_unit(fight, 1);
        BodyId head = unit->body.parts[unit->body.skeleton->head];
        Vec3 lay = unit->body.center;
        for (fight_tick(fight); !unit->alive; fight_tick(fight)) {
            assert_at_most(fight_seconds(fight), 4);
            lay = unit->body.center;
        }
        assert_at_most(v3_distance(lay, unit->body.center), 0.05);
        assert_at_most(lay.z, 0.45 * unit->body.height);
        assert_int_equal(unit->body.parts[unit->body.skeleton->head].bits, head.bits);
        assert_int_equal(unit->team, 0);
        assert_near(unit->condition.health, 0.4 * unit->def->health, 0.01);
        await_hit(fight, 1, 2, 20);
        assert_at_most(fight->result->max_joint_gap, 0.06 * unit->def->scale);
        fight_end(fight);
    }
}

static void a_raised_beast_has_its_horns_as_they_were(void **state) {
    (void)state;
    Fight *fight = graveyard(1, RAISER(""), "piglet");
    Quat grips[2];
    for (int life = 0; life < 2; life++) {
        const Unit *unit = fight_unit(fight, 1);
        const Weapon *horns = &unit->weapons[SIDE_RIGHT];
        assert_true(harm_holds(horns));
        grips[life] = quat_mul(
            quat_inverse(
                physics_body(fight->field->physics, horns->holders[0].body)->pose.rotation),
            physics_body(fight->field->physics, horns->bodies[0])->pose.rotation);
        fight_run(fight, 8);
    }
    assert_at_least(fabsf(quat_dot(grips[0], grips[1])), 0.99);
    fight_end(fight);
}

static void engines_stay_dead_and_borrowed_time_runs_out(void **state) {
    (void)state;
    Fight *fight = graveyard(1, RAISER(""), "{extends: cannon, crew: [], needs_crew: false}");
    fight_run(fight, 4);
    assert_false(fight_unit(fight, 1)->alive);
    fight_end(fight);

    fight = graveyard(1, RAISER(", duration: 1, cooldown: 0.5"), "{}");
    fight_run(fight, 14);
    assert_int_equal(powers_uses(fight, "raise", 0), 3);
    assert_int_equal(fight_count(fight, EVENT_DEATH, 1), 4);
    fight_end(fight);
}

static void the_verdict_waits_for_one_who_rises_again(void **state) {
    (void)state;
    Fight *fight = powers_bench(1, "{abilities: [{trigger: death, effect: raise, limit: 1}]}",
                                DUMMY_AT("9, 0"));
    for (int death = 1; death <= 2; death++) {
        fight_command(fight, "{unit: 0, kill: true}");
        fight_run(fight, 1);
        assert_int_equal(fight->result->winner, death == 1 ? -1 : 1);
    }
    fight_end(fight);
}

static void another_form_keeps_the_number_the_place_and_the_share_of_health(void **state) {
    (void)state;
    static const char *const rules[] = {"classic", "gritty", "brawl"};
    for (int i = 0; i < COUNT_OF(rules); i++) {
        Fight *fight =
            strike_bench(rules[i], "{}",
                         "{weapon: sword, abilities: [{trigger: hurt, uses: 1, cooldown: 0,"
                         " effect: transform, unit: piglet, duration: 3}]}");
        Battlefield *field = battle_tamper(fight->battle);
        const Unit *unit = fight_unit(fight, STRUCK);
        const UnitDef *man = unit->def;
        harm_directly(field, strike_unit(fight, STRUCK), SOURCE_POWER, STRIKER, "test", 30);
        float share = condition_health(unit, field->rules);
        for (int form = 0; form < 2; form++) {
            fight_run(fight, 2);
            assert_string_equal(unit->def->info.id, form ? man->info.id : "piglet");
            assert_ptr_equal(unit->body.skeleton, unit->def->skeleton.def);
            assert_true(harm_holds(&unit->weapons[SIDE_RIGHT]));
            assert_int_equal(unit->body.stance, STANCE_UP);
            assert_at_most(v3_length(v3_flat(unit->body.center)), 0.7);
            assert_near(condition_health(unit, field->rules), share, 0.06);
        }
        assert_int_equal(field->units.count, 2);
        harm_directly(field, strike_unit(fight, STRUCK), SOURCE_POWER, STRIKER, "test", 1);
        fight_run(fight, 0.2f);
        assert_ptr_equal(unit->def, man); // its one use is spent
        fight_end(fight);
    }
}

static void nobody_grows_into_a_ceiling(void **state) {
    (void)state;
    Fight *fight = powers_bench(
        1, "{abilities: [{trigger: time, effect: transform, unit: giant}]}",
        DUMMY_AT("30, 0") "things: [{kind: box, at: [0, 0], height: 2.3, size: [4, 4, 0.3]}]");
    fight_run(fight, 1);
    assert_near(fight_unit(fight, 0)->def->scale, 1, 0);
    fight_command(fight, "{unit: 0, order: {move_to: [8, 0]}}");
    powers_await(fight, "transform", 0, 5);
    assert_at_least(fight_point(fight, 0, "com").x, 2);
    fight_end(fight);
}

static void a_bite_makes_more_of_the_biter_in_the_thick_of_a_fight(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(1, 12); seed++) {
        Fight *fight = fight_start(
            fight_parse("teams:\n"
                        "- units: [{at: [-3, 0], count: 4, unit: {extends: piglet, abilities: ["
                        "{trigger: hit, target: enemy, cooldown: 0, effects: [{effect: convert},"
                        " {effect: transform, twin: true}]}]}}]\n"
                        "- units: [{unit: shieldbearer, at: [3, 0], count: 5},"
                        " {unit: archer, at: [9, 0], count: 2}]"),
            seed);
        fight_run(fight, 40);
        int turned = 0;
        for (int id = 4; id < 11; id++)
            turned += fight_unit(fight, id)->def == fight_unit(fight, 0)->def;
        assert_at_least(turned, 2);
        assert_int_equal(fight->result->recoveries, 0);
        fight_end(fight);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_converted_fight_their_friends_and_come_back),
        cmocka_unit_test(a_spell_for_a_time_ends_with_its_caster_and_one_for_good_does_not),
        cmocka_unit_test(a_rider_and_its_mount_go_over_together),
        cmocka_unit_test(the_same_body_gets_up_where_it_lay_and_fights_for_its_raiser),
        cmocka_unit_test(a_raised_beast_has_its_horns_as_they_were),
        cmocka_unit_test(engines_stay_dead_and_borrowed_time_runs_out),
        cmocka_unit_test(the_verdict_waits_for_one_who_rises_again),
        cmocka_unit_test(another_form_keeps_the_number_the_place_and_the_share_of_health),
        cmocka_unit_test(nobody_grows_into_a_ceiling),
        cmocka_unit_test(a_bite_makes_more_of_the_biter_in_the_thick_of_a_fight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

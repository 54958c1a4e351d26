// Effects that move, hold and drain, and statuses from files.
#include "tests/support/powers.h"

#include <stdio.h>

static void a_share_follows_the_damage_of_a_hit_or_an_earlier_effect(void **state) {
    (void)state;
    Fight *fight = strike_bench(
        "classic", "{abilities: [{trigger: hit, effect: heal, share: 0.5}]}", "{health: 900}");
    strike_unit(fight, STRIKER)->condition.health = 10;
    float damage = strike(fight, strike_with(fight, "sword", "torso")).figures.damage;
    fight_tick(fight);
    assert_at_least(damage, 5);
    assert_near(fight_unit(fight, STRIKER)->condition.health, 10 + damage / 2, 0.01);
    fight_end(fight);

    fight = powers_bench(1,
                         "{abilities: [{target: enemy, range: 9, targets: 2, effects: [{effect: "
                         "damage, amount: 15}, {effect: heal, on: self, share: 2, amount: 1}]}]}",
                         "- units: [{unit: {}, at: [4, 0], count: 2, order: idle}]");
    strike_unit(fight, 0)->condition.health = 10;
    powers_await(fight, "heal", 0, 3);
    assert_near(fight_unit(fight, 0)->condition.health, 10 + 2 * 30 + 1, 0.01);
    fight_end(fight);
}

static void a_pull_lands_its_victim_at_the_user_and_fails_on_a_giant(void **state) {
    (void)state;
    const char *user =
        "{abilities: [{effect: pull, target: enemy, range: 12, speed: 14, uses: 1}]}";
    for (int seed = 1; seed <= check_cases(2, 10); seed++) {
        Fight *fight = powers_bench(seed, user, DUMMY_AT("9, 0"));
        fight_run(fight, 4);
        assert_at_most(powers_apart(fight, 0, 1), 2.5);
        assert_at_most(fabsf(fight_point(fight, 1, "com").x), 2.5);
        fight_end(fight);
    }
    Fight *fight = powers_bench(1, user, "- units: [{unit: giant, at: [9, 0], order: idle}]");
    fight_run(fight, 3);
    assert_at_least(powers_apart(fight, 0, 1), 8);
    fight_end(fight);
}

static void the_rooted_stand_and_fight_and_the_stunned_lie(void **state) {
    (void)state;
    Fight *fight = powers_bench(
        1,
        "{health: 900, abilities: [{effect: root, target: enemy, range: 6, duration: 4, uses: 1}]}",
        "- units: [{unit: swordsman, at: [7, 0]}]");
    powers_await(fight, "root", 0, 3);
    fight_run(fight, 1);
    float apart = powers_apart(fight, 0, 1);
    fight_run(fight, 2.8f);
    assert_near(powers_apart(fight, 0, 1), apart, 0.4);
    assert_int_equal(fight_unit(fight, 1)->body.stance, STANCE_UP);
    assert_non_null(strike_await(fight, EVENT_HIT, 6));
    status_add(&strike_unit(fight, 1)->statuses, STATUS_ROOTED, 9, 0);
    int swings = fight_count(fight, EVENT_SWING, 1);
    fight_run(fight, 2.5f);
    assert_at_least(fight_count(fight, EVENT_SWING, 1), swings + 1);
    fight_end(fight);

    fight = powers_bench(
        1, "{abilities: [{effect: stun, target: enemy, range: 6, duration: 2, uses: 1}]}",
        DUMMY_AT("4, 0"));
    powers_await(fight, "stun", 0, 3);
    fight_run(fight, 1.8f);
    assert_at_most(fight_point(fight, 1, "head").z, 0.8);
    fight_run(fight, 4);
    assert_int_equal(fight_unit(fight, 1)->body.stance, STANCE_UP);
    fight_end(fight);
}

static void a_disarm_takes_a_weapon_but_not_fists(void **state) {
    (void)state;
    Fight *fight = powers_bench(1, "{abilities: [{effect: disarm, target: enemy, range: 9}]}",
                                "- units: [{unit: novice, at: [3, 0], order: idle},"
                                " {unit: swordsman, at: [6, 0], order: idle}]");
    assert_int_equal(powers_await(fight, "disarm", 0, 3).other, 2);
    assert_false(harm_holds(&fight_unit(fight, 2)->weapons[SIDE_RIGHT]));
    fight_end(fight);
}

// STRIKER gives STRUCK a status `times` over, a second apart, the first at once.
static Fight *afflict(const char *status, int times, const char *struck) {
    char striker[512];
    snprintf(striker, sizeof striker,
             "{abilities: [{trigger: time, cooldown: 1, uses: %d, target: enemy, range: 9,"
             " effect: status, status: %s}]}",
             times, status);
    return strike_bench("classic", striker, struck);
}

static void each_rule_of_stacking_does_the_harm_that_it_should(void **state) {
    (void)state;
    static const struct {
        const char *rule;
        float stack_seconds;
    } cases[] = {
        {"stacking: replace", 2 + 4},       {"stacking: longest", 2 + 4},
        {"stacking: extend", 3 * 4},        {"stacking: extend, max_stacks: 2", 2 + 2 * 4},
        {"stacking: stack", 1 + 2 + 3 * 4}, {"stacking: stack, max_stacks: 2", 1 + 2 + 2 * 4}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char status[128];
        snprintf(status, sizeof status, "{id: ache, damage: 2, duration: 4, %s}", cases[i].rule);
        Fight *fight = afflict(status, 3, "{}");
        fight_run(fight, 13);
        assert_near(strike_damage(fight, "ache", STRUCK), 2 * cases[i].stack_seconds, 2.1);
        assert_near(fight_unit(fight, STRIKER)->damage_dealt, strike_damage(fight, "ache", STRUCK),
                    0.01);
        fight_end(fight);
    }
}

static float blow_under(const char *striker_status, const char *struck_status) {
    char units[2][256];
    for (int i = 0; i < 2; i++)
        snprintf(units[i], sizeof units[i],
                 "{health: 900, abilities: [{trigger: time, effect: status, status: %s}]}",
                 i ? struck_status : striker_status);
    Fight *fight = strike_bench("classic", units[0], units[1]);
    float damage = strike(fight, strike_with(fight, "sword", "torso")).figures.damage;
    fight_end(fight);
    return damage;
}

static void might_and_guard_scale_a_blow(void **state) {
    (void)state;
    float plain = blow_under("{}", "{}");
    assert_near(blow_under("{might: 2}", "{might: 3}"), 2 * plain, 0.01);
    assert_near(blow_under("{guard: 1}", "{guard: 0.75}"), plain / 4, 0.01);
}

static int shots_under(const char *status) {
    char user[256];
    snprintf(user, sizeof user,
             "{weapon: {extends: bow, cooldown: 3}, abilities: [{trigger: time, effect: status, "
             "status: %s}]}",
             status);
    Fight *fight =
        powers_bench(1, user, "- units: [{unit: {health: 9000}, at: [9, 0], order: idle}]");
    fight_run(fight, 12);
    int shots = fight_count(fight, EVENT_SHOT, 0);
    fight_end(fight);
    return shots;
}

static void frenzy_shortens_a_weapons_rest(void **state) {
    (void)state;
    assert_at_least(shots_under("{frenzy: 4}"), 1.5 * shots_under("{}"));
}

static void the_frightened_run_and_the_hidden_are_left_alone(void **state) {
    (void)state;
    Fight *fight = afflict("{frightens: true}", 1, "{}");
    fight_command(fight, "{unit: 1, order: attack}");
    fight_run(fight, 3);
    assert_at_least(powers_apart(fight, 0, 1), 7);
    fight_end(fight);

    fight = powers_bench(
        1, "{abilities: [{trigger: time, uses: 1, effect: status, status: {hides: true}}]}",
        "- units: [{unit: archer, at: [9, 0]}]");
    fight_run(fight, 4.9f);
    assert_int_equal(fight_count(fight, EVENT_SHOT, 1), 0);
    assert_non_null(strike_await(fight, EVENT_SHOT, 4));
    fight_end(fight);
}

static void healing_cures_and_immunity_go_by_tags(void **state) {
    (void)state;
    Fight *fight = afflict("{healing: 10, duration: 3}", 1, "{}");
    strike_unit(fight, STRUCK)->condition.health = 10;
    fight_run(fight, 4);
    assert_near(fight_unit(fight, STRUCK)->condition.health, 40, 5.1);
    fight_end(fight);

    const char *venom = "{tags: [venom], damage: 1, permanent: true}";
    fight = afflict(venom, 1, "{immune: [venom]}");
    assert_false(powers_tagged(fight, STRUCK, "venom"));
    fight_end(fight);

    fight =
        afflict(venom, 1, "{abilities: [{trigger: time, after: 2, effect: cure, cures: [venom]}]}");
    fight_run(fight, 1.5f);
    assert_true(powers_tagged(fight, STRUCK, "venom"));
    fight_run(fight, 0.5f);
    assert_false(powers_tagged(fight, STRUCK, "venom"));
    fight_end(fight);
}

static void a_status_lends_its_abilities_while_it_lasts(void **state) {
    (void)state;
    Fight *fight = afflict(
        "{duration: 2.5, abilities: [{trigger: time, after: 1, cooldown: 1, effect: hover}]}", 1,
        "{}");
    fight_run(fight, 6);
    assert_int_equal(fight_unit(fight, STRUCK)->abilities.slots.items[0].uses, 2);
    fight_end(fight);
}

static void a_plague_spreads_for_its_giver_and_ends_with_a_bound_one(void **state) {
    (void)state;
    Fight *fight = powers_bench(
        1,
        "{abilities: [{target: enemy, range: 4, uses: 1, effect: status, status: {id: pox, damage: "
        "1,"
        " permanent: true, bound: true, serves: giver, abilities: [{trigger: time, after: 0.5,"
        " target: enemy, range: 3.5, if: {target_is_not: [pox]}, effect: status}]}}]}",
        "  - {unit: {}, at: [5, 5], order: idle}\n"
        "- units: [{unit: {}, at: [3, 0], order: idle}, {unit: {}, at: [3, 3], order: idle},"
        " {unit: {}, at: [3, 6], order: idle}]");
    fight_run(fight, 4);
    for (int id = 1; id <= 4; id++)
        assert_int_equal(powers_tagged(fight, id, "pox"), id > 1);
    assert_near(fight_unit(fight, 0)->damage_dealt, strike_damage(fight, "pox", NO_OWNER), 0.01);
    fight_command(fight, "{unit: 0, kill: true}");
    fight_run(fight, 0.1f);
    assert_false(powers_tagged(fight, 4, "pox"));
    fight_end(fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_share_follows_the_damage_of_a_hit_or_an_earlier_effect),
        cmocka_unit_test(a_pull_lands_its_victim_at_the_user_and_fails_on_a_giant),
        cmocka_unit_test(the_rooted_stand_and_fight_and_the_stunned_lie),
        cmocka_unit_test(a_disarm_takes_a_weapon_but_not_fists),
        cmocka_unit_test(each_rule_of_stacking_does_the_harm_that_it_should),
        cmocka_unit_test(might_and_guard_scale_a_blow),
        cmocka_unit_test(frenzy_shortens_a_weapons_rest),
        cmocka_unit_test(the_frightened_run_and_the_hidden_are_left_alone),
        cmocka_unit_test(healing_cures_and_immunity_go_by_tags),
        cmocka_unit_test(a_status_lends_its_abilities_while_it_lasts),
        cmocka_unit_test(a_plague_spreads_for_its_giver_and_ends_with_a_bound_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

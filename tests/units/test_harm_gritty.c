#include "tests/support/strike.h"

#include <stdio.h>
#include <string.h>

#define STEADY "{extends: gritty, skill: {spread: 0}}"

static void the_reference_sums(void **state) {
    (void)state;
    assert_near(skill_block(0, 2), 3.161, 5e-4);
    assert_near(skill_block(3, 2), 4.590, 5e-4);
    HitFigures figures = {0};
    harm_muscle(&figures, 3, 1.5f, 0.2f, 1.1f);
    assert_near(figures.joules, 99.9, 0.01);
}

static void shipped_weapons_bring_their_joules(void **state) {
    (void)state;
    static const struct {
        const char *weapon;
        float joules;
    } cases[] = {
        {"halberd", 120}, {"greatsword", 70}, {"sword", 30}, {"dagger", 20}, {"mail_breaker", 20}};
    Fight *fight = strike_bench("gritty", "{}", "{health: 10000}");
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_near(strike(fight, strike_with(fight, cases[i].weapon, "torso")).figures.joules,
                    cases[i].joules, 0.2f * cases[i].joules);
    fight_end(fight);
    fight = fight_parse("rules: gritty\n"
                        "teams:\n"
                        "  - units: [{unit: archer, at: [-10, 0], order: hold}]\n"
                        "  - units: [{unit: {}, at: [0, 0], order: idle}]\n");
    const Event *arrow = strike_await(fight_start(fight, 1), EVENT_HIT, 20);
    assert_non_null(arrow);
    assert_near(arrow->figures.joules, 80, 16);
    fight_end(fight);
}

// A sword blow of accuracy `accuracy` on a unit of block 2 and dodge 3.
static Event blow_against(Fight *fight, Guard guard, float accuracy) {
    DamageDef damage_def = {.penetration = 1, .accuracy = accuracy};
    Hit hit = strike_with(fight, "sword", "torso");
    hit.damage_def = &damage_def;
    strike_unit(fight, STRUCK)->guard = guard;
    strike_unit(fight, STRIKER)->condition.factors[FACTOR_IMBALANCE] = 0;
    return strike(fight, hit);
}

static Fight *fencers(const char *armor) {
    Arena arena = {0};
    Fight *fight = strike_bench(
        STEADY, "{traits: {melee: 1}}",
        arena_printf(&arena, "{health: 100000, traits: {block: 2, dodge: 3}, armor: [%s]}", armor));
    arena_free(&arena);
    return fight;
}

static void the_attack_decides_directness(void **state) {
    (void)state;
    Fight *fight = fencers("");
    Event miss = blow_against(fight, (Guard){0}, 1.161f);
    assert_int_equal(miss.type, EVENT_BLOCK);
    assert_near(miss.figures.attack, -2, 1e-3);
    assert_near(fight_unit(fight, STRUCK)->condition.damage_taken, 0, 0);
    assert_near(fight_unit(fight, STRIKER)->condition.factors[FACTOR_IMBALANCE], 2 * 100 / 700.0,
                1e-3);
    HitFigures half = blow_against(fight, (Guard){0}, 3.661f).figures;
    assert_near(half.imparted, half.joules / 2, 0.1);
    assert_near(blow_against(fight, (Guard){0}, 5).figures.directness, 1, 0);
    fight_end(fight);
}

static void timing_decides_a_parry_or_a_dodge(void **state) {
    (void)state;
    Fight *fight = fencers("");
    Guard parry = {.kind = GUARD_PARRY, .seconds = 0.2f}, late = {GUARD_PARRY, .seconds = 0.06f};
    Guard dodge = {.kind = GUARD_DODGE, .seconds = 0.2f};
    assert_near(blow_against(fight, parry, 1).figures.defence, 3.161 * 1.5, 1e-2);
    assert_near(blow_against(fight, late, 1).figures.defence, 3.161 * 1.5 / 2, 1e-2);
    assert_near(blow_against(fight, dodge, 1).figures.defence, 3, 1e-3);
    assert_int_equal(blow_against(fight, dodge, 1).type, EVENT_MISS);
    fight_end(fight);
    fight = fencers("breastplate");
    assert_near(blow_against(fight, dodge, 1).figures.defence, 3 * 0.6, 1e-3);
    fight_end(fight);
    fight = fencers("{extends: mail, mass: 34}");
    assert_near(blow_against(fight, dodge, 1).figures.defence, 3 * 0.8 / 2, 1e-3);
    fight_end(fight);
}

static void the_fallen_and_the_flanked_have_no_defence(void **state) {
    (void)state;
    Fight *fight = fencers("");
    strike_unit(fight, STRUCK)->body.facing = 0;
    assert_near(blow_against(fight, (Guard){0}, 1).figures.defence, 0, 0);
    status_add(&strike_unit(fight, STRUCK)->statuses, STATUS_STUNNED, 1, NO_OWNER);
    fight_tick(fight);
    assert_near(blow_against(fight, (Guard){0}, 1).figures.defence, 0, 0);
    fight_end(fight);
}

static void real_duels_have_parries_and_turned_blows(void **state) {
    (void)state;
    Fight *fight = fight_parse("rules: gritty\n"
                               "teams:\n"
                               "  - units: [{unit: swordsman, at: [-2, 0], count: 3}]\n"
                               "  - units: [{unit: monk, at: [2, 0], count: 3}]\n");
    int timed = 0, turned = 0;
    for (int seed = 1; seed <= 2; seed++) {
        fight_run(fight_start(fight, seed), 15);
        for (int i = 0; i < fight->events.count; i++) {
            timed += fight->events.items[i].figures.reflex > 0;
            turned += fight->events.items[i].figures.attack < 0;
        }
    }
    assert_at_least(timed, 2);
    assert_at_least(turned, 2);
    fight_end(fight);
}

static float knight_wins_against(const char *weapon) {
    Fight *fight = fight_parse(
        "rules: gritty\n"
        "time_limit: 120\n"
        "teams:\n"
        "  - units: [{unit: knight, at: [-2, 0]}]\n"
        "  - units: [{unit: {extends: swordsman, weapon: %s, armor: []}, at: [2, 0], count: 3}]\n",
        weapon);
    int seeds = check_cases(7, 20), wins = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        fight_run(fight_start(fight, seed), 120);
        wins += fight->result->winner == 0;
    }
    fight_end(fight);
    return (float)wins / (float)seeds;
}

static void plate_beats_swords_and_fears_mail_breakers(void **state) {
    (void)state;
    float swords = knight_wins_against("sword"), breakers = knight_wins_against("mail_breaker");
    print_message("the knight wins %.2f against swords, %.2f against mail breakers\n", swords,
                  breakers);
    assert_at_least(swords, 0.51);
    assert_at_most(breakers, swords - 0.25f);
}

static void stages_mix_freely(void **state) {
    (void)state;
    static const char *const mixes[] = {
        "{extends: classic, strength: energy}", "{extends: classic, protection: armor}",
        "{extends: gritty, strength: force}", "{extends: gritty, protection: reduction}",
        "{extends: brawl, strength: energy, protection: armor}"};
    for (int i = 0; i < COUNT_OF(mixes); i++) {
        Fight *fight =
            strike_bench(mixes[i], "{traits: {melee: 5}}", "{health: 300, armor: [breastplate]}");
        float bare = strike(fight, strike_with(fight, "sword", "head")).figures.damage;
        assert_at_least(bare, 5);
        assert_at_most(strike(fight, strike_with(fight, "sword", "torso")).figures.damage,
                       0.6f * bare);
        fight_end(fight);
    }
}

static void list_key(void *context, const char *key, const char *text, double number) {
    char *keys = context;
    assert_true(text || isfinite(number));
    snprintf(keys + strlen(keys), EVENT_EXPLANATION_SIZE - strlen(keys), " %s ", key);
}

// Each of `shown` and none of `hidden` is a key of the hit; its explanation has `line`.
static void check_figures(const char *rules, const char *shown, const char *hidden,
                          const char *line) {
    Fight *fight = strike_bench(rules, "{traits: {melee: 5}}", "{armor: [gambeson]}");
    Event hit = strike(fight, strike_with(fight, "sword", "torso"));
    char text[EVENT_EXPLANATION_SIZE] = "";
    event_visit(&hit, list_key, text);
    assert_non_null(
        strstr(text, " victim  attacker  part  weapon  speed  mass  force  multiplier  quality "));
    assert_non_null(strstr(text, " damage "));
    assert_non_null(strstr(text, shown));
    assert_null(strstr(text, hidden));
    event_explain(&hit, text, sizeof text);
    assert_non_null(strstr(text, line));
    event_explain(&hit, text, 10);
    assert_int_equal(strlen(text), 9);
    fight_end(fight);
}

static void hits_carry_the_stages_that_ran(void **state) {
    (void)state;
    check_figures("classic", " reduction ", " joules ", "health left\n");
    check_figures("gritty", " resistance_1 ", " launch ", "layer 1    resists 42.0 J");
    check_figures("brawl", " launch ", " reduction ", "stunned for");
}

static void the_well_protected_still_settle_it(void **state) {
    (void)state;
    static const char *const units[] = {"knight", "shieldbearer", "shieldbearer"};
    static const char *const rules[] = {"gritty", "gritty", "classic"};
    for (int i = 0; i < COUNT_OF(units); i++) {
        Fight *fight = fight_parse("rules: %s\n"
                                   "teams:\n"
                                   "  - units: [{unit: %s, at: [-2, 0]}]\n"
                                   "  - units: [{unit: %s, at: [2, 0]}]\n",
                                   rules[i], units[i], units[i]);
        int seeds = 0, settled = 0, broken = 0;
        // Under gritty, only one duel of shieldbearers in four breaks anything.
        while (seeds < (broken ? check_cases(2, 20) : 20)) {
            fight_run(fight_start(fight, ++seeds), 300);
            settled += fight->result->reason == REASON_ELIMINATED;
            broken += fight_count(fight, EVENT_ARMOR_BREAK, NO_OWNER);
        }
        assert_at_least(settled, 0.8 * seeds);
        assert_at_least(broken, 1);
        fight_end(fight);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_reference_sums),
        cmocka_unit_test(shipped_weapons_bring_their_joules),
        cmocka_unit_test(the_attack_decides_directness),
        cmocka_unit_test(timing_decides_a_parry_or_a_dodge),
        cmocka_unit_test(the_fallen_and_the_flanked_have_no_defence),
        cmocka_unit_test(real_duels_have_parries_and_turned_blows),
        cmocka_unit_test(plate_beats_swords_and_fears_mail_breakers),
        cmocka_unit_test(stages_mix_freely),
        cmocka_unit_test(hits_carry_the_stages_that_ran),
        cmocka_unit_test(the_well_protected_still_settle_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "tests/support/strike.h"

static float damage_at_equal_force(const char *weapon) {
    Fight *fight = strike_bench("classic", "clubman", "{}");
    Hit hit = strike_with(fight, weapon, "torso");
    hit.mass = 2;
    hit.speed = 5;
    HitFigures figures = strike(fight, hit).figures;
    assert_near(figures.force, 2 * 70.0 / 72 * 5 * 60, 1);
    assert_near(fight_unit(fight, STRUCK)->condition.health, 100 - figures.damage, 1e-3);
    fight_end(fight);
    return figures.damage;
}

static void zones_multiply_the_force(void **state) {
    (void)state;
    float club = damage_at_equal_force("club");
    assert_near(damage_at_equal_force("sword") / club, 5, 1e-3);
    assert_near(damage_at_equal_force("spear") / club, 10, 1e-3);
}

static void armor_reduces_only_where_it_is_worn(void **state) {
    (void)state;
    Fight *fight = strike_bench("classic", "clubman", "{health: 500, armor: [breastplate, mail]}");
    float bare = strike(fight, strike_with(fight, "sword", "head")).figures.damage;
    float covered = strike(fight, strike_with(fight, "sword", "torso")).figures.damage;
    assert_near(covered / bare, (1 - 0.45) * (1 - 0.25), 1e-3);
    fight_end(fight);
}

static void two_arrows_in_a_tick_make_one_death(void **state) {
    (void)state;
    Fight *fight = strike_bench("classic", "archer", "{health: 1}");
    Battlefield *field = battle_tamper(fight->battle);
    const Unit *archer = fight_unit(fight, STRIKER);
    for (int side = -1; side <= 1; side += 2) {
        Vec3 way = v3(0, (float)side, 0);
        projectiles_launch(
            field->projectiles, field->physics,
            &(Shot){.weapon = archer->def->weapon.def,
                    .shooter = STRIKER,
                    .group = archer->body.group,
                    .scale = 1,
                    .heft = 1,
                    .position = v3_mad(fight_point(fight, STRUCK, "head"), way, -0.5f),
                    .velocity = v3_scale(way, 50)});
    }
    fight_tick(fight);
    assert_int_equal(field->hits.count, 2);
    assert_int_equal(fight_count(fight, EVENT_DEATH, STRUCK), 1);
    assert_int_equal(archer->kills, 1);
    assert_int_equal(fight->result->teams[1].alive, 0);
    fight_end(fight);
}

static float blows_to_kill(const char *unit) {
    Fight *fight = fight_parse("teams:\n"
                               "  - units: [{unit: %s, at: [-2, 0]}]\n"
                               "  - units: [{unit: {}, at: [0, 0], order: idle}]\n",
                               unit);
    int seeds = 20, blows = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        fight_run(fight_start(fight, seed), 40);
        assert_false(fight_unit(fight, STRUCK)->alive);
        blows += fight_count(fight, EVENT_HIT, STRUCK);
    }
    fight_end(fight);
    return (float)blows / (float)seeds;
}

static void a_few_blows_fell_a_man(void **state) {
    (void)state;
    assert_between(blows_to_kill("swordsman"), 2, 4.5);
    assert_between(blows_to_kill("clubman"), 3.5, 7.5);
}

static void a_heavy_blow_knocks_down_for_a_while(void **state) {
    (void)state;
    Fight *fight = strike_bench("classic", "clubman", "{}");
    Hit hit = strike_with(fight, "club", "torso");
    hit.mass = 12;
    assert_at_least(strike(fight, hit).figures.incapacitation, 1);
    fight_run(fight, 0.9f);
    assert_int_equal(fight_count(fight, EVENT_KNOCKDOWN, STRUCK), 1);
    assert_at_most(fight_point(fight, STRUCK, "head").z, 1);
    fight_run(fight, 6);
    assert_at_least(fight_point(fight, STRUCK, "head").z, 1.4);
    fight_end(fight);
}

static void no_damage_scale_leaves_the_push(void **state) {
    (void)state;
    Fight *fight = strike_bench("{extends: classic, damage_scale: 0}", "clubman", "{}");
    Hit hit = strike_with(fight, "sword", "torso");
    hit.impulse = 60;
    hit.seconds = TICK_SECONDS;
    hit.unfelt = true;
    strike(fight, hit);
    fight_tick(fight);
    assert_near(fight_unit(fight, STRUCK)->condition.health, 100, 0);
    assert_at_least(fight_unit(fight, STRUCK)->body.velocity.x, 0.4);
    fight_end(fight);
}

static float fall_damage(float height) {
    Fight *fight = fight_parse("teams: [{units: [{unit: {health: 1000}, at: [0, 0], height: %g, "
                               "order: idle}]}]",
                               height);
    fight_run(fight_start(fight, 1), 3);
    float damage = strike_damage(fight, "fall", 0);
    fight_end(fight);
    return damage;
}

static void only_hard_falls_hurt(void **state) {
    (void)state;
    assert_near(fall_damage(1.5f), 0, 0);
    assert_between(fall_damage(6), 20, 70);
    assert_at_least(fall_damage(20), 100);
}

static void a_charge_hurts_enemies_and_spares_friends(void **state) {
    (void)state;
    Fight *fight = fight_parse(
        "teams:\n"
        "  - units:\n"
        "      - {unit: {skeleton: horse, mass: 450, speed: 8}, at: [-25, 0], order: {move_to: "
        "[30, "
        "0]}}\n"
        "      - {unit: {}, at: [6, 0], order: idle, count: 3, columns: 3, spacing: 0.7}\n"
        "  - units: [{unit: {}, at: [0, 0], order: idle, count: 3, columns: 3, spacing: 0.7}]\n");
    // One charge does from 5 to 40, by how squarely it meets a man.
    enum { SEEDS = 9 };
    float total = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        fight_run(fight_start(fight, seed), 7);
        assert_at_least(strike_damage(fight, "charge", NO_OWNER), 1);
        total += strike_damage(fight, "charge", NO_OWNER);
        for (int i = 0; i < fight->events.count; i++)
            if (fight->events.items[i].type == EVENT_HIT && fight->events.items[i].other == 0)
                assert_int_equal(fight_unit(fight, fight->events.items[i].unit)->team, 1);
        assert_near(strike_damage(fight, "charge", 0), 0, 0);
    }
    assert_at_least(total / SEEDS, 10);
    fight_end(fight);
}

static void a_beast_tramples_the_fallen(void **state) {
    (void)state;
    Fight *fight = fight_parse(
        "teams:\n"
        "  - units: [{unit: {skeleton: beast, mass: 3000, speed: 3}, at: [-8, 0], order: {move_to: "
        "[9, 0]}}]\n"
        "  - units: [{unit: {}, at: [0, 0], order: idle, count: 6, columns: 2, spacing: 1}]\n");
    fight_start(fight, 1);
    for (int i = 1; i <= 6; i++)
        status_add(&strike_unit(fight, i)->statuses, STATUS_STUNNED, 10, NO_OWNER);
    fight_run(fight, 7);
    assert_at_least(strike_damage(fight, "trample", NO_OWNER), 10);
    fight_end(fight);
}

static void a_slow_boulder_is_harmless(void **state) {
    (void)state;
    Fight *fight = strike_bench("classic", "clubman", "{}");
    Hit hit = strike_with(fight, "club", "shin_l");
    hit.source = SOURCE_COLLISION;
    hit.mass = 50;
    hit.speed = 2.5f;
    assert_near(strike(fight, hit).figures.damage, 0, 0);
    hit.speed = 12;
    assert_near(strike(fight, hit).figures.damage, 50 * 70 / 120.0 * (12 - 3) * 60 * 0.006, 0.1);
    fight_end(fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(zones_multiply_the_force),
        cmocka_unit_test(armor_reduces_only_where_it_is_worn),
        cmocka_unit_test(two_arrows_in_a_tick_make_one_death),
        cmocka_unit_test(a_few_blows_fell_a_man),
        cmocka_unit_test(a_heavy_blow_knocks_down_for_a_while),
        cmocka_unit_test(no_damage_scale_leaves_the_push),
        cmocka_unit_test(only_hard_falls_hurt),
        cmocka_unit_test(a_charge_hurts_enemies_and_spares_friends),
        cmocka_unit_test(a_beast_tramples_the_fallen),
        cmocka_unit_test(a_slow_boulder_is_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

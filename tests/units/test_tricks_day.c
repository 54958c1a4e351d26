// The units of the circus and the fishing port do their tricks in a fight.
#include "tests/support/powers.h"

#define FEEBLE "{health: 900, weapon: {extends: sword, mass: 0.4, multiplier: 1}}"

// Unit 0 attacks from the origin. `enemies` is the inside of their list.
static Fight *against(int seed, const char *unit, const char *enemies) {
    return fight_start(
        fight_parse("teams:\n- units: [{unit: %s, at: [0, 0]}]\n- units: [%s]", unit, enemies),
        seed);
}

static void tick_within(Fight *fight, float seconds) {
    assert_at_most(fight_seconds(fight), seconds);
    assert_true(fight_tick(fight));
}

static void await_tag(Fight *fight, int unit, const char *tag, float seconds) {
    while (!powers_tagged(fight, unit, tag))
        tick_within(fight, seconds);
}

static int count_named(const Fight *fight, EventType type, const char *name) {
    int count = 0;
    for (const Event *event = fight->events.items;
         event < fight->events.items + fight->events.count; event++)
        count += event->type == type && strcmp(event->name, name) == 0;
    return count;
}

// How far a unit gets in some seconds, on the level.
static float travel(Fight *fight, int unit, float seconds) {
    Vec3 start = fight_point(fight, unit, "com");
    fight_run(fight, seconds);
    return v3_length(v3_flat(v3_sub(fight_point(fight, unit, "com"), start)));
}

static void the_hypnotist_turns_a_man_on_his_friend_for_a_time(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(3, 20); seed++) {
        Fight *fight =
            powers_bench(seed, "{extends: hypnotist, health: 5000}",
                         "- units: [{unit: {extends: swordsman, health: 900}, at: [7, 0],"
                         " order: idle}, {unit: {health: 5000}, at: [11, 0], order: idle}]");
        await_tag(fight, 1, "converted", 4);
        assert_int_equal(fight_unit(fight, 1)->team, 0);
        assert_true(powers_tagged(fight, 1, "entranced"));
        while (fight_unit(fight, 1)->team == 0)
            tick_within(fight, 13);
        assert_at_least(strike_damage(fight, "sword", 2), 20);
        assert_near(strike_damage(fight, "sword", 0), 0, 0);
        fight_end(fight);
    }
}

static void giants_engines_and_hypnotists_are_not_hypnotised(void **state) {
    (void)state;
    Fight *fight = powers_bench(1, "hypnotist",
                                "- units: [{unit: giant, at: [6, 0], order: idle},"
                                " {unit: {tags: [machine]}, at: [0, 5], order: idle},"
                                " {unit: hypnotist, at: [0, -5], order: idle}]");
    fight_run(fight, 4);
    assert_int_equal(powers_uses(fight, "convert", 0), 0);
    fight_end(fight);
}

static void the_boomerang_curves_strikes_and_comes_home(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(3, 20); seed++) {
        Fight *fight =
            against(seed, "boomeranger", "{unit: {health: 900}, at: [9, 0], order: idle}");
        const Projectiles *shots = fight->field->projectiles;
        while (projectiles_count(shots) == 0)
            tick_within(fight, 4);
        Vec3 place = {0};
        float widest = 0;
        for (; projectiles_count(shots) > 0; tick_within(fight, 8)) {
            place = projectiles_view(shots, fight->field->physics, 0).pose.position;
            widest = maxf(widest, fabsf(place.y));
        }
        assert_at_least(widest, 1);
        assert_at_least(strike_damage(fight, "boomerang", 1), 5);
        assert_at_most(v3_distance(place, fight_point(fight, 0, "torso")), 1.5);
        fight_end(fight);
    }
}

static void the_strongman_rages_under_three_tenths_and_not_before(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(3, 20); seed++) {
        Fight *fight = against(seed, "strongman", "{unit: " FEEBLE ", at: [3, 0], count: 3}");
        Unit *strongman = strike_unit(fight, 0);
        float limit = 0.3f * strongman->def->health;
        strongman->condition.health = limit + 4;
        for (; strongman->condition.health >= limit; tick_within(fight, 20))
            assert_false(powers_tagged(fight, 0, "enraged"));
        await_tag(fight, 0, "enraged", fight_seconds(fight) + 1);
        fight_end(fight);
    }
}

static void rage_shows_and_does_half_as_much_harm_again(void **state) {
    (void)state;
    float damage[2] = {0};
    for (int seed = 1; seed <= check_cases(3, 20); seed++)
        for (int hurt = 0; hurt <= 1; hurt++) {
            Fight *fight = against(seed, "strongman",
                                   "{unit: {health: 9000, mass: 300}, at: [3, 0], order: idle}");
            if (hurt) strike_unit(fight, 0)->condition.health *= 0.25f;
            fight_run(fight, 9);
            damage[hurt] += strike_damage(fight, "barbell", 1);
            fight_end(fight);
        }
    assert_at_least(damage[0], 50);
    assert_at_least(damage[1], 1.5f * damage[0]);
    const StatusDef *rage = catalog_find(fight_catalog(), &status_schema, "enraged");
    assert_true(rage->tint > 0.3f && rage->look.count > 0);
}

static void the_net_holds_those_where_it_lands_and_no_others(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(3, 20); seed++) {
        Fight *fight =
            powers_bench(seed, "netter",
                         "- units: [{unit: {}, at: [6, 0], count: 2, columns: 2,"
                         " spacing: 0.7, order: idle}, {unit: {}, at: [7, 4], order: idle}]");
        await_tag(fight, 1, "netted", 8);
        assert_true(powers_tagged(fight, 2, "netted"));
        assert_false(powers_tagged(fight, 3, "netted"));
        fight_command(fight, "{unit: 0, order: idle}"); // or a second net follows
        for (int unit = 1; unit <= 3; unit++)
            fight_command(fight, "{unit: %d, order: {move_to: [40, 0]}}", unit);
        assert_at_most(travel(fight, 1, 2.5f), 0.8);
        assert_at_least(fight_point(fight, 3, "com").x, 10);
        assert_at_least(strike_damage(fight, "netted", 2), 5);
        fight_run(fight, 2); // the net comes off, and he turns about
        assert_at_least(travel(fight, 1, 2), 4);
        fight_end(fight);
    }
    const StatusDef *net = catalog_find(fight_catalog(), &status_schema, "netted");
    assert_at_least(net->look.count, 1);
}

static void one_shot_of_the_blunderbuss_peppers_several(void **state) {
    (void)state;
    int struck = 0;
    for (int seed = 1; seed <= check_cases(3, 20); seed++) {
        Fight *fight = powers_bench(seed, "harbourmaster",
                                    "- units: [{unit: {health: 900}, at: [6, 0], count: 10,"
                                    " columns: 5, spacing: 0.6, order: idle}]");
        assert_non_null(strike_await(fight, EVENT_SHOT, 4));
        fight_run(fight, 0.5f);
        for (int unit = 1; unit <= 10; unit++)
            struck += strike_damage(fight, "blunderbuss", unit) > 0;
        assert_int_equal(fight_count(fight, EVENT_SHOT, 0), 1);
        assert_at_least(count_named(fight, EVENT_HIT, "blunderbuss"), 3);
        fight_end(fight);
    }
    assert_at_least(struck, 1.5 * check_cases(3, 20));
}

static void a_pie_stops_a_man(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(3, 20); seed++) {
        Fight *fight = against(seed, "clown", "{unit: {}, at: [3, 0], order: idle}");
        await_tag(fight, 1, "custard", 6);
        // He is sent across the line of the blow, which itself moves him.
        fight_command(fight, "{unit: 1, order: {move_to: [3, 40]}}");
        float start = fight_point(fight, 1, "com").y;
        fight_run(fight, 0.9f);
        assert_at_most(fight_point(fight, 1, "com").y - start, 0.35);
        fight_end(fight);
    }
}

static void some_clowns_panic_when_one_dies(void **state) {
    (void)state;
    int flustered = 0, mourners = 0;
    for (int seed = 1; seed <= check_cases(3, 20); seed++) {
        Fight *fight = fight_start(
            fight_parse("teams:\n- units: [{unit: clown, at: [0, 0], count: 9, columns: 3,"
                        " spacing: 0.9}]\n" DUMMY_AT("30, 0")),
            seed);
        fight_run(fight, 1);
        fight_command(fight, "{unit: 0, kill: true}");
        fight_run(fight, 0.9f);
        for (int unit = 1; unit < 9; unit++, mourners++)
            flustered += powers_tagged(fight, unit, "flustered");
        fight_end(fight);
    }
    assert_between(flustered, 0.1 * mourners, 0.7 * mourners);
}

static void the_mime_answers_a_block_but_not_from_afar(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(3, 20); seed++) {
        Fight *fight = against(seed, "{extends: mime, weapon: none, health: 900}",
                               "{unit: " FEEBLE ", at: [4, 0]}");
        powers_await(fight, "knock_back", 0, 15);
        assert_at_least(fight_count(fight, EVENT_BLOCK, NO_OWNER), 1);
        assert_at_least(strike_damage(fight, "damage", 1), 5);
        assert_at_least(travel(fight, 1, 0.6f), 1);
        fight_end(fight);
    }
    Fight *fight = powers_bench(1, "{extends: mime, health: 900}",
                                "- units: [{unit: archer, at: [10, 0], count: 3, order: hold}]");
    fight_run(fight, 5);
    assert_at_least(fight_count(fight, EVENT_BLOCK, NO_OWNER), 1);
    assert_int_equal(powers_uses(fight, "knock_back", 0), 0);
    fight_end(fight);
}

static void clowns_climb_out_of_the_wreck(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(3, 20); seed++) {
        Fight *fight = against(seed, "clown_car", "{unit: {}, at: [40, 0], order: idle}");
        fight_run(fight, 1);
        fight_command(fight, "{unit: 0, kill: true}");
        fight_run(fight, 2);
        assert_int_equal(fight->result->reason, REASON_NONE);
        assert_int_equal(fight->field->units.count, 2 + 3);
        assert_string_equal(fight_unit(fight, 2)->def->info.id, "clown");
        fight_end(fight);
    }
}

static void the_car_stops_where_it_is_sent(void **state) {
    (void)state;
    Fight *fight = powers_bench(1, "{extends: clown_car, speed: 6}", DUMMY_AT("-40, 40"));
    fight_command(fight, "{unit: 0, order: {move_to: [30, 0]}}");
    float farthest = 0;
    for (; fight_seconds(fight) < 12; fight_tick(fight))
        farthest = maxf(farthest, fight_point(fight, 0, "com").x);
    assert_near(farthest, 30, 0.5);
    fight_end(fight);
}

static void the_harpooner_reels_in_his_catch(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(3, 20); seed++) {
        Fight *fight = powers_bench(seed, "harpooner",
                                    "- units: [{unit: {health: 900}, at: [9, 0], order: idle}]");
        await_tag(fight, 1, "tethered", 9);
        fight_run(fight, 2);
        assert_at_most(powers_apart(fight, 0, 1), 3);
        assert_at_most(fight_point(fight, 1, "com").x, 6);
        fight_end(fight);
    }
}

static void the_bosun_ties_enemies_together(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(3, 20); seed++) {
        Fight *fight = powers_bench(seed, "bosun",
                                    "- units: [{unit: {}, at: [6, 0], order: idle},"
                                    " {unit: {}, at: [7, 3], order: idle}]");
        await_tag(fight, 2, "tethered", 4);
        fight_run(fight, 2);
        assert_at_most(powers_apart(fight, 1, 2), 1.5);
        fight_end(fight);
    }
}

static void crabs_and_the_octopus_get_up_from_any_fall(void **state) {
    (void)state;
    static const char *const units[] = {"crab", "kraken"};
    for (int i = 0; i < COUNT_OF(units); i++)
        for (int seed = 1; seed <= check_cases(3, 20); seed++) {
            Fight *fight = powers_bench(seed, units[i], DUMMY_AT("40, 40"));
            const Ragdoll *body = &fight_unit(fight, 0)->body;
            fight_run(fight, 0.5f);
            float height = body->center.z;
            Vec3 shove = v3_scale(v3_from_yaw(1.6f * (float)seed), 9 * body->mass);
            fight_command(fight, "{unit: 0, shove: [%g, %g, %g]}", (double)shove.x, (double)shove.y,
                          3.0 * body->mass);
            while (body->stance != STANCE_DOWN)
                tick_within(fight, 3);
            while (body->stance != STANCE_UP)
                tick_within(fight, 9);
            fight_run(fight, 1);
            assert_at_least(body->center.z, 0.85f * height);
            assert_int_equal(fight->result->recoveries, 0);
            fight_end(fight);
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hypnotist_turns_a_man_on_his_friend_for_a_time),
        cmocka_unit_test(giants_engines_and_hypnotists_are_not_hypnotised),
        cmocka_unit_test(the_boomerang_curves_strikes_and_comes_home),
        cmocka_unit_test(the_strongman_rages_under_three_tenths_and_not_before),
        cmocka_unit_test(rage_shows_and_does_half_as_much_harm_again),
        cmocka_unit_test(the_net_holds_those_where_it_lands_and_no_others),
        cmocka_unit_test(one_shot_of_the_blunderbuss_peppers_several),
        cmocka_unit_test(a_pie_stops_a_man),
        cmocka_unit_test(some_clowns_panic_when_one_dies),
        cmocka_unit_test(the_mime_answers_a_block_but_not_from_afar),
        cmocka_unit_test(clowns_climb_out_of_the_wreck),
        cmocka_unit_test(the_car_stops_where_it_is_sent),
        cmocka_unit_test(the_harpooner_reels_in_his_catch),
        cmocka_unit_test(the_bosun_ties_enemies_together),
        cmocka_unit_test(crabs_and_the_octopus_get_up_from_any_fall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

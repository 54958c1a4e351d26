#include "tests/support/strike.h"

static void the_reference_launch(void **state) {
    (void)state;
    assert_near(launch_strength(&(LaunchDef){.knockback = 9, .growth = 1.25f}, 39), 17.58, 0.005);
}

static float flight_after(float damage) {
    Fight *fight = strike_bench("brawl", "{}", "{}");
    strike_unit(fight, STRUCK)->condition.damage_taken = damage;
    HitFigures figures = strike(fight, strike_with(fight, "sword", "torso")).figures;
    assert_near(figures.stage, floorf((damage + figures.damage) / 10), 0);
    assert_near(figures.hitstun / figures.launch, 0.04, 1e-4);
    fight_tick(fight);
    assert_true(fight_unit(fight, STRUCK)->modifiers.helpless);
    assert_non_null(strike_await(fight, EVENT_LAND, 5));
    float distance = fight_point(fight, STRUCK, "com").x;
    assert_true(fight_unit(fight, STRUCK)->alive);
    fight_end(fight);
    return distance;
}

static void the_battered_fly_farther(void **state) {
    (void)state;
    float fresh = flight_after(0);
    assert_at_least(fresh, 1);
    assert_at_least(flight_after(50), 4 * fresh);
}

static void launches_follow_the_attackers_facing(void **state) {
    (void)state;
    for (int degrees = 0; degrees < 360; degrees += 72) {
        Fight *fight = strike_bench("brawl", "{}", "{}");
        float facing = strike_unit(fight, STRIKER)->body.facing = DEGREES((float)degrees);
        // Two in one tick must not add up.
        strike(fight, strike_with(fight, "sword", "torso"));
        float speed = strike(fight, strike_with(fight, "sword", "torso")).figures.launch_speed;
        fight_tick(fight);
        Vec3 velocity = fight_unit(fight, STRUCK)->body.velocity;
        assert_near(angle_wrap(v3_yaw(velocity) - facing), 0, 0.1);
        assert_near(v3_length(velocity), speed, 0.1f * speed);
        fight_end(fight);
    }
}

// Throws a unit from `height` at `velocity`, near one thing.
static Fight *thrown(const char *thing, float height, Vec3 velocity) {
    Fight *fight =
        fight_parse("rules: brawl\n"
                    "things: [%s]\n"
                    "teams: [{units: [{unit: {}, at: [0, 0], height: %g, order: idle}]}]\n",
                    thing, height);
    fight_tick(fight_start(fight, 1));
    launch_unit(battle_tamper(fight->battle), strike_unit(fight, 0), velocity, 2, NO_OWNER);
    return fight;
}

// Runs to the event and two ticks on, and returns the velocity after it over that before.
static float rebound(Fight *fight, EventType type, Vec3 axis) {
    const Unit *unit = fight_unit(fight, 0);
    while (fight_count(fight, type, 0) == 0) {
        assert_at_most(fight_seconds(fight), 3);
        fight_tick(fight);
    }
    float before = v3_dot(unit->condition.velocity, axis);
    fight_tick(fight);
    fight_tick(fight);
    return v3_dot(unit->body.velocity, axis) / before;
}

#define PLATFORM "{kind: platform, at: [0, 0], height: 3, size: [6, 6, 0.3], breakable: true}"

static void a_platform_is_smashed_bounced_on_or_landed_on(void **state) {
    (void)state;
    Fight *fight = thrown(PLATFORM, 6, v3(0, 0, -13));
    assert_near(rebound(fight, EVENT_SMASH, V3_UP), 0.8, 0.06);
    fight_run(fight, 1);
    assert_at_most(fight_point(fight, 0, "com").z, 2);
    fight_end(fight);

    fight = thrown(PLATFORM, 5, v3(0, 0, -7));
    assert_near(rebound(fight, EVENT_BOUNCE, V3_UP), -0.6, 0.08);
    assert_non_null(strike_await(fight, EVENT_LAND, 5));
    assert_int_equal(fight_count(fight, EVENT_SMASH, 0), 0);
    assert_at_least(fight_point(fight, 0, "com").z, 3.2);
    fight_end(fight);

    fight = thrown(PLATFORM, 3.6f, v3(0, 0, 2));
    assert_non_null(strike_await(fight, EVENT_LAND, 3));
    assert_int_equal(fight_count(fight, EVENT_BOUNCE, 0), 0);
    fight_end(fight);
}

static void walls_and_ceilings_bounce_and_never_break(void **state) {
    (void)state;
    Fight *fight = thrown("{kind: wall, at: [4, 0], size: [1, 8, 8]}", 1, v3(16, 0, 2));
    assert_near(rebound(fight, EVENT_BOUNCE, V3_X), -0.6, 0.08);
    fight_end(fight);
    fight = thrown("{kind: platform, at: [0, 0], height: 5, size: [6, 6, 0.5], breakable: true}", 0,
                   v3(0, 0, 17));
    assert_near(rebound(fight, EVENT_BOUNCE, V3_UP), -0.6, 0.08);
    assert_int_equal(fight_count(fight, EVENT_SMASH, 0), 0);
    fight_end(fight);
}

static void a_brawl_ends_in_ring_outs(void **state) {
    (void)state;
    Fight *fight = fight_parse("rules: brawl\n"
                               "map: arena\n"
                               "teams:\n"
                               "  - units: [{unit: swordsman, at: [-3, 0], count: 2}]\n"
                               "  - units: [{unit: clubman, at: [3, 0], count: 2}]\n");
    for (int seed = 1; seed <= check_cases(2, 20); seed++) {
        fight_run(fight_start(fight, seed), 300);
        assert_int_equal(fight->result->reason, REASON_ELIMINATED);
        for (int i = 0; i < fight->events.count; i++)
            if (fight->events.items[i].type == EVENT_DEATH)
                assert_string_equal(fight->events.items[i].name, "out_of_bounds");
    }
    fight_end(fight);
}

static void classic_launches_only_with_a_launching_weapon(void **state) {
    (void)state;
    static const char *const rules[] = {"gritty", "classic"};
    const DamageDef damage_def = {.launch = &(LaunchDef){DEGREES(45), 9, 1, 1}};
    for (int launches = 0; launches < 2; launches++) {
        Fight *fight = strike_bench(rules[launches], "{}", "{health: 500}");
        strike(fight, strike_with(fight, "sword", "torso"));
        strike(fight, strike_joules(fight, &damage_def, 10, "torso"));
        assert_int_equal(fight_count(fight, EVENT_LAUNCH, STRUCK), launches);
        fight_end(fight);
    }
}

static void a_hammer_does_not_fell_a_giant(void **state) {
    (void)state;
    Fight *fight = strike_bench("classic", "{}", "giant");
    strike_unit(fight, STRUCK)->condition.damage_taken = 1000;
    strike(fight, strike_with(fight, "hammer", "shin_l"));
    fight_run(fight, 1);
    assert_int_equal(fight_count(fight, EVENT_KNOCKDOWN, STRUCK), 0);
    fight_end(fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_reference_launch),
        cmocka_unit_test(the_battered_fly_farther),
        cmocka_unit_test(launches_follow_the_attackers_facing),
        cmocka_unit_test(a_platform_is_smashed_bounced_on_or_landed_on),
        cmocka_unit_test(walls_and_ceilings_bounce_and_never_break),
        cmocka_unit_test(a_brawl_ends_in_ring_outs),
        cmocka_unit_test(classic_launches_only_with_a_launching_weapon),
        cmocka_unit_test(a_hammer_does_not_fell_a_giant),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

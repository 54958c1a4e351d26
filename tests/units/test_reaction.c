// What a blow does to its victim's body, living or dying, in real battles.
#include "tests/support/strike.h"

#include <string.h>

static const Event *event_now(const Fight *fight, EventType type) {
    for (int i = 0; i < fight->field->events.count; i++)
        if (fight->field->events.items[i].type == type) return &fight->field->events.items[i];
    return NULL;
}

static Fight *facing_a_man(const char *rules, const char *attacker, float health, int seed) {
    return fight_start(fight_parse("rules: %s\nteams:\n"
                                   "- units: [{unit: %s, at: [0, 0]}]\n"
                                   "- units: [{unit: {health: %g}, at: [3.5, 0], order: idle}]\n",
                                   rules, attacker, health),
                       seed);
}

static HitFigures first_hit(Fight *fight) {
    while (!event_now(fight, EVENT_HIT)) {
        assert_at_most(fight_seconds(fight), 20);
        fight_tick(fight);
    }
    return event_now(fight, EVENT_HIT)->figures;
}

// The health of a man from whom a seed's first blow takes this share.
static float health_for(const char *rules, const char *attacker, float share, int seed) {
    Fight *fight = facing_a_man(rules, attacker, 100, seed);
    float damage = first_hit(fight).damage;
    fight_end(fight);
    return maxf(damage / share, 1);
}

static void a_blow_of_a_fifth_of_his_health_moves_a_man(void **state) {
    (void)state;
    static const char *const attackers[] = {"clubman",     "swordsman", "spearman",
                                            "day_tripper", "doorman",   "monk",
                                            "archer",      "duellist",  "flailman"};
    int seeds = check_cases(2, 15), fell = 0;
    for (int i = 0; i < COUNT_OF(attackers); i++)
        for (int seed = 1; seed <= seeds; seed++) {
            float health = health_for("classic", attackers[i], 0.2f, seed), head = 0, center = 0;
            Fight *fight = facing_a_man("classic", attackers[i], health, seed);
            assert_near(first_hit(fight).damage / health, 0.2, 1e-3);
            fight_control(fight, 0, &(Intent){0});
            Vec3 head_was = fight_point(fight, 1, "head"),
                 center_was = fight_point(fight, 1, "com");
            for (int tick = 0; tick < 45; tick++) {
                fight_tick(fight);
                head = maxf(head, v3_distance(fight_point(fight, 1, "head"), head_was));
                center = maxf(center, v3_distance(fight_point(fight, 1, "com"), center_was));
            }
            if (head < 0.3f || center < 0.15f)
                fail_msg("%s, seed %d: the head moved %.2f m and the centre %.2f m", attackers[i],
                         seed, head, center);
            fight_run(fight, 1.5f);
            fell += fight_count(fight, EVENT_KNOCKDOWN, 1);
            fight_end(fight);
        }
    // Nearly all catch themselves.
    assert_at_most(fell, 0.1 * COUNT_OF(attackers) * seeds);
}

static HitFigures club_blow(const char *rules, float share, int seed) {
    Fight *fight = facing_a_man(rules, "clubman", health_for(rules, "clubman", share, seed), seed);
    HitFigures figures = first_hit(fight);
    char text[EVENT_EXPLANATION_SIZE];
    event_explain(event_now(fight, EVENT_HIT), text, sizeof text);
    assert_non_null(strstr(text, "N s x gain"));
    fight_end(fight);
    return figures;
}

static void the_gain_is_the_rule_sets_and_larger_for_a_killing_blow(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(2, 10); seed++) {
        HitFigures living = club_blow("classic", 0.9f, seed),
                   dying = club_blow("classic", 1.1f, seed);
        assert_between(living.gain, 3, 20);
        assert_near(living.push, living.gain * living.impulse, 1e-3);
        assert_at_least(dying.gain, 1.1f * living.gain);
        assert_near(club_blow("{extends: classic, gain: 1}", 1.1f, seed).gain, 1, 0);
        assert_near(club_blow("gritty", 0.5f, seed).gain, 1, 0);
        // Rule sets that say nothing of it.
        assert_near(club_blow("{motion: push}", 0.9f, seed).gain, 1, 0);
        assert_near(club_blow("{}", 0.9f, seed).gain, living.gain, 1e-3);
    }
}

// What became of those who died in some melees, in their first 2 s.
typedef struct Deaths {
    int count, past_one, past_three;
    int manners[MANNER_COUNT];
    float highest; // m that a centre rose
} Deaths;

static void watch_melee(const char *rules, int seed, Deaths *deaths) {
    enum { UNITS = 40, WATCHED_TICKS = 2 * TICKS_PER_SECOND };
#define ARMY(near, middle, far)                                                                    \
    "- units: [{unit: clubman, at: [" near ", 0], count: 8, columns: 8},"                          \
    " {unit: day_tripper, at: [" middle ", 0], count: 6, columns: 6},"                             \
    " {unit: doorman, at: [" far ", 0], count: 6, columns: 6}]\n"
    Fight *fight = fight_start(
        fight_parse("rules: %s\nteams:\n" ARMY("-4", "-5.5", "-7") ARMY("4", "5.5", "7"), rules),
        seed);
    Vec3 places[UNITS] = {0};
    int dead_for[UNITS] = {0};
    for (int tick = 0; tick < 30 * TICKS_PER_SECOND; tick++) {
        fight_tick(fight);
        for (int id = 0; id < UNITS; id++) {
            const Unit *unit = fight_unit(fight, id);
            if (unit->alive || unit->removed || dead_for[id] > WATCHED_TICKS) continue;
            if (dead_for[id]++ == 0) places[id] = unit->body.center;
            Vec3 travel = v3_sub(unit->body.center, places[id]);
            deaths->highest = maxf(deaths->highest, travel.z);
            if (dead_for[id] <= WATCHED_TICKS) continue;
            deaths->count++;
            deaths->past_one += v3_length(v3_flat(travel)) > 1;
            deaths->past_three += v3_length(v3_flat(travel)) > 3;
            deaths->manners[unit->body.dying.manner]++;
        }
    }
    fight_end(fight);
}

static void the_dying_travel_and_go_down_in_every_manner(void **state) {
    (void)state;
    Deaths deaths = {0};
    for (int seed = 1; seed <= check_cases(3, 20); seed++)
        watch_melee("classic", seed, &deaths);
    assert_at_least(deaths.count, 70);
    assert_at_least((float)deaths.past_one / (float)deaths.count, 0.35);
    assert_between((float)deaths.past_three / (float)deaths.count, 0.05, 0.35);
    for (DyingManner manner = MANNER_CRUMPLE; manner < MANNER_COUNT; manner++)
        assert_between(deaths.manners[manner], 1, 0.5 * deaths.count);
}

static void under_gritty_nobody_flies_from_a_mans_blow(void **state) {
    (void)state;
    Deaths deaths = {0};
    for (int seed = 1; seed <= check_cases(1, 12); seed++)
        watch_melee("gritty", seed, &deaths);
    assert_at_least(deaths.count, 8);
    assert_int_equal(deaths.past_three, 0);
    assert_at_most(deaths.highest, 0.25);
}

// The mean figures of those who die in one manner with no blow.
typedef struct Fall {
    int count;
    float seconds; // until the head is under 0.6 m
    float travel;  // m, of the centre
    float turned;  // radians about the vertical, while the head is up
    float length;  // m from head to feet, by then
} Fall;

static void each_manner_of_dying_looks_its_own(void **state) {
    (void)state;
    Fall falls[MANNER_COUNT] = {0};
    for (int seed = 1; seed <= check_cases(40, 200); seed++) {
        Fight *fight =
            fight_start(fight_parse("teams: [{units: [{unit: {}, at: [0, 0], order: idle}]}]\n"
                                    "script: [{time: 0.5, unit: 0, kill: true}]"),
                        seed);
        const Ragdoll *body = &fight_unit(fight, 0)->body;
        fight_run(fight, 0.5f);
        float turned = 0;
        while (fight_point(fight, 0, "head").z > 0.6f) {
            assert_at_most(fight_seconds(fight), 2.5);
            fight_tick(fight);
            turned += unit_torso(fight->field, fight_unit(fight, 0))->spin.z * TICK_SECONDS;
        }
        Fall *fall = &falls[body->dying.manner];
        fall->count++;
        fall->seconds += fight_seconds(fight) - 0.5f;
        fall->travel += v3_length(v3_flat(body->center));
        fall->turned += fabsf(turned);
        fall->length += v3_distance(fight_point(fight, 0, "head"), fight_point(fight, 0, "foot_l"));
        while (fight_seconds(fight) < 1.52f)
            fight_tick(fight);
        assert_false(body->dying.going);
        fight_end(fight);
    }
#define MEAN(manner, figure) (falls[MANNER_##manner].figure / (float)falls[MANNER_##manner].count)
    assert_at_least(MEAN(PLANK, length), 1.45);
    assert_at_most(MEAN(CRUMPLE, length), 1.1);
    assert_at_least(MEAN(SPIN, turned), 2 * PI);
    assert_at_most(MEAN(PLANK, turned), 1);
    assert_at_least(MEAN(RUN_ON, travel), 1);
    assert_at_most(MEAN(CRUMPLE, travel), 0.6);
    assert_at_least(MEAN(KNEEL, seconds), 1.2f * MEAN(CRUMPLE, seconds));
}

// How far the torso has tilted, at most, until the unit is below a height or 3 s have passed.
static float tilt_in_the_air(Fight *fight, int unit, float above) {
    float least = 1, end = fight_seconds(fight) + 3;
    for (; fight_point(fight, unit, "com").z > above && fight_seconds(fight) < end;
         fight_tick(fight))
        least = minf(
            least,
            quat_rotate(unit_torso(fight->field, fight_unit(fight, unit))->pose.rotation, V3_UP).z);
    return acosf(clampf(least, -1, 1));
}

static float tilt_in_a_fall(float height, int seed) {
    Fight *fight = fight_start(
        fight_parse("teams: [{units: [{unit: swordsman, at: [0, 0], height: %g, order: idle}]}]",
                    height),
        seed);
    float tilt = tilt_in_the_air(fight, 0, 1.2f);
    fight_end(fight);
    return tilt;
}

static void a_long_fall_is_a_tumble_and_a_short_one_is_not(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(3, 30); seed++) {
        assert_at_least(tilt_in_a_fall(10, seed), DEGREES(60));
        assert_at_most(tilt_in_a_fall(1.5f, seed), DEGREES(25));
    }
}

static void the_launched_tumble(void **state) {
    (void)state;
    int seeds = check_cases(4, 30), tumbled = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        Fight *fight = facing_a_man("classic", "{weapon: hammer}", 1000, seed);
        assert_true(first_hit(fight).groups & FIGURES_LAUNCH);
        fight_run(fight, 0.2f);
        const Ragdoll *body = &fight_unit(fight, 1)->body;
        Vec3 spin = physics_body(fight->field->physics, body->parts[body->skeleton->pelvis])->spin;
        tumbled += v3_length(spin) > 4 && tilt_in_the_air(fight, 1, 0.75f) > DEGREES(60);
        fight_end(fight);
    }
    assert_at_least(tumbled, 0.75 * seeds);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blow_of_a_fifth_of_his_health_moves_a_man),
        cmocka_unit_test(the_gain_is_the_rule_sets_and_larger_for_a_killing_blow),
        cmocka_unit_test(the_dying_travel_and_go_down_in_every_manner),
        cmocka_unit_test(under_gritty_nobody_flies_from_a_mans_blow),
        cmocka_unit_test(each_manner_of_dying_looks_its_own),
        cmocka_unit_test(a_long_fall_is_a_tumble_and_a_short_one_is_not),
        cmocka_unit_test(the_launched_tumble),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

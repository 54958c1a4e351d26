// What the body does in a swing.
#include "tests/support/fight.h"

// One swing at thin air. Times are when each was last still turned away from the target.
typedef struct Display {
    float hips_time, shoulders_time, tip_time; // s
    float shoulders;                           // radians between their furthest each way
    float dragged;                             // radians that its feet were turned through
    float stoop;                               // m that its head came down
} Display;

static float yaw_of(const BodyState *body) {
    return v3_yaw(quat_rotate(body->pose.rotation, V3_X));
}

// `way` is 1 for a swing that turns to the left.
static Display swing_at_air(const char *weapon, float way, int seed) {
    Fight *fight = fight_parse(
        "teams: [{units: [{unit: {weapon: %s}, at: [0, 0], facing: 0, order: idle}]}]", weapon);
    fight_run(fight_start(fight, seed), 0.9f);
    const Unit *unit = fight_unit(fight, 0);
    const Weapon *held = &unit->weapons[SIDE_RIGHT];
    Intent intent = {
        .aiming = true, .aim = v3(weapon_reach(held, &unit->body).best, 0, 1.25f), .attack = true};
    Display seen = {0};
    float least = 0, most = 0;
    for (int tick = 0; tick < 100; tick++) {
        fight_control(fight, 0, &intent);
        intent.attack = false;
        fight_tick(fight);
        float now = fight_seconds(fight), yaw = yaw_of(unit_torso(fight->field, unit));
        least = minf(least, yaw);
        most = maxf(most, yaw);
        seen.dragged = maxf(seen.dragged, way * unit->body.gait.heading);
        seen.stoop = maxf(seen.stoop, 1.645f - fight_point(fight, 0, "head").z);
        if (held->phase != PHASE_WIND_UP && held->phase != PHASE_STRIKE) continue;
        if (way * yaw_of(physics_body(fight->field->physics, unit->body.parts[0])) < 0)
            seen.hips_time = now;
        if (way * yaw < 0) seen.shoulders_time = now;
        if (way * fight_point(fight, 0, "weapon_tip").y < 0) seen.tip_time = now;
    }
    assert_int_equal(held->attacks, 1);
    assert_int_equal(unit->body.stance, STANCE_UP);
    seen.shoulders = most - least;
    fight_end(fight);
    return seen;
}

static void hips_lead_the_shoulders_and_they_the_weapon(void **state) {
    (void)state;
    static const struct {
        const char *weapon;
        float way;
    } swings[] = {{"{extends: sword, swings: [{from: 80}]}", 1},
                  {"{extends: sword, swings: [{from: -80}]}", -1},
                  {"greatsword", 1},
                  {"hammer", 1}};
    for (int i = 0; i < COUNT_OF(swings); i++)
        for (int seed = 1; seed <= check_cases(1, 8); seed++) {
            Display seen = swing_at_air(swings[i].weapon, swings[i].way, seed);
            assert_at_least(seen.shoulders_time, seen.hips_time + 0.03f);
            assert_at_least(seen.tip_time, seen.shoulders_time + 0.03f);
            assert_at_least(seen.shoulders, DEGREES(75));
        }
}

static void the_heavier_a_weapon_the_further_it_drags_its_wielder(void **state) {
    (void)state;
#define WEIGHING(mass) "{extends: hammer, mass: " mass ", swings: [{from: 85}]}"
    for (int seed = 1; seed <= check_cases(2, 10); seed++) {
        float light = swing_at_air(WEIGHING("0.8"), 1, seed).dragged;
        float heavy = swing_at_air(WEIGHING("7"), 1, seed).dragged;
        print_message("%.0f and %.0f degrees\n", light / DEGREES(1), heavy / DEGREES(1));
        assert_at_most(light, DEGREES(25));
        assert_at_least(heavy, DEGREES(70));
    }
}

static void each_kind_of_swing_has_its_own_move(void **state) {
    (void)state;
    Display smash =
        swing_at_air("{extends: greatsword, swings: [{from: 5, gesture: smash}]}", 1, 1);
    Display sweep =
        swing_at_air("{extends: greatsword, swings: [{from: 85, gesture: sweep}]}", 1, 1);
    assert_at_least(smash.stoop, sweep.stoop + 0.08f);
    assert_at_least(sweep.shoulders, smash.shoulders + DEGREES(45));
}

static void a_flail_whirls_over_its_wielders_head(void **state) {
    (void)state;
    Fight *fight = fight_parse("teams: [{units: [{unit: flailman, at: [0, 0], order: hold}]},"
                               " {units: [{unit: {}, at: [3.4, 0], order: idle}]}]");
    for (int seed = 1; seed <= check_cases(1, 8); seed++) {
        float turned = 0, height = 0;
        for (fight_run(fight_start(fight, seed), 1.5f); fight_seconds(fight) < 4.5f;) {
            Vec3 before =
                v3_sub(fight_point(fight, 0, "weapon_tip"), fight_point(fight, 0, "head"));
            fight_tick(fight);
            Vec3 ball = v3_sub(fight_point(fight, 0, "weapon_tip"), fight_point(fight, 0, "head"));
            turned += angle_wrap(v3_yaw(ball) - v3_yaw(before));
            height += ball.z * TICK_SECONDS / 3;
        }
        assert_at_least(turned, 2.5f * 2 * PI);
        assert_at_least(height, 0.2);
    }
    fight_end(fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hips_lead_the_shoulders_and_they_the_weapon),
        cmocka_unit_test(the_heavier_a_weapon_the_further_it_drags_its_wielder),
        cmocka_unit_test(each_kind_of_swing_has_its_own_move),
        cmocka_unit_test(a_flail_whirls_over_its_wielders_head),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

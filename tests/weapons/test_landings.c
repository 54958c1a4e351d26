#include "tests/support/bout.h"

// Sends one of unit 0's shots, and returns its one landing.
static Landing land(Fight *fight, const char *weapon, Vec3 position, Vec3 velocity) {
    const WeaponDef *def = bout_weapon_def(weapon);
    fight_run(fight_start(fight, 1), 0.5f);
    projectiles_launch(fight->field->projectiles, fight->field->physics,
                       &(Shot){.weapon = def,
                               .group = fight_unit(fight, 0)->body.group,
                               .scale = 1,
                               .heft = 1,
                               .position = position,
                               .velocity = velocity});
    Landing landing = {0};
    int count = 0;
    for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++) {
        fight_tick(fight);
        const Landings *landings = projectiles_landings(fight->field->projectiles);
        count += landings->count;
        if (landings->count > 0) landing = landings->items[0];
        if (def->shot->blast) assert_int_equal(landings->count, fight->field->blasts.count);
        for (int i = 0; i < fight->field->hits.count; i++) {
            const Hit *hit = &fight->field->hits.items[i];
            if (hit->damage_def) assert_ptr_equal(hit->weapon_def, def);
        }
    }
    assert_int_equal(count, 1);
    assert_int_equal(landing.shooter, 0);
    assert_ptr_equal(landing.weapon, def);
    return landing;
}

static void each_shot_lands_once_on_whatever_it_meets(void **state) {
    (void)state;
    Fight *fight =
        bout_parse((BoutDef){.distance = 10,
                             .order = "idle",
                             .more = "things: [{kind: box, at: [10, 10], size: [0.2, 4, 4]}]"});
    for (int ball = 0; ball <= 1; ball++) {
        const char *weapon = ball ? "boulder" : "bow";
        Landing landing = land(fight, weapon, v3(8, 0, 1.3f), v3(20, 0, 0));
        assert_int_equal(landing.victim, 1);
        assert_false(landing.blocked);
        assert_near(landing.point.x, 9.7, 0.3);
        landing = land(fight, weapon, v3(8, 10, 2), v3(20, 0, 0));
        assert_int_equal(landing.victim, NO_OWNER);
        assert_near(landing.point.x, 9.9, 0.4);
        landing = land(fight, weapon, v3(3, -5, 2), v3(3, 0, -5));
        assert_int_equal(landing.victim, NO_OWNER);
        assert_near(landing.point.z, 0, 0.4);
    }
    assert_near(land(fight, "bomb", v3(9, 0, 0.5f), V3_ZERO).point.x, 9, 0.5);
    assert_at_least(fight_count(fight, EVENT_HIT, 1), 1);
    fight_end(fight);
}

static void a_landing_on_a_shield_says_so(void **state) {
    (void)state;
    Fight *fight =
        bout_parse((BoutDef){.target = "offhand: shield", .distance = 10, .order = "idle"});
    fight_run(fight_start(fight, 1), 0.5f);
    Vec3 at =
        physics_body(fight->field->physics, fight_unit(fight, 1)->weapons[SIDE_LEFT].bodies[0])
            ->pose.position;
    Landing landing = land(fight, "musket", v3_mad(at, V3_X, -2), v3(400, 0, 0));
    assert_int_equal(landing.victim, 1);
    assert_true(landing.blocked);
    fight_end(fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_shot_lands_once_on_whatever_it_meets),
        cmocka_unit_test(a_landing_on_a_shield_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Every shipped unit, with its weapons, mount and crew, stands and goes where it is sent.
#include "tests/support/fight.h"
#include "tests/support/stride.h"

#define FLAT "flat"
// Rises at 20 degrees along +x, with a grid line along y = 0.
#define SLOPE "{size: [100, 100], ground: {columns: 2, heights: [-18.2, 18.2, -18.2, 18.2]}}"
#define BATTLE                                                                                     \
    "{map: %s, teams: [{name: A, units: [{unit: %s, at: [%g, %g], facing: %g, order: %s}]}]}"

static const UnitDef *roster(int index) {
    return index < catalog_count(fight_catalog(), &unit_schema)
               ? catalog_at(fight_catalog(), &unit_schema, index)
               : NULL;
}

// The unit that is on the ground: the first one, or its mount.
static const Unit *walker(const Fight *fight) {
    const Unit *unit = fight_unit(fight, 0);
    while (unit->carrier != NO_OWNER)
        unit = fight_unit(fight, unit->carrier);
    return unit;
}

static void tick_upright(Fight *fight) {
    fight_tick(fight);
    for (int i = 0; i < fight->field->units.count; i++) {
        const Unit *unit = fight_unit(fight, i);
        if (!unit->alive || unit->body.stance == STANCE_DOWN)
            fail_msg("%s fell", unit->def->info.id);
    }
}

static void finish(Fight *fight) {
    assert_int_equal(fight->result->recoveries, 0);
    assert_at_most(fight->result->max_joint_gap / maxf(walker(fight)->body.scale, 1), 0.05);
    fight_end(fight);
}

static void test_everyone_stands(void **state) {
    (void)state;
    for (int i = 0; roster(i); i++) {
        Fight *fight = fight_start(
            fight_parse(BATTLE, FLAT, roster(i)->info.id, 0.0, 0.0, 7.0 * (i % 50), "idle"), i);
        const Unit *unit = walker(fight);
        Vec3 start = unit->body.center;
        while (fight_seconds(fight) < (float)check_cases(8, 30)) {
            tick_upright(fight);
            if (unit->body.center.z < 0.85f * start.z) fail_msg("%s sank", unit->def->info.id);
            assert_at_most(v3_length(v3_flat(v3_sub(unit->body.center, start))), 0.5);
        }
        finish(fight);
    }
}

// Sends a unit through the origin, `way` radians from +x.
static void check_journey(const UnitDef *def, const char *map, float way, int seed) {
    const UnitDef *carrier = def->mount.def ? def->mount.def : def;
    Vec3 goal = v3_scale(v3_from_yaw(way), 2 + 3.5f * carrier->speed);
    Arena arena = {0};
    const char *order = arena_printf(&arena, "{move_to: [%g, %g]}", (double)goal.x, (double)goal.y);
    Fight *fight = fight_parse(BATTLE, map, def->info.id, (double)-goal.x, (double)-goal.y,
                               (double)(way / DEGREES(1)), order);
    arena_free(&arena);
    const Unit *unit = walker(fight_start(fight, seed));
    Stride stride = {0};
    bool flew = false;
    for (int still = 0; still < TICKS_PER_SECOND && fight_seconds(fight) < 25;) {
        tick_upright(fight);
        still = v3_length(v3_flat(unit->body.velocity)) < 0.2f ? still + 1 : 0;
        flew |= unit_flies(unit);
        float overshoot = v3_dot(v3_sub(unit->body.center, goal), v3_from_yaw(way));
        assert_at_most(overshoot, maxf(1.5f, unit->body.radius));
        if (v3_length(v3_flat(unit->body.center)) < 1.5f * carrier->speed)
            stride_watch(&stride, &unit->body, fight->field->physics, &fight->field->map->terrain);
    }
    assert_at_most(v3_distance(v3_flat(unit->body.center), goal), maxf(1, unit->body.radius));
    if (unit->body.skeleton->legs.count && !flew) stride_check_steps(&stride, &unit->body);
    finish(fight);
}

static void test_everyone_steps_to_where_it_is_sent(void **state) {
    (void)state;
    for (int i = 0; roster(i); i++)
        check_journey(roster(i), FLAT, angle_wrap(2.4f * (float)i), i);
}

static void test_everyone_goes_up_and_down_a_slope(void **state) {
    (void)state;
    for (int i = 0; roster(i); i += check_cases(5, 1)) {
        check_journey(roster(i), SLOPE, 0, i);
        check_journey(roster(i), SLOPE, PI, i);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_everyone_stands),
        cmocka_unit_test(test_everyone_steps_to_where_it_is_sent),
        cmocka_unit_test(test_everyone_goes_up_and_down_a_slope),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

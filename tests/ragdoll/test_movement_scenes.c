// The scenes about moving, each turned to many directions and run with many seeds.
#include "tests/support/fight.h"
#include "tests/support/stride.h"

static Vec2 turned(Vec2 place, float angle) {
    return glms_vec2_rotate(place, angle);
}

// Case 0 is the scene as written; the rest are turned about the origin.
static Fight *start_scene(const char *name, int number) {
    Fight *fight = fight_scene(name);
    float angle = 2.4f * (float)number;
    for (int t = 0; t < fight->def->teams.count; t++) {
        const TeamDef *team = &fight->def->teams.items[t];
        for (int i = 0; i < team->units.count; i++) {
            PlacementDef *block = &team->units.items[i];
            block->at = turned(block->at, angle);
            block->order.move_to = turned(block->order.move_to, angle);
            block->facing += angle;
        }
    }
    // Shoves turn by another angle, so that they come from every side of the unit.
    for (int i = 0; i < fight->def->script.count; i++) {
        CueDef *cue = &fight->def->script.items[i];
        cue->shove = quat_rotate(quat_from_yaw(angle + DEGREES(45) * (float)number), cue->shove);
    }
    return fight_start(fight, 1 + number);
}

static float head_height(const Fight *fight, int unit) {
    return fight_point(fight, unit, "head").z;
}

static void check_standing(const Fight *fight, int unit) {
    const Ragdoll *body = &fight_unit(fight, unit)->body;
    assert_int_equal(body->stance, STANCE_UP);
    assert_at_least(head_height(fight, unit), 0.8f * body->height);
}

static void finish(Fight *fight) {
    assert_int_equal(fight->result->recoveries, 0);
    fight_end(fight);
}

static void test_stand(void **state) {
    (void)state;
    for (int i = 0; i < check_cases(2, 24); i++) {
        Fight *fight = start_scene("stand", i);
        float head = head_height(fight, 0);
        Vec3 start = fight_point(fight, 0, "com");
        while (fight_tick(fight)) {
            assert_at_least(head_height(fight, 0), 0.85f * head);
            assert_at_most(v3_distance(fight_point(fight, 0, "com"), start), 0.5);
        }
        assert_near(fight_point(fight, 0, "foot_l").z, 0, 0.03);
        assert_near(fight_point(fight, 0, "foot_r").z, 0, 0.03);
        finish(fight);
    }
}

static void test_walk(void **state) {
    (void)state;
    for (int i = 0; i < check_cases(4, 48); i++) {
        Fight *fight = start_scene("walk", i);
        Vec2 to = fight->def->teams.items[0].units.items[0].order.move_to;
        Vec3 goal = v3(to.x, to.y, 0);
        const Unit *unit = fight_unit(fight, 0);
        fight_run(fight, 2);
        Stride stride = {0};
        while (v3_distance(v3_flat(unit->body.center), goal) > 2 && fight_tick(fight))
            stride_watch(&stride, &unit->body, fight->field->physics, NULL);
        stride_check(&stride, &unit->body, unit->def->speed);
        fight_run(fight, 20);
        assert_at_most(v3_distance(v3_flat(unit->body.center), goal), 1);
        assert_at_most(v3_length(unit->body.velocity), 0.3);
        finish(fight);
    }
}

static void test_shove(void **state) {
    (void)state;
    for (int i = 0; i < check_cases(8, 96); i++) {
        Fight *fight = start_scene("shove", i);
        float head = head_height(fight, 0);
        fight_run(fight, 1.9f);
        Vec3 left = fight_point(fight, 0, "foot_l");
        Vec3 right = fight_point(fight, 0, "foot_r");
        float moved = 0;
        float lowest = head;
        while (fight_tick(fight)) {
            assert_at_least(head_height(fight, 0), 0.7f * head);
            moved = maxf(moved, v3_length(v3_flat(v3_sub(fight_point(fight, 0, "foot_l"), left))));
            moved = maxf(moved, v3_length(v3_flat(v3_sub(fight_point(fight, 0, "foot_r"), right))));
            lowest = minf(lowest, head_height(fight, 1));
        }
        assert_at_least(moved, 0.15);
        assert_at_most(lowest, 0.5f * head);
        check_standing(fight, 1);
        finish(fight);
    }
}

static void test_drop(void **state) {
    (void)state;
    for (int i = 0; i < check_cases(4, 48); i++) {
        Fight *fight = start_scene("drop", i);
        float start = fight_point(fight, 0, "com").z;
        fight_run(fight, 1);
        assert_near(start - fight_point(fight, 0, "com").z, 4.9, 0.49);
        fight_run(fight, 2);
        assert_at_most(head_height(fight, 1), 0.4);
        fight_run(fight, 5);
        check_standing(fight, 0);
        finish(fight);
    }
}

static void test_same_spot(void **state) {
    (void)state;
    for (int i = 0; i < check_cases(4, 48); i++) {
        Fight *fight = start_scene("same-spot", i);
        while (fight_tick(fight))
            for (int unit = 0; unit < 3; unit++)
                assert_at_most(v3_length(fight_unit(fight, unit)->body.velocity), 4);
        for (int unit = 0; unit < 3; unit++) {
            check_standing(fight, unit);
            Vec3 next = fight_point(fight, (unit + 1) % 3, "com");
            assert_at_least(v3_distance(fight_point(fight, unit, "com"), next), 0.25);
        }
        finish(fight);
    }
}

// Motors may lean on a stop, which gives a little.
#define LIMIT_SLACK DEGREES(3)

static void test_huge_shove(void **state) {
    (void)state;
    for (int i = 0; i < check_cases(2, 24); i++) {
        Fight *fight = start_scene("huge-shove", i);
        int still = 0;
        int checked = 0;
        while (fight_tick(fight)) {
            const Unit *unit = fight_unit(fight, 1);
            assert_false(unit->removed);
            assert_true(v3_finite(unit->body.center) && v3_finite(unit->body.velocity));
            still = v3_length(unit->body.velocity) < 0.2f ? still + 1 : 0;
            if (still < TICKS_PER_SECOND || fight_seconds(fight) < 2) continue;
            assert_at_most(physics_limit_excess(fight->field->physics, unit->body.group),
                           LIMIT_SLACK);
            checked++;
        }
        assert_at_least(checked, 1);
        assert_false(fight_unit(fight, 0)->alive);
        assert_true(fight_unit(fight, 0)->removed);
        fight_end(fight);
    }
}

// The least height of the centre of any part of anyone, in radii of that part.
static float deepest_part(const Fight *fight) {
    float deepest = INFINITY;
    for (int unit = 0; unit < fight->field->units.count; unit++) {
        const Ragdoll *body = &fight_unit(fight, unit)->body;
        for (int i = 0; i < body->skeleton->parts.count; i++) {
            const BodyState *part = physics_body(fight->field->physics, body->parts[i]);
            deepest = minf(deepest, part->pose.position.z / part->shape.radius);
        }
    }
    return deepest;
}

// A stamp may press a limb in for a moment, as it may open a joint: never under, nor for 0.1 s.
static void test_underfoot(void **state) {
    (void)state;
    for (int i = 0; i < check_cases(1, 12); i++) {
        Fight *fight = start_scene("underfoot", i);
        int pressed = 0;
        while (fight_tick(fight)) {
            float deepest = deepest_part(fight);
            assert_at_least(deepest, 0);
            pressed = deepest < 0.25f ? pressed + 1 : 0;
            assert_at_most(pressed, 0.1 * TICKS_PER_SECOND);
        }
        assert_at_most(fight->result->max_joint_gap, 0.1);
        finish(fight);
    }
}

// A man who is hurled down, tumbling, may land on one arm with all the rest behind it.
static void test_crash_landing(void **state) {
    (void)state;
    Rng rng = rng_make(5, 0);
    Fight *fight =
        fight_parse("rules: {extends: classic, damage_scale: 0}\n"
                    "teams: [{units: [{unit: clubman, at: [0, 0], height: 6, order: idle}]}]");
    for (int i = 0; i < check_cases(70, 600); i++) {
        Ragdoll *body = &battle_tamper(fight_start(fight, i + 1)->battle)->units.items[0].body;
        float level = rng_range(&rng, 0, 14), down = rng_range(&rng, 3, 14);
        Vec3 velocity = v3_mad(v3(0, 0, -down), v3_from_yaw(2.4f * (float)i), level);
        ragdoll_knock_down(body, 3);
        ragdoll_fling(body, fight->field->physics, v3_add(body->center, v3_from_yaw((float)i)),
                      v3_scale(velocity, body->mass), 1);
        for (int tick = 0; tick < 70 && fight_tick(fight); tick++)
            assert_at_least(deepest_part(fight), 0);
    }
    fight_end(fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_stand),     cmocka_unit_test(test_walk),
        cmocka_unit_test(test_shove),     cmocka_unit_test(test_drop),
        cmocka_unit_test(test_same_spot), cmocka_unit_test(test_huge_shove),
        cmocka_unit_test(test_underfoot), cmocka_unit_test(test_crash_landing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// What a unit sees of itself.
#include "tests/view/shown.h"

static const ViewOptions INSIDE = {true, 0};
static const Vec2 SIZE = {{SHOWN_WIDTH, SHOWN_HEIGHT}};

static Shown facing_an_enemy(const char *unit, float distance) {
    Shown shown = shown_start(fight_parse(
        "map: flat\nteams:\n- {units: [{unit: %s, at: [0, 0], facing: 0, order: hold}]}\n"
        "- {units: [{unit: {}, at: [%g, 0], order: idle}]}",
        unit, distance));
    shown_run(&shown, 0.8f);
    shown.snapshot.units.items[1].removed = true;
    return shown;
}

static Camera from_the_head(const Shown *shown) {
    return (Camera){.position = fight_point(shown->fight, 0, "head"), .fov = DEGREES(75)};
}

static bool is_in_sight(const Camera *camera, Vec3 point) {
    Vec2 pixel;
    return camera_project(camera, SIZE, point, &pixel) && pixel.x > 0 && pixel.x < SIZE.x &&
           pixel.y > 0 && pixel.y < SIZE.y;
}

static bool holds(const Instance *piece, Vec3 point) {
    return glms_vec3_max(v3_sub(glms_vec3_abs(pose_local(piece->pose, point)), piece->half)) < 0;
}

static void hands_and_gear_are_in_sight_and_the_way_ahead_is_clear(void **state) {
    (void)state;
    const char *units[] = {"swordsman", "archer", "musketeer", "shieldbearer", "giant"};
    for (int i = 0; i < COUNT_OF(units); i++) {
        Shown shown = facing_an_enemy(units[i], 25);
        Camera camera = from_the_head(&shown);
        shown_draw(&shown, camera, INSIDE);
        int fists = 0, others = 0;
        for (int k = 0; k < shown.drawn.count; k++) {
            const Drawn *drawn = &shown.drawn.items[k];
            Rgba color = drawn->instance.color;
            bool fist = drawn->shape == PIECE_SPHERE && color.r > 150 && color.b > 80;
            *(fist ? &fists : &others) += is_in_sight(&camera, drawn->instance.pose.position);
            for (int step = 0; step < 40 && color.a > 150; step++)
                assert_false(
                    holds(&drawn->instance, v3_mad(camera.position, V3_X, 0.05f * (float)step)));
        }
        if (!fists || !others) fail_msg("%s: %d fists, %d others", units[i], fists, others);
        assert_true(shown.list.close_up);
        shown_end(&shown);
    }
}

static int count_in(const DrawList *list, Pass pass) {
    int count = 0;
    for (int i = 0; i < PIECE_SHAPE_COUNT * DETAIL_COUNT; i++)
        count += list->instances[pass][i / DETAIL_COUNT][i % DETAIL_COUNT].count;
    return count;
}

static void the_rest_of_the_body_is_only_a_shadow(void **state) {
    (void)state;
    Shown shown = facing_an_enemy("swordsman", 25);
    Camera camera = from_the_head(&shown);
    shown_draw(&shown, camera, (ViewOptions){0});
    int whole = count_in(&shown.list, PASS_SOLID);
    assert_at_least(whole, 11);
    shown_draw(&shown, camera, INSIDE);
    assert_at_least(count_in(&shown.list, PASS_SHADOW), whole);
    assert_int_equal(count_in(&shown.list, PASS_SOLID), 0);
    const char *hidden[] = {"head", "torso", "foot_l"};
    for (int i = 0; i < COUNT_OF(hidden); i++)
        for (int k = 0; k < shown.drawn.count; k++)
            assert_at_least(v3_distance(shown.drawn.items[k].instance.pose.position,
                                        fight_point(shown.fight, 0, hidden[i])),
                            0.15);
    shown_end(&shown);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hands_and_gear_are_in_sight_and_the_way_ahead_is_clear),
        cmocka_unit_test(the_rest_of_the_body_is_only_a_shadow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

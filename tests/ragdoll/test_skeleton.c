// Skeleton files: what follows from them, and what is refused.
#include "tests/support/puppets.h"

#include <string.h>

#define BODY "parts:\n  - {name: body, at: [0, 0, 0.3], radius: 0.3, mass: 20}\n"
#define TRUNK "parts:\n  - {name: body, at: [0, 0, 1], radius: 0.2, mass: 20}\n"
#define THIGH(more)                                                                                \
    "  - {name: thigh, role: thigh, parent: body, at: [0, 0.1, 0.9], to: [0, 0.1, 0.5], mass: "    \
    "5" more "}\n"
#define SHIN(more)                                                                                 \
    "  - {name: shin, role: shin, parent: thigh, at: [0, 0.1, 0.5], mass: 4" more "}\n"

static void test_the_human_is_mirrored_and_measured(void **state) {
    (void)state;
    Puppets *puppets = puppets_create(1, 0);
    const SkeletonDef *human = library_find(puppets->library, &skeleton_schema, "human");
    assert_int_equal(human->parts.count, 11);
    assert_near(human->height, 1.8, 0.01);
    assert_true(human->upright);
    assert_int_equal(human->hands[SIDE_RIGHT], skeleton_find(human, "forearm_r"));
    const PartDef *left = &human->parts.items[human->hands[SIDE_LEFT]];
    const PartDef *right = &human->parts.items[human->hands[SIDE_RIGHT]];
    assert_int_equal(right->parent_index, skeleton_find(human, "arm_r"));
    assert_near(left->center.y, -right->center.y, 1e-6);
    // Both elbows fold forward.
    assert_near(left->axis.y * left->low, right->axis.y * right->high, 1e-6);
    puppets_destroy(puppets);
}

static void test_a_quadruped_steps_in_diagonal_pairs(void **state) {
    (void)state;
    Puppets *puppets = puppets_create(1, 0);
    const SkeletonDef *horse = library_find(puppets->library, &skeleton_schema, "horse");
    assert_false(horse->upright);
    assert_int_equal(horse->legs.count, 4);
    for (int i = 0; i < 4; i++) {
        const LegDef *leg = &horse->legs.items[i];
        Vec3 foot = horse->parts.items[leg->shin].to;
        assert_int_equal(leg->beat, foot.x * foot.y > 0);
    }
    puppets_destroy(puppets);
}

static void test_parts_may_come_in_any_order(void **state) {
    (void)state;
    Arena arena = {0};
    Errors errors = {0};
    const SkeletonDef *skeleton =
        library_parse(NULL, &skeleton_schema, "x.yaml",
                      "parts:\n  - {name: top, parent: body, at: [0, 0, 0.7], mass: 5}\n"
                      "  - {name: body, at: [0, 0, 0.3], radius: 0.3, mass: 15}\n",
                      &arena, &errors);
    assert_non_null(skeleton);
    assert_int_equal(skeleton_find(skeleton, "body"), 0);
    assert_int_equal(skeleton->parts.items[1].parent_index, 0);
    assert_near(skeleton->parts.items[1].share, 0.25, 1e-6);
    arena_free(&arena);
}

static const struct {
    const char *text, *place, *cause;
} refusals[] = {
    {BODY "  - {name: a, parent: b, at: [0, 0, 0.6], mass: 5}\n"
          "  - {name: b, parent: a, at: [0, 0, 0.6], mass: 5}\n",
     "x.yaml:3:", "loop"},
    {BODY "  - {name: a, parent: a, at: [0, 0, 0.6], mass: 5}\n", "x.yaml:3:", "loop"},
    {BODY "  - {name: a, parent: bdy, at: [0, 0, 0.6], mass: 5}\n", "x.yaml:3:", "no part 'bdy'"},
    {BODY "  - {name: a, parent: body, at: [0, 0, 0.6], mass: 0.1}\n", "x.yaml:3:", "mass ratio"},
    {BODY "  - {name: a, parent: body, at: [0, 0, 0.6], mass: 900}\n", "x.yaml:3:", "mass ratio"},
    {BODY "  - {name: a, at: [0, 0, 0.6], mass: 5}\n", "x.yaml:3:", "needs a parent"},
    {BODY "  - {name: body, parent: body, at: [0, 0, 0.6], mass: 5}\n", "x.yaml:3:", "two parts"},
    {BODY "  - {name: a, parent: body, mirror: true, at: [0, -1, 1], mass: 5}\n",
     "x.yaml:3:", "y > 0"},
    {BODY "  - {name: a, parent: body, mirror: true, at: [0, 1, 1], mass: 5}\n"
          "  - {name: b, parent: a, at: [0, 1, 1], mass: 5}\n",
     "x.yaml:4:", "is a pair"},
    {BODY "  - {name: a, parent: body, at: [0, 0, 0.6], size: [1, 0, 1], mass: 5}\n",
     "x.yaml:3:", "side of a box"},
    {BODY "  - {name: a, parent: body, at: [0, 0, 0.6], joint: hinge, low: 0, high: 0, mass: 5}\n",
     "x.yaml:3:", "fixed"},
    {BODY "  - {name: a, role: wheel, parent: body, at: [0, 1, 0.1], axis: [1, 0, 0], mass: 5}\n",
     "x.yaml:3:", "about y"},
    {BODY "  - {name: a, role: hand, parent: body, at: [0, 1, 1], mass: 5}\n",
     "x.yaml:3:", "from an arm"},
    {BODY "seats: [{on: back, at: [0, 0, 1]}]\n", "x.yaml:3:", "no part 'back'"},
    {BODY "look: [{shape: box, on: back, size: [1, 1, 1]}]\n", "x.yaml:3:", "no part 'back'"},
    {BODY "  - {name: a, parent: body, at: [0, 0, 0.6], pivot: [0, 0, 19], mass: 5}\n",
     "x.yaml:3:", "from 'a'"},
    {BODY "  - {name: a, parent: body, at: [0, 0, 9], mass: 5}\n", "x.yaml:3:", "from 'body'"},
    {"parts: []\n", "x.yaml:1:", "parts"},
    {"parts: [{name: a, role: wheel, at: [0, 0, 0.1], mass: 5}]\n", "x.yaml:1:", "root"},
    {TRUNK, "x.yaml:2:", "stands on z = 0"},
    {TRUNK THIGH(", mirror: true") SHIN(", mirror: true, to: [0, 0.1, 0.1]"),
     "x.yaml:4:", "bend the knee"},
    {TRUNK THIGH("") SHIN(", to: [-0.1, 0.1, 0.1]"), "x.yaml:4:", "one leg"},
};

static void test_a_broken_skeleton_is_refused_with_its_line_and_cause(void **state) {
    (void)state;
    for (int i = 0; i < COUNT_OF(refusals); i++) {
        Arena arena = {0};
        Errors errors = {0};
        assert_null(
            library_parse(NULL, &skeleton_schema, "x.yaml", refusals[i].text, &arena, &errors));
        assert_at_least(errors.messages.count, 1);
        const char *message = errors.messages.items[0];
        if (!strstr(message, refusals[i].place) || !strstr(message, refusals[i].cause))
            fail_msg("wanted %s and '%s' in: %s", refusals[i].place, refusals[i].cause, message);
        errors_free(&errors);
        arena_free(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_human_is_mirrored_and_measured),
        cmocka_unit_test(test_a_quadruped_steps_in_diagonal_pairs),
        cmocka_unit_test(test_parts_may_come_in_any_order),
        cmocka_unit_test(test_a_broken_skeleton_is_refused_with_its_line_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

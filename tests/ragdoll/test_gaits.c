// Gaits from data: they look different, and the feet still grip.
#include "tests/support/stride.h"
#include "tests/support/strike.h"

#include <stdio.h>

enum { WATCHED_TICKS = 5 * TICKS_PER_SECOND, MOST_GAITS = 64 };

// What a stranger sees of a walk, in metres. A bob or sway is that of a sine as wide.
typedef struct Silhouette {
    float bob, sway, lean, height; // of the head
    float knee_lift, hands, arm_swing, cadence, slip;
} Silhouette;

typedef struct Spread {
    double sum, squares;
} Spread;

static void note(Spread *spread, float value) {
    spread->sum += value / WATCHED_TICKS;
    spread->squares += value * value / WATCHED_TICKS;
}

static float width(Spread spread) {
    return (float)sqrt(8 * fmax(spread.squares - spread.sum * spread.sum, 0));
}

// `unit` is the inside of a mapping.
static Silhouette watch_walk(const char *unit, float speed, int seed) {
    Fight *fight = fight_parse("teams: [{units: [{unit: {%s, speed: %g}, at: [-30, 0], facing: 0, "
                               "order: {move_to: [45, 0]}}]}]",
                               unit, (double)speed);
    fight_run(fight_start(fight, seed), 2);
    const Ragdoll *body = &fight_unit(fight, 0)->body;
    Spread height = {0}, aside = {0}, ahead = {0}, hand_height = {0}, hand_ahead = {0};
    Stride stride = {0};
    for (int tick = 0; tick < WATCHED_TICKS; tick++) {
        fight_tick(fight);
        if (body->stance != STANCE_UP) fail_msg("{%s} fell at %g m/s", unit, (double)speed);
        stride_watch(&stride, body, fight->field->physics, NULL);
        Vec3 head = fight_point(fight, 0, "head");
        Vec3 hand = ragdoll_limb_tip(body, fight->field->physics, body->skeleton->hands[SIDE_LEFT]);
        note(&height, head.z);
        note(&aside, head.y - body->center.y);
        note(&ahead, head.x - body->center.x);
        note(&hand_height, hand.z - head.z);
        note(&hand_ahead, hand.x - body->center.x);
    }
    StrideFigures steps = stride_figures(&stride);
    assert_near(steps.velocity.x, speed, 0.15f * speed);
    fight_end(fight);
    return (Silhouette){width(height),     width(aside),  (float)ahead.sum,
                        (float)height.sum, steps.rise,    (float)hand_height.sum,
                        width(hand_ahead), steps.cadence, steps.slip};
}

static Silhouette watch_named(const char *key, const char *id, float speed, int seed) {
    char unit[80];
    snprintf(unit, sizeof unit, "%s: %s", key, id);
    return watch_walk(unit, speed, seed);
}

static void eight_units_walk_unalike_and_none_skates(void **state) {
    (void)state;
    static const char *const units[] = {"clubman",  "knight",  "monk",   "rattler",
                                        "duellist", "hothead", "healer", "turnip_levy"};
    for (int seed = 1; seed <= check_cases(1, 10); seed++) {
        Vec3 least = v3(9, 9, 9), most = v3(-9, -9, -9);
        for (int i = 0; i < COUNT_OF(units); i++) {
            Silhouette seen = watch_named("extends", units[i], 2, seed);
            if (seed == 1)
                print_message(
                    "%s: %.1f steps a second, bob %.2f, sway %.2f, lean %.2f, slip %.2f\n",
                    units[i], seen.cadence, seen.bob, seen.sway, seen.lean, seen.slip);
            assert_at_most(seen.slip, 0.1);
            least = glms_vec3_minv(least, v3(seen.bob, seen.sway, seen.lean));
            most = glms_vec3_maxv(most, v3(seen.bob, seen.sway, seen.lean));
        }
        Vec3 range = v3_sub(most, least);
        assert_at_least(range.x, 0.08);
        assert_at_least(range.y, 0.12);
        assert_at_least(range.z, 0.2);
    }
}

// The number of ways in which two walks plainly differ.
static int differences(const Silhouette *a, const Silhouette *b) {
    return (fabsf(a->bob - b->bob) > 0.06f) + (fabsf(a->sway - b->sway) > 0.12f) +
           (fabsf(a->lean - b->lean) > 0.12f) + (fabsf(a->height - b->height) > 0.12f) +
           (fabsf(a->knee_lift - b->knee_lift) > 0.12f) + (fabsf(a->hands - b->hands) > 0.2f) +
           (fabsf(a->arm_swing - b->arm_swing) > 0.3f) + (fabsf(a->cadence - b->cadence) > 0.7f);
}

// The most walks, of those in the bit mask, that each differ from all the others in two ways.
static int most_distinct(const Silhouette *walks, uint64_t among) {
    if (!among) return 0;
    int first = __builtin_ctzll(among);
    uint64_t rest = among & (among - 1), unlike = 0;
    for (int i = first + 1; i < MOST_GAITS; i++)
        if (rest >> i & 1 && differences(&walks[first], &walks[i]) >= 2) unlike |= (uint64_t)1 << i;
    int with = 1 + most_distinct(walks, unlike);
    return unlike == rest ? with : maxi(with, most_distinct(walks, rest));
}

static void every_gait_grips_and_ten_are_told_apart(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(1, 5); seed++) {
        Silhouette walks[MOST_GAITS];
        int count = catalog_count(fight_catalog(), &gait_schema);
        assert_in_range(count, 10, MOST_GAITS - 1);
        for (int i = 0; i < count; i++) {
            const GaitDef *gait = catalog_at(fight_catalog(), &gait_schema, i);
            walks[i] = watch_named("gait", gait->info.id, 2, seed);
            if (walks[i].slip > 0.1f)
                fail_msg("%s slips at %g m/s", gait->info.id, (double)walks[i].slip);
        }
        assert_at_least(most_distinct(walks, ((uint64_t)1 << count) - 1), 10);
    }
}

static void each_figure_moves_what_it_names(void **state) {
    (void)state;
#define WITH(figure) watch_walk("gait: {extends: walk, variety: 0, " figure "}", 2, 1)
    Silhouette plain = WITH("limp: 0");
    assert_at_least(WITH("cadence: 4").cadence, plain.cadence + 0.8f);
    assert_at_least(WITH("stride: 0.5").cadence, plain.cadence + 0.8f);
    assert_at_least(WITH("bob: 0.2, cadence: 2.3").bob, WITH("cadence: 2.3").bob + 0.04f);
    assert_at_least(WITH("sway: 20").sway, plain.sway + 0.12f);
    assert_at_least(WITH("lean: 35").lean, plain.lean + 0.15f);
    assert_at_least(WITH("knee_lift: 0.4").knee_lift, plain.knee_lift + 0.2f);
    assert_at_most(WITH("crouch: 0.2").height, plain.height - 0.12f);
    assert_at_most(WITH("arm_swing: 0").arm_swing, plain.arm_swing - 0.3f);
    assert_at_least(WITH("looseness: 7").sway, plain.sway + 0.05f);
    assert_at_least(WITH("carriage: hands_up").hands, 0);
}

static void walkers_of_one_kind_differ_a_little(void **state) {
    (void)state;
    float spreads[2];
    for (int varied = 0; varied <= 1; varied++) {
        float least = INFINITY, most = 0;
        for (int seed = 1; seed <= 6; seed++) {
            float cadence = watch_walk(varied ? "gait: {cadence: 3.6, variety: 0.4}"
                                              : "gait: {cadence: 3.6, variety: 0}",
                                       2, seed)
                                .cadence;
            least = minf(least, cadence);
            most = maxf(most, cadence);
        }
        spreads[varied] = most - least;
    }
    assert_between(spreads[1], spreads[0] + 0.3f, 1.5);
}

static void any_gait_in_range_stays_on_its_feet(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(8, 150); seed++) {
        Rng rng = rng_make((uint64_t)seed, 0);
        Arena arena = {0};
        const char *unit = "gait: {variety: 0";
        for (int i = 0; i < 4; i++) {
            const Field *field =
                &gait_schema.fields[(seed + 5 * i) % (gait_schema.field_count - 2)];
            unit = arena_printf(&arena, "%s, %s: %g", unit, field->name,
                                rng_below(&rng, 2) ? field->min : field->max);
        }
        watch_walk(arena_printf(&arena, "%s}", unit), rng_range(&rng, 1, 3.5f), seed);
        arena_free(&arena);
    }
}

static void a_giant_steps_over_a_low_wall(void **state) {
    (void)state;
    int seeds = check_cases(4, 16), trips = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        Fight *fight =
            fight_parse("things: [{kind: wall, at: [0, 0], size: [0.6, 60, 0.6]}]\n"
                        "teams: [{units: [{unit: giant, at: [%g, 0], order: {move_to: [8, 0]}}]}]",
                        -7 - 0.17 * seed);
        fight_run(fight_start(fight, seed), 10);
        trips +=
            fight_count(fight, EVENT_KNOCKDOWN, 0) > 0 || fight_unit(fight, 0)->body.center.x < 5;
        fight_end(fight);
    }
    assert_at_most(trips, maxf(1, (float)seeds / 8));
}

static void bad_files_are_refused(void **state) {
    (void)state;
    strike_refused(&unit_schema, "gait: marhc", "march");
    strike_refused(&unit_schema, "gait: {extends: march, bob: 3}", "bob");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(eight_units_walk_unalike_and_none_skates),
        cmocka_unit_test(every_gait_grips_and_ten_are_told_apart),
        cmocka_unit_test(each_figure_moves_what_it_names),
        cmocka_unit_test(walkers_of_one_kind_differ_a_little),
        cmocka_unit_test(any_gait_in_range_stays_on_its_feet),
        cmocka_unit_test(a_giant_steps_over_a_low_wall),
        cmocka_unit_test(bad_files_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Limb goals: a pull of limited force on any part.
#include "tests/support/limbs.h"
#include "tests/support/strike.h"

// Has unit 0 reach for a place for some seconds, and returns how far short it ends.
static float reach_for(Fight *fight, const char *part, Vec3 place, float seconds) {
    Ragdoll *body = &strike_unit(fight, 0)->body;
    LimbGoal goal = {skeleton_find(body->skeleton, part), place, .strength = 1};
    body->hand_busy[SIDE_RIGHT] = true;
    for (int tick = 0; (float)tick < seconds * TICKS_PER_SECOND; tick++) {
        ragdoll_reach(body, battle_tamper(fight->battle)->physics, &goal);
        fight_tick(fight);
    }
    return v3_distance(limbs_tip(fight, 0, part), place);
}

static void a_hand_of_any_size_reaches_its_goal(void **state) {
    (void)state;
    static const char *const units[] = {"{scale: 0.5, character: {}}", "{character: {}}",
                                        "{scale: 4, character: {}}"};
    for (int seed = 0; seed < check_cases(6, 60); seed++) {
        Fight *fight = fight_start(fight_parse(ALONE, units[seed % 3]), seed);
        float scale = fight_unit(fight, 0)->body.scale;
        Rng rng = rng_make((uint64_t)seed, 0);
        Vec3 way = v3(rng_range(&rng, 0.2f, 1), rng_range(&rng, -1, 0.3f), rng_range(&rng, -1, 1));
        Vec3 place =
            v3_mad(v3(0, -0.22f, 1.4f), v3_unit_or(way, V3_X), rng_range(&rng, 0.3f, 0.5f));
        assert_at_most(reach_for(fight, "forearm_r", v3_scale(place, scale), 0.8f * sqrtf(scale)),
                       0.06f * scale);
        fight_end(fight);
    }
}

static void the_world_overpowers_a_goal_and_none_tows_the_body(void **state) {
    (void)state;
    Fight *fight =
        fight_parse("things: [{kind: wall, at: [0.55, 0], size: [0.2, 4, 3]}]\n" ALONE, "{}");
    assert_at_least(reach_for(fight_start(fight, 1), "forearm_r", v3(0.9f, -0.2f, 1.4f), 2), 0.45);
    fight_end(fight);
    fight = fight_start(fight_parse(ALONE, "{}"), 1);
    reach_for(fight, "forearm_r", v3(50, 0, 1.4f), 3);
    assert_at_least(limbs_tip(fight, 0, "forearm_r").x, 0.45);
    assert_at_most(v3_length(v3_flat(fight_unit(fight, 0)->body.center)), 0.3);
    assert_at_most(fight->result->max_joint_gap, 0.02);
    fight_end(fight);
}

static void a_gesture_moves_any_part(void **state) {
    (void)state;
    Fight *fight = fight_parse(WINNER, "{extends: mammoth, crew: []}");
    float hanging = limbs_tip(fight_start(fight, 1), 0, "trunk").z, highest = 0;
    while (fight_seconds(fight) < 3) {
        fight_tick(fight);
        highest = maxf(highest, limbs_tip(fight, 0, "trunk").z);
    }
    assert_at_least(highest, hanging + 1.2f);
    fight_end(fight);
}

static void bad_gestures_are_refused(void **state) {
    (void)state;
    strike_refused(&gesture_schema, "loop: true", "needs `limbs` or a `body`");
    strike_refused(&gesture_schema, "body: [{time: 1}, {time: 0.5}]", "must be later");
    strike_refused(&gesture_schema, "body: [{time: 1}]\nrelease: 2", "after its last key");
    strike_refused(&gesture_schema,
                   "limbs: [{limb: head, lag: 1, path: [{time: 1, at: [0, 0, 0]}]}]", "left one");
#define WAG "{limbs: [{part: tail, path: [{time: 1, at: [0, 0, 0]}]}]}"
    strike_refused(&unit_schema, "character: {cheers: [" WAG "]}", "no such part");
    strike_refused(&unit_schema, "abilities: [{effect: heal, gesture: " WAG "}]", "no such part");
    strike_refused(&unit_schema, "weapon: {swings: [{gesture: " WAG "}]}", "no such part");
    // This loaded before there were gestures, so it must still.
    fight_end(fight_start(fight_parse(ALONE, "{extends: piglet, skeleton: horse, look: []}"), 1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hand_of_any_size_reaches_its_goal),
        cmocka_unit_test(the_world_overpowers_a_goal_and_none_tows_the_body),
        cmocka_unit_test(a_gesture_moves_any_part),
        cmocka_unit_test(bad_gestures_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

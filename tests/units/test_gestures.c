// The gestures that show what a unit has on its mind.
#include "tests/support/limbs.h"
#include "tests/support/strike.h"

static void a_unit_looks_at_its_enemy(void **state) {
    (void)state;
    for (int side = -1; side <= 1; side += 2) {
        Fight *fight = fight_parse(
            "teams: [{units: [{unit: {}, at: [0, 0], facing: 0, order: {move_to: [30, 0]}}]},"
            " {units: [{unit: {}, at: [15, %d], order: idle}]}]",
            14 * side);
        fight_run(fight_start(fight, 1), 1);
        float glance = 0;
        for (int tick = 0; tick < TICKS_PER_SECOND; tick++, fight_tick(fight))
            glance += v3_yaw(quat_rotate(limbs_part(fight, 0, "head")->pose.rotation, V3_X)) /
                      TICKS_PER_SECOND;
        assert_near(glance, (float)side * DEGREES(50), DEGREES(15));
        fight_end(fight);
    }
}

// How far a hand or the face ever gets from where it rests, in metres and radians.
static float restlessness(const char *unit, int seed) {
    Fight *fight = fight_parse(ALONE, unit);
    fight_run(fight_start(fight, seed), 0.9f);
    Vec3 hand = limbs_on_torso(fight, 0, "forearm_r"),
         other = limbs_on_torso(fight, 0, "forearm_l");
    float most = 0;
    while (fight_seconds(fight) < 13) {
        fight_tick(fight);
        most = maxf(most, maxf(v3_distance(hand, limbs_on_torso(fight, 0, "forearm_r")),
                               v3_distance(other, limbs_on_torso(fight, 0, "forearm_l"))));
        most = maxf(most,
                    fabsf(v3_yaw(quat_rotate(limbs_part(fight, 0, "head")->pose.rotation, V3_X))));
    }
    fight_end(fight);
    return most;
}

static void the_idle_fidget(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(2, 10); seed++) {
        assert_at_least(restlessness("{}", seed), 0.45);
        assert_at_most(restlessness("{character: {extends: plain, fidgets: []}}", seed), 0.3);
    }
}

static void the_frightened_run_with_their_hands_up(void **state) {
    (void)state;
    Fight *fight = fight_parse("rules: gritty\nteams: [{units: [{unit: swordsman, at: [0, 0]}]},"
                               " {units: [{unit: knight, at: [4, 0], order: idle}]}]");
    fight_start(fight, 1);
    float height = 0;
    for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++, fight_tick(fight)) {
        strike_unit(fight, 0)->condition.morale = -30;
        if (tick >= 2 * TICKS_PER_SECOND)
            height += (limbs_tip(fight, 0, "forearm_l").z - fight_point(fight, 0, "head").z) /
                      TICKS_PER_SECOND;
    }
    assert_true(fight_unit(fight, 0)->modifiers.fleeing);
    assert_at_least(height, 0);
    fight_end(fight);
}

static void every_winner_celebrates_and_keeps_its_feet(void **state) {
    (void)state;
    for (int i = 0; i < catalog_count(fight_catalog(), &unit_schema); i += check_cases(4, 1)) {
        const UnitDef *def = catalog_at(fight_catalog(), &unit_schema, i);
        Fight *fight = fight_parse(WINNER, def->info.id);
        for (int seed = 1; seed <= check_cases(1, 4); seed++) {
            // An engine leaves it to its crew.
            const Unit *unit = fight_unit(fight_start(fight, seed), def->needs_crew ? 2 : 0);
            int ticks = 0;
            float turning = 0;
            for (; fight_seconds(fight) < 5; fight_tick(fight)) {
                if (unit->body.stance == STANCE_DOWN)
                    fail_msg("%s fell, seed %d", def->info.id, seed);
                if (unit->animator.occasion != OCCASION_CHEER) continue;
                ticks++;
                float fastest = 0;
                for (int part = 0; part < unit->body.skeleton->parts.count; part++)
                    fastest = maxf(
                        fastest,
                        v3_length(
                            physics_body(fight->field->physics, unit->body.parts[part])->spin));
                turning += fastest * TICK_SECONDS;
            }
            if (ticks < 2 * TICKS_PER_SECOND || turning < 4)
                fail_msg("%s hardly cheered", def->info.id);
            assert_int_equal(fight->result->ticks, 1);
        }
        fight_end(fight);
    }
}

static void nobody_celebrates_a_draw(void **state) {
    (void)state;
    Fight *fight =
        fight_parse("time_limit: 1\nteams: [{units: [{unit: monk, at: [0, 0], order: hold}]},"
                    " {units: [{unit: monk, at: [20, 0], order: hold}]}]");
    for (fight_start(fight, 1); fight_seconds(fight) < 4; fight_tick(fight))
        for (int unit = 0; unit < 2; unit++)
            assert_int_not_equal(fight_unit(fight, unit)->animator.occasion, OCCASION_CHEER);
    fight_end(fight);
}

static void odd_choices_jam_nothing(void **state) {
    (void)state;
    Fight *fight = fight_parse(ALONE "script: [{time: 0.3, unit: 0, shove: [400, 0, 0]}]",
                               "{character: {extends: plain, reflexes: {rise: flail}}}");
    fight_run(fight_start(fight, 1), 7);
    assert_int_equal(fight_count(fight, EVENT_KNOCKDOWN, 0), 1);
    assert_int_equal(fight_unit(fight, 0)->body.stance, STANCE_UP);
    fight_end(fight);
    static const struct {
        const char *unit;
        EventType attack;
    } cases[] = {
        {"weapon: sword, abilities: [{effect: aura, haste: 1.1, cooldown: 0.4}]", EVENT_SWING},
        {"weapon: sword, abilities: [{effect: aura, haste: 1.1, cooldown: 0.9, gesture: raise}]",
         EVENT_SWING},
        {"weapon: {extends: javelin, cooldown: 0.5, swings: [{style: cut, arc: 30}]}", EVENT_SHOT},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        fight = fight_parse("teams: [{units: [{unit: {%s}, at: [0, 0]}]},"
                            " {units: [{unit: {health: 1e5}, at: [8, 0], order: idle}]}]",
                            cases[i].unit);
        fight_run(fight_start(fight, 1), 14);
        assert_at_least(fight_count(fight, cases[i].attack, 0), 4);
        fight_end(fight);
    }
}

static void the_badly_hurt_hunch_only_near_an_enemy(void **state) {
    (void)state;
    for (int distance = 4; distance <= 12; distance += 8) {
        Fight *fight = fight_parse("teams: [{units: [{unit: swordsman, at: [0, 0], order: hold}]},"
                                   " {units: [{unit: {}, at: [%d, 0], order: idle}]}]",
                                   distance);
        Condition *condition = &strike_unit(fight_start(fight, 1), 0)->condition;
        condition->health = condition->damage_taken = 50;
        fight_run_on(fight, 1.5f);
        assert_true((fight_point(fight, 0, "head").z < 1.3f) == (distance == 4));
        fight_end(fight);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_unit_looks_at_its_enemy),
        cmocka_unit_test(the_idle_fidget),
        cmocka_unit_test(the_frightened_run_with_their_hands_up),
        cmocka_unit_test(every_winner_celebrates_and_keeps_its_feet),
        cmocka_unit_test(nobody_celebrates_a_draw),
        cmocka_unit_test(odd_choices_jam_nothing),
        cmocka_unit_test(the_badly_hurt_hunch_only_near_an_enemy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

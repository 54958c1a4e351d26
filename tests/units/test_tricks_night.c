// The tricks of the Dead Posh and of Peer Review, each in a real fight.
#include "tests/support/powers.h"

#define EACH_SEED for (int seed = 1; seed <= check_cases(2, 8); seed++)

// Ticks until something holds, and fails if it has not after some seconds.
#define AWAIT(fight, condition, seconds)                                                           \
    for (float end = fight_seconds(fight) + (seconds); !(condition); fight_tick(fight))            \
        if (fight_seconds(fight) > end) fail_msg("never: %s", #condition)

// Keeps a team in the battle, far from the fight.
#define RESERVE(y) "{unit: {}, at: [-40, " #y "], order: idle}"
#define BRUISER "{extends: swordsman, health: 5000}"

// Each argument is the inside of a list of placements. The first of `ours` is unit 0.
static Fight *stage(int seed, const char *ours, const char *theirs) {
    return fight_start(fight_parse("teams: [{units: [%s]}, {units: [%s]}]", ours, theirs), seed);
}

static float health(const Fight *fight, int unit) {
    return fight_unit(fight, unit)->condition.health;
}

static bool is_a(const Fight *fight, int unit, const char *kind) {
    return strcmp(fight_unit(fight, unit)->def->info.id, kind) == 0;
}

static int count_of(const Fight *fight, const char *kind) {
    int count = 0;
    for (int i = 0; i < fight->field->units.count; i++)
        count += is_a(fight, i, kind);
    return count;
}

static float damage_by(const Fight *fight, int unit) {
    float damage = 0;
    for (int i = 0; i < fight->events.count; i++) {
        const Event *event = &fight->events.items[i];
        if (event->type == EVENT_HIT && event->other == unit) damage += event->figures.damage;
    }
    return damage;
}

static void the_vampire_heals_by_a_share_of_its_damage(void **state) {
    (void)state;
    EACH_SEED {
        Fight *fight = stage(seed, "{unit: vampire, at: [0, 0]}",
                             "{unit: {health: 5000}, at: [3, 0], order: idle}");
        strike_unit(fight, 0)->condition.health = 5;
        AWAIT(fight, damage_by(fight, 0) > 60, 15);
        fight_run(fight, 0.3f);
        float share = ability_effect(&fight_unit(fight, 0)->def->abilities.items[0], 1)->share;
        assert_between(share, 0.3, 1);
        assert_near(health(fight, 0) - 5, share * damage_by(fight, 0), 2);
        fight_end(fight);
    }
}

static void the_werewolf_turns_when_hurt_and_then_mauls(void **state) {
    (void)state;
    EACH_SEED {
        Fight *fight = stage(seed, "{unit: werewolf, at: [0, 0]}",
                             "{unit: {extends: clubman, health: 5000}, at: [12, 0]}");
        fight_run(fight, 1.5f);
        assert_true(is_a(fight, 0, "werewolf"));
        AWAIT(fight, is_a(fight, 0, "werewolf_beast"), 20);
        assert_at_least(health(fight, 0), 200);
        AWAIT(fight, strike_damage(fight, "wolf_claws", 1) > 40, 10);
        assert_int_equal(powers_uses(fight, "transform", 0), 1);
        fight_end(fight);
    }
}

static void the_necromancer_raises_a_fallen_enemy_to_fight_for_her(void **state) {
    (void)state;
    EACH_SEED {
        Fight *fight = stage(seed, "{unit: necromancer, at: [0, 0]}, {unit: archer, at: [0, 3]}",
                             "{unit: {extends: swordsman, health: 1}, at: [10, 0], order: idle},"
                             "{unit: {health: 5000}, at: [18, 0], order: idle}");
        AWAIT(fight, !fight_unit(fight, 2)->alive, 20);
        AWAIT(fight, fight_unit(fight, 2)->alive, 8);
        assert_int_equal(fight_unit(fight, 2)->team, 0);
        assert_int_equal(fight->field->units.count, 4);
        AWAIT(fight, strike_damage(fight, "sword", 3) > 0, 15);
        fight_end(fight);
    }
}

static void lightning_jumps_along_a_row_and_fades(void **state) {
    (void)state;
    EACH_SEED {
        Fight *fight = stage(seed, "{unit: live_wire, at: [0, 0], order: hold}",
                             "{unit: {}, at: [10, 0], order: idle},"
                             "{unit: {}, at: [13, 0], order: idle},"
                             "{unit: {}, at: [16, 0], order: idle},"
                             "{unit: {}, at: [19, 0], order: idle},"
                             "{unit: {}, at: [22, 0], order: idle},"
                             "{unit: {}, at: [25, 0], order: idle}");
        assert_int_equal(powers_await(fight, "damage", 0, 6).flourish.beam, BEAM_LIGHTNING);
        fight_run(fight, 0.3f);
        for (int i = 1; i <= 5; i++)
            assert_at_most(health(fight, i), health(fight, i + 1) - 1);
        assert_near(health(fight, 6), 100, 0.01);
        fight_end(fight);
    }
}

static void the_slime_splits_and_splits_again(void **state) {
    (void)state;
    EACH_SEED {
        Fight *fight =
            stage(seed, "{unit: slime, at: [0, 0]}", "{unit: " BRUISER ", at: [6, 0], count: 5}");
        assert_between(fight_unit(fight, 0)->def->opacity, 0.2, 0.8);
        AWAIT(fight, count_of(fight, "slime_half") == 2, 40);
        assert_true(fight_unit(fight, 0)->removed);
        AWAIT(fight, fight->result->reason != REASON_NONE, 70);
        assert_int_equal(count_of(fight, "slime_half"), 2);
        assert_int_equal(count_of(fight, "slime_drop"), 4);
        for (int i = 0; i < fight->field->units.count; i++)
            assert_int_equal(fight_unit(fight, i)->removed, fight_unit(fight, i)->team == 0);
        assert_int_equal(fight->result->recoveries, 0);
        fight_end(fight);
    }
}

static void plague_reaches_one_whom_no_rat_bit(void **state) {
    (void)state;
    EACH_SEED {
        Fight *fight = stage(seed, "{unit: plague_rat, at: [0, 0]}",
                             "{unit: {health: 5000}, at: [3, 0], order: idle},"
                             "{unit: {health: 5000}, at: [4.8, 0], order: idle}");
        AWAIT(fight, strike_damage(fight, "plague", 2) > 0, 30);
        assert_near(strike_damage(fight, "rat_teeth", 2), 0, 0);
        assert_false(powers_tagged(fight, 0, "plague"));
        fight_end(fight);
    }
}

static void the_butler_bashes_with_his_salver(void **state) {
    (void)state;
    EACH_SEED {
        Fight *fight = stage(seed, "{unit: butler, at: [0, 0]}",
                             "{unit: {health: 5000}, at: [3, 0], order: idle}");
        AWAIT(fight, strike_damage(fight, "salver", 1) > 0, 20);
        fight_end(fight);
    }
}

static void grandfather_is_wound_up_by_deaths_on_either_side(void **state) {
    (void)state;
    EACH_SEED for (int friendly = 0; friendly <= 1; friendly++) {
        Fight *fight = friendly ? stage(seed,
                                        "{unit: grandfather, at: [-5, 0], order: hold},"
                                        "{unit: {health: 1}, at: [0, 0], order: idle}",
                                        "{unit: " BRUISER ", at: [3, 0]}")
                                : stage(seed, "{unit: grandfather, at: [0, 0]}",
                                        "{unit: {health: 1}, at: [5, 0], order: idle}," RESERVE(0));
        fight_tick(fight);
        assert_false(powers_tagged(fight, 0, "wound_up"));
        AWAIT(fight, !fight_unit(fight, 1)->alive, 20);
        AWAIT(fight, powers_tagged(fight, 0, "wound_up"), 2);
        fight_end(fight);
    }
}

static void the_magnate_pulls_a_swordsman_in_without_his_sword(void **state) {
    (void)state;
    EACH_SEED {
        Fight *fight = stage(seed, "{unit: magnate, at: [0, 0], order: hold}",
                             "{unit: " BRUISER ", at: [9, 0], order: idle}");
        powers_await(fight, "disarm", 0, 8);
        AWAIT(fight, powers_apart(fight, 0, 1) < 4, 2);
        assert_int_equal(fight_count(fight, EVENT_DISARM, 1), 1);
        fight_end(fight);
    }
}

static void a_flask_poisons_and_makes_a_guinea_pig_for_a_while(void **state) {
    (void)state;
    EACH_SEED {
        Fight *fight = stage(seed, "{unit: chemist, at: [0, 0], order: hold}",
                             "{unit: " BRUISER ", at: [7, 0], order: idle}");
        AWAIT(fight, strike_damage(fight, "poisoned", 1) > 0, 15);
        AWAIT(fight, is_a(fight, 1, "guinea_pig"), 60);
        AWAIT(fight, !is_a(fight, 1, "guinea_pig"), 8);
        assert_true(fight_unit(fight, 1)->alive);
        fight_end(fight);
    }
}

static void the_intern_is_unnoticed_until_he_strikes(void **state) {
    (void)state;
    EACH_SEED {
        Fight *fight = stage(seed, "{unit: intern, at: [0, 0]}",
                             "{unit: " BRUISER ", at: [10, 0], order: hold}");
        AWAIT(fight, powers_tagged(fight, 0, "unnoticed"), 3);
        AWAIT(fight, strike_damage(fight, "clipboard", 1) > 0, 10);
        assert_near(damage_by(fight, 1), 0, 0);
        AWAIT(fight, !powers_tagged(fight, 0, "unnoticed"), 0.3f);
        fight_end(fight);
    }
}

static void the_clockwork_finishes_its_combo_with_a_launch(void **state) {
    (void)state;
    EACH_SEED {
        Fight *fight = stage(seed, "{unit: clockwork, at: [0, 0]}",
                             "{unit: {health: 5000}, at: [3, 0], order: idle}");
        AWAIT(fight, fight_count(fight, EVENT_LAUNCH, 1) > 0, 25);
        assert_at_least(fight_count(fight, EVENT_HIT, 1), 3);
        fight_end(fight);
    }
}

static void the_nurse_cures_the_plague(void **state) {
    (void)state;
    EACH_SEED {
        Fight *fight = stage(seed,
                             "{unit: {health: 5000}, at: [0, 0], order: idle},"
                             "{unit: placebo, at: [-8, 0], order: hold}",
                             "{unit: plague_rat, at: [3, 0]}");
        AWAIT(fight, powers_tagged(fight, 0, "plague"), 15);
        AWAIT(fight, !powers_tagged(fight, 0, "plague"), 3);
        assert_at_least(powers_uses(fight, "cure", 1), 1);
        fight_end(fight);
    }
}

static void the_new_bodies_get_up_again(void **state) {
    (void)state;
    static const char *const kinds[] = {"plague_rat", "guinea_pig", "werewolf_beast",
                                        "slime",      "slime_half", "slime_drop"};
    EACH_SEED for (int i = 0; i < COUNT_OF(kinds); i++) {
        Fight *fight = fight_parse(
            "teams:\n"
            "- units: [{unit: %s, at: [0, 0], facing: %d, order: idle}]\n"
            "- units: [{at: [5, 0], order: hold, unit: {mass: 700, abilities: [{target: enemy, "
            "range: 8, uses: 1, effects: [{effect: knock_back}, {effect: stun}]}]}}]",
            kinds[i], 70 * seed % 180);
        const Ragdoll *body = &fight_unit(fight_start(fight, seed), 0)->body;
        AWAIT(fight, body->stance == STANCE_DOWN, 8);
        AWAIT(fight, body->stance == STANCE_UP, 10);
        assert_int_equal(fight->result->recoveries, 0);
        fight_end(fight);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_vampire_heals_by_a_share_of_its_damage),
        cmocka_unit_test(the_werewolf_turns_when_hurt_and_then_mauls),
        cmocka_unit_test(the_necromancer_raises_a_fallen_enemy_to_fight_for_her),
        cmocka_unit_test(lightning_jumps_along_a_row_and_fades),
        cmocka_unit_test(the_slime_splits_and_splits_again),
        cmocka_unit_test(plague_reaches_one_whom_no_rat_bit),
        cmocka_unit_test(the_butler_bashes_with_his_salver),
        cmocka_unit_test(grandfather_is_wound_up_by_deaths_on_either_side),
        cmocka_unit_test(the_magnate_pulls_a_swordsman_in_without_his_sword),
        cmocka_unit_test(a_flask_poisons_and_makes_a_guinea_pig_for_a_while),
        cmocka_unit_test(the_intern_is_unnoticed_until_he_strikes),
        cmocka_unit_test(the_clockwork_finishes_its_combo_with_a_launch),
        cmocka_unit_test(the_nurse_cures_the_plague),
        cmocka_unit_test(the_new_bodies_get_up_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

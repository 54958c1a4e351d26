// Whole battles that are large enough to be cut into worlds.
#include "tests/support/fight.h"

typedef struct Crush {
    float upright; // share of the units, over the last second
    int seam_contacts;
} Crush;

// The benchmark's scrum; under quick testing, a narrow strip of it.
static Fight *scrum(void) {
    Fight *fight = fight_scene("scrum");
    for (int team = 0; team < 2; team++) {
        PlacementDef *block = fight->def->teams.items[team].units.items;
        block->count = check_cases(96, block->count);
        block->columns = check_cases(6, block->columns);
        // Ranks that attack keep their room, so each block is sent through the other.
        block->order = (Order){ORDER_MOVE_TO, {{team ? -30 : 30, 0}}};
    }
    fight->def->time_limit = (float)check_cases(6, 10);
    return fight;
}

static Crush run_scrum(bool seamless) {
    Fight *fight =
        fight_start_with(scrum(), 1, (BattleOptions){.threads = 2, .seamless = seamless});
    Crush crush = {0};
    int looks = 0, units = fight->field->units.count;
    while (fight_tick(fight)) {
        crush.seam_contacts += physics_stats(fight->field->physics).seam_contacts;
        if (fight_seconds(fight) < fight->def->time_limit - 1) continue;
        for (int unit = 0; unit < units; unit++, looks++)
            crush.upright += fight_point(fight, unit, "head").z > 1.3f ? 1.0f : 0.0f;
    }
    crush.upright /= (float)looks;
    assert_int_equal(fight->result->recoveries, 0);
    assert_at_most(fight->result->max_joint_gap, 0.06);
    fight_end(fight);
    return crush;
}

static void a_scrum_holds_together_and_stands_as_well_with_seams_as_without(void **state) {
    (void)state;
    Crush cut = run_scrum(false), whole = run_scrum(true);
    print_message("upright: %.3f with seams, %.3f without\n", cut.upright, whole.upright);
    assert_at_least(cut.seam_contacts, 1000);
    assert_int_equal(whole.seam_contacts, 0);
    assert_near(cut.upright, whole.upright, 0.03);
}

static uint64_t melee_hash(BattleOptions options) {
    Fight *fight = fight_parse(
        "map: meadow\n"
        "teams:\n"
        "  - {name: Red, units: [{unit: swordsman, at: [-2, 0], count: 50, spacing: 0.7},\n"
        "                        {unit: archer, at: [-9, 0], count: 12}]}\n"
        "  - {name: Blue, units: [{unit: flailman, at: [2, 0], count: 50, spacing: 0.7},\n"
        "                         {unit: samurai, at: [9, 0], count: 12}]}\n"
        "script: [{time: 0.2, unit: 3, kill: true}]\n");
    fight_start_with(fight, 1, options);
    int seam_contacts = 0;
    for (int tick = 0; tick < check_cases(100, 900) && fight_tick(fight); tick++)
        seam_contacts += physics_stats(fight->field->physics).seam_contacts;
    assert_at_least(seam_contacts, 1);
    assert_at_least(fight_count(fight, EVENT_HIT, NO_OWNER), 1);
    uint64_t hash = battle_hash(fight->battle);
    fight_end(fight);
    return hash;
}

static void a_battle_has_the_same_hash_on_any_threads_and_lanes(void **state) {
    (void)state;
    const BattleOptions others[] = {
        {2, .most_lanes = 1}, {3, .most_lanes = 4}, {8, .most_lanes = 8}};
    uint64_t hash = melee_hash((BattleOptions){.threads = 1});
    for (int i = 0; i < COUNT_OF(others); i++)
        assert_int_equal(melee_hash(others[i]), hash);
}

static void a_small_battle_has_no_seams(void **state) {
    (void)state;
    Fight *fight = fight_parse(
        "teams:\n"
        "  - {name: Red, units: [{unit: swordsman, at: [-1.5, 0], count: 30, spacing: 0.6}]}\n"
        "  - {name: Blue, units: [{unit: clubman, at: [1.5, 0], count: 30, spacing: 0.6}]}\n");
    fight_start(fight, 1);
    while (fight_tick(fight) && fight_seconds(fight) < 2)
        assert_int_equal(physics_stats(fight->field->physics).seam_contacts, 0);
    fight_end(fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scrum_holds_together_and_stands_as_well_with_seams_as_without),
        cmocka_unit_test(a_battle_has_the_same_hash_on_any_threads_and_lanes),
        cmocka_unit_test(a_small_battle_has_no_seams),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

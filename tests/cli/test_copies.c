// A copy of a battle goes on as the original would, over the soak's generated battles.
#include "cli/soak/case.h"
#include "tests/support/fight.h"

static const int MOST_TICKS = 4 * TICKS_PER_SECOND, MOST_TICKS_IN_FULL = 15 * TICKS_PER_SECOND;

static void run_until(Battle *battle, int tick) {
    while (battle_field(battle)->tick < tick)
        battle_tick(battle);
}

static void shove(Battle *battle) {
    CueDef cue = cue_for(0);
    Errors errors = {0};
    cue.shove = v3(300, 100, 200);
    cue.kill = true;
    assert_true(battle_command(battle, &cue, &errors));
}

static BattleOptions any_threads(Rng *rng) {
    return (BattleOptions){.threads = 1 + rng_below(rng, 4)};
}

static void check_copies(const BattleDef *def, Rng *rng, int index) {
    int end = check_cases(MOST_TICKS, MOST_TICKS_IN_FULL), first = rng_below(rng, end);
    int second = first + rng_below(rng, end - first);
    Battle *original = battle_create(def, (BattleOptions){.threads = 1});
    run_until(original, first);
    Battle *copy = battle_clone(original, any_threads(rng));
    assert_int_equal(battle_hash(copy), battle_hash(original));
    // The original goes first, so that whatever the two shared would be moved on, and then freed.
    run_until(original, end);
    uint64_t hash = battle_hash(original);
    Result result = *battle_result(original);
    battle_destroy(original);

    run_until(copy, second);
    Battle *last = battle_clone(copy, any_threads(rng));
    shove(copy);
    for (int tick = second; tick < mini(end, second + 10); tick++) {
        battle_tick(copy);
        battle_tick(last);
    }
    if (battle_field(last)->units.items[0].alive)
        assert_true(battle_hash(copy) != battle_hash(last));
    battle_destroy(copy);
    run_until(last, end);
    if (battle_hash(last) != hash)
        fail_msg("battle %d under %s, copied at ticks %d and %d, ends otherwise", index,
                 def->rules.def->info.id, first, second);
    assert_int_equal(battle_result(last)->reason, result.reason);
    assert_int_equal(battle_result(last)->ticks, result.ticks);
    assert_memory_equal(battle_result(last)->teams, result.teams, sizeof result.teams);
    battle_destroy(last);
}

static void a_copy_ends_with_the_hash_of_its_original(void **state) {
    (void)state;
    const Catalog *catalog = fight_catalog();
    int rule_sets = catalog_count(catalog, &rules_schema);
    assert_at_least(rule_sets, 3);
    for (int index = 0; index < rule_sets * check_cases(3, 100); index++) {
        Arena arena = {0};
        Errors errors = {0};
        Rng rng = rng_make(12, (uint64_t)index);
        const Node *tree = case_generate(catalog, 12, index, index % 2, &arena);
        BattleDef *def =
            library_build(catalog_library(catalog), &battle_schema, tree, &arena, &errors);
        errors_free(&errors);
        assert_non_null(def);
        def->rules.def = catalog_at(catalog, &rules_schema, index % rule_sets);
        check_copies(def, &rng, index);
        def->solver = SOLVER_CROWD;
        if (index % 4 < 2) check_copies(def, &rng, index);
        arena_free(&arena);
    }
}

// It is large enough to be cut into worlds, and to keep its grid untidied from tick to tick.
static void check_copies_of_a_crowd(SolverKind solver) {
    Fight *fight = fight_parse("teams: [{units: [{unit: clubman, at: [-3, 0], count: 60}]},\n"
                               "        {units: [{unit: swordsman, at: [3, 0], count: 60}]}]\n");
    fight->def->solver = solver;
    fight_run(fight_start(fight, 1), 1);
    int seams = 0;
    for (int round = 0; round < check_cases(2, 60); round++) {
        Battle *copy = battle_clone(fight->battle, (BattleOptions){.threads = 1 + round % 3});
        for (int tick = 0; tick < 15; tick++) {
            battle_tick(copy);
            fight_tick(fight);
            seams += physics_stats(battle_field(copy)->physics).seam_contacts;
        }
        assert_int_equal(battle_hash(copy), battle_hash(fight->battle));
        battle_destroy(copy);
    }
    assert_at_least(seams, 1);
    fight_end(fight);
}

static void a_copy_of_a_crowd_keeps_step(void **state) {
    (void)state;
    check_copies_of_a_crowd(SOLVER_ODE);
    check_copies_of_a_crowd(SOLVER_CROWD);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_copy_ends_with_the_hash_of_its_original),
        cmocka_unit_test(a_copy_of_a_crowd_keeps_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

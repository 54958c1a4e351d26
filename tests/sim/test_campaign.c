#include "base/files.h"
#include "base/library.h"
#include "sim/campaign/campaign.h"
#include "tests/support/fight.h"

#include <stdio.h>
#include <string.h>

#define PROGRESS_PATH BINARY_DIR "/test_campaign_progress.yaml"
#define ENEMY "{units: [{unit: clubman, at: [10, 0], count: 2}]}"
#define BATTLE "battle: {map: gate, teams: [{}, " ENEMY "]}"
#define SOLUTION "solution: [{unit: swordsman, at: [-10, 0], count: 3}]"

typedef struct Bench {
    Arena arena;
    Errors errors;
} Bench;

static int open_bench(void **state) {
    *state = NEW(Bench, 1);
    return 0;
}

static int close_bench(void **state) {
    Bench *bench = *state;
    arena_free(&bench->arena);
    errors_free(&bench->errors);
    free(bench);
    return 0;
}

static const CampaignDef *parse(Bench *bench, const char *levels) {
    return library_parse(catalog_library(fight_catalog()), &campaign_schema, "saga.yaml",
                         arena_printf(&bench->arena, "levels: [%s]", levels), &bench->arena,
                         &bench->errors);
}

static void a_saved_battle_is_a_level_as_it_is(void **state) {
    Bench *bench = *state;
    const CampaignDef *campaign = parse(bench, "{id: a, battle: demo}");
    const LevelDef *level = campaign->levels.items;
    assert_int_equal(level->start.teams.items[CAMPAIGN_PLAYER].units.count, 0);
    assert_at_least(level->start.budget, level_par(level));
    assert_true(level_allows(level, fight_kind("monk")));

    Battle *solved = battle_create(level_solved(level, &bench->arena), (BattleOptions){0});
    Battle *saved = battle_create(level->battle.def, (BattleOptions){0});
    assert_int_equal(battle_hash(solved), battle_hash(saved));
    battle_destroy(solved);
    battle_destroy(saved);
}

static void a_marked_enemy_stays_marked_whatever_the_army(void **state) {
    Bench *bench = *state;
    const CampaignDef *campaign =
        parse(bench, "{id: a, " SOLUTION ", battle: {script: [{time: 1, unit: 0, kill: true}], "
                     "teams: [{objective: {kind: kill_unit, unit: 2}, "
                     "units: [{unit: monk, at: [-20, 0]}]}, " ENEMY "]}}");
    const BattleDef *solved = level_solved(campaign->levels.items, &bench->arena);
    assert_int_equal(solved->teams.items[0].objective.unit, 5);
    assert_int_equal(solved->script.items[0].unit, 0);
    assert_int_equal(level_par(campaign->levels.items), 3 * fight_kind("swordsman")->cost);
}

static void a_levels_waves_keep_their_numbers_whatever_the_army(void **state) {
    Bench *bench = *state;
    const CampaignDef *campaign = parse(
        bench, "{id: a, battle: {teams: [{units: [{unit: lancer, at: [-20, 0], count: 2}]}, {}], "
               "script: [{team: 1, spawn: {unit: monk, at: [9, 0]}}, {unit: 4, order: hold}]}}");
    assert_non_null(campaign);
    assert_int_equal(campaign->levels.items[0].start.script.items[1].unit, 0);
    assert_int_equal(level_solved(campaign->levels.items, &bench->arena)->script.items[1].unit, 4);
}

static void the_enemy_faces_the_players_side_before_anyone_stands_there(void **state) {
    Bench *bench = *state;
    const CampaignDef *campaign =
        parse(bench, "{id: a, solution: [{unit: monk, at: [-9, 0]}], battle: {teams: [{}, "
                     "{units: [{unit: clubman, at: [9, 0]}]}]}}");
    const BattleDef *staged = level_staged(campaign->levels.items, &bench->arena);
    assert_int_equal(staged->teams.items[0].units.count, 0);
    Spot spot;
    placement_spots(staged, 1, staged->teams.items[1].units.items, &spot);
    assert_near(fabsf(spot.facing), PI, 1e-3);
}

static void bad_levels_are_refused_with_their_cause(void **state) {
    static const char *const cases[][2] = {
        {"{id: a, " BATTLE ", " SOLUTION ", budget: 1}", "over the budget of 1"},
        {"{id: a, " BATTLE ", " SOLUTION ", roster: [monk]}", "leaves out 'swordsman'"},
        {"{id: a, " BATTLE ", solution: [{unit: monk, at: [9, 9]}]}", "off the player's ground"},
        {"{id: a, " BATTLE "}", "needs a `solution`"},
        {"{id: a, battle: {teams: [" ENEMY "]}}", "has no enemy"},
        {"{id: a, battle: demo}, {id: A, battle: demo}", "two levels are called 'a'"},
        {"{id: a, battle: deom}", "demo"},
        {"{id: a, " BATTLE ", " SOLUTION ", budget: 500, par: 501}", "over the budget of 500"},
        {"{id: a, battle: demo, unlocks: {units: [mimme]}}", "mime"},
        {"{id: a, battle: demo, unlocks: {units: [{extends: mime, cost: 1}]}}",
         "only name a unit by its id"},
        {"{id: a, battle: demo, unlocks: {units: [mime, monk], weapons: [axe, bow], armor: "
         "[mail]}}",
         "at most 4"},
    };
    Bench *bench = *state;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        errors_free(&bench->errors);
        assert_null(parse(bench, cases[i][0]));
        const char *message = bench->errors.messages.items[0];
        if (!strstr(message, "saga.yaml:1:") || !strstr(message, cases[i][1]))
            fail_msg("%s gave: %s", cases[i][0], message);
    }
}

static void progress_keeps_the_best_win_and_opens_levels(void **state) {
    Bench *bench = *state;
    const char *levels = "";
    for (int i = 0; i < 4; i++)
        levels = arena_printf(&bench->arena, "%s{id: l%d, budget: 9000, " BATTLE ", " SOLUTION "},",
                              levels, i);
    const CampaignDef *campaign = parse(bench, levels);
    int par = level_par(campaign->levels.items);
    remove(PROGRESS_PATH);
    Progress progress = {0};
    assert_true(progress_load(&progress, PROGRESS_PATH, &bench->errors));
    assert_true(progress_is_open(&progress, campaign, 1));
    assert_false(progress_is_open(&progress, campaign, 2));
    const int spent[] = {9000, par + 1, 9000, par}, stars[] = {1, 2, 2, 3};
    for (int i = 0; i < COUNT_OF(spent); i++) {
        progress_record(&progress, campaign, 1, spent[i]);
        assert_true(progress_save(&progress, PROGRESS_PATH, &bench->errors));
        progress_free(&progress);
        assert_true(progress_load(&progress, PROGRESS_PATH, &bench->errors));
        assert_int_equal(progress_stars(&progress, campaign, 1), stars[i]);
    }
    assert_int_equal(progress_stars(&progress, campaign, 0), 0);
    assert_true(progress_is_open(&progress, campaign, 2));
    assert_false(progress_is_open(&progress, campaign, 3));
    progress_free(&progress);
}

#define ON_BENCH(test) cmocka_unit_test_setup_teardown(test, open_bench, close_bench)

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_BENCH(a_saved_battle_is_a_level_as_it_is),
        ON_BENCH(a_marked_enemy_stays_marked_whatever_the_army),
        ON_BENCH(a_levels_waves_keep_their_numbers_whatever_the_army),
        ON_BENCH(the_enemy_faces_the_players_side_before_anyone_stands_there),
        ON_BENCH(bad_levels_are_refused_with_their_cause),
        ON_BENCH(progress_keeps_the_best_win_and_opens_levels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

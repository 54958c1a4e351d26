// Whether two armies can get at each other.
#include "app/place/reach.h"
#include "sim/campaign/campaign.h"
#include "tests/support/fight.h"

#define WALL "map: {size: [30, 20]}, things: [{kind: wall, size: [1, 22, 4], "
#define GAP_OF(metres)                                                                             \
    "map: {size: [120, 20], ground: {cell: 1, patches: [{size: [" #metres ", 30], hole: true}]}}"

static bool is_stranded(const BattleDef *def, int only_team) {
    Layout *layout = layout_create(fight_catalog(), def, &(Arena){0});
    layout->only_team = only_team;
    Survey survey = {0};
    bool stranded = reach_is_stranded(&survey, layout);
    reach_free(&survey);
    layout_destroy(layout);
    return stranded;
}

static void only_hopeless_battles_are_stranded(void **state) {
    (void)state;
    static const struct {
        bool stranded;
        const char *unit, *rest;
    } cases[] = {
        {true, "clubman", "map: islands"},
        {true, "drummer", "map: islands"},
        {false, "clubman", "map: bridge"},
        {false, "archer", "map: islands"},
        {false, "mammoth", "map: islands"}, // its crew throws
        {false, "live_wire", "map: islands"},
        {true, "star_pupil", GAP_OF(20)},
        {false, "archer", GAP_OF(20)},
        {false, "wailer", GAP_OF(20)},
        {false, "clubman",
         "map: islands, things: [{kind: platform, size: [14, 3, 0.3], height: -0.3, absolute: "
         "true}]"},
        {true, "clubman", WALL "}]"},
        {false, "clubman", WALL "breakable: true}]"},
        {true, "clubman", WALL "height: 0.05, stopped: true, moves: {slide: [0, 0, 4]}}]"},
        {false, "clubman", WALL "height: 0.05, moves: {slide: [0, 0, 4]}}]"},
        {false, "clubman",
         WALL "name: w, height: 0.05, stopped: true, moves: {slide: [0, 0, 4]}}], script: [{time: "
              "1, start: w}]"},
        {true, "clubman", "map: islands, script: [{time: 1, message: Hello}]"},
        {false, "clubman", "map: cinder-ferry"},
        {false, "clubman", "map: cold-shoulder"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        int x = strstr(cases[i].rest, "wall") ? 13 : 24;
        Fight *fight = fight_parse("{teams: [{units: [{unit: %s, at: [%d, 0]}]}, {units: [{unit: "
                                   "swordsman, at: [%d, 0]}]}], %s}",
                                   cases[i].unit, -x, x, cases[i].rest);
        if (is_stranded(fight->def, -1) != cases[i].stranded)
            fail_msg("wrong for a %s with %s", cases[i].unit, cases[i].rest);
        fight_end(fight);
    }
}

static void a_level_asks_only_of_the_players_army(void **state) {
    (void)state;
    Fight *fight = fight_parse("{map: islands, teams: [{units: [{unit: clubman, at: [-12, 0]}]}, "
                               "{units: [{unit: archer, at: [12, 0]}]}]}");
    assert_false(is_stranded(fight->def, -1));
    assert_true(is_stranded(fight->def, CAMPAIGN_PLAYER));
    fight->def->teams.items[0].objective = (ObjectiveDef){.kind = OBJECTIVE_SURVIVE, .seconds = 9};
    assert_false(is_stranded(fight->def, CAMPAIGN_PLAYER));
    fight_end(fight);
}

static void a_way_too_narrow_for_both_is_no_way(void **state) {
    (void)state;
    for (int small = 0; small < 2; small++) {
        Fight *fight = fight_parse(
            "{map: {size: [40, 20]}, things: [{kind: wall, at: [0, 6], size: [1, 11, 9]}, {kind: "
            "wall, "
            "at: [0, -6], size: [1, 11, 9]}], teams: [{units: [{unit: {scale: %d}, at: [-9, 0]}]}, "
            "{units: [{unit: {scale: 3}, at: [9, 0]}]}]}",
            small ? 1 : 3);
        assert_int_equal(is_stranded(fight->def, -1), !small);
        fight_end(fight);
    }
}

static void nothing_shipped_is_stranded(void **state) {
    (void)state;
    Arena arena = {0};
    Errors errors = {0};
    int asked = 0;
    const char **paths =
        library_paths(catalog_library(fight_catalog()), &battle_schema, &arena, &errors);
    for (; *paths; paths++, asked++)
        if (is_stranded(battle_def_load(fight_catalog(), *paths, &arena, &errors), -1))
            fail_msg("%s", *paths);
    for (const CampaignDef **all = campaign_load_all(fight_catalog(), &arena, &errors); *all; all++)
        for (int i = 0; i < (*all)->levels.count; i++, asked++)
            if (is_stranded(level_solved(&(*all)->levels.items[i], &arena), CAMPAIGN_PLAYER))
                fail_msg("%s", (*all)->levels.items[i].id);
    assert_at_least(asked, 35);
    errors_free(&errors);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_hopeless_battles_are_stranded),
        cmocka_unit_test(a_level_asks_only_of_the_players_army),
        cmocka_unit_test(a_way_too_narrow_for_both_is_no_way),
        cmocka_unit_test(nothing_shipped_is_stranded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

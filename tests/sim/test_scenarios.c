// What a scenario is made of: conditions, groups, waves and neutral teams.
#include "base/save.h"
#include "sim/campaign/campaign.h"
#include "tests/support/fight.h"

#include <string.h>

#define IDLERS                                                                                     \
    "teams:\n"                                                                                     \
    "- units: [{unit: clubman, at: [-8, 0], order: idle, group: scouts}]\n"                        \
    "- units:\n"                                                                                   \
    "  - {unit: clubman, at: [20, 0], count: 2, order: idle, group: guards}\n"                     \
    "  - {unit: clubman, at: [20, 9], order: idle}\n"

// When a message came, in seconds; NAN if it has not. It must not come twice.
static float said_at(const Fight *fight, const char *text) {
    float seconds = NAN;
    for (const Event *event = fight->events.items;
         event < fight->events.items + fight->events.count; event++) {
        if (event->type != EVENT_MESSAGE || strcmp(event->text, text) != 0) continue;
        assert_true(isnan(seconds));
        seconds = (float)(event->tick - 1) * TICK_SECONDS;
    }
    return seconds;
}

static void each_condition_fires_once_when_it_is_met(void **state) {
    (void)state;
    Fight *fight = fight_start(
        fight_parse(IDLERS
                    "things:\n- {thing: fence, at: [0, 20]}\n- {kind: area, at: [20, 9], stopped: "
                    "true, name: pit, hurts: {per_second: 20}}\n"
                    "script:\n"
                    "- {time: 1, unit: 1, kill: true, name: first}\n"
                    "- {time: 2, unit: 2, kill: true}\n"
                    "- {time: 2.5, break: fence}\n"
                    "- {time: 1, start: pit}\n"
                    "- {group: scouts, order: {move_to: [0, 0]}}\n"
                    "- {when: {unit: 1, dies: true}, message: unit}\n"
                    "- {when: {group: guards, alive_below: 2}, message: few}\n"
                    "- {when: {group: guards, dies: true}, message: group}\n"
                    "- {when: {unit: 3, health_below: 0.5}, message: hurt}\n"
                    "- {when: {broken: fence}, message: broken}\n"
                    "- {when: {cue: first, delay: 2}, message: later}\n"
                    "- {when: {enters: {at: [0, 0], size: [6, 2]}}, message: entered}\n"
                    "- {when: {team: Blue, enters: {at: [0, 0], radius: 9}}, message: never}\n"),
        1);
    float entered = NAN, hurt = NAN;
    while (fight_seconds(fight) < 5 && fight_tick(fight)) {
        if (isnan(entered) && fight_point(fight, 0, "com").x > -3) entered = fight_seconds(fight);
        if (isnan(hurt) &&
            fight_unit(fight, 3)->condition.health < fight_unit(fight, 3)->def->health / 2)
            hurt = fight_seconds(fight);
    }
    assert_near(said_at(fight, "unit"), 1, 0.02);
    assert_near(said_at(fight, "few"), 1, 0.02);
    assert_near(said_at(fight, "group"), 2, 0.02);
    assert_near(said_at(fight, "broken"), 2.5, 0.02);
    assert_near(said_at(fight, "later"), 3, 0.001);
    assert_near(said_at(fight, "hurt"), hurt, 0.02);
    assert_near(said_at(fight, "entered"), entered, 0.02);
    assert_true(isnan(said_at(fight, "never")));
    fight_end(fight);
}

static void waves_repeat_and_the_verdict_waits_for_them(void **state) {
    (void)state;
    Fight *fight = fight_start(
        fight_parse("teams: [{units: [{unit: clubman, at: [-20, 0], order: idle}]}, {}]\nscript:\n"
                    "- {time: 0.5, name: horn, message: Horn}\n"
                    "- {when: {cue: horn, delay: 0.5}, name: echo}\n"
                    "- when: {cue: echo}\n  every: 1\n  times: 3\n  team: Blue\n"
                    "  spawn: {unit: clubman, at: [20, 0], count: 2, group: wave}\n"
                    "- {time: 1.5, every: 1, times: 3, group: wave, kill: true}\n"),
        1);
    fight_run(fight, 9);
    assert_int_equal(fight->result->reason, REASON_ELIMINATED);
    assert_int_equal(fight->result->teams[1].units, 6);
    assert_near(fight_seconds(fight), 3.5, 0.05);
    fight_end(fight);
}

static void an_order_reaches_a_whole_team_or_only_a_group(void **state) {
    (void)state;
    Fight *fight = fight_start(fight_parse(IDLERS), 1);
    fight_command(fight, "{group: guards, order: hold}");
    fight_tick(fight);
    const OrderKind orders[] = {ORDER_IDLE, ORDER_HOLD, ORDER_HOLD, ORDER_IDLE};
    for (int id = 0; id < 4; id++)
        assert_int_equal(fight_unit(fight, id)->mind.order.kind, orders[id]);
    fight_command(fight,
                  "{team: blue, spawn: {unit: lancer, at: [25, 0], order: idle, group: guards}}");
    fight_command(fight, "{when: {group: guards, enters: {at: [25, 0], radius: 2}, delay: 0.2}, "
                         "team: Blue, order: attack}");
    fight_run(fight, 0.5f);
    for (int id = 0; id < 6; id++)
        assert_int_equal(fight_unit(fight, id)->mind.order.kind, id ? ORDER_ATTACK : ORDER_IDLE);

    // The saved fight is the same fight.
    BattleDef logged = battle_logged(fight->battle, &fight->arena);
    Fight *again = fight_start(
        fight_parse("%s", save_text(&battle_schema, &logged, (SaveOptions){0}, &fight->arena)), 1);
    while (again->field->tick < fight->field->tick)
        fight_tick(again);
    assert_int_equal(battle_hash(again->battle), battle_hash(fight->battle));
    fight_end(again);
    fight_end(fight);
}

static void hostile_neutrals_fight_all_and_decide_nothing(void **state) {
    (void)state;
    Fight *fight = fight_start(fight_parse("teams:\n- units: [{unit: {extends: clubman, health: "
                                           "5000}, at: [-9, 0], order: idle}]\n"
                                           "- units: [{unit: clubman, at: [9, 0], order: idle}]\n"
                                           "- {neutral: hostile, units: [{unit: swordsman, at: "
                                           "[-6, 0]}, {unit: swordsman, at: [6, 0]}]}\n"),
                               1);
    fight_run(fight, 60);
    assert_int_equal(fight->result->reason, REASON_ELIMINATED);
    assert_int_equal(fight->result->winner, 0);
    assert_int_equal(fight->result->teams[2].alive, 2);
    assert_at_least(fight_unit(fight, 0)->condition.damage_taken, 1);
    assert_string_equal(fight->def->teams.items[2].name, "Neutral");
    fight_end(fight);
}

static void neutrals_do_not_put_off_a_stalemate(void **state) {
    (void)state;
    Fight *fight =
        fight_start(fight_parse("teams:\n- units: [{unit: clubman, at: [-90, 0], order: idle}]\n- "
                                "units: [{unit: clubman, at: [90, 0], order: idle}]\n"
                                "- {neutral: hostile, units: []}\n"
                                "script:\n- {time: 20, every: 20, times: 9, team: 2, spawn: {unit: "
                                "clubman, at: [0, 0], order: idle}}\n"
                                "- {time: 25, team: 2, kill: true}\n"),
                    1);
    fight_run(fight, 40);
    assert_int_equal(fight->result->reason, REASON_STALEMATE);
    assert_near(fight_seconds(fight), 30, 0.5);
    fight_end(fight);
}

static void the_peaceful_turn_on_the_team_that_hurts_them_and_no_other(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(1, 10); seed++) {
        Fight *fight = fight_start(
            fight_parse("teams:\n- units: [{unit: {extends: archer, health: 5000}, at: [-7, 0], "
                        "order: hold}]\n"
                        "- units: [{unit: clubman, at: [3, 0], order: hold}, {unit: clubman, at: "
                        "[3, 60], order: hold}]\n"
                        "- {neutral: peaceful, units: [{unit: {extends: clubman, health: 5000}, "
                        "at: [3, 58.5]}, {unit: {extends: clubman, health: 5000}, at: [-7, 5]}]}\n"
                        "script: [{unit: 0, control: {}}, {time: 3, unit: 0, control: {aim: [-7, "
                        "5, 1.2], attack: true}}]"),
            seed);
        fight_run(fight, 3);
        assert_int_equal(fight_count(fight, EVENT_SWING, NO_OWNER), 0);
        fight_run(fight, 9);
        assert_at_least(fight_unit(fight, 4)->damage_dealt, 1);
        assert_int_equal(fight_unit(fight, 3)->mind.target, 0);
        assert_int_equal(fight_count(fight, EVENT_SWING, 2) + fight_count(fight, EVENT_SWING, 3),
                         0);
        fight_end(fight);
    }
}

static void nobody_picks_on_the_peaceful_for_want_of_a_way_to_the_enemy(void **state) {
    (void)state;
    Fight *fight = fight_start(
        fight_parse("map: islands\nteams:\n- units: [{unit: swordsman, at: [-12, 0], count: 2}]\n"
                    "- units: [{unit: clubman, at: [12, 0]}]\n"
                    "- {neutral: peaceful, units: [{unit: clubman, at: [-14, 3]}]}\n"),
        1);
    while (fight_seconds(fight) < 3 && fight_tick(fight))
        assert_true(fight_unit(fight, 0)->mind.target == 2 &&
                    fight_unit(fight, 1)->mind.target == 2);
    fight_end(fight);
}

static void a_level_keeps_its_script_whatever_army_the_player_brings(void **state) {
    (void)state;
    Fight *fight = fight_parse("teams: [{}]");
    Errors errors = {0};
    const CampaignDef *campaign = library_parse(
        catalog_library(fight_catalog()), &campaign_schema, "campaign",
        "levels:\n- id: one\n  solution: [{unit: lancer, at: [-9, 0], count: 3}]\n  battle:\n"
        "    teams:\n    - {}\n    - units: [{unit: clubman, at: [30, 0], count: 2, order: idle, "
        "group: camp}]\n"
        "    - {neutral: peaceful, units: [{unit: piglet, at: [0, 9]}]}\n"
        "    script:\n    - {time: 0.2, unit: 1, kill: true}\n    - {when: {unit: 1, dies: true}, "
        "message: Down}\n"
        "    - {when: {team: 0, enters: {at: [-4, 0]}}, group: camp, kill: true}\n",
        &fight->arena, &errors);
    if (!campaign) fail_msg("%s", errors.messages.items[0]);
    fight->def = level_solved(&campaign->levels.items[0], &fight->arena);
    fight_run(fight_start(fight, 1), 5);
    assert_near(said_at(fight, "Down"), 0.2, 0.02);
    assert_int_equal(fight->result->winner, 0);
    assert_int_equal(fight->result->teams[0].alive, 3);
    fight_end(fight);
}

static void mistakes_in_a_scenario_are_named(void **state) {
    (void)state;
    const struct {
        const char *cue, *said;
        bool refused;
    } cases[] = {
        {"{group: gaurds, order: hold}", "guards", true},
        {"{start: fence}", "'fence' neither moves nor hurts", true},
        {"{break: wal}", "no thing called 'wal'", true},
        {"{break: wall}", "'wall' is not breakable", true},
        {"{when: {cue: horn}, message: a}", "no cue called 'horn'", true},
        {"{when: {team: Red}, message: a}", "or one of dies", true},
        {"{when: {dies: true}, message: a}", "needs a team, a group or a unit", true},
        {"{when: {unit: 9, dies: true}, message: a}", "there is no unit 9", true},
        {"{when: {unit: 0, dies: true, health_below: 0.5}, message: a}", "only one", true},
        {"{when: {team: 0, broken: fence}, message: a}", "watches no team", true},
        {"{every: 2, message: a}", "needs `times`", true},
        {"{times: 2, message: a}", "needs `every`", true},
        {"{team: 0, group: guards, kill: true}", "in place of unit and group", true},
        {"{every: 1, times: 9000, team: 0, spawn: {unit: clubman, at: [0, 0], count: 3}}",
         "the limit is", true},
        {"{unit: 0}", "has no action", false},
        {"{when: {cue: a}, name: a, message: a}", "waits for itself", false},
        {"{when: {cue: a}, name: b}, {when: {cue: b}, name: a}", "waits for itself", false},
        {"{time: 1, name: a}, {when: {cue: a}, name: a, message: a}", NULL, false},
        {"{time: 400, message: a}", "never acts", false},
        {"{unit: 0, control: {aim_velocity: [1, 0, 0]}}", "means nothing without an aim", false},
        {"{when: {enters: {at: [0, 0], size: [2, 2], radius: 2}}, message: a}",
         "radius means nothing", false},
        {"{message: a}", NULL, false},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Arena arena = {0};
        Errors errors = {0};
        const char *text = arena_printf(
            &arena, IDLERS "things: [{thing: fence}, {kind: wall, name: wall}]\nscript: [%s]",
            cases[i].cue);
        bool loaded = battle_def_parse(fight_catalog(), "b", text, &arena, &errors);
        const char *said = errors.messages.count   ? errors.messages.items[0]
                           : errors.warnings.count ? errors.warnings.items[0]
                                                   : NULL;
        if (loaded == cases[i].refused || !said != !cases[i].said ||
            (said && !strstr(said, cases[i].said)))
            fail_msg("%s: %s", cases[i].cue, said ? said : "nothing");
        errors_free(&errors);
        arena_free(&arena);
    }
}

static void the_verdict_waits_along_any_chain_of_cues(void **state) {
    (void)state;
    static const char *const chains[] = {
        "{when: {team: Blue, dies: true, after: 1}, name: go}",
        "{when: {team: Blue, dies: true}, name: one}, {when: {cue: one, after: 1}, name: go}",
        ("{when: {team: Blue, dies: true, delay: 1}, name: one}, {when: {cue: one}, name: go}, "
         "{when: {cue: never}, name: go}, {when: {team: Red, dies: true}, name: never}")};
    for (int i = 0; i < COUNT_OF(chains); i++) {
        Fight *fight = fight_start(
            fight_parse(IDLERS "script: [{time: 0.2, team: Blue, kill: true}, %s,\n"
                               " {when: {cue: go}, team: Blue, spawn: {unit: gnome, at: [30, 0]}}]",
                        chains[i]),
            1);
        fight_run(fight, 1.5f);
        assert_int_equal(fight->result->reason, REASON_NONE);
        assert_int_equal(fight->field->units.count, 5);
        fight_end(fight);
    }
}

// Unit 0 converts unit 1 at once, which is the whole of the group `lured`.
static Fight *lure(const char *duration, const char *others, const char *watched) {
    return fight_start(
        fight_parse("teams:\n- units: [{unit: {abilities: [{trigger: time, effect: convert, target:"
                    " enemy, range: 5, uses: 1, duration: %s}]}, at: [0, 0], order: idle}]\n"
                    "- units: [{unit: {}, at: [3, 0], order: idle, group: lured}%s]\n"
                    "script: [{when: {%s}, team: Blue, spawn: {unit: gnome, at: [30, 0]}}]",
                    duration, others, watched),
        1);
}

static void converting_a_team_does_not_skip_its_next_wave(void **state) {
    (void)state;
    static const char *const watched[] = {"group: lured, dies: true", "unit: 1, dies: true",
                                          "group: lured, alive_below: 1", "team: Blue, dies: true",
                                          "team: Blue, health_below: 0.5"};
    for (int i = 0; i < 2 * COUNT_OF(watched); i++) {
        Fight *fight = lure(i % 2 ? "auto" : "9", "", watched[i / 2]);
        fight_run(fight, 1);
        assert_int_equal(fight->result->reason, REASON_NONE);
        assert_int_equal(fight->field->units.count, 3);
        fight_end(fight);
    }
}

static void a_group_misses_only_those_who_are_converted_for_good(void **state) {
    (void)state;
    for (int for_good = 0; for_good <= 1; for_good++) {
        Fight *fight = lure(for_good ? "auto" : "9", ", {unit: {}, at: [20, 9], order: idle}",
                            "group: lured, dies: true");
        fight_run(fight, 1);
        assert_int_equal(fight_unit(fight, 1)->team, 0);
        assert_int_equal(fight->field->units.count, 3 + for_good);
        fight_end(fight);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_condition_fires_once_when_it_is_met),
        cmocka_unit_test(waves_repeat_and_the_verdict_waits_for_them),
        cmocka_unit_test(an_order_reaches_a_whole_team_or_only_a_group),
        cmocka_unit_test(hostile_neutrals_fight_all_and_decide_nothing),
        cmocka_unit_test(neutrals_do_not_put_off_a_stalemate),
        cmocka_unit_test(the_peaceful_turn_on_the_team_that_hurts_them_and_no_other),
        cmocka_unit_test(nobody_picks_on_the_peaceful_for_want_of_a_way_to_the_enemy),
        cmocka_unit_test(a_level_keeps_its_script_whatever_army_the_player_brings),
        cmocka_unit_test(mistakes_in_a_scenario_are_named),
        cmocka_unit_test(the_verdict_waits_along_any_chain_of_cues),
        cmocka_unit_test(converting_a_team_does_not_skip_its_next_wave),
        cmocka_unit_test(a_group_misses_only_those_who_are_converted_for_good),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// What each cue does, from a file's script and as a command.
#include "tests/support/fight.h"
#include "tests/support/scratch.h"

#include <string.h>

#define IDLERS                                                                                     \
    "teams: [{units: [{unit: clubman, at: [-9, 0], count: 2, order: idle}]},\n"                    \
    "        {units: [{unit: clubman, at: [9, 0], count: 3, order: idle}]}]\n"

static float distance_to(const Fight *fight, int unit, float x, float y) {
    return v3_length(v3_flat(v3_sub(fight_point(fight, unit, "com"), v3(x, y, 0))));
}

// The event of a type that is number `index` among them.
static const Event *event_of(const Fight *fight, EventType type, int index) {
    for (int i = 0; i < fight->events.count; i++)
        if (fight->events.items[i].type == type && index-- == 0) return &fight->events.items[i];
    fail_msg("too few %s events", event_type_name(type));
    return NULL;
}

static void bodily_actions_combine_and_a_cue_may_have_none(void **state) {
    (void)state;
    Fight *fight = fight_parse(IDLERS "script: [{time: 0.5, unit: 0}, {unit: 1, kill: true},\n"
                                      " {time: 1, unit: 2, shove: [300, 0, 0], kill: true},\n"
                                      " {time: 1, unit: 3, lift: false, balance: false}]");
    fight_run(fight_start(fight, 1), 1);
    float x = fight_point(fight, 2, "com").x;
    fight_run(fight, 2);
    assert_int_equal(event_of(fight, EVENT_DEATH, 0)->tick, 1);
    assert_int_equal(event_of(fight, EVENT_DEATH, 1)->tick, TICKS_PER_SECOND + 1);
    assert_at_least(fight_point(fight, 2, "com").x - x, 1);
    assert_true(fight_unit(fight, 3)->no_balance && fight_unit(fight, 3)->no_lift);
    assert_at_least(fight_point(fight, 0, "head").z, 1.4);
    assert_int_equal(fight_count(fight, EVENT_SKIPPED, NO_OWNER), 0);
    fight_end(fight);
}

static void an_order_leads_round_a_wall_and_gathers_a_block(void **state) {
    (void)state;
    Fight *fight =
        fight_parse("map: gate\n"
                    "teams: [{units: [{unit: clubman, at: [-6, 7], count: 4, order: idle},\n"
                    "                 {unit: lancer, at: [-12, -7], order: idle}]}]\n"
                    "script: [{time: 1, unit: 0, count: 4, order: {move_to: [7, 7]}}]");
    fight_run(fight_start(fight, 1), 1);
    fight_command(fight, "{unit: 5, order: {move_to: [12, -7]}}"); // the lancer's horse
    fight_run(fight, 16);
    for (int unit = 0; unit < 4; unit++) {
        assert_at_most(distance_to(fight, unit, 7, 7), 2.5);
        assert_int_equal(fight_unit(fight, unit)->mind.order.kind, ORDER_HOLD);
    }
    assert_at_most(distance_to(fight, 4, 12, -7), 2.5);
    fight_end(fight);
}

static void routes_last_through_any_number_of_orders(void **state) {
    (void)state;
    Fight *fight = fight_parse("map: gate\n"
                               "teams: [{units: [{unit: clubman, at: [-6, 7]},\n"
                               "  {unit: clubman, at: [-9, -7], order: {move_to: [7, -7]}}]}]");
    fight_start(fight, 1);
    for (int i = 40; i >= 0; i--) {
        fight_command(fight, "{unit: 0, order: {move_to: [7, %g]}}", 7 + 0.1 * i);
        fight_tick(fight);
    }
    fight_run(fight, 14);
    assert_at_most(distance_to(fight, 0, 7, 7), 1);
    assert_at_most(distance_to(fight, 1, 7, -7), 1);
    fight_end(fight);
}

static void hold_keeps_the_spot_where_it_is_given(void **state) {
    (void)state;
    Fight *fight = fight_parse("teams: [{units: [{unit: clubman, at: [-20, 0]}]},\n"
                               "        {units: [{unit: clubman, at: [20, 0], order: idle}]}]");
    fight_run(fight_start(fight, 1), 3);
    float x = fight_point(fight, 0, "com").x;
    assert_at_least(x, -16);
    fight_command(fight, "{unit: 0, order: hold}");
    fight_run(fight, 4);
    assert_at_most(distance_to(fight, 0, x, 0), 1);
    fight_end(fight);
}

static void an_engine_passes_its_order_to_its_crew(void **state) {
    (void)state;
    Fight *fight = fight_parse("teams: [{units: [{unit: catapult, at: [-20, 0]}]}]\n"
                               "script: [{unit: 0, order: idle}]");
    fight_tick(fight_start(fight, 1));
    assert_at_least(fight->field->units.count, 2);
    for (int unit = 0; unit < fight->field->units.count; unit++)
        assert_int_equal(fight_unit(fight, unit)->mind.order.kind, ORDER_IDLE);
    fight_end(fight);
}

static void several_units_are_controlled_until_each_is_handed_back(void **state) {
    (void)state;
    Fight *fight = fight_parse(IDLERS "script:\n"
                                      "- {unit: 0, count: 2, control: {move: [-1, 0]}}\n"
                                      "- {unit: 2, control: {aim: [0, 0, 1.4], attack: true}}\n"
                                      "- {time: 2, unit: 1, control: none}\n");
    fight_run(fight_start(fight, 1), 5);
    assert_at_most(fight_point(fight, 0, "com").x, -18);
    assert_between(fight_point(fight, 1, "com").x, -17, -12);
    assert_at_least(fight_count(fight, EVENT_SWING, 2), 2);
    assert_int_equal(fight_count(fight, EVENT_SWING, 3), 0);
    fight_command(fight, "{\"unit\": 0, \"control\": null}");
    fight_command(fight, "{unit: 1, control: {}}");
    fight_tick(fight);
    assert_false(fight_unit(fight, 0)->possessed);
    assert_true(fight_unit(fight, 1)->possessed);
    fight_end(fight);
}

static void a_team_that_starts_empty_is_waited_for(void **state) {
    (void)state;
    Fight *fight = fight_parse(
        "teams: [{units: [{unit: clubman, at: [-3, 0], order: idle}]}, {units: []}]\n"
        "script: [{time: 33, team: blue, spawn: {unit: lancer, at: [9, 0], count: 2}},\n"
        "         {time: 33, unit: 2, kill: true}]");
    fight_run(fight_start(fight, 1), 33.5f);
    assert_int_equal(fight->result->reason, REASON_NONE);
    assert_int_equal(fight->field->units.count, 5);
    assert_true(fight_unit(fight, 1)->alive && !fight_unit(fight, 2)->alive);
    assert_true(fight_unit(fight, 3)->is_mount);
    assert_int_equal(fight->result->teams[1].units, 2);
    fight_run(fight, 30);
    assert_int_equal(fight->result->winner, 1);
    fight_end(fight);
}

static void conditions_fire_once_and_together_and_before_the_verdict(void **state) {
    (void)state;
    Fight *fight = fight_parse(
        IDLERS "script:\n"
               "- {when: {team: Blue, alive_below: 1}, team: 1, spawn: {unit: monk, at: [9, 9]}}\n"
               "- {when: {team: 1, alive_below: 1}, message: More!}\n"
               "- {when: {team: Blue, alive_below: 3}, message: Breaking}\n"
               "- {when: {team: Blue, alive_below: 1, after: 2.5}, message: Gone}\n"
               "- {time: 1, unit: 2, kill: true}\n"
               "- {time: 2, unit: 3, count: 2, kill: true}\n"
               "- {time: 3, unit: 5, kill: true}\n");
    fight_run(fight_start(fight, 1), 10);
    static const char *const texts[] = {"Breaking", "More!", "Gone"};
    assert_int_equal(fight_count(fight, EVENT_MESSAGE, NO_OWNER), COUNT_OF(texts));
    for (int i = 0; i < COUNT_OF(texts); i++) {
        assert_string_equal(event_of(fight, EVENT_MESSAGE, i)->text, texts[i]);
        assert_int_equal(event_of(fight, EVENT_MESSAGE, i)->tick, (i + 1) * TICKS_PER_SECOND + 2);
    }
    assert_int_equal(fight->result->teams[1].units, 4);
    assert_int_equal(fight->result->reason, REASON_ELIMINATED);
    assert_int_equal(fight->result->ticks, 3 * TICKS_PER_SECOND + 2);
    fight_end(fight);
}

static void the_winners_own_reinforcements_are_not_waited_for(void **state) {
    (void)state;
    Fight *fight = fight_parse(IDLERS "script: [{unit: 2, count: 3, kill: true},\n"
                                      " {time: 9, team: Red, spawn: {unit: monk, at: [0, 0]}}]");
    fight_run(fight_start(fight, 1), 1);
    assert_int_equal(fight->result->winner, 0);
    fight_end(fight);
}

static void armies_that_await_an_order_are_in_no_stalemate(void **state) {
    (void)state;
    Fight *fight = fight_parse("teams: [{units: [{unit: swordsman, at: [-2, 0], order: idle}]},\n"
                               "        {units: [{unit: clubman, at: [2, 0], order: idle}]}]\n"
                               "script: [{time: 33, unit: 0, order: attack}]");
    fight_run(fight_start(fight, 1), 60);
    assert_int_equal(fight->result->winner, 0);
    fight_end(fight);
}

static void a_cue_that_cannot_act_says_so(void **state) {
    (void)state;
    Fight *fight = fight_parse(IDLERS "script:\n"
                                      "- {unit: 4, count: 2, kill: true}\n"
                                      "- {time: 0.1, unit: 4, order: hold}\n"
                                      "- {time: 0.2, team: 0, spawn: {unit: monk, at: [0, 0]}}\n");
    fight_run(fight_start(fight, 1), 0.5f);
    assert_int_equal(fight_count(fight, EVENT_SKIPPED, NO_OWNER), 2);
    assert_string_equal(event_of(fight, EVENT_SKIPPED, 0)->name, "no_such_unit");
    assert_string_equal(event_of(fight, EVENT_SKIPPED, 1)->name, "dead");
    assert_int_equal(event_of(fight, EVENT_SKIPPED, 1)->cue, 1);
    assert_true(fight_unit(fight, 5)->alive);
    fight_end(fight);
}

static const char *const BAD_CUES[][2] = {
    {"{time: 1}", "unit: is missing"},
    {"{kill: true}", "unit: is missing"},
    {"{unit: 5, kill: true}", "unit: there is no unit 5"},
    {"{unit: 3, count: 3, order: hold}", "unit: there is no unit 5"},
    {"{unit: 0, shove: [.nan, 0, 0]}", "shove: '.nan' is not a number"},
    {"{unit: 0, kill: true, order: hold}", "order: cannot share a cue with kill"},
    {"{unit: 0, control: none, order: hold}", "control: cannot share a cue with order"},
    {"{unit: 0, control: {mvoe: [1, 0]}}", "did you mean 'move'?"},
    {"{unit: 0, control: attack}", "control: 'attack' is not a mapping"},
    {"{unit: 0, order: none}", "order: 'none' is not allowed"},
    {"{unit: 0, order: {move_to: [9000, 0]}}", "move_to: [9000, 0] is off the map"},
    {"{time: 1, when: {team: 0, alive_below: 1}, message: a}",
     "when: cannot share a cue with time"},
    {"{when: {team: 0}, message: a}", "alive_below: is missing"},
    {"{when: {team: Bleu, alive_below: 1}, message: a}", "did you mean 'Blue'?"},
    {"{spawn: {unit: monk, at: [0, 0]}}", "team: is missing"},
    {"{team: 2, spawn: {unit: monk, at: [0, 0]}}", "team: '2' is not a team's name"},
    {"{team: 0, count: 2, spawn: {unit: monk, at: [0, 0]}}", "count: belongs inside spawn"},
    {"{team: 0, spawn: {unit: monk, at: [9000, 0]}}", "at: [9000, 0] is off the map"},
    {"{team: 0, spawn: {unit: monk, at: [0, 0], count: 19996, spacing: 0.1}}", "20001 units"},
    {"{team: 0, unit: 0, order: hold}", "team: goes only with spawn"},
    {"{unit: 0, message: a}", "unit: means nothing to a message"},
    {"{message: ''}", "message: is empty"},
};

static void bad_cues_are_refused_in_files_and_as_commands(void **state) {
    (void)state;
    Fight *fight = fight_start(fight_parse(IDLERS), 1);
    Arena *arena = scratch_arena();
    uint64_t hash = battle_hash(fight->battle);
    for (int i = 0; i < COUNT_OF(BAD_CUES); i++) {
        const char *text = arena_printf(arena, IDLERS "script:\n- %s", BAD_CUES[i][0]);
        assert_null(battle_def_parse(fight_catalog(), "a.yaml", text, arena, scratch_errors()));
        const char *errors = scratch_take_errors();
        assert_contains(errors, "a.yaml:4:");
        assert_contains(errors, BAD_CUES[i][1]);
        const CueDef *cue =
            cue_parse(fight_catalog(), NULL, "a", BAD_CUES[i][0], arena, scratch_errors());
        assert_false(cue && battle_command(fight->battle, cue, scratch_errors()));
        assert_contains(scratch_take_errors(), BAD_CUES[i][1]);
    }
    assert_int_equal(battle_hash(fight->battle), hash);
    assert_int_equal(battle_logged(fight->battle, arena).script.count, 0);
    fight_end(fight);
}

static const char *refusal(Fight *fight, CueDef cue) {
    assert_false(battle_command(fight->battle, &cue, scratch_errors()));
    return scratch_take_errors();
}

static void commands_made_in_code_or_too_late_are_refused(void **state) {
    (void)state;
    Fight *fight = fight_parse(IDLERS "script: [{time: 1, unit: 0, count: 2, kill: true}]");
    fight_run(fight_start(fight, 1), 2);
    assert_contains(refusal(fight, cue_for(-1)), "unit: -1 is outside");
    assert_contains(refusal(fight, cue_control(0, &(Intent){.move = v3(NAN, 0, 0)})), "move: ");
    assert_contains(
        refusal(fight, cue_control(0, &(Intent){.aiming = true, .aim = v3(0, INFINITY, 0)})),
        "aim: inf is outside");
    CueDef cue = cue_for(2);
    cue_set_tick(&cue, fight->field->tick);
    assert_contains(refusal(fight, cue), "has passed");
    cue = cue_for(2);
    cue.has_order = true;
    assert_contains(refusal(fight, cue), "order: the battle is over");
    fight_end(fight);
}

static void run_prints_messages_whole_and_logs_them(void **state) {
    (void)state;
    const char *text = arena_printf(scratch_arena(), "100%% \"très\" %%s %0300d", 7);
    scratch_write("a.yaml",
                  IDLERS "script: [{time: 0.5, message: '%s'}, {unit: 0, kill: true},\n"
                         " {unit: 0, kill: true}, {message: \"one\\ntwo\"}]",
                  text);
    const char *out = scratch_run(0, "fracas run a.yaml --seconds 1").out;
    assert_contains(out, text);
    assert_contains(out, "one\n    two\n");
    Ran ran = scratch_run(0, "fracas run a.yaml --seconds 1 --json --events a.jsonl");
    assert_non_null(json_object_get(scratch_json(ran.out), "hash"));
    json_t *event = scratch_json(scratch_run(0, "grep '\"message\"' a.jsonl | tail -n 1").out);
    assert_string_equal(json_string_value(json_object_get(event, "text")), text);
    event = scratch_json(scratch_run(0, "grep skipped a.jsonl").out);
    assert_near(json_number_value(json_object_get(event, "cue")), 2, 0);
}

static void run_prints_only_the_skips_that_are_mistakes(void **state) {
    (void)state;
    scratch_write("dead.yaml", IDLERS "script: [{time: 0.1, unit: 0, kill: true},\n"
                                      " {time: 0.2, unit: 0, kill: true}]");
    const char *out = scratch_run(0, "fracas run dead.yaml --seconds 1").out;
    assert_ptr_equal(strstr(out, "Nobody wins"), out);
    assert_string_equal(scratch_run(0, "fracas run dead.yaml --seconds 1 --json").err, "");
    scratch_write("early.yaml", "teams: [{}]\n"
                                "script: [{time: 0.5, team: 0, spawn: {unit: monk, at: [0, 0]}},\n"
                                " {unit: 0, kill: true}]");
    assert_contains(scratch_run(0, "fracas run early.yaml --seconds 1").out,
                    "0.02 s: cue 1 was skipped: it names a unit that has not arrived");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bodily_actions_combine_and_a_cue_may_have_none),
        cmocka_unit_test(an_order_leads_round_a_wall_and_gathers_a_block),
        cmocka_unit_test(routes_last_through_any_number_of_orders),
        cmocka_unit_test(hold_keeps_the_spot_where_it_is_given),
        cmocka_unit_test(an_engine_passes_its_order_to_its_crew),
        cmocka_unit_test(several_units_are_controlled_until_each_is_handed_back),
        cmocka_unit_test(a_team_that_starts_empty_is_waited_for),
        cmocka_unit_test(conditions_fire_once_and_together_and_before_the_verdict),
        cmocka_unit_test(the_winners_own_reinforcements_are_not_waited_for),
        cmocka_unit_test(armies_that_await_an_order_are_in_no_stalemate),
        cmocka_unit_test(a_cue_that_cannot_act_says_so),
        scratch_test(bad_cues_are_refused_in_files_and_as_commands),
        scratch_test(commands_made_in_code_or_too_late_are_refused),
        scratch_test(run_prints_messages_whole_and_logs_them),
        scratch_test(run_prints_only_the_skips_that_are_mistakes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

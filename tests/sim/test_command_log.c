// A battle's file and its commands repeat the fight.
#include "sim/battle_state.h"
#include "sim/replay/replay.h"
#include "tests/support/fight.h"
#include "tests/support/scratch.h"

enum { TICKS = 6 * TICKS_PER_SECOND };

static Vec3 any_vector(Rng *rng, float most) {
    Vec3 vector;
    for (int i = 0; i < 3; i++)
        vector.raw[i] = rng_range(rng, -most, most);
    return vector;
}

static Intent any_intent(Rng *rng) {
    Intent intent = {.move = v3_flat(any_vector(rng, 1))};
    intent.aim_velocity = any_vector(rng, 3);
    bool *switches[] = {&intent.aiming, &intent.attack,   &intent.parry,
                        &intent.dodge,  &intent.headlong, &intent.stay};
    for (int i = 0; i < COUNT_OF(switches); i++)
        *switches[i] = rng_below(rng, 2);
    if (intent.aiming) intent.aim = any_vector(rng, 10);
    return intent;
}

static CueDef any_spawn(Rng *rng) {
    static const char *const ids[] = {"clubman", "archer", "lancer", "overtaker"};
    CueDef cue = cue_blank();
    cue.has_spawn = true;
    cue.team = rng_below(rng, 2) ? "0" : "blue";
    cue.spawn.unit.def = catalog_find(fight_catalog(), &unit_schema, ids[rng_below(rng, 4)]);
    cue.spawn.at.x = rng_range(rng, 5, 9);
    cue.spawn.count = 1 + rng_below(rng, 2);
    cue.spawn.spacing = NAN;
    cue.spawn.facing = rng_range(rng, -PI, PI);
    return cue;
}

static CueDef any_action(Rng *rng, int units) {
    CueDef cue = cue_for(rng_below(rng, units));
    Intent intent = any_intent(rng);
    switch (rng_below(rng, 9)) {
    case 0:
        cue.shove = any_vector(rng, 200);
        return cue;
    case 1:
        cue.kill = true;
        return cue;
    case 2:
    case 3:
        cue.count += rng_below(rng, units - cue.unit);
        cue.has_order = true;
        cue.order.kind = (OrderKind)rng_below(rng, ORDER_MOVE_TO + 1);
        if (cue.order.kind == ORDER_MOVE_TO) cue.order.move_to.x = rng_range(rng, -9, 9);
        return cue;
    case 4:
        return any_spawn(rng);
    case 5:
        cue = cue_blank();
        cue.message = "none";
        return cue;
    default:
        return cue_control(cue.unit, rng_below(rng, 4) ? &intent : NULL);
    }
}

static void send_any(Fight *fight, Rng *rng) {
    CueDef cue = any_action(rng, fight->field->units.count);
    int timing = rng_below(rng, 5);
    // Many fall on the ticks of the file's own cues.
    if (timing == 0) cue_set_tick(&cue, (fight->field->tick / 60 + 1) * 60 + 1);
    cue.has_when = timing == 1;
    if (cue.has_when) cue.when = (WhenDef){.team = "Blue", .alive_below = 1 + rng_below(rng, 4)};
    if (!battle_command(fight->battle, &cue, scratch_errors()))
        assert_contains(scratch_take_errors(), "the battle is over");
}

// Starts the fight again from its saved file.
static void reopen(Fight *fight) {
    BattleDef logged = battle_logged(fight->battle, &fight->arena);
    if (battle_def_save(&logged, "fight.yaml", scratch_errors()))
        fight->def =
            battle_def_load(fight_catalog(), "fight.yaml", &fight->arena, scratch_errors());
    assert_string_equal(scratch_take_errors(), "");
    fight_start_with(fight, fight->def->seed, (BattleOptions){.threads = 2});
}

// The copy has to bring the log, and the commands that are still to act.
static void go_on_with_a_copy(Fight *fight) {
    Battle *copy = battle_clone(fight->battle, (BattleOptions){0});
    battle_destroy(fight->battle);
    fight->battle = copy;
    fight->field = battle_field(copy);
    fight->result = battle_result(copy);
}

// A command that has yet to act is in the live fight's hash, and is a constant of the saved one.
static uint64_t hash_once_heard(const Battle *battle) {
    Battle deaf = *battle;
    deaf.script.agenda.count = 0;
    return battle_hash(&deaf);
}

static void a_saved_fight_has_the_same_hash_in_every_tick(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(6, 100); seed++) {
        Fight *fight = fight_parse(
            "map: %s\n"
            "teams: [{units: [{unit: swordsman, at: [-3, 0], count: 2}]},\n"
            "        {units: [{unit: clubman, at: [3, 0], count: %d}]}]\n"
            "script: [{time: 2, unit: 0, count: 3, control: none}, {time: 1, unit: 2, kill: "
            "true},\n"
            "         {when: {team: Blue, alive_below: 2}, unit: 0, count: 2, order: hold}]",
            seed % 3 ? "flat" : "gate", 1 + seed % 2);
        fight_start(fight, seed);
        Rng rng = rng_make((uint64_t)seed, 0);
        uint64_t hashes[TICKS];
        for (int tick = 0; tick < TICKS; tick++) {
            while (rng_below(&rng, 8) == 0)
                send_any(fight, &rng);
            if (tick == TICKS / 2) go_on_with_a_copy(fight);
            hashes[tick] = hash_once_heard(fight->battle);
            fight_tick(fight);
        }
        Result result = *fight->result;
        int events = fight->events.count;
        reopen(fight);
        for (int tick = 0; tick < TICKS; tick++) {
            assert_int_equal(battle_hash(fight->battle), hashes[tick]);
            fight_tick(fight);
        }
        assert_int_equal(fight->result->reason, result.reason);
        assert_int_equal(fight->result->ticks, result.ticks);
        assert_int_equal(fight->events.count, events);
        fight_end(fight);
    }
}

static void a_command_is_in_the_hash_from_when_it_is_given(void **state) {
    (void)state;
    const char *const commands[] = {"{unit: 0, order: hold}",
                                    "{unit: 0, order: idle}",
                                    "{time: 9, unit: 0, order: hold}",
                                    "{time: 8, unit: 0, order: hold}",
                                    "{unit: 0, control: {}}",
                                    "{unit: 0, control: none}",
                                    "{team: 0, spawn: {unit: monk, at: [0, 9]}}",
                                    "{team: 1, spawn: {unit: monk, at: [0, 9]}}",
                                    "{team: 1, spawn: {unit: giant, at: [0, 9]}}",
                                    "{when: {team: 0, alive_below: 1}, unit: 1, kill: true}",
                                    "{when: {team: 0, alive_below: 1}, unit: 1, lift: false}",
                                    NULL};
    uint64_t given[COUNT_OF(commands)], stepped[COUNT_OF(commands)];
    Fight *fight = fight_parse("time_limit: 1\n"
                               "teams: [{units: [{unit: clubman, at: [-9, 0]}]},\n"
                               "        {units: [{unit: clubman, at: [9, 0]}]}]");
    BattleDef *def = fight->def;
    for (int i = 0; i < COUNT_OF(commands); i++) {
        fight->def = def;
        fight_start(fight, 1);
        if (commands[i]) fight_command(fight, "%s", commands[i]);
        given[i] = battle_hash(fight->battle);
        fight_tick(fight);
        stepped[i] = battle_hash(fight->battle);
        for (int k = 0; k < i; k++) {
            assert_true(given[k] != given[i]);
            bool did_nothing = !commands[i] && k == 5;
            assert_true((stepped[k] == stepped[i]) == did_nothing);
        }
        // Even one whose time never comes leaves the fight with the hash of its file.
        fight_run(fight, 2);
        uint64_t end = battle_hash(fight->battle);
        reopen(fight);
        fight_run(fight, 2);
        assert_int_equal(battle_hash(fight->battle), end);
    }
    fight_end(fight);
}

static void a_late_condition_is_not_met_early_in_the_saved_fight(void **state) {
    (void)state;
    Fight *fight = fight_parse("teams: [{units: [{unit: clubman, at: [0, 0]}]}]");
    fight_run(fight_start(fight, 1), 1);
    fight_command(fight, "{when: {team: Red, alive_below: 5}, unit: 0, kill: true}");
    reopen(fight);
    fight_run(fight, 1);
    assert_true(fight_unit(fight, 0)->alive);
    fight_tick(fight);
    assert_false(fight_unit(fight, 0)->alive);
    fight_end(fight);
}

static void every_tick_of_a_day_has_a_time(void **state) {
    (void)state;
    CueDef cue = cue_blank();
    for (int tick = 1; tick <= BATTLE_MAX_SECONDS * TICKS_PER_SECOND + 1; tick++) {
        cue_set_tick(&cue, tick);
        if (cue_tick(&cue) != tick) fail_msg("tick %d became %d", tick, cue_tick(&cue));
    }
}

static void assert_same_intent(Intent a, Intent b) {
    assert_memory_equal(&a.move, &b.move, sizeof a.move);
    assert_memory_equal(&a.aim, &b.aim, sizeof a.aim);
    assert_memory_equal(&a.aim_velocity, &b.aim_velocity, sizeof a.aim_velocity);
    assert_true(a.aiming == b.aiming && a.attack == b.attack && a.parry == b.parry &&
                a.dodge == b.dodge && a.headlong == b.headlong && a.stay == b.stay);
}

static void ten_minutes_of_possession_save_and_load_to_the_bit(void **state) {
    (void)state;
    enum { CUES = 600 * TICKS_PER_SECOND };
    Fight *fight = fight_parse("teams: [{units: [{unit: clubman, at: [0, 0]}]}]");
    fight_start(fight, 1);
    Rng rng = rng_make(1, 0), again = rng;
    for (int i = 0; i < CUES; i++) {
        Intent intent = any_intent(&rng);
        CueDef cue = cue_control(0, &intent);
        cue_set_tick(&cue, CUES - i);
        assert_true(battle_command(fight->battle, &cue, scratch_errors()));
    }
    // The file has to carry this unit, and first names it after all the rest.
    fight_command(fight, "{team: 0, spawn: {unit: {extends: monk, mass: 90}, at: [5, 0]}}");
    reopen(fight);
    assert_int_equal(fight->def->script.count, CUES + 1);
    for (int i = 0; i < CUES; i++) {
        assert_int_equal(cue_tick(&fight->def->script.items[i]), CUES - i);
        assert_same_intent(cue_intent(&fight->def->script.items[i]), any_intent(&again));
    }
    assert_near(fight->def->script.items[CUES].spawn.unit.def->mass, 90, 0);
    fight_end(fight);
}

static void a_fight_that_would_not_open_again_is_not_saved(void **state) {
    (void)state;
    Fight *fight = fight_parse("teams: [{units: [{unit: clubman, at: [0, 0]}]}]");
    fight_start(fight, 1);
    for (int i = 0; i <= SCRIPT_MAX_CUES; i++) {
        fight_control(fight, 0, NULL);
        if (i % 1000 == 0) fight_tick(fight);
    }
    BattleDef logged = battle_logged(fight->battle, &fight->arena);
    assert_false(battle_def_save(&logged, "fight.yaml", scratch_errors()));
    assert_contains(scratch_take_errors(), "the script has 100001 cues");
    CueDef wordy = cue_blank();
    wordy.message = arena_printf(&fight->arena, "%0*d", FIELD_MAX_TEXT, 0);
    for (logged.script.count = 0; logged.script.count < 4200; logged.script.count++)
        logged.script.items[logged.script.count] = wordy;
    assert_false(battle_def_save(&logged, "fight.yaml", scratch_errors()));
    assert_contains(scratch_take_errors(), "limit of 16 MB");
    fight_end(fight);
}

static void a_replay_holds_spawned_units_and_whole_messages(void **state) {
    (void)state;
    const char *text = arena_printf(scratch_arena(), "Écoutez %0*d", FIELD_MAX_TEXT - 9, 1);
    scratch_write("a.yaml",
                  "teams: [{}, {}]\n"
                  "script: [{message: first}, {time: 0.5, message: %s}, {unit: 0, kill: true},\n"
                  " {time: 0.2, team: 1, spawn: {unit: lancer, at: [0, 0]}},\n"
                  " {time: 0.6, team: 0, spawn: {unit: monk, at: [9, 0]}}]",
                  text);
    scratch_run(0, "fracas run a.yaml --seconds 1 --record a.replay");
    Replay *replay = replay_load("a.replay", scratch_errors());
    assert_non_null(replay);
    replay_seek(replay, 0);
    const Snapshot *seen = replay_seek(replay, 0.9f).to;
    assert_int_equal(seen->units.count, 3);
    assert_string_equal(replay_assets(replay)->kinds.items[seen->units.items[2].kind].id, "monk");
    const Event *events = seen->events.items;
    assert_at_least(seen->events.count, 3);
    assert_string_equal(events[0].text, "first");
    assert_true(events[1].type == EVENT_SKIPPED && events[1].cue == 2);
    assert_string_equal(events[2].text, text);
    replay_destroy(replay);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_saved_fight_has_the_same_hash_in_every_tick),
        scratch_test(a_command_is_in_the_hash_from_when_it_is_given),
        scratch_test(a_late_condition_is_not_met_early_in_the_saved_fight),
        cmocka_unit_test(every_tick_of_a_day_has_a_time),
        scratch_test(ten_minutes_of_possession_save_and_load_to_the_bit),
        scratch_test(a_fight_that_would_not_open_again_is_not_saved),
        scratch_test(a_replay_holds_spawned_units_and_whole_messages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Two sessions in one process, whose battles the test steps in turn.
#include "system/clock.h"
#include "tests/support/fight.h"
#include "tests/versus/jobs.h"
#include "versus/online/referee.h"
#include "versus/online/session.h"

#include <string.h>

static const double GIVE_UP_SECONDS = 300, STEP_SECONDS = 0.002;

static double patience; // of the next host

typedef struct Table {
    Session *sessions[PLAYERS];
    Lockstep *fights[PLAYERS];
    Battle *battles[PLAYERS];
} Table;

static SessionStatus await_phase(Session *session, Phase phase) {
    SessionStatus status = session_status(session);
    for (double start = clock_seconds(); status.phase != phase; status = session_wait(session, 1))
        if (status.ending || clock_seconds() - start > GIVE_UP_SECONDS) fail_msg("%s", status.why);
    return status;
}

static Session *join(Session *host) {
    SessionOptions options = {
        {"127.0.0.1", session_status(host).port}, TEST_CODE, .catalog = fight_catalog()};
    return session_join(options, scratch_errors());
}

static void begin_round(Table *table, int round) {
    for (int player = 0; player < PLAYERS; player++) {
        Session *session = table->sessions[player];
        assert_int_equal(await_phase(session, PHASE_PLACING).round, round);
        assert_true(session_ready(session, army_suggested(session_terms(session), player),
                                  scratch_errors()));
    }
    for (int player = 0; player < PLAYERS; player++) {
        await_phase(table->sessions[player], PHASE_FIGHTING);
        if (table->battles[player]) battle_destroy(table->battles[player]);
        table->fights[player] = session_fight(table->sessions[player], round);
        table->battles[player] =
            battle_create(lockstep_def(table->fights[player]), (BattleOptions){0});
    }
}

static Table begin(const char *red, const char *blue, const char *more) {
    const char *text = arena_printf(scratch_arena(), "{teams: [{units: [%s]}, {units: [%s]}], %s}",
                                    red, blue, more);
    const BattleDef *def =
        battle_def_parse(fight_catalog(), "b.yaml", text, scratch_arena(), scratch_errors());
    assert_string_equal(scratch_take_errors(), "");
    Customs customs = {.rounds = 3, .orders = true, .possession = true};
    Terms *terms = terms_make(def, customs, fight_catalog(), scratch_errors());
    SessionOptions options = {
        {"127.0.0.1", 0}, TEST_CODE, .catalog = fight_catalog(), .patience = patience};
    Table table = {.sessions = {session_host(terms, options, scratch_errors())}};
    table.sessions[PLAYER_GUEST] = join(table.sessions[PLAYER_HOST]);
    begin_round(&table, 0);
    return table;
}

static Table begin_duel(const char *more) {
    return begin("{unit: clubman, at: [-20, 0]}", "{unit: spearman, at: [20, 0]}", more);
}

// Brings both to a tick, or to the verdict. False if the session stops them.
static bool run_to(Table *table, int tick) {
    double start = clock_seconds();
    for (int there = 0, stopped = 0; there < PLAYERS;) {
        there = stopped = 0;
        for (int player = 0; player < PLAYERS; player++) {
            Battle *battle = table->battles[player];
            if (battle_field(battle)->tick >= tick || battle_result(battle)->reason)
                there++;
            else
                stopped +=
                    lockstep_step(table->fights[player], battle, STEP_SECONDS) == STEP_STOPPED;
        }
        if (stopped && stopped + there == PLAYERS) return false;
        assert_at_most(clock_seconds() - start, GIVE_UP_SECONDS);
    }
    return true;
}

static void leave(Table *table, int player) {
    if (table->battles[player]) battle_destroy(table->battles[player]);
    session_destroy(table->sessions[player]);
    table->battles[player] = NULL;
}

static void end(Table *table) {
    leave(table, PLAYER_GUEST);
    leave(table, PLAYER_HOST);
}

static const Unit *unit_of(const Table *table, int player, int unit) {
    return &battle_field(table->battles[player])->units.items[unit];
}

static int tick_of(const Table *table) {
    return battle_field(table->battles[PLAYER_HOST])->tick;
}

// Runs until a command given now must have acted.
static void settle(Table *table) {
    assert_true(run_to(table, tick_of(table) + TICKS_PER_SECOND + 10));
}

static void a_mismatch_stops_both_and_names_its_tick(void **state) {
    (void)state;
    Table table = begin_duel("");
    lockstep_order(table.fights[PLAYER_HOST], NO_OWNER, (Order){.kind = ORDER_HOLD});
    assert_true(run_to(&table, 99));
    CueDef nudge = cue_for(0);
    nudge.shove.x = 0.001f;
    assert_true(battle_command(table.battles[PLAYER_GUEST], &nudge, scratch_errors()));
    assert_false(run_to(&table, 1000));
    for (int player = 0; player < PLAYERS; player++) {
        SessionStatus status = session_status(table.sessions[player]);
        assert_int_equal(status.ending, ENDING_MISMATCH);
        assert_contains(status.why, "at tick 100 ");
    }
    end(&table);
    assert_contains(
        scratch_run(1, "diff mismatch-*-host/hashes.txt mismatch-*-guest/hashes.txt").out,
        "\n< 100 ");
    assert_contains(scratch_run(0, "cat mismatch-*-guest/battle.yaml").out, "order: hold");
}

static void a_difference_that_moves_nothing_is_found_within_the_second(void **state) {
    (void)state;
    Table table = begin_duel("");
    assert_true(run_to(&table, 99));
    battle_tamper(table.battles[PLAYER_GUEST])->damage_carried[0] += 1;
    assert_false(run_to(&table, 1000));
    assert_contains(session_status(table.sessions[PLAYER_HOST]).why, "at tick 120 ");
    end(&table);
}

static void a_verdict_that_only_one_has_is_a_mismatch(void **state) {
    (void)state;
    Table table = begin_duel("");
    assert_true(run_to(&table, 64));
    CueDef death = cue_for(0);
    death.kill = true;
    assert_true(battle_command(table.battles[PLAYER_HOST], &death, scratch_errors()));
    assert_false(run_to(&table, 1000));
    assert_at_most(battle_result(table.battles[PLAYER_HOST])->ticks, 100);
    for (int player = 0; player < PLAYERS; player++)
        assert_contains(await_phase(table.sessions[player], PHASE_ENDED).why, "at tick 65 ");
    end(&table);
}

static void a_host_runs_out_of_patience_between_rounds_too(void **state) {
    (void)state;
    patience = 0.2;
    Table table = begin_duel("script: [{time: 0.1, unit: 0, kill: true}]");
    patience = 0;
    assert_true(run_to(&table, 1000));
    await_phase(table.sessions[PLAYER_HOST], PHASE_PLACING);
    leave(&table, PLAYER_GUEST);
    assert_int_equal(await_phase(table.sessions[PLAYER_HOST], PHASE_ENDED).ending, ENDING_LOST);
    leave(&table, PLAYER_HOST);
}

static void neither_runs_on_without_the_other(void **state) {
    (void)state;
    Table table = begin_duel("");
    assert_true(run_to(&table, 10));
    while (lockstep_step(table.fights[PLAYER_HOST], table.battles[PLAYER_HOST], 0.1) == STEP_TAKEN)
        assert_at_most(tick_of(&table), 10 + TICKS_PER_SECOND + 5);
    assert_at_least(lockstep_pace(table.fights[PLAYER_HOST]).waited, 0.1);
    settle(&table);
    assert_true(lockstep_pace(table.fights[PLAYER_HOST]).waited == 0);
    end(&table);
}

static void a_short_press_arrives_and_is_let_go(void **state) {
    (void)state;
    Table table = begin_duel("");
    lockstep_steer(table.fights[PLAYER_GUEST], 1, &(Intent){.jump = true});
    lockstep_steer(table.fights[PLAYER_GUEST], 1, &(Intent){0});
    lockstep_steer(table.fights[PLAYER_HOST], 1, &(Intent){.attack = true}); // not the host's
    settle(&table);
    int count;
    const CueDef *cues = battle_commands(table.battles[PLAYER_HOST], &count);
    assert_int_equal(count, 2);
    assert_true(cues[0].control.jump && !cues[1].control.jump);
    assert_true(session_status(table.sessions[PLAYER_HOST]).connected);
    lockstep_steer(table.fights[PLAYER_GUEST], NO_OWNER, &(Intent){0});
    settle(&table);
    assert_false(unit_of(&table, PLAYER_HOST, 1)->possessed);
    end(&table);
}

// Its player goes on steering it, as they would until they saw, and is not taken for a cheat.
static void a_unit_that_changes_sides_is_handed_back(void **state) {
    (void)state;
    Table table =
        begin("{unit: hypnotist, at: [-4, 0]}",
              "{unit: clubman, at: [2, 0]}, {unit: clubman, at: [60, 0], order: idle}", "");
    Referee referee = referee_start();
    for (int converted = 0; converted < TICKS_PER_SECOND * 2;) {
        Intent intent = {.move.y = (float)(tick_of(&table) % 50) / 1000};
        lockstep_steer(table.fights[PLAYER_GUEST], 1, &intent);
        assert_true(run_to(&table, tick_of(&table) + 1));
        assert_at_most(tick_of(&table), 30 * TICKS_PER_SECOND);
        const Unit *unit = unit_of(&table, PLAYER_HOST, 1);
        referee_watch(&referee, table.battles[PLAYER_HOST]);
        Command command = {COMMAND_CONTROL, .unit = 1};
        assert_true(referee_allows(&referee, PLAYER_GUEST, &command));
        assert_int_equal(referee_allows(&referee, PLAYER_HOST, &command),
                         unit->team == PLAYER_HOST);
        if (unit->team == PLAYER_HOST && converted++) assert_false(unit->possessed);
    }
    assert_true(session_status(table.sessions[PLAYER_HOST]).connected);
    int count;
    battle_commands(table.battles[PLAYER_HOST], &count);
    assert_at_least(count, 2);
    referee_free(&referee);
    assert_true(battle_hash(table.battles[0]) == battle_hash(table.battles[1]));
    end(&table);
}

static void a_guest_who_comes_back_between_rounds_has_the_score_and_their_army(void **state) {
    (void)state;
    Table table = begin_duel("script: [{time: 0.1, unit: 0, kill: true}]");
    assert_true(run_to(&table, 1000));
    await_phase(table.sessions[PLAYER_GUEST], PHASE_PLACING);
    leave(&table, PLAYER_GUEST);
    Session *guest = table.sessions[PLAYER_GUEST] = join(table.sessions[PLAYER_HOST]);
    SessionStatus status = await_phase(guest, PHASE_PLACING);
    assert_int_equal(status.score.wins[PLAYER_GUEST], 1);
    assert_string_equal(session_last_army(guest).items[0].unit.def->info.id, "spearman");
    for (int round = 1; round < 3; round++) {
        begin_round(&table, round);
        assert_true(run_to(&table, 1000));
    }
    // Two wins took the match, so the third round was the first of a rematch.
    status = await_phase(guest, PHASE_PLACING);
    assert_int_equal(status.score.played, 1);
    leave(&table, PLAYER_HOST);
    assert_int_equal(await_phase(guest, PHASE_ENDED).ending, ENDING_LEFT);
    leave(&table, PLAYER_GUEST);
}

static void a_third_player_is_turned_away(void **state) {
    (void)state;
    Table table = begin_duel("");
    Session *third = join(table.sessions[PLAYER_HOST]);
    assert_int_equal(await_phase(third, PHASE_ENDED).ending, ENDING_REFUSED);
    session_destroy(third);
    settle(&table);
    end(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_mismatch_stops_both_and_names_its_tick),
        scratch_test(a_difference_that_moves_nothing_is_found_within_the_second),
        scratch_test(a_verdict_that_only_one_has_is_a_mismatch),
        scratch_test(a_host_runs_out_of_patience_between_rounds_too),
        scratch_test(neither_runs_on_without_the_other),
        scratch_test(a_short_press_arrives_and_is_let_go),
        scratch_test(a_unit_that_changes_sides_is_handed_back),
        scratch_test(a_guest_who_comes_back_between_rounds_has_the_score_and_their_army),
        scratch_test(a_third_player_is_turned_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

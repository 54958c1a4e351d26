// The simulation thread, under every kind of clock.
#include "app/watch/chronicle.h"
#include "app/watch/match.h"
#include "app/watch/recorder.h"
#include "tests/support/fight.h"

#include <time.h>

static Fight *brawl(void) {
    return fight_parse("time_limit: 4\n"
                       "teams: [{units: [{unit: swordsman, at: [-1.5, 0], count: 2}]},\n"
                       "        {units: [{unit: clubman, at: [1.5, 0], count: 2}]}]\n");
}

typedef struct Audience {
    Chronicle *chronicle;
    const Match *match;
} Audience;

static void observe(void *context, const Snapshot *snapshot) {
    const Audience *audience = context;
    Chronicle *chronicle = audience->chronicle;
    assert_int_equal(snapshot->tick, chronicle->next_tick);
    chronicle_observe(chronicle, match_assets(audience->match), snapshot);
}

// Plays to the end in frames of `seconds`; with `fidgety`, pausing and rewinding on the way.
static uint64_t play(const BattleDef *def, float seconds, bool fidgety, Chronicle *chronicle) {
    Match *match = match_create(def, 2);
    float shown = 0;
    for (int frame = 0; chronicle->result.reason == REASON_NONE; frame++) {
        float asked = fidgety && frame % 3 ? 0 : seconds;
        float gained = match_advance(match, asked, observe, &(Audience){chronicle, match});
        assert_between(gained, 0, asked + 1e-6f);
        shown += gained;
        if (gained < asked / 2) nanosleep(&(struct timespec){.tv_nsec = 200000}, NULL);
        if (!match_moment(match).to) continue;
        assert_near(moment_seconds(match_moment(match)), shown, 2e-3);
        if (fidgety && frame % 20 == 0) replay_seek(match_replay(match), shown / 2);
    }
    uint64_t hash = match_report(match).hash;
    match_destroy(match);
    return hash;
}

static void speed_and_pauses_leave_the_hash_alone(void **state) {
    (void)state;
    Fight *fight = fight_start(brawl(), 1);
    while (fight_tick(fight))
        continue;
    const float speeds[] = {0.1f, 1, 4, 60};
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        Chronicle chronicle = {0};
        assert_int_equal(play(fight->def, speeds[i] * TICK_SECONDS, speeds[i] == 1, &chronicle),
                         battle_hash(fight->battle));
        assert_int_equal(chronicle.result.ticks, fight->result->ticks);
        assert_int_equal(chronicle.tallies.count, 2);
        assert_near(chronicle.tallies.items[0].damage, fight->result->teams[0].damage_dealt, 0.1);
        chronicle_free(&chronicle);
    }
    fight_end(fight);
}

static void count_swings(void *context, const Snapshot *snapshot) {
    for (int i = 0; i < snapshot->events.count; i++)
        *(int *)context += snapshot->events.items[i].type == EVENT_SWING;
}

static void run_to(Match *match, int tick, int *swings) {
    while (!match_moment(match).to || match_moment(match).to->tick < tick) {
        match_advance(match, TICK_SECONDS, count_swings, swings);
        nanosleep(&(struct timespec){.tv_nsec = 200000}, NULL);
    }
}

static void a_click_between_two_ticks_still_attacks(void **state) {
    (void)state;
    Fight *fight = fight_parse("teams: [{units: [{unit: clubman, at: [0, 0], order: idle}]}]");
    Match *match = match_create(fight->def, 1);
    int swings = 0;
    Intent intent = {.aiming = true, .aim = v3(1, 0, 1.2f)};
    match_possess(match, 0, 0, &intent);
    run_to(match, 2 * TICKS_PER_SECOND, &swings);
    assert_int_equal(swings, 0);
    intent.attack = true;
    match_possess(match, 0, 0, &intent);
    intent.attack = false;
    match_possess(match, 0, 0, &intent);
    run_to(match, 6 * TICKS_PER_SECOND, &swings);
    assert_int_equal(swings, 1);
    match_destroy(match);
    fight_end(fight);
}

static void the_player_sends_only_changes_and_a_saved_half_lets_go(void **state) {
    (void)state;
    Fight *fight = fight_parse("teams: [{units: [{unit: clubman, at: [0, 0], order: idle}]}]");
    Match *match = match_create(fight->def, 1);
    int swings = 0;
    for (int tick = 1; tick < 60; tick++) {
        match_possess(match, 0, 0,
                      &(Intent){.move = v3(tick < 30 ? 1 : -1, 1e-6f * (float)tick, 0)});
        run_to(match, tick, &swings);
    }
    BattleDef def = match_logged(match, &fight->arena);
    assert_int_equal(def.script.count, 3);
    assert_near(def.script.items[1].control.move.x, -1, 0);
    assert_true(def.script.items[2].hands_back);
    match_destroy(match);
    fight_end(fight);
}

static void the_player_overrules_a_saved_fights_moves(void **state) {
    (void)state;
    Fight *fight = fight_parse("teams: [{units: [{unit: clubman, at: [0, 0], order: idle}]}]\n"
                               "script: [{time: 0.5, unit: 0, control: {attack: true}}]");
    Match *match = match_create(fight->def, 1);
    int swings = 0;
    match_possess(match, 0, 0, &(Intent){0});
    run_to(match, 2 * TICKS_PER_SECOND, &swings);
    assert_int_equal(swings, 0);
    match_destroy(match);
    match = match_create(fight->def, 1);
    run_to(match, 2 * TICKS_PER_SECOND, &swings);
    assert_at_least(swings, 1);
    match_destroy(match);
    fight_end(fight);
}

static void a_recorder_keeps_what_recording_in_place_would(void **state) {
    (void)state;
    Fight *fight = fight_start(brawl(), 1);
    Assets *assets = assets_create(fight->def);
    Replay *direct = replay_create(assets, REPLAY_REWIND_MB);
    Recorder *recorder = recorder_create(replay_create(assets, REPLAY_REWIND_MB));
    Snapshot snapshots[90] = {0};
    for (int i = 0; i < COUNT_OF(snapshots); i++) {
        snapshot_take(&snapshots[i], assets, fight->battle);
        replay_record(direct, &snapshots[i]);
        fight_tick(fight);
    }
    // Faster than they can be recorded.
    for (int i = 0; i < COUNT_OF(snapshots); i++)
        recorder_add(recorder, &snapshots[i]);
    assert_int_equal(replay_last_tick(recorder_replay(recorder)), replay_last_tick(direct));
    assert_int_equal(replay_bytes(recorder_replay(recorder)), replay_bytes(direct));
    for (int i = 0; i < COUNT_OF(snapshots); i++)
        snapshot_free(&snapshots[i]);
    recorder_destroy(recorder);
    replay_destroy(direct);
    assets_destroy(assets);
    fight_end(fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(speed_and_pauses_leave_the_hash_alone),
        cmocka_unit_test(a_click_between_two_ticks_still_attacks),
        cmocka_unit_test(the_player_sends_only_changes_and_a_saved_half_lets_go),
        cmocka_unit_test(the_player_overrules_a_saved_fights_moves),
        cmocka_unit_test(a_recorder_keeps_what_recording_in_place_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

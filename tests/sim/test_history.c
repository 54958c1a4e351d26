// Going back to any tick of a battle, from its copies and its commands.
#include "tests/support/fight.h"

#include "sim/replay/history.h"
#include "sim/replay/replay.h"

enum { TICKS = 7 * TICKS_PER_SECOND };

static Fight *skirmish(int seed) {
    return fight_start(
        fight_parse(
            "solver: %s\nteams:\n  - units: [{unit: swordsman, at: [-4, 0], count: 3}]\n"
            "  - units: [{unit: clubman, at: [4, 0], count: 3}, {unit: archer, at: [9, 0]}]",
            seed % 2 ? "ode" : "crowd"),
        seed);
}

// Fights with commands in and beside the ticks of the copies, and keeps each tick's hash.
static void fight_with_meddling(Fight *fight, History *history, uint64_t hashes[TICKS + 1]) {
    for (int tick = 0; tick <= TICKS; tick++) {
        hashes[tick] = battle_hash(fight->battle);
        if (tick == 0 || tick == 59) fight_command(fight, "{unit: 1, shove: [0, 90, 0]}");
        if (tick == 60) fight_command(fight, "{time: 3.5, smite: {at: [8, 1, 0.2], speed: 4}}");
        if (tick >= 110 && tick < 130)
            fight_command(fight, "{unit: 0, grab: {to: [%d, 0, 3]}}", tick - 120);
        if (tick == 130) fight_command(fight, "{grab: none}");
        if (tick == 240) fight_command(fight, "{team: 1, spawn: {unit: clubman, at: [0, 6]}}");
        history_note(history, fight->battle);
        battle_tick(fight->battle);
    }
}

static void every_tick_comes_back_to_the_bit_whatever_the_budget(void **state) {
    (void)state;
    static const int goals[] = {TICKS, 301, 241, 240, 121, 120, 61, 60, 1, 0};
    for (int seed = 1; seed <= check_cases(3, 12); seed++) {
        Fight *fight = skirmish(seed);
        const size_t copies[] = {100, 3, 0},
                     budget = copies[seed % 3] * battle_bytes(fight->battle);
        History history = history_start(budget);
        uint64_t hashes[TICKS + 1];
        fight_with_meddling(fight, &history, hashes);
        assert_true(history.bytes <= budget);
        assert_int_equal(history.checkpoints.count > 0, budget > 0);
        for (int i = 0; i < COUNT_OF(goals); i++) {
            Rewind rewind = history_rewind(&history, fight->battle, goals[i], (BattleOptions){0});
            int ticks = 0;
            while (history_catch_up(&history, &rewind))
                ticks++;
            assert_int_equal(battle_hash(rewind.battle), hashes[goals[i]]);
            assert_true(ticks <= history.interval);
            battle_destroy(rewind.battle);
        }
        history_free(&history);
        fight_end(fight);
    }
}

static void record(Replay *replay, const Assets *assets, Battle *battle, int until) {
    Snapshot snapshot = {0};
    for (;; battle_tick(battle)) {
        snapshot_take(&snapshot, assets, battle);
        replay_record(replay, &snapshot);
        if (snapshot.tick == until) break;
    }
    snapshot_free(&snapshot);
}

static void a_replay_that_is_cut_and_recorded_again_is_as_one_never_cut(void **state) {
    (void)state;
    static const int cuts[] = {0, 58, 60, 100, 180, 190};
    for (int i = 0; i < COUNT_OF(cuts); i++) {
        Fight *fight = skirmish(2);
        Assets *assets = assets_create(fight->def);
        Replay *cut = replay_create(assets, 10), *whole = replay_create(assets, 10);
        record(cut, assets, fight->battle, cuts[i]);
        Battle *copy = battle_clone(fight->battle, (BattleOptions){0});
        fight_command(fight, "{smite: {at: [-3, 0, 0.2]}}");
        record(cut, assets, fight->battle, 190);
        replay_cut(cut, cuts[i]);
        assert_int_equal(replay_last_tick(cut), cuts[i]);
        record(cut, assets, copy, 200);
        battle_destroy(copy);
        copy = battle_create(fight->def, (BattleOptions){0});
        record(whole, assets, copy, 200);
        assert_int_equal(replay_bytes(cut), replay_bytes(whole));
        for (int tick = 0; tick <= 200; tick += 2) {
            const Snapshot *a = replay_seek(cut, (float)tick * TICK_SECONDS).to;
            const Snapshot *b = replay_seek(whole, (float)tick * TICK_SECONDS).to;
            assert_int_equal(a->events.count, b->events.count);
            assert_memory_equal(a->poses.items, b->poses.items,
                                (size_t)a->poses.count * sizeof(Pose));
        }
        battle_destroy(copy);
        replay_destroy(cut);
        replay_destroy(whole);
        assets_destroy(assets);
        fight_end(fight);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tick_comes_back_to_the_bit_whatever_the_budget),
        cmocka_unit_test(a_replay_that_is_cut_and_recorded_again_is_as_one_never_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Powers are in the copy, the saved file and the replay.
#include "base/save.h"
#include "sim/replay/replay.h"
#include "tests/support/powers.h"
#include "tests/support/scratch.h"

enum { TICKS = 7 * TICKS_PER_SECOND };

static void assert_all_were_used(const Fight *fight) {
    static const char *const effects[] = {"damage",  "raise",     "status", "tether",
                                          "convert", "transform", "summon"};
    for (int i = 0; i < COUNT_OF(effects); i++)
        if (!powers_uses(fight, effects[i], NO_OWNER)) fail_msg("no %s", effects[i]);
}

static void a_copy_of_a_copy_on_other_threads_keeps_in_step(void **state) {
    (void)state;
    for (int seed = 1; seed <= check_cases(1, 6); seed++) {
        Fight *fight = fight_start(fight_scene("powers"), seed);
        Battle *copy = battle_clone(fight->battle, (BattleOptions){0});
        for (int tick = 1; tick <= TICKS; tick++) {
            fight_tick(fight);
            battle_tick(copy);
            assert_int_equal(battle_hash(copy), battle_hash(fight->battle));
            Battle *next = battle_clone(copy, (BattleOptions){.threads = 1 + (tick % 40 == 0)});
            battle_destroy(copy);
            copy = next;
        }
        assert_all_were_used(fight);
        battle_destroy(copy);
        fight_end(fight);
    }
}

static void a_saved_battle_is_the_same_fight_and_has_no_warnings(void **state) {
    (void)state;
    Fight *fight = fight_start(fight_scene("powers"), 1);
    Errors errors = {0};
    const char *text = save_text(&battle_schema, fight->def, (SaveOptions){0}, &fight->arena);
    const BattleDef *def = library_parse(catalog_library(fight_catalog()), &battle_schema,
                                         "saved.yaml", text, &fight->arena, &errors);
    if (errors.warnings.count) fail_msg("%s", errors.warnings.items[0]);
    assert_non_null(def);
    Battle *again = battle_create(def, (BattleOptions){0});
    for (int tick = 0; tick < TICKS; tick++) {
        fight_tick(fight);
        battle_tick(again);
    }
    assert_int_equal(battle_hash(again), battle_hash(fight->battle));
    battle_destroy(again);
    errors_free(&errors);
    fight_end(fight);
}

// How much of each kind a frame shows.
typedef struct Sights {
    int statuses, ropes, beams;
} Sights;

static void compare_frames(const Snapshot *kept, const Snapshot *live, Sights *sights) {
    assert_int_equal(kept->units.count, live->units.count);
    for (int i = 0; i < live->units.count; i++) {
        const SnapshotUnit *a = &kept->units.items[i], *b = &live->units.items[i];
        assert_true(a->kind == b->kind && a->team == b->team && a->alive == b->alive);
        assert_memory_equal(a->statuses, b->statuses, sizeof a->statuses);
        sights->statuses += a->statuses[0] > 0;
    }
    assert_int_equal(kept->ropes.count, live->ropes.count);
    for (int i = 0; i < live->ropes.count; i++, sights->ropes++) {
        assert_int_equal(kept->ropes.items[i].holder, live->ropes.items[i].holder);
        assert_near(kept->ropes.items[i].length, live->ropes.items[i].length, 0.01);
    }
    for (int i = 0; i < kept->events.count; i++) {
        const Event *event = &kept->events.items[i];
        if (event->flourish.beam != BEAM_LIGHTNING) continue;
        assert_near(event->flourish.color.y, 0.5, 0.01);
        sights->beams += event->relay != event->unit;
    }
}

static void a_replay_from_a_file_shows_statuses_ropes_and_beams(void **state) {
    (void)state;
    Fight *fight = fight_start(fight_scene("powers"), 1);
    Assets *assets = assets_create(fight->def);
    Replay *replay = replay_create(assets, 16);
    Snapshot *live = NEW(Snapshot, TICKS + 1);
    for (int tick = 0; tick <= TICKS; tick++) {
        if (tick) fight_tick(fight);
        snapshot_take(&live[tick], assets, fight->battle);
        replay_record(replay, &live[tick]);
    }
    Errors errors = {0};
    const char *path = "powers.replay";
    assert_true(replay_save(replay, path, &errors));
    Replay *loaded = replay_load(path, &errors);
    assert_non_null(loaded);
    Sights sights = {0};
    for (int tick = 0; tick <= replay_last_tick(loaded); tick += REPLAY_STRIDE) {
        const Snapshot *kept = replay_seek(loaded, (float)tick * TICK_SECONDS).to;
        compare_frames(kept, &live[kept->tick], &sights);
    }
    assert_true(sights.statuses > 0 && sights.ropes > 0 && sights.beams > 0);
    for (int tick = 0; tick <= TICKS; tick++)
        snapshot_free(&live[tick]);
    free(live);
    errors_free(&errors);
    replay_destroy(loaded);
    replay_destroy(replay);
    assets_destroy(assets);
    fight_end(fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_copy_of_a_copy_on_other_threads_keeps_in_step),
        cmocka_unit_test(a_saved_battle_is_the_same_fight_and_has_no_warnings),
        scratch_test(a_replay_from_a_file_shows_statuses_ropes_and_beams),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

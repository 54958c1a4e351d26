// Recording, seeking, and files good and bad.
#include "base/files.h"
#include "sim/replay/store.h"
#include "tests/support/fight.h"
#include "tests/support/scratch.h"

#define SAMPLE SOURCE_DIR "/tests/sim/version1.replay"

enum { HEADER_BYTES = 16, TICKS = 5 * TICKS_PER_SECOND };

// A short fight with every snapshot kept beside its replay.
typedef struct Take {
    Fight *fight;
    Assets *assets;
    Replay *replay;
    Snapshot live[TICKS + 1];
} Take;

static Take *take_record(int cap_mb) {
    Take *take = NEW(Take, 1);
    take->fight =
        fight_start(fight_parse("rules: gritty\nthings: [{kind: crate, at: [0, 4]}]\nteams:\n"
                                "- {name: Røde, units: [{unit: knight, at: [-2, 0]}, {unit: "
                                "archer, at: [-9, 1], count: 2}]}\n"
                                "- {name: Blue, units: [{unit: flailman, at: [2, 0], count: 3}]}"),
                    1);
    take->assets = assets_create(take->fight->def);
    take->replay = replay_create(take->assets, cap_mb);
    for (int tick = 0; tick <= TICKS; tick++) {
        if (tick) battle_tick(take->fight->battle);
        snapshot_take(&take->live[tick], take->assets, take->fight->battle);
        replay_record(take->replay, &take->live[tick]);
    }
    return take;
}

static void take_free(Take *take) {
    for (int tick = 0; tick <= TICKS; tick++)
        snapshot_free(&take->live[tick]);
    replay_destroy(take->replay);
    assets_destroy(take->assets);
    fight_end(take->fight);
    free(take);
}

static void assert_same_pose(Pose kept, Pose live) {
    assert_at_most(v3_distance(kept.position, live.position), 0.002);
    assert_at_most(v3_length(quat_error(kept.rotation, live.rotation)), DEGREES(0.25f));
}

static void assert_same_frame(const Snapshot *kept, const Snapshot *live) {
    assert_int_equal(kept->poses.count, live->poses.count);
    for (int i = 0; i < live->poses.count; i++)
        assert_same_pose(kept->poses.items[i], live->poses.items[i]);
    assert_int_equal(kept->missiles.count, live->missiles.count);
    for (int i = 0; i < live->missiles.count; i++) {
        assert_int_equal(kept->missiles.items[i].serial, live->missiles.items[i].serial);
        assert_same_pose(kept->missiles.items[i].pose, live->missiles.items[i].pose);
    }
    for (int i = 0; i < live->units.count; i++) {
        assert_int_equal(kept->units.items[i].alive, live->units.items[i].alive);
        assert_int_equal(kept->units.items[i].phases[0], live->units.items[i].phases[0]);
        assert_near(kept->units.items[i].health, live->units.items[i].health, 0.04);
    }
    assert_same_pose(kept->things.items[0].pose, live->things.items[0].pose);
}

static void any_time_can_be_sought_in_any_order(void **state) {
    (void)state;
    Take *take = take_record(REPLAY_REWIND_MB);
    assert_true(replay_save(take->replay, "a.replay", scratch_errors()));
    Replay *loaded = replay_load("a.replay", scratch_errors());
    assert_string_equal(replay_assets(loaded)->team_names[0], "Røde");
    Rng rng = rng_make(1, 0);
    for (int i = 0; i < 200; i++) {
        float seconds = rng_range(&rng, -0.5f, 5.5f);
        Moment moment = replay_seek(i % 2 ? loaded : take->replay, seconds);
        assert_near(moment_seconds(moment), clampf(seconds, 0, 5), 1e-3);
        assert_at_most(moment.to->tick - moment.from->tick, REPLAY_STRIDE);
        assert_same_frame(moment.from, &take->live[moment.from->tick]);
        assert_same_frame(moment.to, &take->live[moment.to->tick]);
    }
    replay_destroy(loaded);
    take_free(take);
}

static void playing_at_any_speed_shows_each_event_once(void **state) {
    (void)state;
    Take *take = take_record(REPLAY_REWIND_MB);
    Events all = {0};
    for (int tick = 0; tick <= TICKS; tick++)
        for (int i = 0; i < take->live[tick].events.count; i++)
            array_push(&all, take->live[tick].events.items[i]);
    assert_at_least(all.count, 10);
    const float steps[] = {0.002f, 0.04f, 0.4f};
    for (int speed = 0; speed < COUNT_OF(steps); speed++) {
        int seen = 0;
        for (int frame = 0, shown = -1; shown < TICKS; frame++) {
            const Snapshot *to = replay_seek(take->replay, (float)frame * steps[speed]).to;
            for (int i = 0; to->tick != shown && i < to->events.count; i++, seen++) {
                const Event *kept = &to->events.items[i], *live = &all.items[seen];
                assert_true(kept->type == live->type && kept->tick == live->tick &&
                            kept->unit == live->unit);
                assert_string_equal(kept->name, live->name);
                assert_true(kept->figures.damage == live->figures.damage);
            }
            shown = to->tick;
        }
        assert_int_equal(seen, all.count);
    }
    array_free(&all);
    take_free(take);
}

static void past_its_cap_a_replay_forgets_the_oldest(void **state) {
    (void)state;
    Take *take = take_record(0);
    assert_int_equal(replay_first_tick(take->replay), TICKS - CHUNK_TICKS);
    assert_int_equal(replay_last_tick(take->replay), TICKS);
    Moment moment = replay_seek(take->replay, 0);
    assert_same_frame(moment.to, &take->live[TICKS - CHUNK_TICKS]);
    take_free(take);
}

// The limit is 30 MB for a minute of 200; this is its share for fewer, for less long.
static void a_melee_stays_within_its_share_of_the_size_limit(void **state) {
    (void)state;
    int each = check_cases(10, 100), seconds = check_cases(8, 60);
    Fight *fight =
        fight_start(fight_parse("rules: {extends: classic, damage_scale: 0}\nteams:\n"
                                "- {name: A, units: [{unit: swordsman, at: [-5, 0], count: %d}]}\n"
                                "- {name: B, units: [{unit: clubman, at: [5, 0], count: %d}]}",
                                each, each),
                    1);
    Assets *assets = assets_create(fight->def);
    Replay *replay = replay_create(assets, REPLAY_MAX_FILE_MB);
    Snapshot snapshot = {0};
    while (fight_tick(fight) && fight_seconds(fight) < (float)seconds) {
        snapshot_take(&snapshot, assets, fight->battle);
        replay_record(replay, &snapshot);
    }
    replay_seal(replay);
    assert_at_most(replay_bytes(replay), 30e6 * each / 100 * seconds / 60);
    snapshot_free(&snapshot);
    replay_destroy(replay);
    assets_destroy(assets);
    fight_end(fight);
}

// Players' files must go on playing: never make this sample anew.
static void the_kept_sample_of_version_1_plays(void **state) {
    (void)state;
    Replay *replay = replay_load(SAMPLE, scratch_errors());
    assert_string_equal(scratch_take_errors(), "");
    const Assets *assets = replay_assets(replay);
    assert_string_equal(assets->name, "Sample");
    assert_string_equal(assets->kinds.items[1].id, "archer");
    assert_true(assets->kinds.items[1].gear[SIDE_RIGHT].strung ||
                assets->kinds.items[1].gear[SIDE_LEFT].strung);
    assert_int_equal(assets->things.items[0].kind, THING_CRATE);
    Pose head = moment_pose(replay_seek(replay, 0), 0, assets->kinds.items[0].head);
    assert_at_most(v3_distance(head.position, v3(-1.5f, 0, 1.65f)), 0.1);
    int counts[EVENT_TYPE_COUNT] = {0};
    const Snapshot *to = NULL;
    for (int tick = 0; tick < replay_last_tick(replay) + REPLAY_STRIDE; tick += REPLAY_STRIDE) {
        to = replay_seek(replay, (float)tick * TICK_SECONDS).to;
        for (int i = 0; i < to->events.count; i++) {
            char text[EVENT_EXPLANATION_SIZE];
            counts[to->events.items[i].type]++;
            // Its hits have no impulse to show.
            event_explain(&to->events.items[i], text, sizeof text);
            assert_true(!strstr(text, "in contact") && !strstr(text, "gain"));
        }
    }
    assert_true(counts[EVENT_HIT] && counts[EVENT_SHOT] && counts[EVENT_DEATH] == 1);
    to = replay_seek(replay, 100).to;
    assert_true(to->result.reason == REASON_ELIMINATED && to->result.winner == 0);
    assert_true(!to->units.items[2].alive && to->units.items[2].stance == STANCE_DEAD);
    replay_destroy(replay);
}

static uint8_t *read_sample(size_t *size) {
    return (uint8_t *)file_read(SAMPLE, 1, size, scratch_arena(), scratch_errors());
}

static const char *refusal(const uint8_t *bytes, size_t size) {
    assert_null(replay_parse("bad.replay", bytes, size, scratch_errors()));
    return scratch_take_errors();
}

static void a_damaged_file_is_refused_by_its_cause(void **state) {
    (void)state;
    size_t size;
    uint8_t *bytes = read_sample(&size);
    for (size_t cut = 0; cut < size; cut += cut < 40 ? 1 : 211)
        assert_contains(refusal(bytes, cut), "truncated");
    assert_contains(refusal(bytes, size + 1), "corrupt");
    for (size_t at = HEADER_BYTES + 40; at < size; at += 397) {
        bytes[at] ^= 0xff;
        assert_contains(refusal(bytes, size), "bad.replay: the replay is ");
        bytes[at] ^= 0xff;
    }
    bytes[8] = REPLAY_VERSION + 1;
    assert_contains(refusal(bytes, size), "is of version 6");
    bytes[0] = 'X';
    assert_contains(refusal(bytes, size), "not a Fracas replay");
    assert_null(replay_load("missing.replay", scratch_errors()));
    assert_contains(scratch_take_errors(), "missing.replay: No such file");
}

// The file with some bytes of one block changed, under a checksum that is right.
static Bytes forge(const uint8_t *bytes, size_t size, int block, Rng *rng) {
    Bytes file = {0}, plain = {0};
    size_t at = HEADER_BYTES;
    uint32_t length = 0;
    for (int i = 0; i <= block; at += i++ < block ? 4 + length : 0)
        memcpy(&length, bytes + at, 4);
    assert_null(block_unpack(bytes + at + 4, length, &plain));
    for (int i = rng_below(rng, 3); i >= 0; i--)
        plain.items[rng_below(rng, plain.count)] = (uint8_t)rng_next(rng);
    Bytes packed = block_pack(&plain);
    size_t rest = at + 4 + length;
    file.count = (int)(size - length) + packed.count;
    array_reserve(&file, file.count);
    memcpy(file.items, bytes, at);
    memcpy(file.items + at, &packed.count, 4);
    memcpy(file.items + at + 4, packed.items, (size_t)packed.count);
    memcpy(file.items + at + 4 + packed.count, bytes + rest, size - rest);
    array_free(&packed);
    array_free(&plain);
    return file;
}

static void assert_playable(Replay *replay) {
    const Assets *assets = replay_assets(replay);
    for (int tick = 0; tick < 200; tick += 13) {
        Moment moment = replay_seek(replay, (float)tick * TICK_SECONDS);
        for (int unit = 0; unit < moment.to->units.count; unit++) {
            int kind = moment.to->units.items[unit].kind;
            assert_between(kind, 0, assets->kinds.count - 1);
            assert_true(v3_finite(
                moment_pose(moment, unit, assets->kinds.items[kind].body_count - 1).position));
        }
    }
}

static void a_forged_file_is_refused_or_safe_to_play(void **state) {
    (void)state;
    size_t size;
    const uint8_t *bytes = read_sample(&size);
    Rng rng = rng_make(2, 0);
    int refused = 0, cases = check_cases(600, 20000);
    for (int i = 0; i < cases; i++) {
        Bytes file = forge(bytes, size, i % 3, &rng);
        Errors errors = {0};
        Replay *replay = replay_parse("forged", file.items, (size_t)file.count, &errors);
        assert_int_equal(errors.messages.count, replay ? 0 : 1);
        refused += !replay;
        if (replay) assert_playable(replay);
        replay_destroy(replay);
        errors_free(&errors);
        array_free(&file);
    }
    assert_between(refused, 0.1 * cases, cases - 1);
}

static void a_failed_save_says_why(void **state) {
    (void)state;
    Replay *replay = replay_load(SAMPLE, scratch_errors());
    assert_false(replay_save(replay, "nowhere/a.replay", scratch_errors()));
    assert_contains(scratch_take_errors(), "nowhere/a.replay: cannot write");
    replay_destroy(replay);
}

static void a_run_of_numbers_is_written_as_each_would_be(void **state) {
    (void)state;
    enum { COUNT = 700, FRAMES = 4 };
    const float steps = 512, odd[] = {0.5f / steps, -1.5f / steps, 8191.999f, 8192, -8192.01f,
                                      3e6f,         -1e30f,        INFINITY,  NAN};
    Bytes single = {0}, run = {0};
    Track tracks[3] = {{.moving = true}, {.moving = true}, {.moving = true}};
    Codec one = {.bytes = &single}, many = {.bytes = &run},
          back = {.bytes = &single, .reading = true};
    Rng rng = rng_make(3, 0);
    for (int frame = 0; frame < FRAMES * COUNT_OF(odd); frame++) {
        float values[COUNT], read[COUNT];
        for (int i = 0; i < COUNT; i++)
            values[i] = i % 5 ? (float)i + rng_range(&rng, -0.1f, 0.1f) : 0;
        values[rng_below(&rng, COUNT)] = odd[frame / FRAMES];
        codec_follow(&many, &tracks[0], 0);
        codec_fixed_run(&many, values, COUNT, steps);
        codec_follow(&one, &tracks[1], 0);
        for (int i = 0; i < COUNT; i++)
            codec_fixed(&one, &values[i], steps);
        codec_follow(&back, &tracks[2], 0);
        codec_fixed_run(&back, read, COUNT, steps);
        assert_memory_equal(read, values, sizeof read);
    }
    assert_int_equal(run.count, single.count);
    assert_memory_equal(run.items, single.items, (size_t)run.count);
    for (int i = 0; i < COUNT_OF(tracks); i++)
        array_free(&tracks[i].pasts);
    array_free(&single);
    array_free(&run);
}

static void a_crowd_keeps_fewer_ticks_and_has_more_room(void **state) {
    (void)state;
    Fight *fight = fight_start(fight_parse("teams: [{units: [{unit: monk, at: [0, 0]}]}]"), 1);
    Assets *assets = assets_create(fight->def);
    Replay *replay = replay_create(assets, REPLAY_REWIND_MB);
    Snapshot one = {0}, crowd = {0};
    snapshot_take(&one, assets, fight->battle);
    for (int unit = 0; unit <= REPLAY_CROWD_UNITS; unit++) {
        array_push(&crowd.units, one.units.items[0]);
        for (int body = 0; body < one.poses.count; body++)
            array_push(&crowd.poses, one.poses.items[body]);
    }
    for (; crowd.tick <= 2 * REPLAY_CROWD_STRIDE; crowd.tick++)
        replay_record(replay, &crowd);
    Moment moment = replay_seek(replay, TICK_SECONDS);
    assert_int_equal(moment.to->tick, REPLAY_CROWD_STRIDE);
    assert_same_pose(moment_pose(moment, REPLAY_CROWD_UNITS, 2), one.poses.items[2]);
    assert_int_equal(replay_rewind_mb(200), REPLAY_REWIND_MB);
    assert_between(replay_rewind_mb(5000), 2 * REPLAY_REWIND_MB, REPLAY_MAX_FILE_MB);
    assert_int_equal(replay_rewind_mb(BATTLE_MAX_UNITS), REPLAY_MAX_FILE_MB);
    snapshot_free(&one);
    snapshot_free(&crowd);
    replay_destroy(replay);
    assets_destroy(assets);
    fight_end(fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(any_time_can_be_sought_in_any_order),
        scratch_test(playing_at_any_speed_shows_each_event_once),
        scratch_test(past_its_cap_a_replay_forgets_the_oldest),
        scratch_test(a_melee_stays_within_its_share_of_the_size_limit),
        scratch_test(the_kept_sample_of_version_1_plays),
        scratch_test(a_damaged_file_is_refused_by_its_cause),
        scratch_test(a_forged_file_is_refused_or_safe_to_play),
        scratch_test(a_failed_save_says_why),
        scratch_test(a_run_of_numbers_is_written_as_each_would_be),
        scratch_test(a_crowd_keeps_fewer_ticks_and_has_more_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

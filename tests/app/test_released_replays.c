// Replays that the first release recorded, against what its own code showed of them.
#include "app/audio/cues.h"
#include "base/hash.h"
#include "sim/replay/replay.h"
#include "tests/support/scratch.h"

#include <string.h>

#define HASH(hash, member) ((hash) = hash_bytes(hash, &(member), sizeof(member)))

// A line of the transcript, which `*rest` must start with.
static void expect(const char **rest, const char *format, ...) PRINTF_LIKE(2, 3);
static void expect(const char **rest, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vprintf(scratch_arena(), format, arguments);
    va_end(arguments);
    assert_string_equal(text, arena_printf(scratch_arena(), "%.*s", (int)strlen(text), *rest));
    *rest += strlen(text);
}

static uint32_t hash_pose(uint64_t hash, Pose pose) {
    HASH(hash, pose.position.raw);
    return (uint32_t)HASH(hash, pose.rotation.raw);
}

static uint32_t hash_look(const Assets *assets, Span pieces) {
    uint64_t hash = HASH_START;
    for (int i = pieces.first; i < pieces.first + pieces.count; i++) {
        const PieceAsset *piece = &assets->pieces.items[i];
        const int numbers[] = {(int)piece->shape, (int)piece->paint, piece->body, piece->armor};
        HASH(hash, numbers);
        HASH(hash, piece->half.raw);
        HASH(hash, piece->color.raw);
        hash = hash_pose(hash, piece->pose);
    }
    return (uint32_t)hash;
}

static uint32_t hash_frame(uint64_t hash, const Snapshot *frame) {
    for (int i = 0; i < frame->poses.count; i++)
        hash = hash_pose(hash, frame->poses.items[i]);
    for (int i = 0; i < frame->missiles.count; i++)
        hash = hash_pose(hash, frame->missiles.items[i].pose);
    for (int i = 0; i < frame->things.count; i++)
        if (frame->things.items[i].present) hash = hash_pose(hash, frame->things.items[i].pose);
    for (int i = 0; i < frame->units.count; i++) {
        const SnapshotUnit *unit = &frame->units.items[i];
        const int numbers[] = {unit->kind,   unit->alive, unit->burning,
                               unit->frozen, unit->kills, (int)unit->stance};
        HASH(hash, numbers);
        HASH(hash, unit->health);
        HASH(hash, unit->factors);
    }
    return (uint32_t)hash;
}

static void expect_event(const char **rest, const Soundscape *scene, const Event *event) {
    SoundCue cues[SOUND_MOST_CUES];
    expect(rest, "tick %d: %s '%s' of unit %d, %d heard\n", event->tick,
           event_type_name(event->type), event->name, event->unit, sound_cues(scene, event, cues));
    char sum[EVENT_EXPLANATION_SIZE] = "";
    event_explain(event, sum, sizeof sum);
    expect(rest, "%s", sum);
}

static void expect_replay(const char **rest, Replay *replay) {
    const Assets *assets = replay_assets(replay);
    expect(rest, "%s on %s, with decor %08x\n", assets->name, assets->map.name,
           hash_look(assets, assets->map.decor));
    for (int i = 0; i < assets->kinds.count; i++) {
        const KindAsset *kind = &assets->kinds.items[i];
        expect(rest, "%s: %s, cost %d, health %.0f, look %08x\n", kind->id, kind->name, kind->cost,
               kind->health, hash_look(assets, kind->pieces));
    }
    uint32_t frames = 0;
    const Snapshot *frame = NULL;
    for (int tick = 0; tick < replay_last_tick(replay) + REPLAY_STRIDE; tick += REPLAY_STRIDE) {
        frame = replay_seek(replay, (float)tick * TICK_SECONDS).to;
        frames = hash_frame(frames, frame);
        for (int i = 0; i < frame->events.count; i++)
            expect_event(rest, &(Soundscape){assets, frame, 0}, &frame->events.items[i]);
    }
    Result result = replay_seek(replay, 1000).to->result;
    expect(rest, "frames %08x, winner %d at tick %d\n", frames, result.winner, result.ticks);
    for (int i = 0; i < assets->team_count; i++)
        expect(rest, "%s: %d of %d alive, %.0f damage\n", assets->team_names[i],
               result.teams[i].alive, result.teams[i].units, result.teams[i].damage_dealt);
}

static void looks_poses_events_sums_and_results_are_as_released(void **state) {
    (void)state;
    static const char *const rules[] = {"classic", "gritty", "brawl"};
    const char *rest = scratch_read(SOURCE_DIR "/tests/released/replays.txt");
    for (int i = 0; i < COUNT_OF(rules); i++) {
        Replay *replay =
            replay_load(arena_printf(scratch_arena(), "%s/tests/formats/1/replays/%s.replay",
                                     SOURCE_DIR, rules[i]),
                        scratch_errors());
        assert_string_equal(scratch_take_errors(), "");
        expect_replay(&rest, replay);
        replay_destroy(replay);
    }
    assert_string_equal(rest, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(looks_poses_events_sums_and_results_are_as_released),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

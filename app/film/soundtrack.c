// Snapshots wait here for their frame. Its camera decides which events are worth hearing, and in
// slow motion a snapshot is read many frames before the picture comes to its events.
#include "app/film/soundtrack.h"

static const float TICK_ROUNDING = 0.02f; // ticks by which a time in seconds may fall short

typedef struct Heard {
    const Assets *assets; // only compared, since they may be gone
    Snapshot snapshot;    // with the events that have yet to sound
    float speed;
} Heard;

struct Soundtrack {
    Sound *sound;
    int fps;
    int64_t frames;
    ARRAY(Heard) waiting;
    Events due;
    int16_t *samples;
};

Soundtrack *soundtrack_create(Volumes volumes, int fps) {
    Soundtrack *track = NEW(Soundtrack, 1);
    *track = (Soundtrack){sound_create_loopback(), fps,
                          .samples = NEW(int16_t, 2 * (SOUND_RATE / fps + 1))};
    sound_set_volumes(track->sound, volumes);
    return track;
}

void soundtrack_destroy(Soundtrack *track) {
    for (int i = 0; i < track->waiting.count; i++)
        snapshot_free(&track->waiting.items[i].snapshot);
    array_free(&track->waiting);
    array_free(&track->due);
    sound_destroy(track->sound);
    free(track->samples);
    free(track);
}

void soundtrack_hear(Soundtrack *track, const Assets *assets, const Snapshot *snapshot,
                     float speed) {
    // Winners cheer without an event.
    if (!snapshot->events.count && snapshot->result.reason == REASON_NONE) return;
    Heard heard = {assets, .speed = speed};
    snapshot_copy(&heard.snapshot, snapshot);
    array_push(&track->waiting, heard);
}

void soundtrack_play(Soundtrack *track, InterfaceSound which) {
    sound_play(track->sound, which);
}

// Returns whether it has more for a later frame. It has none if the picture has jumped back.
static bool play_due(Soundtrack *track, Heard *heard, Moment moment) {
    float now = moment_seconds(moment) * TICKS_PER_SECOND + TICK_ROUNDING;
    Events *events = &heard->snapshot.events;
    int kept = track->due.count = 0;
    for (int i = 0; i < events->count; i++) {
        if ((float)events->items[i].tick <= now)
            array_push(&track->due, events->items[i]);
        else
            events->items[kept++] = events->items[i];
    }
    events->count = kept;
    Snapshot reached = heard->snapshot;
    reached.events = track->due;
    sound_play_snapshot(track->sound, heard->assets, &reached, heard->speed);
    return kept && (float)heard->snapshot.tick < now + TICKS_PER_SECOND;
}

Stereo soundtrack_mix(Soundtrack *track, const Camera *camera, const Assets *assets,
                      Moment moment) {
    sound_listen(track->sound, camera);
    bool fighting = assets && moment.to->result.reason == REASON_NONE;
    sound_set_mood(track->sound, fighting ? MOOD_BATTLE : MOOD_CALM);
    int kept = 0;
    for (int i = 0; i < track->waiting.count; i++) {
        Heard *heard = &track->waiting.items[i];
        if (assets && heard->assets == assets && play_due(track, heard, moment))
            track->waiting.items[kept++] = *heard;
        else
            snapshot_free(&heard->snapshot);
    }
    track->waiting.count = kept;
    // Counted from the start, so that rounding never adds up.
    int64_t from = track->frames++ * SOUND_RATE / track->fps;
    int count = (int)(track->frames * SOUND_RATE / track->fps - from);
    sound_render(track->sound, track->samples, count);
    return (Stereo){track->samples, count};
}

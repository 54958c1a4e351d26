#include "app/watch/recorder.h"

#include "system/thread.h"

enum { BACKLOG = 4 }; // ticks: more than it takes to pack a chunk

struct Recorder {
    Replay *replay;
    Thread *thread;
    Snapshot ring[BACKLOG]; // those from `recorded` up to `added` are the thread's
    // The rest is shared, under the lock.
    Mutex *lock;
    CondVar *changed;
    int added, recorded;
    bool stopping;
};

static void record(void *context) {
    Recorder *recorder = context;
    mutex_lock(recorder->lock);
    while (!recorder->stopping) {
        if (recorder->recorded == recorder->added) {
            condvar_wait(recorder->changed, recorder->lock);
            continue;
        }
        const Snapshot *oldest = &recorder->ring[recorder->recorded % BACKLOG];
        mutex_unlock(recorder->lock);
        replay_record(recorder->replay, oldest);
        mutex_lock(recorder->lock);
        recorder->recorded++;
        condvar_wake_all(recorder->changed);
    }
    mutex_unlock(recorder->lock);
}

Recorder *recorder_create(Replay *replay) {
    Recorder *recorder = NEW(Recorder, 1);
    recorder->replay = replay;
    recorder->lock = memory_require(mutex_create());
    recorder->changed = memory_require(condvar_create());
    recorder->thread = thread_start(record, recorder);
    if (!recorder->thread) memory_fail("cannot start a thread");
    return recorder;
}

void recorder_destroy(Recorder *recorder) {
    mutex_lock(recorder->lock);
    recorder->stopping = true;
    condvar_wake_all(recorder->changed);
    mutex_unlock(recorder->lock);
    thread_join(recorder->thread);
    condvar_destroy(recorder->changed);
    mutex_destroy(recorder->lock);
    for (int i = 0; i < BACKLOG; i++)
        snapshot_free(&recorder->ring[i]);
    replay_destroy(recorder->replay);
    free(recorder);
}

static void await_backlog(Recorder *recorder, int most) {
    mutex_lock(recorder->lock);
    while (recorder->added - recorder->recorded > most)
        condvar_wait(recorder->changed, recorder->lock);
    mutex_unlock(recorder->lock);
}

void recorder_add(Recorder *recorder, const Snapshot *snapshot) {
    await_backlog(recorder, BACKLOG - 1);
    snapshot_copy(&recorder->ring[recorder->added % BACKLOG], snapshot);
    mutex_lock(recorder->lock);
    recorder->added++;
    condvar_wake_all(recorder->changed);
    mutex_unlock(recorder->lock);
}

Replay *recorder_replay(Recorder *recorder) {
    await_backlog(recorder, 0);
    return recorder->replay;
}

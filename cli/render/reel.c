#include "cli/render/reel.h"

#include "sim/cue_play.h"
#include "system/process/stop.h"

static void note_messages(Reel *reel, const Events *events, int after_tick) {
    for (int i = 0; i < events->count; i++)
        if (events->items[i].type == EVENT_MESSAGE && events->items[i].tick > after_tick)
            cue_keep_shown(&reel->messages, &events->items[i]);
}

static void take(Reel *reel) {
    Snapshot *next = reel->moment.to == reel->snapshots ? reel->snapshots + 1 : reel->snapshots;
    snapshot_take(next, reel->assets, reel->battle);
    if (reel->overlay) snapshot_probe(next, reel->battle);
    view_observe(reel->view, next);
    if (reel->watcher && next->tick != reel->moment.to->tick) reel->watcher(reel->context, next);
    reel->moment = (Moment){reel->moment.to ? reel->moment.to : next, next, 1};
}

void reel_open_battle(Reel *reel, const BattleDef *def, int threads) {
    reel->assets = reel->own_assets = assets_create(def);
    reel->view = view_create(reel->assets);
    reel->battle = battle_create(def, (BattleOptions){.threads = threads});
    take(reel);
}

// Reads the whole replay for them, half a second at a time.
static void gather_messages(Reel *reel) {
    for (int tick = -1; reel->assets->messages.count && tick < replay_last_tick(reel->replay);) {
        const Snapshot *frame = replay_seek(reel->replay, (float)tick * TICK_SECONDS + 0.5f).to;
        note_messages(reel, &frame->events, tick);
        tick = frame->tick;
    }
}

void reel_open_replay(Reel *reel, Replay *replay) {
    reel->replay = replay;
    reel->assets = replay_assets(replay);
    reel->view = view_create(reel->assets);
    gather_messages(reel);
    reel->moment = replay_seek(replay, 0);
}

void reel_close(Reel *reel) {
    array_free(&reel->messages);
    view_destroy(reel->view);
    replay_destroy(reel->replay);
    if (reel->battle) battle_destroy(reel->battle);
    assets_destroy(reel->own_assets);
    snapshot_free(&reel->snapshots[0]);
    snapshot_free(&reel->snapshots[1]);
}

static void seek(Reel *reel, float seconds) {
    int before = reel->moment.to->tick;
    reel->moment = replay_seek(reel->replay, seconds);
    if (reel->watcher && reel->moment.to->tick != before)
        reel->watcher(reel->context, reel->moment.to);
}

static bool advance_replay(Reel *reel, float seconds, int tick) {
    int last = replay_last_tick(reel->replay);
    int lead_in = maxi(reel->moment.to->tick, mini(tick, last) - VIEW_LINGER_TICKS);
    for (int at = reel->moment.to->tick; at < lead_in;) {
        at = mini(at + TICKS_PER_SECOND / 2, lead_in);
        reel->moment = replay_seek(reel->replay, (float)at * TICK_SECONDS);
        view_pass_over(reel->view, &reel->moment.to->events);
    }
    for (int at = lead_in; at < mini(tick, last); at++) {
        seek(reel, (float)at * TICK_SECONDS);
        view_observe(reel->view, reel->moment.to);
    }
    seek(reel, seconds);
    return tick <= last;
}

bool reel_advance(Reel *reel, float seconds, bool onward) {
    int tick = (int)ceilf(seconds * TICKS_PER_SECOND - 0.01f);
    if (reel->replay) return advance_replay(reel, seconds, tick);
    const Result *result = battle_result(reel->battle);
    for (int now; (now = battle_field(reel->battle)->tick) < tick;) {
        if (!onward && result->reason != REASON_NONE &&
            now >= result->ticks + BATTLE_AFTERMATH_TICKS) {
            take(reel);
            return false;
        }
        if (stop_is_waiting(reel->stops)) return false;
        battle_tick(reel->battle);
        note_messages(reel, &battle_field(reel->battle)->events, now);
        if (now >= tick - VIEW_LINGER_TICKS)
            take(reel);
        else
            view_pass_over(reel->view, &battle_field(reel->battle)->events);
    }
    reel->moment.blend = clampf(1 - ((float)tick - seconds * TICKS_PER_SECOND), 0, 1);
    return true;
}

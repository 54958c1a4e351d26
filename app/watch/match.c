#include "app/watch/match.h"

#include "app/watch/recorder.h"
#include "app/watch/stepper.h"
#include "sim/replay/history.h"
#include "system/thread.h"
#include "versus/online/reins.h"

enum {
    QUEUE_SIZE = 64,                        // ticks: a quarter of a second at 4×
    SIMULATED_AFTER = 30 * TICKS_PER_SECOND // past the end, behind the victory screen
};

static const double STAGE_SMOOTHING = 0.05; // the newest tick's share
static const double MOST_TICKS_BEHIND = 2;  // online: of the clock, which a stall must not add to

struct Match {
    const BattleDef *def;
    int threads;
    bool branches;
    Lockstep *lockstep; // or NULL
    MatchObserver *historian;
    void *historian_context;
    Assets *assets;
    Thread *thread;
    // The simulation's own, unless it is halted.
    Battle *battle;
    Recorder *recorder;
    Pilot pilots[MATCH_SEATS];
    History history;
    Stepper stepper;
    // The screen's own.
    Snapshot from, to;
    bool started;
    double clock; // ticks
    // The rest is shared, under the lock.
    Mutex *lock;
    CondVar *changed;
    Snapshot queue[QUEUE_SIZE]; // those past `queued` are spare memory
    int queued;
    int made, wanted;       // ticks
    ARRAY(CueDef) commands; // for the next
    Errors refusals;
    bool busy, stopping, probing;
    bool behind; // it has a backlog, and waits for the screen to let it catch up
    Reins reins[MATCH_SEATS];
    MatchReport report;
};

static void swap_snapshots(Snapshot *a, Snapshot *b) {
    Snapshot held = *a;
    *a = *b;
    *b = held;
}

static int ticks_past_end(const Snapshot *snapshot) {
    return snapshot->result.reason == REASON_NONE ? -1 : snapshot->tick - snapshot->result.ticks;
}

static void publish(Match *match, Battle *battle, Snapshot *snapshot, bool probing, bool unseen) {
    snapshot_take(snapshot, match->assets, battle);
    if (probing) snapshot_probe(snapshot, battle);
    if (ticks_past_end(snapshot) <= BATTLE_AFTERMATH_TICKS) recorder_add(match->recorder, snapshot);
    bool shown = !unseen || !lockstep_pace(match->lockstep).backlog;
    if (!shown) match->historian(match->historian_context, snapshot);
    mutex_lock(match->lock);
    if (snapshot->result.reason != REASON_NONE && !match->report.hash) {
        match->report.hash = battle_hash(battle);
        if (match->lockstep) match->wanted = mini(match->wanted, snapshot->tick);
    }
    for (int i = 0; i < STAGE_COUNT; i++)
        match->report.stage_seconds[i] +=
            (battle_stage_seconds(battle)[i] - match->report.stage_seconds[i]) * STAGE_SMOOTHING;
    for (int seat = 0; seat < MATCH_SEATS; seat++)
        match->report.gauges[seat] = pilot_gauges(battle, match->reins[seat].unit);
    match->made = snapshot->tick;
    match->report.waited = match->stepper.waited;
    match->report.catching_up = !shown;
    if (shown) swap_snapshots(snapshot, &match->queue[match->queued++]);
    match->busy = false;
    condvar_wake_all(match->changed);
    mutex_unlock(match->lock);
}

// Called with the lock, which it gives up for each tick that it fights again.
static void go_back(Match *match) {
    int goal = match->made;
    match->busy = true;
    mutex_unlock(match->lock);
    Rewind rewind = history_rewind(&match->history, match->battle, goal,
                                   (BattleOptions){.threads = match->threads});
    int first = battle_field(rewind.battle)->tick;
    for (bool going = true; going && history_catch_up(&match->history, &rewind);) {
        mutex_lock(match->lock);
        match->report.rewound =
            (float)(battle_field(rewind.battle)->tick - first) / (float)(goal - first);
        going = !match->stopping;
        mutex_unlock(match->lock);
    }
    battle_destroy(match->battle);
    match->battle = rewind.battle;
    match->pilots[0] = pilot_resume(match->battle); // a battle that branches has one player
    mutex_lock(match->lock);
    match->busy = match->report.rewinding = false;
    condvar_wake_all(match->changed);
}

// Waits until a tick is wanted, and hands the battle what the player wants. False on stopping.
static bool await_turn(Match *match, bool *probing) {
    mutex_lock(match->lock);
    while (!match->stopping) {
        if (match->report.rewinding)
            go_back(match);
        else if (match->made >= match->wanted || match->queued == QUEUE_SIZE || match->behind ||
                 match->report.stopped)
            condvar_wait(match->changed, match->lock);
        else
            break;
    }
    for (int i = 0; i < match->commands.count; i++)
        battle_command(match->battle, &match->commands.items[i], &match->refusals);
    match->commands.count = 0;
    for (int seat = 0; seat < MATCH_SEATS && !match->lockstep; seat++) {
        Reins *reins = &match->reins[seat];
        pilot_steer(&match->pilots[seat], match->battle, reins->unit, &reins->latched);
        reins->latched = reins->intent;
    }
    *probing = match->probing;
    bool running = match->busy = !match->stopping;
    mutex_unlock(match->lock);
    return running;
}

static void step_online(Match *match, Snapshot *snapshot, bool probing) {
    bool unseen = match_report(match).catching_up;
    bool behind = !unseen && lockstep_pace(match->lockstep).backlog;
    Stepped step = behind ? STEP_WAITING : stepper_step(&match->stepper, match->battle);
    if (step == STEP_TAKEN) {
        publish(match, match->battle, snapshot, probing, unseen);
        return;
    }
    mutex_lock(match->lock);
    match->behind = behind;
    match->report.stopped = step == STEP_STOPPED;
    match->report.catching_up &= !match->report.stopped;
    match->report.waited = match->stepper.waited;
    match->busy = false;
    condvar_wake_all(match->changed);
    mutex_unlock(match->lock);
}

static void simulate(void *context) {
    Match *match = context;
    match->battle = battle_create(match->def, (BattleOptions){.threads = match->threads});
    Snapshot snapshot = {0};
    bool probing = false;
    publish(match, match->battle, &snapshot, probing, false);
    while (await_turn(match, &probing)) {
        if (match->lockstep) {
            step_online(match, &snapshot, probing);
            continue;
        }
        if (match->branches) history_note(&match->history, match->battle);
        battle_tick(match->battle);
        publish(match, match->battle, &snapshot, probing, false);
    }
    snapshot_free(&snapshot);
    battle_destroy(match->battle);
}

static Match *start(Match plan) {
    Match *match = NEW(Match, 1);
    *match = plan;
    const BattleDef *def = match->def;
    match->stepper.lockstep = match->lockstep;
    match->assets = assets_create(def);
    int budget_mb = replay_rewind_mb(battle_def_heads(def));
    match->recorder = recorder_create(replay_create(match->assets, budget_mb));
    match->history = history_start((size_t)budget_mb << 20);
    for (int seat = 0; seat < MATCH_SEATS; seat++)
        match->reins[seat].unit = match->pilots[seat].unit = NO_OWNER;
    match->busy = true;
    match->lock = memory_require(mutex_create());
    match->changed = memory_require(condvar_create());
    match->thread = thread_start(simulate, match);
    if (!match->thread) memory_fail("cannot start a thread");
    return match;
}

Match *match_create(const BattleDef *def, int threads) {
    return start((Match){.def = def, .threads = threads, .branches = true});
}

Match *match_create_round(const BattleDef *def, int threads, Lockstep *lockstep,
                          MatchObserver *historian, void *context) {
    return start((Match){.def = def,
                         .threads = threads,
                         .lockstep = lockstep,
                         .historian = historian,
                         .historian_context = context});
}

void match_destroy(Match *match) {
    mutex_lock(match->lock);
    match->stopping = true;
    condvar_wake_all(match->changed);
    mutex_unlock(match->lock);
    thread_join(match->thread);
    condvar_destroy(match->changed);
    mutex_destroy(match->lock);
    for (int i = 0; i < QUEUE_SIZE; i++)
        snapshot_free(&match->queue[i]);
    snapshot_free(&match->from);
    snapshot_free(&match->to);
    array_free(&match->commands);
    errors_free(&match->refusals);
    history_free(&match->history);
    recorder_destroy(match->recorder);
    assets_destroy(match->assets);
    free(match);
}

const Assets *match_assets(const Match *match) {
    return match->assets;
}

// Makes the oldest queued snapshot `to`, and leaves the memory of the old `from` to be reused.
static bool take_next(Match *match) {
    mutex_lock(match->lock);
    bool taken = match->queued > 0;
    if (taken) {
        swap_snapshots(&match->from, &match->to);
        swap_snapshots(&match->to, &match->queue[0]);
        for (int i = 1; i < match->queued; i++)
            swap_snapshots(&match->queue[i - 1], &match->queue[i]);
        match->queued--;
    }
    mutex_unlock(match->lock);
    return taken;
}

bool match_is_over(const Match *match) {
    return ticks_past_end(&match->to) >= SIMULATED_AFTER;
}

// The tick that the clock must reach, if the simulation keeps its own time.
static double least_clock(Match *match) {
    mutex_lock(match->lock);
    double least = match->made - (match->behind || match->report.stopped ? 0 : MOST_TICKS_BEHIND);
    mutex_unlock(match->lock);
    return match->lockstep && match->to.result.reason == REASON_NONE ? least : 0;
}

float match_advance(Match *match, float seconds, MatchObserver *observer, void *context) {
    double before = match->clock, step = (double)seconds * TICKS_PER_SECOND;
    double goal = fmax(before + step, least_clock(match));
    while ((!match->started || match->to.tick < goal) && !match_is_over(match) &&
           take_next(match)) {
        if (!match->started) snapshot_copy(&match->from, &match->to);
        match->started = true;
        observer(context, &match->to);
    }
    match->clock = fmin(goal, match->to.tick);
    // Asks for half as much again as this frame took, in case the next is longer. Any more would
    // delay a possessed unit's response.
    mutex_lock(match->lock);
    match->wanted = maxi(match->wanted, (int)ceil(match->clock + step * 1.5) + 1);
    if (match->lockstep && !match->report.hash) match->wanted = match->started ? INT32_MAX : 0;
    if (match->behind && !match->queued) {
        match->behind = false;
        match->report.catching_up = true;
    }
    condvar_wake_all(match->changed);
    mutex_unlock(match->lock);
    return (float)((match->clock - before) / TICKS_PER_SECOND);
}

Moment match_moment(const Match *match) {
    if (!match->started) return (Moment){0};
    return (Moment){&match->from, &match->to,
                    clampf((float)(match->clock - match->from.tick), 0, 1)};
}

void match_possess(Match *match, int seat, int unit, const Intent *intent) {
    if (match->lockstep) lockstep_steer(match->lockstep, unit, intent);
    mutex_lock(match->lock);
    reins_steer(&match->reins[seat], unit, intent);
    mutex_unlock(match->lock);
}

void match_probe(Match *match, bool on) {
    mutex_lock(match->lock);
    match->probing = on;
    mutex_unlock(match->lock);
}

// Until the next advance, the simulation's thread touches nothing.
static void halt(Match *match) {
    mutex_lock(match->lock);
    match->wanted = 0;
    while (match->busy || match->report.rewinding)
        condvar_wait(match->changed, match->lock);
    mutex_unlock(match->lock);
}

Replay *match_replay(Match *match) {
    halt(match);
    return recorder_replay(match->recorder);
}

void match_admit(Match *match, const UnitDef *def) {
    if (assets_find_kind(match->assets, def) >= 0) return;
    replay_add_kind(match_replay(match), def);
    assets_add_kind(match->assets, def);
}

void match_command(Match *match, const CueDef *cue) {
    if (match->lockstep) {
        lockstep_order(match->lockstep, cue->has_unit ? cue->unit : NO_OWNER, cue->order);
        return;
    }
    mutex_lock(match->lock);
    // A hand that moves twice within a tick need only be told where it ends up.
    int last = match->commands.count - 1;
    if (cue->has_grab && last >= 0 && match->commands.items[last].has_grab) match->commands.count--;
    array_push(&match->commands, *cue);
    mutex_unlock(match->lock);
}

void match_take_refusals(Match *match, Errors *errors) {
    mutex_lock(match->lock);
    errors_add_all(errors, &match->refusals);
    errors_free(&match->refusals);
    mutex_unlock(match->lock);
}

float match_lead(Match *match) {
    mutex_lock(match->lock);
    int tick = match->made + (match->busy && !match->report.rewinding) + 1;
    mutex_unlock(match->lock);
    return (float)(tick - match->clock) * TICK_SECONDS;
}

void match_branch(Match *match, const Snapshot *frame) {
    Replay *replay = match_replay(match);
    snapshot_copy(&match->to, frame);
    match->to.events.count = 0;
    snapshot_copy(&match->from, &match->to);
    replay_cut(replay, match->to.tick);
    match->clock = match->to.tick;
    mutex_lock(match->lock);
    match->queued = match->commands.count = 0;
    match->made = match->to.tick;
    match->reins[0] = reins_start();
    if (match->to.result.reason == REASON_NONE) match->report.hash = 0;
    match->report.rewinding = true;
    match->report.rewound = 0;
    condvar_wake_all(match->changed);
    mutex_unlock(match->lock);
}

BattleDef match_logged(Match *match, Arena *arena) {
    halt(match);
    return pilot_logged(match->battle, arena);
}

MatchReport match_report(Match *match) {
    mutex_lock(match->lock);
    MatchReport report = match->report;
    mutex_unlock(match->lock);
    for (int i = 0; i < STAGE_COUNT; i++)
        report.tick_seconds += report.stage_seconds[i];
    return report;
}

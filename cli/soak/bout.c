#include "cli/soak/bout.h"

#include "cli/batch/worker.h"

#include <inttypes.h>
#include <string.h>

enum {
    AFTERMATH_TICKS = 12 * TICKS_PER_SECOND, // long enough for the last corpse to be judged
    FIRST_COPY_TICK = TICKS_PER_SECOND,
    COPY_TICKS = 4 * TICKS_PER_SECOND,   // from one copy to the next
    SHARED_TICKS = TICKS_PER_SECOND / 4, // that a copy and its original both fight
    // The game sends a command for the next tick. A program may name a later time.
    EARLY_EVERY = 4,
    EARLY_TICKS = TICKS_PER_SECOND / 2,
};

typedef struct Ring {
    const Trial *trial;
    int threads;
    BattleDef def; // without the commands
    LIST(CueDef) commands;
    Battle *battle;
    int shared_tick; // after which the copy must have `shared_hash`
    uint64_t shared_hash;
} Ring;

static void split_script(Ring *ring) {
    for (int i = 0; i < ring->def.script.count; i++) {
        const char *name = ring->def.script.items[i].name;
        if (!name_given(name) || strcmp(name, BOUT_LIVE_MARK) != 0) continue;
        ring->commands.items = ring->def.script.items + i + 1;
        ring->commands.count = ring->def.script.count - i - 1;
        ring->def.script.count = i + 1;
    }
}

// A command may be refused, as for a unit that has not arrived. It must then change nothing.
static void send_commands(const Ring *ring) {
    int next = battle_field(ring->battle)->tick + 1;
    for (int i = 0; i < ring->commands.count; i++) {
        int due = cue_tick(&ring->commands.items[i]);
        bool early = due % EARLY_EVERY == 0;
        if (next != (early ? maxi(due - EARLY_TICKS, 1) : due)) continue;
        CueDef cue = ring->commands.items[i];
        cue.has_time &= early;
        Errors refusals = {0};
        battle_command(ring->battle, &cue, &refusals);
        errors_free(&refusals);
    }
}

static void take_tick(const Ring *ring) {
    worker_expect(ring->trial->patience);
    send_commands(ring);
    if (ring->trial->tamper) ring->trial->tamper(ring->battle, ring->threads);
    battle_tick(ring->battle);
}

// The original goes first, so that whatever the two share is moved on, and then freed.
static void change_to_copy(Ring *ring, Finding *finding) {
    int tick = battle_field(ring->battle)->tick;
    Battle *copy = battle_clone(ring->battle, (BattleOptions){.threads = ring->threads});
    if (battle_hash(copy) != battle_hash(ring->battle))
        finding_set(finding, CHECK_COPY, tick, "a copy starts with another hash");
    for (int i = 0; i < SHARED_TICKS; i++)
        take_tick(ring);
    ring->shared_tick = tick + SHARED_TICKS;
    ring->shared_hash = battle_hash(ring->battle);
    battle_destroy(ring->battle);
    ring->battle = copy;
}

static void check_copy(const Ring *ring, Finding *finding) {
    uint64_t hash = battle_hash(ring->battle);
    if (hash != ring->shared_hash)
        finding_set(finding, CHECK_COPY, ring->shared_tick,
                    "after %d ticks a copy has the hash %016" PRIx64
                    ", and its original %016" PRIx64,
                    SHARED_TICKS, hash, ring->shared_hash);
}

static bool goes_on(const Battle *battle, const Monitor *monitor) {
    const Result *result = battle_result(battle);
    return monitor->finding.check == CHECK_PASSED &&
           (result->reason == REASON_NONE ||
            battle_field(battle)->tick < mini(result->ticks + AFTERMATH_TICKS, monitor->last_tick));
}

static void keep_log(const Battle *battle, BattleDef *logged) {
    Arena arena = {0};
    BattleDef whole = battle_logged(battle, &arena);
    logged->script.count = whole.script.count;
    for (int i = 0; i < whole.script.count; i++)
        logged->script.items[i] = whole.script.items[i];
    arena_free(&arena);
}

Bout bout_fight(const BattleDef *def, const Trial *trial, Manner manner, BattleDef *logged) {
    Ring ring = {trial, manner.threads, .def = *def};
    if (manner.live) split_script(&ring);
    ring.battle = battle_create(&ring.def, (BattleOptions){.threads = manner.threads});
    Monitor monitor = monitor_begin(ring.battle);
    Reached reach = {0};
    int copy_tick = manner.copies ? FIRST_COPY_TICK + def->seed % COPY_TICKS : -1;
    for (int tick = 1; goes_on(ring.battle, &monitor); tick++) {
        take_tick(&ring);
        monitor_tick(&monitor, ring.battle);
        reach_watch(&reach, ring.battle);
        if (tick == ring.shared_tick) {
            check_copy(&ring, &monitor.finding);
            reach_mark(&reach, FEATURE_COPY);
        }
        if (tick != copy_tick || monitor.finding.check != CHECK_PASSED) continue;
        change_to_copy(&ring, &monitor.finding);
        copy_tick += COPY_TICKS;
    }
    Bout bout = {{monitor.finding, monitor.unit_ticks,
                  physics_relief(battle_field(ring.battle)->physics), reach},
                 battle_hash(ring.battle)};
    if (logged) keep_log(ring.battle, logged);
    monitor_end(&monitor);
    battle_destroy(ring.battle);
    return bout;
}

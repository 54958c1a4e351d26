#include "sim/replay/history.h"

enum { FIRST_INTERVAL = TICKS_PER_SECOND, LONGEST_INTERVAL = 1 << 24 };

History history_start(size_t budget_bytes) {
    return (History){.budget = budget_bytes, .interval = FIRST_INTERVAL};
}

// Keeps the copies up to a tick that lie on the interval.
static void thin(History *history, int last_tick) {
    int kept = 0;
    for (int i = 0; i < history->checkpoints.count; i++) {
        Checkpoint checkpoint = history->checkpoints.items[i];
        if (checkpoint.tick <= last_tick && checkpoint.tick % history->interval == 0) {
            history->checkpoints.items[kept++] = checkpoint;
            continue;
        }
        history->bytes -= checkpoint.bytes;
        battle_destroy(checkpoint.battle);
    }
    history->checkpoints.count = kept;
}

void history_free(History *history) {
    thin(history, -1);
    array_free(&history->checkpoints);
    array_free(&history->given);
}

static const Checkpoint *latest(const History *history) {
    int count = history->checkpoints.count;
    return count ? &history->checkpoints.items[count - 1] : NULL;
}

// The start needs no copy, since the definition gives it.
void history_note(History *history, const Battle *battle) {
    int tick = battle_field(battle)->tick, commands;
    battle_commands(battle, &commands);
    while (history->given.count < commands)
        array_push(&history->given, tick);
    if (tick == 0 || tick % history->interval || (latest(history) && latest(history)->tick >= tick))
        return;
    size_t bytes = battle_bytes(battle);
    while (history->bytes + bytes > history->budget && tick % history->interval == 0) {
        if (history->interval >= LONGEST_INTERVAL) return;
        history->interval *= 2;
        thin(history, tick);
    }
    if (tick % history->interval) return;
    array_reserve(&history->checkpoints, history->checkpoints.count + 1);
    array_push(&history->checkpoints,
               (Checkpoint){battle_clone(battle, (BattleOptions){0}), tick, bytes});
    history->bytes += bytes;
}

// A copy has the commands for the tick after its own, so one from the goal itself will not do.
Rewind history_rewind(History *history, const Battle *future, int tick, BattleOptions options) {
    thin(history, tick - 1);
    while (history->given.count && history->given.items[history->given.count - 1] >= tick)
        history->given.count--;
    const Checkpoint *start = latest(history);
    return (Rewind){start ? battle_clone(start->battle, options)
                          : battle_create(battle_def(future), options),
                    future, tick};
}

bool history_catch_up(History *history, Rewind *rewind) {
    int tick = battle_field(rewind->battle)->tick, next, total;
    if (tick >= rewind->goal) return false;
    const CueDef *commands = battle_commands(rewind->future, &total);
    battle_commands(rewind->battle, &next);
    Errors none = {0}; // each was accepted by a battle in this very state
    for (; next < history->given.count && history->given.items[next] == tick; next++)
        battle_command(rewind->battle, &commands[next], &none);
    errors_free(&none);
    history_note(history, rewind->battle);
    battle_tick(rewind->battle);
    return true;
}

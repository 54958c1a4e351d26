// What it costs to fight on from a battle's past: bench_rewind BATTLE SECONDS
#include "sim/replay/history.h"
#include "sim/replay/replay.h"
#include "system/clock.h"

#include <stdio.h>

enum { THREADS = 2 };

static void measure(const BattleDef *def, int ticks) {
    int budget_mb = replay_rewind_mb(battle_def_heads(def));
    History history = history_start((size_t)budget_mb << 20);
    Battle *battle = battle_create(def, (BattleOptions){.threads = THREADS});
    double noting = 0, began = clock_seconds();
    for (int tick = 0; tick < ticks; tick++) {
        double before = clock_seconds();
        history_note(&history, battle);
        noting += clock_seconds() - before;
        battle_tick(battle);
    }
    printf("%d units: a copy takes %.1f MB; %d of them, %d s apart, take %.0f of %d MB and %.1f%% "
           "of the time\n",
           battle_field(battle)->units.count, (double)battle_bytes(battle) / (1 << 20),
           history.checkpoints.count, history.interval / TICKS_PER_SECOND,
           (double)history.bytes / (1 << 20), budget_mb, 100 * noting / (clock_seconds() - began));
    // The tick of a copy is the worst to go back to: it starts from the one before.
    int goal = (ticks - 1) / history.interval * history.interval;
    began = clock_seconds();
    Rewind rewind = history_rewind(&history, battle, goal, (BattleOptions){.threads = THREADS});
    while (history_catch_up(&history, &rewind))
        continue;
    printf("going back takes up to %.2f s\n", clock_seconds() - began);
    battle_destroy(rewind.battle);
    battle_destroy(battle);
    history_free(&history);
}

int main(int argc, char **argv) {
    Arena arena = {0};
    Errors errors = {0};
    Catalog *catalog = catalog_load((const char *[]){SOURCE_DIR "/data"}, 1, &errors);
    const BattleDef *def = battle_def_load(catalog, argc > 1 ? argv[1] : "demo", &arena, &errors);
    if (def) measure(def, ticks_in(argc > 2 ? strtof(argv[2], NULL) : 20));
    for (int i = 0; i < errors.messages.count; i++)
        fprintf(stderr, "%s\n", errors.messages.items[i]);
    errors_free(&errors);
    arena_free(&arena);
    catalog_destroy(catalog);
    return !def;
}

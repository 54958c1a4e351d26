// What `fracas host` and `fracas join` are asked for.
#pragma once

#include "cli/common/cli.h"
#include "versus/online/session.h"

typedef struct Online {
    Address address;
    const char *code; // a host may have none yet
    const char *name, *army_path;
    int threads;
    bool headless, json;
    const char *save_path, *record_path;
    double patience; // s
    // A host's.
    const char *battle; // NULL for a guest
    Customs customs;
    int seed, solver, budget; // below 0, the battle's own
    double seconds;           // 0 likewise
} Online;

// The host's battle, with what the options replace. NULL after an error.
const BattleDef *online_battle(Cli *cli, const Online *online, const Catalog *catalog);

// Plays the match without a window, on the command's catalog.
void online_headless(Cli *cli, const Online *online);

// Plays it in the game.
void play_online(Cli *cli, const Online *online);

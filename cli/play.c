// `fracas play`: the desktop game.
#include "app/app.h"
#include "base/pool.h"
#include "cli/common/cli.h"

#include <signal.h>

enum { WINDOW_WIDTH = 1280, WINDOW_HEIGHT = 720 };

// Holds back the signals that end a process, in this thread and all that it starts, so that the
// game can see them between frames and keep the player's layout.
static sigset_t hold_signals(void) {
    sigset_t held;
    sigemptyset(&held);
    sigaddset(&held, SIGINT);
    sigaddset(&held, SIGTERM);
    sigaddset(&held, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &held, NULL);
    return held;
}

static void play(Cli *cli, int threads) {
    sigset_t held = hold_signals();
    App *app = app_create(
        (AppOptions){cli->folders.items, cli->folders.count, threads, WINDOW_WIDTH, WINDOW_HEIGHT},
        &cli->errors);
    if (!app) {
        cli->status = STATUS_FAILED;
        return;
    }
    bool going = !cli->operands.count || app_open(app, cli->operands.items[0], true, &cli->errors);
    while (going)
        going = app_frame(app) && sigtimedwait(&held, NULL, &(struct timespec){0}) < 0;
    if (!app_destroy(app, &cli->errors)) cli->status = STATUS_FAILED;
}

int command_play(int argc, char **argv) {
    int threads = pool_core_count();
    const Option options[] = {
        {"threads", .argument = "N", .integer = &threads, .min = 1, .max = CLI_MAX_THREADS,
         .help = "Threads for the simulation (default: the number of cores)"},
    };
    const Usage usage = {"play", "[BATTLE|REPLAY]",
                         "Opens the game. A battle starts at once, and a replay plays.", .most = 1,
                         OPTIONS(options)};
    Cli cli;
    if (cli_parse(&cli, &usage, argc, argv)) play(&cli, threads);
    return cli_finish(&cli);
}

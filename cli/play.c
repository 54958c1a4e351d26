// `fracas play`: the desktop game.
#include "app/app.h"
#include "base/pool.h"
#include "cli/common/cli.h"
#include "sim/replay/replay.h"
#include "system/process/stop.h"

enum { WINDOW_WIDTH = 1280, WINDOW_HEIGHT = 720 };

// The game looks for these between frames, so that it can keep the player's layout.
enum { STOPS = STOP_INTERRUPT | STOP_TERMINATE | STOP_HANG_UP };

static void play(Cli *cli, int threads, int solver) {
    AppOptions options = {.folders = cli->folders.items,
                          .folder_count = cli->folders.count,
                          .threads = threads,
                          .width = WINDOW_WIDTH,
                          .height = WINDOW_HEIGHT,
                          .has_solver = solver != OWN_SOLVER};
    if (options.has_solver) options.solver = (SolverKind)solver;
    if (options.has_solver && cli->operands.count && replay_is_path(cli->operands.items[0])) {
        errors_add(&cli->errors, "--solver needs a battle, not a replay");
        return;
    }
    stop_hold(STOPS);
    App *app = app_create(options, &cli->errors);
    if (!app) {
        cli->status = STATUS_FAILED;
        return;
    }
    bool going = !cli->operands.count || app_open(app, cli->operands.items[0], true, &cli->errors);
    while (going)
        going = app_frame(app) && !stop_take(STOPS);
    if (!app_destroy(app, &cli->errors)) cli->status = STATUS_FAILED;
}

int command_play(int argc, char **argv) {
    int threads = pool_core_count(), solver = OWN_SOLVER;
    const Option options[] = {
        {"threads", .argument = "N", .integer = &threads, .min = 1, .max = CLI_MAX_THREADS,
         .help = "Threads for the simulation (default: the number of cores)"},
        SOLVER_OPTION(solver, "Replace the solver of each battle that is opened"),
    };
    const Usage usage = {"play", "[BATTLE|REPLAY]",
                         "Opens the game. A battle starts at once, and a replay plays.", .most = 1,
                         OPTIONS(options)};
    Cli cli;
    if (cli_parse(&cli, &usage, argc, argv)) play(&cli, threads, solver);
    return cli_finish(&cli);
}

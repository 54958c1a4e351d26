// What the commands share: options, the data folders, errors and the exit status.
//
//   Command command;
//   if (cli_parse(&command, &usage, argc, argv) && cli_load_catalog(&command))
//       work(&command);
//   return cli_finish(&command);
#pragma once

#include "base/lookup.h"
#include "units/catalog.h"

enum { STATUS_DONE = 0, STATUS_FAILED = 1, STATUS_BAD_INPUT = 2 };

enum { CLI_MAX_THREADS = 1024 };

// The values of an option that may be repeated, for the command to release.
typedef ARRAY(const char *) Texts;

// One option. Set the one pointer that takes its value, which is left alone if it is not given.
typedef struct Option {
    const char *name;     // "seed" for --seed
    char letter;          // 'o' for -o, or 0
    const char *argument; // its value's name in the help: "N". "FILE" and "DIR" mark a path
    const char *help;
    bool *flag;
    int *integer;
    double *number;
    const char **text;
    Texts *texts;
    double min, max;            // of integers and numbers
    const char *const *choices; // words that end with NULL; `integer` takes the index of one
} Option;

// --solver, for a table of Options. `chosen` is an int, which takes a SolverKind.
enum { OWN_SOLVER = -1 };
#define SOLVER_OPTION(chosen, what)                                                                \
    {                                                                                              \
        "solver", .argument = "ode|crowd", .integer = &(chosen), .choices = solver_names,          \
                  .help = (what)                                                                   \
    }

// Every command also takes --data, --mods, --strict and --help.
typedef struct Usage {
    const char *name;     // "run"
    const char *operands; // "BATTLE", or NULL
    const char *about;
    int least, most; // operands
    const Option *options;
    int option_count;
    bool takes_address; // any other operand may be a path
} Usage;

// Fills a Usage's options from an array.
#define OPTIONS(table) .options = (table), .option_count = COUNT_OF(table)

typedef struct Cli {
    ARRAY(const char *) operands;
    ARRAY(const char *) folders; // the shipped data, then each --data
    Lookup laid;                 // their whole paths
    Catalog *catalog;            // after cli_load_catalog
    Arena arena;
    Errors errors;      // printed by cli_finish
    const char **named; // every argument that could be a path, ending with NULL
    bool mods;          // cli_load_catalog is to add the game's mods to `folders`
    bool strict;        // a warning makes the status STATUS_BAD_INPUT
    int warned;         // how many of the warnings have been printed
    bool muted;         // standard output has failed, and there is an error that says so
    int status;         // left at STATUS_DONE, any errors make it STATUS_BAD_INPUT
} Cli;

// Reads the arguments after argv[0], the command's name. False after a mistake, or --help.
bool cli_parse(Cli *cli, const Usage *usage, int argc, char **argv);

// Whether a folder is among the data already, by any path.
bool cli_has_folder(Cli *cli, const char *folder);

// Adds one to them, as it is.
void cli_add_folder(Cli *cli, const char *folder);

// Lays a mod folder over those so far, as --data does.
void cli_add_mod(Cli *cli, const char *typed);

// Loads the data folders, and returns whether every definition is sound. It calls cli_warn.
bool cli_load_catalog(Cli *cli);

// Prints the warnings so far, as before long work. False if there are any, and --strict was given.
bool cli_warn(Cli *cli);

// Whether an output can be written, or was not asked for. If not, the command has failed.
bool cli_try_output(Cli *cli, const char *path);

// The same for files in a folder that exists. The list ends with NULL.
bool cli_try_outputs(Cli *cli, const char *folder, const char *const *names);

// Fails the command for a write to `path`, with the cause in errno.
void cli_fail_write(Cli *cli, const char *path);

// Sends on what has been printed. False, and the command has failed, once any of it has been lost.
bool cli_flush(Cli *cli);

// Prints the warnings and errors, releases everything and returns the exit status.
int cli_finish(Cli *cli);

// The commands. Each returns the exit status.
int command_play(int argc, char **argv);
int command_run(int argc, char **argv);
int command_host(int argc, char **argv);
int command_join(int argc, char **argv);
int command_render(int argc, char **argv);
int command_check(int argc, char **argv);
int command_pack(int argc, char **argv);
int command_list(int argc, char **argv);
int command_fields(int argc, char **argv);
int command_soak(int argc, char **argv);
int command_balance(int argc, char **argv);
int command_compare(int argc, char **argv);
int command_prove(int argc, char **argv);
int command_merge(int argc, char **argv);
int command_bench(int argc, char **argv);

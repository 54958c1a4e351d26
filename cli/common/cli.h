// What the commands share: options, the data folders, errors and the exit status.
//
//   Command command;
//   if (command_parse(&command, &usage, argc, argv) && command_load_catalog(&command))
//       work(&command);
//   return command_finish(&command);
#pragma once

#include "units/catalog.h"

enum { STATUS_DONE = 0, STATUS_FAILED = 1, STATUS_BAD_INPUT = 2 };

enum { COMMAND_MAX_THREADS = 1024 };

// One option. Set the one pointer that takes its value, which is left alone if it is not given.
typedef struct Option {
    const char *name;     // "seed" for --seed
    char letter;          // 'o' for -o, or 0
    const char *argument; // its value's name in the help: "N"
    const char *help;
    bool *flag;
    int *integer;
    double *number;
    const char **text;
    double min, max; // of integers and numbers
} Option;

// Every command also takes --data and --help.
typedef struct Usage {
    const char *name;     // "run"
    const char *operands; // "BATTLE", or NULL
    const char *about;
    int least, most; // operands
    const Option *options;
    int option_count;
} Usage;

// Fills a Usage's options from an array.
#define OPTIONS(table) .options = (table), .option_count = COUNT_OF(table)

typedef struct Command {
    ARRAY(const char *) operands;
    ARRAY(const char *) folders; // the shipped data, then each --data
    Catalog *catalog;            // after command_load_catalog
    Arena arena;
    Errors errors; // printed by command_finish
    int status;    // left at STATUS_DONE, any errors make it STATUS_BAD_INPUT
} Command;

// Reads the arguments after argv[0], the command's name. False after a mistake, or --help.
bool command_parse(Command *command, const Usage *usage, int argc, char **argv);

// Lays a mod folder over those so far, as --data does.
void command_add_mod(Command *command, const char *typed);

// Loads the data folders, and returns whether every definition is sound.
bool command_load_catalog(Command *command);

// Prints the errors, releases everything and returns the exit status.
int command_finish(Command *command);

// The commands. Each returns the exit status.
int command_play(int argc, char **argv);
int command_run(int argc, char **argv);
int command_render(int argc, char **argv);
int command_check(int argc, char **argv);
int command_list(int argc, char **argv);
int command_fields(int argc, char **argv);
int command_soak(int argc, char **argv);
int command_balance(int argc, char **argv);
int command_merge(int argc, char **argv);
int command_bench(int argc, char **argv);

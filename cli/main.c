#include "base/files.h"
#include "base/plain.h"
#include "base/words.h"
#include "cli/common/cli.h"
#include "media/inspect.h"
#include "sim/battle_def.h"
#include "system/clock.h"
#include "system/desktop/console.h"

#include <jansson.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

typedef struct Verb {
    const char *name;
    int (*run)(int argc, char **argv); // NULL in a build without the window
    const char *help;
} Verb;

#ifdef FRACAS_GUI
#define WITH_GUI(cli) cli
#else
#define WITH_GUI(cli) NULL
#endif

static const Verb verbs[] = {
    {"play", WITH_GUI(command_play), "Open the game, at a battle or a replay if one is named"},
    {"run", command_run, "Fight one battle with no window"},
    {"host", command_host, "Host a match for another player"},
    {"join", command_join, "Join another player's match"},
    {"render", WITH_GUI(command_render), "Make a picture, a film strip or a video of a battle"},
    {"check", command_check, "Report every error in data and battle files"},
    {"pack", command_pack, "Check a mod and pack it as one .zip"},
    {"list", command_list, "List the units, weapons, maps, rules or battles"},
    {"fields", command_fields, "Describe every key of the data files"},
    {"soak", command_soak, "Look for faults in generated battles"},
    {"balance", command_balance, "Measure how units fare against each other at equal cost"},
    {"compare", command_compare, "Show what changed between two balance runs"},
    {"prove", command_prove, "Show that a campaign's levels can be won, or look for solutions"},
    {"merge", command_merge, "Join the shards of a soak or a balance run"},
    {"bench", command_bench, "Time each stage of the tick"},
};

static int print_help(void) {
    puts("Fracas, a ragdoll battle simulator.\n\n"
         "Usage: fracas [play] [BATTLE|REPLAY]\n"
         "       fracas COMMAND [ARGUMENT...]\n");
    for (int i = 0; i < COUNT_OF(verbs); i++)
        printf("  %-9s %s\n", verbs[i].name, verbs[i].help);
    puts("\nBATTLE is a file, or an id from `fracas list battles`: try `fracas run demo`.\n"
         "`fracas COMMAND --help` lists a command's options, and `fracas --version` the version.");
    return cli_finish(&(Cli){0});
}

static int print_version(void) {
    puts("fracas " FRACAS_VERSION);
    return cli_finish(&(Cli){0});
}

static const Verb *find_verb(const char *name) {
    for (int i = 0; i < COUNT_OF(verbs); i++)
        if (!strcmp(verbs[i].name, name)) return &verbs[i];
    return NULL;
}

static int run_verb(const Verb *verb, int argc, char **argv) {
    if (verb->run) return verb->run(argc, argv);
    fprintf(stderr, "fracas %s needs a build with -DFRACAS_GUI=ON; see fracas --help\n",
            verb->name);
    return STATUS_BAD_INPUT;
}

// Whether the game, with these arguments, would have a battle of this id: "ghost" is not "host".
static bool is_a_battle(const char *id, int argc, char **argv) {
    Cli cli;
    bool help; // this one comes first, so none is printed
    const Option options[] = {{"help", 'h', .flag = &help}};
    cli_parse(&cli, &(Usage){"play", .most = argc, OPTIONS(options)}, argc, argv);
    cli.mods = true;
    cli.warned = ERRORS_MOST_WARNINGS; // the game will say them itself
    cli_load_catalog(&cli);
    bool found = battle_def_path(cli.catalog, id, &cli.arena, &cli.errors);
    errors_free(&cli.errors);
    cli_finish(&cli);
    return found;
}

// A slip in a command's name would otherwise open the game at a battle that does not exist.
static bool refuse_near_miss(char *word, int argc, char **argv) {
    const char *names[COUNT_OF(verbs) + 1] = {0};
    for (int i = 0; i < COUNT_OF(verbs); i++)
        names[i] = verbs[i].name;
    const char *nearest = file_exists(word) ? NULL : words_nearest(word, names);
    if (!nearest || is_a_battle(word, argc, argv)) return false;
    plain_in_place(word);
    fprintf(stderr, "%s: no such command; did you mean '%s'?\n", word, nearest);
    return true;
}

// The place of the first argument after any leading options that every command takes.
static int first_word(int argc, char **argv) {
    int place = 1;
    while (place < argc) {
        if (!strncmp(argv[place], "--data", strlen("--data")))
            place += strchr(argv[place], '=') ? 1 : 2;
        else if (!strcmp(argv[place], "--strict") || !strcmp(argv[place], "--mods"))
            place++;
        else
            break;
    }
    return place;
}

// Several threads may run out of memory at once, and only one may exit.
static void end_program(const char *cause) {
    static atomic_flag ending = ATOMIC_FLAG_INIT;
    while (atomic_flag_test_and_set(&ending))
        clock_sleep(1);
    fprintf(stderr, "fracas: %s\n", cause);
    // The libraries' destructors would run under the threads that are still using them.
    fflush(NULL);
    _Exit(STATUS_FAILED);
}

static void *allocate_json(size_t size) {
    return memory_require(malloc(size));
}

int main(int argc, char **argv) {
    memory_set_last_resort(end_program);
    if (!console_start(&argc, &argv)) memory_exhausted();
    json_set_alloc_funcs(allocate_json, free);
#ifdef FRACAS_GUI
    media_start();
#endif
    int place = first_word(argc, argv);
    char *word = place < argc ? argv[place] : "";
    if (!strcmp(word, "--version")) return print_version();
    if (!strcmp(word, "help") && place + 1 < argc && find_verb(argv[place + 1]))
        return run_verb(find_verb(argv[place + 1]), 2, (char *[]){argv[place + 1], "--help", NULL});
    if (!strcmp(word, "--help") || !strcmp(word, "-h") || !strcmp(word, "help"))
        return print_help();
    const Verb *verb = find_verb(word);
    if (!verb)
        return refuse_near_miss(word, argc, argv) ? STATUS_BAD_INPUT : run_verb(verbs, argc, argv);
    memmove(argv + 2, argv + 1, (size_t)(place - 1) * sizeof *argv);
    argv[1] = word;
    return run_verb(verb, argc - 1, argv + 1);
}

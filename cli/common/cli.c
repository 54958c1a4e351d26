#include "cli/common/cli.h"

#include "base/files.h"
#include "base/wildcards.h"
#include "base/words.h"
#include "base/writing.h"
#include "cli/common/installed.h"
#include "sim/data_folder.h"
#include "system/process/child.h"
#include "system/self.h"
#include "system/spelling.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

// The options of one command, with those that all have.
typedef struct Parser {
    Cli *cli;
    const Usage *usage;
    ARRAY(Option) options;
    const char *data;
    bool help;
} Parser;

static void add_shipped_data(Cli *cli) {
    char *program = self_program_path();
    cli_add_folder(cli, data_folder_shipped(program ? program : "", &cli->arena, &cli->errors));
    free(program);
}

bool cli_has_folder(Cli *cli, const char *folder) {
    return lookup_get(&cli->laid, path_whole(&cli->arena, folder));
}

void cli_add_folder(Cli *cli, const char *folder) {
    array_push(&cli->folders, folder);
    *lookup_at(&cli->laid, path_whole(&cli->arena, folder), &cli->arena) = true;
}

void cli_add_mod(Cli *cli, const char *typed) {
    const char *folder = data_folder_mod(typed, cli->named, &cli->arena, &cli->errors);
    if (folder) cli_add_folder(cli, folder);
}

static void print_help(Parser *parser) {
    const Usage *usage = parser->usage;
    printf("Usage: fracas %s%s%s [OPTION...]\n\n%s\n\n", usage->name, usage->operands ? " " : "",
           usage->operands ? usage->operands : "", usage->about);
    for (int i = 0; i < parser->options.count; i++) {
        const Option *option = &parser->options.items[i];
        Arena *arena = &parser->cli->arena;
        const char *letter = option->letter ? arena_printf(arena, "-%c, ", option->letter) : "";
        printf("  %-22s %s\n",
               arena_printf(arena, "%s--%s %s", letter, option->name,
                            option->argument ? option->argument : ""),
               option->help);
    }
}

static const Option *find_option(Parser *parser, const char *word) {
    Cli *cli = parser->cli;
    const char **names = ARENA_NEW(&cli->arena, const char *, parser->options.count + 1);
    for (int i = 0; i < parser->options.count; i++) {
        const Option *option = &parser->options.items[i];
        names[i] = arena_printf(&cli->arena, "--%s", option->name);
        if (!strcmp(word, names[i]) || (word[1] == option->letter && !word[2])) return option;
    }
    errors_add(&cli->errors, "%s: fracas %s has no such option; %s", word, parser->usage->name,
               words_advice(&cli->arena, word, names));
    return NULL;
}

static void set_choice(Cli *cli, const Option *option, const char *value) {
    const char *word = words_fold(&cli->arena, value);
    int index = words_index(word, option->choices);
    if (index >= 0)
        *option->integer = index;
    else
        errors_add(&cli->errors, "--%s: there is no %s '%s'; %s", option->name, option->name, value,
                   words_advice(&cli->arena, word, option->choices));
}

static void set_option(Cli *cli, const Option *option, const char *value) {
    double number;
    if (option->text)
        *option->text = value;
    else if (option->texts)
        array_push(option->texts, value);
    else if (option->choices)
        set_choice(cli, option, value);
    else if (!words_number(value, &number) || number < option->min || number > option->max ||
             (option->integer && number != floor(number)))
        errors_add(&cli->errors, "--%s: '%s' is not a %snumber in %.10g..%.10g", option->name,
                   value, option->integer ? "whole " : "", option->min, option->max);
    else if (option->integer)
        *option->integer = (int)number;
    else
        *option->number = number;
}

static bool takes_path(const Option *option) {
    const char *kind = option->argument ? option->argument : "";
    return !strncmp(kind, "FILE", strlen("FILE")) || !strcmp(kind, "DIR");
}

// Reads one option, and returns whether it took `next` as its value.
static bool read_option(Parser *parser, const char *word, const char *next) {
    Cli *cli = parser->cli;
    const char *equals = strchr(word, '=');
    const char *name = arena_printf(&cli->arena, "%.*s", (int)strcspn(word, "="), word);
    const Option *option = find_option(parser, name);
    if (!option) return false;
    if (option->flag) {
        if (equals) errors_add(&cli->errors, "%s: takes no value", name);
        *option->flag = true;
        return false;
    }
    const char *value = equals ? equals + 1 : next;
    if (!value || (!equals && !strncmp(value, "--", 2))) {
        errors_add(&cli->errors, "%s: needs a value: %s %s", name, name, option->argument);
        return false;
    }
    if (takes_path(option)) value = path_given(&cli->arena, value);
    set_option(cli, option, value);
    if (option->text == &parser->data) cli_add_mod(cli, value);
    return !equals;
}

// No file on Windows has a wildcard in its name, so there it need not matter what was quoted.
static const char **paths_meant(Cli *cli, const char *word) {
    word = path_given(&cli->arena, word);
    if (SPELLING_IS_WINDOWS) return wildcards_expand(word, &cli->arena);
    const char **alone = ARENA_NEW(&cli->arena, const char *, 2);
    alone[0] = word;
    return alone;
}

static void add_operand(Cli *cli, const Usage *usage, const char *word) {
    if (usage->takes_address)
        array_push(&cli->operands, word);
    else
        for (const char **path = paths_meant(cli, word); *path; path++)
            array_push(&cli->operands, *path);
}

static void list_named(Cli *cli, int argc, char **argv) {
    Texts named = {0};
    for (int i = 1; i < argc; i++) {
        const char *equals = argv[i][0] == '-' ? strchr(argv[i], '=') : NULL;
        for (const char **path = paths_meant(cli, equals ? equals + 1 : argv[i]); *path; path++)
            array_push(&named, *path);
    }
    cli->named = ARENA_NEW(&cli->arena, const char *, named.count + 1);
    for (int i = 0; i < named.count; i++)
        cli->named[i] = named.items[i];
    array_free(&named);
}

static void check_operands(Cli *cli, const Usage *usage) {
    if (cli->operands.count < usage->least)
        errors_add(&cli->errors, "fracas %s needs %s; see fracas %s --help", usage->name,
                   usage->operands, usage->name);
    else if (cli->operands.count > usage->most)
        errors_add(&cli->errors, "%s: one argument too many; see fracas %s --help",
                   cli->operands.items[usage->most], usage->name);
}

bool cli_parse(Cli *cli, const Usage *usage, int argc, char **argv) {
    *cli = (Cli){0};
    Parser parser = {.cli = cli, .usage = usage};
    for (int i = 0; i < usage->option_count; i++)
        array_push(&parser.options, usage->options[i]);
    array_push(&parser.options,
               (Option){.name = "data",
                        .argument = "DIR",
                        .text = &parser.data,
                        .help = "Lay a mod's folder or .zip over the shipped data; repeatable"});
    array_push(&parser.options, (Option){.name = "mods",
                                         .flag = &cli->mods,
                                         .help = "Use the mods that are switched on in the game"});
    array_push(
        &parser.options,
        (Option){.name = "strict", .flag = &cli->strict, .help = "Exit with 2 after any warning"});
    array_push(
        &parser.options,
        (Option){.name = "help", .letter = 'h', .flag = &parser.help, .help = "Show this help"});
    add_shipped_data(cli);
    list_named(cli, argc, argv);
    bool options_ended = false;
    for (int i = 1; i < argc; i++) {
        if (options_ended || argv[i][0] != '-' || !argv[i][1])
            add_operand(cli, usage, argv[i]);
        else if (!strcmp(argv[i], "--"))
            options_ended = true;
        else
            i += read_option(&parser, argv[i], i + 1 < argc ? argv[i + 1] : NULL);
    }
    if (parser.help) {
        print_help(&parser);
        errors_free(&cli->errors);
    } else if (!cli->errors.messages.count) {
        check_operands(cli, usage);
    }
    array_free(&parser.options);
    return !parser.help && !cli->errors.messages.count;
}

bool cli_load_catalog(Cli *cli) {
    int earlier = cli->errors.messages.count;
    if (cli->mods) installed_lay(cli);
    data_folder_arrange(cli->folders.items, cli->folders.count, &cli->errors);
    cli->catalog = catalog_load(cli->folders.items, cli->folders.count, &cli->errors);
    return cli_warn(cli) && cli->errors.messages.count == earlier;
}

bool cli_warn(Cli *cli) {
    if (child_errand()) cli->warned = cli->errors.warnings.count; // its parent has said them
    while (cli->warned < cli->errors.warnings.count)
        fprintf(stderr, "%s\n", cli->errors.warnings.items[cli->warned++]);
    return !cli->strict || !cli->warned;
}

bool cli_try_output(Cli *cli, const char *path) {
    bool able = !path || file_try(path, &cli->errors);
    if (!able) cli->status = STATUS_FAILED;
    return able;
}

bool cli_try_outputs(Cli *cli, const char *folder, const char *const *names) {
    while (*names && cli_try_output(cli, arena_printf(&cli->arena, "%s/%s", folder, *names)))
        names++;
    return !*names;
}

void cli_fail_write(Cli *cli, const char *path) {
    file_refuse_write(path, &cli->errors);
    cli->status = STATUS_FAILED;
}

// The C library keeps no cause for an earlier failure, but one more byte meets it again.
bool cli_flush(Cli *cli) {
    if (cli->muted) return false;
    errno = EIO;
    if (ferror(stdout)) putchar('\n');
    cli->muted = fflush(stdout) || ferror(stdout);
    if (!cli->muted) return true;
    errors_add(&cli->errors, "cannot write to standard output: %s", strerror(errno));
    cli->status = STATUS_FAILED;
    return false;
}

int cli_finish(Cli *cli) {
    cli_flush(cli);
    bool tolerated = cli_warn(cli);
    for (int i = 0; i < cli->errors.messages.count; i++)
        fprintf(stderr, "%s\n", cli->errors.messages.items[i]);
    bool refused = cli->status == STATUS_DONE && (cli->errors.messages.count || !tolerated);
    catalog_destroy(cli->catalog);
    errors_free(&cli->errors);
    arena_free(&cli->arena);
    array_free(&cli->operands);
    array_free(&cli->folders);
    return refused ? STATUS_BAD_INPUT : cli->status;
}

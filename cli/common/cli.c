#include "cli/common/cli.h"

#include "base/files.h"
#include "base/words.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

// The options of one command, with those that all have.
typedef struct Parser {
    Command *command;
    const Usage *usage;
    ARRAY(Option) options;
    const char *data;
    bool help;
} Parser;

// A build keeps a link to the data beside the program; an install has it under share/.
static void add_shipped_data(Command *command) {
    char *program = realpath("/proc/self/exe", NULL);
    const char *bin = path_folder(&command->arena, program ? program : "");
    free(program);
    const char *folder = arena_printf(&command->arena, "%s/data", bin);
    if (!folder_exists(arena_printf(&command->arena, "%s/skeletons", folder)))
        folder =
            arena_printf(&command->arena, "%s/share/fracas", path_folder(&command->arena, bin));
    if (!folder_exists(folder))
        errors_add(&command->errors, "%s: the game's data is missing; install it again", folder);
    array_push(&command->folders, folder);
}

static bool has_subfolder(Command *command, const char *folder, const char *name) {
    return folder_exists(arena_printf(&command->arena, "%s/%s", folder, name));
}

void command_add_mod(Command *command, const char *typed) {
    char *folder = arena_printf(&command->arena, "%s", typed);
    for (size_t end = strlen(folder); end > 1 && folder[end - 1] == '/'; end--)
        folder[end - 1] = '\0';
    if (!folder_exists(folder)) {
        errors_add(&command->errors, "--data: there is no folder '%s'", folder);
        return;
    }
    array_push(&command->folders, folder);
    // What would be passed over in silence: Units/ for units/, or files outside any kind's folder.
    bool is_mod =
        has_subfolder(command, folder, "battles") || has_subfolder(command, folder, "campaigns");
    const char *stray = NULL;
    for (const char **name = folder_list(folder, &command->arena, &command->errors); *name;
         name++) {
        if (path_is_yaml(*name)) stray = *name;
        for (const Schema *const *kind = catalog_kinds; *kind; kind++) {
            if (strcmp(words_fold(&command->arena, *name), (*kind)->folder) != 0) continue;
            is_mod = true;
            if (!has_subfolder(command, folder, (*kind)->folder))
                errors_add(&command->errors, "%s/%s: must be a folder called %s", folder, *name,
                           (*kind)->folder);
        }
    }
    if (stray && !is_mod)
        errors_add(&command->errors,
                   "--data: %s/%s would not be read; a mod keeps its files in "
                   "folders such as units/ and weapons/",
                   folder, stray);
}

static void print_help(Parser *parser) {
    const Usage *usage = parser->usage;
    printf("Usage: fracas %s%s%s [OPTION...]\n\n%s\n\n", usage->name, usage->operands ? " " : "",
           usage->operands ? usage->operands : "", usage->about);
    for (int i = 0; i < parser->options.count; i++) {
        const Option *option = &parser->options.items[i];
        Arena *arena = &parser->command->arena;
        const char *letter = option->letter ? arena_printf(arena, "-%c, ", option->letter) : "";
        printf("  %-22s %s\n",
               arena_printf(arena, "%s--%s %s", letter, option->name,
                            option->argument ? option->argument : ""),
               option->help);
    }
}

static const Option *find_option(Parser *parser, const char *word) {
    Command *command = parser->command;
    const char **names = ARENA_NEW(&command->arena, const char *, parser->options.count + 1);
    for (int i = 0; i < parser->options.count; i++) {
        const Option *option = &parser->options.items[i];
        names[i] = arena_printf(&command->arena, "--%s", option->name);
        if (!strcmp(word, names[i]) || (word[1] == option->letter && !word[2])) return option;
    }
    errors_add(&command->errors, "%s: fracas %s has no such option; %s", word, parser->usage->name,
               words_advice(&command->arena, word, names));
    return NULL;
}

static void set_option(Command *command, const Option *option, const char *value) {
    double number;
    if (option->text)
        *option->text = value;
    else if (!words_number(value, &number) || number < option->min || number > option->max ||
             (option->integer && number != floor(number)))
        errors_add(&command->errors, "--%s: '%s' is not a %snumber in %.10g..%.10g", option->name,
                   value, option->integer ? "whole " : "", option->min, option->max);
    else if (option->integer)
        *option->integer = (int)number;
    else
        *option->number = number;
}

// Reads one option, and returns whether it took `next` as its value.
static bool read_option(Parser *parser, const char *word, const char *next) {
    Command *command = parser->command;
    const char *equals = strchr(word, '=');
    const char *name = arena_printf(&command->arena, "%.*s", (int)strcspn(word, "="), word);
    const Option *option = find_option(parser, name);
    if (!option) return false;
    if (option->flag) {
        if (equals) errors_add(&command->errors, "%s: takes no value", name);
        *option->flag = true;
        return false;
    }
    const char *value = equals ? equals + 1 : next;
    if (!value || (!equals && !strncmp(value, "--", 2))) {
        errors_add(&command->errors, "%s: needs a value: %s %s", name, name, option->argument);
        return false;
    }
    set_option(command, option, value);
    if (option->text == &parser->data) command_add_mod(command, value);
    return !equals;
}

static void check_operands(Command *command, const Usage *usage) {
    if (command->operands.count < usage->least)
        errors_add(&command->errors, "fracas %s needs %s; see fracas %s --help", usage->name,
                   usage->operands, usage->name);
    else if (command->operands.count > usage->most)
        errors_add(&command->errors, "%s: one argument too many; see fracas %s --help",
                   command->operands.items[usage->most], usage->name);
}

bool command_parse(Command *command, const Usage *usage, int argc, char **argv) {
    *command = (Command){0};
    Parser parser = {.command = command, .usage = usage};
    for (int i = 0; i < usage->option_count; i++)
        array_push(&parser.options, usage->options[i]);
    array_push(&parser.options,
               (Option){.name = "data",
                        .argument = "DIR",
                        .text = &parser.data,
                        .help = "Lay a mod folder over the shipped data; repeatable"});
    array_push(
        &parser.options,
        (Option){.name = "help", .letter = 'h', .flag = &parser.help, .help = "Show this help"});
    add_shipped_data(command);
    bool options_ended = false;
    for (int i = 1; i < argc; i++) {
        if (options_ended || argv[i][0] != '-' || !argv[i][1])
            array_push(&command->operands, argv[i]);
        else if (!strcmp(argv[i], "--"))
            options_ended = true;
        else
            i += read_option(&parser, argv[i], i + 1 < argc ? argv[i + 1] : NULL);
    }
    if (parser.help) {
        print_help(&parser);
        errors_free(&command->errors);
    } else if (!command->errors.messages.count) {
        check_operands(command, usage);
    }
    array_free(&parser.options);
    return !parser.help && !command->errors.messages.count;
}

bool command_load_catalog(Command *command) {
    int earlier = command->errors.messages.count;
    command->catalog =
        catalog_load(command->folders.items, command->folders.count, &command->errors);
    return command->errors.messages.count == earlier;
}

int command_finish(Command *command) {
    if (fflush(stdout) || ferror(stdout)) {
        errors_add(&command->errors, "cannot write to standard output: %s", strerror(errno));
        command->status = STATUS_FAILED;
    }
    for (int i = 0; i < command->errors.messages.count; i++)
        fprintf(stderr, "%s\n", command->errors.messages.items[i]);
    bool refused = command->status == STATUS_DONE && command->errors.messages.count;
    catalog_destroy(command->catalog);
    errors_free(&command->errors);
    arena_free(&command->arena);
    array_free(&command->operands);
    array_free(&command->folders);
    return refused ? STATUS_BAD_INPUT : command->status;
}

// fracas check: every error in the data, and in the files and folders that are named.
#include "cli/check.h"

#include "base/files.h"
#include "base/mod.h"
#include "base/words.h"
#include "cli/check_file.h"
#include "cli/common/kinds.h"
#include "sim/data_folder.h"
#include "sim/mod_files.h"
#include "sim/replay/replay.h"

#include <stdio.h>
#include <string.h>

// An editor's draft is laid out as a mod, but is read alone, and may have a saved file's id.
static bool holds_draft(Cli *cli, const char *folder) {
    const char *above = path_folder(&cli->arena, path_whole(&cli->arena, folder));
    return !strcmp(path_name(above), "drafts") &&
           file_exists(path_join(&cli->arena, folder, ".lock"));
}

static void lay_over(Cli *cli, const char *mod) {
    if (holds_draft(cli, mod)) return;
    const char *top = data_folder_top(mod, &cli->arena, &cli->errors);
    if (top && !cli_has_folder(cli, top)) cli_add_mod(cli, mod);
}

static bool is_checkable(const char *name) {
    return (path_is_yaml(name) && !mod_is_manifest(name)) || replay_is_path(name) ||
           words_same(name, "journal.jsonl");
}

// A folder with files of its own to check is no mere wrapping for a mod below it.
static bool holds_mod(Cli *cli, const char *folder) {
    if (mod_is_top(folder, &cli->arena)) return true;
    for (const char **name = folder_list_quietly(folder, &cli->arena); *name; name++)
        if (is_checkable(*name)) return false;
    return mod_is_top(data_folder_top(folder, &cli->arena, &cli->errors), &cli->arena);
}

// A mod's files may name each other, so checking a part of one lays the whole of it over the data.
static void lay_mod_of(Cli *cli, const char *path) {
    bool is_folder = folder_exists(path);
    const char *folder = is_folder ? path : path_folder(&cli->arena, path);
    const char *settled = path_whole(&cli->arena, folder);
    bool is_top = is_folder ? mod_is_top(folder, &cli->arena)
                            : mod_is_manifest(path_name(path)) && file_exists(path);
    if (!is_top && kind_in_folder(path_name(settled)) && folder_exists(folder)) {
        bool as_typed = kind_in_folder(path_name(folder));
        lay_over(cli, path_folder(&cli->arena, as_typed ? folder : settled));
    } else if (is_top || (is_folder && (path_is_zip(folder) || holds_mod(cli, folder)))) {
        lay_over(cli, folder);
    }
}

static void check_path(Cli *cli, const char *path) {
    if (!folder_exists(path)) {
        check_file(cli, path);
        return;
    }
    bool found = holds_mod(cli, path);
    const char *slash = path[strlen(path) - 1] == '/' ? "" : "/";
    for (const char **name = folder_list(path, &cli->arena, &cli->errors); *name; name++) {
        const char *inner = arena_printf(&cli->arena, "%s%s%s", path, slash, *name);
        if (kind_in_folder(*name) && holds_draft(cli, path)) check_path(cli, inner);
        if (!is_checkable(*name)) continue;
        found = true;
        check_file(cli, inner);
    }
    if (!found) errors_add(&cli->errors, "%s: holds no data, battle or replay files", path);
}

// A file that is named and also lies in a mod is read twice.
static void drop_repeats(Errors *errors) {
    Lookup seen = {0};
    int kept = 0;
    for (int i = 0; i < errors->messages.count; i++)
        if (!(*lookup_at(&seen, errors->messages.items[i], &errors->arena))++)
            errors->messages.items[kept++] = errors->messages.items[i];
    errors->messages.count = kept;
}

int check_everything(Cli *cli) {
    for (int i = 0; i < cli->operands.count; i++)
        lay_mod_of(cli, cli->operands.items[i]);
    for (int i = 1; i < cli->folders.count; i++)
        mod_survey_names(cli->folders.items[i], &cli->errors);
    cli_load_catalog(cli);
    int definitions = 0;
    for (int i = 0; kind_at(i); i++)
        definitions += kind_load_all(cli, kind_at(i)).count;
    for (int i = 0; i < cli->operands.count; i++)
        check_path(cli, cli->operands.items[i]);
    drop_repeats(&cli->errors);
    return definitions;
}

static void check(Cli *cli) {
    int definitions = check_everything(cli);
    cli_warn(cli);
    int warnings = cli->errors.warnings.count;
    if (!cli->errors.messages.count)
        printf("No errors in %d definitions%s%s.\n", definitions,
               cli->operands.count ? ", nor in what was named" : "",
               warnings
                   ? arena_printf(&cli->arena, "; %d warning%s", warnings, warnings > 1 ? "s" : "")
                   : "");
}

int command_check(int argc, char **argv) {
    const Usage usage = {
        "check", "[PATH...]",
        "Reports every error in the data, and in each mod, pack, folder, definition,\n"
        "battle, replay, journal or file of the player's that is named.",
        .most = argc};
    Cli cli;
    if (cli_parse(&cli, &usage, argc, argv)) check(&cli);
    return cli_finish(&cli);
}

// fracas check: every error in the data, and in the files and folders that are named.
#include "base/files.h"
#include "base/node.h"
#include "cli/common/kinds.h"
#include "sim/battle_def.h"
#include "sim/replay/replay.h"

#include <stdio.h>
#include <string.h>

// The whole path of a folder, which need not exist, without links, dots or a last slash.
static const char *settle(Command *command, const char *path) {
    char *real = realpath(path, NULL);
    const char *settled = arena_printf(&command->arena, "%s", real ? real : path);
    free(real);
    return settled;
}

static bool holds_kinds(Command *command, const char *folder) {
    for (const char **name = folder_list(folder, &command->arena, &command->errors); *name; name++)
        if (kind_in_folder(*name)) return true;
    return false;
}

static void lay_over(Command *command, const char *mod) {
    for (int i = 0; i < command->folders.count; i++)
        if (!strcmp(settle(command, command->folders.items[i]), settle(command, mod))) return;
    command_add_mod(command, mod);
}

// A mod's files may name each other, so checking a part of one lays the whole of it over the data.
static void lay_mod_of(Command *command, const char *path) {
    bool is_folder = folder_exists(path);
    const char *folder = is_folder ? path : path_folder(&command->arena, path);
    const char *settled = settle(command, folder);
    if (is_folder && holds_kinds(command, folder)) {
        lay_over(command, folder);
    } else if (kind_in_folder(path_name(settled)) && folder_exists(folder)) {
        bool as_typed = kind_in_folder(path_name(folder));
        lay_over(command, path_folder(&command->arena, as_typed ? folder : settled));
    }
}

// A file's folder tells its kind; elsewhere it is the kind that knows most of its keys.
static const Schema *kind_of(Command *command, const char *path, const Node *root) {
    const Schema *kind =
        kind_in_folder(path_name(settle(command, path_folder(&command->arena, path))));
    if (kind) return kind;
    kind = &battle_schema;
    if (root->kind != NODE_MAP || node_get(root, "teams")) return kind;
    const Node *extends = node_get(root, "extends");
    for (int i = 0, most = 0; kind_at(i); i++) {
        int score = kind_at(i) == &battle_schema;
        if (extends && catalog_find(command->catalog, kind_at(i), extends->text)) score += 3;
        for (const Node *value = root->first; value; value = value->next)
            score += schema_field(kind_at(i), value->key->text) ? 2 : 0;
        if (score <= most) continue;
        most = score;
        kind = kind_at(i);
    }
    return kind;
}

static void check_file(Command *command, const char *path) {
    Arena arena = {0};
    if (replay_is_path(path)) {
        Replay *replay = replay_load(path, &command->errors);
        if (replay) replay_destroy(replay);
    } else if (!file_exists(path)) {
        battle_def_load(command->catalog, path, &arena, &command->errors);
    } else {
        const Node *root = node_load(path, &arena, &command->errors);
        if (root)
            library_build(catalog_library(command->catalog), kind_of(command, path, root), root,
                          &arena, &command->errors);
    }
    arena_free(&arena);
}

static void check_path(Command *command, const char *path) {
    if (!folder_exists(path)) {
        check_file(command, path);
        return;
    }
    bool found = holds_kinds(command, path);
    const char *slash = path[strlen(path) - 1] == '/' ? "" : "/";
    for (const char **name = folder_list(path, &command->arena, &command->errors); *name; name++) {
        if (!path_is_yaml(*name) && !replay_is_path(*name)) continue;
        found = true;
        check_file(command, arena_printf(&command->arena, "%s%s%s", path, slash, *name));
    }
    if (!found) errors_add(&command->errors, "%s: holds no data, battle or replay files", path);
}

// A file that is named and also lies in a mod is read twice.
static void drop_repeats(Errors *errors) {
    int kept = 0;
    for (int i = 0; i < errors->messages.count; i++) {
        bool repeated = false;
        for (int k = 0; k < kept && !repeated; k++)
            repeated = !strcmp(errors->messages.items[k], errors->messages.items[i]);
        if (!repeated) errors->messages.items[kept++] = errors->messages.items[i];
    }
    errors->messages.count = kept;
}

static void check(Command *command) {
    for (int i = 0; i < command->operands.count; i++)
        lay_mod_of(command, command->operands.items[i]);
    command_load_catalog(command);
    int definitions = 0;
    for (int i = 0; kind_at(i); i++)
        definitions += kind_load_all(command, kind_at(i)).count;
    for (int i = 0; i < command->operands.count; i++)
        check_path(command, command->operands.items[i]);
    drop_repeats(&command->errors);
    if (!command->errors.messages.count)
        printf("No errors in %d definitions%s.\n", definitions,
               command->operands.count ? ", nor in what was named" : "");
}

int command_check(int argc, char **argv) {
    const Usage usage = {
        "check", "[PATH...]",
        "Reports every error in the data, and in each mod, folder, definition, battle or\n"
        "replay that is named.",
        .most = argc};
    Command command;
    if (command_parse(&command, &usage, argc, argv)) check(&command);
    return command_finish(&command);
}

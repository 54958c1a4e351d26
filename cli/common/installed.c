#include "cli/common/installed.h"

#include "base/files.h"
#include "base/node.h"
#include "base/words.h"
#include "sim/data_folder.h"
#include "system/desktop/user_folders.h"

#include <string.h>

static const char *own_path(Cli *cli, UserFolder kind, const char *name) {
    char *base = memory_require(user_folder(kind));
    const char *path = arena_printf(&cli->arena, "%s/fracas/%s", base, name);
    free(base);
    return path;
}

// The list `mods_off` in the game's settings, or NULL.
static const Node *switched_off(Cli *cli) {
    const char *path = own_path(cli, USER_SETTINGS, "settings.yaml");
    if (!file_exists(path)) return NULL;
    Errors refusals = {0};
    const Node *settings = node_load(path, &cli->arena, &refusals);
    if (!settings) errors_warn(&cli->errors, path, "the settings are broken, so every mod is on");
    errors_free(&refusals);
    return node_get(settings, "mods_off");
}

static bool is_listed(const Node *list, const char *mods, const char *name, Arena *arena) {
    for (const Node *item = list ? list->first : NULL; item; item = item->next) {
        if (strcmp(words_fold(arena, item->text), words_fold(arena, name)) != 0) continue;
        const char *found = folder_find(mods, item->text, arena);
        if (found && !strcmp(path_name(found), name)) return true;
    }
    return false;
}

void installed_lay(Cli *cli) {
    const char *mods = own_path(cli, USER_DATA, "mods");
    const Node *off = switched_off(cli);
    int place = 1;
    for (const char **name = data_folder_installed(mods, &cli->arena, &cli->errors); *name;
         name++) {
        if (is_listed(off, mods, *name, &cli->arena)) continue;
        const char *top = data_folder_installed_mod(arena_printf(&cli->arena, "%s/%s", mods, *name),
                                                    cli->named, &cli->arena, &cli->errors);
        if (!top || cli_has_folder(cli, top)) continue;
        cli_add_folder(cli, top);
        const char **slot = cli->folders.items + place++;
        memmove(slot + 1, slot, (size_t)(cli->folders.count - place) * sizeof *slot);
        *slot = top;
    }
}

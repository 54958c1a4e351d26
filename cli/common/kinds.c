#include "cli/common/kinds.h"

#include "base/words.h"
#include "sim/data_folder.h"
#include "units/preset_def.h"

const Schema *kind_named(Cli *cli, const char *word) {
    ARRAY(const char *) folders = {0};
    const Schema *found = kind_in_folder(word);
    for (int i = 0; kind_at(i); i++) {
        if (words_same(kind_at(i)->name, word)) found = kind_at(i);
        array_push(&folders, kind_at(i)->folder);
    }
    array_push(&folders, NULL);
    if (!found)
        errors_add(&cli->errors, "%s: no such kind of file; %s", word,
                   words_advice(&cli->arena, word, folders.items));
    array_free(&folders);
    return found;
}

// No battle needs a preset, so a broken file of them makes no mod unusable.
static Defs read_presets(Cli *cli) {
    Errors found = {0};
    Defs defs =
        library_read_all(catalog_library(cli->catalog), &preset_set_schema, &cli->arena, &found);
    data_folder_demote(&found, " (so the workshop offers nothing from this file)", &cli->errors);
    errors_free(&found);
    return defs;
}

Defs kind_load_all(Cli *cli, const Schema *kind) {
    if (kind == &preset_set_schema) return read_presets(cli);
    if (kind_is_on_demand(kind))
        return library_read_all(catalog_library(cli->catalog), kind, &cli->arena, &cli->errors);
    int count = catalog_count(cli->catalog, kind);
    Defs defs = {ARENA_NEW(&cli->arena, const DefInfo *, count), count};
    for (int i = 0; i < count; i++)
        defs.items[i] = catalog_at(cli->catalog, kind, i);
    return defs;
}

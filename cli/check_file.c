#include "cli/check_file.h"

#include "app/place/cutting.h"
#include "app/shell/settings.h"
#include "base/files.h"
#include "base/media.h"
#include "base/mod.h"
#include "base/words.h"
#include "cli/batch/journal.h"
#include "sim/campaign/campaign.h"
#include "sim/campaign/kinds.h"
#include "sim/data_folder.h"
#include "sim/replay/replay.h"
#include "view/director/path.h"

#include <string.h>

// What speaks for a kind. A name decides only what the keys leave open.
enum { FOR_A_KEY = 4, FOR_AN_INNER_KEY = 2, FOR_THE_NAME = 1 };

// The game's own files, whose names have the kind's in them.
static const Schema *const OWN_KINDS[] = {&settings_schema, &progress_schema, &camera_path_schema};

// How the names end of what Fracas writes and never reads.
static const char *const OUTPUTS[] = {".jsonl",       ".csv",       ".html",      ".mp4",
                                      ".webm",        ".gif",       "soak.json",  "balance.json",
                                      "compare.json", "hashes.txt", "repeat.txt", NULL};

static int fit(const Schema *kind, const Node *root) {
    int score = 0, seen = 0;
    for (const Node *value = root->kind == NODE_MAP ? root->first : NULL;
         value && seen++ < NODE_TELLING_KEYS; value = value->next) {
        const Field *field = schema_field(kind, value->key->text);
        if (!field) continue;
        const Node *inner = value->first ? value->first->first : NULL;
        score += FOR_A_KEY;
        if (field->type == FIELD_BLOCK && inner && inner->key &&
            schema_field(field->schema, inner->key->text))
            score += FOR_AN_INNER_KEY;
    }
    return score;
}

// With several teams, only its folder tells a formation from a battle.
static bool is_formation(const Node *root, const char *folder, Arena *arena) {
    if (!node_get(root, "teams")) return cutting_is_file(root, arena);
    for (const Node *value = root->first; value; value = value->next)
        if (words_index(value->key->text, (const char *[]){"format", "requires", "definitions",
                                                           "teams", "things", NULL}) < 0)
            return false;
    return words_same(folder, "formations");
}

static const Schema *kind_of(const Catalog *catalog, const Node *root, Arena *arena) {
    const Schema *kind = kind_of_file(catalog, root, arena);
    const char *folder = path_name(path_whole(arena, path_folder(arena, root->path)));
    if (kind_in_folder(folder) || node_get(root, "extends")) return kind;
    if (is_formation(root, folder, arena)) return &cutting_schema;
    const char *name = words_fold(arena, path_name(root->path));
    for (int i = 0, best = fit(kind, root); i < COUNT_OF(OWN_KINDS); i++) {
        int score = fit(OWN_KINDS[i], root) + (strstr(name, OWN_KINDS[i]->name) ? FOR_THE_NAME : 0);
        if (score <= best) continue;
        best = score;
        kind = OWN_KINDS[i];
    }
    return kind;
}

static void check_yaml(const Catalog *catalog, const char *path, Errors *errors) {
    Arena arena = {0};
    size_t size;
    const char *text = file_read(path, NODE_MAX_FILE_MB, &size, &arena, errors);
    const Node *root = text ? node_parse(path, text, size, &arena, errors) : NULL;
    const Schema *kind = root ? kind_of(catalog, root, &arena) : NULL;
    Cutting cutting = {0};
    if (kind == &cutting_schema)
        cutting_read(&cutting, catalog, path, text, size, &arena, errors);
    else if (kind)
        library_build(kind->folder ? catalog_library(catalog) : NULL, kind, root, &arena, errors);
    cutting_free(&cutting);
    arena_free(&arena);
}

// False if it is no journal, by its name or its first line.
static bool check_journal(const char *path, Errors *errors) {
    if (!journal_is_path(path)) return false;
    Errors found = {0};
    Journal journal;
    journal_read(&journal, path, NULL, &found);
    if (journal.damaged)
        errors_add(&found, "%s: is damaged; the very command that made it can mend it", path);
    bool is_journal = journal.plan || words_same(path_name(path), "journal.jsonl");
    if (is_journal) errors_add_all(errors, &found);
    journal_free(&journal);
    errors_free(&found);
    return is_journal;
}

static bool check_media(const char *path, Errors *errors) {
    for (MediaKind kind = 0; kind < MEDIA_KIND_COUNT; kind++) {
        if (!media_is(kind, path)) continue;
#ifdef FRACAS_GUI
        media_check(kind, path, &(MediaFacts){0}, errors);
#else
        errors_add(errors, "%s: to check such a file needs a build with -DFRACAS_GUI=ON", path);
#endif
        return true;
    }
    return false;
}

static bool check_output(const char *path, Errors *errors) {
    size_t length = strlen(path);
    for (const char *const *end = OUTPUTS; *end; end++) {
        if (length < strlen(*end) || !words_same(path + length - strlen(*end), *end)) continue;
        errors_add(errors, "%s: Fracas never reads such a file, so it cannot check one", path);
        return true;
    }
    return false;
}

// A battle may have any name, so every file is first tried as YAML.
static void check_contents(Cli *cli, const char *path) {
    Errors as_yaml = {0}, *errors = &cli->errors;
    check_yaml(cli->catalog, path, &as_yaml);
    if (!as_yaml.messages.count || !file_is_ordinary(path) ||
        !(check_journal(path, errors) || check_media(path, errors) || check_output(path, errors)))
        errors_add_all(errors, &as_yaml);
    errors_free(&as_yaml);
}

void check_file(Cli *cli, const char *path) {
    Arena arena = {0};
    if (replay_is_path(path)) {
        replay_check(path, &cli->errors);
    } else if (path_is_zip(path)) {
        data_folder_top(path, &arena, &cli->errors); // which says why it is refused
    } else if (mod_is_manifest(path_name(path))) {
        library_read(NULL, &mod_schema, path, &arena, &cli->errors);
    } else if (!file_exists(path)) {
        battle_def_load(cli->catalog, path, &arena, &cli->errors);
    } else {
        check_contents(cli, path);
    }
    arena_free(&arena);
}

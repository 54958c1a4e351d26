#include "cli/common/level.h"

#include "base/files.h"
#include "base/plain.h"
#include "base/words.h"
#include "sim/campaign/army.h"

#include <string.h>

static const char *campaign_path(Cli *cli, const char *name) {
    if (path_is_yaml(name)) return name;
    const char **paths =
        library_paths(catalog_library(cli->catalog), &campaign_schema, &cli->arena, &cli->errors);
    int count = 0;
    while (paths[count])
        count++;
    const char **ids = ARENA_NEW(&cli->arena, const char *, count + 1);
    for (int i = 0; i < count; i++)
        ids[i] = path_id(&cli->arena, paths[i]);
    const char *id = plain_id(&cli->arena, name);
    if (words_index(id, ids) >= 0) return paths[words_index(id, ids)];
    errors_add(&cli->errors, "%s: there is no such campaign; %s", name,
               words_advice(&cli->arena, id, ids));
    return NULL;
}

const CampaignDef *cli_load_campaign(Cli *cli, const char *name) {
    const char *path = campaign_path(cli, name);
    return path ? library_read(catalog_library(cli->catalog), &campaign_draft_schema, path,
                               &cli->arena, &cli->errors)
                : NULL;
}

const LevelDef *cli_load_level(Cli *cli, const char *name, const CampaignDef **campaign) {
    const char *slash = path_is_yaml(name) ? NULL : strrchr(name, '/');
    int length = slash ? (int)(slash - name) : (int)strlen(name);
    *campaign = cli_load_campaign(cli, arena_printf(&cli->arena, "%.*s", length, name));
    if (!*campaign) return NULL;
    int count = (*campaign)->levels.count;
    const LevelDef *levels = (*campaign)->levels.items;
    const char **ids = ARENA_NEW(&cli->arena, const char *, count + 1);
    for (int i = 0; i < count; i++)
        ids[i] = levels[i].id;
    const char *id = plain_id(&cli->arena, slash ? slash + 1 : "");
    if (words_index(id, ids) >= 0) return &levels[words_index(id, ids)];
    double number;
    if (words_number(id, &number) && number >= 1 && number <= count && number == floor(number))
        return &levels[(int)number - 1];
    if (*id)
        errors_add(&cli->errors, "%s: there is no such level among its %d; %s", name, count,
                   words_advice(&cli->arena, id, ids));
    else
        errors_add(&cli->errors, "%s: name a level too, as in %.*s/%s", name, length, name, ids[0]);
    return NULL;
}

bool source_check(const BattleSource *source, Cli *cli, const Usage *usage) {
    if (source->level_name && cli->operands.count)
        errors_add(&cli->errors, "%s: give either this or --level, not both",
                   cli->operands.items[0]);
    else if (source->army_path && !source->level_name)
        errors_add(&cli->errors, "--army needs --level CAMPAIGN/LEVEL");
    else if (!source->level_name && !cli->operands.count)
        errors_add(&cli->errors, "fracas %s needs %s; see fracas %s --help", usage->name,
                   usage->operands, usage->name);
    return !cli->errors.messages.count;
}

static BattleDef *level_battle(BattleSource *source, Cli *cli) {
    const LevelDef *level = source->level =
        cli_load_level(cli, source->level_name, &source->campaign);
    if (level && source->army_path) {
        level =
            level_with_army_file(level, cli->catalog, source->army_path, &cli->arena, &cli->errors);
    } else if (level && !level->army.count) {
        errors_add(&cli->errors,
                   "%s: has no solution; give --army FILE, or find one with fracas prove --search",
                   source->level_name);
        return NULL;
    }
    if (!level) return NULL;
    source->spent = level_cost(level);
    return level_solved(level, &cli->arena);
}

BattleDef *source_load(BattleSource *source, Cli *cli) {
    BattleDef *def = source->level_name ? level_battle(source, cli)
                                        : battle_def_load(cli->catalog, cli->operands.items[0],
                                                          &cli->arena, &cli->errors);
    return cli_warn(cli) ? def : NULL;
}

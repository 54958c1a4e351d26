// Campaigns and levels as a command line names them.
#pragma once

#include "cli/common/cli.h"
#include "sim/campaign/campaign.h"

// A campaign by its id or its file. Its levels may lack solutions. NULL after an error.
const CampaignDef *cli_load_campaign(Cli *cli, const char *name);

// The level of CAMPAIGN/LEVEL, by its id or its number from 1. NULL after an error.
const LevelDef *cli_load_level(Cli *cli, const char *name, const CampaignDef **campaign);

// The battle of a command that takes BATTLE or --level.
typedef struct BattleSource {
    const char *level_name, *army_path; // from the options
    // From source_load, for a level.
    const CampaignDef *campaign;
    const LevelDef *level;
    int spent;
} BattleSource;

#define SOURCE_OPTIONS(source)                                                                     \
    {"level", .argument = "CAMPAIGN/LEVEL", .text = &(source).level_name,                          \
     .help = "In place of BATTLE: a level, fought with its solution"},                             \
    {                                                                                              \
        "army", .argument = "FILE", .text = &(source).army_path,                                   \
                .help = "Fight the level with this army instead"                                   \
    }

// Whether the command was given either an operand or a level, and an army only with that.
bool source_check(const BattleSource *source, Cli *cli, const Usage *usage);

// Loads that battle into the command's arena. NULL after an error.
BattleDef *source_load(BattleSource *source, Cli *cli);

#include "sim/campaign/campaign.h"

#include "base/files.h"
#include "base/save.h"

#include <string.h>

enum { MOST_SKIPPED = 1, MOST_RECORDS = 100000 };

typedef struct ProgressFile {
    LIST(LevelRecord) wins;
} ProgressFile;

static const Field record_fields[] = {
    {FIELD(LevelRecord, campaign, NAME), .required = true, .help = "The campaign's id"},
    {FIELD(LevelRecord, level, NAME), .required = true, .help = "The level's id"},
    {FIELD(LevelRecord, spent, INT), .max = 1e9, .help = "The cost of the cheapest army that won"},
};

static const Schema record_schema = {SCHEMA(LevelRecord, record_fields), .name = "win",
                                     .help = "A level that has been won."};

static const Field file_fields[] = {
    {FIELD(ProgressFile, wins, BLOCK), .schema = &record_schema, .most = MOST_RECORDS,
     .help = "One for each level won"},
};

const Schema progress_schema = {SCHEMA(ProgressFile, file_fields), .name = "progress",
                                .help = "A player's way through the campaigns."};

bool progress_load(Progress *progress, const char *path, Errors *errors) {
    if (!file_exists(path)) return true;
    const ProgressFile *file = library_read(NULL, &progress_schema, path, &progress->arena, errors);
    for (int i = 0; file && i < file->wins.count; i++)
        array_push(&progress->wins, file->wins.items[i]);
    return file;
}

bool progress_save(const Progress *progress, const char *path, Errors *errors) {
    ProgressFile file = {{progress->wins.items, progress->wins.count}};
    return save_file(&progress_schema, &file, (SaveOptions){0}, path, errors);
}

void progress_free(Progress *progress) {
    array_free(&progress->wins);
    arena_free(&progress->arena);
}

static LevelRecord *find(const Progress *progress, const CampaignDef *campaign, int level) {
    for (int i = 0; i < progress->wins.count; i++) {
        LevelRecord *record = &progress->wins.items[i];
        if (!strcmp(record->campaign, campaign->info.id) &&
            !strcmp(record->level, campaign->levels.items[level].id))
            return record;
    }
    return NULL;
}

void progress_record(Progress *progress, const CampaignDef *campaign, int level, int spent) {
    LevelRecord *record = find(progress, campaign, level);
    if (record) {
        record->spent = mini(record->spent, spent);
        return;
    }
    const char *campaign_id = arena_printf(&progress->arena, "%s", campaign->info.id);
    const char *level_id = arena_printf(&progress->arena, "%s", campaign->levels.items[level].id);
    array_push(&progress->wins, (LevelRecord){campaign_id, level_id, spent});
}

const LevelRecord *progress_best(const Progress *progress, const CampaignDef *campaign, int level) {
    return find(progress, campaign, level);
}

int progress_stars(const Progress *progress, const CampaignDef *campaign, int level) {
    const LevelRecord *record = find(progress, campaign, level);
    return record ? level_stars(&campaign->levels.items[level], record->spent) : 0;
}

bool progress_is_open(const Progress *progress, const CampaignDef *campaign, int level) {
    if (find(progress, campaign, level)) return true;
    int skipped = 0;
    for (int i = level - 1; i >= 0 && skipped <= MOST_SKIPPED; i--)
        skipped += !find(progress, campaign, i);
    return skipped <= MOST_SKIPPED;
}

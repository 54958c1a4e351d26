#include "sim/campaign/locks.h"

#include <string.h>

static int index_of(const Locks *locks, const Schema *kind, const DefInfo *def) {
    for (int i = 0; i < locks->shut.count && def->id; i++)
        if (locks->shut.items[i].kind == kind && !strcmp(locks->shut.items[i].id, def->id))
            return i;
    return -1;
}

// `info.shipped` would not do: it is lost when a mod changes anything that the definition uses.
static bool is_in_a_mod(Locks *locks, const Catalog *catalog, const DefInfo *def) {
    return library_mod_of(catalog_library(catalog), def->path, &locks->arena) != NULL;
}

static void shut_prizes(Locks *locks, const Catalog *catalog, const CampaignDef *campaign,
                        int index) {
    const LevelDef *level = &campaign->levels.items[index];
    for (int i = 0; i < level->prizes.count; i++) {
        const Prize *prize = &level->prizes.items[i];
        if (is_in_a_mod(locks, catalog, prize->def) !=
                is_in_a_mod(locks, catalog, &campaign->info) ||
            index_of(locks, prize->kind, prize->def) >= 0)
            continue;
        array_push(&locks->shut,
                   (Lock){prize->kind, arena_printf(&locks->arena, "%s", prize->def->id),
                          arena_printf(&locks->arena, "%s", campaign->name),
                          arena_printf(&locks->arena, "%s", level->start.name), index + 1});
    }
}

static void open_prizes(Locks *locks, const Prizes *prizes) {
    for (int i = 0; i < prizes->count; i++) {
        int index = index_of(locks, prizes->items[i].kind, prizes->items[i].def);
        if (index >= 0) locks->shut.items[index] = locks->shut.items[--locks->shut.count];
    }
}

Locks locks_make(const Catalog *catalog, const CampaignDef *const *campaigns,
                 const Progress *progress) {
    Locks locks = {0};
    for (const CampaignDef *const *campaign = campaigns; *campaign; campaign++)
        for (int i = 0; i < (*campaign)->levels.count; i++)
            shut_prizes(&locks, catalog, *campaign, i);
    for (const CampaignDef *const *campaign = campaigns; *campaign; campaign++)
        for (int i = 0; i < (*campaign)->levels.count; i++)
            if (progress_best(progress, *campaign, i))
                open_prizes(&locks, &(*campaign)->levels.items[i].prizes);
    return locks;
}

// What is broken here is reported by the level screen, which every lock points to.
Locks locks_read(const Catalog *catalog, const char *progress_path) {
    Arena arena = {0};
    Errors errors = {0};
    Progress progress = {0};
    progress_load(&progress, progress_path, &errors);
    Locks locks = locks_make(catalog, campaign_load_all(catalog, &arena, &errors), &progress);
    progress_free(&progress);
    errors_free(&errors);
    arena_free(&arena);
    return locks;
}

void locks_free(Locks *locks) {
    array_free(&locks->shut);
    arena_free(&locks->arena);
}

const Lock *locks_find(const Locks *locks, const Schema *kind, const DefInfo *def) {
    int index = locks && !locks->waived ? index_of(locks, kind, def) : -1;
    return index < 0 ? NULL : &locks->shut.items[index];
}

const char *lock_advice(const Lock *lock, Arena *arena) {
    return arena_printf(arena, "To unlock it, win %s, level %d of %s.", lock->level, lock->number,
                        lock->campaign);
}

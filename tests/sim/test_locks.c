// What levels unlock, and what the first release's players keep.
#include "sim/campaign/locks.h"
#include "sim/data_folder.h"
#include "tests/support/fight.h"
#include "tests/support/scratch.h"

#include <string.h>

static Catalog *with_mod(const char *path) {
    Catalog *catalog =
        catalog_load((const char *[]){SOURCE_DIR "/data", path}, 2, scratch_errors());
    assert_int_equal(scratch_errors()->messages.count, 0);
    return catalog;
}

static bool is_modded(const Catalog *catalog, const DefInfo *def) {
    return library_mod_of(catalog_library(catalog), def->path, scratch_arena()) != NULL;
}

// With all the data of the first release laid over today's.
static Catalog *with_the_release(void) {
    Catalog *catalog = with_mod(data_folder_mod(SOURCE_DIR "/tests/released/data.zip", NULL,
                                                scratch_arena(), scratch_errors()));
    assert_true(is_modded(catalog, catalog_find(catalog, &unit_schema, "swordsman")));
    return catalog;
}

static const CampaignDef **campaigns_of(const Catalog *catalog) {
    const CampaignDef **all = campaign_load_all(catalog, scratch_arena(), scratch_errors());
    assert_int_equal(scratch_errors()->messages.count, 0);
    return all;
}

static const CampaignDef *named(const Catalog *catalog, const char *id) {
    Errors others = {0}; // later campaigns need not suit the release's costs
    const CampaignDef **all = campaign_load_all(catalog, scratch_arena(), &others);
    errors_free(&others);
    while (*all && strcmp((*all)->info.id, id) != 0)
        all++;
    assert_non_null(*all);
    return *all;
}

static bool is_locked(const Locks *locks, const char *unit) {
    return locks_find(locks, &unit_schema, &(DefInfo){.id = unit}) != NULL;
}

static void a_mod_and_the_game_lock_only_their_own(void **state) {
    (void)state;
    scratch_write("mod/units/kraken.yaml", "{name: Own kraken}");
    scratch_write("mod/units/champion.yaml", "{extends: knight}");
    scratch_write("mod/units/swordsman.yaml", "{cost: 1}"); // which the game's levels use
    scratch_write("mod/campaigns/saga.yaml",
                  "levels: [{id: a, battle: demo, unlocks: {units: [champion, archer, magnate]}}]");
    Catalog *catalog = with_mod("mod");
    Progress progress = {0};
    Locks locks = locks_make(catalog, campaigns_of(catalog), &progress);
    assert_true(is_locked(&locks, "champion") && is_locked(&locks, "magnate"));
    assert_false(is_locked(&locks, "kraken") || is_locked(&locks, "archer"));
    locks_free(&locks);
    progress_record(&progress, named(catalog, "saga"), 0, 1);
    locks = locks_make(catalog, campaigns_of(catalog), &progress);
    assert_false(is_locked(&locks, "champion") || is_locked(&locks, "magnate"));
    assert_true(is_locked(&locks, "slime"));
    locks_free(&locks);
    progress_free(&progress);
    catalog_destroy(catalog);
}

static void nothing_that_was_released_is_locked(void **state) {
    (void)state;
    Catalog *released = with_the_release();
    Locks locks = locks_make(fight_catalog(), campaigns_of(fight_catalog()), &(Progress){0});
    assert_at_least(locks.shut.count, 10);
    for (const Lock *lock = locks.shut.items; lock < locks.shut.items + locks.shut.count; lock++) {
        const DefInfo *def = catalog_find(released, lock->kind, lock->id);
        if (is_modded(released, def)) fail_msg("'%s' was open to everyone", lock->id);
    }
    locks_free(&locks);
    catalog_destroy(released);
}

static void no_released_win_loses_a_star(void **state) {
    (void)state;
    Catalog *released = with_the_release();
    const CampaignDef *then = named(released, "turnip-war"),
                      *now = named(fight_catalog(), "turnip-war");
    assert_int_equal(now->levels.count, then->levels.count);
    for (int i = 0; i < then->levels.count; i++) {
        const LevelDef *old = &then->levels.items[i], *level = &now->levels.items[i];
        assert_string_equal(level->id, old->id);
        for (int spent = 0; spent <= old->budget; spent++)
            if (level_stars(level, spent) < level_stars(old, spent))
                fail_msg("a win of '%s' for %d loses a star", level->id, spent);
    }
    catalog_destroy(released);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_mod_and_the_game_lock_only_their_own),
        scratch_test(nothing_that_was_released_is_locked),
        scratch_test(no_released_win_loses_a_star),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

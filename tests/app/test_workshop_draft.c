// The workshop's unit, from its first change to its file.
#include "app/workshop/draft.h"
#include "base/files.h"
#include "tests/support/fight.h"
#include "tests/support/scratch.h"

#include <string.h>

#define UNITS "mods/" WORKSHOP_MOD "/units/"

typedef ARRAY(Catalog *) Catalogs;

static const Catalog *reload(void *context) {
    Errors ignored = {0};
    Catalog *catalog =
        catalog_load((const char *[]){SOURCE_DIR "/data", "mods/" WORKSHOP_MOD}, 2, &ignored);
    errors_free(&ignored);
    array_push((Catalogs *)context, catalog);
    return catalog;
}

static const UnitDef *newest(const Catalogs *catalogs, const char *id) {
    return catalog_find(catalogs->items[catalogs->count - 1], &unit_schema, id);
}

static void release(Catalogs *catalogs) {
    while (catalogs->count)
        catalog_destroy(catalogs->items[--catalogs->count]);
    array_free(catalogs);
}

static WorkshopDraft start(const Catalog *catalog, const char *id) {
    WorkshopDraft draft;
    workshop_draft_start(&draft, catalog, catalog_find(catalog, &unit_schema, id), "mods");
    return draft;
}

static const char *save(WorkshopDraft *draft, Catalogs *catalogs) {
    workshop_draft_check(draft);
    return workshop_draft_save(draft, reload, catalogs, scratch_errors());
}

static void every_shipped_unit_is_a_sound_start(void **state) {
    (void)state;
    for (int i = 0; i < catalog_count(fight_catalog(), &unit_schema); i++) {
        const UnitDef *unit = catalog_at(fight_catalog(), &unit_schema, i);
        WorkshopDraft draft = start(fight_catalog(), unit->info.id);
        assert_null(draft.problem);
        assert_true(draft.built != unit && draft.built->mass == unit->mass);
        assert_true(!unit->weapon.def ||
                    draft.built->weapon.def->length == unit->weapon.def->length);
        workshop_draft_free(&draft);
    }
}

static void the_file_holds_only_the_changes_and_can_be_edited_again(void **state) {
    (void)state;
    Catalogs catalogs = {0};
    WorkshopDraft draft = start(fight_catalog(), "swordsman");
    WeaponDef sword = *draft.values.weapon.def;
    sword.multiplier = 9;
    draft.values.name = "../Große: \"Bertha\"!";
    draft.values.scale = 2;
    draft.values.weapon.def = &sword;
    assert_string_equal(save(&draft, &catalogs), UNITS "große_bertha.yaml");
    const char *text = scratch_read(UNITS "große_bertha.yaml");
    assert_contains(text, "extends: swordsman\n");
    assert_contains(text, "weapon: {extends: sword, multiplier: 9}");
    assert_null(strstr(text, "look"));
    const UnitDef *saved = newest(&catalogs, "große_bertha");
    assert_string_equal(saved->name, draft.values.name);
    assert_near(saved->mass, 8 * draft.original->mass, 0.1);
    workshop_draft_free(&draft);

    draft = start(catalogs.items[0], "große_bertha");
    draft.values.health = 777;
    assert_string_equal(save(&draft, &catalogs), UNITS "große_bertha.yaml");
    assert_contains(scratch_read(UNITS "große_bertha.yaml"), "extends: swordsman\n");
    saved = newest(&catalogs, "große_bertha");
    assert_true(saved->health == 777 && saved->scale == 2 && saved->weapon.def->multiplier == 9);
    workshop_draft_free(&draft);
    release(&catalogs);
}

static void a_bad_change_is_named_and_can_be_undone(void **state) {
    (void)state;
    Catalogs catalogs = {0};
    WorkshopDraft draft = start(fight_catalog(), "swordsman");
    array_push(&draft.history, draft.values);
    draft.values.skeleton.def = catalog_find(fight_catalog(), &skeleton_schema, "cart");
    assert_null(save(&draft, &catalogs));
    assert_contains(scratch_take_errors(), "the skeleton cart has no");
    assert_string_equal(draft.built->skeleton.def->info.id, "human");
    workshop_draft_undo(&draft);
    assert_null(draft.problem);
    assert_false(folder_exists("mods"));
    workshop_draft_free(&draft);
}

static void saving_replaces_no_other_unit_and_leaves_no_broken_file(void **state) {
    (void)state;
    Catalogs catalogs = {0};
    WorkshopDraft draft = start(fight_catalog(), "clubman");
    scratch_write(UNITS "mine.yaml", "health: 5\n");
    const char *const names[][2] = {
        {"Archer", "'archer' already"}, {"MINE", "'mine' already"}, {"?!", "another name"}};
    for (int i = 0; i < COUNT_OF(names); i++) {
        draft.values.name = names[i][0];
        assert_null(save(&draft, &catalogs));
        assert_contains(scratch_take_errors(), names[i][1]);
    }
    workshop_draft_free(&draft);

    scratch_write(UNITS "pony.yaml", "extends: horse\n");
    draft = start(reload(&catalogs), "pony");
    UnitRef itself = {draft.original};
    draft.values.crew.items = &itself;
    draft.values.crew.count = 1;
    assert_null(save(&draft, &catalogs));
    assert_contains(scratch_take_errors(), "pony would not load");
    assert_string_equal(scratch_read(UNITS "pony.yaml"), "extends: horse\n");
    assert_string_equal(scratch_read(UNITS "mine.yaml"), "health: 5\n");
    workshop_draft_free(&draft);
    release(&catalogs);
}

static void a_trial_is_fought_with_the_changes(void **state) {
    (void)state;
    WorkshopDraft draft = start(fight_catalog(), "swordsman");
    draft.values.health = 5000;
    workshop_draft_check(&draft);
    const int opponents[SPARRING_COUNT] = {1, 12, 1};
    for (int sparring = 0; sparring < SPARRING_COUNT; sparring++) {
        BattleDef *def =
            workshop_draft_trial(&draft, (Sparring)sparring, scratch_arena(), scratch_errors());
        Battle *battle = battle_create(def, (BattleOptions){0});
        const Result *result = battle_result(battle);
        while (result->reason == REASON_NONE && result->teams[1].alive >= opponents[sparring])
            battle_tick(battle);
        assert_int_equal(result->teams[1].units, opponents[sparring]);
        assert_true(result->teams[0].alive == 1 && result->teams[1].alive < opponents[sparring]);
        assert_at_least(battle_field(battle)->units.items[0].condition.health, 3000);
        battle_destroy(battle);
    }
    workshop_draft_free(&draft);
}

static void a_unit_names_the_other_mods_that_it_needs(void **state) {
    (void)state;
    scratch_write("tin/mod.yaml", "{name: Tin Knights, version: 2}");
    scratch_write("tin/weapons/spoon.yaml", "extends: sword");
    scratch_write("tin/units/squire.yaml", "{extends: swordsman, weapon: spoon}");
    scratch_write("mods/" WORKSHOP_MOD "/weapons/fork.yaml", "extends: sword");
    Catalog *catalog = catalog_load(
        (const char *[]){SOURCE_DIR "/data", "tin", "mods/" WORKSHOP_MOD}, 3, scratch_errors());
    const char *const cases[][3] = {{"squire", "sword", "requires: [Tin Knights >= 2]"},
                                    {"clubman", "spoon", "requires: [Tin Knights >= 2]"},
                                    {"clubman", "fork", "format: 1\nextends: clubman"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        WorkshopDraft draft = start(catalog, cases[i][0]);
        draft.values.weapon.def = catalog_find(catalog, &weapon_schema, cases[i][1]);
        workshop_draft_check(&draft);
        assert_null(draft.problem);
        assert_contains(workshop_draft_text(&draft, scratch_arena()), cases[i][2]);
        workshop_draft_free(&draft);
    }
    catalog_destroy(catalog);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_shipped_unit_is_a_sound_start),
        scratch_test(the_file_holds_only_the_changes_and_can_be_edited_again),
        scratch_test(a_bad_change_is_named_and_can_be_undone),
        scratch_test(saving_replaces_no_other_unit_and_leaves_no_broken_file),
        scratch_test(a_unit_names_the_other_mods_that_it_needs),
        scratch_test(a_trial_is_fought_with_the_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

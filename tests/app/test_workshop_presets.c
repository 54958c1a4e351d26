// What the workshop offers a unit, and what comes of taking it.
#include "app/workshop/draft.h"
#include "tests/app/shipped_presets.h"
#include "tests/support/fight.h"
#include "tests/support/scratch.h"

#include <string.h>

static const PresetOffer *find(const Presets *presets, const UnitDef *unit, PresetSlot slot,
                               const char *id, const Locks *locks) {
    Offers offers = presets_offer(presets, slot, unit, locks, scratch_arena());
    for (int i = 0; i < offers.count; i++)
        if (!strcmp(offers.items[i].preset->id, id)) return &offers.items[i];
    return NULL;
}

static void put_on(UnitDef *unit, PresetSlot slot, const char *id) {
    const PresetOffer *offer = find(shipped, unit, slot, id, NULL);
    if (!offer) fail_msg("%s is not offered to %s", id, unit->name);
    presets_apply(shipped, offer->preset, unit, scratch_arena());
}

static void only_what_fits_is_offered(void **state) {
    (void)state;
    static const struct {
        const char *unit;
        PresetSlot slot;
        const char *fits, *misfit;
    } rows[] = {{"horse", PRESET_WEAPON, "horns", "sword"},
                {"swordsman", PRESET_WEAPON, "bow", "cannon"},
                {"catapult", PRESET_WEAPON, "cannon", "bow"},
                {"swordsman", PRESET_OFFHAND, "shield", "halberd"},
                {"swordsman", PRESET_ARMOR, "mail", "wooden_shield"},
                {"archer", PRESET_SHOT, "bombs", "cannonballs"},
                {"catapult", PRESET_SHOT, "bombs", "arrows"},
                {"giant", PRESET_MOUNT, "mammoth", "pony"},
                {"swordsman", PRESET_POWER, "leap", "entangle"},
                {"swordsman", PRESET_POWER, "lightning", "hurl"},
                {"catapult", PRESET_POWER, "heal", "leap"},
                {"horse", PRESET_POWER, "hurl", "scorch"}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        UnitDef unit = *fight_kind(rows[i].unit);
        if (!find(shipped, &unit, rows[i].slot, rows[i].fits, NULL) ||
            find(shipped, &unit, rows[i].slot, rows[i].misfit, NULL))
            fail_msg("%s must be offered %s and not %s", unit.name, rows[i].fits, rows[i].misfit);
    }
}

static void a_new_body_keeps_what_it_can(void **state) {
    (void)state;
    UnitDef knight = *fight_kind("knight"), before = knight;
    put_on(&knight, PRESET_BODY, "giant");
    assert_true(knight.scale > 2 && isnan(knight.mass) && knight.look.items == before.look.items);
    assert_int_equal(knight.armor.count, before.armor.count);
    put_on(&knight, PRESET_BODY, "crab");
    assert_ptr_equal(knight.weapon.def, before.weapon.def);
    put_on(&knight, PRESET_BODY, "horse");
    assert_string_equal(knight.weapon.def->info.id, "horns");
    assert_true(knight.armor.count < before.armor.count && knight.health == before.health);

    UnitDef lancer = *fight_kind("lancer");
    put_on(&lancer, PRESET_BODY, "stout");
    assert_non_null(lancer.mount.def);
    put_on(&lancer, PRESET_BODY, "giant");
    assert_null(lancer.mount.def);
}

static void armour_is_layered_and_comes_off_as_a_power_does(void **state) {
    (void)state;
    UnitDef unit = *fight_kind("hothead");
    const char *const put[] = {"gambeson", "breastplate", "mail"};
    for (int i = 0; i < COUNT_OF(put); i++)
        put_on(&unit, PRESET_ARMOR, put[i]);
    presets_remove(shipped, find(shipped, &unit, PRESET_ARMOR, "breastplate", NULL)->preset, &unit,
                   scratch_arena());
    assert_int_equal(unit.armor.count, 2);
    assert_string_equal(unit.armor.items[0].def->info.id, "mail");

    put_on(&unit, PRESET_POWER, "leap");
    put_on(&unit, PRESET_POWER, "leap");
    assert_int_equal(unit.abilities.count, 3);
    const PresetOffer *rage = find(shipped, &unit, PRESET_POWER, "rage", NULL);
    assert_true(rage->worn);
    presets_remove(shipped, rage->preset, &unit, scratch_arena());
    assert_int_equal(unit.abilities.count, 2);
    assert_string_equal(presets_name(shipped, PRESET_POWER, unit.abilities.items, ""), "Leap");
    presets_drop_ability(&unit, 0, scratch_arena());
    assert_int_equal(unit.abilities.count, 0); // with no leap there is no landing
}

static void a_prize_is_locked_in_every_guise(void **state) {
    (void)state;
    Progress none = {0};
    Locks locks =
        locks_make(fight_catalog(),
                   campaign_load_all(fight_catalog(), scratch_arena(), scratch_errors()), &none);
    UnitDef archer = *fight_kind("archer");
    assert_non_null(find(shipped, &archer, PRESET_WEAPON, "chakram", &locks)->lock);
    assert_non_null(find(shipped, &archer, PRESET_SHOT, "chakrams", &locks)->lock);
    assert_non_null(find(shipped, &archer, PRESET_POWER, "hypnotise", &locks)->lock);
    assert_null(find(shipped, &archer, PRESET_POWER, "leap", &locks)->lock);
    locks.waived = true;
    assert_null(find(shipped, &archer, PRESET_POWER, "hypnotise", &locks)->lock);
    locks_free(&locks);
}

static void start(WorkshopDraft *draft, const char *id) {
    workshop_draft_start(draft, fight_catalog(), catalog_find(fight_catalog(), &unit_schema, id),
                         "mods");
}

static void assert_loads_quietly(const WorkshopDraft *draft, const char *what) {
    Errors errors = {0};
    library_parse(catalog_library(fight_catalog()), &unit_schema, "unit",
                  document_write(&draft->document, &errors.arena).text, &errors.arena, &errors);
    if (errors.messages.count) fail_msg("%s: %s", what, errors.messages.items[0]);
    if (errors.warnings.count) fail_msg("%s: %s", what, errors.warnings.items[0]);
    errors_free(&errors);
}

// Returns how many it took.
static int take_each_in_turn(WorkshopDraft *draft, const char *body) {
    int taken = 0;
    for (PresetSlot slot = 0; slot < PRESET_SLOT_COUNT; slot++) {
        Offers offers = presets_offer(draft->presets, slot, &draft->values, NULL, scratch_arena());
        for (int i = 0; i < offers.count; i++, taken++) {
            int revision = draft->document.revision;
            workshop_draft_take(draft, &offers.items[i]);
            const char *what =
                arena_printf(scratch_arena(), "%s, %s with %s", draft->original->name, body,
                             offers.items[i].preset->name);
            assert_loads_quietly(draft, what);
            if (draft->document.revision != revision)
                document_undo(&draft->document);
            else if (!offers.items[i].worn)
                fail_msg("%s is no different", what);
        }
    }
    return taken;
}

static void all_that_is_offered_to_every_skeleton_loads(void **state) {
    (void)state;
    const char *const starts[] = {"netter",  "knight",       "lancer",     "mammoth",
                                  "samurai", "reed_chucker", "pallbearer", "kraken"};
    for (int from = 0; from < check_cases(1, COUNT_OF(starts)); from++) {
        WorkshopDraft draft;
        start(&draft, starts[from]);
        const UnitDef first = draft.values;
        Offers bodies = presets_offer(draft.presets, PRESET_BODY, &first, NULL, scratch_arena());
        for (int i = 0; i < catalog_count(fight_catalog(), &skeleton_schema); i++) {
            const SkeletonDef *skeleton = catalog_at(fight_catalog(), &skeleton_schema, i);
            int body = 0;
            while (body < bodies.count &&
                   ((const UnitDef *)bodies.items[body].preset->def)->skeleton.def != skeleton)
                body++;
            assert_at_most(body, bodies.count - 1);
            draft.values = first;
            document_changed(&draft.document, NULL);
            workshop_draft_take(&draft, &bodies.items[body]);
            assert_ptr_equal(draft.values.skeleton.def, skeleton);
            assert_at_least(take_each_in_turn(&draft, skeleton->info.id), 80);
        }
        workshop_draft_free(&draft);
    }
}

static void the_full_fields_offer_only_what_fits_too(void **state) {
    (void)state;
    static const struct {
        const char *unit, *path;
        const Schema *kind;
        const char *fits, *misfit;
    } rows[] = {{"swordsman", "weapon", &weapon_schema, "bow", "cannon"},
                {"swordsman", "skeleton", &skeleton_schema, "wolfman", "cart"},
                {"swordsman", "mount", &unit_schema, "horse", "archer"},
                {"horse", "armor", &armor_schema, "kettle_hat", "limb_plates"},
                {"catapult", "crew.1", &unit_schema, "gnome", "lancer"}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        WorkshopDraft draft;
        start(&draft, rows[i].unit);
        assert_true(workshop_draft_fits(&draft, rows[i].path,
                                        catalog_find(fight_catalog(), rows[i].kind, rows[i].fits)));
        assert_false(workshop_draft_fits(
            &draft, rows[i].path, catalog_find(fight_catalog(), rows[i].kind, rows[i].misfit)));
        workshop_draft_free(&draft);
    }
}

static void a_mod_adds_its_own(void **state) {
    (void)state;
    scratch_write("tin/weapons/spoon.yaml", "{name: Spoon, length: 0.5, mass: 1}");
    scratch_write("tin/skeletons/tin.yaml", "extends: human");
    scratch_write("tin/units/toaster.yaml", "abilities: [{effect: burn, range: 2, target: enemy}]");
    scratch_write("tin/presets/more.yaml",
                  "presets:\n"
                  "- {weapon: sword, about: 'Sharp: 100%% so'}\n"
                  "- {weapon: {extends: sword, name: Long sword, length: 1.3}}\n"
                  "- {name: Hoarse, voice: {pitch: 0.7}}\n");
    scratch_write("tin/presets/torn.yaml", "presets: [{weapon: axe, gait: skip}]");
    Catalog *catalog =
        catalog_load((const char *[]){SOURCE_DIR "/data", "tin"}, 2, scratch_errors());
    Presets *presets = presets_load(catalog, scratch_errors());
    assert_contains(scratch_take_errors(), "torn.yaml:1:11: name: a preset gives just one of");
    const UnitDef *unit = catalog_find(catalog, &unit_schema, "swordsman");
    assert_string_equal(find(presets, unit, PRESET_WEAPON, "sword", NULL)->preset->about,
                        "Sharp: 100% so");
    assert_contains(find(presets, unit, PRESET_WEAPON, "spoon", NULL)->preset->about, "0.5 m long");
    assert_false(find(presets, unit, PRESET_WEAPON, "long-sword", NULL)->worn);
    assert_non_null(find(presets, unit, PRESET_VOICE, "hoarse", NULL));
    assert_non_null(find(presets, unit, PRESET_BODY, "tin", NULL));
    assert_contains(find(presets, unit, PRESET_POWER, "burn", NULL)->preset->about, "within 2 m");
    presets_free(presets);
    catalog_destroy(catalog);

    assert_contains(scratch_run(0, "fracas check tin").err, "offers nothing from this file");
    scratch_run(2, "fracas check tin --strict");
    scratch_run(0, "rm tin/presets/torn.yaml && fracas check tin --strict");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(only_what_fits_is_offered),
        scratch_test(a_new_body_keeps_what_it_can),
        scratch_test(armour_is_layered_and_comes_off_as_a_power_does),
        scratch_test(a_prize_is_locked_in_every_guise),
        scratch_test(all_that_is_offered_to_every_skeleton_loads),
        scratch_test(the_full_fields_offer_only_what_fits_too),
        scratch_test(a_mod_adds_its_own),
    };
    return cmocka_run_group_tests(tests, load_shipped, free_shipped);
}

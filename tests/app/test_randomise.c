// The workshop's random units.
#include "app/workshop/randomise.h"
#include "base/save.h"
#include "tests/support/fight.h"
#include "tests/support/scratch.h"

#include <string.h>

static const char *random_text(RandomStock stock, int seed) {
    UnitDef unit = {.faction = "Our lot"};
    randomise_unit(&unit, stock, (uint64_t)seed, scratch_arena());
    return save_text(&unit_schema, &unit, (SaveOptions){.known = catalog_library(stock.catalog)},
                     scratch_arena());
}

static UnitDef *load(const char *text) {
    Errors errors = {0};
    UnitDef *unit = library_parse(catalog_library(fight_catalog()), &unit_schema, "unit", text,
                                  scratch_arena(), &errors);
    if (!unit) fail_msg("%s\n%s", errors.messages.items[0], text);
    if (errors.warnings.count) fail_msg("%s\n%s", errors.warnings.items[0], text);
    errors_free(&errors);
    return unit;
}

// Against enemies that come at it and do no harm, on the other solver than its audition's.
static bool can_fight(const UnitDef *unit, int seed) {
    Fight *fight = fight_parse("teams:\n"
                               "- units: [{unit: {}, at: [-12, 0]}]\n"
                               "- units: [{unit: {extends: clubman, weapon: {extends: fists, "
                               "multiplier: 0.01}}, at: [12, 0], count: 2}]\n");
    fight->def->teams.items[0].units.items[0].unit.def = unit;
    fight_start(fight, seed);
    while (fight->result->teams[0].damage_dealt < 10 && fight_seconds(fight) < 60 &&
           fight_tick(fight)) {
    }
    bool hurt = fight->result->teams[0].damage_dealt >= 10;
    assert_int_equal(fight->result->recoveries, 0);
    fight_end(fight);
    return hurt;
}

static void every_one_loads_and_fights_and_they_differ(void **state) {
    (void)state;
    Presets *presets = presets_load(fight_catalog(), scratch_errors());
    RandomStock stock = {fight_catalog(), presets, NULL};
    int count = check_cases(25, 300), odd = 0, armored = 0, powered = 0, dressed = 0, voiced = 0;
    const char *last = "";
    for (int seed = 1000; seed < 1000 + count; seed++) {
        const char *text = random_text(stock, seed);
        const UnitDef *unit = load(text);
        if (!can_fight(unit, seed)) fail_msg("seed %d hurts nobody:\n%s", seed, text);
        assert_string_equal(unit->faction, "Our lot");
        assert_true(*unit->about && strcmp(text, last) != 0);
        odd += strcmp(unit->skeleton.def->info.id, "human") != 0;
        armored += unit->armor.count > 0;
        powered += unit->abilities.count > 0;
        dressed += unit->look.count > 0;
        voiced += unit->voice.pitch != 1;
        last = text;
    }
    assert_between(odd, 1, 0.75 * count);
    assert_between(armored, 1, 0.75 * count);
    assert_between(powered, 1, 0.9 * count);
    assert_at_least(dressed, 0.7 * count);
    assert_at_least(voiced, 0.4 * count);
    assert_string_equal(random_text(stock, 999 + count), last);
    presets_free(presets);
}

static void assert_open(const Locks *locks, const Schema *kind, const void *def) {
    if (def && locks_find(locks, kind, def))
        fail_msg("the %s %s is locked", kind->name, ((const DefInfo *)def)->id);
}

static void assert_effect_open(void *locks, const AbilityDef *ability, const EffectDef *effect) {
    (void)ability;
    assert_open(locks, &unit_schema, effect->unit.def);
}

static void nothing_locked_is_used(void **state) {
    (void)state;
    const Catalog *catalog = fight_catalog();
    const Schema *const kinds[] = {&unit_schema, &weapon_schema, &armor_schema};
    Locks locks = {0};
    for (int k = 0; k < COUNT_OF(kinds); k++)
        for (int i = 0; i < catalog_count(catalog, kinds[k]); i += 2) {
            const DefInfo *def = catalog_at(catalog, kinds[k], i);
            array_push(&locks.shut, (Lock){.kind = kinds[k], .id = def->id});
        }
    Presets *presets = presets_load(catalog, scratch_errors());
    for (int seed = 0; seed < check_cases(20, 200); seed++) {
        const UnitDef *unit = load(random_text((RandomStock){catalog, presets, &locks}, seed));
        assert_non_null(unit->weapon.def);
        assert_open(&locks, &weapon_schema, unit->weapon.def);
        assert_open(&locks, &weapon_schema, unit->offhand.def);
        assert_open(&locks, &unit_schema, unit->mount.def);
        for (int i = 0; i < unit->armor.count; i++)
            assert_open(&locks, &armor_schema, unit->armor.items[i].def);
        for (int i = 0; i < unit->crew.count; i++)
            assert_open(&locks, &unit_schema, unit->crew.items[i].def);
        ability_visit_effects(unit, assert_effect_open, &locks);
    }
    presets_free(presets);
    locks_free(&locks);
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(every_one_loads_and_fights_and_they_differ),
                                       scratch_test(nothing_locked_is_used)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

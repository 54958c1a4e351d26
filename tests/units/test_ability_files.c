// What is wrong, or would have no effect, in the file of an ability or a status.
#include "tests/support/scratch.h"
#include "tests/support/strike.h"
#include "units/catalog.h"

// `expected` is in its only warning, or is NULL for none.
static void assert_warns(const Schema *schema, const char *text, const char *expected) {
    Errors errors = {0};
    if (!library_parse(catalog_library(fight_catalog()), schema, "odd.yaml", text, &errors.arena,
                       &errors))
        fail_msg("%s: %s", text, errors.messages.items[0]);
    const char *first = errors.warnings.count ? errors.warnings.items[0] : "";
    if (errors.warnings.count != (expected != NULL) || (expected && !strstr(first, expected)))
        fail_msg("%s has %d warnings: %s", text, errors.warnings.count, first);
    errors_free(&errors);
}

static void keys_of_an_ability_with_no_effect_are_named(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"{trigger: hit, effect: burn}", "target is self unless it is given"},
        {"{trigger: hit, effect: burn, target: self}", NULL},
        {"{trigger: hit, effect: burn, target: enemy, height: 4}",
         "height means nothing to a burn"},
        {"{effect: aura, haste: 2, limit: 2}", "limit means nothing to an aura"},
        {"{effects: [{effect: heal, speed: 3}]}", "speed means nothing to a heal"},
        {"{effects: [{effect: heal}], amount: 3}", "amount means nothing beside `effects`"},
        {"{effects: [{effect: heal}], radius: 3, particles: magic}", NULL},
        {"{effect: heal, share: 1}", "share means nothing without damage"},
        {"{effect: heal, pick: weakest}", "pick means nothing where no target is sought"},
        {"{effect: heal, chain: {}}", "chain means nothing"},
        {"{effect: heal, trigger: death}", "heal means nothing to the dead"},
        {"{effect: heal, cooldown: 0.2, gesture: bless}", "gesture means nothing"},
        {"{effect: heal, if: {target_is: [undead]}}", "target_is means nothing"},
        {"{effect: summon, unit: gnome, count: 12}", "only 6 appear"},
        {"{effect: summon, unit: gnome, count: 12, limit: 12}", NULL},
        {"{trigger: kill, target: other, effect: convert}", "convert means nothing to the dead"},
        {"{trigger: kill, target: other, effect: raise}", NULL},
        {"{effect: heal, if: {health_below: 0.3, health_above: 0.6}}", "never hold"},
        {"{effect: heal, if: {is: [undead], is_not: [undead]}}", "never hold"},
        {"{effect: heal, if: {is: [undead, beast], is_not: [undead]}}", NULL},
        {"{effect: stun, target: enemy, range: 5, chain: {fade: 0.5}}", "fade means nothing"},
        {"{effect: damage, target: enemy, range: 5, chain: {fade: 0.5}}", NULL},
        {"{effect: tether, target: enemy, range: 5, speed: 3}", "speed means nothing"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_warns(&ability_schema, cases[i][0], cases[i][1]);
    assert_warns(&unit_schema, "abilities: [{trigger: shot_lands, effect: heal}]",
                 "does not shoot");
    assert_warns(&unit_schema, "abilities: [{trigger: landing, effect: heal}]", "does not leap");
    assert_warns(&unit_schema, "{extends: catapult, abilities: [{trigger: death, effect: raise}]}",
                 "cannot rise");
    assert_warns(&unit_schema, "abilities: [{trigger: death, effect: raise}]", NULL);
    assert_warns(&status_schema, "{permanent: true, duration: 3}", "duration means nothing");
    assert_warns(&status_schema, "{max_stacks: 4}", "max_stacks means nothing");
    assert_warns(&status_schema, "{freezes: true, haste: 0.3}", "haste means nothing");
    assert_warns(&status_schema, "{roots: true, hover: 2}", "hover means nothing");
    assert_warns(&status_schema, "{color: '#ff0000'}", "color means nothing");
}

static void what_could_never_work_is_refused(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"{trigger: hit}", "every ability needs it, or `effects`"},
        {"{effects: [{effect: none}]}", "must do something"},
        {"{effect: cure}", "needs `cures`"},
        {"{effect: raise, target: enemy, range: 4}", "`target: corpse`"},
        {"{effect: heal, target: other}", "no other unit"},
        {"{effect: heal, trigger: friend_death}", "needs a `range`"},
        {"{effect: transform}", "needs a `unit`"},
        {"{effect: transform, unit: lancer}", "has a mount"},
        {"{effect: summon, unit: gnome, twin: true}", "one or the other"},
        {"{effect: tether, target: enemy, range: 4, anchor: previous}", "needs a `chain`"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        strike_refused(&ability_schema, cases[i][0], cases[i][1]);
    strike_refused(&unit_schema, "abilities: [{effect: status}]", "needs a `status`");
    strike_refused(&status_schema, "look: [{shape: box, size: [1, 1, 1], on: shin_l}]",
                   "torso, head");
}

static void a_tag_that_nothing_has_is_named(void **state) {
    (void)state;
    scratch_write("tagged/statuses/hex.yaml", "haste: 0.5");
    scratch_write(
        "tagged/units/priest.yaml",
        "immune: [hex, burning, convert, explode]\n"
        "abilities: [{effect: damage, target: enemy, range: 5, if: {target_is: [undaed]}}]");
    Errors errors = {0};
    Catalog *catalog =
        catalog_load((const char *const[]){SOURCE_DIR "/data", "tagged"}, 2, &errors);
    assert_int_equal(errors.messages.count, 0);
    assert_int_equal(errors.warnings.count, 2);
    assert_non_null(
        strstr(errors.warnings.items[0], "priest.yaml: warning: immune names 'explode'"));
    assert_non_null(strstr(errors.warnings.items[1], "did you mean 'undead'?"));
    catalog_destroy(catalog);
    errors_free(&errors);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_of_an_ability_with_no_effect_are_named),
        cmocka_unit_test(what_could_never_work_is_refused),
        scratch_test(a_tag_that_nothing_has_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// What the workshop's presets do in a battle.
#include "app/workshop/presets.h"
#include "tests/app/shipped_presets.h"
#include "tests/support/fight.h"
#include "tests/support/scratch.h"

static void every_shot_leaves_every_kind_of_weapon(void **state) {
    (void)state;
    const char *const shooters[] = {"archer", "reed_chucker", "cannon", "catapult", "musketeer"};
    int tried = 0;
    for (int i = 0; i < COUNT_OF(shooters); i++) {
        UnitDef start = *fight_kind(shooters[i]);
        Offers shots = presets_offer(shipped, PRESET_SHOT, &start, NULL, scratch_arena());
        assert_at_least(shots.count, 3);
        for (int k = 0; k < shots.count; k++) {
            if (tried++ % check_cases(7, 1)) continue;
            UnitDef unit = start;
            presets_apply(shipped, shots.items[k].preset, &unit, scratch_arena());
            Fight *fight =
                fight_parse("teams: [{units: [{unit: archer, at: [-7, 0]}]},"
                            " {units: [{unit: {health: 5000}, at: [7, 0], order: idle}]}]");
            fight->def->teams.items[0].units.items[0].unit.def =
                presets_build(shipped, &unit, scratch_arena());
            fight_start(fight, 1 + k);
            while (!fight_count(fight, EVENT_SHOT, 0) && fight_seconds(fight) < 20 &&
                   fight_tick(fight)) {
            }
            if (!fight_count(fight, EVENT_SHOT, 0))
                fail_msg("%s never shoots %s", start.name, shots.items[k].preset->name);
            fight_end(fight);
        }
    }
}

// Some of the unit with a preset on, against a file's second team.
static Fight *fight_with(const char *id, const UnitPreset *preset, int count, const char *enemies,
                         int seed) {
    UnitDef unit = *fight_kind(id);
    presets_apply(shipped, preset, &unit, scratch_arena());
    Fight *fight =
        fight_parse("teams: [{units: [{unit: archer, count: %d, at: [-7, 0]}]}, {units: [%s]}]",
                    count, enemies);
    fight->def->teams.items[0].units.items[0].unit.def =
        presets_build(shipped, &unit, scratch_arena());
    return fight_start(fight, seed);
}

static void every_body_and_mount_gets_to_an_enemy_and_hurts_it(void **state) {
    (void)state;
    const UnitDef unit = *fight_kind("spearman");
    const PresetSlot slots[] = {PRESET_BODY, PRESET_MOUNT};
    for (int i = 0; i < COUNT_OF(slots); i++) {
        Offers offers = presets_offer(shipped, slots[i], &unit, NULL, scratch_arena());
        assert_at_least(offers.count, 7);
        for (int k = 0; k < offers.count * check_cases(1, 3); k++) {
            const UnitPreset *preset = offers.items[k % offers.count].preset;
            Fight *fight =
                fight_with("spearman", preset, 1, "{unit: {}, at: [9, 0], order: idle}", 1 + k);
            while (fight_unit(fight, 1)->condition.health == 100 && fight_seconds(fight) < 30 &&
                   fight_tick(fight)) {
            }
            if (fight_unit(fight, 1)->condition.health == 100)
                fail_msg("%s does no harm", preset->name);
            fight_end(fight);
        }
    }
}

static void every_power_is_used_by_a_unit_that_was_not_made_for_it(void **state) {
    (void)state;
    const UnitDef unit = *fight_kind("swordsman");
    Offers powers = presets_offer(shipped, PRESET_POWER, &unit, NULL, scratch_arena());
    assert_at_least(powers.count, 35);
    for (int i = 0; i < powers.count; i += check_cases(5, 1)) {
        int uses = 0;
        // Some wait on luck, or on a friend's bad luck.
        for (int seed = 1; seed <= 4 && !uses; seed++) {
            Fight *fight = fight_with("swordsman", powers.items[i].preset, 4,
                                      "{unit: swordsman, count: 4, at: [7, 0]}", seed);
            while (!fight_count(fight, EVENT_ABILITY, NO_OWNER) && fight_seconds(fight) < 30 &&
                   fight_tick(fight)) {
            }
            uses = fight_count(fight, EVENT_ABILITY, NO_OWNER);
            fight_end(fight);
        }
        if (!uses) fail_msg("%s is never used", powers.items[i].preset->name);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_shot_leaves_every_kind_of_weapon),
        scratch_test(every_body_and_mount_gets_to_an_enemy_and_hurts_it),
        scratch_test(every_power_is_used_by_a_unit_that_was_not_made_for_it),
    };
    return cmocka_run_group_tests(tests, load_shipped, free_shipped);
}

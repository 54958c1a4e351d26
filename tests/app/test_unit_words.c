// Units and abilities in plain words, against their files and against fights.
#include "app/ui/unit_blows.h"
#include "app/ui/unit_words.h"
#include "tests/support/fight.h"

static const UnitDef *parse(const char *text, Arena *arena) {
    Errors errors = {0};
    const UnitDef *unit =
        library_parse(catalog_library(fight_catalog()), &unit_schema, "test", text, arena, &errors);
    if (!unit) fail_msg("%s", errors.messages.items[0]);
    errors_free(&errors);
    return unit;
}

static void an_ability_is_one_sentence(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"{effect: leap, target: enemy, range: 12, min_range: 4, cooldown: 4}", "Leap",
         "Every 4 s, it leaps at an enemy 4 to 12 m away."},
        {"{effect: heal, target: friend, pick: weakest, range: 5, amount: 22, uses: 3}", "Heal",
         "Every 3 s, up to 3 times, it heals the weakest friend within 5 m by 22."},
        {"{trigger: hit, target: enemy, if: {chance: 0.3, target_is_not: [machine, undead]}, "
         "cooldown: 0, effects: [{effect: damage, amount: 15}, {effect: heal, on: self, share: "
         "0.5}]}",
         "Zap",
         "On a hit, 30% of the time, it deals 15 damage to the victim and heals itself by 50% of "
         "the harm done, if they are not a machine or undead."},
        {"{effect: aura, radius: 9, haste: 0.5, duration: 2, cooldown: 6}", "Hex",
         "Every 6 s, it leaves enemies within 9 m 50% slower for 2 s."},
        {"{effect: aura, radius: 9, guard: 0.25, duration: 2, cooldown: 6}", "Boost",
         "Every 6 s, it leaves friends within 9 m 25% harder to hurt for 2 s."},
        {"{trigger: death, effect: summon, unit: engineer}", "Summon",
         "When it dies, it brings on an Engineer."},
        {"{effect: explode, range: 2, radius: 3, fatal: true}", "Blast",
         "With an enemy within 2 m, it blasts enemies within 3 m and dies of it."},
        {"{target: enemy, range: 9, targets: 2, effects: [{effect: stun}, {effect: pull}]}", "Stun",
         "Every 3 s, it stuns up to 2 enemies within 9 m for 3 s and pulls them in."},
        {"{trigger: block, target: enemy, effect: status, status: {roots: true, damage: 2, "
         "duration: 4}}",
         "Hex",
         "On a block, it leaves the attacker stuck fast and losing 2 health a second for 4 s."},
        {"{effect: hover, height: 2, duration: 4, cooldown: 1}", "Fly",
         "Floats 2 m above the ground."},
    };
    Arena arena = {0};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const UnitDef *unit =
            parse(arena_printf(&arena, "{weapon: sword, abilities: [%s]}", cases[i][0]), &arena);
        assert_string_equal(unit_words_ability_name(unit->abilities.items), cases[i][1]);
        assert_string_equal(unit_words_ability(unit->abilities.items, &arena), cases[i][2]);
    }
    arena_free(&arena);
}

static void a_modded_unit_gets_its_own_figures(void **state) {
    (void)state;
    Arena arena = {0};
    Wordbook book = {0};
    const UnitDef *unit =
        parse("{speed: 4, deflect: {}, weapon: {multiplier: 10, shot: "
              "{speed: 20, range: 15, mass: 0.25, count: 3, fan: 30, homing: 9}}}",
              &arena);
    const UnitWords *words = unit_words(&book, fight_catalog(), unit);
    assert_string_equal(words->damage,
                        "3 shots of about 18"); // 0.25 kg × 20 m/s × 60/s × 0.006 × 10
    assert_string_equal(words->range, "15 m");
    assert_string_equal(words->speed, "quick, 4 m/s");
    assert_int_equal(words->trick_count, 2);
    assert_string_equal(words->tricks[0], "Its shots home in.");
    assert_ptr_equal(unit_words(&book, fight_catalog(), unit), words);
    words = unit_words(&book, fight_catalog(), parse("{mount: horse}", &arena));
    assert_string_equal(words->damage, "none");
    assert_string_equal(words->speed, "very fast, 7 m/s");
    unit_words_free(&book);
    arena_free(&arena);
}

static void every_shipped_ability_is_told(void **state) {
    (void)state;
    Arena arena = {0};
    for (int i = 0; i < catalog_count(fight_catalog(), &unit_schema); i++) {
        const UnitDef *unit = catalog_at(fight_catalog(), &unit_schema, i);
        for (int k = 0; k < unit->abilities.count; k++) {
            const char *text = unit_words_ability(&unit->abilities.items[k], &arena);
            const char *const blots[] = {"null", " nan", " inf", "_", "  ", ",,", ",.", "a show"};
            for (int blot = 0; blot < COUNT_OF(blots); blot++)
                if (strstr(text, blots[blot])) fail_msg("%s: %s", unit->info.id, text);
        }
    }
    arena_free(&arena);
}

// The mean and the greatest harm that unit 0 does, as it is, to a man who fights back.
static Vec2 harm_in_fights(const UnitDef *unit, float distance) {
    float sum = 0, most = 0;
    int hits = 0;
    for (int seed = 1; seed <= 6; seed++) {
        Fight *fight = fight_start(
            fight_parse("{map: flat, teams: [{units: [{unit: %s, at: [%g, 0]}]}, {units: [{unit: "
                        "{weapon: {extends: club, multiplier: 0.01}, health: 10000}, at: [0, 0], "
                        "order: hold}]}]}",
                        unit->info.id, (double)-distance),
            700 + seed);
        fight_run(fight, 12);
        for (int i = 0; i < fight->events.count; i++) {
            const Event *hit = &fight->events.items[i];
            if (hit->type != EVENT_HIT || hit->other != 0) continue;
            hits++;
            sum += hit->figures.damage;
            most = maxf(most, hit->figures.damage);
        }
        fight_end(fight);
    }
    return (Vec2){{sum / (float)hits, most}};
}

static void the_damage_is_that_of_real_fights(void **state) {
    (void)state;
    static const struct {
        const char *id;
        float tolerance;
    } cases[] = {{"archer", 0.05f}, {"musketeer", 0.05f}, {"live_wire", 0.01f}, {"clubman", 0.3f},
                 {"knight", 0.3f},  {"gnome", 0.3f},      {"keg_runner", 0.15f}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const UnitDef *unit = catalog_find(fight_catalog(), &unit_schema, cases[i].id);
        Attack told = unit_blows_measure(fight_catalog(), unit);
        Vec2 done = harm_in_fights(unit, maxf(0.6f * told.range, 4));
        assert_near(told.blast > 0 ? done.y / told.blast : done.x / told.damage, 1,
                    cases[i].tolerance);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_ability_is_one_sentence),
        cmocka_unit_test(a_modded_unit_gets_its_own_figures),
        cmocka_unit_test(every_shipped_ability_is_told),
        cmocka_unit_test(the_damage_is_that_of_real_fights),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

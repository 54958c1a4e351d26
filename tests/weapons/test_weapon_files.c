#include "base/library.h"
#include "tests/support/bout.h"

#include <string.h>

static const WeaponDef *parse(const char *text, Arena *arena, Errors *errors) {
    return library_parse(catalog_library(fight_catalog()), &weapon_schema, "w.yaml", text, arena,
                         errors);
}

static void malformed_blocks_name_their_line_and_cause(void **state) {
    (void)state;
    static const struct {
        const char *text, *line, *cause;
    } cases[] = {
        {"swings:\n- curve:\n  - [0.1, 0]\n  - [0.2, -9]\n", "w.yaml:3:", "start at [0, 0]"},
        {"swings:\n- curve:\n  - [0, 0]\n  - [0.3, -9]\n  - [0.2, 90]\n",
         "w.yaml:5:", "later than 0.3"},
        {"swings:\n- curve:\n  - [0, 0]\n  - [0.2, 90]\n  - [0.4, 0]\n", "w.yaml:4:", "wind-up"},
        {"swings:\n- curve: [[0, 0], [0.2, -9], [0.4, 0]]\n", "w.yaml:2:", "needs a peak"},
        {"swings:\n- curve: [[0, 0]]\n", "w.yaml:2:", "needs a peak"},
        {"swings:\n- curve:\n  - [0, 0]\n  - [0.2, -9]\n  - [0.4, 90]\n",
         "w.yaml:5:", "end with a force of 0"},
        {"swings:\n- curve: [[0, 0], [0.2, -9], [0.3, 1], [0.4, 0]]\n", "w.yaml:2:", "too weak"},
        {"swings:\n- curve:\n  - [0, 0]\n  - [0.2]\n", "w.yaml:4:", "curve"},
        {"swings:\n- {reversed: true}\n", "w.yaml:2:", "needs a butt"},
        {"zones:\n- {within: 2, multiplier: 3}\n", "w.yaml:2:", "longer than the weapon"},
        {"zones:\n- {within: 0.4, multiplier: 3}\n- {within: 0.2, multiplier: 9}\n",
         "w.yaml:3:", "zone before"},
        {"mass: 2\nzones:\n- {within: 0.4}\n", "w.yaml:3:", "multiplier"},
        {"launch:\n  knockback: 9\n  growth: 0.5\n", "w.yaml:3:", "growth"},
        {"mass: 2\nlaunch: {angle: 30}\n", "w.yaml:2:", "knockback"},
        {"mass: 2\nkind: ranged\n", "w.yaml:2:", "needs a shot"},
        {"shot:\n  speed: 10\n  range: 50\n", "w.yaml:3:", "beyond"},
        {"shot:\n  release: hurl\n", "w.yaml:2:", "needs a mount"},
        {"shot:\n  radius: 0.2\n", "w.yaml:2:", "rigid body"},
        {"chain: {}\nswings:\n- {style: thrust}\n", "w.yaml:3:", "can only cut"},
        {"mass: 2\nsecond_hand: -0.5\n", "w.yaml:2:", "off the weapon"},
        {"look:\n- {shape: box, size: [1, 1, 1], on: head}\n", "w.yaml:2:", "with a chain"},
        {"shot:\n  count: 33\n", "w.yaml:2:", "count"},
        {"shot:\n  count: 9\n  radius: 0.2\n  mass: 2\n", "w.yaml:2:", "at most 8"},
        {"shot:\n  speed: 50\n  return: true\n", "w.yaml:2:", "that returns"},
        {"shot:\n  range: 30\n  speed: 20\n  gravity: 2\n", "w.yaml:2:", "beyond"},
        {"extends: catapult_arm\nshot: {gravity: 0}\n", "w.yaml:2:", "arm that hurls"},
        {"extends: catapult_arm\nshot: {return: true}\n", "w.yaml:2:", "cannot return"},
        {"swings:\n- {name: a}\n- {then: b}\n", "w.yaml:3:", "the name 'b'"},
        {"swings:\n- {name: a}\n- {name: a}\n", "w.yaml:3:", "earlier swing"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Arena arena = {0};
        Errors errors = {0};
        assert_null(parse(cases[i].text, &arena, &errors));
        const char *message = errors.messages.items[0];
        if (!strstr(message, cases[i].line) || !strstr(message, cases[i].cause))
            fail_msg("case %d: %s", i, message);
        errors_free(&errors);
        arena_free(&arena);
    }
}

static void keys_that_do_nothing_get_one_warning(void **state) {
    (void)state;
    static const struct {
        const char *text, *warning;
    } cases[] = {
        {"width: 1", "width means nothing"},
        {"reload: ramrod", "reload means nothing without a shot"},
        {"{extends: shield, cooldown: 2}", "cooldown means nothing to a shield without swings"},
        {"{extends: shield, swings: [{style: cut}]}", "style: cut means nothing"},
        {"{extends: shield, swings: [{reversed: true}]}", "reversed means nothing"},
        {"{extends: shield, swings: [{from: 30}]}", "from means nothing to a shield's bash"},
        {"{extends: shield, swings: [{curve: [[0, 0], [0.2, -9], [0.3, 1], [0.4, 0]]}]}",
         "too weak"},
        {"{extends: horns, hold: {at: [0, 0, 0]}}", "hold.at means nothing"},
        {"{extends: bow, couch: 3}", "couch means nothing to a ranged weapon"},
        {"{extends: bow, swings: [{}]}", "swings means nothing"},
        {"{extends: javelin, shot: {draw: 2}}", "draw means nothing to a throw"},
        {"{extends: javelin, swings: [{multiplier: 2}]}", "multiplier means nothing to a throw"},
        {"{extends: catapult_arm, shot: {count: 2, interval: 1}}", "interval means nothing"},
        {"{extends: boulder, shot: {sticks: true}}", "sticks means nothing"},
        {"{extends: boulder, shot: {fuse: 1}}", "fuse means nothing without a blast"},
        {"shot: {bowls: true}", "bowls means nothing"},
        {"shot: {fan: 20}", "fan means nothing without a count"},
        {"shot: {rebound: 0.5}", "rebound means nothing"},
        {"shot: {curve: 10}", "curve means nothing"},
        {"shot: {return: true, gravity: 2}", "gravity means nothing"},
        {"shot: {linger: 2}", "linger means nothing"},
        {"shot: {spin_axis: roll}", "spin_axis means nothing"},
        {"swings: [{style: thrust, arc: 90}]", "arc means nothing to a thrust"},
        {"swings: [{link: 1}]", "link means nothing"},
        {"swings: [{launch: none}]", "launch: none means nothing"},
        {"{cooldown: 1, swings: [{cooldown: 2}]}", "every swing has its own"},
        {"swings: [{}, {name: a, then: a}]", NULL},
        {"{extends: shield, swings: [{style: thrust}], cooldown: 2}", NULL},
        {"{extends: bow, shot: {release: throw}}", NULL},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Arena arena = {0};
        Errors errors = {0};
        assert_non_null(parse(cases[i].text, &arena, &errors));
        const char *first = errors.warnings.count ? errors.warnings.items[0] : "none";
        if (errors.warnings.count != (cases[i].warning != NULL) ||
            (cases[i].warning && !strstr(first, cases[i].warning)))
            fail_msg("%s: %d warnings: %s", cases[i].text, errors.warnings.count, first);
        errors_free(&errors);
        arena_free(&arena);
    }
    Arena arena = {0};
    Errors errors = {0};
    assert_non_null(parse("swings: [{}, {name: a, then: b}, {name: b, then: a}]", &arena, &errors));
    assert_int_equal(errors.warnings.count, 2);
    assert_non_null(strstr(errors.warnings.items[0], "'a' is never made"));
    errors_free(&errors);
    arena_free(&arena);
}

static void a_weapon_of_a_line_or_two_fights(void **state) {
    (void)state;
    static const char *const weapons[] = {
        "weapon: {length: 1.2}",
        "weapon: {length: 0.25, edged: true}",
        "weapon: {length: 2, swings: [{style: thrust}]}",
        "weapon: {length: 0.5, chain: {}}",
        "weapon: {extends: sword, length: 1.6, mass: 6}",
        "weapon: {shot: {speed: 40}}",
        "weapon: {shot: {release: throw, speed: 15, mass: 5, radius: 0.2}}"};
    for (int i = 0; i < COUNT_OF(weapons); i++) {
        Tally tally = bout_tally((BoutDef){.attacker = weapons[i], .distance = 4}, 1, 6);
        if (tally.landed < 2) fail_msg("%s landed %d", weapons[i], tally.landed);
    }
}

static float look_top(const WeaponDef *def) {
    float top = 0;
    for (int i = 0; i < def->look.count; i++)
        top = maxf(top, def->look.items[i].at.z + def->look.items[i].size.z / 2);
    return top;
}

static void a_look_follows_the_length(void **state) {
    (void)state;
    static const char *const texts[] = {"extends: sword\nlength: 1.8\n", "length: 1.8\n"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Arena arena = {0};
        const WeaponDef *def = parse(texts[i], &arena, &(Errors){0});
        assert_near(look_top(def), def->tip.z, 0.06);
        arena_free(&arena);
    }
}

static void zones_run_from_the_tip(void **state) {
    (void)state;
    assert_near(weapon_def_multiplier(bout_weapon_def("spear"), 0.19f), 10, 0);
    assert_near(weapon_def_multiplier(bout_weapon_def("spear"), 0.21f), 0.5, 0);
    assert_near(weapon_def_multiplier(bout_weapon_def("sword"), 0.5f), 5, 0);
    assert_near(weapon_def_multiplier(bout_weapon_def("club"), 0), 1, 0);
}

static void shipped_weapons_have_their_energies(void **state) {
    (void)state;
    static const struct {
        const char *id;
        float joules;
    } wanted[] = {
        {"halberd", 120}, {"greatsword", 70}, {"sword", 30}, {"dagger", 20}, {"mail_breaker", 20}};
    const float muscle = 5 * 1.7f;
    for (int i = 0; i < COUNT_OF(wanted); i++) {
        const WeaponDef *def = bout_weapon_def(wanted[i].id);
        float striking = 0.1f * muscle + def->mass * (1 + def->damage_def.balance * def->length);
        assert_near(2 * muscle * striking, wanted[i].joules, 0.2f * wanted[i].joules);
    }
    Hit arrow = bout_tally((BoutDef){.attacker = "weapon: bow", .distance = 8}, 1, 5).last;
    assert_near(arrow.mass * arrow.speed * arrow.speed / 2, 80, 16);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(malformed_blocks_name_their_line_and_cause),
        cmocka_unit_test(keys_that_do_nothing_get_one_warning),
        cmocka_unit_test(a_weapon_of_a_line_or_two_fights),
        cmocka_unit_test(a_look_follows_the_length),
        cmocka_unit_test(zones_run_from_the_tip),
        cmocka_unit_test(shipped_weapons_have_their_energies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

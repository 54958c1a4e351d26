// Nothing acts through a wall: no blow, shot, blast, summons or other power. Each scene is also
// fought with its wall gone or low, so that it is the wall that is seen to make the difference.
#include "tests/support/fight.h"

#include <stdio.h>
#include <string.h>

#define HIGH_WALL "things: [{kind: wall, at: [0, 0], size: [0.1, 60, 30]}]\n"
#define LOW_WALL "things: [{kind: wall, at: [0, 0], size: [0.1, 60, 1.3]}]\n"
#define CRATE "things: [{kind: crate, at: [0, 0], size: [1, 4, 4]}]\n"
#define NO_WALL ""
#define DUMMY "{health: 100000}"

static int hits_on(const Fight *fight, int victim, const char *weapon) {
    int count = 0;
    for (int i = 0; i < fight->events.count; i++) {
        const Event *event = &fight->events.items[i];
        count += event->type == EVENT_HIT && event->unit == victim && event->other != NO_OWNER &&
                 (!weapon || strcmp(event->name, weapon) == 0);
    }
    return count;
}

static void horns_land_only_once_round_the_wall(void **state) {
    (void)state;
    Fight *fight = fight_scene("tactics/horns-through-wall");
    for (int seed = 1; seed <= check_cases(2, 20); seed++) {
        fight_start(fight, seed);
        while (fight_tick(fight) && hits_on(fight, 1, NULL) == 0) {
        }
        Vec3 head = fight_point(fight, 0, "head");
        assert_at_least(hits_on(fight, 1, NULL), 1);
        assert_true(head.x > 0 || fabsf(head.y) > 6);
    }
    fight_end(fight);
}

// A player drives `unit` at the wall and attacks without rest. Returns the hits on the dummy.
static int batter(const char *setting, const char *unit, float from, int seed) {
    Fight *fight = fight_parse("%steams: [{units: [{unit: %s, at: [%g, 0]}]},"
                               "{units: [{unit: " DUMMY ", at: [0.4, 0], order: idle}]}]",
                               setting, unit, (double)-from);
    fight_start(fight, seed);
    for (int tick = 0; tick < 5 * TICKS_PER_SECOND && hits_on(fight, 1, NULL) == 0; tick++) {
        Intent intent = {
            .move = V3_X, .aiming = true, .aim = fight_point(fight, 1, "torso"), .attack = true};
        fight_control(fight, 0, &intent);
        fight_tick(fight);
    }
    int hits = hits_on(fight, 1, NULL);
    fight_end(fight);
    return hits;
}

static void no_weapon_lands_through_a_thin_wall(void **state) {
    (void)state;
    static const struct {
        const char *unit;
        float from;
    } cases[] = {
        {"{extends: mammoth, crew: []}", 3.2f},
        {"{weapon: {extends: horns, mount: {part: torso, at: [1, 0, 0]}}}", 1},
        {"{weapon: {extends: musket, mount: {part: torso, at: [0.6, 0, 0]}}}", 0.4f},
        {"spearman", 0.9f},
        {"flailman", 0.7f},
        {"reed_chucker", 0.35f},
        {"bombardier", 0.35f},
        {"rock_auntie", 0.5f},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        for (int seed = 1; seed <= check_cases(1, 10); seed++) {
            if (batter(HIGH_WALL, cases[i].unit, cases[i].from, seed) > 0)
                fail_msg("%s lands through the wall", cases[i].unit);
            if (seed == 1 && batter(NO_WALL, cases[i].unit, cases[i].from + 2, seed) == 0)
                fail_msg("%s does not land in the open", cases[i].unit);
        }
}

static void no_unit_of_the_roster_lands_through_a_thin_wall(void **state) {
    (void)state;
    int count = catalog_count(fight_catalog(), &unit_schema);
    for (int i = 0; i < count; i += check_cases(16, 1)) {
        const UnitDef *def = catalog_at(fight_catalog(), &unit_schema, i);
        for (int seed = 1; seed <= check_cases(1, 4); seed++)
            if (batter(HIGH_WALL, def->info.id, unit_def_radius(def) * (float)(1 + seed), seed) > 0)
                fail_msg("%s lands through the wall with seed %d", def->info.id, seed);
    }
}

static void a_wall_stops_a_blow_without_blade_physics(void **state) {
    (void)state;
#define BY_RULE "rules: {extends: classic, blade_physics: false}\n"
    for (int seed = 1; seed <= check_cases(2, 10); seed++) {
        assert_int_equal(batter(BY_RULE HIGH_WALL, "spearman", 1.2f, seed), 0);
        assert_int_equal(batter(BY_RULE LOW_WALL, "spearman", 1.2f, seed), 1);
    }
}

static void a_shove_spares_who_is_behind_a_wall(void **state) {
    (void)state;
    Fight *fight = fight_scene("tactics/knockback-through-wall");
    for (int seed = 1; seed <= check_cases(3, 20); seed++) {
        fight_run(fight_start(fight, seed), 5);
        assert_int_equal(fight_count(fight, EVENT_LAUNCH, 1), 0);
        assert_at_most(v3_length(v3_flat(v3_sub(fight_point(fight, 1, "com"), V3_X))), 1);
        assert_at_least(fight_count(fight, EVENT_LAUNCH, 2), 1);
    }
    fight_end(fight);
}

static bool is_touched(const Fight *fight, int id) {
    return fight_unit(fight, id)->statuses.count > 0 || fight_count(fight, EVENT_LAUNCH, id) > 0 ||
           fight_unit(fight, id)->condition.health != 5000;
}

// Unit 0 has a power. Unit 1 is in the open, and unit 2, which is nearer, stands as `place` says.
// Returns whether the power touches unit 2.
static bool touches(const char *setting, const char *place, const char *ability, int seed) {
    bool friendly = strstr(ability, "heal") || strstr(ability, "hover");
    Fight *fight = fight_parse(
        "%stime_limit: 9\nteams: [{units: [{unit: {mass: 150, abilities: [%s]},"
        " at: [-1, 0], order: hold}%s{unit: {health: 9000}, at: [-3.6, 0], order: idle},"
        "{unit: {health: 9000}, %s, order: idle}]}]",
        setting, ability, friendly ? "," : "]}, {units: [", place);
    Unit *units = battle_tamper(fight_start(fight, seed)->battle)->units.items;
    units[1].condition.health = units[2].condition.health = 5000;
    if (strstr(ability, "death")) units[0].condition.doom = "test";
    bool touched = false, works = false;
    for (int tick = 0; tick < 3 * TICKS_PER_SECOND / 2; tick++) {
        fight_tick(fight);
        works |= is_touched(fight, 1);
        touched |= is_touched(fight, 2);
    }
    if (!touched && !works) fail_msg("%s does nothing in the open", ability);
    fight_end(fight);
    return touched;
}

static void scenery_stops_every_power(void **state) {
    (void)state;
    static const char *const abilities[] = {
        "{effect: heal, radius: 6}",
        "{effect: heal, target: friend, range: 6}",
        "{effect: hover, radius: 6}",
        "{effect: aura, radius: 6, haste: 0.5}",
        "{effect: burn, radius: 6}",
        "{effect: freeze, target: enemy, range: 6}",
        "{effect: freeze, target: enemy, range: 6, radius: 6}",
        "{effect: knock_back, radius: 6}",
        "{effect: throw, target: enemy, range: 6}",
        "{effect: explode, radius: 6, amount: 2}",
        "{trigger: death, effect: freeze, radius: 6}",
    };
    const char *floor = "things: [{kind: platform, at: [-1, 0], size: [3, 3, 0.2], height: 2.4}]\n";
    for (int i = 0; i < COUNT_OF(abilities); i++)
        for (int seed = 1; seed <= check_cases(1, 10); seed++) {
            const char *ability = abilities[i];
            if (touches(HIGH_WALL, "at: [1, 0]", ability, seed)) fail_msg("wall: %s", ability);
            if (touches(CRATE, "at: [1.2, 0]", ability, seed)) fail_msg("crate: %s", ability);
            if (touches(floor, "at: [-1, 0], height: 2.6", ability, seed))
                fail_msg("ceiling: %s", ability);
            if (!touches(LOW_WALL, "at: [0.5, 0]", ability, seed))
                fail_msg("low wall: %s", ability);
        }
}

static void a_ridge_stops_a_blast(void **state) {
    (void)state;
    for (int height = 0; height <= 6; height += 6) {
        Fight *fight = fight_parse("map: {size: [40, 40], ground: {cell: 0.5, patches: [{size: [1, "
                                   "30], edge: 1, height: %d}]}}\n"
                                   "teams: [{units: [{unit: {abilities: [{effect: explode, radius: "
                                   "12}]}, at: [-3, 0], order: hold}]},"
                                   "        {units: [{unit: " DUMMY ", at: [3, 0], order: idle}]}]",
                                   height);
        fight_run(fight_start(fight, 1), 1);
        assert_int_equal(fight_count(fight, EVENT_BLAST, 0), 1);
        assert_int_equal(hits_on(fight, 1, "explode"), height == 0);
        fight_end(fight);
    }
}

static void a_lob_takes_its_frost_over_a_wall_but_none_comes_back(void **state) {
    (void)state;
    Fight *fight = fight_parse(
        "things: [{kind: wall, at: [0, 0], size: [0.2, 60, 2.5]}]\n"
        "teams: [{units: [{unit: snowballer, at: [-5, 0], order: hold}]},"
        " {units: [{unit: {health: 9000, scale: 1.2, abilities: [{trigger: hurt, target: enemy,"
        "  effect: burn}]}, at: [5, 0], order: idle}]}]");
    for (int seed = 1; seed <= check_cases(2, 10); seed++) {
        fight_start(fight, seed);
        while (hits_on(fight, 1, NULL) == 0)
            assert_true(fight_tick(fight));
        fight_tick(fight);
        assert_true(status_has(&fight_unit(fight, 1)->statuses, STATUS_FROZEN));
        assert_false(status_has(&fight_unit(fight, 0)->statuses, STATUS_BURNING));
    }
    fight_end(fight);
}

static void a_deflector_does_not_reach_through_a_wall(void **state) {
    (void)state;
    static const char *const walls[] = {NO_WALL, HIGH_WALL};
    for (int walled = 0; walled < COUNT_OF(walls); walled++) {
        Fight *fight = fight_parse("%steams: [{units: [{unit: archer, at: [-5, 0]}]},"
                                   "{units: [{unit: {weapon: katana, deflect: {radius: 1.5}}, at: "
                                   "[0.4, 0], order: hold}]}]",
                                   walls[walled]);
        fight_start(fight, 1);
        for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++) {
            fight_control(fight, 0,
                          &(Intent){.aiming = true, .aim = v3(-0.2f, 0, 1.2f), .attack = true});
            fight_tick(fight);
        }
        assert_at_least(fight_count(fight, EVENT_SHOT, 0), 1);
        assert_int_equal(fight_count(fight, EVENT_DEFLECT, 1) > 0, !walled);
        fight_end(fight);
    }
}

// Runs until `wanted` units have been summoned, each with its feet within a box.
static void expect_summons(Fight *fight, int seed, int wanted, Vec3 low, Vec3 high) {
    int placed = fight_start(fight, seed)->field->units.count;
    for (int seen = placed; seen < placed + wanted;) {
        if (!fight_tick(fight)) fail_msg("only %d appeared", seen - placed);
        for (; seen < fight->field->units.count; seen++) {
            Vec3 feet = unit_footing(unit_mover(fight->field, fight_unit(fight, seen)));
            for (int axis = 0; axis < 3; axis++)
                assert_between(feet.raw[axis], low.raw[axis], high.raw[axis]);
        }
    }
}

static void summons_stay_on_their_side_of_a_wall(void **state) {
    (void)state;
    Fight *fight = fight_scene("tactics/summon-through-wall");
    for (int seed = 1; seed <= check_cases(2, 20); seed++)
        expect_summons(fight, seed, check_cases(8, 12), v3(-6, -6, -0.3f), v3(-0.25f, 6, 0.3f));
    fight_end(fight);
}

static void summons_find_room_wherever_they_are_called(void **state) {
    (void)state;
    static const struct {
        const char *setting, *place, *unit;
        Vec3 low, high;
    } cases[] = {
        {"things: [{kind: wall, at: [0, 0], size: [0.6, 30, 0.5]}]",
         "at: [-0.8, 0]",
         "rattler",
         {{-9, -9, -0.3f}},
         {{-0.4f, 9, 0.3f}}},
        {HIGH_WALL, "at: [-0.5, 0]", "lancer", {{-20, -20, -0.5f}}, {{-0.5f, 20, 0.5f}}},
        {"things: [{kind: platform, at: [0, 0], size: [5, 5, 0.3], height: 3}]",
         "at: [2, 2], height: 3.3",
         "rattler",
         {{-2.5f, -2.5f, 3}},
         {{2.5f, 2.5f, 3.6f}}},
        {"things: [{kind: wall, at: [0, 0.7], size: [30, 0.2, 3]},"
         "         {kind: wall, at: [0, -0.7], size: [30, 0.2, 3]}]",
         "at: [0, 0]",
         "rattler",
         {{-9, -0.5f, -0.3f}},
         {{9, 0.5f, 0.3f}}},
        {"map: islands", "at: [-5.6, 0]", "rattler", {{-15, -9, -0.3f}}, {{-5, 9, 0.3f}}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Fight *fight =
            fight_parse("%s\ntime_limit: 2\nteams: [{units: [{%s, order: hold, unit: "
                        "{abilities: [{effect: summon, unit: %s, count: 8, limit: 8}]}}]}]",
                        cases[i].setting, cases[i].place, cases[i].unit);
        for (int seed = 1; seed <= check_cases(2, 10); seed++)
            expect_summons(fight, seed, 8, cases[i].low, cases[i].high);
        fight_end(fight);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(horns_land_only_once_round_the_wall),
        cmocka_unit_test(no_weapon_lands_through_a_thin_wall),
        cmocka_unit_test(no_unit_of_the_roster_lands_through_a_thin_wall),
        cmocka_unit_test(a_wall_stops_a_blow_without_blade_physics),
        cmocka_unit_test(a_shove_spares_who_is_behind_a_wall),
        cmocka_unit_test(scenery_stops_every_power),
        cmocka_unit_test(a_ridge_stops_a_blast),
        cmocka_unit_test(a_lob_takes_its_frost_over_a_wall_but_none_comes_back),
        cmocka_unit_test(a_deflector_does_not_reach_through_a_wall),
        cmocka_unit_test(summons_stay_on_their_side_of_a_wall),
        cmocka_unit_test(summons_find_room_wherever_they_are_called),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The limits of a battle: what is refused, and what is held back in mid-battle.
#include "sim/report.h"
#include "tests/support/fight.h"
#include "tests/support/scratch.h"

#include <string.h>

#define DUEL                                                                                       \
    "teams: [{units: [{unit: clubman, at: [-5, 0]}]}, {units: [{unit: clubman, at: [5, 0]}]}]\n"

static const char *repeated(const char *text, int times) {
    size_t length = strlen(text);
    char *all = ARENA_NEW(scratch_arena(), char, length *(size_t)times + 1);
    for (int i = 0; i < times; i++)
        memcpy(all + length * (size_t)i, text, length + 1);
    return all;
}

static const BattleDef *parse(const char *start, const char *item, int times, const char *end) {
    const char *text = arena_printf(scratch_arena(), "%s%s%s", start, repeated(item, times), end);
    return battle_def_parse(fight_catalog(), "battle.yaml", text, scratch_arena(),
                            scratch_errors());
}

// A list of `most` items is taken, and one of more is refused with `message`.
static void assert_limit(const char *start, const char *item, int most, const char *end,
                         const char *message) {
    if (!parse(start, item, most, end)) fail_msg("%s", scratch_take_errors());
    if (parse(start, item, most + 1, end)) fail_msg("accepted: %d of %s", most + 1, item);
    assert_contains(scratch_take_errors(), message);
}

static void things_may_cover_only_so_much(void **state) {
    (void)state;
    const char *slab = "{kind: platform, size: [1000, 1000, 1], height: 5},";
    assert_limit(DUEL "map: {size: [500, 500]}\nthings: [", slab, 12, "]",
                 "cover 3250000 m² in all, with each counted even where they overlap; the limit on "
                 "a map of this size is 3000000 m²");
    assert_limit(DUEL "map: {size: [1000, 1000], things: [", slab, 1, "]}", "is 1000000 m²");
    // A map's things count with the battle's, and a thin wall as 4 m thick.
    assert_limit(DUEL "map: {size: [1000, 1000], things: [{kind: area, size: [1000, 960, 1]}]}\n"
                      "things: [",
                 "{kind: wall, size: [0.1, 1000, 1]},", 10, "]", "cover 1004000 m²");
}

static void platforms_one_over_another_keep_their_lowest_floors(void **state) {
    (void)state;
    assert_null(battle_def_load(fight_catalog(),
                                SOURCE_DIR "/tests/faults/limits/stacked-platforms.yaml",
                                scratch_arena(), scratch_errors()));
    assert_contains(scratch_take_errors(), "cover 32000000 m² in all");
    Fight *fight = fight_parse(DUEL "map: {size: [12, 4], things: [{kind: platform, height: 3,\n"
                                    "  size: [1000, 1000, 0.1], count: 200, step: [0, 0, 0.95]}]}");
    const MapDef *map = fight->def->map.def;
    Footprint prints[200];
    for (int i = 0; i < COUNT_OF(prints); i++)
        prints[i * 7 % COUNT_OF(prints)] = map->footprints[i];
    float floors[MAP_MAX_FLOORS];
    assert_int_equal(map_floors(map, prints, COUNT_OF(prints), V3_ZERO, 0, 1, floors), 2);
    assert_near(floors[0], 0, 0);
    assert_near(floors[1], 3.1 + 199 * 0.95, 0.001);
    assert_int_equal(map_floors(map, prints, COUNT_OF(prints), V3_ZERO, 0, 0.8f, floors), 4);
    assert_near(floors[3], 3.1 + 2 * 0.95, 0.001);
    assert_true(fight_tick(fight_start(fight, 1)));
    assert_at_most(fight_point(fight, 0, "head").z, 2);
    fight_end(fight);
}

static void plantings_may_ask_for_only_so_many_models(void **state) {
    (void)state;
    assert_limit(DUEL "definitions: {decor: [{id: bare}]}\nmap: {decor: [",
                 "{model: bare, count: 1000, area: [9, 9], mirror: xy},", 25, "]}",
                 "asks for 104000 models, with their copies and twins; the limit is 100000");
}

#define HOST                                                                                       \
    "map: {size: [400, 400]}\n"                                                                    \
    "teams: [{units: [{unit: clubman, at: [0, 0], count: 20000, group: all}]}]\nscript: ["

static void a_script_may_ask_only_so_much_of_a_tick(void **state) {
    (void)state;
    const char *message = "go through 10020000 units and things in one tick; the limit is 10000000";
    assert_limit(HOST, "{when: {enters: {at: [0, 0]}}, message: Here},", 500, "]", message);
    assert_limit(HOST, "{time: 2, unit: 0, count: 20000, kill: true},", 500, "]", message);
    // What repeats counts in every tick, and the rest each in its own.
    assert_limit(HOST "{time: 1, team: '0', order: hold}, {time: 2, team: '0', order: idle},",
                 "{time: 9, every: 1, times: 2, team: '0', order: hold},", 499, "]", message);
    assert_limit(HOST, "{when: {group: all, dies: true}, message: Gone},", 499, "]", "10000500");
    assert_non_null(parse(HOST, "{when: {unit: 7, dies: true}, message: Gone},", 2000, "]"));
}

static void a_battle_that_has_outgrown_a_sum_is_not_saved(void **state) {
    (void)state;
    BattleDef def = *parse(HOST, "{when: {enters: {at: [0, 0]}}, message: Here},", 500, "]");
    const char *path = "outgrown.yaml";
    PlacementDef *army = def.teams.items[0].units.items;
    army->count++;
    assert_false(battle_def_save(&def, path, scratch_errors()));
    assert_contains(scratch_take_errors(), "cannot write: script: with this cue");
    army->count--;
    def.things = parse(DUEL "map: {size: [10, 10]}\nthings: [",
                       "{kind: area, size: [400, 400, 1]},", 19, "]")
                     ->things;
    assert_false(battle_def_save(&def, path, scratch_errors()));
    assert_contains(scratch_take_errors(), "cannot write: things: the things cover 3040000");
    def.things.count--;
    assert_true(battle_def_save(&def, path, scratch_errors()));
}

static void run_says_what_it_has_held_back(void **state) {
    (void)state;
    scratch_write("flood.yaml", "time_limit: 2\n" DUEL "script: [%s]",
                  repeated("{time: 0, every: 0.017, times: 101, message: A},", 1000));
    assert_contains(scratch_run(0, "fracas run flood.yaml | tail -n 9").out,
                    "At a limit: 1000 more messages and skips are not shown");
    assert_contains(
        scratch_run(0, "fracas run \"$SOURCE/tests/faults/limits/one-spot.yaml\" --seconds 0.02")
            .out,
        "units or props at once were too deep in a pile");
}

static void so_may_commands(void **state) {
    (void)state;
    Fight *fight = fight_parse(DUEL "script: [{time: 200, team: '0', spawn: {unit: clubman, at: "
                                    "[0, 0], count: 19998, spacing: 0.1}}]");
    fight_start(fight, 1);
    for (int i = 0; i < 500; i++)
        fight_command(fight, "{when: {team: '0', dies: true}, message: Gone}");
    int count;
    CueDef again = *battle_commands(fight->battle, &count);
    assert_false(battle_command(fight->battle, &again, scratch_errors()));
    assert_contains(scratch_take_errors(), "10020000 units and things in one tick");
    fight_end(fight);
}

// The flood's callers, in a battle that is all but full of units that have left it.
static void summons_stop_when_the_battle_is_full(void **state) {
    (void)state;
    Fight *fight = fight_scene("../faults/limits/summon-flood");
    for (int team = 0; team < 2; team++) {
        fight->def->teams.items[team].units.items[0].count = 2;
        fight->def->teams.items[team].units.items[0].at.x = team ? 20 : -20;
    }
    fight_start(fight, 1);
    Battlefield *field = battle_tamper(fight->battle);
    while (field->units.count < BATTLE_MAX_UNITS - 20)
        array_push(&field->units, (Unit){.id = field->units.count,
                                         .def = field->units.items[0].def,
                                         .carrier = NO_OWNER,
                                         .rider = NO_OWNER,
                                         .removed = true});
    while (!fight->result->curbed[CURB_SUMMONS] && fight_seconds(fight) < 3)
        fight_tick(fight);
    assert_between(field->units.count, BATTLE_MAX_UNITS - 4, BATTLE_MAX_UNITS);
    json_t *report = report_result(fight->battle, 1);
    assert_at_least(
        json_integer_value(json_object_get(json_object_get(report, "limits"), "summons")), 1);
    json_decref(report);
    fight_end(fight);
}

static void blasts_and_burns_share_a_tick(void **state) {
    (void)state;
    const char *crowd = "teams: [{units: [{unit: clubman, at: [0, 0], count: 50, order: idle}]}]";
    Fight *fight = fight_start(fight_parse("%s", crowd), 1);
    for (int i = 0; i < 400; i++)
        fight_command(fight, "{smite: {at: [0, 0, 1], radius: 20, speed: 0.01}}");
    fight_tick(fight);
    int blasts = fight_count(fight, EVENT_BLAST, NO_OWNER);
    assert_between(blasts, 200, 300);
    assert_int_equal(fight->result->curbed[CURB_BLASTS], 400 - blasts);
    fight_end(fight);
    fight =
        fight_parse("%s\nmap: {things: [{kind: area, size: [20, 20, 2], at: [0, 1], count: 200,\n"
                    "  step: [0.01, 0, 0], mirror: y, hurts: {per_second: 0.01}}]}",
                    crowd);
    fight_run(fight_start(fight, 1), 0.3f);
    assert_between(fight->result->curbed[CURB_BLASTS], 100, 200);
    fight_end(fight);
}

static void the_hand_holds_only_so_many(void **state) {
    (void)state;
    Fight *fight = fight_parse("teams: [{units: [{unit: clubman, at: [0, 0], count: 1030}]}]\n"
                               "script: [{time: 0, team: '0', grab: {to: [0, 0, 9]}}]");
    fight_tick(fight_start(fight, 1));
    assert_int_equal(fight->result->curbed[CURB_GRABS], 6);
    fight_end(fight);
}

static void statuses_bring_only_so_many_abilities(void **state) {
    (void)state;
    const char *gift =
        arena_printf(scratch_arena(), "{effect: status, status: {abilities: [%s]}},",
                     repeated("{trigger: death, effect: heal, target: friend, range: 5},", 8));
    const char *power = arena_printf(
        scratch_arena(), "{trigger: time, target: self, effects: [%s]},", repeated(gift, 6));
    Fight *fight =
        fight_parse("teams: [{units: [{unit: {extends: clubman, abilities: [%s]}, at: [0, 0]}]}]",
                    repeated(power, 3));
    fight_run(fight_start(fight, 1), 0.9f);
    assert_int_equal(fight_unit(fight, 0)->abilities.slots.count, 128);
    assert_at_least(fight->result->curbed[CURB_ABILITIES], 3 + 18 * 8 - 128);
    fight_end(fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(things_may_cover_only_so_much),
        scratch_test(platforms_one_over_another_keep_their_lowest_floors),
        scratch_test(plantings_may_ask_for_only_so_many_models),
        scratch_test(a_script_may_ask_only_so_much_of_a_tick),
        scratch_test(a_battle_that_has_outgrown_a_sum_is_not_saved),
        scratch_test(run_says_what_it_has_held_back),
        scratch_test(so_may_commands),
        scratch_test(summons_stop_when_the_battle_is_full),
        scratch_test(blasts_and_burns_share_a_tick),
        scratch_test(the_hand_holds_only_so_many),
        scratch_test(statuses_bring_only_so_many_abilities),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

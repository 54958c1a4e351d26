// What a player may bring to a match, and the battle that two armies make.
#include "base/files.h"
#include "tests/versus/parties.h"
#include "versus/terms/plain.h"

#include <string.h>

#define TEAMS(red, blue) "teams: [{units: [" red "]}, {units: [" blue "]}]\n"
#define DUEL TEAMS("{unit: clubman, at: [-5, 0]}", "{unit: archer, at: [5, 0]}")

static Army parsed;

// What the guest's terms say against an army; "" if it is lawful.
static const char *verdict(Parties parties, int player, const char *text) {
    bool sound = army_parse(parties.terms[PLAYER_GUEST], player, "army.yaml", text, strlen(text),
                            &parsed, scratch_arena(), scratch_errors());
    const char *said = scratch_take_errors();
    assert_int_equal(sound, !*said);
    return said;
}

#define assert_lawful(parties, player, text) assert_string_equal(verdict(parties, player, text), "")
#define assert_refused(parties, text, part)                                                        \
    assert_contains(verdict(parties, PLAYER_HOST, text), part)

static void check_battle(const char *battle, int ticks) {
    Parties parties = parties_plain(battle);
    parties_check_fight(parties, ticks);
    parties_leave(parties);
}

static int check_folder(const char *folder) {
    int count = 0;
    for (const char **name = folder_list_quietly(folder, scratch_arena()); *name; name++) {
        const char *path = arena_printf(scratch_arena(), "%s/%s", folder, *name);
        const BattleDef *def = path_is_yaml(path) ? parties_battle(fight_catalog(), path) : NULL;
        if (!def || battle_def_sides(def) != PLAYERS) continue;
        if (battle_def_heads(def) > check_cases(200, BATTLE_MAX_UNITS)) continue;
        check_battle(path, battle_def_heads(def) > 200 ? 2 : check_cases(4, 120));
        count++;
    }
    return count;
}

static void every_shipped_battle_goes_as_its_file_does(void **state) {
    (void)state;
    assert_at_least(check_folder(SOURCE_DIR "/data/battles"), check_cases(3, 4));
    if (check_cases(false, true)) assert_at_least(check_folder(SOURCE_DIR "/tests/scenes"), 5);
}

static const char STAGED[] =
    "definitions:\n"
    "  statuses: [{id: sore, tags: [sore]}]\n"
    "  weapons: [{id: club, extends: club, mass: 3}]\n"
    "  things: [{id: keg, kind: crate, breakable: true}]\n"
    "  units:\n"
    "  - {id: horse, extends: horse, mass: 600}\n"
    "  - {id: boss, extends: clubman, weapon: club, health: 900}\n"
    "  - id: pest\n"
    "    abilities: [{effect: status, status: sore, target: enemy, range: 30, cooldown: 0.2}]\n"
    "  - id: other/pest\n"
    "    abilities: [{effect: status, status: sore, target: enemy, range: 30, cooldown: 0.3}]\n"
    "rules: {extends: classic, friendly_fire: true}\n"
    "things: [{thing: keg, at: [0, 6]}, {thing: keg, at: [0, 8]}]\n"
    "teams:\n"
    "- objective: {kind: kill_unit, unit: 6}\n"
    "  units:\n"
    "  - {unit: pest, at: [-4, 0], group: van}\n"
    "  - {unit: other/pest, at: [-4, 2]}\n"
    "  - {unit: {extends: clubman, scale: 1.3}, at: [-6, 3], count: 3}\n"
    "  - {unit: lancer, at: [-9, -4]}\n"
    "- objective: {kind: survive, seconds: 40}\n"
    "  units: [{unit: clubman, at: [2, 0], group: king}, {unit: horse, at: [6, 5]}]\n"
    "- {neutral: hostile, units: [{unit: boss, at: [0, -9], group: wild}]}\n"
    "script:\n"
    "- {time: 0.1, group: van, order: hold, name: halt}\n"
    "- {when: {cue: halt}, message: Halted}\n"
    "- {when: {group: king, dies: true}, message: Fallen}\n"
    "- {time: 0.2, unit: 6, shove: [0, 90, 0]}\n"
    "- {time: 0.3, team: Blue, spawn: {unit: boss, at: [9, 0]}}\n"
    "- {time: 0.4, break: keg}\n"
    "- {time: 0.5, group: wild, order: idle}\n";

static void so_does_one_with_a_script_and_definitions_of_its_own(void **state) {
    (void)state;
    check_battle(STAGED, 90);
    check_battle(TEAMS("{unit: clubman, at: [-5, 0]}", "") "script: [{time: 0, team: Blue, spawn: "
                                                           "{unit: archer, at: [5, 0]}}]",
                 10);
}

static void the_field_keeps_all_that_names_no_army(void **state) {
    (void)state;
    Parties parties = parties_plain(STAGED);
    const BattleDef *field = terms_field(parties.terms[PLAYER_GUEST]);
    const TeamDef *teams = field->teams.items;
    assert_int_equal(teams[0].units.count + teams[1].units.count, 0);
    assert_int_equal(teams[2].units.count, 1);
    assert_int_equal(teams[0].objective.kind, OBJECTIVE_KILL_ALL);
    assert_int_equal(teams[1].objective.kind, OBJECTIVE_SURVIVE);
    assert_int_equal(field->things.count, 2);
    assert_int_equal(field->script.count, 3);
    assert_true(field->script.items[0].has_spawn);
    parties_leave(parties);
}

static void a_battle_lends_only_the_units_of_its_own_armies(void **state) {
    (void)state;
    Parties parties = parties_plain(STAGED);
    assert_lawful(parties, PLAYER_GUEST, "[{unit: pest, at: [5, 0]}, {unit: clubman, at: [8, 0]}]");
    assert_true(parsed.items[1].unit.def->info.shipped);
    assert_lawful(parties, PLAYER_HOST, "[{unit: Horse, at: [-5, 0]}]");
    assert_near(parsed.items[0].unit.def->mass, 600, 0);
    assert_refused(parties, "[{unit: boss, at: [-5, 0]}]", "'boss' is not on the roster");
    assert_refused(parties, "[{unit: engineer, at: [-5, 0]}]", "roster; it has no card");
    parties_leave(parties);
}

static void a_player_keeps_out_of_the_groups_of_others(void **state) {
    (void)state;
    Parties parties = parties_plain(STAGED);
    assert_lawful(parties, PLAYER_HOST,
                  "[{unit: pest, at: [-5, 0], group: van}, {unit: pest, at: [-8, 0], group: my}]");
    assert_refused(parties, "[{unit: pest, at: [-5, 0], group: king}]", "group: the battle's");
    assert_refused(parties, "[{unit: pest, at: [-5, 0], group: wild}]", "group: the battle's");
    parties_leave(parties);
}

static void what_names_a_unit_that_the_armies_lack_is_left_out(void **state) {
    (void)state;
    Parties parties = parties_plain(
        "name: Toss\nteams:\n"
        "- {units: [{unit: clubman, at: [-5, 0]}], objective: {kind: kill_unit, unit: 2}}\n"
        "- {units: [{unit: clubman, at: [5, 0], count: 2, group: mob}]}\n"
        "script: [{time: 1, unit: 1, kill: true}, {time: 1, unit: 2, kill: true, name: fall},"
        " {when: {cue: fall}, message: Oh}, {time: 1, group: mob, order: hold}]");
    const Terms *terms = parties.terms[PLAYER_HOST];
    Army armies[] = {army_suggested(terms, PLAYER_HOST), army_suggested(terms, PLAYER_GUEST)};
    assert_int_equal(army_battle(terms, armies, 0, scratch_arena(), scratch_errors())->script.count,
                     4);
    assert_int_equal(scratch_errors()->warnings.count, 0);
    PlacementDef alone = armies[PLAYER_GUEST].items[0];
    alone.count = 1;
    alone.group = "";
    armies[PLAYER_GUEST].items = &alone;
    const BattleDef *def = army_battle(terms, armies, 0, scratch_arena(), scratch_errors());
    assert_int_equal(def->script.count, 1);
    assert_int_equal(def->teams.items[0].objective.kind, OBJECTIVE_KILL_ALL);
    assert_contains(scratch_errors()->warnings.items[0], "goes without 4 of its cues");
    parties_leave(parties);
}

static void each_fight_has_a_seed_of_its_own(void **state) {
    (void)state;
    Parties parties = parties_plain("seed: 2147483647\n" DUEL);
    const Terms *terms = parties.terms[PLAYER_HOST];
    Army armies[] = {army_suggested(terms, PLAYER_HOST), army_suggested(terms, PLAYER_GUEST)};
    int seeds[3];
    for (int fight = 0; fight < COUNT_OF(seeds); fight++)
        seeds[fight] = army_battle(terms, armies, fight, scratch_arena(), scratch_errors())->seed;
    assert_int_equal(seeds[0], 2147483647);
    assert_true(seeds[1] != seeds[0] && seeds[2] != seeds[0] && seeds[2] != seeds[1]);
    parties_leave(parties);
}

static void check_grounds(const char *battle, float host_x, float guest_x, float width) {
    Parties parties = parties_plain(battle);
    const Terms *terms = parties.terms[PLAYER_GUEST];
    assert_near(terms_ground(terms, PLAYER_HOST).at.x, host_x, 0);
    assert_near(terms_ground(terms, PLAYER_GUEST).at.x, guest_x, 0);
    assert_near(terms_ground(terms, PLAYER_GUEST).size.x, width, 0);
    parties_leave(parties);
}

#define ZONED "map: {zones: [{at: [-30, 0], size: [10, 10]}, {at: [30, 0], size: [10, 10]}]}\n"
#define AT(red, blue)                                                                              \
    TEAMS("{unit: clubman, at: [" #red ", 0]}", "{unit: clubman, at: [" #blue ", 0]}")

static void the_grounds_are_those_that_the_battle_keeps_to(void **state) {
    (void)state;
    check_grounds(ZONED TEAMS("", ""), -30, 30, 10);
    check_grounds("map: {}\n" TEAMS("", ""), -25, 25, 50);
    check_grounds(ZONED AT(-30, 30), -30, 30, 10);
    check_grounds(ZONED AT(30, -30), 30, -30, 10);
    check_grounds(ZONED AT(-30, 5), -25, 25, 50);
    check_grounds(ZONED AT(5, -5), 25, -25, 50);
    check_grounds(ZONED AT(5, 9), 0, 0, 100);
}

static void a_block_that_only_just_fits_is_lawful(void **state) {
    (void)state;
    check_battle("map: {}\n" TEAMS("{unit: clubman, at: [-2, 0], count: 9, columns: 1, spacing: 2}",
                                   "{unit: clubman, at: [0.5, 40]}"),
                 2);
}

static void a_block_does_not_swing_over_the_line_to_face_the_enemy(void **state) {
    (void)state;
    Parties parties = parties_plain("map: {}\n" DUEL);
    Army armies[PLAYERS];
    assert_lawful(parties, PLAYER_HOST, "[{unit: clubman, at: [-2, 0], count: 30, columns: 30}]");
    armies[PLAYER_HOST] = parsed;
    assert_lawful(parties, PLAYER_GUEST, "[{unit: clubman, at: [1, 45]}]");
    armies[PLAYER_GUEST] = parsed;
    const BattleDef *def =
        army_battle(parties.terms[PLAYER_GUEST], armies, 0, scratch_arena(), scratch_errors());
    Spot spots[30];
    placement_spots(def, PLAYER_HOST, def->teams.items[PLAYER_HOST].units.items, spots);
    for (int i = 0; i < COUNT_OF(spots); i++)
        assert_at_most(spots[i].at.x, 0);
    parties_leave(parties);
}

static void an_army_is_held_to_budget_ground_and_roster(void **state) {
    (void)state;
    Customs customs = {.rounds = 1, .factions = {(const char *[]){"bog folk"}, 1}};
    Parties parties = parties_meet("budget: 140\n" DUEL, customs, fight_catalog(), fight_catalog());
    assert_lawful(parties, PLAYER_HOST, "- {unit: clubman, at: [-5, 0], count: 2}");
    assert_refused(parties, "- {unit: clubman, at: [-5, 0], count: 3}",
                   "army.yaml: the army costs 210, which is over the budget of 140");
    assert_refused(parties, "units:\n  - {unit: clubman, at: [5, 0]}",
                   "army.yaml:2:5: at: puts a unit at [5, 0], off the player's ground");
    assert_refused(parties, "- {unit: archer, at: [-5, 0]}",
                   "army.yaml:1:10: unit: 'archer' is not on the roster; the match does not allow "
                   "its faction, 'Tin Crown'");
    assert_refused(parties, "- {unit: clubmen, at: [-5, 0]}", "roster; did you mean 'clubman'?");
    assert_refused(parties, "- {unit: {extends: clubman, cost: 1}, at: [-5, 0]}", "by its id");
    assert_refused(parties, army_text(parties.terms[0], (Army){0}, scratch_arena()), "no units");
    assert_refused(parties, "- {unit: clubman, at: [-5, 0], order: {move_to: [900, 0]}}",
                   "off the map");
    parties_leave(parties);
}

static void an_army_has_half_the_room_unless_the_battle_gives_it_more(void **state) {
    (void)state;
#define WIDE "map: {size: [600, 600]}\n"
#define HORDE(unit, x, count) "{unit: " #unit ", at: [" #x ", 0], count: " #count "}"
    Parties parties = parties_plain(WIDE TEAMS(HORDE({cost : 1000000}, -9, 1), ""));
    assert_lawful(parties, PLAYER_HOST, "- " HORDE(clubman, -150, 10000));
    assert_refused(parties, "- " HORDE(clubman, -150, 10001), "limit is 10000");
    assert_refused(parties, "- " HORDE(lancer, -150, 5001), "has 10002 units");
    assert_refused(parties, "- " HORDE(unit, -150, 4295), "costs 4295000000, which is over");
    parties_leave(parties);
    parties = parties_plain(WIDE TEAMS(HORDE(clubman, -150, 12345), HORDE(clubman, 150, 9)));
    assert_int_equal(battle_def_heads(parties_fight(parties, PLAYER_GUEST)), 12354);
    assert_int_equal(terms_room(parties.terms[PLAYER_GUEST], PLAYER_HOST), 13000);
    assert_int_equal(terms_room(parties.terms[PLAYER_GUEST], PLAYER_GUEST), 7000);
    parties_leave(parties);
}

static void units_neither_float_nor_pile_up_unless_the_battles_own_do(void **state) {
    (void)state;
    const char *high = "- {unit: clubman, at: [-9, 0], height: 6}";
    const char *pile = "- {unit: clubman, at: [-9, 0], count: 4, spacing: 0.1}";
    Parties parties = parties_plain(DUEL "things: [{kind: box, at: [-20, 0], size: [4, 4, 6]}]");
    assert_lawful(parties, PLAYER_HOST, "- {unit: clubman, at: [-20, 0], height: 6}");
    assert_refused(parties, "- {unit: clubman, at: [-20, 0], height: 9}", "height: 9 m is too far");
    assert_refused(parties, high, "height: 6 m is too far");
    assert_refused(parties, pile, "in a pile");
    parties_leave(parties);
    parties =
        parties_plain(TEAMS("", "{unit: clubman, at: [9, 0], height: 5.5, count: 5, spacing: 0}"));
    assert_lawful(parties, PLAYER_HOST, high);
    assert_lawful(parties, PLAYER_HOST, pile);
    parties_leave(parties);
}

static void bad_text_gets_a_few_plain_messages(void **state) {
    (void)state;
    Parties parties = parties_plain(DUEL);
    assert_refused(parties, "", "army.yaml:1:1: the file is empty");
    assert_refused(parties, "definitions: {}\nunits: []", "an army is a list");
    assert_refused(parties, "- {unit: \"a\\e[2J\\u202e\\x9b\", at: [-5, 0]}", "'a?[2J?\?' is not");
    assert_lawful(parties, PLAYER_HOST, "- {unit: clubman, at: [-5, 0], group: \"a\\u2066\\nb\"}");
    assert_string_equal(parsed.items[0].group, "a? b");
    const char *lines[] = {"- {unit: x}\n", "- 7\n", "- {unit: clubman, at: [5, 0]}\n"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        const char *text = "";
        for (int line = 0; line < 300; line++)
            text = arena_printf(scratch_arena(), "%s%s", text, lines[i]);
        scratch_write("many.yaml", "%s", text);
        assert_false(army_load(parties.terms[0], PLAYER_HOST, "many.yaml", &parsed, scratch_arena(),
                               scratch_errors()));
        assert_int_equal(scratch_errors()->messages.count, PLAIN_MOST_MESSAGES + 1);
        assert_contains(scratch_take_errors(), "many.yaml:20:");
    }
    size_t size = ((size_t)ARMY_MOST_MB << 20) + 1;
    assert_refused(parties, memset(arena_alloc(scratch_arena(), size + 1, 1), ' ', size), "4 MB");
    parties_leave(parties);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_shipped_battle_goes_as_its_file_does),
        scratch_test(so_does_one_with_a_script_and_definitions_of_its_own),
        scratch_test(the_field_keeps_all_that_names_no_army),
        scratch_test(a_battle_lends_only_the_units_of_its_own_armies),
        scratch_test(a_player_keeps_out_of_the_groups_of_others),
        scratch_test(what_names_a_unit_that_the_armies_lack_is_left_out),
        scratch_test(each_fight_has_a_seed_of_its_own),
        scratch_test(the_grounds_are_those_that_the_battle_keeps_to),
        scratch_test(a_block_that_only_just_fits_is_lawful),
        scratch_test(a_block_does_not_swing_over_the_line_to_face_the_enemy),
        scratch_test(an_army_is_held_to_budget_ground_and_roster),
        scratch_test(an_army_has_half_the_room_unless_the_battle_gives_it_more),
        scratch_test(units_neither_float_nor_pile_up_unless_the_battles_own_do),
        scratch_test(bad_text_gets_a_few_plain_messages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

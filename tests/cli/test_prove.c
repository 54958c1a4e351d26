// Levels from the command line: run --level, army files and prove.
#include "cli/batch/journal.h"
#include "tests/support/scratch.h"

#include <string.h>

#define ENEMY "{units: [{unit: {extends: clubman, health: 30}, at: [3, 0]}]}"
#define BATTLE "    battle: {map: arena, solver: crowd, time_limit: 15, teams: [{}, " ENEMY "]}\n"
#define LEVEL(id) "  - id: " id "\n    budget: 300\n    roster: [pacifist, champion]\n" BATTLE
#define SOLUTION(unit) "    solution: [{unit: " unit ", at: [-3, 0]}]\n"
#define RUN "fracas run --data mod --level "

static void write_mod(const char *levels) {
    scratch_write("mod/units/pacifist.yaml", "{cost: 100, health: 1}");
    scratch_write("mod/units/champion.yaml", "{extends: swordsman, cost: 100, health: 9000}");
    scratch_write("mod/campaigns/saga.yaml", "levels:\n%s", levels);
}

static const json_t *level_of(const char *json) {
    return json_object_get(scratch_json(json), "level");
}

static void a_level_is_fought_with_its_solution_or_an_army(void **state) {
    (void)state;
    write_mod(LEVEL("easy") SOLUTION("champion"));
    const char *solved = scratch_run(0, RUN "Saga/EASY --json").out;
    assert_int_equal(record_int(level_of(solved), "stars"), 3);
    static const char *const same[] = {
        "- {unit: champion, at: [-3, 0]}", "units:\n- {unit: champion, at: [-3, 0]}",
        "\xef\xbb\xbf    solution:\r\n      - {unit: Champion, at: [-3, 0]}\r\n"};
    for (int i = 0; i < COUNT_OF(same); i++) {
        scratch_write("army.yaml", "%s", same[i]);
        assert_contains(scratch_run(0, RUN "mod/campaigns/saga.yaml/1 --army army.yaml --json").out,
                        record_text(scratch_json(solved), "hash"));
    }
    scratch_write("army.yaml", "- {unit: champion, at: [-3, 0], count: 3}");
    assert_contains(scratch_run(0, RUN "saga/easy --army army.yaml").out,
                    "won, with 300 of 300 spent: 1 of 3 stars");
    scratch_write("army.yaml", "[]");
    assert_contains(scratch_run(0, RUN "saga/easy --army army.yaml").out, "The level is lost");
}

static void an_army_is_held_to_what_a_player_could_place(void **state) {
    (void)state;
    write_mod(LEVEL("easy") "  - {id: open, budget: 900, battle: {teams: [{}, " ENEMY
                            ", {neutral: peaceful, units: [{unit: monk, at: [-20, 9]}]}"
                            "]}}\n");
    static const char *const armies[][3] = {
        {"easy", "- {unit: champion, at: [-4, 0], count: 4}",
         "costs 400, which is over the budget"},
        {"easy", "\n- {unit: monk, at: [-3, 0]}",
         "army.yaml:2:3: unit: this 'monk' cannot be hired"},
        {"easy", "- {unit: {extends: champion, cost: 1}, at: [-3, 0]}", "not define one"},
        {"easy", "- {unit: champion, at: [2, 0]}", "where x is in -8.5..-1"},
        {"easy", "- {unit: champion, at: [-3, 0], order: {move_to: [999, 0]}}", "off the map"},
        {"easy", "- {unit: champion}", "at: is missing"},
        {"easy", "{unit: champion, at: [-3, 0]}", "an army is a list"},
        {"open", "- {unit: horse, at: [-3, 0]}", "it has no card"},
        {"open", "- {unit: monk, at: [9, 0]}", "off the player's ground"},
    };
    for (int i = 0; i < COUNT_OF(armies); i++) {
        scratch_write("army.yaml", "%s", armies[i][1]);
        assert_contains(scratch_run(2, RUN "saga/%s --army army.yaml", armies[i][0]).err,
                        armies[i][2]);
    }
    static const char *const lines[][2] = {
        {"--level saga", "as in saga/easy"},
        {"--level sago/easy", "did you mean 'saga'?"},
        {"--level saga/eazy", "did you mean 'easy'?"},
        {"--level saga/3", "no such level among its 2"},
        {"--level saga/easy", "has no solution"},
        {"--level saga/easy demo", "not both"},
        {"demo --army army.yaml", "--army needs --level"},
    };
    for (int i = 0; i < COUNT_OF(lines); i++)
        assert_contains(scratch_run(2, "fracas run --data mod %s", lines[i][0]).err, lines[i][1]);
}

static void a_proof_fails_for_a_level_that_is_lost_or_unsolved(void **state) {
    (void)state;
    write_mod(LEVEL("easy") SOLUTION("champion") LEVEL("hard") SOLUTION("pacifist") LEVEL("new"));
    const json_t *levels = json_object_get(
        scratch_json(scratch_run(1, "fracas prove mod --seeds 3 --json").out), "levels");
    static const char *const verdicts[] = {"won", "lost", "unsolved"};
    assert_int_equal(json_array_size(levels), COUNT_OF(verdicts));
    for (size_t i = 0; i < COUNT_OF(verdicts); i++)
        assert_string_equal(record_text(json_array_get(levels, i), "verdict"), verdicts[i]);
    const json_t *fight = json_array_get(json_object_get(json_array_get(levels, 0), "fights"), 2);
    assert_near(
        record_number(scratch_json(scratch_run(0, RUN "saga/easy --seed 3 --json").out), "seconds"),
        record_number(fight, "seconds"), 0);
    assert_contains(scratch_run(0, "fracas prove mod saga/easy --seeds 1").out, "1 of 1 levels");
    assert_contains(scratch_run(1, "fracas prove mod saga/new").out, "has no solution");
    assert_contains(scratch_run(2, "fracas check mod").err, "fracas prove --search");
    assert_contains(scratch_run(2, "fracas prove mod --wins 6").err, "more than the 5 --seeds");
    write_mod("  - {id: allied, budget: 500, solution: [], battle: demo}\n");
    assert_contains(scratch_run(1, "fracas prove mod").out, "has no solution");
    assert_contains(scratch_run(2, "rm -r mod/campaigns; fracas prove mod").err,
                    "has no campaigns");
}

static void a_search_finds_a_solution_to_paste(void **state) {
    (void)state;
    write_mod(LEVEL("new"));
    const char *search = "fracas prove mod --seeds 2 --search --tries 4";
    const char *printed = scratch_run(1, "%s --jobs 1", search).out;
    assert_string_equal(scratch_run(1, "%s --jobs 3", search).out, printed);
    scratch_write("printed", "%s", printed);
    scratch_run(
        0, "set -e; grep '^    ' printed >>mod/campaigns/saga.yaml; fracas check mod --strict");
    const json_t *proof = scratch_json(scratch_run(0, "fracas prove mod --seeds 2 --json").out);
    assert_at_most(record_int(json_array_get(json_object_get(proof, "levels"), 0), "par"), 200);
    write_mod("  - id: new\n    budget: 100\n    roster: [pacifist]\n" BATTLE);
    assert_contains(scratch_run(1, "%s", search).out, "None of 4 armies won enough");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_level_is_fought_with_its_solution_or_an_army),
        scratch_test(an_army_is_held_to_what_a_player_could_place),
        scratch_test(a_proof_fails_for_a_level_that_is_lost_or_unsolved),
        scratch_test(a_search_finds_a_solution_to_paste),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

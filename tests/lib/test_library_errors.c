// The public header, misused.
#include "tests/lib/duel.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#define assert_refused(succeeded, part)                                                            \
    (assert_false(succeeded), assert_contains(fracas_last_error(), part))

static const struct {
    const char *command, *message;
} bad_commands[] = {
    {"{unit: 4, kill: true}", "no unit 4"},
    {"{unit: 2, count: 3, kill: true}", "no unit 4"},
    {"{unit: -1, kill: true}", "unit"},
    {"{unit: 0, count: -1, kill: true}", "count"},
    {"{unit: 0, shove: [NaN, 0, 0]}", "NaN"},
    {"{unit: 0, shove: [.nan, 0, 0]}", ".nan"},
    {"{unit: 0, control: {move: [1e999, 0]}}", "1e999"},
    {"{unit: 0, order: {move_to: [9000, 0]}}", "off the map"},
    {"{team: Mauve, spawn: {unit: {extends: clubman}, at: [0, 0]}}", "Mauve"},
    {"{when: {team: Mauve, alive_below: 1}, message: Kept for nothing}", "Mauve"},
    {"{unit: 0, shoev: [1, 0, 0]}", "did you mean 'shove'"},
    {"{unit: 0", "command:"},
    {"", "empty"},
    {NULL, "NULL"},
};

static void test_bad_calls_leave_a_battle_as_it_was(void **state) {
    (void)state;
    FracasBattle battle = duel_create(1);
    for (int i = 0; i < COUNT_OF(bad_commands); i++) {
        assert_refused(fracas_battle_command(battle, bad_commands[i].command),
                       bad_commands[i].message);
        assert_true(fracas_battle_step(battle, 5));
    }
    assert_refused(fracas_battle_step(battle, -1), "negative");
    assert_refused(fracas_battle_save(battle, "no/such/folder.yaml"), "cannot write");
    assert_refused(fracas_battle_save(battle, "fight.replay"), "must end in .yaml");
    assert_refused(fracas_battle_save(battle, NULL), "NULL");
    assert_refused(fracas_battle_map_size(battle, NULL), "NULL");
    assert_int_equal(duel_finish(battle, 60),
                     duel_finish(duel_create(1), 5 * COUNT_OF(bad_commands) + 60));
}

static uint64_t create_from(const char *source) {
    FracasBattleDef def = fracas_default_battle_def();
    def.source = source;
    return fracas_battle_create(duel_catalog(), &def).id;
}

static uint64_t create_catalog(const char *mod) {
    FracasCatalogDef def = fracas_default_catalog_def();
    def.mods = &mod;
    def.mod_count = 1;
    return fracas_catalog_create(&def).id;
}

static void assert_the_command_says_so(const char *arguments) {
    assert_string_equal(arena_printf(scratch_arena(), "%s\n", fracas_last_error()),
                        scratch_run(2, "fracas run %s", arguments).err);
}

static void write_bad_files(void) {
    scratch_write("bad.yaml", "seed: .nan\nteams: [{units: [{unit: swordman, at: [0, 0]}]}]\n");
    scratch_write("mod/units/ogre.yaml", "{extends: clubman, mass: -5}");
}

static void test_bad_files_get_the_commands_messages(void **state) {
    (void)state;
    write_bad_files();
    const char *const sources[] = {"bad.yaml", "missing.yaml", "dmeo", "mod/"};
    for (int i = 0; i < COUNT_OF(sources); i++) {
        assert_false(create_from(sources[i]));
        assert_the_command_says_so(sources[i]);
    }
    assert_false(create_catalog("mod"));
    assert_the_command_says_so("demo --data mod");
    assert_false(create_catalog("nowhere"));
    assert_the_command_says_so("demo --data nowhere");
}

static void test_errors_are_not_printed(void **state) {
    (void)state;
    write_bad_files();
    FracasBattle battle = duel_create(1);
    fflush(NULL);
    int out = dup(STDOUT_FILENO), err = dup(STDERR_FILENO), log = creat("printed", 0600);
    dup2(log, STDOUT_FILENO);
    dup2(log, STDERR_FILENO);
    bool taken = create_from("bad.yaml") || create_catalog("mod");
    for (int i = 0; i < COUNT_OF(bad_commands); i++)
        taken |= fracas_battle_command(battle, bad_commands[i].command);
    fracas_battle_command(battle, "{message: For the window only}");
    fracas_battle_step(battle, 60);
    fracas_battle_destroy(battle);
    fflush(NULL);
    dup2(out, STDOUT_FILENO);
    dup2(err, STDERR_FILENO);
    assert_false(close(out) || close(err) || close(log) || taken);
    assert_string_equal(scratch_read("printed"), "");
}

#define assert_def_refused(member, value, part)                                                    \
    do {                                                                                           \
        FracasBattleDef def = fracas_default_battle_def();                                         \
        def.source = "demo";                                                                       \
        def.member = (value);                                                                      \
        assert_refused(fracas_battle_create(duel_catalog(), &def).id, part);                       \
    } while (0)

static void test_bad_definitions_are_refused(void **state) {
    (void)state;
    assert_def_refused(source, NULL, "needs a source");
    assert_def_refused(seed, -2, "seed");
    assert_def_refused(threads, 0, "threads");
    assert_def_refused(threads, FRACAS_MAX_THREADS + 1, "threads");
    assert_def_refused(solver, "bullet", "no solver 'bullet'");
    assert_def_refused(size, 0, "fracas_default_battle_def");
    assert_def_refused(size, sizeof def + 8, "later libfracas");
    assert_refused(fracas_battle_create(duel_catalog(), NULL).id, "fracas_default_battle_def");
    assert_refused(create_catalog(NULL), "NULL");
    FracasCatalogDef def = fracas_default_catalog_def();
    for (def.mod_count = -1; def.mod_count <= 1; def.mod_count += 2)
        assert_refused(fracas_catalog_create(&def).id, "mods");
}

static void assert_no_such_battle(FracasBattle battle) {
    assert_refused(fracas_battle_step(battle, 1), "no such battle");
    assert_false(fracas_battle_command(battle, "{unit: 0, kill: true}"));
    assert_false(fracas_battle_copy(battle).id);
    assert_false(fracas_battle_save(battle, "saved.yaml"));
    assert_false(fracas_battle_hash(battle));
    assert_false(fracas_battle_map_size(battle, (float[2]){0}));
    assert_int_equal(fracas_battle_units(battle).count, -1);
    assert_int_equal(fracas_battle_events(battle).count, -1);
    assert_null(fracas_battle_events_json(battle));
    assert_int_equal(fracas_battle_result(battle).ticks, -1);
    assert_true(fracas_battle_result(battle).over);
    assert_null(fracas_battle_result_json(battle));
    assert_false(fracas_battle_destroy(battle));
}

static void test_null_stale_and_mistaken_handles_are_refused(void **state) {
    (void)state;
    FracasBattle stale = duel_create(1);
    fracas_battle_destroy(stale);
    FracasBattle heir = duel_create(1); // it takes the other's place
    const uint64_t ids[] = {0, stale.id, duel_catalog().id, 1, UINT64_MAX};
    for (int i = 0; i < COUNT_OF(ids); i++)
        assert_no_such_battle((FracasBattle){ids[i]});
    FracasCatalog catalog = {heir.id};
    FracasBattleDef def = fracas_default_battle_def();
    def.source = "demo";
    assert_refused(fracas_battle_create(catalog, &def).id, "no such catalog");
    assert_int_equal(fracas_catalog_unit_types(catalog).count, -1);
    assert_false(fracas_catalog_destroy(catalog));
    assert_int_equal(duel_finish(heir, 10), duel_finish(duel_create(1), 10));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(test_bad_calls_leave_a_battle_as_it_was),
        scratch_test(test_bad_files_get_the_commands_messages),
        scratch_test(test_errors_are_not_printed),
        scratch_test(test_bad_definitions_are_refused),
        scratch_test(test_null_stale_and_mistaken_handles_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

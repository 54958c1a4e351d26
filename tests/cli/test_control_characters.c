// No text that comes in can act on a terminal, or reorder what stands around it, in any output.
#include "base/files.h"
#include "base/plain.h"
#include "base/save.h"
#include "sim/replay/store.h"
#include "tests/support/fight.h"
#include "tests/support/scratch.h"

#include <string.h>

#define SAMPLE "\"$SOURCE/tests/faults/limits/control-characters.yaml\""
#define CSI "\xc2\x9b"
// By its bytes, or compilers would warn of it in this very file.
static const char OVERRIDE[] = {'\xe2', '\x80', '\xae', 0};

static void assert_harmless(const char *text) {
    const char *const active[] = {"\x1b", "\x7f", CSI, OVERRIDE, "\\u001b", "\\u001B", "\\u009"};
    for (int i = 0; i < COUNT_OF(active); i++)
        if (strstr(text, active[i])) fail_msg("character %d is in: %s", i, text);
}

static Ran harmless(Ran ran) {
    assert_harmless(ran.out);
    assert_harmless(ran.err);
    return ran;
}

static void assert_harmless_files(const char *folder) {
    const char **name = folder_list_quietly(folder, scratch_arena());
    assert_non_null(*name);
    for (; *name; name++)
        assert_harmless(scratch_read(path_join(scratch_arena(), folder, *name)));
}

static void the_sample_is_fought_with_a_warning(void **state) {
    (void)state;
    Ran ran = harmless(scratch_run(0, "fracas run " SAMPLE " --threads 1"));
    assert_contains(ran.out, "Red?31m");
    assert_contains(ran.err, ":5:12: warning: name holds a character that acts on a terminal");
    assert_contains(ran.err, "it is read as 'Blue?'");
    harmless(scratch_run(0, "fracas run " SAMPLE " --threads 1 --json"));
}

static void real_names_stay_whole(void **state) {
    (void)state;
    static const char *const names[] = {
        "الفرسان",
        "אבירים\xe2\x80\x8f!",
        "می\xe2\x80\x8cخواهم",
        "👩\xe2\x80\x8d🚀 ❤\xef\xb8\x8f",
        "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
    };
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_string_equal(plain_text(scratch_arena(), names[i]), names[i]);
        assert_string_equal(plain_id(scratch_arena(), names[i]), names[i]);
        scratch_write("a.yaml", "{time_limit: 0.01, teams: [{name: \"%s\"}]}", names[i]);
        assert_contains(scratch_run(0, "fracas run a.yaml --strict --threads 1").out, names[i]);
    }
    assert_string_equal(plain_text(scratch_arena(), "Blue\xe2\x80\x8f 1 2"), "Blue? 1 2");
}

static void names_that_differ_only_in_them_stay_apart(void **state) {
    (void)state;
    scratch_write("a.yaml", "time_limit: 0.1\n"
                            "definitions: {units: [{id: \"a\\x9b\", extends: clubman},"
                            " {id: \"a\\x9c\", extends: archer}]}\n"
                            "teams: [{name: \"A\\x9b\", units: [{unit: \"a\\x9b\", at: [-5, 0]}]},"
                            " {name: \"A\\x9c\", units: [{unit: \"a\\x9c\", at: [5, 0]}]}]\n"
                            "script: [{time: 0, message: \"one\\u202e\\ntwo\\x7f\"}]");
    Ran ran = harmless(scratch_run(0, "fracas run a.yaml --kinds --events e --threads 1"));
    assert_contains(ran.out, "A? 2");
    assert_contains(ran.out, "one?\n    two?");
    assert_harmless(scratch_read("e"));
    assert_contains(scratch_run(0, "fracas run a.yaml --json --threads 1").out, "\"a%c2%9c\"");
}

static void the_names_of_files_and_folders_are_harmless(void **state) {
    (void)state;
    Arena *arena = scratch_arena();
    const char *mod = arena_printf(arena, "m" CSI "%s", OVERRIDE);
    scratch_write(arena_printf(arena, "%s/units/u" CSI "%s.yaml", mod, OVERRIDE),
                  "{extends: clubman, name: \"N\\x9b\", faction: \"F\\u202e\"}");
    scratch_write(arena_printf(arena, "%s/unit/stray%s.yaml", mod, OVERRIDE), "a: 1");
    harmless(scratch_run(0, "fracas list units --data m*"));
    harmless(scratch_run(0, "fracas list units --json --data m*"));
    harmless(scratch_run(0, "fracas pack m* -o p%s.zip", OVERRIDE));
    const char *out = arena_printf(arena, "out%s", OVERRIDE);
    harmless(scratch_run(0,
                         "fracas balance 'u" CSI "%s' clubman --data p*.zip --budget 100 --seeds 1 "
                         "--seconds 1 --jobs 1 --out %s",
                         OVERRIDE, out));
    harmless(scratch_run(0, "fracas compare out* out*"));
    assert_harmless_files(out);
}

static void a_saved_name_of_a_file_is_escaped_and_whole(void **state) {
    (void)state;
    Arena *arena = scratch_arena();
    const char *name = arena_printf(arena, "é%s" CSI "\\.png", OVERRIDE);
    Node *map = node_make(arena, NODE_MAP, "", NULL);
    node_printf(arena, map, "a", "%s", name);
    node_printf(arena, map, "b", "%s.png", OVERRIDE);
    const char *text = node_text(map, arena);
    assert_string_equal(text, "a: \"é\\u202e\\x9B\\\\.png\"\nb: \"\\u202e.png\"\n");
    const Node *read = node_parse("", text, strlen(text), arena, scratch_errors());
    assert_string_equal(node_get(read, "a")->text, name);
}

static void a_replays_text_is_harmless(void **state) {
    (void)state;
    Fight *fight = fight_start(fight_parse("teams: [{units: [{unit: clubman, at: [0, 0]}]}]"), 1);
    Assets *assets = assets_create(fight->def);
    snprintf(assets->team_names[0], ASSET_NAME_SIZE, "A\x1b%s\xff", OVERRIDE);
    Replay *replay = replay_create(assets, 1);
    Snapshot snapshot = {0};
    snapshot_take(&snapshot, assets, fight->battle);
    replay_record(replay, &snapshot);
    assert_true(replay_save(replay, "a.replay", scratch_errors()));
    replay_destroy(replay);
    replay = replay_load("a.replay", scratch_errors());
    assert_string_equal(replay_assets(replay)->team_names[0], "A??\?");
    replay_destroy(replay);
    snapshot_free(&snapshot);
    assets_destroy(assets);
    fight_end(fight);
}

static void a_journals_text_is_harmless(void **state) {
    (void)state;
    scratch_write(
        "run/journal.jsonl",
        "{\"tasks\": 1, \"shard\": 1, \"shards\": 1, \"plan\": {\"command\": \"balance\", "
        "\"settings\": {\"seeds\": 1, \"map\": \"m\\u001b\", \"pairs\": [[0, 1]], \"units\": "
        "[{\"id\": \"a\\u009b\", \"name\": \"A\\u202e\", \"k\\u009b\": 1}, {\"id\": \"b\"}]}}}\n"
        "{\"task\": 0, \"outcome\": \"win\"}\n");
    harmless(scratch_run(0, "fracas merge run --out whole"));
    assert_contains(scratch_read("whole/balance.csv"), "a?,A?,");
    assert_harmless_files("whole");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_sample_is_fought_with_a_warning),
        scratch_test(real_names_stay_whole),
        scratch_test(names_that_differ_only_in_them_stay_apart),
        scratch_test(the_names_of_files_and_folders_are_harmless),
        scratch_test(a_saved_name_of_a_file_is_escaped_and_whole),
        scratch_test(a_replays_text_is_harmless),
        scratch_test(a_journals_text_is_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

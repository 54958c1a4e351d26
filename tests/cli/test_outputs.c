// Outputs are tried before the work, and no failed write goes unsaid.
#include "base/files.h"
#include "cli/run_report.h"
#include "tests/support/fight.h"
#include "tests/support/scratch.h"

#include <string.h>

#define DUEL "fracas run duel.yaml --seconds 0.1 --threads 1 "
#define BALANCE "fracas balance clubman swordsman --budget 100 --seeds 1 --seconds 1 --jobs 1 "
#define HOST "fracas host duel.yaml --headless --bind 127.0.0.1 --port 0 "
#define RELEASED "\"$SOURCE/tests/formats/1/balance\" "

static void write_inputs(void) {
    scratch_write("duel.yaml", "{teams: [{units: [{unit: clubman, at: [-1, 0]}]},"
                               " {units: [{unit: clubman, at: [1, 0]}]}]}");
    scratch_write("mod/units/tough.yaml", "{extends: clubman, health: 200}");
}

// A folder stands in the way of each.
static void an_output_that_cannot_be_written_stops_the_work_before_it_starts(void **state) {
    (void)state;
    write_inputs();
    static const char *const cases[][2] = {
        {"a.replay", DUEL "--events old.jsonl --record a.replay"},
        {"b.jsonl", DUEL "--events old.jsonl --trace b.jsonl --record old.replay"},
        {"c/soak.json", "fracas soak duel.yaml --out c"},
        {"d/pairs.csv", BALANCE "--out d"},
        {"e/venues.csv", BALANCE "--map flat,meadow --out e"},
        {"f/balance.html", "fracas merge " RELEASED "--out f"},
        {"g/compare.html", "fracas compare " RELEASED RELEASED "--out g"},
        {"h.zip", "fracas pack mod -o h.zip"},
        {"i-3.replay", HOST "--rounds 3 --save old.yaml --record i.replay"},
        {"j.yaml", HOST "--save j.yaml"},
#ifdef FRACAS_GUI
        {"k.png", "fracas render duel.yaml --at 1 --follow 9 -o k.png"},
        {"l.mp4", "fracas render duel.yaml --from 1 --follow 9 -o l.mp4"},
#endif
    };
    scratch_run(0, "echo old | tee old.jsonl old.replay old.yaml");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Ran ran = scratch_run(1, "mkdir -p %s; %s", cases[i][0], cases[i][1]);
        assert_string_equal(
            ran.err,
            arena_printf(scratch_arena(), "%s: cannot write: Is a directory\n", cases[i][0]));
        assert_string_equal(ran.out, "");
    }
    assert_string_equal(scratch_run(0, "cat old.*").out, "old\nold\nold\n");
    assert_string_equal(scratch_run(0, "find . -type f -path './[c-g]/*'").out, "");
}

static void two_outputs_cannot_be_one_file(void **state) {
    (void)state;
    write_inputs();
    assert_contains(scratch_run(2, DUEL "--events log.jsonl --trace mod/../log.jsonl").err,
                    "each need a file of their own");
    assert_false(file_exists("log.jsonl"));
}

static void every_command_says_that_its_output_was_lost(void **state) {
    (void)state;
    write_inputs();
    static const char *const commands[] = {
        "fracas --help",
        "fracas --version",
        "fracas help run",
        "fracas list units",
        "fracas fields",
        "fracas check mod",
        "fracas pack mod",
        "fracas bench duel.yaml --seconds 0.1 --threads 1",
        "fracas prove --seeds 1 --jobs 1",
        "fracas merge " RELEASED "--out merged",
        "fracas compare " RELEASED RELEASED "--out page",
        BALANCE,
        DUEL "--json",
    };
    for (int i = 0; i < COUNT_OF(commands); i++)
        assert_contains(scratch_run(1, "%s >/dev/full", commands[i]).err,
                        "cannot write to standard output: ");
}

static void a_closed_pipe_or_stream_and_a_size_limit_are_named(void **state) {
    (void)state;
    skip_on_windows("signals and descriptors");
    write_inputs();
    // The pipe has had a reader, and has none by the time that the command starts.
    const char *closed = "rm -f pipe; mkfifo pipe; exec 3<>pipe 4>pipe 3<&-; env";
    // As for `| head`, SIGPIPE ends it without a word, unless whoever started it ignores that.
    Ran ran = scratch_run(0, "%s --default-signal fracas fields >&4; echo $?", closed);
    assert_string_equal(ran.out, "141\n");
    assert_string_equal(ran.err, "");
    assert_string_equal(scratch_run(1, "%s --ignore-signal=PIPE fracas fields >&4", closed).err,
                        "cannot write to standard output: Broken pipe\n");
    ran = scratch_run(1, "%s --ignore-signal=PIPE fracas run duel.yaml --explain --events log >&4",
                      closed);
    assert_string_equal(ran.err, "cannot write to standard output: Broken pipe\n");
    assert_null(strstr(scratch_read("log"), "death"));
    ran = scratch_run(1, "fracas run duel.yaml --explain --events log >&-");
    assert_contains(ran.err, "Bad file descriptor");
    scratch_run(1, "grep -v '^{' log");
    ran = scratch_run(1, "ulimit -f 1; env --default-signal fracas run duel.yaml --trace log");
    assert_string_equal(ran.err, "log: cannot write: File too large\n");
    assert_string_equal(ran.out, "");
    scratch_run(1, "fracas run duel.yaml --explain --json 2>/dev/full");
}

static void a_log_on_standard_output_and_the_result_both_arrive(void **state) {
    (void)state;
    skip_on_windows("/dev/stdout");
    write_inputs();
    scratch_run(0, "set -e; echo first >all;" DUEL "--trace log --json >result;" DUEL
                   "--trace /dev/stdout --json >>all; [ $(wc -l <all) = $(($(wc -l <log) + 2)) ];"
                   "head -n 1 all | grep first; sed '1d;$d' all | cmp - log");
}

static void a_replay_and_a_video_go_through_links_and_into_pipes(void **state) {
    (void)state;
    skip_on_windows(WINE_HIDES_LINKS);
    write_inputs();
    static const char *const cases[][2] = {
        {"replay", DUEL "--record"},
#ifdef FRACAS_GUI
        {"gif", "fracas render real.replay --size 32x32 --quality low --to 0.05 -o"},
#endif
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        scratch_run(
            0,
            "set -e; x=%s; make='%s'; touch real.$x; chmod 600 real.$x; ln -s real.$x link.$x\n"
            "$make link.$x; [ -L link.$x ]; [ -s real.$x ]; [ $(stat -c %%a real.$x) = 600 ]\n"
            "mkfifo pipe.$x; timeout 200 cat pipe.$x >heard & $make pipe.$x; wait\n"
            "[ -p pipe.$x ]; cmp heard real.$x",
            cases[i][0], cases[i][1]);
    assert_string_equal(scratch_run(0, "find . -name '.*.*'").out, "");
}

static void a_mod_cannot_send_its_pack_through_a_link_of_its_own(void **state) {
    (void)state;
    skip_on_windows(WINE_HIDES_LINKS);
    write_inputs();
    scratch_write("precious", "old");
    assert_contains(scratch_run(2, "cd mod; ln -s ../precious mod.zip; fracas pack .").err,
                    "the mod's own link");
    assert_string_equal(scratch_read("precious"), "old");
    scratch_run(0, "ln -s precious mod.zip; fracas pack mod");
    assert_memory_equal(scratch_read("precious"), "PK", 2);
}

static void a_recording_that_has_lost_its_start_says_so(void **state) {
    (void)state;
    write_inputs();
    Fight *fight = fight_start(fight_parse("%s", scratch_read("duel.yaml")), 1);
    Assets *assets = assets_create(fight->def);
    Replay *replays[] = {replay_create(assets, REPLAY_MAX_FILE_MB), replay_create(assets, 0)};
    Snapshot snapshot = {0};
    for (int tick = 0; tick < 5 * TICKS_PER_SECOND; tick++, battle_tick(fight->battle)) {
        snapshot_take(&snapshot, assets, fight->battle);
        for (int i = 0; i < COUNT_OF(replays); i++)
            replay_record(replays[i], &snapshot);
    }
    for (int i = 0; i < COUNT_OF(replays); i++) {
        Cli cli = {0};
        report_replay(&cli, replays[i], "duel.replay");
        assert_int_equal(cli.errors.warnings.count, i);
        errors_free(&cli.errors);
        replay_destroy(replays[i]);
    }
    snapshot_free(&snapshot);
    assets_destroy(assets);
    fight_end(fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(an_output_that_cannot_be_written_stops_the_work_before_it_starts),
        scratch_test(two_outputs_cannot_be_one_file),
        scratch_test(every_command_says_that_its_output_was_lost),
        scratch_test(a_closed_pipe_or_stream_and_a_size_limit_are_named),
        scratch_test(a_log_on_standard_output_and_the_result_both_arrive),
        scratch_test(a_replay_and_a_video_go_through_links_and_into_pipes),
        scratch_test(a_recording_that_has_lost_its_start_says_so),
        scratch_test(a_mod_cannot_send_its_pack_through_a_link_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

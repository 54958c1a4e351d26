// A damaged journal never changes a report unnoticed.
#include "base/files.h"
#include "cli/batch/journal.h"
#include "system/disk.h"
#include "tests/support/scratch.h"

#include <string.h>

#define SAMPLE SOURCE_DIR "/tests/formats/2/balance"
#define QUICK "fracas balance clubman swordsman --budget 100 --seeds 2 --seconds 1 --jobs 1 "

// file_write would wait for the disk each time, and so would emptying the file.
static void put(const char *path, const char *text, size_t size) {
    disk_remove(path);
    FILE *file = disk_open(path, "wb");
    assert_int_equal(fwrite(text, 1, size, file), size);
    fclose(file);
}

static bool holds(const Journal *journal, const json_t *record) {
    for (size_t i = 0; i < json_array_size(journal->records); i++)
        if (json_equal(json_array_get(journal->records, i), record)) return true;
    return false;
}

// All that is read is as it was written, and the damage is told.
static void check_damaged(const Journal *whole, const Journal *expected, size_t bit) {
    Errors errors = {0};
    Journal read;
    bool opened = journal_read(&read, "journal.jsonl", expected, &errors);
    size_t count = json_array_size(read.records);
    bool same = json_equal(read.plan, whole->plan) && read.task_count == whole->task_count &&
                read.shard == whole->shard && read.shards == whole->shards;
    for (size_t i = 0; i < count; i++)
        same &= holds(whole, json_array_get(read.records, i));
    // A fault in a newline costs the lines on both sides.
    same &= count + 2 >= json_array_size(whole->records);
    if (opened ? !same || !errors.warnings.count : expected || !errors.messages.count)
        fail_msg("bit %zu of byte %zu: %s", bit % 8, bit / 8, opened ? "unnoticed" : "refused");
    journal_free(&read);
    errors_free(&errors);
}

static void no_flipped_bit_goes_unnoticed(void **state) {
    (void)state;
    const char *const heading = "{\"format\": 1, \"tasks\": 3, \"shard\": 1, \"shards\": 1, "
                                "\"plan\": {\"Joust\": \"*\"}}\n"; // each a bit from a newline
    for (int records = 0; records <= 3; records += 3) {
        scratch_write("journal.jsonl", "%s%s", heading,
                      records ? "{\"task\": 0}\n{\"task\": 1, \"J\": 0.5}\n{\"task\": 2}\n" : "");
        Journal whole;
        assert_true(journal_read(&whole, "journal.jsonl", NULL, scratch_errors()));
        assert_true(journal_write(&whole, ".", scratch_errors()));
        char *text = (char *)scratch_read("journal.jsonl");
        size_t size = strlen(text);
        for (size_t bit = 0; bit < 8 * size; bit++) {
            ((unsigned char *)text)[bit / 8] ^= (unsigned char)(1u << bit % 8);
            put("journal.jsonl", text, size);
            check_damaged(&whole, NULL, bit);
            check_damaged(&whole, &whole, bit);
            ((unsigned char *)text)[bit / 8] ^= (unsigned char)(1u << bit % 8);
        }
        journal_free(&whole);
    }
}

static int count_records(const char *text, size_t size) {
    put("journal.jsonl", text, size);
    Journal journal;
    assert_true(journal_read(&journal, "journal.jsonl", NULL, scratch_errors()));
    assert_int_equal(scratch_errors()->warnings.count, 0);
    int count = (int)json_array_size(journal.records);
    journal_free(&journal);
    return count;
}

static void a_line_that_a_kill_cut_short_is_no_damage(void **state) {
    (void)state;
    const char *text = scratch_read(SAMPLE "/journal.jsonl");
    size_t size = strlen(text);
    assert_int_equal(count_records(text, size), 2);
    assert_int_equal(count_records(text, --size), 2);
    do
        assert_int_equal(count_records(text, --size), 1);
    while (text[size] != '\n');
}

static void a_journal_may_have_been_through_an_editor_or_a_script(void **state) {
    (void)state;
    const char *const edits[] = {"sed 's/$/ \\r/;G'", "sed 's/: /:/g;s/, /,/g'",
                                 "sed -E '1s/, \"checksum\": \"\\w+\"//'"};
    for (int i = 0; i < COUNT_OF(edits); i++) {
        const char *text = scratch_run(0, "%s '" SAMPLE "/journal.jsonl'", edits[i]).out;
        assert_int_equal(count_records(text, strlen(text)), 2);
    }
    const json_t *record = scratch_json(scratch_run(0, "tail -n 1 '" SAMPLE "/journal.jsonl'").out);
    assert_int_equal(record_int(record, "task"), 1);
    assert_at_least(record_int(record, "ticks"), 1);
}

static void a_record_cannot_pass_as_an_old_one(void **state) {
    (void)state;
    scratch_run(0, "sed -E '2s/, \"checksum\": \"\\w+\"//' '" SAMPLE "/journal.jsonl' >bare");
    Journal journal;
    assert_true(journal_read(&journal, "bare", NULL, scratch_errors()));
    assert_int_equal(journal.damaged, 1);
    assert_int_equal(json_array_size(journal.records), 1);
    journal_free(&journal);
}

static void a_damaged_record_is_fought_again(void **state) {
    (void)state;
    scratch_run(0, QUICK "--out whole");
    const char *damage =
        "rm -rf run; cp -r whole run; sed -i '3s/\"draw\"/\"drew\"/' run/journal.jsonl;";
    const char *const commands[] = {QUICK "--out run", QUICK "--reuse run --out run/new"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        Ran ran = scratch_run(0, "%s %s", damage, commands[i]);
        assert_contains(ran.err, "run/journal.jsonl:3: warning: this record is damaged");
        scratch_run(0, "cmp whole/balance.json run/%sbalance.json", i ? "new/" : "");
    }
    assert_contains(scratch_run(2, "fracas merge run --out all").err, "run it again");
    assert_contains(scratch_run(0, "fracas compare whole run").err, "has only 3 of its 4");
    assert_contains(
        scratch_run(0, "cp run/*.jsonl whole/copy.jsonl; fracas compare whole whole/copy.jsonl")
            .err,
        "has only 3");
    scratch_run(0, "sed -i '1s/\"seed\": 1/\"seed\": 3/' run/journal.jsonl");
    assert_contains(scratch_run(2, "fracas compare whole run").err, "jsonl:1: is damaged");
    assert_contains(scratch_run(2, QUICK "--seed 5 --out run").err, "jsonl:1: is damaged");
    assert_contains(scratch_run(0, QUICK "--out run").err, "first line is damaged");
    assert_string_equal(scratch_run(0, "fracas merge run --out all").err, "");
    scratch_run(0, "cmp whole/balance.json all/balance.json");
}

static void a_timed_soak_that_has_lost_a_record_is_not_merged(void **state) {
    (void)state;
    Journal journal = {json_pack("{ss}", "command", "soak"), 0, 1, 1,
                       .records = json_pack("[{si} {si}]", "task", 0, "task", 1)};
    assert_true(journal_write(&journal, ".", scratch_errors()));
    journal_free(&journal);
    assert_contains(scratch_run(0, "fracas merge . --out all").out, "0 of 2 battles");
    scratch_run(2, "sed -i '3s/task/tusk/' journal.jsonl; fracas merge . --out less");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(no_flipped_bit_goes_unnoticed),
        scratch_test(a_line_that_a_kill_cut_short_is_no_damage),
        scratch_test(a_journal_may_have_been_through_an_editor_or_a_script),
        scratch_test(a_record_cannot_pass_as_an_old_one),
        scratch_test(a_damaged_record_is_fought_again),
        scratch_test(a_timed_soak_that_has_lost_a_record_is_not_merged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

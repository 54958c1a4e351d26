// Each limit of the readers refuses by name. bench/limits measures what they cost.
#include "base/archive.h"
#include "base/files.h"
#include "base/keep.h"
#include "base/node.h"
#include "sim/replay/store.h"
#include "tests/support/fight.h"
#include "tests/support/scratch.h"

#include <string.h>

#define DUEL                                                                                       \
    "teams: [{units: [{unit: clubman, at: [-5, 0]}]}, {units: [{unit: clubman, at: [5, 0]}]}]"

// `format`, with the numbers from 0 up for its %d, `count` times over.
static const char *repeated(const char *format, int count) {
    size_t most = strlen(format) + 10;
    char *text = arena_alloc(scratch_arena(), (size_t)count + 1, most), *end = text;
    for (int i = 0; i < count; i++)
        end += snprintf(end, most, format, i);
    return text;
}

static int count_lines(const char *text) {
    int count = 0;
    for (; (text = strchr(text, '\n')); text++)
        count++;
    return count;
}

static const char *refusal(const char *command) {
    return scratch_run(2, "fracas %s", command).err;
}

static void yaml_is_bounded_in_memory_too(void **state) {
    (void)state;
    Arena *arena = scratch_arena();
    const char *text = arena_printf(arena, "%s---\na: 1", repeated("%%TAG !a%d! b\n", 5000));
    assert_null(node_parse("a.yaml", text, strlen(text), arena, scratch_errors()));
    assert_contains(scratch_take_errors(), "%TAG directives are not allowed");
    assert_non_null(node_parse_within("a.yaml", "[a, b]", 6, 3, arena, scratch_errors()));
    assert_null(node_parse_within("a.yaml", "[a, b, c]", 9, 3, arena, scratch_errors()));
    assert_contains(scratch_take_errors(), "limit of 3 values");
    size_t size = ((size_t)NODE_MAX_FILE_MB << 20) + 1;
    assert_null(node_parse("a.yaml", arena_alloc(arena, size, 1), size, arena, scratch_errors()));
    assert_contains(scratch_take_errors(), "limit of 16 MB");
}

static void a_chain_of_links_has_an_end(void **state) {
    (void)state;
    const char *statuses = "{id: s0}";
    for (int i = 1; i <= 201; i++)
        statuses = arena_printf(scratch_arena(),
                                "%s, {id: s%03d, abilities: [{effect: status, status: s%0*d}]}",
                                statuses, i, i > 1 ? 3 : 1, i - 1);
    scratch_write("a.yaml", "{" DUEL ", definitions: {statuses: [%s]}}", statuses);
    const char *errors = refusal("check a.yaml");
    assert_contains(errors, "limit of 200 links");
    assert_int_equal(count_lines(errors), 1);
}

static void a_mods_file_cannot_expand_for_ever(void **state) {
    (void)state;
    if (!check_cases(0, 1)) skip();
    scratch_write("mod/units/u0.yaml", "{}");
    for (int i = 1; i < 12; i++)
        scratch_write(arena_printf(scratch_arena(), "mod/units/u%d.yaml", i), "abilities: [%s]",
                      repeated(arena_printf(scratch_arena(),
                                            "{effect: summon, unit: {extends: u%d}},", i - 1),
                               4));
    assert_contains(refusal("check mod"), "limit of 64 MB");
}

static void all_the_mods_have_one_share_of_memory_and_work(void **state) {
    (void)state;
    if (!check_cases(0, 1)) skip();
    for (int i = 0; i < 130; i++)
        scratch_write(arena_printf(scratch_arena(), "a/maps/a%d.yaml", i),
                      "{size: [512, 512], ground: {cell: 0.5}}");
    const char *errors = refusal("list rules --data a");
    assert_contains(errors, "limit of 512 MB of memory in all");
    assert_null(strstr(errors, "flat.yaml"));
    for (int i = 0; i < 4; i++)
        scratch_write(arena_printf(scratch_arena(), "b/maps/a%d.yaml", i),
                      "{size: [512, 512], ground: {cell: 0.5, patches: [%s]}}",
                      repeated("{size: [1, 1], hole: true},", 256));
    assert_contains(refusal("list rules --data b"), "a3.yaml:1:8: size: with this one, the maps");
}

static void after_many_errors_each_file_gets_only_its_first(void **state) {
    (void)state;
    for (int i = 0; i < 30; i++)
        scratch_write(arena_printf(scratch_arena(), "mod/units/u%02d.yaml", i), "%s",
                      repeated("key%d: 1\n", 100));
    const char *errors = refusal("check mod");
    assert_int_equal(count_lines(errors), 1000 + 20);
    assert_contains(errors, "u29.yaml:1:1: key0: unknown unit key");
}

static void mods_and_their_files_are_counted(void **state) {
    (void)state;
    scratch_write("mod/mod.yaml", "name: A");
    const char *folders[MOD_MOST + 2] = {SOURCE_DIR "/data"};
    for (int i = 1; i < COUNT_OF(folders); i++)
        folders[i] = "mod";
    catalog_destroy(catalog_load(folders, COUNT_OF(folders), scratch_errors()));
    assert_contains(scratch_take_errors(), "limit of 500 mods");
    for (int i = 0; i < 41; i++)
        scratch_write(arena_printf(scratch_arena(), "mod/statuses/s%d.yaml", i), "{}");
    library_destroy(
        library_load((const Schema *[]){&status_schema, NULL}, folders + 1, 488, scratch_errors()));
    assert_contains(scratch_take_errors(),
                    "to 20008, with the other mods' and the game's own; the limit is 20000");
    scratch_write("a.yaml", "{" DUEL ", requires: [%s]}", repeated("m%d,", MOD_MOST + 1));
    assert_contains(refusal("check a.yaml"), "requires: has 501 items, outside 0..500");
}

static void a_solution_is_no_larger_than_a_battle(void **state) {
    (void)state;
    scratch_write("a.yaml",
                  "levels: [{id: a, battle: {map: {size: [1000, 1000]}, " DUEL
                  "}, solution: [%s]}]",
                  repeated("{unit: clubman, at: [-200, 0], count: 10001},", 2));
    assert_contains(refusal("check a.yaml"), "solution to 20002 units; the limit is 20000");
}

static void a_large_folder_is_searched_in_any_case_as_it_changes(void **state) {
    (void)state;
    for (int i = 0; i < 120; i++)
        scratch_write(arena_printf(scratch_arena(), "a/Name%d", i), "-");
    for (int again = 0; again < 2; again++)
        assert_string_equal(folder_find("a", "NAME77", scratch_arena()), "a/Name77");
    assert_false(keep_has_room(0, 0));
    assert_null(folder_find("a", "other", scratch_arena()));
    scratch_write("a/Other", "-");
    scratch_run(0, "touch -d 2001-01-01 a");
    assert_string_equal(folder_find("a", "other", scratch_arena()), "a/Other");
    keep_forget();
}

static void a_pack_that_cannot_be_kept_is_read_from_the_disk(void **state) {
    (void)state;
    const char *large = repeated("line %d\n", 5000);
    const ArchiveFile files[] = {{"a/large", large, strlen(large)}, {"small", "s", 1}};
    size_t size;
    const char *zip = archive_pack("", files, 2, &size, scratch_arena(), scratch_errors());
    assert_true(file_write("a.zip", zip, size, scratch_errors()));
    keep_forget();
    Kept *others = NEW(Kept, 1);
    others->arena.bytes = (size_t)300 << 20;
    keep_put(others);
    assert_string_equal(scratch_read("a.zip/a/large"), large);
    assert_string_equal(scratch_read("a.zip/small"), "s");
    assert_true(keep_has_room(((size_t)1 << 20) - 10000, 301));
    keep_forget();
}

static void a_zips_directory_is_bounded_before_it_is_read(void **state) {
    (void)state;
    scratch_write("a.zip", "%s", repeated("PK\1\2", 10 * ARCHIVE_MAX_ENTRIES + 1));
    assert_contains(refusal("check a.zip"), "limit of 10000 entries");
    scratch_write("b.zip", "%s", repeated("PK\5\6", 21));
    assert_contains(refusal("check b.zip"), "limit of 20 directories");
}

static void put_u32(Bytes *bytes, uint32_t value) {
    for (int shift = 0; shift < 32; shift += 8)
        array_push(bytes, (uint8_t)(value >> shift));
}

// A sample's header and assets, and chunks that only claim to unpack to 64 MB each.
static const char *refusal_of_chunks(uint32_t told, int count) {
    size_t size;
    const uint8_t *sample = (const uint8_t *)file_read(SOURCE_DIR "/tests/formats/1/sample.replay",
                                                       1, &size, scratch_arena(), scratch_errors());
    Bytes bytes = {0};
    for (int i = 0; i < 20 + (sample[16] | sample[17] << 8); i++)
        if (i < 12 || i > 15)
            array_push(&bytes, sample[i]);
        else if (i == 12)
            put_u32(&bytes, told);
    for (int i = 0; i < count; i++) {
        put_u32(&bytes, 9);
        put_u32(&bytes, 0xfd2fb528); // zstd's mark, and then its flag for a size of four bytes
        array_push(&bytes, 0xa0);
        put_u32(&bytes, BLOCK_MAX_MB << 20);
    }
    assert_true(file_write("a.replay", bytes.items, (size_t)bytes.count, scratch_errors()));
    array_free(&bytes);
    replay_check("a.replay", scratch_errors());
    return scratch_take_errors();
}

static void a_replay_is_weighed_before_it_is_unpacked(void **state) {
    (void)state;
    assert_contains(refusal_of_chunks(500, 500), "a block's checksum");
    assert_contains(refusal_of_chunks(501, 501), "more than the limit of 32000 MB");
    assert_contains(refusal_of_chunks(1000001, 1), "the limit is 1000000");
}

static void a_frame_has_no_more_pieces_than_can_be_drawn(void **state) {
    (void)state;
    Fight *fight = fight_start(fight_parse(DUEL), 1);
    Assets *assets = assets_create(fight->def);
    Snapshot snapshot = {0};
    snapshot_take(&snapshot, assets, fight->battle);
    for (int more = 0; more < 2; more++) {
        assets->kinds.items[0].pieces.count = (1 << 21) + more;
        Replay *replay = replay_create(assets, 1);
        replay_record(replay, &snapshot);
        assert_int_equal(replay->fault != NULL, more);
        replay_destroy(replay);
    }
    snapshot_free(&snapshot);
    assets_destroy(assets);
    fight_end(fight);
}

static void write_journal(const char *settings, const char *record) {
    scratch_write(
        "run/journal.jsonl",
        "{\"tasks\": 1, \"shard\": 1, \"shards\": 1, \"plan\": {\"command\": \"balance\", "
        "\"settings\": {%s\"seeds\": 1}}}\n{%s\"task\": 0}\n",
        settings, record);
}

static const char *list_of(const char *key, const char *item, int count) {
    return arena_printf(scratch_arena(), "\"%s\": [%s0], ", key, repeated(item, count));
}

static void a_journals_lines_are_weighed_before_they_are_parsed(void **state) {
    (void)state;
    write_journal(list_of("a", "{},", 500000), "");
    assert_contains(refusal("merge run"), "journal.jsonl:1: passes the limit of 2000000 values");
    write_journal("", list_of("a", "0,", 2000));
    assert_contains(refusal("merge run"), "journal.jsonl:2: passes the limit of 2000 values");
    write_journal(list_of("venues", "{},", 3000), "");
    assert_contains(refusal("compare run run"), "passes the limit of 20000000 values");
    write_journal(
        arena_printf(scratch_arena(), "\"units\": [{\"id\": \"%s\"}], ", repeated("a", 5001)), "");
    assert_contains(refusal("balance --reuse run clubman archer"), "longer than any can be");
}

static void a_balance_run_is_counted_before_it_is_laid_out(void **state) {
    (void)state;
    assert_contains(refusal("balance --seeds 1000"), "the limit is 1000000");
    for (int i = 0; i < 32; i++) {
        scratch_write(arena_printf(scratch_arena(), "mod/maps/v%d.yaml", i), "{}");
        scratch_write(arena_printf(scratch_arena(), "mod/rules/v%d.yaml", i), "{}");
    }
    const char *ids = repeated("v%d,", 32);
    assert_contains(scratch_run(2, "fracas balance --data mod --map %s --rules %s", ids, ids).err,
                    "make 1024 venues; the limit is 1000");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(yaml_is_bounded_in_memory_too),
        scratch_test(a_chain_of_links_has_an_end),
        scratch_test(a_mods_file_cannot_expand_for_ever),
        scratch_test(all_the_mods_have_one_share_of_memory_and_work),
        scratch_test(after_many_errors_each_file_gets_only_its_first),
        scratch_test(mods_and_their_files_are_counted),
        scratch_test(a_solution_is_no_larger_than_a_battle),
        scratch_test(a_large_folder_is_searched_in_any_case_as_it_changes),
        scratch_test(a_pack_that_cannot_be_kept_is_read_from_the_disk),
        scratch_test(a_zips_directory_is_bounded_before_it_is_read),
        scratch_test(a_replay_is_weighed_before_it_is_unpacked),
        scratch_test(a_frame_has_no_more_pieces_than_can_be_drawn),
        scratch_test(a_journals_lines_are_weighed_before_they_are_parsed),
        scratch_test(a_balance_run_is_counted_before_it_is_laid_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

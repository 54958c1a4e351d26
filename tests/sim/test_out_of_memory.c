// Memory runs out at one allocation after another, in Fracas, ODE, libyaml, libpng, zstd and
// jansson alike.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for dladdr
#include "base/hash.h"
#include "base/keep.h"
#include "base/pool.h"
#include "base/save.h"
#include "sim/data_folder.h"
#include "sim/replay/store.h"
#include "sim/report.h"
#include "tests/support/fight.h"
#include "tests/support/scratch.h"

#include <errno.h>
#include <stdatomic.h>
#include <string.h>
#ifdef _WIN32
#include <processthreadsapi.h>
#else
#include <dlfcn.h>
#endif

// NOLINTBEGIN(bugprone-reserved-identifier): the allocator that this program's own stands before
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define REAL(name) __interceptor_##name
#define COUNTS_BLOCKS false // its strdup goes round malloc, and it finds leaks itself
#elif defined(_WIN32)
#define REAL(name) __real_##name
#define COUNTS_BLOCKS true
#define malloc __wrap_malloc // the linker sends every library's calls to these
#define calloc __wrap_calloc
#define realloc __wrap_realloc
#define free __wrap_free
#else
#define REAL(name) __libc_##name
#define COUNTS_BLOCKS true
#endif
void *REAL(malloc)(size_t size);
void *REAL(calloc)(size_t count, size_t size);
void *REAL(realloc)(void *block, size_t size);
void REAL(free)(void *block);
// NOLINTEND(bugprone-reserved-identifier)

#define UNWATCHED __attribute__((no_sanitize("address", "thread", "undefined")))

enum { PLENTY = 1 << 30, THREADS = 3 };

static atomic_int allowance = PLENTY, blocks_held;
static atomic_bool recovers; // whether only one allocation fails, or every one from then on
static const void *_Atomic first_refused; // the code that asked

#ifdef _WIN32
// MinGW makes each thread-local variable at its first use, and cannot do without. A new worker is
// given those. This thread is not, since it must have them before it needs to report a failure.
static unsigned long first_thread, making_slot;

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
void *__real___emutls_get_address(void *variable);

void *__wrap___emutls_get_address(void *variable) {
    if (!first_thread || GetCurrentThreadId() == first_thread)
        return __real___emutls_get_address(variable);
    TlsSetValue(making_slot, variable);
    void *address = __real___emutls_get_address(variable);
    TlsSetValue(making_slot, NULL);
    return address;
}
// NOLINTEND(bugprone-reserved-identifier)
#endif

// A sanitizer needs memory to start a thread, which is not under a guard yet. ThreadSanitizer's
// cannot even ask that, so there only what Fracas and ODE's handler ask for counts.
UNWATCHED static bool refused(const char *caller) {
#ifdef __SANITIZE_THREAD__
    extern const char __executable_start[], etext[];
    if (caller < __executable_start || caller >= etext) return false;
#endif
#ifdef _WIN32
    if (!first_thread || TlsGetValue(making_slot)) return false;
#endif
    int left = allowance--;
    if (left > 0 || (left < 0 && recovers) || !memory_is_guarded()) return false;
    if (!first_refused) first_refused = caller;
    errno = ENOMEM;
    return true;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's are reserved
UNWATCHED void *malloc(size_t size) {
    if (refused(__builtin_return_address(0))) return NULL;
    blocks_held++;
    return REAL(malloc)(size);
}

UNWATCHED void *calloc(size_t count, size_t size) {
    if (refused(__builtin_return_address(0))) return NULL;
    blocks_held++;
    return REAL(calloc)(count, size);
}

UNWATCHED void *realloc(void *block, size_t size) {
    if (refused(__builtin_return_address(0))) return NULL;
    blocks_held += !block;
    return REAL(realloc)(block, size);
}

UNWATCHED void free(void *block) {
    blocks_held -= block != NULL;
    REAL(free)(block);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

#ifdef _WIN32
// msvcrt's own would go round malloc.
char *__wrap_strdup(const char *text) {
    char *copy = malloc(strlen(text) + 1);
    return copy ? strcpy(copy, text) : NULL;
}
char *__wrap__strdup(const char *text) __attribute__((alias("__wrap_strdup")));
char *(*__wrap___imp__strdup)(const char *text) = __wrap_strdup;
#endif

// What a job makes. All of it is released afterwards, however far the job came.
typedef struct Job {
    const BattleDef *def;
    Arena arena;
    Errors errors;
    Catalog *catalog;
    Battle *battle, *copy;
    json_t *json;
    Bytes packed, plain;
    uint64_t outcome;
} Job;

static void release(void *context) {
    Job *job = context;
    json_decref(job->json);
    array_free(&job->packed);
    array_free(&job->plain);
    battle_destroy(job->copy);
    battle_destroy(job->battle);
    catalog_destroy(job->catalog);
    keep_forget();
    errors_free(&job->errors);
    arena_free(&job->arena);
}

// libzip 1.7 loses a layer's context if it has no memory for the layer, as it opens an entry.
static bool is_libzips_leak(int blocks) {
#ifdef _WIN32
    extern void *_zip_source_new(void *error); // which calls malloc at once
    return blocks == 1 && (uintptr_t)first_refused - (uintptr_t)_zip_source_new < 64;
#else
    Dl_info place;
    return blocks == 1 && dladdr(first_refused, &place) && strstr(place.dli_fname, "libzip");
#endif
}

// Fails `work` at allocations spread over all that it makes. It must then say so, or else have got
// by and given the same outcome, and either way leave nothing behind.
static void starve(void (*work)(void *), const BattleDef *def, int points) {
    Job whole;
    int total = 0, failures = 0;
    // The first time, libraries take memory that they keep.
    for (int time = 0; time < 2; time++) {
        whole = (Job){.def = def};
        allowance = PLENTY;
        assert_true(memory_guard(work, &whole));
        total = PLENTY - allowance;
        if (whole.errors.messages.count) fail_msg("%s", whole.errors.messages.items[0]);
        release(&whole);
    }
    points = mini(points, total);
    for (int i = 0; i < points; i++) {
        Job job = {.def = def};
        int held = blocks_held;
        recovers = i % 2;
        first_refused = NULL;
        int point = (int)((int64_t)i * total / points);
        allowance = point;
        bool done = memory_guard(work, &job);
        // A thread that comes too late for any work takes no memory, so a job can end short of the
        // point. The rest are then spread over what it took.
        if (done && allowance > 0) total = point - allowance;
        int complaints = job.errors.messages.count;
        recovers = false;
        allowance = 0; // destroying must need no memory
        bool released = memory_guard(release, &job);
        allowance = PLENTY;
        assert_true(released);
        if (COUNTS_BLOCKS && blocks_held != held && !is_libzips_leak(blocks_held - held))
            fail_msg("%d blocks leak at point %d of %d", blocks_held - held, i, points);
        assert_int_equal(complaints, 0);
        if (done) assert_int_equal(job.outcome, whole.outcome);
        if (!done) assert_string_equal(memory_failure(), "out of memory");
        failures += !done;
    }
    assert_at_least(failures, 0.75 * points);
}

static void load_data(void *context) {
    Job *job = context;
    job->catalog = catalog_load((const char *[]){SOURCE_DIR "/data"}, 1, &job->errors);
    job->outcome = (uint64_t)catalog_count(job->catalog, &unit_schema);
}

static void loading_the_data_fails_cleanly(void **state) {
    (void)state;
    starve(load_data, NULL, check_cases(20, 1000));
}

static void load_pack(void *context) {
    Job *job = context;
    const char *folders[] = {
        SOURCE_DIR "/data",
        data_folder_mod(SOURCE_DIR "/tests/released/data.zip", NULL, &job->arena, &job->errors),
        data_folder_mod(SOURCE_DIR "/tests/faults/modding/skipped", NULL, &job->arena,
                        &job->errors)};
    if (job->errors.messages.count) return;
    data_folder_arrange(folders, COUNT_OF(folders), &job->errors);
    job->catalog = catalog_load(folders, COUNT_OF(folders), &job->errors);
    job->outcome = (uint64_t)catalog_count(job->catalog, &unit_schema);
}

static void loading_a_pack_fails_cleanly(void **state) {
    (void)state;
    starve(load_pack, NULL, check_cases(12, 600));
}

static uint64_t hash_text(const char *text) {
    return hash_bytes(HASH_START, text, strlen(text));
}

static void read_and_write(void *context) {
    Job *job = context;
    const BattleDef *def =
        battle_def_parse(fight_catalog(), SOURCE_DIR "/data/maps/made.yaml",
                         "map: {extends: gate, ground: {image: tarn.png, image_height: 0.1}}\n"
                         "definitions: {units: [{id: Ærling, extends: knight}]}\n"
                         "teams: [{units: [{unit: ÆRLING, at: [-15, 0], count: 2}]}]\n",
                         &job->arena, &job->errors);
    if (def)
        job->outcome = hash_text(save_text(&battle_schema, def, (SaveOptions){0}, &job->arena));
}

static void reading_and_writing_a_battle_fail_cleanly(void **state) {
    (void)state;
    starve(read_and_write, NULL, check_cases(100, 3000));
}

static void fight_on(void *context) {
    Job *job = context;
    job->battle = battle_create(job->def, (BattleOptions){.threads = THREADS});
    for (int tick = 0; tick < 3; tick++)
        battle_tick(job->battle);
    job->outcome = battle_hash(job->battle);
}

static void a_crowd_fails_cleanly_on_any_thread(void **state) {
    (void)state;
    Fight *fight = fight_parse("teams:\n"
                               "- units: [{unit: clubman, at: [-1, 0], count: 20}]\n"
                               "- units: [{unit: archer, at: [1, 0], count: 20}]\n");
    starve(fight_on, fight->def, check_cases(60, 3000));
    fight_end(fight);
}

static const Battle *original;

static void copy_original(void *context) {
    Job *job = context;
    job->copy = battle_clone(original, (BattleOptions){.threads = THREADS});
    job->outcome = battle_hash(job->copy);
}

static void ways_riders_a_script_and_their_copy_fail_cleanly(void **state) {
    (void)state;
    Fight *fight = fight_parse(
        "map: {size: [24, 24], things: [{kind: wall, at: [0, 0]}, {kind: crate, at: [0, 6]}]}\n"
        "teams:\n"
        "- {name: A, units: [{unit: lancer, at: [-6, 0], order: {move_to: [6, 6]}}]}\n"
        "- units: [{unit: giant, at: [6, 0]}, {unit: overtaker, at: [6, -6]}]\n"
        "script:\n"
        "- {time: 0, unit: 2, kill: true}\n"
        "- {time: 0.02, team: A, spawn: {unit: cannon, at: [-6, 6]}}\n");
    starve(fight_on, fight->def, check_cases(60, 3000));
    fight_run(fight_start(fight, 1), 0.1f);
    original = fight->battle;
    uint64_t hash = battle_hash(original);
    starve(copy_original, NULL, 1000);
    assert_int_equal(battle_hash(original), hash);
    fight_end(fight);
}

static Battle *reported;

static void report(void *context) {
    Job *job = context;
    job->json = report_result(reported, 1);
    char text[1024] = "";
    if (!json_dumpb(job->json, text, sizeof text - 1, 0)) memory_exhausted();
    job->packed = block_pack(&(Bytes){(uint8_t *)text, sizeof text, sizeof text});
    if (!block_unpack(job->packed.items, (size_t)job->packed.count, &job->plain))
        job->outcome = hash_text((const char *)job->plain.items);
}

static void a_result_is_whole_or_fails(void **state) {
    (void)state;
    Fight *fight = fight_start(fight_scene("skirmish"), 1);
    reported = fight->battle;
    starve(report, NULL, 1000);
    fight_end(fight);
}

int main(void) {
#ifdef _WIN32
    making_slot = TlsAlloc();
    first_thread = GetCurrentThreadId();
#endif
    // Without a zone, each mktime in libzip frees and makes a block that glibc keeps.
    scratch_set_variable("TZ", "UTC0");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loading_the_data_fails_cleanly),
        cmocka_unit_test(loading_a_pack_fails_cleanly),
        cmocka_unit_test(reading_and_writing_a_battle_fail_cleanly),
        cmocka_unit_test(a_crowd_fails_cleanly_on_any_thread),
        cmocka_unit_test(ways_riders_a_script_and_their_copy_fail_cleanly),
        cmocka_unit_test(a_result_is_whole_or_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

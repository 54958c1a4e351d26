// Memory runs out at one allocation after another, in Fracas, ODE, libyaml, libpng and zstd alike.
#include "base/pool.h"
#include "base/save.h"
#include "tests/support/fight.h"
#include "tests/support/scratch.h"

#include <errno.h>
#include <stdatomic.h>
#include <string.h>

// NOLINTBEGIN(bugprone-reserved-identifier): the allocator that this program's own stands before
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define REAL(name) __interceptor_##name
#else
#define REAL(name) __libc_##name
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

UNWATCHED static bool refused(void) {
    int left = allowance--;
    if (left > 0 || (left < 0 && recovers)) return false;
    errno = ENOMEM;
    return true;
}

UNWATCHED void *malloc(size_t size) {
    if (refused()) return NULL;
    blocks_held++;
    return REAL(malloc)(size);
}

UNWATCHED void *calloc(size_t count, size_t size) {
    if (refused()) return NULL;
    blocks_held++;
    return REAL(calloc)(count, size);
}

UNWATCHED void *realloc(void *block, size_t size) {
    if (refused()) return NULL;
    blocks_held += !block;
    return REAL(realloc)(block, size);
}

UNWATCHED void free(void *block) {
    blocks_held -= block != NULL;
    REAL(free)(block);
}

// What a job makes. All of it is released afterwards, however far the job came.
typedef struct Job {
    const BattleDef *def;
    Arena arena;
    Errors errors;
    Catalog *catalog;
    Battle *battle, *copy;
    uint64_t outcome;
} Job;

static void release(Job *job) {
    battle_destroy(job->copy);
    battle_destroy(job->battle);
    catalog_destroy(job->catalog);
    errors_free(&job->errors);
    arena_free(&job->arena);
}

// Fails `work` at allocations spread over all that it makes. It must then say so, or else have got
// by and given the same outcome.
static void starve(void (*work)(void *), const BattleDef *def, int points) {
    Job whole = {.def = def};
    allowance = PLENTY;
    assert_true(memory_guard(work, &whole));
    int total = PLENTY - allowance, failures = 0;
    assert_int_equal(whole.errors.messages.count, 0);
    release(&whole);
    points = mini(points, total);
    for (int i = 0; i < points; i++) {
        Job job = {.def = def};
        recovers = i % 2;
        allowance = (int)((long)i * total / points);
        bool done = memory_guard(work, &job);
        int complaints = job.errors.messages.count;
        allowance = recovers = 0; // destroying must need no memory
        release(&job);
        allowance = PLENTY;
        assert_int_equal(complaints, 0);
        if (done) assert_int_equal(job.outcome, whole.outcome);
        if (!done) assert_string_equal(memory_failure(), "out of memory");
        failures += !done;
    }
    assert_at_least(failures, points * 3 / 4);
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

static void fight_on(void *context) {
    Job *job = context;
    job->battle = battle_create(job->def, (BattleOptions){.threads = THREADS});
    for (int tick = 0; tick < 3; tick++)
        battle_tick(job->battle);
    job->outcome = battle_hash(job->battle);
}

static void a_battle_fails_cleanly_on_any_thread(void **state) {
    (void)state;
    Fight *fight = fight_parse("teams:\n"
                               "- units: [{unit: clubman, at: [-1, 0], count: 20}]\n"
                               "- units: [{unit: archer, at: [1, 0], count: 20}]\n");
    starve(fight_on, fight->def, check_cases(100, 3000));
    fight_end(fight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loading_the_data_fails_cleanly),
        cmocka_unit_test(a_battle_fails_cleanly_on_any_thread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Separate battles on separate threads, over one catalog.
#include "system/thread.h"
#include "tests/lib/duel.h"

#include <stdio.h>
#include <string.h>

enum { THREADS = 4, ROUNDS = 5, TICKS = 20 };

typedef struct Worker {
    int number;
    FracasBattle battle; // a copy of the one that all start from
    uint64_t hashes;
    int own_errors;
} Worker;

// cmocka's checks work only on the main thread.
static void work(void *context) {
    Worker *worker = context;
    char command[64], unit[32];
    snprintf(unit, sizeof unit, "unit %d", DUEL_UNITS + worker->number);
    snprintf(command, sizeof command, "{unit: %d, kill: true}", DUEL_UNITS + worker->number);
    FracasBattleDef def = fracas_default_battle_def();
    def.text = duel_text;
    def.seed = worker->number;
    for (int round = 0; round < ROUNDS; round++) {
        FracasBattle battles[] = {fracas_battle_create(duel_catalog(), &def),
                                  fracas_battle_copy(worker->battle)};
        for (int i = 0; i < COUNT_OF(battles); i++) {
            fracas_battle_command(battles[i], "{message: Onward}");
            fracas_battle_command(battles[i], command);
            fracas_battle_step(battles[i], TICKS);
            worker->own_errors += strstr(fracas_last_error(), unit) != NULL;
            worker->hashes += fracas_battle_hash(battles[i]);
            fracas_battle_destroy(battles[i]);
        }
    }
    fracas_battle_destroy(worker->battle);
}

static void test_threads_get_the_same_hashes_and_their_own_errors(void **state) {
    (void)state;
    FracasBattle start = duel_create(1);
    assert_true(fracas_battle_step(start, TICKS));
    Worker alone[THREADS], together[THREADS];
    Thread *threads[THREADS];
    for (int i = 0; i < THREADS; i++) {
        alone[i] = (Worker){.number = i, .battle = fracas_battle_copy(start)};
        together[i] = (Worker){.number = i, .battle = fracas_battle_copy(start)};
        work(&alone[i]);
    }
    fracas_battle_destroy(start);
    for (int i = 0; i < THREADS; i++)
        threads[i] = thread_start(work, &together[i]);
    for (int i = 0; i < THREADS; i++)
        thread_join(threads[i]);
    for (int i = 0; i < THREADS; i++) {
        assert_int_not_equal(alone[i].hashes, 0);
        assert_int_equal(together[i].hashes, alone[i].hashes);
        assert_int_equal(together[i].own_errors, 2 * ROUNDS);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_threads_get_the_same_hashes_and_their_own_errors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Processes that a test starts and that run beside it. Any that is left ends with the test.
#pragma once

#include "tests/support/scratch.h"

// Its output goes to NAME.out and NAME.err in the scratch folder.
typedef struct Job {
    int process;
    const char *name;
} Job;

#define jobs_test(test) cmocka_unit_test_setup_teardown(test, scratch_enter, jobs_leave)
int jobs_leave(void **state);

// Starts one command, as scratch_run would. The test must have no other threads but a relay's.
Job job_start(const char *name, const char *format, ...) PRINTF_LIKE(2, 3);

// Waits until its standard error has some text, and returns what follows that.
const char *job_await(Job job, const char *text);

// Waits for its end, and fails the test unless it exits with `status`.
Ran job_finish(Job job, int status);

void job_kill(Job job);

// The code of every match in these tests.
#define TEST_CODE "7K3QM-X9D2V-TT0RB-5HWEN"

// Starts `PROGRAM host ARGUMENTS` without a window on the loopback, and gives its port.
Job job_host(const char *program, const char *arguments, int *port);

// Likewise `PROGRAM join`.
Job job_join(const char *program, int port, const char *arguments);

// The hash in a result of --json.
const char *hash_in(const char *json);

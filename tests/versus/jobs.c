#include "tests/versus/jobs.h"

#include "system/clock.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

// Far past what any job needs, even sanitized on a busy machine.
static const double GIVE_UP_SECONDS = 600, POLL_SECONDS = 0.01;

static ARRAY(int) running;

static const char *log_of(Job job, const char *extension) {
    return arena_printf(scratch_arena(), "%s.%s", job.name, extension);
}

static Job start_shell(const char *name, const char *command) {
    Job job = {0, name};
    scratch_write(log_of(job, "out"), "%s", "");
    scratch_write(log_of(job, "err"), "%s", "");
    fflush(NULL);
    job.process = fork();
    assert_true(job.process >= 0);
    if (job.process) {
        array_push(&running, job.process);
        return job;
    }
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    closefrom(STDERR_FILENO + 1); // a relay's socket that stayed open would never be seen to close
    if (freopen(log_of(job, "out"), "a", stdout) && freopen(log_of(job, "err"), "a", stderr))
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(EXIT_FAILURE);
}

Job job_start(const char *name, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *command = arena_vprintf(scratch_arena(), format, arguments);
    va_end(arguments);
    return start_shell(
        name, arena_printf(scratch_arena(), SHELL_SETTINGS "exec env %s </dev/null", command));
}

// Whether it has ended, without reaping it.
static bool is_over(Job job) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)job.process, &info, WEXITED | WNOHANG | WNOWAIT) || info.si_pid;
}

const char *job_await(Job job, const char *text) {
    for (double start = clock_seconds();; clock_sleep(POLL_SECONDS)) {
        bool over = is_over(job) || clock_seconds() - start > GIVE_UP_SECONDS;
        const char *err = scratch_read(log_of(job, "err")), *found = strstr(err, text);
        if (found && strchr(found, '\n')) return found + strlen(text);
        if (over) fail_msg("%s never said \"%s\":\n%s", job.name, text, err);
    }
}

static int reap(int process) {
    int ended = 0;
    waitpid(process, &ended, 0);
    for (int i = 0; i < running.count; i++)
        if (running.items[i] == process) running.items[i] = running.items[--running.count];
    return WIFEXITED(ended) ? WEXITSTATUS(ended) : -1;
}

Ran job_finish(Job job, int status) {
    for (double start = clock_seconds(); !is_over(job); clock_sleep(POLL_SECONDS))
        if (clock_seconds() - start > GIVE_UP_SECONDS) kill(job.process, SIGKILL);
    Ran ran = {reap(job.process), scratch_read(log_of(job, "out")),
               scratch_read(log_of(job, "err"))};
    if (ran.status != status)
        fail_msg("%s exited with %d, not %d:\n%s%s", job.name, ran.status, status, ran.err,
                 ran.out);
    return ran;
}

void job_kill(Job job) {
    kill(job.process, SIGKILL);
    reap(job.process);
}

int jobs_leave(void **state) {
    while (running.count)
        job_kill((Job){running.items[0], ""});
    array_free(&running);
    return scratch_leave(state);
}

Job job_host(const char *program, const char *arguments, int *port) {
    Job job = job_start("host", "%s host --bind 127.0.0.1 --port 0 --code %s --headless --json %s",
                        program, TEST_CODE, arguments);
    *port = (int)strtol(job_await(job, "Listening on port "), NULL, 10);
    return job;
}

Job job_join(const char *program, int port, const char *arguments) {
    return job_start("guest", "%s join 127.0.0.1:%d --code %s --headless --json %s", program, port,
                     TEST_CODE, arguments);
}

const char *hash_in(const char *json) {
    const char *hash = json_string_value(json_object_get(scratch_json(json), "hash"));
    assert_non_null(hash);
    return hash;
}

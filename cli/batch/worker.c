#include "cli/batch/worker.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static _Noreturn void work(int pipe, pid_t parent, WorkerTask *task, void *context) {
    static const int signals[] = {SIGINT, SIGTERM, SIGALRM, SIGSEGV, SIGBUS, SIGFPE, SIGILL};
    for (int i = 0; i < COUNT_OF(signals); i++)
        signal(signals[i], SIG_DFL);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent) _exit(1);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    json_t *answer = task(context);
    FILE *file = fdopen(pipe, "w");
    if (!answer || !file) _exit(1);
    output_line(file, answer);
    _exit(fclose(file) ? 1 : 0);
}

void worker_start(Worker *worker, WorkerTask *task, void *context) {
    int ends[2];
    pid_t parent = getpid();
    fflush(NULL); // or the child could write what is buffered a second time
    *worker = (Worker){.pid = pipe(ends) ? -1 : fork()};
    if (worker->pid < 0) {
        fprintf(stderr, "fracas: cannot start a process: %s\n", strerror(errno));
        exit(1);
    }
    if (!worker->pid) work(ends[1], parent, task, context);
    close(ends[1]);
    worker->pipe = ends[0];
}

bool worker_read(Worker *worker) {
    enum { CHUNK = 4096 };
    array_reserve(&worker->answer, worker->answer.count + CHUNK);
    ssize_t size = read(worker->pipe, worker->answer.items + worker->answer.count, CHUNK);
    if (size > 0) worker->answer.count += (int)size;
    return size > 0 || (size < 0 && errno == EINTR);
}

Outcome worker_finish(Worker *worker) {
    while (worker_read(worker))
        continue;
    close(worker->pipe);
    int status = 0;
    while (waitpid(worker->pid, &status, 0) < 0 && errno == EINTR)
        continue;
    int killer = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    Outcome outcome = {.hung = killer == SIGALRM,
                       .interrupted = killer == SIGINT || killer == SIGTERM || killer == SIGHUP};
    if (!status)
        outcome.answer = json_loadb(worker->answer.items, (size_t)worker->answer.count, 0, NULL);
    if (outcome.hung)
        snprintf(outcome.cause, sizeof outcome.cause, "a tick did not end");
    else if (killer)
        snprintf(outcome.cause, sizeof outcome.cause, "the process died: %s", strsignal(killer));
    else
        snprintf(outcome.cause, sizeof outcome.cause, "the process exited with status %d",
                 WEXITSTATUS(status));
    array_free(&worker->answer);
    worker->pid = 0;
    return outcome;
}

void worker_expect(int seconds) {
    alarm((unsigned)seconds);
}

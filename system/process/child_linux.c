// libuv can start another program, but cannot fork.
#include "system/process/child.h"

#include "system/process/stop_signals.h"
#include "system/process/wait.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <unistd.h>

enum { LOOK_MS = 50 };

struct Child {
    pid_t id;
    int answer;
};

static atomic_int looks_left; // before it counts as hung; 0 while nothing watches

static pid_t fork_flushed(void) {
    fflush(NULL); // or the child could write what is buffered a second time
    return fork();
}

static _Noreturn void work(int pipe, pid_t parent, ChildTask *task, void *context) {
    static const int signals[] = {SIGINT, SIGTERM, SIGALRM, SIGSEGV, SIGBUS, SIGFPE, SIGILL};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
        signal(signals[i], SIG_DFL);
    atomic_store(&looks_left, 0);
    stop_release(STOP_INTERRUPT | STOP_TERMINATE);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent) _exit(1);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    FILE *answer = fdopen(pipe, "w");
    _exit(answer && task(context, answer) && !fclose(answer) ? 0 : 1);
}

const char *child_errand(void) {
    return NULL;
}

void child_serve(ChildTask *task, void *context) {
    _exit(task(context, stdout) && !fflush(stdout) ? 0 : 1);
}

Child *child_start(ChildTask *task, void *context, const char *errand) {
    (void)errand;
    int ends[2];
    Child *child = malloc(sizeof *child);
    if (!child || pipe(ends)) {
        free(child);
        return NULL;
    }
    pid_t parent = getpid();
    *child = (Child){fork_flushed(), ends[0]};
    if (child->id == 0) work(ends[1], parent, task, context);
    close(ends[1]);
    if (child->id > 0) return child;
    close(ends[0]);
    free(child);
    return NULL;
}

int child_read(Child *child, char *bytes, int most) {
    ssize_t size;
    while ((size = read(child->answer, bytes, (size_t)most)) < 0 && errno == EINTR)
        continue;
    return size < 0 ? 0 : (int)size;
}

void child_await(Child *const *children, bool *ready, int count, unsigned stops, double seconds) {
    struct pollfd watched[count + 1];
    for (int i = 0; i < count; i++)
        watched[i] = (struct pollfd){children[i] ? children[i]->answer : -1, POLLIN, 0};
    sigset_t signals = stop_signals(stops);
    watched[count] = (struct pollfd){signalfd(-1, &signals, 0), POLLIN, 0};
    poll(watched, (nfds_t)count + 1, (int)(1000 * seconds));
    close(watched[count].fd);
    for (int i = 0; i < count; i++)
        ready[i] = watched[i].revents;
}

void child_kill(Child *child) {
    kill(child->id, SIGKILL);
}

ChildEnd child_finish(Child *child) {
    close(child->answer);
    int status = wait_for_process(child->id, 0);
    free(child);
    if (!WIFSIGNALED(status)) return (ChildEnd){CHILD_EXITED, WEXITSTATUS(status), ""};
    int killer = WTERMSIG(status);
    return (ChildEnd){.fate = killer == SIGALRM        ? CHILD_HUNG
                              : stop_of_signal(killer) ? CHILD_STOPPED
                                                       : CHILD_CRASHED,
                      .cause = strsignal(killer)};
}

// It counts its own looks and reads no clock, so a sleep or a stop of any length costs just one.
static void *watch(void *unused) {
    do
        poll(NULL, 0, LOOK_MS);
    while (atomic_fetch_sub(&looks_left, 1) > 1);
    kill(getpid(), SIGALRM);
    return unused;
}

void child_expect(int seconds) {
    pthread_t watcher;
    if (atomic_exchange(&looks_left, seconds * (1000 / LOOK_MS))) return;
    if (pthread_create(&watcher, NULL, watch, NULL)) abort();
    pthread_detach(watcher);
}

bool child_run(ChildTask *task, void *context, const char *errand) {
    (void)errand;
    pid_t id = fork_flushed();
    if (id == 0) child_serve(task, context);
    return id > 0 && wait_for_process(id, 1) == 0;
}

// Waiting for a process. For system/ alone.
#pragma once

#include <errno.h>
#include <sys/wait.h>

// Its status as waitpid gives it, or `unknown` if the system has kept none.
static inline int wait_for_process(pid_t id, int unknown) {
    int status = unknown;
    while (waitpid(id, &status, 0) < 0 && errno == EINTR)
        continue;
    return status;
}

// Work in another process of this program, which must have no other threads when it starts one.
//
// On Linux the child is a copy, which goes straight to its task. Windows makes no copies. There the
// child starts afresh with the same arguments, reads its errand, builds the task's context again
// and calls child_serve.
#pragma once

#include <stdbool.h>
#include <stdio.h>

typedef struct Child Child;

// Runs in the child and writes its answer. Returns whether it has one.
typedef bool ChildTask(void *context, FILE *answer);

typedef enum ChildFate {
    CHILD_EXITED,
    CHILD_CRASHED,
    CHILD_HUNG,    // see child_expect
    CHILD_STOPPED, // by a request to stop
} ChildFate;

typedef struct ChildEnd {
    ChildFate fate;
    int status;        // with which it exited
    const char *cause; // the system's words for what else ended it
} ChildEnd;

// Starts a child that dies with its parent, holds back no request to stop and dumps no core. NULL
// on failure, with the cause in errno.
Child *child_start(ChildTask *task, void *context, const char *errand);

// In a child that started afresh, the text that it was given; otherwise NULL. If such a child
// exits before it serves, it counts as stopped, since that says nothing of its work.
const char *child_errand(void);

// Does the errand's task, and ends the process.
_Noreturn void child_serve(ChildTask *task, void *context);

// Waits for some of the answer, and returns how many bytes it took: 0 once there is no more.
int child_read(Child *child, char *bytes, int most);

// Waits, for at most `seconds`, until a child can be read or a request among `stops` is being held
// back. Sets `ready` for each child; NULL ones are passed over.
void child_await(Child *const *children, bool *ready, int count, unsigned stops, double seconds);

// Ends a child at once. It is still to be finished.
void child_kill(Child *child);

// Waits for the end, and releases the child.
ChildEnd child_finish(Child *child);

// In a child: it counts as hung unless it calls this again, or ends, within `seconds`, which
// leave out any time for which it is stopped or the machine sleeps. From then on it has a thread.
void child_expect(int seconds);

// Runs a task in a child that answers on standard output, and returns whether it succeeded and all
// that it printed was written.
bool child_run(ChildTask *task, void *context, const char *errand);

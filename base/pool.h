// A pool of threads for loops whose steps are independent.
#pragma once

typedef struct Pool Pool;

// Works on items begin..end - 1. Ranges start at multiples of the grain whatever the thread count,
// so begin / grain can index output that is merged in order afterwards.
typedef void PoolTask(void *context, int begin, int end);

// A pool in which the caller is one of `threads` threads. NULL serves as a pool of one, and so
// does any pool in a fork of the process that made it.
Pool *pool_create(int threads);

// Stops the threads and releases the pool.
void pool_destroy(Pool *pool);

// Runs `task` over 0..count - 1 in ranges of `grain` items, and returns when all are done. A task
// that runs out of memory ends the loop, and the caller leaves its guard once every thread is out.
void pool_run(Pool *pool, int count, int grain, PoolTask *task, void *context);

// How many threads may be running a task at once.
int pool_thread_count(const Pool *pool);

// Which of them this is: 0 for the caller of pool_run, and below pool_thread_count for any.
int pool_thread_number(const Pool *pool);

// The wall time spent so far in loops of more than one range, which threads can share.
double pool_shared_seconds(const Pool *pool);

// The number of cores that this process may use. A container's quota of time counts, rounded up.
int pool_core_count(void);

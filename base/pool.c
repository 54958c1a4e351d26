#include "base/pool.h"

#include "base/memory.h"
#include "system/clock.h"
#include "system/thread.h"

#include <stdatomic.h>

typedef struct Loop {
    PoolTask *task;
    void *context;
    int count, grain;
    bool guarded;
    atomic_int next;
    _Atomic(const char *) failure;
} Loop;

struct Pool {
    ARRAY(Thread *) workers;
    int fork_count; // of the process that has the workers
    Mutex *lock;
    CondVar *posted, *left;
    Loop *loop; // NULL once every range has been taken
    int busy;   // workers inside the loop
    int started;
    bool closing;
    double shared_seconds;
};

// The pool that this thread is a worker of, and its number there.
static THREAD_LOCAL const Pool *own_pool;
static THREAD_LOCAL int own_number;

static void take_ranges(void *context) {
    Loop *loop = context;
    for (;;) {
        int begin = atomic_fetch_add_explicit(&loop->next, loop->grain, memory_order_relaxed);
        if (begin >= loop->count) return;
        int end = loop->count - begin < loop->grain ? loop->count : begin + loop->grain;
        loop->task(loop->context, begin, end);
    }
}

// A failure ends the loop early. It is kept until no thread is using the caller's stack.
static void take_part(Loop *loop) {
    if (!loop->guarded) {
        take_ranges(loop);
    } else if (!memory_guard(take_ranges, loop)) {
        atomic_store(&loop->failure, memory_failure());
        atomic_store(&loop->next, loop->count);
    }
}

static void work(void *argument) {
    Pool *pool = argument;
    mutex_lock(pool->lock);
    own_pool = pool;
    own_number = ++pool->started;
    while (!pool->closing) {
        Loop *loop = pool->loop;
        if (!loop) {
            condvar_wait(pool->posted, pool->lock);
            continue;
        }
        pool->busy++;
        mutex_unlock(pool->lock);
        take_part(loop);
        mutex_lock(pool->lock);
        pool->loop = NULL;
        if (--pool->busy == 0) condvar_wake_all(pool->left);
    }
    mutex_unlock(pool->lock);
}

// A fork has none of the workers, and its copy of their lock still counts them as waiting.
static bool is_forked(const Pool *pool) {
    return pool->fork_count != thread_fork_count();
}

static void undo_create(void *pool) {
    pool_destroy(pool);
}

Pool *pool_create(int threads) {
    Pool *pool = NEW(Pool, 1);
    ON_FAILURE(undo_create, pool);
    pool->fork_count = thread_fork_count();
    if (threads <= 1) return pool;
    pool->lock = memory_require(mutex_create());
    pool->posted = memory_require(condvar_create());
    pool->left = memory_require(condvar_create());
    array_reserve(&pool->workers, threads - 1);
    // Results do not depend on the thread count, so as many as the system grants will do.
    Thread *thread;
    while (pool_thread_count(pool) < threads && (thread = thread_start(work, pool)))
        array_push(&pool->workers, thread);
    return pool;
}

static void stop_workers(Pool *pool) {
    if (pool->workers.count > 0) {
        mutex_lock(pool->lock);
        pool->closing = true;
        condvar_wake_all(pool->posted);
        mutex_unlock(pool->lock);
    }
    for (int i = 0; i < pool->workers.count; i++)
        thread_join(pool->workers.items[i]);
    condvar_destroy(pool->left);
    condvar_destroy(pool->posted);
    mutex_destroy(pool->lock);
}

static void forget_workers(Pool *pool) {
    for (int i = 0; i < pool->workers.count; i++)
        thread_forget(pool->workers.items[i]);
    thread_forget(pool->left);
    thread_forget(pool->posted);
    thread_forget(pool->lock);
}

void pool_destroy(Pool *pool) {
    if (!pool) return;
    if (is_forked(pool))
        forget_workers(pool);
    else
        stop_workers(pool);
    array_free(&pool->workers);
    free(pool);
}

static void share(Pool *pool, Loop *loop) {
    loop->guarded = memory_is_guarded();
    mutex_lock(pool->lock);
    pool->loop = loop;
    condvar_wake_all(pool->posted);
    mutex_unlock(pool->lock);
    take_part(loop);
    mutex_lock(pool->lock);
    pool->loop = NULL;
    while (pool->busy > 0)
        condvar_wait(pool->left, pool->lock);
    mutex_unlock(pool->lock);
    const char *failure = atomic_load(&loop->failure);
    if (failure) memory_fail(failure);
}

void pool_run(Pool *pool, int count, int grain, PoolTask *task, void *context) {
    Loop loop = {.task = task, .context = context, .count = count, .grain = grain};
    if (!pool || count <= grain) {
        take_ranges(&loop);
        return;
    }
    double start = clock_seconds();
    if (pool->workers.count > 0 && !is_forked(pool))
        share(pool, &loop);
    else
        take_ranges(&loop);
    pool->shared_seconds += clock_seconds() - start;
}

double pool_shared_seconds(const Pool *pool) {
    return pool ? pool->shared_seconds : 0;
}

int pool_thread_count(const Pool *pool) {
    return pool ? pool->workers.count + 1 : 1;
}

int pool_thread_number(const Pool *pool) {
    return pool == own_pool ? own_number : 0;
}

int pool_core_count(void) {
    return thread_core_count();
}

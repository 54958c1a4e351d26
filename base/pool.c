// A tick has a dozen short loops, each of which ends with the caller waiting for the workers. On a
// busy machine that goes wrong in two ways, which the system does not mend: it puts a worker on the
// caller's core, and it stops one for milliseconds with a range in hand. So the caller sends the
// first away, and lends its own core to the second.
#include "base/pool.h"

#include "base/memory.h"
#include "system/clock.h"
#include "system/quota.h"
#include "system/thread.h"

#include <math.h>
#include <stdatomic.h>

// In seconds. To sleep and be woken takes longer than most gaps between loops.
static const double WORKER_SPIN = 60e-6;
static const double WATCH_PERIOD = 30e-6, LONGEST_WATCH = 1e-3; // the caller's, before it sleeps

// The ranges that one thread begins with, by number. It is given the same part of every loop, so
// that the data stays in its core's cache.
typedef struct Share {
    atomic_int next;
    int end;
    char apart[120]; // from the next share's line of the cache
} Share;

typedef struct Loop {
    PoolTask *task;
    void *context;
    int count, grain;
    bool guarded;
    _Atomic(const char *) failure;
} Loop;

typedef struct Worker {
    Pool *pool;
    Thread *thread;
    atomic_int core;    // that it was last seen on, or -1
    atomic_bool inside; // the loop
    double seconds;     // of processor time, when the caller last looked
} Worker;

// Where threads sleep until the gate changes.
typedef struct Bed {
    CondVar *signal;
    atomic_int sleepers;
} Bed;

// The gate is OPEN while a loop has ranges left, plus INSIDE for each worker that is in it.
enum { OPEN = 1, INSIDE = 2 };

struct Pool {
    ARRAY(Worker) workers;
    Share *shares;  // by thread
    int fork_count; // of the process that has the workers
    bool crowded;   // it has more threads than cores, so none spins or is moved
    Mutex *lock;
    Bed posted, left;
    Loop *loop;
    atomic_int gate;
    atomic_bool closing;
    double shared_seconds;
};

// The pool that this thread is a worker of, and its number there.
static THREAD_LOCAL const Pool *own_pool;
static THREAD_LOCAL int own_number;

static void run_range(const Loop *loop, int range) {
    int begin = range * loop->grain;
    int end = loop->count - begin < loop->grain ? loop->count : begin + loop->grain;
    loop->task(loop->context, begin, end);
}

static int count_ranges(const Loop *loop) {
    return loop->count > 0 ? 1 + (loop->count - 1) / loop->grain : 0;
}

static void run_alone(const Loop *loop) {
    for (int range = 0, count = count_ranges(loop); range < count; range++)
        run_range(loop, range);
}

// This thread's own share, and then what is left of the others.
static void take_ranges(void *context) {
    const Pool *pool = context;
    const Loop *loop = pool->loop;
    int threads = pool_thread_count(pool), own = pool_thread_number(pool);
    for (int i = 0; i < threads; i++) {
        Share *share = &pool->shares[(own + i) % threads];
        while (atomic_load_explicit(&share->next, memory_order_relaxed) < share->end) {
            int range = atomic_fetch_add_explicit(&share->next, 1, memory_order_relaxed);
            if (range < share->end) run_range(loop, range);
        }
    }
}

// A failure ends the loop early. It is kept until no thread is using the caller's stack.
static void take_part(Pool *pool) {
    if (!pool->loop->guarded) {
        take_ranges(pool);
    } else if (!memory_guard(take_ranges, pool)) {
        atomic_store(&pool->loop->failure, memory_failure());
        for (int i = 0; i < pool_thread_count(pool); i++)
            atomic_store(&pool->shares[i].next, pool->shares[i].end);
    }
}

typedef bool Readiness(const Pool *pool);

static bool has_work(const Pool *pool) {
    return pool->gate & OPEN || pool->closing;
}

static bool is_empty(const Pool *pool) {
    return pool->gate == 0;
}

// Returns false if the seconds ran out first.
static bool spin_until(const Pool *pool, Readiness *ready, double seconds) {
    for (double end = clock_seconds() + seconds; !ready(pool);)
        if (pool->crowded || clock_seconds() > end) return false;
    return true;
}

static void sleep_until(Pool *pool, Readiness *ready, Bed *bed) {
    mutex_lock(pool->lock);
    bed->sleepers++;
    while (!ready(pool))
        condvar_wait(bed->signal, pool->lock);
    bed->sleepers--;
    mutex_unlock(pool->lock);
}

static void wake(Pool *pool, Bed *bed) {
    if (bed->sleepers == 0) return;
    // Whoever has counted itself is asleep once it lets go of the lock.
    mutex_lock(pool->lock);
    mutex_unlock(pool->lock);
    condvar_wake_all(bed->signal);
}

static void work(void *argument) {
    Worker *worker = argument;
    Pool *pool = worker->pool;
    own_pool = pool;
    own_number = 1 + (int)(worker - pool->workers.items);
    while (!pool->closing) {
        if (!spin_until(pool, has_work, WORKER_SPIN)) sleep_until(pool, has_work, &pool->posted);
        worker->core = thread_core();
        int gate = pool->gate;
        if (!(gate & OPEN) || !atomic_compare_exchange_strong(&pool->gate, &gate, gate + INSIDE))
            continue;
        worker->inside = true;
        take_part(pool);
        worker->inside = false;
        pool->gate &= ~OPEN;
        if (atomic_fetch_sub(&pool->gate, INSIDE) == INSIDE) wake(pool, &pool->left);
    }
}

static void send_workers_away(Pool *pool) {
    int core = thread_core();
    for (int i = 0; i < pool->workers.count && !pool->crowded; i++) {
        Worker *worker = &pool->workers.items[i];
        if (worker->core != core) continue;
        worker->core = -1;
        thread_move(worker->thread, core, false);
    }
}

// Returns whether any worker in the loop has not run since the last call, and has been brought
// here.
static bool fetch_stopped_workers(Pool *pool) {
    bool fetched = false;
    for (int i = 0; i < pool->workers.count; i++) {
        Worker *worker = &pool->workers.items[i];
        if (!worker->inside) continue;
        double before = worker->seconds;
        worker->seconds = thread_seconds(worker->thread);
        if (worker->seconds > before) continue;
        worker->core = thread_core();
        thread_move(worker->thread, worker->core, true);
        fetched = true;
    }
    return fetched;
}

static void wait_for_workers(Pool *pool) {
    double end = clock_seconds() + LONGEST_WATCH;
    while (!spin_until(pool, is_empty, WATCH_PERIOD))
        if (pool->crowded || clock_seconds() > end || fetch_stopped_workers(pool))
            sleep_until(pool, is_empty, &pool->left);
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
    pool->crowded = threads > pool_core_count();
    pool->lock = memory_require(mutex_create());
    pool->posted.signal = memory_require(condvar_create());
    pool->left.signal = memory_require(condvar_create());
    pool->shares = NEW(Share, threads);
    array_reserve(&pool->workers, threads - 1);
    // Results do not depend on the thread count, so as many as the system grants will do.
    for (; pool_thread_count(pool) < threads; pool->workers.count++) {
        Worker *worker = &pool->workers.items[pool->workers.count];
        *worker = (Worker){.pool = pool, .core = -1};
        worker->thread = thread_start(work, worker);
        if (!worker->thread) break;
    }
    return pool;
}

static void stop_workers(Pool *pool) {
    pool->closing = true;
    wake(pool, &pool->posted);
    for (int i = 0; i < pool->workers.count; i++)
        thread_join(pool->workers.items[i].thread);
    condvar_destroy(pool->left.signal);
    condvar_destroy(pool->posted.signal);
    mutex_destroy(pool->lock);
}

static void forget_workers(Pool *pool) {
    for (int i = 0; i < pool->workers.count; i++)
        thread_forget(pool->workers.items[i].thread);
    thread_forget(pool->left.signal);
    thread_forget(pool->posted.signal);
    thread_forget(pool->lock);
}

void pool_destroy(Pool *pool) {
    if (!pool) return;
    if (is_forked(pool))
        forget_workers(pool);
    else
        stop_workers(pool);
    array_free(&pool->workers);
    free(pool->shares);
    free(pool);
}

static void share(Pool *pool, Loop *loop) {
    loop->guarded = memory_is_guarded();
    pool->loop = loop;
    int64_t ranges = count_ranges(loop);
    for (int i = 0, threads = pool_thread_count(pool); i < threads; i++) {
        atomic_store_explicit(&pool->shares[i].next, (int)(ranges * i / threads),
                              memory_order_relaxed);
        pool->shares[i].end = (int)(ranges * (i + 1) / threads);
    }
    pool->gate = OPEN;
    wake(pool, &pool->posted);
    send_workers_away(pool);
    take_part(pool);
    pool->gate &= ~OPEN;
    wait_for_workers(pool);
    const char *failure = atomic_load(&loop->failure);
    if (failure) memory_fail(failure);
}

void pool_run(Pool *pool, int count, int grain, PoolTask *task, void *context) {
    Loop loop = {.task = task, .context = context, .count = count, .grain = grain};
    if (!pool || count <= grain) {
        run_alone(&loop);
        return;
    }
    double start = clock_seconds();
    if (pool->workers.count > 0 && !is_forked(pool))
        share(pool, &loop);
    else
        run_alone(&loop);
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
    int cores = thread_core_count();
    double quota = quota_cores("");
    return quota < cores ? (int)ceil(quota) : cores;
}

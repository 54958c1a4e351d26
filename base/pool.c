#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for sched_getaffinity
#include "base/pool.h"

#include "base/memory.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <time.h>

typedef struct Loop {
    PoolTask *task;
    void *context;
    int count, grain;
    atomic_int next;
} Loop;

struct Pool {
    ARRAY(pthread_t) workers;
    pthread_mutex_t lock;
    pthread_cond_t posted, left;
    Loop *loop; // NULL once every range has been taken
    int busy;   // workers inside the loop
    bool closing;
    double shared_seconds;
};

static void take_ranges(Loop *loop) {
    for (;;) {
        int begin = atomic_fetch_add_explicit(&loop->next, loop->grain, memory_order_relaxed);
        if (begin >= loop->count) return;
        int end = loop->count - begin < loop->grain ? loop->count : begin + loop->grain;
        loop->task(loop->context, begin, end);
    }
}

static void *work(void *argument) {
    Pool *pool = argument;
    pthread_mutex_lock(&pool->lock);
    while (!pool->closing) {
        Loop *loop = pool->loop;
        if (!loop) {
            pthread_cond_wait(&pool->posted, &pool->lock);
            continue;
        }
        pool->busy++;
        pthread_mutex_unlock(&pool->lock);
        take_ranges(loop);
        pthread_mutex_lock(&pool->lock);
        pool->loop = NULL;
        if (--pool->busy == 0) pthread_cond_signal(&pool->left);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

Pool *pool_create(int threads) {
    Pool *pool = NEW(Pool, 1);
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->posted, NULL);
    pthread_cond_init(&pool->left, NULL);
    // Results do not depend on the thread count, so as many as the system grants will do.
    pthread_t thread;
    while (pool_thread_count(pool) < threads && pthread_create(&thread, NULL, work, pool) == 0)
        array_push(&pool->workers, thread);
    return pool;
}

void pool_destroy(Pool *pool) {
    if (!pool) return;
    pthread_mutex_lock(&pool->lock);
    pool->closing = true;
    pthread_cond_broadcast(&pool->posted);
    pthread_mutex_unlock(&pool->lock);
    for (int i = 0; i < pool->workers.count; i++)
        pthread_join(pool->workers.items[i], NULL);
    pthread_cond_destroy(&pool->left);
    pthread_cond_destroy(&pool->posted);
    pthread_mutex_destroy(&pool->lock);
    array_free(&pool->workers);
    free(pool);
}

static void share(Pool *pool, Loop *loop) {
    pthread_mutex_lock(&pool->lock);
    pool->loop = loop;
    pthread_cond_broadcast(&pool->posted);
    pthread_mutex_unlock(&pool->lock);
    take_ranges(loop);
    pthread_mutex_lock(&pool->lock);
    pool->loop = NULL;
    while (pool->busy > 0)
        pthread_cond_wait(&pool->left, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

void pool_run(Pool *pool, int count, int grain, PoolTask *task, void *context) {
    Loop loop = {.task = task, .context = context, .count = count, .grain = grain};
    if (!pool || count <= grain) {
        take_ranges(&loop);
        return;
    }
    double start = now();
    share(pool, &loop);
    pool->shared_seconds += now() - start;
}

double pool_shared_seconds(const Pool *pool) {
    return pool ? pool->shared_seconds : 0;
}

int pool_thread_count(const Pool *pool) {
    return pool ? pool->workers.count + 1 : 1;
}

int pool_core_count(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

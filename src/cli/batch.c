#include "cli/batch.h"

#include "base/pages.h"
#include "cli/delivery.h"
#include "cli/output_file.h"
#include "cli/settings.h"

#include <sched.h>
#include <sys/resource.h>

/* How far the threads may run ahead of a slow figure. */
enum { WAITING_JOBS_PER_THREAD = 4 };
enum { ADDRESSES_PER_THREAD = 200 << 20 };
static const gint64 QUIET_MICROSECONDS = 300000; /* before progress is shown */

typedef struct {
    const Options *options;
    GArray *jobs;
    size_t lead;
    GMutex lock; /* guards the rest, and each job's `finished` */
    GCond changed;
    size_t taken, delivered;
} Batch;

static int core_count(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores)
                                                           : (int)g_get_num_processors();
}

/* Under `ulimit -v`, the addresses that each thread's stack and heap reserve count as used. */
static int thread_count(const Options *options) {
    int wanted = options->threads > 0 ? options->threads : core_count();
    struct rlimit addresses = {RLIM_INFINITY, RLIM_INFINITY};
    getrlimit(RLIMIT_AS, &addresses);
    return (int)CLAMP(addresses.rlim_cur / ADDRESSES_PER_THREAD, 1, (rlim_t)wanted);
}

/* The jobs of the last round share all the threads, if they are too few to use them. */
static void share_threads(GArray *jobs, int threads) {
    guint last_round = jobs->len % (guint)threads;
    for (guint i = 0; i < jobs->len; i++)
        g_array_index(jobs, Job, i).threads =
            i >= jobs->len - last_round ? threads / (int)last_round : 1;
}

/* A job may have been compiled already, to judge the settings. */
static void do_job(const Batch *batch, Job *job, Fonts *fonts) {
    if (!job->context)
        job_compile(job, batch->options, fonts);
    job_finish(job, batch->options);
}

/* Call it with the lock held. NULL when all are taken. */
static Job *take_job(Batch *batch) {
    while (batch->taken < batch->jobs->len && batch->taken >= batch->delivered + batch->lead)
        g_cond_wait(&batch->changed, &batch->lock);
    return batch->taken < batch->jobs->len ? &g_array_index(batch->jobs, Job, batch->taken++)
                                           : NULL;
}

static void *work(void *data) {
    Batch *batch = data;
    leave_signals_to_main_thread();
    Arena *arena = arena_new();
    pages_prepare_heap(arena);
    Fonts *fonts = fonts_new();
    g_mutex_lock(&batch->lock);
    for (Job *job = NULL; (job = take_job(batch));) {
        g_mutex_unlock(&batch->lock);
        do_job(batch, job, fonts);
        g_mutex_lock(&batch->lock);
        job->finished = true;
        g_cond_broadcast(&batch->changed);
    }
    g_mutex_unlock(&batch->lock);
    fonts_free(fonts);
    arena_free(arena);
    return NULL;
}

/* As many of `count` as the system allows. */
static GPtrArray *start_workers(Arena *arena, Batch *batch, int count) {
    GPtrArray *workers = arena_list(arena);
    for (GThread *worker = NULL;
         (int)workers->len < count && (worker = g_thread_try_new("figure", work, batch, NULL));)
        g_ptr_array_add(workers, worker);
    return workers;
}

static void await_job(Batch *batch, const Job *job) {
    g_mutex_lock(&batch->lock);
    while (!job->finished)
        g_cond_wait(&batch->changed, &batch->lock);
    g_mutex_unlock(&batch->lock);
}

static void count_delivery(Batch *batch) {
    g_mutex_lock(&batch->lock);
    batch->delivered++;
    g_cond_broadcast(&batch->changed);
    g_mutex_unlock(&batch->lock);
}

static bool run_jobs(Arena *arena, Batch *batch, int worker_count, Fonts *fonts, Console *console) {
    gint64 start = g_get_monotonic_time();
    Delivery *delivery = delivery_new(arena, batch->options, batch->jobs, console);
    GPtrArray *workers = start_workers(arena, batch, worker_count > 1 ? worker_count : 0);
    FOR_EACH_ITEM (Job, job, batch->jobs) {
        if (workers->len > 0)
            await_job(batch, job);
        else
            do_job(batch, job, fonts);
        deliver(delivery, job);
        job_reset(job);
        count_delivery(batch);
        if (batch->delivered < batch->jobs->len &&
            g_get_monotonic_time() - start > QUIET_MICROSECONDS)
            console_progress(console, batch->delivered, batch->jobs->len);
    }
    FOR_EACH (GThread, worker, workers)
        g_thread_join(worker);
    return delivery_finish(delivery);
}

bool batch_run(Arena *arena, GArray *jobs, const Options *options, Console *console) {
    int threads = thread_count(options);
    int worker_count = MIN(threads, (int)jobs->len);
    Batch batch = {
        .options = options, .jobs = jobs, .lead = (size_t)worker_count * WAITING_JOBS_PER_THREAD};
    share_threads(jobs, threads);
    g_mutex_init(&batch.lock);
    g_cond_init(&batch.changed);
    Fonts *fonts = fonts_new();
    bool succeeded = settings_are_declared(jobs, options, fonts, console) &&
                     run_jobs(arena, &batch, worker_count, fonts, console);
    FOR_EACH_ITEM (Job, job, jobs)
        job_reset(job);
    fonts_free(fonts);
    g_cond_clear(&batch.changed);
    g_mutex_clear(&batch.lock);
    return succeeded;
}

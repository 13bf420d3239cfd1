/* Threads that work on several jobs at once, while the main thread takes the results in order.
 * Only a few results wait at any time, so memory does not grow with the number of jobs. */
#pragma once

#include "cli/job.h"

typedef struct {
    /* On any thread, with that thread's fonts. */
    void (*work)(Job *job, Fonts *fonts, void *data);
    /* On the calling thread, in the order of the jobs. */
    void (*take)(Job *job, void *data);
    void *data;
} Pass;

/* How many threads to use, given those that -j asks for, or 0. */
int workers_available(int wanted);
/* With fewer than two threads, or none to be had, the caller does the work, with `fonts`. */
void workers_run(GArray *jobs, Pass pass, int threads, Fonts *fonts);

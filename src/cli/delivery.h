/* The end of each job, on the main thread and in the order of the inputs: its diagnostics are
 * printed, and its outputs written unless it failed or one of them is a file that was read. */
#pragma once

#include "cli/job.h"

typedef struct Delivery Delivery;

/* The arena owns it. */
Delivery *delivery_new(Arena *arena, const Options *options, const GArray *jobs, Console *console);
/* Whether some output would take the place of a file that exists. */
bool delivery_replaces_files(const Delivery *delivery);
/* Keeps the jobs that are delivered before this one from replacing the files that it has read. */
void delivery_note_reads(Delivery *delivery, const Job *job);
/* Takes a finished job. */
void deliver(Delivery *delivery, Job *job);
/* Writes the rules of --deps. True if every job succeeded. */
bool delivery_finish(Delivery *delivery);

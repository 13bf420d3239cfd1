/* Draws every figure of a run, and delivers them in the order of the inputs. */
#pragma once

#include "cli/job.h"

/* True if every job succeeded. */
bool batch_run(Arena *arena, GArray *jobs, const Options *options, Console *console);

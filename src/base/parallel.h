/* Runs independent pieces of work on several threads, and waits for them all. The threads have the
 * caller's signal mask. The work must not touch an arena or a context. */
#pragma once

#include <stddef.h>

/* Calls `work` once for each index below `count`, on up to `threads` threads with the caller's. */
void parallel_for(int threads, size_t count, void (*work)(void *data, size_t index), void *data);

/* How many pieces of `piece_size` it takes to hold `size`. */
static inline size_t pieces_in(size_t size, size_t piece_size) {
    return (size + piece_size - 1) / piece_size;
}

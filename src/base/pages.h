/* Huge pages, for large buffers that are filled at once and for the heap. */
#pragma once

#include "base/arena.h"

#include <stddef.h>

/* Asks for huge pages under the buffer, before it is written. Faulting in 4 KiB pages would take
 * longer than filling them. It returns `memory`, and does nothing for a small buffer. */
void *pages_prefer_huge(void *memory, size_t bytes);

/* Has the next 2 MiB that this thread allocates lie on a huge page, which saves 500 page faults.
 * The arena holds the memory that is skipped to reach it. */
void pages_prepare_heap(Arena *arena);

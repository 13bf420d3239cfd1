#include "base/pages.h"

#include <malloc.h>
#include <stdint.h>
#include <sys/mman.h>

/* The heap gets one huge page, which a usual figure fills. A second would be mostly empty, and in a
 * virtual machine clearing a cold one can take 4 ms. */
enum { HUGE_PAGE = 2 << 20, PREPARED_HEAP = 2 * HUGE_PAGE };

void *pages_prefer_huge(void *memory, size_t bytes) {
    size_t lead = -(uintptr_t)memory % HUGE_PAGE;
    if (bytes >= lead + HUGE_PAGE)
        madvise((char *)memory + lead, (bytes - lead) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
    return memory;
}

void pages_prepare_heap(Arena *arena) {
#ifdef __GLIBC__
    /* The block must come from the heap, and stay part of it when it is given back. */
    mallopt(M_MMAP_THRESHOLD, PREPARED_HEAP + HUGE_PAGE);
    mallopt(M_TRIM_THRESHOLD, 2 * PREPARED_HEAP);
#endif
    char *block = pages_prefer_huge(g_malloc(PREPARED_HEAP), PREPARED_HEAP);
    arena_own(arena, g_realloc(block, -(uintptr_t)block % HUGE_PAGE), g_free);
}

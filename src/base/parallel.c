#include "base/parallel.h"

#include <glib.h>
#include <stdatomic.h>

/* More would take longer to start than they save, since memory then sets the pace. */
enum { MOST_HELPERS = 7 };

typedef struct {
    void (*work)(void *data, size_t index);
    void *data;
    size_t count;
    atomic_size_t next;
} Pieces;

static void *take_pieces(void *shared) {
    Pieces *pieces = shared;
    for (size_t index = 0; (index = atomic_fetch_add(&pieces->next, 1)) < pieces->count;)
        pieces->work(pieces->data, index);
    return NULL;
}

void parallel_for(int threads, size_t count, void (*work)(void *data, size_t index), void *data) {
    Pieces pieces = {work, data, count, 0};
    GThread *helpers[MOST_HELPERS];
    size_t wanted = MIN(MIN((size_t)MAX(threads, 1), count), MOST_HELPERS + 1), started = 0;
    while (started + 1 < wanted &&
           (helpers[started] = g_thread_try_new("helper", take_pieces, &pieces, NULL)))
        started++;
    take_pieces(&pieces);
    while (started > 0)
        g_thread_join(helpers[--started]);
}

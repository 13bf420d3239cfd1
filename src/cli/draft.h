/* The new contents of a regular file, written in its folder and then put in its place at once.
 * Until then a draft has no name, so even kill -9 leaves nothing behind. A file system that cannot
 * hold a file without a name, such as NFS, gets one named .figc-XXXXXX. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct Draft Draft;

/* `path` must be free of links. The draft takes the permissions of a file that is there.
 * NULL, with errno set, on failure. */
Draft *draft_write(const char *path, GBytes *bytes);
/* False, with errno set, on failure. */
bool draft_publish(Draft *draft);
/* Discards a draft that was not published, and leaves errno as it is. `draft` may be NULL. */
void draft_free(Draft *draft);

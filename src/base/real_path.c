#include "base/real_path.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

char *path_in_real_folder(const char *path) {
    /* No file has such a path, and each of its folders would cost a level of recursion. */
    if (strlen(path) >= PATH_MAX)
        return g_canonicalize_filename(path, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *real = realpath(folder, NULL);
    if (!real && !g_str_equal(folder, path)) {
        /* A .. after a missing folder leads back to one that may exist, or be a link. */
        g_autofree char *plain = path_in_real_folder(folder);
        real = realpath(plain, NULL);
        if (!real)
            real = g_steal_pointer(&plain);
    }
    return g_canonicalize_filename(name, real);
}

#include "preview/places.h"

#include "base/real_path.h"

#include <stdlib.h>
#include <string.h>

static void add_links(GPtrArray *places, const char *path) {
    g_autofree char *target = g_file_read_link(path, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    if (target) {
        g_autofree char *real = realpath(path, NULL);
        g_autofree char *dangling =
            g_build_filename(g_path_is_absolute(target) ? "/" : folder, target, NULL);
        g_ptr_array_add(places, path_in_real_folder(path));
        g_ptr_array_add(places, path_in_real_folder(real ? real : dangling));
    }
    if (!g_str_equal(folder, path))
        add_links(places, folder);
}

GPtrArray *places_of(const char *path) {
    GPtrArray *places = g_ptr_array_new_with_free_func(g_free);
    if (strlen(path) >= PATH_MAX)
        return places;
    g_ptr_array_add(places, path_in_real_folder(path));
    add_links(places, path);
    return places;
}

/* One spelling for each place in the file system, so that paths can be compared. */
#pragma once

/* The absolute path, with the links in its folder resolved as far as that folder exists. If the
 * path itself is a link, it stays one. The caller frees the result with g_free. */
char *path_in_real_folder(const char *path);

/* Where a change alters what a path names. The file may be edited where it really is, and a link on
 * the way, such as runs/latest, may be pointed elsewhere. */
#pragma once

#include <glib.h>

/* Absolute paths, which need not exist. The caller owns the list, and the list its paths. */
GPtrArray *places_of(const char *path);

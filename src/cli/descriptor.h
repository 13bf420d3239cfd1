/* Writing to an open file, pipe or device. Each returns false, with errno set, on failure. */
#pragma once

#include <glib.h>
#include <stdbool.h>

bool write_all(int descriptor, const void *bytes, size_t size);
/* Closes it in any case. Some file systems report a full disk only then. */
bool write_and_close(int descriptor, GBytes *bytes);

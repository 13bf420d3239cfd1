/* The bytes of an open file. */
#pragma once

#include <stddef.h>

/* Reads from where the file stands to its end, or one byte past `most_bytes`, and puts a NUL after
 * that. `expected` is its size, if it has one. For g_free; NULL, with errno set, on failure. */
char *read_all(int descriptor, size_t expected, size_t most_bytes, int threads, size_t *length);

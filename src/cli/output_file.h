/* Writes files so that a reader, a full disk or a kill finds the old one or the whole new one.
 * Links are followed, and a file that is replaced keeps its permissions. Devices, pipes and "-" are
 * written directly. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    const char *path; /* as the user named it */
    GBytes *bytes;
} OutputFile;

/* Replaces none of the files unless all could be written. Returns the one that failed, with errno
 * set, or NULL. */
const OutputFile *output_files_write(const OutputFile *files, size_t count);

/* The absolute path, free of links, of the file that `path` names, even if it does not exist yet.
 * NULL if it names a device, a pipe or an open descriptor. The caller frees it. */
char *output_real_path(const char *path);
bool output_is_standard_output(const char *path);

/* Each thread but the main one calls this first. Signals that end the process then wait while
 * files are being written, so that a figure has all its new files or none. */
void leave_signals_to_main_thread(void);

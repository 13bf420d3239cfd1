#include "preview/watcher.h"

#include "render/printable.h"

#include <gio/gio.h>
#include <stdio.h>
#include <string.h>

/* A file that was closed or moved into place is whole. One that is still open, or has just gone,
 * gets a moment, so that half a save does not flash up as an error. */
enum { MILLISECONDS_WHEN_WHOLE = 2, MILLISECONDS_WHEN_UNFINISHED = 40 };

/* Paths that have changed, and wait to be reported together. */
typedef struct {
    GHashTable *paths;
    guint delay, timer;
    ChangeHandler handler;
    void *data;
} Changes;

struct Watcher {
    GHashTable *monitors; /* by folder */
    Changes whole, unfinished;
};

static Changes changes_new(guint delay, ChangeHandler handler, void *data) {
    return (Changes){g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL), delay, 0,
                     handler, data};
}

static void changes_free(Changes *changes) {
    g_clear_handle_id(&changes->timer, g_source_remove);
    g_hash_table_unref(changes->paths);
}

static gboolean report_changes(void *data) {
    Changes *changes = data;
    changes->timer = 0;
    changes->handler(changes->paths, changes->data);
    g_hash_table_remove_all(changes->paths);
    return G_SOURCE_REMOVE;
}

static void note_change(Changes *changes, const char *path) {
    g_hash_table_add(changes->paths, g_strdup(path));
    if (!changes->timer)
        changes->timer = g_timeout_add(changes->delay, report_changes, changes);
}

static void note_whole(Watcher *watcher, const char *path) {
    g_hash_table_remove(watcher->unfinished.paths, path);
    if (g_hash_table_size(watcher->unfinished.paths) == 0)
        g_clear_handle_id(&watcher->unfinished.timer, g_source_remove);
    note_change(&watcher->whole, path);
}

static gboolean lies_within(void *folder, void *monitor, void *gone) {
    (void)monitor;
    size_t length = strlen(gone);
    const char *path = folder;
    return strncmp(path, gone, length) == 0 && (path[length] == '\0' || path[length] == '/');
}

static void on_event(GFileMonitor *monitor, GFile *file, GFile *other, GFileMonitorEvent event,
                     void *data) {
    (void)monitor;
    Watcher *watcher = data;
    g_autofree char *path = g_file_get_path(file);
    if (event == G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT || event == G_FILE_MONITOR_EVENT_MOVED_IN)
        note_whole(watcher, path);
    else
        note_change(&watcher->unfinished, path);
    if (event == G_FILE_MONITOR_EVENT_RENAMED)
        note_whole(watcher, g_file_peek_path(other));
    /* A folder that comes back under the same name needs a new monitor. */
    if (event == G_FILE_MONITOR_EVENT_DELETED || event == G_FILE_MONITOR_EVENT_RENAMED ||
        event == G_FILE_MONITOR_EVENT_MOVED_OUT)
        g_hash_table_foreach_remove(watcher->monitors, lies_within, path);
}

static void stop_monitor(void *monitor) {
    if (!monitor)
        return;
    g_file_monitor_cancel(monitor);
    g_object_unref(monitor);
}

Watcher *watcher_new(ChangeHandler handler, void *data) {
    Watcher *watcher = g_new(Watcher, 1);
    *watcher =
        (Watcher){.monitors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, stop_monitor),
                  .whole = changes_new(MILLISECONDS_WHEN_WHOLE, handler, data),
                  .unfinished = changes_new(MILLISECONDS_WHEN_UNFINISHED, handler, data)};
    return watcher;
}

void watcher_free(Watcher *watcher) {
    g_hash_table_unref(watcher->monitors);
    changes_free(&watcher->whole);
    changes_free(&watcher->unfinished);
    g_free(watcher);
}

static GFileMonitor *start_monitor(Watcher *watcher, const char *folder) {
    g_autoptr(GFile) file = g_file_new_for_path(folder);
    g_autoptr(GError) error = NULL;
    GFileMonitor *monitor =
        g_file_monitor_directory(file, G_FILE_MONITOR_WATCH_MOVES, NULL, &error);
    if (!monitor) {
        g_autoptr(GString) name = g_string_new(NULL);
        append_printable(name, folder);
        fprintf(stderr, "figc: warning: cannot watch '%s': %s\n", name->str, error->message);
        return NULL;
    }
    g_file_monitor_set_rate_limit(monitor, 0);
    g_signal_connect(monitor, "changed", G_CALLBACK(on_event), watcher);
    return monitor;
}

bool watcher_add(Watcher *watcher, const char *folder) {
    g_autofree char *nearest = g_strdup(folder);
    while (!g_file_test(nearest, G_FILE_TEST_IS_DIR) && strlen(nearest) > 1) {
        g_autofree char *missing = nearest;
        nearest = g_path_get_dirname(missing);
    }
    if (g_hash_table_contains(watcher->monitors, nearest))
        return false;
    g_hash_table_insert(watcher->monitors, g_strdup(nearest), start_monitor(watcher, nearest));
    return true;
}

#include "cli/descriptor.h"

#include <errno.h>
#include <unistd.h>

bool write_all(int descriptor, const void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t count = write(descriptor, (const char *)bytes + done, size - done);
        if (count < 0 && errno == EAGAIN)
            g_poll(&(GPollFD){descriptor, G_IO_OUT, 0}, 1, -1);
        else if (count < 0 && errno != EINTR)
            return false;
        done += (size_t)MAX(count, 0);
    }
    return true;
}

bool write_and_close(int descriptor, GBytes *bytes) {
    bool written = write_all(descriptor, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    int cause = errno;
    bool closed = close(descriptor) == 0;
    if (!written)
        errno = cause;
    return written && closed;
}

"""What the kernel sees a program do in a folder, from inotify."""

import ctypes
import os
import struct
from contextlib import contextmanager, suppress

WRITTEN, OPENED, CREATED = 0x2, 0x20, 0x100


@contextmanager
def watching(folder, kind):
    """Gives a list, which on leaving holds the names of the files that had such an event."""
    libc, names, events = ctypes.CDLL(None), [], b""
    queue = libc.inotify_init1(os.O_NONBLOCK | os.O_CLOEXEC)
    assert libc.inotify_add_watch(queue, bytes(folder), kind) >= 0
    try:
        yield names
        with suppress(BlockingIOError):
            events = os.read(queue, 1 << 20)
    finally:
        os.close(queue)
    while events:
        *_, length = struct.unpack_from("iIII", events)
        names.append(events[16:16 + length].rstrip(b"\0").decode())
        events = events[16 + length:]

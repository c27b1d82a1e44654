"""How runs keep out of each other's way. Windows has no such locks, and nor do some network drives."""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

STOPPING_SIGNALS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)
]


def lock(descriptor: int, *, wait: bool = True) -> None:
    """Locks a file until it is closed. Raises BlockingIOError if it is held, or OSError where there are no locks."""
    if sys.platform == "win32":
        raise OSError
    import fcntl

    fcntl.flock(descriptor, fcntl.LOCK_EX if wait else fcntl.LOCK_EX | fcntl.LOCK_NB)


@contextmanager
def alone_in(folder: Path) -> Iterator[None]:
    """Makes other runs wait, so that a folder never holds half of each. Locking the folder itself leaves no litter."""
    with ExitStack() as held:
        with suppress(OSError):
            descriptor = os.open(folder, os.O_RDONLY)
            held.callback(os.close, descriptor)
            lock(descriptor)
        yield


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Ignores Ctrl-C and the other stopping signals inside the block."""
    with ExitStack() as restore:
        if threading.current_thread() is threading.main_thread():
            for number in STOPPING_SIGNALS:
                if (handler := signal.getsignal(number)) is not None:
                    restore.callback(signal.signal, number, handler)
                    signal.signal(number, signal.SIG_IGN)
        yield

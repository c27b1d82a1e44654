"""Writing to the terminal. Users' text stays text there: no markup is read, and no control character gets through."""

import re
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TextIO

from kit.messages import Message
from kit.progress import watcher

CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
PATIENCE = 1.0  # Seconds before a progress bar is worth showing.
INTERRUPTED = 130  # The exit code after Ctrl-C.
STOPPED = "Stopped, and no file was left half-written."


def tell(line: str = "", stream: TextIO | None = None) -> None:
    tell_in_pieces([line], stream)


def tell_in_pieces(line: Iterable[str], stream: TextIO | None = None) -> None:
    if isinstance(bar := watcher.get(), _Bar):
        bar.stop()
    for piece in line:
        print(CONTROLS.sub(lambda found: ascii(found[0])[1:-1], piece), end="", file=stream or sys.stdout)
    print(file=stream or sys.stdout)


@contextmanager
def progress_bar() -> Iterator[None]:
    if not (sys.stderr and sys.stderr.isatty()):
        yield
        return
    bar = _Bar()
    token = watcher.set(bar)
    try:
        yield
    finally:
        bar.stop()
        watcher.reset(token)


class _Bar:
    def __init__(self) -> None:
        self._at: dict[str, Any] = {"description": Message("progress.working"), "completed": 0, "total": None}
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._show, daemon=True)
        self._thread.start()

    def __call__(self, doing: str, done: int, total: int) -> None:
        self._at = {"description": Message(doing), "completed": done, "total": total}

    def stop(self) -> None:
        self._stopped.set()
        self._thread.join()

    def _show(self) -> None:
        if self._stopped.wait(PATIENCE):
            return
        from rich.console import Console
        from rich.progress import BarColumn, Progress, TaskProgressColumn

        columns = ("{task.description}", BarColumn(), TaskProgressColumn())
        with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as progress:
            task = progress.add_task(**self._at)
            while not self._stopped.wait(0.1):
                progress.update(task, **self._at)

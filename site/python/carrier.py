"""Carries requests from the worker to the core, as `kit/web/server.py` does from a socket."""

import gc
from collections.abc import Awaitable, Callable
from importlib import import_module
from typing import Protocol

import late_parts
from pyodide.ffi import can_run_sync, run_sync

BETWEEN_COLLECTIONS = 50_000  # New objects. At Python's own 2,000, collecting slows the start.


class Worker(Protocol):
    def report(self, doing: str, done: int, total: int) -> None: ...
    def isCancelled(self) -> Awaitable[bool]: ...
    def has(self, part: str) -> bool: ...
    def sendFor(self, part: str) -> Awaitable[None]: ...


class Stopped(BaseException):
    """No `except Exception` on the way may take this for a damaged file."""


def start(worker: Worker) -> Callable[[str], str | None]:
    """Gives the function that answers a request, with None if it was stopped."""

    def wait_for(part: str) -> None:
        if not worker.has(part):
            arrival = worker.sendFor(part)
            if not can_run_sync():  # The line starts another worker, which has the part.
                raise Stopped
            run_sync(arrival)

    def report(doing: str, done: int, total: int) -> None:
        worker.report(doing, done, total)
        if can_run_sync() and run_sync(worker.isCancelled()):
            raise Stopped

    def carry(request: str) -> str | None:
        try:
            return answer(request, report)
        except Stopped:
            return None

    late_parts.expect(wait_for)
    import_the_core()
    from kit.web.answers import answer

    return carry


def import_the_core() -> None:
    """Before any request, while she is still choosing."""
    gc.set_threshold(BETWEEN_COLLECTIONS)
    from kit.fonts.head_start import import_reportlab_without_shaping

    import_reportlab_without_shaping()
    import_module("kit.web.making")

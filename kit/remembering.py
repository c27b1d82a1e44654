"""Caches that are emptied when a command ends.

A cached function gives the very same picture each time, so it is measured and drawn once, however many sheets show it.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

_cache_clearers: list[Callable[[], None]] = []


def remembered(build: Callable[P, T], most: int = 256) -> Callable[P, T]:
    """Caches the function's last `most` results, until `forgetting_afterwards` ends."""
    once = lru_cache(maxsize=most)(build)
    _cache_clearers.append(once.cache_clear)
    return cast("Callable[P, T]", once)


def remembered_widely(build: Callable[P, T]) -> Callable[P, T]:
    """The same with a larger cache, for a function with many results, such as one that puts pictures together."""
    return remembered(build, most=2048)


@contextmanager
def forgetting_afterwards() -> Iterator[None]:
    """Empties every cache when the block ends, since the next command will want other pictures.

    That is safe while another thread is making pages: it only works some things out again.
    """
    try:
        yield
    finally:
        for clear in _cache_clearers:
            clear()

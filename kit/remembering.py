"""Works a thing out once in a run. A picture is then measured and drawn once too, however many sheets show it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

_ways_to_forget: list[Callable[[], None]] = []


def remembered(build: Callable[P, T], most: int = 256) -> Callable[P, T]:
    once = lru_cache(maxsize=most)(build)
    _ways_to_forget.append(once.cache_clear)
    return cast("Callable[P, T]", once)


def remembered_widely(build: Callable[P, T]) -> Callable[P, T]:
    """For a function with far more results, such as one that puts pictures together."""
    return remembered(build, most=2048)


@contextmanager
def forgetting_afterwards() -> Iterator[None]:
    """Round a run: the next has other sizes and rules. One in another thread only does some work again."""
    try:
        yield
    finally:
        for forget in _ways_to_forget:
            forget()

"""Long loops report how far they are, without knowing whether anybody watches."""

from collections.abc import Callable, Iterator, Sequence
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

watcher: ContextVar[Callable[[str, int, int], None] | None] = ContextVar("watcher", default=None)


def track(items: Sequence[T], doing: str) -> Iterator[T]:
    """Gives the items one by one. `doing` is the ID of the message that says what is being done with them."""
    watch = watcher.get()
    for done, item in enumerate(items):
        if watch:
            watch(doing, done, len(items))
        yield item

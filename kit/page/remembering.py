"""Builds a picture once. The same picture is then measured and drawn once, however many sheets show it."""

from collections.abc import Callable
from functools import _lru_cache_wrapper, lru_cache
from typing import TypeVar

T = TypeVar("T")


def remembered(build: Callable[..., T]) -> "_lru_cache_wrapper[T]":
    return lru_cache(maxsize=256)(build)


def remembered_widely(build: Callable[..., T]) -> "_lru_cache_wrapper[T]":
    """For a function that puts pictures together, which has far more results."""
    return lru_cache(maxsize=2048)(build)

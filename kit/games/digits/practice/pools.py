"""The numbers that problems are about."""

from collections.abc import Sequence
from functools import lru_cache

from kit.games.digits.rules import Rules
from kit.games.digits.throws import SPECIAL
from kit.teaching.practice import SUPPORT


def swapped(number: int) -> int:
    tens, ones = divmod(number, 10)
    return 10 * ones + tens


@lru_cache(maxsize=8)
def swappable(rules: Rules, level: int = 0) -> Sequence[int]:
    """The numbers of two digits that make another such number when those change places."""
    return [number for number in rules.cells if 10 < number < SPECIAL and number % 10 and number != swapped(number)]


def with_a_ten_to_spare(rules: Rules, level: int) -> list[int]:
    return [number for number in swappable(rules) if number > 20]


def ordinary_numbers(rules: Rules, level: int) -> list[int]:
    return [number for number in rules.cells if (10 if level == SUPPORT else 0) < number < SPECIAL]


def inner_numbers(rules: Rules, level: int) -> list[int]:
    inner = range(1, len(rules.grid) - 1)
    return [number for number, (row, column) in rules.cells.items() if row in inner and column in inner]

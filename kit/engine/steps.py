"""The values in an example's steps. Each reader gives one proper form, so that claims compare with `==`.

A reader raises ValueError with the message that completes "It must be ...".
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, Protocol

from kit.engine.rules import M, Play, S
from kit.maths.dice import Roll
from kit.maths.numbers import Number, read_number
from kit.messages import Message

Reader = Callable[[object], Any]
Facts = dict[str, Any]

MOST_NUMBERS = 500  # In one list.


class Steps(Protocol[S, M]):
    """What a game's `steps.py` provides."""

    @property
    def ACTIONS(self) -> Mapping[str, Reader]: ...

    @property
    def CLAIMS(self) -> Mapping[str, Reader]: ...

    def read_move(self, state: S, roll: Roll, actions: Facts) -> M:
        """The move that these actions stand for, legal or not."""

    def write_move(self, play: Play[S, M]) -> Facts: ...

    def roll_facts(self, state: S, roll: Roll) -> Facts:
        """The true claims that hold whichever move is made."""

    def move_facts(self, play: Play[S, M]) -> Facts:
        """The other true claims."""


def _is_number(value: object) -> bool:
    return type(value) is int and abs(value) < 10**9


def _are_numbers(value: object) -> bool:
    return isinstance(value, list) and len(value) <= 100 and all(map(_is_number, value))


def number(value: Any) -> int:
    if not _is_number(value):
        raise ValueError(Message("value.number"))
    return int(value)


def flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise ValueError(Message("value.flag"))
    return value


def numbers(value: Any) -> list[int]:
    if not value or not _are_numbers(value):
        raise ValueError(Message("value.numbers"))
    return list(value)


def numbers_in_any_order(value: object) -> list[int]:
    return sorted(numbers(value))


def set_of_numbers(value: Any) -> list[int]:
    if not _are_numbers(value):
        raise ValueError(Message("value.set_of_numbers"))
    return sorted(set(value))


def lists_of_numbers(value: object) -> list[list[int]]:
    if not isinstance(value, list) or not 0 < len(value) <= 100 or not all(v and _are_numbers(v) for v in value):
        raise ValueError(Message("value.lists_of_numbers"))
    return [sorted(each) for each in value]


def made_number(value: object) -> Number:
    """One that the dice make, which may be written as it is printed: 34, "0.5", "1/2" or "50%"."""
    try:
        return read_number(value)
    except ValueError:
        raise ValueError(Message("value.made_number")) from None


def made_numbers(value: object) -> list[Number]:
    """A list of those, which may be empty. It is put in order."""
    if isinstance(value, list) and len(value) <= MOST_NUMBERS:
        with suppress(ValueError):
            return sorted(map(read_number, value))
    raise ValueError(Message("value.made_numbers"))


def set_of_made_numbers(value: object) -> list[Number]:
    return sorted(set(made_numbers(value)))


def lists_of_made_numbers(value: object) -> list[list[Number]]:
    if isinstance(value, list) and len(value) <= MOST_NUMBERS and all(value):
        with suppress(ValueError):
            return [*map(made_numbers, value)]
    raise ValueError(Message("value.lists_of_made_numbers"))


def set_of_lists(value: object) -> list[list[Number]]:
    return [list(each) for each in sorted(set(map(tuple, lists_of_made_numbers(value))))]


def numbers_by_number(value: object) -> dict[Number, int]:
    """A table such as { 5 = 2, "1/2" = 1 }. A zero says the same as no entry."""
    if isinstance(value, dict) and len(value) <= MOST_NUMBERS and all(map(_is_number, value.values())):
        with suppress(ValueError):
            table = {read_number(key): each for key, each in value.items()}
            if len(table) == len(value):
                return {key: table[key] for key in sorted(table) if table[key]}
    raise ValueError(Message("value.numbers_by_number"))

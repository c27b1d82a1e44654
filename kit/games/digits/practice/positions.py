"""Small positions for problems. Each is reached by legal play."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from random import Random

from kit.engine.rules import Play
from kit.engine.steps import Facts
from kit.games.digits.rules import Rules
from kit.games.digits.small_board import Window
from kit.games.digits.throws import SPECIAL, roll_for
from kit.games.digits.types import DigitsPlay
from kit.page.blocks import Block
from kit.teaching.practice import Problem


@lru_cache(maxsize=256)
def first_play(rules: Rules, number: int) -> DigitsPlay:
    return Play.of(rules.start(), roll_for(rules, number), number)


def about(rules: Rules, number: int, identity: Hashable, facts: Facts, draw: Callable[[], Sequence[Block]]) -> Problem:
    """A problem whose answer is one number of the board."""
    plays = [first_play(rules, number)]
    return Problem(identity, {"number": number, **facts}, draw, number, answers=plays, uses={number})


def swapped(number: int) -> int:
    tens, ones = divmod(number, 10)
    return 10 * ones + tens


@lru_cache(maxsize=8)
def swappable(rules: Rules, level: int = 0) -> Sequence[int]:
    """The numbers of two digits that make another such number when those change places."""
    return [number for number in rules.cells if 10 < number < SPECIAL and number % 10 and number != swapped(number)]


def taking(rules: Rules, mine: Sequence[int], theirs: Sequence[int]) -> list[DigitsPlay]:
    """The players take these in turn. The plays stop short if one of them wins."""
    state, plays = rules.start(), list[DigitsPlay]()
    for turn in range(len(mine) + len(theirs)):
        number = (mine, theirs)[turn % 2][turn // 2]
        plays.append(Play.of(state, roll_for(rules, number), number))
        state = plays[-1].after
        if state.winners:
            break
    return plays


def window_over(rules: Rules, numbers: Sequence[int], rows: int, columns: int, rng: Random) -> Window | None:
    """Any part of this size that holds the numbers, so that their place in it gives nothing away."""
    spans = []
    for choices in _spans_over(rules, tuple(numbers), rows, columns):
        if not choices:
            return None
        spans.append(rng.choice(choices))
    return Window(*spans)


@lru_cache(maxsize=512)
def _spans_over(rules: Rules, numbers: tuple[int, ...], rows: int, columns: int) -> tuple[list[range], list[range]]:
    """Every run of so many rows that holds the numbers, and every run of so many columns."""

    def spans(places: Sequence[int], length: int) -> list[range]:
        first, last = max(max(places) - length + 1, 0), min(*places, len(rules.grid) - length)
        return [range(start, start + length) for start in range(first, last + 1)]

    down, across = zip(*(rules.cells[number] for number in numbers), strict=True)
    return spans(down, rows), spans(across, columns)


def line_within(rules: Rules, number: int, shown: Sequence[int], rng: Random) -> list[int]:
    """Some of the squares shown that would win with this one, or none."""
    others = frozenset(shown) - {number, SPECIAL}
    parts = [part for track in rules.tracks_through[number] if len(part := track & others) >= rules.length - 1]
    return rng.sample(sorted(rng.choice(parts)), rules.length - 1) if parts else []

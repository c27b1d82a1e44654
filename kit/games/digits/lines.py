"""The straight lines of a board."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import pairwise, product
from math import gcd
from typing import NamedTuple

from kit.maths.grids import NumberGrid, Square, Squares

Slope = tuple[int, int]  # From one place to the next: so far down, and so far across.

ACROSS, DOWN, FALLING, RISING = (0, 1), (1, 0), (1, 1), (1, -1)
ROWS_COLUMNS_DIAGONALS = (ACROSS, DOWN, FALLING, RISING)


@lru_cache(maxsize=32)
def tracks(board: NumberGrid, length: int, line: str) -> tuple[Squares, ...]:
    """The runs of squares in which holding any `length` wins. No two tracks share a winning set."""
    slopes = _every_slope(board) if line == "any" else ROWS_COLUMNS_DIAGONALS
    runs = [run for slope in slopes for run in _edge_to_edge(board, slope)]
    if line == "adjacent":
        runs = [run[start : start + length] for run in runs for start in range(len(run) - length + 1)]
    return tuple(track for run in runs if len(track := frozenset(filter(None, run))) >= length)


class InBits(NamedTuple):
    """Tracks with sets of squares as the bits of a number, for a roll that offers too many to weigh as sets."""

    bit_of: Mapping[Square, int]
    # All that is in line with a square; and each track through it, with how many squares that has to spare.
    through: Mapping[Square, tuple[int, Sequence[tuple[int, int]]]]


def in_bits(tracks_through: Mapping[Square, Sequence[Squares]], length: int) -> InBits:
    bit_of = {square: 1 << place for place, square in enumerate(tracks_through)}

    @cache
    def bits(squares: Squares) -> int:
        return sum(map(bit_of.__getitem__, squares))

    through = {
        square: (bits(frozenset().union(*tracks)), [(bits(track), len(track) - length) for track in tracks])
        for square, tracks in tracks_through.items()
    }
    return InBits(bit_of, through)


def longest(board: NumberGrid, held: Squares, length: int, line: str) -> int:
    """The most held squares in one line, up to `length`, whether or not the line could still be finished."""
    for count in range(length, 1, -1):
        if any(len(track & held) >= count for track in tracks(board, count, line)):
            return count
    return min(len(held), 2 if line == "any" else 1)  # Any two squares lie on a line of some slope.


def steps_along(line: Iterable[Square]) -> list[Slope]:
    """From each of a line's squares to the next, starting at its top."""
    places = sorted(square.place for square in line)
    return [(next_row - row, next_column - column) for (row, column), (next_row, next_column) in pairwise(places)]


def _every_slope(board: NumberGrid) -> tuple[Slope, ...]:
    down, across = len(board.rows) // 2, len(board.columns) // 2
    steps = product(range(down + 1), range(-across, across + 1))
    return tuple(step for step in steps if step > (0, 0) and gcd(*step) == 1)


def _edge_to_edge(board: NumberGrid, slope: Slope) -> Iterator[list[Square | None]]:
    """Each run of places along this slope. None is an empty place."""
    down, across = slope
    for row, column in product(board.rows, board.columns):
        if row - down not in board.rows or column - across not in board.columns:
            run = []
            while row in board.rows and column in board.columns:
                run.append(board.at.get((row, column)))
                row, column = row + down, column + across
            yield run

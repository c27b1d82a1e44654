"""Grids of numbers, such as the hundred square, and parts of them."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, pairwise, product
from math import ceil, sqrt
from random import Random
from typing import NamedTuple

from kit.maths.numbers import Number
from kit.remembering import remembered_widely

IN_TENS_FROM = 60  # So many numbers, or more, stand in rows of ten.

Place = tuple[int, int]  # A row and a column.
Rows = Sequence[Sequence[Number | None]]  # Top row first. None is an empty place.


class Square(NamedTuple):
    """A place in a grid, and the number that it shows. Squares sort by their numbers."""

    number: Number
    row: int  # From 0 at the top of the whole grid.
    column: int
    label: str  # The number as it is printed.

    @property
    def place(self) -> Place:
        return self.row, self.column


Squares = frozenset[Square]


@dataclass(frozen=True)
class NumberGrid:
    """A grid, or a window on one. A place may be empty, and a number may stand on several squares."""

    rows: range
    columns: range
    squares: tuple[Square, ...]  # In the order in which they are read.

    def __hash__(self) -> int:
        return hash((self.rows, self.columns))  # Quicker than by every square, and seldom shared.

    @staticmethod
    def of(rows: Rows, written: Callable[[Number], str] = str) -> "NumberGrid":
        places = ((number, row, column) for row, each in enumerate(rows) for column, number in enumerate(each))
        squares = [Square(number, row, column, written(number)) for number, row, column in places if number is not None]
        return NumberGrid(range(len(rows)), range(max(map(len, rows))), tuple(squares))

    @cached_property
    def at(self) -> Mapping[Place, Square]:
        """Each square, by its row and column."""
        return {square.place: square for square in self.squares}

    @property
    def numbers_by_row(self) -> list[list[Number]]:
        return [numbers_on(self.row(row)) for row in self.rows]

    @cached_property
    def has_repeats(self) -> bool:
        """Whether any number stands on several squares."""
        return len(self._by_number) < len(self.squares)

    @property
    def is_full(self) -> bool:
        return len(self.squares) == len(self.rows) * len(self.columns)

    @cached_property
    def is_in_order(self) -> bool:
        """Whether the numbers rise as they are read, from the top row or from the bottom one."""
        rows = self.numbers_by_row
        return any(all(a < b for a, b in pairwise(chain(*each))) for each in (rows, rows[::-1]))

    @cached_property
    def steps(self) -> tuple[Number, Number] | None:
        """What a step to the right adds, and a step down, if each adds the same everywhere."""
        right, down = (
            {near.number - square.number for square in self.squares for near in self.beside(square, [step])}
            for step in ((0, 1), (1, 0))
        )
        return (right.pop(), down.pop()) if len(right) == len(down) == 1 and self.is_in_order else None

    def row(self, row: int) -> list[Square]:
        return [square for square in self.squares if square.row == row]

    def showing(self, number: Number) -> Sequence[Square]:
        """The squares that show this number."""
        return self._by_number.get(number, ())

    def square_of(self, number: Number) -> Square:
        """The square of a number that stands on just one."""
        (square,) = self.showing(number)
        return square

    def beside(self, square: Square, steps: Iterable[Place]) -> list[Square]:
        """The squares that are so far down and across from this one. A step to where there is none gives nothing."""
        places = ((square.row + down, square.column + across) for down, across in steps)
        return [self.at[place] for place in places if place in self.at]

    def window(self, rows: range, columns: range) -> "NumberGrid":
        return _window(self, rows, columns)

    def window_round(self, squares: Collection[Square], rows: int = 1, columns: int = 1) -> "NumberGrid":
        """The window that has these squares in its middle, and is at least this large if the grid is."""
        down = _span_round([square.row for square in squares], rows, self.rows)
        return self.window(down, _span_round([square.column for square in squares], columns, self.columns))

    def any_window_over(self, squares: Collection[Square], rows: int, columns: int, rng: Random) -> "NumberGrid | None":
        """A window of this size with the squares anywhere in it, so that their places give nothing away.

        There is none if they are too far apart.
        """
        down = _any_span_over([square.row for square in squares], rows, self.rows, rng)
        across = down and _any_span_over([square.column for square in squares], columns, self.columns, rng)
        return self.window(down, across) if across else None

    def any_window_with(self, square: Square, rows: int, columns: int, rng: Random) -> "NumberGrid":
        """As `any_window_over`, for one square, which always fits."""
        down = _any_span_over([square.row], rows, self.rows, rng)
        return self.window(down, _any_span_over([square.column], columns, self.columns, rng))

    @cached_property
    def _by_number(self) -> Mapping[Number, Sequence[Square]]:
        found: dict[Number, list[Square]] = {}
        for square in self.squares:
            found.setdefault(square.number, []).append(square)
        return found


def in_rows(numbers: Sequence[Number]) -> Rows:
    """The numbers in rows of ten if there are many, and otherwise as near square as they go. The last may be short."""
    width = 10 if len(numbers) >= IN_TENS_FROM else ceil(sqrt(len(numbers)))
    return [numbers[start : start + width] for start in range(0, len(numbers), width)]


def numbers_on(squares: Iterable[Square]) -> list[Number]:
    return [square.number for square in squares]


@remembered_widely
def _window(grid: NumberGrid, rows: range, columns: range) -> NumberGrid:
    return NumberGrid(rows, columns, tuple(filter(None, map(grid.at.get, product(rows, columns)))))


def _span_round(places: Sequence[int], least: int, whole: range) -> range:
    length = min(len(whole), max(least, max(places) - min(places) + 1))
    start = min(max((min(places) + max(places) + 1 - length) // 2, whole.start), whole.stop - length)
    return range(start, start + length)


def _any_span_over(places: Sequence[int], length: int, whole: range, rng: Random) -> range:
    """So many rows or columns that include these. It is empty if none do."""
    length = min(length, len(whole))
    starts = range(max(max(places) - length + 1, whole.start), min(*places, whole.stop - length) + 1)
    if not starts:
        return range(0)
    start = rng.choice(starts)
    return range(start, start + length)

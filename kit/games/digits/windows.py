"""Parts of the board: which squares a picture shows, and where they are in it."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from kit.games.digits.rules import Rules
from kit.page.shapes import Area, Point
from kit.remembering import remembered_widely

SMALL_SQUARE = 8.6


class Window(NamedTuple):
    """A part of the board."""

    rows: range
    columns: range

    def numbers(self, rules: Rules) -> list[int]:
        numbers: list[int] = []
        for row in self.rows:
            numbers += rules.grid[row][self.columns.start : self.columns.stop]
        return numbers

    def centre(self, rules: Rules, number: int, square: float = SMALL_SQUARE) -> Point:
        row, column = rules.cells[number]
        return (column - self.columns.start + 0.5) * square, (row - self.rows.start + 0.5) * square

    def area(self, rules: Rules, number: int, square: float = SMALL_SQUARE) -> Area:
        x, y = self.centre(rules, number, square)
        return Area(x - square / 2, y - square / 2, square, square)


def window_round(rules: Rules, numbers: Iterable[int], rows: int, columns: int) -> Window:
    """The part of the board that holds these numbers, and is at least this large."""
    side = len(rules.grid)
    cells = [rules.cells[number] for number in numbers] or [(0, 0)]

    def span(places: Sequence[int], least: int) -> range:
        length = min(side, max(least, max(places) - min(places) + 1))
        start = min(max((min(places) + max(places) + 1 - length) // 2, 0), side - length)
        return range(start, start + length)

    down, across = zip(*cells, strict=True)
    return Window(span(down, rows), span(across, columns))


def whole_board(rules: Rules) -> Window:
    return Window(range(len(rules.grid)), range(len(rules.grid)))


def mirrored_windows(rules: Rules, side: int) -> list[Window]:
    """The square parts of the board that hold both numbers of a roll, if they hold one."""
    corners = [(first, first + 11 * (side - 1)) for first in range(0, 100, 11)]
    windows = [window_round(rules, each, side, side) for each in corners if rules.cells.keys() >= set(each)]
    return [window for window in windows if len(window.rows) == len(window.columns) == side]


def window_over(rules: Rules, numbers: Sequence[int], rows: int, columns: int, rng: Random) -> Window | None:
    """Any part of this size that holds the numbers, so that their place in it gives nothing away."""
    spans = []
    for choices in _spans_over(rules, tuple(numbers), rows, columns):
        if not choices:
            return None
        spans.append(rng.choice(choices))
    return Window(*spans)


def window_with(rules: Rules, number: int, rows: int, columns: int, rng: Random) -> Window:
    window = window_over(rules, [number], rows, columns, rng)
    assert window, "even the smallest board has room for what is asked"
    return window


@remembered_widely
def _spans_over(rules: Rules, numbers: tuple[int, ...], rows: int, columns: int) -> tuple[list[range], list[range]]:
    """Every run of so many rows that holds the numbers, and every run of so many columns."""

    def spans(places: Sequence[int], length: int) -> list[range]:
        first, last = max(max(places) - length + 1, 0), min(*places, len(rules.grid) - length)
        return [range(start, start + length) for start in range(first, last + 1)]

    down, across = zip(*(rules.cells[number] for number in numbers), strict=True)
    return spans(down, rows), spans(across, columns)

"""The lines through a starred square, counted.

Only lines with no gaps count. They win under every rule, and are few enough for a child to find them all.
"""

from collections.abc import Sequence

from kit.games.digits.lines import ROWS_COLUMNS_DIAGONALS, steps_along, tracks
from kit.games.digits.rules import Rules
from kit.maths.grids import NumberGrid, Square, Squares
from kit.remembering import remembered


@remembered
def lines_through(rules: Rules, square: Square) -> Sequence[Squares]:
    return [line for line in tracks(rules.board, rules.length, "adjacent") if square in line]


def count(rules: Rules, square: Square) -> int:
    return len(lines_through(rules, square))


def counts_by_way(lines: Sequence[Squares]) -> list[int]:
    """How many of them run across, down, and along each diagonal."""
    ways = [steps_along(line)[0] for line in lines]
    return [ways.count(way) for way in ROWS_COLUMNS_DIAGONALS]


@remembered
def best(rules: Rules) -> Sequence[Square]:
    """The squares that are on most lines."""
    counts = {square: count(rules, square) for square in rules.ordinary}
    most = max(counts.values())
    return [square for square in counts if counts[square] == most]


def from_the_edges(board: NumberGrid, square: Square) -> list[int]:
    """How many squares lie between it and the nearer side, and between it and the nearer end. The fewer comes first."""
    last_row, last_column = board.rows[-1], board.columns[-1]
    return sorted([min(square.row, last_row - square.row), min(square.column, last_column - square.column)])


def corners(rules: Rules) -> list[Square]:
    return [square for square in rules.in_order if not any(from_the_edges(rules.board, square))]


def lines_in_a_row(length: int, squares: int, star: int) -> list[range]:
    """The places of each line through the star, in a row of so many squares."""
    lines = (range(start, start + length) for start in range(squares - length + 1))
    return [line for line in lines if star in line]

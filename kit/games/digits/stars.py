"""The lines through a starred square, counted.

Only lines with no gaps count. They win under every rule, and are few enough for a child to find them all.
"""

from dataclasses import replace
from functools import lru_cache

from kit.games.digits.lines import ROWS_COLUMNS_DIAGONALS
from kit.games.digits.rules import Rules


@lru_cache(maxsize=8)
def _with_no_gaps(rules: Rules) -> Rules:
    return replace(rules, line="adjacent")


def side_by_side_lines(rules: Rules, number: int) -> list[list[int]]:
    return [sorted(track) for track in _with_no_gaps(rules).tracks_through[number]]


def count(rules: Rules, number: int) -> int:
    return len(_with_no_gaps(rules).tracks_through[number])


def counts_by_way(rules: Rules, number: int) -> list[int]:
    """Across, down, and along each diagonal."""
    steps = (sorted(rules.cells[each] for each in line)[:2] for line in side_by_side_lines(rules, number))
    ways = [(row - first_row, column - first_column) for (first_row, first_column), (row, column) in steps]
    return [ways.count(way) for way in ROWS_COLUMNS_DIAGONALS]


def best(rules: Rules) -> list[int]:
    most = max(count(rules, number) for number in rules.cells)
    return [number for number in rules.cells if count(rules, number) == most]


def from_the_edges(rules: Rules, number: int) -> tuple[int, int]:
    """How many squares lie between it and the nearest edge, and between it and the nearest that meets that one."""
    near, far = sorted(min(place, len(rules.grid) - 1 - place) for place in rules.cells[number])
    return near, far


def corners(rules: Rules) -> list[int]:
    return [number for number in rules.cells if from_the_edges(rules, number) == (0, 0)]


def lines_in_a_row(length: int, squares: int, star: int) -> list[range]:
    """The places of each line through the star."""
    lines = (range(start, start + length) for start in range(squares - length + 1))
    return [line for line in lines if star in line]

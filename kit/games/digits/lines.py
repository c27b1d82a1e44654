"""The straight lines of a square grid."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from math import gcd

Cell = tuple[int, int]  # row, column

ACROSS, DOWN, FALLING, RISING = (0, 1), (1, 0), (1, 1), (1, -1)
ROWS_COLUMNS_DIAGONALS = (ACROSS, DOWN, FALLING, RISING)


@cache
def tracks(side: int, length: int, line: str) -> tuple[tuple[Cell, ...], ...]:
    """The runs of cells in which holding any `length` wins. No two tracks share a winning set."""
    slopes = _every_slope(side) if line == "any" else ROWS_COLUMNS_DIAGONALS
    runs = [run for slope in slopes for run in _edge_to_edge(side, slope) if len(run) >= length]
    if line == "adjacent":
        return tuple(run[start : start + length] for run in runs for start in range(len(run) - length + 1))
    return tuple(runs)


def _every_slope(side: int) -> tuple[Cell, ...]:
    steps = product(range(side // 2 + 1), range(-(side // 2), side // 2 + 1))
    return tuple(step for step in steps if step > (0, 0) and gcd(*step) == 1)


def _edge_to_edge(side: int, slope: Cell) -> Iterator[tuple[Cell, ...]]:
    down, across = slope
    cells = set(product(range(side), repeat=2))
    for row, column in sorted(cells):
        if (row - down, column - across) not in cells:
            yield tuple(cell for n in range(side) if (cell := (row + n * down, column + n * across)) in cells)

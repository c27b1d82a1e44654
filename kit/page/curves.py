"""Curved lines, for scenery and arrows."""

from collections.abc import Sequence
from itertools import pairwise

from kit.page.shapes import Line, Pen, Point

ROUND = 0.5523  # Puts a Bézier handle where it draws a quarter of an ellipse.


def through(points: Sequence[Point], closed: bool = False) -> tuple[Point, ...]:
    """The points of a curved Line that passes smoothly through these."""
    path = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    curve = [path[1]]
    for before, start, end, after in zip(path, path[1:], path[2:], path[3:], strict=False):
        leaving = (start[0] + (end[0] - before[0]) / 6, start[1] + (end[1] - before[1]) / 6)
        arriving = (end[0] - (after[0] - start[0]) / 6, end[1] - (after[1] - start[1]) / 6)
        curve += [leaving, arriving, end]
    return tuple(curve)


def straight_on(curve: Sequence[Point], *corners: Point) -> tuple[Point, ...]:
    """A curve's points, and then straight sides to each corner."""
    return (*curve, *(point for start, end in pairwise([curve[-1], *corners]) for point in (start, end, end)))


def smooth(points: Sequence[Point], pen: Pen, closed: bool = False) -> Line:
    return Line(through(points, closed), pen, closed, curved=True)


def ellipse(x: float, y: float, across: float, down: float, pen: Pen) -> Line:
    """An ellipse, by its centre and its two radii."""
    quarters = [(1, ROUND), (ROUND, 1), (0, 1), (-ROUND, 1), (-1, ROUND), (-1, 0)]
    unit = [(1.0, 0.0), *quarters, *((-a, -b) for a, b in quarters)]
    return Line(tuple((x + a * across, y + b * down) for a, b in unit), pen, closed=True, curved=True)


def hop(start: Point, end: Point, rise: float, pen: Pen) -> Line:
    """An arch from one point to another."""
    handles = [(x, y - rise * 4 / 3) for x, y in (start, end)]
    return Line((start, *handles, end), pen, curved=True)
